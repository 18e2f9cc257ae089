// Finds room on the sand for the start, the landmarks, the locked yards and the lesser sites.
#include <string.h>

#include "generate/beach/coast.h"

#define SAND_PER_SITE_M2 130
enum { TRIES = 400, MOST_SITES = 140 };

static Patch patch_of_site(Frame frame, Vec2 half_m) {
    const float rounding_m = 0.75f * min_float(half_m.x, half_m.y);
    return (Patch){frame, {half_m.x - rounding_m, half_m.y - rounding_m}, rounding_m};
}

static float apart_m(const Coast *coast, Vec2 at_m) {
    float least_m = vec2_distance(at_m, coast->start_m);
    for (uint32_t i = 0; i < coast->sites.count; i++)
        least_m = min_float(least_m, vec2_distance(at_m, coast->sites.items[i].frame.at_m));
    for (uint32_t i = 0; i < coast->yards_m.count; i++)
        least_m = min_float(least_m, vec2_distance(at_m, coast->yards_m.items[i]));
    return least_m;
}

// Sites by the sea look inland; the rest look toward the beach ahead of the start.
static Frame frame_for(const Coast *coast, Vec2 at_m, Lie lie) {
    Vec2 middle_m = {clamp(coast->start_m.x, at_m.x - 25, at_m.x + 25), coast->start_m.y + 12};
    if (lie == LIE_BY_SEA) {
        Vec2 uphill = {0, -1};
        for (int i = 0; i < 4; i++) {
            Vec2 way = {(float)((i == 0) - (i == 1)), (float)((i == 2) - (i == 3))};
            uphill = vec2_add_scaled(
                uphill, way, coast_field(coast, coast->inland_m, vec2_add_scaled(at_m, way, 5)));
        }
        middle_m = vec2_add(at_m, uphill);
    }
    return frame_facing(coast->draft, at_m, middle_m);
}

// The best of many tries: well apart from the others, and lying as it likes to.
static bool find_room(const Coast *coast, Box2 area_m, Vec2 half_m, Lie lie, Frame *out) {
    float best_score = -FLT_MAX;
    for (int i = 0; i < TRIES; i++) {
        Vec2 at_m = draft_within(coast->draft, area_m);
        float inland_m = coast_field(coast, coast->inland_m, at_m);
        float cliff_m = coast_field(coast, coast->cliff_m, at_m);
        float score = min_float(apart_m(coast, at_m), 22) - (lie == LIE_BY_SEA      ? 2 * inland_m
                                                             : lie == LIE_BY_CLIFFS ? 2 * cliff_m
                                                                                    : 0);
        if (score <= best_score || min_float(inland_m, cliff_m) < min_float(half_m.x, half_m.y))
            continue;
        Frame frame = frame_for(coast, at_m, lie);
        if (!ground_is_free(patch_of_site(frame, half_m), GROUND_CLAIMED)) continue;
        best_score = score;
        *out = frame;
    }
    return best_score > -FLT_MAX;
}

static Vec2 plot_middle(const SiteKind *kind, Frame frame) {
    switch (kind->plot_side) {
    case PLOT_AHEAD: return frame_point(frame, 0, kind->plot_m);
    case PLOT_MOONWARD: return vec2_add_scaled(frame.at_m, MOONWARD, kind->plot_m);
    case PLOT_IN_SHADOW: return vec2_add_scaled(frame.at_m, MOONWARD, -kind->plot_m);
    default: return frame.at_m;
    }
}

static void build_site(Coast *coast, const SiteKind *kind, Frame frame) {
    Site site = {kind, frame,
                 box2_around(plot_middle(kind, frame), (Vec2){PLOT_HALF_M, PLOT_HALF_M})};
    if (kind->landmark) {
        PUT(frame, kind->landmark, .fit = FIT_ANYWHERE, .scale = kind->scale);
        ground_mark(patch_of_box(coast->draft, site.plot_m), GROUND_WAY | GROUND_LITTERED);
    }
    kind->arrange(frame);
    ground_mark(patch_of_site(frame, kind->half_m), GROUND_CLAIMED);
    *ARRAY_PUSH(coast->draft->arena, &coast->sites) = site;
}

static bool add_site(Coast *coast, const SiteKind *kind) {
    Frame frame;
    Box2 area_m = kind->landmark ? coast_hunting_ground(coast) : coast_area(coast);
    if (!find_room(coast, area_m, kind->half_m, kind->lie, &frame)) return false;
    build_site(coast, kind, frame);
    return true;
}

static void dress_start(const Coast *coast) {
    static const char *const SIGNS[] = {TR_LATER("No digging\n(by order)"),
                                        TR_LATER("Mind\nthe tide"),
                                        TR_LATER("Nothing is\nburied here")};
    Frame start = {coast->draft, coast->start_m, SEAWARD_DEG};
    ground_mark((Patch){frame_at(start, 0, 3, 0), {1.3f, 4}}, GROUND_WAY);
    float side = draft_chance(coast->draft, 0.5f) ? 1 : -1;
    PUT(start, "torch", -3.2f * side, 2.9f, .strength = 0.7f);
    PUT(start, "signpost", -2.4f * side, 4.2f, 160 * side, .text = DRAFT_PICK(coast->draft, SIGNS));
    outpost_lamp_on_crate(frame_at(start, 2.5f * side, 3.6f, -130 * side));
    DROP(start, 0.3f, "barrel", 3.2f * side, 2.6f);
    ground_mark(patch_of_site(frame_at(start, 0, 2, 0), (Vec2){3.4f, 3.6f}), GROUND_CLAIMED);
}

// Puts a landmark between the start and the sea, as far off as there is sand for.
static bool open_view(Coast *coast, const SiteKind *kind) {
    Frame start = {coast->draft, coast->start_m, SEAWARD_DEG};
    for (int ahead_m = 16; ahead_m >= 8; ahead_m--) {
        Frame frame = frame_at(start, 0, (float)ahead_m, 180);
        if (!ground_is_free(patch_of_site(frame, kind->half_m), GROUND_CLAIMED)) continue;
        build_site(coast, kind, frame);
        // A widening lane keeps the view clear, out to the sea.
        for (int i = 1; i <= 10; i++)
            ground_mark(patch_of_disc(coast->draft, frame_point(start, 0, 3 * (float)i),
                                      2 + 0.2f * (float)i),
                        GROUND_CLAIMED);
        return true;
    }
    return false;
}

static void add_yards(Coast *coast, int count) {
    const Vec2 half_m = {YARD_HALF_M + 0.6f, YARD_HALF_M + 1.4f};
    Frame frame;
    for (int lock = 1; lock <= count; lock++) {
        if (!find_room(coast, coast_hunting_ground(coast), half_m, LIE_BY_CLIFFS, &frame)) return;
        outpost_yard(frame, lock);
        ground_mark(patch_of_site(frame, half_m), GROUND_CLAIMED);
        *ARRAY_PUSH(coast->draft->arena, &coast->yards_m) = frame.at_m;
    }
}

static size_t count_kinds(const SiteKind *kinds) {
    size_t count = 0;
    while (kinds[count].arrange) count++;
    return count;
}

static const SiteKind **shuffled_landmarks(Draft *draft, size_t count) {
    const SiteKind **deck = ARENA_NEW(draft->arena, const SiteKind *, count);
    for (size_t i = 0; i < count; i++) {
        int other = draft_below(draft, i + 1);
        deck[i] = deck[other];
        deck[other] = &LANDMARKS[i];
    }
    return deck;
}

static int count_sites_wanted(const Draft *draft) {
    int sand_m2 = 0;
    for (int i = 0; i < draft->side * draft->side; i++) sand_m2 += draft->tiles[i] == TILE_SAND;
    return min_int(sand_m2 / SAND_PER_SITE_M2, MOST_SITES);
}

static bool is_mast(const SiteKind *kind) { return strcmp(kind->landmark, "mast") == 0; }

bool sites_settle(Coast *coast, int locks) {
    Draft *draft = coast->draft;
    int wanted = count_sites_wanted(draft);
    size_t count = count_kinds(LANDMARKS);
    const SiteKind **deck = shuffled_landmarks(draft, count);
    dress_start(coast);
    for (size_t i = 0; i < count && coast->sites.count == 0; i++)
        if (deck[i]->opens_view && open_view(coast, deck[i])) deck[i] = NULL;
    // The wreck has a mast too, and a page must leave no doubt.
    bool masted = coast->sites.count > 0 && is_mast(coast->sites.items[0].kind);
    bool wrecked = !masted && draft_chance(draft, (float)wanted / 30) && add_site(coast, &WRECK);
    add_yards(coast, min_int(locks, wanted / 4));
    // The larger things first, while there is room for them.
    for (int huts = wanted / 8; huts > 0; huts--) add_site(coast, &HUT);
    int with_landmarks = (int)coast->sites.count + clamp_int(wanted / 4, 2, (int)count);

    for (size_t i = 0; i < count && (int)coast->sites.count < with_landmarks; i++) {
        if (deck[i] && !(wrecked && is_mast(deck[i]))) add_site(coast, deck[i]);
    }
    if (coast->sites.count == 0) return false;
    size_t outposts = count_kinds(OUTPOSTS), first = (size_t)draft_below(draft, outposts);
    for (size_t i = 0; i < 2 * (size_t)wanted && (int)coast->sites.count < wanted; i++)
        add_site(coast, &OUTPOSTS[(first + i) % outposts]);
    return true;
}
