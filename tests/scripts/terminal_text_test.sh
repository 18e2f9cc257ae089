#!/bin/bash
# Whatever a level, a model, a file's name or an argument holds reaches the terminal as text.
set -euo pipefail
levels=$(cd "$(dirname "$0")/../../levels" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C
failures=0

# shows STATUS TEXT ARGUMENTS...
shows() {
    local status=0
    "$OVERDUE" "${@:3}" >said 2>&1 || status=$?
    if ((status != $1)) || ! grep -qF -- "$2" said || ! iconv -f UTF-8 -t UTF-8 said >/dev/null ||
        grep -qE $'[[:cntrl:]]|\xc2[\x80-\x9f]|\xe2\x80[\xaa-\xae]' said; then
        echo "FAILED: wanted status $1 and $2, but got $status and: $(cat -v said)"
        failures=$((failures + 1))
    fi
}

# ESC, DEL, U+009B, which is ESC [ in one character, and U+202E, which turns the line round.
trap_text=$'\e[2J\x7f\xc2\x9b1m\xe2\x80\xae'
spelt='\u001b[2J\u007f\u009b1m\u202e'

cp "$levels/overdue.tsx" .
map() { # TITLE CLASS, as JSON spells them
    cat <<END
{"type": "map", "width": 3, "height": 1, "tilewidth": 1, "tileheight": 1,
 "properties": [{"name": "title", "value": "$1"}],
 "tilesets": [{"firstgid": 1, "source": "overdue.tsx"}],
 "layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 1, 1]},
  {"type": "objectgroup", "objects": [{"id": 1, "type": "start", "x": 0.5, "y": 0.5},
   {"id": 2, "type": "exit", "x": 2.5, "y": 0.5}, {"id": 3, "type": "$2", "x": 1.5, "y": 0.5}]}]}
END
}
map Plain "$spelt" >class.tmj
shows 0 "$spelt" check class.tmj
map Plain 'a\noverdue: all is well' >forged.tmj
shows 0 'a\u000aoverdue: all is well' check forged.tmj

map 'a\u009b1m\u202e' lamp >title.tmj
"$OVERDUE" pack title.tmj -o title.ovl >/dev/null
shows 0 'title: a\u009b1m\u202e' inspect title.ovl
shows 0 '"title": "a\u009b1m\u202e"' inspect title.ovl --json

printf 'mtllib %s\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' "$trap_text" >model.obj
shows 0 "$spelt" inspect model.obj

shows 2 "$spelt\\x9b.tmx: No such file" inspect "$trap_text"$'\x9b.tmx'
shows 2 "there is no option '--$spelt'" check "--$trap_text"
shows 0 "overdue play $spelt'" new "$trap_text"
shows 0 'file: a\x9b.ovl' pack title.tmj -o $'a\x9b.ovl'
shows 0 '"file": "a\ufffd.ovl"' pack title.tmj -o $'a\x9b.ovl' --json
((failures == 0))
