#include "level/import/names.h"

#include <string.h>

#include "assets/formats/text.h"
#include "base/vec.h"

enum { MAX_NAME = 48 };

typedef struct {
    char letters[MAX_NAME];
    int length;
} Folded;

static const char *skip_separators(const char *name) { return name + strspn(name, "_- \t\n"); }

static Folded fold(const char *name) {
    Folded folded = {0};
    for (; *(name = skip_separators(name)) && folded.length < MAX_NAME - 1; name++)
        folded.letters[folded.length++] = text_lower(*name);
    return folded;
}

bool names_match(const char *a, const char *b) {
    for (;; a++, b++) {
        a = skip_separators(a);
        b = skip_separators(b);
        if (text_lower(*a) != text_lower(*b)) return false;
        if (*a == '\0') return true;
    }
}

int names_find(Names names, const char *name) {
    for (uint32_t i = 0; i < names.count; i++)
        if (names_match(names.items[i], name)) return (int)i;
    return -1;
}

// How many letters must be added, removed, changed or swapped to make one name the other.
static int edit_distance(Folded a, Folded b) {
    int cost[MAX_NAME][MAX_NAME];
    for (int i = 0; i <= a.length; i++) {
        for (int j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int changed = cost[i - 1][j - 1] + (a.letters[i - 1] != b.letters[j - 1]);
            cost[i][j] = min_int(changed, 1 + min_int(cost[i - 1][j], cost[i][j - 1]));
            if (i > 1 && j > 1 && a.letters[i - 1] == b.letters[j - 2] &&
                a.letters[i - 2] == b.letters[j - 1])
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.length][b.length];
}

const char *names_nearest(Names names, const char *name) {
    const char *nearest = NULL;
    int least = INT32_MAX;
    Folded wanted = fold(name);
    for (uint32_t i = 0; i < names.count; i++) {
        Folded known = fold(names.items[i]);
        // Someone who writes "table" means "side_table", however many letters that adds.
        bool is_part = wanted.length > 3 && strstr(known.letters, wanted.letters);
        int distance = is_part ? 1 : edit_distance(wanted, known);
        if (distance >= least) continue;
        least = distance;
        nearest = names.items[i];
    }
    return nearest;
}
