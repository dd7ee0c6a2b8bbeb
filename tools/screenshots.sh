#!/usr/bin/env bash
# Takes the manual's screenshots from the real window. Run it through ./dev screenshots.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'kill "${editor:-}" 2>/dev/null; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8

# open_sample NAME THEME
open_sample() {
    [[ -z ${editor:-} ]] || kill "$editor"
    mkdir -p "$scratch/Mazewright"
    printf '[view]\ntheme=%s\n' "$2" >"$scratch/Mazewright/Mazewright.conf"
    "$root/build/bin/mazewright" "$root/resources/samples/mcminos/$1.asx" &
    editor=$!
    xdotool search --sync --onlyvisible --name "$1" windowmove 0 0 windowsize 1280 720 windowfocus --sync sleep 1
}

shoot() {
    sleep "${2:-0.5}"
    import -window root -strip "$root/docs/images/$1.png"
}

open_sample 1-first-bites light
xdotool key ctrl+f type cookie
xdotool key Return mousemove 700 400
shoot editor

open_sample 3-rock-garden dark
xdotool key e mousemove 356 240 click 1 key r mousemove 520 215 mousedown 1 mousemove 735 315 mouseup 1
shoot dark

open_sample 4-short-fuse dark
xdotool mousemove 1279 719 key F5 sleep 0.5 keydown Right sleep 1.3 keyup Right
shoot play 0.1
