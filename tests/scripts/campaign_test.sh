#!/bin/bash
# The expert bot wins every campaign level on at least nine seeds of ten, and a run of each
# verifies. A bot that stands still is killed in every part of the library.
set -u
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
status=0

fail() {
    echo "FAILED: $*"
    status=1
}

for level in library-{1..4} beach-{1..4}; do
    wins=0
    "$OVERDUE" bot "$level" --seed 1 --record "$folder/$level.ovr" >/dev/null && wins=1
    for seed in {2..10}; do
        "$OVERDUE" bot "$level" --seed "$seed" >/dev/null && wins=$((wins + 1))
    done
    echo "$level: won $wins of 10"
    [ "$wins" -ge 9 ] || fail "$level was won too seldom"
    "$OVERDUE" replay "$folder/$level.ovr" --verify >/dev/null || fail "$level does not verify"
done

for level in library-{1..4}; do
    "$OVERDUE" bot "$level" --skill idle --json 2>/dev/null | grep -q '"health": 0,' ||
        fail "the idle bot survived $level"
done
exit "$status"
