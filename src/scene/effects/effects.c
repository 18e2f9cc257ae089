#include "scene/effects/effects.h"

#include "base/trig.h"
#include "scene/actors/ghost_looks.h"
#include "scene/actors/lairs.h"
#include "scene/actors/thing_actors.h"

static const Vec3 WHITE = {1, 1, 1}, GOLD = {1, 0.8f, 0.35f}, SAND = {0.95f, 0.82f, 0.68f},
                  DUST = {0.6f, 0.58f, 0.6f};

static Vec3 above_ground(const TickContext *tick, Vec2 at_m, float height_m) {
    return vec3_from_map(at_m, dug_ground_m(tick->geometry, at_m) + height_m);
}

static void burst_ghost(Particles *particles, const TickContext *tick, const Event *event) {
    GhostKind kind = event_ghost_kind(tick->now, event);
    int size = ghost_kind_is_boss(kind) ? 3 : 1;
    float height_m = event->how == KILLED_BY_SLAM ? 0.4f : ghost_heart_m(kind);
    Vec3 at_m = above_ground(tick, event->at_m, height_m), hue = ghost_screen_hue(kind);
    particles_emit(particles, (Emission){PARTICLE_FRAGMENT, 90 * size, at_m, 0.4f, .burst_m_s = 10,
                                         vec3_mul(hue, hue), 1.35f});
    particles_emit(particles,
                   (Emission){PARTICLE_GLITTER, 40 * size, at_m, 0.4f, .burst_m_s = 6, WHITE});
    particles_emit(particles, (Emission){PARTICLE_FLASH, 1, at_m, .colour = vec3_scale(hue, 0.7f),
                                         .scale = sqrtf(size)});
    particles_emit(particles, (Emission){PARTICLE_RING, 1, at_m, .colour = hue, .scale = size});
}

static void sparkle(Particles *particles, Vec3 at_m, Vec3 colour, int count) {
    particles_emit(particles,
                   (Emission){PARTICLE_GLITTER, count, at_m, 0.15f, {0, 0.8f, 0}, 2.4f, colour});
    particles_emit(particles, (Emission){PARTICLE_RING, 1, at_m, .colour = vec3_scale(colour, 0.6f),
                                         .scale = 0.35f});
}

static void spray_sand(Particles *particles, Vec3 at_m, int count, float speed_m_s) {
    particles_emit(
        particles,
        (Emission){PARTICLE_SAND, count, at_m, 0.16f, {0, speed_m_s, 0}, 0.7f * speed_m_s, SAND});
    particles_emit(
        particles,
        (Emission){
            PARTICLE_PUFF, count / 10, at_m, 0.2f, {0, 0.4f * speed_m_s, 0}, speed_m_s, SAND});
}

// The spadeful leaves the blade late in the stroke, and is aimed to fall on the heap.
static void throw_spadeful(Particles *particles, const TickContext *tick) {
    const PlayerSnapshot *player = snapshot_player(tick->now);
    if (!player->digging || player->dig_progress < 0.5f || player->dig_progress > 0.74f) return;
    for (uint32_t i = tick->now->hole_count; i-- > 0;) {
        const Hole *hole = &tick->now->holes[i];
        if (vec2_distance(hole->at_m, player->dig_at_m) > HOLE_RADIUS_M) continue;
        const float flight_s = 0.55f;
        Vec3 from_m = above_ground(tick, hole->at_m, 0.4f);
        Vec3 velocity_m_s =
            vec3_scale(vec3_sub(above_ground(tick, hole_heap_at(hole), 0), from_m), 1 / flight_s);
        velocity_m_s.y += 9.8f * flight_s / 2;
        particles_emit(particles,
                       (Emission){PARTICLE_SAND, 26, from_m, 0.13f, velocity_m_s, 0.75f, SAND});
        particles_emit(particles,
                       (Emission){PARTICLE_PUFF, 1, from_m, 0.1f, velocity_m_s, 0.5f, SAND});
        return;
    }
}

static void fling_books(Particles *particles, const TickContext *tick, Vec2 from_m) {
    Vec2 toward = vec2_normalize(vec2_sub(snapshot_player(tick->now)->at_m, from_m));
    Vec3 at_m = above_ground(tick, from_m, 1.7f);
    particles_emit(particles, (Emission){PARTICLE_BOOK, 14, at_m, 0.5f,
                                         vec3_from_map(vec2_scale(toward, 2.6f), 2), 2.6f});
    particles_emit(particles, (Emission){PARTICLE_PUFF, 12, at_m, 0.5f, .burst_m_s = 3, DUST});
}

static void answer_thing(Particles *particles, const TickContext *tick, const Event *event) {
    if (event->id >= tick->level->things.count) return;
    const Thing *thing = &tick->level->things.items[event->id];
    Vec3 at_m = thing_rest_m(tick->level, thing, &tick->now->things[event->id]);
    at_m.y += 0.25f;
    switch (event->kind) {
    case EVENT_UNEARTHED:
        spray_sand(particles, above_ground(tick, event->at_m, 0.1f), 70, 3.2f);
        particles_emit(particles, (Emission){PARTICLE_GLITTER,
                                             45,
                                             above_ground(tick, event->at_m, 0.3f),
                                             0.3f,
                                             {0, 3.6f, 0},
                                             2,
                                             GOLD});
        particles_emit(particles, (Emission){PARTICLE_FLASH, 1, at_m,
                                             .colour = vec3_scale(GOLD, 0.3f), .scale = 0.6f});
        break;
    case EVENT_DOOR_OPENED:
        at_m.y += 0.9f;
        if (event->value > 0) sparkle(particles, at_m, thing_glint_colour(thing), 30);
        break;
    case EVENT_DOOR_SLAMMED:
        particles_emit(particles,
                       (Emission){PARTICLE_PUFF, 14, at_m, 0.4f, .burst_m_s = 3.5f, DUST});
        break;
    default: sparkle(particles, at_m, thing_glint_colour(thing), 22); break;
    }
}

// Out of the lair that it was in a tick ago.
static void break_cover(Particles *particles, const TickContext *tick, const Event *event) {
    const GhostSnapshot *ghost = snapshot_ghost(tick->before, event->id);
    if (!ghost) return;
    Lair lair = lair_of(tick->level, ghost);
    Vec3 hue = ghost_screen_hue(ghost->kind), out_m_s = vec3_scale(lair.out, 3);
    particles_emit(particles, (Emission){PARTICLE_FRAGMENT, 36, lair.at_m, 0.35f, out_m_s, 4, hue});
    particles_emit(particles,
                   (Emission){PARTICLE_RING, 1, lair.at_m, .colour = hue, .scale = 0.7f});
    if (lair.kind == LAIR_SAND) spray_sand(particles, lair.at_m, 110, 4);
}

static void answer(Particles *particles, const TickContext *tick, const Event *event) {
    GhostKind boss = boss_beginning_phase(event);
    if (boss != GHOST_KIND_COUNT && ghost_info(boss)->boss.ring_scale > 0)
        particles_emit(particles,
                       (Emission){PARTICLE_RING, 1, above_ground(tick, event->at_m, 1.4f),
                                  .colour = ghost_screen_hue(boss),
                                  .scale = ghost_info(boss)->boss.ring_scale});
    Vec3 ground_m = above_ground(tick, event->at_m, 0.05f);
    switch (event->kind) {
    case EVENT_GHOST_KILLED: burst_ghost(particles, tick, event); break;
    case EVENT_GHOST_STAGGERED:
        particles_emit(particles,
                       (Emission){PARTICLE_SPARK, 24, above_ground(tick, event->at_m, 1.4f), 0.2f,
                                  .burst_m_s = 5, GOLD, 1.5f});
        break;
    case EVENT_GHOST_EMERGED: break_cover(particles, tick, event); break;
    case EVENT_GHOST_SNATCHED:
    case EVENT_GHOST_DROPPED:
        sparkle(particles, above_ground(tick, event->at_m, 1.3f), GOLD, 20);
        break;
    case EVENT_CAT_CALLED:
        sparkle(particles, above_ground(tick, event->at_m, 0.5f), GOLD, 10);
        break;
    case EVENT_ITEM_COLLECTED:
    case EVENT_KEY_COLLECTED:
    case EVENT_CLUE_FOUND:
    case EVENT_GEAR_COLLECTED:
    case EVENT_SECRET_FOUND:
    case EVENT_UNEARTHED:
    case EVENT_DOOR_OPENED:
    case EVENT_DOOR_SLAMMED: answer_thing(particles, tick, event); break;
    case EVENT_DIG_BITE: spray_sand(particles, ground_m, 40, 1.9f); break;
    case EVENT_DIG_THUD:
        particles_emit(particles,
                       (Emission){PARTICLE_GLITTER, 8, ground_m, 0.3f, {0, 1.5f, 0}, 1, GOLD});
        break;
    case EVENT_DIG_REFUSED:
        particles_emit(particles,
                       (Emission){PARTICLE_SPARK, 14, ground_m, 0.05f, {0, 1.5f, 0}, 2.5f, GOLD});
        break;
    case EVENT_JUNK_FOUND: {
        Vec2 away = vec2_scale(yaw_to_direction(snapshot_player(tick->now)->yaw_rad - 0.5f), 1.3f);
        ParticleKind kind = PARTICLE_CRAB + clamp_int(event->value, 0, JUNK_COUNT - 1);
        particles_emit(particles, (Emission){kind, 1, above_ground(tick, event->at_m, 0.2f), 0,
                                             vec3_from_map(away, 4.4f), 0.3f});
        break;
    }
    case EVENT_GHOST_BURROWED:
    case EVENT_GHOST_SURFACED: spray_sand(particles, ground_m, 160, 4.5f); break;
    case EVENT_SCRIPT:
        if (event->id < tick->level->events.count &&
            tick->level->events.items[event->id].action == SCRIPT_BOOKS_FLY)
            fling_books(particles, tick, tick->level->events.items[event->id].at_m);
        break;
    default: break;
    }
}

// Cold breath leaks from a picture, and sand spits, the faster as the ghost stirs.
static void leak_from_lair(Particles *particles, const TickContext *tick,
                           const GhostSnapshot *ghost) {
    bool waits = ghost->state == GHOST_LURKING;
    if ((tick->count + ghost->id) % (waits ? 8 : 2)) return;
    Lair lair = lair_of(tick->level, ghost);
    particles_emit(particles,
                   (Emission){PARTICLE_WISP, 1, lair.at_m, 0.5f, vec3_scale(lair.out, 0.7f), 0.4f,
                              ghost_screen_hue(ghost->kind), 1.4f});
    if (lair.kind == LAIR_SAND) spray_sand(particles, lair.at_m, 6, waits ? 1.7f : 3);
}

// Sparks fly out sideways from a guard, cold where a hit's are warm.
static void glance_off(Particles *particles, const TickContext *tick, const GhostSnapshot *ghost) {
    Vec2 back = vec2_normalize(vec2_sub(snapshot_player(tick->now)->at_m, ghost->at_m));
    Vec3 at_m =
        above_ground(tick, vec2_add_scaled(ghost->at_m, back, GUARD_AHEAD_M), GUARD_HEIGHT_M);
    float around_rad = 2.4f * tick->count;
    Vec3 away_m_s =
        vec3_from_map(vec2_scale(vec2_right(back), 6 * cosf(around_rad)), 6 * sinf(around_rad));
    particles_emit(particles,
                   (Emission){PARTICLE_SPARK, 1, at_m, 0.08f, away_m_s, 1, {0.5f, 0.7f, 1}, 0.9f});
}

// A ghost sheds wisps as it goes, sizzles in the beam, and stirs the ground that it rises from.
static void follow_ghost(Particles *particles, const TickContext *tick,
                         const GhostSnapshot *ghost) {
    if (ghost->state == GHOST_BURROWED ||
        vec2_distance(ghost->at_m, snapshot_player(tick->now)->at_m) > 20)
        return;
    Vec3 hue = ghost_screen_hue(ghost->kind),
         heart_m = above_ground(tick, ghost->at_m, ghost_heart_m(ghost->kind));
    if (ghost_is_in_lair(ghost)) {
        leak_from_lair(particles, tick, ghost);
        return;
    }
    if (ghost->carried && ghost->state == GHOST_FLEEING && tick->count % 2)
        particles_emit(particles, (Emission){PARTICLE_GLITTER, 1,
                                             ghost_hand_m(tick->level, ghost, ghost->at_m), 0.2f,
                                             .burst_m_s = 0.3f, GOLD, 1.6f});
    bool rising = ghost->state == GHOST_RISING;
    if ((tick->count + ghost->id) % (ghost->seeping || rising ? 1 : 7) == 0)
        particles_emit(particles,
                       (Emission){PARTICLE_WISP, 1,
                                  ghost->seeping ? heart_m : above_ground(tick, ghost->at_m, 0.4f),
                                  ghost->seeping ? 0.8f : 0.4f, .burst_m_s = 0.4f,
                                  vec3_scale(hue, 0.7f)});
    if (ghost->in_beam) {
        particles_emit(
            particles,
            (Emission){PARTICLE_SPARK, 1, heart_m, 0.35f, {0, 1, 0}, 4, {1, 0.95f, 0.7f}});
        particles_emit(particles, (Emission){PARTICLE_FRAGMENT, tick->count % 3 == 0, heart_m, 0.4f,
                                             .burst_m_s = 2.5f, hue, 0.5f});
    }
    if (rising && tick->count % 4 == 0 &&
        level_cell_at(tick->level, ghost->at_m)->kind == CELL_SAND)
        spray_sand(particles, above_ground(tick, ghost->at_m, 0.05f), 10, 2.4f);
}

void effects_tick(Particles *particles, const GhostActors *ghosts, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++)
        answer(particles, tick, &tick->events->items[i]);
    if (tick->now->tick == tick->before->tick) return;
    for (uint32_t i = 0; i < tick->now->ghost_count; i++)
        follow_ghost(particles, tick, &tick->now->ghosts[i]);
    for (int i = 0; i < MAX_GHOST_ACTORS; i++)
        if (ghosts->actors[i].parrying) glance_off(particles, tick, &ghosts->actors[i].ghost);
    throw_spadeful(particles, tick);
}
