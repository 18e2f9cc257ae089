#include "level/spans.h"

#include <string.h>

#include "base/trig.h"

#define BANK_M 0.5f         // beyond an end
#define LOWEST_DECK_M 0.14f // above the sea at low water

static bool is_firm(const Cell *cell) {
    return cell->kind == CELL_FLOOR || cell->kind == CELL_SAND || cell->kind == CELL_DECK;
}

// -FLT_MAX where there is none.
static float bank_height_m(const Level *level, Vec2 at_m) {
    const Cell *cell = level_cell_at(level, at_m);
    if (!is_firm(cell)) return -FLT_MAX;
    return cell->kind == CELL_SAND ? cell->terrain_m : cell->floor_m;
}

static Span span_along(const Level *level, Vec2 centre_m, Vec2 along, float half_length_m,
                       float half_width_m) {
    Vec2 reach_m = vec2_scale(along, half_length_m + BANK_M);
    return (Span){.centre_m = centre_m,
                  .along = along,
                  .half_length_m = half_length_m,
                  .half_width_m = half_width_m,
                  .back_m = bank_height_m(level, vec2_sub(centre_m, reach_m)),
                  .front_m = bank_height_m(level, vec2_add(centre_m, reach_m))};
}

static float lower_bank_m(const Span *span) { return min_float(span->back_m, span->front_m); }

Span level_span_banks(const Level *level, const Part *part) {
    Vec2 front = yaw_to_direction(part->place.yaw_rad), half_m = part->half_size_m;
    Span span = span_along(level, part->place.at_m, vec2_right(front), half_m.x, half_m.y);
    Span across = span_along(level, part->place.at_m, front, half_m.y, half_m.x);
    // It runs the long way, unless the other way has the better banks.
    if (lower_bank_m(&across) > lower_bank_m(&span) + LEVEL_MAX_STEP_M) span = across;

    // An end in open water may meet another span, and takes the height of the other end.
    float highest_m = max_float(span.back_m, span.front_m);
    if (highest_m == -FLT_MAX) highest_m = LOWEST_DECK_M;
    if (span.back_m == -FLT_MAX) span.back_m = highest_m;
    if (span.front_m == -FLT_MAX) span.front_m = highest_m;
    return span;
}

Span level_span(const Level *level, const Part *part) {
    Span span = level_span_banks(level, part);
    span.kind = part->kind == PART_MACHINE            ? SPAN_FLOATING
                : strcmp(part->model, "sandbar") == 0 ? SPAN_SANDBAR
                : strcmp(part->model, "raft") == 0    ? SPAN_RAFT
                                                      : SPAN_PLANKS;
    if (span.kind == SPAN_RAFT) span.back_m = span.front_m = (span.back_m + span.front_m) / 2;
    if (span.kind == SPAN_FLOATING) span.back_m = span.front_m = RAFT_FREEBOARD_M;
    if (level_has_sea(level)) {
        span.back_m = max_float(span.back_m, LOWEST_DECK_M);
        span.front_m = max_float(span.front_m, LOWEST_DECK_M);
    }
    return span;
}

float span_height_m(const Span *span, Vec2 at_m) {
    float along_m = vec2_dot(vec2_sub(at_m, span->centre_m), span->along);
    return lerp(span->back_m, span->front_m,
                saturate(0.5f + along_m / max_float(2 * span->half_length_m, 0.1f)));
}

float span_outside_m(const Span *span, Vec2 at_m) {
    Vec2 offset_m = vec2_sub(at_m, span->centre_m);
    return max_float(fabsf(vec2_dot(offset_m, span->along)) - span->half_length_m,
                     fabsf(vec2_cross(offset_m, span->along)) - span->half_width_m);
}

static void lay_span(Level *level, const Span *span) {
    float reach_m = span->half_length_m + span->half_width_m;
    int right = min_int(floor_to_int(span->centre_m.x + reach_m), level->width - 1);
    int bottom = min_int(floor_to_int(span->centre_m.y + reach_m), level->height - 1);
    for (int y = max_int(floor_to_int(span->centre_m.y - reach_m), 0); y <= bottom; y++) {
        for (int x = max_int(floor_to_int(span->centre_m.x - reach_m), 0); x <= right; x++) {
            Cell *cell = &level->cells[y * level->width + x];
            Vec2 centre_m = {(float)x + 0.5f, (float)y + 0.5f};
            if (cell_blocks_sight(cell) || span_outside_m(span, centre_m) > 0) continue;
            float height_m = span_height_m(span, centre_m);
            // Where it laps over a bank, the bank is walked on.
            if (bank_height_m(level, centre_m) > height_m - LEVEL_MAX_STEP_M) continue;
            cell->spanned = true;
            cell->floats = span->kind == SPAN_FLOATING;
            cell->span_m = height_m;
        }
    }
}

void level_lay_spans(Level *level) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (!part->spans) continue;
        Span span = level_span(level, part);
        lay_span(level, &span);
    }
}
