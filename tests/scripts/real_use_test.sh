#!/bin/bash
# A real press of E searches the desk, and its find reaches the player.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"

step_and_press() { xdotool keydown w sleep "$1" keyup w key e sleep 2; }
has_find() { "$OVERDUE" replay "$record" --events | grep '"item_collected".*"searched"' >/dev/null; }

play_level lumber-room.tmx
repeat_until step_and_press has_find
stop_game INT
has_find || fail "the record lost the find"
