#!/bin/bash
# Real key and mouse events reach the rules: the record shows a walk, a find, a turn and the beam.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"

walk() { xdotool keydown w sleep "$1" sleep 0.5 keyup w; }
turn() { xdotool mousemove_relative 120 0 sleep "$1" mousemove_relative 120 0 sleep 0.1; }
beam() { xdotool mousedown 1 sleep "$1" mouseup 1; }

expect_none() {
    for name in "$@"; do
        (($(figure "$name") == 0)) || fail "$name is $(figure "$name") before any input asked for it"
    done
}

play_level quiet-room.tmx
repeat_until sleep at_least ticks 5
expect_none walked_m collected turned_deg beam_ticks
repeat_until walk at_least collected 1
expect_none turned_deg beam_ticks
repeat_until turn at_least turned_deg 25
expect_none beam_ticks
repeat_until beam at_least beam_ticks 10

rm "$record"
stop_game TERM
"$OVERDUE" replay "$record" --verify || fail "the record written on quitting does not verify"
(($(figure walked_m) >= 1 && $(figure beam_ticks) >= 10)) || fail "quitting lost part of the run"
