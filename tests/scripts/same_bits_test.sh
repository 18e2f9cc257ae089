#!/bin/bash
# Every compiler and optimisation level plays the same run, and verifies the others' replays.
set -euo pipefail
if [[ -z ${OVERDUE_OTHER_BUILDS:-} ]]; then
    echo "skipped: scripts/test names the builds to compare in OVERDUE_OTHER_BUILDS"
    exit 77
fi
IFS=: read -ra builds <<<"$OVERDUE_OTHER_BUILDS"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# A bot that loses exits with 1, and its run counts as much as any.
hash_of() { { "$@" || (($? == 1)); } | sed -n 's/^hash: //p'; }

for run in library-2:expert beach-5:expert library-4:casual library-5:casual beach-4:casual; do
    level=${run%:*} skill=${run#*:}
    recorded=$(hash_of "$OVERDUE" bot "$level" --skill "$skill" --seed 3 --record "$work/run.ovr")
    [[ $recorded ]]
    for build in "${builds[@]}"; do
        "$build" replay "$work/run.ovr" --verify >"$work/verdict"
        verified=$(hash_of cat "$work/verdict")
        played=$(hash_of "$build" bot "$level" --skill "$skill" --seed 3)
        echo "$run: recorded $recorded, verified $verified, played again $played by $build"
        [[ $verified == "$recorded" && $played == "$recorded" ]]
    done
done
