#!/bin/bash
# With no arguments the game reaches its title, where the real mouse can choose Quit.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"

start_display
start_game
window=$(xdotool search --onlyvisible --name Overdue)

# The window is a quarter of the canvas, and Quit is the last button. Clicks do nothing until the
# title card has gone.
while kill -0 "$game" 2>/dev/null; do
    xdotool mousemove --window "$window" 60 144 click 1 sleep 0.5 2>/dev/null || true
done
wait "$game" || fail "the game ended with status $?"
game=''
