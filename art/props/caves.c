// The smugglers' caves, and what is dug away. A dig's model is driven from 0 to 1 as it is dug.
#include "props/kit/boulder.h"
#include "props/kit/joinery.h"
#include "props/kit/seaside.h"

static const Material PACKED_SAND = {"packed_sand", {0.5f, 0.36f, 0.2f}};
static const Material SEA_BEHIND = {"sea_behind", {0.02f, 0.08f, 0.1f}, 0, {0.01f, 0.08f, 0.12f}};

static void painted_cross(float reach_m, float width_m) {
    paint(MATT);
    tint(SCARLET);
    MIRROR_X
        AT(0, 0, 0.004f * copy_index())
            stroke((Vec2){-reach_m, -reach_m}, (Vec2){reach_m, reach_m}, width_m);
}

// Two painted laths and a toy spade, which go down with the sand.
static void dig_mark(void) {
    sliding_part("laths", Y_AXIS, -1.3f);
    MIRROR_X
        TURNED(0, 45, 0) {
            paint(MATT);
            tint(SCARLET);
            AT(0, 0.04f + 0.04f * copy_index(), 0) box(1.1f, 0.06f, 0.16f, 0.012f);
        }
    move(0.36f, 0, 0);
    turn_z(-12);
    paint(STEEL);
    EXTRUDE(0.02f, 0, {0, -0.1f}, {0.11f, 0.04f}, {0.11f, 0.26f}, {-0.11f, 0.26f}, {-0.11f, 0.04f});
    paint(PINE);
    rod(5, (Vec3){0, 0.24f, 0}, (Vec3){0, 0.72f, 0}, 0.02f);
    rod(5, (Vec3){-0.09f, 0.72f, 0}, (Vec3){0.09f, 0.72f, 0}, 0.02f);
}

// A cleft 4.5 m high, stopped with sand between two timbers. Its foot is cut away first.
static void sand_plug(void) {
    paint(SHIP_OAK);
    MIRROR_X
        timber((Vec3){1.25f, -1, 0.1f}, (Vec3){1.1f, 4.7f, 0.05f}, 0.3f, 0.3f);
    timber((Vec3){-1.5f, 4.6f, 0.12f}, (Vec3){1.5f, 4.7f, 0.12f}, 0.36f, 0.3f);
    paint(SEA_BEHIND);
    AT(0, -1, -0.12f) panel(2.3f, 5.6f);
    for (int lump = 0; lump < 5; lump++)
        AT(lump % 2 ? 0.12f : -0.1f, 0.2f + 0.9f * lump, -0.05f) {
            sliding_part((const char *[]){"a", "b", "c", "d", "e"}[lump], Y_AXIS,
                         -2.2f - 0.8f * lump);
            paint(PACKED_SAND);
            GROUP {
                smooth(15);
                blob(5, (Vec3){1.3f, 1.15f, 0.7f - 0.11f * lump}, 0.14f);
                crook(0.05f, 0.3f);
                mottle(grey(0.55f), 0.3f);
            }
            paint(DRIFTWOOD);
            if (lump > 1)
                timber((Vec3){-1.15f, lump % 2 ? 0.2f : -0.1f, 0.75f - 0.11f * lump},
                       (Vec3){1.15f, 0, 0.75f - 0.11f * lump}, 0.06f, 0.24f);
            if (lump != 1) continue;
            AT(-0.1f, 0.05f, 0.7f) painted_cross(0.34f, 0.13f);
        }
}

// A post that reads the water in bands of a quarter metre. Nobody has bettered the skull.
static void tide_gauge(void) {
    paint(DRIFTWOOD);
    AT(0, -2.5f, 0) box(0.2f, 2.5f, 0.2f, 0);
    for (int band = 0; band < 16; band++)
        AT(0, 0.25f * band, 0) {
            paint(MATT);
            tint(band % 2 ? IVORY : band % 4 ? grey(0.08f) : SCARLET);
            box(band % 4 ? 0.2f : 0.3f, 0.25f, band % 4 ? 0.2f : 0.3f, 0);
        }
    AT(0, 4.17f, 0) {
        resize(0.2f);
        skull();
    }
}

// Threads of living light, which hang from the roof.
static void glow_worms(void) {
    static const Material BEAD = {"glow_worm", {0.3f, 0.6f, 0.9f}, 0, {0.35f, 1.3f, 2.2f}};
    static const Material THREAD = {"glow_thread", {0.1f, 0.2f, 0.3f}, 0, {0.03f, 0.16f, 0.3f}};
    for (int thread = 0; thread < 18; thread++) {
        float radius_m = 0.4f * sqrtf((float)thread), drop_m = random_between(0.5f, 1.7f);
        AT(radius_m *cosf(2.4f * thread), 0, radius_m * sinf(2.4f * thread)) {
            paint(THREAD);
            span(9);
            AT(0, -drop_m, 0) cone(3, 0.008f, 0, drop_m + 1.2f);
            paint(BEAD);
            AT(0, -drop_m, 0) LATHE(3, {0, -0.05f}, {0.032f, 0}, {0, 0.07f});
        }
    }
}

// Books, baled and stencilled as something less suspicious.
static void contraband(void) {
    const Vec3 covers[] = {SCARLET, COBALT, EMERALD, MARIGOLD};
    for (int bale = 0; bale < 3; bale++)
        AT(bale == 2 ? 0 : 0.78f * bale - 0.39f, bale == 2 ? 0.56f : 0, 0) {
            if (bale == 2) hinged_part("bale", (Vec3){0, 0, -0.3f}, X_AXIS, -38);
            askew(4);
            for (int book = 0; book < 4; book++)
                AT(0, 0.14f * book, 0) {
                    paint(MATT);
                    tint(vec3_lerp(covers[(book + bale) % 4], grey(0.1f), 0.7f));
                    box(0.72f, 0.135f, 0.56f, 0);
                    paint(PAPER);
                    AT(0, 0.025f, 0.02f) box(0.66f, 0.085f, 0.54f, 0);
                }
            paint(ROPE);
            ROW(2, 0.4f, 0, 0) box(0.04f, 0.575f, 0.61f, 0);
        }
}

// Left on a pillar of rock by the last flood, 3 m up.
static void stranded_boat(void) {
    GROUP {
        paint(SEA_ROCK);
        AT(0, 0.6f, 0) boulder(16, (Vec3){0.7f, 2.9f, 0.65f});
        weather_rock(3.4f);
    }
    move(0, 3.75f, 0);
    turn_x(9);
    turn_z(-13);
    stretch(1, 1, 2.3f);
    paint(TEAL);
    LATHE(8, {0, -0.5f}, {0.45f, -0.42f}, {0.72f, -0.12f}, {0.78f, 0.1f});
    paint(LINEN);
    LATHE(8, {0.8f, 0.1f}, {0.82f, 0.2f}, {0.72f, 0.2f}, {0.6f, -0.2f}, {0, -0.35f});
    stretch(1, 1, 1 / 2.3f);
    AT(0, 0.5f, -0.4f) {
        resize(0.2f);
        skull();
    }
    paint(PINE);
    rod(4, (Vec3){0, 0.1f, -0.2f}, (Vec3){1.7f, 1.1f, 0.5f}, 0.025f);
    AT(1.7f, 1.1f, 0.5f) {
        paint(ROPE);
        rod(3, (Vec3){0, 0, 0}, (Vec3){-0.25f, -1.1f, 0}, 0.01f);
    }
}

int main(void) {
    BAKE(dig_mark, IN_AIR);
    BAKE(sand_plug, IN_AIR);
    BAKE(tide_gauge, IN_AIR);
    BAKE(glow_worms, IN_AIR);
    BAKE(contraband, ON_FLOOR);
    BAKE(stranded_boat, IN_AIR);
}
