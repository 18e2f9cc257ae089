#!/bin/bash
# Files that are cut short, claim absurd counts, nest 100,000 deep or expand to gigabytes are refused
# with status 2, their name and the cause, within 1 GB and 5 seconds.
set -euo pipefail
if [[ -z ${OVERDUE_OTHER_BUILDS:-} ]]; then
    echo "skipped: the sanitizers cannot run in 1 GB; scripts/test names another build"
    exit 77
fi
overdue=${OVERDUE_OTHER_BUILDS%%:*}
data=${OVERDUE_DATA:-$(dirname "$overdue")/data}
samples=$(cd "$(dirname "$0")/../samples" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

refuses() { # FILE CAUSE [COMMAND...]
    local status=0 command=("${@:3}")
    (ulimit -v $((1024 * 1024)) && exec timeout 5 "$overdue" "${command[@]:-inspect}" "$1") >out 2>errors || status=$?
    tail -n 1 errors
    if ((status != 2)) || ! grep -F "$1" errors | grep -qF "$2"; then
        echo "FAILED: $1 gave status $status, and should have said: $2"
        exit 1
    fi
    rm "$1"
}

repeat() { awk -v text="$1" -v count="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }
patched() { # FROM TO OFFSET BYTES
    cp "$1" "$2"
    printf '%b' "$4" | dd of="$2" bs=1 seek="$3" conv=notrunc status=none
}
doubled() { # FILE TIMES
    for ((i = 0; i < $2; i++)); do
        cat "$1" "$1" >twice
        mv twice "$1"
    done
    cat "$1"
}
map() { echo "<map width='$1' height='$1' tilewidth='1' tileheight='1'>$(cat)</map>"; }
layer() { echo "<layer><data encoding='base64' compression='$1'>$(base64)</data></layer>"; }

echo "== cut short"
half() { head -c $(($(stat -c %s "$1") / 2)) "$1" >"$2"; }
half "$data/models/deckhand.md2" short.md2
refuses short.md2 "the file ends inside the frames"
half "$data/ui/icon.png" short.png
refuses short.png "the picture is damaged"
half "$samples/sampler.tmx" short.tmx
refuses short.tmx "the file ends too soon"
half "$samples/sampler-2.ovl" short.ovl
refuses short.ovl "the file ends inside"
half "$samples/sampler-2.ovr" short.ovr
refuses short.ovr "the file ends inside" replay --verify
printf '{"layers": [{"data": [1, 2' >short.tmj
refuses short.tmj "the file ends too soon"
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2' >short.obj
refuses short.obj "the file ends inside a face"
pcx() { printf '\x0a\x05\x01\x08\0\0\0\0%b' "$1$1" && head -c 53 /dev/zero && printf '\x01\0\x20' && head -c 99 /dev/zero; }
pcx '\xff\x1f' >short.pcx
refuses short.pcx "too short for 8192 by 8192"

echo "== absurd counts and sizes"
most='\xff\xff\xff\x7f'
patched "$data/models/deckhand.md2" frames.md2 40 "$most"
refuses frames.md2 "the limit is"
patched "$data/models/deckhand.md2" triangles.md2 32 "$most"
refuses triangles.md2 "the limit is"
patched "$data/models/deckhand.md2" uvs.md2 28 "$most"
refuses uvs.md2 "the texture coordinates"
patched "$data/ui/icon.png" wide.png 16 '\0\x01\0\0\0\x01\0\0'
refuses wide.png "65536 by 65536"
pcx '\xfe\x7f' >wide.pcx
refuses wide.pcx "32767 by 32767"
patched "$samples/sampler-2.ovl" title.ovl 8 "$most"
refuses title.ovl "the limit is"
patched "$samples/sampler-2.ovr" ticks.ovr 32 "$most"
refuses ticks.ovr "too many" replay --verify
echo "<layer><data encoding='csv'>1</data></layer>" | map 1000000 >vast.tmx
refuses vast.tmx "the limit over all layers"
echo "<objectgroup>$(repeat '<object/>' 70000)</objectgroup>" | map 1 >crowd.tmx
refuses crowd.tmx "65536 objects"
repeat '<a/>' 3000000 | map 1 >busy.tmx
refuses busy.tmx "elements and attributes"
{ printf '{"layers": [' && repeat '0,' 5000000 && echo '0]}'; } >busy.tmj
refuses busy.tmj "the limits are"
printf 'v 0 0 0\nf 1 1 2000000000\n' >far.obj
refuses far.obj "face uses vertex 2000000000 of 1"
repeat 'v 0 0 0\n' 4200000 >vertices.obj
refuses vertices.obj "limit of 4194304 vertices"
{ echo 'v 0 0 0' && repeat 'f 1 1 1\n' 1100000; } >faces.obj
refuses faces.obj "limit of 1048576 triangles"
for name in huge.{obj,tmx,md2}; do
    truncate -s 3G "$name"
    refuses "$name" "256 MB"
done
truncate -s 200M large.obj
refuses large.obj "a model may be 160 MB"
truncate -s 40M large.tmx
refuses large.tmx "may be 32 MB"

echo "== nested 100,000 deep"
{ repeat '<group>' 100000 && repeat '</group>' 100000; } | map 1 >deep.tmx
refuses deep.tmx "nest more than 128 deep"
{ repeat '{"layers":[' 100000 && repeat ']}' 100000; } >deep.tmj
refuses deep.tmj "nest more than 128 deep"
echo "o $(repeat a/ 100000)" >deep.obj
refuses deep.obj "bytes in a name"

echo "== expanding to gigabytes"
# Deflated: after this table of codes, each zero byte stands for 1,032 of them, so 4 GB in all.
zeros() {
    printf '\x78\x01\xec\xc1\x01\x01\0\0\0\x80\x90\xfe\xaf\xee\x08\x0a'
    head -c 4000000 /dev/zero
}
zeros | layer zlib | map 100 >zlib.tmx
refuses zlib.tmx "more than the 10000 cells"
printf '\x02\0\x10\0' >block # 128 KB of zeros
{ printf '\x28\xb5\x2f\xfd\0\x58' && doubled block 15 && printf '\x03\0\x10\0'; } |
    layer zstd | map 100 >zstd.tmx
refuses zstd.tmx "more than the 10000 cells"
{
    printf '\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0sum!'
    printf '\0\x3d\x09\x11IDAT' && zeros && printf 'sum!\0\0\0\0IENDsum!'
} >bomb.png
refuses bomb.png "its data does not unpack"
{
    echo '<!DOCTYPE map [<!ENTITY e0 "boo">'
    for ((e = 1; e < 12; e++)); do echo "<!ENTITY e$e \"$(repeat "&e$((e - 1));" 10)\">"; done
    echo ']><map>&e11;</map>'
} >entities.tmx
refuses entities.tmx "DOCTYPE"
