#!/bin/bash
# The shaders that only a mod's models need, in each renderer; and a word about a map that none draws.
set -euo pipefail
command -v convert >/dev/null || { echo "skipped: ImageMagick is not installed"; exit 77; }
export LSAN_OPTIONS=detect_leaks=0 # Mesa leaks at exit, from frames that have no names
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
is_true() { [[ $(convert out.png -format "%[fx:$1]" info:) == 1 ]]; }
square() {
    printf 'mtllib a.mtl\nusemtl %s\nvt 0 0\nvt 1 0\n' "$1"
    printf "v %s 0 $2\n" '-1 -1' '1 -1' '1 1' '-1 1'
    echo 'f 1/1 2/2 3/2 4/1'
}

convert -size 8x8 xc:blue xc:black +append glow.png
printf 'newmtl lit\nKd 0 0 0\nmap_Ke glow.png\nmap_Ns glow.png\nnewmtl white\n' >a.mtl
square lit '' >panel.obj
square white '1 0 0' >spook.obj
for renderer in default classic; do
    view=(--renderer "$renderer" --quality low --turn 0 --size 64x64 -o out.png)
    "$OVERDUE" view panel.obj "${view[@]}" 2>said
    is_true 'p{22,32}.b > 0.7 && p{42,32}.b < 0.3' || fail "$renderer: map_Ke does not glow on the left alone"
    "$OVERDUE" view spook.obj --ghost "${view[@]}"
    is_true 'p{32,36}.r > 0.6 && p{32,36}.g < 0.3' || fail "$renderer: a ghost loses its vertex colours"
done
grep -q "a.mtl:4: map_Ns 'glow.png' is left out" said || fail "no warning of map_Ns: $(cat said)"
