// governor.h: `auto` quality. Told how long each frame took, it climbs up and down a ladder of
// presets and render scales. It has no clock and no OpenGL, so a test can play any machine.
//
// A frame that waited for the display says nothing of the time to spare, so the only way to learn
// whether the rung above will do is to try it. Each failure there makes the wait before the next
// try eight times as long, which is what keeps the picture from pumping.
#pragma once

#include "render/render.h"

typedef struct {
    Quality quality;
    float render_scale;
} PictureChoice;

enum { GOVERNOR_RUNGS = 12, GOVERNOR_MAX_SAMPLES = 64 };

typedef struct {
    int rung;         // 0 is the finest picture
    float at_ease_s;  // for how long there has been time to spare
    int slow_windows; // in a row
    uint8_t failures[GOVERNOR_RUNGS];
    int sample_count;
    float window_s, samples_s[GOVERNOR_MAX_SAMPLES];
} Governor;

// A first guess, from the kind of driver and the window's height.
Governor governor_start(bool software, int height_px);

// After each frame of play. `period_s` is the shortest that a frame is allowed to be.
void governor_frame(Governor *governor, float frame_s, float period_s);

// Between levels. A richer preset needs new shaders, and so is only ever tried here.
void governor_new_level(Governor *governor);

PictureChoice governor_choice(const Governor *governor);
