// The finishing that every model gets: unseen faces go, and shade and wear are painted on.
#include "props/kit/rays.h"

enum { RAYS_PER_CORNER = 10 };
#define LIFT_M 4e-4f // rays start this far off their face, so as not to hit it
#define GOLDEN_TURN 0.618034f

// Crevices go blue rather than black, like the night around them.
static const Vec3 DEEPEST_SHADE = {0.2f, 0.2f, 0.28f};
static const Vec3 WEAR = {1.55f, 1.5f, 1.4f};

// The normal of the floor or wall, which passes through the origin; zero in the air.
static Vec3 setting_normal(void) {
    return (Vec3){0, builder.setting == ON_FLOOR, builder.setting == ON_WALL};
}

// Evenly spread directions, denser toward the normal as light is: a sunflower's spiral, raised.
static Vec3 ray_direction(Vec3 normal, int ray, float turn) {
    Vec3 across = vec3_normalize(vec3_cross(normal, fabsf(normal.y) < 0.9f ? Y_AXIS : X_AXIS));
    float spread = ((float)ray + 0.5f) / RAYS_PER_CORNER;
    float angle_rad = TAU * ((float)ray * GOLDEN_TURN + turn), lean = sqrtf(spread);
    Vec3 direction = vec3_scale(normal, sqrtf(1 - spread));
    direction = vec3_add_scaled(direction, across, lean * cosf(angle_rad));
    return vec3_add_scaled(direction, vec3_cross(normal, across), lean * sinf(angle_rad));
}

// A point just off the face, `inward` of the way from a corner to the middle of the far edge.
static Vec3 ray_start(const Face *face, int corner, float inward, Vec3 normal) {
    Vec3 far_m =
        vec3_lerp(face->corners[(corner + 1) % 3].at_m, face->corners[(corner + 2) % 3].at_m, 0.5f);
    return vec3_add_scaled(vec3_lerp(face->corners[corner].at_m, far_m, inward), normal, LIFT_M);
}

static bool lies_on_setting(const Face *face, Vec3 normal) {
    for (int i = 0; i < 3; i++)
        if (fabsf(vec3_dot(face->corners[i].at_m, setting_normal())) > 0.002f) return false;
    return face->part == 0 && vec3_dot(normal, setting_normal()) < -0.9f;
}

// Wholly inside one other shape, which cannot move away from it.
static bool is_buried(const RayTree *tree, const Face *face, Vec3 normal) {
    const Face *around = NULL;
    for (int corner = 0; corner < 3; corner++)
        for (int ray = 0; ray < RAYS_PER_CORNER; ray++) {
            Hit hit = ray_cast(tree, ray_start(face, corner, ray % 2 ? 0.002f : 0.6f, normal),
                               ray_direction(normal, ray, corner / 3.0f), FLT_MAX);
            if (!hit.from_inside || hit.face->part != face->part) return false;
            if (around && hit.face->shape != around->shape) return false;
            around = hit.face;
        }
    return true;
}

void drop_hidden_faces(void) {
    RayTree tree = ray_tree_build();
    Face *seen = ARENA_NEW(&builder.arena, Face, builder.faces.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < builder.faces.count; i++) {
        const Face *face = &builder.faces.items[i];
        Vec3 normal = vec3_normalize(face_cross(face));
        if (vec3_length(normal) == 0) continue;
        if (!lies_on_setting(face, normal) && !is_buried(&tree, face, normal))
            seen[count++] = *face;
    }
    builder.faces.items = seen;
    builder.faces.count = builder.faces.capacity = count;
}

typedef struct {
    float open, weight;
} Openness;

// Rays start across the corner's end of the face, not at the corner: a corner is often tucked
// inside another shape, and would darken the whole face.
static void measure_corner(const RayTree *tree, uint32_t index, float reach_m, Openness *sum) {
    const Face *face = &builder.faces.items[index / 3];
    Vec3 normal = vec3_normalize(face_cross(face)), ground = setting_normal();
    float weight = sqrtf(vec3_length(face_cross(face)));
    for (int ray = 0; ray < RAYS_PER_CORNER; ray++) {
        float inward = 0.04f + 0.36f * (float)(ray * 3 % RAYS_PER_CORNER) / RAYS_PER_CORNER;
        Vec3 from_m = ray_start(face, (int)(index % 3), inward, normal);
        Vec3 direction = ray_direction(normal, ray, (float)(index % 6) / 6);
        Hit hit = ray_cast(tree, from_m, direction, reach_m);
        if (hit.from_inside) continue;
        float descent = -vec3_dot(direction, ground), above_m = vec3_dot(from_m, ground);
        if (descent > 0 && above_m > 0)
            hit.distance_m = min_float(hit.distance_m, above_m / descent);
        sum->open += weight * hit.distance_m / reach_m;
        sum->weight += weight;
    }
}

// No two planks are quite alike: one is lighter, the next warmer.
static Vec3 shape_tint(uint32_t shape) {
    Rng rng = {shape};
    float brightness = rng_between(&rng, 0.93f, 1.07f);
    float warmth = rng_between(&rng, -0.025f, 0.025f);
    return (Vec3){brightness + warmth, brightness, brightness - warmth};
}

void bake_colours(void) {
    RayTree tree = ray_tree_build();
    float reach_m = clamp(0.2f * vec3_length(box3_size(tree.nodes.items[0].bounds_m)), 0.03f, 1);
    Openness *vertices = ARENA_NEW(&builder.arena, Openness, builder.vertex_count);
    for (uint32_t i = 0; i < 3 * builder.faces.count; i++)
        measure_corner(&tree, i, reach_m, &vertices[corner_at(i)->vertex]);

    for (uint32_t i = 0; i < 3 * builder.faces.count; i++) {
        const Face *face = &builder.faces.items[i / 3];
        const Material *material = &builder.materials.items[face->material];
        if (glows(material) || is_mapped(material)) continue;
        Corner *corner = corner_at(i);
        Openness sum = vertices[corner->vertex];
        Vec3 finish =
            vec3_lerp(DEEPEST_SHADE, grey(1), sum.weight > 0 ? sum.open / sum.weight : 0.4f);
        if (face->worn) finish = vec3_mul(finish, WEAR);
        corner->colour = vec3_mul(corner->colour, vec3_mul(finish, shape_tint(face->shape)));
    }
}
