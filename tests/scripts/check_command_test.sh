#!/bin/bash
# `overdue check`, as someone who makes a level meets it.
set -euo pipefail

levels=$(cd "$(dirname "$0")/../../levels" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

answers() { # STATUS TEXT ARGUMENTS...
    local status=0
    "$OVERDUE" "${@:3}" >out 2>&1 || status=$?
    if [[ $status != "$1" ]] || ! grep -qF -- "$2" out; then
        echo "FAILED: ${*:3} gave status $status and said: $(cat out)"
        exit 1
    fi
}

cp "$levels/overdue.tsx" .
cat >hall.tmx <<'END'
<map orientation="orthogonal" width="9" height="1" tilewidth="1" tileheight="1">
 <tileset firstgid="1" source="overdue.tsx"/>
 <layer width="9" height="1"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer>
 <objectgroup>
  <object id="11" type="start" x="0.5" y="0.5"/>
  <object id="12" type="key" x="2.5" y="0.5"/>
  <object id="13" type="door" x="4.5" y="0.5">
   <properties><property name="lock" value="1"/></properties>
  </object>
  <object id="14" type="exit" x="8.5" y="0.5"/>
 </objectgroup>
</map>
END

echo "a sound level passes, as a map and packed"
answers 0 '{"ok": true, "width": 9, "height": 1, "problems": []}' check hall.tmx --json
"$OVERDUE" pack hall.tmx -o hall.ovl >out
answers 0 'problems: 0' check hall.ovl

echo "each problem names its object and place"
sed 's/x="2.5"/x="6.5"/' hall.tmx >locked.tmx
answers 1 '[{"object": 12, "message": "object 12 (key) at (6.5, 0.5) is behind' check locked.tmx --json
answers 1 'opens"}, {"object": 14, "message": "object 14 (exit)' check locked.tmx --json
answers 1 'problem: object 14 (exit) at ' check locked.tmx

echo "a missing start or exit is a problem to check, and bad input to the rest"
for class in start exit; do
    grep -v "type=\"$class\"" hall.tmx >draft.tmx
    cause="the level needs an object of class '$class'"
    answers 1 "[{\"object\": 0, \"message\": \"$cause\"}]}" check draft.tmx --json
    answers 2 "draft.tmx: $cause" bot draft.tmx
    answers 2 "draft.tmx: $cause" pack draft.tmx -o draft.ovl
done

echo "what cannot be read gives status 2"
head -c 150 hall.tmx >short.tmx
answers 2 'short.tmx:3: bad XML' check short.tmx --json
answers 2 'check needs a LEVEL' check

echo "every campaign level passes"
for map in "$levels"/*.tmx; do
    answers 0 'ok: true' check "$(basename "$map" .tmx)"
done
