#include "base/noise.h"

static float lattice(int x, int y, uint32_t salt) {
    Rng rng = rng_at(x, y, salt);
    return rng_unit(&rng);
}

float noise2(Vec2 at, uint32_t salt) {
    int x = floor_to_int(at.x), y = floor_to_int(at.y);
    float across = smoothstep(0, 1, at.x - (float)x), down = smoothstep(0, 1, at.y - (float)y);
    return lerp(lerp(lattice(x, y, salt), lattice(x + 1, y, salt), across),
                lerp(lattice(x, y + 1, salt), lattice(x + 1, y + 1, salt), across), down);
}
