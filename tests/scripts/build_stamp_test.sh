#!/bin/bash
# The build stamp: its date, its commit, and what it does without git.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

write_stamp() {
    SOURCE_DATE_EPOCH=86400 cmake -DVERSION=1.2.3 -DGIT="$(command -v git)" -DREPOSITORY="$work" \
        -DOUTPUT="$work/stamp.c" -P "$root/cmake/write_stamp.cmake"
}

"$OVERDUE" --version | grep -Ex 'Overdue [0-9.]+ \(commit ([0-9a-f]+|unknown), built [0-9-]{10}\)' ||
    fail "--version printed: $("$OVERDUE" --version)"

write_stamp
grep -qF '"1.2.3", "unknown", "1970-01-02"' "$work/stamp.c" || fail "without git: $(<"$work/stamp.c")"

touch -t 200001010000 "$work/stamp.c" "$work/long-ago"
write_stamp
[[ ! $work/stamp.c -nt $work/long-ago ]] || fail "a stamp that had not changed was written again"

command -v git >/dev/null || exit 77
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
git -C "$work" init -q
git -C "$work" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit -q --allow-empty --no-verify -m first
write_stamp
grep -qF "\"$(git -C "$work" rev-parse --short=7 HEAD)\"" "$work/stamp.c" || fail "the commit is missing"
