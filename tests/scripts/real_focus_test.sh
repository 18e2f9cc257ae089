#!/bin/bash
# When another window takes the focus, the game pauses and lets go of the cursor.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"

# A captured cursor cannot leave the game's window, which is in the middle of the screen.
cursor_is_free() { [[ $(xdotool mousemove 2 2 getmouselocation) == 'x:2 y:2 '* ]]; }
cursor_is_captured() { ! cursor_is_free; }

# The other window is a second game, which is stopped so that it costs nothing.
start_display
start_game
other=$game
other_window=$(xdotool getwindowfocus)
xdotool set_window --name Other "$other_window"
kill -STOP "$other"

start_game play "$tests/levels/quiet-room.tmx" --seed 1 --record "$record"
window=$(xdotool getwindowfocus)
# The game is paused already if its window came up without the focus.
resumed() { xdotool key Return && cursor_is_captured; }

for _ in 1 2; do
    wait_until resumed
    rm "$record"
    xdotool windowfocus --sync "$other_window"
    wait_until test -s "$record" # only pausing writes it
    wait_until cursor_is_free

    # Having the focus back is not enough to set the ghosts loose again.
    paused_at=$(figure ticks)
    xdotool windowfocus --sync "$window" sleep 0.5
    cursor_is_free || fail "the cursor was captured again unasked"
done
stop_game TERM
(($(figure ticks) == paused_at)) || fail "the run went on after it was paused at tick $paused_at"
