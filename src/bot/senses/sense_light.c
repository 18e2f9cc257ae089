// What is bright enough to be made out. Ghosts, glints and shimmers shine by themselves, and need
// only senses_see; the ground, doors, furniture and the cat need light from somewhere.
#include "bot/senses/senses.h"

void sense_light_start(Senses *senses, Arena *arena) {
    const Level *level = senses->level;
    senses->lit_cells = ARENA_NEW(arena, bool, (size_t)level->width *(size_t)level->height);
    for (uint32_t i = 0; i < level->props.count; i++)
        if (level->props.items[i].light.kind != LIGHT_NONE)
            *ARRAY_PUSH(arena, &senses->lamps) = (SensedLamp){i};
}

static bool is_shining(const Senses *senses, uint32_t prop) {
    const Light *light = &senses->level->props.items[prop].light;
    if (senses->now->props[prop] & (PROP_DARK | PROP_GONE)) return false;
    return light->kind == LIGHT_WINDOW || senses->now->lamps[light->group] != LAMPS_OUT;
}

static void shine(Senses *senses, const Prop *prop) {
    const Level *level = senses->level;
    float reach_m = min_float(prop->light.radius_m * HUMAN.light.lamp_share, HUMAN.sight.ground_m);
    // From a little in front of it, since it may hang on a wall.
    Vec2 lamp_m = vec2_add_scaled(prop->place.at_m, yaw_to_direction(prop->place.yaw_rad), 0.1f);
    int left = max_int(floor_to_int(lamp_m.x - reach_m), 0);
    int right = min_int(floor_to_int(lamp_m.x + reach_m), level->width - 1);
    int top = max_int(floor_to_int(lamp_m.y - reach_m), 0);
    int bottom = min_int(floor_to_int(lamp_m.y + reach_m), level->height - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            Vec2 centre_m = {(float)x + 0.5f, (float)y + 0.5f};
            bool *lit = &senses->lit_cells[y * level->width + x];
            if (!*lit && vec2_distance(centre_m, lamp_m) <= reach_m)
                *lit = space_line_is_clear(&senses->ground.space, lamp_m, centre_m, BLOCKS_SIGHT);
        }
    }
}

void sense_light(Senses *senses) {
    const Level *level = senses->level;
    bool darker = false;
    for (uint32_t i = 0; i < senses->lamps.count; i++)
        darker |=
            senses->lamps.items[i].shining && !is_shining(senses, senses->lamps.items[i].prop);
    for (int i = 0; darker && i < level->width * level->height; i++) senses->lit_cells[i] = false;
    for (uint32_t i = 0; i < senses->lamps.count; i++) {
        SensedLamp *lamp = &senses->lamps.items[i];
        bool shining = is_shining(senses, lamp->prop);
        if (shining && (darker || !lamp->shining)) shine(senses, &level->props.items[lamp->prop]);
        lamp->shining = shining;
    }
}

static bool is_lit(const Senses *senses, Vec2 at_m) {
    const Level *level = senses->level;
    const PlayerSnapshot *player = snapshot_player(senses->now);
    Vec2 offset_m = vec2_sub(at_m, player->at_m);
    float distance_m = vec2_length(offset_m);
    float cone_rad = player->beaming ? HUMAN.light.beam_rad : HUMAN.light.flashlight_rad;
    if (distance_m <= HUMAN.light.gloom_m * level->ambient ||
        vec2_dot(offset_m, senses->facing) >= distance_m * trig_cos(cone_rad))
        return true;
    const Cell *cell = level_cell_at(level, at_m);
    if (level_theme(level)->light.direct_moon && cell->ceiling_m >= LEVEL_SKY_M / 2) return true;
    int x = clamp_int(floor_to_int(at_m.x), 0, level->width - 1);
    int y = clamp_int(floor_to_int(at_m.y), 0, level->height - 1);
    return senses->lit_cells[y * level->width + x];
}

bool senses_make_out(const Senses *senses, Vec2 at_m, float within_m) {
    return is_lit(senses, at_m) && senses_see(senses, at_m, within_m);
}
