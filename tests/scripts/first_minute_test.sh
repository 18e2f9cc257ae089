#!/bin/bash
# Within the story's first minute the casual bot has searched out a find, lit a lamp and destroyed a
# ghost, and nothing was put before it to read until then.
set -uo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
status=0

# The tick of the first event that matches, or nothing.
first() { sed -n "/$1/{s/.*\"tick\": \([0-9]*\).*/\1/p;q}" "$folder/events"; }

for seed in 1 2; do
    "$OVERDUE" bot library-1 --skill casual --seed "$seed" --record "$folder/run.ovr" >/dev/null
    "$OVERDUE" replay "$folder/run.ovr" --events >"$folder/events" || exit
    for deed in 'item_collected.*searched' lamp_lit ghost_killed; do
        tick=$(first "$deed")
        ((${tick:-3600} < 3600)) || { echo "FAILED: no $deed in the first minute of seed $seed" && status=1; }
    done
    page=$(first clue_found)
    ((${page:-3600} > $(first ghost_killed))) || { echo "FAILED: a page comes first on seed $seed" && status=1; }
done
exit "$status"
