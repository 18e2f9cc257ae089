// The sites that a beach may have many of. None holds anything that a page names.
#include "generate/beach/coast.h"

#define CRATE_M 0.8f

void outpost_cargo(Frame frame) {
    if (DROP(frame, 0, "barrel", 1, 0.1f)) DROP(frame, 0.1f, "powder_keg", 0.8f, 0.9f);
    if (PUT(frame, "crate", -0.95f, 0.2f, -12)) finds_perch(frame, -0.95f, 0.2f);
    if (PUT(frame, "crate", .fit = FIT_TUCKED))
        PUT(frame, "crate", 0, 0, 25, FIT_ANYWHERE, .scale = 0.8f, .elevation_m = CRATE_M);
}

void outpost_lamp_on_crate(Frame frame) {
    if (!PUT(frame, "crate")) return;
    PUT(frame, "lantern", .fit = FIT_ANYWHERE, .strength = 1);
    finds_perch(frame, 0, 1.1f);
}

static void arrange_hut(Frame frame) {
    static const char *const FURNITURE[] = {"armchair", "low_bookcase", "fish_rack", "desk"};
    Frame hut = frame_at(frame, 0, -1, 0);
    PUT(hut, "hut", .fit = FIT_ANYWHERE, .scale = 1.2f);
    PUT(hut, DRAFT_PICK(frame.draft, FURNITURE), 0, -1.7f);
    DROP(hut, 0.1f, "barrel", 1.7f, -0.4f);
    finds_perch(hut, -0.6f, 0);
    ground_mark((Patch){hut, {2.5f, 2.5f}}, GROUND_WAY | GROUND_LITTERED);
    ground_mark((Patch){frame_at(hut, 0, 3.4f, 0), {0.9f, 1.2f}}, GROUND_WAY);
    PUT(hut, "lantern_post", 2.6f, 3.1f, -60);
    PUT(hut, "fishing_net", -3.3f, 1, 80);
    DROP(hut, 0.2f, "lobster_pot", -1.8f, 3.2f);
    DROP(hut, 0.2f, "barrel", 3.1f, 1.6f);
}

static void arrange_grove(Frame frame) {
    for (int i = 0; i < 4; i++) {
        Frame around = frame_at(frame, 0, 0, 72 * (float)i + 70);
        if (i % 2)
            PUT(around, "palm_leaning", 0, 1.9f, .scale = 1.2f);
        else
            DROP(around, 0.4f, "palm", 0, 2, .scale = 1.15f);
        DROP(around, 0.5f, i == 2 ? "bush" : "dune_grass", 1, 2.2f, .scale = 1.2f);
    }
    PUT(frame, "skeleton", 0, -0.4f);
    PUT(frame, "lantern", 0.9f, 0, .strength = 1);
    DROP(frame, 0.1f, "book_pile", -0.9f, 0);
    finds_perch(frame, 0, 1.2f);
}

static void arrange_boats(Frame frame) {
    PUT(frame, "rowboat", -1.5f, -0.4f, 165);
    PUT(frame, "fishing_net", 1.3f, -1.6f, -15);
    PUT(frame, "torch", 0.2f, 1.5f);
    DROP(frame, 0.2f, "lobster_pot", 1.8f, 0.4f);
    DROP(frame, 0.2f, "lobster_pot", 2.3f, -0.5f);
    finds_perch(frame, 0.5f, 0);
}

static void arrange_cache(Frame frame) {
    outpost_cargo(frame_at(frame, 0, -0.8f, 0));
    PUT(frame, "lantern_post", -2, -0.4f, 60);
    piece_fence(frame, "fence_rope", (Vec2[]){{-2, -1.6f}, {0, -2.1f}, {2.2f, -1.3f}}, 3);
}

static void arrange_rocks(Frame frame) {
    DROP(frame, 0.2f, "rock_large", -0.4f, -0.8f, .scale = 1.05f);
    DROP(frame, 0.2f, "rock_small", 1.9f, -0.4f, .scale = 1.4f);
    DROP(frame, 0.2f, "crystals", -1.6f, 1.6f, .scale = 0.8f);
    DROP(frame, 0.3f, "glow_mushrooms", 1.2f, 1.2f);
    finds_perch(frame, 0, 1.8f);
}

const SiteKind HUT = {
    arrange_hut,
    {4, 4},
    LIE_ANYWHERE,
    .haunt = {"sound", "knock", TR_LATER("Nobody is home, and has just put the kettle on.")}};

const SiteKind OUTPOSTS[] = {
    {arrange_grove,
     {3, 3},
     LIE_ANYWHERE,
     .haunt = {"sound", "whisper",
               TR_LATER("He says that the book picks up after the first century.")}},
    {arrange_boats, {2.9f, 2.6f}, LIE_BY_SEA},

    {arrange_cache, {2.6f, 2.4f}, LIE_ANYWHERE},
    {arrange_rocks, {2.7f, 2.7f}, LIE_BY_CLIFFS},
    {0},
};

void outpost_yard(Frame frame, int lock) {
    static const char *const FENCES[] = {"fence_picket", "fence_palisade", "fence_iron"};
    const float far_m = YARD_HALF_M, near_m = 0.55f * YARD_HALF_M;
    const Vec2 posts_m[] = {
        {1, far_m},        {near_m, far_m},   {far_m, near_m},  {far_m, -near_m}, {near_m, -far_m},
        {-near_m, -far_m}, {-far_m, -near_m}, {-far_m, near_m}, {-near_m, far_m}, {-1, far_m}};
    Draft *draft = frame.draft;
    piece_fence(frame, FENCES[lock - 1], posts_m, COUNT_OF(posts_m));
    Frame gate = frame_at(frame, 0, far_m, 0);
    draft_point(draft, "door", gate.at_m);
    draft_set_angle(draft, gate.yaw_deg);
    draft_set_number(draft, "width", 2);
    draft_set_number(draft, "lock", (float)lock);
    // Nothing else is put inside, since the flood stops at the gate.
    ground_block((Patch){gate, {1, 0.2f}});
    ground_mark((Patch){frame_at(frame, 0, 2.6f, 0), {1.2f, 4.2f}}, GROUND_WAY | GROUND_LITTERED);
    PUT_PAIR(gate, "torch", 1.6f, 0.6f);
    outpost_cargo(frame_at(frame, 0, -2.9f, 0));
    PUT(frame,
        lock == 1   ? "rowboat"
        : lock == 2 ? "tent"
                    : "treasure_heap",
        -2.5f, 0, lock == 2 ? 90 : 0, .scale = lock == 2 ? 0.8f : 1);
    PUT(frame, lock == 1 ? "fish_rack" : "flag", 2.9f, -0.6f, -90);
    PUT(frame, "lantern_post", 2.4f, 1.6f, -90);
}
