# Both are header-only, so that neither the program nor users of the library need them when they run.
find_package(Eigen3 REQUIRED CONFIG)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
target_include_directories(stones SYSTEM PRIVATE
    "$<BUILD_INTERFACE:$<TARGET_PROPERTY:Eigen3::Eigen,INTERFACE_INCLUDE_DIRECTORIES>>"
    "$<BUILD_INTERFACE:${PCG_INCLUDE_DIR}>")
