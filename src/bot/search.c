// Finding what is buried, by elimination. A reading says that nothing is nearer to the coil than a
// certain distance, so it rules out a disc of sand. Walking to the nearest spot that is not yet
// ruled out both sweeps a silent beach and homes in on a signal.
#include "bot/mind.h"

#define DOUBT_M 0.2f // a disc is ruled out this far short of its edge, since spots are discrete
#define DIG_WITHIN_M 0.7f
#define BATTERY_RESERVE 0.42f // enough for one ghost
#define BATTERY_RESTED 0.6f
#define BATTERY_DREGS 0.04f
#define BATTERY_FULL 0.95f
#define SWEEP_PITCH_RAD (-0.35f)

enum { STARVED_TICKS = 20 * TICKS_PER_S };

static float range_m(uint8_t note) {
    return note == NO_TREASURE ? TUNING.detector.treasure_range_m : TUNING.detector.range_m;
}

// The note that rules out whatever is being heard.
static uint8_t note_for_signal(const Mind *mind) {
    if (mind->now->captain_under) return NO_CAPTAIN;
    return mind->now->reading.sharp ? NO_TREASURE : NO_FIND;
}

static float least_distance_m(const Mind *mind, uint8_t note) {
    return range_m(note) * (1 - mind->now->reading.signal);
}

static void rule_out(Mind *mind, uint8_t note) {
    const WalkMap *map = mind->route.map;
    float radius_m = least_distance_m(mind, note) - DOUBT_M;
    Vec2 coil_m = mind->now->reading.coil_m;
    SpotSpan rows = walk_map_span(map, box2_around(coil_m, (Vec2){radius_m, radius_m}));
    for (int y = rows.top; y <= rows.bottom; y++) {
        float down_m = spot_place(0, y).y - coil_m.y;
        float half_m = sqrtf(max_float(radius_m * radius_m - down_m * down_m, 0));
        SpotSpan row = walk_map_span(map, box2_around(coil_m, (Vec2){half_m, 0}));
        uint8_t *notes = &mind->notes[(size_t)y * (size_t)map->width];
        for (int x = row.left; x <= row.right; x++) notes[x] |= note;
    }
}

void search_listen(Mind *mind) {
    const WalkMap *map = mind->route.map;
    if (mind->now->captain_under && !mind->search.captain_was_under)
        for (int spot = 0; spot < map->width * map->height; spot++)
            mind->notes[spot] &= (uint8_t)~NO_CAPTAIN;
    mind->search.captain_was_under = mind->now->captain_under;

    if (!mind->now->reading.listening || mind->known->tick % 3 != 0) return;
    if (mind->now->captain_under) {
        rule_out(mind, NO_CAPTAIN);
    } else {
        rule_out(mind, NO_FIND);
        rule_out(mind, NO_TREASURE);
    }
}

// Marks the sand of an area that is still in question, as far as `within_m` of the coil.
static void add_sand(Mind *mind, Box2 area_m, uint8_t note, float within_m) {
    const WalkMap *map = mind->route.map;
    if (!mind->player->has_tool[TOOL_SHOVEL] || !mind->player->has_tool[TOOL_DETECTOR]) return;
    SpotSpan span = walk_map_span(map, area_m);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int spot = y * map->width + x;
            if (map->spots[spot] & SPOT_SAND && !(mind->notes[spot] & (note | NO_USE)) &&
                vec2_distance(spot_place(x, y), mind->now->reading.coil_m) <= within_m)
                route_add_goal(&mind->route, spot,
                               note == NO_TREASURE ? ERRAND_SEARCH_CLOSELY : ERRAND_SEARCH, 0);
        }
    }
}

static Box2 whole_map(const Mind *mind) {
    return (Box2){{0, 0}, {(float)mind->known->chart.width, (float)mind->known->chart.height}};
}

void search_add_area(Mind *mind, Box2 area_m, bool for_treasure) {
    add_sand(mind, area_m, for_treasure ? NO_TREASURE : NO_FIND, FLT_MAX);
}

void search_add_all_sand(Mind *mind, bool for_treasure) {
    search_add_area(mind, whole_map(mind), for_treasure);
}

void search_add_what_is_heard(Mind *mind) {
    const Reading *reading = &mind->now->reading;
    if (reading->signal > 0) {
        uint8_t note = note_for_signal(mind);
        float within_m = least_distance_m(mind, note) + range_m(note) * reading->doubt + DOUBT_M;
        add_sand(mind, box2_around(reading->coil_m, (Vec2){within_m, within_m}), note, within_m);
    } else if (mind->now->captain_under) {
        add_sand(mind, whole_map(mind), NO_CAPTAIN, FLT_MAX);
    }
}

static uint8_t note_for_errand(const Mind *mind) {
    if (mind->now->captain_under) return NO_CAPTAIN;
    return mind->errand == ERRAND_SEARCH_CLOSELY ? NO_TREASURE : NO_FIND;
}

bool search_is_ruled_out(const Mind *mind) {
    return mind->notes[route_goal(&mind->route)] & note_for_errand(mind);
}

// The pitch that puts the coil, or the blade, on a point.
static float pitch_onto(const Mind *mind, Vec2 at_m) {
    return -trig_atan2(EYE_HEIGHT_M, vec2_distance(mind->player->at_m, at_m));
}

void search_stop_digging(Mind *mind) {
    mind->search.lining_up = mind->search.digging = (Timer){0};
    mind->search.dig_at_m = (Vec2){0, 0};
}

// A hole that gave nothing is not dug again.
static bool is_worth_digging(const Mind *mind) {
    const Reading *reading = &mind->now->reading;
    return reading->diggable && least_distance_m(mind, note_for_signal(mind)) < DIG_WITHIN_M &&
           vec2_distance(reading->coil_m, mind->search.dig_at_m) > 0.2f;
}

bool search_dig(Mind *mind, Intent *intent) {
    Search *search = &mind->search;
    if (timer_done(search->digging) && is_worth_digging(mind)) {
        search->lining_up = timer_started(TICKS_PER_S);
        search->digging = timer_started(SECONDS_TO_TICKS(HOLE_FULL_STROKES * TUNING.dig.stroke_s));
        search->dig_at_m = mind->now->reading.coil_m;
    }
    if (timer_done(search->digging)) return false;
    Vec2 offset_m = vec2_sub(search->dig_at_m, mind->player->at_m);
    intent->yaw_rad = direction_to_yaw(offset_m);
    intent->pitch_rad = pitch_onto(mind, search->dig_at_m);
    intent->tool = TOOL_SHOVEL;

    // Someone slow to react has carried the coil past the place, and must find it again.
    timer_tick(&search->lining_up);
    if (!timer_done(search->lining_up) &&
        vec2_distance(mind->player->dig_at_m, search->dig_at_m) > 0.2f) {
        float too_far_m = vec2_length(offset_m) - (TUNING.dig.near_m + TUNING.dig.far_m) / 2;
        intent->move = vec2_scale(vec2_normalize(offset_m), clamp(too_far_m, -0.6f, 0.6f));
        return true;
    }
    search->lining_up = (Timer){0};
    timer_tick(&search->digging);
    intent->buttons |= BUTTON_DIG;
    return true;
}

// Someone with a detector, sand underfoot and charge to spare does not explore without it.
void search_sweep_in_passing(const Mind *mind, Intent *intent) {
    const PlayerSnapshot *player = mind->player;
    if (!mind->known->finds_unclued ||
        !(walk_map_spot(mind->route.map, player->at_m) & SPOT_SAND) ||
        player->battery < (player->tool == TOOL_DETECTOR ? BATTERY_RESTED : BATTERY_FULL))
        return;
    intent->tool = TOOL_DETECTOR;
    intent->pitch_rad = SWEEP_PITCH_RAD;
}

bool search_use_detector(Mind *mind, Intent *intent) {
    const PlayerSnapshot *player = mind->player;
    Search *search = &mind->search;
    Vec2 goal_m = route_place(&mind->route, route_goal(&mind->route));
    float distance_m = vec2_distance(player->at_m, goal_m);
    if (mind->now->reading.signal == 0 && distance_m > range_m(note_for_errand(mind)) + 3)
        return false;

    // The captain does not wait for a battery to charge.
    float wanted = search->recharging ? BATTERY_RESTED : BATTERY_RESERVE;
    // Where ghosts come as fast as it charges, the expert stops saving for them and trusts its
    // dodge.
    if (!mind->traits.human && search->starved_ticks > STARVED_TICKS)
        wanted -= BATTERY_RESERVE - BATTERY_DREGS;
    search->recharging = player->battery < wanted && !mind->now->captain_under;
    if ((search->recharging && player->spare_batteries > 1) || player->locked_out)
        intent->buttons |= BUTTON_BATTERY;
    search->starved_ticks = max_int(search->starved_ticks + (search->recharging ? 2 : -1), 0);
    if (search->recharging) return true;
    intent->tool = TOOL_DETECTOR;
    intent->pitch_rad = distance_m < TUNING.dig.far_m ? pitch_onto(mind, goal_m) : SWEEP_PITCH_RAD;
    return false;
}
