#include "load/obj/polygon.h"

#include "base/box.h"
#include "base/segment.h"

// A corner in the ring of those not yet cut off.
typedef struct {
    Vec2 at;
    uint32_t before, after;
    bool is_ear;
} Corner;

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

static bool is_ear(const Corner *ring, uint32_t tip) {
    if (turn(ring, tip) <= 0) return false;
    Vec2 a = ring[ring[tip].before].at, b = ring[tip].at, c = ring[ring[tip].after].at;
    Box2 around = box2_with(box2_with((Box2){a, a}, b), c);
    for (uint32_t i = ring[ring[tip].after].after; i != ring[tip].before; i = ring[i].after) {
        Vec2 p = ring[i].at;
        if (!box2_contains(around, p)) continue;
        // A bridge to a hole passes through each of its ends twice.
        if (same_place(p, a) || same_place(p, b) || same_place(p, c)) continue;
        if (orientation(c, a, p) >= 0 && orientation(a, b, p) >= 0 && orientation(b, c, p) >= 0)
            return false;
    }
    return true;
}

// With no ear left the face is flat or crosses itself, and the least harmful corner has to go.
static uint32_t choose_tip(const Corner *ring, uint32_t start, uint32_t left) {
    uint32_t at = start;
    for (uint32_t i = 0; i < left; i++, at = ring[at].after)
        if (ring[at].is_ear) return at;
    for (uint32_t i = 0; i < left; i++, at = ring[at].after)
        if (turn(ring, at) == 0) return at;
    return start;
}

void polygon_triangulate(Arena *scratch, const Vec3 *corners, uint32_t count, uint32_t *triangles) {
    Vec3 normal = polygon_normal(corners, count);
    if (count == 3 || is_convex(corners, count, normal)) {
        for (uint32_t i = 2; i < count; i++) {
            *triangles++ = 0;
            *triangles++ = i - 1;
            *triangles++ = i;
        }
        return;
    }
    Corner *ring = ARENA_NEW(scratch, Corner, count);
    for (uint32_t i = 0; i < count; i++)
        ring[i] = (Corner){flatten(corners[i], normal), (i + count - 1) % count, (i + 1) % count};
    for (uint32_t i = 0; i < count; i++) ring[i].is_ear = is_ear(ring, i);
    for (uint32_t left = count, start = 0; left >= 3; left--) {
        uint32_t tip = choose_tip(ring, start, left);
        uint32_t before = ring[tip].before, after = ring[tip].after;
        *triangles++ = before;
        *triangles++ = tip;
        *triangles++ = after;
        ring[before].after = after;
        ring[after].before = before;
        // Only the two neighbours can have changed, which keeps the whole job quadratic.
        ring[before].is_ear = is_ear(ring, before);
        ring[after].is_ear = is_ear(ring, after);
        start = ring[after].after;
    }
}
