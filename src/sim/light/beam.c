#include "sim/light/beam.h"

#include "sim/ghosts/ghost.h"
#include "sim/rules/tide.h"

BeamCone flashlight_cone(const Sim *sim) {
    return (BeamCone){TUNING.flashlight.reach_m * fitted(sim, STAT_BEAM_REACH),
                      TUNING.flashlight.spread * fitted(sim, STAT_BEAM_SPREAD)};
}

float beam_miss(const Sim *sim, const Player *player, BeamTarget target) {
    if (!player->flashlight.beaming) return FLT_MAX;
    BeamCone cone = flashlight_cone(sim);
    if (vec2_distance(player->at_m, target.at_m) > cone.reach_m) return FLT_MAX;
    Vec3 eye_m = vec3_from_map(player->at_m,
                               level_footing_m(sim->level, player->at_m, tide_sea_level_m(sim)) +
                                   EYE_HEIGHT_M);
    return beam_cone_miss(sim->space, eye_m, look_direction(player->yaw_rad, player->pitch_rad),
                          cone, target);
}

// The index of the one nearest the middle of the cone, or -1.
static int mirror_aimed_at(const Sim *sim, const Player *player) {
    int best = -1;
    float least = 1;
    for (uint32_t i = 0; i < sim->level->parts.count; i++) {
        const Part *part = &sim->level->parts.items[i];
        float miss = part->kind == PART_MIRROR ? beam_miss(sim, player, optic_target(part)) : 2;
        if (miss > least) continue;
        least = miss;
        best = (int)i;
    }
    return best;
}

static void keep(World *world, const BeamPath *path, uint8_t player, uint32_t source) {
    for (uint32_t i = 0; i < path->count && world->beam_count < MAX_BEAM_LEGS; i++) {
        BeamLeg *leg = &world->beams[world->beam_count++];
        *leg = path->legs[i];
        leg->player = player;
        leg->source = (int32_t)source + 1;
    }
}

void beams_trace(const Sim *sim) {
    World *world = sim->world;
    world->beam_count = 0;
    if (!sim->lamp_map->has_optics) return;
    PartSnapshot parts[LEVEL_MAX_PARTS];
    for (uint32_t i = 0; i < world->part_count; i++) parts[i] = world->parts[i].shown;
    Optics optics = {sim->level, sim->space, parts};
    BeamPath path;
    for (uint32_t i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        int mirror = player->flashlight.beaming ? mirror_aimed_at(sim, player) : -1;
        if (mirror < 0) continue;
        beam_path_off_mirror(optics, (uint32_t)mirror, player->at_m, &path);
        keep(world, &path, (uint8_t)(i + 1), (uint32_t)mirror);
    }
    for (uint32_t i = 0; i < world->part_count; i++) {
        if (sim->level->parts.items[i].kind != PART_BEAM || !parts[i].on) continue;
        beam_path_of_part(optics, i, &path);
        keep(world, &path, 0, i);
    }
}

BeamTouch beam_touch(const Sim *sim, BeamTarget target) {
    World *world = sim->world;
    BeamTouch fixed = {0};
    for (uint32_t i = 0; i < world->beam_count; i++) {
        const BeamLeg *leg = &world->beams[i];
        if (!beam_leg_touches(sim->space, leg, target.at_m, target.radius_m)) continue;
        if (leg->player) return (BeamTouch){true, true, &world->players[leg->player - 1]};
        fixed = (BeamTouch){true, fixed.bounced || leg->bounces > 0};
    }
    for (uint32_t i = 0; i < world->player_count; i++)
        if (beam_miss(sim, &world->players[i], target) <= 1)
            return (BeamTouch){true, fixed.bounced, &world->players[i]};
    return fixed;
}

bool any_beam_shines(const World *world) {
    bool shines = world->beam_count > 0;
    for (uint32_t i = 0; i < world->player_count; i++)
        shines |= world->players[i].flashlight.beaming;
    return shines;
}

BeamTarget ghost_beam_target(const Sim *sim, const Ghost *ghost) {
    float foot_m = level_afloat_m(sim->level, ghost->at_m, tide_sea_level_m(sim));
    return (BeamTarget){ghost->at_m, TUNING.ghosts.radius_m, foot_m,
                        foot_m + ghost_tuning(sim, ghost)->height_m};
}

BeamTouch beam_on_ghost(const Sim *sim, const Ghost *ghost) {
    if (!any_beam_shines(sim->world)) return (BeamTouch){0};
    BeamTouch touch = beam_touch(sim, ghost_beam_target(sim, ghost));
    return touch.player || ghost->sees_player ? touch : (BeamTouch){0};
}

bool beam_is_on(const Sim *sim, Vec2 at_m, float radius_m) {
    if (!any_beam_shines(sim->world)) return false;
    float foot_m = level_afloat_m(sim->level, at_m, tide_sea_level_m(sim));
    return beam_touch(sim, (BeamTarget){at_m, radius_m, foot_m, foot_m + LEVEL_DOOR_HEIGHT_M}).on;
}
