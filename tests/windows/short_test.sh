#!/usr/bin/env bash
# Tries mazetool for Windows under Wine. Usage: short_test.sh MAZETOOL.EXE
set -euo pipefail
tool=$(realpath "$1")
# shellcheck source=tests/windows/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Names and text in any script.
mkdir Уровни
expect 0 '' "$tool" new mcminos Уровни/größe.asx
expect 0 '' "$tool" set 'Уровни\größe.asx' 'TITLE=Größe? 迷路*'
grep -q 'Größe? 迷路\*' Уровни/größe.asx || fail "the title was not stored as it was typed"
expect 0 'Größe? 迷路*' "$tool" info Уровни/größe.asx
expect 2 'Уровни/нет.asx' "$tool" info Уровни/нет.asx
[[ $("$wine" "$tool" info Уровни/größe.asx --json) != *$'\r'* ]] || fail "the output has carriage returns"

# Wildcards, and a path that starts with a slash.
cp -r "$root/resources/samples" .
levels=(samples/*/*.asx)
expect 0 "Checked ${#levels[@]} levels" "$tool" check 'samples\*\*.ASX'
expect 0 'Größe' "$tool" info 'Уровни/gr??e.*'
expect 2 "matches ${#levels[@]} files" "$tool" info 'samples/mcminos/*.asx'
expect 0 'Größe' "$tool" info "$scratch/Уровни/größe.asx"

# Names that Windows would change, or take for a device.
expect 2 'for a device' "$tool" new mcminos aux.asx
expect 2 'for a device' "$tool" info con
expect 2 'end in a dot' "$tool" new challenge maze.
expect 0 '' "$tool" set Уровни/GRÖßE.ASX LTIME=60
[[ $(ls -A Уровни) == größe.asx ]] || fail "a save changed the name's letter case, or left something behind"

# The same bytes and the same runs as on Linux, where these were made.
for win in samples/*/*.win.json; do
    level=${win%.win.json}
    expect 0 '"status": "won"' "$tool" play "$level" --replay "$win" --json
done
for level in samples/*/*.{asx,wwd}; do
    expect 0 '' "$tool" convert "$level" form.json --force
    expect 0 '' "$tool" convert form.json copy --force
    cmp "$level" copy
done
expect 0 '' "$tool" new challenge Лабиринт
expect 0 '' "$tool" set Лабиринт --room 2 roomPoints=7
expect 0 'Checked 1 level: 0 errors' "$tool" check Лабиринт
echo "mazetool works under Wine."
