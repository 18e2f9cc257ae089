#include "scene/fight/impacts.h"

#include "scene/actors/ghost_looks.h"
#include "sim/fight/hazard_queries.h"
#include "sim/ghost_queries.h"

enum { PLAIN_HOLD_TICKS = 3, HEAVY_HOLD_TICKS = 6 };

static const Vec3 GOLD = {1, 0.8f, 0.35f}, FIRE = {1, 0.5f, 0.12f}, FROST = {0.6f, 0.85f, 1},
                  DUST = {0.6f, 0.58f, 0.6f}, SMOKE = {0.25f, 0.23f, 0.26f},
                  WOOD = {0.55f, 0.36f, 0.2f}, PAPER = {1, 0.96f, 0.84f},
                  SAND = {0.95f, 0.82f, 0.68f};

static Vec3 above(const TickContext *tick, Vec2 at_m, float height_m) {
    return vec3_from_map(at_m,
                         level_afloat_m(tick->level, at_m, tick->now->sea_level_m) + height_m);
}

// Whatever lies about is blown outward in a ring: papers indoors, and sand on a beach.
static void blow_about(Particles *particles, const TickContext *tick, Vec2 at_m, float force) {
    bool sandy = level_has_landscape(tick->level);
    int count = (int)(12 * force);
    for (int i = 0; i < count; i++) {
        Vec2 out = yaw_to_direction(TAU * (float)i / (float)count);
        Vec3 from_m = above(tick, vec2_add_scaled(at_m, out, 0.5f), 0.15f);
        Vec3 away_m_s = vec3_from_map(vec2_scale(out, 2.5f * force), 2.5f + 1.5f * force);
        particles_emit(particles, (Emission){sandy ? PARTICLE_SAND : PARTICLE_PAPER, sandy ? 7 : 2,
                                             from_m, 0.15f, away_m_s, 2.2f, sandy ? SAND : PAPER});
        away_m_s = vec3_from_map(vec2_scale(out, 4 * force), 0.3f);
        if (force > 1)
            particles_emit(particles, (Emission){PARTICLE_PUFF, 1, from_m, 0.1f, away_m_s, 0.5f,
                                                 sandy ? SAND : DUST, 1.3f});
    }
}

static void shock(Particles *particles, const TickContext *tick, Vec2 at_m, Vec3 colour,
                  float radius_m) {
    particles_emit(particles, (Emission){PARTICLE_SHOCK, 1, above(tick, at_m, 0.1f),
                                         .colour = colour, .scale = radius_m});
    blow_about(particles, tick, at_m, 2);
}

static void sparks(Particles *particles, Vec3 at_m, int count, Vec3 colour) {
    particles_emit(particles,
                   (Emission){PARTICLE_SPARK, count, at_m, 0.2f, .burst_m_s = 6, colour, 1.6f});
}

static void explode(Particles *particles, const TickContext *tick, Vec2 at_m) {
    Vec3 middle_m = above(tick, at_m, 0.7f);
    particles_emit(particles,
                   (Emission){PARTICLE_PUFF, 12, middle_m, 0.6f, {0, 3, 0}, 6, SMOKE, 2.6f});
    particles_emit(particles,
                   (Emission){PARTICLE_FLASH, 1, middle_m, .colour = FIRE, .scale = 1.6f});
    particles_emit(particles, (Emission){PARTICLE_WISP, 24, middle_m, 0.5f, {0, 2, 0}, 6, FIRE, 5});
    sparks(particles, middle_m, 50, GOLD);
    shock(particles, tick, at_m, FIRE, POWDER_BLAST_M);
}

static void smash(Particles *particles, const TickContext *tick, const Event *event) {
    const Prop *prop = event->id ? &tick->level->props.items[event->id - 1] : NULL;
    Vec3 at_m = above(tick, event->at_m, 0.6f);
    if (event->value == HAZARD_FALLING) {
        particles_emit(particles,
                       (Emission){PARTICLE_SPLINTER, 50, at_m, 0.7f, {0, 2.5f, 0}, 5, FROST, 0.6f});
        sparks(particles, at_m, 50, GOLD);
        shock(particles, tick, event->at_m, GOLD, DROP_STRIKE_M);
        return;
    }
    particles_emit(particles,
                   (Emission){PARTICLE_SPLINTER, 30, at_m, 0.4f, {0, 3, 0}, 4.5f, WOOD, 1.5f});
    if (!prop || prop_is_powder(prop)) {
        explode(particles, tick, event->at_m);
        return;
    }
    if (event->value == HAZARD_ROLLING)
        particles_emit(particles, (Emission){PARTICLE_BOOK, 10, at_m, 0.4f, {0, 3, 0}, 3});
    blow_about(particles, tick, event->at_m, 1.2f);
}

static void answer(Particles *particles, const TickContext *tick, const Event *event) {
    Vec3 chest_m = above(tick, event->at_m, 1.2f);
    switch (event->kind) {
    case EVENT_GHOST_KILLED:
        if (event->how == KILLED_BY_SLAM)
            shock(particles, tick, event->at_m,
                  ghost_screen_hue(event_ghost_kind(tick->now, event)),
                  SLAM_BLAST_M * player_fitted(snapshot_player(tick->now), STAT_BLAST));
        else
            blow_about(particles, tick, event->at_m, 0.9f);
        break;
    case EVENT_GHOST_HOOKED:
    case EVENT_GHOST_UNHOOKED:
    case EVENT_GHOST_STRUCK: sparks(particles, chest_m, 16, FROST); break;
    case EVENT_LINE_TAUT:
        particles_emit(particles,
                       (Emission){PARTICLE_RING, 1, chest_m, .colour = GOLD, .scale = 0.6f});
        break;
    case EVENT_GHOST_TRIPPED: blow_about(particles, tick, event->at_m, 1.1f); break;
    case EVENT_HAZARD_BURST:
        if (event->value != HAZARD_TOPPLING) smash(particles, tick, event);
        break;
    case EVENT_BOSS_FELL: shock(particles, tick, event->at_m, GOLD, 2 * SLAM_BLAST_M); break;
    default: break;
    }
}

static void follow(Particles *particles, const TickContext *tick, const HazardSnapshot *hazard) {
    const Prop *prop = hazard->prop ? &tick->level->props.items[hazard->prop - 1] : NULL;
    Vec3 at_m = above(tick, hazard->at_m, hazard->height_m + 0.5f);
    bool rolling = prop && hazard->kind == HAZARD_ROLLING;
    if ((hazard->lit && hazard->kind == HAZARD_KEG) || (rolling && prop_is_powder(prop)))
        particles_emit(particles,
                       (Emission){PARTICLE_SPARK, 2, at_m, 0.1f, {0, 2, 0}, 2, GOLD, 1.5f});
    else if (rolling && tick->count % 3 == 0)
        particles_emit(particles, (Emission){PARTICLE_PAPER, 1, at_m, 0.4f, {0, 3, 0}, 2, PAPER});
    if (prop && hazard->kind == HAZARD_FALLING && hazard->phase == HAZARD_WARNING)
        sparks(particles, vec3_from_map(hazard->at_m, prop->place.base_m - 0.3f * prop->height_m),
               2, FROST);
    if (hazard->kind != HAZARD_MOONLIGHT) return;
    for (uint32_t i = 0; i < tick->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &tick->now->ghosts[i],
                            *was = snapshot_ghost(tick->before, ghost->id);
        if (was && ghost->health < was->health && !ghost->in_beam)
            sparks(particles, above(tick, ghost->at_m, ghost_heart_m(ghost->kind)), 1, FROST);
    }
}

void impacts_tick(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++)
        answer(particles, tick, &tick->events->items[i]);
    if (tick->now->tick == tick->before->tick) return;
    for (uint32_t i = 0; i < tick->now->hazard_count; i++)
        follow(particles, tick, &tick->now->hazards[i]);
}

int32_t impacts_hold_ticks(const TickContext *tick) {
    int32_t ticks = 0;
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        if (event->kind == EVENT_GHOST_KILLED && event->player == 1)
            ticks =
                max_int(ticks, event->how == KILLED_BY_BEAM ? PLAIN_HOLD_TICKS : HEAVY_HOLD_TICKS);
    }
    return ticks;
}
