// The long rooms: great halls, each with a landmark, and hallways.
#include "generate/library/room.h"

// Raises the floor by a step for the last three metres, which no doorway is in.
static void raise_dais(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    Vec2 corner_m = frame_point(head, room->half_width_m, 0);
    draft_area(room->draft, "stairs",
               box2_with((Box2){corner_m, corner_m}, frame_point(head, -room->half_width_m, 3)));
    draft_set_number(room->draft, "fromHeight", room->floor_m + 0.3f);
    draft_set_number(room->draft, "toHeight", room->floor_m + 0.3f);
    ground_mark((Patch){frame_at(head, 0, 3, 0), {room->half_width_m, 0.2f}}, GROUND_LITTERED);
}

static void arrange_reading_room(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    group_hearth(room, 1.3f);
    piece_glow(frame_at(head, 0, 2.4f, 0), 4.4f, GLOW_WARM);
    PUT_PAIR(head, "banner", 2.2f, .elevation_m = 2.4f, .scale = 1.2f);
    float half_m = room->half_length_m - 2.8f, x_m = min_float(room->half_width_m - 1.8f, 2.9f);
    int rows = places_in(half_m, 2.7f);
    for (int i = 0; i < rows; i++) {
        float y_m = spaced(i, rows, half_m) - 1;
        group_reading_table(frame_at(room->frame, x_m, y_m, 0));
        group_reading_table(frame_at(room->frame, -x_m, y_m, 0));
    }
}

// Columns down both sides, with something on show between them.
static void colonnade(const Interior *room, const char *between) {
    float half_m = room->half_length_m - 1.5f, x_m = max_float(room->half_width_m - 2.6f, 2.6f);
    int count = 2 * places_in(half_m / 2, 3.4f);
    for (int i = 0; i < count; i++) {
        float y_m = spaced(i, count, half_m);
        PUT_PAIR(room->frame, "column", x_m, y_m, .scale = room->height_m / COLUMN_M);
        if (i > 0) PUT_PAIR(room->frame, between, x_m, y_m - half_m / (float)count, -90);
    }
}

static void put_orrery(const Interior *room) {
    PUT(room->frame, "rug_round", .fit = FIT_ANYWHERE, .scale = 1.7f);
    PUT(room->frame, "orrery", .scale = 1.5f, .strength = 1.1f);
}

static void arrange_orrery_hall(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    PUT(head, "picture_landscape", .scale = 2.2f, .elevation_m = 1.6f, .picture = "storm_ship");
    piece_glow(frame_at(head, 0, 2, 0), 3.5f, GLOW_WARM);
    PUT_PAIR(head, "suit_of_armour", 2.6f, 0.7f);
    if (PUT(head, "lectern", 0, 1.8f)) finds_perch(head, 0, 2.6f);
    colonnade(room, "display_case");
}

static void arrange_owl_hall(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    raise_dais(room);
    PUT(head, "statue_owl", 0, 1.2f, .scale = 2);
    piece_glow(frame_at(head, 0, 3.6f, 0), 3.6f, GLOW_WARM);
    PUT_PAIR(head, "floor_lamp", 1.7f, 1.9f, .strength = 0.8f);
    PUT_PAIR(head, "banner", 1.9f, .scale = 1.4f, .elevation_m = 1.8f);
    finds_perch(head, 0, 2.6f);
    // Bays of books, with a table in each.
    int depth = floor_to_int(room->half_width_m) - 2, count = places_in(room->half_length_m - 2, 4);
    for (int i = 0; i < count; i++) {
        for (int side = -1; side <= 1; side += 2) {
            Frame bay = frame_at(head, 0, 4.5f + 4 * (float)i, 0);
            for (int cell = 0; cell < min_int(depth, 3); cell++)
                room_shelve(bay, (float)side * (room->half_width_m - 0.5f - (float)cell), 0);
            if (i + 1 < count)
                group_desk(
                    frame_at(bay, (float)side * (room->half_width_m - 1.6f), 2, 90 * (float)side));
        }
    }
}

static void put_great_globe(const Interior *room) {
    PUT(room->frame, "rug_round", .fit = FIT_ANYWHERE, .scale = 1.7f);
    PUT(room->frame, "globe", .scale = 2.5f);
}

static void arrange_voyages_hall(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    raise_dais(room);
    PUT(head, "picture_landscape", .scale = 2, .elevation_m = 2.2f, .picture = "whale");
    if (PUT(head, "reading_table", 0, 1.5f, .scale = 1.15f))
        PUT(head, "model_ship", 0, 1.5f, .fit = FIT_ANYWHERE, .scale = 2.2f);
    piece_glow(frame_at(head, 0, 3.4f, 0), 3, GLOW_WARM);
    PUT_PAIR(head, "telescope", 2.7f, 1.5f, -30);
    float x_m = min_float(room->half_width_m - 1.6f, 3);
    int rows = 2 * places_in((room->half_length_m - 3) / 2, 3.2f);
    for (int i = 0; i < rows; i++) {
        float y_m = spaced(i, rows, room->half_length_m - 3);
        group_reading_table(frame_at(room->frame, x_m, y_m, 90));
        group_reading_table(frame_at(room->frame, -x_m, y_m, 90));
    }
}

// Something to walk toward at each end.
static void arrange_hallway(const Interior *room) {
    static const char *const ENDS[] = {"grandfather_clock", "bust", "suit_of_armour", "statue_owl"};
    for (RoomWall end = WALL_HEAD; end < WALL_COUNT; end += 2) {
        Frame wall = room_wall(room, end);
        if (wall_stand(wall, DRAFT_PICK(room->draft, ENDS), 0))
            PUT_PAIR(wall, "sconce", 1.1f, .strength = 0.4f);
    }
}

static const Purpose READING_ROOM = {
    TR_LATER("Reading room"),
    SUITS_GREAT_HALL | SUITS_LONG,
    .needs_blind_head = true,
    .floor = TILE_PARQUET,
    .inlay = TILE_RED_CARPET,
    .ceiling = "coffers",
    .roof = "vault",
    .height_m = 7.2f,
    .lamp = "chandelier",
    .arrange = arrange_reading_room,
    .shelved = 0.8f,
    .furniture = {"card_catalogue", "low_bookcase", "book_cart"},
    .corners = {"potted_fern", "grandfather_clock"},
    .notice = TR_LATER("Quiet,\nplease"),
    .find = "book_open",
    .haunt = {"sound", "shush",
              TR_LATER("The portrait has read that one, and knows how it ends.")}};

static const Purpose ORRERY_HALL = {
    TR_LATER("Orrery hall"),
    SUITS_GREAT_HALL,
    .floor = TILE_MARBLE,
    .inlay = TILE_BLUE_CARPET,
    .walls = "wallpaper_blue",
    .ceiling = "coffers",
    .roof = "beams",
    .height_m = 6.2f,
    .lamp = "chandelier",
    .lamps_in_one_row = true,
    .centrepiece = put_orrery,
    .arrange = arrange_orrery_hall,
    .shelved = 0.7f,
    .furniture = {"bust", "sofa", "low_bookcase"},
    .corners = {"potted_fern", "potted_fern"},
    .notice = TR_LATER("Please do not\nspin the planets"),
    .find = "backpack",
    .haunt = {"sound", "clock_chime",
              TR_LATER("The orrery has one more moon than it had at lunch.")}};

static const Purpose OWL_HALL = {
    TR_LATER("Hall of the owl"),
    SUITS_GREAT_HALL,
    .floor = TILE_PARQUET,
    .inlay = TILE_GREEN_CARPET,
    .walls = "wallpaper_red",
    .ceiling = "plaster",
    .roof = "vault",
    .height_m = 7.4f,
    .lamp = "chandelier",
    .arrange = arrange_owl_hall,
    .shelved = 0.5f,
    .furniture = {"low_bookcase", "card_catalogue", "armchair"},
    .corners = {"potted_fern", "bust"},
    .notice = TR_LATER("The owl\nis not for loan"),
    .find = "book",
    .haunt = {"sound", "whisper",
              TR_LATER("The owl was facing the other way when you locked up.")}};

static const Purpose VOYAGES_HALL = {
    TR_LATER("Hall of voyages"),
    SUITS_GREAT_HALL,
    .floor = TILE_PLANKS,
    .inlay = TILE_BLUE_CARPET,
    .walls = "wallpaper_green",
    .ceiling = "planks",
    .roof = "vault",
    .height_m = 7,
    .lamp = "chandelier",
    .centrepiece = put_great_globe,
    .arrange = arrange_voyages_hall,
    .shelved = 0.8f,
    .furniture = {"display_case", "low_bookcase", "card_catalogue"},
    .corners = {"potted_fern", "floor_lamp"},
    .notice = TR_LATER("The world is not\nto be taken home"),
    .find = "thermos",
    .haunt = {"sound", "gull", TR_LATER("That was a gull. The windows are all shut.")}};

static const Purpose LONG_GALLERY = {
    TR_LATER("Long gallery"),
    SUITS_HALLWAY,
    .floor = TILE_PARQUET,
    .inlay = TILE_RED_CARPET,
    .ceiling = "coffers",
    .roof = "vault",
    .floor_m = 0.3f,
    .height_m = 4.8f,
    .lamp = "pendant_lamp",
    .arrange = arrange_hallway,
    .furniture = {"side_table", "low_bookcase", "potted_fern"},
    .corners = {"potted_fern", "potted_fern"},
    .notice = TR_LATER("No running,\neven from that"),
    .find = "umbrella",
    .haunt = {"lights_flicker", "creak", TR_LATER("Your footsteps stop a moment after you do."),
              3}};

static const Purpose CLOISTER = {
    TR_LATER("Cloister"),
    SUITS_HALLWAY,
    .floor = TILE_FLAGSTONE,
    .inlay = TILE_GREEN_CARPET,
    .walls = "ashlar",
    .ceiling = "plaster",
    .roof = "beams",
    .bare_walls = true,
    .floor_m = 0.3f,
    .height_m = 3.9f,
    .lamp = "pendant_lamp",
    .arrange = arrange_hallway,
    .furniture = {"book_cart", "low_bookcase", "card_catalogue"},
    .corners = {"potted_fern", "coat_stand"},
    .notice = TR_LATER("Wet floor.\nWe do not know why"),
    .find = "backpack",
    .haunt = {"sound", "chains", TR_LATER("Somebody is dragging an anchor. On these floors.")}};

const Purpose *const HALLS[] = {&READING_ROOM, &ORRERY_HALL, &OWL_HALL, &VOYAGES_HALL,
                                &LONG_GALLERY, &CLOISTER,    NULL};
