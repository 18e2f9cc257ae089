#!/bin/bash
# Every fuzz target takes its seeds, and all that fuzzing has ever found, without a fault.
set -euo pipefail
command -v convert >/dev/null || { echo "skipped: ImageMagick is not installed"; exit 77; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/../../fuzz/seeds" "$OVERDUE" "$work"
for folder in "$work"/*; do
    "$(dirname "$OVERDUE")/fuzz/fuzz_$(basename "$folder")" "$folder"/*
done
