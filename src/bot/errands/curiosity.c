// What draws a bot to furniture, lamps, shimmers and levers, with no puzzle in mind.
#include "bot/brain.h"

#define CLOSE_BY_M 12.0f
#define TRAIL_END_M 2.0f
#define BY_THE_CAT_M 2.5f
enum { WATCH_EVERY_TICKS = 10, IN_MIND_TICKS = 3 * TICKS_PER_S };
enum { EAGER_LAMP_TRIES = 2, MAX_TRIES = 6, MAX_TRAIL_TRIES = 4 }; // a lamp may be snuffed again

static bool is_at_ease(const Brain *brain) {
    for (uint32_t i = 0; i < brain->now->ghost_count; i++)
        if (ghost_is_menacing(&brain->now->ghosts[i])) return false;
    return !brain->now->boss_fight && !errands_are_hurried(brain) && task_has_time_to_spare(brain);
}

static float distance_to_m(const Brain *brain, const KnownFixture *fixture) {
    return footprint_distance(&fixture->footprint, brain->player->at_m, NULL);
}

static bool has_trail(const KnownFixture *fixture) {
    return vec2_distance(fixture->trail_m.a, fixture->trail_m.b) > 0;
}

// Has a trail or the cat brought it to this?
static bool was_led_to(const Brain *brain, const KnownFixture *furniture) {
    if (brain->following.arrived &&
        footprint_distance(&furniture->footprint, brain->following.at_m, NULL) < BY_THE_CAT_M)
        return true;
    for (uint32_t i = 0; i < brain->known->part_count; i++) {
        const KnownFixture *ink = &brain->known->fixtures[i];
        if (ink->kind == FIXTURE_INK && has_trail(ink) &&
            footprint_distance(&furniture->footprint, ink->trail_m.b, NULL) < TRAIL_END_M)
            return true;
    }
    return false;
}

bool curiosity_watch(Brain *brain) {
    const Knowledge *known = brain->known;
    if (!brain->traits.human || known->tick % WATCH_EVERY_TICKS != 0 || brain->player->load ||
        !is_at_ease(brain))
        return false;
    bool caught = false;
    for (uint32_t i = 0; i < known->fixture_count; i++) {
        const KnownFixture *fixture = &known->fixtures[i];
        Acquaintance *acquaintance = &brain->errands.acquaintances[i];
        if (fixture->kind != FIXTURE_FURNITURE || fixture->on || acquaintance->curious ||
            distance_to_m(brain, fixture) > HUMAN.curiosity.passing_m)
            continue;
        acquaintance->curious =
            was_led_to(brain, fixture) ||
            (!acquaintance->weighed && rng_unit(&brain->rng) < HUMAN.curiosity.share);
        acquaintance->weighed = true;
        caught |= acquaintance->curious;
    }
    return caught;
}

static bool is_untried(const Brain *brain, uint32_t index) {
    const KnownFixture *fixture = &brain->known->fixtures[index];
    return !fixture->on && fixture->uses == 0 && brain->errands.acquaintances[index].tries == 0;
}

static bool has_been_worked(const KnownFixture *fixture) {
    if (fixture->kind == FIXTURE_SWITCH) return fixture->worked;
    return (fixture->kind == FIXTURE_DIG || fixture->kind == FIXTURE_SOCKET) && fixture->on;
}

// It was told that something else must come first, and has since worked something close by.
static bool may_have_come_free(const Brain *brain, uint32_t index) {
    const KnownFixture *fixtures = brain->known->fixtures;
    const Acquaintance *acquaintances = brain->errands.acquaintances;
    if (fixtures[index].kind != FIXTURE_SWITCH || !fixtures[index].uses || fixtures[index].worked)
        return false;
    for (uint32_t i = 0; i < brain->known->part_count; i++)
        if (has_been_worked(&fixtures[i]) &&
            acquaintances[i].tried_tick > acquaintances[index].tried_tick &&
            vec2_distance(fixture_at_m(&fixtures[i]), fixture_at_m(&fixtures[index])) < CLOSE_BY_M)
            return true;
    return false;
}

// What asks to be tried by its very look is tried once.
static void add_novelties(Brain *brain) {
    const Knowledge *known = brain->known;
    for (uint32_t i = 0; i < known->fixture_count; i++) {
        const KnownFixture *fixture = &known->fixtures[i];
        FixtureKind kind = fixture->kind;
        bool invites = kind == FIXTURE_SWITCH || kind == FIXTURE_PLATE || kind == FIXTURE_SENSOR ||
                       kind == FIXTURE_INK || kind == FIXTURE_DIG;
        bool is_new = is_untried(brain, i) || may_have_come_free(brain, i);
        if (fixture->winds || (invites && !fixture->puzzle && is_new))
            puzzles_offer_trigger(brain, i, 0);
        if (kind == FIXTURE_INK && has_trail(fixture) &&
            brain->errands.acquaintances[i].trails < MAX_TRAIL_TRIES)
            errand_offer(brain, (Errand){VERB_FOLLOW, i}, 0);
    }
    puzzles_add_evident(brain);
}

static void add_fancies(Brain *brain) {
    const Knowledge *known = brain->known;
    bool has_charge = brain->player->battery >= HUMAN.curiosity.spare_charge;
    for (uint32_t i = 0; i < known->fixture_count; i++) {
        const KnownFixture *fixture = &known->fixtures[i];
        const Acquaintance *acquaintance = &brain->errands.acquaintances[i];
        if (fixture->on) continue;
        if (fixture->kind == FIXTURE_LAMP && has_charge && acquaintance->tries < EAGER_LAMP_TRIES &&
            known->tick - fixture->seen_tick < IN_MIND_TICKS)
            errand_offer(brain, (Errand){VERB_BEAM, i}, 0);
        if (acquaintance->curious && is_untried(brain, i) && !brain->player->load &&
            distance_to_m(brain, fixture) < 2 * HUMAN.curiosity.passing_m)
            errand_offer(brain, (Errand){VERB_USE, i}, 0);
    }
}

void curiosity_add_promising(Brain *brain) {
    const Knowledge *known = brain->known;
    bool time_to_spare = task_has_time_to_spare(brain);
    for (uint32_t i = 0; i < known->fixture_count; i++) {
        const KnownFixture *fixture = &known->fixtures[i];
        bool suspect =
            fixture->suspect && (fixture->needed || time_to_spare) && !brain->player->load;
        if ((fixture->tells || suspect) &&
            brain->errands.acquaintances[i].tries <
                (fixture->tells ? MAX_TRIES : 1) * (1 + brain->fresh_looks))
            errand_offer(brain, (Errand){VERB_USE, i}, 0);
    }
    if (!brain->traits.human) return;
    add_novelties(brain);
    if (is_at_ease(brain)) add_fancies(brain);
}

void curiosity_add_leftovers(Brain *brain) {
    const Knowledge *known = brain->known;
    if (!planning_has_failed(brain)) return;
    if (!brain->traits.human) add_novelties(brain);
    for (uint32_t i = 0; i < known->fixture_count; i++)
        if (known->fixtures[i].kind == FIXTURE_LAMP && !known->fixtures[i].on &&
            brain->errands.acquaintances[i].tries < MAX_TRIES)
            errand_offer(brain, (Errand){VERB_BEAM, i}, 0);
    puzzles_add_trials(brain);
}

// At a loss, a person opens everything, beginning near what has stumped them. That also takes them
// past any tell that they have missed.
void curiosity_add_furniture(Brain *brain) {
    const Knowledge *known = brain->known;
    if (!brain->traits.human || brain->player->load) return;
    for (uint32_t i = 0; i < known->fixture_count; i++) {
        const KnownFixture *fixture = &known->fixtures[i];
        if (fixture->kind != FIXTURE_FURNITURE || !is_untried(brain, i)) continue;
        float away_m =
            min_float(puzzles_unfinished_m(brain, fixture_at_m(fixture)), HUMAN.sight.ground_m);
        errand_offer(brain, (Errand){VERB_USE, i}, 2 * away_m);
    }
}
