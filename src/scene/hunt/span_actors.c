#include "scene/hunt/span_actors.h"

#include "base/trig.h"
#include "level/tide_marks.h"
#include "scene/light/spectral.h"
#include "scene/parts/part_actors.h"
#include "sim/lamp_queries.h"

#define FREEBOARD_M 0.2f // of a raft that lies swamped
#define DROWNED_M 1.0f   // planks ride on the sea until it is this far above them
#define STAKE_EVERY_M 2.6f
#define SURF_FROM_S 30.0f
#define SURF_SEEN_M 30.0f

static const Vec3 FOAM = {0.9f, 0.97f, 1};

void span_actors_start(SpanActors *spans, const LevelGeometry *geometry) {
    const Level *level = geometry->level;
    spans->count = 0;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (!part->spans || !part->model[0]) continue;
        spans->items[spans->count++] = (SpanActor){i, level_span(level, part),
                                                   assets_node_model(geometry->assets, part->model),
                                                   tide_cuts_at_ticks_left(level, part)};
    }
}

// `along` and `across` run from -1 to 1.
static Vec2 point_of(const Span *span, float along, float across) {
    Vec2 at_m = vec2_add_scaled(span->centre_m, span->along, along * span->half_length_m);
    return vec2_add_scaled(at_m, vec2_right(span->along), across * span->half_width_m);
}

// A wave breaks on one side, and its spray flies inward.
static void break_wave(const Span *span, Particles *particles, const TickContext *tick,
                       float force) {
    float along = rng_between(&particles->rng, -0.9f, 0.9f);
    float side = rng_below(&particles->rng, 2) ? 1 : -1;
    Vec3 at_m = vec3_from_map(point_of(span, along, 0.85f * side), tick->now->sea_level_m + 0.05f);
    Vec3 velocity_m_s =
        vec3_from_map(vec2_scale(vec2_right(span->along), -1.6f * side * force), 3.4f * force);
    particles_emit(particles,
                   (Emission){PARTICLE_SAND, 16, at_m, 0.35f, velocity_m_s, 1.2f, FOAM, 1.3f});
    particles_emit(particles,
                   (Emission){PARTICLE_PUFF, 2, at_m, 0.3f, velocity_m_s, 1, FOAM, 1.6f});
}

void span_actors_tick(const SpanActors *spans, Particles *particles, const TickContext *tick) {
    if (tick->now->tick == tick->before->tick) return;
    for (const SpanActor *actor = spans->items; actor < spans->items + spans->count; actor++) {
        PartSnapshot now = tick->now->parts[actor->part];
        if (actor->span.kind == SPAN_FLOATING ||
            tick->level->parts.items[actor->part].mode == BARRIER_SPECTRAL ||
            !level_has_sea(tick->level) ||
            span_outside_m(&actor->span, snapshot_player(tick->now)->at_m) > SURF_SEEN_M)
            continue;
        if (now.progress != tick->before->parts[actor->part].progress) {
            break_wave(&actor->span, particles, tick, now.on ? 0.5f : 1.3f);
        } else if (now.on && actor->cut_at_ticks_left >= 0) {
            float left_s = (float)(tick->now->ticks_left - actor->cut_at_ticks_left) * TICK_S;
            float near = 1 - saturate(left_s / SURF_FROM_S);
            if (near > 0 && rng_unit(&particles->rng) < lerp(0.04f, 0.25f, near))
                break_wave(&actor->span, particles, tick, lerp(0.5f, 1, near));
        }
    }
}

static void draw_stakes(const SpanActor *actor, const DrawContext *context, float open) {
    const Span *span = &actor->span;
    int gaps = max_int((int)(2 * span->half_length_m / STAKE_EVERY_M), 1);
    for (int i = 0; i < 2 * (gaps + 1); i++) {
        int row = i / 2;
        Vec2 at_m =
            point_of(span, lerp(-0.9f, 0.9f, (float)row / (float)gaps), i % 2 ? 0.9f : -0.9f);
        mat4s transform = transform_standing(
            vec3_from_map(at_m, span_height_m(span, at_m) - 0.25f * (1 - open)), 0.6f, 1);
        float lean_rad = (0.05f + 0.3f * (1 - open)) * sinf(2.4f * (float)i + 1);
        context_add_lit(context, actor->model,
                        (NodeModelPose){.look = {glms_rotate_z(transform, lean_rad)},
                                        .time_s = context->time_s + 0.37f * (float)i});
    }
}

// Until it is a way, a raft lies low and askew, and rolls with the water.
static mat4s deck_transform(const Span *span, const DrawContext *context, bool spectral,
                            float open) {
    bool floats = span->kind == SPAN_FLOATING;
    float adrift = spectral || floats ? 0 : 1 - smoothstep(0, 1, open);
    float deck_m = span_height_m(span, span->centre_m);
    float sea_m = lerp(context->before->sea_level_m, context->now->sea_level_m, context->blend);
    if (floats) deck_m += sea_m;
    if (spectral && level_has_sea(context->level) && sea_m < deck_m + DROWNED_M)
        deck_m = max_float(deck_m, sea_m + 0.06f);
    float low_m = min_float(context->now->sea_level_m + FREEBOARD_M, deck_m - 0.3f);
    float swell = span->kind == SPAN_RAFT ? lerp(0.2f, 1, adrift)
                  : floats                ? 0.3f + sinf(PI * open)
                                          : 0;
    Vec3 at_m = vec3_from_map(span->centre_m, lerp(deck_m + 0.015f, low_m, adrift) +
                                                  0.04f * swell * sinf(1.3f * context->time_s));
    float slope = (span->front_m - span->back_m) / (2 * span->half_length_m);
    mat4s transform = transform_standing(at_m, direction_to_yaw(span->along) + 0.22f * adrift, 1);
    transform = glms_rotate_x(transform, -atanf(slope));
    return glms_rotate_z(transform, 0.09f * adrift + 0.03f * swell * sinf(context->time_s));
}

static void draw_deck(const SpanActor *actor, const DrawContext *context, PartSnapshot now) {
    const Span *span = &actor->span;
    bool spectral = context->level->parts.items[actor->part].mode == BARRIER_SPECTRAL;
    mat4s deck = deck_transform(span, context, spectral, now.progress);
    int rows = max_int((int)(2 * span->half_length_m + 0.5f), 1);
    int columns = span->kind != SPAN_PLANKS ? max_int((int)(2 * span->half_width_m + 0.5f), 1) : 1;
    vec3s size_m = {
        {2 * span->half_width_m / (float)columns, 1, 2 * span->half_length_m / (float)rows}};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            vec3s at_m = {{size_m.x * ((float)column + 0.5f) - span->half_width_m, 0,
                           size_m.z * ((float)row + 0.5f) - span->half_length_m}};
            mat4s tile = glms_scale(glms_translate(deck, at_m), size_m);
            if (spectral)
                spectral_draw(context, actor->model, tile, now.progress, spectral_warning(&now),
                              true);
            else
                context_add_lit(context, actor->model, (NodeModelPose){.look = {tile}});
        }
    }
}

void span_actors_draw(const SpanActors *spans, const DrawContext *context) {
    for (const SpanActor *actor = spans->items; actor < spans->items + spans->count; actor++) {
        PartSnapshot now = part_between(context, actor->part);
        if (!actor->model) continue;
        if (actor->span.kind == SPAN_SANDBAR)
            draw_stakes(actor, context, now.progress);
        else
            draw_deck(actor, context, now);
    }
}
