// particles.h: small things with mass. Each tick the forces on one are summed (gravity, which for a
// ghost's fragments points up; drag; a swirl), divided by its mass, and integrated by Euler's
// method.
#pragma once

#include "base/rng.h"
#include "scene/actors/draw_context.h"

typedef enum {
    PARTICLE_FRAGMENT, // of a burst ghost
    PARTICLE_WISP,
    PARTICLE_SPARK,
    PARTICLE_GLITTER,
    PARTICLE_FLASH,
    PARTICLE_RING,
    PARTICLE_SAND,
    PARTICLE_PUFF,
    PARTICLE_SHOCK, // a ring along the ground; its scale is how far it spreads
    PARTICLE_PAPER,
    PARTICLE_SPLINTER,
    PARTICLE_BOOK, // these are shown as models
    PARTICLE_CRAB,
    PARTICLE_BOOT,
    PARTICLE_SHELL,
    PARTICLE_CARD,
    PARTICLE_LEAF,
    PARTICLE_COIN,
    PARTICLE_COCONUT,
    PARTICLE_NOTE,
    PARTICLE_BAT,
    PARTICLE_DOUBLOON,
    PARTICLE_KIND_COUNT
} ParticleKind;

enum { MAX_PARTICLES = 1536 };

typedef struct {
    ParticleKind kind;
    Vec3 at_m, velocity_m_s, colour;
    float mass_kg, radius_m;
    float turn_rad, turn_rad_s;
    Timer life;
} Particle;

typedef struct {
    Rng rng;
    bool held; // they hang where they are
    uint32_t count;
    Particle items[MAX_PARTICLES];
    const NodeModel *models[PARTICLE_KIND_COUNT];
} Particles;

typedef struct {
    ParticleKind kind;
    int count;
    Vec3 at_m;
    float spread_m;
    Vec3 velocity_m_s; // shared by all
    float burst_m_s;   // and up to this much more, in any direction
    Vec3 colour;       // as on the screen
    float scale;       // of the kind's usual size; 0 is 1
} Emission;

void particles_start(Particles *particles, const LevelGeometry *geometry);

// Those that do not fit are dropped.
void particles_emit(Particles *particles, Emission emission);
void particles_tick(Particles *particles, const LevelGeometry *geometry);
void particles_draw(const Particles *particles, const DrawContext *context);
