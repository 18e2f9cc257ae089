#!/bin/bash
# scripts/fittings tells when one outfit is the best everywhere, and the game takes the names that it
# gives.
set -euo pipefail
root=$(dirname "$0")/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Stands in for the game. Every run is won, and sooner in $FAVOURED, which is LEVEL/OUTFIT words.
cat >"$work/game" <<'GAME'
#!/bin/bash
ticks=6000
[[ " $FAVOURED " != *" $2/$6 "* ]] || ticks=3000
echo "{\"won\": true, \"ticks\": $ticks, \"ending\": \"won\"}"
GAME
chmod +x "$work/game"

# expect STATUS TEXT FAVOURED [OPTION]
expect() {
    local status=0
    OVERDUE=$work/game FAVOURED=$3 "$root/scripts/fittings" --seeds 1 "${@:4}" a b >"$work/out" || status=$?
    [[ $status == "$1" ]] && grep -qF -- "$2" "$work/out" && return
    echo "wanted status $1 and '$2', but got $status:" && cat "$work/out" && exit 1
}
expect 0 '| Best | crank | reel |' 'a/crank b/reel'
expect 1 'is the best on every level' 'a/crank b/crank'
expect 1 '| Best | crank,reel | crank,reel |' 'a/crank,reel b/crank,reel' --pairs

"$root/scripts/fittings" --seeds 1 "$root"/tests/levels/{quiet-room,errand}.tmx >"$work/out" || [[ $? == 1 ]]
[[ $(grep -c '100% |$' "$work/out") -gt 10 ]]

for bad in hat 'crank,' crank,reel,wick; do
    status=0
    "$OVERDUE" bot library-1 --fittings "$bad" 2>"$work/out" || status=$?
    [[ $status == 2 ]]
    grep -q -- '--fittings takes' "$work/out"
done
