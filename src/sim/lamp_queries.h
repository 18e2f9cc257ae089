// lamp_queries.h: questions about a snapshot's lamps and spectral things that the picture, the
// sound and the HUD share.
#pragma once

#include "base/timer.h"
#include "level/lamps.h"
#include "sim/events.h"
#include "sim/snapshot.h"

#define SPECTRAL_WARNING_S 2.0f

// A replay from before props could change counts none.
static inline unsigned snapshot_prop_flags(const Snapshot *now, uint32_t prop) {
    return prop < now->prop_count ? now->props[prop] : 0;
}

static inline bool lamp_is_out(const Snapshot *now, uint32_t prop) {
    return snapshot_prop_flags(now, prop) & (PROP_DARK | PROP_GONE);
}

static inline bool lamp_waits(const Snapshot *now, uint32_t prop) {
    return (snapshot_prop_flags(now, prop) & (PROP_DARK | PROP_GONE)) == PROP_DARK;
}

// Of the lamps that were dead at the start.
typedef struct {
    int total, waiting;
} RoomLamps;

static inline RoomLamps room_lamps(const Level *level, const Snapshot *now, uint32_t room) {
    RoomLamps lamps = {0};
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        if (!prop->dead || !prop_is_lamp(prop) || lamp_room(level, prop) != room) continue;
        lamps.total++;
        lamps.waiting += lamp_waits(now, i);
    }
    return lamps;
}

// Whether any room's count may be different after this tick.
static inline bool lamps_changed(const Events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        uint32_t kind = events->items[i].kind;
        if (kind == EVENT_LAMP_LIT || kind == EVENT_LAMP_SNUFFED || kind == EVENT_ROOM_LIT ||
            kind == EVENT_HAZARD_BEGAN)
            return true;
    }
    return false;
}

static inline bool part_is_spectral(const Part *part) {
    return part->kind == PART_BARRIER && part->mode == BARRIER_SPECTRAL;
}

// 0 until its last seconds, and then up to 1 as it shuts. Its `step` counts the ticks left.
static inline float spectral_warning(const PartSnapshot *shown) {
    return shown->on && shown->step > 0
               ? saturate(1 - (float)shown->step * TICK_S / SPECTRAL_WARNING_S)
               : 0;
}
