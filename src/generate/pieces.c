#include "generate/pieces.h"

#include "content/props/props.h"

#define LEAST_HALF_M 0.18f // anything thinner could fall between the ground's spots
#define TALL_M 1.36f       // anything taller hides the wall behind it
#define CURTAINS_HALF_M 1.1f

static bool is_solid(const PropInfo *info, const Piece *piece) {
    return info->shape != SHAPE_NONE && piece->elevation_m == 0;
}

static Patch footprint(Frame frame, const PropInfo *info, float scale) {
    Vec2 half_m = {max_float(info->half_size_m.x * scale, LEAST_HALF_M),
                   max_float(info->half_size_m.y * scale, LEAST_HALF_M)};
    if (info->light.kind == LIGHT_WINDOW) half_m.x = CURTAINS_HALF_M * scale;
    if (info->mount == MOUNT_WALL) return (Patch){frame_at(frame, 0, half_m.y, 0), half_m};
    if (info->shape == SHAPE_ROUND) return (Patch){frame, .margin_m = half_m.x};
    return (Patch){frame, half_m};
}

static bool is_backed_by_wall(Frame frame, float half_width_m) {
    for (int i = -2; i <= 2; i++)
        if (draft_tile(frame.draft, frame_point(frame, half_width_m * (float)i / 2, -0.5f)) !=
            TILE_WALL)
            return false;
    return true;
}

static uint8_t wall_use(const PropInfo *info, float scale) {
    return info->mount == MOUNT_WALL || info->height_m * scale > TALL_M ? GROUND_HUNG : 0;
}

static bool fits(Frame frame, const PropInfo *info, const Piece *piece) {
    if (piece->fit == FIT_ANYWHERE || info->mount == MOUNT_CEILING) return true;
    Patch patch = footprint(frame, info, piece->scale);
    bool solid = is_solid(info, piece), hung = info->mount == MOUNT_WALL;
    if (hung && !is_backed_by_wall(frame, patch.half_m.x)) return false;
    uint8_t obstacles = solid ? GROUND_WAY : 0;
    if (piece->fit == FIT_CLEAR) {
        obstacles |= wall_use(info, piece->scale);
        if (solid || !hung) obstacles |= GROUND_TAKEN | GROUND_LITTERED;
    }
    return ground_is_free(patch, obstacles);
}

static void take_ground(Frame frame, const PropInfo *info, const Piece *piece) {
    float scale = piece->scale;
    Patch patch = footprint(frame, info, scale);
    if (is_solid(info, piece)) ground_block(patch);
    // A model's x runs to its left.
    for (uint32_t i = 0; i < info->outline_count; i++) {
        Segment line_m = info->outline_m[i];
        Vec2 from_m = frame_point(frame, -line_m.a.x * scale, line_m.a.y * scale);
        Vec2 to_m = frame_point(frame, -line_m.b.x * scale, line_m.b.y * scale);
        ground_block(patch_of_line(frame.draft, from_m, to_m, 0));
    }
    if (info->mount == MOUNT_CEILING) return;
    bool lies = info->mount == MOUNT_FLOOR && info->shape == SHAPE_NONE && piece->fit == FIT_CLEAR;
    ground_mark(patch, lies ? GROUND_LITTERED : info->outline_count ? 0 : wall_use(info, scale));
}

bool piece_put(Frame frame, Piece piece) {
    Draft *draft = frame.draft;
    const PropInfo *info = prop_info(piece.kind);
    if (piece.scale == 0) piece.scale = 1;
    frame = frame_at(frame, piece.x_m, piece.y_m, piece.turn_deg);
    if (draft->prop_count >= draft->prop_limit || !fits(frame, info, &piece)) return false;
    draft->prop_count++;
    take_ground(frame, info, &piece);

    draft_point(draft, "prop", frame.at_m);
    draft_set(draft, "kind", piece.kind);
    draft_set_angle(draft, frame.yaw_deg);
    if (piece.scale != 1) draft_set_number(draft, "scale", piece.scale);
    if (piece.strength != 0 && info->light.kind != LIGHT_NONE)
        draft_set_number(draft, "strength", piece.strength);
    if (piece.elevation_m != 0) draft_set_number(draft, "elevation", piece.elevation_m);
    if (info->shape != SHAPE_NONE && !is_solid(info, &piece)) draft_set(draft, "solid", "false");
    draft_set(draft, "text", piece.text);
    draft_set(draft, "picture", piece.picture);
    return true;
}

void piece_put_pair(Frame frame, Piece piece) {
    piece_put(frame, piece);
    piece.x_m = -piece.x_m;
    piece.turn_deg = -piece.turn_deg;
    piece_put(frame, piece);
}

bool piece_drop(Frame frame, float spread_m, Piece piece) {
    Vec2 at_m = draft_within(frame.draft,
                             box2_around((Vec2){piece.x_m, piece.y_m}, (Vec2){spread_m, spread_m}));
    piece.x_m = at_m.x;
    piece.y_m = at_m.y;
    piece.turn_deg = draft_between(frame.draft, 0, 360);
    piece.scale = (piece.scale == 0 ? 1 : piece.scale) * draft_between(frame.draft, 0.85f, 1.15f);
    return piece_put(frame, piece);
}

void piece_glow(Frame frame, float elevation_m, const char *colour) {
    Draft *draft = frame.draft;
    if (draft->prop_count >= draft->prop_limit) return;
    draft->prop_count++;
    draft_point(draft, "lamp", frame.at_m);
    draft_set(draft, "kind", "none");
    draft_set(draft, "colour", colour);
    draft_set_number(draft, "elevation", elevation_m);
    draft_set_number(draft, "strength", 0.7f);
}

void piece_fence(Frame frame, const char *style, const Vec2 *points_m, int count) {
    Draft *draft = frame.draft;
    Vec2 *posts_m = ARENA_NEW(draft->arena, Vec2, (size_t)count);
    for (int i = 0; i < count; i++) {
        posts_m[i] = frame_point(frame, points_m[i].x, points_m[i].y);
        if (i > 0) ground_block(patch_of_line(draft, posts_m[i - 1], posts_m[i], LEAST_HALF_M));
    }
    draft_line(draft, "fence", posts_m, count);
    draft_set(draft, "style", style);
}
