// segment.h: do two line segments meet, and where? Line of sight, the beam and angled walls all
// ask this. The answer comes from which side of each segment the other's ends lie on, with no
// slopes and no division, so vertical, parallel, collinear, touching and zero-length segments are
// no special risk. The sides are computed exactly for all finite floats.
#pragma once

#include "base/vec.h"

typedef struct {
    Vec2 a, b; // both ends belong to it; they may be the same point
} Segment;

typedef enum {
    SEGMENTS_DISJOINT, // no common point
    SEGMENTS_CROSS,    // one, inside both
    SEGMENTS_TOUCH,    // one, which is an end of at least one segment
    SEGMENTS_OVERLAP,  // more than one
} SegmentRelation;

// 1 when `point` is to the right of the line from `a` to `b` on the map, -1 to its left, 0 on it.
int orientation(Vec2 a, Vec2 b, Vec2 point);

// Unless they are disjoint, `*point` (which may be NULL) gets the common point nearest `first.a`.
SegmentRelation segments_intersect(Segment first, Segment second, Vec2 *point);

Vec2 segment_nearest(Segment segment, Vec2 point);
