#include "scene/effects/sprites.h"

enum { SHEET_SIDE = 4 };

Rgba8 sprite_light(Vec3 colour, float strength) {
    colour = vec3_scale(colour, strength);
    return (Rgba8){pack_unit(colour.x), pack_unit(colour.y), pack_unit(colour.z), 0};
}

Rgba8 sprite_paint(Vec3 colour, float opacity) {
    Rgba8 paint = sprite_light(colour, saturate(opacity));
    paint.a = pack_unit(opacity);
    return paint;
}

void sprite_quad(Scene *scene, Sprite sprite, Vec3 at_m, Vec3 across, Vec3 up, Rgba8 colour) {
    if (scene->sprite_count == SCENE_MAX_SPRITES || !(colour.r | colour.g | colour.b | colour.a))
        return;
    static const Vec2 CORNERS[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    int column = sprite % SHEET_SIDE, row = sprite / SHEET_SIDE;
    // A plain square is read from its very middle, where no mipmap has a neighbour bleeding in.
    float reach = sprite == SPRITE_SQUARE ? 0 : 0.49f;
    SpriteVertex *vertices = scene->sprites[scene->sprite_count++];
    for (int i = 0; i < 4; i++) {
        Vec2 corner = CORNERS[i];
        vertices[i] =
            (SpriteVertex){vec3_add_scaled(vec3_add_scaled(at_m, across, corner.x), up, corner.y),
                           {(column + 0.5f + corner.x * reach) / SHEET_SIDE,
                            (row + 0.5f - corner.y * reach) / SHEET_SIDE},
                           colour};
    }
}

void sprite_facing_eye(Scene *scene, Sprite sprite, Vec3 at_m, float radius_m, float turn_rad,
                       Rgba8 colour) {
    const Camera *camera = &scene->camera;
    float c = radius_m * cosf(turn_rad), s = radius_m * sinf(turn_rad);
    sprite_quad(scene, sprite, at_m, vec3_add_scaled(vec3_scale(camera->right, c), camera->up, s),
                vec3_add_scaled(vec3_scale(camera->up, c), camera->right, -s), colour);
}

void sprite_lying(Scene *scene, Sprite sprite, Vec3 at_m, float radius_m, Rgba8 colour) {
    sprite_quad(scene, sprite, at_m, (Vec3){radius_m, 0, 0}, (Vec3){0, 0, -radius_m}, colour);
}

void sprite_line(Scene *scene, Vec3 from_m, Vec3 to_m, float half_width_m, Rgba8 colour) {
    Vec3 middle_m = vec3_lerp(from_m, to_m, 0.5f), along = vec3_sub(to_m, middle_m);
    Vec3 across = vec3_normalize(vec3_cross(along, vec3_sub(scene->camera.at_m, middle_m)));
    sprite_quad(scene, SPRITE_SQUARE, middle_m, vec3_scale(across, half_width_m), along, colour);
}

// It is the middle row of a glow, drawn out.
void sprite_ribbon(Scene *scene, RibbonEnd from, RibbonEnd to) {
    uint32_t index = scene->sprite_count;
    sprite_quad(scene, SPRITE_GLOW, from.at_m, from.across_m, (Vec3){0, 0, 0},
                from.colour.r > to.colour.r ? from.colour : to.colour);
    if (scene->sprite_count == index) return;
    SpriteVertex *corners = scene->sprites[index];
    corners[2].at_m = vec3_add(to.at_m, to.across_m);
    corners[3].at_m = vec3_sub(to.at_m, to.across_m);
    float row = (corners[0].uv.y + corners[2].uv.y) / 2;
    for (int i = 0; i < 4; i++) {
        corners[i].uv.y = row;
        corners[i].colour = i < 2 ? from.colour : to.colour;
    }
}

void sprite_halo(Scene *scene, Vec3 at_m, float radius_m, Rgba8 colour) {
    float distance_m = vec3_distance(at_m, scene->camera.at_m);
    float nearer = min_float(0.7f * radius_m / (distance_m + 0.01f), 0.5f);
    sprite_facing_eye(scene, SPRITE_GLOW, vec3_lerp(at_m, scene->camera.at_m, nearer),
                      radius_m * (1 - nearer), 0, colour);
}
