#include "level/tide_marks.h"

#include "base/timer.h"

const Part *tide_mark_sending(const Level *level, Signal signal) {
    const Part *lowest = NULL;
    for (uint32_t i = 0; signal && i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind == PART_TIDE && part->sends == signal &&
            (!lowest || part->height_m < lowest->height_m))
            lowest = part;
    }
    return lowest;
}

float tide_highest_mark_m(const Level *level) {
    float highest_m = 0;
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].kind == PART_TIDE)
            highest_m = max_float(highest_m, level->parts.items[i].height_m);
    return highest_m;
}

int32_t tide_cuts_at_ticks_left(const Level *level, const Part *part) {
    if (part->kind != PART_BARRIER || part->mode != BARRIER_SHUT_WHILE) return -1;
    const Part *mark = tide_mark_sending(level, part->when);
    if (!mark || level->tide_m <= 0 || mark->height_m > level->tide_m) return -1;
    float share_left = 1 - max_float(mark->height_m, 0) / level->tide_m;
    return floor_to_int(share_left * (float)level->time_limit_s * TICKS_PER_S);
}
