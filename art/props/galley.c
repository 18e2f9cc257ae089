// The cook's pot, which is a socket, and the pepper that goes in it.
#include "props/kit/seaside.h"

#define BROTH_M 0.98f // just under a socket's seat

static void cooking_pot(void) {
    paint(IRON);
    shade(1.5f);
    AROUND_Y(3) rod(5, (Vec3){0, 0, 0.36f}, (Vec3){0, 0.55f, 0.24f}, 0.03f);
    paint(COPPER);
    smooth(60);
    LATHE(12, {0, 0.42f}, {0.26f, 0.46f}, {0.39f, 0.68f}, {0.36f, 0.9f}, {0.32f, 0.98f},
          {0.38f, 1.06f}, {0.33f, 1.06f}, {0.3f, BROTH_M});
    gradient(0.42f, grey(0.3f), 0.85f, grey(1.2f));
    MIRROR_X
        AT(0.43f, 0.9f, 0) ring(8, 4, 0.08f, 0.018f);
    paint((Material){"broth", {0.3f, 0.7f, 0.4f}, 0.6f, {0.1f, 0.6f, 0.3f}});
    AT(0, BROTH_M - 0.01f, 0) cylinder(12, 0.31f, 0.02f, 0);
    AROUND_Y(5)
        AT(0, BROTH_M, random_between(0.12f, 0.24f)) ball(6, random_between(0.025f, 0.055f));
    paint(FLAME);
    AROUND_Y(5)
        AT(0, 0.04f, 0.13f) cone(5, 0.09f, 0, random_between(0.25f, 0.4f));
    paint(SHIP_OAK);
    shade(0.4f);
    AROUND_Y(3) rod(5, (Vec3){-0.26f, 0.05f, 0.15f}, (Vec3){0.26f, 0.05f, 0.15f}, 0.05f);
}

static void load_pepper(void) {
    paint(OXBLOOD);
    shade(1.8f);
    smooth(60);
    LATHE(10, {0, 0}, {0.11f, 0}, {0.12f, 0.06f}, {0.07f, 0.2f}, {0.1f, 0.33f}, {0.06f, 0.36f},
          {0.11f, 0.42f}, {0.08f, 0.49f}, {0, 0.5f});
    paint(BRASS);
    AT(0, 0.34f, 0) ring(10, 4, 0.085f, 0.016f);
    AT(0, 0.52f, 0) ball(6, 0.03f);
}

int main(void) {
    BAKE(cooking_pot, ON_FLOOR);
    BAKE(load_pepper, IN_AIR);
}
