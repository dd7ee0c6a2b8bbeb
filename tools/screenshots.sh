#!/usr/bin/env bash
# Takes the manual's screenshots from the real window. Run it through ./dev screenshots.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'kill "${editor:-}" 2>/dev/null; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8

# open_sample NAME THEME [PATH...]
open_sample() {
    [[ -z ${editor:-} ]] || kill "$editor"
    wait
    rm -rf "$scratch/Mazewright"
    mkdir "$scratch/Mazewright"
    printf '[view]\ntheme=%s\n' "$2" >"$scratch/Mazewright/Mazewright.conf"
    "$root/build/bin/mazewright" "$(find "$root/resources/samples" -name "$1.*" ! -name '*.win.json')" "${@:3}" &
    editor=$!
    xdotool search --sync --onlyvisible --name " - Mazewright" windowmove 0 0 windowsize 1280 720 windowfocus --sync sleep 1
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

open_sample 3-rock-garden light
xdotool mousemove 1279 719 key F7
shoot solved 4

# The middle of a tile of a Gruntz sample.
tile() { echo $((296 + 19 * $1)) $((119 + 19 * $2)); }

open_sample 1-Megaphones light
xdotool mousemove 385 605 click 1 key v mousemove $(tile 19 4) click 1
shoot gruntz

open_sample 4-Ambush light
xdotool key v mousemove $(tile 5 13) click 1
shoot ranges

open_sample 3-Switches light
xdotool key v mousemove $(tile 16 20) click 1 key u mousemove 1279 719
shoot wiring 1.5

open_sample 3-Switches light
xdotool mousemove 1279 719 key ctrl+shift+p sleep 1 type 'Watch the Winning'
xdotool sleep 0.5 key Return
shoot gruntz-play 12

open_sample 3-Switches light
xdotool mousemove 1279 719 key F7
shoot gruntz-solved 2

open_sample 5-Four-Shores light
xdotool mousemove 1279 719 key shift+F7
shoot fairness 5

open_sample 1-The-Riddle-Tower light
xdotool mousemove 665 408 click 1 mousemove 900 560
shoot maze

xdotool key shift+F5
shoot walk 1

cat >"$scratch/questions.csv" <<'END'
Question,Answer
Which planet is closest to the sun?,Mercury
What is [2-9] × [2-9]?,
How many legs has a spider?,8|eight
What is the capital of France?,Paris
What is [10-50] + [10-50]?,
Which ocean is the largest?,Pacific
What is frozen water called?,ice
What is [20-30] - [1-9]?,
END
"$root/build/bin/mazetool" new challenge "$scratch/Class 4b" --questions "$scratch/questions.csv" --keys
open_sample 1-The-Riddle-Tower light "$scratch/Class 4b"
xdotool mousemove 378 600 click 1 mousemove 1279 719
shoot questions 1.5

mkdir -p "$scratch/My set/garden"
cp "$root"/resources/samples/mcminos/*.asx "$scratch/My set/garden"
echo 'name: Garden Tales' >"$scratch/My set/garden/info"
(cd "$scratch/My set" && for level in garden/[1-5]*; do echo "${level%.asx}"; done >list)
open_sample 2-house-of-keys light "$scratch/My set"
xdotool mousemove 120 110 click 1 mousemove 700 690
shoot set 1

xdotool mousemove 164 110 click 1 sleep 1 search --name 'How Hard' windowmove 270 90 mousemove 1279 719
shoot rating 8
