#!/bin/bash
# `overdue generate` as a user runs it, a sample of scripts/generated, and the same bytes from every
# build that scripts/test names.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*"
    exit 1
}

# refuses MESSAGE OPTION...
refuses() {
    local status=0
    "$OVERDUE" generate "${@:2}" 2>said || status=$?
    [[ $status == 2 && $(<said) == *"$1"* && ! -e bad.tmx ]] || fail "${*:2}: $status, $(<said)"
}
refuses 'from 24 to 256' --size 23 -o bad.tmx
refuses 'from 24 to 256' --size 257 -o bad.tmx
refuses 'from 1 to 20' --menace 0 -o bad.tmx
refuses 'library or beach' --theme moon -o bad.tmx
refuses 'whole number' --seed -1 -o bad.tmx
refuses '-o FILE.tmx' --seed 1
refuses 'nowhere/bad.tmx' -o nowhere/bad.tmx

IFS=: read -ra builds <<<"${OVERDUE_OTHER_BUILDS:-$OVERDUE}"
for theme in library beach; do
    made=$("$OVERDUE" generate --theme $theme --seed 5 --size 40 --menace 9 -o map.tmx --json)
    [[ $made == *'"width": 40, "height": 40'* ]] || fail "$made"
    name=${made#*'"name": "'}
    name=${name%%'"'*}
    "$OVERDUE" pack map.tmx -o from-map.ovl >/dev/null
    for build in "${builds[@]}"; do
        "$build" generate --theme $theme --seed 5 --size 40 --menace 9 -o again.tmx >/dev/null
        "$build" pack "$name" -o from-name.ovl >/dev/null
        cmp map.tmx again.tmx
        cmp from-map.ovl from-name.ovl
    done
done

# An optimised build, where there is one, plays the sample several times faster.
OVERDUE=${builds[0]} "$root/scripts/generated" --seeds 8
