// The ordinary rooms: what each is for, and how its furniture stands.
#include "generate/library/room.h"

// Calls `put` on both sides of a middle aisle, in rows that fill the room but for a margin.
static void in_rows(const Interior *room, Vec2 pitch_m, float margin_m, void (*put)(Frame frame)) {
    const float aisle_half_m = 0.85f;
    float half_m = room->half_length_m - margin_m;
    int across = places_in((room->half_width_m - 1.3f - aisle_half_m) / 2, pitch_m.x);
    int along = 2 * places_in(half_m / 2, pitch_m.y);
    for (int y = along - 1; y >= 0; y--) {
        for (int x = 0; x < across; x++) {
            float x_m = aisle_half_m + pitch_m.x * ((float)x + 0.5f);
            put(frame_at(room->frame, x_m, spaced(y, along, half_m), 0));
            put(frame_at(room->frame, -x_m, spaced(y, along, half_m), 0));
        }
    }
}

// A reading lamp over an aisle, and somewhere to have dropped something.
static void light_aisle(const Interior *room, float x_m, float y_m) {
    finds_perch(room->frame, x_m, y_m);
    if (!room->unlit) PUT(room->frame, "pendant_lamp", x_m, y_m, .strength = 0.5f);
}

// Two long bookcases, with a gap half way if they are very long.
static void stack_lengthwise(const Interior *room, float side) {
    float half_m = room->half_length_m - 2;
    int length = places_in(half_m, 1);
    for (int i = 0; i < length; i++) {
        float y_m = spaced(i, length, half_m);
        if (length < 10 || fabsf(y_m) > 1) room_shelve(room->frame, 1.5f * side, y_m);
    }
    light_aisle(room, 3 * side, side * half_m / 2);
}

// Like the teeth of a comb. Every other one stops short of the wall, so that there is a way round.
static void stack_crosswise(const Interior *room, float side) {
    int rows = floor_to_int((2 * room->half_length_m - 3) / 3);
    for (int row = 0; row < rows; row++) {
        float y_m = room->half_length_m - 3.5f - 3 * (float)row;
        int length = floor_to_int(room->half_width_m) - (row % 2 ? 4 : 1);
        for (int i = 0; i < length; i++) room_shelve(room->frame, side * (1.5f + (float)i), y_m);
        if (row % 2 == (side > 0))
            light_aisle(room, side * (room->half_width_m - 2.5f), y_m + 1.5f);
    }
}

static void arrange_stacks(const Interior *room) {
    static const char *const SUBJECTS[] = {
        TR_LATER("Tides and Tables"), TR_LATER("Knots, Untied"),  TR_LATER("Ghosts (Fiction)"),
        TR_LATER("Parrots, Talking"), TR_LATER("Islands, Lost"),  TR_LATER("Biscuits, Hard"),
        TR_LATER("Maps, Wrong"),      TR_LATER("Cats, In Charge")};
    int subject = draft_below(room->draft, COUNT_OF(SUBJECTS));
    for (int end = 0; end < 2; end++) {
        (room->half_width_m > 5 ? stack_crosswise : stack_lengthwise)(room, end ? 1 : -1);
        PUT(frame_at(room->frame, 0, 0, 180 * (float)end), "hanging_sign", 0,
            room->half_length_m - 2,
            .text = SUBJECTS[(size_t)(subject + end) % COUNT_OF(SUBJECTS)]);
    }
}

static void arrange_lab(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    PUT(head, "whiteboard", .scale = 1.4f, .text = TR_LATER("Save your work.\nThen yourself."));
    wall_stand(head, "server_rack", 2);
    wall_stand(head, "server_rack", -2);
    in_rows(room, (Vec2){1.45f, 2.3f}, 1.2f, group_computer);
}

static void put_carrels(Frame frame) {
    for (int side = 0; side < 2; side++) {
        Frame desk = frame_at(frame_at(frame, 0, 0, 180 * (float)side), 0, 0.42f, 0);
        if (!PUT(desk, "study_carrel", .fit = FIT_TUCKED)) continue;
        if (draft_chance(frame.draft, 0.3f))
            PUT(desk, "bankers_lamp", .fit = FIT_ANYWHERE);
        else
            finds_perch(desk, 0, 0.15f);
        if (draft_chance(frame.draft, 0.6f)) PUT(desk, "chair", 0, 0.6f, 170, FIT_TUCKED);
    }
}

static void arrange_study(const Interior *room) {
    PUT(room_wall(room, WALL_HEAD), "wall_clock", .scale = 1.2f);
    in_rows(room, (Vec2){1.12f, 3.6f}, 0.6f, put_carrels);
}

static void arrange_office(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    PUT(head, "rug_large", 0, 2.6f, .fit = FIT_ANYWHERE);
    group_desk(frame_at(head, 0, 2, 0));
    PUT(head, "picture_portrait", .picture = "founder", .scale = 1.1f);
    PUT_PAIR(head, "sconce", 1.2f, .strength = 0.4f);
    wall_stand(head, "safe", 2.3f);
    wall_stand(head, "grandfather_clock", -2.3f);
    group_armchair(frame_at(room->frame, -2, -2, 40));
    PUT(room->frame, "sofa", 2.2f, -2.2f, -90);
}

static void arrange_childrens_corner(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD), ring = frame_at(head, 0, 2, 0);
    PUT(ring, "rug_round", 0, 0.4f, .fit = FIT_ANYWHERE, .scale = 1.7f);
    PUT(head, "picture_landscape", .scale = 1.3f, .elevation_m = 1.5f, .picture = "whale");
    PUT(head, "armchair", 0, 0.8f);
    PUT(head, "floor_lamp", 1, 0.7f);
    PUT(head, "statue_owl", -1.4f, 0.6f, .scale = 0.6f);
    PUT(head, "globe", 2.2f, 1, .scale = 0.7f);
    for (int i = -3; i <= 3; i++)
        PUT(frame_at(ring, 0, 0, 30 * (float)i), i == 2 ? "chair_fallen" : "chair", 0, 1.6f, 180,
            .scale = 0.62f);
    finds_perch(ring, 0, 0.2f);
    for (int side = -1; side <= 1; side += 2) {
        Frame table = frame_at(room->frame, 2.1f * (float)side, -2.1f, 30);
        if (!PUT(table, "side_table")) continue;
        PUT(table, side > 0 ? "model_ship" : "bankers_lamp", .fit = FIT_ANYWHERE, .scale = 0.7f);
        PUT(table, "rug_round", .fit = FIT_ANYWHERE, .scale = 0.9f);
        PUT_PAIR(table, "chair", 0.65f, 0, -90, .scale = 0.62f);
        DROP(table, 0.3f, "book_pile", 0, 1);
    }
}

// The four quarters of a room, each looking at the middle from `in_m` inside its corner.
static Frame quarter(const Interior *room, int index, float in_m) {
    float x_m = max_float(room->half_width_m - in_m, 2.3f);
    float y_m = max_float(room->half_length_m - in_m, 2.3f);
    Vec2 at_m = frame_point(room->frame, index & 1 ? x_m : -x_m, index & 2 ? -y_m : y_m);
    return frame_facing(room->draft, at_m, room->frame.at_m);
}

static void put_globe(const Interior *room) {
    PUT(room->frame, "rug_round", .fit = FIT_ANYWHERE, .scale = 1.4f);
    PUT(room->frame, "globe", .scale = 1.8f);
    piece_glow(room->frame, 3.3f, GLOW_WARM);
}

static void arrange_map_room(const Interior *room) {
    PUT(room_wall(room, WALL_HEAD), "picture_landscape", .scale = 1.5f, .elevation_m = 1.3f,
        .picture = "storm_ship");
    PUT(quarter(room, 0, 2.2f), "telescope", .turn_deg = 180, .scale = 1.2f);
    Frame table = quarter(room, 1, 2.4f);
    if (PUT(table, "desk")) {
        PUT(table, "model_ship", 0.15f, .fit = FIT_ANYWHERE, .scale = 1.2f);
        PUT(table, "candelabra", -0.62f, 0, 90, FIT_ANYWHERE, .strength = 0.7f);
    }
    group_desk(quarter(room, 2, 2.6f));
    group_armchair(quarter(room, 3, 2.4f));
}

static void add_pillars(const Interior *room) {
    for (int end = -1; end <= 1; end += 2)
        PUT_PAIR(room->frame, "column", room->half_width_m - 2.2f,
                 (float)end * (room->half_length_m - 2.2f), .scale = room->height_m / COLUMN_M);
}

static void put_bust(const Interior *room) { PUT(room->frame, "bust", 0, 0, 180, .scale = 1.25f); }

static void arrange_gallery(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    if (PUT(head, "picture_landscape", .scale = 2, .elevation_m = 1.1f, .picture = "lighthouse")) {
        piece_fence(head, "velvet_rope",
                    (Vec2[]){{-1.9f, 0.2f}, {-1.6f, 1}, {1.6f, 1}, {1.9f, 0.2f}}, 4);
        piece_glow(frame_at(head, 0, 1.8f, 0), 3, GLOW_WARM);
    }
    int rows = 2 * places_in(room->half_length_m / 2, 4);
    float x_m = max_float(room->half_width_m - 3.2f, 2.2f);
    for (int i = 0; i < rows; i++) {
        float y_m = spaced(i, rows, room->half_length_m - 0.5f);
        if (i % 2 == 0)
            PUT_PAIR(room->frame, "sofa", x_m, y_m, 90);
        else
            PUT_PAIR(room->frame, "display_case", x_m, y_m, -90, .strength = 0.4f);
    }
    if (room->half_width_m > 5) add_pillars(room);
}

static void arrange_common_room(const Interior *room) {
    group_hearth(room, 1);
    if (room->half_length_m > 4)
        PUT(room_wall(room, WALL_FOOT), "rug_round", 0, 3, .fit = FIT_ANYWHERE, .scale = 1.2f);
    PUT(room_wall(room, WALL_HEAD), "sofa", 0, 3.5f, 180);
    group_armchair(quarter(room, 2, 2.4f));
    group_armchair(quarter(room, 3, 2.4f));
}

static void put_audience(Frame frame) {
    float askew_deg = draft_between(frame.draft, -10, 10);
    if (ground_is_free(patch_of_disc(frame.draft, frame.at_m, 0.3f), GROUND_HUNG))
        PUT(frame, draft_chance(frame.draft, 0.12f) ? "chair_fallen" : "chair", 0, 0, askew_deg);
}

static void arrange_music_room(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    if (wall_stand(head, "piano", 0))
        PUT_PAIR(head, "candelabra", 0.5f, 0.4f, .fit = FIT_ANYWHERE, .elevation_m = 1.3f);
    PUT(head, "picture_portrait", .fit = FIT_TUCKED, .elevation_m = 1.8f, .picture = "lady");
    PUT(head, "chair", 0, 1.2f, 180);
    PUT_PAIR(head, "banner", 1.6f);
    PUT(head, "lectern", 2, 1.5f, -20);
    finds_perch(head, -1.5f, 1.4f);
    in_rows(room, (Vec2){0.8f, 1.5f}, 2.1f, put_audience);
}

static void put_boxes(Frame frame) {
    float askew_deg = draft_between(frame.draft, -6, 6);
    if (draft_chance(frame.draft, 0.15f)) {
        finds_perch(frame, 0, 0);
    } else if (PUT(frame, "archive_boxes", 0, 0, askew_deg)) {
        static const char *const ON_TOP[] = {"archive_boxes", "archive_boxes", "book_pile",
                                             "candelabra"};
        PUT(frame, DRAFT_PICK(frame.draft, ON_TOP), 0, 0, -2 * askew_deg, FIT_ANYWHERE,
            .scale = 0.85f, .elevation_m = 0.98f);
    }
}

static void arrange_archive(const Interior *room) {
    wall_stand(room_wall(room, WALL_HEAD), "safe", 0);
    for (RoomWall wall = WALL_HEAD; wall < WALL_COUNT; wall += 2)
        PUT(room_wall(room, wall), "cobweb", room->half_width_m - 0.6f,
            .elevation_m = room->height_m - 0.8f);
    in_rows(room, (Vec2){1.1f, 2.2f}, 1, put_boxes);
}

static void put_lectern(const Interior *room) {
    PUT(room->frame, "rug_round", .fit = FIT_ANYWHERE);
    PUT(room->frame, "lectern", 0, 0, 180, .scale = 1.1f);
}

static void arrange_rare_books(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    if (PUT(head, "picture_portrait", .scale = 1.4f, .picture = "founder"))
        PUT_PAIR(head, "suit_of_armour", 1.6f, 0.6f);
    for (int i = 0; i < 4; i++) PUT(quarter(room, i, 2.8f), "display_case", .strength = 0.45f);
    finds_perch(room->frame, 0, -0.9f);
}

static void arrange_periodicals(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    if (PUT(head, "wall_clock", .scale = 1.2f)) PUT_PAIR(head, "notice_board", 1.4f);
    in_rows(room, (Vec2){2.6f, 3.2f}, 0.5f, group_reading_table);
}

static void arrange_entrance(const Interior *room) {
    Frame head = room_wall(room, WALL_HEAD);
    ground_mark((Patch){head, {1.2f, 0.4f}}, GROUND_HUNG);
    PUT(head, "sign", .fit = FIT_ANYWHERE, .elevation_m = 3.2f, .scale = 1.2f,
        .text = TR_LATER("Way out"));
    PUT(head, "rug_long", 0, 2.6f, .fit = FIT_ANYWHERE);
    PUT_PAIR(head, "suit_of_armour", 1.9f, 0.6f);
    PUT(head, "return_slot", 3.1f);
    if (room->half_width_m > 4 && room->half_length_m > 4) add_pillars(room);
    for (int side = -1; side <= 1; side += 2) {
        Frame desk = frame_at(room->frame, 2.6f * (float)side, 0, -90 * (float)side);
        if (!PUT(desk, "circulation_desk")) continue;
        PUT(desk, "chair", 0, -0.85f);
        PUT(room->frame, "sofa", -2.8f * (float)side, 0, 90 * (float)side);
        PUT(desk, "bankers_lamp", 1.25f, .fit = FIT_ANYWHERE);
        finds_perch(desk, -1.25f, 0);
        break;
    }
}

static const Purpose STACKS = {
    TR_LATER("The stacks"),
    SUITS_PLAIN | SUITS_LONG,
    .favour = 0.9f,
    .floor = TILE_GREEN_CARPET,
    .walls = "plaster",
    .ceiling = "planks",
    .roof = "beams",
    .floor_m = 0.3f,
    .height_m = 3.7f,
    .lamp = "pendant_lamp",
    .arrange = arrange_stacks,
    .shelved = 0.9f,
    .furniture = {"book_cart", "card_catalogue", "low_bookcase"},
    .corners = {"book_pile", "bin"},
    .find = "book",
    .haunt = {"books_fly", "laugh",
              TR_LATER("Somebody is browsing, and is not putting them back.")}};

static const Purpose LAB = {
    TR_LATER("Computer room"),
    SUITS_PLAIN,
    .needs_blind_head = true,
    .floor = TILE_LINO,
    .walls = "plaster",
    .ceiling = "ceiling_tiles",
    .bare_walls = true,
    .floor_m = 0.3f,
    .height_m = 3.6f,
    .lamp = "strip_light",
    .arrange = arrange_lab,
    .furniture = {"printer", "lockers", "vending_machine"},
    .corners = {"bin", "potted_fern"},
    .notice = TR_LATER("Your password\nmay not be ARRR"),
    .find = "laptop",
    .haunt = {"lights_flicker", "knock", TR_LATER("Every screen asks if you are still there."), 4}};

static const Purpose STUDY = {
    TR_LATER("Study hall"),
    SUITS_PLAIN | SUITS_LONG,
    .floor = TILE_BLUE_CARPET,
    .roof = "beams",
    .floor_m = 0.3f,
    .height_m = 4.2f,
    .lamp = "pendant_lamp",
    .arrange = arrange_study,
    .shelved = 0.5f,
    .furniture = {"lockers", "low_bookcase", "book_cart"},
    .corners = {"coat_stand", "potted_fern"},
    .notice = TR_LATER("Examinations are\ncloser than they look"),
    .find = "headphones",
    .haunt = {"sound", "whisper",
              TR_LATER("Somebody in the next seat is sounding out the long words.")}};

static const Purpose OFFICE = {
    TR_LATER("Head librarian's office"),
    SUITS_PLAIN,
    .needs_blind_head = true,
    .most_area_m2 = 80,
    .favour = 0.1f,
    .floor = TILE_PLANKS,
    .walls = "panelling",
    .ceiling = "coffers",
    .bare_walls = true,
    .floor_m = 0.6f,
    .height_m = 3.6f,
    .lamp = "pendant_lamp",
    .arrange = arrange_office,
    .shelved = 0.6f,
    .furniture = {"card_catalogue", "archive_boxes", "low_bookcase"},
    .corners = {"coat_stand", "globe"},
    .notice = TR_LATER("Knock, and wait.\nThen go away"),
    .find = "phone",
    .haunt = {"sound", "creak", TR_LATER("The chair is still warm. No: it is still cold.")}};

static const Purpose CHILDRENS_CORNER = {
    TR_LATER("Children's corner"),
    SUITS_PLAIN,
    .needs_blind_head = true,
    .most_area_m2 = 100,
    .favour = 0.1f,
    .floor = TILE_BLUE_CARPET,
    .walls = "wallpaper_blue",
    .roof = "beams",
    .floor_m = 0.3f,
    .height_m = 3.7f,
    .lamp = "pendant_lamp",
    .arrange = arrange_childrens_corner,
    .furniture = {"low_bookcase", "low_bookcase", "low_bookcase"},
    .corners = {"book_pile", "potted_fern"},
    .notice = TR_LATER("You must be this small\nto sit down"),
    .find = "teddy",
    .haunt = {"books_fly", "laugh", TR_LATER("The pop-up books are taking it too far.")}};

static const Purpose MAP_ROOM = {
    TR_LATER("Map room"),
    SUITS_PLAIN,
    .most_area_m2 = 120,
    .floor = TILE_PLANKS,
    .walls = "wallpaper_blue",
    .roof = "vault",
    .floor_m = 0.6f,
    .height_m = 5.4f,
    .lamp = "pendant_lamp",
    .centrepiece = put_globe,
    .arrange = arrange_map_room,
    .shelved = 0.5f,
    .furniture = {"low_bookcase", "card_catalogue", "display_case"},
    .corners = {"floor_lamp", "potted_fern"},
    .notice = TR_LATER("Please do not\nadd any X"),
    .find = "thermos",
    .haunt = {"sound", "gull", TR_LATER("The globe is wet, but only where it is blue.")}};

static const Purpose GALLERY = {
    TR_LATER("Picture room"),
    SUITS_PLAIN,
    .floor = TILE_MARBLE,
    .walls = "wallpaper_red",
    .ceiling = "coffers",
    .floor_m = 0.3f,
    .height_m = 5,
    .lamp = "chandelier",
    .lamps_in_one_row = true,
    .centrepiece = put_bust,
    .arrange = arrange_gallery,
    .furniture = {"side_table", "potted_fern", "chair"},
    .corners = {"bust", "suit_of_armour"},
    .find = "umbrella",
    .haunt = {"lightning", NULL,
              TR_LATER("You are almost sure that those eyes were painted shut.")}};

static const Purpose COMMON_ROOM = {
    TR_LATER("Common room"),
    SUITS_PLAIN,
    .needs_blind_head = true,
    .most_area_m2 = 100,
    .floor = TILE_PARQUET,
    .roof = "beams",
    .floor_m = 0.3f,
    .height_m = 4.2f,
    .lamp = "pendant_lamp",
    .arrange = arrange_common_room,
    .shelved = 0.6f,
    .furniture = {"sofa", "low_bookcase", "piano"},
    .corners = {"potted_fern", "floor_lamp"},
    .notice = TR_LATER("Wash your own mug.\nThis means you"),
    .find = "thermos",
    .haunt = {"sound", "knock",
              TR_LATER("Nobody has lit that fire since the chimney was bricked up.")}};

static const Purpose MUSIC_ROOM = {
    TR_LATER("Music room"),
    SUITS_PLAIN,
    .needs_blind_head = true,
    .most_area_m2 = 140,
    .floor = TILE_PARQUET,
    .inlay = TILE_RED_CARPET,
    .walls = "wallpaper_green",
    .ceiling = "coffers",
    .roof = "vault",
    .floor_m = 0.3f,
    .height_m = 5.6f,
    .lamp = "chandelier",
    .arrange = arrange_music_room,
    .furniture = {"side_table", "low_bookcase", "potted_fern"},
    .corners = {"bust", "potted_fern"},
    .notice = TR_LATER("No sea shanties\nafter nine"),
    .find = "headphones",
    .haunt = {"sound", "piano", TR_LATER("The recital was cancelled. Nobody told the piano.")}};

static const Purpose ARCHIVE = {
    TR_LATER("Archive"),
    SUITS_PLAIN,
    .floor = TILE_FLAGSTONE,
    .walls = "brick",
    .ceiling = "brick",
    .roof = "beams",
    .bare_walls = true,
    .height_m = 3.6f,
    .lamp = "pendant_lamp",
    .arrange = arrange_archive,
    .shelved = 0.75f,
    .furniture = {"card_catalogue", "archive_boxes", "book_cart"},
    .corners = {"barrel", "crate"},
    .notice = TR_LATER("Unsorted,\n1726 to present"),
    .find = "book",
    .haunt = {"sound", "knock", TR_LATER("One of these boxes would like to be let out.")}};

static const Purpose RARE_BOOKS = {
    TR_LATER("Rare books"),
    SUITS_PLAIN,
    .most_area_m2 = 120,
    .floor = TILE_MARBLE,
    .inlay = TILE_RED_CARPET,
    .walls = "ashlar",
    .ceiling = "coffers",
    .roof = "vault",
    .bare_walls = true,
    .floor_m = 0.6f,
    .height_m = 5.6f,
    .lamp = "chandelier",
    .centrepiece = put_lectern,
    .arrange = arrange_rare_books,
    .shelved = 0.8f,
    .furniture = {"safe", "bust", "low_bookcase"},
    .corners = {"suit_of_armour", "potted_fern"},
    .notice = TR_LATER("Gloves, please.\nNo hooks"),
    .find = "book_open",
    .haunt = {"sound", "chains",
              TR_LATER("The oldest books are chained up. You begin to see why.")}};

static const Purpose PERIODICALS = {
    TR_LATER("Newspaper room"),
    SUITS_PLAIN | SUITS_LONG,
    .floor = TILE_PARQUET,
    .inlay = TILE_GREEN_CARPET,
    .walls = "plaster",
    .roof = "beams",
    .floor_m = 0.3f,
    .height_m = 4.2f,
    .lamp = "pendant_lamp",
    .arrange = arrange_periodicals,
    .shelved = 0.6f,
    .furniture = {"card_catalogue", "low_bookcase", "armchair"},
    .corners = {"floor_lamp", "bin"},
    .notice = TR_LATER("The crossword\nis for everybody"),
    .find = "phone",
    .haunt = {"books_fly", "whisper",
              TR_LATER("Somebody has three hundred years of news to catch up on.")}};

static const Purpose ENTRANCE = {
    TR_LATER("Front hall"),
    SUITS_EXIT,
    .floor = TILE_MARBLE,
    .ceiling = "coffers",
    .floor_m = 0.3f,
    .height_m = 4.8f,
    .lamp = "chandelier",
    .lamps_in_one_row = true,
    .arrange = arrange_entrance,
    .shelved = 0.3f,
    .furniture = {"card_catalogue", "sofa", "book_cart"},
    .corners = {"coat_stand", "potted_fern"},
    .notice = TR_LATER("Have you got\neverything?"),
    .find = "umbrella",
    .haunt = {"sound", "knock", TR_LATER("Something is posting seaweed through the return slot.")}};

const Purpose *const ROOMS[] = {
    &STACKS,      &LAB,        &STUDY,   &OFFICE,     &CHILDRENS_CORNER, &MAP_ROOM, &GALLERY,
    &COMMON_ROOM, &MUSIC_ROOM, &ARCHIVE, &RARE_BOOKS, &PERIODICALS,      &ENTRANCE, NULL};
