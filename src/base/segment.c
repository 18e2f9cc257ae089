#include "base/segment.h"

#include "base/box.h"

enum { TERMS = 6 };

// Twice the signed area of the triangle, with the exact sign. The product of two floats fits a
// double, so only the sum can round. That is first tried plainly; when it is too near zero to
// trust, it is done again keeping each rounding error as a further, smaller term.
static double signed_area(Vec2 a, Vec2 b, Vec2 c) {
    double terms[TERMS] = {(double)a.x * b.y,  -(double)a.y * b.x, (double)b.x * c.y,
                           -(double)b.y * c.x, (double)c.x * a.y,  -(double)c.y * a.x};
    double sum = 0, magnitude = 0;
    for (int i = 0; i < TERMS; i++) {
        sum += terms[i];
        magnitude += fabs(terms[i]);
    }
    if (fabs(sum) > magnitude * 1e-7) return sum;

    for (int i = 1; i < TERMS; i++) {
        for (int j = 0; j < i; j++) {
            double rounded = terms[i] + terms[j], part = rounded - terms[i];
            terms[j] = (terms[i] - (rounded - part)) + (terms[j] - part);
            terms[i] = rounded;
        }
    }
    // No two terms now share a bit position and they grow in size, so the last decides the sign.
    sum = 0;
    for (int i = 0; i < TERMS; i++) sum += terms[i];
    return sum;
}

static int sign(double value) { return (value > 0) - (value < 0); }

int orientation(Vec2 a, Vec2 b, Vec2 point) { return sign(signed_area(a, b, point)); }

static Box2 bounds(Segment s) {
    return (Box2){{min_float(s.a.x, s.b.x), min_float(s.a.y, s.b.y)},
                  {max_float(s.a.x, s.b.x), max_float(s.a.y, s.b.y)}};
}

SegmentRelation segments_intersect(Segment first, Segment second, Vec2 *point) {
    Box2 first_box = bounds(first), second_box = bounds(second);
    if (!box2_overlap(first_box, second_box)) return SEGMENTS_DISJOINT;

    double from = signed_area(second.a, second.b, first.a);
    double to = signed_area(second.a, second.b, first.b);
    int side_a = orientation(first.a, first.b, second.a);
    int side_b = orientation(first.a, first.b, second.b);
    if (sign(from) * sign(to) < 0 && side_a * side_b < 0) {
        double t = from / (from - to);
        if (point)
            *point = (Vec2){(float)(first.a.x + t * ((double)first.b.x - first.a.x)),
                            (float)(first.a.y + t * ((double)first.b.y - first.a.y))};
        return SEGMENTS_CROSS;
    }

    // Any other contact includes an end of one segment that lies on the other.
    Vec2 shared[4];
    int count = 0;
    if (from == 0 && box2_contains(second_box, first.a)) shared[count++] = first.a;
    if (side_a == 0 && box2_contains(first_box, second.a)) shared[count++] = second.a;
    if (side_b == 0 && box2_contains(first_box, second.b)) shared[count++] = second.b;
    if (to == 0 && box2_contains(second_box, first.b)) shared[count++] = first.b;
    if (count == 0) return SEGMENTS_DISJOINT;

    SegmentRelation relation = SEGMENTS_TOUCH;
    Vec2 nearest = shared[0];
    for (int i = 1; i < count; i++) {
        if (shared[i].x != shared[0].x || shared[i].y != shared[0].y) relation = SEGMENTS_OVERLAP;
        if (box2_contains(bounds((Segment){first.a, nearest}), shared[i])) nearest = shared[i];
    }
    if (point) *point = nearest;
    return relation;
}

Vec2 segment_nearest(Segment segment, Vec2 point) {
    Vec2 along = vec2_sub(segment.b, segment.a);
    float length_squared = vec2_dot(along, along);
    if (length_squared == 0) return segment.a;
    float t = vec2_dot(vec2_sub(point, segment.a), along) / length_squared;
    return vec2_add_scaled(segment.a, along, saturate(t));
}
