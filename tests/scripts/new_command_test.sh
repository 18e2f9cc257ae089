#!/bin/bash
# `overdue new` and --mod, as someone who starts a mod meets them.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME=$work/data

refuses() { # MESSAGE ARGUMENTS...
    local status=0
    "$OVERDUE" "${@:2}" >out 2>errors || status=$?
    if ((status != 2)) || ! grep -qF "$1" errors; then
        echo "FAILED: ${*:2} gave status $status and said: $(cat errors)"
        exit 1
    fi
}

echo "a new mod's level can be won, without a warning, and its tileset has its picture"
"$OVERDUE" new "my mods/R&D" --json | grep -F '"level": "my mods/R&D/levels/level.tmx"'
mod="my mods/R&D"
"$OVERDUE" check "$mod" 2>errors
"$OVERDUE" bot "$mod/levels/level.tmx" --seed 1 2>>errors | grep 'won: true'
[[ ! -s errors ]]
"$OVERDUE" inspect "$mod/levels/$(sed -n 's/.*<image source="\([^"]*\)".*/\1/p' "$mod/levels/overdue.tsx")"
grep -q '"ghostModel"' "$mod/overdue.tiled-project"
grep -qF '"project": "overdue.tiled-project"' "$mod/overdue.tiled-session"
grep -q '"reading_table"' "$mod/object-types.json"

echo "it overwrites nothing"
mkdir -p taken/levels
echo mine >taken/levels/overdue.tsx
refuses "taken/levels/overdue.tsx: is there already" new taken
[[ $(find taken -type f) == taken/levels/overdue.tsx && $(<taken/levels/overdue.tsx) == mine ]]
refuses "is a file, not a folder" new taken/levels/overdue.tsx

echo "its level is known by name once the mod is named or installed"
refuses "no such level" check level
refuses "nowhere: a mod is a folder" check level --mod nowhere
"$OVERDUE" check level --mod taken --mod="$mod"
mkdir -p data/overdue/mods
mv "$mod" data/overdue/mods
"$OVERDUE" check level
