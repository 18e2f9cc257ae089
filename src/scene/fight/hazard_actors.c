#include "scene/fight/hazard_actors.h"

#include "scene/assets.h"
#include "scene/effects/sprites.h"
#include "scene/fight/stack_actors.h"
#include "sim/fight/hazard_queries.h"

#define MARK_WITHIN_M 10.0f
enum { RING_PIECES = 24, LANE_MARKS = 6, MOON_SHAFTS = 5 };

static const Vec3 GOLD = {1, 0.8f, 0.35f}, DANGER = {1, 0.25f, 0.15f}, FROST = {0.6f, 0.85f, 1},
                  HAUNT = {0.3f, 1, 0.7f};

void hazard_actors_start(HazardActors *hazards, const LevelGeometry *geometry) {
    const Level *level = geometry->level;
    *hazards = (HazardActors){.keg = assets_node_model(geometry->assets, "powder_keg")};
    for (uint32_t i = 0; i < level->props.count && hazards->trap_count < MAX_MARKED_TRAPS; i++) {
        UseKind use = level->props.items[i].use;
        if (use == USE_RING || (use == USE_ROLL && prop_is_loose(level, i)))
            hazards->traps[hazards->trap_count++] = (uint16_t)i;
    }
}

void hazard_actors_tick(HazardActors *hazards, const TickContext *tick) {
    bool hunted = false;
    for (uint32_t i = 0; i < tick->now->ghost_count; i++)
        hunted |= tick->now->ghosts[i].state == GHOST_HUNTING &&
                  vec2_distance(tick->now->ghosts[i].at_m, snapshot_player(tick->now)->at_m) <
                      1.5f * MARK_WITHIN_M;
    hazards->alarm = approach(hazards->alarm, hunted, TICK_S / (hunted ? 0.4f : 2));
    int32_t chandelier = brittle_chandelier(tick->level, tick->now);
    if (chandelier) hazards->chandelier = chandelier;
    hazards->brittle = approach(hazards->brittle, chandelier != 0, 4 * TICK_S);
}

static Vec3 on_ground(const DrawContext *context, Vec2 at_m, float height_m) {
    return vec3_from_map(at_m, level_afloat_m(context->level, at_m, context->now->sea_level_m) +
                                   height_m);
}

// With a dark edge, so that it shows on a floor in lamplight too.
static void paint_mark(Scene *scene, Sprite sprite, Vec3 at_m, Vec3 across, Vec3 along,
                       Rgba8 colour) {
    float edge = sprite == SPRITE_SQUARE ? 1.9f : 1.25f;
    sprite_quad(scene, sprite, at_m, vec3_scale(across, edge),
                vec3_scale(along, sprite == SPRITE_SQUARE ? 1 : edge), (Rgba8){0, 0, 0, colour.a});
    sprite_quad(scene, sprite, at_m, across, along, colour);
}

// In pieces, so that it follows a slope. Gaps tell a player's own from a danger without colour.
static void draw_ring(const DrawContext *context, Vec2 at_m, float radius_m, Rgba8 colour,
                      bool dashed) {
    for (int i = 0; i < RING_PIECES; i += 1 + dashed) {
        float from_rad = TAU * (float)i / RING_PIECES + (dashed ? 0.4f * context->time_s : 0);
        Vec2 out = yaw_to_direction(from_rad + PI / RING_PIECES);
        Vec3 from_m =
            on_ground(context, vec2_add_scaled(at_m, yaw_to_direction(from_rad), radius_m), 0.07f);
        Vec3 to_m = on_ground(
            context,
            vec2_add_scaled(at_m, yaw_to_direction(from_rad + TAU / RING_PIECES), radius_m), 0.07f);
        paint_mark(context->scene, SPRITE_SQUARE, vec3_lerp(from_m, to_m, 0.5f),
                   vec3_from_map(vec2_scale(out, 0.05f), 0),
                   vec3_scale(vec3_sub(to_m, from_m), 0.5f), colour);
    }
}

// An inner ring grows to meet the outer at the moment of the blow.
static void draw_danger(const DrawContext *context, const HazardSnapshot *hazard) {
    float radius_m = hazard_danger_m(hazard);
    if (radius_m == 0) return;
    bool last = hazard->phase == (hazard->kind == HAZARD_KEG ? HAZARD_RESTING : HAZARD_MOVING);
    float due = 0.5f * (hazard->progress + (float)last);
    draw_ring(context, hazard->goal_m, radius_m, sprite_paint(DANGER, 0.9f), false);
    draw_ring(context, hazard->goal_m, radius_m * due, sprite_paint((Vec3){1, 0.9f, 0.7f}, 0.8f),
              false);
    sprite_lying(context->scene, SPRITE_GLOW, on_ground(context, hazard->goal_m, 0.06f),
                 1.3f * radius_m, sprite_light(DANGER, 0.2f + 0.3f * due));
}

static const Prop *prop_of(const DrawContext *context, const HazardSnapshot *hazard) {
    return &context->level->props.items[hazard->prop - 1];
}

static void draw_prop(const DrawContext *context, const Prop *prop, mat4s transform, float shine) {
    context_add_lit(
        context, assets_node_model(context->geometry->assets, prop->model),
        (NodeModelPose){.look = {transform, .shine = shine}, .time_s = context->time_s});
}

// A cart swings round to run end first, and rattles. A keg goes over on its side.
static void draw_rolling(const DrawContext *context, const HazardSnapshot *hazard) {
    const Prop *prop = prop_of(context, hazard);
    float gone_m = hazard->progress * ROLL_RANGE_M, under_way = smoothstep(0, 1.5f, gone_m);
    float rattle = sinf(31 * context->time_s), scale = prop->place.scale;
    Vec3 at_m = on_ground(context, hazard->at_m, 0.03f * fabsf(rattle));
    mat4s transform;
    if (prop_is_powder(prop)) {
        Vec3 middle = {0, prop->height_m / 2 / scale, 0};
        transform = transform_standing(at_m, hazard->yaw_rad, scale);
        transform = transform_turned(transform, middle, (Vec3){1, 0, 0}, 2 * gone_m);
        transform = transform_turned(transform, middle, (Vec3){0, 0, 1}, under_way * PI / 2);
    } else {
        float turn_rad = angle_wrap(2 * (hazard->yaw_rad + PI / 2 - prop->place.yaw_rad)) / 2;
        transform = transform_standing(
            at_m, prop->place.yaw_rad + turn_rad * under_way + 0.12f * sinf(gone_m), scale);
        transform = glms_rotate_x(transform, 0.06f * rattle);
    }
    draw_prop(context, prop, transform, 0.2f);
}

static void draw_falling(const DrawContext *context, const HazardSnapshot *hazard) {
    const Prop *prop = prop_of(context, hazard);
    Vec3 hook_m = vec3_from_map(prop->place.at_m, prop->place.base_m);
    if (hazard->phase != HAZARD_RESTING)
        draw_ring(context, hazard->at_m, DROP_STRIKE_M, sprite_paint(GOLD, 0.9f), true);
    if (hazard->phase == HAZARD_WARNING) return; // it is still in its place
    Vec3 top_m = on_ground(context, hazard->at_m, hazard->height_m + prop->height_m);
    mat4s transform = transform_standing(top_m, prop->place.yaw_rad, prop->place.scale);
    float keeled = hazard->phase == HAZARD_RESTING ? smoothstep(0.6f, 0, hazard->height_m) : 0;
    Vec3 foot = {0, -prop->height_m / prop->place.scale, 0};
    transform = transform_turned(transform, foot, (Vec3){1, 0, 0}, 0.3f * keeled);
    draw_prop(context, prop, transform, 0.12f);
    sprite_line(context->scene, hook_m, transform_point(&transform, (Vec3){0}), 0.018f,
                sprite_paint((Vec3){0.3f, 0.24f, 0.14f}, 1));
}

static void draw_thrown(const DrawContext *context, const HazardSnapshot *hazard) {
    const Prop *prop = prop_of(context, hazard);
    Vec3 at_m = on_ground(context, hazard->at_m, hazard->height_m);
    Vec3 middle = {0, prop->height_m / 2 / prop->place.scale, 0};
    float tumble_rad = hazard->phase == HAZARD_MOVING
                           ? TAU * hazard->progress
                           : 0.2f * hazard->progress * sinf(25 * context->time_s);
    mat4s transform = transform_standing(at_m, prop->place.yaw_rad, prop->place.scale);
    draw_prop(context, prop, transform_turned(transform, middle, (Vec3){0.8f, 0, 0.6f}, tumble_rad),
              0.3f);
    at_m.y += prop->height_m / 2;
    sprite_halo(context->scene, at_m, 0.6f + prop->height_m / 2, sprite_light(DANGER, 0.3f));
}

static void draw_keg(const HazardActors *hazards, const DrawContext *context,
                     const HazardSnapshot *hazard) {
    bool flying = hazard->phase == HAZARD_MOVING;
    float swell = flying ? 0 : hazard->progress * hazard->progress;
    Vec3 at_m = on_ground(context, hazard->at_m, hazard->height_m),
         hue = hazard->lit ? GOLD : HAUNT;
    mat4s transform = transform_standing(at_m, hazard->yaw_rad,
                                         1 + swell * (0.3f + 0.06f * sinf(30 * context->time_s)));
    if (flying)
        transform = transform_turned(transform, (Vec3){0, 0.3f, 0}, (Vec3){1, 0, 0},
                                     TAU * hazard->progress);
    context_add_lit(context, hazards->keg, (NodeModelPose){.look = {transform, .shine = 0.5f}});
    at_m.y += 0.3f;
    sprite_halo(context->scene, at_m, 0.95f, sprite_light(hue, 0.55f));
    sprite_facing_eye(context->scene, SPRITE_STAR, transform_point(&transform, (Vec3){0, 0.72f, 0}),
                      hazard->lit ? 0.4f : 0.2f, 9 * context->time_s, sprite_light(hue, 1));
    context_glow(context, (Glow){at_m, vec3_scale(hue, 0.5f), 3});
}

static void draw_ringing(const DrawContext *context, const HazardSnapshot *hazard) {
    for (int wave = 0; wave < 3; wave++) {
        float spread = 14 * hazard->progress - 0.25f * (float)wave;
        if (spread > 0 && spread < 1)
            draw_ring(context, hazard->at_m, BELL_DAZE_M * spread, sprite_light(GOLD, 1 - spread),
                      false);
    }
}

// Slanting sheets from the panes to the floor, and the pool that they make there.
static void draw_moonlight(const DrawContext *context, const HazardSnapshot *hazard) {
    Scene *scene = context->scene;
    const Prop *prop = prop_of(context, hazard);
    float strength =
        smoothstep(0, 0.04f, hazard->progress) * smoothstep(1, 0.85f, hazard->progress);
    Vec2 across = vec2_right(yaw_to_direction(hazard->yaw_rad));
    for (int i = 0; i < MOON_SHAFTS; i++) {
        float share = (float)i / (MOON_SHAFTS - 1),
              aside = sinf(2.4f * (float)i + 0.3f * context->time_s);
        Vec3 pane_m = vec3_from_map(vec2_add_scaled(hazard->at_m, across, 0.4f * aside),
                                    prop->place.base_m + prop->height_m * (0.35f + 0.55f * share));
        Vec2 foot_m = vec2_add_scaled(
            vec2_lerp(hazard->at_m, hazard->goal_m, 0.35f + 0.65f * share), across, 0.7f * aside);
        Vec3 middle_m = vec3_lerp(pane_m, on_ground(context, foot_m, 0), 0.5f),
             up = vec3_sub(pane_m, middle_m);
        Vec3 wide = vec3_normalize(vec3_cross(up, vec3_sub(scene->camera.at_m, middle_m)));
        sprite_quad(scene, SPRITE_SHAFT, middle_m, vec3_scale(wide, 0.55f), up,
                    sprite_light(FROST, 0.3f * strength));
    }
    Vec3 middle_m = on_ground(context, vec2_lerp(hazard->at_m, hazard->goal_m, 0.5f), 0.05f);
    Vec3 along = vec3_from_map(vec2_scale(vec2_sub(hazard->goal_m, hazard->at_m), 0.5f), 0);
    for (int side = -1; side <= 1; side += 2)
        for (int end = -1; end <= 1; end += 2)
            sprite_quad(
                scene, SPRITE_SQUARE,
                vec3_add_scaled(
                    vec3_add(
                        middle_m,
                        vec3_from_map(
                            vec2_scale(across, 0.5f * MOONLIGHT_HALF_WIDTH_M * (float)side), 0)),
                    along, 0.5f * (float)end),
                vec3_from_map(vec2_scale(across, 0.46f * MOONLIGHT_HALF_WIDTH_M), 0),
                vec3_scale(along, 0.48f), sprite_light(FROST, 0.22f * strength));
    middle_m.y += 1.2f;
    context_glow(context, (Glow){middle_m, vec3_scale(FROST, 0.9f * strength), 5});
}

static HazardSnapshot between_ticks(const DrawContext *context, uint32_t slot) {
    HazardSnapshot hazard = context->now->hazards[slot];
    const HazardSnapshot *was = &context->before->hazards[slot];
    if (slot >= context->before->hazard_count || was->kind != hazard.kind ||
        was->prop != hazard.prop)
        return hazard;
    hazard.at_m = vec2_lerp(was->at_m, hazard.at_m, context->blend);
    hazard.height_m = lerp(was->height_m, hazard.height_m, context->blend);
    if (was->progress < hazard.progress)
        hazard.progress = lerp(was->progress, hazard.progress, context->blend);
    return hazard;
}

// The way that a shove would send it.
static void draw_lane(const DrawContext *context, Vec2 from_m) {
    Vec2 heading = vec2_normalize(vec3_to_map(context->scene->camera.forward));
    float creep = fmodf(1.5f * context->time_s, 1);
    for (int mark = 0; mark < LANE_MARKS; mark++) {
        float along = ((float)mark + creep) / LANE_MARKS;
        Vec2 at_m = vec2_add_scaled(from_m, heading, 0.8f + LANE_MARKS * along);
        if (cell_blocks_sight(level_cell_at(context->level, at_m))) return;
        paint_mark(context->scene, SPRITE_CHEVRON, on_ground(context, at_m, 0.06f),
                   vec3_from_map(vec2_scale(vec2_right(heading), 0.4f), 0),
                   vec3_from_map(vec2_scale(heading, 0.35f), 0),
                   sprite_paint(GOLD, 1.3f * (1 - along)));
    }
}

static void mark_traps(const HazardActors *hazards, const DrawContext *context) {
    const PlayerSnapshot *player = snapshot_player(context->now);
    const Prop *props = context->level->props.items;
    if (player->act.kind == ACT_PROP && props[player->act.index].use == USE_ROLL)
        draw_lane(context, props[player->act.index].place.at_m);
    for (uint32_t i = 0; hazards->alarm > 0 && i < hazards->trap_count; i++) {
        const Prop *prop = &props[hazards->traps[i]];
        if (vec2_distance(prop->place.at_m, player->at_m) < MARK_WITHIN_M &&
            !prop_is_sprung(context->now, hazards->traps[i]))
            draw_ring(context, prop->place.at_m, 0.85f, sprite_paint(GOLD, 0.8f * hazards->alarm),
                      true);
    }
    if (hazards->brittle == 0) return;
    const Prop *prop = &props[hazards->chandelier - 1];
    draw_ring(context, prop->place.at_m, DROP_STRIKE_M,
              sprite_paint(FROST, 0.8f * hazards->brittle), true);
    Vec3 chain_m = vec3_from_map(prop->place.at_m, prop->place.base_m - 0.3f * prop->height_m);
    sprite_halo(context->scene, chain_m, 0.7f, sprite_light(FROST, 0.6f * hazards->brittle));
    sprite_facing_eye(context->scene, SPRITE_STAR,
                      vec3_lerp(chain_m, context->scene->camera.at_m, 0.1f), 0.45f, context->time_s,
                      sprite_light(FROST, hazards->brittle));
}

void hazard_actors_draw(const HazardActors *hazards, const DrawContext *context) {
    mark_traps(hazards, context);
    stack_marks_draw(context);
    for (uint32_t slot = 0; slot < context->now->hazard_count; slot++) {
        HazardSnapshot hazard = between_ticks(context, slot);
        draw_danger(context, &hazard);
        if (hazard.kind == HAZARD_KEG) draw_keg(hazards, context, &hazard);
        if (!hazard.prop) continue;
        switch (hazard.kind) {
        case HAZARD_ROLLING: draw_rolling(context, &hazard); break;
        case HAZARD_FALLING: draw_falling(context, &hazard); break;
        case HAZARD_THROWN: draw_thrown(context, &hazard); break;
        case HAZARD_TOPPLING: stack_row_draw(context, &hazard); break;
        case HAZARD_RINGING: draw_ringing(context, &hazard); break;
        case HAZARD_MOONLIGHT: draw_moonlight(context, &hazard); break;
        default: break;
        }
    }
}
