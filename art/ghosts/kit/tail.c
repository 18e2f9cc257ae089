#include "ghosts/kit/tail.h"

#include "ghosts/kit/rig.h"
#include "ghosts/kit/sculpt.h"
#include "surfaces/kit/pattern.h"

static Paint tail_paint(Spot spot) {
    const Tail *tail = spot.detail;
    float swirl = waves((Vec2){spot.around + 0.9f * spot.along, spot.along}, 9, 3, 1);
    float wisp = smoothstep(0.12f, 0.3f, swirl) * smoothstep(0.05f, 0.25f, spot.along);
    Vec3 color = tint(rgb(tail->root), tail->tip, smoothstep(0.1f, 0.7f, spot.along));
    return (Paint){tint(color, tail->wisps, 0.7f * wisp),
                   (0.74f + 0.2f * wisp) * (1 - powf(spot.along, 4)), 0.8f};
}

void tail_sculpt(Figure *figure, const Tail *tail) {
    const Bone *link = figure->skeleton.bones + BONE_TAIL;
    float r = tail->girth_m;
    const Knot knots[] = {
        {{0, 0.9f, 0}, r * 0.92f, r * 0.8f, BONE_BELLY},
        {link[0].pivot_m, r, r * 0.88f, BONE_BELLY},
        {link[1].pivot_m, r * 0.8f, r * 0.74f, BONE_TAIL},
        {link[2].pivot_m, r * 0.54f, r * 0.52f, BONE_TAIL + 1},
        {link[3].pivot_m, r * 0.36f, r * 0.36f, BONE_TAIL + 2},
        {link[4].pivot_m, r * 0.23f, r * 0.23f, BONE_TAIL + 3},
        {{0.4f, 0.47f, -0.56f}, r * 0.13f, r * 0.13f, BONE_TAIL + 4},
        {{0.29f, 0.53f, -0.48f}, 0, 0, BONE_TAIL + 4},
    };
    sculpt_tube(figure, (PartDesc){tail->rings, tail->sides, tail_paint, tail, 160, 200},
                (Vec3){1, 0, 0}, knots, COUNT_OF(knots));
}
