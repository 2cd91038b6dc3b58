# Stops with a message that names the packages to install. scripts/setup.sh has the one list of them.
function(stones_missing library)
    file(READ "${stones_SOURCE_DIR}/scripts/setup.sh" setup)
    string(REGEX MATCH "build_packages=\\(([^)]*)\\)" packages "${setup}")
    string(REGEX REPLACE "[ \n]+" " " packages "${CMAKE_MATCH_1}")
    message(FATAL_ERROR "stones needs ${library}, which was not found. On Debian or Ubuntu, run:\n"
                        "  apt-get install ${packages}\nElsewhere, install your system's versions of those.")
endfunction()

# As find_package(... REQUIRED).
macro(stones_find library)
    find_package(${library} ${ARGN} QUIET)
    if(NOT ${library}_FOUND)
        stones_missing(${library})
    endif()
endmacro()
