# shellcheck shell=bash
# Sourced by the tests that play the game in a real window, under Xvfb, with xdotool for hands.
#
# None of them may depend on how fast the machine is. The game writes its record whenever it is
# paused, so a test acts, pauses, reads the record, and goes on more slowly if it was not enough.
set -euo pipefail

needs() {
    for program in "$@"; do
        command -v "$program" >/dev/null || { echo "skipped: $program is not installed"; exit 77; }
    done
}
needs Xvfb xdotool

# The graphics driver is unloaded with a few blocks still its own, which leaves them no name to be
# suppressed by. The app's leaks are looked for by the tests in tests/app, which open no window.
export LSAN_OPTIONS=detect_leaks=0

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

work=$(mktemp -d)
record=$work/run.ovr
export XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data
server='' game='' other=''

clean_up() {
    [[ -z $other ]] || kill -KILL "$other" 2>/dev/null || true
    for process in $game $server; do kill "$process" 2>/dev/null || true; done
    wait
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Repeats a command until it succeeds, for as long as there is anything to wait for.
wait_until() {
    until "$@"; do
        kill -0 "${game:-$server}" 2>/dev/null || fail "the program ended while waiting for: $*"
        sleep 0.1
    done
}

start_display() {
    # Without -noreset, the server turns clients away for a moment each time that xdotool exits.
    Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
    server=$!
    wait_until test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY SDL_VIDEODRIVER=x11
}

# Starts the game with these arguments, and gives its window the keyboard.
start_game() {
    "$OVERDUE" "$@" --size 320x180 --quality low &
    game=$!
    wait_until xdotool search --onlyvisible --name Overdue windowfocus --sync 2>/dev/null
}

play_level() {
    start_display
    start_game play "$tests/levels/$1" --seed 1 --record "$record"
}

# Stops the game with a signal, which it must take as a request to quit.
stop_game() {
    kill "-$1" "$game"
    wait "$game" || fail "the game ended with status $? after SIG$1"
    game=''
}

# The whole part of one of the figures that verifying the record gives. A record that does not
# verify gives nothing, which fails any sum that it stands in.
figure() {
    local answer
    answer=$("$OVERDUE" replay "$record" --verify) || return
    sed -n "s/^$1: \([0-9]*\).*/\1/p" <<<"$answer"
}

at_least() { (($(figure "$1") >= $2)); }

# repeat_until ACTION TEST...: does the action, which is told how many seconds to take, until the
# test holds. Leaves the game paused. Return resumes a paused game and means nothing in play.
repeat_until() {
    local action=$1 tenths seconds
    shift
    for ((tenths = 3; tenths < 300; tenths += tenths / 2)); do
        seconds=$((tenths / 10)).$((tenths % 10))
        xdotool key Return sleep "$seconds"
        "$action" "$seconds"
        xdotool key Escape sleep "$seconds"
        if "$@"; then return; fi
    done
    fail "$action never led to: $*"
}
