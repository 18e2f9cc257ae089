// The beach's scenery. The models are in art/props. Rocks, trunks, posts and walls reach 0.6 m
// below their origin, so that they may stand on a slope.
#include "content/props/props.h"
#include "content/translatable.h"

// Fire and things that grow are in group 0, which never goes out; lanterns are in group 1.
#define GLOW(x, y, z, colour, strength, radius_m)                                                  \
    .light = {LIGHT_LAMP, 0, {x, y, z}, colour, strength, radius_m}
#define LANTERN(x, y, z, strength, radius_m)                                                       \
    .light = {LIGHT_LAMP, 1, {x, y, z}, {1, 0.52f, 0.18f}, strength, radius_m}
#define FIRE                                                                                       \
    { 1, 0.42f, 0.12f }
#define VIOLET                                                                                     \
    { 0.55f, 0.35f, 1 }
#define SEA_GREEN                                                                                  \
    { 0.2f, 1, 0.7f }

#define OUTLINE(walls) .outline_m = (walls), .outline_count = COUNT_OF(walls)

static const Segment HUT_WALLS[] = {
    {{-0.5f, 2}, {-2, 2}}, {{-2, 2}, {-2, -2}}, {{-2, -2}, {2, -2}},
    {{2, -2}, {2, 2}},     {{2, 2}, {0.5f, 2}},
};

// The stern is at -x and the bow at +x. Both are closed; between them lies 13 m of open sand.
static const Segment WRECK_WALLS[] = {
    // The stern castle.
    {{-10, -2.6f}, {-10, 2.6f}},
    {{-10, 2.6f}, {-6.5f, 3.6f}},
    {{-6.5f, 3.6f}, {-6.5f, -3.6f}},
    {{-6.5f, -3.6f}, {-10, -2.6f}},
    // The forecastle.
    {{7, -2.4f}, {7, 2.4f}},
    {{7, 2.4f}, {10, 0}},
    {{10, 0}, {7, -2.4f}},
    // The sides are 0.6 m thick, to take in the ribs. The front is breached from x = -2.8 to 0.8.
    {{-6.5f, 3.6f}, {-2.8f, 4}},
    {{-2.8f, 4}, {-2.8f, 3.4f}},
    {{-2.8f, 3.4f}, {-6.5f, 3}},
    {{7, 2.4f}, {4, 3.6f}},
    {{4, 3.6f}, {0.8f, 4}},
    {{0.8f, 4}, {0.8f, 3.4f}},
    {{0.8f, 3.4f}, {4, 3}},
    {{4, 3}, {7, 1.85f}},
    // The back is breached from x = -6 to -3.2 and from 1.2 to 3.8.
    {{-6.5f, -3.6f}, {-6, -3.7f}},
    {{-6, -3.7f}, {-6.5f, -3}},
    {{-3.2f, -4}, {1.2f, -4}},
    {{1.2f, -4}, {1.2f, -3.4f}},
    {{1.2f, -3.4f}, {-3.2f, -3.4f}},
    {{-3.2f, -3.4f}, {-3.2f, -4}},
    {{7, -2.4f}, {3.8f, -3.65f}},
    {{3.8f, -3.65f}, {3.8f, -3.05f}},
    {{3.8f, -3.05f}, {7, -1.85f}},
    // The foot of the mainmast, which stands outside it.
    {{-1.6f, -4}, {-1, -4.8f}},
    {{-1, -4.8f}, {-0.4f, -4}},
};

static const Segment ARCH_LEGS[] = {
    {{-1.7f, -1}, {-1.7f, 1}},     {{-1.7f, 1}, {-4.1f, 1.1f}}, {{-4.1f, 1.1f}, {-4.1f, -1.1f}},
    {{-4.1f, -1.1f}, {-1.7f, -1}}, {{1.7f, -1}, {1.7f, 1}},     {{1.7f, 1}, {4.1f, 1.1f}},
    {{4.1f, 1.1f}, {4.1f, -1.1f}}, {{4.1f, -1.1f}, {1.7f, -1}},
};

static const Segment WHALE_WALLS[] = {
    // The two rows of ribs.
    {{-2.6f, 1.3f}, {0.9f, 1.6f}},
    {{-2.6f, -1.3f}, {0.9f, -1.6f}},
    // The tail, where it comes down below head height.
    {{-3.9f, 0.7f}, {-5.6f, 1.45f}},
    // The neck and skull.
    {{1.9f, 0}, {2.5f, 0}},
    {{2.5f, -0.9f}, {2.5f, 0.9f}},
    {{2.5f, 0.9f}, {5.6f, 0}},
    {{5.6f, 0}, {2.5f, -0.9f}},
};

static const Segment MINE_POSTS[] = {
    {{-1.35f, 0}, {-1.15f, 0}},
    {{1.15f, 0}, {1.35f, 0}},
};

static const Segment FLOAT_POLES[] = {
    {{-3.05f, 0}, {-2.95f, 0}},
    {{2.95f, 0}, {3.05f, 0}},
};

static const PropInfo PROPS[] = {
    // Landmarks: the clues' sketches show these.
    {"twin_palms",
     MOUNT_FLOOR,
     SHAPE_BOX,
     {1.6f, 0.35f},
     7,
     .landmark = {TR_LATER("Twin palms"), "twin_palms"}}, // an X, seen from front or back
    {"skull_rock",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {2.1f, 2.1f},
     4.4f,
     .blocks_sight = true,
     GLOW(0, 2.2f, 2.6f, SEA_GREEN, 0.4f, 5),
     .landmark = {TR_LATER("Skull rock"), "skull_rock"}},
    {"anchor",
     MOUNT_FLOOR,
     SHAPE_BOX,
     {1, 0.35f},
     2.7f,
     .landmark = {TR_LATER("Anchor"), "anchor"}},
    // Its doorway is 1 m wide, in the middle of the wall at z = 2. It is lit and empty inside.
    {"hut",
     MOUNT_FLOOR,
     SHAPE_NONE,
     {2, 2},
     5,
     .blocks_sight = true,
     LANTERN(0, 2.4f, 0, 1, 6),
     OUTLINE(HUT_WALLS),
     .landmark = {TR_LATER("Hut"), "hut"}},
    // Walked through along z, by a gap 3.4 m wide.
    {"arch_rock",
     MOUNT_FLOOR,
     SHAPE_NONE,
     {4.1f, 1.2f},
     6,
     .blocks_sight = true,
     OUTLINE(ARCH_LEGS),
     .landmark = {TR_LATER("Rock arch"), "arch_rock"}},
    {"campfire",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {0.65f, 0.65f},
     0.9f,
     GLOW(0, 0.8f, 0, FIRE, 1.8f, 9),
     .sound = {"fire"},
     .landmark = TR_LATER("Camp fire")},
    {"cannon",
     MOUNT_FLOOR,
     SHAPE_BOX,
     {0.55f, 0.95f},
     1.15f,
     .landmark = {TR_LATER("Cannon"), "cannon"}}, // aims along +z
    {"crystals",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {0.6f, 0.6f},
     1.7f,
     GLOW(0, 1.2f, 0, VIOLET, 1.2f, 7),
     .landmark = {TR_LATER("Crystals"), "crystals"}},
    {"stalagmites",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {0.8f, 0.8f},
     2.4f,
     .landmark = {TR_LATER("Stalagmites"), "stalagmites"}},
    {"wreck",
     MOUNT_FLOOR,
     SHAPE_NONE,
     {10, 4},
     9,
     .blocks_sight = true,
     LANTERN(-5.2f, 3.2f, 0, 1.3f, 13),
     OUTLINE(WRECK_WALLS),
     .landmark = {TR_LATER("Wreck"), "wreck"}},
    {"mast",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {0.35f, 0.35f},
     8,
     .landmark = {TR_LATER("Mast"), "mast"}}, // with a crow's nest and a torn sail
    {"signpost",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {0.12f, 0.12f},
     2.2f,
     .landmark = {TR_LATER("Signpost"), "signpost"}}, // shows `text`; points to +x
    // The ribs make a tunnel along x, with the skull beyond its +x end.
    {"whale_bones",
     MOUNT_FLOOR,
     SHAPE_NONE,
     {5.6f, 1.7f},
     3.6f,
     OUTLINE(WHALE_WALLS),
     .landmark = {TR_LATER("Whale bones"), "whale_bones"}},
    // Brings its own islet and is meant for far out at sea, like the ghost ship (bow at +x).
    {"lighthouse",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {4, 4},
     20,
     .blocks_sight = true,
     GLOW(0, 9, 7, FIRE, 1, 14),
     .landmark = {TR_LATER("Lighthouse"), "lighthouse"}},
    {"ghost_ship", MOUNT_FLOOR, SHAPE_NONE, {8, 2.5f}, 15},
    {"rowboat",
     MOUNT_FLOOR,
     SHAPE_BOX,
     {0.7f, 1.6f},
     0.8f,
     .landmark = {TR_LATER("Rowing boat"), "rowboat"}}, // bow at +z

    // What grows, and what the sea leaves.
    {"palm", MOUNT_FLOOR, SHAPE_ROUND, {0.28f, 0.28f}, 6.5f},
    {"palm_leaning", MOUNT_FLOOR, SHAPE_ROUND, {0.35f, 0.35f}, 5.2f}, // crown 2.8 m toward +z
    {"rock_small", MOUNT_FLOOR, SHAPE_ROUND, {0.5f, 0.5f}, 0.6f},
    {"rock_large", MOUNT_FLOOR, SHAPE_ROUND, {1.4f, 1.4f}, 2.2f, .blocks_sight = true},
    {"rock_stack", MOUNT_FLOOR, SHAPE_ROUND, {1.6f, 1.6f}, 6.5f, .blocks_sight = true},
    {"dune_grass", MOUNT_FLOOR, SHAPE_NONE, {0.5f, 0.5f}, 0.8f},
    {"bush", MOUNT_FLOOR, SHAPE_NONE, {0.9f, 0.9f}, 1.2f},
    {"driftwood", MOUNT_FLOOR, SHAPE_BOX, {1.2f, 0.25f}, 0.5f},
    {"seaweed", MOUNT_FLOOR, SHAPE_NONE, {0.6f, 0.6f}, 0.1f},
    {"starfish", MOUNT_FLOOR, SHAPE_NONE, {0.25f, 0.25f}, 0.08f},
    {"coral", MOUNT_FLOOR, SHAPE_NONE, {0.45f, 0.45f}, 0.8f},

    // Cargo and camp.
    {"barrel", MOUNT_FLOOR, SHAPE_ROUND, {0.38f, 0.38f}, 0.95f, .top_m = 0.95f},
    {"powder_keg", MOUNT_FLOOR, SHAPE_ROUND, {0.28f, 0.28f}, 0.6f},
    {"crate", MOUNT_FLOOR, SHAPE_BOX, {0.42f, 0.42f}, 0.8f, .top_m = 0.8f},
    {"ledger_tower", MOUNT_FLOOR, SHAPE_ROUND, {1.1f, 1.1f}, 4, .blocks_sight = true},
    {"cannonballs",
     MOUNT_FLOOR,
     SHAPE_BOX,
     {0.75f, 0.25f},
     1.3f,
     .landmark = {TR_LATER("Cannonballs")}}, // shelved in order of size
    {"tent", MOUNT_FLOOR, SHAPE_BOX, {1.3f, 1.4f}, 2, .blocks_sight = true}, // opens to +z
    {"flag", MOUNT_FLOOR, SHAPE_ROUND, {0.1f, 0.1f}, 4.5f},
    {"skeleton", MOUNT_FLOOR, SHAPE_ROUND, {0.5f, 0.5f}, 1.2f}, // sits and reads, facing +z
    {"treasure_heap",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {0.9f, 0.9f},
     0.8f,
     GLOW(0, 1.3f, 0, FIRE, 0.4f, 4)},
    {"ships_wheel", MOUNT_FLOOR, SHAPE_BOX, {0.65f, 0.25f}, 1.7f},
    {"figurehead", MOUNT_FLOOR, SHAPE_ROUND, {0.5f, 0.5f}, 2.3f}, // an owl with a book

    // Lights.
    {"lantern", MOUNT_FLOOR, SHAPE_NONE, {0.15f, 0.15f}, 0.5f, LANTERN(0, 0.45f, 0, 0.7f, 5)},
    {"lantern_post", MOUNT_FLOOR, SHAPE_ROUND, {0.12f, 0.12f}, 2.8f, LANTERN(0, 2, 0.65f, 1.3f, 8)},
    {"brazier", MOUNT_FLOOR, SHAPE_ROUND, {0.3f, 0.3f}, 0.7f, GLOW(0, 1.1f, 0, FIRE, 2.2f, 9)},
    {"torch", MOUNT_FLOOR, SHAPE_ROUND, {0.08f, 0.08f}, 2, GLOW(0, 1.95f, 0, FIRE, 1.1f, 7)},

    // Fishing.
    {"fishing_net", MOUNT_FLOOR, SHAPE_BOX, {1.4f, 0.12f}, 2.1f}, // hung between two poles
    {"fish_rack", MOUNT_FLOOR, SHAPE_BOX, {1.1f, 0.4f}, 1.8f},
    {"lobster_pot", MOUNT_FLOOR, SHAPE_BOX, {0.42f, 0.3f}, 0.5f},
    {"pier_post", MOUNT_FLOOR, SHAPE_ROUND, {0.18f, 0.18f}, 1.1f}, // reaches 3 m down
    {"buoy", MOUNT_FLOOR, SHAPE_ROUND, {0.5f, 0.5f}, 1.8f},

    // A week at the seaside.
    {"deckchair", MOUNT_FLOOR, SHAPE_BOX, {0.4f, 0.58f}, 1.05f},
    {"parasol", MOUNT_FLOOR, SHAPE_ROUND, {0.08f, 0.08f}, 2.7f},
    {"bathing_hut", MOUNT_FLOOR, SHAPE_BOX, {0.92f, 0.9f}, 3.1f, .blocks_sight = true},
    {"sand_library", MOUNT_FLOOR, SHAPE_ROUND, {1.6f, 1.6f}, 3.2f},
    {"sand_ruin", MOUNT_FLOOR, SHAPE_NONE, {1.9f, 1.6f}, 1},
    {"tide_pole", MOUNT_FLOOR, SHAPE_ROUND, {0.13f, 0.13f}, 2},
    {"giant_clam", MOUNT_FLOOR, SHAPE_ROUND, {0.55f, 0.55f}, 0.6f},
    {"compass_rose", MOUNT_FLOOR, SHAPE_NONE, {1.45f, 1.45f}, 0.2f},

    // A harbour. The first two are made to carry a beacon, at the height of their light.
    {"watchtower",
     MOUNT_FLOOR,
     SHAPE_BOX,
     {1.15f, 1.15f},
     9.4f,
     GLOW(0, 8.2f, 0, FIRE, 1.5f, 12),
     .landmark = {TR_LATER("Watchtower")}},
    {"leading_light", MOUNT_FLOOR, SHAPE_BOX, {0.4f, 0.14f}, 3, GLOW(0, 2.5f, 0, FIRE, 1, 7)},
    {"float_line",
     MOUNT_FLOOR,
     SHAPE_NONE,
     {3, 0.1f},
     3.5f,
     .light = {LIGHT_LAMP, 1, {0, 2.55f, 0}, {0.75f, 1, 0.55f}, 0.8f, 6.5f},
     OUTLINE(FLOAT_POLES)},
    {"oilskins", MOUNT_FLOOR, SHAPE_ROUND, {0.35f, 0.35f}, 2.05f},
    {"boat_shed", MOUNT_FLOOR, SHAPE_ROUND, {1.2f, 1.2f}, 3.9f, .blocks_sight = true},

    // Caves.
    {"stalactites", MOUNT_CEILING, SHAPE_NONE, {0.8f, 0.8f}, 1.5f},
    {"glow_mushrooms",
     MOUNT_FLOOR,
     SHAPE_NONE,
     {0.45f, 0.45f},
     0.7f,
     GLOW(0, 0.8f, 0, SEA_GREEN, 0.6f, 4.5f)},
    // A timber frame across a tunnel that runs along z, with 2.3 m between its posts.
    {"mine_props", MOUNT_FLOOR, SHAPE_NONE, {1.5f, 0.15f}, 2.9f, OUTLINE(MINE_POSTS)},

    {"glow_worms", MOUNT_CEILING, SHAPE_NONE, {1.7f, 1.7f}, 1.7f},
    {"contraband", MOUNT_FLOOR, SHAPE_BOX, {0.78f, 0.32f}, 1.15f},
    {"stranded_boat", MOUNT_FLOOR, SHAPE_ROUND, {0.7f, 0.7f}, 4.5f},
    {"tide_gauge", MOUNT_FLOOR, SHAPE_ROUND, {0.16f, 0.16f}, 4.4f},

    // Salvage.
    {"sheerlegs", MOUNT_FLOOR, SHAPE_NONE, {2.6f, 2.6f}, 6.6f}, // to stand over a hoist
    {"great_capstan", MOUNT_FLOOR, SHAPE_ROUND, {0.8f, 0.8f}, 1.3f},
    {"ground_chain", MOUNT_FLOOR, SHAPE_NONE, {0.1f, 1}, 0.2f},
    {"hull_ribs", MOUNT_FLOOR, SHAPE_BOX, {1.9f, 0.3f}, 3.4f},

    // For puzzles. The three that ring differ in outline and in note.
    {"tiller", MOUNT_FLOOR, SHAPE_ROUND, {0.25f, 0.25f}, 1.4f},
    {"capstan", MOUNT_FLOOR, SHAPE_ROUND, {0.5f, 0.5f}, 1.15f},
    {"ships_bell", MOUNT_FLOOR, SHAPE_BOX, {0.42f, 0.15f}, 1.85f},
    {"pan_gong", MOUNT_FLOOR, SHAPE_BOX, {0.55f, 0.15f}, 1.85f},
    {"bottle_chimes", MOUNT_FLOOR, SHAPE_BOX, {0.55f, 0.15f}, 1.85f},
};

const PropTable BEACH_PROPS = {PROPS, COUNT_OF(PROPS)};
