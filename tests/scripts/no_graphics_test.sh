#!/bin/bash
# With no display, or no usable OpenGL, the game says so in one sentence and exits with status 2.
set -uo pipefail

export LSAN_OPTIONS=detect_leaks=0 # D-Bus, which SDL opens, leaks at exit

expect_sentence() {
    local pattern=$1 said status
    shift
    said=$(env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR=/nonexistent "$@" "$OVERDUE" play library-1 2>&1)
    status=$?
    if ((status != 2)) || [[ $said != "overdue: "*"$pattern"* || $said == *$'\n'* ]]; then
        echo "status $status: $said"
        exit 1
    fi
}

expect_sentence 'no display'
expect_sentence 'needs OpenGL' SDL_VIDEODRIVER=dummy
