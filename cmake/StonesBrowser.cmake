# With Emscripten, the libraries are all in one folder that scripts/build-web has filled, so there is nothing to find.
set(STONES_WEB_PREFIX "" CACHE PATH "The headers and libraries for WebAssembly")

function(stones_provide target)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${STONES_WEB_PREFIX}/include")
    foreach(library IN LISTS ARGN)
        target_link_libraries(${target} INTERFACE "${STONES_WEB_PREFIX}/lib/lib${library}.a")
    endforeach()
endfunction()

foreach(target Boost::headers Eigen3::Eigen Iconv::Iconv Threads::Threads fmt::fmt nlohmann_json::nlohmann_json
               tomlplusplus::tomlplusplus)
    stones_provide(${target})
endforeach()
stones_provide(GMP::gmpxx gmpxx gmp)
stones_provide(Lua54::Lua lua)
stones_provide(utf8proc::utf8proc utf8proc)
set(PCG_INCLUDE_DIR "${STONES_WEB_PREFIX}/include")
add_compile_definitions(FMT_HEADER_ONLY BOOST_NO_CXX98_FUNCTION_BASE)

macro(stones_find)
endmacro()
