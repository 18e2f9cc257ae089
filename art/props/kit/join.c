// Joins the corners that meet into shared vertices, and gives each a normal unless it has one.
#include "props/kit/mesh_builder.h"

#include <stdlib.h>

// Far below any detail, and far above the rounding of two ways to reach the same point.
#define SAME_PLACE_M 5e-5f

static const Face *face_of(uint32_t corner) { return &builder.faces.items[corner / 3]; }

typedef struct {
    uint32_t shape, corner;
    float along_m;
} SortKey;

static int compare_keys(const void *left, const void *right) {
    const SortKey *a = left, *b = right;
    if (a->shape != b->shape) return a->shape < b->shape ? -1 : 1;
    if (a->along_m != b->along_m) return a->along_m < b->along_m ? -1 : 1;
    return a->corner < b->corner ? -1 : 1;
}

// Weighting by area keeps a broad face flat and leaves all the curving to its bevels.
static Vec3 smoothed_normal(uint32_t corner, const uint32_t *meeting, uint32_t count) {
    Vec3 own = vec3_normalize(face_cross(face_of(corner))), sum = {0};
    float least_cosine = cosf((face_of(corner)->crease_deg + 0.5f) * RAD_PER_DEG);
    for (uint32_t i = 0; i < count; i++) {
        Vec3 cross = face_cross(face_of(meeting[i]));
        if (vec3_dot(own, vec3_normalize(cross)) < least_cosine) continue;
        // The angle at the corner makes the result the same whichever way a quad was halved.
        uint32_t first = meeting[i] - meeting[i] % 3;
        Vec3 at_m = corner_at(meeting[i])->at_m;
        Vec3 to_next = vec3_sub(corner_at(first + (meeting[i] + 1) % 3)->at_m, at_m);
        Vec3 to_last = vec3_sub(corner_at(first + (meeting[i] + 2) % 3)->at_m, at_m);
        float angle_rad = atan2f(vec3_length(cross), vec3_dot(to_next, to_last));
        sum = vec3_add_scaled(sum, cross, angle_rad);
    }
    return vec3_normalize(sum);
}

static bool can_share(uint32_t a, uint32_t b) {
    return face_of(a)->worn == face_of(b)->worn &&
           vec3_dot(corner_at(a)->normal, corner_at(b)->normal) > 0.98f;
}

static void join_at_one_place(const uint32_t *meeting, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Corner *corner = corner_at(meeting[i]);
        corner->at_m = corner_at(meeting[0])->at_m;
        if (vec3_length(corner->normal) == 0)
            corner->normal = smoothed_normal(meeting[i], meeting, count);
        uint32_t twin = 0;
        while (twin < i && !can_share(meeting[twin], meeting[i])) twin++;
        corner->vertex = twin < i ? corner_at(meeting[twin])->vertex : builder.vertex_count++;
    }
}

// Sorted along a slanting line, corners that meet come out close together.
void join_corners(void) {
    uint32_t count = 3 * builder.faces.count;
    SortKey *keys = ARENA_NEW(&builder.arena, SortKey, count);
    uint32_t *meeting = ARENA_NEW(&builder.arena, uint32_t, count);
    bool *joined = ARENA_NEW(&builder.arena, bool, count);
    for (uint32_t i = 0; i < count; i++)
        keys[i] = (SortKey){face_of(i)->shape, i,
                            vec3_dot(corner_at(i)->at_m, (Vec3){0.43f, 0.71f, 0.55f})};
    qsort(keys, count, sizeof *keys, compare_keys);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t met = 0;
        Vec3 at_m = corner_at(keys[i].corner)->at_m;
        for (uint32_t j = i; j < count && keys[j].shape == keys[i].shape; j++) {
            if (keys[j].along_m - keys[i].along_m > SAME_PLACE_M) break;
            if (joined[j] || vec3_distance(corner_at(keys[j].corner)->at_m, at_m) > SAME_PLACE_M)
                continue;
            joined[j] = true;
            meeting[met++] = keys[j].corner;
        }
        join_at_one_place(meeting, met);
    }
}
