#!/bin/bash
# A saved mode that the display does not have gives a window, which can then be resized.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"
needs xprop

settings=$XDG_CONFIG_HOME/overdue/settings.ini
has_size() { xdotool getwindowfocus getwindowgeometry | grep -q "Geometry: $1\$"; }

mkdir -p "$(dirname "$settings")"
printf '[display]\nfull_screen = yes\nmode_width = 5120\nmode_height = 2880\n' >"$settings"
play_level quiet-room.tmx 2>"$work/said"
repeat_until sleep at_least ticks 5
has_size 320x180 || fail "the game is not in its window"
grep -q 'no mode of 5120x2880' "$work/said" || fail "the player was not told"
bypass=$(xprop -id "$(xdotool getwindowfocus)" _NET_WM_BYPASS_COMPOSITOR)
[[ $bypass != *'= 1' ]] || fail "the window asks the desktop to turn its compositor off"

# In a window of half the canvas, Quit is the last button of the pause, and the first of the
# question that it asks. Escape both pauses and resumes, so every other round begins in the pause.
xdotool getwindowfocus windowmove 0 0 windowsize 640 360
for seconds in 0.5 0.5 1 1 2 2 5 5 10 10; do
    xdotool sleep "$seconds" mousemove 100 276 mousemove 120 276 click 1 sleep "$seconds" \
        mousemove 200 340 click 1 sleep "$seconds" key Escape
    kill -0 "$game" 2>/dev/null || break
done
! kill -0 "$game" 2>/dev/null || fail "Quit was not where the resized window should have it"
wait "$game" || fail "the game ended with status $?"
game=''
grep -q '^mode_width = 0' "$settings" || fail "the lost mode would be tried again"
