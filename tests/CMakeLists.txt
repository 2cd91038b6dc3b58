find_package(Catch2 REQUIRED CONFIG)
find_package(nlohmann_json 3 REQUIRED CONFIG)

add_library(test_support STATIC)
stones_configure(test_support)
stones_add_unit(test_support support 1 support)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC STONES_PROGRAM="$<TARGET_FILE:stones_program>"
                                               STONES_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC stones fmt::fmt Boost::headers Catch2::Catch2WithMain nlohmann_json::nlohmann_json)

# Each folder of *_test.cpp files is one program and one CTest entry, named after the folder.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    add_executable(${folder}_tests)
    stones_configure(${folder}_tests)
    # Optimising Catch2's macros takes longer than running the tests.
    stones_add_unit(${folder}_tests tests 0 ${folder})
    target_link_libraries(${folder}_tests PRIVATE test_support)
    add_dependencies(${folder}_tests stones_program)
    add_test(NAME ${folder} COMMAND ${folder}_tests)
endforeach()
