// A sense: seeing where two beacons' beams cross. It goes by their bearings alone, and a person
// must have had the crossing in view.
#include "bot/senses/senses.h"
#include "sim/hunt/bearings.h"

#define SEEN_FROM_M 45.0f // each is as long, and far brighter than a ghost

void sense_beacons(Senses *senses) {
    const Level *level = senses->level;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind != PART_BEACON || !senses->now->parts[i].step) continue;
        Vec2 at_m;
        senses->crossing_seen[part->subject - 1] |=
            beacons_cross(level, senses->now, part->subject - 1, &at_m) &&
            (!senses->human || senses_see(senses, at_m, SEEN_FROM_M));
    }
}

bool sense_crossing(const Senses *senses, uint32_t thing, KnownThing *out) {
    if (!senses->crossing_seen[thing] ||
        !beacons_cross(senses->level, senses->now, thing, &out->at_m))
        return false;
    out->where = WHERE_BURIED;
    out->directions = DIRECTIONS_SIGHT_LINES;
    out->area_m = box2_around(out->at_m, (Vec2){0, 0});
    return true;
}
