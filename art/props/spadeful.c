// The sand that the shovel lifts. The game sets it on the blade between the bite and the throw.
#include "props/kit/kit.h"

static void spadeful(void) {
    paint((Material){"damp_sand", {0.5f, 0.38f, 0.24f}});
    blob(4, (Vec3){0.105f, 0.065f, 0.13f}, 0.3f);
    AROUND_Y(7)
        AT(0, random_between(0.02f, 0.05f), random_between(0.04f, 0.1f))
            blob(1, (Vec3){0.024f, 0.02f, 0.024f}, 0.3f);
}

int main(void) { BAKE(spadeful, IN_AIR); }
