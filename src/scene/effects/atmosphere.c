#include "scene/effects/atmosphere.h"

#include "base/noise.h"
#include "level/weather.h"
#include "scene/geometry/roof.h"
#include "sim/ghost_queries.h"

Atmosphere atmosphere_start(const LevelGeometry *geometry, const Snapshot *first) {
    Atmosphere atmosphere = {
        .since_lightning_s = 100,
        .mist_floor_m = level_ground_m(geometry->level, snapshot_player(first)->at_m),
        .sheltered = cell_is_roofed(level_cell_at(geometry->level, snapshot_player(first)->at_m)),
        .mist_pattern = assets_tiling_image(geometry->assets, "textures/mist.png")};
    for (int group = 0; group < LAMP_GROUP_COUNT; group++)
        atmosphere.lamps[group] = atmosphere.calm_lamps[group] = first->lamps[group] != LAMPS_OUT;
    return atmosphere;
}

static float lamp_goal(LampState state, int group, float time_s) {
    // Five changes a second make at most two and a half flashes.
    Rng rng = rng_at((int32_t)(time_s * 5), group, 41);
    if (state == LAMPS_FLICKERING) return rng_unit(&rng) < 0.45f ? 0.15f : 1;
    // Group 0 is fire and candles, which are never quite still.
    float waver = (group == 0 ? 0.22f : 0.04f) * (noise2((Vec2){time_s * 4.5f, group}, 42) - 0.5f);
    return state == LAMPS_ON ? 1 + waver : 0;
}

void atmosphere_tick(Atmosphere *atmosphere, const TickContext *tick) {
    for (int group = 0; group < LAMP_GROUP_COUNT; group++) {
        LampState state = tick->now->lamps[group];
        ease(&atmosphere->lamps[group], lamp_goal(state, group, tick->count * TICK_S), 0.22f);
        ease(&atmosphere->calm_lamps[group], state == LAMPS_FLICKERING ? 0.55f : state == LAMPS_ON,
             0.04f);
    }
    Vec2 at_m = snapshot_player(tick->now)->at_m;
    ease(&atmosphere->mist_floor_m, level_ground_m(tick->level, at_m), 0.02f);
    ease(&atmosphere->sheltered, cell_is_roofed(level_cell_at(tick->level, at_m)), 0.02f);

    bool strikes =
        tick->now->tick != tick->before->tick && weather_lightning(tick->level, tick->now->tick);
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        GhostKind boss = boss_beginning_phase(event);
        strikes |= (boss != GHOST_KIND_COUNT && ghost_info(boss)->boss.lightning) ||
                   (event->kind == EVENT_SCRIPT && event->id < tick->level->events.count &&
                    tick->level->events.items[event->id].action == SCRIPT_LIGHTNING);
    }
    bool rested = atmosphere->since_lightning_s > 1.2f;
    atmosphere->since_lightning_s = strikes && rested ? 0 : atmosphere->since_lightning_s + TICK_S;
}

static Air at_dawn(Air air) {
    air.shade = (Vec3){1.5f, 1.02f, 0.95f};
    air.moonlight = (Vec3){3.4f, 2.1f, 0.95f};
    air.fog = (Vec3){0.11f, 0.06f, 0.035f};
    air.fog_per_m /= 2;
    air.mist = 0;
    return air;
}

Air atmosphere_air(const Atmosphere *atmosphere, const DrawContext *context) {
    const ThemeLight *light = &level_theme(context->level)->light;
    const ThemeAir *open = &light->open_air, *inside = &light->sheltered_air;
    float sheltered = atmosphere->sheltered;
    bool calm = context->comfort.no_flashes;
    float since_s = atmosphere->since_lightning_s;
    Air air = {.shade = light->shade,
               .moonlight = light->moonlight,
               .lightning =
                   calm ? 0.08f * smoothstep(0, 0.6f, since_s) * smoothstep(1.2f, 0.6f, since_s)
                        : lightning_brightness(since_s),
               .overcast = context->level->storm,
               .fog = vec3_lerp(open->fog, inside->fog, sheltered),
               .fog_per_m = lerp(open->fog_per_m, inside->fog_per_m, sheltered),
               .mist = lerp(open->mist, inside->mist, sheltered),
               .mist_floor_m = atmosphere->mist_floor_m,
               .mist_pattern = atmosphere->mist_pattern};
    for (int group = 0; group < LAMP_GROUP_COUNT; group++)
        air.lamps[group] = calm ? atmosphere->calm_lamps[group] : atmosphere->lamps[group];
    return context->level->dawn ? at_dawn(air) : air;
}
