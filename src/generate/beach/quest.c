// What there is to do on a beach: tools, pages and what they lead to, keys, finds and events.
#include "generate/beach/coast.h"

#define BURIED_HALF_M 1.5f
#define AROUND_SITE_M 4.5f // so that the detector hears it from the site's middle

static const char *const TITLES[] = {
    TR_LATER("Gull Point"),      TR_LATER("Lantern Bay"),    TR_LATER("The Far Strand"),
    TR_LATER("Biscuit Sands"),   TR_LATER("Low Water"),      TR_LATER("Bookend Cove"),
    TR_LATER("The Quiet Shore"), TR_LATER("Farthing Beach"), TR_LATER("Dog-Ear Spit"),
    TR_LATER("Appendix Bay"),    TR_LATER("The Lee Shore"),  TR_LATER("Blotter Sands")};

static const char *const SUBTITLES[] = {TR_LATER("Not on any honest chart"),
                                        TR_LATER("The sea has only popped out"),
                                        TR_LATER("Bring your own shovel, or borrow one"),
                                        TR_LATER("Somebody has been here with a spade"),
                                        TR_LATER("A fine night for it"),
                                        TR_LATER("Sand gets into everything")};

static const char *const SALVAGE[] = {"coins", "goblet", "pearl", "spyglass", "compass", "bottle"};

static const Haunt TIDE = {"sound", "bell",
                           TR_LATER("The tide has turned. It will not be renewed.")};
static const Haunt GUST = {"lights_out", "whisper",
                           TR_LATER("One breath blows out every lantern on the beach.")};
static const Haunt GUARD = {"ghost", "laugh", TR_LATER("Somebody was saving that for later.")};

// A landmark's page leads to one of these, in this order.
enum { TREASURE_PAGES = 2, KEY_PAGE = TREASURE_PAGES, MOST_PAGES };

static Box2 around(Vec2 at_m, float half_m) { return box2_around(at_m, (Vec2){half_m, half_m}); }

static const Site *emptiest_site(const Coast *coast) {
    const Site *best = &coast->sites.items[0];
    float best_score = 0;
    for (uint32_t i = 0; i < coast->sites.count; i++) {
        const Site *site = &coast->sites.items[i];
        float score = finds_emptiness(coast->draft, around(site->frame.at_m, AROUND_SITE_M));
        if (score <= best_score || !box2_contains(coast_hunting_ground(coast), site->frame.at_m))
            continue;
        best_score = score;
        best = site;
    }
    return best;
}

typedef bool PlaceFn(Draft *draft, Box2 area_m, Vec2 *out_m);

// At a site, where there is light and a reason to look; on a cramped beach, wherever it will go.
static bool place(const Coast *coast, PlaceFn *find, Vec2 *out_m) {
    return find(coast->draft, around(emptiest_site(coast)->frame.at_m, AROUND_SITE_M), out_m) ||
           find(coast->draft, coast_hunting_ground(coast), out_m);
}

static void add_start_and_tools(const Coast *coast) {
    Draft *draft = coast->draft;
    Frame start = {draft, coast->start_m, SEAWARD_DEG};
    draft_point(draft, "start", start.at_m);
    draft_set_angle(draft, start.yaw_deg);
    finds_note(draft, start.at_m);
    draft_point(draft, "shovel", frame_point(start, 0.7f, 4));
    draft_point(draft, "detector", frame_point(start, -0.7f, 4));
    finds_note(draft, frame_point(start, 0, 4));
    draft_point(draft, "exit", coast->exit.at_m);
    draft_set_angle(draft, coast->exit.yaw_deg);
    finds_note(draft, coast->exit.at_m);
}

// Each page lies near where the last one led. Gives how many there are.
static int lay_trail(Coast *coast) {
    Draft *draft = coast->draft;
    int pages = 0, most = coast->yards_m.count > 0 ? MOST_PAGES : TREASURE_PAGES;
    Vec2 last_m = {coast->start_m.x, coast->start_m.y + 4};
    for (uint32_t i = 0; i < coast->sites.count && pages < most; i++) {
        const Site *site = &coast->sites.items[i];
        Vec2 plot_m = box2_centre(site->plot_m), page_m;
        if (!site->kind->landmark || !ground_is_reached(draft, plot_m, PLOT_HALF_M) ||
            !finds_place(draft, around(last_m, AROUND_SITE_M), &page_m))
            continue;
        uint32_t page = finds_add_page(draft, page_m, &site->kind->page);
        draft_area(draft, "buried", site->plot_m);
        draft_set(draft, "contains", pages == KEY_PAGE ? "key" : "treasure");
        draft_set_number(draft, "clue", (float)page);
        finds_note(draft, plot_m);
        *ARRAY_PUSH(draft->arena, &coast->plots_m) = last_m = plot_m;
        pages++;
    }
    return pages;
}

static bool fill_yards(const Coast *coast, bool first_key_is_buried) {
    Draft *draft = coast->draft;
    for (uint32_t i = 0; i < coast->yards_m.count; i++) {
        draft_point(draft, "item", coast->yards_m.items[i]);
        finds_describe(draft, "chest", 2, true);
        finds_note(draft, coast->yards_m.items[i]);
        if (i == 0 && first_key_is_buried) continue;
        Vec2 at_m;
        if (!place(coast, finds_place, &at_m)) return false;
        draft_point(draft, "key", at_m);
        draft_set_number(draft, "lock", (float)i + 1);
    }
    return true;
}

// On a great beach nobody could sweep all the sand, so only what a page leads to is buried, and
// what the detector hears from there.
static bool can_be_swept(const Coast *coast) {
    return (float)coast->draft->side <= HUNTING_GROUND_M;
}

static bool place_to_bury(const Coast *coast, int index, Vec2 *out_m) {
    if (can_be_swept(coast)) return place(coast, finds_place_on_ground, out_m);
    return (uint32_t)index < coast->plots_m.count &&
           finds_place_on_ground(coast->draft, around(coast->plots_m.items[index], 3), out_m);
}

// Every other one is buried, if it can be. Gives how many are, or -1.
static int add_salvage(const Coast *coast, int count) {
    Draft *draft = coast->draft;
    int buried = 0, first = draft_below(draft, COUNT_OF(SALVAGE));
    for (int i = 0; i < count; i++) {
        Vec2 at_m;
        bool to_bury = i % 2 == 0 && place_to_bury(coast, i / 2, &at_m);
        if (!to_bury && !place(coast, finds_place, &at_m)) return -1;
        if (to_bury && draft_tile(draft, at_m) == TILE_SAND) {
            draft_area(draft, "buried", around(at_m, BURIED_HALF_M));
            buried++;
        } else {
            draft_point(draft, "item", at_m);
        }
        finds_describe(draft, SALVAGE[(size_t)(first + i) % COUNT_OF(SALVAGE)], 1, true);
    }
    return buried;
}

// The lonely sand that the tide takes first.
static bool place_on_tide_line(const Coast *coast, Vec2 *out_m) {
    Draft *draft = coast->draft;
    float best_m = 0;
    for (int i = 0; i < 12 * draft->side; i++) {
        Vec2 at_m = draft_within(draft, coast_hunting_ground(coast));
        float inland_m = coast_field(coast, coast->inland_m, at_m);
        if (inland_m < 2 || inland_m > 3.5f || draft_tile(draft, at_m) != TILE_SAND ||
            finds_distance_m(draft, at_m) <= best_m || !ground_is_reached(draft, at_m, 0.2f))
            continue;
        best_m = finds_distance_m(draft, at_m);
        *out_m = at_m;
    }
    if (best_m > 0) finds_note(draft, *out_m);
    return best_m > 0;
}

static bool add_optional_finds(const Coast *coast, int count) {
    Draft *draft = coast->draft;
    for (int i = 0; i < count; i++) {
        Vec2 at_m = coast->pier_end_m;
        bool on_pier = i == 0 && coast->has_pier;
        if (!on_pier && !place_on_tide_line(coast, &at_m)) return false;
        if (i % 2 && can_be_swept(coast))
            draft_area(draft, "buried", around(at_m, 1));
        else
            draft_point(draft, "item", at_m);
        finds_describe(draft, i == 0 ? "crown" : i % 2 ? "pearl" : "goblet", i == 0 ? 3 : 2, false);
        if (i == 0)
            haunt_on_entering(draft, around(at_m, 1.5f), (Vec2){at_m.x, at_m.y - 5}, &GUARD);
    }
    return true;
}

static void add_haunts(const Coast *coast, int required, float darkness) {
    Draft *draft = coast->draft;
    const char *told[8];
    size_t count = 0, wanted = coast->sites.count > 30 ? COUNT_OF(told) : 3;
    for (uint32_t i = 0; i < coast->sites.count && count < wanted; i++) {
        const Site *site = &coast->sites.items[i];
        bool fresh = site->kind->haunt.text != NULL;
        for (size_t j = 0; j < count; j++) fresh &= told[j] != site->kind->haunt.text;
        if (!fresh) continue;
        told[count++] = site->kind->haunt.text;
        haunt_on_entering(draft, around(site->frame.at_m, 3.5f), site->frame.at_m,
                          &site->kind->haunt);
    }
    haunt_on_count(draft, "timer", 75, coast->exit.at_m, &TIDE);
    Haunt gust = GUST;
    gust.duration_s = lerp(6, 40, darkness);
    haunt_on_count(draft, "items", 2 * required / 3, coast->start_m, &gust);
}

int beach_add_quest(Coast *coast, float darkness) {
    Draft *draft = coast->draft;
    draft_setting(draft, "title", DRAFT_PICK(draft, TITLES));
    draft_setting(draft, "subtitle", DRAFT_PICK(draft, SUBTITLES));
    ground_flood(draft, coast->start_m);
    add_start_and_tools(coast);
    int required = clamp_int(draft->side / 7 + 5, 8, 16), pages = lay_trail(coast);
    if (pages == 0 || !fill_yards(coast, pages > KEY_PAGE)) return 0;
    int buried =
        add_salvage(coast, required - min_int(pages, TREASURE_PAGES) - (int)coast->yards_m.count);
    if (buried < 0 || !add_optional_finds(coast, required / 3)) return 0;
    for (int i = 0; i < required / 5; i++) {
        Vec2 at_m;
        if (place(coast, finds_place, &at_m)) draft_point(draft, "battery", at_m);
    }
    add_haunts(coast, required, darkness);
    return pages + buried;
}
