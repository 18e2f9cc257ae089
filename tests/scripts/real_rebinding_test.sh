#!/bin/bash
# A key that is rebound in the options is still bound after a restart, and the old one is not.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"

settings=$XDG_CONFIG_HOME/overdue/settings.ini
is_rebound() { grep -qs '^forward = i,' "$settings"; }
old_key() { xdotool keydown w sleep "$1" sleep 0.5 keyup w; }
new_key() { xdotool keydown i sleep "$1" sleep 0.5 keyup i; }

# From the pause to Options, two pages on to Bindings, and there the first key of the first row.
# A slow machine may take two presses for one, and is then given more time.
start_display
for seconds in 0.3 1 3 9; do
    rm -f "$settings" "$record"
    start_game play "$tests/levels/quiet-room.tmx" --seed 1 --record "$record"
    repeat_until sleep at_least ticks 5
    sleep 0.5
    for key in Down Down Return e e Return i; do xdotool sleep "$seconds" key "$key"; done
    sleep "$seconds"
    stop_game TERM
    if is_rebound; then break; fi
done
is_rebound || fail "the options never saved the new key"

rm "$record"
start_game play "$tests/levels/quiet-room.tmx" --seed 1 --record "$record"
repeat_until old_key at_least ticks 60
(($(figure walked_m) == 0)) || fail "the old key still walks"
repeat_until new_key at_least collected 1
stop_game TERM
