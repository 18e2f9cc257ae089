// Starts with all the picture's colours in one group, and keeps halving whichever group is served
// worst by its mean. Colours are compared with alpha multiplied in, which is how they are seen.
#include "squeeze/palette.h"

#include <string.h>

#include "base/vec.h"

typedef struct {
    uint32_t rgba, pixels;
    float seen[4];
    uint8_t group;
} Colour;

typedef struct {
    double pixels, mean[4], error;
    int widest; // the channel with the most error
} Group;

typedef struct {
    Colour *items;
    uint32_t count;
} Colours;

// Gives each pixel's place in `colours`.
static uint32_t *list_colours(Arena *arena, const uint8_t *rgba, uint32_t count, Colours *colours) {
    uint32_t slot_count = 2 * count + 1;
    uint32_t *slots = ARENA_NEW(arena, uint32_t, slot_count);
    uint32_t *places = ARENA_NEW(arena, uint32_t, count);
    *colours = (Colours){ARENA_NEW(arena, Colour, count)};
    for (uint32_t i = 0; i < count; i++, rgba += 4) {
        uint32_t key = 0;
        if (rgba[3] > 0) memcpy(&key, rgba, sizeof key);
        uint32_t slot = key * 2654435761u % slot_count;
        while (slots[slot] && colours->items[slots[slot] - 1].rgba != key)
            slot = (slot + 1) % slot_count;
        if (!slots[slot]) {
            float alpha = rgba[3] / 255.0f;
            colours->items[colours->count++] =
                (Colour){key, 0, {rgba[0] * alpha, rgba[1] * alpha, rgba[2] * alpha, rgba[3]}};
            slots[slot] = colours->count;
        }
        places[i] = slots[slot] - 1;
        colours->items[places[i]].pixels++;
    }
    return places;
}

static Group measure(const Colours *colours, uint32_t index) {
    Group group = {0};
    double squares[4] = {0}, most = 0;
    for (uint32_t i = 0; i < colours->count; i++) {
        const Colour *colour = &colours->items[i];
        if (colour->group != index) continue;
        // A rare colour counts for more than its area: it may be the light in an eye.
        double weight = sqrt(colour->pixels);
        group.pixels += weight;
        for (int c = 0; c < 4; c++) {
            group.mean[c] += weight * colour->seen[c];
            squares[c] += weight * colour->seen[c] * colour->seen[c];
        }
    }
    for (int c = 0; c < 4 && group.pixels > 0; c++) {
        group.mean[c] /= group.pixels;
        double error = squares[c] - group.pixels * group.mean[c] * group.mean[c];
        group.error += error;
        if (error > most) group.widest = c;
        most = fmax(most, error);
    }
    return group;
}

static uint32_t split_groups(Colours *colours, Group *groups) {
    uint32_t count = 1;
    for (groups[0] = measure(colours, 0); count < PALETTE_COLOURS; count++) {
        uint32_t worst = 0;
        for (uint32_t i = 1; i < count; i++)
            if (groups[i].error > groups[worst].error) worst = i;
        if (groups[worst].error < 0.1) break;
        int channel = groups[worst].widest;
        for (Colour *colour = colours->items; colour < colours->items + colours->count; colour++)
            if (colour->group == worst && colour->seen[channel] > groups[worst].mean[channel])
                colour->group = (uint8_t)count;
        groups[worst] = measure(colours, worst);
        groups[count] = measure(colours, count);
    }
    return count;
}

// Gives the square of its distance from there.
static double join_nearest(Colour *colour, const Group *groups, uint32_t count) {
    double least = DBL_MAX;
    for (uint32_t i = 0; i < count; i++) {
        double squared = 0;
        for (int c = 0; c < 4; c++)
            squared +=
                (colour->seen[c] - groups[i].mean[c]) * (colour->seen[c] - groups[i].mean[c]);
        if (squared < least) colour->group = (uint8_t)i;
        least = fmin(least, squared);
    }
    return least;
}

Paletted palette_reduce(Arena *arena, const uint8_t *rgba, uint32_t pixel_count) {
    Colours colours = {0};
    Group groups[PALETTE_COLOURS];
    const uint32_t *places = list_colours(arena, rgba, pixel_count, &colours);
    Paletted out = {split_groups(&colours, groups), .indices = arena_alloc(arena, pixel_count, 1)};
    double squares = 0, shown = 1;
    for (uint32_t i = 0; i < colours.count; i++) {
        Colour *colour = &colours.items[i];
        squares += colour->pixels * join_nearest(colour, groups, out.colour_count);
        if (colour->rgba) shown += colour->pixels;
    }
    out.error = (float)sqrt(squares / shown / 3);
    for (uint32_t i = 0; i < out.colour_count; i++) {
        const double *mean = groups[i].mean;
        for (int c = 0; c < 4; c++)
            out.colours[i][c] = (uint8_t)fmin(
                c < 3 ? 255 * mean[c] / fmax(mean[3], 0.01) + 0.5 : mean[3] + 0.5, 255);
    }
    for (uint32_t i = 0; i < pixel_count; i++) out.indices[i] = colours.items[places[i]].group;
    return out;
}
