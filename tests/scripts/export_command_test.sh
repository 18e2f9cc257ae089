#!/bin/bash
# An export is an ordinary archive: other tools open it, and it imports after they pack it again.
set -euo pipefail
samples=$(readlink -f "$(dirname "$0")/../samples")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# at HOME_NAME WORDS...
at() { XDG_CONFIG_HOME=$work/$1 XDG_DATA_HOME=$work/$1 "$OVERDUE" "${@:2}"; }

mkdir -p here/overdue
cp -r "$samples"/0.1.0/{progress.ini,settings.ini,replays} here/overdue
at here export --json >said
grep -F '"records": 2' said
unzip -q overdue-progress.zip -d unpacked
diff -r unpacked/replays "$samples/0.1.0/replays"
zip -qr -9 again.zip unpacked

at there import again.zip
diff -r there/overdue/replays "$samples/0.1.0/replays"
diff <(sort there/overdue/progress.ini) <(sort unpacked/progress.ini)
[[ ! -e there/overdue/settings.ini ]]
at there import again.zip --settings
grep -x 'language = de' there/overdue/settings.ini

at later import "$samples/export-2.zip" --json >said
grep -F '"records": 2' said
diff -r later/overdue/replays "$samples/0.1.0/replays" --exclude='library-*'

zip -q other.zip said
status=0
at there import other.zip 2>said || status=$?
[[ $status == 2 ]]
grep -F 'other.zip: has no progress.ini in it' said

# The first release's generated level is still what its name gives, and its starter mod still works.
"$OVERDUE" generate --generator 1 --theme beach --size 24 --seed 3 -o generated.tmx
cmp generated.tmx "$samples/0.1.0/beach-g1-3-24-5.tmx"
"$OVERDUE" check "$samples/0.1.0/mod"
