#include "sim/ghosts/lair.h"

#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"

Vec2 lair_mouth_m(const Level *level, int32_t lair) {
    const Placement *place = &level->props.items[lair - 1].place;
    return vec2_add_scaled(place->at_m, yaw_to_direction(place->yaw_rad), TUNING.lair.mouth_m);
}

void lairs_list(Sim *sim) {
    sim->lair_count = 0;
    for (uint32_t i = 0; i < sim->level->props.count && sim->lair_count < MAX_LAIRS; i++) {
        const Prop *prop = &sim->level->props.items[i];
        if (!prop->picture[0] || prop->transient ||
            prop->half_size_m.x < TUNING.lair.least_half_width_m)
            continue;
        Vec2 mouth_m = lair_mouth_m(sim->level, (int32_t)i + 1);
        if (flow_has_room(sim->space, mouth_m) &&
            prop->place.base_m - level_ground_m(sim->level, mouth_m) <= TUNING.lair.highest_m)
            sim->lairs[sim->lair_count++] = (uint16_t)(i + 1);
    }
}

bool lair_is_free(const Sim *sim, int32_t lair) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++)
        if (sim->ghosts[i].lair == lair) return false;
    return true;
}

void lair_move_to(const Sim *sim, Ghost *ghost, int32_t lair) {
    ghost->lair = lair;
    ghost->yaw_rad = angle_wrap(sim->level->props.items[lair - 1].place.yaw_rad);
    ghost->sees_player = false; // until it has looked from there
    ghost_put(sim, ghost, lair_mouth_m(sim->level, lair));
}

void lair_slip_in(const Sim *sim, Ghost *ghost) {
    ghost_enter(ghost, GHOST_HIDING, TUNING.lair.hide_s);
    ghost->seeping = ghost->hissed_at = false;
    ghost_report(sim, EVENT_GHOST_HID, ghost);
}

void lair_stir(const Sim *sim, Ghost *ghost) {
    int32_t lit_ticks = ghost->lit_ticks;
    ghost_enter(ghost, GHOST_STIRRING, TUNING.lair.stir_s * difficulty(sim)->windup);
    ghost->lit_ticks = lit_ticks;
    ghost_report(sim, EVENT_GHOST_STIRRED, ghost);
}

void lair_emerge(const Sim *sim, Ghost *ghost, Target target, bool driven_out) {
    ghost->lair = 0;
    ghost->noticed = true;
    ghost->yaw_rad = direction_to_yaw(target.toward);
    emit(sim, EVENT_GHOST_EMERGED, ghost->id, driven_out, ghost->at_m);
    if (driven_out) {
        ghost->health -= TUNING.lair.flush_cost_s / ghost_tuning(sim, ghost)->destroy_s;
        ghost->health = max_float(ghost->health, 0.01f);
        ghost_stagger(sim, ghost, TUNING.lair.flushed_s);
    } else {
        ghost_enter(ghost, GHOST_HUNTING, 0);
        ghost->pace = 1;
    }
}

bool lair_act(const Sim *sim, Ghost *ghost, Target target, float patience_s) {
    if (ghost->state == GHOST_HIDING) {
        if (timer_done(ghost->timer)) ghost_enter(ghost, GHOST_LURKING, patience_s);
    } else if (ghost->state != GHOST_LURKING && ghost->state != GHOST_STIRRING) {
        return false;
    } else if (ghost->lit_ticks >= SECONDS_TO_TICKS(TUNING.lair.flush_s)) {
        lair_emerge(sim, ghost, target, true);
    } else if (ghost->state == GHOST_STIRRING) {
        if (timer_done(ghost->timer)) lair_emerge(sim, ghost, target, false);
    } else if (ghost->sees_player && target.distance_m < TUNING.lair.stir_m &&
               director_allows_attack(sim, target.player) &&
               (ghost_behaviour(ghost)->traits.boss || !director_holds_back_crew(sim))) {
        lair_stir(sim, ghost);
    }
    return true;
}
