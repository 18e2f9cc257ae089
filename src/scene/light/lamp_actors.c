#include "scene/light/lamp_actors.h"

#include "base/noise.h"
#include "scene/effects/sprites.h"
#include "sim/lamp_queries.h"

#define LONG_AGO_S (-100.0f)
#define FLARE_S 1.0f
#define WARMING_S 3.0f
#define LEVEL_STEPS 24.0f // each new level means summing the lamp's patches again

static const Vec3 COLD = {0.4f, 0.75f, 1}, HOT = {1, 0.72f, 0.3f}, WHITE_HOT = {1, 0.93f, 0.7f};

static const Vec3 DEEP_COLD = {0.02f, 0.1f, 0.5f}, DEEP_HOT = {0.7f, 0.16f, 0.02f};

static const Lamp *lamp_of(const Lighting *lighting, const LightSource *source) {
    return &lighting->lamps.items[source->lamp];
}

static bool source_is_on(const Lighting *lighting, const LightSource *source, const Snapshot *now) {
    if (source->lamp >= 0) return !lamp_is_out(now, lamp_of(lighting, source)->prop);
    return room_lamps(lighting->level, now, source->room).waiting == 0;
}

void lamp_actors_start(LampActors *actors, const LevelGeometry *geometry, const Snapshot *first) {
    const Lighting *lighting = &geometry->lighting;
    for (uint32_t i = 0; i < lighting->sources.count; i++)
        actors->sources[i] =
            (SourceState){source_is_on(lighting, &lighting->sources.items[i], first), LONG_AGO_S};
}

// Where its flame is seen. The light of a hearth or a machine stands well in front of it.
static Vec3 flame_at_m(const Prop *prop) {
    Vec3 at_m = lamp_at_m(prop);
    Vec2 out_m = vec2_sub(vec3_to_map(at_m), prop->place.at_m);
    float most_m = prop->half_size_m.y + 0.1f, length_m = vec2_length(out_m);
    if (prop->shape != SHAPE_BOX || prop->light.offset_m.x != 0 || length_m <= most_m) return at_m;
    return vec3_from_map(vec2_add_scaled(prop->place.at_m, out_m, most_m / length_m), at_m.y);
}

static void catch_fire(Particles *particles, const Prop *prop) {
    Vec3 at_m = flame_at_m(prop), colour = vec3_lerp(prop->light.colour, WHITE_HOT, 0.35f);
    particles_emit(particles,
                   (Emission){PARTICLE_SPARK, 36, at_m, 0.1f, {0, 1.4f, 0}, 5.5f, colour, 1.2f});
    particles_emit(particles,
                   (Emission){PARTICLE_GLITTER, 22, at_m, 0.3f, {0, 0.9f, 0}, 1.8f, colour});
    particles_emit(particles, (Emission){PARTICLE_RING, 1, at_m, .colour = vec3_scale(colour, 0.6f),
                                         .scale = 0.55f});
}

static void smoke(Particles *particles, const Prop *prop) {
    Vec3 at_m = flame_at_m(prop);
    particles_emit(
        particles,
        (Emission){PARTICLE_PUFF, 6, at_m, 0.12f, {0, 1.8f, 0}, 0.7f, {0.7f, 0.75f, 0.9f}, 0.7f});
    particles_emit(particles,
                   (Emission){PARTICLE_SPARK, 8, at_m, 0.1f, .burst_m_s = 1.2f, HOT, 0.7f});
}

// Golden dust rises from the floor, in a ring that widens from the lamp that was lit last.
static void gild_room(Particles *particles, const TickContext *tick, const LightSource *room,
                      Vec2 from_m, float age_s) {
    for (int i = 0; i < 8; i++) {
        Vec2 way = yaw_to_direction(rng_between(&particles->rng, 0, TAU));
        Vec2 at_m = vec2_add_scaled(from_m, way, 0.5f + 8 * age_s);
        const Cell *cell = level_cell_at(tick->level, at_m);
        if (cell->room != room->room || !cell_is_walkable(cell)) continue;
        float height_m = rng_between(&particles->rng, 0.1f, 1.4f);
        particles_emit(particles, (Emission){PARTICLE_GLITTER,
                                             1,
                                             vec3_from_map(at_m, cell->floor_m + height_m),
                                             0.3f,
                                             {0, 2.6f, 0},
                                             0.5f,
                                             HOT,
                                             1.5f});
    }
}

// Sparks are drawn in from all round, and faster as it heats.
static void feed(Particles *particles, const TickContext *tick, int32_t kindling, float kindled) {
    if (kindling <= 0 || (uint32_t)kindling > tick->level->props.count || kindled < 0.1f) return;
    if (tick->count % (kindled < 0.5f ? 3 : 1)) return;
    Vec3 way = look_direction(2.4f * tick->count, sinf(1.7f * tick->count));
    Vec3 at_m = flame_at_m(&tick->level->props.items[kindling - 1]);
    particles_emit(particles,
                   (Emission){PARTICLE_SPARK, 1, vec3_add_scaled(at_m, way, 0.75f), 0,
                              vec3_add_scaled((Vec3){0, 0.6f, 0}, way, -2.6f), 0, HOT, 0.9f});
}

static void follow_lamps(LampActors *actors, const TickContext *tick) {
    const Lighting *lighting = &tick->geometry->lighting;
    bool changed = false;
    // The lamps come before the rooms, which are asked only when one of those has changed.
    for (uint32_t i = 0; i < lighting->sources.count; i++) {
        const LightSource *source = &lighting->sources.items[i];
        if (source->lamp < 0 && !changed) break;
        bool on = source_is_on(lighting, source, tick->now);
        if (on == actors->sources[i].on) continue;
        actors->sources[i] = (SourceState){on, tick->count * TICK_S};
        changed = true;
    }
}

void lamp_actors_tick(LampActors *actors, Particles *particles, const TickContext *tick) {
    const Lighting *lighting = &tick->geometry->lighting;
    follow_lamps(actors, tick);
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        if (event->kind == EVENT_LAMP_LIT)
            catch_fire(particles, &tick->level->props.items[event->id]);
        if (event->kind == EVENT_LAMP_SNUFFED)
            smoke(particles, &tick->level->props.items[event->id]);
        if (event->kind == EVENT_ROOM_LIT) actors->last_lit_m = event->at_m;
    }
    for (uint32_t i = lighting->sources.count; i-- > 0 && lighting->sources.items[i].lamp < 0;) {
        float age_s = tick->count * TICK_S - actors->sources[i].changed_s - 0.3f;
        if (actors->sources[i].on && age_s >= 0 && age_s < 1.3f)
            gild_room(particles, tick, &lighting->sources.items[i], actors->last_lit_m, age_s);
    }
    const PlayerSnapshot *player = snapshot_player(tick->now);
    if (player->kindled > snapshot_player(tick->before)->kindled)
        feed(particles, tick, player->kindling, player->kindled);
}

static float lamp_level(bool on, float age_s, bool calm) {
    if (!on) return smoothstep(calm ? 0.6f : 0.25f, 0, age_s);
    if (calm) return smoothstep(0, 0.6f, age_s);
    float left = saturate(1 - age_s / FLARE_S);
    return smoothstep(0, 0.07f, age_s) * (1 + 1.4f * left * left * left);
}

// It waits for the last lamp's flare, swells a little too far, and eases back.
static float warmth_level(bool on, float age_s) {
    if (!on) return smoothstep(1, 0, age_s);
    return smoothstep(0.3f, 1.3f, age_s) * (1 + 0.6f * smoothstep(WARMING_S, 1.3f, age_s));
}

void lamp_actors_shine(const LampActors *actors, const DrawContext *context) {
    LevelGeometry *geometry = context->geometry;
    for (uint32_t i = 0; i < geometry->lighting.sources.count; i++) {
        SourceState state = actors->sources[i];
        float age_s = context->time_s - state.changed_s;
        float level = geometry->lighting.sources.items[i].lamp < 0
                          ? warmth_level(state.on, age_s)
                          : lamp_level(state.on, age_s, context->comfort.no_flashes);
        layers_set_level(&geometry->layers, i,
                         (float)floor_to_int(level * LEVEL_STEPS + 0.5f) / LEVEL_STEPS);
    }
    layers_refresh(&geometry->layers, context->eye);
}

// By the player's beam or a fixed one.
static float heat_of(const DrawContext *context, uint32_t prop) {
    const Snapshot *now = context->now;
    const PlayerSnapshot *player = snapshot_player(now);
    float heat = player->kindling == (int32_t)prop + 1 ? player->kindled : 0;
    for (uint32_t i = 0; i < now->beam_count; i++) {
        const BeamLeg *leg = &now->beams[i];
        if (leg->player || leg->source == 0) continue;
        const PartSnapshot *beam = &now->parts[leg->source - 1];
        if (beam->step == (int32_t)prop + 1) heat = max_float(heat, beam->progress);
    }
    return heat;
}

float lamp_glow(const DrawContext *context, uint32_t prop) {
    const Lighting *lighting = &context->geometry->lighting;
    int source = lighting->source_of_prop[prop];
    if (source < 0 && !lamp_is_out(context->now, prop)) return 1;
    float level = source < 0 ? 0 : lighting->sources.items[source].level;
    float heat = level < 1 ? heat_of(context, prop) : 0;
    return max_float(level, 0.3f * heat * heat);
}

// It is drawn nearer the eye than the shade round it, and never gets too small to be made out.
static void draw_waiting(const DrawContext *context, const Lamp *lamp, float shown) {
    Scene *scene = context->scene;
    const Prop *prop = &context->level->props.items[lamp->prop];
    Vec3 at_m = flame_at_m(prop);
    float distance_m = vec3_distance(at_m, scene->camera.at_m);
    Vec3 reach_m = {2, 2, 2};
    if (distance_m > 26 ||
        !sight_sees(context->eye, (Box3){vec3_sub(at_m, reach_m), vec3_add(at_m, reach_m)}))
        return;
    float nearer =
        min_float((clamp(prop->half_size_m.y, 0.2f, 0.9f) + 0.3f) / (distance_m + 0.01f), 0.6f);
    Vec3 seen_m = vec3_lerp(at_m, scene->camera.at_m, nearer);
    float heat = heat_of(context, lamp->prop), time_s = context->time_s + 1.7f * (float)lamp->prop;
    float lick = noise2((Vec2){time_s * (2 + 6 * (heat > 0)), 0}, 61) - 0.5f;
    float size_m = (0.11f + 0.013f * distance_m) * (1 - nearer) * (1 + 0.9f * heat);
    float strength = shown * smoothstep(26, 18, distance_m) * smoothstep(0.3f, 0.9f, distance_m) *
                     lerp(0.7f + 0.2f * sinf(2.2f * time_s), 1, heat);
    Vec3 colour = vec3_lerp(COLD, HOT, smoothstep(0, 0.45f, heat));
    sprite_facing_eye(scene, SPRITE_GLOW, seen_m, size_m * (2.6f + heat), 0,
                      sprite_light(colour, strength * (0.2f + 0.4f * heat)));
    // Under the flashlight or the moon it is paint on a dark ground, since added light would not
    // show.
    float moonlit = level_theme(context->level)->light.direct_moon ? 0.8f : 0;
    float glare = saturate(moonlit + 5 * context_spotlit(context, at_m)) * strength;
    sprite_facing_eye(
        scene, SPRITE_GLOW, seen_m, 2.6f * size_m, 0,
        sprite_paint(vec3_lerp(DEEP_COLD, DEEP_HOT, smoothstep(0, 0.45f, heat)), glare));
    sprite_facing_eye(scene, SPRITE_FLAME, seen_m, size_m * (1 + 0.15f * lick), 0.4f * lick,
                      sprite_paint(colour, strength + glare));
    if (heat <= 0) return;
    sprite_facing_eye(scene, SPRITE_RING, seen_m, size_m * lerp(5, 0.7f, heat), 0,
                      sprite_light(HOT, 0.55f * smoothstep(0, 0.25f, heat)));
    context_glow(context,
                 (Glow){lamp->at_m,
                        vec3_scale(lamp->light.colour, heat * heat * (0.7f + 0.3f * lick)), 2.6f});
}

static void draw_flare(const DrawContext *context, const Lamp *lamp, float age_s) {
    float left = saturate(1 - age_s / 0.45f) * (age_s >= 0);
    Vec3 at_m = flame_at_m(&context->level->props.items[lamp->prop]);
    Vec3 colour = vec3_lerp(lamp->light.colour, WHITE_HOT, 0.5f);
    float strength = left * left * (context->comfort.no_flashes ? 0.25f : 0.9f);
    sprite_halo(context->scene, at_m, 1.5f - 0.5f * left, sprite_light(colour, 0.8f * strength));
    sprite_facing_eye(context->scene, SPRITE_STAR,
                      vec3_lerp(at_m, context->scene->camera.at_m, 0.25f), 0.9f * left, 0.5f * left,
                      sprite_light(colour, strength));
}

void lamp_actors_draw(const LampActors *actors, const DrawContext *context) {
    const Lighting *lighting = &context->geometry->lighting;
    for (uint32_t i = 0; i < lighting->sources.count && lighting->sources.items[i].lamp >= 0; i++) {
        const Lamp *lamp = lamp_of(lighting, &lighting->sources.items[i]);
        float age_s = context->time_s - actors->sources[i].changed_s;
        if (lamp_waits(context->now, lamp->prop))
            draw_waiting(context, lamp, smoothstep(0.3f, 1, age_s));
        else if (actors->sources[i].on && age_s < FLARE_S)
            draw_flare(context, lamp, age_s);
    }
}
