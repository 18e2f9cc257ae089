#!/bin/bash
# scripts/balance judges the targets rightly, and the casual bot plays a sample without sticking.
set -euo pipefail
balance=$(dirname "$0")/../../scripts/balance
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Stands in for the game. Of 20 runs, $CASUAL, $NO_BEAM, $ALWAYS_BEAM, $NO_SLAM or $STORY are won, in
# $WIN_S seconds and one more for each run before; the rest end as $LOSS.
cat >"$work/game" <<'GAME'
#!/bin/bash
score=1000
case $4/$6 in
casual/story) wins=${STORY:-19} ;;
no-slam/*) wins=${NO_SLAM:-10} score=${NO_SLAM_SCORE:-990} ;;
casual/*) wins=${CASUAL:-14} ;;
no-beam/*) wins=${NO_BEAM:-7} ;;
always-beam/*) wins=${ALWAYS_BEAM:-11} ;;
esac
for ((run = 0; run < $8; run++)); do
    won=true ending=won
    ((run < wins)) || won=false ending=${LOSS:-died}
    echo "{\"won\": $won, \"ticks\": $((60 * (${WIN_S:-200} + run))), \"score\": $score, \"ending\": \"$ending\"}"
done
GAME
chmod +x "$work/game"

# expect STATUS TEXT LEVEL [NAME=VALUE...]
expect() {
    local status=0
    env OVERDUE="$work/game" "${@:4}" "$balance" --seeds 20 "$3" >"$work/out" || status=$?
    [[ $status == "$1" ]] && grep -qF -- "$2" "$work/out" && return
    echo "FAILED: wanted status $1 and '$2' for ${*:3}, but got $status and:"
    cat "$work/out"
    exit 1
}

# Each figure of the first two is on the very edge of its target.
expect 0 '| 70% in 3:26 | 6, 0 | 35% in 3:23 | 55% in 3:25 | 95% in 3:29 | 50% in 3:24, 99% of the score |' library-3
expect 0 'Every target is met' beach-5
expect 1 'casual wins 75%, over 70%' beach-5 CASUAL=15
expect 1 'casual wins 85%, under 90%' library-1 CASUAL=17
expect 1 'casual wins 35%, under 40%' beach-1 CASUAL=7
expect 1 'takes 2:56, not 3 to 8' beach-1 WIN_S=170
expect 1 'takes 8:06, not 3 to 8' beach-1 WIN_S=480
expect 1 'no-beam wins more than half' library-4 NO_BEAM=8
expect 1 'always-beam wins less than 15 points' library-4 ALWAYS_BEAM=12
expect 1 'casual on story wins 90%' beach-2 STORY=18
expect 1 'no-slam on story wins 45%' beach-2 NO_SLAM=9
expect 1 'no-slam scores no less' beach-2 NO_SLAM_SCORE=1000
expect 1 'ran out of time in 6 of 20' beach-2 LOSS=gave_up

# Two seeds are too few to judge a share by.
"$balance" --seeds 2 library-4 beach-4 >"$work/out" || (($? == 1))
cat "$work/out"
[[ $(grep -cE '^\| .(library|beach)-4. \| [0-9]+%' "$work/out") == 2 ]]
if grep -q 'gave up' "$work/out"; then exit 1; fi

# Many runs in one call are the same runs as one at a time.
both=$("$OVERDUE" bot library-1 --skill casual --seed 7 --runs 2 --json | tail -n 1) || (($? == 1))
alone=$("$OVERDUE" bot library-1 --skill casual --seed 8 --json) || (($? == 1))
[[ $alone == *'"hash"'* && $both == "$alone" ]]
