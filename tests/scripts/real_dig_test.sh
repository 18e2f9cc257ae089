#!/bin/bash
# A hole dug with real input shows: frames from before and after differ there, and not elsewhere.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"
needs compare

dig() { xdotool key 2 mousedown 1 sleep "$1" sleep 1.5 mouseup 1; }
third_bite() { "$OVERDUE" replay "$record" --events | grep '"dig_bite".*"value": *3' | sed -n 1p; }
has_full_hole() { [[ $(third_bite) ]]; }
field() { sed -E "s/.*\"$1\": *([0-9.]+).*/\1/" <<<"$2"; }

play_level sandpit.tmx
repeat_until dig has_full_hole
stop_game INT

# From a step back, looking down so that the hole is in the middle of the picture.
bite=$(third_bite)
viewpoint=$(awk "BEGIN { print $(field x "$bite") - 1 \",\" $(field y "$bite") \",0,-58\" }")
shoot() {
    "$OVERDUE" shot "$record" --tick "$1" --at "$viewpoint" --size 320x180 --quality low -o "$work/$2.png"
}
shoot 0 before
shoot $(($(field tick "$bite") + 180)) after # by when the thrown sand has landed

# How many pixels of a 40 x 40 square have plainly changed. `compare` gives 1 when any have.
changed() {
    compare -metric AE -fuzz 6% "$work/before.png[40x40$1]" "$work/after.png[40x40$1]" null: 2>&1 ||
        (($? == 1))
}
at_hole=$(changed +140+70)
to_the_left=$(changed +10+70)
echo "pixels changed of 1600: $at_hole at the hole, $to_the_left on the sand to its left"
((at_hole > 400)) || fail "the hole does not show"
((to_the_left < 80)) || fail "the frames differ away from the hole too"
