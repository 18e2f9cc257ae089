#include "level/phases.h"

#include "level/lamps.h"

const Part *phase_part(const Level *level, GhostKind boss, int32_t phase) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind == PART_PHASE && part->subject == boss && part->count == phase) return part;
    }
    return NULL;
}

bool boss_is_staged(const Level *level, GhostKind boss) {
    for (int32_t phase = 1; phase <= BOSS_FALLEN; phase++)
        if (phase_part(level, boss, phase)) return true;
    return false;
}

bool lamp_can_be_hushed(const Level *level, uint32_t prop) {
    if (!level->props.items[prop].dead || lamp_pool_m(&level->props.items[prop]) == 0) return false;
    int32_t part = level_find_part(level, PART_LAMP, prop);
    return part < 0 || !level->parts.items[part].sends;
}

static bool is_equipped_for(const Level *level, Tactic tactic) {
    if (tactic == TACTIC_BURROW) return level_has_landscape(level);
    if (tactic != TACTIC_STACKS && tactic != TACTIC_AVALANCHE && tactic != TACTIC_LAMPS)
        return true;
    for (uint32_t i = 0; i < level->props.count; i++)
        if (tactic == TACTIC_LAMPS ? lamp_can_be_hushed(level, i)
                                   : level->props.items[i].use == USE_TOPPLE)
            return true;
    return false;
}

Tactic phase_tactic(const Level *level, GhostKind boss, int32_t phase) {
    phase = clamp_int(phase, 1, BOSS_PHASE_COUNT);
    const Part *part = phase_part(level, boss, phase);
    Tactic tactic = part && part->mode ? part->mode : ghost_info(boss)->boss.tactics[phase - 1];
    return is_equipped_for(level, tactic) ? tactic : TACTIC_DUEL;
}
