#!/bin/bash
# Every sample level loads by its name without a warning, passes `check`, is won by the expert, and
# is in docs/logic.md.
set -uo pipefail
root=$(dirname "$0")/../..
status=0

fail() {
    echo "FAILED: $*"
    status=1
}

for map in "$root"/levels/samples/*.tmx; do
    level=samples/$(basename "$map" .tmx)
    warnings=$("$OVERDUE" check "$level" 2>&1 >/dev/null) || fail "$level does not pass the check"
    [[ -z $warnings ]] || fail "$warnings"
    for seed in 1 2 3; do
        "$OVERDUE" bot "$level" --seed "$seed" >/dev/null || fail "$level was lost on seed $seed"
    done
    grep -q "$(basename "$map")" "$root/docs/logic.md" || fail "docs/logic.md leaves out $level"
done
exit "$status"
