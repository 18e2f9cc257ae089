#!/bin/bash
# What the renderers draw: culling changes no pixel, and every level opens on a readable frame.
set -euo pipefail
command -v compare >/dev/null || { echo "skipped: ImageMagick is not installed"; exit 77; }
export LSAN_OPTIONS=detect_leaks=0 # Mesa leaks at exit, from frames that have no names
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
shoot() { "$OVERDUE" shot --size 256x144 "$@"; }
differing() { compare -metric AE -fuzz "${3:-0}%" "$1" "$2" null: 2>&1 || (($? == 1)); }

# Frames from all through a bot's run, so that ghosts, doors and holes are in them.
culling_changes_nothing() {
    "$OVERDUE" bot "$1" --record run.ovr >/dev/null
    shoot run.ovr --frames 6 --every 700 "${@:2}" --json -o culled.png | grep '"culled": [1-9]' ||
        fail "nothing is culled in $1"
    shoot run.ovr --frames 6 --every 700 "${@:2}" --json --no-culling -o whole.png | grep '"culled": 0,' ||
        fail "--no-culling still culls in $1"
    for frame in 1 2 3 4 5 6; do
        [[ $(differing culled-00$frame.png whole-00$frame.png) == 0 ]] || fail "culling changes $* in frame $frame"
    done
    (($(differing culled-001.png culled-002.png) > 10000)) || fail "the frames of $1 are all alike"
}
culling_changes_nothing library-2 --quality medium
culling_changes_nothing beach-3 --quality low

# The log comes through the slot in the first seconds, and is heard.
shoot library-1 --tick 150 --quality low -o plain.png
shoot library-1 --tick 150 --quality low --captions -o captioned.png
(($(differing plain.png captioned.png) > 0)) || fail "--captions shows nothing"

# The percentage of pixels whose luma is above a level of 255.
percent_above() {
    convert "$1" -grayscale Rec601Luma -threshold "$(awk "BEGIN { print $2 / 2.55 }")%" -format '%[fx:100*mean]' info:
}
for level in {library,beach}-{1..5} epilogue; do
    shoot "$level" --quality medium --no-hud -o "$level.png"
    lit=$(percent_above "$level.png" 7.5)
    blown=$(percent_above "$level.png" 249.5)
    echo "$level: $lit% above near black, $blown% blown out"
    awk "BEGIN { exit !($lit >= 65 && $blown <= 2) }" || fail "$level opens too dark or too bright"
done

# Both renderers draw the same room, though not to the pixel. It needs some lamplight: the classic
# one can only brighten the colours that are there.
shoot library-2 --renderer classic --no-hud -o classic.png
apart=$(differing classic.png library-2.png 20)
echo "classic and default differ by over a fifth in $apart of 36864 pixels"
((apart < 2000)) || fail "the classic renderer draws something else"
(($(differing classic.png library-2.png) > 0)) || fail "--renderer changes nothing"
