// color.h: colours as a painter mixes them: sRGB, from 0 to 1.
#pragma once

#include <stdint.h>

#include "base/vec.h"

static inline Vec3 rgb(uint32_t hex) {
    return vec3_scale((Vec3){(float)(hex >> 16), (float)(hex >> 8 & 255), (float)(hex & 255)},
                      1 / 255.0f);
}

static inline Vec3 tint(Vec3 color, uint32_t hex, float amount) {
    return vec3_lerp(color, rgb(hex), saturate(amount));
}

// Lighter and warmer above 0, darker and cooler below: plain scaling looks muddy.
static inline Vec3 shade(Vec3 color, float amount) {
    return vec3_mul(color, (Vec3){1 + amount, 1 + amount, 1 + amount * 0.75f});
}

static inline uint8_t color_byte(float value) { return (uint8_t)(saturate(value) * 255 + 0.5f); }

static inline void color_put(uint8_t *pixel, Vec3 color) {
    pixel[0] = color_byte(color.x);
    pixel[1] = color_byte(color.y);
    pixel[2] = color_byte(color.z);
}
