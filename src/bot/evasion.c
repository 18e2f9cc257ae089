// Dodging, giving ground and running. No skill's habits with the beam come into it.
#include "bot/brain.h"

#define DASH_M 2.2f
#define BLOW_REACH_M 1.4f // no blow lands further from its line
#define ELBOW_ROOM_M 1.5f
#define PURSUED_M 5.0f
enum { DASH_DIRECTIONS = 12 };

// Ground to keep away from.
typedef struct {
    uint32_t count;
    Segment lines_m[MAX_GHOSTS];
} Dangers;

static float distance_from_m(const Dangers *dangers, Vec2 at_m) {
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < dangers->count; i++)
        least_m =
            min_float(least_m, vec2_distance(at_m, segment_nearest(dangers->lines_m[i], at_m)));
    return least_m;
}

// Tries a short dash in each direction, and takes the one that gets farthest from every danger.
static Vec2 choose_dash(const Brain *brain, const Dangers *dangers) {
    const PlayerSnapshot *player = brain->player;
    Obstacles obstacles;
    space_fixed_obstacles(&brain->known->layout.space,
                          box2_around(player->at_m, (Vec2){DASH_M + 0.5f, DASH_M + 0.5f}),
                          BLOCKS_BODY, &obstacles);
    for (uint32_t i = 0; i < brain->now->fallen_count; i++)
        obstacles_add(&obstacles, &brain->now->fallen[i]);
    Vec2 chosen = {0, 0};
    float best = -FLT_MAX;
    for (int i = 0; i < DASH_DIRECTIONS; i++) {
        Vec2 way = yaw_to_direction(TAU * (float)i / DASH_DIRECTIONS);
        Vec2 half_m = vec2_scale(way, DASH_M / 2);
        Vec2 middle_m = obstacles_slide(&obstacles, player->at_m, half_m, TUNING.player.radius_m);
        Vec2 end_m = obstacles_slide(&obstacles, middle_m, half_m, TUNING.player.radius_m);
        float worth = distance_from_m(dangers, middle_m) + distance_from_m(dangers, end_m) +
                      0.1f * vec2_dot(way, player->velocity_m_s);
        if (worth <= best) continue;
        best = worth;
        chosen = way;
    }
    return chosen;
}

// It faces the ghost meanwhile, so it cannot pick its way: it just backs off.
Vec2 evasion_retreat(const Brain *brain, Vec2 from_m) {
    return vec2_normalize(vec2_sub(brain->player->at_m, from_m));
}

static bool is_erupting(const Brain *brain, const KnownGhost *ghost) {
    return ghost->traits->eruption_m > 0 && ghost->state == GHOST_RISING &&
           vec2_distance(ghost->at_m, brain->player->at_m) < ghost->traits->eruption_m + DASH_M / 2;
}

static bool is_readying(const Brain *brain, const KnownGhost *ghost) {
    return ghost->state == GHOST_WINDING_UP ||
           (ghost->state == GHOST_CASTING && ghost->traits->throw_m > 0) ||
           is_erupting(brain, ghost);
}

// How far through its warning a ghost fixes its aim, so that moving starts to help.
static float time_to_move(const KnownGhost *ghost) {
    return ghost->state == GHOST_RISING ? 0 : TUNING.ghosts.commit - 0.1f;
}

// The ground that it will strike, if it strikes along `yaw_rad`.
static Segment blow_m(const KnownGhost *ghost, float yaw_rad) {
    const GhostTuning *tuning = &ghost->traits->tuning;
    float length_m = tuning->lunge_m_s * tuning->lunge_s;
    if (ghost->state == GHOST_RISING) length_m = 0;
    if (ghost->state == GHOST_CASTING) length_m = ghost->traits->throw_m;
    if (ghost->state == GHOST_LUNGING) length_m *= 1 - ghost->progress;
    return (Segment){ghost->at_m,
                     vec2_add_scaled(ghost->at_m, yaw_to_direction(yaw_rad), length_m)};
}

// Weighs every blow anew each tick.
static bool dodge_perfectly(const Brain *brain, Vec2 *way) {
    Dangers blows;
    blows.count = 0;
    for (uint32_t i = 0; i < brain->now->ghost_count; i++) {
        const KnownGhost *ghost = &brain->now->ghosts[i];
        if (ghost->state == GHOST_LUNGING ||
            (is_readying(brain, ghost) && ghost->progress >= time_to_move(ghost)))
            blows.lines_m[blows.count++] = blow_m(ghost, ghost->yaw_rad);
    }
    if (distance_from_m(&blows, brain->player->at_m) >= BLOW_REACH_M + 0.3f) return false;
    *way = choose_dash(brain, &blows);
    return true;
}

// The attack that it is watching, or else the furthest along.
static const KnownGhost *find_attacker(const Brain *brain) {
    const KnownGhost *attacker = NULL;
    for (uint32_t i = 0; i < brain->now->ghost_count; i++) {
        const KnownGhost *ghost = &brain->now->ghosts[i];
        if (!is_readying(brain, ghost)) continue;
        if (ghost->id == brain->dodge.ghost_id) return ghost;
        if (!attacker || ghost->progress > attacker->progress) attacker = ghost;
    }
    return attacker;
}

static Vec2 choose_rough_dash(Brain *brain, const KnownGhost *attacker) {
    Vec2 away = evasion_retreat(brain, attacker->at_m);
    Dangers blow = {1, {blow_m(attacker, direction_to_yaw(away))}};
    Vec2 way = brain->dodge.backs_away && attacker->state == GHOST_WINDING_UP
                   ? away
                   : choose_dash(brain, &blow);
    float error_rad = rng_between(&brain->rng, -1, 1) * HUMAN.dodge.bearing_rad;
    return yaw_to_direction(direction_to_yaw(way) + error_rad);
}

// Watches one attack at a time, decides once, and goes through with it.
static bool dodge_like_a_person(Brain *brain, Vec2 *way) {
    Dodge *dodge = &brain->dodge;
    const KnownGhost *attacker = find_attacker(brain);
    // It does not stop short while a slow attack is still to come.
    bool pending =
        attacker && attacker->id == dodge->ghost_id && dodge->done && attacker->progress < 0.9f;
    if (!pending || dodge->hold.left_ticks > 1) timer_tick(&dodge->hold);
    if (!attacker) {
        dodge->ghost_id = 0;
    } else if (attacker->id != dodge->ghost_id) {
        float error = rng_between(&brain->rng, -1, 1) * HUMAN.dodge.timing_share;
        dodge->ghost_id = attacker->id;
        dodge->at_progress = time_to_move(attacker) + error;
        dodge->backs_away = rng_unit(&brain->rng) < HUMAN.dodge.backs_away_share;
        dodge->done = false;
    }
    if (attacker && !dodge->done && attacker->progress >= dodge->at_progress) {
        dodge->done = true;
        dodge->hold = timer_started(SECONDS_TO_TICKS(HUMAN.dodge.hold_s));
        dodge->way = choose_rough_dash(brain, attacker);
    }
    *way = dodge->way;
    return !timer_done(dodge->hold);
}

// Those that are near are all kept away from, so that it does not run from one into another.
static bool leave_marked_ground(const Brain *brain, Vec2 *way) {
    Dangers marks;
    marks.count = 0;
    bool inside = false;
    for (uint32_t i = 0; i < brain->now->danger_count; i++) {
        const KnownDanger *danger = &brain->now->dangers[i];
        Segment line_m = {vec2_sub(danger->at_m, danger->stretch_m),
                          vec2_add(danger->at_m, danger->stretch_m)};
        marks.lines_m[marks.count++] = line_m;
        inside |= vec2_distance(segment_nearest(line_m, brain->player->at_m), brain->player->at_m) <
                  danger->radius_m + 0.4f;
    }
    if (inside) *way = choose_dash(brain, &marks);
    return inside;
}

bool evasion_dodge(Brain *brain, Vec2 *way) {
    bool dodging =
        brain->traits.human ? dodge_like_a_person(brain, way) : dodge_perfectly(brain, way);
    return dodging || leave_marked_ground(brain, way);
}

// A stroke of the shovel would slow the dodge, and so would being under the ghost's nose.
bool evasion_brace(const Brain *brain, Intent *intent) {
    bool braced = false;
    for (uint32_t i = 0; i < brain->now->ghost_count; i++) {
        const KnownGhost *ghost = &brain->now->ghosts[i];
        float distance_m = vec2_distance(ghost->at_m, brain->player->at_m);
        if (ghost->state != GHOST_WINDING_UP || distance_m > PURSUED_M) continue;
        if (intent->buttons & BUTTON_DIG) {
            intent->buttons &= (uint8_t)~BUTTON_DIG;
            braced = true;
        }
        if (!brain->traits.human && distance_m < ELBOW_ROOM_M) {
            intent->move = evasion_retreat(brain, ghost->at_m);
            braced = true;
        }
    }
    return braced;
}

// The expert trusts its dodge and saves its breath. A person runs: on with the task if that is
// going anywhere, since the ghosts never tire, and otherwise away.
void evasion_run(const Brain *brain, Intent *intent) {
    if (!brain->traits.human || intent->tool != TOOL_FLASHLIGHT) return;
    Dangers pursuers;
    pursuers.count = 0;
    for (uint32_t i = 0; i < brain->now->ghost_count; i++) {
        const KnownGhost *ghost = &brain->now->ghosts[i];
        if (ghost_is_menacing(ghost) && ghost->in_the_open)
            pursuers.lines_m[pursuers.count++] = (Segment){ghost->at_m, ghost->at_m};
    }
    if (distance_from_m(&pursuers, brain->player->at_m) > PURSUED_M) return;

    if (vec2_length(intent->move) < 0.1f) intent->move = choose_dash(brain, &pursuers);
    intent->move = vec2_normalize(intent->move);
    if (brain->player->stamina > (brain->player->sprinting ? 0.15f : 0.35f))
        intent->buttons |= BUTTON_SPRINT;
}
