// Finding what is buried, by elimination. A reading says that nothing is nearer to the coil than a
// certain distance, so it rules out a disc of sand. Walking to the nearest spot that is not yet
// ruled out both sweeps a silent beach and homes in on a signal.
#include "bot/mind.h"

#define DOUBT_M 0.2f // a disc is ruled out this far short of its edge, since spots are discrete
#define DIG_WITHIN_M 0.7f
#define BATTERY_RESERVE 0.42f // enough for one ghost
#define BATTERY_RESTED 0.6f

static bool captain_is_under(const Bot *bot) {
    const GhostSnapshot *captain = find_captain(bot->now);
    return captain && captain->state == GHOST_BURROWED;
}

static float range_m(uint8_t note) {
    return note == NO_TREASURE ? TUNING.detector.treasure_range_m : TUNING.detector.range_m;
}

// The note that rules out whatever is being heard.
static uint8_t note_for_signal(const Bot *bot) {
    if (captain_is_under(bot)) return NO_CAPTAIN;
    return timer_done(bot->search.treasure_near) ? NO_FIND : NO_TREASURE;
}

static float distance_heard_m(const Bot *bot, uint8_t note) {
    return range_m(note) * (1 - bot->search.signal);
}

static void rule_out(Bot *bot, uint8_t note) {
    float radius_m = distance_heard_m(bot, note) - DOUBT_M;
    Vec2 coil_m = bot->search.coil_m;
    SpotSpan span = walk_map_span(&bot->walk_map, box2_around(coil_m, (Vec2){radius_m, radius_m}));
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            Vec2 offset_m = vec2_sub(spot_place(x, y), coil_m);
            if (vec2_dot(offset_m, offset_m) < radius_m * radius_m)
                bot->notes[y * bot->walk_map.width + x] |= note;
        }
    }
}

void search_listen(Bot *bot) {
    Search *search = &bot->search;
    const PlayerSnapshot *player = &bot->now->player;
    const GhostSnapshot *captain = find_captain(bot->now);
    if (captain && captain->state == GHOST_SINKING && captain->progress < 0.05f)
        for (int spot = 0; spot < bot->walk_map.width * bot->walk_map.height; spot++)
            bot->notes[spot] &= (uint8_t)~NO_CAPTAIN;

    // On the tick that the captain goes under, the reading is still of what was there before.
    bool listening = player->tool == TOOL_DETECTOR && !player->locked_out &&
                     !(captain && captain->progress == 0);
    timer_tick(&search->treasure_near);
    if (listening && search->listening) {
        float most = 1.2f * vec2_distance(player->dig_at_m, search->coil_m) / range_m(NO_FIND);
        if (fabsf(player->detector_signal - search->signal) > most + 0.001f)
            search->treasure_near = timer_started(2 * TICKS_PER_S);
    }
    search->listening = listening;
    search->signal = listening ? player->detector_signal : 0;
    search->coil_m = player->dig_at_m;
    if (!listening || bot->now->tick % 3 != 0) return;
    if (captain_is_under(bot)) {
        rule_out(bot, NO_CAPTAIN);
    } else {
        rule_out(bot, NO_FIND);
        rule_out(bot, NO_TREASURE);
    }
}

// Marks the sand of an area that is still in question, as far as `within_m` of the coil.
static void add_sand(Bot *bot, Box2 area_m, uint8_t note, float within_m) {
    const PlayerSnapshot *player = &bot->now->player;
    if (!player->has_tool[TOOL_SHOVEL] || !player->has_tool[TOOL_DETECTOR]) return;
    SpotSpan span = walk_map_span(&bot->walk_map, area_m);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int spot = y * bot->walk_map.width + x;
            if (bot->walk_map.spots[spot] & SPOT_SAND && !(bot->notes[spot] & (note | NO_USE)) &&
                vec2_distance(spot_place(x, y), bot->search.coil_m) <= within_m)
                route_add_goal(&bot->route, spot,
                               note == NO_TREASURE ? ERRAND_SEARCH_CLOSELY : ERRAND_SEARCH);
        }
    }
}

static Box2 whole_map(const Bot *bot) {
    return (Box2){{0, 0}, {(float)bot->level->width, (float)bot->level->height}};
}

void search_add_area(Bot *bot, const Thing *thing, bool area_known) {
    add_sand(bot, area_known ? thing->area_m : whole_map(bot),
             thing->kind == THING_TREASURE ? NO_TREASURE : NO_FIND, FLT_MAX);
}

void search_add_what_is_heard(Bot *bot) {
    if (bot->search.signal > 0) {
        uint8_t note = note_for_signal(bot);
        float within_m = distance_heard_m(bot, note) + DOUBT_M;
        add_sand(bot, box2_around(bot->search.coil_m, (Vec2){within_m, within_m}), note, within_m);
    } else if (captain_is_under(bot)) {
        add_sand(bot, whole_map(bot), NO_CAPTAIN, FLT_MAX);
    }
}

static uint8_t note_for_errand(const Bot *bot) {
    if (captain_is_under(bot)) return NO_CAPTAIN;
    return bot->errand == ERRAND_SEARCH_CLOSELY ? NO_TREASURE : NO_FIND;
}

bool search_is_ruled_out(const Bot *bot) {
    return bot->notes[route_goal(&bot->route)] & note_for_errand(bot);
}

// The pitch that puts the coil, or the blade, on a point.
static float pitch_onto(const Bot *bot, Vec2 at_m) {
    return -trig_atan2(EYE_HEIGHT_M, vec2_distance(bot->now->player.at_m, at_m));
}

bool search_dig(Bot *bot, Intent *intent) {
    Search *search = &bot->search;
    Vec2 at_m = bot->now->player.at_m;
    // A hole that gave nothing is not dug again.
    if (timer_done(search->digging) && search->signal > 0 &&
        distance_heard_m(bot, note_for_signal(bot)) < DIG_WITHIN_M &&
        vec2_distance(search->coil_m, search->dig_at_m) > 0.2f &&
        space_can_dig(&bot->space, bot->level, at_m, search->coil_m)) {
        search->digging = timer_started(SECONDS_TO_TICKS(HOLE_FULL_STROKES * TUNING.dig.stroke_s));
        search->dig_at_m = search->coil_m;
    }
    if (timer_done(search->digging)) return false;
    timer_tick(&search->digging);
    intent->yaw_rad = direction_to_yaw(vec2_sub(search->dig_at_m, at_m));
    intent->pitch_rad = pitch_onto(bot, search->dig_at_m);
    intent->buttons |= BUTTON_DIG;
    intent->tool = TOOL_SHOVEL;
    return true;
}

bool search_use_detector(Bot *bot, Intent *intent) {
    const PlayerSnapshot *player = &bot->now->player;
    Search *search = &bot->search;
    Vec2 goal_m = route_place(&bot->route, route_goal(&bot->route));
    float distance_m = vec2_distance(player->at_m, goal_m);
    if (search->signal == 0 && distance_m > range_m(note_for_errand(bot)) + 3) return false;

    // The captain does not wait for a battery to charge.
    float wanted = search->recharging ? BATTERY_RESTED : BATTERY_RESERVE;
    search->recharging = player->battery < wanted && !captain_is_under(bot);
    if ((search->recharging && player->spare_batteries > 1) || player->locked_out)
        intent->buttons |= BUTTON_BATTERY;
    if (search->recharging) return true;
    intent->tool = TOOL_DETECTOR;
    intent->pitch_rad = distance_m < TUNING.dig.far_m ? pitch_onto(bot, goal_m) : -0.35f;
    return false;
}
