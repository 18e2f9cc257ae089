#!/bin/bash
# `overdue inspect --json` gives every value in the corpus's tables of public MD2, OBJ and Tiled
# files: counts exactly, boxes and areas within 0.1%.
set -euo pipefail

corpus=${OVERDUE_CORPUS:-$(dirname "$0")/../../../shared/corpus}
if [[ ! -f $corpus/md2/expected.tsv ]]; then
    echo "skipped: $corpus is absent (set OVERDUE_CORPUS)"
    exit 77
fi

agrees() { # COLUMN FOUND EXPECTED
    case $1 in
    min_* | max_* | area)
        LC_ALL=C awk -v found="$2" -v expected="$3" \
            'BEGIN { exit !((found - expected) ^ 2 <= (1e-3 * expected) ^ 2 + 1e-12) }'
        ;;
    *) [[ $2 == "$3" ]] ;;
    esac
}

failures=0
for format in md2 obj tiled; do
    table=$corpus/$format/expected.tsv
    IFS=$'\t' read -ra columns <"$table"
    rows=0
    while IFS=$'\t' read -ra row; do
        answer=$("$OVERDUE" inspect --json "$corpus/$format/${row[0]}")
        for ((i = 1; i < ${#columns[@]}; i++)); do
            pattern="\"${columns[i]}\": ([-+.0-9e]+)"
            if ! [[ $answer =~ $pattern ]] || ! agrees "${columns[i]}" "${BASH_REMATCH[1]}" "${row[i]}"; then
                echo "$format/${row[0]}: ${columns[i]} should be ${row[i]} in $answer"
                failures=$((failures + 1))
            fi
        done
        rows=$((rows + 1))
    done < <(tail -n +2 "$table")
    echo "$format: checked $rows files"
    ((rows > 0))
done
((failures == 0))
