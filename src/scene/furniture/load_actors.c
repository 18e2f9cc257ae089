#include "scene/furniture/load_actors.h"

#include "base/trig.h"
#include "scene/effects/sprites.h"

#define SOCKET_SEAT_M 1.0f // art/props/loads.c makes them all so high
#define HELD_HEIGHT_M 0.26f
enum { PASSAGE_TICKS = 12 };

void load_actors_start(LoadActors *loads, const LevelGeometry *geometry) {
    *loads = (LoadActors){0};
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        if (part->kind != PART_LOAD || !part->model[0]) continue;
        loads->models[i] = assets_node_model(geometry->assets, part->model);
        loads->arm = assets_node_model(geometry->assets, "right_arm");
    }
}

void load_actors_tick(LoadActors *loads, const TickContext *tick) {
    timer_tick(&loads->passage);
    for (const Event *event = tick->events->items;
         event < tick->events->items + tick->events->count; event++) {
        if (event->kind != EVENT_LOAD_LIFTED && event->kind != EVENT_LOAD_PLACED) continue;
        loads->passing = event->id;
        loads->passage = timer_started(PASSAGE_TICKS);
        loads->lifted_from = tick->before->parts[event->id];
    }
}

static mat4s at_rest(const DrawContext *context, const Part *load, const PartSnapshot *shown) {
    const Level *level = context->level;
    float base_m = load->place.base_m;
    if (shown->step > 0 && (uint32_t)shown->step <= level->parts.count) {
        Placement socket = level->parts.items[shown->step - 1].place;
        base_m = socket.base_m + SOCKET_SEAT_M * socket.scale;
    } else if (vec2_distance(shown->at_m, load->place.at_m) > 0.01f) {
        base_m = dug_ground_m(context->geometry, shown->at_m);
    }
    return transform_standing(vec3_from_map(shown->at_m, base_m), shown->yaw_rad,
                              load->place.scale);
}

// The fist, low on the right. The weight makes it swing more than a tool does.
static mat4s fist(const DrawContext *context, float raised) {
    float pace = saturate(vec2_length(snapshot_player(context->now)->velocity_m_s) / 3) *
                 context->comfort.head_bob;
    float stride_rad = 5.9f * context->time_s;
    vec3s at_m = {{0.27f + 0.012f * pace * sinf(stride_rad),
                   -0.28f + 0.012f * pace * cosf(2 * stride_rad) - 0.3f * (1 - raised), -0.52f}};
    return glms_rotate_y(glms_translate(camera_to_world(&context->scene->camera), at_m), -0.25f);
}

static mat4s in_hand(const DrawContext *context, const NodeModel *model) {
    Vec3 size_m = box3_size(model->bounds_m);
    float largest_m = max_float(max_float(size_m.x, size_m.y), max_float(size_m.z, 0.01f));
    return glms_scale_uni(glms_translate(fist(context, 1), (vec3s){{-0.01f, 0.01f, -0.07f}}),
                          HELD_HEIGHT_M / max_float(largest_m, 0.42f));
}

static void draw_load(const LoadActors *loads, const DrawContext *context, uint32_t index,
                      bool with_hands) {
    const Part *load = &context->level->parts.items[index];
    const PartSnapshot *now = &context->now->parts[index];
    bool carried = snapshot_player(context->now)->load == (int32_t)index + 1;
    float way =
        loads->passing == index && !timer_done(loads->passage)
            ? smoothstep(0, 1, timer_progress(loads->passage) + context->blend / PASSAGE_TICKS)
            : 1;
    float held = carried ? way : 1 - way;
    if (held == 1 && !with_hands) return;
    mat4s transform = at_rest(context, load, carried ? &loads->lifted_from : now);
    if (held > 0) {
        mat4s hand = in_hand(context, loads->models[index]);
        for (int column = 0; column < 4; column++)
            transform.col[column] = glms_vec4_lerp(transform.col[column], hand.col[column], held);
    }
    context_add_lit(context, loads->models[index],
                    (NodeModelPose){.look = {transform, .glow = {1},
                                             .shine = now->step ? 0.2f : 0.4f, .held = held == 1},
                                    .time_s = context->time_s});
    if (held > 0 && with_hands)
        context_add_lit(
            context, loads->arm,
            (NodeModelPose){.look = {fist(context, held), .shine = 0.15f, .held = true}});
    if (held > 0 || now->step) return;
    // A ring pulses round one that waits to be lifted.
    float age = fmodf(0.6f * context->time_s, 1);
    sprite_lying(context->scene, SPRITE_RING, transform_point(&transform, (Vec3){0, 0.04f, 0}),
                 0.3f + 0.3f * age, sprite_light((Vec3){1, 0.9f, 0.6f}, 0.5f * sinf(PI * age)));
}

void load_actors_draw(const LoadActors *loads, const DrawContext *context, bool with_hands) {
    for (uint32_t i = 0; i < context->now->part_count; i++)
        if (loads->models[i]) draw_load(loads, context, i, with_hands);
}
