#!/bin/bash
# The expert bot wins every campaign level on at least nine seeds of ten, and a run of each
# verifies. A bot that stands still is killed in every part of the library.
set -uo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
status=0

fail() {
    echo "FAILED: $*"
    status=1
}

# Counts a win. One loss in ten is allowed for, but never a crash.
play() {
    "$OVERDUE" bot "$level" "$@" >/dev/null
    case $? in
    0) wins=$((wins + 1)) ;;
    1) ;;
    *) fail "the game failed on $level $*" ;;
    esac
}

for level in library-{1..5} beach-{1..5} epilogue; do
    wins=0
    play --seed 1 --record "$folder/$level.ovr"
    for seed in {2..10}; do
        play --seed "$seed"
    done
    echo "$level: won $wins of 10"
    [ "$wins" -ge 9 ] || fail "$level was won too seldom"
    "$OVERDUE" replay "$folder/$level.ovr" --verify >/dev/null || fail "$level does not verify"
done

for level in library-{1..4}; do
    answer=$("$OVERDUE" bot "$level" --skill idle --json 2>/dev/null)
    [[ $? == 1 && $answer == *'"health": 0,'* ]] || fail "the idle bot did not die in $level"
done
exit "$status"
