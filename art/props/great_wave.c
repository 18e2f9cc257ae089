// A surge's wave: 20 m across and 4.6 m high, curling toward +z. It shines a little, as the sea
// does where it is stirred by night.
#include "props/kit/kit.h"

// (z, y), up the face, out to the lip, and down the back.
static const Vec2 SECTION_M[] = {
    {3.4f, -0.5f}, {1.4f, 0.3f}, {0.2f, 1.3f},  {0, 2.4f}, {0.6f, 3.4f}, {1.6f, 3.7f}, {2.5f, 3.1f},
    {2.4f, 4},     {1.2f, 4.6f}, {-0.4f, 4.3f}, {-2, 3},   {-4, 1.1f},   {-7, -0.5f}};
enum { LAST_ROW = COUNT_OF(SECTION_M) - 1, LIP_ROW = 6, COLUMNS = 20 };

// `across` runs from -1 to 1. Toward its ends it is lower, and lags.
static Vec3 wave_point(float across, int row) {
    float tall = (1 - powf(fabsf(across), 3)) * (1 + 0.07f * sinf(9 * across));
    Vec2 at_m = SECTION_M[row];
    return (Vec3){10 * across, lerp(-0.5f, at_m.y, tall),
                  at_m.x * lerp(0.6f, 1, tall) - 2 * across * across};
}

static void water(Vec3 glow, const char *name, int from_row, int to_row) {
    Vec3 points_m[(COLUMNS + 1) * (LAST_ROW + 1)];
    int count = 0;
    for (int row = from_row; row <= to_row; row++)
        for (int column = 0; column <= COLUMNS; column++)
            points_m[count++] = wave_point(2.0f * column / COLUMNS - 1, row);
    paint((Material){name, {0.03f, 0.16f, 0.26f}, 0.9f, glow});
    patch(COLUMNS, to_row - from_row, points_m);
}

static void foam_along(int row, int count, float radius_m) {
    for (int i = 0; i < count; i++) {
        float across = 1.8f * (i + 0.5f) / count - 0.9f;
        float size_m = radius_m * random_between(0.7f, 1.3f) * (1 - 0.5f * across * across);
        Vec3 at_m = wave_point(across, row);
        AT(at_m.x, at_m.y, at_m.z) blob(2, (Vec3){1.4f * size_m, size_m, size_m}, 0.25f);
    }
}

static void great_wave(void) {
    smooth(80);
    water((Vec3){0.002f, 0.02f, 0.06f}, "trough", 0, 1);
    water((Vec3){0.004f, 0.05f, 0.11f}, "deep", 1, 2);
    water((Vec3){0.008f, 0.11f, 0.18f}, "face", 2, 3);
    water((Vec3){0.02f, 0.24f, 0.28f}, "thin", 3, 4);
    water((Vec3){0.05f, 0.45f, 0.42f}, "curl", 4, 8);
    water((Vec3){0.004f, 0.06f, 0.12f}, "back", 8, LAST_ROW);
    paint((Material){"foam", {0.8f, 0.9f, 0.95f}, 0, {0.3f, 0.42f, 0.48f}});
    foam_along(LIP_ROW, 22, 0.45f);
    foam_along(LIP_ROW + 1, 16, 0.55f);
    foam_along(LIP_ROW + 2, 14, 0.45f);
    foam_along(1, 14, 0.3f);
    // Claws of foam hang from the lip.
    for (int i = 0; i < 18; i++) {
        Vec3 at_m = wave_point(random_between(-0.75f, 0.75f), LIP_ROW);
        AT(at_m.x, at_m.y, at_m.z + 0.15f)
            TURNED(170, 0, 0) cone(4, 0.22f, 0, random_between(0.7f, 1.4f));
    }
}

int main(void) { BAKE(great_wave, IN_AIR); }
