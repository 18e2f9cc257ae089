// Finding what is buried, by elimination. A reading says that nothing is nearer to the coil than a
// certain distance, so it rules out a disc of sand. Walking to the nearest spot that is not yet
// ruled out both sweeps a silent beach and homes in on a signal.
#include "bot/brain.h"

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
static uint8_t note_for_signal(const Brain *brain) {
    if (brain->now->ghost_burrowed) return NO_GHOST;
    return brain->now->reading.sharp ? NO_TREASURE : NO_FIND;
}

static float least_distance_m(const Brain *brain, uint8_t note) {
    return range_m(note) * (1 - brain->now->reading.signal);
}

static void rule_out(Brain *brain, uint8_t note) {
    const WalkMap *map = brain->route.map;
    float radius_m = least_distance_m(brain, note) - DOUBT_M;
    Vec2 coil_m = brain->now->reading.coil_m;
    SpotSpan rows = walk_map_span(map, box2_around(coil_m, (Vec2){radius_m, radius_m}));
    for (int y = rows.top; y <= rows.bottom; y++) {
        float down_m = spot_place(0, y).y - coil_m.y;
        float half_m = sqrtf(max_float(radius_m * radius_m - down_m * down_m, 0));
        SpotSpan row = walk_map_span(map, box2_around(coil_m, (Vec2){half_m, 0}));
        uint8_t *notes = &brain->notes[(size_t)y * (size_t)map->width];
        for (int x = row.left; x <= row.right; x++) notes[x] |= note;
    }
}

void search_listen(Brain *brain) {
    const WalkMap *map = brain->route.map;
    if (brain->now->ghost_burrowed && !brain->search.was_burrowed)
        for (int spot = 0; spot < map->width * map->height; spot++)
            brain->notes[spot] &= (uint8_t)~NO_GHOST;
    brain->search.was_burrowed = brain->now->ghost_burrowed;

    if (!brain->now->reading.listening || brain->known->tick % 3 != 0) return;
    if (brain->now->ghost_burrowed) {
        rule_out(brain, NO_GHOST);
    } else {
        rule_out(brain, NO_FIND);
        rule_out(brain, NO_TREASURE);
    }
}

// Marks the sand of an area that is still in question, as far as `within_m` of the coil.
static bool add_sand(Brain *brain, Box2 area_m, uint8_t note, float within_m) {
    const WalkMap *map = brain->route.map;
    if (!brain->player->has_tool[TOOL_SHOVEL] || !brain->player->has_tool[TOOL_DETECTOR])
        return false;
    bool any = false;
    SpotSpan span = walk_map_span(map, area_m);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int spot = y * map->width + x;
            if (map->spots[spot] & SPOT_SAND && !(brain->notes[spot] & (note | NO_USE)) &&
                vec2_distance(spot_place(x, y), brain->now->reading.coil_m) <= within_m) {
                route_add_goal(&brain->route, spot,
                               note == NO_TREASURE ? TASK_SEARCH_CLOSELY : TASK_SEARCH, 0);
                any |= (map->spots[spot] & SPOT_REACHED) != 0;
            }
        }
    }
    return any;
}

static Box2 whole_map(const Brain *brain) {
    return (Box2){{0, 0}, {(float)brain->known->layout.width, (float)brain->known->layout.height}};
}

bool search_add_area(Brain *brain, Box2 area_m, bool for_treasure) {
    return add_sand(brain, area_m, for_treasure ? NO_TREASURE : NO_FIND, FLT_MAX);
}

void search_add_all_sand(Brain *brain, bool for_treasure) {
    search_add_area(brain, whole_map(brain), for_treasure);
}

void search_add_what_is_heard(Brain *brain) {
    const Reading *reading = &brain->now->reading;
    if (reading->signal > 0) {
        uint8_t note = note_for_signal(brain);
        float within_m = least_distance_m(brain, note) + range_m(note) * reading->doubt + DOUBT_M;
        add_sand(brain, box2_around(reading->coil_m, (Vec2){within_m, within_m}), note, within_m);
    } else if (brain->now->ghost_burrowed) {
        add_sand(brain, whole_map(brain), NO_GHOST, FLT_MAX);
    }
}

static uint8_t note_for_task(const Brain *brain) {
    if (brain->now->ghost_burrowed) return NO_GHOST;
    return brain->task == TASK_SEARCH_CLOSELY ? NO_TREASURE : NO_FIND;
}

bool search_is_ruled_out(const Brain *brain) {
    return brain->notes[route_goal(&brain->route)] & note_for_task(brain);
}

// The pitch that puts the coil, or the blade, on a point.
static float pitch_onto(const Brain *brain, Vec2 at_m) {
    return -trig_atan2(EYE_HEIGHT_M, vec2_distance(brain->player->at_m, at_m));
}

void search_begin_digging(Brain *brain, Vec2 at_m, bool for_treasure) {
    int strokes = for_treasure ? CHEST_STROKES : HOLE_FULL_STROKES;
    float stroke_s = TUNING.dig.stroke_s / player_fitted(brain->player, STAT_DIG_RATE);
    brain->search.lining_up = timer_started(TICKS_PER_S);
    brain->search.digging = timer_started(SECONDS_TO_TICKS((float)strokes * stroke_s));
    brain->search.dig_at_m = at_m;
}

void search_stop_digging(Brain *brain) {
    brain->search.lining_up = brain->search.digging = (Timer){0};
    brain->search.dig_at_m = (Vec2){0, 0};
}

// A hole that gave nothing is not dug again.
static bool is_worth_digging(const Brain *brain) {
    const Reading *reading = &brain->now->reading;
    float within_m =
        DIG_WITHIN_M + TUNING.dig.find_m * (player_fitted(brain->player, STAT_DIG_WIDTH) - 1);
    return reading->diggable && least_distance_m(brain, note_for_signal(brain)) < within_m &&
           vec2_distance(reading->coil_m, brain->search.dig_at_m) > 0.2f;
}

bool search_dig(Brain *brain, Intent *intent) {
    Search *search = &brain->search;
    if (timer_done(search->digging) && is_worth_digging(brain))
        search_begin_digging(brain, brain->now->reading.coil_m,
                             note_for_signal(brain) == NO_TREASURE);
    if (timer_done(search->digging)) return false;
    Vec2 offset_m = vec2_sub(search->dig_at_m, brain->player->at_m);
    intent->yaw_rad = direction_to_yaw(offset_m);
    intent->pitch_rad = pitch_onto(brain, search->dig_at_m);
    intent->tool = TOOL_SHOVEL;

    // Someone slow to react has carried the coil past the place, and must find it again.
    timer_tick(&search->lining_up);
    if (!timer_done(search->lining_up) &&
        vec2_distance(brain->player->dig_at_m, search->dig_at_m) > 0.2f) {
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
void search_sweep_in_passing(const Brain *brain, Intent *intent) {
    const PlayerSnapshot *player = brain->player;
    if (!brain->known->finds_unclued ||
        !(walk_map_spot(brain->route.map, player->at_m) & SPOT_SAND) ||
        player->battery < (player->tool == TOOL_DETECTOR ? BATTERY_RESTED : BATTERY_FULL))
        return;
    intent->tool = TOOL_DETECTOR;
    intent->pitch_rad = SWEEP_PITCH_RAD;
}

bool search_use_detector(Brain *brain, Intent *intent) {
    const PlayerSnapshot *player = brain->player;
    Search *search = &brain->search;
    Vec2 goal_m = route_place(&brain->route, route_goal(&brain->route));
    float distance_m = vec2_distance(player->at_m, goal_m);
    if (brain->now->reading.signal == 0 && distance_m > range_m(note_for_task(brain)) + 3)
        return false;

    // A burrowed ghost does not wait for a battery to charge.
    float wanted = search->recharging ? BATTERY_RESTED : BATTERY_RESERVE;
    // Where ghosts come as fast as it charges, the expert stops saving for them and trusts its
    // dodge.
    if (!brain->traits.human && search->starved_ticks > STARVED_TICKS)
        wanted -= BATTERY_RESERVE - BATTERY_DREGS;
    search->recharging = player->battery < wanted && !brain->now->ghost_burrowed;
    if ((search->recharging && player->spare_batteries > 1) || player->locked_out)
        intent->buttons |= BUTTON_BATTERY;
    search->starved_ticks = max_int(search->starved_ticks + (search->recharging ? 2 : -1), 0);
    if (search->recharging) return true;
    intent->tool = TOOL_DETECTOR;
    intent->pitch_rad = distance_m < TUNING.dig.far_m ? pitch_onto(brain, goal_m) : SWEEP_PITCH_RAD;
    return false;
}
