#!/usr/bin/env bash
# Makes the Windows packages, and under Wine installs, uses and uninstalls one.
# Usage: install_test.sh BUILD_FOLDER VERSION
set -euo pipefail
build=$1
version=$2
# shellcheck source=tests/windows/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

"$root/tools/windows/package.sh" "$build" "$version"
cmake -E tar xf "$build/mazewright-$version-windows.zip"
for file in README.txt bin/platforms/qwindows.dll licences/{LGPL-3,qt6-base,utf8proc,gcc-runtime}.txt \
    share/mazewright/{manual/README.md,translations/{qtbase,mazewright}_de.qm}; do
    [[ -s Mazewright/$file ]] || fail "the ZIP lacks $file"
done
expect 0 '0 errors' Mazewright/bin/mazetool.exe check Mazewright/share/mazewright/samples

folder=$scratch/Größe
windows_folder=Z:${folder//\//\\}
types='HKCU\Software\Classes'
expect 0 '' reg add "$types\\.wwd" /ve /d Another.Editor /f
# The second time it replaces the first.
for _ in first second; do
    expect 0 '' "$build/mazewright-$version-windows-setup.exe" /S "/D=$windows_folder"
done
diff -r -x uninstall.exe Mazewright "$folder"
expect 0 Mazewright.Map reg query "$types\\.wwd" /ve
expect 0 Mazewright.Level reg query "$types\\.asx\\OpenWithProgids"
shortcut='%APPDATA%\Microsoft\Windows\Start Menu\Programs\Mazewright.lnk'
expect 0 Mazewright cmd /c dir /b "$shortcut"
expect 0 '' "$folder/bin/mazewright.exe" --export-image level.png Mazewright/share/mazewright/samples/mcminos/1-first-bites.asx
[[ -s level.png ]] || fail "the installed editor drew no picture"

expect 0 '' "$folder/bin/mazetool.exe" new gruntz Größe/share/mazewright/samples/mine.wwd
cp "$folder/uninstall.exe" .
expect 0 '' uninstall.exe /S "_?=$windows_folder"
left=$(cd "$folder" && find . -type f)
[[ $left == ./share/mazewright/samples/mine.wwd ]] || fail "after uninstalling, the folder holds: $left"
expect 0 Another.Editor reg query "$types\\.wwd" /ve
expect 1 '' reg query "$types\\Mazewright.Map"
expect 1 '' cmd /c dir /b "$shortcut"
