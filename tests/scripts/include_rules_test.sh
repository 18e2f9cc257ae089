#!/bin/bash
# The lint step passes an include that follows the flow, and fails one that points the wrong way.
set -euo pipefail
scripts=$(dirname "$0")/../../scripts
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect STATUS MODULE LINE
expect() {
    local status=0
    rm -rf "${work:?}"/*
    mkdir -p "$work/$2"
    echo "$3" >"$work/$2/file.c"
    "$scripts/check-includes" "$work" || status=$?
    ((status == $1)) || { echo "in $2, '$3' gave status $status"; exit 1; }
}

expect 0 scene '#include "sim/snapshot.h"'
expect 0 render '#include <epoxy/gl.h>'
expect 1 scene '#include "sim/sim.h"'
expect 1 scene '#include <epoxy/gl.h>'
expect 1 bot '#include "sim/world.h"'
expect 1 sim '#include "scene/scene.h"'
expect 1 sim '#include <stdio.h>'
expect 1 sim 'float y = sinf(x);'
expect 1 assets 'fprintf(stderr, "%s", name);'
expect 1 tools 'puts(title);'
expect 0 tools 'snprintf(text, sizeof text, "%s", title);'
expect 0 os '#include <unistd.h>'
expect 1 profile '#include <sys/stat.h>'
expect 1 base '#include "os/file.h"'
expect 1 ui '#include "game/app.h"'
expect 1 ui '#include "profile/autosave.h"'
expect 0 ui 'void show(const Progress *progress);'
expect 1 ui 'void earn(Progress *progress);'
expect 1 scene 'void edit(Level *level);'

# fails_with WORDS COMMAND...
fails_with() {
    if "${@:2}" 2>"$work/said"; then echo "it passed, and should have said '$1'"; exit 1; fi
    grep -F "$1" "$work/said"
}

expect 0 ui ''
echo '#include "ui/b.h"' >"$work/ui/a.c"
echo '#include "ui/a.h"' >"$work/ui/b.h"
"$scripts/check-includes" "$work"
echo '#include "ui/c.h"' >"$work/ui/b.h"
echo '#include "ui/a.h"' >"$work/ui/c.c"
fails_with 'ui/a: is in a circle' "$scripts/check-includes" "$work"

expect 0 ui ''
touch "$work"/ui/{1..19}.c
"$scripts/check-includes" "$work"
touch "$work/ui/20.c"
fails_with 'src/ui: has 21' "$scripts/check-includes" "$work"

compile() { cc -c -x c -o "$work/a.o" - <<<"$1"; }
compile 'static const char *const NAMES[] = {"a"}; const char *name(int i) { return NAMES[i]; }'
"$scripts/check-globals" "$work/a.o"
for global in 'int next(void) { static int count; return ++count; }' 'int count = 1;' \
    'const char *count = "a";' '_Thread_local int count;'; do
    compile "$global"
    fails_with count "$scripts/check-globals" "$work/a.o"
done
