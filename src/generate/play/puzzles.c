// Puzzles. Each sends one signal, which opens a dead end that holds something needed, or else makes
// a required find appear.
#include "generate/play/passes.h"

#define SOLVING_S 40.0f
#define RINGER_M 0.5f
#define OPTIC_M 0.3f
#define WALK_M_S 3.0f
enum { RINGERS = 3, MOST_PUZZLES = 3, TRIES = 6000, MOST_LEGS = 3 };

typedef struct {
    Draft *draft;
    Box2 area_m;
    Frame goal;         // before the door or the prize, looking away from it
    Vec2 pips_m;        // where a gate shows how far it has come
    int zone, hardness; // 0 to 2
    const char *signal;
} Puzzle;

// Each finds all of its places before it adds anything, and gives false when it cannot.
typedef bool PuzzleFn(const Puzzle *puzzle);

static const char *step_name(const Puzzle *puzzle, int step) {
    return arena_format(puzzle->draft->arena, "%s %d", puzzle->signal, step + 1);
}

// As near to `reach_m` from the goal as there is room, fanned out before it.
static bool find_ringer_spots(const Puzzle *puzzle, float reach_m, Vec2 *spots_m) {
    for (int i = 0; i < RINGERS; i++) {
        Vec2 wanted_m = frame_point(frame_at(puzzle->goal, 0, 0, 55 * (float)(i - 1)), 0, reach_m);
        bool apart = false;
        for (int tries = 0; tries < 6 && !apart; tries++) {
            if (!clearing_near(puzzle->draft, puzzle->area_m, wanted_m, RINGER_M, &spots_m[i]))
                return false;
            apart = true;
            for (int j = 0; j < i; j++) apart &= vec2_distance(spots_m[i], spots_m[j]) > 2;
            wanted_m = draft_within(puzzle->draft, box2_around(wanted_m, (Vec2){2, 2}));
        }
        if (!apart) return false;
    }
    return true;
}

static uint32_t add_ringers(const Puzzle *puzzle, const Vec2 *spots_m, const char *order) {
    Draft *draft = puzzle->draft;
    for (int i = 0; i < RINGERS; i++) {
        object_stand(frame_facing(draft, spots_m[i], puzzle->goal.at_m), "prop", RINGER_M);
        draft_set(draft, "kind", draft->kit->ringers[i]);
        draft_set(draft, "sends", step_name(puzzle, i));
    }
    const char *inputs = step_name(puzzle, *order - '0');
    while (*++order)
        inputs = arena_format(draft->arena, "%s, %s", inputs, step_name(puzzle, *order - '0'));
    uint32_t gate = draft_point(draft, "gate", puzzle->pips_m);
    draft_set(draft, "inputs", inputs);
    draft_set(draft, "sends", puzzle->signal);
    draft_set_angle(draft, puzzle->goal.yaw_deg);
    draft_set_number(draft, "elevation", 2.1f);
    return gate;
}

static void add_writing(const Puzzle *puzzle, uint32_t gate, const char *text) {
    draft_point(puzzle->draft, "ink", frame_point(puzzle->goal, 0, 1.7f));
    draft_set_angle(puzzle->draft, puzzle->goal.yaw_deg);
    draft_set(puzzle->draft, "text", text);
    draft_set_number(puzzle->draft, "tells", (float)gate);
}

// The ink does not list the order, but leaves only one. 0 is the bell, 1 the gong and 2 the chimes.
static bool add_tune(const Puzzle *puzzle) {
    static const char *const RIDDLES[][2] = {
        {"012", TR_LATER("The bell speaks first.\nThe chimes have the last word.")},
        {"102", TR_LATER("The gong wakes the bell.\nThe bell wakes the chimes.")},
        {"210", TR_LATER("The chimes cannot wait.\nThe bell is always late.")},
        {"021", TR_LATER("The gong waits for both.\nThe chimes wait for the bell.")},
        {"201", TR_LATER("The bell will not be first or last.\nThe gong follows it.")},
        {"1201", TR_LATER("The gong begins and ends.\nBetween, chimes before bell.")},
    };
    Vec2 spots_m[RINGERS];
    if (!find_ringer_spots(puzzle, 3.5f, spots_m)) return false;
    const char *const *riddle = RIDDLES[draft_below(puzzle->draft, 3) + (puzzle->hardness ? 3 : 0)];
    uint32_t gate = add_ringers(puzzle, spots_m, riddle[0]);
    draft_set(puzzle->draft, "mode", "order");
    add_writing(puzzle, gate, riddle[1]);
    return true;
}

static bool add_peal(const Puzzle *puzzle) {
    Vec2 spots_m[RINGERS];
    if (!find_ringer_spots(puzzle, 6, spots_m)) return false;
    float round_m = 0;
    for (int i = 0; i < RINGERS; i++)
        round_m += vec2_distance(spots_m[i], spots_m[(i + 1) % RINGERS]);
    uint32_t gate = add_ringers(puzzle, spots_m, "012");
    draft_set(puzzle->draft, "mode", "within");
    draft_set_number(puzzle->draft, "duration", floorf(round_m / WALK_M_S) + 4);
    add_writing(puzzle, gate, TR_LATER("Ring all three,\nbefore the first falls quiet."));
    return true;
}

// A beam's way from its lantern, by right angles at each mirror, to a sensor.
static bool find_legs(const Puzzle *puzzle, int legs, Frame *corners) {
    Draft *draft = puzzle->draft;
    Vec2 end_m = draft_within(draft, box2_around(puzzle->goal.at_m, (Vec2){5, 5}));
    corners[legs] = (Frame){draft, end_m, 90 * (float)draft_below(draft, 4)};
    for (int i = legs; i >= 0; i--) {
        if (!box2_contains(puzzle->area_m, corners[i].at_m) ||
            !clearing_fits(draft, corners[i].at_m, OPTIC_M))
            return false;
        if (i == 0) break;
        // Each looks back along the leg that comes to it.
        float length_m = draft_between(draft, 2.5f, 7);
        corners[i - 1] = frame_at(corners[i], 0, length_m, draft_chance(draft, 0.5f) ? 90 : -90);
        if (!ground_is_free(patch_of_line(draft, corners[i].at_m, corners[i - 1].at_m, 0.25f),
                            GROUND_HUNG))
            return false;
    }
    return true;
}

static bool add_mirrors(const Puzzle *puzzle) {
    Draft *draft = puzzle->draft;
    Frame corners[MOST_LEGS + 1];
    int legs = puzzle->hardness ? MOST_LEGS : 2, tries = 0;
    while (!find_legs(puzzle, legs, corners)) {
        if (++tries == TRIES) return false;
        if (tries > 2 * TRIES / 3) legs = 2;
    }
    object_stand(frame_facing(draft, corners[0].at_m, corners[1].at_m), "beam", OPTIC_M);
    for (int i = 1; i < legs; i++) {
        Frame mirror = corners[i];
        float solved_deg = (mirror.yaw_deg + corners[i + 1].yaw_deg + 180) / 2;
        mirror.yaw_deg = solved_deg + 45 * (float)(1 + draft_below(draft, 3));
        object_stand(mirror, "mirror", OPTIC_M);
    }
    object_stand(corners[legs], "sensor", OPTIC_M);
    draft_set(draft, "mode", "moon");
    draft_set(draft, "sends", puzzle->signal);
    for (int i = 0; i < legs; i++)
        ground_mark(patch_of_line(draft, corners[i].at_m, corners[i + 1].at_m, 0.3f), GROUND_WAY);
    return true;
}

// Far enough to be an errand, and behind no door that the socket is not.
static const Nook *nook_for_load(const Puzzle *puzzle) {
    const Nook *best = NULL;
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < puzzle->draft->nooks.count; i++) {
        const Nook *nook = &puzzle->draft->nooks.items[i];
        float off_m = fabsf(vec2_distance(box2_centre(nook->area_m), puzzle->goal.at_m) - 14);
        if (nook->zone != puzzle->zone || nook->is_dead_end || off_m >= least_m) continue;
        least_m = off_m;
        best = nook;
    }
    return best;
}

static bool add_errand(const Puzzle *puzzle) {
    Draft *draft = puzzle->draft;
    const Nook *nook = nook_for_load(puzzle);
    Vec2 socket_m, load_m;
    if (!nook || !clearing_near(draft, puzzle->area_m, puzzle->goal.at_m, OPTIC_M, &socket_m) ||
        !finds_place_on_ground(draft, nook->area_m, &load_m) || vec2_distance(socket_m, load_m) < 6)
        return false;
    Frame socket = frame_facing(draft, socket_m, frame_point(puzzle->goal, 0, 2));
    object_stand(socket, "socket", OPTIC_M);
    draft_set(draft, "model", draft->kit->socket);
    draft_set(draft, "sends", puzzle->signal);
    uint32_t load = draft_point(draft, "load", load_m);
    draft_set(draft, "model", draft->kit->load);
    footprints_lay(draft, frame_point(frame_facing(draft, socket_m, load_m), 0, 1), load_m, load);
    return true;
}

static PuzzleFn *const PUZZLES[] = {add_tune, add_mirrors, add_errand, add_peal};

// The first kind from `*next` on that fits. No kind is used twice in a level.
static bool add_any(const Puzzle *puzzle, size_t *next, unsigned *used) {
    for (size_t i = 0; i < COUNT_OF(PUZZLES); i++) {
        size_t kind = (*next + i) % COUNT_OF(PUZZLES);
        if (*used >> kind & 1 || !PUZZLES[kind](puzzle)) continue;
        *used |= 1u << kind;
        *next = kind + 1;
        return true;
    }
    return false;
}

// Bars, so that what is behind them can be seen and wanted.
static void bar_dead_end(const Puzzle *puzzle, Nook *nook) {
    Draft *draft = puzzle->draft;
    draft_select(draft, nook->door_id);
    Vec2 at_m = draft_place(draft), prize_m;
    draft_remove(draft);
    nook->door_id = 0;
    draft_point(draft, "barrier", at_m);
    draft_set_angle(draft, nook->outward_deg);
    draft_set(draft, "mode", "after");
    draft_set(draft, "when", puzzle->signal);
    if (area_holds_a_need(draft, nook->area_m) || !finds_place(draft, nook->area_m, &prize_m))
        return;
    draft_point(draft, "item", prize_m);
    finds_describe(draft, draft->kit->prizes[1], 2, true);
}

static bool add_before_door(Puzzle puzzle, Nook *nook, size_t *next, unsigned *used) {
    const Nook *outside = &puzzle.draft->nooks.items[nook->outside];
    puzzle.area_m = outside->area_m;
    puzzle.zone = outside->zone;
    puzzle.goal = (Frame){puzzle.draft, nook->threshold_m, nook->outward_deg};
    puzzle.pips_m = frame_point(puzzle.goal, 0, 0.1f);
    if (!add_any(&puzzle, next, used)) return false;
    bar_dead_end(&puzzle, nook);
    return true;
}

static bool add_in_the_open(Puzzle puzzle, const Nook *nook, size_t *next, unsigned *used) {
    Draft *draft = puzzle.draft;
    puzzle.area_m = nook->room_id ? nook->area_m : draft->open_ground_m;
    puzzle.zone = nook->zone;
    Vec2 at_m, middle_m = box2_centre(puzzle.area_m);
    Vec2 wanted_m = nook->room_id ? middle_m : draft_within(draft, puzzle.area_m);
    // Where there is open ground, it keeps clear of the sites.
    if (!(!nook->room_id && clearing_near(draft, puzzle.area_m, wanted_m, 3, &at_m)) &&
        !clearing_near(draft, puzzle.area_m, wanted_m, 0.5f, &at_m))
        return false;
    puzzle.goal = frame_facing(draft, at_m, middle_m);
    puzzle.pips_m = at_m;
    finds_note(draft, at_m); // so that the pieces leave room for the prize
    if (!add_any(&puzzle, next, used)) return false;
    PUT(puzzle.goal, draft->kit->pedestal, .fit = FIT_ANYWHERE);
    piece_glow(puzzle.goal, 2.4f, GLOW_WARM);
    reward_add(draft, at_m, draft->kit->prizes[1], puzzle.signal, true);
    return true;
}

float puzzles_add(Draft *draft, const Menace *menace) {
    static const char *const SIGNALS[MOST_PUZZLES] = {"first puzzle", "second puzzle",
                                                      "third puzzle"};
    int wanted =
        clamp_int(min_int(1 + menace->locks / 2 + (menace->locks == LOCK_COUNT), draft->side / 20),
                  1, MOST_PUZZLES);
    int count = 0;
    size_t next = (size_t)draft_below(draft, COUNT_OF(PUZZLES));
    unsigned used = 0;
    Puzzle puzzle = {draft, .hardness = menace->locks > 1};
    for (uint32_t i = 0; i < draft->nooks.count && count < max_int(wanted - 1, 1); i++) {
        puzzle.signal = SIGNALS[count];
        if (draft->nooks.items[i].door_id)
            count += add_before_door(puzzle, &draft->nooks.items[i], &next, &used);
    }
    for (int tries = 0; tries < 24 && count < wanted; tries++) {
        const Nook *nook = &draft->nooks.items[draft_below(draft, draft->nooks.count)];
        puzzle.signal = SIGNALS[count];
        if (!nook->is_dead_end) count += add_in_the_open(puzzle, nook, &next, &used);
    }
    return SOLVING_S * (float)count;
}
