// Hiding in a picture or under the sand, which the lurker and the first mate share. The tell
// shows all the while. Beam it, and the ghost is driven out hurt and staggered; come near without,
// and it stirs and then bursts out at full speed.
#include "sim/ghosts.h"

#define MOUTH_M 0.5f            // in front of the picture
#define LEAST_HALF_WIDTH_M 0.4f // a computer's screen is too small
#define HIGHEST_M 2.2f          // of the frame's foot above the floor, so that the beam finds it

Vec2 lair_mouth_m(const Level *level, int32_t lair) {
    const Placement *place = &level->props.items[lair - 1].place;
    return vec2_add_scaled(place->at_m, yaw_to_direction(place->yaw_rad), MOUTH_M);
}

void lairs_start(const Sim *sim) {
    World *world = sim->world;
    for (uint32_t i = 0; i < sim->level->props.count && world->lair_count < MAX_LAIRS; i++) {
        const Prop *prop = &sim->level->props.items[i];
        if (!prop->picture[0] || prop->half_size_m.x < LEAST_HALF_WIDTH_M) continue;
        Vec2 mouth_m = lair_mouth_m(sim->level, (int32_t)i + 1);
        if (flow_has_room(&world->space, mouth_m) &&
            prop->place.base_m - level_ground_m(sim->level, mouth_m) <= HIGHEST_M)
            world->lairs[world->lair_count++] = (uint16_t)(i + 1);
    }
}

bool lair_is_free(const World *world, int32_t lair) {
    for (uint32_t i = 0; i < world->slot_count; i++)
        if (world->ghosts[i].lair == lair) return false;
    return true;
}

void lair_move_to(const Sim *sim, Ghost *ghost, int32_t lair) {
    ghost->lair = lair;
    ghost->yaw_rad = angle_wrap(sim->level->props.items[lair - 1].place.yaw_rad);
    ghost->sees_player = false; // until it has looked from there
    ghost_put(sim->world, ghost, lair_mouth_m(sim->level, lair));
}

void lair_slip_in(const Sim *sim, Ghost *ghost) {
    ghost_enter(ghost, GHOST_HIDING, TUNING.lair.hide_s);
    ghost->seeping = ghost->hissed_at = false;
    ghost_report(sim, EVENT_GHOST_HID, ghost);
}

void lair_stir(const Sim *sim, Ghost *ghost) {
    int32_t lit_ticks = ghost->lit_ticks;
    ghost_enter(ghost, GHOST_STIRRING, TUNING.lair.stir_s * difficulty(sim->world)->windup);
    ghost->lit_ticks = lit_ticks;
    ghost_report(sim, EVENT_GHOST_STIRRED, ghost);
}

static void emerge(const Sim *sim, Ghost *ghost, Target target, bool driven_out) {
    ghost->lair = 0;
    ghost->noticed = true;
    ghost->yaw_rad = direction_to_yaw(target.toward);
    emit(sim, EVENT_GHOST_EMERGED, ghost->id, driven_out, ghost->at_m);
    if (driven_out) {
        ghost->health -= TUNING.lair.flush_cost_s / ghost_tuning(sim->world, ghost)->destroy_s;
        ghost->health = max_float(ghost->health, 0.01f);
        ghost_stagger(sim, ghost, TUNING.lair.flushed_s);
    } else {
        ghost_enter(ghost, GHOST_HUNTING, 0);
        ghost->pace = 1;
    }
}

bool lair_act(const Sim *sim, Ghost *ghost, Target target, float patience_s) {
    const World *world = sim->world;
    if (ghost->state == GHOST_HIDING) {
        if (timer_done(ghost->timer)) ghost_enter(ghost, GHOST_LURKING, patience_s);
    } else if (ghost->state != GHOST_LURKING && ghost->state != GHOST_STIRRING) {
        return false;
    } else if (ghost->lit_ticks >= SECONDS_TO_TICKS(TUNING.lair.flush_s)) {
        emerge(sim, ghost, target, true);
    } else if (ghost->state == GHOST_STIRRING) {
        if (timer_done(ghost->timer)) emerge(sim, ghost, target, false);
    } else if (ghost->sees_player && target.distance_m < TUNING.lair.stir_m &&
               director_allows_attack(world) &&
               (ghost_kind_is_boss(ghost->kind) || !director_holds_back_crew(world))) {
        lair_stir(sim, ghost);
    }
    return true;
}
