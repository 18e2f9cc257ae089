#include "scene/geometry/moulding.h"

enum { MAX_STOREYS = 16 }; // a post is cut into these, so that lamplight can vary up it

// Wide facets are darker than the narrow edges between them, which hands have rubbed.
static const Vec3 UNRUBBED = {0.68f, 0.66f, 0.66f};

static Vec3 on_profile(Vec3 origin_m, Vec3 out, Vec3 up, Vec2 point_m) {
    return vec3_add_scaled(vec3_add_scaled(origin_m, out, point_m.x), up, point_m.y);
}

void builder_add_moulding(Builder *builder, const Moulding *moulding) {
    Vec3 along = vec3_normalize(vec3_sub(moulding->to_m, moulding->from_m));
    float girth_m = 0;
    for (int i = 0; i + 1 < moulding->profile->count; i++) {
        Vec2 low = moulding->profile->points_m[i], high = moulding->profile->points_m[i + 1];
        Facet facet =
            facet_flat(moulding->finish,
                       on_profile(moulding->from_m, moulding->out_from, moulding->up_from, low),
                       on_profile(moulding->to_m, moulding->out_to, moulding->up_to, low),
                       on_profile(moulding->to_m, moulding->out_to, moulding->up_to, high),
                       on_profile(moulding->from_m, moulding->out_from, moulding->up_from, high));
        // The grain runs along it.
        float width_m = vec2_distance(low, high);
        facet.tangent = along;
        for (int corner = 0; corner < 4; corner++)
            facet.uv_m[corner] = (Vec2){vec3_dot(facet.corners_m[corner], along),
                                        -girth_m - (corner >= 2 ? width_m : 0)};
        if (width_m > 0.065f) facet.colour = UNRUBBED;
        girth_m += width_m;
        builder_add(builder, &facet);
    }
}

void builder_add_post(Builder *builder, int finish, Vec2 at_m, float half_width_m, float bottom_m,
                      float top_m) {
    float full = half_width_m, cut = half_width_m - 0.035f;
    const Vec2 ring[8] = {{-cut, full}, {cut, full},   {full, cut},   {full, -cut},
                          {cut, -full}, {-cut, -full}, {-full, -cut}, {-full, cut}};
    int storeys = clamp_int((int)((top_m - bottom_m) / 0.9f), 1, MAX_STOREYS);
    for (int side = 0; side < 8; side++) {
        Vec2 left = vec2_add(at_m, ring[side]), right = vec2_add(at_m, ring[(side + 1) % 8]);
        for (int storey = 0; storey < storeys; storey++) {
            Facet facet =
                facet_upright(finish, left, right, lerp(bottom_m, top_m, (float)storey / storeys),
                              lerp(bottom_m, top_m, (float)(storey + 1) / storeys));
            if (finish == FINISH_TRIM) {
                facet.tangent = (Vec3){0, 1, 0};
                for (int i = 0; i < 4; i++) facet.uv_m[i] = vec2_right(facet.uv_m[i]);
            }
            if (side % 2 == 0) facet.colour = UNRUBBED;
            builder_add(builder, &facet);
        }
    }
    // Each end is closed by three strips across the ring.
    static const int STRIPS[3][4] = {{7, 0, 1, 2}, {6, 7, 2, 3}, {5, 6, 3, 4}};
    for (int strip = 0; strip < 3; strip++) {
        Vec3 top[4], bottom[4];
        for (int i = 0; i < 4; i++) {
            top[i] = vec3_from_map(vec2_add(at_m, ring[STRIPS[strip][i]]), top_m);
            bottom[i] = (Vec3){top[i].x, bottom_m, top[i].z};
        }
        Facet lid = facet_flat(finish, top[0], top[1], top[2], top[3]);
        Facet foot = facet_flat(finish, bottom[3], bottom[2], bottom[1], bottom[0]);
        builder_add(builder, &lid);
        builder_add(builder, &foot);
    }
}
