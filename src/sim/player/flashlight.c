#include "sim/player/flashlight.h"

#include "sim/ghosts/ghost.h"
#include "sim/rules/tide.h"

void flashlight_drain(const Sim *sim, Player *player, float battery_s) {
    Flashlight *light = &player->flashlight;
    light->charge = max_float(light->charge - TICK_S / battery_s, 0);
    light->rest = timer_for_s(TUNING.flashlight.recharge_delay_s);
    if (light->charge > 0 || light->locked_out) return;
    light->locked_out = true;
    emit_at_player(sim, player, EVENT_BATTERY_FLAT, 0);
}

static void recharge(const Sim *sim, Player *player) {
    Flashlight *light = &player->flashlight;
    if (button_pressed(player, BUTTON_BATTERY) && light->spares > 0 && light->charge < 1) {
        light->spares--;
        light->charge = 1;
        emit_at_player(sim, player, EVENT_BATTERY_SWAPPED, 0);
    }
    if (timer_done(light->rest)) {
        float level_s = sim->level->recharge_s;
        float full_s = level_s > 0 ? level_s : TUNING.flashlight.recharge_s;
        light->charge = min_float(light->charge + TICK_S / (full_s * difficulty(sim)->recharge), 1);
    }
    timer_tick(&light->rest);
    if (light->locked_out && light->charge >= TUNING.flashlight.lock_out) {
        light->locked_out = false;
        emit_at_player(sim, player, EVENT_BATTERY_READY, 0);
    }
}

void flashlight_step(const Sim *sim, Player *player) {
    Flashlight *light = &player->flashlight;
    recharge(sim, player);
    if (light->locked_out && button_pressed(player, BUTTON_BEAM))
        emit_at_player(sim, player, EVENT_BEAM_REFUSED, 0);
    bool beaming = button_held(player, BUTTON_BEAM) && !light->locked_out && !player->use.searching;
    if (beaming != light->beaming)
        emit_at_player(sim, player, beaming ? EVENT_BEAM_ON : EVENT_BEAM_OFF, 0);
    light->beaming = beaming;
    if (beaming) flashlight_drain(sim, player, TUNING.flashlight.beam_s);
}

// The beam is a cone and the ghost an upright post. Touching it anywhere is a hit.
bool flashlight_lights(const Sim *sim, const Player *player, const Ghost *ghost) {
    if (!player->flashlight.beaming) return false;
    float distance_m = vec2_distance(player->at_m, ghost->at_m);
    if (distance_m > TUNING.flashlight.reach_m) return false;

    Vec3 eye_m =
        vec3_from_map(player->at_m, level_ground_m(sim->level, player->at_m) + EYE_HEIGHT_M);
    Vec3 look = look_direction(player->yaw_rad, player->pitch_rad);
    float foot_m = level_afloat_m(sim->level, ghost->at_m, tide_sea_level_m(sim));
    float beam_height_m = eye_m.y + look.y / trig_cos(player->pitch_rad) * distance_m;
    float nearest_m = clamp(beam_height_m, foot_m, foot_m + ghost_tuning(sim, ghost)->height_m);

    Vec3 to_ghost = vec3_sub(vec3_from_map(ghost->at_m, nearest_m), eye_m);
    float along_m = vec3_dot(to_ghost, look);
    float aside_m = vec3_length(vec3_add_scaled(to_ghost, look, -along_m));
    return along_m >= 0 && aside_m <= TUNING.ghosts.radius_m + TUNING.flashlight.spread * along_m &&
           space_line_is_clear(sim->space, player->at_m, ghost->at_m, BLOCKS_SIGHT);
}
