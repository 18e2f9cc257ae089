#!/bin/bash
# `overdue pack` and `overdue inspect`, as someone who makes a level meets them.
set -euo pipefail

levels=$(cd "$(dirname "$0")/../../levels" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

fail() {
    echo "FAILED: $*"
    exit 1
}

refuses() { # MESSAGE ARGUMENTS...
    local status=0
    "$OVERDUE" "${@:2}" >out 2>errors || status=$?
    [[ $status == 2 && ! -s out ]] || fail "${*:2} gave status $status"
    grep -qF "$1" errors || fail "${*:2} said: $(cat errors)"
}

cp "$levels/overdue.tsx" .
cat >small.tmx <<'END'
<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="2" tilewidth="32" tileheight="32">
 <properties><property name="title" value="Café"/></properties>
 <tileset firstgid="1" source="overdue.tsx"/>
 <layer width="4" height="2"><data encoding="csv">
1,1,1,1,
1,1,1,2
</data></layer>
 <objectgroup>
  <object id="1" type="start" x="16" y="16"/>
  <object id="2" type="exit" x="112" y="16"/>
 </objectgroup>
</map>
END

echo "a packed level can be inspected, and packs to the same bytes again"
"$OVERDUE" pack small.tmx -o small.ovl >out
"$OVERDUE" inspect small.ovl --json | grep -F '"title": "Café", "width": 4'
"$OVERDUE" pack small.ovl -o again.ovl >out
cmp small.ovl again.ovl

echo "a map is the same level however its text was saved"
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' small.tmx; } >windows.tmx
iconv -f UTF-8 -t UTF-16 small.tmx >wide.tmx
iconv -f UTF-8 -t ISO-8859-1 small.tmx >latin.tmx
for map in windows wide latin; do
    "$OVERDUE" pack $map.tmx -o again.ovl >out
    cmp small.ovl again.ovl
done

echo "inspect reads a map that cannot be played, and pack says why not"
sed 's/orthogonal/isometric/' small.tmx >isometric.tmx
"$OVERDUE" inspect isometric.tmx --json | grep -F '"cells": 8, "gid_sum": 9, "objects": 2'
refuses "isometric.tmx: the map is isometric" pack isometric.tmx -o unwritten.ovl
sed 's/overdue.tsx/gone.tsx/' small.tmx >lonely.tmx
refuses "lonely.tmx: its tileset 'gone.tsx' is missing" pack lonely.tmx -o unwritten.ovl
[[ ! -e unwritten.ovl ]]

echo "bad input gives status 2, with the file's name and the cause"
head -c 200 small.tmx >short.tmx
refuses "short.tmx:4: bad XML: the file ends too soon" inspect short.tmx
head -c 100 small.ovl >short.ovl
refuses "short.ovl: byte " inspect short.ovl
touch empty.md2 empty.obj
refuses "empty.md2: byte 0: the file ends inside the header" inspect empty.md2
refuses "empty.obj: no faces" inspect empty.obj
refuses "library-9: there is no such file, and no such level" pack library-9 -o unwritten.ovl
refuses "pack needs a file to write" pack small.tmx

echo "a model whose MTL file lacks its material opens, with a warning"
printf 'mtllib paints.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl oak\nf 1 2 3\n' >plank.obj
touch paints.mtl
"$OVERDUE" inspect plank.obj >out 2>errors
grep -F "plank.obj: no MTL file that it names has the material 'oak'" errors
echo "newmtl oak" >paints.mtl
"$OVERDUE" inspect plank.obj >out 2>errors
[[ ! -s errors ]] || fail "$(cat errors)"

echo "every campaign level loads by its name, without a warning"
for map in "$levels"/*.tmx; do
    "$OVERDUE" pack "$(basename "$map" .tmx)" -o again.ovl >out 2>errors
    [[ ! -s errors ]] || fail "$(cat errors)"
done
