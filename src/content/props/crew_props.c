// What the named crew are busy with. The models are in art/props/crew_*.c.
#include "content/props/props.h"

#define OUTLINE(walls) .outline_m = (walls), .outline_count = COUNT_OF(walls)

static const Segment HAMMOCK_POSTS[] = {{{-1.68f, 0}, {-1.52f, 0}}, {{1.52f, 0}, {1.68f, 0}}};
static const Segment SNARE_POST[] = {{{-0.1f, -1.3f}, {0.1f, -1.3f}}};

// clang-format off
static const PropInfo PROPS[] = {
    // Whoever uses one of these stands on its front (+z) side.
    {"music_stand", MOUNT_FLOOR, SHAPE_ROUND, {0.2f, 0.2f}, 1.3f},
    {"gramophone", MOUNT_FLOOR, SHAPE_ROUND, {0.34f, 0.34f}, 1.8f},
    {"ledger_desk", MOUNT_FLOOR, SHAPE_BOX, {0.5f, 0.3f}, 1.25f},
    {"steam_valve", MOUNT_FLOOR, SHAPE_ROUND, {0.26f, 0.26f}, 1.75f},
    {"steam_pipe", MOUNT_FLOOR, SHAPE_ROUND, {0.26f, 0.26f}, 1.8f,
     .light = {LIGHT_LAMP, 0, {0, 1.14f, 0.6f}, {1, 0.36f, 0.1f}, 0.4f, 3.5f}},
    {"coal_heap", MOUNT_FLOOR, SHAPE_ROUND, {0.6f, 0.6f}, 0.85f},
    {"chart_table", MOUNT_FLOOR, SHAPE_BOX, {0.73f, 0.42f}, 0.95f, .top_m = 0.92f},
    {"sawhorse", MOUNT_FLOOR, SHAPE_BOX, {0.7f, 0.25f}, 0.85f},
    {"plank_pile", MOUNT_FLOOR, SHAPE_BOX, {0.95f, 0.36f}, 0.6f},

    // And in the middle of these.
    {"hammock", MOUNT_FLOOR, SHAPE_NONE, {1.7f, 0.42f}, 1.75f, OUTLINE(HAMMOCK_POSTS)},
    {"rope_snare", MOUNT_FLOOR, SHAPE_NONE, {0.66f, 1.6f}, 3.9f, OUTLINE(SNARE_POST)},
};
// clang-format on

const PropTable CREW_PROPS = {PROPS, COUNT_OF(PROPS)};
