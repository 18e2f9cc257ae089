// How the expert follows the checker's plan. It asks for one only once nothing that it can walk to
// is left, since a level that passes cannot be spoilt by taking what lies open; and again whenever
// a step cannot be done.
#include "bot/brain.h"

enum { MAX_REPLANS = 30, MAX_SHUTTINGS = 3 };
enum { OPENING_TICKS = 3 * TICKS_PER_S }; // for a way to open, or a thing to appear

bool planning_has_failed(const Brain *brain) {
    const KnownPlan *plan = &brain->known->plan;
    const Planning *planning = &brain->errands.planning;
    if (brain->traits.human) return true;
    return plan->possible &&
           (planning->replans > MAX_REPLANS || (planning->made && !plan->wanted && !plan->count));
}

static void plan_again(Brain *brain) {
    Planning *planning = &brain->errands.planning;
    *planning = (Planning){.replans = planning->replans + 1, .made = true};
    brain->known->plan.wanted = planning->replans <= MAX_REPLANS;
    brain->known->plan.count = 0;
    errands_forget_bad_places(brain);
}

static bool is_done_already(const Brain *brain, Errand errand) {
    const KnownFixture *fixture = errand_fixture(brain, errand);
    if (errand.verb == VERB_TAKE) return brain->known->things[errand.index].where == WHERE_GONE;
    if (errand.verb == VERB_APPROACH)
        return brain->known->things[errand.index].open ||
               brain->known->things[errand.index].where == WHERE_GONE;
    return fixture && fixture->on &&
           (errand.verb == VERB_AWAIT || fixture->kind == FIXTURE_LAMP ||
            fixture->kind == FIXTURE_INK);
}

// NULL when there is none.
static const Errand *next_errand(Brain *brain) {
    const KnownPlan *plan = &brain->known->plan;
    Planning *planning = &brain->errands.planning;
    while (planning->next < plan->count && is_done_already(brain, plan->errands[planning->next]))
        planning_note_errand(brain, true);
    return planning->next < plan->count ? &plan->errands[planning->next] : NULL;
}

static void add_thing(Brain *brain, Errand errand) {
    const Knowledge *known = brain->known;
    const KnownThing *thing = &known->things[errand.index];
    if (errand.verb == VERB_TAKE) {
        task_add_thing(brain, thing);
        if (thing->where == WHERE_UNKNOWN && !errand.buried) curiosity_add_promising(brain);
    } else if (thing->kind == THING_DOOR) {
        task_add_goals_near(brain, thing->at_m, TUNING.door.reach_m / 2, 0, TASK_FETCH);
    } else {
        task_add_way_out(brain, thing);
    }
}

static void add_errand(Brain *brain, const Errand *errand) {
    Planning *planning = &brain->errands.planning;
    if (errand->verb == VERB_TAKE || errand->verb == VERB_APPROACH)
        add_thing(brain, *errand);
    else
        errand_offer(brain, *errand, 0);
    if (brain->route.has_goals) {
        planning->due_tick = 0;
        return;
    }
    // What is buried with no page to it is left to the detector.
    if (errand->buried && (brain->known->finds_unclued || brain->known->treasure_unclued) &&
        !brain->fresh_looks)
        return;
    int32_t tick = brain->known->tick;
    if (!planning->due_tick) planning->due_tick = tick + OPENING_TICKS;
    if (tick > max_int(planning->due_tick, brain->known->slid_tick + TICKS_PER_S))
        plan_again(brain);
    errands_add_waiting_places(brain);
}

// It turns aside for other things only between puzzles, and not through ways that keep shutting.
void planning_add_pressing(Brain *brain) {
    const Errand *errand = next_errand(brain);
    if (!errand || brain->now->boss_fight) return;
    bool gathers = errand->verb == VERB_TAKE || errand->verb == VERB_APPROACH;
    bool in_a_puzzle = !gathers && errand->verb != VERB_AWAIT;
    if (errand->hurried || in_a_puzzle ||
        (brain->known->shuttings > MAX_SHUTTINGS && !errand->buried))
        add_errand(brain, errand);
}

void planning_add_next(Brain *brain) {
    const KnownPlan *plan = &brain->known->plan;
    if (!plan->possible || planning_has_failed(brain)) return;
    const Errand *errand = next_errand(brain);
    if (errand) {
        add_errand(brain, errand);
        return;
    }
    if (!plan->wanted) plan_again(brain);
    errands_add_waiting_places(brain);
}

void planning_look_afresh(Brain *brain) {
    if (brain->known->plan.possible) plan_again(brain);
}

void planning_note_errand(Brain *brain, bool done) {
    brain->errands.planning.next++;
    brain->errands.planning.due_tick = 0;
    if (!done) plan_again(brain);
}

bool planning_leads_to_hurry(const Brain *brain) {
    const KnownPlan *plan = &brain->known->plan;
    uint32_t after = brain->errands.planning.next + 1;
    return after < plan->count && plan->errands[after].hurried;
}
