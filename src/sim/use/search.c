#include "sim/use/search.h"

#include "content/props/jokes.h"
#include "sim/ghosts/director.h"
#include "sim/rules/props.h"
#include "sim/space/stash.h"

#define COINS_CHANCE 0.3f
#define FRIGHT_CHANCE 0.1f
#define JOKE_CHANCE 0.35f

// A handful is worth a tenth of the least find, and a level has twenty at most. So on average a
// search pays less than the time that it takes would add to the bonus.
enum { HANDFULS_PER_FIND = 10, MAX_HANDFULS = 20 };

bool stash_holds(const Sim *sim, uint32_t prop) {
    for (uint32_t i = 0; i < sim->world->thing_count; i++) {
        const WorldThing *thing = &sim->world->things[i];
        if (thing->stash == prop + 1 && thing->state == THING_HIDDEN) return true;
    }
    return false;
}

void stash_draw(const Sim *sim, uint32_t index) {
    uint32_t chosen = 0, equals = 0;
    bool chosen_is_empty = false;
    for (uint32_t prop = 0; prop < sim->level->props.count; prop++) {
        if (!prop_suits_stash(sim->walk_map, sim->space, sim->level, index, prop)) continue;
        bool empty = !stash_holds(sim, prop);
        if (chosen_is_empty && !empty) continue;
        equals = empty && !chosen_is_empty ? 1 : equals + 1;
        chosen_is_empty = empty;
        if (rng_below(&sim->world->rng, equals) == 0) chosen = prop;
    }
    if (equals == 0) return;
    WorldThing *thing = &sim->world->things[index];
    thing->state = THING_HIDDEN;
    thing->how = FOUND_SEARCHED;
    thing->stash = (uint16_t)(chosen + 1);
    thing->at_m = sim->level->props.items[chosen].place.at_m;
    if (thing_has_tell(&sim->level->things.items[index])) prop_set(sim, chosen, PROP_TELL, true);
}

void stashes_all_tell(const Sim *sim) {
    for (uint32_t i = 0; i < sim->world->thing_count; i++) {
        const WorldThing *thing = &sim->world->things[i];
        if (thing->stash && thing->state == THING_HIDDEN)
            prop_set(sim, thing->stash - 1u, PROP_TELL, true);
    }
}

static Rng luck_of(const Sim *sim, uint32_t prop) {
    Rng rng = rng_at((int32_t)prop, 0, 1);
    rng.state += sim->world->options.seed;
    return rng;
}

static Yield draw_yield(Rng *luck) {
    float roll = rng_unit(luck);
    if (roll < COINS_CHANCE) return YIELD_COINS;
    if (roll < COINS_CHANCE + FRIGHT_CHANCE) return YIELD_FRIGHT;
    return roll < COINS_CHANCE + FRIGHT_CHANCE + JOKE_CHANCE ? YIELD_JOKE : YIELD_NOTHING;
}

bool search_would_frighten(const Sim *sim, uint32_t prop) {
    Rng luck = luck_of(sim, prop);
    return draw_yield(&luck) == YIELD_FRIGHT && !stash_holds(sim, prop);
}

static bool release_things(const Sim *sim, const Player *player, uint32_t prop) {
    bool any = false;
    for (uint32_t i = 0; i < sim->world->thing_count; i++) {
        WorldThing *thing = &sim->world->things[i];
        if (thing->stash != prop + 1 || thing->state != THING_HIDDEN) continue;
        thing->state = THING_RISING;
        thing->digger = (uint8_t)(player - sim->world->players);
        any = true;
    }
    prop_set(sim, prop, PROP_TELL, false);
    return any;
}

static bool pay_coins(const Sim *sim) {
    Score *score = &sim->world->score;
    int32_t points = clamp_int(sim->level->score[0] / HANDFULS_PER_FIND, 1, 10000);
    if (score->coins >= MAX_HANDFULS * points) return false;
    score->coins += points;
    score->total += points;
    return true;
}

// None is told twice in a run.
static bool tell_joke(const Sim *sim, Rng *luck, Event *used) {
    _Static_assert(MAX_JOKES <= 64, "World.jokes_told has a bit for each");
    const char *model = sim->level->props.items[used->id].model;
    uint32_t untold = 0;
    for (uint32_t joke = 0; joke < joke_count(); joke++)
        if (joke_suits(joke, model) && !(sim->world->jokes_told >> joke & 1) &&
            rng_below(luck, ++untold) == 0)
            used->how = (uint8_t)joke;
    if (untold) sim->world->jokes_told |= (uint64_t)1 << used->how;
    return untold;
}

void search_empty(const Sim *sim, Player *player, Event *used) {
    Rng luck = luck_of(sim, used->id);
    Yield yield = draw_yield(&luck);
    if (release_things(sim, player, used->id)) yield = YIELD_THING;
    if (yield == YIELD_COINS && !pay_coins(sim)) yield = YIELD_NOTHING;
    if (yield == YIELD_JOKE && !tell_joke(sim, &luck, used)) yield = YIELD_NOTHING;
    if (yield == YIELD_FRIGHT) director_note_a_noise(sim);
    used->value = (int32_t)yield;
}
