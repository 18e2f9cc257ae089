// A boulder is what is left when a number of planes have each cut a slice off a ball.
#include "props/kit/boulder.h"

#include "props/kit/mesh_builder.h"
#include "props/kit/seaside.h"

enum { MAX_FACETS = 40, MAX_CORNERS = MAX_FACETS + 4 };

typedef struct {
    Vec3 normal;
    float distance;
} Plane;

typedef struct {
    Vec3 corners[MAX_CORNERS];
    int count;
} Polygon;

// The normals follow a sunflower's spiral, which spreads them evenly, and are then shaken.
static Plane random_plane(int index, int count, float turn_rad) {
    float y = 1 - (2 * index + 1.0f) / count, reach = sqrtf(1 - y * y);
    float angle_rad = turn_rad + index * 2.4f + random_between(-0.3f, 0.3f);
    y += random_between(-0.15f, 0.15f);
    Vec3 normal = vec3_normalize((Vec3){reach * cosf(angle_rad), y, reach * sinf(angle_rad)});
    return (Plane){normal, random_between(0.78f, 0.95f)};
}

static Polygon large_square_on(Plane plane) {
    Vec3 across = vec3_normalize(vec3_cross(plane.normal, (Vec3){0.3f, 0.5f, 0.8f}));
    Polygon square = {.count = 4};
    for (int i = 0; i < 4; i++) {
        square.corners[i] = vec3_add_scaled(vec3_scale(plane.normal, plane.distance), across, 9);
        across = vec3_cross(plane.normal, across);
    }
    return square;
}

static Polygon part_behind(const Polygon *polygon, Plane plane) {
    Polygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        Vec3 from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        float from_over = vec3_dot(from, plane.normal) - plane.distance;
        float to_over = vec3_dot(to, plane.normal) - plane.distance;
        if (from_over <= 0) kept.corners[kept.count++] = from;
        if ((from_over <= 0) != (to_over <= 0))
            kept.corners[kept.count++] = vec3_lerp(from, to, from_over / (from_over - to_over));
    }
    return kept;
}

// A slightly raised middle inside a paler rim.
static void add_facet(const Polygon *facet, Vec3 normal) {
    Vec3 middle = vec3_scale(normal, 0.16f), tone = builder.brush.tint;
    for (int i = 0; i < facet->count; i++)
        middle = vec3_add_scaled(middle, facet->corners[i], 1.0f / facet->count);
    Vec3 peak = vec3_add_scaled(middle, normal, -0.128f);
    float brightness = random_between(0.72f, 1.05f);
    for (int i = 0; i < facet->count; i++) {
        Vec3 a = facet->corners[i], b = facet->corners[(i + 1) % facet->count];
        Vec3 inner_a = vec3_lerp(a, middle, 0.15f), inner_b = vec3_lerp(b, middle, 0.15f);
        tint(vec3_scale(tone, 1.3f));
        add_quad(a, b, inner_b, inner_a, false);
        tint(vec3_scale(tone, brightness));
        add_triangle(inner_a, inner_b, peak, false);
    }
    tint(tone);
}

void boulder(int facets, Vec3 radii_m) {
    if (facets > MAX_FACETS) give_up("a boulder has at most %d facets", MAX_FACETS);
    Plane planes[MAX_FACETS];
    float turn_rad = random_between(0, TAU);
    for (int i = 0; i < facets; i++) planes[i] = random_plane(i, facets, turn_rad);
    builder.shape++;
    GROUP {
        stretch(radii_m.x, radii_m.y, radii_m.z);
        smooth(30);
        for (int i = 0; i < facets; i++) {
            Polygon facet = large_square_on(planes[i]);
            for (int other = 0; other < facets; other++)
                if (other != i) facet = part_behind(&facet, planes[other]);
            add_facet(&facet, planes[i].normal);
        }
    }
}

void weather_rock(float height_m) {
    gradient(0, (Vec3){0.55f, 0.72f, 0.7f}, height_m * 0.4f, grey(1));
    gradient(height_m * 0.4f, grey(1), height_m, (Vec3){1.35f, 1.28f, 1.12f});
    mottle((Vec3){0.78f, 0.92f, 0.8f}, height_m * 0.35f);
}
