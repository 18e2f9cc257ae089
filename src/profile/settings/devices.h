// devices.h: what a platform has, as far as the game and its options need to know.
#pragma once

#include "render/render.h"

typedef struct {
    int32_t width_px, height_px;
} DisplayMode;

// What a platform lacks it leaves as zero, and the options hide the rows for it.
typedef struct {
    RenderOptions render;
    bool suggest_quality; // ignore render.quality, and go by the settings
    bool silent;
    // Any steady clock, to ration loading by. With NULL, a frame loads only the least it can.
    double (*clock_s)(void);
    char language[8];         // the system's, such as "de"
    bool paces_frames;        // it can grant FrameResult.vsync and frame_cap_hz
    int refresh_hz;           // of the display, where it paces frames; 0 if not known
    const DisplayMode *modes; // that the full screen can have; they must outlive the app
    int mode_count;
} Devices;
