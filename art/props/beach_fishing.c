// Boats and the fishermen's gear.
#include "props/kit/seaside.h"

enum { BOAT_STRAKES = 4, BOAT_CUTS = 8 };

// `along` runs from the transom (0) to the stem (1), and `up` from the keel to the gunwale.
static Vec3 boat_point(float along, float up, float outward_m) {
    float plan =
        sqrtf(1.001f - along * along * along) * (0.7f + 0.3f * smoothstep(0, 0.45f, along));
    float sheer_m = 0.62f + 0.75f * (along - 0.35f) * (along - 0.35f);
    return (Vec3){0.72f * plan * (0.45f + 0.55f * sinf(up * PI / 2)) + outward_m,
                  sheer_m * up - 0.03f, lerp(-1.5f, 1.2f + 0.4f * up, along)};
}

static void boat_strake(float from_up, float to_up, float thickness_m) {
    const Vec2 section[] = {{from_up, -0.025f},
                            {to_up, -thickness_m},
                            {to_up, thickness_m - 0.03f},
                            {from_up, 0.028f},
                            {from_up, -0.025f}};
    Vec3 points_m[COUNT_OF(section) * (BOAT_CUTS + 1)];
    for (int edge = 0; edge < (int)COUNT_OF(section); edge++)
        for (int cut = 0; cut <= BOAT_CUTS; cut++)
            points_m[edge * (BOAT_CUTS + 1) + cut] =
                boat_point(sinf(cut * PI / 2 / BOAT_CUTS), section[edge].x, section[edge].y);
    patch(BOAT_CUTS, COUNT_OF(section) - 1, points_m);
}

static Vec3 bottom_board_point(float u, float v) {
    Vec3 edge_m = boat_point(1 - v, 0.2f, 0);
    return (Vec3){edge_m.x * (2 * u - 1), edge_m.y, edge_m.z};
}

static void oar(Vec3 grip_m, Vec3 tip_m) {
    GROUP {
        float length_m = aim(grip_m, tip_m);
        paint(PINE);
        span(1.5f);
        cylinder(5, 0.032f, length_m - 0.5f, 0);
        AT(0, length_m, 0)
            EXTRUDE(0.035f, 0, {-0.03f, -0.65f}, {0.03f, -0.65f}, {0.11f, -0.4f}, {0.1f, 0},
                    {-0.1f, 0}, {-0.11f, -0.4f});
    }
}

static void boat(Material trim, bool searchable) {
    MIRROR_X {
        for (int strake = 0; strake < BOAT_STRAKES; strake++) {
            paint(strake == BOAT_STRAKES - 1 ? trim : DRIFTWOOD);
            shade(random_between(1.1f, 1.5f));
            boat_strake((float)strake / BOAT_STRAKES, (strake + 1.0f) / BOAT_STRAKES, 0.03f);
        }
        paint(OAK);
        boat_strake(0.98f, 1.07f, 0.075f);
    }
    Vec2 transom_m[8];
    for (int i = 0; i < 4; i++) {
        Vec3 at_m = boat_point(0, i * 0.36f, 0.04f);
        transom_m[i] = (Vec2){at_m.x, at_m.y};
        transom_m[7 - i] = (Vec2){-at_m.x, at_m.y};
    }
    paint(OAK);
    AT(0, 0, -1.5f) extrude(0.07f, 0.015f, transom_m, 8);
    timber(boat_point(1, 0, -0.01f), boat_point(1, 1.22f, -0.02f), 0.11f, 0.13f);
    for (int seat = 0; seat < 3; seat++) {
        Vec3 end_m = boat_point(0.07f + 0.33f * seat, 0.66f, -0.04f);
        AT(0, end_m.y, end_m.z) {
            if (searchable && seat == 1)
                hinged_part("seat", (Vec3){end_m.x, 0.05f, 0}, Z_AXIS, -55);
            box(2 * end_m.x, 0.05f, 0.28f, 0);
        }
    }
    paint(SHIP_OAK);
    surface(1, 8, bottom_board_point);
    oar((Vec3){0.1f, 0.47f, -1.1f}, (Vec3){0.72f, 0.9f, 1.2f});
    GROUP {
        if (searchable) hinged_part("oar", (Vec3){-0.35f, 0.5f, 0.6f}, (Vec3){1, 0.5f, 0}, 58);
        oar((Vec3){-0.35f, 0.5f, 0.8f}, (Vec3){-0.25f, 0.85f, -1.8f});
    }
}

static void rowboat(void) {
    turn_z(7);
    boat(TEAL, true);
    gradient(0, WEED_STAIN, 0.35f, grey(1));
}

static void exit_beach(void) {
    boat(OXBLOOD, false);
    paint(DRIFTWOOD);
    TUBE(6, 2, {0, 0.1f, 0.92f, 0.06f}, {0, 1.7f, 1, 0.05f}, {0, 2.55f, 1.15f, 0.042f},
         {0, 2.75f, 1.55f, 0.03f}, {0, 2.65f, 1.75f, 0.025f});
    AT(0, 0.9f, 0.95f) lashing(0.055f, 3);
    AT(0, 2.68f, 1.68f) {
        resize(1.5f);
        hanging_lantern();
    }
    paint(ROPE);
    Vec3 high_m = {0, 2.4f, 1.1f}, low_m = {0, 0.75f, -1.5f};
    rod(3, high_m, low_m, 0.012f);
    for (int pennant = 0; pennant < 7; pennant++) {
        Vec3 from_m = vec3_lerp(high_m, low_m, 0.05f + 0.115f * pennant);
        Vec3 to_m = vec3_lerp(high_m, low_m, 0.14f + 0.115f * pennant);
        GROUP {
            paint(MATT);
            tint(pennant % 3 == 0 ? SCARLET : pennant % 3 == 1 ? IVORY : MARIGOLD);
            triangle(from_m, to_m, vec3_add_scaled(vec3_lerp(from_m, to_m, 0.5f), Y_AXIS, -0.34f));
            two_sided();
        }
    }
}

// Hangs by its tail from the origin.
static void fish(float length_m, Vec3 colour) {
    GROUP {
        stretch(length_m, length_m, length_m * 0.45f);
        paint(GLAZE);
        tint(colour);
        LATHE(6, {0, -1}, {0.14f, -0.86f}, {0.19f, -0.6f}, {0.04f, -0.18f});
        EXTRUDE(0.04f, 0, {0, -0.26f}, {0.19f, 0}, {0, -0.07f}, {-0.19f, 0});
        paint(INK);
        MIRROR_Z
            AT(0.03f, -0.82f, 0.135f) disc(5, 0.035f);
    }
}

static Vec3 net_point(float u, float v) {
    float swag = sinf(u * PI);
    return (Vec3){(u - 0.5f) * lerp(2.2f, 2.6f, v),
                  lerp(0.25f + 0.18f * sinf(u * 9), 1.95f, v) - 0.32f * swag * v,
                  0.13f * sinf(u * 14) * (1 - v)};
}

static void fishing_net(void) {
    enum { ACROSS = 18, UP = 10 };
    paint(DRIFTWOOD);
    MIRROR_X
        AT(1.35f, 0, 0) {
            rough_post(0.07f, 2.15f);
            AT(0, 1.9f, 0) lashing(0.07f, 2);
        }
    paint(ROPE);
    slack_rope((Vec3){-1.35f, 1.95f, 0}, (Vec3){1.35f, 1.95f, 0}, 0.32f, 0.024f);
    AT(0, 1.8f, 0) {
        swinging_part("net", X_AXIS, 3, 3.6f);
        move(0, -1.8f, 0);
        GROUP { // each cord is a flat ribbon that zigzags from the foot to the head rope
            for (int cord = 0; cord < ACROSS; cord++) {
                Vec3 points_m[2 * (UP + 1)];
                for (int i = 0; i < 2 * (UP + 1); i++) {
                    int knot = i / 2;
                    points_m[i] =
                        net_point((float)(cord + (cord + knot) % 2) / ACROSS, (float)knot / UP);
                    points_m[i].x += i % 2 ? 0.014f : -0.014f;
                }
                patch(1, UP, points_m);
            }
            two_sided();
        }
        for (int cork = 0; cork < 5; cork++) {
            Vec3 at_m = net_point(0.14f + 0.18f * cork, 1);
            paint(cork % 2 ? BONE : TERRACOTTA);
            AT(at_m.x, at_m.y, at_m.z) ball(6, 0.085f);
        }
        AT(0.4f, 1.2f, 0.06f)
            TURNED(0, 0, 35) fish(0.5f, (Vec3){0.3f, 0.48f, 0.55f});
        paint(TERRACOTTA);
        AT(-0.5f, 0.95f, 0)
            MIRROR_Z
                star(5, 0.17f, 0.07f);
    }
}

static void fish_rack(void) {
    paint(DRIFTWOOD);
    span(1.3f);
    MIRROR_X {
        MIRROR_Z
            rod(5, (Vec3){1.05f, -0.4f, 0.5f}, (Vec3){0.95f, 1.9f, -0.1f}, 0.05f);
        AT(0.97f, 1.48f, 0) lashing(0.07f, 2);
    }
    rod(5, (Vec3){-1.2f, 1.66f, 0}, (Vec3){1.2f, 1.68f, 0}, 0.045f);
    move(0, 1.65f, 0);
    AT(0.34f, -0.2f, 0) { // the red herring drops off
        paint(ROPE);
        rod(3, (Vec3){0, 0.2f, 0}, (Vec3){0, -0.1f, 0}, 0.012f);
        sliding_part("herring", (Vec3){0, -1.35f, 0.4f}, 1.41f);
        driven_part("flop", (Vec3){0.2f, 0, 1}, -88);
        fish(0.7f, (Vec3){0.7f, 0.25f, 0.14f});
    }
    swinging_part("catch", X_AXIS, 6, 2.4f);
    static const float HOOKS_M[] = {-0.68f, -0.34f, 0, 0.68f};
    for (size_t i = 0; i < COUNT_OF(HOOKS_M); i++)
        AT(HOOKS_M[i], 0, 0) {
            float cord_m = random_between(0.12f, 0.3f);
            paint(ROPE);
            rod(3, (Vec3){0, 0, 0}, (Vec3){0, -cord_m - 0.1f, 0}, 0.012f);
            move(0, -cord_m, 0);
            turn_y(random_between(-35, 35));
            fish(random_between(0.55f, 0.8f), (Vec3){0.3f, 0.46f, 0.55f});
        }
}

static void lobster_pot(void) {
    Vec2 hoop_m[6];
    arc(hoop_m, 6, (Vec2){0, 0.05f}, (Vec2){0.28f, 0.44f}, 0, 180);
    paint(DRIFTWOOD);
    span(1);
    AT(0, -0.05f, 0) box(0.86f, 0.12f, 0.62f, 0.015f);
    hinged_part("cage", (Vec3){0, 0.07f, -0.29f}, X_AXIS, -85);
    paint(PINE);
    ROW(3, 0.37f, 0, 0)
        TURNED(0, 90, 0)
            moulding(false, hoop_m, 6,
                     POINTS({0, -0.025f}, {0, 0.025f}, {-0.04f, 0}, {0, -0.025f}));
    paint(DRIFTWOOD);
    shade(1.4f);
    for (int slat = 0; slat < 7; slat++) {
        float angle_deg = 25 * slat - 75, angle_rad = angle_deg * RAD_PER_DEG;
        AT(0, 0.05f + 0.42f * cosf(angle_rad), 0.275f * sinf(angle_rad))
            TURNED(angle_deg * 1.15f, 0, 0) box(0.84f, 0.018f, 0.07f, 0);
    }
    paint(ROPE);
    MIRROR_X
        AT(0.37f, 0.24f, 0)
            TURNED(0, 0, 90) {
                ring(6, 3, 0.09f, 0.014f);
                AROUND_Y(6) rod(3, (Vec3){0, 0, 0.09f}, (Vec3){0, 0, 0.23f}, 0.01f);
            }
    AT(0.1f, 0.56f, 0.05f)
        TURNED(0, 30, 80) {
            paint(OXBLOOD);
            shade(1.6f);
            LATHE(7, {0, -0.16f}, {0.085f, -0.08f}, {0.095f, 0});
            paint(BONE);
            LATHE(7, {0.095f, 0}, {0.07f, 0.1f}, {0.018f, 0.15f}, {0.018f, 0.28f}, {0, 0.28f});
        }
}

static void pier_post(void) {
    paint(DRIFTWOOD);
    span(1);
    LATHE(8, {0.2f, -3}, {0.17f, 1.04f}, {0.13f, 1.1f}, {0, 1.08f});
    crook(0.025f, 0.6f);
    gradient(-0.9f, (Vec3){0.35f, 0.7f, 0.5f}, 0.8f, grey(1.25f));
    AT(0, 0.6f, 0) lashing(0.18f, 4);
    paint(ROPE);
    TUBE(4, 2, {0.05f, 0.65f, 0.2f, 0.025f}, {0.1f, 0.5f, 0.25f, 0.025f},
         {0.08f, 0.15f, 0.22f, 0.025f});
}

static void buoy(void) {
    swinging_part("roll", Z_AXIS, 6, 4.2f);
    paint(OXBLOOD);
    shade(1.7f);
    LATHE(10, {0, -0.5f}, {0.42f, -0.25f}, {0.52f, 0.1f}, {0.5f, 0.22f});
    LATHE(10, {0.44f, 0.38f}, {0.3f, 0.5f}, {0, 0.53f});
    LATHE(6, {0, 1.35f}, {0.28f, 1.35f}, {0.07f, 1.58f}, {0, 1.58f});
    paint(LINEN);
    LATHE(10, {0.5f, 0.22f}, {0.44f, 0.38f});
    gradient(-0.1f, (Vec3){0.4f, 1, 0.7f}, 0.25f, grey(1));
    paint(IRON);
    shade(1.7f);
    AROUND_Y(3) rod(4, (Vec3){0, 0.4f, -0.36f}, (Vec3){0, 1.38f, -0.17f}, 0.035f);
    AT(0, 0.72f, 0) ring(8, 3, 0.3f, 0.025f);
    paint(LANTERN_GLASS);
    AT(0, 1.66f, 0) ball(6, 0.11f);
    move(0, 1.35f, 0);
    driven_part("rung", X_AXIS, 45);
    swinging_part("bell", Z_AXIS, 16, 2.1f);
    paint(BRASS);
    LATHE(8, {0, -0.3f}, {0.17f, -0.38f}, {0.11f, -0.27f}, {0.085f, -0.1f}, {0, 0});
}

int main(void) {
    BAKE(rowboat, ON_FLOOR);
    BAKE(exit_beach, ON_FLOOR);
    BAKE(fishing_net, ON_FLOOR);
    BAKE(fish_rack, ON_FLOOR);
    BAKE(lobster_pot, ON_FLOOR);
    BAKE(pier_post, IN_AIR);
    BAKE(buoy, IN_AIR);
}
