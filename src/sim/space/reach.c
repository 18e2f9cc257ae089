#include "sim/space/reach.h"

#define CLEARANCE_M 0.05f // keeps the end of the line out of the thing itself
#define SPARE_M 0.2f

bool reach_footprint(const Space *space, const Footprint *footprint, Vec2 from_m, float reach_m) {
    Vec2 outward;
    float distance_m = footprint_distance(footprint, from_m, &outward);
    if (distance_m > reach_m) return false;
    Vec2 edge_m = vec2_add_scaled(from_m, outward, -max_float(distance_m - CLEARANCE_M, 0));
    // A line may end inside a wall, which would let a window be worked from the room behind it.
    int cell = floor_to_int(edge_m.y) * space->grid.width + floor_to_int(edge_m.x);
    return cell >= 0 && cell < space->grid.width * space->grid.height &&
           !(space->cells[cell].blocks & BLOCKS_REACH) &&
           space_line_is_clear(space, from_m, edge_m, BLOCKS_REACH);
}

bool reach_prop(const Space *space, const Prop *prop, Vec2 from_m) {
    Footprint footprint = prop_footprint(prop);
    return reach_footprint(space, &footprint, from_m, USE_REACH_M);
}

bool reach_part(const Space *space, Vec2 at_m, Vec2 from_m) {
    Footprint footprint = footprint_round(at_m, PART_RADIUS_M);
    return reach_footprint(space, &footprint, from_m, USE_REACH_M);
}

bool walk_map_reaches_prop(const WalkMap *map, const Space *space, const Prop *prop) {
    float reach_m = USE_REACH_M - SPARE_M;
    Footprint footprint = prop_footprint(prop), around = footprint;
    around.margin_m += reach_m;
    SpotSpan span = walk_map_span(map, footprint_box(&around));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (map->spots[y * map->width + x] & SPOT_REACHED &&
                reach_footprint(space, &footprint, spot_place(x, y), reach_m))
                return true;
    return false;
}
