#include "scene/furniture/spills.h"

#define TELL_SEEN_M 22.0f
#define GOLD                                                                                       \
    { 1, 0.85f, 0.45f }
#define DUST                                                                                       \
    { 0.62f, 0.58f, 0.55f }

typedef struct {
    ParticleKind kind;
    int count;
    float out_m_s, up_m_s, burst_m_s; // out is toward the player
    Vec3 colour;
    float scale;
} Spray;

// clang-format off
static const Spray SPRAYS[SPILL_COUNT][2] = {
    [SPILL_DUST]    = {{PARTICLE_PUFF, 7, 0.5f, 0.4f, 1.6f, DUST}},
    [SPILL_CARDS]   = {{PARTICLE_CARD, 9, 0, 2.5f, 1.9f, .scale = 0.8f}, {PARTICLE_PUFF, 4, 0.5f, 0.4f, 1.4f, DUST}},
    [SPILL_BOOKS]   = {{PARTICLE_BOOK, 4, 0.9f, 2, 1.3f}, {PARTICLE_PUFF, 5, 0.5f, 0.4f, 1.4f, DUST}},
    [SPILL_FLUFF]   = {{PARTICLE_PUFF, 22, 0.7f, 2.6f, 3.2f, {1, 0.96f, 0.88f}, 0.4f}},
    [SPILL_LEAVES]  = {{PARTICLE_LEAF, 11, 0.4f, 2.8f, 2.6f}},
    [SPILL_CRABS]   = {{PARTICLE_CRAB, 3, -0.3f, 2.6f, 2.4f}, {PARTICLE_SAND, 40, 0, 2, 1.6f, {0.95f, 0.82f, 0.68f}}},
    [SPILL_COCONUT] = {{PARTICLE_COCONUT, 1, -0.3f, -3, 0.6f}, {PARTICLE_LEAF, 6, 0, -1, 2.5f, .scale = 2}},
    [SPILL_NOTES]   = {{PARTICLE_NOTE, 6, 0.2f, 0.5f, 1.1f}},
    [SPILL_SPARKS]  = {{PARTICLE_SPARK, 12, 0.5f, 1.2f, 2.6f, GOLD}},
    [SPILL_GLITTER] = {{PARTICLE_GLITTER, 18, 0, 0.8f, 2.2f, {0.8f, 0.9f, 1}}},
    [SPILL_SMOKE]   = {{PARTICLE_PUFF, 22, 0, 1.5f, 4.5f, {0.8f, 0.8f, 0.8f}, 2.2f}, {PARTICLE_SPARK, 30, 0, 1.5f, 6, GOLD, 1.6f}},
    [SPILL_RIPPLE]  = {{PARTICLE_RING, 1, .colour = {0.6f, 0.5f, 0.3f}, 0.7f}, {PARTICLE_NOTE, 2, 0.2f, 0.9f, 0.9f}},
};

static const Spray YIELDS[YIELD_COUNT][2] = {
    [YIELD_THING]  = {{PARTICLE_GLITTER, 36, 0.4f, 2, 2.8f, GOLD}, {PARTICLE_RING, 1, .colour = {0.6f, 0.5f, 0.25f}, 0.45f}},
    [YIELD_COINS]  = {{PARTICLE_COIN, 8, 0.5f, 3.3f, 1.1f}, {PARTICLE_GLITTER, 10, 0.3f, 2, 1.5f, GOLD}},
    [YIELD_FRIGHT] = {{PARTICLE_BAT, 9, 0.9f, 0.7f, 1.9f}, {PARTICLE_WISP, 20, 0.6f, 0.8f, 3, {0.3f, 0.9f, 0.6f}, 1.5f}},
};
// clang-format on

static void spray(Particles *particles, const TickContext *tick, Vec3 from_m, Spray what) {
    Vec2 out = vec2_normalize(vec2_sub(snapshot_player(tick->now)->at_m, vec3_to_map(from_m)));
    particles_emit(particles, (Emission){what.kind, what.count, from_m, what.count > 1 ? 0.14f : 0,
                                         vec3_from_map(vec2_scale(out, what.out_m_s), what.up_m_s),
                                         what.burst_m_s, what.colour, what.scale});
}

static void spill(Particles *particles, const TickContext *tick, const Event *used) {
    const Prop *prop = &tick->level->props.items[used->id];
    Vec3 mouth_m = furniture_mouth_m(prop);
    for (int i = 0; i < 2; i++) {
        Spray own = SPRAYS[prop_use_info(prop)->spill][i];
        if (used->value == YIELD_THING) own.count /= 2; // the find must not be upstaged
        spray(particles, tick, mouth_m, own);
        spray(particles, tick, mouth_m, YIELDS[used->value][i]);
    }
}

// Sparks leak out of what holds something, and its fits shake the dust off it.
static void leak(Particles *particles, const TickContext *tick, uint32_t index) {
    const Prop *prop = &tick->level->props.items[index];
    int32_t age_ticks = tell_age_ticks(tick->now->tick, index);
    bool in_fit = age_ticks < TELL_FIT_TICKS;
    if (age_ticks % (in_fit ? 4 : 20) ||
        vec2_distance(prop->place.at_m, snapshot_player(tick->now)->at_m) > TELL_SEEN_M)
        return;
    Vec3 mouth_m = furniture_mouth_m(prop);
    spray(particles, tick, mouth_m, (Spray){PARTICLE_GLITTER, 2, 0.3f, 1.7f, 1.2f, GOLD, 1.3f});
    if (age_ticks == 0) spray(particles, tick, mouth_m, SPRAYS[SPILL_DUST][0]);
}

void spills_tick(Particles *particles, const Furniture *furniture, const TickContext *tick) {
    for (const Event *event = tick->events->items;
         event < tick->events->items + tick->events->count; event++) {
        if (event->kind == EVENT_USED) spill(particles, tick, event);
        if (event->kind == EVENT_PROP_STIRRED) spill(particles, tick, &(Event){.id = event->id});
        if (event->kind != EVENT_LOAD_PLACED) continue;
        bool seated = tick->now->parts[event->id].step;
        spray(particles, tick,
              vec3_from_map(event->at_m,
                            dug_ground_m(tick->geometry, event->at_m) + (seated ? 1.2f : 0.1f)),
              seated ? YIELDS[YIELD_THING][0] : SPRAYS[SPILL_DUST][0]);
    }
    if (tick->now->tick == tick->before->tick) return;
    for (uint32_t i = 0; i < tick->now->prop_count; i++)
        if (tick->now->props[i] & PROP_TELL) leak(particles, tick, i);
    const PlayerSnapshot *player = snapshot_player(tick->now);
    if (player->act.kind == ACT_PROP && player->act_progress > 0 && tick->count % 9 == 0)
        spray(particles, tick, furniture_mouth_m(&tick->level->props.items[player->act.index]),
              furniture->growling ? (Spray){PARTICLE_WISP, 3, 0.4f, 0.4f, 1, {0.3f, 0.9f, 0.6f}}
                                  : (Spray){PARTICLE_PUFF, 2, 0.2f, 0.6f, 1.2f, DUST, 0.6f});
}
