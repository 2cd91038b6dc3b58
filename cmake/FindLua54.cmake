# Lua 5.4. Its C++ build comes first, since an error there unwinds C++ frames.
find_path(LUA54_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 lua-5.4 lua54)
find_library(LUA54_LIBRARY NAMES lua5.4-c++ lua++5.4 lua5.4 lua-5.4 lua54 lua NAMES_PER_DIR)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Lua54 REQUIRED_VARS LUA54_LIBRARY LUA54_INCLUDE_DIR)

if(Lua54_FOUND AND NOT TARGET Lua54::Lua)
    add_library(Lua54::Lua UNKNOWN IMPORTED)
    set_target_properties(Lua54::Lua PROPERTIES IMPORTED_LOCATION "${LUA54_LIBRARY}"
                                                INTERFACE_INCLUDE_DIRECTORIES "${LUA54_INCLUDE_DIR}")
endif()
