#include "tools/cli/options.h"

#include <stdlib.h>
#include <string.h>

enum { MIN_SIDE_PX = 16 };

static bool refuse_fitting(Call *call, const char *name) {
    const char *list = "";
    for (Fitting fitting = 0; fitting < FITTING_COUNT; fitting++)
        list = arena_format(&call->arena, "%s%s, ", list, FITTINGS[fitting].name);
    return FAIL(&call->error, "--fittings takes %sor none, not '%s'", list, name);
}

static bool read_fittings(Call *call, Fittings *out) {
    const char *text = call_option(call, "--fittings");
    if (!text) return true;
    *out = 0;
    if (strcmp(text, "none") == 0) return true;
    do {
        int length = (int)strcspn(text, ",");
        const char *name = arena_format(&call->arena, "%.*s", length, text);
        Fitting fitting = fitting_named(name);
        if (fitting == FITTING_COUNT) return refuse_fitting(call, name);
        *out |= fitting_bit(fitting);
        text += length;
    } while (*text++);
    return fittings_count(*out) <= MAX_WORN ||
           FAIL(&call->error, "--fittings takes at most %d, since no more can be worn", MAX_WORN);
}

bool call_sim_options(Call *call, SimOptions *out) {
    int difficulty = out->difficulty;
    if (!call_number(call, "--seed", UINT64_MAX, &out->seed) ||
        !call_choice(call, "--difficulty", DIFFICULTY_NAMES, DIFFICULTY_COUNT, &difficulty))
        return false;
    out->difficulty = (uint8_t)difficulty;
    return read_fittings(call, &out->fittings);
}

static bool read_side(const char **cursor, char followed_by, int *out_px) {
    char *end;
    long side_px = strtol(*cursor, &end, 10);
    if (side_px < MIN_SIDE_PX || side_px > IMAGE_MAX_SIDE || *end != followed_by) return false;
    *cursor = end + 1;
    *out_px = (int)side_px;
    return true;
}

bool call_graphics(Call *call, Graphics *out) {
    int kind = RENDERER_DEFAULT, quality = QUALITY_HIGH;
    if (!call_choice(call, "--renderer", RENDERER_NAMES, RENDERER_KIND_COUNT, &kind) ||
        !call_choice(call, "--quality", QUALITY_NAMES, QUALITY_COUNT, &quality))
        return false;
    *out = (Graphics){1280, 720, {(RendererKind)kind, (Quality)quality}};

    const char *size = call_option(call, "--size"), *cursor = size;
    if (size &&
        !(read_side(&cursor, 'x', &out->width_px) && read_side(&cursor, '\0', &out->height_px)))
        return FAIL(&call->error,
                    "--size takes a width and a height from %d to %d, as in 1280x720, not '%s'",
                    MIN_SIDE_PX, IMAGE_MAX_SIDE, size);
    return true;
}
