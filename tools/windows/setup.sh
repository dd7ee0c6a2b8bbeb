#!/usr/bin/env bash
# Cross-builds what the Windows programs need, from Debian's source packages. What is done is not done again.
# Usage: setup.sh CACHE PART...    A part is libraries, test_libraries or qt. All is installed into CACHE/prefix.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=$1
shift
prefix=$cache/prefix
sources=$cache/sources
licences=$prefix/share/licences
cross=(-G Ninja --log-level=WARNING --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release
       -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix")

# once STEP: runs the function STEP in the sources' folder, unless it has succeeded before.
once() {
    [[ ! -e $cache/done/$1 ]] || return 0
    echo "For Windows: ${1//_/ }" >&2
    mkdir -p "$sources" "$licences" "$cache/done"
    (cd "$sources"; "$1") >&2
    touch "$cache/done/$1"
}

# private_apt SUITE ARGUMENT...: apt-get with lists of its own, from the machine's mirror. The system is not touched.
private_apt() {
    local suite=$1 state=$cache/apt/$1 mirror
    shift
    local options=(-qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
                   -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)")
    if [[ ! -e $state/updated-$$ ]]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        if [[ -z $mirror ]]; then
            echo "apt knows no Debian mirror. As root, run: apt-get update" >&2
            exit 2
        fi
        mkdir -p "$state/lists/partial"
        printf '%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n' \
            deb "$mirror" "$suite" deb-src "$mirror" "$suite" >"$state/sources.list"
        apt-get "${options[@]}" update
        touch "$state/updated-$$"
    fi
    apt-get "${options[@]}" "$@"
}

# fetch SUITE PACKAGE: unpacks a source package into a folder of that name.
fetch() {
    rm -rf "$2" "$2"_*
    private_apt "$1" source --download-only --only-source "$2"
    dpkg-source --no-check --no-copy -q -x "$2"_*.dsc "$2"
}

cross_build() {
    local package=$1
    shift
    cmake -S "$package" -B "$package/windows" "${cross[@]}" "$@"
    cmake --build "$package/windows" --target install
    cp "$package/debian/copyright" "$licences/$package.txt"
    rm -rf "$package/windows"
}

# These are headers alone, the same on every system, and their CMake files can be moved.
header_libraries() {
    local package file
    for package in nlohmann-json3-dev libexpected-dev libcli11-dev; do
        dpkg -L "$package" | grep -E '^/usr/(include|share/cmake|lib/cmake)/' | while read -r file; do
            [[ -d $file ]] || install -D -m 644 "$file" "$prefix/${file#/usr/}"
        done
        cp "/usr/share/doc/$package/copyright" "$licences/${package%-dev}.txt"
    done
}

# For what Debian has built already, and for the licences that its notices only refer to.
runtime_licences() {
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$licences/gcc-runtime.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$licences/mingw-w64.txt"
    cp /usr/share/doc/libz-mingw-w64/copyright "$licences/zlib.txt"
    local name
    for name in Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0; do
        cp "/usr/share/common-licenses/$name" "$licences/$name.txt"
    done
}

fmt() {
    fetch bookworm fmtlib
    cross_build fmtlib -DFMT_DOC=OFF -DFMT_TEST=OFF
}

utf8proc() {
    fetch bookworm utf8proc
    cross_build utf8proc -DBUILD_SHARED_LIBS=ON
}

# It is one file, and has no CMake build. Its licence wants it to stay a DLL that can be replaced.
libcsv() {
    fetch bookworm libcsv
    mkdir -p "$prefix"/{bin,include,lib}
    x86_64-w64-mingw32-gcc-posix -O2 -shared -Ilibcsv libcsv/libcsv.c -o "$prefix/bin/libcsv.dll" \
        -Wl,--out-implib,"$prefix/lib/libcsv.dll.a"
    cp libcsv/csv.h "$prefix/include"
    cp libcsv/debian/copyright "$licences/libcsv.txt"
}

rapidcheck() {
    fetch trixie rapidcheck
    cross_build rapidcheck -DCMAKE_CXX_FLAGS_RELEASE=-O0
    # Only the tests use it.
    rm "$licences/rapidcheck.txt"
}

# Qt's Windows plugin needs newer accessibility headers than Debian 12's MinGW has.
accessibility_headers() {
    rm -rf mingw-w64-common*
    private_apt trixie download mingw-w64-common
    dpkg-deb -x mingw-w64-common_*.deb mingw-w64-common
    mkdir -p "$cache/accessibility"
    cp mingw-w64-common/usr/share/mingw-w64/include/uiautomation*.h "$cache/accessibility"
    rm -rf mingw-w64-common*
}

qt_options=(-DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DINPUT_opengl=no -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON)
for feature in sql dbus xml vulkan icu glib zstd concurrent; do
    qt_options+=("-DFEATURE_$feature=OFF")
done

qt_source() {
    fetch trixie qt6-base
}

# moc, rcc and the like run here, and must be of the same version as the Qt that they build.
qt_host_tools() {
    cmake -S qt6-base -B "$cache/host" -G Ninja --log-level=WARNING "${qt_options[@]}" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" -DFEATURE_xcb=OFF -DCMAKE_INSTALL_PREFIX="$cache/host"
    cmake --build "$cache/host" --target host_tools
}

qt_base() {
    local feature options=("${qt_options[@]}")
    # Debian 12's MinGW cannot configure, compile or link the first four. Of the network we need local sockets only.
    for feature in tabletevent stack_clash_protection stack_protector glibc_fortify_source ssl schannel http; do
        options+=("-DFEATURE_$feature=OFF")
    done
    cross_build qt6-base "${options[@]}" -DQT_HOST_PATH="$cache/host" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DCMAKE_CXX_FLAGS="-I$cache/accessibility"
}

qt_svg() {
    fetch trixie qt6-svg
    cross_build qt6-svg -DQT_HOST_PATH="$cache/host" -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF \
        -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG"
}

# Qt's notices cover the libraries inside it too.
qt_licences() {
    mkdir -p "$licences/qt"
    cp qt6-base/LICENSES/* "$licences/qt"
    local package
    for package in qt6-base qt6-svg; do
        echo "$package $(dpkg-parsechangelog -l "$package/debian/changelog" -S Version), from Debian 13"
    done >"$licences/sources.txt"
}

for part in "$@"; do
    case $part in
    libraries) steps=(header_libraries runtime_licences fmt utf8proc libcsv) ;;
    test_libraries) steps=(rapidcheck) ;;
    qt) steps=(accessibility_headers qt_source qt_host_tools qt_base qt_svg qt_licences) ;;
    *)
        echo "setup.sh: there is no part \"$part\"" >&2
        exit 2
        ;;
    esac
    for step in "${steps[@]}"; do
        once "$step"
    done
done
