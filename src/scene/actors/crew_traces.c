#include "scene/actors/crew_traces.h"

#include "scene/effects/sprites.h"
#include "scene/transform.h"
#include "sim/crew_queries.h"

typedef struct {
    Emission emission;
    int busy_gap_ticks, undone_gap_ticks;
} TraceLook;

// A habit gives a trickle, and an undoing a flood that goes further.
#define UNDONE_BURST 3.0f
static const TraceLook LOOKS[TRACE_COUNT] = {
    [TRACE_NOTES] = {{PARTICLE_NOTE, 1, {0}, 0.1f, {0, 0.8f, 0}, 0.9f}, 19, 4},
    [TRACE_COINS] = {{PARTICLE_COIN, 1, {0}, 0.1f, {0, 1, 0}, 0.9f}, 38, 3},
    [TRACE_PAPERS] = {{PARTICLE_PAPER, 1, {0}, 0.3f, {0, 1.5f, 0}, 1.5f, {0.9f, 0.86f, 0.72f}},
                      40,
                      1},
    [TRACE_STEAM] = {{PARTICLE_PUFF, 2, {0}, 0.1f, {0, 2.2f, 0}, 1.4f, {0.95f, 0.95f, 1}, 1.5f},
                     16,
                     1},
    [TRACE_SOOT] = {{PARTICLE_PUFF, 3, {0}, 0.2f, {0, 1, 0}, 1.6f, {0.3f, 0.26f, 0.24f}}, 25, 1},
    [TRACE_SAWDUST] = {{PARTICLE_SAND, 3, {0}, 0.08f, {0, 1, 0}, 1.2f, {0.95f, 0.8f, 0.5f}}, 6, 1},
    [TRACE_SPLINTERS] = {{PARTICLE_SPLINTER, 2, {0}, 0.2f, {0, 2, 0}, 1.2f, {0.8f, 0.55f, 0.3f}},
                         30,
                         1},
    [TRACE_GLARE] = {{PARTICLE_RING, 1, .colour = {0.9f, 0.95f, 1}, .scale = 0.8f}, 30, 8},
};

static const Vec3 STAR_GOLD = {1, 0.9f, 0.4f}, SNORE_WHITE = {0.9f, 0.96f, 1};

typedef struct {
    CrewTrace kind;
    Vec3 at_m;
    bool undone;
} Trace;

// One of the two that an act may have; TRACE_NONE unless it is due now.
static Trace trace_of(const Level *level, const Snapshot *now, const GhostSnapshot *ghost,
                      int index) {
    CrewAct act = crew_act(level, now, ghost);
    const CrewInfo *crew = act == CREW_ACT_COUNT ? NULL : crew_info_of(level, ghost);
    if (!crew) return (Trace){TRACE_NONE};
    const CrewTraceInfo *info = &crew->acts[act].traces[index];
    float age_s = act == CREW_UNDONE ? now->parts[ghost->part - 1].progress * CREW_UNDONE_S
                                     : ghost->progress * CREW_BUSY_S;
    if (info->to_s > 0 && (age_s < info->from_s || age_s > info->to_s)) return (Trace){TRACE_NONE};
    Vec3 foot_m = vec3_from_map(ghost->at_m, level_afloat_m(level, ghost->at_m, now->sea_level_m));
    mat4s standing = transform_standing(foot_m, ghost->yaw_rad, 1);
    return (Trace){info->kind, transform_point(&standing, info->at_m), act == CREW_UNDONE};
}

void crew_traces_tick(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->now->ghost_count; i++)
        for (int index = 0; index < MAX_CREW_TRACES; index++) {
            Trace trace = trace_of(tick->level, tick->now, &tick->now->ghosts[i], index);
            const TraceLook *look = &LOOKS[trace.kind];
            int gap_ticks = trace.undone ? look->undone_gap_ticks : look->busy_gap_ticks;
            if (gap_ticks == 0 || tick->count % gap_ticks != 0) continue;
            Emission emission = look->emission;
            emission.at_m = trace.at_m;
            if (trace.undone) emission.burst_m_s *= UNDONE_BURST;
            particles_emit(particles, emission);
        }
}

static void draw_stars(const DrawContext *context, Vec3 head_m) {
    enum { STARS = 5 };
    for (int i = 0; i < STARS; i++) {
        float turn_rad = 6 * context->time_s + TAU * (float)i / STARS;
        Vec3 orbit_m = {0.6f * cosf(turn_rad), 0.1f * sinf(turn_rad), 0.6f * sinf(turn_rad)};
        sprite_facing_eye(context->scene, SPRITE_STAR, vec3_add(head_m, orbit_m), 0.2f, turn_rad,
                          sprite_light(STAR_GOLD, 1));
    }
}

// Three letters Z, which grow as they rise.
static void draw_snores(const DrawContext *context, Vec3 mouth_m) {
    static const Vec2 CORNERS[] = {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}};
    const Vec3 up = {0, 1, 0};
    Vec3 right = vec3_normalize(vec3_cross(vec3_sub(mouth_m, context->scene->camera.at_m), up));
    for (int letter = 0; letter < 3; letter++) {
        float age = fmodf(context->time_s / CREW_LOOP_S + (float)letter / 3, 1);
        float size_m = lerp(0.04f, 0.14f, age);
        Vec3 middle_m =
            vec3_add_scaled(vec3_add_scaled(mouth_m, up, 0.8f * age), right, 0.6f * age);
        Vec3 ends_m[COUNT_OF(CORNERS)];
        for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
            ends_m[i] = vec3_add_scaled(vec3_add_scaled(middle_m, right, size_m * CORNERS[i].x), up,
                                        size_m * CORNERS[i].y);
            if (i > 0)
                sprite_line(context->scene, ends_m[i - 1], ends_m[i], 0.22f * size_m,
                            sprite_paint(SNORE_WHITE, sqrtf(saturate(sinf(PI * age)))));
        }
    }
}

void crew_traces_draw(const DrawContext *context, const GhostSnapshot *ghost) {
    for (int index = 0; index < MAX_CREW_TRACES; index++) {
        Trace trace = trace_of(context->level, context->now, ghost, index);
        if (trace.kind == TRACE_STARS) draw_stars(context, trace.at_m);
        if (trace.kind == TRACE_SNORES) draw_snores(context, trace.at_m);
    }
}
