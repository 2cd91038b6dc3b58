cmake_minimum_required(VERSION 3.22)
project(stones VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Exact answers for take-away games and games of chance played round a table")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(STONES_PROGRAM "Build the stones program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(STONES_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(STONES_FUZZ "Link the fuzz targets with libFuzzer; scripts/fuzz sets this" OFF)
option(STONES_WERROR "Turn the compiler's warnings on, as errors" OFF)
set(STONES_UNITY ON CACHE STRING "Compile many files as one. ON is fastest from scratch; FOLDERS or OFF after an edit")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(StonesTargets)

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt 8 REQUIRED CONFIG)
find_package(GMP REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL AND STONES_PROGRAM)
    find_package(Catch2 QUIET CONFIG)
    option(BUILD_TESTING "Build the tests; the default is to do so where Catch2 is installed" ${Catch2_FOUND})
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
        add_subdirectory(examples)
    endif()
    add_subdirectory(bench)
    if(BUILD_TESTING OR STONES_FUZZ)
        add_subdirectory(fuzz)
    endif()
endif()

if(STONES_INSTALL)
    include(StonesInstall)
endif()
