// Doing an errand once it is there: facing the thing, pressing Use or holding the beam, and trying
// from another place when nothing comes of that.
#include "bot/brain.h"

#define ARRIVED_M 0.22f
#define DISPLACED_M 0.5f
#define ON_TARGET_RAD 0.08f
#define CHARGE_TO_SPARE 0.6f
#define CHARGE_NEEDED 0.3f
#define SHIFT_PACE 0.35f
#define SPECTRAL_NEAR_M 2.5f
enum { SHIFT_TICKS = TICKS_PER_S / 6 };
enum { PROMPT_TICKS = TICKS_PER_S, CLEAR_AWAY_TICKS = TICKS_PER_S / 2 };
enum { BEAM_TICKS = 2 * TICKS_PER_S, BOUNCE_TICKS = TICKS_PER_S, LEAST_BEAM_TICKS = 8 };
enum { IMPATIENT_TICKS = 8 * TICKS_PER_S, AWAIT_TICKS = 40 * TICKS_PER_S };
enum { DIG_TICKS = 6 * TICKS_PER_S };
enum { MAX_BAD_BEAM_PLACES = 3, LOOKAHEAD_SPOTS = 6 };

enum { WATCH_TICKS = 20 * TICKS_PER_S };

typedef enum { GOING_ON, SUCCEEDED, NOT_FROM_HERE, GIVEN_UP } Result;

// For an errand that has a fixture.
static Acquaintance *acquaintance(const Brain *brain) {
    return &brain->errands.acquaintances[brain->errands.attempt.errand.index];
}

void errand_begin(Brain *brain) {
    Attempt *attempt = &brain->errands.attempt;
    Errand errand = brain->errands.offers[brain->route.subject];
    if (errand.verb != attempt->errand.verb || errand.index != attempt->errand.index ||
        brain->errands.attempt.done)
        *attempt = (Attempt){0};
    const KnownFixture *fixture = errand_fixture(brain, errand);
    attempt->errand = errand;
    attempt->uses_before = fixture ? fixture->uses : 0;
    if (fixture) attempt->found_at_m = fixture_at_m(fixture);
    attempt->arrived = false;
    attempt->effort_ticks = 0;
}

static bool is_on_its_plate(const Brain *brain) {
    Errand errand = brain->errands.attempt.errand;
    return errand.verb == VERB_STEP_ON &&
           footprint_distance(&errand_fixture(brain, errand)->footprint, brain->player->at_m,
                              NULL) < 0;
}

bool errand_is_busy(const Brain *brain) {
    const Attempt *attempt = &brain->errands.attempt;
    return brain->task == TASK_ERRAND &&
           (attempt->done || is_on_its_plate(brain) || brain->player->act_progress > 0 ||
            (attempt->arrived && attempt->errand.verb != VERB_AWAIT));
}

bool errand_is_a_fight(const Brain *brain) {
    return brain->task == TASK_ERRAND ? brain->errands.attempt.errand.verb == VERB_AWAIT
                                      : brain->task == TASK_BOSS || brain->task == TASK_CHASE;
}

void errand_interrupt(Brain *brain) {
    if (brain->errands.attempt.errand.verb != VERB_AWAIT) brain->errands.attempt.effort_ticks = 0;
}

bool errands_are_hurried(const Brain *brain) {
    const KnownPlan *plan = &brain->known->plan;
    const Planning *planning = &brain->errands.planning;
    return !timer_done(brain->errands.hurry) ||
           (planning->made && !plan->wanted && planning->next < plan->count &&
            plan->errands[planning->next].hurried);
}

// True once it is facing that way.
static bool face(const Brain *brain, Vec3 at_m, Intent *intent) {
    Vec2 offset_m = vec2_sub(vec3_to_map(at_m), brain->player->at_m);
    float rise_m = at_m.y - brain->known->eye_m;
    intent->yaw_rad = direction_to_yaw(offset_m);
    intent->pitch_rad = clamp(trig_atan2(rise_m, vec2_length(offset_m)), -1.4f, 1.4f);
    return fabsf(angle_wrap(intent->yaw_rad - brain->player->yaw_rad)) < ON_TARGET_RAD &&
           fabsf(intent->pitch_rad - brain->player->pitch_rad) < 2 * ON_TARGET_RAD;
}

// A little way in from its nearest edge.
static Vec3 aim_at(const Brain *brain, const KnownFixture *fixture) {
    Vec2 edge_m = fixture_edge_m(fixture, brain->player->at_m);
    Vec2 inward_m = vec2_sub(fixture_at_m(fixture), edge_m);
    float in_m = min_float(vec2_length(inward_m), 0.25f);
    return vec3_from_map(vec2_add_scaled(edge_m, vec2_normalize(inward_m), in_m),
                         fixture->height_m);
}

static bool is_same_act(Act a, Act b) { return a.kind == b.kind && a.index == b.index; }

// Once it is searched, it no longer takes the prompt from what stands by it.
static bool is_unsearched_furniture(const Brain *brain, Act act) {
    for (uint32_t i = 0; i < brain->known->fixture_count; i++) {
        const KnownFixture *fixture = &brain->known->fixtures[i];
        if (fixture->kind == FIXTURE_FURNITURE && is_same_act(fixture->act, act))
            return !fixture->on || fixture->tells;
    }
    return false;
}

// Nobody starts a race out of breath, or with a flat battery.
static bool waits_to_be_ready(Brain *brain, const KnownFixture *fixture) {
    Attempt *attempt = &brain->errands.attempt;
    bool races =
        attempt->errand.planned ? planning_leads_to_hurry(brain) : fixture && fixture->timed;
    bool ready = brain->player->stamina > 0.9f && brain->player->battery > CHARGE_TO_SPARE;
    return races && !ready && !errands_are_hurried(brain) &&
           attempt->waited_ticks++ < 2 * IMPATIENT_TICKS;
}

static Result press_use(Brain *brain, Act wanted, bool facing, Intent *intent) {
    Attempt *attempt = &brain->errands.attempt;
    if (brain->player->act_progress > 0) {
        attempt->effort_ticks = 0;
        return GOING_ON;
    }
    attempt->effort_ticks += facing;
    // A corner may be in the way by a hair, so it shifts its feet round a small circle.
    if (attempt->effort_ticks > SHIFT_TICKS) {
        Vec2 way =
            yaw_to_direction(TAU * (float)attempt->effort_ticks / (PROMPT_TICKS - SHIFT_TICKS));
        intent->move = vec2_add_scaled(intent->move, way, SHIFT_PACE);
    }
    bool prompted = is_same_act(brain->player->act, wanted) &&
                    (facing || (!brain->traits.human && wanted.kind != ACT_PUT_DOWN));
    if (prompted || (attempt->effort_ticks > CLEAR_AWAY_TICKS &&
                     is_unsearched_furniture(brain, brain->player->act)))
        intent->buttons |= BUTTON_USE;
    return attempt->effort_ticks > PROMPT_TICKS ? NOT_FROM_HERE : GOING_ON;
}

static Result use(Brain *brain, const KnownFixture *fixture, Intent *intent) {
    bool facing = face(brain, aim_at(brain, fixture), intent);
    if (brain->player->act_progress == 0 && waits_to_be_ready(brain, fixture)) return GOING_ON;
    return press_use(brain, fixture->act, facing, intent);
}

static Result put_down(Brain *brain, const KnownFixture *fixture, Intent *intent) {
    const Attempt *attempt = &brain->errands.attempt;
    Vec2 at_m = fixture_at_m(fixture);
    if (attempt->errand.verb == VERB_PUT_DOWN) {
        at_m = vec3_to_map(attempt->errand.aim_m);
        Vec2 way = yaw_to_direction(2.4f * (float)acquaintance(brain)->bad_count);
        if (!attempt->errand.planned || acquaintance(brain)->bad_count ||
            vec2_distance(at_m, brain->player->at_m) < DISPLACED_M)
            at_m = vec2_add(brain->player->at_m, way);
    }
    bool facing = face(brain, vec3_from_map(at_m, brain->known->eye_m - 0.5f), intent);
    return press_use(brain, (Act){ACT_PUT_DOWN, brain->player->load - 1}, facing, intent);
}

// It would keep some for a ghost, but does not wait for that for ever.
static bool has_charge(Brain *brain, int32_t *waited_ticks, Intent *intent) {
    const PlayerSnapshot *player = brain->player;
    bool pressed = errands_are_hurried(brain) || *waited_ticks > IMPATIENT_TICKS;
    if (!player->locked_out &&
        (player->beaming || player->battery >= (pressed ? CHARGE_NEEDED : CHARGE_TO_SPARE)))
        return true;
    ++*waited_ticks;
    if (pressed) intent->buttons |= BUTTON_BATTERY;
    brain->errands.recharging = true;
    return false;
}

static Result beam(Brain *brain, const KnownFixture *fixture, Intent *intent) {
    Attempt *attempt = &brain->errands.attempt;
    bool as_planned = attempt->errand.planned && acquaintance(brain)->bad_count == 0;
    bool facing = face(brain, as_planned ? attempt->errand.aim_m : aim_at(brain, fixture), intent);
    if (attempt->effort_ticks == 0 && waits_to_be_ready(brain, fixture)) return GOING_ON;
    if (!has_charge(brain, &attempt->waited_ticks, intent)) {
        attempt->effort_ticks = 0;
        return GOING_ON;
    }
    if (facing || attempt->effort_ticks > 0) {
        intent->buttons |= BUTTON_BEAM;
        attempt->effort_ticks++;
    }
    if (attempt->errand.verb == VERB_BOUNCE)
        return attempt->effort_ticks > BOUNCE_TICKS ? SUCCEEDED : GOING_ON;
    if (fixture->refuses && !as_planned) return GIVEN_UP;
    if (fixture->on && attempt->effort_ticks > LEAST_BEAM_TICKS) return SUCCEEDED;
    if (attempt->effort_ticks <= BEAM_TICKS) return GOING_ON;
    return acquaintance(brain)->bad_count + 1 < MAX_BAD_BEAM_PLACES ? NOT_FROM_HERE : GIVEN_UP;
}

static Result dig(Brain *brain, const KnownFixture *fixture, Intent *intent) {
    Attempt *attempt = &brain->errands.attempt;
    Vec2 blade_m = vec3_to_map(aim_at(brain, fixture));
    intent->tool = TOOL_SHOVEL;
    if (face(brain, vec3_from_map(blade_m, brain->known->eye_m - EYE_HEIGHT_M), intent))
        intent->buttons |= BUTTON_DIG;
    return attempt->effort_ticks++ < DIG_TICKS ? GOING_ON : NOT_FROM_HERE;
}

static Result stay(Brain *brain, const KnownFixture *fixture, Intent *intent) {
    Attempt *attempt = &brain->errands.attempt;
    Verb verb = attempt->errand.verb;
    if (fixture && (verb == VERB_LOOK || verb == VERB_WATCH || fixture->kind == FIXTURE_CREW))
        face(brain, aim_at(brain, fixture), intent);
    if (attempt->errand.looks &&
        !face(brain, vec3_from_map(vec3_to_map(attempt->errand.aim_m), brain->known->eye_m),
              intent))
        return GOING_ON;
    if (verb != VERB_AWAIT && waits_to_be_ready(brain, fixture)) return GOING_ON;
    int32_t ticks = attempt->effort_ticks++;
    if (verb == VERB_AWAIT)
        return ticks < (attempt->errand.planned ? AWAIT_TICKS : PROMPT_TICKS) ? GOING_ON : GIVEN_UP;
    if (verb == VERB_WATCH) return ticks < WATCH_TICKS ? GOING_ON : GIVEN_UP;
    if (verb == VERB_LOOK) return ticks < PROMPT_TICKS ? GOING_ON : GIVEN_UP;
    return ticks < attempt->errand.wait_ticks ? GOING_ON : SUCCEEDED;
}

static Result work(Brain *brain, const KnownFixture *fixture, Intent *intent) {
    Verb verb = brain->errands.attempt.errand.verb;
    if (!fixture) return stay(brain, NULL, intent);
    if (verb == VERB_USE) return use(brain, fixture, intent);
    if (verb == VERB_DIG) return dig(brain, fixture, intent);
    if (verb == VERB_BEAM || verb == VERB_BOUNCE) return beam(brain, fixture, intent);
    if (verb == VERB_WEIGH || verb == VERB_PUT_DOWN) return put_down(brain, fixture, intent);
    return stay(brain, fixture, intent);
}

// These can come about anywhere: on the way, or in the middle of a fight.
static bool has_come_about(const Brain *brain, const KnownFixture *fixture) {
    const Attempt *attempt = &brain->errands.attempt;
    if (!fixture) return false;
    switch (attempt->errand.verb) {
    case VERB_USE: return fixture->uses > attempt->uses_before;
    case VERB_BEAM:
        return fixture->on && (fixture->kind == FIXTURE_LAMP || fixture->kind == FIXTURE_INK);
    case VERB_LOOK: return !puzzles_is_stale(brain, attempt->errand.index);
    case VERB_WEIGH:
    case VERB_PUT_DOWN: return !brain->player->load;
    case VERB_DIG:
    case VERB_AWAIT: return fixture->on;
    case VERB_WATCH: return brain->known->puzzles[fixture->puzzle - 1].told;
    default: return false;
    }
}

// For how long it stands and takes in what it has done.
static int32_t settle_ticks(const Brain *brain, const KnownFixture *fixture) {
    if (!fixture || errands_are_hurried(brain)) return 0;
    if (fixture->kind == FIXTURE_MIRROR)
        return SECONDS_TO_TICKS(TUNING.optics.turn_s +
                                (brain->traits.human ? HUMAN.pause.result_s : 0.1f));
    if (!brain->traits.human || brain->errands.attempt.errand.verb == VERB_LOOK) return 0;
    bool reads = fixture->kind == FIXTURE_INK && brain->errands.attempt.errand.verb == VERB_BEAM;
    return SECONDS_TO_TICKS(reads ? HUMAN.pause.read_s : HUMAN.pause.result_s);
}

static void finish(Brain *brain, bool succeeded) {
    Errands *errands = &brain->errands;
    Attempt *attempt = &errands->attempt;
    const KnownFixture *fixture = errand_fixture(brain, attempt->errand);
    if (fixture) puzzles_note_errand(brain, attempt->errand, succeeded);
    if (attempt->errand.planned) planning_note_errand(brain, succeeded);
    if (!succeeded && attempt->errand.verb != VERB_LOOK && attempt->errand.verb != VERB_AWAIT) {
        errands->failed = attempt->errand;
        errands->failures++;
    }
    attempt->done = true;
    if (fixture) acquaintance(brain)->bad_count = 0;
    // Never at once, since the senses take a few ticks to come round.
    attempt->settle = timer_started(4 + (succeeded ? settle_ticks(brain, fixture) : 0));
}

static bool has_arrived(Brain *brain, Intent *intent) {
    Attempt *attempt = &brain->errands.attempt;
    Vec2 left_m =
        vec2_sub(route_place(&brain->route, route_goal(&brain->route)), brain->player->at_m);
    attempt->arrived = vec2_length(left_m) < (attempt->arrived ? DISPLACED_M : ARRIVED_M);
    attempt->arrived |= is_on_its_plate(brain);
    if (attempt->arrived) intent->move = vec2_scale(left_m, 2);
    return attempt->arrived;
}

bool errand_run(Brain *brain, Intent *intent) {
    Attempt *attempt = &brain->errands.attempt;
    const KnownFixture *fixture = errand_fixture(brain, attempt->errand);
    Result result = GOING_ON;
    if (attempt->done) {
        intent->pitch_rad = brain->player->pitch_rad;
        timer_tick(&attempt->settle);
        if (timer_done(attempt->settle)) task_choose(brain);
    } else if (has_come_about(brain, fixture)) {
        result = SUCCEEDED;
    } else if (has_arrived(brain, intent)) {
        result = work(brain, fixture, intent);
    } else {
        return false;
    }
    brain->patience = (Timer){0};
    bool insists =
        !fixture || fixture->kind != FIXTURE_FURNITURE || fixture->tells || fixture->suspect;
    if (result == NOT_FROM_HERE && insists && acquaintance(brain)->bad_count + 1 < MAX_BAD_PLACES) {
        acquaintance(brain)->bad_m[acquaintance(brain)->bad_count++] = brain->player->at_m;
        task_choose(brain);
    } else if (result != GOING_ON) {
        finish(brain, result == SUCCEEDED);
    }
    return true;
}

static bool is_on_route(const Brain *brain, const KnownFixture *barrier) {
    const Route *route = &brain->route;
    Vec2 toward_m = route_place(route, route->queue[route->next]);
    for (int i = 1; i <= LOOKAHEAD_SPOTS; i++) {
        Vec2 ahead_m = vec2_lerp(brain->player->at_m, toward_m, (float)i / LOOKAHEAD_SPOTS);
        Vec2 further_m = route_place(route, route->queue[max_int(route->next - i, 0)]);
        if (footprint_distance(&barrier->footprint, ahead_m, NULL) < TUNING.player.radius_m / 2 ||
            footprint_bars(&barrier->footprint, further_m))
            return true;
    }
    return false;
}

bool errand_beam_what_bars(Brain *brain, Intent *intent) {
    const Knowledge *known = brain->known;
    Vec2 here_m = brain->player->at_m;
    for (uint32_t i = 0; i < known->part_count && brain->traits.beam != BEAM_NEVER; i++) {
        const KnownFixture *barrier = &known->fixtures[i];
        if (barrier->kind != FIXTURE_SPECTRAL || barrier->on ||
            footprint_distance(&barrier->footprint, here_m, NULL) > SPECTRAL_NEAR_M ||
            !is_on_route(brain, barrier))
            continue;
        Vec2 edge_m = vec2_lerp(here_m, fixture_edge_m(barrier, here_m), 0.95f);
        if (!space_line_is_clear(&known->layout.space, here_m, edge_m, BLOCKS_SIGHT)) continue;
        bool facing = face(brain, aim_at(brain, barrier), intent);
        if (has_charge(brain, &brain->errands.spectral_ticks, intent) &&
            (facing || brain->player->beaming))
            intent->buttons |= BUTTON_BEAM;
        brain->patience = (Timer){0};
        return true;
    }
    brain->errands.spectral_ticks = 0;
    return false;
}
