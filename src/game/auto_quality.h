// auto_quality.h: `auto` quality. Told how long each frame took, it climbs up and down a ladder of
// presets and render scales. It has no clock and no OpenGL, so a test can play any machine.
//
// A frame that waited for the display says nothing of the time to spare, so the only way to learn
// whether the rung above will do is to try it. Each failure there makes the wait before the next
// try eight times as long, which is what keeps the picture from pumping.
//
// Nor does such a frame tell a slow machine from a slow display. A browser does not give its rate,
// and halves it to save a battery; so before stepping down there, a few frames are left undrawn.
// If those take as long, a poorer picture would gain nothing.
#pragma once

#include "render/render.h"

typedef struct {
    Quality quality;
    float render_scale;
} QualityChoice;

enum { AUTO_QUALITY_RUNGS = 12, AUTO_QUALITY_MAX_SAMPLES = 64 };

typedef struct {
    bool software;
    int rung;         // 0 is the finest picture
    float at_ease_s;  // for how long there has been time to spare
    int slow_windows; // in a row
    uint8_t failures[AUTO_QUALITY_RUNGS];
    int sample_count;
    float window_s, samples_s[AUTO_QUALITY_MAX_SAMPLES];
    float measured_period_s; // the display's, where it is not told; or 0
    struct {
        int frames_left;
        float drawn_s, undrawn_s; // the slow frames' median, and the shortest since
    } probe;
} AutoQuality;

// A first guess, from the kind of driver and the window's height.
AutoQuality auto_quality_start(bool software, int height_px);

// After each frame of play. `period_s` is the shortest that a frame is allowed to be, by the
// display or a cap; 0 if that is not known.
void auto_quality_frame(AutoQuality *chooser, float frame_s, float period_s);

// After a frame that says nothing of the machine's speed, in place of auto_quality_frame.
void auto_quality_ignore_frame(AutoQuality *chooser);

// The coming frame is to be left undrawn.
bool auto_quality_skips_frame(const AutoQuality *chooser);

// Between levels. A richer preset needs new shaders, and so is only ever tried here.
void auto_quality_new_level(AutoQuality *chooser);

QualityChoice auto_quality_choice(const AutoQuality *chooser);
