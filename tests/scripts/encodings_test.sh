#!/bin/bash
# Every campaign level, saved again in every way, packs to the same bytes, and a bot plays it to the
# same hash. The bot tries one of each level's new files, or all of them when given --every-hash.
set -euo pipefail
command -v tiled >/dev/null || { echo "skipped: Tiled is not installed"; exit 77; }

here=$(cd "$(dirname "$0")" && pwd)
# There are some two hundred files, and the sanitizers have the parsers' own tests.
overdue=${OVERDUE_OTHER_BUILDS:-$OVERDUE}
overdue=${overdue%%:*}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data XDG_RUNTIME_DIR=$work
export QT_QPA_PLATFORM=offscreen
mkdir -p config/tiled/extensions
cp "$here/resave.js" config/tiled/extensions
cp "$here"/../../levels/overdue.{tsx,svg} .
cp overdue.tsx second.tsx
tiled --export-tileset json overdue.tsx overdue.tsj
echo '<template><object type="lamp"/></template>' >lamp.tx

# The same level with flipped tiles from two tilesets, in groups whose offsets cancel out, with its
# lamps made from a template.
make_awkward() {
    awk -F, -v OFS=, '/^[0-9]+,/ { for (i = 1; i <= NF; i++) if ($i > 0)
                          $i = sprintf("%.0f", $i + (i + NR) % 2 * 100 + i % 8 * 536870912) } 1' |
        sed -e '/<tileset/a <tileset firstgid="101" source="second.tsx"/>\n<group offsetx="64" offsety="-32"><group offsetx="-64" offsety="32">' \
            -e 's|</map>|</group></group>&|; /<object /s/ type="lamp"/ template="lamp.tx"/'
}

# Tiles twice the size, and so every place and length too.
double_pixels() {
    awk -F'"' -v OFS='"' -v CONVFMT=%.12g '{
        for (i = 1; i < NF; i += 2) {
            if ($i ~ / tile(width|height)=$/ || (/<object / && $i ~ / (x|y|width|height)=$/)) $(i + 1) *= 2
            if ($i !~ / points=$/) continue
            count = split($(i + 1), numbers, /[ ,]/)
            $(i + 1) = ""
            for (n = 1; n < count; n += 2) $(i + 1) = $(i + 1) 2 * numbers[n] "," 2 * numbers[n + 1] " "
        } } 1'
}

levels=()
for map in "$here"/../../levels/*.tmx; do
    level=$(basename "$map" .tmx)
    levels+=("$level")
    cp "$map" "$level-plain.tmx"
    make_awkward <"$map" >"$level-awkward.tmx"
    printf '%s\n' "$work/$level"-{plain,awkward}.tmx >>maps.list
    tiled --export-map json --embed-tilesets --minimize "$level-plain.tmx" "$level-embedded.json"
    double_pixels <"$map" >"$level-large.tmx"
    sed -E '/<object /s/ type="([a-z]*)"/ class="\U\1"/; s/(<property name=")([^"]*)/\1\U\2/
            s/overdue.tsx/overdue.tsj/' "$map" >"$level-class.tmx"
    { printf '\xef\xbb\xbf' && cat "$map"; } >"$level-bom.tmx"
    sed 's/$/\r/' "$map" >"$level-crlf.tmx"
    iconv -f UTF-8 -t UTF-16 "$level-crlf.tmx" >"$level-utf16.tmx"
done
tiled --export-map resave "${levels[0]}-plain.tmx" maps.list

# The bot may lose, which is status 1.
hash_of() { { "$overdue" bot "$1" --seed 1 || (($? == 1)); } | sed -n 's/^hash: //p'; }

for level in "${levels[@]}"; do
    grep -q 'compression="zstd"' "$level-plain-zstd.tmx"
    grep -q '<chunk' "$level-plain-zlib-infinite.tmx"
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$level-plain-csv.tmj"; } >"$level-bom-crlf.tmj"
    iconv -f UTF-8 -t UTF-16BE "$level-plain-gzip.tmj" >"$level-utf16.tmj"
    "$overdue" pack "$level-plain.tmx" -o expected.ovl >/dev/null
    expected=$(hash_of "$level-plain.tmx")
    [[ $expected ]]
    files=("$level"-*)
    for file in "${files[@]}"; do
        rm -f found.ovl
        if ! "$overdue" pack "$file" -o found.ovl 2>warnings >/dev/null || [[ -s warnings ]] ||
            ! cmp expected.ovl found.ovl; then
            echo "FAILED: $file is another level. $(cat warnings)"
            exit 1
        fi
        [[ ${1:-} == --every-hash || $file == *awkward-zlib-infinite.tmj ]] || continue
        found=$(hash_of "$file")
        [[ $found == "$expected" ]] || { echo "FAILED: $file has another hash" && exit 1; }
    done
    echo "$level: ${#files[@]} files agree, with hash $expected"
done
