// options.h: options that several commands share, so that each reads and explains them alike.
#pragma once

#include "render/render.h"
#include "sim/sim.h"
#include "tools/cli/cli.h"

// clang-format off
#define DIFFICULTY_OPTION {"--difficulty", "D", "story, normal or nightmare"}
#define FITTINGS_OPTION {"--fittings", "A,B", "wear one or two of the night desk's fittings, or none"}
#define GRAPHICS_OPTIONS                                                                           \
    {"--size", "WxH", "in pixels; 1280x720 unless given"},                                         \
    {"--renderer", "R", "default, or classic for the three-pass flashlight"},                      \
    {"--quality", "Q", "low, medium or high"}
// clang-format on

// Reads --seed, --difficulty and --fittings, leaving alone whichever was not given.
bool call_sim_options(Call *call, SimOptions *out);

typedef struct {
    int width_px, height_px;
    RenderOptions render; // high quality unless another was given
} Graphics;

bool call_graphics(Call *call, Graphics *out);
