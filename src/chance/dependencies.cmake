# Both are header-only, so that neither the program nor users of the library need them when they run.
stones_find(Eigen3 CONFIG)
find_path(PCG_INCLUDE_DIR pcg_random.hpp)
if(NOT PCG_INCLUDE_DIR)
    stones_missing(PCG)
endif()
target_include_directories(stones SYSTEM PRIVATE
    "$<BUILD_INTERFACE:$<TARGET_PROPERTY:Eigen3::Eigen,INTERFACE_INCLUDE_DIRECTORIES>>"
    "$<BUILD_INTERFACE:${PCG_INCLUDE_DIR}>")
