#include "scene/simplify.h"

#include <stdlib.h>

#include "base/table.h"

const float COARSENESS_ERROR_M[COARSENESS_COUNT] = {0, 0.01f, 0.022f, 0.05f, 0.11f};

enum { MAX_TRIANGLES = 50000, MAX_VALENCE = 64, ROUNDS = 5 };
// Even a flat, plain stretch is worth its corners a little, since baked light varies across it.
#define FLAT_COST 0.025f
#define LONG_BORDER_M 0.42f
#define THIN_M 0.04f // with a larger error than this, chains and cords may go
#define BORDER_CONTRAST 0.12f

// The sum of squared distances to some planes, as a symmetric 4 by 4 matrix.
typedef struct {
    double xx, xy, xz, xw, yy, yz, yw, zz, zw, ww;
} Quadric;

typedef struct {
    Vec3 at_m;
    Quadric planes;
    uint32_t first_corner; // of a list through Corner.next, from 1
    int busy_round;
} Place;

typedef struct {
    uint32_t vertex, place, next;
} Corner;

typedef struct {
    float cost;
    uint32_t from, to;
} Pull;

typedef struct {
    Arena *scratch;
    Mesh *mesh;
    ARRAY(Place) places;
    Corner *corners; // three to a triangle; one with two in the same place is gone
    uint32_t corner_count;
    Pull *pulls;
    int round;
} Simplifier;

static void add_plane(Quadric *q, Vec3 n, Vec3 through_m, double weight) {
    double w = -vec3_dot(n, through_m), x = weight * n.x, y = weight * n.y, z = weight * n.z;
    *q = (Quadric){q->xx + x * n.x, q->xy + x * n.y,       q->xz + x * n.z, q->xw + x * w,
                   q->yy + y * n.y, q->yz + y * n.z,       q->yw + y * w,   q->zz + z * n.z,
                   q->zw + z * w,   q->ww + weight * w * w};
}

static Quadric quadric_sum(Quadric a, Quadric b) {
    return (Quadric){a.xx + b.xx, a.xy + b.xy, a.xz + b.xz, a.xw + b.xw, a.yy + b.yy,
                     a.yz + b.yz, a.yw + b.yw, a.zz + b.zz, a.zw + b.zw, a.ww + b.ww};
}

static float quadric_at(const Quadric *q, Vec3 p) {
    return (float)(p.x * (q->xx * p.x + 2 * (q->xy * p.y + q->xz * p.z + q->xw)) +
                   p.y * (q->yy * p.y + 2 * (q->yz * p.z + q->yw)) +
                   p.z * (q->zz * p.z + 2 * q->zw) + q->ww);
}

static uint32_t after(uint32_t corner, uint32_t steps) {
    return corner - corner % 3 + (corner + steps) % 3;
}

static Vec3 corner_m(const Simplifier *s, uint32_t corner) {
    return s->places.items[s->corners[corner].place].at_m;
}

static bool is_gone(const Simplifier *s, uint32_t corner) {
    const Corner *first = &s->corners[corner - corner % 3];
    return first[0].place == first[1].place || first[1].place == first[2].place ||
           first[2].place == first[0].place;
}

// From 0 to 1.
static float contrast(const Simplifier *s, uint32_t corner_a, uint32_t corner_b) {
    const Vertex *a = &s->mesh->vertices.items[s->corners[corner_a].vertex];
    const Vertex *b = &s->mesh->vertices.items[s->corners[corner_b].vertex];
    int most = 0;
    for (int c = 0; c < 3; c++)
        most =
            max_int(most, max_int(abs(a->albedo[c] - b->albedo[c]), abs(a->glow[c] - b->glow[c])));
    return (float)most / 255;
}

static Vec3 unit_or_zero(Vec3 vector) {
    float length = vec3_length(vector);
    return length > 1e-12f ? vec3_scale(vector, 1 / length) : (Vec3){0, 0, 0};
}

static Vec3 normal_from(const Simplifier *s, uint32_t corner, Vec3 at_m) {
    return unit_or_zero(vec3_cross(vec3_sub(corner_m(s, after(corner, 1)), at_m),
                                   vec3_sub(corner_m(s, after(corner, 2)), at_m)));
}

// Drops the triangles that are gone, and lists the corners at each place.
static void tidy(Simplifier *s) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < s->places.count; i++) s->places.items[i].first_corner = 0;
    for (uint32_t first = 0; first < s->corner_count; first += 3) {
        if (is_gone(s, first)) continue;
        for (uint32_t i = first; i < first + 3; i++) {
            Place *place = &s->places.items[s->corners[i].place];
            s->corners[count++] =
                (Corner){s->corners[i].vertex, s->corners[i].place, place->first_corner};
            place->first_corner = count;
        }
    }
    s->corner_count = count;
}

// Whether the edge that leaves a corner has no like-coloured triangle on its other side. The back
// of a leaf does not count.
static bool is_border(const Simplifier *s, uint32_t corner) {
    uint32_t far_place = s->corners[after(corner, 1)].place;
    uint32_t link = s->places.items[s->corners[corner].place].first_corner;
    for (int seen = 0; link && seen < MAX_VALENCE; link = s->corners[link - 1].next, seen++)
        if (s->corners[after(link - 1, 2)].place == far_place)
            return contrast(s, corner, link - 1) > BORDER_CONTRAST ||
                   vec3_dot(normal_from(s, corner, corner_m(s, corner)),
                            normal_from(s, link - 1, corner_m(s, corner))) < -0.7f;
    return true;
}

static void find_planes(Simplifier *s) {
    for (uint32_t i = 0; i < s->corner_count; i++) {
        Place *here = &s->places.items[s->corners[i].place],
              *next = &s->places.items[s->corners[after(i, 1)].place];
        Vec3 normal = normal_from(s, i, here->at_m),
             along = unit_or_zero(vec3_sub(next->at_m, here->at_m));
        // By the angle at the corner, so that a plane counts about once however it is cut up.
        float spread =
            1 - vec3_dot(along, unit_or_zero(vec3_sub(corner_m(s, after(i, 2)), here->at_m)));
        add_plane(&here->planes, normal, here->at_m, 0.1 + 0.4 * spread);
        if (!is_border(s, i)) continue;
        // A long border that moved would open a crack beside whatever it lies against.
        double weight = vec3_distance(here->at_m, next->at_m) > LONG_BORDER_M ? 40 : 0.7;
        add_plane(&here->planes, vec3_cross(along, normal), here->at_m, weight);
        add_plane(&next->planes, vec3_cross(along, normal), here->at_m, weight);
    }
}

static float cost_of(const Simplifier *s, uint32_t from, uint32_t to) {
    const Place *place = &s->places.items[s->corners[from].place];
    Vec3 to_m = corner_m(s, to), moved_m = vec3_sub(to_m, place->at_m);
    float smear = FLAT_COST + 0.4f * contrast(s, from, to);
    return quadric_at(&place->planes, to_m) + smear * smear * vec3_dot(moved_m, moved_m);
}

static bool turns_a_face_over(const Simplifier *s, Pull pull) {
    const Place *from = &s->places.items[pull.from];
    int seen = 0;
    for (uint32_t link = from->first_corner; link; link = s->corners[link - 1].next) {
        uint32_t corner = link - 1;
        if (++seen > MAX_VALENCE) return true;
        if (is_gone(s, corner) || s->corners[after(corner, 1)].place == pull.to ||
            s->corners[after(corner, 2)].place == pull.to)
            continue;
        if (vec3_dot(normal_from(s, corner, from->at_m),
                     normal_from(s, corner, s->places.items[pull.to].at_m)) < 0.3f)
            return true;
    }
    return false;
}

static bool touches(const Simplifier *s, uint32_t corner, uint32_t place) {
    return s->corners[after(corner, 1)].place == place ||
           s->corners[after(corner, 2)].place == place;
}

// A chain or a blade of grass is thinner than the error long before it is too small to be missed.
// So a triangle may not go if it is long, and its tip is left in nothing else.
static bool loses_something_long(const Simplifier *s, Pull pull, float error_m) {
    const Place *from = &s->places.items[pull.from];
    for (uint32_t link = from->first_corner; link; link = s->corners[link - 1].next) {
        if (is_gone(s, link - 1) || !touches(s, link - 1, pull.to)) continue;
        uint32_t tip = after(link - 1, s->corners[after(link - 1, 1)].place == pull.to ? 2 : 1);
        if (vec3_distance(corner_m(s, tip), from->at_m) < 3 * error_m) continue;
        uint32_t at = s->places.items[s->corners[tip].place].first_corner;
        while (at && (is_gone(s, at - 1) ||
                      (touches(s, at - 1, pull.from) && touches(s, at - 1, pull.to))))
            at = s->corners[at - 1].next;
        if (!at) return true;
    }
    return false;
}

// Whether the two ends have a neighbour in common with which they make no triangle: the edge is
// then one of the last three round a tube, and pulling it shut would cut the tube through.
static bool pinches(const Simplifier *s, Pull pull) {
    for (uint32_t link = s->places.items[pull.from].first_corner; link;
         link = s->corners[link - 1].next) {
        uint32_t other = s->corners[after(link - 1, 1)].place;
        if (is_gone(s, link - 1) || touches(s, link - 1, pull.to)) continue;
        bool joined = false, in_a_triangle = false;
        for (uint32_t at = s->places.items[other].first_corner; at; at = s->corners[at - 1].next) {
            joined |= touches(s, at - 1, pull.to);
            in_a_triangle |= touches(s, at - 1, pull.to) && touches(s, at - 1, pull.from);
        }
        if (joined && !in_a_triangle) return true;
    }
    return false;
}

// The vertex at the far end of the edge that is smooth with this one; or else this one.
static uint32_t partner_of(const Simplifier *s, Pull pull, uint32_t vertex) {
    for (uint32_t link = s->places.items[pull.from].first_corner; link;
         link = s->corners[link - 1].next)
        for (uint32_t steps = 1; steps < 3 && s->corners[link - 1].vertex == vertex; steps++)
            if (s->corners[after(link - 1, steps)].place == pull.to)
                return s->corners[after(link - 1, steps)].vertex;
    return vertex;
}

static void pull_shut(Simplifier *s, Pull pull, float error_m) {
    Place *from = &s->places.items[pull.from], *to = &s->places.items[pull.to];
    if (from->busy_round == s->round || to->busy_round == s->round || turns_a_face_over(s, pull) ||
        loses_something_long(s, pull, error_m) || (error_m < THIN_M && pinches(s, pull)))
        return;
    uint32_t partners[MAX_VALENCE], count = 0;
    for (uint32_t link = from->first_corner; link; link = s->corners[link - 1].next)
        partners[count++] = partner_of(s, pull, s->corners[link - 1].vertex);
    for (uint32_t i = 0, link = from->first_corner; i < count;
         link = s->corners[link - 1].next, i++) {
        s->corners[link - 1].vertex = partners[i];
        s->corners[link - 1].place = pull.to;
    }
    to->planes = quadric_sum(to->planes, from->planes);
    from->busy_round = to->busy_round = s->round;
}

static int compare_pulls(const void *left, const void *right) {
    const Pull *a = left, *b = right;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    return a->from != b->from ? (a->from < b->from ? -1 : 1) : (a->to > b->to) - (a->to < b->to);
}

// No place takes part twice in a round, so costs and lists stay true until its end.
static bool run_round(Simplifier *s, float error_m) {
    uint32_t count = 0, before = s->corner_count;
    for (uint32_t i = 0; i < s->corner_count; i++) {
        uint32_t next = after(i, 1), here = s->corners[i].place, there = s->corners[next].place;
        float forward = cost_of(s, i, next), back = cost_of(s, next, i);
        Pull pull = forward <= back ? (Pull){forward, here, there} : (Pull){back, there, here};
        if (pull.cost <= error_m * error_m) s->pulls[count++] = pull;
    }
    qsort(s->pulls, count, sizeof *s->pulls, compare_pulls);
    s->round++;
    for (uint32_t i = 0; i < count; i++) pull_shut(s, s->pulls[i], error_m);
    tidy(s);
    return s->corner_count < before - before / 50;
}

static IndexRange append_copy(Simplifier *s, Table *moved, VertexNumbers *origins,
                              uint32_t first_new) {
    Mesh *mesh = s->mesh;
    IndexRange range = {mesh->indices.count, s->corner_count};
    for (uint32_t i = 0; i < s->corner_count; i++) {
        uint32_t key[2] = {s->corners[i].vertex, s->corners[i].place}, index = key[0];
        Vertex vertex = mesh->vertices.items[index];
        if (vec3_distance(vertex.position_m, corner_m(s, i)) > 0) {
            vertex.position_m = corner_m(s, i);
            index = first_new + table_number(moved, key, sizeof key);
        }
        if (index == mesh->vertices.count) {
            *ARRAY_PUSH(s->scratch, &mesh->vertices) = vertex;
            *ARRAY_PUSH(s->scratch, origins) = key[0];
        }
        *ARRAY_PUSH(s->scratch, &mesh->indices) = index;
    }
    return range;
}

void simplify(Arena *scratch, Mesh *mesh, IndexRange ranges[COARSENESS_COUNT],
              VertexNumbers *origins) {
    uint32_t count = ranges[0].count, first_new = mesh->vertices.count;
    for (int i = 1; i < COARSENESS_COUNT; i++) ranges[i] = ranges[0];
    if (count > 3 * MAX_TRIANGLES) return;
    Simplifier s = {scratch, mesh, .corners = ARENA_NEW(scratch, Corner, count), count,
                    ARENA_NEW(scratch, Pull, count)};
    Table places = {scratch}, moved = {scratch};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t vertex = mesh->indices.items[ranges[0].first + i];
        Vec3 at_m = mesh->vertices.items[vertex].position_m;
        s.corners[i] = (Corner){vertex, table_number(&places, &at_m, sizeof at_m)};
        if (s.corners[i].place == s.places.count) ARRAY_PUSH(scratch, &s.places)->at_m = at_m;
    }
    tidy(&s);
    find_planes(&s);
    for (int i = 1; i < COARSENESS_COUNT; i++) {
        for (int round = 0; round < ROUNDS && run_round(&s, COARSENESS_ERROR_M[i]); round++)
            continue;
        bool worth_it = s.corner_count < ranges[i - 1].count - ranges[i - 1].count / 8;
        ranges[i] = worth_it ? append_copy(&s, &moved, origins, first_new) : ranges[i - 1];
    }
}
