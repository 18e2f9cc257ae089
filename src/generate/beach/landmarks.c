// The things that a beach has only one of, each with the page that says where by it to dig.
#include "generate/beach/coast.h"

static void arrange_twin_palms(Frame frame) {
    PUT_PAIR(frame, "torch", 2.8f, 0.8f);
    DROP(frame, 0.4f, "rock_small", 2.6f, -1);
    for (int i = 0; i < 4; i++) DROP(frame, 2, "dune_grass");
}

static void arrange_skull(Frame frame) {
    PUT_PAIR(frame, "torch", 2.4f, 3);
    DROP(frame, 0.3f, "rock_small", 3, 0.6f, .scale = 1.3f);
    DROP(frame, 0.3f, "bush", -3.2f, -0.5f);
    PUT(frame, "skeleton", -2.9f, 1.5f, 30);
}

static void arrange_anchor(Frame frame) {
    outpost_lamp_on_crate(frame_at(frame, 2.5f, 0.8f, 0));
    DROP(frame, 0.3f, "barrel", -2.3f, 0.4f);
    DROP(frame, 0.3f, "lobster_pot", -2.6f, -0.7f);
    for (int i = 0; i < 3; i++) DROP(frame, 2.5f, "seaweed");
}

static void arrange_arch(Frame frame) {
    PUT_PAIR(frame, "torch", 2.4f, 2.1f);
    DROP(frame, 0.3f, "rock_small", 3.8f, 2);
    DROP(frame, 0.3f, "coral", -3.6f, 2);
}

static void arrange_whale(Frame frame) {
    PUT(frame, "lantern_post", 1, 2.8f, 180);
    DROP(frame, 0.2f, "glow_mushrooms", -2, 2.3f);
    for (int i = 0; i < 4; i++) DROP(frame, 1, "dune_grass", 3 * (float)i - 4.5f, -2.4f);
}

static void arrange_gun(Frame frame) {
    PUT(frame, "cannonballs", 1.7f, -0.8f, -20);
    PUT(frame, "flag", -1.6f, -1.4f);
    PUT(frame, "lantern_post", -2, 0.4f, 90);
    DROP(frame, 0.2f, "powder_keg", 1.5f, -1.9f);
    outpost_cargo(frame_at(frame, 0, -2.8f, 0));
}

static void arrange_camp(Frame frame) {
    for (int side = -1; side <= 1; side += 2) {
        Frame around = frame_at(frame, 0, 0, 180 + 38 * (float)side);
        PUT(around, "tent", 0, 3.6f, 180);
        PUT(frame, "driftwood", 2 * (float)side, 0.3f, 90 + 12 * (float)side);
    }
    PUT(frame, "flag", 0, -4.2f);
    PUT(frame, "fish_rack", -3.8f, 1.6f, 70);
    outpost_cargo(frame_at(frame, 3.7f, 1.8f, -100));
}

static void arrange_mast(Frame frame) {
    outpost_lamp_on_crate(frame_at(frame, 1.6f, 0.6f, 30));
    PUT(frame, "ships_wheel", -2.2f, 0.6f, 25);
    DROP(frame, 0.4f, "driftwood", 1.5f, -2.2f);
    DROP(frame, 0.3f, "barrel", -1.3f, -1.2f);
}

static void arrange_wreck(Frame frame) {
    PUT(frame, "torch", 3.6f, 5);
    PUT(frame, "torch", -1.6f, 5);
    PUT(frame, "figurehead", -8, 4, -20);
    outpost_cargo(frame_at(frame, 7.5f, 4.8f, 10));
    PUT(frame, "treasure_heap", 5.2f, -0.6f);
    outpost_lamp_on_crate(frame_at(frame, -5, 0, 90));
    // Room to stand back and see it.
    ground_mark(patch_of_disc(frame.draft, frame_point(frame, 1, 6), 4), GROUND_CLAIMED);
}

const SiteKind WRECK = {
    arrange_wreck,
    {10.5f, 5.2f},
    LIE_BY_SEA,
    "wreck",
    1,
    PLOT_WITHIN,
    .page = {TR_LATER("Damaged stock"),
             TR_LATER("A ship lies open on the sand,\nher spine quite past repair.\n"
                      "Go in, and stand amidships,\nand dig inside her there.\n\nHush"),
             "wreck"},
    .haunt = {"sound", "creak", TR_LATER("The wreck still rolls a little, from habit.")}};

const SiteKind LANDMARKS[] = {
    {arrange_twin_palms,
     {3.6f, 4},
     LIE_ANYWHERE,
     "twin_palms",
     1.1f,
     PLOT_IN_SHADOW,
     2.4f,
     {TR_LATER("Cross reference"),
      TR_LATER("Two palms lean in and cross their arms,\nas I do when you talk.\n"
               "Dig where their moon-made shadow falls.\nIt is not far to walk.\n\nHush"),
      "twin_palms"},
     .opens_view = true},
    {arrange_skull,
     {3.8f, 5},
     LIE_BY_CLIFFS,
     "skull_rock",
     1,
     PLOT_AHEAD,
     3.8f,
     {TR_LATER("Anatomy, oversize"),
      TR_LATER("A head of stone with nothing in\n(I have a crew the same).\n"
               "Dig just before its grinning teeth,\nand do not give my name.\n\nHush"),
      "skull_rock"},
     .haunt = {"sound", "laugh",
               TR_LATER("The rock has seen the joke. It took three hundred years.")}},
    {arrange_anchor,
     {3.6f, 3.6f},
     LIE_BY_SEA,
     "anchor",
     1.25f,
     PLOT_IN_SHADOW,
     2.2f,
     {TR_LATER("On hold"),
      TR_LATER("An anchor with no ship to keep\nstill keeps its place all night.\n"
               "Dig in its shadow, on the side\nthat's hidden from moonlight.\n\nHush"),
      "anchor"},
     .opens_view = true,
     .haunt = {"sound", "chains", TR_LATER("Something tugs on the anchor, twice, and waits.")}},
    {arrange_arch,
     {4.8f, 3},
     LIE_BY_SEA,
     "arch_rock",
     1,
     PLOT_WITHIN,
     0,
     {TR_LATER("Architecture"),
      TR_LATER(
          "The sea has built a rocky arch\nand never hung the door.\n"
          "Stand underneath it, wipe your feet,\nthen dig straight through the floor.\n\nHush"),
      "arch_rock"},
     .opens_view = true,
     .haunt = {"sound", "knock",
               TR_LATER("Somebody knocks. There is no door, but manners are manners.")}},
    {arrange_whale,
     {6.4f, 3.2f},
     LIE_ANYWHERE,
     "whale_bones",
     1.1f,
     PLOT_WITHIN,
     0,
     {TR_LATER("Contents"),
      TR_LATER("The whale is out, and has been long;\nhis ribs are left on show.\n"
               "Step inside, as the herring did,\nand look a yard below.\n\nHush"),
      "whale_bones"},
     .haunt = {"sound", "rumble", TR_LATER("That was a stomach. The whale no longer has one.")}},
    {arrange_gun,
     {3.2f, 4.2f},
     LIE_BY_CLIFFS,
     "cannon",
     1.15f,
     PLOT_AHEAD,
     2.9f,
     {TR_LATER("A loud report"),
      TR_LATER("I do not let them fire the gun.\nI cannot bear the sound.\n"
               "Three steps before its muzzle, though,\nthere's something in the ground.\n\nHush"),
      "cannon"},
     .haunt = {"sound", "shush", TR_LATER("Somebody has shushed the cannon, just in case.")}},
    {arrange_camp,
     {5, 5},
     LIE_ANYWHERE,
     "campfire",
     1,
     PLOT_MOONWARD,
     2.6f,
     {TR_LATER("Cookery"),
      TR_LATER("Warm both your hands at the crew's camp fire,\nthen turn to face the moon.\n"
               "Three steps that way, and dig. (I did,\nwith nothing but a spoon.)\n\nHush"),
      "campfire"},
     .haunt = {"sound", "laugh", TR_LATER("The seats round the fire are all taken, you feel.")}},
    {arrange_mast,
     {3.8f, 3.8f},
     LIE_ANYWHERE,
     "mast",
     1,
     PLOT_MOONWARD,
     2.4f,
     {TR_LATER("Bookmark"),
      TR_LATER("I stuck a mast into the sand\nto keep my place till June.\n"
               "Stand with your back against it,\nand dig toward the moon.\n\nHush"),
      "mast"},
     .opens_view = true,
     .haunt = {"sound", "bell", TR_LATER("The lookout has sighted land. He is standing in it.")}},
    {0},
};
