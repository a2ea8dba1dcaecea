# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds.

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-charts-dev libqt6opengl6-dev libxkbcommon-dev libgl-dev
    libqt6sql6-sqlite qt6-qpa-plugins qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools fonts-dejavu-core fonts-noto-cjk
    qt6-websockets-dev libmd4c-dev libmd4c-html0-dev libqrencode-dev
    libzip-dev pkgconf qt6-svg-dev fonts-inter fonts-material-design-icons-iconfont)

# Everything here talks on standard error, so that the program's own output can be piped.
install_missing() {
    local missing=() package installed as_root=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        list_missing_without_apt
        return
    fi
    # A newer Debian may have merged a package into another, which then provides its name.
    installed=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed' | tr ' ,' '\n')
    for package in "$@"; do
        grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "That needs root, and there is no sudo. Install them, then run this again." >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || echo "Going on with the package lists that are here." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

list_missing_without_apt() {
    local missing=() tool
    for tool in c++ cmake ninja pkg-config; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    command -v qmake6 >/dev/null || command -v qmake >/dev/null || [[ -n ${CMAKE_PREFIX_PATH:-} ]] || missing+=("Qt 6")
    ((${#missing[@]})) || return 0
    echo "There is no apt here, and these are missing: ${missing[*]}." >&2
    say_what_is_needed
    exit 1
}

say_what_is_needed() {
    echo "Tableside needs a C++20 compiler, CMake 3.25, Ninja, pkg-config, libzip, libqrencode, md4c, and Qt 6.4 or later" >&2
    echo "with Charts, SVG, WebSockets, its Linguist tools and its SQLite driver. On Debian: ${build_packages[*]}" >&2
}

# Takes the project's folder, then the targets (none for all).
build() {
    local root=$1
    shift
    if [[ ! -f $root/build/build.ninja || -n ${TABLESIDE_PRESET:-} ]]; then
        echo "Building Tableside. The first time takes a few minutes." >&2
        cmake -S "$root" --preset "${TABLESIDE_PRESET:-default}" --log-level=WARNING >&2 || { say_what_is_needed; exit 1; }
    fi
    # Lets ccache keep what is compiled against a precompiled header.
    CCACHE_SLOPPINESS=pch_defines,time_macros cmake --build "$root/build" ${1:+--target "$@"} >&2 </dev/null
}
