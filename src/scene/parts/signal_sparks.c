#include "scene/parts/signal_sparks.h"

#include "level/lamps.h"
#include "scene/actors/thing_actors.h"
#include "scene/effects/sprites.h"
#include "scene/parts/gate_pips.h"

#define SPEED_M_S 16.0f
#define DAZZLING_M 1.2f // nearer than this, it would fill the view
#define SHORTEST_FLIGHT_S 0.35f
#define LONGEST_FLIGHT_S 1.2f

static const Vec3 GOLD = {1, 0.8f, 0.35f};

static Vec3 spark_m(const SignalSpark *spark, float way) {
    Vec3 at_m = vec3_lerp(spark->from_m, spark->to_m, way);
    at_m.y += 2.4f * way * (1 - way);
    return at_m;
}

static void launch(SignalSparks *sparks, Vec3 from_m, Vec3 to_m, bool bursts) {
    float flight_s = clamp(vec3_distance(from_m, to_m) / SPEED_M_S, SHORTEST_FLIGHT_S,
                           bursts ? SHORTEST_FLIGHT_S : LONGEST_FLIGHT_S);
    sparks->items[sparks->made++ % MAX_SIGNAL_SPARKS] =
        (SignalSpark){timer_started(SECONDS_TO_TICKS(flight_s)), from_m, to_m, bursts};
}

static Vec3 heart_m(const TickContext *tick, uint32_t index) {
    const Part *part = &tick->level->parts.items[index];
    const PartSnapshot *now = &tick->now->parts[index];
    if (part->kind == PART_GATE)
        return gate_pip_m(part, clamp_int(now->step, 1, gate_input_count(part)) - 1);
    if (part->kind == PART_LAMP && prop_is_lamp(&tick->level->props.items[part->subject]))
        return lamp_at_m(&tick->level->props.items[part->subject]);
    float above_m = part->kind == PART_PLATE ? 0.2f : 1.2f;
    return vec3_from_map(now->at_m, level_ground_m(tick->level, now->at_m) + above_m);
}

// A trap, a timer or the tide gives no such sign.
static bool has_body(const Part *part) {
    if (part->kind == PART_GATE) return part->model[0] != '\0';
    return part->kind != PART_EVENT && part->kind != PART_KILLS && part->kind != PART_PHASE &&
           part->kind != PART_TIDE && part->kind != PART_FIGURE;
}

static void launch_to_parts(SignalSparks *sparks, const TickContext *tick, uint32_t sender) {
    const Level *level = tick->level;
    Signal signal = level->parts.items[sender].sends;
    for (uint32_t i = 0; i < level->parts.count && signal; i++) {
        const Part *part = &level->parts.items[i];
        bool counts =
            gate_has_input(part, signal) && tick->now->parts[i].step > tick->before->parts[i].step;
        if (has_body(part) && (part->when == signal || counts))
            launch(sparks, heart_m(tick, sender), heart_m(tick, i), false);
    }
}

static void launch_to_thing(SignalSparks *sparks, const TickContext *tick, uint32_t index) {
    const Level *level = tick->level;
    const Thing *thing = &level->things.items[index];
    Vec3 to_m = thing_rest_m(level, thing, &tick->now->things[index]);
    to_m.y += 0.3f;
    Vec3 from_m = to_m;
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].sends == thing->when && tick->now->parts[i].on &&
            has_body(&level->parts.items[i]))
            from_m = heart_m(tick, i);
    launch(sparks, from_m, to_m, true);
}

static void land(Particles *particles, const SignalSpark *spark) {
    particles_emit(particles, (Emission){PARTICLE_GLITTER,
                                         spark->bursts ? 60 : 14,
                                         spark->to_m,
                                         0.15f,
                                         {0, 0.8f, 0},
                                         spark->bursts ? 3.5f : 2,
                                         GOLD,
                                         1.3f});
    particles_emit(particles,
                   (Emission){PARTICLE_RING, 1, spark->to_m, .colour = vec3_scale(GOLD, 0.7f),
                              .scale = spark->bursts ? 0.7f : 0.25f});
}

void signal_sparks_tick(SignalSparks *sparks, Particles *particles, const TickContext *tick) {
    const Level *level = tick->level;
    for (int i = 0; i < MAX_SIGNAL_SPARKS; i++) {
        SignalSpark *spark = &sparks->items[i];
        if (timer_done(spark->flight)) continue;
        Vec3 at_m = spark_m(spark, timer_progress(spark->flight));
        if (vec2_distance(vec3_to_map(at_m), snapshot_player(tick->now)->at_m) > DAZZLING_M)
            particles_emit(particles, (Emission){PARTICLE_GLITTER, 3, at_m, 0.08f,
                                                 .burst_m_s = 0.25f, GOLD, 1.1f});
        if (timer_tick(&spark->flight)) land(particles, spark);
    }
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        if (event->kind == EVENT_PART_ON && event->id < level->parts.count &&
            has_body(&level->parts.items[event->id]))
            launch_to_parts(sparks, tick, event->id);
        if (event->kind == EVENT_THING_APPEARED && event->id < level->things.count)
            launch_to_thing(sparks, tick, event->id);
    }
}

void signal_sparks_draw(const SignalSparks *sparks, const DrawContext *context) {
    for (int i = 0; i < MAX_SIGNAL_SPARKS; i++) {
        const SignalSpark *spark = &sparks->items[i];
        if (timer_done(spark->flight)) continue;
        float way =
            timer_progress(spark->flight) + context->blend / (float)spark->flight.total_ticks;
        Vec3 at_m = spark_m(spark, way);
        float size =
            smoothstep(0, 3 * DAZZLING_M, vec3_distance(at_m, context->scene->camera.at_m));
        sprite_facing_eye(context->scene, SPRITE_GLOW, at_m, 0.3f * size, 0,
                          sprite_light(GOLD, 0.7f));
        sprite_facing_eye(context->scene, SPRITE_STAR, at_m, 0.16f * size, 9 * way,
                          sprite_light((Vec3){1, 0.95f, 0.8f}, 1));
    }
}
