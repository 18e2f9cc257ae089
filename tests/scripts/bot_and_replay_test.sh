#!/bin/bash
# The bot and replay commands, from a map to a verdict.
set -u
samples=$(realpath "$(dirname "$0")/../samples")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit 1

# expect STATUS PATTERN ARGUMENTS...: overdue exits with STATUS and prints PATTERN.
expect() {
    local status=$1 pattern=$2
    shift 2
    "$OVERDUE" "$@" >output 2>&1
    local got=$?
    if [ "$got" != "$status" ] || ! grep -Eq -- "$pattern" output; then
        echo "overdue $*: expected status $status and /$pattern/, got $got and:"
        cat output
        exit 1
    fi
}

# poke FILE OFFSET: sets one byte to 200.
poke() { printf '\310' | dd of="$1" bs=1 seek="$2" conv=notrunc status=none; }

cat >hall.tmx <<'MAP'
<map orientation="orthogonal" width="12" height="3" tilewidth="10" tileheight="10">
 <tileset firstgid="1" name="one" tilewidth="10" tileheight="10" tilecount="1">
  <tile id="0" type="floor"/>
 </tileset>
 <layer name="Ground" width="12" height="3"><data encoding="csv">
1,1,1,1,1,1,0,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,0,1,1,1,1,1
</data></layer>
 <objectgroup name="Things">
  <object id="1" type="start" x="5" y="15"><point/></object>
  <object id="2" type="item" x="115" y="5"><point/></object>
  <object id="3" type="exit" x="35" y="25"><point/></object>
 </objectgroup>
</map>
MAP

expect 0 '^\{"won": true, .*"collected": 1, .*"width": 12' bot hall.tmx --json --record won.ovr
hash=$(grep -Eo '"hash": "[0-9a-f]{16}"' output) || exit 1
expect 0 "\"verified\": true, \"won\": true, .*$hash" replay won.ovr --verify --json
expect 0 '"event": "item_collected", "id": 1, "x": 11.5, "y": 0.5' replay won.ovr --events

expect 1 'the bot died' bot hall.tmx --skill idle --difficulty nightmare --record lost.ovr
expect 0 'won: false' replay lost.ovr --verify

sed '/^1,1,1,1,1,1,1,/s/1/0/7' hall.tmx >parted.tmx
expect 1 'object 2 \(item\) at \(11.5, 0.5\) cannot be reached' bot parted.tmx

cp won.ovr altered.ovr && poke altered.ovr $((36 + 12 * 49))
expect 1 'at tick 50$' replay altered.ovr --verify
cp won.ovr future.ovr && poke future.ovr 8
expect 1 'version 200 of the rules' replay future.ovr --verify
expect 0 level_won replay future.ovr --events
# A real run under 0.1.0's rules: it shows to its end, and cannot be judged.
expect 0 '"tick": 396, "event": "level_won"' replay "$samples/sampler-2.ovr" --events
expect 1 'played under version 2 of the rules, and this release has version [3-9].*still be watched' \
    replay "$samples/sampler-2.ovr" --verify
expect 1 '"verified": false, "won": true, "ticks": 396, .*"rules_version": 2' \
    replay "$samples/sampler-2.ovr" --verify --json
head -c 100 won.ovr >short.ovr
expect 2 'short.ovr: byte 36: the file ends inside the commands' replay short.ovr --verify
expect 2 'not a replay' replay hall.tmx --verify
expect 2 'takes expert, idle, casual' bot hall.tmx --skill lucky
