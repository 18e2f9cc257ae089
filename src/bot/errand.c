// Choosing the next thing to do, and walking there.
#include "bot/mind.h"

enum { LOOKAHEAD_SPOTS = 10, RETHINK_TICKS = 15, PATIENCE_TICKS = TICKS_PER_S };
enum { LEISURE_TICKS = 10 * 60 * TICKS_PER_S };

bool thing_is_pickup(const Thing *thing) {
    return thing->kind != THING_START && thing->kind != THING_EXIT && thing->kind != THING_DOOR &&
           thing->kind != THING_CAPTAIN;
}

static bool opens_the_way(const Thing *thing) {
    if (thing->kind == THING_ITEM || thing->kind == THING_TREASURE) return thing->required;
    return thing->kind == THING_KEY || thing->kind == THING_SHOVEL || thing->kind == THING_DETECTOR;
}

bool thing_is_needed(const Level *level, const Thing *thing) {
    for (uint32_t i = 0; thing->kind == THING_CLUE && i < level->things.count; i++) {
        const Thing *other = &level->things.items[i];
        if (other->clue_id == thing->id && opens_the_way(other)) return true;
    }
    return opens_the_way(thing);
}

bool holds_clue_to(const Level *level, const Snapshot *snapshot, const Thing *thing) {
    for (uint32_t i = 0; thing->clue_id && i < level->things.count; i++)
        if (level->things.items[i].id == thing->clue_id)
            return snapshot->things[i].state == THING_TAKEN;
    return false;
}

// Is there health and time for what the exit does not wait for?
static bool is_at_leisure(const Bot *bot) {
    const Snapshot *now = bot->now;
    bool tide_presses = bot->level->tide_m > 0 && now->ticks_left < 2 * now->tick;
    return 2 * now->player.health > now->player.max_health && !tide_presses &&
           now->tick < LEISURE_TICKS;
}

static void add_goals_near(Bot *bot, Vec2 at_m, float within_m, unsigned blocks, Errand errand) {
    const WalkMap *map = &bot->walk_map;
    within_m -= 0.05f;
    SpotSpan span = walk_map_span(map, box2_around(at_m, (Vec2){within_m, within_m}));
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int spot = y * map->width + x;
            if (map->spots[spot] & SPOT_FITS && !(bot->notes[spot] & NO_USE) &&
                vec2_distance(spot_place(x, y), at_m) <= within_m &&
                space_line_is_clear(&bot->space, spot_place(x, y), at_m, blocks))
                route_add_goal(&bot->route, spot, errand);
        }
    }
}

// Each of these marks one sort of goal. They are tried in the order of AIMS.

static void aim_at_the_fight(Bot *bot) {
    const GhostSnapshot *captain = find_captain(bot->now);
    if (captain) add_goals_near(bot, captain->at_m, 6, BLOCKS_SIGHT, ERRAND_CAPTAIN);
}

static void aim_at_the_end(Bot *bot) {
    if (bot->now->required_collected < bot->now->required_total) return;
    for (uint32_t i = 0; i < bot->now->thing_count; i++) {
        const ThingSnapshot *thing = &bot->now->things[i];
        ThingKind kind = bot->level->things.items[i].kind;
        if (kind == THING_CAPTAIN && thing->state == THING_PRESENT)
            add_goals_near(bot, thing->at_m, TUNING.fight.wake_m, BLOCKS_SIGHT, ERRAND_CAPTAIN);
        if (kind == THING_EXIT && !thing->locked)
            add_goals_near(bot, thing->at_m, TUNING.exit.reach_m, BLOCKS_REACH, ERRAND_LEAVE);
    }
}

static void aim_at_the_end_in_haste(Bot *bot) {
    if (!is_at_leisure(bot)) aim_at_the_end(bot);
}

static void aim_at_known_things(Bot *bot) {
    bool at_leisure = is_at_leisure(bot);
    for (uint32_t i = 0; i < bot->now->thing_count; i++) {
        const Thing *thing = &bot->level->things.items[i];
        const ThingSnapshot *now = &bot->now->things[i];
        if (!thing_is_pickup(thing) || now->state == THING_TAKEN) continue;
        bool at_hand = now->state != THING_HIDDEN &&
                       vec2_distance(now->at_m, bot->now->player.at_m) < 3 * TUNING.player.reach_m;
        if (!at_leisure && !at_hand && !thing_is_needed(bot->level, thing)) continue;
        if (now->state != THING_HIDDEN)
            add_goals_near(bot, now->at_m, TUNING.player.reach_m, BLOCKS_REACH, ERRAND_FETCH);
        else if (holds_clue_to(bot->level, bot->now, thing))
            search_add_area(bot, thing, true);
    }
}

// With no page to go by it combs all the sand: first with the wide sweeps that most things answer.
static void aim_at_all_sand(Bot *bot, bool for_treasure) {
    for (uint32_t i = 0; i < bot->now->thing_count; i++) {
        const Thing *thing = &bot->level->things.items[i];
        if (bot->now->things[i].state == THING_HIDDEN && thing_is_needed(bot->level, thing) &&
            (thing->kind == THING_TREASURE) == for_treasure &&
            !holds_clue_to(bot->level, bot->now, thing)) {
            search_add_area(bot, thing, false);
            return;
        }
    }
}
static void aim_at_unclued_finds(Bot *bot) { aim_at_all_sand(bot, false); }
static void aim_at_unclued_treasure(Bot *bot) { aim_at_all_sand(bot, true); }

static void (*const AIMS[])(Bot *bot) = {
    search_add_what_is_heard, aim_at_the_fight,     aim_at_the_end_in_haste, aim_at_known_things,
    aim_at_the_end,           aim_at_unclued_finds, aim_at_unclued_treasure,
};

static void choose_errand(Bot *bot) {
    bot->rethink = timer_started(RETHINK_TICKS);
    bot->errand = ERRAND_NONE;
    for (size_t i = 0; i < COUNT_OF(AIMS) && bot->errand == ERRAND_NONE; i++) {
        route_begin(&bot->route, keys_held(bot->now));
        AIMS[i](bot);
        if (route_find(&bot->route, bot->now->player.at_m)) bot->errand = bot->route.tag;
    }
}

static uint32_t digest_situation(const Bot *bot) {
    const GhostSnapshot *captain = find_captain(bot->now);
    uint32_t digest = (captain ? 2u + captain->state : 0u) * 2 + is_at_leisure(bot);
    for (uint32_t i = 0; i < bot->now->thing_count; i++)
        digest = digest * 31 + bot->now->things[i].state * 2u + bot->now->things[i].locked;
    return digest;
}

static bool is_searching(const Bot *bot) {
    return bot->errand == ERRAND_SEARCH || bot->errand == ERRAND_SEARCH_CLOSELY;
}

static bool needs_a_new_errand(Bot *bot) {
    uint32_t before = bot->situation;
    bot->situation = digest_situation(bot);
    if (bot->situation != before) {
        bot->search.digging = (Timer){0};
        return true;
    }
    timer_tick(&bot->rethink);
    if (!timer_done(bot->rethink)) return false;
    if (is_searching(bot)) return bot->search.signal > 0 || search_is_ruled_out(bot);
    return bot->errand == ERRAND_NONE || find_captain(bot->now);
}

// After a second in one place it either is at a goal that gives nothing, or has cut a corner too
// finely. (Or it waits at a door, and neither remedy does harm.)
static void notice_standstill(Bot *bot, bool arrived) {
    Vec2 at_m = bot->now->player.at_m;
    timer_tick(&bot->careful);
    if (timer_tick(&bot->patience) && !find_captain(bot->now)) {
        if (arrived) bot->notes[route_goal(&bot->route)] |= NO_USE;
        bot->careful = timer_started(2 * PATIENCE_TICKS);
        choose_errand(bot);
    }
    if (timer_done(bot->patience) || vec2_distance(at_m, bot->progress_m) > 0.3f) {
        bot->patience = timer_started(PATIENCE_TICKS);
        bot->progress_m = at_m;
    }
}

static void walk(Bot *bot, Intent *intent) {
    const PlayerSnapshot *player = &bot->now->player;
    int lookahead = timer_done(bot->careful) ? LOOKAHEAD_SPOTS : 1;
    Vec2 toward_m;
    if (!route_follow(&bot->route, player->at_m, lookahead, &toward_m)) {
        choose_errand(bot);
        if (bot->errand == ERRAND_NONE) return;
        route_follow(&bot->route, player->at_m, lookahead, &toward_m);
    }
    Vec2 offset_m = vec2_sub(toward_m, player->at_m);
    float left_m = vec2_distance(player->at_m, route_place(&bot->route, route_goal(&bot->route)));
    float speed = bot->route.next == 0 ? saturate(left_m / 0.3f) : lookahead > 1 ? 1 : 0.6f;
    intent->move = vec2_scale(vec2_normalize(offset_m), speed);
    if (vec2_length(offset_m) > 0.2f) intent->yaw_rad = direction_to_yaw(offset_m);
    // It keeps enough breath for a dodge.
    float spare_stamina = player->sprinting ? 0.45f : 0.95f;
    if (lookahead > 1 && left_m > 3 && player->stamina > spare_stamina && !bot->search.signal)
        intent->buttons |= BUTTON_SPRINT;
    notice_standstill(bot, left_m < 0.1f);
}

void errand_run(Bot *bot, Intent *intent) {
    if (needs_a_new_errand(bot)) choose_errand(bot);
    // It waits a moment before giving up, as the exit may be about to open.
    if (bot->errand != ERRAND_NONE || find_captain(bot->now))
        bot->hope = timer_started(PATIENCE_TICKS);
    timer_tick(&bot->hope);
    if (bot->errand == ERRAND_NONE || search_dig(bot, intent)) return;
    if (is_searching(bot) && search_use_detector(bot, intent)) return;
    walk(bot, intent);
}
