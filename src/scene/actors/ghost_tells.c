#include "scene/actors/ghost_tells.h"

#include "level/lamps.h"
#include "scene/actors/crew_traces.h"
#include "scene/actors/ghost_looks.h"
#include "scene/effects/sprites.h"

#define MOUTH_M 0.25f  // above its heart
#define MUZZLE_M 1.05f //
#define ORBIT_M 0.55f

static const Vec3 FLAME = {1, 0.68f, 0.22f}, SMOKE = {0.62f, 0.6f, 0.66f};

static Vec3 above_heart_m(const TickContext *tick, const GhostSnapshot *ghost, float rise_m) {
    float ground_m = level_afloat_m(tick->level, ghost->at_m, tick->now->sea_level_m);
    return vec3_from_map(ghost->at_m, ground_m + ghost_heart_m(ghost->kind) + rise_m);
}

// The flame streams toward the mouth, so that it is plain which lamp is in danger.
static void draw_in_flame(Particles *particles, const TickContext *tick,
                          const GhostSnapshot *ghost) {
    Vec3 lamp_m = lamp_at_m(&tick->level->props.items[ghost->focus - 1]);
    Vec3 way_m = vec3_sub(above_heart_m(tick, ghost, MOUTH_M), lamp_m);
    float along = (float)(tick->count % 7) / 7 * ghost->progress;
    particles_emit(particles, (Emission){PARTICLE_GLITTER, 1, vec3_add_scaled(lamp_m, way_m, along),
                                         0.05f, vec3_scale(way_m, 2), 0.2f, FLAME});
}

static void answer(Particles *particles, const TickContext *tick, const Event *event,
                   const GhostSnapshot *ghost) {
    Vec3 mouth_m = above_heart_m(tick, ghost, MOUTH_M);
    if (event->kind == EVENT_GHOST_BLEW) {
        Vec3 way_m = vec3_sub(lamp_at_m(&tick->level->props.items[event->value]), mouth_m);
        particles_emit(particles, (Emission){PARTICLE_PUFF, 14, mouth_m, 0.1f, vec3_scale(way_m, 4),
                                             1.2f, SMOKE, 0.6f});
    } else if (event->kind == EVENT_GHOST_ROUSED) {
        particles_emit(particles,
                       (Emission){PARTICLE_PUFF, 8, mouth_m, 0.3f, .burst_m_s = 6, SMOKE});
        particles_emit(particles,
                       (Emission){PARTICLE_RING, 1, mouth_m,
                                  .colour = ghost_screen_hue(ghost->kind), .scale = 1.2f});
    } else if (!ghost_info(ghost->kind)->look.hurls_books) {
        Vec3 muzzle_m = above_heart_m(tick, ghost, MUZZLE_M), up_m_s = {0, 3, 0};
        particles_emit(particles, (Emission){PARTICLE_PUFF, 14, muzzle_m, 0.2f, up_m_s, 2, SMOKE});
        particles_emit(particles, (Emission){PARTICLE_SPARK, 24, muzzle_m, 0.1f, up_m_s, 3, FLAME});
    }
}

void ghost_tells_tick(Particles *particles, const TickContext *tick) {
    crew_traces_tick(particles, tick);
    for (uint32_t i = 0; i < tick->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &tick->now->ghosts[i];
        if (ghost->state == GHOST_SNATCHING && ghost->focus) draw_in_flame(particles, tick, ghost);
    }
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        bool shows = event->kind == EVENT_GHOST_BLEW || event->kind == EVENT_GHOST_ROUSED ||
                     event->kind == EVENT_GHOST_THREW;
        const GhostSnapshot *ghost = shows ? snapshot_ghost(tick->now, event->id) : NULL;
        if (ghost) answer(particles, tick, event, ghost);
    }
}

// It juggles them.
void ghost_draw_flames(const DrawContext *context, const GhostSnapshot *ghost, Vec3 heart_m) {
    for (int i = 0; i < ghost->flames; i++) {
        float turn_rad = 3 * context->time_s + TAU * (float)i / (float)ghost->flames;
        Vec3 at_m =
            vec3_add(heart_m, (Vec3){ORBIT_M * cosf(turn_rad), 0.45f + 0.15f * sinf(2 * turn_rad),
                                     ORBIT_M * sinf(turn_rad)});
        sprite_facing_eye(context->scene, SPRITE_GLOW, at_m, 0.3f, 0, sprite_light(FLAME, 0.7f));
        sprite_facing_eye(context->scene, SPRITE_STAR, at_m, 0.2f, turn_rad,
                          sprite_light((Vec3){1, 0.92f, 0.6f}, 1));
    }
}
