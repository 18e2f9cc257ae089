// What there is to do in a furnished library: keys, finds, pages and events.
#include "generate/library/room.h"

static const char *const TITLES[] = {
    TR_LATER("The East Wing"),          TR_LATER("The Old Annexe"),
    TR_LATER("The Harbour Branch"),     TR_LATER("The Forgotten Floor"),
    TR_LATER("The Widow's Bequest"),    TR_LATER("The Winter Rooms"),
    TR_LATER("The Long Loan"),          TR_LATER("The Closed Shelves"),
    TR_LATER("The Upper Library"),      TR_LATER("The Lamplit Wing"),
    TR_LATER("The Reserve Collection"), TR_LATER("The Back Catalogue")};

static const char *const SUBTITLES[] = {
    TR_LATER("It is not on the fire plan"),       TR_LATER("You do not remember this door"),
    TR_LATER("Somebody has moved all the rooms"), TR_LATER("The cleaners will not come up here"),
    TR_LATER("It was smaller by daylight"),       TR_LATER("Just one more look round, then home")};

static const Page PAGES[] = {
    {TR_LATER("Becalmed"),
     TR_LATER("No wind for nine days. I have used the time to put the crew in alphabetical order. "
              "Abel is delighted, and eats first. Zachary has asked for a word.\n\nA. P."),
     "ship"},
    {TR_LATER("A dream"),
     TR_LATER("Dreamed of the library again. It had grown new rooms while I was out, and every one "
              "needed dusting. I have not slept so well in years.\n\nA. P."),
     "home_light"},
    {TR_LATER("Accounts"),
     TR_LATER("Counted the gold, and then the fine. Counted the fine again, in case I had been "
              "careless. It had gone up while I was counting.\n\nHush"),
     "sums"},
    {TR_LATER("Discipline"),
     TR_LATER("Caught the gunner turning down the corner of a page. The crew expected the plank. I "
              "gave him a bookmark and a long look. He says he would have preferred the "
              "plank.\n\nHush"),
     "spectacles"},
    {TR_LATER("Stores"),
     TR_LATER("We are low on water, biscuit and rope. More seriously, I am down to the last forty "
              "pages of this ledger, and have begun to write small.\n\nA. P."),
     "ledger"},
    {TR_LATER("An engagement"),
     TR_LATER("Fired on at dawn. Could not reply at once, as the shot we wanted was out on loan. I "
              "have put our name down for it.\n\nHush"),
     "shelved_shot"},
};

static const Haunt FLICKERS[] = {
    {"lights_flicker", "clock_chime",
     TR_LATER("A clock strikes, thinks again, and takes one back."), 3},
    {"lights_flicker", "rumble", TR_LATER("The floor tilts a little, like a deck."), 3}};
static const Haunt BLACKOUTS[] = {
    {"lights_out", "thunder", TR_LATER("That will be the fuse. It is always the fuse.")},
    {"lights_out", "shush", TR_LATER("Somebody has decided that it is closing time.")}};
static const Haunt GUARDS[] = {{"ghost", "laugh", TR_LATER("Somebody had reserved that.")},
                               {"ghost", "chains", TR_LATER("It did seem a little too easy.")}};
static const Haunt SLAM = {"door_slam", NULL, TR_LATER("At least they shut doors behind you.")};

typedef struct {
    Draft *draft;
    const FloorPlan *plan;
    const Interior *rooms;
} Quest;

enum { ANY_ZONE = -1 };

// The room with least in it and near it. `peril` favours dead ends and the dark.
static const Interior *emptiest_room(const Quest *quest, int zone, float peril) {
    const Interior *best = NULL;
    float best_score = -FLT_MAX;
    for (uint32_t i = 0; i < quest->plan->rooms.count; i++) {
        const Interior *room = &quest->rooms[i];
        if (zone != ANY_ZONE && room->plan->zone != zone) continue;
        float danger = (float)(room->plan->door_count == 1) + (float)room->unlit +
                       (float)(room->plan->shape == ROOM_PLAIN && (int)i != quest->plan->exit_room);
        float score = finds_emptiness(quest->draft, room->plan->area_m) * (1 + peril * danger);
        if (score <= best_score) continue;
        best_score = score;
        best = room;
    }
    return best;
}

// The room that it went to, or NULL.
static const Interior *place(const Quest *quest, int zone, float peril, Vec2 *out_m) {
    for (int tries = 0; tries < 8; tries++) {
        const Interior *room = emptiest_room(quest, zone, peril);
        if (finds_place(quest->draft, room->plan->area_m, out_m)) return room;
    }
    return NULL;
}

static Vec2 add_start_and_exit(const Quest *quest) {
    Draft *draft = quest->draft;
    Frame start = frame_at(room_wall(&quest->rooms[GREAT_HALL], WALL_FOOT), 0, 1.2f, 0);
    Frame exit = frame_at(room_wall(&quest->rooms[quest->plan->exit_room], WALL_HEAD), 0, 0.3f, 0);
    draft_point(draft, "start", start.at_m);
    draft_set_angle(draft, start.yaw_deg);
    finds_note(draft, start.at_m);
    draft_point(draft, "exit", exit.at_m);
    draft_set_angle(draft, exit.yaw_deg);
    finds_note(draft, exit.at_m);
    return start.at_m;
}

static void offer_door(const Quest *quest, const Doorway *doorway, const Interior *beyond,
                       uint32_t door) {
    int inner_end = beyond == &quest->rooms[doorway->rooms[1]];
    Nook *nook = &quest->draft->nooks.items[doorway->rooms[inner_end]];
    nook->door_id = door;
    nook->outside = (uint32_t)doorway->rooms[!inner_end];
    nook->threshold_m =
        box2_nearest(quest->rooms[nook->outside].plan->area_m, box2_centre(doorway->area_m));
    nook->outward_deg = 90 * (float)(inner_end ? side_opposite(doorway->side) : doorway->side);
}

static void add_doors(const Quest *quest) {
    Draft *draft = quest->draft;
    bool slammed = false;
    for (uint32_t i = 0; i < quest->plan->doorways.count; i++) {
        const Doorway *doorway = &quest->plan->doorways.items[i];
        const Interior *beyond = &quest->rooms[doorway->rooms[1]];
        if (beyond->plan->depth < quest->rooms[doorway->rooms[0]].plan->depth)
            beyond = &quest->rooms[doorway->rooms[0]];
        bool dead_end = beyond->plan->door_count == 1 && beyond->plan->shape == ROOM_PLAIN;
        if (!doorway->lock && !dead_end) continue;
        // In the middle of a cell, however long the passage.
        Vec2 at_m =
            vec2_add(doorway->area_m.min, doorway->side % 2 ? (Vec2){1, 0.5f} : (Vec2){0.5f, 1});
        uint32_t door = draft_point(draft, "door", at_m);
        draft_set_angle(draft, 90 * (float)doorway->side);
        if (doorway->lock) draft_set_number(draft, "lock", (float)doorway->lock);
        if (!doorway->lock && slammed) offer_door(quest, doorway, beyond, door);
        if (doorway->lock || slammed) continue;
        slammed = true;
        draft_set(draft, "open", "true");
        draft_area(draft, "event", box2_around(beyond->frame.at_m, (Vec2){2, 2}));
        draft_set(draft, "action", SLAM.action);
        draft_set(draft, "text", SLAM.text);
        draft_set_number(draft, "target", (float)door);
    }
}

static bool add_keys(const Quest *quest) {
    for (int lock = 1; lock <= quest->plan->lock_count; lock++) {
        Vec2 at_m;
        if (!place(quest, lock - 1, 0.3f, &at_m)) return false;
        draft_point(quest->draft, "key", at_m);
        draft_set_number(quest->draft, "lock", (float)lock);
    }
    return true;
}

static bool add_optional_finds(const Quest *quest, int count) {
    static const char *const RARITIES[] = {"rare_book", "music_box", "spectacles"};
    Draft *draft = quest->draft;
    for (int i = 0; i < count; i++) {
        Vec2 at_m;
        const Interior *room = place(quest, ANY_ZONE, 1, &at_m);
        if (!room) return false;
        draft_point(draft, "item", at_m);
        finds_describe(draft, RARITIES[(size_t)i % COUNT_OF(RARITIES)], i % 3 ? 2 : 3, false);
        if (i == 0)
            haunt_on_entering(draft, box2_around(at_m, (Vec2){1.4f, 1.4f}),
                              frame_point(room->frame, 0, -2), &DRAFT_PICK(draft, GUARDS));
    }
    return true;
}

static bool add_required_finds(const Quest *quest, int count) {
    static const char *const COMMON[] = {"book", "book_open", "backpack", "phone", "laptop"};
    Draft *draft = quest->draft;
    // The first lies in plain view of the start.
    const Interior *room = &quest->rooms[GREAT_HALL];
    Vec2 at_m = frame_point(room_wall(room, WALL_FOOT), 0.4f, 5);
    finds_note(draft, at_m);
    for (int i = 0; i < count; i++) {
        // Each zone has one before any has more, so that every key is needed.
        int zone = i <= quest->plan->lock_count ? i : ANY_ZONE;
        if (i > 0 && !(room = place(quest, zone, 0, &at_m))) return false;
        draft_point(draft, "item", at_m);
        const char *kind =
            draft_chance(draft, 0.7f) ? room->purpose->find : DRAFT_PICK(draft, COMMON);
        finds_describe(draft, kind, i % 4 == 3 ? 2 : 1, true);
    }
    return true;
}

static bool add_pages(const Quest *quest) {
    size_t first = (size_t)draft_below(quest->draft, COUNT_OF(PAGES));
    for (size_t i = 0; i < (quest->plan->rooms.count > 6 ? 2 : 1); i++) {
        Vec2 at_m;
        if (!place(quest, i == 0 ? 0 : ANY_ZONE, 0, &at_m)) return false;
        finds_add_page(quest->draft, at_m, &PAGES[(first + i) % COUNT_OF(PAGES)]);
    }
    return true;
}

// A few rooms play their own tricks, no two of them the same.
static void haunt_rooms(const Quest *quest) {
    enum { MOST = 12 };
    const Purpose *haunted[MOST];
    int room_count = (int)quest->plan->rooms.count, count = 0;
    int wanted = min_int(3 + room_count / 20, MOST);
    for (int tries = 0; tries < 8 * wanted && count < wanted; tries++) {
        const Interior *room = &quest->rooms[draft_below(quest->draft, (size_t)room_count)];
        bool fresh = true;
        for (int i = 0; i < count; i++) fresh &= haunted[i] != room->purpose;
        if (!fresh) continue;
        haunted[count++] = room->purpose;
        haunt_on_entering(quest->draft, box2_around(room->frame.at_m, (Vec2){2.5f, 2.5f}),
                          frame_point(room_wall(room, WALL_HEAD), 1, 1.5f), &room->purpose->haunt);
    }
}

bool library_add_quest(Draft *draft, const FloorPlan *plan, const Interior *rooms, float darkness) {
    Quest quest = {draft, plan, rooms};
    draft_setting(draft, "title", DRAFT_PICK(draft, TITLES));
    draft_setting(draft, "subtitle", DRAFT_PICK(draft, SUBTITLES));
    Vec2 start_m = add_start_and_exit(&quest);
    ground_flood(draft, start_m);
    add_doors(&quest);
    int required = clamp_int(draft->side / 6 + 5, 8, 16);
    if (!add_keys(&quest) || !add_optional_finds(&quest, required / 3) ||
        !add_required_finds(&quest, required) || !add_pages(&quest))
        return false;

    haunt_rooms(&quest);
    Vec2 hall_m = rooms[GREAT_HALL].frame.at_m;
    haunt_on_count(draft, "items", required / 3, hall_m, &DRAFT_PICK(draft, FLICKERS));
    Haunt blackout = DRAFT_PICK(draft, BLACKOUTS);
    blackout.duration_s = lerp(6, 40, darkness);
    haunt_on_count(draft, "items", 3 * required / 4, hall_m, &blackout);
    return true;
}
