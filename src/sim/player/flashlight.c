#include "sim/player/flashlight.h"

#include "sim/light/lamplight.h"

void flashlight_drain(const Sim *sim, Player *player, float battery_s) {
    Flashlight *light = &player->flashlight;
    light->charge =
        max_float(light->charge - TICK_S / (battery_s * fitted(sim, STAT_BATTERY_LIFE)), 0);
    light->rest =
        timer_for_s(TUNING.flashlight.recharge_delay_s * fitted(sim, STAT_RECHARGE_DELAY));
    if (light->charge > 0 || light->locked_out) return;
    light->locked_out = true;
    emit_at_player(sim, player, EVENT_BATTERY_FLAT, 0);
}

static float full_recharge_s(const Sim *sim, const Player *player) {
    float level_s = sim->level->recharge_s;
    float full_s = level_s > 0 ? level_s : TUNING.flashlight.recharge_s;
    bool lamplit = lamplight_at(sim, player->at_m);
    bool still = vec2_length(player->velocity_m_s) < STANDING_STILL_M_S;
    if (lamplit) full_s /= TUNING.lamps.recharge;
    full_s /= fittings_recharge_scale(sim->world->options.fittings, still, lamplit);
    return full_s * difficulty(sim)->recharge;
}

static void recharge(const Sim *sim, Player *player) {
    Flashlight *light = &player->flashlight;
    if (button_pressed(player, BUTTON_BATTERY) && light->spares > 0 && light->charge < 1) {
        light->spares--;
        light->charge = 1;
        emit_at_player(sim, player, EVENT_BATTERY_SWAPPED, 0);
    }
    if (timer_done(light->rest) && light->charge < 1)
        light->charge = min_float(light->charge + TICK_S / full_recharge_s(sim, player), 1);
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
    float drain =
        player->line.ghost_id ? TUNING.struggle.battery * fitted(sim, STAT_LINE_DRAIN) : 1;
    if (beaming) flashlight_drain(sim, player, TUNING.flashlight.beam_s / drain);
}
