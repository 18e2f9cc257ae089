// Seeing and hearing what moves: the ghosts and the cat.
#include "bot/senses/senses.h"
#include "sim/ghost_queries.h"

#define CHEST_BELOW_EYE_M 0.3f
enum { MISHEARING_TICKS = TICKS_PER_S / 2, FORGET_TICKS = TICKS_PER_S };
enum { COVERED_TICKS = 3 * TICKS_PER_S / 2 };

static bool is_in_the_open(const Senses *senses, Vec2 at_m) {
    return space_line_is_clear(&senses->ground.space, snapshot_player(senses->now)->at_m, at_m,
                               BLOCKS_SIGHT);
}

bool senses_hear(const Senses *senses, Vec2 at_m, float earshot_m) {
    float distance_m = vec2_distance(snapshot_player(senses->now)->at_m, at_m);
    return distance_m <= earshot_m * HUMAN.hearing.through_walls ||
           (distance_m <= earshot_m && is_in_the_open(senses, at_m));
}

static Vec2 place_by_ear(Senses *senses, Mishearing *error, Vec2 at_m) {
    if (senses->now->tick >= error->until_tick) {
        error->bearing_rad = rng_between(&senses->rng, -1, 1) * HUMAN.hearing.bearing_rad;
        error->distance_share = rng_between(&senses->rng, -1, 1) * HUMAN.hearing.distance_share;
        error->until_tick = senses->now->tick + MISHEARING_TICKS;
    }
    Vec2 ear_m = snapshot_player(senses->now)->at_m, offset_m = vec2_sub(at_m, ear_m);
    return vec2_add_scaled(ear_m, yaw_to_direction(direction_to_yaw(offset_m) + error->bearing_rad),
                           vec2_length(offset_m) * (1 + error->distance_share));
}

static float earshot_m(const GhostSnapshot *ghost) {
    if (ghost_traits(ghost->kind)->freezes &&
        (ghost->state == GHOST_HELD || ghost->state == GHOST_WANDERING))
        return 0;
    if (ghost->state == GHOST_LURKING) return HUMAN.hearing.tell_m;
    if (ghost_traits(ghost->kind)->boss) return HUMAN.hearing.boss_m;
    bool quiet = ghost->state == GHOST_WANDERING || ghost->state == GHOST_RISING;
    return quiet ? HUMAN.hearing.wanderer_m : HUMAN.hearing.hunter_m;
}

// Its own, or a fresh one in place of the stalest.
static GhostMemory *find_memory(Senses *senses, uint32_t id) {
    GhostMemory *memory = senses->memories;
    for (int i = 0; i < MAX_GHOSTS && memory->id != id; i++) {
        GhostMemory *other = &senses->memories[i];
        if (other->id == id || other->tick < memory->tick || !other->id) memory = other;
    }
    if (memory->id != id || senses->now->tick - memory->tick > FORGET_TICKS)
        *memory = (GhostMemory){id};
    return memory;
}

// A person allows for their own slowness: they aim where a ghost is going, and time a dodge by
// how a wind-up began.
static void anticipate(const Senses *senses, GhostMemory *memory, KnownGhost *ghost) {
    bool watched = memory->tick == senses->now->tick - 1;
    float delay_ticks = (float)HUMAN.reaction.least_ticks, progress = ghost->progress;
    if (watched && progress > memory->progress)
        ghost->progress = saturate(progress + (progress - memory->progress) * delay_ticks);
    memory->progress = progress;

    Vec2 velocity_m_s = {0, 0};
    if (watched && memory->seen && ghost->seen && ghost->state != GHOST_LUNGING)
        velocity_m_s = vec2_scale(vec2_sub(ghost->at_m, memory->at_m), TICKS_PER_S);
    memory->velocity_m_s = vec2_lerp(memory->velocity_m_s, velocity_m_s, 0.15f);
    memory->at_m = ghost->at_m;
    memory->seen = ghost->seen;
    memory->tick = senses->now->tick;
    ghost->at_m = vec2_add_scaled(ghost->at_m, memory->velocity_m_s, delay_ticks * TICK_S);
}

// A voice does not say what stands between. A person turns to one that is close, or that no wall
// they know of could hide; and having looked in vain, lets it be for a moment.
static bool guess_in_the_open(const Senses *senses, const KnownMap *layout, GhostMemory *memory,
                              Vec2 heard_m) {
    Vec2 ear_m = snapshot_player(senses->now)->at_m, offset_m = vec2_sub(heard_m, ear_m);
    float distance_m = vec2_length(offset_m);
    float sure_rad = HUMAN.sight.half_angle_rad - HUMAN.hearing.bearing_rad;
    if (vec2_dot(offset_m, senses->facing) > distance_m * trig_cos(sure_rad))
        memory->covered_until_tick = senses->now->tick + COVERED_TICKS;
    return senses->now->tick >= memory->covered_until_tick &&
           (distance_m < HUMAN.hearing.startle_m || !known_map_hides(layout, ear_m, heard_m));
}

// Takes from `out` what a person would not know. False when they would not know of it at all.
static bool perceive(Senses *senses, const KnownMap *layout, const GhostSnapshot *ghost,
                     KnownGhost *out) {
    bool lurks = ghost->state == GHOST_LURKING;
    out->seen = senses_see(senses, ghost->at_m, lurks ? HUMAN.sight.tell_m : HUMAN.sight.ghost_m);
    if (!out->seen && !senses_hear(senses, ghost->at_m, earshot_m(ghost))) return false;

    GhostMemory *memory = find_memory(senses, ghost->id);
    anticipate(senses, memory, out);
    if (!memory->noticed || memory->state != ghost->state) {
        float mean_s = lurks && !memory->noticed ? HUMAN.sight.tell_s : HUMAN.reaction.further_s;
        if (senses_chance(senses, mean_s, 1)) {
            if (!memory->noticed) memory->guarded = out->traits->guards || out->traits->freezes;
            memory->noticed = true;
            memory->state = ghost->state;
        }
    }
    if (!memory->noticed) return false;
    if (memory->state != ghost->state)
        out->progress = 1;
    else if (out->seen)
        memory->guarded = ghost->guarded;
    out->state = memory->state;
    out->guarded = memory->guarded;
    if (out->seen) {
        memory->covered_until_tick = 0;
        return true;
    }

    out->at_m = place_by_ear(senses, &memory->mishearing, ghost->at_m);
    out->yaw_rad = direction_to_yaw(vec2_sub(snapshot_player(senses->now)->at_m, out->at_m));
    out->health = 1;
    out->in_beam = false;
    out->in_the_open = guess_in_the_open(senses, layout, memory, out->at_m);
    return true;
}

void sense_ghosts(Senses *senses, const KnownMap *layout, Percept *out) {
    const Snapshot *now = senses->now;
    out->ghost_count = 0;
    for (uint32_t i = 0; i < now->ghost_count; i++) {
        const GhostSnapshot *ghost = &now->ghosts[i];
        KnownGhost known = {.id = ghost->id,
                            .traits = ghost_traits(ghost->kind),
                            .state = ghost->state,
                            .seen = true,
                            .in_beam = ghost->in_beam,
                            .guarded = ghost->guarded,
                            .at_habit = ghost_is_at_its_habit(now, ghost),
                            .stealing = ghost->carried && ghost->state != GHOST_HUNTING,
                            .at_m = ghost->at_m,
                            .yaw_rad = ghost->yaw_rad,
                            .progress = ghost->progress,
                            .health = ghost->health};
        if (senses->human && !perceive(senses, layout, ghost, &known)) continue;
        if (known.seen)
            known.in_the_open =
                vec2_distance(ghost->at_m, snapshot_player(now)->at_m) <= HUMAN.sight.ghost_m &&
                is_in_the_open(senses, ghost->at_m);
        if (known.in_the_open)
            known.rise_m =
                level_afloat_m(senses->level, known.at_m, now->sea_level_m) -
                level_footing_m(senses->level, snapshot_player(now)->at_m, now->sea_level_m) -
                CHEST_BELOW_EYE_M;
        out->ghosts[out->ghost_count++] = known;
    }
}

// The expert has no need of it.
KnownCat sense_cat(Senses *senses) {
    const CatSnapshot *cat = &senses->now->cat;
    if (!senses->human || (cat->state != CAT_LEADING && cat->state != CAT_WAITING))
        return (KnownCat){0};
    bool waits = cat->state == CAT_WAITING;
    if (senses_make_out(senses, cat->at_m, HUMAN.sight.find_m))
        return (KnownCat){true, waits, cat->at_m};
    if (!senses_hear(senses, cat->at_m, HUMAN.hearing.cat_m)) return (KnownCat){0};
    return (KnownCat){true, waits, place_by_ear(senses, &senses->cat_mishearing, cat->at_m)};
}
