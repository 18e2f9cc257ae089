#include "assets/formats/obj/polygon.h"

#include "base/arena.h"
#include "base/box.h"
#include "base/segment.h"

// A corner in the ring of those not yet cut off.
typedef struct {
    Vec2 at;
    uint32_t before, after;
    bool is_ear, is_flat;
} Corner;

// Only a reflex corner, which is one that is not convex, can spoil an ear. Boxes round runs of them
// make a binary tree, so that an ear is tested only against those near it. Node 1 is the root, and
// node `leaf_count + i` is corner i.
typedef struct {
    Box2 box;
    bool has_reflex;
} ReflexNode;

// Corners that were of some kind when they joined, oldest first. Each cut adds at most two.
typedef struct {
    uint32_t *corners;
    uint32_t first, end;
} Queue;

typedef struct {
    Corner *ring;
    ReflexNode *tree;
    uint32_t leaf_count;
    Queue ears, flats;
} Clipper;

Vec3 polygon_normal(const Vec3 *corners, uint32_t count) {
    Vec3 sum = {0, 0, 0};
    for (uint32_t i = 2; i < count; i++)
        sum = vec3_add(sum, vec3_cross(vec3_sub(corners[i - 1], corners[0]),
                                       vec3_sub(corners[i], corners[0])));
    return sum;
}

// Drops the axis that the face most nearly faces, so that convex corners have orientation 1.
static Vec2 flatten(Vec3 point, Vec3 normal) {
    float x = fabsf(normal.x), y = fabsf(normal.y), z = fabsf(normal.z);
    if (x >= y && x >= z) return (Vec2){normal.x > 0 ? point.y : -point.y, point.z};
    if (y >= z) return (Vec2){normal.y > 0 ? point.z : -point.z, point.x};
    return (Vec2){normal.z > 0 ? point.x : -point.x, point.y};
}

static bool is_convex(const Vec3 *corners, uint32_t count, Vec3 normal) {
    for (uint32_t i = 0; i < count; i++)
        if (orientation(flatten(corners[i], normal), flatten(corners[(i + 1) % count], normal),
                        flatten(corners[(i + 2) % count], normal)) <= 0)
            return false;
    return true;
}

static bool same_place(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

static int turn(const Corner *ring, uint32_t at) {
    return orientation(ring[ring[at].before].at, ring[at].at, ring[ring[at].after].at);
}

static void set_reflex(Clipper *clipper, uint32_t corner, bool is_reflex) {
    ReflexNode *tree = clipper->tree;
    uint32_t node = clipper->leaf_count + corner;
    if (tree[node].has_reflex == is_reflex) return;
    tree[node] = (ReflexNode){{clipper->ring[corner].at, clipper->ring[corner].at}, is_reflex};
    while ((node /= 2) > 0) {
        ReflexNode left = tree[2 * node], right = tree[2 * node + 1];
        tree[node] = left.has_reflex ? left : right;
        if (left.has_reflex && right.has_reflex)
            tree[node].box = box2_with(box2_with(left.box, right.box.min), right.box.max);
    }
}

// Whether any of the box is on the inner side of an edge, or on the edge's line.
static bool reaches_inside(Box2 box, Vec2 from, Vec2 to) {
    Vec2 innermost = {to.y > from.y ? box.min.x : box.max.x, to.x > from.x ? box.max.y : box.min.y};
    return orientation(from, to, innermost) >= 0;
}

static bool holds_reflex(const Clipper *clipper, uint32_t node, const Vec2 triangle[3],
                         Box2 around) {
    ReflexNode branch = clipper->tree[node];
    if (!branch.has_reflex || !box2_overlap(branch.box, around)) return false;
    for (int i = 0; i < 3; i++) {
        // A bridge to a hole passes through each of its ends twice.
        if (same_place(branch.box.min, triangle[i]) && same_place(branch.box.max, triangle[i]))
            return false;
        if (!reaches_inside(branch.box, triangle[i], triangle[(i + 1) % 3])) return false;
    }
    return node >= clipper->leaf_count || holds_reflex(clipper, 2 * node, triangle, around) ||
           holds_reflex(clipper, 2 * node + 1, triangle, around);
}

static void examine(Clipper *clipper, uint32_t tip) {
    Corner *ring = clipper->ring, *corner = &ring[tip];
    Vec2 triangle[] = {ring[corner->before].at, corner->at, ring[corner->after].at};
    Box2 around = box2_with(box2_with((Box2){corner->at, corner->at}, triangle[0]), triangle[2]);
    int way = turn(ring, tip);
    corner->is_flat = way == 0;
    corner->is_ear = way > 0 && !holds_reflex(clipper, 1, triangle, around);
    Queue *queue = corner->is_ear ? &clipper->ears : corner->is_flat ? &clipper->flats : NULL;
    if (queue) queue->corners[queue->end++] = tip;
}

// With no ear left the face is flat or crosses itself, and the least harmful corner has to go.
static uint32_t choose_tip(Clipper *clipper, uint32_t fallback) {
    for (Queue *ears = &clipper->ears; ears->first < ears->end;) {
        uint32_t tip = ears->corners[ears->first++];
        if (clipper->ring[tip].is_ear) return tip;
    }
    for (Queue *flats = &clipper->flats; flats->first < flats->end;) {
        uint32_t tip = flats->corners[flats->first++];
        if (clipper->ring[tip].is_flat) return tip;
    }
    return fallback;
}

static void clip_ears(Clipper *clipper, uint32_t count, uint32_t *triangles) {
    Corner *ring = clipper->ring;
    for (uint32_t i = 0; i < count; i++) set_reflex(clipper, i, turn(ring, i) <= 0);
    // Every other corner first, which halves the face with small triangles before any large one.
    for (uint32_t first = 0; first < 2; first++)
        for (uint32_t i = first; i < count; i += 2) examine(clipper, i);
    for (uint32_t left = count, after = 0; left >= 3; left--) {
        uint32_t tip = choose_tip(clipper, ring[after].after), before = ring[tip].before;
        after = ring[tip].after;
        *triangles++ = before;
        *triangles++ = tip;
        *triangles++ = after;
        ring[tip].is_ear = ring[tip].is_flat = false;
        ring[before].after = after;
        ring[after].before = before;
        // Only the two neighbours can have changed.
        set_reflex(clipper, tip, false);
        set_reflex(clipper, before, turn(ring, before) <= 0);
        set_reflex(clipper, after, turn(ring, after) <= 0);
        examine(clipper, before);
        examine(clipper, after);
    }
}

void polygon_triangulate(const Vec3 *corners, uint32_t count, uint32_t *triangles) {
    Vec3 normal = polygon_normal(corners, count);
    if (count == 3 || is_convex(corners, count, normal)) {
        for (uint32_t i = 2; i < count; i++) {
            *triangles++ = 0;
            *triangles++ = i - 1;
            *triangles++ = i;
        }
        return;
    }
    Arena scratch = {0};
    Clipper clipper = {ARENA_NEW(&scratch, Corner, count), .leaf_count = 1,
                       .ears = {ARENA_NEW(&scratch, uint32_t, 3 * (size_t)count)},
                       .flats = {ARENA_NEW(&scratch, uint32_t, 3 * (size_t)count)}};
    while (clipper.leaf_count < count) clipper.leaf_count *= 2;
    clipper.tree = ARENA_NEW(&scratch, ReflexNode, 2 * (size_t)clipper.leaf_count);
    for (uint32_t i = 0; i < count; i++)
        clipper.ring[i] =
            (Corner){flatten(corners[i], normal), (i + count - 1) % count, (i + 1) % count};
    clip_ears(&clipper, count, triangles);
    arena_free(&scratch);
}
