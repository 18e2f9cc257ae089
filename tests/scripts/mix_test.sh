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
grep -q 'beam_on_1.ogg: is not an Ogg Vorbis file' said || fail "the spoilt file was not named"
[ "$(wc -l <said)" -eq 1 ] || fail "more than one complaint: $(cat said)"

# A 44-byte header, then 735 frames of 4 bytes for each tick and for 4 seconds more.
[ "$(head -c 4 run.wav)" = RIFF ] || fail "run.wav is not a WAV file"
[ "$(wc -c <run.wav)" -eq $((44 + (ticks + 240) * 735 * 4)) ] || fail "run.wav has the wrong length"

status=0
"$OVERDUE" mix answer -o other.wav 2>said || status=$?
[ "$status" -eq 2 ] || fail "a file that is no replay gave status $status"
grep -q '^overdue: answer: ' said || fail "the bad replay was not named: $(cat said)"
