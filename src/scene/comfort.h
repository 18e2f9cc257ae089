// comfort.h: the settings that change how the game is shown to one player, and never its rules.
#pragma once

#include <math.h>
#include <stdbool.h>

#define MAX_TEXT_SIZE 1.4f

typedef struct {
    float brightness;      // as on its slider, 0 to 1; a half leaves the picture as it is
    float text_size;       // 1 to MAX_TEXT_SIZE
    float head_bob, shake; // 0 to 1
    bool captions;         // for sounds, with their direction
    bool high_contrast;    // outlines ghosts and finds
    bool centre_dot;       // a steady point to rest the eye on
    bool no_flashes;       // without it there are still at most three a second
} Comfort;

#define DEFAULT_COMFORT ((Comfort){.brightness = 0.5f, .text_size = 1, .head_bob = 1, .shake = 1})

// What the world's light is multiplied by, before tone mapping: from 0.35 to 2.8.
static inline float comfort_exposure(const Comfort *comfort) {
    return exp2f(3 * comfort->brightness - 1.5f);
}
