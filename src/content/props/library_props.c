// The library's scenery. The models are in art/props.
#include "content/props/props.h"

#define AMBER 1, 0.58f, 0.24f
#define CANDLE 1, 0.42f, 0.12f
#define LEMON 1, 0.78f, 0.34f
#define MINT 0.78f, 1, 0.9f
#define GREEN 0.22f, 1, 0.5f
#define BLUE 0.3f, 0.6f, 1
#define ICE 0.6f, 0.9f, 1

// Lamp groups. A blackout cuts the mains; fire and emergency lights burn on.
enum { STEADY, MAINS };

// A strength of 1 and a radius of 6 m make an ordinary floor lamp.
#define LAMP(group, y_m, z_m, colour, strength, radius_m)                                          \
    .light = {LIGHT_LAMP, group, {0, y_m, z_m}, {colour}, strength, radius_m}
#define MOON(y_m, z_m) .light = {LIGHT_WINDOW, STEADY, {0, y_m, z_m}, {0.45f, 0.62f, 1}, 1, 8}
// The width and height are those of the glass; the curtains make a window 2.3 m wide.
#define WINDOW MOUNT_WALL, SHAPE_NONE, {0.7f, 0.12f}, 2.4f, .elevation_m = 0.7f, MOON(1.38f, 0.03f)

static const Segment VAULT_JAMBS[] = {{{-2.6f, 0}, {-1.3f, 0}}, {{1.3f, 0}, {2.6f, 0}}};

// clang-format off
static const PropInfo PROPS[] = {
    // These differ only in their view. The first looks out on the church.
    {"window", WINDOW},
    {"window_roofs", WINDOW},
    {"window_harbour", WINDOW},
    {"window_mill", WINDOW},
    {"window_dawn", WINDOW},
    {"window_dawn_harbour", WINDOW},

    // These show a picture.
    {"picture_landscape", MOUNT_WALL, SHAPE_NONE, {0.85f, 0.08f}, 1.45f, .elevation_m = 1.2f,
     .picture = "storm_ship"},
    {"picture_portrait", MOUNT_WALL, SHAPE_NONE, {0.65f, 0.08f}, 1.65f, .elevation_m = 1.1f,
     .picture = "founder"},

    // These show a text.
    {"sign", MOUNT_WALL, SHAPE_NONE, {0.7f, 0.03f}, 0.62f, .elevation_m = 1.7f},
    {"plaque", MOUNT_WALL, SHAPE_NONE, {0.42f, 0.02f}, 0.36f, .elevation_m = 1.2f},
    {"whiteboard", MOUNT_WALL, SHAPE_NONE, {1, 0.05f}, 1.2f, .elevation_m = 0.95f},
    {"hanging_sign", MOUNT_CEILING, SHAPE_NONE, {0.7f, 0.03f}, 1.05f},

    // Other things on walls
    {"wall_clock", MOUNT_WALL, SHAPE_NONE, {0.33f, 0.06f}, 1.05f, .elevation_m = 1.8f,
     .sound = {"clock", 7}},
    {"notice_board", MOUNT_WALL, SHAPE_NONE, {0.7f, 0.03f}, 0.94f, .elevation_m = 1.15f},
    {"banner", MOUNT_WALL, SHAPE_NONE, {0.55f, 0.05f}, 2.2f, .elevation_m = 1.25f},
    // Hangs from its top edge, so raise it to touch the ceiling or a beam.
    {"cobweb", MOUNT_WALL, SHAPE_NONE, {0.5f, 0.25f}, 0.8f, .elevation_m = 2.8f},
    {"return_slot", MOUNT_WALL, SHAPE_BOX, {0.48f, 0.3f}, 1.65f},
    {"radiator", MOUNT_WALL, SHAPE_NONE, {0.55f, 0.1f}, 0.66f},
    {"fireplace", MOUNT_WALL, SHAPE_BOX, {1.15f, 0.35f}, 1.55f,
     LAMP(STEADY, 0.55f, 1.05f, CANDLE, 1.1f, 7),
     .sound = {"fire", -2}},
    // Leans on a wall or a shelf behind it.
    {"ladder", MOUNT_WALL, SHAPE_NONE, {0.28f, 0.3f}, 2.6f},

    // Lamps
    {"floor_lamp", MOUNT_FLOOR, SHAPE_ROUND, {0.2f, 0.2f}, 1.75f,
     LAMP(MAINS, 1.5f, 0, AMBER, 1, 6)},
    {"bankers_lamp", MOUNT_FLOOR, SHAPE_NONE, {0.18f, 0.11f}, 0.45f,
     LAMP(MAINS, 0.4f, 0.05f, LEMON, 0.55f, 4)},
    {"candelabra", MOUNT_FLOOR, SHAPE_NONE, {0.22f, 0.1f}, 0.62f,
     LAMP(STEADY, 0.62f, 0, CANDLE, 0.5f, 4)},
    {"sconce", MOUNT_WALL, SHAPE_NONE, {0.25f, 0.14f}, 0.5f, .elevation_m = 1.85f,
     LAMP(MAINS, 0.38f, 0.35f, AMBER, 0.65f, 5)},
    {"pendant_lamp", MOUNT_CEILING, SHAPE_NONE, {0.32f, 0.32f}, 1,
     LAMP(MAINS, -1.05f, 0, AMBER, 1, 6)},
    // Needs a ceiling of 4.2 m or more.
    {"chandelier", MOUNT_CEILING, SHAPE_NONE, {0.85f, 0.85f}, 1.9f,
     LAMP(MAINS, -1.5f, 0, AMBER, 2, 10)},
    {"strip_light", MOUNT_CEILING, SHAPE_NONE, {0.7f, 0.13f}, 0.4f,
     LAMP(MAINS, -0.55f, 0, MINT, 0.9f, 6)},
    {"exit_sign", MOUNT_WALL, SHAPE_NONE, {0.3f, 0.05f}, 0.26f, .elevation_m = 2.45f,
     LAMP(STEADY, 0.1f, 0.35f, GREEN, 0.3f, 3.5f)},

    // Tables and seats. Whoever sits at a desk is on its front (+z) side.
    {"reading_table", MOUNT_FLOOR, SHAPE_BOX, {1.2f, 0.55f}, 0.78f, .top_m = 0.78f},
    {"side_table", MOUNT_FLOOR, SHAPE_ROUND, {0.33f, 0.33f}, 0.65f, .top_m = 0.65f},
    {"desk", MOUNT_FLOOR, SHAPE_BOX, {0.8f, 0.4f}, 0.78f, .top_m = 0.78f},
    // Its front is the borrowers' side. The stamp, bell and ledger leave both ends clear.
    {"circulation_desk", MOUNT_FLOOR, SHAPE_BOX, {1.6f, 0.45f}, 1.05f, .top_m = 1.05f},
    {"chair", MOUNT_FLOOR, SHAPE_ROUND, {0.25f, 0.25f}, 1.05f, .top_m = 0.48f},
    {"chair_fallen", MOUNT_FLOOR, SHAPE_NONE, {0.25f, 0.53f}, 0.52f},
    {"armchair", MOUNT_FLOOR, SHAPE_BOX, {0.48f, 0.43f}, 1.25f, .top_m = 0.5f},
    {"sofa", MOUNT_FLOOR, SHAPE_BOX, {1.05f, 0.43f}, 0.98f, .top_m = 0.5f},

    // The reading rooms
    {"card_catalogue", MOUNT_FLOOR, SHAPE_BOX, {0.6f, 0.28f}, 1.35f, .top_m = 1.35f},
    // It goes over forward or backward, and takes with it the next within 3.3 m.
    {"tall_stack", MOUNT_FLOOR, SHAPE_BOX, {1.2f, 0.25f}, 3.9f, .blocks_sight = true},
    {"low_bookcase", MOUNT_FLOOR, SHAPE_BOX, {0.8f, 0.32f}, 1.05f, .top_m = 1.05f},
    {"book_cart", MOUNT_FLOOR, SHAPE_BOX, {0.5f, 0.25f}, 1.1f},
    {"lectern", MOUNT_FLOOR, SHAPE_ROUND, {0.3f, 0.3f}, 1.3f},
    {"globe", MOUNT_FLOOR, SHAPE_ROUND, {0.42f, 0.42f}, 1.4f},
    {"grandfather_clock", MOUNT_FLOOR, SHAPE_BOX, {0.34f, 0.22f}, 2.45f,
     .sound = {"clock"}},
    {"piano", MOUNT_FLOOR, SHAPE_BOX, {0.75f, 0.32f}, 1.3f},
    {"suit_of_armour", MOUNT_FLOOR, SHAPE_ROUND, {0.4f, 0.4f}, 2.1f},
    {"bust", MOUNT_FLOOR, SHAPE_ROUND, {0.27f, 0.27f}, 1.85f}, // the founder, on a pedestal
    {"statue_owl", MOUNT_FLOOR, SHAPE_BOX, {0.45f, 0.45f}, 2.3f, .blocks_sight = true},
    // Scale it to meet the ceiling.
    {"column", MOUNT_FLOOR, SHAPE_ROUND, {0.36f, 0.36f}, 4, .blocks_sight = true},
    {"potted_fern", MOUNT_FLOOR, SHAPE_ROUND, {0.26f, 0.26f}, 1.2f},
    {"coat_stand", MOUNT_FLOOR, SHAPE_ROUND, {0.25f, 0.25f}, 1.95f},
    {"bin", MOUNT_FLOOR, SHAPE_NONE, {0.18f, 0.18f}, 0.42f},

    // Underfoot, or on a table
    {"rug_round", MOUNT_FLOOR, SHAPE_NONE, {1.3f, 1.3f}, 0.015f, .top_m = 0.015f},
    {"rug_long", MOUNT_FLOOR, SHAPE_NONE, {0.7f, 2}, 0.015f, .top_m = 0.015f},
    {"rug_large", MOUNT_FLOOR, SHAPE_NONE, {2, 1.5f}, 0.015f, .top_m = 0.015f},
    {"book_pile", MOUNT_FLOOR, SHAPE_NONE, {0.22f, 0.2f}, 0.5f},
    {"scattered_books", MOUNT_FLOOR, SHAPE_NONE, {0.65f, 0.5f}, 0.16f},
    {"scattered_papers", MOUNT_FLOOR, SHAPE_NONE, {0.6f, 0.42f}, 0.06f},
    {"spilled_mug", MOUNT_FLOOR, SHAPE_NONE, {0.22f, 0.15f}, 0.1f},

    // The closed stacks. The signs show a text.
    {"aisle_sign", MOUNT_CEILING, SHAPE_NONE, {0.9f, 0.03f}, 1.2f},
    {"easel_sign", MOUNT_FLOOR, SHAPE_BOX, {0.45f, 0.2f}, 1.6f},
    {"great_bookcase", MOUNT_FLOOR, SHAPE_BOX, {0.5f, 0.32f}, 4.5f, .blocks_sight = true},
    {"book_tower", MOUNT_FLOOR, SHAPE_ROUND, {0.4f, 0.4f}, 3},
    {"book_wheel", MOUNT_FLOOR, SHAPE_BOX, {2.2f, 0.75f}, 4.7f},
    {"book_flock", MOUNT_CEILING, SHAPE_NONE, {3, 3}, 2},

    // The study wing. A computer shows a picture, and stands on a desk.
    {"computer", MOUNT_FLOOR, SHAPE_NONE, {0.32f, 0.33f}, 0.55f,
     LAMP(MAINS, 0.35f, 0.45f, BLUE, 0.35f, 3),
     .picture = "screensaver"},
    {"computer_desk", MOUNT_FLOOR, SHAPE_BOX, {0.7f, 0.4f}, 0.75f, .top_m = 0.75f},
    {"office_chair", MOUNT_FLOOR, SHAPE_ROUND, {0.3f, 0.3f}, 1.05f},
    {"study_carrel", MOUNT_FLOOR, SHAPE_BOX, {0.55f, 0.4f}, 1.45f, .top_m = 0.76f},
    {"printer", MOUNT_FLOOR, SHAPE_BOX, {0.45f, 0.33f}, 1.15f},
    {"server_rack", MOUNT_FLOOR, SHAPE_BOX, {0.36f, 0.4f}, 2.05f, .blocks_sight = true,
     LAMP(STEADY, 1.2f, 0.7f, GREEN, 0.2f, 2.5f)},
    {"vending_machine", MOUNT_FLOOR, SHAPE_BOX, {0.52f, 0.4f}, 2, .blocks_sight = true,
     LAMP(MAINS, 1.2f, 0.8f, ICE, 0.6f, 4)},
    {"lockers", MOUNT_FLOOR, SHAPE_BOX, {0.62f, 0.25f}, 1.95f, .blocks_sight = true},

    // The same in a power cut. Each has a twin that `appears` on it, and shows a picture.
    {"terminals", MOUNT_FLOOR, SHAPE_BOX, {1, 0.4f}, 1.4f},
    {"terminals_awake", MOUNT_FLOOR, SHAPE_NONE, {1, 0.4f}, 1.4f, .picture = "hush"},
    {"screen_wall", MOUNT_WALL, SHAPE_NONE, {2.85f, 0.2f}, 4, .elevation_m = 1},
    {"screen_wall_awake", MOUNT_WALL, SHAPE_NONE, {2.85f, 0.2f}, 4, .elevation_m = 1,
     .picture = "hush"},
    {"candle_stand", MOUNT_FLOOR, SHAPE_ROUND, {0.22f, 0.22f}, 1.8f,
     LAMP(STEADY, 1.65f, 0, CANDLE, 1, 6)},

    // A gallery of figureheads. On a dais a statue needs an elevation; the sheets allow for it.
    {"dais", MOUNT_FLOOR, SHAPE_ROUND, {0.66f, 0.66f}, 0.3f, .top_m = 0.3f},
    {"statue_asleep", MOUNT_FLOOR, SHAPE_ROUND, {0.4f, 0.4f}, 2.3f},
    {"statue_awake", MOUNT_FLOOR, SHAPE_ROUND, {0.4f, 0.4f}, 2.3f},
    {"shrouded_statue", MOUNT_FLOOR, SHAPE_ROUND, {0.45f, 0.45f}, 2.6f},
    {"fallen_sheet", MOUNT_FLOOR, SHAPE_NONE, {0.7f, 0.7f}, 0.45f},

    // The boiler room
    {"boiler", MOUNT_FLOOR, SHAPE_BOX, {2.55f, 2.1f}, 7, .blocks_sight = true,
     LAMP(STEADY, 1.5f, 3.4f, CANDLE, 2.4f, 13), .sound = {"fire", -9}},
    {"pipe_tangle", MOUNT_WALL, SHAPE_NONE, {3, 0.35f}, 5.2f},
    {"wall_pipes", MOUNT_WALL, SHAPE_NONE, {2, 0.2f}, 0.5f, .elevation_m = 2.6f},

    // The vault
    {"display_case", MOUNT_FLOOR, SHAPE_BOX, {0.6f, 0.36f}, 1.4f,
     LAMP(MAINS, 1.3f, 0, AMBER, 0.3f, 3)},
    {"safe", MOUNT_FLOOR, SHAPE_BOX, {0.48f, 0.42f}, 1.35f, .top_m = 1.35f},
    {"archive_boxes", MOUNT_FLOOR, SHAPE_BOX, {0.52f, 0.3f}, 1},
    {"orrery", MOUNT_FLOOR, SHAPE_ROUND, {0.75f, 0.75f}, 2,
     LAMP(STEADY, 1.75f, 0, CANDLE, 0.7f, 5)},
    {"orrery_pedestal", MOUNT_FLOOR, SHAPE_ROUND, {0.76f, 0.76f}, 1}, // under a `great_orrery`
    // Stands in the mouth of a passage 4 m wide and 3.6 m high, which a `vault_door` shuts.
    {"vault_frame", MOUNT_FLOOR, SHAPE_NONE, {2.6f, 0.2f}, 4.2f,
     .outline_m = VAULT_JAMBS, .outline_count = COUNT_OF(VAULT_JAMBS)},
    {"model_ship", MOUNT_FLOOR, SHAPE_NONE, {0.5f, 0.18f}, 0.95f}, // stands on a table
    {"telescope", MOUNT_FLOOR, SHAPE_ROUND, {0.42f, 0.42f}, 1.85f},

    // The returns desk. The stamp comes down 0.42 m to its left, on the height of the log's page.
    {"returns_desk", MOUNT_FLOOR, SHAPE_BOX, {1.3f, 0.5f}, 0.8f, .top_m = 0.8f},
    {"open_log", MOUNT_FLOOR, SHAPE_NONE, {0.55f, 0.34f}, 0.07f},
    {"great_stamp", MOUNT_FLOOR, SHAPE_NONE, {0.18f, 0.12f}, 0.45f},
    {"dust_sheet", MOUNT_FLOOR, SHAPE_NONE, {0.4f, 0.32f}, 0.61f},
    // These show a text.
    {"stamp_mark", MOUNT_FLOOR, SHAPE_NONE, {0.22f, 0.1f}, 0},
    {"placard", MOUNT_FLOOR, SHAPE_NONE, {0.56f, 0.1f}, 2.02f},

    // For puzzles. The three that ring differ in outline and in note.
    {"lever", MOUNT_FLOOR, SHAPE_ROUND, {0.25f, 0.25f}, 1.4f},
    {"crank", MOUNT_FLOOR, SHAPE_ROUND, {0.28f, 0.28f}, 1.4f},
    {"bell", MOUNT_FLOOR, SHAPE_BOX, {0.42f, 0.22f}, 1.75f},
    {"gong", MOUNT_FLOOR, SHAPE_BOX, {0.55f, 0.22f}, 1.75f},
    {"chimes", MOUNT_FLOOR, SHAPE_BOX, {0.45f, 0.22f}, 1.85f},
};
// clang-format on

const PropTable LIBRARY_PROPS = {PROPS, COUNT_OF(PROPS)};
