// The snuffer: it never strikes. It flies to a lamp that a player has lit, waits for an audience,
// swallows the flame and stays to gloat. It holds only a few flames, and they all fly home when it
// is destroyed. It leaves alone any lamp that the level's logic depends on, and whatever it puts
// out can be lit again, so it can cost a player charge and time but never the level.
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/steering.h"
#include "sim/light/lamplight.h"
#include "sim/light/lamps.h"
#include "sim/rules/props.h"

#define FARTHEST_M 18.0f // from the player, of a lamp worth the flight
#define PATIENCE_S 15.0f // for getting there, and for the player to look
#define BLOW_M 1.5f
#define SIDE_M 1.0f
#define INHALE_S 1.7f
#define CHOKE_S 0.25f // of beam
#define GLOAT_S 1.4f
#define GLOAT_M 6.5f // it shows off from this near, and runs from anyone nearer
#define FLEE_M_S 3.9f
#define FLEE_S 2.2f
#define WEAVE 0.55f // of its speed, from side to side
#define REST_S 8.0f // between lamps

static bool has_logic(const Level *level, uint32_t prop) {
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].kind == PART_LAMP && level->parts.items[i].subject == prop)
            return true;
    return false;
}

// A flame is forgotten once its lamp has been lit again.
static uint16_t *room_for_flame(const Sim *sim, Ghost *snuffer) {
    uint16_t *room = NULL;
    for (int i = 0; i < MAX_FLAMES; i++) {
        uint16_t *flame = &snuffer->flames[i];
        if (*flame && !prop_has(sim, *flame - 1u, PROP_DARK)) *flame = 0;
        if (!*flame) room = flame;
    }
    return room;
}

static void choose_lamp(const Sim *sim, Ghost *snuffer, Target target) {
    float least_m = FARTHEST_M;
    for (uint32_t i = 0; i < sim->lamp_map->count; i++) {
        const MappedLamp *lamp = &sim->lamp_map->lamps[i];
        float distance_m = vec2_distance(lamp->at_m, target.player->at_m);
        if (distance_m >= least_m || !sim->level->props.items[lamp->prop].dead ||
            !lamp_shines(sim, lamp->prop) || has_logic(sim->level, lamp->prop))
            continue;
        least_m = distance_m;
        snuffer->focus = (int32_t)lamp->prop + 1;
        snuffer->mark_m = lamp->at_m;
    }
}

static void bolt(Ghost *snuffer) {
    snuffer->focus = 0;
    ghost_enter(snuffer, GHOST_FLEEING, FLEE_S);
}

static void gloat(const Sim *sim, Ghost *snuffer) {
    ghost_enter(snuffer, GHOST_BUSY, GLOAT_S * difficulty(sim)->windup);
    ghost_report(sim, EVENT_GHOST_NOTICED, snuffer);
}

// With no lamp to go for, one that has flames seeks out the player, who may want them back.
static void find_mischief(const Sim *sim, Ghost *snuffer, Target target) {
    if (room_for_flame(sim, snuffer)) choose_lamp(sim, snuffer, target);
    bool in_view = snuffer->sees_player && target.distance_m < GLOAT_M;
    if (!snuffer->focus && !ghost_flame_count(snuffer) && !in_view) return;
    ghost_enter(snuffer, GHOST_HUNTING, PATIENCE_S);
    snuffer->cooldown = timer_for_s(REST_S);
}

static Vec2 go_to_lamp(const Sim *sim, Ghost *snuffer) {
    Vec2 offset_m = vec2_sub(snuffer->mark_m, snuffer->at_m);
    bool there = vec2_length(offset_m) < BLOW_M &&
                 space_line_is_clear(sim->space, snuffer->at_m, snuffer->mark_m, BLOCKS_SIGHT);
    if (there && (snuffer->sees_player || timer_done(snuffer->timer))) {
        ghost_enter(snuffer, GHOST_SNATCHING, INHALE_S * difficulty(sim)->windup);
        ghost_report(sim, EVENT_GHOST_CASTING, snuffer);
    } else if (timer_done(snuffer->timer)) {
        bolt(snuffer);
    }
    if (there) return ghost_head(snuffer, offset_m, 0);
    return ghost_head(snuffer, steer_to(sim, snuffer, snuffer->mark_m),
                      ghost_full_speed_m_s(sim, snuffer));
}

static Vec2 go_to_player(const Sim *sim, Ghost *snuffer, Target target) {
    if (snuffer->sees_player && target.distance_m < GLOAT_M)
        gloat(sim, snuffer);
    else if (timer_done(snuffer->timer))
        bolt(snuffer);
    return ghost_head(snuffer, steer_hunt(sim, snuffer), ghost_full_speed_m_s(sim, snuffer));
}

// Beside the lamp as the player sees it, and not hidden by it.
static Vec2 sidle(const Ghost *snuffer, Target target) {
    Vec2 aside = vec2_right(vec2_normalize(vec2_sub(snuffer->mark_m, target.player->at_m)));
    Vec2 from_lamp_m = vec2_sub(snuffer->at_m, snuffer->mark_m);
    float side_m = vec2_dot(from_lamp_m, aside) < 0 ? -SIDE_M : SIDE_M;
    return vec2_scale(vec2_sub(vec2_scale(aside, side_m), from_lamp_m), 2);
}

static void blow(const Sim *sim, Ghost *snuffer) {
    uint32_t lamp = (uint32_t)snuffer->focus - 1;
    uint16_t *room = room_for_flame(sim, snuffer);
    if (room && lamp_shines(sim, lamp)) {
        *room = (uint16_t)snuffer->focus;
        lamp_snuff(sim, lamp);
    }
    emit(sim, EVENT_GHOST_BLEW, snuffer->id, (int32_t)lamp, snuffer->at_m);
    snuffer->focus = 0;
    snuffer->cooldown = timer_for_s(REST_S);
    ghost_enter(snuffer, GHOST_BUSY, GLOAT_S * difficulty(sim)->windup);
}

static Vec2 weave_away(const Sim *sim, Ghost *snuffer) {
    Vec2 away = steer_away(sim, snuffer);
    float side = snuffer->timer.left_ticks / (TICKS_PER_S / 2) % 2 ? WEAVE : -WEAVE;
    return ghost_head(snuffer, vec2_normalize(vec2_add_scaled(away, vec2_right(away), side)),
                      FLEE_M_S * difficulty(sim)->ghost_speed);
}

static bool act(const Sim *sim, Ghost *snuffer, Target target, Vec2 *wanted_m_s) {
    bool over = timer_done(snuffer->timer);
    switch (snuffer->state) {
    case GHOST_WANDERING:
        *wanted_m_s =
            ghost_head(snuffer, steer_wander(sim, snuffer), ghost_tuning(sim, snuffer)->wander_m_s);
        if (snuffer->in_beam)
            bolt(snuffer);
        else if (ghost_may_think(sim, snuffer) && timer_done(snuffer->cooldown) &&
                 !director_holds_back_crew(sim))
            find_mischief(sim, snuffer, target);
        return true;
    case GHOST_HUNTING:
        if (snuffer->in_beam)
            bolt(snuffer);
        else
            *wanted_m_s =
                snuffer->focus ? go_to_lamp(sim, snuffer) : go_to_player(sim, snuffer, target);
        return true;
    case GHOST_SNATCHING:
        ghost_turn_toward(snuffer, vec2_sub(snuffer->mark_m, snuffer->at_m));
        *wanted_m_s = sidle(snuffer, target);
        if (snuffer->lit_ticks >= SECONDS_TO_TICKS(CHOKE_S))
            ghost_stagger(sim, snuffer, ghost_tuning(sim, snuffer)->staggered_s);
        else if (over)
            blow(sim, snuffer);
        return true;
    case GHOST_BUSY:
        ghost_turn_toward(snuffer, target.toward);
        if (snuffer->in_beam || (over && snuffer->sees_player && target.distance_m < GLOAT_M))
            bolt(snuffer);
        else if (over)
            ghost_enter(snuffer, GHOST_WANDERING, 0);
        return true;
    case GHOST_FLEEING:
        // It cannot resist stopping to jeer, which is how it gets caught.
        if (!over)
            *wanted_m_s = weave_away(sim, snuffer);
        else if (snuffer->sees_player)
            gloat(sim, snuffer);
        else
            ghost_enter(snuffer, GHOST_WANDERING, 0);
        return true;
    case GHOST_STAGGERED:
        snuffer->focus = 0;
        if (over) bolt(snuffer);
        return true;
    default: return false;
    }
}

static void destroyed(const Sim *sim, Ghost *snuffer) {
    for (int i = 0; i < MAX_FLAMES; i++)
        if (snuffer->flames[i]) lamp_light(sim, snuffer->flames[i] - 1u, NULL);
}

// clang-format off
const GhostBehaviour SNUFFER_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1.6f, .hunt_m_s = 5, .gather_s = 1, .height_m = 1.8f,
            .destroy_s = 1, .heal_s = 6, .beam_slow = 0.85f, .rise_s = 1, .staggered_s = 0.7f,
        },
        .snuffs = true,
        .heft = -0.5f,
    },
    .rest_s = 25,
    .act = act,
    .destroyed = destroyed,
};
// clang-format on
