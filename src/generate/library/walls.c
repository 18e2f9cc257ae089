// What lines a room's walls: windows where they face the night, and elsewhere books, or pictures
// with furniture beneath. Each bare stretch is divided evenly, which keeps a wall symmetrical.
#include "content/props/props.h"
#include "generate/library/room.h"

#define BAY_M 2.9f

typedef struct {
    const Interior *room;
    bool notice_is_up;
    uint32_t next_picture;
} Lining;

static float half_length_of(const Interior *room, RoomWall wall) {
    return wall % 2 ? room->half_length_m : room->half_width_m;
}

Frame room_wall(const Interior *room, RoomWall wall) {
    Frame toward = frame_at(room->frame, 0, 0, 90 * (float)wall);
    return frame_at(toward, 0, wall % 2 ? room->half_width_m : room->half_length_m, 180);
}

bool wall_stand(Frame wall, const char *kind, float x_m) {
    const PropInfo *info = prop_info(kind);
    Frame at = frame_at(wall, x_m, info->half_size_m.y + 0.14f, 0);
    if (!PUT(at, kind)) return false;
    if (info->top_m > 0.6f && info->top_m < 1.1f) finds_perch(at, 0, 0.05f);
    return true;
}

// They are taken in turn, so that a room repeats one as seldom as it can.
static void hang_picture(Lining *lining, Frame wall, float x_m) {
    static const char *const WIDE[] = {"storm_ship", "lighthouse", "whale", "mill"};
    static const char *const UPRIGHT[] = {"founder", "lady", "owl"};
    size_t turn = lining->next_picture++ % (COUNT_OF(WIDE) + COUNT_OF(UPRIGHT));
    bool upright = turn % 2;
    PUT(wall, upright ? "picture_portrait" : "picture_landscape", x_m,
        .scale = clamp(lining->room->height_m / 4.2f, 0.9f, 1.3f), .elevation_m = 1.4f,
        .picture = upright ? UPRIGHT[turn / 2] : WIDE[turn / 2]);
}

static Vec2 cell_middle(Frame frame, float x_m, float y_m) {
    Vec2 at_m = frame_point(frame, x_m, y_m);
    return tile_centre(floor_to_int(at_m.x), floor_to_int(at_m.y));
}

static Patch cell_patch(Frame frame, float x_m, float y_m) {
    return patch_of_box(frame.draft, box2_around(cell_middle(frame, x_m, y_m), (Vec2){0.5f, 0.5f}));
}

bool room_shelve(Frame frame, float x_m, float y_m) {
    if (!ground_is_free(cell_patch(frame, x_m, y_m),
                        GROUND_TAKEN | GROUND_WAY | GROUND_HUNG | GROUND_LITTERED))
        return false;
    draft_paint(frame.draft, frame_point(frame, x_m, y_m), TILE_SHELF);
    return true;
}

static bool is_bare(Frame wall, float x_m) {
    return draft_tile(wall.draft, frame_point(wall, x_m, -0.5f)) == TILE_WALL &&
           ground_is_free((Patch){frame_at(wall, x_m, 0.125f, 0), {0.3f, 0.1f}}, GROUND_HUNG);
}

static bool faces_the_night(Frame wall, float x_m) {
    for (int depth = 1; depth <= 4; depth++)
        for (int along = -1; along <= 1; along++)
            if (draft_tile(wall.draft,
                           frame_point(wall, x_m + (float)along, -0.5f - (float)depth)) > TILE_WALL)
                return false;
    return true;
}

static void put_window(const Interior *room, Frame wall, float x_m) {
    static const char *const VIEWS[] = {"window", "window_roofs", "window_harbour", "window_mill"};
    Vec2 at_m = frame_point(wall, x_m, 0.5f);
    bool tall = room->height_m > 6;
    if (!PUT(wall, VIEWS[(size_t)floor_to_int((at_m.x + at_m.y) / BAY_M) % COUNT_OF(VIEWS)], x_m,
             .scale = tall ? 1.15f : 1, .elevation_m = tall ? 1.2f : 0.7f))
        return;
    if (ground_is_free(patch_of_disc(room->draft, at_m, 0.45f), GROUND_TAKEN))
        PUT(wall, "radiator", x_m, .fit = FIT_TUCKED);
}

// `stretch` is at the middle of a bare stretch of wall.
static void line_with_books(Frame stretch, float half_m) {
    static const char *const ON_TOP[] = {"book_pile", "book_pile", "model_ship", "archive_boxes"};
    Draft *draft = stretch.draft;
    int count = places_in(half_m, 1), run = 0;
    for (int i = 0; i < count; i++) {
        float x_m = spaced(i, count, half_m);
        run = room_shelve(stretch, x_m, 0.5f) ? run + 1 : 0;
        if (run == 3 && draft_chance(draft, 0.4f))
            PUT(stretch, "ladder", x_m - 1, 1, .fit = FIT_ANYWHERE);
        if (run > 0 && draft_chance(draft, 0.15f))
            PUT(stretch, DRAFT_PICK(draft, ON_TOP), x_m, 0.6f, .fit = FIT_ANYWHERE, .scale = 0.8f,
                .elevation_m = LEVEL_SHELF_HEIGHT_M);
    }
}

static void line_with_bays(Lining *lining, Frame stretch, float half_m, bool windows,
                           const char *furniture) {
    const Interior *room = lining->room;
    const Purpose *purpose = room->purpose;
    int count = places_in(half_m, BAY_M);

    for (int i = 0; i < count; i++) {
        float x_m = spaced(i, count, half_m);
        if (windows && half_m > 1.2f && faces_the_night(stretch, x_m)) {
            put_window(room, stretch, x_m);
            continue;
        }
        wall_stand(stretch, furniture, x_m);

        if (!lining->notice_is_up && purpose->notice)
            lining->notice_is_up =
                PUT(stretch, "sign", x_m, .scale = 1.15f, .text = purpose->notice);
        else
            hang_picture(lining, stretch, x_m);
    }
    for (int i = 1; i < count; i += 2)
        PUT(stretch, "sconce", spaced(i, count, half_m) - half_m / (float)count, .strength = 0.45f);
}

static void line_wall(Lining *lining, RoomWall which) {
    const Interior *room = lining->room;
    Frame wall = room_wall(room, which);
    Draft *draft = room->draft;
    float half_m = half_length_of(room, which);
    bool windows = (faces_the_night(wall, -half_m / 2) || faces_the_night(wall, half_m / 2)) &&
                   draft_chance(draft, 0.85f);
    bool books = !windows && draft_chance(draft, room->purpose->shelved);
    int count = places_in(half_m, 1), from = 0, turn = draft_below(draft, 3);
    for (int i = 0; i <= count; i++) {
        if (i < count && is_bare(wall, spaced(i, count, half_m))) continue;
        float length_m = (float)(i - from);
        Frame stretch = frame_at(wall, (float)from + length_m / 2 - half_m, 0, 0);
        if (length_m >= 2 && books)
            line_with_books(stretch, length_m / 2);
        else if (length_m >= 2)
            line_with_bays(lining, stretch, length_m / 2, windows, room->purpose->furniture[turn]);
        from = i + 1;
    }
}

void room_line_walls(const Interior *room) {
    Lining lining = {room, .next_picture = rng_next(&room->draft->rng)};
    for (RoomWall wall = 0; wall < WALL_COUNT; wall++) line_wall(&lining, wall);
    for (RoomWall wall = 0; wall < WALL_COUNT; wall++)
        PUT(room_wall(room, wall), room->purpose->corners[wall % 2],
            half_length_of(room, wall) - 0.65f, 0.65f, -45, .strength = 0.75f);
}
