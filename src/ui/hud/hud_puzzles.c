// How a puzzle stands, just above the aim, since its gate may be out of sight: a ring for each
// step, filled once it is done and crossed out when the puzzle starts afresh.
#include "ui/hud/hud_state.h"

#define SHOWN_TICKS SECONDS_TO_TICKS(2.5f)
#define ABOVE_AIM 96.0f
#define PIP_SPACING 34.0f
#define PIP_RADIUS 11.0f

static bool clock_runs(const Hud *hud, uint32_t gate) {
    return hud->level->parts.items[gate].mode == GATE_WITHIN && hud->now.parts[gate].progress > 0 &&
           !hud->now.parts[gate].on;
}

void hud_puzzles_tick(Hud *hud, const Events *events) {
    PuzzleMark *mark = &hud->puzzle;
    timer_tick(&mark->shown);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        bool refused = event->kind == EVENT_PART_REFUSED;
        if ((refused || event->kind == EVENT_GATE_STEPPED) && event->id < hud->level->parts.count &&
            hud->level->parts.items[event->id].kind == PART_GATE)
            *mark = (PuzzleMark){timer_started(SHOWN_TICKS), event->id, refused};
    }
    // It stays while a clock runs.
    if (!timer_done(mark->shown) && clock_runs(hud, mark->gate)) {
        mark->shown.left_ticks++;
        mark->shown.total_ticks++;
    }
}

static void draw_pip(const Canvas *canvas, bool done, bool crossed) {
    const float arm = 0.55f * PIP_RADIUS;
    Rgba8 colour = done ? COLOUR_GOLD : crossed ? COLOUR_ALARM : COLOUR_CREAM;
    canvas_disc(canvas, (Vec2){0, 0}, PIP_RADIUS, colour);
    if (done) return;
    canvas_disc(canvas, (Vec2){0, 0}, PIP_RADIUS - 2, COLOUR_NIGHT);
    for (int side = -1; side <= 1 && crossed; side += 2)
        canvas_line(canvas, (Vec2){-arm, -arm * (float)side}, (Vec2){arm, arm * (float)side}, 3,
                    colour);
}

void hud_draw_puzzle(const HudPainter *painter) {
    const PuzzleMark *mark = &painter->hud->puzzle;
    if (timer_done(mark->shown)) return;
    const PartSnapshot *gate = &painter->hud->now.parts[mark->gate];
    int count = gate_input_count(&painter->hud->level->parts.items[mark->gate]);
    float age_s = hud_age_s(painter, mark->shown), width = PIP_SPACING * (float)count;
    float shake = mark->refused ? painter->comfort->shake * saturate(1 - 2 * age_s) : 0;
    Vec2 centre = {painter->centre.x + 10 * shake * sinf(40 * age_s),
                   painter->centre.y - ABOVE_AIM / painter->zoom};
    Canvas canvas = canvas_at(painter->canvas, centre, 0, 1);
    canvas = canvas_faded(&canvas, age_s < 1 ? 1 : hud_presence(painter, mark->shown));
    canvas_box(&canvas, rect_around((Vec2){0, 0}, width + 14, 38), 19, hud_backing(painter));
    if (clock_runs(painter->hud, mark->gate)) {
        canvas_box(&canvas, (Rect){-width / 2 - 2, 22, width + 4, 10}, 5, hud_backing(painter));
        canvas_box(&canvas, (Rect){-width / 2, 24, width * saturate(gate->progress), 6}, 3,
                   COLOUR_CREAM);
    }
    for (int pip = 0; pip < count; pip++) {
        // The newest swells. When all are done, they do so in a wave.
        float since_s = gate->on ? age_s - 0.07f * (float)pip : pip + 1 == gate->step ? age_s : 0;
        float swell = 0.6f * sinf(PI * saturate(since_s / 0.3f));
        Canvas at = canvas_at(&canvas, (Vec2){PIP_SPACING * ((float)pip + 0.5f) - width / 2, 0}, 0,
                              1 + swell);
        draw_pip(&at, pip < gate->step, mark->refused && age_s < 1.2f);
    }
}
