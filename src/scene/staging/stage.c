#include "scene/staging/stage.h"

#include "level/staging.h"
#include "scene/staging/flights.h"

#define TREMOR_FELT_M 30.0f
#define DUST_FALLS_WITHIN_M 3.5f

static const Vec3 DUST = {0.66f, 0.62f, 0.58f}, MIST = {0.4f, 0.9f, 0.75f};

void stage_start(Stage *stage, const LevelGeometry *geometry) {
    *stage = (Stage){0};
    figures_start(&stage->figures, geometry);
    for (uint32_t i = 0; i < geometry->level->events.count; i++) {
        const LevelEvent *event = &geometry->level->events.items[i];
        const char *model = event->flight.model;
        if (event->action == SCRIPT_THROW && model[0])
            stage->cues[i].thrown = assets_node_model(geometry->assets, model);
        if (event->action == SCRIPT_APPARITION)
            stage->cues[i].figure = model[0] ? ghost_model_named(geometry, model)
                                             : ghost_model_of_kind(geometry, event->ghost_kind);
    }
}

// Grit trickles down ahead of the player, so that it shows even with the camera held still.
static float tremble(const LevelEvent *event, float age_s, Particles *particles,
                     const TickContext *tick) {
    const PlayerSnapshot *player = snapshot_player(tick->now);
    float strength =
        smoothstep(TREMOR_FELT_M, TREMOR_FELT_M / 2, vec2_distance(player->at_m, event->at_m)) *
        smoothstep(0, 0.6f, event->duration_s - age_s);
    if (strength <= 0 || tick->count % 4) return 0.8f * strength;
    Vec2 way = yaw_to_direction(player->yaw_rad + rng_between(&particles->rng, -0.9f, 0.9f));
    Vec2 at_m =
        vec2_add_scaled(player->at_m, way, rng_between(&particles->rng, 1, DUST_FALLS_WITHIN_M));
    float ground_m = level_ground_m(tick->level, at_m),
          ceiling_m = level_cell_at(tick->level, at_m)->ceiling_m;
    bool roofed = ceiling_m < LEVEL_SKY_M;
    Vec3 from_m =
        vec3_from_map(at_m, roofed ? min_float(ceiling_m, ground_m + 3.2f) : ground_m + 0.05f);
    Vec3 velocity_m_s = {0, roofed ? -2.2f : 2, 0};
    particles_emit(particles,
                   (Emission){PARTICLE_SAND, 22, from_m, 0.1f, velocity_m_s, 0.9f, DUST});
    particles_emit(particles,
                   (Emission){PARTICLE_PUFF, 2, from_m, 0.15f, velocity_m_s, 0.8f, DUST, 1.4f});
    return 0.8f * strength;
}

// A prop comes or goes in a puff, in case anyone is looking.
static void conjure(const Prop *prop, Particles *particles) {
    Vec3 at_m = vec3_from_map(prop->place.at_m, prop->place.base_m + prop->height_m / 2);
    float size_m = clamp(max_float(prop->half_size_m.x, prop->height_m / 2), 0.2f, 1.5f);
    particles_emit(particles, (Emission){PARTICLE_PUFF, 6, at_m, size_m, .burst_m_s = 1.2f, DUST});
    particles_emit(particles, (Emission){PARTICLE_WISP, 10, at_m, size_m, .burst_m_s = 0.6f, MIST});
}

static float cue_age_s(const Cue *cue, float time_s) {
    return time_s - (float)cue->began_tick * TICK_S;
}

static Flyer flyer_of(const LevelEvent *event, int copy, float age_s) {
    return (Flyer){event, copy, age_s - flight_lag_s(event, copy)};
}

static float tick_cue(Cue *cue, const LevelEvent *event, Particles *particles,
                      const TickContext *tick) {
    float age_s = cue_age_s(cue, (float)tick->count * TICK_S), shake = 0;
    if (age_s > event->duration_s + flight_lag_s(event, event->flight.copies)) cue->began_tick = 0;
    if (event->action == SCRIPT_SHAKE) return tremble(event, age_s, particles, tick);
    for (int copy = 0; copy < event->flight.copies; copy++) {
        Flyer flyer = flyer_of(event, copy, age_s);
        if (flyer.age_s < 0 || flyer.age_s >= event->duration_s + TICK_S) continue;
        shake = max_float(shake, event->action == SCRIPT_THROW
                                     ? thrown_tick(flyer, particles, tick)
                                     : apparition_tick(flyer, particles, tick));
    }
    return shake;
}

void stage_tick(Stage *stage, Particles *particles, const TickContext *tick) {
    const Level *level = tick->level;
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *happened = &tick->events->items[i];
        if (happened->kind != EVENT_SCRIPT || happened->id >= level->events.count) continue;
        const LevelEvent *event = &level->events.items[happened->id];
        if (action_has_flight(event->action) || event->action == SCRIPT_SHAKE)
            stage->cues[happened->id].began_tick = tick->count;
        if (event->action == SCRIPT_APPEAR || event->action == SCRIPT_VANISH)
            conjure(&level->props.items[level_find_prop(level, event->target_id)], particles);
    }
    figures_tick(&stage->figures, tick);
    stage->shake = 0;
    for (uint32_t i = 0; i < level->events.count; i++)
        if (stage->cues[i].began_tick)
            stage->shake = max_float(
                stage->shake, tick_cue(&stage->cues[i], &level->events.items[i], particles, tick));
}

void stage_draw(const Stage *stage, const DrawContext *context) {
    figures_draw(&stage->figures, context);
    for (uint32_t i = 0; i < context->level->events.count; i++) {
        const Cue *cue = &stage->cues[i];
        const LevelEvent *event = &context->level->events.items[i];
        for (int copy = 0; cue->began_tick && copy < event->flight.copies; copy++) {
            Flyer flyer = flyer_of(event, copy, cue_age_s(cue, context->time_s));
            if (flyer.age_s < 0 || flyer.age_s >= event->duration_s) continue;
            if (cue->figure.model) apparition_draw(flyer, &cue->figure, context);
            if (cue->thrown) thrown_draw(flyer, cue->thrown, context);
        }
    }
}
