#include "scene/fight/stack_actors.h"

#include "base/trig.h"
#include "scene/assets.h"
#include "scene/effects/sprites.h"
#include "sim/fight/stack_rows.h"

#define ROCK_RAD 0.11f
#define TREMBLE_RAD 0.012f
#define MARK_EVERY_M 1.0f

static const Vec3 GOLD = {1, 0.8f, 0.35f}, DANGER = {1, 0.25f, 0.15f}, DUST = {0.6f, 0.58f, 0.6f},
                  PAPER = {1, 0.96f, 0.84f}, HAUNT = {0.3f, 1, 0.7f};

static const Prop *prop_of(const Level *level, const RowStack *stack) {
    return &level->props.items[stack->prop];
}

// About the edge of its foot.
static mat4s tipped(const Prop *prop, mat4s standing, Vec2 way, float tilt_rad) {
    float side = vec2_dot(way, yaw_to_direction(prop->place.yaw_rad)) < 0 ? -1 : 1;
    if (tilt_rad < 0) return tipped(prop, standing, vec2_scale(way, -1), -tilt_rad);
    return transform_turned(standing, (Vec3){0, 0, side * prop->half_size_m.y / prop->place.scale},
                            (Vec3){1, 0, 0}, side * tilt_rad);
}

// The tilt at which its top rests on the back of the next.
static float leaning_rad(const Prop *prop, float apart_m, float next_rad) {
    float gap_m = apart_m * cosf(next_rad) - 2 * prop->half_size_m.y;
    return next_rad + asinf(clamp(gap_m / prop->height_m, -1, 1));
}

// Only the leader moves by itself: each one behind lies on the one before it.
static void find_tilts(const Level *level, const StackRow *row, float wave, float *tilts_rad) {
    for (uint32_t i = row->count; i-- > 0;) {
        const Prop *prop = prop_of(level, &row->stacks[i]);
        float t = max_float(wave - (float)i, 0);
        if (i + 1 == row->count)
            tilts_rad[i] = PI / 2 * t * (t + 1) / 6;
        else
            tilts_rad[i] = leaning_rad(prop, row->stacks[i].ahead_m, tilts_rad[i + 1]) *
                           saturate(t * (t + 1) / 2);
    }
}

mat4s stack_trembling(const DrawContext *context, uint32_t prop, mat4s transform) {
    const Prop *stack = &context->level->props.items[prop];
    for (uint32_t i = 0; stack->use == USE_TOPPLE && i < context->now->hazard_count; i++) {
        const HazardSnapshot *hazard = &context->now->hazards[i];
        if (hazard->phase != HAZARD_WARNING || !stack_is_in_line(context->level, hazard, prop))
            continue;
        float t = hazard->progress;
        float tilt_rad = hazard->prop == (int32_t)prop + 1
                             ? ROCK_RAD * t * sinf(3 * TAU * t)
                             : TREMBLE_RAD * t * sinf(23 * context->time_s + (float)prop);
        return tipped(stack, transform, yaw_to_direction(hazard->yaw_rad), tilt_rad);
    }
    return transform;
}

static Vec3 on_floor(const Level *level, Vec2 at_m, float height_m) {
    return vec3_from_map(at_m, level_ground_m(level, at_m) + height_m);
}

static void draw_chevron(const DrawContext *context, Vec3 at_m, Vec3 across, Vec3 along,
                         Rgba8 colour) {
    sprite_quad(context->scene, SPRITE_CHEVRON, at_m, vec3_scale(across, 1.25f),
                vec3_scale(along, 1.25f), (Rgba8){0, 0, 0, colour.a});
    sprite_quad(context->scene, SPRITE_CHEVRON, at_m, across, along, colour);
}

// Edges tell a danger from a player's own lane without colour.
static void draw_lane(const DrawContext *context, const RowStack *stack, Rgba8 colour, bool edged) {
    const Footprint *lane = &stack->lane;
    Vec2 right = vec2_right(stack->way);
    int marks = max_int((int)(stack->ahead_m / MARK_EVERY_M), 1);
    for (int i = 0; i < marks; i++) {
        float share = ((float)i + fmodf(2 * context->time_s, 1)) / (float)marks - 0.5f;
        Vec2 at_m = vec2_add_scaled(lane->centre_m, stack->way, share * stack->ahead_m);
        draw_chevron(context, on_floor(context->level, at_m, 0.05f),
                     vec3_from_map(vec2_scale(right, 0.6f * lane->half_size_m.y), 0),
                     vec3_from_map(vec2_scale(stack->way, 0.35f), 0), colour);
    }
    for (int side = -1; edged && side <= 1; side += 2) {
        Vec2 edge_m = vec2_add_scaled(lane->centre_m, right, (float)side * lane->half_size_m.y);
        sprite_quad(context->scene, SPRITE_SQUARE, on_floor(context->level, edge_m, 0.05f),
                    vec3_from_map(vec2_scale(right, 0.07f), 0),
                    vec3_from_map(vec2_scale(stack->way, lane->half_size_m.x), 0), colour);
    }
}

void stack_row_draw(const DrawContext *context, const HazardSnapshot *hazard) {
    StackRow row = hazard_stack_row(context->level, hazard);
    float wave = stack_wave(&row, hazard), tilts_rad[MAX_ROW_STACKS];
    find_tilts(context->level, &row, wave, tilts_rad);
    for (uint32_t i = 0; i < row.count; i++) {
        const RowStack *stack = &row.stacks[i];
        const Prop *prop = prop_of(context->level, stack);
        if (!hazard->lit && hazard->phase != HAZARD_RESTING && !stack_is_down(i, wave))
            draw_lane(context, stack, sprite_paint(DANGER, 0.9f), true);
        if (!(context->now->props[stack->prop] & PROP_GONE)) continue;
        mat4s transform = tipped(prop, transform_placed(prop->place), stack->way, tilts_rad[i]);
        context_add_lit(context, assets_node_model(context->geometry->assets, prop->model),
                        (NodeModelPose){.look = {transform, .shine = 0.06f}});
    }
}

// Arrows climb the face that is to be shoved, where they can be seen from along the aisle.
static void draw_chance(const DrawContext *context, StackChance chance) {
    const Prop *prop = &context->level->props.items[chance.prop - 1];
    Vec2 face_m = vec2_add_scaled(prop->place.at_m, chance.way, -prop->half_size_m.y - 0.08f);
    Vec3 across = vec3_from_map(vec2_scale(vec2_right(chance.way), 0.45f), 0);
    for (int i = 0; i < 3; i++) {
        float climbed = ((float)i + fmodf(2 * context->time_s, 1)) / 3;
        draw_chevron(context, on_floor(context->level, face_m, 0.7f + 1.7f * climbed), across,
                     (Vec3){0, 0.25f, 0}, sprite_paint(GOLD, sinf(PI * climbed)));
    }
    Vec3 stand_m = on_floor(context->level, vec2_add_scaled(face_m, chance.way, -0.6f), 1.3f);
    context_glow(context, (Glow){stand_m, vec3_scale(GOLD, 0.9f), 3});
}

void stack_marks_draw(const DrawContext *context) {
    const PlayerSnapshot *player = snapshot_player(context->now);
    StackChance chance = stack_chance(context->level, context->now);
    if (chance.prop) draw_chance(context, chance);
    if (player->act.kind != ACT_PROP || chance.prop) return;
    const Prop *prop = &context->level->props.items[player->act.index];
    if (prop->use != USE_TOPPLE) return;
    StackRow row = stack_row(context->level, (uint32_t)player->act.index,
                             stack_shove_way(prop, player->at_m, player->yaw_rad));
    for (uint32_t i = 0; i < row.count; i++)
        draw_lane(context, &row.stacks[i], sprite_paint(GOLD, 0.7f), false);
}

// Books and dust burst out to both sides.
static void spill(Particles *particles, const TickContext *tick, const Event *event) {
    const Prop *prop = &tick->level->props.items[event->id - 1];
    Vec2 right = vec2_right(yaw_to_direction(prop->place.yaw_rad));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 out = vec2_scale(right, (float)side);
        Vec3 at_m =
            on_floor(tick->level, vec2_add_scaled(event->at_m, out, prop->half_size_m.x), 1);
        Vec3 away_m_s = vec3_from_map(vec2_scale(out, 2.5f), 2.5f);
        particles_emit(particles, (Emission){PARTICLE_BOOK, 3, at_m, 0.8f, away_m_s, 2});
        particles_emit(particles, (Emission){PARTICLE_PAPER, 9, at_m, 0.9f, away_m_s, 3, PAPER});
        at_m.y -= 0.7f;
        away_m_s.y = 0.5f;
        particles_emit(particles,
                       (Emission){PARTICLE_PUFF, 3, at_m, 0.9f, away_m_s, 1, DUST, 1.5f});
    }
}

// Ghost light lifts the one that is rising.
static void lift(Particles *particles, const TickContext *tick, const HazardSnapshot *hazard) {
    StackRow row = hazard_stack_row(tick->level, hazard);
    float wave = stack_wave(&row, hazard);
    if (row.count == 0 || stack_is_down(row.count - 1, wave)) return;
    const RowStack *stack = &row.stacks[clamp_int((int)wave - 1, 0, (int)row.count - 1)];
    particles_emit(particles, (Emission){PARTICLE_WISP,
                                         2,
                                         on_floor(tick->level, stack->lane.centre_m, 0.8f),
                                         1.4f,
                                         {0, 3, 0},
                                         1,
                                         HAUNT,
                                         2});
}

void stack_actors_tick(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        if (event->kind == EVENT_HAZARD_BURST && event->value == HAZARD_TOPPLING && event->id)
            spill(particles, tick, event);
    }
    for (uint32_t i = 0; tick->now->tick != tick->before->tick && i < tick->now->hazard_count; i++)
        if (tick->now->hazards[i].phase == HAZARD_RESTING)
            lift(particles, tick, &tick->now->hazards[i]);
}
