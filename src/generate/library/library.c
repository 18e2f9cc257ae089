// Draws a library: its floor plan, then each room's furniture, then what happens in it.
// Gives each room of the plan a purpose, builds it, and furnishes it.
#include "generate/builders.h"

#include <string.h>

#include "generate/library/room.h"
#include "level/level.h"

#define WAY_HALF_M 0.7f
#define ROUND_CENTREPIECE_M 2.3f
#define PASSAGE_HEIGHT_M 2.9f

_Static_assert((int)GREAT_HALL == (int)START_NOOK, "the nooks are the rooms, in their order");

static const char *const LAMPS[] = {"chandelier", "pendant_lamp", "strip_light", "floor_lamp",
                                    "sconce",     "bankers_lamp", NULL};
static const ThemeKit KIT = {
    .container = "archive_boxes",
    .trap = "book_cart",
    .pedestal = "side_table",
    .ringers = {"bell", "gong", "chimes"},
    .load = "load_fuse",
    .socket = "fuse_box",
    .prizes = {"rare_book", "music_box"},
    .lamps = LAMPS,
};

static bool suits(const Purpose *purpose, const FloorPlan *plan, int index) {
    const PlanRoom *room = &plan->rooms.items[index];
    Vec2 size_m = vec2_sub(room->area_m.max, room->area_m.min);
    int wanted = index == GREAT_HALL        ? SUITS_GREAT_HALL
                 : index == plan->exit_room ? SUITS_EXIT
                                            : 1 << room->shape;
    return purpose->suits & wanted && !(purpose->needs_blind_head && room->has_door[room->head]) &&
           (purpose->most_area_m2 == 0 || size_m.x * size_m.y <= (float)purpose->most_area_m2);
}

// Of those that suit, one whose like is far away, or nowhere.
static const Purpose *choose_purpose(Draft *draft, const FloorPlan *plan, const Interior *rooms,
                                     int index) {
    const Purpose *const *lists[] = {HALLS, ROOMS}, *best = NULL;
    Vec2 at_m = box2_centre(plan->rooms.items[index].area_m);
    float best_score = -FLT_MAX;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (const Purpose *const *purpose = lists[list]; *purpose; purpose++) {
            if (!suits(*purpose, plan, index)) continue;
            float apart_m = 80;
            for (int i = 0; i < index; i++)
                if (rooms[i].purpose == *purpose)
                    apart_m = min_float(apart_m, vec2_distance(rooms[i].frame.at_m, at_m));
            float score = apart_m * (1 + (*purpose)->favour) + draft_between(draft, 0, 30);
            if (score <= best_score) continue;
            best_score = score;
            best = *purpose;
        }
    }
    return best;
}

static Interior make_interior(Draft *draft, const PlanRoom *plan, const Purpose *purpose) {
    Vec2 half_m = vec2_scale(vec2_sub(plan->area_m.max, plan->area_m.min), 0.5f);
    bool upright = plan->head % 2;
    return (Interior){plan,
                      purpose,
                      draft,
                      {draft, box2_centre(plan->area_m), 90 * (float)plan->head},
                      .half_width_m = upright ? half_m.x : half_m.y,
                      .half_length_m = upright ? half_m.y : half_m.x,
                      .floor_m = purpose->floor_m,
                      .height_m = purpose->height_m + 0.2f * (float)draft_below(draft, 3)};
}

static Box2 middle_of(const Interior *room, float half_width_m, float half_length_m) {
    Vec2 corner_m = frame_point(room->frame, half_width_m, half_length_m);
    return box2_with((Box2){corner_m, corner_m},
                     frame_point(room->frame, -half_width_m, -half_length_m));
}

static void build_room(const Interior *room) {
    static const char *const PAPERS[] = {"wallpaper_green", "wallpaper_red", "wallpaper_blue"};
    Draft *draft = room->draft;
    const Purpose *purpose = room->purpose;
    draft_fill(draft, room->plan->area_m, purpose->floor);
    if (purpose->inlay && room->plan->shape == ROOM_PLAIN)
        draft_fill(draft, box2_grown(room->plan->area_m, -2), purpose->inlay);
    else if (purpose->inlay)
        draft_fill(draft, middle_of(room, 1, room->half_length_m - 1), purpose->inlay);

    uint32_t id = draft_area(draft, "room", room->plan->area_m);
    *ARRAY_PUSH(draft->arena, &draft->nooks) =
        (Nook){room->plan->area_m, id, room->plan->zone, room->plan->door_count == 1};
    draft_set(draft, "name", purpose->name);
    draft_set(draft, "walls", purpose->walls ? purpose->walls : DRAFT_PICK(draft, PAPERS));
    draft_set(draft, "ceiling", purpose->ceiling);
    draft_set(draft, "roof", purpose->roof);
    if (purpose->bare_walls) draft_set(draft, "wainscot", "false");
    draft_set_number(draft, "floorHeight", room->floor_m);
    draft_set_number(draft, "ceilingHeight", room->height_m);
}

// No two floors differ by more than two steps, and the passage between them is the one.
static void build_passage(Draft *draft, const Doorway *doorway, const Interior *rooms) {
    const Interior *first = &rooms[doorway->rooms[0]], *second = &rooms[doorway->rooms[1]];
    bool level = fabsf(first->floor_m - second->floor_m) < LEVEL_MAX_STEP_M;
    draft_fill(draft, doorway->area_m, TILE_PLANKS);
    draft_area(draft, "room", doorway->area_m);
    draft_set(draft, "walls", "panelling");
    draft_set(draft, "ceiling", "coffers");
    draft_set(draft, "wainscot", "false");
    draft_set_number(draft, "floorHeight",
                     level ? max_float(first->floor_m, second->floor_m)
                           : (first->floor_m + second->floor_m) / 2);
    draft_set_number(draft, "ceilingHeight", PASSAGE_HEIGHT_M);

    Frame along = {draft, box2_centre(doorway->area_m), 90 * (float)doorway->side};
    Vec2 size_m = vec2_sub(doorway->area_m.max, doorway->area_m.min);
    if (max_float(size_m.x, size_m.y) >= 4) PUT(along, "sconce", 1, 0, -90, .strength = 0.4f);
}

// Where a doorway meets one of its rooms, looking in.
static Frame threshold(Draft *draft, const Doorway *doorway, int end, const Interior *room) {
    Side inward = end == 1 ? doorway->side : side_opposite(doorway->side);
    return (Frame){draft, box2_nearest(room->plan->area_m, box2_centre(doorway->area_m)),
                   90 * (float)inward};
}

// Straight in as far as the room's axis, and along that to its middle.
static void reserve_way(const Interior *room, Frame door) {
    Vec2 middle_m = room->frame.at_m, ahead = vec2_sub(frame_point(door, 0, 1), door.at_m);
    Vec2 turn_m = frame_point(door, 0, vec2_dot(vec2_sub(middle_m, door.at_m), ahead));
    ground_mark((Patch){frame_at(door, 0, 0.7f, 0), {1.2f, 0.8f}}, GROUND_WAY);
    ground_mark(patch_of_line(room->draft, door.at_m, turn_m, WAY_HALF_M), GROUND_WAY);
    ground_mark(patch_of_line(room->draft, turn_m, middle_m, WAY_HALF_M), GROUND_WAY);
}

static void prepare_doorways(const FloorPlan *plan, const Interior *rooms, int index) {
    const Interior *room = &rooms[index];
    for (uint32_t i = 0; i < plan->doorways.count; i++) {
        const Doorway *doorway = &plan->doorways.items[i];
        int end = doorway->rooms[1] == index;
        if (doorway->rooms[end] != index) continue;
        Frame door = threshold(room->draft, doorway, end, room);
        const Interior *beyond = &rooms[doorway->rooms[!end]];
        reserve_way(room, door);
        if (doorway->lock && beyond->plan->zone > room->plan->zone)
            PUT_PAIR(door, "sconce", 1.5f, .strength = 0.45f);
        else if (room->plan->shape == ROOM_HALLWAY && beyond->plan->shape != ROOM_HALLWAY)
            PUT(door, "sign", 1.8f, .scale = 0.85f, .text = beyond->purpose->name);
    }
}

static void hang_lamps(const Interior *room) {
    const char *kind = room->purpose->lamp;
    if (!kind || room->unlit) return;
    bool grand = strcmp(kind, "chandelier") == 0;
    int across =
        room->purpose->lamps_in_one_row ? 1 : places_in(room->half_width_m, grand ? 5.5f : 6);
    int along = places_in(room->half_length_m, grand ? 6.5f : across > 1 ? 6 : 5);
    float scale =
        grand ? clamp(room->height_m / 5.5f, 0.9f, 1.35f) : clamp(room->height_m / 3.8f, 1, 1.4f);
    for (int y = 0; y < along; y++)
        for (int x = 0; x < across; x++)
            PUT(room->frame, kind, spaced(x, across, room->half_width_m * 0.9f),
                spaced(y, along, room->half_length_m), .scale = scale,
                .strength = grand ? 1.25f : room->height_m / 4.2f);
}

// The readers left in a hurry.
static void strew(const Interior *room) {
    static const char *const LITTER[] = {"scattered_papers", "scattered_papers", "scattered_books",
                                         "scattered_books", "book_pile"};
    Draft *draft = room->draft;
    for (int n = floor_to_int(room->half_width_m * room->half_length_m / 5); n > 0; n--) {
        Frame at = {draft, draft_within(draft, room->plan->area_m)};
        DROP(at, 0, DRAFT_PICK(draft, LITTER));
    }
}

static void furnish(const FloorPlan *plan, const Interior *rooms, int index) {
    const Interior *room = &rooms[index];
    hang_lamps(room);
    if (room->purpose->centrepiece) {
        room->purpose->centrepiece(room);
        ground_mark(patch_of_disc(room->draft, room->frame.at_m, ROUND_CENTREPIECE_M), GROUND_WAY);
    }
    prepare_doorways(plan, rooms, index);
    if (index == GREAT_HALL) reserve_way(room, room_wall(room, WALL_FOOT));
    if (index == plan->exit_room) reserve_way(room, room_wall(room, WALL_HEAD));
    room->purpose->arrange(room);
    room_line_walls(room);
    strew(room);
}

static float weight_of(const Interior *room) { return room->half_width_m + room->half_length_m; }

// Each room gets its share of the scenery that a level may still hold, by its size.
static void furnish_all(Draft *draft, const FloorPlan *plan, const Interior *rooms) {
    float weight_left = 0;
    for (uint32_t i = 0; i < plan->rooms.count; i++) weight_left += weight_of(&rooms[i]);
    for (uint32_t i = 0; i < plan->rooms.count; i++) {
        float share = weight_of(&rooms[i]) / weight_left * (i == GREAT_HALL ? 3.0f : 1.15f);
        draft->prop_limit =
            draft->prop_count +
            (uint32_t)(saturate(share) * (float)(DRAFT_MAX_PROPS - draft->prop_count));
        furnish(plan, rooms, (int)i);
        weight_left -= weight_of(&rooms[i]);
    }
}

bool library_draw(Draft *draft, const Menace *menace) {
    draft->kit = &KIT;
    FloorPlan plan = plan_lay_out(draft);
    if (!plan_connect(&plan, draft, menace->locks)) return false;
    Interior *rooms = ARENA_NEW(draft->arena, Interior, plan.rooms.count);
    for (int i = 0; i < (int)plan.rooms.count; i++) {
        const PlanRoom *room = &plan.rooms.items[i];
        rooms[i] = make_interior(draft, room, choose_purpose(draft, &plan, rooms, i));
        rooms[i].unlit = i != GREAT_HALL && i != plan.exit_room &&
                         draft_chance(draft, menace->darkness * (room->door_count == 1 ? 1 : 0.5f));
        draft_fill(draft, box2_grown(room->area_m, 1), TILE_WALL);
    }
    for (uint32_t i = 0; i < plan.doorways.count; i++)
        draft_fill(draft, box2_grown(plan.doorways.items[i].area_m, 1), TILE_WALL);
    for (uint32_t i = 0; i < plan.rooms.count; i++) build_room(&rooms[i]);
    for (uint32_t i = 0; i < plan.doorways.count; i++)
        build_passage(draft, &plan.doorways.items[i], rooms);
    furnish_all(draft, &plan, rooms);
    if (!library_add_quest(draft, &plan, rooms, menace->darkness)) return false;
    menace_allow_time(menace, draft,
                      60 + finds_tour_m(draft) * (0.7f + 0.1f * (float)plan.lock_count));
    return true;
}
