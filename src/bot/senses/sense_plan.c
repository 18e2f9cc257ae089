// The checker's plan, as errands. Only the expert is given it.
#include "bot/senses/senses.h"

#include "check/plan.h"

#define SAME_PLACE_M 0.05f

static uint32_t lamp_fixture(const Senses *senses, uint32_t prop) {
    uint32_t index = 0;
    for (uint32_t i = 0; i < senses->fixtures.count; i++)
        if (senses->fixtures.items[i].looks.kind == FIXTURE_LAMP &&
            senses->fixtures.items[i].prop == (int32_t)prop)
            index = i;
    return index;
}

// The plan aims on the map: at the fixture, or at a mirror that will send the beam there.
static Vec3 beam_aim_m(const Senses *senses, uint32_t index, Vec2 aim_m) {
    for (uint32_t i = 0; i < senses->level->parts.count; i++) {
        const KnownFixture *looks = &senses->fixtures.items[i].looks;
        if (looks->kind == FIXTURE_MIRROR &&
            vec2_distance(fixture_at_m(looks), aim_m) < SAME_PLACE_M)
            index = i;
    }
    return vec3_from_map(aim_m, senses->fixtures.items[index].looks.height_m);
}

static Errand errand_for(const Senses *senses, const PlanStep *step) {
    static const uint8_t VERBS[STEP_KIND_COUNT] = {
        [STEP_TAKE] = VERB_TAKE,  [STEP_OPEN] = VERB_APPROACH,     [STEP_USE] = VERB_USE,
        [STEP_LIGHT] = VERB_BEAM, [STEP_BEAM] = VERB_BEAM,         [STEP_TURN] = VERB_USE,
        [STEP_LIFT] = VERB_USE,   [STEP_PLACE] = VERB_USE,         [STEP_GO] = VERB_GO,
        [STEP_CREW] = VERB_AWAIT, [STEP_PUT_DOWN] = VERB_PUT_DOWN, [STEP_AWAIT] = VERB_AWAIT,
        [STEP_EVENT] = VERB_GO,   [STEP_REST] = VERB_GO,           [STEP_BOSS] = VERB_APPROACH,
        [STEP_DIG] = VERB_DIG,    [STEP_LEAVE] = VERB_APPROACH};
    const Level *level = senses->level;
    Errand errand = {VERBS[step->kind],
                     step->index,
                     .hurried = step->hurried,
                     .planned = true,
                     .wait_ticks = SECONDS_TO_TICKS(step->wait_s),
                     .stand_m = step->stand_m,
                     .aim_m = vec3_from_map(step->aim_m, 0)};
    errand.looks = step->looks;
    if (step->kind == STEP_LIGHT) errand.index = lamp_fixture(senses, step->index);
    if (errand.verb == VERB_BEAM) errand.aim_m = beam_aim_m(senses, errand.index, step->aim_m);
    if (step->kind == STEP_TAKE) errand.buried = level->things.items[step->index].buried;
    if (step->kind == STEP_PLACE && level->parts.items[step->index].kind == PART_PLATE)
        errand.verb = VERB_WEIGH;
    if (step->kind == STEP_EVENT) {
        int part = level_find_part(level, PART_EVENT, step->index);
        errand.wait_ticks = SECONDS_TO_TICKS(level->events.items[step->index].delay_s);
        errand.verb = part < 0 ? VERB_GO : VERB_AWAIT;
        errand.index = (uint32_t)max_int(part, 0);
    }
    return errand;
}

void sense_plan(Senses *senses, Knowledge *known) {
    KnownPlan *out = &known->plan;
    if (!out->wanted) return;
    const Level *level = senses->level;
    if (!senses->planner) senses->planner = planner_create(senses->arena, level);
    Arena scratch = {0};
    Plan plan = planner_plan(senses->planner, &scratch, senses->now);
    int32_t turned[LEVEL_MAX_PARTS];
    for (uint32_t i = 0; i < level->parts.count; i++) turned[i] = senses->now->parts[i].step;
    out->wanted = false;
    out->hopeless = !plan.wins;
    out->count = 0;
    for (uint32_t i = 0; i < plan.steps.count; i++) {
        const PlanStep *step = &plan.steps.items[i];
        int32_t times = 1;
        if (step->kind == STEP_TURN) {
            int32_t count = level->parts.items[step->index].count;
            times = (step->turns - turned[step->index] % count + count) % count;
            turned[step->index] = step->turns;
        }
        if (step->kind == STEP_TAKE) senses->needed[step->index] = true;
        if (step->kind == STEP_TAKE) known->things[step->index].needed = true;
        for (; times > 0 && out->count < MAX_PLANNED_ERRANDS; times--)
            out->errands[out->count++] = errand_for(senses, step);
    }
    arena_free(&scratch);
    known->sights++;
}
