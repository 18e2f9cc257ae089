// What puzzles give away: the sound of a right or a wrong answer, what ink says once it is read,
// a tune that plays itself, and where a beam goes. The wiring is read here only to work out what
// would be heard and read.
#include "bot/senses/senses.h"

#include "level/staging.h"

#define ARROW_M 6.0f // how far an arrow is followed
enum { ANSWER_TICKS = 2 };

static bool is_puzzle(const Part *part) {
    return part->kind == PART_GATE && gate_is_sequence(part);
}

void sense_puzzles_start(Senses *senses, Knowledge *known, Arena *arena) {
    const Level *level = senses->level;
    known->puzzles = ARENA_NEW(arena, KnownPuzzle, known->part_count);
    for (uint32_t gate = level->parts.count; gate-- > 0;) {
        const Part *part = &level->parts.items[gate];
        for (int input = 0; is_puzzle(part) && input < gate_input_count(part); input++)
            for (uint32_t i = 0; i < level->parts.count; i++)
                if (level->parts.items[i].sends == part->inputs[input])
                    senses->fixtures.items[i].gate = gate + 1;
    }
}

static KnownPuzzle *meet_puzzle(const Senses *senses, Knowledge *known, uint32_t gate) {
    const Part *part = &senses->level->parts.items[gate];
    KnownPuzzle *puzzle = &known->puzzles[gate];
    puzzle->known = true;
    if (part->mode == GATE_WITHIN) puzzle->window_ticks = SECONDS_TO_TICKS(part->duration_s);
    return puzzle;
}

static void hear_answer(const Senses *senses, Knowledge *known, uint32_t index) {
    const FixtureSource *source = &senses->fixtures.items[index];
    const PartSnapshot *gate = &senses->now->parts[source->gate - 1];
    KnownPuzzle *puzzle = meet_puzzle(senses, known, source->gate - 1);
    known->fixtures[index].puzzle = source->gate;
    if (!puzzle->window_ticks && !puzzle->solved && puzzle->step < MAX_GATE_INPUTS) {
        if (gate->on || gate->step == puzzle->step + 1)
            puzzle->order[puzzle->step] = index + 1;
        else
            known->fixtures[index].wrong_at |= (uint8_t)(1 << puzzle->step);
    }
    puzzle->step = gate->step;
    puzzle->solved = gate->on;
    known->sights++;
}

// A part that has been named in ink is known for what it is when it is seen.
static void name_part(Senses *senses, Knowledge *known, uint32_t index) {
    senses->fixtures.items[index].named = true;
    if (known->fixtures[index].kind == FIXTURE_FURNITURE)
        known->fixtures[index].kind = FIXTURE_SWITCH;
}

static void learn_order(Senses *senses, Knowledge *known, uint32_t gate) {
    const Level *level = senses->level;
    const Part *part = &level->parts.items[gate];
    for (int input = 0; input < gate_input_count(part); input++) {
        for (uint32_t i = 0; i < level->parts.count; i++) {
            if (level->parts.items[i].sends != part->inputs[input]) continue;
            name_part(senses, known, i);
            if (!is_puzzle(part)) continue;
            KnownPuzzle *puzzle = meet_puzzle(senses, known, gate);
            puzzle->told = true;
            puzzle->order[input] = i + 1;
            known->fixtures[i].puzzle = gate + 1;
        }
    }
}

// A note that is only heard draws it nearer. One that is seen is remembered.
static void watch_tune(Senses *senses, Knowledge *known, uint32_t gate) {
    const Part *part = &senses->level->parts.items[gate];
    int count = gate_input_count(part);
    int note = (int)(senses->now->parts[gate].progress * (float)count + 0.5f) - 1;
    int32_t key =
        note < 0 || known->puzzles[gate].told ? -1 : gate_switch(senses->level, part, note);
    if (key < 0) return;
    Vec2 at_m = senses->level->parts.items[key].place.at_m;
    bool seen = senses_see(senses, at_m, HUMAN.sight.tell_m);
    if (!seen && !senses_hear(senses, at_m, HUMAN.hearing.tell_m)) return;
    KnownPuzzle *puzzle = meet_puzzle(senses, known, gate);
    known->sights += !puzzle->performer;
    if (!puzzle->performer) puzzle->performer = (uint32_t)key + 1;
    name_part(senses, known, (uint32_t)key);
    senses_learn_fixture(senses, known, (uint32_t)key);
    known->fixtures[key].puzzle = gate + 1;
    if (seen) puzzle->order[note] = (uint32_t)key + 1;
    puzzle->told = true;
    for (int i = 0; i < count; i++) puzzle->told &= puzzle->order[i] != 0;
}

static void read_ink(Senses *senses, Knowledge *known, uint32_t index) {
    const Part *ink = &senses->level->parts.items[index];
    Vec2 from_m = ink->place.at_m;
    Vec2 pointed_m = vec2_add_scaled(from_m, yaw_to_direction(ink->place.yaw_rad), ARROW_M);
    senses->fixtures.items[index].read = true;
    if (ink->mode != INK_WRITING)
        known->fixtures[index].trail_m =
            (Segment){from_m, ink->mode == INK_FOOTPRINTS ? ink->to_m : pointed_m};
    if (ink->subject) {
        name_part(senses, known, ink->subject - 1);
        if (senses->level->parts.items[ink->subject - 1].kind == PART_GATE)
            learn_order(senses, known, ink->subject - 1);
    }
    known->sights++;
}

// Was this part met earlier by the same beam? Then the beam has only been sent back.
static bool is_upstream(const Snapshot *now, uint32_t leg, int32_t part) {
    for (uint32_t i = 0; i < leg; i++)
        if (now->beams[i].source == now->beams[leg].source && now->beams[i].part == part)
            return true;
    return part == now->beams[leg].source;
}

void sense_mirror(const Senses *senses, uint32_t index, KnownFixture *mirror) {
    const Snapshot *now = senses->now;
    mirror->on = false;
    mirror->link = 0;
    for (uint32_t i = 0; i < now->beam_count && !mirror->on; i++) {
        if (now->beams[i].player || now->beams[i].part != (int32_t)index + 1) continue;
        mirror->on = true;
        const BeamLeg *next = i + 1 < now->beam_count ? &now->beams[i + 1] : NULL;
        if (next && !next->player && next->source == now->beams[i].source &&
            !is_upstream(now, i + 1, next->part))
            mirror->link = (uint32_t)next->part;
    }
}

void sense_puzzles(Senses *senses, Knowledge *known) {
    for (uint32_t i = 0; i < senses->level->parts.count; i++) {
        FixtureSource *source = &senses->fixtures.items[i];
        const KnownFixture *fixture = &known->fixtures[i];
        bool on = senses->now->parts[i].on;
        if (timer_tick(&source->answer)) hear_answer(senses, known, i);
        if (source->gate && on && !source->was_on) source->answer = timer_started(ANSWER_TICKS);
        source->was_on = on;
        if (senses->human && gate_plays(&senses->level->parts.items[i]))
            watch_tune(senses, known, i);
        if (fixture->kind == FIXTURE_INK && fixture->on && !source->read)
            read_ink(senses, known, i);
        // The eye follows a beam to whatever it lights.
        if (fixture->kind == FIXTURE_MIRROR && fixture->link &&
            fixture->seen_tick == senses->now->tick)
            senses_learn_fixture(senses, known, fixture->link - 1);
    }
}
