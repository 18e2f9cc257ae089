#include "scene/effects/dust.h"

#include "scene/effects/sprites.h"

static const Vec3 BOX_M = {9, 3, 9};

void dust_start(Dust *dust) {
    Rng rng = {61};
    dust->wind_m_s = (Vec2){0, 0};
    for (Mote *mote = dust->motes; mote < dust->motes + DUST_MOTES; mote++) {
        mote->at_m.x = rng_between(&rng, 0, BOX_M.x);
        mote->at_m.y = rng_between(&rng, 0, BOX_M.y);
        mote->at_m.z = rng_between(&rng, 0, BOX_M.z);
        mote->turn_rad = rng_between(&rng, 0, TAU);
        mote->gust = rng_between(&rng, 0.35f, 1.3f);
    }
}

static Vec3 drift(const Dust *dust, const Mote *mote, float seconds) {
    return vec3_add_scaled(mote->at_m, vec3_from_map(dust->wind_m_s, 0), mote->gust * seconds);
}

void dust_tick(Dust *dust, float time_s) {
    dust->wind_m_s = (Vec2){0.14f * sinf(0.45f * time_s), 0.11f * sinf(0.29f * time_s + 1)};
    for (Mote *mote = dust->motes; mote < dust->motes + DUST_MOTES; mote++) {
        mote->at_m = drift(dust, mote, TICK_S);
        mote->turn_rad += DUST_TURN_RAD_S * TICK_S;
        if (mote->turn_rad >= TAU) mote->turn_rad -= TAU;
    }
}

// The offset to the copy that is nearest the eye, along one axis.
static float nearest_copy_m(float at_m, float eye_m, float side_m) {
    return at_m - eye_m - side_m * floorf((at_m - eye_m) / side_m + 0.5f);
}

void dust_draw(const Dust *dust, const DrawContext *context) {
    Scene *scene = context->scene;
    Vec3 eye_m = scene->camera.at_m;
    float back_s = (context->blend - 1) * TICK_S;
    float thickness = level_theme(context->level)->light.dust_scale;
    for (const Mote *mote = dust->motes; mote < dust->motes + DUST_MOTES; mote++) {
        Vec3 at_m = drift(dust, mote, back_s);
        Vec3 offset = {nearest_copy_m(at_m.x, eye_m.x, BOX_M.x),
                       nearest_copy_m(at_m.y, eye_m.y, BOX_M.y),
                       nearest_copy_m(at_m.z, eye_m.z, BOX_M.z)};
        float distance_m = vec3_length(offset);
        if (vec3_dot(offset, scene->camera.forward) < 0.45f || distance_m > BOX_M.x / 2) continue;
        at_m = vec3_add(eye_m, offset);
        Vec3 room = context_light_colour(
            context, lighting_fill(&context->geometry->lighting, vec3_to_map(at_m)));
        Vec3 colour = vec3_add_scaled(vec3_scale(room, 0.55f), (Vec3){1, 0.93f, 0.75f},
                                      context_spotlit(context, at_m) * 1.5f);
        float turn_rad = mote->turn_rad + DUST_TURN_RAD_S * back_s,
              half_m = 0.0035f + 0.002f * distance_m * mote->gust;
        sprite_quad(
            scene, SPRITE_CLOD, at_m, (Vec3){half_m * cosf(turn_rad), 0, half_m * sinf(turn_rad)},
            (Vec3){0, half_m, 0},
            sprite_light(colour, thickness * smoothstep(BOX_M.x / 2, BOX_M.x / 3, distance_m)));
    }
}
