// Changes to the shape or colour of what a block has made so far.
#include "props/kit/mesh_builder.h"

// Counts through the corners that the innermost block has made.
#define FOR_CORNERS(i)                                                                             \
    for (uint32_t i = 3 * block_first_face(); (i) < 3 * builder.faces.count; (i)++)

static Vec3 position(uint32_t corner) { return to_local(corner_at(corner)->at_m); }
static void place(uint32_t corner, Vec3 at_m) { corner_at(corner)->at_m = to_model(at_m); }
static void dye(uint32_t corner, Vec3 colour) {
    corner_at(corner)->colour = vec3_mul(corner_at(corner)->colour, colour);
}

float noise3(Vec3 at, uint32_t salt) {
    int layer = floor_to_int(at.y);
    uint32_t below = salt * 97 + (uint32_t)layer;
    return lerp(noise2(vec3_to_map(at), below), noise2(vec3_to_map(at), below + 1),
                smoothstep(0, 1, at.y - (float)layer));
}

void two_sided(void) {
    uint32_t end = builder.faces.count;
    for (uint32_t i = block_first_face(); i < end; i++) {
        if (builder.faces.items[i].two_sided) continue;
        builder.faces.items[i].two_sided = true;
        Face back = builder.faces.items[i];
        back.corners[1] = builder.faces.items[i].corners[2];
        back.corners[2] = builder.faces.items[i].corners[1];
        back.shape = ~back.shape; // never smoothed with its own front
        *ARRAY_PUSH(&builder.arena, &builder.faces) = back;
    }
}

void taper(float height_m, float top_scale) {
    FOR_CORNERS(i) {
        Vec3 at_m = position(i);
        float scale = lerp(1, top_scale, at_m.y / height_m);
        place(i, (Vec3){at_m.x * scale, at_m.y, at_m.z * scale});
    }
}

void bend(float height_m, float angle_deg) {
    if (fabsf(angle_deg) < 0.1f) return;
    float radius_m = height_m / (angle_deg * RAD_PER_DEG);
    FOR_CORNERS(i) {
        Vec3 at_m = position(i);
        float angle_rad = at_m.y / radius_m, arm_m = radius_m - at_m.z;
        place(i, (Vec3){at_m.x, arm_m * sinf(angle_rad), radius_m - arm_m * cosf(angle_rad)});
    }
}

void twist(float height_m, float angle_deg) {
    FOR_CORNERS(i) {
        Vec3 at_m = position(i);
        float angle_rad = angle_deg * RAD_PER_DEG * at_m.y / height_m;
        float cosine = cosf(angle_rad), sine = sinf(angle_rad);
        place(i, (Vec3){at_m.x * cosine + at_m.z * sine, at_m.y, at_m.z * cosine - at_m.x * sine});
    }
}

void crook(float most_m, float wavelength_m) {
    uint32_t salt = rng_next(&builder.rng);
    FOR_CORNERS(i) {
        Vec3 at_m = position(i), cell = vec3_scale(at_m, 1 / wavelength_m);
        Vec3 push = {noise3(cell, salt), noise3(cell, salt + 1), noise3(cell, salt + 2)};
        place(i, vec3_add_scaled(at_m, vec3_sub(push, grey(0.5f)), 2 * most_m));
    }
}

void warp(Vec3 (*moved_m)(Vec3 at_m)) {
    FOR_CORNERS(i) { place(i, moved_m(position(i))); }
}

void gradient(float from_y_m, Vec3 from_tint, float to_y_m, Vec3 to_tint) {
    FOR_CORNERS(i) {
        float t = saturate((position(i).y - from_y_m) / (to_y_m - from_y_m));
        dye(i, vec3_lerp(from_tint, to_tint, t));
    }
}

void mottle(Vec3 patch_tint, float wavelength_m) {
    uint32_t salt = rng_next(&builder.rng);
    FOR_CORNERS(i) {
        float noise = noise3(vec3_scale(position(i), 1 / wavelength_m), salt);
        dye(i, vec3_lerp(grey(1), patch_tint, smoothstep(0.4f, 0.7f, noise)));
    }
}

void stain(Vec3 (*tint_at)(Vec3 at_m)) {
    FOR_CORNERS(i) { dye(i, tint_at(position(i))); }
}
