// The current axes, and the stack of blocks that saves and restores them.
#include "props/kit/mesh_builder.h"

typedef struct {
    Brush outside, inside; // to go back to at the end, and at the start of each copy
    Step step;
    int copies, made;
    uint32_t first_face;
} Block;

static Block blocks[32];
static int depth;

void reset_blocks(void) { depth = 0; }
uint32_t block_first_face(void) { return depth > 0 ? blocks[depth - 1].first_face : 0; }

Vec3 to_model(Vec3 local_m) {
    const Axes *axes = &builder.brush.axes;
    Vec3 at_m = vec3_add_scaled(axes->origin_m, axes->x, local_m.x);
    return vec3_add_scaled(vec3_add_scaled(at_m, axes->y, local_m.y), axes->z, local_m.z);
}

// Cramer's rule, since the axes may be stretched and so need not be at right angles.
Vec3 to_local(Vec3 model_m) {
    const Axes *axes = &builder.brush.axes;
    Vec3 offset_m = vec3_sub(model_m, axes->origin_m), across_x = vec3_cross(axes->y, axes->z);
    Vec3 volumes = {vec3_dot(offset_m, across_x), vec3_dot(offset_m, vec3_cross(axes->z, axes->x)),
                    vec3_dot(offset_m, vec3_cross(axes->x, axes->y))};
    return vec3_scale(volumes, 1 / vec3_dot(axes->x, across_x));
}

void move(float x_m, float y_m, float z_m) {
    builder.brush.axes.origin_m = to_model((Vec3){x_m, y_m, z_m});
}

static void turn_toward(Vec3 *from, Vec3 *to, float angle_deg) {
    float cosine = cosf(angle_deg * RAD_PER_DEG), sine = sinf(angle_deg * RAD_PER_DEG);
    Vec3 turned = vec3_add_scaled(vec3_scale(*from, cosine), *to, sine);
    *to = vec3_add_scaled(vec3_scale(*to, cosine), *from, -sine);
    *from = turned;
}

void turn_x(float angle_deg) {
    turn_toward(&builder.brush.axes.y, &builder.brush.axes.z, angle_deg);
}
void turn_y(float angle_deg) {
    turn_toward(&builder.brush.axes.z, &builder.brush.axes.x, angle_deg);
}
void turn_z(float angle_deg) {
    turn_toward(&builder.brush.axes.x, &builder.brush.axes.y, angle_deg);
}

void stretch(float x, float y, float z) {
    Axes *axes = &builder.brush.axes;
    axes->x = vec3_scale(axes->x, x);
    axes->y = vec3_scale(axes->y, y);
    axes->z = vec3_scale(axes->z, z);
}

void resize(float factor) { stretch(factor, factor, factor); }

void askew(float most_deg) {
    turn_x(random_between(-most_deg, most_deg));
    turn_y(random_between(-most_deg, most_deg));
    turn_z(random_between(-most_deg, most_deg));
}

void block_open(int copies, Step step) {
    if (depth == (int)COUNT_OF(blocks)) give_up("blocks nest too deeply; was one left early?");
    blocks[depth++] = (Block){builder.brush, builder.brush, step, copies};
}

void block_origin(float x_m, float y_m, float z_m) {
    move(x_m, y_m, z_m);
    blocks[depth - 1].inside = builder.brush;
}

void block_turn(float x_deg, float y_deg, float z_deg) {
    turn_z(z_deg);
    turn_y(y_deg);
    turn_x(x_deg);
    blocks[depth - 1].inside = builder.brush;
}

bool block_next(void) {
    Block *block = &blocks[depth - 1];
    if (block->made >= block->copies) {
        builder.brush = block->outside;
        depth--;
        return false;
    }
    builder.brush = block->inside;
    block->first_face = builder.faces.count;

    const Step *step = &block->step;
    float copy = (float)block->made++, copies = (float)block->copies;
    Vec3 shift_m = vec3_scale(step->apart_m, copy - (copies - 1) / 2);
    move(shift_m.x, shift_m.y, shift_m.z);
    turn_y(step->around.y * 360 * copy / copies);
    turn_z(step->around.z * 360 * copy / copies);
    stretch(1 - 2 * step->flip.x * copy, 1, 1 - 2 * step->flip.z * copy);
    return true;
}

int copy_index(void) {
    for (int i = depth - 1; i >= 0; i--)
        if (blocks[i].copies > 1) return blocks[i].made - 1;
    return 0;
}
