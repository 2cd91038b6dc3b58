# Puts Emscripten on the path, and builds our libraries for WebAssembly into $web_prefix. Source it after setup.sh.
# All of it is kept in $cache, so only the first run is slow.
# shellcheck shell=bash disable=SC2034,SC2154

web_prefix=$cache/wasm-libraries-1
# With MEMORY64=2 a long has 64 bits, as GMP and our counts need, and the result is still plain wasm32.
web_flags=(-sMEMORY64=2 -fwasm-exceptions -Wno-experimental)

find_emscripten() {
    command -v emcc >/dev/null && return
    if [[ ! -x $cache/emscripten/bin/emcc ]] && ! command -v micromamba >/dev/null; then
        echo "The page needs Emscripten 4.0.9 or later. Put its emcc on the path, or install micromamba and run this again."
        return 1
    fi
    conda_environment emscripten emscripten=4.0.9
    # The Binaryen that comes with that package is too old for it.
    conda_environment binaryen binaryen=121
    local programs=$cache/emscripten/bin
    export PATH=$PATH:$programs EM_BINARYEN_ROOT=$cache/binaryen EM_LLVM_ROOT=$programs EM_NODE_JS=$programs/node \
        EMSDK_PYTHON=$programs/python3 EM_CACHE=$cache/emscripten-libraries EM_CONFIG=$cache/emscripten-config
    touch "$EM_CONFIG"
}

# Debian's sources, through lists of our own, so that the system's stay as they are.
fetch_sources() {
    mkdir -p apt/lists/partial apt/parts
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
        [[ -f $list ]] && sed -E 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$list" >"apt/parts/${list##*/}"
    done
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/apt/parts"
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update || true
    "${apt[@]}" source "$@"
}

# static_library NAME COMPILER [FLAGS AND FILES]
static_library() {
    mkdir "objects-$1"
    (cd "objects-$1" && "$2" -c -O2 "${web_flags[@]}" "${@:3}" && emar rcs "$web_prefix/lib/lib$1.a" ./*.o)
}

build_web_libraries() (
    [[ -f $web_prefix/complete ]] && return
    echo "Building GMP, Lua and utf8proc for WebAssembly, once, in $cache. It takes some minutes."
    install_missing dpkg-dev m4
    local work=$cache/wasm-sources
    rm -rf "$work" "$web_prefix"
    mkdir -p "$work" "$web_prefix"/{lib,include}
    cd "$work" || return
    fetch_sources gmp lua5.4 utf8proc >log 2>&1 || { cat log && return 1; }

    # As C++, so that an error in a script unwinds our frames.
    local lua=("$work"/lua5.4-*/src) file lua_files=()
    for file in "${lua[0]}"/l*.c; do [[ $file == */lua.c || $file == */luac.c ]] || lua_files+=("$file"); done
    sed -i '/lua5.4-deb-multiarch.h/d; s/DEB_HOST_MULTIARCH/""/' "${lua[0]}/luaconf.h"
    static_library lua em++ -x c++ "${lua_files[@]}"
    cp "${lua[0]}"/{lua.h,lua.hpp,luaconf.h,lualib.h,lauxlib.h} utf8proc-*/utf8proc.h "$web_prefix/include"
    static_library utf8proc emcc "$work"/utf8proc-*/utf8proc.c

    cd gmp-*/ || return
    # Debian leaves out the manual, which configure still looks for.
    mkdir -p doc && echo 'all install:' >doc/Makefile.in
    find . -exec touch -r configure {} +
    {
        emconfigure ./configure --host=none --disable-assembly --enable-cxx --disable-shared --prefix="$web_prefix" \
            CC_FOR_BUILD=gcc CFLAGS="-O2 ${web_flags[*]}" CXXFLAGS="-O2 ${web_flags[*]}" && emmake make -j "$cores" install
    } >../log 2>&1 || { tail -40 ../log && return 1; }
    rm -rf "$work"
    touch "$web_prefix/complete"
) >&2 </dev/null
