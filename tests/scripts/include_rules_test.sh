#!/bin/bash
# The lint step passes an include that follows the flow, and fails one that points the wrong way.
set -euo pipefail
check=$(dirname "$0")/../../scripts/check-includes
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect STATUS MODULE LINE
expect() {
    local status=0
    rm -rf "${work:?}"/*
    mkdir -p "$work/$2"
    echo "$3" >"$work/$2/file.c"
    "$check" "$work" || status=$?
    ((status == $1)) || { echo "in $2, '$3' gave status $status"; exit 1; }
}

expect 0 view '#include "sim/snapshot.h"'
expect 0 render '#include <epoxy/gl.h>'
expect 1 view '#include "sim/sim.h"'
expect 1 view '#include <epoxy/gl.h>'
expect 1 bot '#include "sim/world.h"'
expect 1 sim '#include "scene/scene.h"'
expect 1 sim '#include <stdio.h>'
expect 1 sim 'float y = sinf(x);'
expect 1 load 'fprintf(stderr, "%s", name);'
expect 1 cli 'puts(title);'
expect 0 cli 'snprintf(text, sizeof text, "%s", title);'
expect 0 os '#include <unistd.h>'
expect 1 save '#include <sys/stat.h>'
expect 1 base '#include "os/file.h"'
