// Floors, walls and ceilings.
#include "scene/geometry/building.h"

#define FLOOR_PX_PER_M 10.0f
#define WALL_PX_PER_M 6.0f
#define CEILING_PX_PER_M 3.0f
#define DECK_THICKNESS_M 0.2f

Edge cell_edge(const Level *level, int x, int y, int side) {
    static const int STEPS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int dx = STEPS[side][0], dy = STEPS[side][1];
    Vec2 outward = {dx, dy}, middle_m = vec2_add_scaled((Vec2){x + 0.5f, y + 0.5f}, outward, 0.5f);
    const Cell *cell = level_cell(level, x, y);
    return (Edge){.x = x,
                  .y = y,
                  .dx = dx,
                  .dy = dy,
                  .left_m = vec2_add_scaled(middle_m, vec2_right(outward), -0.5f),
                  .right_m = vec2_add_scaled(middle_m, vec2_right(outward), 0.5f),
                  .inward = vec2_scale(outward, -1),
                  .cell = cell,
                  .beyond = level_cell(level, x + dx, y + dy),
                  .room = &level->rooms.items[cell->room]};
}

float slice_at(const Roof *roof, int cell_start, int slice) {
    if (slice == 0 || slice == SLICES_PER_CURVED_CELL) return slice != 0;
    float from = (cell_start - roof->centre_m) / roof->half_span_m, width = 1 / roof->half_span_m;
    float angle = lerp(asinf(clamp(from, -1, 1)), asinf(clamp(from + width, -1, 1)),
                       (float)slice / SLICES_PER_CURVED_CELL);
    return saturate((sinf(angle) - from) / width);
}

static void add_lit(Builder *builder, Facet facet, float light_px_per_m) {
    facet.light_px_per_m = light_px_per_m;
    builder_add(builder, &facet);
}

static Facet facet_level(int finish, int x, int y, float height_m) {
    return facet_flat(finish, (Vec3){x, height_m, y + 1}, (Vec3){x + 1, height_m, y + 1},
                      (Vec3){x + 1, height_m, y}, (Vec3){x, height_m, y});
}

static void build_ceiling(Builder *builder, int x, int y) {
    const Roof *roof = roof_over(builder, x, y);
    const Room *room = &builder->level->rooms.items[level_cell(builder->level, x, y)->room];
    int finish = roof->doorway ? trim_finish(room) : room->ceiling;
    int slices = roof->rise_m > 0 ? SLICES_PER_CURVED_CELL : 1, start = roof->spans_x ? x : y;
    for (int slice = 0; slice < slices; slice++) {
        float from = slices > 1 ? slice_at(roof, start, slice) : 0;
        float to = slices > 1 ? slice_at(roof, start, slice + 1) : 1;
        Box2 strip = roof->spans_x ? (Box2){{x + from, y}, {x + to, y + 1}}
                                   : (Box2){{x, y + from}, {x + 1, y + to}};
        Vec2 prepare[4] = {
            strip.min, {strip.max.x, strip.min.y}, strip.max, {strip.min.x, strip.max.y}};
        Vec3 corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = vec3_from_map(prepare[i], roof_height_m(roof, prepare[i]));
        Facet facet = facet_flat(finish, corners[0], corners[1], corners[2], corners[3]);
        facet.tangent = vec3_normalize(vec3_sub(corners[1], corners[0]));
        for (int i = 0; i < 4; i++) {
            facet.normals[i] = vec3_scale(roof_outward(roof, corners[i]), -1);
            // Unroll the curve, so that the texture is not stretched where it is steep.
            float *across = roof->spans_x ? &prepare[i].x : &prepare[i].y;
            if (slices > 1)
                *across = asinf(clamp((*across - roof->centre_m) / roof->half_span_m, -1, 1)) *
                          lerp(roof->half_span_m, roof->rise_m, 0.4f);
            facet.uv_m[i] = (Vec2){prepare[i].x, -prepare[i].y};
        }
        add_lit(builder, facet, CEILING_PX_PER_M);
    }
}

static int wall_finish(const Edge *edge) {
    bool own = edge->beyond->kind == CELL_WALL && edge->beyond->surface != SURFACE_DEFAULT;
    return own ? edge->beyond->surface : edge->room->walls;
}

static void build_wall(Builder *builder, const Edge *edge) {
    const Roof *roof = roof_over(builder, edge->x, edge->y);
    float floor_m = edge->cell->floor_m, bottom_m = floor_m, top_m = roof->spring_m + roof->rise_m;
    if (!cell_is_roofed(edge->cell) || level_has_landscape(builder->level))
        top_m = wall_top_m(builder->level, edge->x + edge->dx, edge->y + edge->dy);
    bool panelled = roof->doorway && edge->room->wainscot;
    int finish = panelled ? SURFACE_PANELLING : wall_finish(edge);
    if (edge->cell->kind == CELL_SHELF) {
        bottom_m = floor_m + LEVEL_SHELF_HEIGHT_M - 0.1f;
    } else if (!cell_is_built(edge->cell)) {
        bottom_m = floor_m - 1; // down into the sand
    } else if (edge->room->wainscot) {
        bottom_m = floor_m + WAINSCOT_HEIGHT_M;
        Facet panel =
            facet_upright(SURFACE_PANELLING, edge->left_m, edge->right_m, floor_m, bottom_m);
        for (int i = 0; i < 4; i++) panel.uv_m[i].y = bottom_m - 0.02f - panel.corners_m[i].y;
        add_lit(builder, panel, WALL_PX_PER_M);
    }
    if (top_m <= bottom_m) return;
    Facet facet = facet_upright(finish, edge->left_m, edge->right_m, bottom_m, top_m);
    if (panelled)
        for (int i = 0; i < 4; i++) facet.uv_m[i].y = (bottom_m - facet.corners_m[i].y) / 1.2f;
    add_lit(builder, facet, WALL_PX_PER_M);
}

// The strip of wall above an opening, where the next cell's ceiling is lower than this one's.
static void build_header(Builder *builder, const Edge *edge) {
    const Roof *mine = roof_over(builder, edge->x, edge->y);
    const Roof *next = roof_over(builder, edge->x + edge->dx, edge->y + edge->dy);
    if (!cell_is_roofed(edge->beyond)) return;
    bool along_x = edge->dy != 0, curved = next->rise_m > 0 && next->spans_x == along_x;
    int slices = curved ? SLICES_PER_CURVED_CELL : 1, start = along_x ? edge->x : edge->y;
    float top_m =
        cell_is_roofed(edge->cell) ? mine->spring_m + mine->rise_m : edge->beyond->ceiling_m + 0.3f;
    bool rightward = edge->right_m.x + edge->right_m.y > edge->left_m.x + edge->left_m.y;
    for (int slice = 0; slice < slices; slice++) {
        Vec2 ends[2];
        float lower_m[2], gap_m = 0;
        for (int end = 0; end < 2; end++) {
            float t = curved ? slice_at(next, start, rightward ? slice + end : slices - slice - end)
                             : (float)(end == rightward);
            ends[end] = vec2_lerp(edge->left_m, edge->right_m, rightward ? t : 1 - t);
            lower_m[end] = min_float(roof_height_m(next, ends[end]), top_m);
            gap_m += max_float(roof_height_m(mine, ends[end]) - lower_m[end], 0);
        }
        if (gap_m < 0.001f) continue;
        add_lit(builder,
                facet_flat(edge->room->walls, vec3_from_map(ends[0], lower_m[0]),
                           vec3_from_map(ends[1], lower_m[1]), vec3_from_map(ends[1], top_m),
                           vec3_from_map(ends[0], top_m)),
                WALL_PX_PER_M);
    }
}

// The outside of a floor that stands above its neighbour: a step's riser, or the edge of a pier.
static void build_riser(Builder *builder, const Edge *edge) {
    float top_m = edge->cell->floor_m, bottom_m = edge->beyond->floor_m;
    bool deck = edge->cell->kind == CELL_DECK;
    if (!cell_is_built(edge->beyond)) bottom_m = top_m - (deck ? DECK_THICKNESS_M : 2);
    if (bottom_m >= top_m) return;
    bool stone = surface_info(builder->level, edge->cell->surface).footstep == FOOTSTEP_STONE;
    add_lit(builder,
            facet_upright(stone ? SURFACE_ASHLAR : FINISH_TRIM, edge->right_m, edge->left_m,
                          bottom_m, top_m),
            WALL_PX_PER_M);
    if (deck && !cell_is_built(edge->beyond) && (edge->x + edge->y) % 2 == 0) {
        Vec2 at_m =
            vec2_add_scaled(vec2_lerp(edge->left_m, edge->right_m, 0.5f), edge->inward, 0.06f);
        builder_add_post(builder, FINISH_TRIM, at_m, 0.11f,
                         min_float(edge->cell->terrain_m, top_m) - 0.6f, top_m + 0.1f);
    }
}

// What stops the eye where the faces of a shelf leave a chink, and the board on top of it.
static void build_shelf_core(Builder *builder, const Cell *cell, int x, int y) {
    float top_m = cell->floor_m + LEVEL_SHELF_HEIGHT_M;
    Facet top = facet_level(FINISH_TRIM, x, y, top_m);
    builder_add(builder, &top);
    if (cell->ceiling_m < top_m) return;
    for (int side = 0; side < 4; side++) {
        Edge edge = cell_edge(builder->level, x, y, side);
        if (edge.beyond->kind == CELL_ROCK) // the rock has clefts, and no books face it
            add_lit(builder,
                    facet_upright(FINISH_TRIM, edge.right_m, edge.left_m, cell->floor_m, top_m),
                    WALL_PX_PER_M);
        if (edge.beyond->kind != CELL_WALL) continue;
        // It shares no corner with the wall beside it, and would leave pinholes unless it
        // overlapped.
        const float overlap = 0.001f;
        Facet back = facet_upright(FINISH_TRIM, vec2_lerp(edge.left_m, edge.right_m, -overlap),
                                   vec2_lerp(edge.left_m, edge.right_m, 1 + overlap), cell->floor_m,
                                   top_m - 0.1f);
        builder_add(builder, &back);
    }
}

// The top of a wall under the sky, and the step down to any lower wall beside it.
static void build_coping(Builder *builder, int x, int y) {
    const Level *level = builder->level;
    const Cell *cell = level_cell(level, x, y);
    int finish =
        cell->surface != SURFACE_DEFAULT ? cell->surface : level->rooms.items[cell->room].walls;
    float top_m = wall_top_m(level, x, y);
    add_lit(builder, facet_level(finish, x, y, top_m), CEILING_PX_PER_M);
    for (int side = 0; side < 4; side++) {
        Edge edge = cell_edge(level, x, y, side);
        if (edge.beyond->kind != CELL_WALL || !is_on_map(level, x + edge.dx, y + edge.dy)) continue;
        float lower_m = wall_top_m(level, x + edge.dx, y + edge.dy);
        if (lower_m < top_m)
            add_lit(builder, facet_upright(finish, edge.right_m, edge.left_m, lower_m, top_m),
                    WALL_PX_PER_M);
    }
}

void build_cell(Builder *builder, int x, int y) {
    const Level *level = builder->level;
    const Cell *cell = level_cell(level, x, y);
    bool built = cell_is_built(cell);
    if (cell->kind == CELL_WALL) {
        if (is_on_map(level, x, y) && wall_meets_sky(level, x, y)) build_coping(builder, x, y);
        return;
    }
    // Indoors the room goes on round a rock, which does not fill its cell.
    if (cell->kind == CELL_ROCK && level_has_landscape(level)) return;
    if (built) {
        add_lit(builder, facet_level(cell->surface, x, y, cell->floor_m),
                cell->kind == CELL_SHELF ? 1 : FLOOR_PX_PER_M);
        if (cell->kind == CELL_SHELF) build_shelf_core(builder, cell, x, y);
    }
    // In a landscape a ceiling is a cave's, which the cliffs provide.
    bool indoors = !level_has_landscape(level) && cell_is_roofed(cell);
    if (indoors) build_ceiling(builder, x, y);
    for (int side = 0; side < 4; side++) {
        Edge edge = cell_edge(level, x, y, side);
        bool on_map = is_on_map(level, x + edge.dx, y + edge.dy);
        if (edge.beyond->kind == CELL_WALL && (on_map || !level_has_landscape(level))) {
            build_wall(builder, &edge);
            continue;
        }
        if (built) build_riser(builder, &edge);
        if (!level_has_landscape(level) && on_map) build_header(builder, &edge);
    }
    if (indoors && built && builder->geometry->built.vertices.count < MAX_TRIMMED_VERTICES)
        build_trim(builder, x, y);
}
