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

with() { sed "s|</objectgroup>|$1&|" hall.tmx; }
property() { echo "<properties><property name=\"$1\" value=\"$2\"/></properties>"; }

echo "the prop that is in the way is named, and not one that merely stands by"
with "<object id=\"20\" type=\"prop\" x=\"1.5\" y=\"0.05\">$(property kind scattered_papers)</object>\
<object id=\"21\" type=\"prop\" x=\"6.5\" y=\"0.5\">$(property kind crate)</object>" >blocked.tmx
answers 1 'Object 21 (crate) at (6.5, 0.5) is in the way' check blocked.tmx

echo "several levels are all checked, and one that cannot be read hides no other"
answers 0 '"ok": true, "levels": 2,' check hall.tmx hall.ovl --json
answers 1 '{"level": "locked.tmx", "object": 12,' check hall.tmx locked.tmx --json
answers 2 'level: locked.tmx' check short.tmx locked.tmx

echo "so are a mod's, whatever the case of its folders, and one folder too deep"
mod=unzipped/haunt
mkdir -p $mod/{Levels,SOUNDS,Pictures,Models} unzipped/__MACOSX
touch unzipped/readme.txt
cp hall.tmx overdue.tsx $mod/Levels
answers 0 '{"ok": true, "width": 9' check unzipped --json
answers 0 'ok: true' check hall --mod unzipped
cp locked.tmx $mod/Levels
answers 1 'Levels/locked.tmx' check unzipped
rm $mod/Levels/locked.tmx

echo "a file that a level names must be there, and readable"
with "<object id=\"20\" type=\"event\" x=\"2\" y=\"0.5\">$(property sound howl)</object>" >$mod/Levels/hall.tmx
answers 1 "object 20 names the sound 'howl': neither" check $mod
echo words >$mod/SOUNDS/howl.ogg
answers 1 'howl.ogg: is not an Ogg Vorbis' check $mod
with "<object id=\"20\" type=\"picture\" x=\"2\" y=\"0.1\">$(property picture aunt)</object>" >$mod/Levels/hall.tmx
echo words >$mod/Pictures/aunt.png
answers 1 "object 20 names the picture 'aunt': " check $mod
sed "s|^ <tileset|$(property ghostModel spook)&|" hall.tmx >$mod/Levels/hall.tmx
echo words >$mod/Models/spook.md2
answers 1 "the map names the model 'spook': " check $mod

echo "every campaign level passes"
for map in "$levels"/*.tmx; do
    answers 0 'ok: true' check "$(basename "$map" .tmx)"
done
