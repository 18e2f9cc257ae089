#!/bin/bash
# With no arguments the game asks for the brightness and reaches its title, where the real mouse
# can choose Quit.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"

start_display
start_game
window=$(xdotool search --onlyvisible --name Overdue)

# The window is a quarter of the canvas. The first click is on Done, and the second on Quit, which
# is the title's last button. Each does nothing on any other screen.
while kill -0 "$game" 2>/dev/null; do
    for x in 160 60; do
        xdotool mousemove --window "$window" "$x" 170 click 1 sleep 0.3 2>/dev/null || true
    done
done
wait "$game" || fail "the game ended with status $?"
game=''
grep -q '^calibrated = yes' "$XDG_CONFIG_HOME/overdue/settings.ini" || fail "Done was not saved"
