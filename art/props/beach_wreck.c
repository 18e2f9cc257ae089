// The Marginalia: her wreck, and her ghost, which still sails. The wreck's walls and breaches
// must agree with its outline in level/props_beach.c.
#include "props/kit/ship.h"

#define CABIN_X_M (-6.5f)
#define FORECASTLE_X_M 7.0f
enum { HEAD_STRAKES = 7, WAIST_STRAKES = 12, FORECASTLE_STRAKES = 13, CABIN_STRAKES = 18 };

// A hole in the planking, from strake `lowest` to `highest`, that widens by `flare_m` a strake.
typedef struct {
    float from_x_m, to_x_m;
    int lowest, highest;
    float flare_m;
} Breach;

// Each list runs from stern to bow. Those that start at strake 0 are walked through.
static const Breach FRONT_BREACHES[] = {
    {-5.2f, -4.4f, 4, 5, 0.3f}, {-3, 1, 0, 10, 0}, {3.3f, 4.3f, 6, 12, 0.3f}};
static const Breach BACK_BREACHES[] = {{-6, -3, 0, 12, 0}, {1, 4, 0, 12, 0.12f}};

static void paint_strake(int strake) {
    bool gilt = strake == 11 || strake == CABIN_STRAKES - 1;
    bool painted = strake == 10 || strake == 12 || strake == CABIN_STRAKES - 2;
    paint(gilt ? OCHRE : painted ? TEAL : SHIP_OAK);
    shade(random_between(0.6f, 1.2f) * (strake == 6 || gilt || painted ? 0.75f : 1));
}

// A long run is two planks, butted at a different place in each strake.
static void plank_run(int strake, float from_x_m, float to_x_m) {
    if (to_x_m - from_x_m > 5.5f) {
        float butt_x_m = lerp(from_x_m, to_x_m, random_between(0.25f, 0.75f));
        paint_strake(strake);
        hull_plank(strake, from_x_m, butt_x_m + 0.12f);
        from_x_m = butt_x_m - 0.12f;
    }
    paint_strake(strake);
    hull_plank(strake, from_x_m, to_x_m);
}

static void planking(const Breach *breaches, int count) {
    span(1.6f);
    for (int strake = 0; strake < CABIN_STRAKES; strake++) {
        if (strake >= WAIST_STRAKES) {
            plank_run(strake, STERN_X_M, CABIN_X_M + random_between(0.1f, 0.35f));
            if (strake < FORECASTLE_STRAKES) plank_run(strake, FORECASTLE_X_M - 0.4f, BOW_X_M);
            continue;
        }
        float from_x_m = STERN_X_M;
        for (const Breach *breach = breaches; breach < breaches + count; breach++) {
            if (strake < breach->lowest || strake > breach->highest) continue;
            // A hole with planks above it closes in like an arch, well over head height.
            float arch_m = 0.35f * max_int(0, strake - breach->highest + 3);
            float wider_m = breach->flare_m * (strake - breach->lowest);
            if (breach->lowest == 0 && breach->highest < WAIST_STRAKES) wider_m -= arch_m;
            // Splinters jut into a way through only where they are too high to meet the eye.
            float jut_m = breach->lowest == 0 && strake < HEAD_STRAKES ? -0.2f : 0.25f;
            plank_run(strake, from_x_m, breach->from_x_m - wider_m + random_between(-0.35f, jut_m));
            from_x_m = breach->to_x_m + wider_m - random_between(-0.45f, jut_m);
        }
        plank_run(strake, from_x_m, BOW_X_M);
    }
}

static void rib(float x_m, float strakes) {
    enum { KNOTS = 5 };
    Knot knots_m[KNOTS + 1];
    for (int i = 0; i <= KNOTS; i++) {
        bool tip = i == KNOTS;
        Vec3 at_m = hull_point(x_m, tip ? strakes + 0.8f : strakes * i / (KNOTS - 1), -0.2f);
        knots_m[i] = (Knot){at_m.x + tip * 0.1f, at_m.y, at_m.z, tip ? 0.02f : 0.17f - 0.008f * i};
    }
    GROUP {
        paint(DRIFTWOOD);
        smooth(0);
        tube(4, 1, knots_m, KNOTS + 1);
    }
}

static void ribs(const Vec2 *x_and_strakes, int count) {
    for (int i = 0; i < count; i++) rib(x_and_strakes[i].x, x_and_strakes[i].y);
}

// Puts the origin on the hull's side, with +z pointing out of it.
static void go_to_hull(float x_m, float strake) {
    Vec3 at_m = hull_point(x_m, strake, 0.1f);
    Vec3 ahead_m = vec3_sub(hull_point(x_m + 0.3f, strake, 0.1f), at_m);
    move(at_m.x, at_m.y, at_m.z);
    turn_y(atan2f(-ahead_m.z, ahead_m.x) / RAD_PER_DEG);
}

static void gun_port(void) {
    paint(OXBLOOD);
    AT(0, -0.06f, -0.03f) box(0.86f, 0.8f, 0.1f, 0);
    AT(0, 0.74f, 0)
        TURNED(random_between(95, 125), 0, 0) box(0.8f, 0.62f, 0.07f, 0);
    paint(INK);
    AT(0, 0.04f, 0.03f) panel(0.64f, 0.6f);
    paint(IRON);
    shade(1.6f);
    AT(0, 0.3f, 0)
        TURNED(84, 0, 0)
            LATHE(7, {0.17f, 0}, {0.14f, 0.5f}, {0.2f, 0.58f}, {0.11f, 0.62f}, {0, 0.3f});
}

static void balustrade(Vec3 from_m, Vec3 to_m, int balusters) {
    GROUP {
        paint(OCHRE);
        Vec3 up_m = {0, 0.8f, 0};
        timber(vec3_add(from_m, up_m), vec3_add(to_m, up_m), 0.2f, 0.13f);
        paint(SHIP_OAK);
        for (int i = 0; i < balusters; i++) {
            Vec3 at_m = vec3_lerp(from_m, to_m, i / (balusters - 1.0f));
            AT(at_m.x, at_m.y, at_m.z) LATHE(4, {0.07f, -0.1f}, {0.13f, 0.22f}, {0.05f, 0.78f});
        }
    }
}

static Vec3 opposite(Vec3 at_m) { return (Vec3){at_m.x, at_m.y, -at_m.z}; }

static void deck(float from_x_m, float to_x_m, int strake) {
    Vec3 aft_m = hull_point(from_x_m, strake, 0), fore_m = hull_point(to_x_m, strake, 0);
    paint(DRIFTWOOD);
    quad(aft_m, fore_m, opposite(fore_m), opposite(aft_m));
}

// A balcony that stands out toward +z, on brackets.
static void gallery(float width_m, int balusters) {
    paint(SHIP_OAK);
    span(2);
    AT(0, -0.18f, 0.35f) box(width_m, 0.18f, 1.1f, 0);
    ROW(4, width_m * 0.3f, 0, 0)
        timber((Vec3){0, -1, -0.15f}, (Vec3){0, -0.15f, 0.75f}, 0.18f, 0.18f);
    balustrade((Vec3){-width_m / 2, 0, 0.8f}, (Vec3){width_m / 2, 0, 0.8f}, balusters);
}

// The cabin's wall, which overlooks the sand where the captain is fought. Faces +z.
static void cabin_front(void) {
    paint(OXBLOOD);
    AT(0, -0.3f, 0.06f)
        ROW(4, 0.34f, 0, 0) rough_board(0.33f, 2.7f, 0.1f);
    paint(OCHRE);
    MIRROR_X {
        timber((Vec3){0.8f, -0.5f, 0.1f}, (Vec3){0.8f, 2.4f, 0.1f}, 0.24f, 0.24f);
        timber((Vec3){1.05f, 2.3f, 0.1f}, (Vec3){-0.05f, 2.85f, 0.1f}, 0.3f, 0.24f);
        AT(2.2f, 1.2f, 0.08f) cabin_window(0.9f, 1.3f);
        paint(DRIFTWOOD);
        timber((Vec3){3.3f, -0.5f, 0.1f}, (Vec3){3.4f, 4.3f, 0.1f}, 0.3f, 0.3f);
    }
    paint(BRASS);
    AT(0, 1.6f, 0.12f) star(8, 0.4f, 0.08f);
    AT(0, 4.3f, 0) gallery(6.5f, 11);
    AT(0, 5.15f, 0.08f)
        ROW(3, 1.75f, 0, 0) cabin_window(1.05f, 1.7f);
    paint(IRON);
    rod(3, (Vec3){0, 4.2f, 0.7f}, (Vec3){0, 4.2f, 1.3f}, 0.05f);
    AT(0, 4.2f, 1.3f) {
        resize(2);
        hanging_lantern();
    }
}

// Faces +z, and leans out with the stern's rake.
static void transom(void) {
    AT(0, 1.9f, 0.25f)
        TURNED(8.5f, 0, 0)
            ROW(2, 2.3f, 0, 0) cabin_window(0.9f, 1.2f);
    AT(0, 4.5f, 0.55f) gallery(5.2f, 9);
    AT(0, 5.4f, 0.76f)
        TURNED(8.5f, 0, 0)
            ROW(4, 1.08f, 0, 0) cabin_window(0.78f, 1.9f);
    paint(SHIP_OAK);
    timber((Vec3){0, -FOOTING_M, -0.05f}, (Vec3){0, 3.8f, 0.55f}, 0.3f, 0.7f);
    AT(0, 8.5f, 1.12f) {
        Vec2 crest_m[9];
        arc(crest_m, 9, (Vec2){0, 0}, (Vec2){2.25f, 1.25f}, 0, 180);
        paint(TEAL);
        extrude(0.2f, 0, crest_m, 9);
        paint(OCHRE);
        span(2);
        MIRROR_Z {
            moulding(false, crest_m, 9, POINTS({0.12f, 0}, {0.05f, 0.2f}, {-0.15f, 0.1f}));
            AT(0, 0.55f, 0.11f) star(8, 0.5f, 0.12f);
        }
        ROW(3, 2.1f, 0, 0) {
            bool middle = copy_index() == 1;
            move(0, middle ? 1.3f : 0.5f, 0);
            resize(middle ? 3.2f : 2.4f);
            ship_lantern();
        }
    }
}

static void stern_castle(void) {
    paint(SHIP_OAK);
    hull_bulkhead(STERN_X_M, CABIN_STRAKES, -1);
    hull_bulkhead(CABIN_X_M, CABIN_STRAKES, 1);
    deck(STERN_X_M, CABIN_X_M, CABIN_STRAKES);
    Vec3 corner_m = hull_point(CABIN_X_M, CABIN_STRAKES, 0);
    balustrade(corner_m, opposite(corner_m), 9);
    MIRROR_Z {
        balustrade(corner_m, hull_point(STERN_X_M, CABIN_STRAKES, 0), 7);
        for (int window = 0; window < 3; window++)
            GROUP {
                go_to_hull(window == 2 ? -8.3f : -9.05f + 1.5f * window, window == 2 ? 7 : 13.1f);
                turn_x(window == 2 ? -3 : -6);
                cabin_window(0.95f, 1.3f);
            }
    }
    AT(CABIN_X_M, 0, 0)
        TURNED(0, 90, 0) cabin_front();
    AT(STERN_X_M, 0, 0)
        TURNED(0, -90, 0) transom();
}

static void forecastle(void) {
    paint(SHIP_OAK);
    hull_bulkhead(FORECASTLE_X_M, FORECASTLE_STRAKES, -1);
    deck(FORECASTLE_X_M, BOW_X_M, FORECASTLE_STRAKES);
    Vec3 corner_m = hull_point(FORECASTLE_X_M, FORECASTLE_STRAKES, 0);
    Vec3 prow_m = hull_point(BOW_X_M, FORECASTLE_STRAKES, 0);
    balustrade(corner_m, opposite(corner_m), 7);
    MIRROR_Z
        balustrade(corner_m, prow_m, 7);
    AT(FORECASTLE_X_M - 0.08f, 0, 0)
        TURNED(0, -90, 0) {
            AT(0, 2.9f, 0)
                ROW(2, 2, 0, 0) cabin_window(0.7f, 1);
            paint(DRIFTWOOD);
            MIRROR_X
                timber((Vec3){1.9f, -0.4f, 0.05f},
                       (Vec3){-1.9f, 2.5f, 0.05f + 0.04f * copy_index()}, 0.14f, 0.3f);
        }
    paint(DRIFTWOOD);
    timber(hull_point(BOW_X_M, 0, -0.07f), (Vec3){prow_m.x + 0.1f, prow_m.y + 0.6f, 0}, 0.36f,
           0.5f);
    TUBE(6, 3, {9.5f, 5.6f, 0, 0.26f}, {15.2f, 8.2f, 0, 0.1f});
    AT(10.9f, 3.6f, 0)
        TURNED(28, 90, 0) {
            resize(1.25f);
            carved_owl();
        }
}

static void mast_pole(float height_m, float radius_m) {
    paint(SHIP_OAK);
    span(2.5f);
    LATHE(7, {radius_m, 0}, {radius_m * 0.4f, height_m}, {0, height_m + 0.2f});
}

static void wreck_rigging(void) {
    GROUP { // the mainmast has come unstepped, and leans in over the back wall
        float height_m = aim((Vec3){-1, -FOOTING_M, -4.5f}, (Vec3){-0.2f, 16, -1.2f});
        mast_pole(height_m, 0.42f);
        AT(0, 12.2f, 0) crows_nest(0.95f);
        AT(0, 11.2f, 0.4f)
            TURNED(0, 12, -7) yard_and_sail(SAILCLOTH, 8, 5.2f);
        AT(0, 15.3f, 0.25f)
            TURNED(0, 20, 5) yard_and_sail(SAILCLOTH, 4.4f, 2.2f);
    }
    AT(-8.3f, 8, 0)
        TURNED(0, 0, 6) {
            mast_pole(6.6f, 0.28f);
            AT(0.2f, 4.7f, 0.2f)
                TURNED(0, 40, 12) yard_and_sail(SAILCLOTH, 4.4f, 3);
            AT(0, 6.6f, 0)
                TURNED(0, 170, 0) pirate_flag(2.5f);
        }
    AT(8.2f, 5.5f, 0)
        TURNED(0, 0, -9) {
            mast_pole(7, 0.3f);
            AT(0.2f, 5.8f, 0.2f)
                TURNED(0, 38, -14) yard_and_sail(SAILCLOTH, 5, 3.6f);
        }
    paint(ROPE);
    Vec3 main_top_m = {-0.45f, 11, -2.4f}, fore_top_m = {9.2f, 12, 0};
    shrouds(opposite(hull_point(-2.6f, 12, 0)), opposite(hull_point(-1.4f, 12, 0)), main_top_m, 7);
    shrouds(opposite(hull_point(7.1f, 13, 0)), opposite(hull_point(8.4f, 13, 0)), fore_top_m, 7);
    slack_rope((Vec3){-0.2f, 15.8f, -1.25f}, fore_top_m, 1.2f, 0.045f);
    slack_rope((Vec3){-0.2f, 15.8f, -1.25f}, (Vec3){-8.9f, 14, 0}, 1, 0.045f);
    slack_rope(fore_top_m, (Vec3){15, 8.15f, 0}, 0.5f, 0.045f);
}

// What is left of the main deck: a few beams, far above the fight.
static void deck_beams(void) {
    paint(DRIFTWOOD);
    Vec3 end_m = hull_point(0.2f, 11.4f, -0.1f);
    timber(end_m, (Vec3){0.3f, end_m.y + 0.3f, 1.2f}, 0.3f, 0.32f);
    timber(opposite(hull_point(-2.4f, 10.6f, -0.1f)), (Vec3){-2.3f, 4.2f, -1.6f}, 0.3f, 0.32f);
    timber(hull_point(5.9f, 10.6f, -0.2f), opposite(hull_point(6.1f, 10.6f, -0.1f)), 0.3f, 0.32f);
    AT(0.3f, end_m.y + 0.15f, 1.5f) {
        resize(1.6f);
        hanging_lantern();
    }
}

// Kelp that the last high tide hung on the rail.
static void weed_drapes(const float *x_m, int count) {
    for (int i = 0; i < count; i++)
        GROUP {
            go_to_hull(x_m[i], WAIST_STRAKES);
            paint(MOSS);
            ROW(4, 0.24f, 0, 0) {
                float drop_m = random_between(0.9f, 2.1f);
                shade(random_between(0.6f, 1.1f));
                patch(1, 2,
                      (const Vec3[]){{0, -drop_m, 0.36f},
                                     {0.02f, -drop_m, 0.36f},
                                     {-0.14f, -drop_m * 0.4f, 0.25f},
                                     {0.12f, -drop_m * 0.4f, 0.25f},
                                     {-0.14f, 0.03f, -0.04f},
                                     {0.14f, 0.03f, -0.04f}});
                two_sided();
            }
        }
}

// Planks that have sprung from the breaches and lean where they fell.
static void fallen_planks(void) {
    paint(DRIFTWOOD);
    timber((Vec3){1.2f, -0.3f, 4.2f}, (Vec3){2.9f, 2.3f, 4}, 0.08f, 0.4f);
    timber((Vec3){-6.2f, -0.3f, 3.75f}, (Vec3){-3.4f, 1.3f, 4.15f}, 0.08f, 0.4f);
    paint(TEAL);
    timber((Vec3){5.8f, -0.3f, 3.1f}, (Vec3){4.4f, 1.9f, 3.65f}, 0.08f, 0.4f);
}

static void wreck(void) {
    GROUP {
        planking(FRONT_BREACHES, COUNT_OF(FRONT_BREACHES));
        ribs(POINTS({-5.6f, 12}, {-4.5f, 13}, {-3.35f, 12}, {1.4f, 13}, {2.5f, 14}, {3.6f, 11},
                    {4.7f, 14.5f}, {5.9f, 13}));
    }
    GROUP {
        stretch(1, 1, -1);
        planking(BACK_BREACHES, COUNT_OF(BACK_BREACHES));
        ribs(POINTS({-2.8f, 15}, {-1.7f, 13}, {-0.4f, 14}, {0.8f, 16}, {4.2f, 15}, {5.2f, 13},
                    {6.2f, 13}));
    }
    for (int port = 0; port < 3; port++)
        GROUP {
            if (port == 2) stretch(1, 1, -1);
            go_to_hull(port == 0 ? -5.2f : port == 1 ? 7.7f : 5.9f, 7.3f);
            gun_port();
        }
    stern_castle();
    forecastle();
    deck_beams();
    fallen_planks();
    weed_drapes(LIST(float, -3.9f, -1.6f, 8.7f));
    mottle((Vec3){0.62f, 0.76f, 0.76f}, 1.7f);
    gradient(0, (Vec3){0.5f, 0.85f, 0.75f}, 2, grey(1.1f));
    wreck_rigging();
}

// Seen only from far off, and by her own light.
static void ghost_ship(void) {
    static const Material DIM = {"ghost_dim", {0.03f, 0.1f, 0.1f}, 0, {0.015f, 0.13f, 0.12f}};
    static const Material PALE = {"ghost_pale", {0.05f, 0.15f, 0.15f}, 0, {0.04f, 0.3f, 0.26f}};
    static const Material SAIL = {"ghost_sail", {0.15f, 0.3f, 0.3f}, 0, {0.14f, 0.62f, 0.52f}};
    static const Material LAMP = {"ghost_lamp", {0.5f, 0.8f, 0.7f}, 0, {1, 3, 2}};
    swinging_part("swell", Z_AXIS, 2.5f, 9);
    move(0, -0.9f, 0);
    stretch(0.8f, 0.75f, 0.62f);
    span(2.6f);
    MIRROR_Z {
        for (int strake = 0; strake < 16; strake++) {
            paint(strake % 4 == 1 ? PALE : DIM);
            hull_plank(strake, STERN_X_M, strake < 10 ? BOW_X_M : strake < 14 ? -4 : CABIN_X_M);
            if (strake == 10 || strake == 11) hull_plank(strake, 6, BOW_X_M);
        }
        paint(LAMP);
        for (int port = 0; port < 9; port++)
            GROUP {
                go_to_hull(port < 6 ? 2.2f * port - 5 : 1.5f * port - 17.8f, port < 6 ? 7 : 11.5f);
                panel(0.55f, 0.6f);
            }
    }
    paint(DIM);
    hull_bulkhead(STERN_X_M, 16, -1);
    hull_bulkhead(CABIN_X_M, 16, 1);
    paint(PALE);
    span(30);
    rod(4, (Vec3){9, 4.5f, 0}, (Vec3){15, 7.5f, 0}, 0.18f);
    ROW(3, 6.4f, 0, 0) {
        float height_m = copy_index() == 1 ? 21 : 17;
        cone(5, 0.34f, 0.12f, height_m);
        rod(3, (Vec3){0, height_m, 0}, (Vec3){8.4f, 7.4f, 0}, 0.06f);
        turn_y(42);
        AT(0, height_m - 5.5f, 0.3f) yard_and_sail(SAIL, height_m * 0.42f, height_m * 0.36f);
        AT(0, height_m - 1.2f, 0.3f) yard_and_sail(SAIL, height_m * 0.3f, 4);
    }
    paint(LAMP);
    AT(-10.9f, 7.8f, 0) ball(6, 0.55f);
    gradient(0, grey(0.1f), 7, grey(1)); // she fades into the sea
}

int main(void) {
    BAKE(wreck, ON_FLOOR);
    BAKE(ghost_ship, IN_AIR);
}
