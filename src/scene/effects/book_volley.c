#include "scene/effects/book_volley.h"

#include "base/trig.h"
#include "scene/actors/ghost_looks.h"
#include "scene/effects/sprites.h"

enum { BOOK_COUNT = 7, LANE_MARKS = 16 };
#define FLIGHT_HEIGHT_M 1.45f
#define LANE_HALF_WIDTH_M 0.6f
#define MARK_EVERY_M 0.9f
#define AIM_LOCKS 0.65f // of the way through the casting

void book_volley_start(BookVolley *volley, const LevelGeometry *geometry) {
    *volley = (BookVolley){.book = assets_node_model(geometry->assets, "book")};
}

static Vec3 along_flight_m(const Level *level, Vec2 from_m, Vec2 heading, float flown_m) {
    return vec3_from_map(vec2_add_scaled(from_m, heading, flown_m),
                         level_ground_m(level, from_m) + FLIGHT_HEIGHT_M);
}

void book_volley_tick(BookVolley *volley, Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        const GhostSnapshot *ghost =
            event->kind == EVENT_GHOST_THREW ? snapshot_ghost(tick->now, event->id) : NULL;
        if (ghost && ghost_info(ghost->kind)->look.hurls_books)
            *volley = (BookVolley){volley->book,
                                   ghost->id,
                                   ghost_screen_hue(ghost->kind),
                                   event->at_m,
                                   yaw_to_direction(ghost->yaw_rad),
                                   .range_m = 0.01f * event->value};
        if (event->kind == EVENT_PLAYER_HIT && event->id == volley->thrower)
            volley->range_m = volley->flown_m;
    }
    if (!volley->thrower) return;
    volley->flown_m = min_float(volley->flown_m + BOOKS_SPEED_M_S * TICK_S, volley->range_m);
    Vec3 at_m =
        along_flight_m(tick->level, volley->from_m, volley->heading, volley->flown_m - 0.3f);
    particles_emit(particles, (Emission){PARTICLE_WISP, 2, at_m, 0.5f, .colour = volley->hue});
    if (volley->flown_m < volley->range_m) return;
    volley->thrower = 0;
    particles_emit(particles, (Emission){PARTICLE_BOOK, BOOK_COUNT, at_m, 0.3f,
                                         vec3_from_map(vec2_scale(volley->heading, -1), 1), 2});
    particles_emit(particles,
                   (Emission){PARTICLE_PUFF, 8, at_m, 0.3f, .burst_m_s = 3, {0.6f, 0.58f, 0.6f}});
}

// A wheel of books that faces along `heading`. `gathered` brings them in one by one, up to 1.
static void draw_wheel(const BookVolley *volley, const DrawContext *context, Vec3 hue, Vec3 hub_m,
                       Vec2 heading, float radius_m, float gathered) {
    for (int i = 0; i < BOOK_COUNT; i++) {
        float come = smoothstep(0, 1, 2 * gathered - (float)i / BOOK_COUNT);
        if (come <= 0) continue;
        float turn_rad = TAU * i / BOOK_COUNT + 2.4f * context->time_s,
              out_m = radius_m + 2.5f * (1 - come);
        Vec3 at_m =
            vec3_add(hub_m, vec3_from_map(vec2_scale(vec2_right(heading), out_m * cosf(turn_rad)),
                                          radius_m * sinf(turn_rad)));
        mat4s transform = glms_rotate_z(
            transform_standing(at_m, direction_to_yaw(heading) + 0.5f * sinf(2 * turn_rad),
                               1.1f * come),
            turn_rad);
        context_add_lit(context, volley->book,
                        (NodeModelPose){.look = {glms_rotate_x(transform, 1.2f), .shine = 0.35f},
                                        .time_s = context->time_s});
        sprite_facing_eye(context->scene, SPRITE_GLOW, at_m, 0.45f, 0,
                          sprite_light(hue, 0.4f * come));
    }
}

// It runs out from the ghost as it aims, and turns to white once the aim is fixed.
static void draw_lane(const DrawContext *context, Vec3 hue, Vec2 from_m, Vec2 heading,
                      float progress) {
    float locked = smoothstep(AIM_LOCKS - 0.05f, AIM_LOCKS, progress);
    Vec3 colour = vec3_lerp(hue, (Vec3){1, 0.95f, 0.8f}, locked);
    Vec3 across = vec3_from_map(vec2_scale(vec2_right(heading), LANE_HALF_WIDTH_M), 0);
    Vec3 ahead = vec3_from_map(vec2_scale(heading, MARK_EVERY_M / 2), 0);
    for (int mark = 1; mark <= LANE_MARKS; mark++) {
        Vec2 place_m = vec2_add_scaled(from_m, heading, MARK_EVERY_M * mark);
        if (cell_blocks_sight(level_cell_at(context->level, place_m))) return;
        float strength = saturate(4 * LANE_MARKS * progress - mark) * (0.55f + 0.4f * locked);
        Vec3 at_m = vec3_from_map(place_m, level_ground_m(context->level, place_m) + 0.05f);
        sprite_quad(context->scene, SPRITE_CHEVRON, at_m, across, ahead,
                    sprite_paint(colour, strength));
        for (int side = -1; side <= 1; side += 2)
            sprite_quad(context->scene, SPRITE_SQUARE, vec3_add_scaled(at_m, across, side),
                        vec3_scale(across, 0.04f), ahead, sprite_paint(colour, strength));
    }
}

void book_volley_draw(const BookVolley *volley, const DrawContext *context) {
    for (uint32_t i = 0; i < context->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &context->now->ghosts[i];
        if (ghost->state != GHOST_CASTING || !ghost_info(ghost->kind)->look.hurls_books) continue;
        Vec2 heading = yaw_to_direction(ghost->yaw_rad);
        // At the last moment the wheel closes up in front of the ghost.
        float closing = smoothstep(0.85f, 1, ghost->progress);
        Vec3 hub_m = along_flight_m(context->level, ghost->at_m, heading, 0.5f * closing);
        hub_m.y += 0.3f * (1 - closing);
        Vec3 hue = ghost_screen_hue(ghost->kind);
        draw_lane(context, hue, ghost->at_m, heading, ghost->progress);
        draw_wheel(volley, context, hue, hub_m, heading, lerp(1.25f, 0.42f, closing),
                   ghost->progress / AIM_LOCKS);
    }
    if (!volley->thrower) return;
    float flown_m = volley->flown_m + (context->blend - 1) * BOOKS_SPEED_M_S * TICK_S;
    draw_wheel(
        volley, context, volley->hue,
        along_flight_m(context->level, volley->from_m, volley->heading, max_float(flown_m, 0.5f)),
        volley->heading, 0.42f, 1);
}
