#include "sim/light/lamplight.h"

#include "sim/rules/props.h"

static bool boss_darkens_lamps(const Sim *sim) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (sim->world->fights[kind].dark) return true;
    return false;
}

LampState lamp_group_state(const Sim *sim, int group) {
    const Lamps *lamps = &sim->world->lamps[group];
    if (group > 0 && boss_darkens_lamps(sim)) return LAMPS_OUT;
    return timer_done(lamps->duration) ? lamps->lasting : lamps->passing;
}

bool lamp_shines(const Sim *sim, uint32_t prop) {
    return !prop_has(sim, prop, PROP_DARK | PROP_GONE) &&
           lamp_group_state(sim, sim->level->props.items[prop].light.group) != LAMPS_OUT;
}

bool lamplight_at(const Sim *sim, Vec2 at_m) {
    const Level *level = sim->level;
    int x = clamp_int(floor_to_int(at_m.x), 0, level->width - 1);
    int y = clamp_int(floor_to_int(at_m.y), 0, level->height - 1);
    const uint16_t *listed = sim->lamp_map->cells[y * level->width + x];
    for (int i = 0; i < LAMPS_PER_CELL && listed[i]; i++) {
        const MappedLamp *lamp = &sim->lamp_map->lamps[listed[i] - 1];
        if (vec2_distance(lamp->at_m, at_m) < lamp->pool_m && lamp_shines(sim, lamp->prop))
            return true;
    }
    return false;
}
