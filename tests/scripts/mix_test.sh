#!/bin/bash
# overdue mix writes a replay as a WAV file, and names whatever is wrong with its input.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$1" >&2
    exit 1
}

"$OVERDUE" bot library-1 --record run.ovr >/dev/null
ticks=$("$OVERDUE" replay run.ovr --verify | sed -n 's/^ticks: //p')

# The data again, with one sound spoilt.
mkdir data
cp -RL "$OVERDUE_DATA/sounds" data/
echo "not a sound" >data/sounds/beam_on_1.ogg
OVERDUE_DATA=$work/data "$OVERDUE" mix run.ovr -o run.wav >answer 2>said
grep -q '^peak: 0\.[1-9]' answer || fail "the mix is silent or clips: $(cat answer)"
grep -q 'beam_on_1.ogg: is not an Ogg Vorbis' said || fail "the spoilt file was not named"
[ "$(wc -l <said)" -eq 1 ] || fail "more than one complaint: $(cat said)"

# A 44-byte header, then 735 frames of 4 bytes for each tick and for 4 seconds more.
[ "$(head -c 4 run.wav)" = RIFF ] || fail "run.wav is not a WAV file"
[ "$(wc -c <run.wav)" -eq $((44 + (ticks + 240) * 735 * 4)) ] || fail "run.wav has the wrong length"

status=0
"$OVERDUE" mix answer -o other.wav 2>said || status=$?
[ "$status" -eq 2 ] || fail "a file that is no replay gave status $status"
grep -q '^overdue: answer: ' said || fail "the bad replay was not named: $(cat said)"

# A mod's sound in stereo, 2 m to the left of a player who faces east, is heard from the left.
mkdir -p mod/{levels,sounds}
for _ in {1..2000}; do printf '\x01\x60%.0s' {1..20}; printf '\x01\xa0%.0s' {1..20}; done |
    oggenc --quiet --raw --raw-chan=2 --raw-rate=22050 -o mod/sounds/howl.ogg -
cat >mod/levels/hall.tmx <<END
<map orientation="orthogonal" width="9" height="3" tilewidth="1" tileheight="1">
 <tileset firstgid="1" name="plain" tilewidth="1" tileheight="1" tilecount="1"><tile id="0" type="floor"/></tileset>
 <layer width="9" height="3"><data encoding="csv">$(printf '1,%.0s' {1..26})1</data></layer>
 <objectgroup>
  <object id="1" type="start" x="0.5" y="2.5"><properties><property name="angle" value="0"/></properties></object>
  <object id="2" type="event" x="0.5" y="0.5"><properties><property name="sound" value="howl"/>
   <property name="trigger" value="timer"/><property name="count" value="0"/></properties></object>
  <object id="3" type="exit" x="8.5" y="2.5"/>
 </objectgroup>
</map>
END
"$OVERDUE" bot mod --record howl.ovr >/dev/null
"$OVERDUE" mix howl.ovr --mod mod --no-effects -o howl.wav >/dev/null
od -An -td2 -w4 -j44 -N88200 howl.wav | awk '{ left += $1 * $1; right += $2 * $2 }
    END { print "left over right:", left / right; exit !(left > 4 * right) }' || fail "a stereo sound has no place"
