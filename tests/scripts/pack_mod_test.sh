#!/bin/bash
# `overdue pack` on a mod with files of its own: with the folder gone, the one file looks and sounds
# as the folder did.
set -euo pipefail
export LSAN_OPTIONS=detect_leaks=0 # the graphics driver's
data=$OVERDUE_DATA
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export XDG_DATA_HOME=$folder/home

fail() {
    echo "FAILED: $*"
    exit 1
}

answers() { # STATUS TEXT ARGUMENTS...
    local status=0
    "$OVERDUE" "${@:3}" >out 2>&1 || status=$?
    [[ $status == "$1" ]] || fail "${*:3} gave status $status and said: $(cat out)"
    grep -qF -- "$2" out || fail "${*:3} said: $(cat out)"
}

object() { # CLASS X Y [NAME VALUE]...
    printf '<object type="%s" x="%s" y="%s"><properties>' "$1" "$2" "$3"
    shift 3
    for (( ; $# > 0; )); do
        printf '<property name="%s" value="%s"/>' "$1" "$2"
        shift 2
    done
    echo '</properties></object>'
}

mkdir -p mod/{levels,models/garden,pictures,sounds,textures}
cat >mod/levels/hall.tmx <<END
<map orientation="orthogonal" width="6" height="3" tilewidth="1" tileheight="1">
 <properties><property name="ghosts" value="0"/><property name="cat" value="false"/>
  <property name="walls" value="stripes"/><property name="ambient" value="5"/></properties>
 <tileset firstgid="1" tilecount="1"><tile id="0" type="floor"/></tileset>
 <layer width="6" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
 <objectgroup>
  $(object start 0.5 1.5 angle 0) $(object exit 5.5 2.5)
  $(object prop 3.5 0.5 model ../models/garden/statue.obj) $(object picture 5.9 1 picture aunt)
  $(object figure 4 1.6 model spook) $(object event 1 1 trigger timer count 0 sound howl)
 </objectgroup>
</map>
END
cp mod/levels/{hall,attic}.tmx
printf 'mtllib statue.mtl\nusemtl a\nv -1 0 1\nv 1 0 1\nv 0 0 -1\nv 0 5 0\nvt 0 0\nvt 1 0\nvt 0 1\n%s\n' \
    $'f 1/1 2/2 4/3\nf 2/1 3/2 4/3\nf 3/1 1/2 4/3' >mod/models/garden/statue.obj
printf 'newmtl a\nmap_Kd moss.bmp\n' >mod/models/garden/statue.mtl
convert -size 8x8 gradient:green-yellow mod/models/garden/moss.bmp
cp "$data/models/thief.md2" mod/models/spook.md2
convert -size 8x8 xc:red mod/models/thief.png
convert -size 26x20 gradient:red-blue mod/pictures/aunt.tga
convert -size 8x8 gradient:white-purple mod/textures/stripes.png
convert -size 8x8 xc:orange mod/textures/Parquet.png
cp "$data/sounds/thunder_1.ogg" mod/sounds/howl.ogg
echo 'my password' >mod/notes.txt
cp mod/pictures/{aunt,unused}.tga

shoot() { "$OVERDUE" shot "$1" --tick 1 --size 192x108 --quality low --no-hud -o "$2.png" >/dev/null 2>"$2.log"; }
alike() { [[ $(compare -metric AE -fuzz 2% "$1.png" "$2.png" null: 2>&1) == 0 ]]; }

echo "a missing or unreadable file is an error, and nothing is written"
for file in models/garden/{statue.obj,statue.mtl,moss.bmp} models/thief.png pictures/aunt.tga sounds/howl.ogg; do
    mv "mod/$file" kept
    answers 2 "attic.tmx: object" pack mod -o gift.ovl
    mv kept "mod/$file"
done
cp mod/textures/Parquet.png kept
echo words >mod/textures/Parquet.png
answers 2 'the mod replaces textures/parquet.jpg' pack mod -o gift.ovl
answers 1 'Parquet.png' check mod
mv kept mod/textures/Parquet.png
[[ ! -e gift.ovl ]] || fail "a broken mod was packed"

echo "it takes what the levels need, and no more, wherever it is written"
answers 0 '"levels": 2, "assets": 7' pack mod -o mod/gift.ovl --json
answers 0 '"levels": 2, "assets": 7' pack mod -o gift.ovl --json
answers 0 '"levels": 1, "assets": 7' pack mod/levels/hall.tmx -o hall.ovl --json
rm mod/gift.ovl
tail -c +9 gift.ovl >gift-files.zip
if unzip -l gift-files.zip | grep -E 'notes|unused|tmx'; then fail "it took too much"; fi
if unzip -p gift-files.zip | grep -aF "$folder"; then fail "it tells where it was made"; fi

echo "a zipped mod is found, even a folder too deep, and a broken one is named"
mkdir -p home/overdue/mods
zip -qr home/overdue/mods/zipped.zip mod
head -c 100 home/overdue/mods/zipped.zip >home/overdue/mods/broken.zip
answers 0 'broken.zip: byte 100: the archive is cut short' check attic
answers 0 'levels: 2' check home/overdue/mods/zipped.zip
rm -r home

echo "with the folder gone, the file and a replay of it are as the folder was"
shoot mod whole
answers 0 'won: true' bot mod --record bare.ovr
"$OVERDUE" mix bare.ovr --mod mod -o whole.wav >/dev/null
rm -r mod
answers 0 'levels: 2' check gift.ovl
shoot gift.ovl packed
[[ ! -s packed.log ]] || fail "$(cat packed.log)"
alike whole packed || fail "the packed mod looks different"
answers 0 'won: true' bot gift.ovl --record run.ovr
rm gift.ovl
"$OVERDUE" mix run.ovr -o packed.wav >/dev/null
cmp whole.wav packed.wav
shoot run.ovr replay
shoot bare.ovr bare
[[ ! -s replay.log ]] || fail "$(cat replay.log)"
if alike replay bare; then fail "the replay does not show its mod"; fi
