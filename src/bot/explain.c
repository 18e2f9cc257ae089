// A bot's account of a run, for whoever designs the level.
#include "bot/bot_state.h"

#include "sim/space/part_space.h"

static const char *const TASK_NAMES[TASK_COUNT] = {
    [TASK_NONE] = "with nothing left to try",
    [TASK_FETCH] = "on its way to pick something up",
    [TASK_SEARCH] = "searching with the detector",
    [TASK_SEARCH_CLOSELY] = "combing for treasure",
    [TASK_BOSS] = "on its way to the last fight",
    [TASK_LEAVE] = "on its way to the exit",
    [TASK_EXPLORE] = "exploring",
    [TASK_FOLLOW_CAT] = "following the cat",
    [TASK_CHASE] = "chasing a stolen find",
    [TASK_ERRAND] = "on its way to work something",
    [TASK_WAIT] = "waiting for a way to open",
    [TASK_FOLLOW_PAGE] = "following a page's directions",
};

typedef struct {
    const Bot *bot;
    const Snapshot *snapshot;
    Arena *arena;
    WalkMap *reached; // with the keys that it holds
} Explanation;

static const char *describe_ending(const Explanation *explanation) {
    const Snapshot *snapshot = explanation->snapshot;
    const char *what = snapshot->outcome == OUTCOME_DIED   ? "died"
                       : snapshot->outcome == OUTCOME_TIDE ? "was caught by the tide"
                       : bot_gave_up(explanation->bot)     ? "gave up"
                                                           : "ran out of time";
    int seconds = snapshot->tick / TICKS_PER_S;
    const char *doing = TASK_NAMES[explanation->bot->brain.task];
    for (int kind = GHOST_KIND_COUNT - 1; kind >= 0; kind--)
        if (snapshot->boss_phases[kind])
            doing =
                arena_format(explanation->arena, "taking on %s", ghost_traits(kind)->boss->title);
    return arena_format(explanation->arena, "the bot %s after %d:%02d at (%.1f, %.1f), %s\n", what,
                        seconds / 60, seconds % 60, snapshot_player(snapshot)->at_m.x,
                        snapshot_player(snapshot)->at_m.y,
                        explanation->bot->skill == SKILL_IDLE ? "standing idle" : doing);
}

static const char *describe_buried(const Explanation *explanation, uint32_t index) {
    const Senses *senses = &explanation->bot->senses;
    const Thing *thing = &senses->level->things.items[index];
    const WalkMap *map = explanation->reached;
    SpotSpan span = walk_map_span(map, thing->area_m);
    bool sand = false;
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            sand |= (~map->spots[y * map->width + x] & (SPOT_SAND | SPOT_REACHED)) == 0;
    if (!sand) return "is buried in an area with no sand that can be walked to";
    if (explanation->snapshot->outcome == OUTCOME_WON || !senses->needed[index]) return NULL;
    if (!thing->clue_id) return "is still buried, and no clue leads to it";
    return senses_hold_page_to(senses, explanation->snapshot, index)
               ? "is still buried"
               : "is still buried, and its clue was not found";
}

static const char *name_signal(const Explanation *explanation, Signal signal) {
    return explanation->bot->senses.level->signals.items[signal - 1];
}

static const char *describe_hidden(const Explanation *explanation, uint32_t index) {
    const Senses *senses = &explanation->bot->senses;
    const Thing *thing = &senses->level->things.items[index];
    if (thing->buried) return describe_buried(explanation, index);
    if (explanation->snapshot->outcome == OUTCOME_WON || !senses->needed[index]) return NULL;
    if (!thing->when) return "is still hidden in the furniture";
    return arena_format(explanation->arena, "has not come to light: it waits for \"%s\"",
                        name_signal(explanation, thing->when));
}

// What is amiss with a thing, or NULL.
static const char *describe_thing(const Explanation *explanation, uint32_t index) {
    const Senses *senses = &explanation->bot->senses;
    const Thing *thing = &senses->level->things.items[index];
    const ThingSnapshot *now = &explanation->snapshot->things[index];
    if (now->state == THING_TAKEN || thing->kind == THING_START) return NULL;
    if (now->state == THING_HIDDEN) return describe_hidden(explanation, index);
    bool lost = explanation->snapshot->outcome != OUTCOME_WON;
    if (thing->kind == THING_DOOR)
        return lost && now->locked &&
                       !snapshot_player(explanation->snapshot)->has_key[thing->lock - 1]
                   ? arena_format(explanation->arena, "is still shut: it needs key %d", thing->lock)
                   : NULL;
    if (now->state == THING_CARRIED) return lost ? "is in a ghost's hands" : NULL;
    float reach_m = thing->kind == THING_EXIT         ? TUNING.exit.reach_m
                    : thing_kind_is_boss(thing->kind) ? TUNING.boss.wake_m
                                                      : TUNING.player.reach_m;
    if (!walk_map_reaches(explanation->reached, &senses->ground.space, now->at_m, reach_m))
        return senses->level->parts.count ? "cannot be reached by any way that is open"
                                          : "cannot be reached with the keys held";
    if (!lost || !senses->needed[index]) return NULL;
    return explanation->bot->known.things[index].where == WHERE_UNKNOWN ? "is still to be found"
                                                                        : "is still to be fetched";
}

// What was left undone at a part, or NULL.
static const char *describe_part(const Explanation *explanation, uint32_t index) {
    const Part *part = &explanation->bot->senses.level->parts.items[index];
    const PartSnapshot *shown = &explanation->snapshot->parts[index];
    if (shown->on) return NULL;
    if (part->kind == PART_BARRIER && part->when && part->mode != BARRIER_SHUT_WHILE)
        return arena_format(explanation->arena, "is a barrier that still waits for \"%s\"",
                            name_signal(explanation, part->when));
    if (part->kind == PART_GATE && gate_is_sequence(part)) return "is a gate that was not solved";
    if (part->kind == PART_SOCKET) return "is a socket that is still empty";
    if (part->kind == PART_SENSOR) return "is a sensor that is still dark";
    return part->kind == PART_CREW ? "is a named ghost that is still about" : NULL;
}

static const char *add_line(const Explanation *explanation, const char *text, uint32_t id,
                            Vec2 at_m, const char *finding) {
    return arena_format(explanation->arena, "%sobject %u at (%.1f, %.1f) %s\n", text, id, at_m.x,
                        at_m.y, finding);
}

static const char *add_failure(const Explanation *explanation, const char *text) {
    const Bot *bot = explanation->bot;
    Errand failed = bot->brain.errands.failed;
    const KnownFixture *fixture = errand_fixture(&bot->brain, failed);
    if (!bot->brain.errands.failures || !fixture) return text;
    const Level *level = bot->senses.level;
    int32_t prop = bot->senses.fixtures.items[failed.index].prop;
    return add_line(explanation, text,
                    prop < 0 ? level->parts.items[failed.index].id : level->props.items[prop].id,
                    fixture_at_m(fixture),
                    failed.verb == VERB_BEAM ? "did not answer to the beam"
                                             : "could not be used from anywhere that was tried");
}

static const char *add_logic(const Explanation *explanation, const char *text) {
    const Bot *bot = explanation->bot;
    for (uint32_t i = 0; i < explanation->snapshot->part_count; i++) {
        const Part *part = &bot->senses.level->parts.items[i];
        const char *finding = describe_part(explanation, i);
        if (finding) text = add_line(explanation, text, part->id, part->place.at_m, finding);
    }
    if (bot->known.plan.hopeless)
        text = arena_format(explanation->arena, "%sthe checker found no way to win from there\n",
                            text);
    return add_failure(explanation, text);
}

static void flood_open_ways(const Explanation *explanation) {
    const Senses *senses = &explanation->bot->senses;
    const Snapshot *snapshot = explanation->snapshot;
    *explanation->reached = senses->ground.map;
    // After a win, a way that has shut again says nothing of the level.
    for (uint32_t i = 0; snapshot->outcome != OUTCOME_WON && i < snapshot->part_count; i++) {
        const Part *part = &senses->level->parts.items[i];
        Footprint footprint = part_footprint(part, snapshot->parts[i].at_m);
        if (part_blocks(part, &snapshot->parts[i]) && part->mode != BARRIER_SPECTRAL)
            walk_map_bar(explanation->reached, &footprint, true);
    }
    walk_map_flood(explanation->reached, &senses->ground.space, snapshot_player(snapshot)->at_m,
                   keys_held(snapshot_player(snapshot)));
}

const char *bot_explain(const Bot *bot, const Snapshot *snapshot, Arena *arena) {
    Explanation explanation = {bot, snapshot, arena, ARENA_NEW(arena, WalkMap, 1)};
    const char *text = snapshot->outcome == OUTCOME_WON ? "" : describe_ending(&explanation);
    if (bot->skill == SKILL_IDLE) return text;

    flood_open_ways(&explanation);
    for (uint32_t i = 0; i < snapshot->thing_count; i++) {
        const Thing *thing = &bot->senses.level->things.items[i];
        const ThingSnapshot *now = &snapshot->things[i];
        const char *finding = describe_thing(&explanation, i);
        Vec2 at_m = now->state != THING_HIDDEN        ? now->at_m
                    : thing->buried || thing->stashed ? box2_centre(thing->area_m)
                                                      : thing->place.at_m;
        if (finding)
            text = arena_format(arena, "%sobject %u (%s) at (%.1f, %.1f) %s\n", text, thing->id,
                                THING_NAMES[thing->kind], at_m.x, at_m.y, finding);
    }
    return snapshot->outcome == OUTCOME_WON ? text : add_logic(&explanation, text);
}
