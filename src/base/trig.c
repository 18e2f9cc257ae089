#include "base/trig.h"

float angle_wrap(float angle_rad) {
    return angle_rad - TAU * (float)floor_to_int(angle_rad / TAU + 0.5f);
}

float trig_sin(float angle_rad) {
    // Fold into the quarter turns either side of zero, where the Taylor series converges fast.
    float x = angle_wrap(angle_rad);
    if (x > PI / 2) x = PI - x;
    if (x < -PI / 2) x = -PI - x;
    float xx = x * x;
    return x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72 * (1 - xx / 110)))));
}

float trig_cos(float angle_rad) { return trig_sin(angle_rad + PI / 2); }

static float atan_within_octant(float slope) {
    // Measure steep slopes from the diagonal, so that the series never sees more than tan(22.5).
    bool steep = slope > 0.41421356f;
    float t = steep ? (slope - 1) / (slope + 1) : slope;
    float tt = t * t, sum = 1.0f / 13;
    for (int odd = 11; odd >= 1; odd -= 2) sum = 1.0f / (float)odd - tt * sum;
    return t * sum + (steep ? PI / 4 : 0);
}

float trig_atan2(float y, float x) {
    float across = fabsf(x), along = fabsf(y);
    if (across == 0 && along == 0) return 0;
    float angle = along <= across ? atan_within_octant(along / across)
                                  : PI / 2 - atan_within_octant(across / along);
    if (x < 0) angle = PI - angle;
    return y < 0 ? -angle : angle;
}
