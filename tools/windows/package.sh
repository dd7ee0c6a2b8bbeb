#!/usr/bin/env bash
# Makes the portable ZIP and the installer from a finished cross-build.
# Usage: package.sh BUILD_FOLDER VERSION
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1
version=$2
name=mazewright-$version-windows
staged=$build/staged/Mazewright

rm -rf "$build/staged" "$build"/mazewright-*-windows*
cmake --install "$build" --prefix "$staged" >/dev/null
find "$staged" \( -name '*.exe' -o -name '*.dll' \) -exec x86_64-w64-mingw32-strip --strip-unneeded {} +
(cd "$build/staged" && cmake -E tar cf "$build/$name.zip" --format=zip Mazewright)

# The uninstaller removes just what was installed, and a folder only if that leaves it empty.
(cd "$staged" && find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n') |
    tr / '\\' >"$build/staged/remove.nsh"
# A sample that could be edited in place would be lost with them.
(cd "$staged" && find share/mazewright/samples -type f -printf 'SetFileAttributes "$INSTDIR/%p" READONLY\n') |
    tr / '\\' >"$build/staged/protect.nsh"

makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DSTAGED="$build/staged" -DOUTPUT="$build/$name-setup.exe" \
    "$root/resources/windows/installer.nsi"
ls "$build/$name.zip" "$build/$name-setup.exe"
