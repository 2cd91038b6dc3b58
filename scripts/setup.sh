# What the scripts share: installing packages, and building. Source it from bash. It writes only to stderr.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/stones

# By their Debian names.
build_packages=(g++ make cmake libboost-container-dev libcli11-dev libeigen3-dev libfmt-dev libgmp-dev
    liblua5.4-dev libpcg-cpp-dev libtomlplusplus-dev libutf8proc-dev nlohmann-json3-dev)
test_packages=(catch2 parallel python3)
# By their names in conda-forge.
python_packages=(python=3.11 pip nanobind scikit-build-core pytest ruff mypy numpy scipy pandas nbclient ipykernel)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        other_system_needs+=" $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    # One broken source need not stop the others from serving.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# conda_environment NAME PACKAGES makes $cache/NAME, unless it holds those packages already.
conda_environment() {
    local prefix=$cache/$1
    [[ -f $prefix/packages && $(<"$prefix/packages") == "${*:2}" ]] && return
    echo "Installing with micromamba, in $prefix: ${*:2}"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${@:2}"
    echo "${*:2}" >"$prefix/packages"
} >&2 </dev/null

# install_node_modules FOLDER, as its lock file has them.
install_node_modules() {
    command -v node >/dev/null || install_missing nodejs
    command -v npm >/dev/null || install_missing npm
    [[ $root/$1/node_modules/.package-lock.json -nt $root/$1/package-lock.json ]] ||
        npm ci --prefix "$root/$1" --ignore-scripts --no-audit --no-fund --loglevel=error
} >&2 </dev/null

# configure FOLDER [CMAKE FLAGS]
configure() {
    cmake -S "$root" -B "$1" --log-level=WARNING "${@:2}" >/dev/null && return
    if [[ -n ${other_system_needs-} ]]; then
        echo "Install your system's versions of these Debian packages, and try again:$other_system_needs"
    fi
    return 1
} >&2 </dev/null

# build FOLDER [TARGETS]. Shows what is being compiled, and is silent when nothing is.
build() {
    cmake --build "$1" --parallel "$cores" --target "${2:-all}" "${@:3}" |
        { grep --line-buffered -vE 'Built target|no work to do|Re-checking|Consolidate' || true; }
} >&2 </dev/null

build_program() {
    install_missing "${build_packages[@]}"
    [[ -f $root/build/Makefile || -f $root/build/build.ninja ]] || configure "$root/build"
    build "$root/build" stones_program
}
