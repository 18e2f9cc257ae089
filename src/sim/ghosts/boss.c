#include "sim/ghosts/boss.h"

#include "sim/ghosts/spawn.h"
#include "sim/rules/score.h"

static const BossTraits *boss_traits(GhostKind kind) { return GHOST_BEHAVIOURS[kind]->traits.boss; }

static void begin_phase(const Sim *sim, const Ghost *boss) {
    emit(sim, boss_traits(boss->kind)->phase_event, boss->id,
         ++sim->world->fights[boss->kind].phase, boss->at_m);
    score_allow_for_tier(sim, 1);
}

static bool is_due(const World *world, const BossTraits *traits) {
    return traits->waits_for_finds ? world->required_collected >= world->required_total
                                   : timer_done(world->safe);
}

static bool is_approached(const Sim *sim, Vec2 at_m) {
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        Vec2 eye_m = sim->world->players[i].at_m;
        if (vec2_distance(eye_m, at_m) <= TUNING.boss.wake_m &&
            space_line_is_clear(sim->space, eye_m, at_m, BLOCKS_SIGHT))
            return true;
    }
    return false;
}

void bosses_wake(const Sim *sim) {
    World *world = sim->world;
    for (int kind = GHOST_KIND_COUNT - 1; kind >= 0; kind--) {
        const BossTraits *traits = boss_traits(kind);
        BossFight *fight = &world->fights[kind];
        if (!traits || fight->phase || fight->beaten || !is_due(world, traits)) continue;
        const Thing *place = level_find_thing(sim->level, traits->place);
        if (!place || !is_approached(sim, place->place.at_m)) continue;
        world->things[place - sim->level->things.items].state = THING_TAKEN;
        const Ghost *boss = spawn_extra(sim, kind, place->place.at_m);
        fight->slot = (uint32_t)(boss - sim->ghosts);
        begin_phase(sim, boss);
    }
}

bool boss_advance_phase(const Sim *sim, const Ghost *boss) {
    int32_t phase = boss_phase(sim, boss);
    if (phase == BOSS_PHASE_COUNT || boss->health > 1 - (float)phase / BOSS_PHASE_COUNT)
        return false;
    begin_phase(sim, boss);
    return true;
}

void boss_defeat(const Sim *sim, Ghost *boss) {
    sim->world->fights[boss->kind] = (BossFight){.beaten = true};
    *boss = (Ghost){0}; // a slot whose timer never started stays empty
}

bool boss_awaits_finds(const Sim *sim, ThingKind place) {
    const BossTraits *traits = boss_traits(thing_kind_boss(place));
    return traits->waits_for_finds && !is_due(sim->world, traits);
}

bool boss_is_up(const Sim *sim) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (sim->world->fights[kind].phase) return true;
    return false;
}

bool boss_fights_alone(const Sim *sim) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        int32_t phase = sim->world->fights[kind].phase;
        if (phase && phase <= boss_traits(kind)->solo_phases) return true;
    }
    return false;
}

bool bosses_are_beaten(const Sim *sim) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (boss_traits(kind) && !sim->world->fights[kind].beaten &&
            level_find_thing(sim->level, boss_traits(kind)->place))
            return false;
    return true;
}
