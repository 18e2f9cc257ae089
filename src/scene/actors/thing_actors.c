#include "scene/actors/thing_actors.h"

#include "base/trig.h"
#include "scene/actors/ghost_looks.h"
#include "scene/effects/sprites.h"
#include "scene/furniture/flourish.h"
#include "scene/furniture/furniture.h"

enum { RATTLE_TICKS = 24, LEAVING_TICKS = 14, TOSS_TICKS = 16, ARRIVING_TICKS = 60 };
#define FIND_HALF_SIZE_M 0.2f
#define HOVER_M 0.16f
#define OVER_CHEST_M 0.85f

Vec3 thing_glint_colour(const Thing *thing) {
    static const Vec3 BY_TIER[] = {
        {1, 0.85f, 0.5f}, {1, 0.85f, 0.5f}, {0.6f, 0.9f, 1}, {1, 0.55f, 1}};
    static const Vec3 BY_LOCK[] = {{1, 1, 1}, {1, 0.75f, 0.25f}, {0.7f, 0.85f, 1}, {1, 0.5f, 0.5f}};
    if (thing->kind == THING_KEY || thing->kind == THING_DOOR) return BY_LOCK[thing->lock];
    return thing->kind == THING_ITEM ? BY_TIER[thing->tier] : (Vec3){1, 0.92f, 0.7f};
}

Vec3 thing_rest_m(const Level *level, const Thing *thing, const ThingSnapshot *now) {
    const Prop *furniture = thing->stashed ? furniture_at(level, now->at_m) : NULL;
    if (furniture) return furniture_mouth_m(furniture);
    if (now->chest)
        return vec3_from_map(now->at_m, level_ground_m(level, now->at_m) + OVER_CHEST_M);
    if (!thing->buried && vec2_distance(now->at_m, thing->place.at_m) < 0.01f)
        return vec3_from_map(now->at_m, thing->place.base_m);
    return vec3_from_map(now->at_m,
                         level_ground_m(level, now->at_m) + (thing->buried ? 0.55f : 0.15f));
}

static Vec3 foot_m(const Level *level, const Snapshot *snapshot, uint32_t index) {
    const ThingSnapshot *thing = &snapshot->things[index];
    for (uint32_t i = 0; thing->state == THING_CARRIED && i < snapshot->ghost_count; i++)
        if (snapshot->ghosts[i].carried == (int32_t)index + 1)
            return ghost_hand_m(level, &snapshot->ghosts[i], thing->at_m);
    return thing_rest_m(level, &level->things.items[index], thing);
}

void thing_actors_start(ThingActors *things, const LevelGeometry *geometry) {
    *things = (ThingActors){0};
    for (uint32_t i = 0; i < geometry->level->things.count; i++) {
        const Thing *thing = &geometry->level->things.items[i];
        if (thing->model[0] && thing->kind != THING_START && !thing_kind_is_boss(thing->kind))
            things->models[i] = assets_node_model(geometry->assets, thing->model);
        // A find must be seen, even if its own model has been lost.
        if (thing->own_model && !things->models[i])
            things->models[i] = assets_node_model(geometry->assets,
                                                  level_theme(geometry->level)->defaults.items[0]);
        things->swing[i] = 1;
    }
}

void thing_actors_tick(ThingActors *things, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->level->things.count; i++) {
        const Thing *thing = &tick->level->things.items[i];
        const ThingSnapshot *was = &tick->before->things[i], *now = &tick->now->things[i];
        timer_tick(&things->rattle[i]);
        timer_tick(&things->leaving[i]);
        timer_tick(&things->toss[i]);
        timer_tick(&things->arriving[i]);
        if (thing->when && was->state == THING_HIDDEN && now->state == THING_PRESENT)
            things->arriving[i] = timer_started(ARRIVING_TICKS);
        if ((now->state == THING_CARRIED) != (was->state == THING_CARRIED)) {
            things->toss[i] = timer_started(TOSS_TICKS);
            things->tossed_from_m[i] = foot_m(tick->level, tick->before, i);
        }
        if (now->state == THING_TAKEN && was->state != THING_TAKEN)
            things->leaving[i] = timer_started(LEAVING_TICKS);
        if (thing->kind == THING_DOOR && was->progress == 0 && now->progress > 0) {
            Vec2 to_player = vec2_sub(snapshot_player(tick->now)->at_m, thing->place.at_m);
            things->swing[i] =
                vec2_dot(to_player, yaw_to_direction(thing->place.yaw_rad)) > 0 ? 1 : -1;
        }
    }
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        if (event->kind == EVENT_DOOR_LOCKED && event->id < LEVEL_MAX_THINGS)
            things->rattle[event->id] = timer_started(RATTLE_TICKS);
    }
}

static float progress_of(const DrawContext *context, uint32_t index) {
    const ThingSnapshot *was = &context->before->things[index], *now = &context->now->things[index];
    return was->state == now->state ? lerp(was->progress, now->progress, context->blend)
                                    : now->progress;
}

void door_leaves_draw(const DrawContext *context, const NodeModel *leaf, Placement place,
                      float width_m, NodeModelPose pose) {
    int leaves = width_m > 1.5f ? 2 : 1;
    float leaf_m = width_m / leaves;
    for (int i = 0; i < leaves; i++) {
        mat4s transform = glms_translate_x(transform_placed(place), leaves == 2 ? -leaf_m / 2 : 0);
        pose.look.transform = glms_scale(transform, (vec3s){{leaf_m, 1, 1}});
        context_add_lit(context, leaf, pose);
        // The second leaf is the first, turned about.
        place.yaw_rad += PI;
        pose.drive = -pose.drive;
    }
}

static void draw_door(const ThingActors *things, const DrawContext *context, uint32_t index) {
    const Thing *door = &context->level->things.items[index];
    float rattle = 1 - timer_progress(things->rattle[index]);
    float drive = 0.88f * things->swing[index] * smoothstep(0, 1, progress_of(context, index)) +
                  0.02f * rattle * sinf(rattle * 25);
    door_leaves_draw(context, things->models[index], door->place, door->width_m,
                     (NodeModelPose){.look.glow = {1}, .time_s = context->time_s, .drive = drive});
}

static void draw_exit(const ThingActors *things, const DrawContext *context, uint32_t index) {
    const Thing *exit = &context->level->things.items[index];
    float open = smoothstep(0, 1, progress_of(context, index));
    NodeModelPose pose = {.look = {transform_placed(exit->place), .glow = {0.45f + 0.15f * open}},
                          .time_s = context->time_s,
                          .drive = open};
    Vec3 light_m = transform_point(&pose.look.transform, (Vec3){0, 1.3f, 0.7f});
    if (open > 0)
        context_glow(context, (Glow){light_m, vec3_scale((Vec3){1.5f, 0.9f, 0.32f}, open), 6});
    context_add_lit(context, things->models[index], pose);
    sprite_halo(context->scene, light_m, 1.8f, sprite_light((Vec3){1, 0.72f, 0.35f}, 0.4f * open));
}

// It overshoots and settles.
static float spring_up(float t) { return 1 - (1 - t) * (1 - t) * (1 - 3.2f * t); }

static Vec3 find_foot_m(const ThingActors *things, const DrawContext *context, uint32_t index) {
    Vec3 at_m = foot_m(context->level, context->now, index);
    if (context->now->things[index].state == THING_CARRIED)
        at_m = vec3_lerp(foot_m(context->level, context->before, index), at_m, context->blend);
    if (timer_done(things->toss[index])) return at_m;
    float way = saturate(timer_progress(things->toss[index]) + context->blend / TOSS_TICKS);
    at_m = vec3_lerp(things->tossed_from_m[index], at_m, way);
    at_m.y += 2 * way * (1 - way);
    return at_m;
}

static void draw_find(const ThingActors *things, const DrawContext *context, uint32_t index) {
    const Thing *thing = &context->level->things.items[index];
    const ThingSnapshot *now = &context->now->things[index];
    const NodeModel *model = things->models[index];
    float time_s = context->time_s + 1.3f * index, size = 1;
    // It sways but keeps its face to the player: a page or a key would vanish edge-on.
    float turn_rad =
        direction_to_yaw(vec2_sub(vec3_to_map(context->scene->camera.at_m), now->at_m)) +
        0.65f * sinf(1.1f * time_s);
    Vec3 half_m = vec3_scale(box3_size(model->bounds_m), 0.5f);
    // Whatever the model, it is shown large enough to be seen across a room.
    float fit =
        FIND_HALF_SIZE_M / max_float(max_float(half_m.x, 1e-6f), max_float(half_m.y, half_m.z));
    float scale = thing->place.scale * (thing->own_model ? fit : max_float(1, fit));
    Vec3 at_m = find_foot_m(things, context, index);
    at_m.y += HOVER_M + half_m.y * scale + 0.04f * sinf(2 * time_s);
    float risen = 1;
    if (thing->stashed && furniture_at(context->level, now->at_m)) {
        risen = now->state == THING_RISING ? progress_of(context, index) : 1;
        Flourish shown =
            find_flourish(&context->scene->camera, thing_rest_m(context->level, thing, now), risen);
        at_m = shown.at_m;
        turn_rad = shown.yaw_rad;
        size = shown.size;
        flourish_draw_rays(context, shown, now->state == THING_RISING ? risen : 1);
    } else if (now->state == THING_RISING) {
        risen = progress_of(context, index);
        // From a chest it comes slowly, once the lid is out of its way.
        if (now->chest) size = smoothstep(0.05f, 0.6f, risen) * 1.3f;
        at_m.y -= now->chest ? smoothstep(0.65f, 0, risen) * OVER_CHEST_M
                             : (1 - spring_up(risen)) * (HOLE_DEPTH_M + 0.85f);
        turn_rad -= (now->chest ? 14 : 7) * (1 - risen) * (1 - risen);
    }
    if (!timer_done(things->arriving[index])) {
        // It waits for the signal's spark, and then spins into being.
        float grown = saturate((timer_progress(things->arriving[index]) - 0.33f) / 0.67f);
        size = spring_up(grown) * (1 + 0.6f * sinf(PI * grown));
        turn_rad -= 12 * (1 - grown) * (1 - grown);
    }
    if (now->state == THING_TAKEN) {
        const Camera *camera = &context->scene->camera;
        float gone =
            saturate(timer_progress(things->leaving[index]) + context->blend / LEAVING_TICKS);
        at_m = vec3_lerp(at_m, vec3_add_scaled(camera->at_m, camera->forward, 0.9f),
                         gone * (2 - gone) * 0.7f);
        size *= 1 - gone * gone;
    }
    mat4s transform =
        glms_rotate_x(transform_standing(at_m, turn_rad, scale * max_float(size, 0.01f)),
                      half_m.y < 0.4f * half_m.z ? 0.75f : 0.12f);
    transform = glms_translate(transform, to_glm(vec3_scale(box3_centre(model->bounds_m), -1)));
    context_add_lit(context, model,
                    (NodeModelPose){.look = {transform, .glow = {1}, .shine = 0.5f},
                                    .time_s = time_s,
                                    .drive = risen * risen});

    Scene *scene = context->scene;
    Vec3 colour = thing_glint_colour(thing),
         behind = vec3_normalize(vec3_sub(at_m, scene->camera.at_m));
    float distance_m = vec3_distance(at_m, scene->camera.at_m);
    sprite_facing_eye(scene, SPRITE_GLOW, vec3_add_scaled(at_m, behind, 0.1f), 0.6f * size, 0,
                      sprite_light(colour, 0.42f + 0.08f * sinf(3 * time_s)));
    // A thread of light stands over it, and shows above tables and in a bright room.
    Vec3 across = vec3_normalize(vec3_cross((Vec3){0, 1, 0}, behind));
    sprite_quad(scene, SPRITE_SHAFT, vec3_add(at_m, (Vec3){0, 0.75f, 0}),
                vec3_scale(across, 0.12f + 0.006f * distance_m), (Vec3){0, -0.85f, 0},
                sprite_light(colour, 0.42f * size * smoothstep(1.5f, 5, distance_m)));
    // The glint keeps its size on the screen, so that it calls from afar.
    float glint = max_float(sinf(2.4f * time_s), 0);
    Vec3 corner_m =
        vec3_add_scaled(vec3_add_scaled(at_m, scene->camera.up, 0.16f), scene->camera.right, 0.14f);
    sprite_facing_eye(scene, SPRITE_STAR, vec3_add_scaled(corner_m, behind, -0.3f),
                      (0.07f + 0.018f * distance_m) * (0.65f + 0.7f * glint * glint) * size,
                      0.5f * time_s, sprite_light(vec3_lerp(colour, (Vec3){1, 1, 1}, 0.5f), 1));
    // A finer find has more glints, so that its worth is not told by colour alone.
    for (int tier = 1; thing->kind == THING_ITEM && tier < thing->tier; tier++) {
        corner_m = vec3_add_scaled(corner_m, scene->camera.up, 0.14f + 0.022f * distance_m);
        sprite_facing_eye(scene, SPRITE_STAR, vec3_add_scaled(corner_m, behind, -0.3f),
                          (0.06f + 0.014f * distance_m) * size, 0.5f * time_s,
                          sprite_light(vec3_lerp(colour, (Vec3){1, 1, 1}, 0.5f), 1));
    }
    if (thing->buried)
        context_glow(context,
                     (Glow){at_m, vec3_scale(vec3_mul(colour, colour), 0.7f * size * risen), 2.2f});
}

void thing_actors_draw(const ThingActors *things, const DrawContext *context) {
    for (uint32_t i = 0; i < context->level->things.count; i++) {
        ThingKind kind = context->level->things.items[i].kind;
        ThingState state = context->now->things[i].state;
        if (!things->models[i] || thing_waits_in_chest(state)) continue;
        if (kind == THING_DOOR)
            draw_door(things, context, i);
        else if (kind == THING_EXIT)
            draw_exit(things, context, i);
        else if (state != THING_HIDDEN && (state != THING_TAKEN || !timer_done(things->leaving[i])))
            draw_find(things, context, i);
    }
}
