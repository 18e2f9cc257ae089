#include "ghosts/kit/face.h"

#include "ghosts/kit/rig.h"
#include "surfaces/kit/shape.h"

enum { RING_THROAT, RING_TOOTH_TIPS, RING_GUMS, RING_LIPS, HEAD_RINGS = 12, EYE_RINGS = 4 };

// For each ring from the lips on: how far it has gone round to the back of the head.
static const float SPREAD[HEAD_RINGS - RING_LIPS] = {0.012f, 0.055f, 0.13f, 0.22f, 0.32f,
                                                     0.43f,  0.56f,  0.74f, 1};

// `height` is 1 on the upper lip and -1 on the lower.
static float mouth_y_m(const Mouth *mouth, float x_m, float height) {
    float across = x_m / mouth->half_width_m, open = sqrtf(saturate(1 - across * across));
    return mouth->y_m + mouth->smile_m * across * across + mouth->skew * x_m +
           mouth->depth_m * open * (0.55f * height - 0.45f);
}

static Vec3 mouth_point(const Face *face, float around, float opening, float lift_m) {
    float x_m = face->mouth.half_width_m * cosf(TAU * around);
    float y_m = mouth_y_m(&face->mouth, x_m, around < 0.5f ? opening : -opening);
    return clay_front(&face->skull, x_m * lerp(0.88f, 1, opening), y_m, lift_m);
}

// Directions from the skull's middle are laid flat, with the mouth at the centre of the map and the
// far side of the head all round its rim. A ring is a blend of the lips and that rim.
static Vec3 cheek_point(const Face *face, float around, float spread, float lift_m) {
    const Clay *skull = &face->skull;
    Vec3 mouth_m = clay_front(skull, 0, mouth_y_m(&face->mouth, 0, 0), 0);
    Vec3 out = vec3_normalize(vec3_sub(mouth_m, skull->middle_m)), up = {0, out.z, -out.y};
    Vec3 lip = vec3_normalize(vec3_sub(mouth_point(face, around, 1, 0), skull->middle_m));
    Vec2 on_map =
        vec2_scale(vec2_normalize((Vec2){lip.x, vec3_dot(lip, up)}), acosf(vec3_dot(lip, out)));
    on_map = vec2_lerp(on_map, (Vec2){PI * cosf(TAU * around), PI * sinf(TAU * around)}, spread);
    float angle_rad = vec2_length(on_map);
    Vec2 aside = vec2_scale(on_map, sinf(angle_rad) / angle_rad);
    Vec3 direction =
        vec3_add_scaled(vec3_add_scaled((Vec3){aside.x, 0, 0}, up, aside.y), out, cosf(angle_rad));
    return clay_toward(skull, direction, lift_m);
}

static Point head_point(int ring, float around, const void *detail) {
    const Face *face = detail;
    float spread = ring < RING_LIPS ? 0 : SPREAD[ring - RING_LIPS];
    Vec3 at_m = ring == RING_THROAT       ? mouth_point(face, around, 0, -0.045f)
                : ring == RING_TOOTH_TIPS ? mouth_point(face, around, 0.16f, -0.035f)
                : ring == RING_GUMS
                    ? mouth_point(face, around, 1, -0.018f)
                    : cheek_point(face, around, spread, ring == RING_LIPS ? 0.008f : 0);
    float across = cosf(TAU * around), down = -sinf(TAU * around);
    float jaw = ring == RING_THROAT
                    ? 0.5f * smoothstep(-0.3f, 0.9f, fabsf(down))
                    : smoothstep(-0.3f, 0.9f, down) * smoothstep(0.7f, 0.25f, spread);
    float corner = across * across * smoothstep(0.4f, 0, spread);
    Weights weights = weights_mix(weights_on(BONE_HEAD), weights_on(BONE_JAW), jaw);
    return (Point){at_m, weights_mix(weights, weights_on(BONE_CHEEK + (across < 0)), corner)};
}

static Paint mouth_paint(const Mouth *mouth, Spot spot) {
    float x_m = spot.at_m.x, ring = spot.along * (HEAD_RINGS - 1);
    bool lower = spot.around > 0.5f;
    float from_lip_m = fabsf(spot.at_m.y - mouth_y_m(mouth, x_m, lower ? -1 : 1));
    float middle = smoothstep(mouth->half_width_m * 0.8f, 0, fabsf(x_m));
    Vec3 color = tint(rgb(mouth->dark), mouth->throat, middle * smoothstep(1.3f, 0, ring));
    float tongue = disc((Vec2){fabsf(x_m) * 0.75f, from_lip_m}, mouth->half_width_m * 0.12f, 0,
                        mouth->depth_m * 0.4f);
    if (lower) color = tint(color, mouth->tongue, inside(tongue, 0.002f) * (0.6f + 8 * from_lip_m));
    for (int i = 0; i < mouth->tooth_count; i++) {
        Tooth tooth = mouth->teeth[i];
        if (lower != (tooth.length_m < 0)) continue;
        float round_m = 0.011f, half_m = (tooth.to_m - tooth.from_m) / 2;
        Vec2 past = {max_float(fabsf(x_m - tooth.from_m - half_m) - half_m + round_m, 0),
                     max_float(from_lip_m - fabsf(tooth.length_m) + round_m, 0)};
        float point_m =
            fabsf(x_m - tooth.from_m - half_m) - half_m * (1 - from_lip_m / fabsf(tooth.length_m));
        float edge_m = mouth->fanged ? point_m : vec2_length(past) - round_m;
        Vec3 enamel = shade(rgb(tooth.color), -0.25f * smoothstep(0.016f, 0, from_lip_m));
        color = vec3_lerp(color, enamel, inside(edge_m, 0.0015f) * smoothstep(0.9f, 1, ring));
    }
    return (Paint){tint(color, mouth->dark, smoothstep(1.9f, 2.05f, ring)), 1, 1};
}

static Paint head_paint(Spot spot) {
    const Face *face = spot.detail;
    float ring = spot.along * (HEAD_RINGS - 1);
    if (ring < RING_GUMS + 0.2f) return mouth_paint(&face->mouth, spot);
    Paint paint = face->complexion(spot);
    paint.color =
        tint(paint.color, face->mouth.dark, smoothstep(RING_GUMS + 0.55f, RING_GUMS + 0.35f, ring));
    return paint;
}

// A low dome whose edge is sunk in the face.
static Point eye_point(int ring, float around, const void *detail) {
    static const Vec2 profile[EYE_RINGS] = {
        {0, 0.036f}, {0.62f, 0.029f}, {1.04f, 0.013f}, {1.16f, -0.02f}};
    const Face *face = detail;
    const Eyes *eyes = &face->eyes;
    Vec2 at = {profile[ring].x * cosf(TAU * around), profile[ring].x * sinf(TAU * around)};
    at.y = min_float(at.y, eyes->lid + eyes->slant * at.x + profile[ring].x * 0.2f);
    return (Point){clay_front(&face->skull, eyes->at_m.x + at.x * eyes->radii_m.x,
                              eyes->at_m.y + at.y * eyes->radii_m.y, profile[ring].y),
                   weights_on(BONE_EYE)};
}

static Vec2 in_eye(const Eyes *eyes, Vec3 at_m) {
    return (Vec2){(fabsf(at_m.x) - eyes->at_m.x) / eyes->radii_m.x,
                  (at_m.y - eyes->at_m.y) / eyes->radii_m.y};
}

float face_from_eye(const Face *face, Vec3 at_m) {
    if (at_m.z < face->skull.middle_m.z) return 9;
    Vec2 at = in_eye(&face->eyes, at_m);
    return max_float(vec2_length(at) - 0.92f, at.y - face->eyes.lid - face->eyes.slant * at.x);
}

static Paint eye_paint(Spot spot) {
    const Face *face = spot.detail;
    const Eyes *eyes = &face->eyes;
    Vec2 at = in_eye(eyes, spot.at_m);
    float edge = face_from_eye(face, spot.at_m), pupil = disc(at, -0.2f, -0.05f, 0.27f);
    Vec3 color = tint(rgb(eyes->bright), eyes->rim, smoothstep(-0.42f, 0.08f, edge));
    color = tint(color, eyes->rim, 0.8f * inside(pupil - 0.09f, 0.04f));
    color = tint(color, eyes->dark, max_float(inside(pupil, 0.02f), inside(-edge, 0.02f)));
    if (eyes->pupil) color = tint(color, eyes->pupil, inside(pupil, 0.02f));
    return (Paint){tint(color, 0xFFFFFF, inside(disc(at, -0.2f, 0.09f, 0.08f), 0.02f)), 1, 1};
}

void face_sculpt(Figure *figure, const Face *face, int sides) {
    sculpt_rings(figure, (PartDesc){HEAD_RINGS, sides, head_paint, face, 640, 352}, head_point);
    sculpt_rings(figure, (PartDesc){EYE_RINGS, 12, eye_paint, face, 288, 120, true}, eye_point);
}

void face_sculpt_brows(Figure *figure, const Face *face, PartDesc desc, float radius_m) {
    // Across the eye, where it is a circle of radius 1, and how thick the brow is there.
    static const Vec2 stations[] = {{-1.05f, 0}, {-0.7f, 1}, {0.1f, 1}, {0.8f, 0.7f}, {1.15f, 0}};
    const Eyes *eyes = &face->eyes;
    Knot knots[COUNT_OF(stations)];
    for (size_t i = 0; i < COUNT_OF(stations); i++) {
        float across = stations[i].x, thick_m = radius_m * stations[i].y;
        float lid = eyes->lid + 1.3f * eyes->slant * min_float(across, 0.6f);
        knots[i] = (Knot){clay_front(&face->skull, eyes->at_m.x + across * eyes->radii_m.x,
                                     eyes->at_m.y + lid * eyes->radii_m.y + radius_m, 0.035f),
                          thick_m, thick_m, BONE_BROW};
    }
    sculpt_tube(figure, desc, (Vec3){0, 0, 1}, knots, COUNT_OF(knots));
}
