// Solving without a plan, as a person does: by what ink has told, by right and wrong answers, by
// watching a beam, and at last by trying things again.
#include <string.h>

#include "bot/brain.h"

#define AGAIN_M 40.0f // how much further it would walk, rather than try the same thing once more
#define ON_PLATE_M 0.1f
enum { HURRY_TICKS = 10 * TICKS_PER_S, STIRRING_TICKS = TICKS_PER_S / 2 };
enum { TRIES_PER_ROUND = 3, MAX_ORDER_TRIES = 40 };

static const KnownFixture *fixture_of(const Brain *brain, uint32_t index) {
    return &brain->known->fixtures[index];
}

static int32_t tries_at(const Brain *brain, uint32_t index) {
    return brain->errands.acquaintances[index].tries;
}

// A whim, from 0 to 1, that stays the same until something has been tried.
static float whim(const Brain *brain, uint32_t index) {
    Rng rng = rng_at((int32_t)index, brain->errands.trial_tick, 0);
    return rng_unit(&rng);
}

static bool has_tries_left(const Brain *brain, uint32_t index) {
    return brain->errands.acquaintances[index].retries < TRIES_PER_ROUND * (1 + brain->fresh_looks);
}

void puzzles_offer_trigger(Brain *brain, uint32_t index, float reluctance_m) {
    const KnownFixture *fixture = fixture_of(brain, index);
    FixtureKind kind = fixture->kind;
    if (kind == FIXTURE_PLATE)
        errand_offer(brain, (Errand){VERB_STEP_ON, index}, reluctance_m);
    else if (kind == FIXTURE_DIG && !fixture->on && brain->player->has_tool[TOOL_SHOVEL])
        errand_offer(brain, (Errand){VERB_DIG, index}, reluctance_m);
    else if (kind == FIXTURE_SWITCH && !fixture->on)
        errand_offer(brain, (Errand){VERB_USE, index}, reluctance_m);
    else if ((kind == FIXTURE_SENSOR || kind == FIXTURE_LAMP || kind == FIXTURE_INK) &&
             (!fixture->on || fixture->timed) && !fixture->refuses)
        errand_offer(brain, (Errand){VERB_BEAM, index}, reluctance_m);
}

// Orders, and races.

static void add_order(Brain *brain, uint32_t number, bool by_trial) {
    const Knowledge *known = brain->known;
    const KnownPuzzle *puzzle = &known->puzzles[number - 1];
    if (puzzle->performer && !puzzle->told && has_tries_left(brain, puzzle->performer - 1)) {
        errand_offer(brain, (Errand){VERB_WATCH, puzzle->performer - 1}, 0);
        return;
    }
    uint32_t next = puzzle->order[puzzle->step];
    if (next && (puzzle->told || by_trial) && tries_at(brain, next - 1) < MAX_ORDER_TRIES)
        puzzles_offer_trigger(brain, next - 1, 0);
    for (uint32_t i = 0; !next && by_trial && i < known->part_count; i++) {
        const KnownFixture *fixture = fixture_of(brain, i);
        if (fixture->puzzle != number || fixture->wrong_at >> puzzle->step & 1 ||
            tries_at(brain, i) >= MAX_ORDER_TRIES)
            continue;
        bool has_its_place = false;
        for (int32_t step = 0; step < puzzle->step; step++)
            has_its_place |= puzzle->order[step] == i + 1;
        puzzles_offer_trigger(brain, i, has_its_place ? AGAIN_M : 0);
    }
}

static bool race_is_on(const Brain *brain, const KnownPuzzle *puzzle) {
    return puzzle->known && !puzzle->solved && brain->errands.race_tick &&
           brain->known->tick - brain->errands.race_tick < puzzle->window_ticks;
}

// Each race starts from another of them, and goes on by the nearest.
static void add_race(Brain *brain, uint32_t number) {
    bool running = race_is_on(brain, &brain->known->puzzles[number - 1]);
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        if (fixture_of(brain, i)->puzzle != number) continue;
        if (running ? brain->errands.acquaintances[i].tried_tick < brain->errands.race_tick
                    : has_tries_left(brain, i))
            puzzles_offer_trigger(brain, i, running ? 0 : AGAIN_M * whim(brain, i));
    }
}

static bool has_found_all_that_was_told(const Brain *brain, const KnownPuzzle *puzzle) {
    for (int i = 0; i < MAX_GATE_INPUTS; i++)
        if (puzzle->order[i] && !fixture_of(brain, puzzle->order[i] - 1)->kind) return false;
    return puzzle->told;
}

static void add_puzzles(Brain *brain, bool by_trial) {
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        const KnownPuzzle *puzzle = &brain->known->puzzles[i];
        if (!puzzle->known || puzzle->solved || puzzle->step >= MAX_GATE_INPUTS) continue;
        if (!puzzle->window_ticks)
            add_order(brain, i + 1, by_trial);
        else if (by_trial || has_found_all_that_was_told(brain, puzzle))
            add_race(brain, i + 1);
    }
}

// Loads.

static bool wants(const KnownFixture *socket, const KnownFixture *load) {
    return socket->kind == FIXTURE_SOCKET && !socket->on && !strcmp(socket->label, load->label);
}

static bool is_wanted(const Brain *brain, const KnownFixture *load) {
    for (uint32_t i = 0; i < brain->known->part_count; i++)
        if (wants(fixture_of(brain, i), load)) return true;
    return false;
}

static bool is_bare_plate(const Brain *brain, const KnownFixture *plate) {
    for (uint32_t i = 0; plate->kind == FIXTURE_PLATE && i < brain->known->part_count; i++) {
        const KnownFixture *load = fixture_of(brain, i);
        if (load->kind == FIXTURE_LOAD && !load->on &&
            footprint_distance(&plate->footprint, fixture_at_m(load), NULL) < ON_PLATE_M)
            return false;
    }
    return plate->kind == FIXTURE_PLATE;
}

// With `anywhere` it may even put the load back where it was.
static void add_places_for_load(Brain *brain, bool anywhere) {
    const KnownFixture *load = fixture_of(brain, (uint32_t)brain->player->load - 1);
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        const KnownFixture *place = fixture_of(brain, i);
        bool came_from =
            footprint_distance(&place->footprint, brain->errands.lifted_from_m, NULL) < ON_PLATE_M;
        if ((came_from && !anywhere) || !has_tries_left(brain, i)) continue;
        float reluctance_m = AGAIN_M * (float)tries_at(brain, i);
        if (wants(place, load)) errand_offer(brain, (Errand){VERB_USE, i}, reluctance_m);
        if (is_bare_plate(brain, place) && (anywhere || !is_wanted(brain, load)))
            errand_offer(brain, (Errand){VERB_WEIGH, i}, reluctance_m);
    }
}

// Mirrors.

static bool is_turned_round(const Brain *brain, uint32_t index) {
    int32_t steps = fixture_of(brain, index)->steps;
    return steps < 2 || brain->errands.acquaintances[index].turns >= steps;
}

// Does its beam come to nothing, however the mirrors further on are turned?
static bool leads_nowhere(const Brain *brain, uint32_t index) {
    for (int bounce = 0; bounce < MAX_GATE_INPUTS; bounce++) {
        uint32_t link = fixture_of(brain, index)->link;
        if (!link) return true;
        index = link - 1;
        if (fixture_of(brain, index)->kind != FIXTURE_MIRROR || !is_turned_round(brain, index))
            return false;
    }
    return true;
}

// Is it the first mirror of a beam that has done its work, with a dark sensor still in its view?
static bool has_light_to_spare(const Brain *brain, uint32_t index) {
    const KnownFixture *mirror = fixture_of(brain, index), *end = mirror;
    for (int bounce = 0; bounce < MAX_GATE_INPUTS && end->link; bounce++)
        end = fixture_of(brain, end->link - 1);
    if (end->kind != FIXTURE_SENSOR || !end->on) return false;
    bool wanted = false;
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        const KnownFixture *other = fixture_of(brain, i);
        if (other->kind == FIXTURE_MIRROR && other->link == index + 1) return false;
        wanted |=
            other->kind == FIXTURE_SENSOR && !other->on &&
            !known_map_hides(&brain->known->layout, fixture_at_m(mirror), fixture_at_m(other));
    }
    return wanted;
}

void puzzles_add_evident(Brain *brain) {
    if (brain->player->load) add_places_for_load(brain, false);
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        const KnownFixture *fixture = fixture_of(brain, i);
        if (fixture->kind == FIXTURE_LOAD && !brain->player->load && !fixture->link &&
            tries_at(brain, i) == 0 && (fixture->kept || is_wanted(brain, fixture)))
            errand_offer(brain, (Errand){VERB_USE, i}, 0);
        if (fixture->kind == FIXTURE_MIRROR && fixture->on && !is_turned_round(brain, i) &&
            (leads_nowhere(brain, i) || has_light_to_spare(brain, i)))
            errand_offer(brain, (Errand){VERB_USE, i}, 0);
    }
    add_puzzles(brain, false);
}

// Barriers.

bool puzzles_is_stale(const Brain *brain, uint32_t index) {
    const KnownFixture *barrier = fixture_of(brain, index);
    int32_t checked_tick =
        max_int(barrier->seen_tick, brain->errands.acquaintances[index].tried_tick);
    return barrier->kind == FIXTURE_BARRIER && !barrier->on && brain->errands.trial_tick &&
           checked_tick < brain->errands.trial_tick + STIRRING_TICKS;
}

static bool is_a_stack_nearby(const Brain *brain, uint32_t index) {
    const KnownFixture *fixture = fixture_of(brain, index);
    return fixture->slides &&
           vec2_distance(fixture_at_m(fixture), brain->player->at_m) < HUMAN.sight.ground_m;
}

// Once it has seen a stack roll, it takes that to be what it worked, and looks no further afield.
static void add_looks(Brain *brain) {
    bool slid = brain->known->slid_tick > brain->errands.trial_tick;
    for (uint32_t i = 0; i < brain->known->part_count; i++)
        if (puzzles_is_stale(brain, i) && (!slid || is_a_stack_nearby(brain, i)))
            errand_offer(brain, (Errand){VERB_LOOK, i}, AGAIN_M / 2 * whim(brain, i));
}

void puzzles_add_hurried(Brain *brain) {
    const Knowledge *known = brain->known;
    if (timer_done(brain->errands.hurry)) return;
    for (uint32_t i = 0; i < known->part_count; i++)
        if (race_is_on(brain, &known->puzzles[i])) add_race(brain, i + 1);
    if (!brain->errands.means_to_pass) return;
    for (uint32_t i = 0; !brain->route.has_goals && i < known->part_count; i++)
        if (known->fixtures[i].kind == FIXTURE_BARRIER && known->fixtures[i].on &&
            known->fixtures[i].opened_tick >= brain->errands.trial_tick - TICKS_PER_S)
            errand_offer(brain, (Errand){VERB_PASS, i}, 0);
    if (!brain->route.has_goals) add_looks(brain);
}

void puzzles_add_trials(Brain *brain) {
    const Knowledge *known = brain->known;
    if (known->slid_tick && known->tick < known->slid_tick + STIRRING_TICKS) {
        errands_add_waiting_places(brain);
        return;
    }
    add_looks(brain);
    add_puzzles(brain, true);
}

float puzzles_unfinished_m(const Brain *brain, Vec2 at_m) {
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        const KnownFixture *fixture = fixture_of(brain, i);
        FixtureKind kind = fixture->kind;
        if (!fixture->on &&
            (kind == FIXTURE_BARRIER || kind == FIXTURE_SENSOR || kind == FIXTURE_MIRROR ||
             kind == FIXTURE_SOCKET || kind == FIXTURE_CREW))
            least_m = min_float(least_m, vec2_distance(at_m, fixture_at_m(fixture)));
    }
    return least_m;
}

static bool has_unfinished_business(const Brain *brain) {
    return puzzles_unfinished_m(brain, brain->player->at_m) < FLT_MAX;
}

static bool has_use_for(const Brain *brain, const KnownFixture *load) {
    for (uint32_t i = 0; i < brain->known->part_count; i++)
        if (is_bare_plate(brain, fixture_of(brain, i))) return true;
    return is_wanted(brain, load);
}

void puzzles_add_retries(Brain *brain) {
    if (!planning_has_failed(brain) || (!brain->fresh_looks && !has_unfinished_business(brain)))
        return;
    if (brain->player->load) add_places_for_load(brain, true);
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        const KnownFixture *fixture = fixture_of(brain, i);
        if (!has_tries_left(brain, i) ||
            (fixture->puzzle && brain->known->puzzles[fixture->puzzle - 1].solved))
            continue;
        float again = (float)brain->errands.acquaintances[i].retries + whim(brain, i);
        float reluctance_m = AGAIN_M * again;
        puzzles_offer_trigger(brain, i, reluctance_m);
        if (fixture->kept && (fixture->on || fixture->link)) continue;
        if (fixture->kind == FIXTURE_LOAD && fixture->on)
            errand_offer(brain, (Errand){VERB_PUT_DOWN, i}, reluctance_m + AGAIN_M);
        else if (fixture->kind == FIXTURE_LOAD && !brain->player->load &&
                 has_use_for(brain, fixture))
            errand_offer(brain, (Errand){VERB_USE, i}, reluctance_m);
        if (fixture->kind == FIXTURE_CREW && !fixture->on)
            errand_offer(brain, (Errand){VERB_AWAIT, i}, reluctance_m);
        if (fixture->kind != FIXTURE_MIRROR) continue;
        if (!brain->errands.acquaintances[i].bounced)
            errand_offer(brain, (Errand){VERB_BOUNCE, i}, 0);
        if (fixture->steps > 1)
            errand_offer(brain, (Errand){VERB_USE, i}, reluctance_m + AGAIN_M / 4);
    }
    for (uint32_t i = 0; i < brain->errands.offer_count; i++) brain->errands.offers[i].again = true;
}

bool puzzles_are_worth_waiting_for(const Brain *brain) {
    return planning_has_failed(brain) && has_unfinished_business(brain);
}

static void note_mirror(Brain *brain, Errand errand) {
    Acquaintance *acquaintances = brain->errands.acquaintances;
    const KnownFixture *mirror = fixture_of(brain, errand.index);
    // A turn that the beam did not call for is a fresh start.
    if (errand.verb == VERB_USE && errand.again && mirror->on)
        for (uint32_t i = 0; i < brain->known->part_count; i++) acquaintances[i].turns = 0;
    acquaintances[errand.index].turns += errand.verb == VERB_USE;
    acquaintances[errand.index].bounced = errand.verb == VERB_BOUNCE;
}

static void note_trial(Brain *brain, Errand errand) {
    Errands *errands = &brain->errands;
    const KnownFixture *fixture = fixture_of(brain, errand.index);
    const KnownPuzzle *puzzle =
        fixture->puzzle ? &brain->known->puzzles[fixture->puzzle - 1] : NULL;
    errands->trial_tick = brain->known->tick;
    if (errand.planned) return;
    if (puzzle && puzzle->window_ticks && !puzzle->solved) {
        if (race_is_on(brain, puzzle)) return;
        errands->race_tick = brain->known->tick;
        errands->hurry = timer_started(puzzle->window_ticks);
        errands->acquaintances[errand.index].retries++;
    } else if (fixture->timed && !puzzle) {
        errands->hurry = timer_started(HURRY_TICKS);
        errands->means_to_pass = errand.again;
    }
}

void puzzles_note_errand(Brain *brain, Errand errand, bool succeeded) {
    Acquaintance *acquaintance = &brain->errands.acquaintances[errand.index];
    const KnownFixture *fixture = fixture_of(brain, errand.index);
    acquaintance->tried_tick = brain->known->tick;
    if (errand.verb == VERB_PASS) brain->errands.means_to_pass = false;
    if (errand.verb == VERB_FOLLOW) {
        bool at_its_end = vec2_distance(brain->player->at_m, fixture->trail_m.b) < 1.5f;
        acquaintance->trails += at_its_end ? MAX_ORDER_TRIES : 1;
    }
    if (errand.verb == VERB_LOOK || errand.verb == VERB_PASS || errand.verb == VERB_FOLLOW) return;
    acquaintance->tries++;
    acquaintance->retries += (errand.again && errand.verb != VERB_BOUNCE) || !succeeded;
    if (fixture->kind == FIXTURE_MIRROR) note_mirror(brain, errand);
    if (fixture->kind == FIXTURE_LOAD && errand.verb == VERB_USE)
        brain->errands.lifted_from_m = brain->errands.attempt.found_at_m;
    bool plain = fixture->kind == FIXTURE_FURNITURE || fixture->kind == FIXTURE_LOAD ||
                 fixture->kind == FIXTURE_INK ||
                 (fixture->kind == FIXTURE_LAMP && !fixture->puzzle);
    if (succeeded && !plain) note_trial(brain, errand);
}
