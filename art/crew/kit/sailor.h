// sailor.h: what the named members of the crew have in common. There are eight of them, each in one
// level, so they are built of fewer points and frames than the ghosts that are met everywhere.
// Each brings a face, a coat, tools and four acts; the rest is supplied.
#pragma once

#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum { INK = 0x101830, LINEN = 0xF4F0E4 };
extern const Dye WOOD, BRASS, STEEL, ROPE, BLACK, WHITE;

// Indices into Pose.flaps. The last two are the sailor's own.
enum { LEFT_TOOL, RIGHT_TOOL, BOOK, HAT, EXTRA, SECOND_EXTRA };
enum {
    BONE_LEFT_TOOL = BONE_FLAP + LEFT_TOOL,
    BONE_RIGHT_TOOL,
    BONE_BOOK,
    BONE_HAT,
    BONE_EXTRA,
    BONE_SECOND_EXTRA
};

// As a flap's motion: to put away what is usually seen, and to bring out what is stowed.
#define HIDDEN                                                                                     \
    {                                                                                              \
        .swell = { -1, -1, -1 }                                                                    \
    }
#define SHOWN                                                                                      \
    {                                                                                              \
        .swell = { 1, 1, 1 }                                                                       \
    }

// Where a fist closes, at rest. A tool is sculpted through there along z, the way the thumb points.
#define GRIP_X_M (KNUCKLE_X_M - 0.02f)
#define GRIP_Y_M (ARM_Y_M - 0.06f)
// Knots of a tool: toward the knuckles, toward the back of the hand, and along it.
#define IN_LEFT(x, y, z, wide, thick)                                                              \
    { {GRIP_X_M + (x), GRIP_Y_M + (y), z}, wide, thick, BONE_LEFT_TOOL }
#define IN_RIGHT(x, y, z, wide, thick)                                                             \
    { {-GRIP_X_M - (x), GRIP_Y_M + (y), z}, wide, thick, BONE_RIGHT_TOOL }

typedef struct {
    const char *name;
    float scale;
    uint32_t flesh, pale, deep;
    Face face; // with no `complexion`, it is plain flesh
    const Dye *brows, *sleeves;
    float chest_m, belly_m;  // half widths
    float arm_m;             // radius
    Vec3 (*coat)(Vec3 at_m); // the colour of the body
    Flap extras[2];
    void (*dress)(Figure *figure, const Clay *skull); // adds nose, hair, hat and tools
    PoseFn *walk;
    PoseFn *habit, *errand; // each goes round once in 2.5 s
    PoseFn *undone;         // 3 s
    float brandish_deg;     // turns the right tool to lie along the fingers, in a fight
    bool tailless;
} Sailor;

// Writes NAME.md2 and NAME.png.
void sailor_save(const Sailor *given);

// A fist at a place as the chest sees it, with its tool pointing `toward`. Unlike a HandPose, the
// right one is not written as its mirror image.
HandPose left_fist(Vec3 at_m, Vec3 toward, Vec3 knuckles);
HandPose right_fist(Vec3 at_m, Vec3 toward, Vec3 knuckles);

// Nose in the air, with the hands as given.
Pose strut(float time, HandPose left, HandPose right);

// Both hands and the body as they are when a fight begins: the last key of `undone`.
Pose squaring_up(void);

#define ON_HIP                                                                                     \
    (HandPose) { {0.5f, 0.86f, 0.1f}, {-0.6f, -0.7f, 0.3f}, {-0.5f, 0, -1}, 0.9f }
#define FLUNG                                                                                      \
    (HandPose) { {0.8f, 1.5f, 0.05f}, {0.7f, 1, 0}, {0, 0, 1}, 0.1f }
#define LIMP                                                                                       \
    (HandPose) { {0.46f, 0.66f, 0.14f}, {0.1f, -1, 0.1f}, {-1, 0, 0}, 0.3f }
#define AGHAST                                                                                     \
    { .gape = 1.4f, .wail = 0.7f, .frown = -1.8f, .surprise = 1.1f, .squint = -0.3f }
#define DAZED                                                                                      \
    { .gape = 0.5f, .wail = 0.6f, .frown = -1.5f, .quizzical = 1.6f, .squint = 0.35f }

#define POSE_AT(time, ...)                                                                         \
    pose_between((Pose[]){__VA_ARGS__}, COUNT_OF(((Pose[]){__VA_ARGS__})), time)
