#include "sim/ghosts/boss.h"

#include "level/phases.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/spawn.h"
#include "sim/ghosts/tactics/tactic.h"
#include "sim/rules/score.h"
#include "sim/space/objects.h"

#define INTERLUDE_S 2.5f // between staged phases, while the arena changes
#define FALL_S 6.0f
#define STAGE_M 5.5f
#define STAGE_EASE 0.025f // of the way, each tick
#define STAGE_BY 0.35f    // of its fall
#define HOOK_HEALTH 0.05f

static bool is_never_guarded(const Sim *sim, const Ghost *boss) {
    (void)sim, (void)boss;
    return false;
}

static const TacticRules DUEL_TACTIC = {0};
static const TacticRules RUSH_TACTIC = {.brings_crew = true, .is_guarded = is_never_guarded};

// clang-format off
static const TacticRules *const TACTICS[TACTIC_COUNT] = {
    [TACTIC_USUAL] = &DUEL_TACTIC, [TACTIC_DUEL] = &DUEL_TACTIC, [TACTIC_RUSH] = &RUSH_TACTIC,
    [TACTIC_PICTURES] = &PICTURES_TACTIC, [TACTIC_BOOKS] = &BOOKS_TACTIC,
    [TACTIC_STACKS] = &STACKS_TACTIC, [TACTIC_AVALANCHE] = &AVALANCHE_TACTIC,
    [TACTIC_BURROW] = &BURROW_TACTIC, [TACTIC_KEGS] = &KEGS_TACTIC, [TACTIC_LAMPS] = &LAMPS_TACTIC,
};
// clang-format on

static const BossTraits *boss_traits(GhostKind kind) { return GHOST_BEHAVIOURS[kind]->traits.boss; }

static const TacticRules *tactic_of(const Sim *sim, GhostKind kind) {
    return TACTICS[sim->world->fights[kind].tactic];
}

static void begin_phase(const Sim *sim, Ghost *boss) {
    const GhostTraits *traits = ghost_traits(boss->kind);
    BossFight *fight = &sim->world->fights[boss->kind];
    fight->tactic = (uint8_t)phase_tactic(sim->level, boss->kind, ++fight->phase);
    fight->tuning = fight->tactic == TACTIC_RUSH && traits->boss->rushing ? *traits->boss->rushing
                                                                          : traits->tuning;
    fight->dark = TACTICS[fight->tactic]->dark;
    const Part *part = phase_part(sim->level, boss->kind, fight->phase);
    if (part && part->duration_s > 0) fight->tuning.destroy_s = BOSS_PHASE_COUNT * part->duration_s;
    boss->mode = boss->focus = boss->lair = 0;
    emit(sim, traits->boss->phase_event, boss->id, fight->phase, boss->at_m);
    score_allow_for_tier(sim, 1);
}

static bool is_due(const Sim *sim, GhostKind kind) {
    const World *world = sim->world;
    return boss_traits(kind)->waits_for_finds
               ? world->required_collected >= world->required_total
               : timer_done(world->safe) || boss_is_staged(sim->level, kind);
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
        if (!traits || fight->phase || fight->beaten) continue;
        const Thing *place = level_find_thing(sim->level, traits->place);
        if (!place || !is_due(sim, kind) || !is_approached(sim, place->place.at_m)) continue;
        world->things[place - sim->level->things.items].state = THING_TAKEN;
        Ghost *boss = spawn_extra(sim, kind, place->place.at_m);
        fight->slot = (uint32_t)(boss - sim->ghosts);
        fight->interlude = boss->timer;
        if (boss_is_staged(sim->level, kind)) world->safe = (Timer){0};
        begin_phase(sim, boss);
    }
}

float boss_phase_progress(const Sim *sim, const Ghost *boss) {
    float phases_done = (float)(sim->world->fights[boss->kind].phase - 1);
    return saturate((1 - boss->health) * BOSS_PHASE_COUNT - phases_done);
}

static void advance_phase(const Sim *sim, Ghost *boss) {
    BossFight *fight = &sim->world->fights[boss->kind];
    if (fight->phase == BOSS_PHASE_COUNT || boss_phase_progress(sim, boss) < 1 ||
        !ghost_is_exposed(boss))
        return;
    score_boss_phase(sim, fight->phase, boss->at_m);
    begin_phase(sim, boss);
    ghost_enter(boss, GHOST_BUSY, boss_is_staged(sim->level, boss->kind) ? INTERLUDE_S : TICK_S);
    fight->interlude = boss->timer;
}

// It reels to where it can be seen whole.
static void take_the_stage(const Sim *sim, Ghost *boss, Target target) {
    const Player *player = target.player;
    Vec2 stage_m = vec2_add_scaled(player->at_m, yaw_to_direction(player->yaw_rad), STAGE_M);
    Vec2 to_m = vec2_lerp(boss->at_m, stage_m, STAGE_EASE);
    ghost_turn_toward(boss, target.toward);
    if (timer_progress(boss->timer) < STAGE_BY && flow_has_room(sim->space, to_m) &&
        !cell_blocks_sight(level_cell_at(sim->level, to_m)))
        ghost_put(sim, boss, to_m);
}

// Its `mode` is what felled it.
static void finish_falling(const Sim *sim, Ghost *boss) {
    emit_by(sim, ghost_target(sim, boss),
            (Event){EVENT_GHOST_KILLED, boss->id, boss->kind, boss->at_m, .how = boss->mode});
    sim->world->fights[boss->kind] = (BossFight){.beaten = true};
    *boss = (Ghost){0}; // a slot whose timer never started stays empty
    object_sync_ghost(sim, boss);
}

bool boss_act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    if (boss->state == GHOST_BEATEN) {
        take_the_stage(sim, boss, target);
        if (timer_done(boss->timer)) finish_falling(sim, boss);
        return true;
    }
    books_fly(sim, boss);
    advance_phase(sim, boss);
    const TacticRules *tactic = tactic_of(sim, boss->kind);
    Timer *interlude = &sim->world->fights[boss->kind].interlude;
    if (timer_done(*interlude)) return tactic->act && tactic->act(sim, boss, target, wanted_m_s);
    ghost_turn_toward(boss, target.toward);
    if (!timer_tick(interlude)) return true;
    ghost_enter(boss, GHOST_HUNTING, 0);
    if (tactic->begin) tactic->begin(sim, boss);
    return true;
}

bool boss_is_guarded(const Sim *sim, const Ghost *boss) {
    if (boss->state == GHOST_LURKING || boss->state == GHOST_STIRRING) return false;
    if (!ghost_is_exposed(boss) || !timer_done(sim->world->fights[boss->kind].interlude))
        return true;
    const TacticRules *tactic = tactic_of(sim, boss->kind);
    if (tactic->is_guarded) return tactic->is_guarded(sim, boss);
    return boss->state != GHOST_WINDING_UP && boss->state != GHOST_RECOVERING &&
           boss->state != GHOST_STAGGERED;
}

float boss_hook_health(const Sim *sim, const Ghost *boss) {
    bool last = sim->world->fights[boss->kind].phase == BOSS_PHASE_COUNT;
    return last && tactic_of(sim, boss->kind)->ends_on_line ? HOOK_HEALTH : -1;
}

bool boss_fall(const Sim *sim, Ghost *boss, KillHow how, const Player *player) {
    BossFight *fight = &sim->world->fights[boss->kind];
    if (boss_hook_health(sim, boss) > 0 && !ghost_is_on_line(boss)) {
        boss->health = HOOK_HEALTH;
        return false;
    }
    fight->beaten = true;
    fight->tactic = TACTIC_DUEL;
    fight->dark = false;
    ghost_enter(boss, GHOST_BEATEN, FALL_S);
    boss->health = 0;
    boss->mode = (int32_t)how;
    boss->focus = boss->lair = 0;
    boss->in_beam = false;
    boss->velocity_m_s = (Vec2){0, 0};
    emit_by(sim, player, (Event){EVENT_BOSS_FELL, boss->id, 0, boss->at_m});
    score_kill(sim, player, how, boss->at_m);
    score_boss_phase(sim, BOSS_PHASE_COUNT, boss->at_m);
    return true;
}

int32_t boss_phase_reached(const Sim *sim, GhostKind kind) {
    return sim->world->fights[kind].beaten ? BOSS_FALLEN : sim->world->fights[kind].phase;
}

bool boss_truce_holds(const Sim *sim) {
    const World *world = sim->world;
    bool any = false;
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (world->fights[kind].beaten && world->fights[kind].phase) return true;
        any |= world->fights[kind].beaten;
    }
    return any && world->required_collected >= world->required_total && bosses_are_beaten(sim);
}

bool boss_awaits_finds(const Sim *sim, ThingKind place) {
    GhostKind kind = thing_kind_boss(place);
    return boss_traits(kind)->waits_for_finds && !is_due(sim, kind);
}

bool boss_is_up(const Sim *sim) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (sim->world->fights[kind].phase) return true;
    return false;
}

bool boss_fights_alone(const Sim *sim) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (sim->world->fights[kind].phase && !tactic_of(sim, kind)->brings_crew &&
            !boss_is_staged(sim->level, kind))
            return true;
    return false;
}

bool bosses_are_beaten(const Sim *sim) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const BossFight *fight = &sim->world->fights[kind];
        if (boss_traits(kind) && (!fight->beaten || fight->phase) &&
            level_find_thing(sim->level, boss_traits(kind)->place))
            return false;
    }
    return true;
}
