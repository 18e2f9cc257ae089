// Watching a replay, from its track.
#include "ui/widgets/widgets.h"

enum { TIMELINE, HOLD, SPEED, LEAVE };
enum { SKIP_TICKS = 10 * TICKS_PER_S };
#define SLOWEST 0.25f
#define FASTEST 4.0f
#define PANEL_WIDTH 900.0f
#define WATCH_BAR_HEIGHT 84.0f

static bool has_ended(const RunFacts *run) { return run->now->tick >= run->replay_ticks; }

// Left and right skip wherever the focus is, so up and down go along the buttons. Only a pad, whose
// player has put the focus there on purpose, also goes along them by left and right.
static void place_controls(const ScreenContext *context, float top) {
    static const char *const LABELS[] = {"", TR_LATER("Pause"), TR_LATER("Speed"),
                                         TR_LATER("Back")};
    Menu *menu = &context->self->menu;
    float x = MIDDLE.x - PANEL_WIDTH / 2;
    Rect rects[] = {{x + 8, top + 4, PANEL_WIDTH - 16, 32},
                    {x + 8, top + 38, 292, 42},
                    {x + 304, top + 38, 292, 42},
                    {x + 600, top + 38, 292, 42}};
    Rect track = {x + 104, top + 17, PANEL_WIDTH - 208, 6};
    if (menu->for_touch) {
        // In one row, whose targets reach a little above the bar.
        float y = top + WATCH_BAR_HEIGHT - TOUCH_TARGET;
        rects[HOLD] = (Rect){10, y, 180, TOUCH_TARGET};
        rects[TIMELINE] = (Rect){190, y, 660, TOUCH_TARGET};
        rects[SPEED] = (Rect){850, y, 240, TOUCH_TARGET};
        rects[LEAVE] = (Rect){1090, y, 180, TOUCH_TARGET};
        track = (Rect){290, top + WATCH_BAR_HEIGHT / 2 - 3, 460, 6};
    }
    menu->count = 0;
    menu->in_order = true;
    for (int id = TIMELINE; id <= LEAVE; id++)
        menu_add(menu, (MenuItem){id, LABELS[id], rects[id], .adjustable = true});
    menu->items[TIMELINE].track = track;
}

static void lay_out(ScreenContext *context) {
    place_controls(context, CANVAS_HEIGHT - WATCH_BAR_HEIGHT);
}

static void enter(ScreenContext *context) {
    context->memory->replay.held = false;
    context->memory->replay.speed = 1;
}

static void hold_or_play(ScreenContext *context) {
    bool ended = has_ended(&context->run);
    if (ended) REQUEST(context, REQUEST_SEEK, 0);
    context->memory->replay.held =
        !ended && context->run.now->tick > 0 && !context->memory->replay.held;
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    const RunFacts *run = &context->run;
    Menu *menu = &context->self->menu;
    bool chosen = answer.verb == MENU_CHOSEN;
    if (answer.key == KEY_SPACE) answer.id = HOLD;
    if (answer.verb == MENU_ADJUSTED && context->input->device == DEVICE_PAD &&
        answer.id != TIMELINE)
        menu->focus = clamp_int(menu->focus + answer.step, HOLD, LEAVE);
    else if (answer.verb == MENU_ADJUSTED)
        REQUEST(context, REQUEST_SEEK, run->now->tick + answer.step * SKIP_TICKS);
    else if (answer.verb == MENU_DRAGGED)
        REQUEST(context, REQUEST_SEEK, (int32_t)(answer.share * (float)run->replay_ticks));
    else if (answer.verb == MENU_BACK || (chosen && answer.id == LEAVE))
        REQUEST(context, REQUEST_LEAVE_REPLAY);
    else if (chosen && answer.id == SPEED)
        context->memory->replay.speed =
            context->memory->replay.speed < FASTEST ? 2 * context->memory->replay.speed : SLOWEST;
    else if (chosen)
        hold_or_play(context);
}

static void tick(ScreenContext *context) {
    // `self->step` counts the ticks since the end, for the stamp.
    context->self->step = has_ended(&context->run) ? context->self->step + 1 : 0;
}

static void draw_timeline(const ScreenContext *context, const Canvas *canvas) {
    const RunFacts *run = &context->run;
    Rect track = context->self->menu.items[TIMELINE].track;
    float share = (float)run->now->tick / (float)max_int(run->replay_ticks, 1);
    float y = rect_centre(track).y;
    bool for_touch = context->self->menu.for_touch;
    draw_progress(canvas, track, share);
    canvas_disc(canvas, (Vec2){track.x + share * track.width, y}, for_touch ? 14 : 8, COLOUR_CREAM);
    TextStyle style = {FACE_LABEL, for_touch ? 21 : 15, COLOUR_CREAM, ALIGN_RIGHT, .max_width = 76};
    text_draw(canvas, (Vec2){track.x - 16, y}, phrase_clock(run->now->tick / TICKS_PER_S).text,
              style);
    style.align = ALIGN_LEFT;
    text_draw(canvas, (Vec2){track.x + track.width + 16, y},
              phrase_clock(run->replay_ticks / TICKS_PER_S).text, style);
}

static Phrase button_text(const ScreenContext *context, const MenuItem *item) {
    const Catalogue *language = context->language;
    if (item->id == SPEED)
        return TR_FILL(language, "Speed ×{1}",
                       context->memory->replay.speed >= 1
                           ? phrase_decimal(language, context->memory->replay.speed).text
                       : context->memory->replay.speed > SLOWEST ? "½"
                                                                 : "¼");
    bool stopped = context->memory->replay.held || has_ended(&context->run);
    return phrase_of(item->id == HOLD && stopped ? tr(language, "Play")
                                                 : tr(language, item->label));
}

static void draw_controls(const ScreenContext *context, const Canvas *canvas, Rect bar) {
    const Menu *menu = &context->self->menu;
    canvas_fill(canvas, bar,
                faded(COLOUR_NIGHT, context->settings->comfort.high_contrast ? 1 : 0.8f));
    if (!menu->for_touch) {
        Rect focus = menu->items[menu->focus].rect;
        canvas_box(canvas, focus, 6, faded(COLOUR_GOLD, 0.16f));
        canvas_outline(canvas, focus, 1.5f, COLOUR_GOLD);
    }
    draw_timeline(context, canvas);
    for (int id = HOLD; id <= LEAVE; id++) {
        Rect rect = menu->items[id].rect;
        if (menu->for_touch) {
            rect = rect_inset((Rect){rect.x, bar.y, rect.width, bar.height}, 7);
            canvas_outline(canvas, rect, 1.5f, faded(COLOUR_CREAM, 0.55f));
        }
        text_draw(canvas, rect_centre(rect), button_text(context, &menu->items[id]).text,
                  (TextStyle){FACE_LABEL, menu->for_touch ? 25 : 19, COLOUR_CREAM, ALIGN_CENTRE,
                              .max_width = rect.width - 16});
    }
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    static const char *const ENDINGS[] = {[OUTCOME_PLAYING] = TR_LATER("THE RECORD ENDS"),
                                          [OUTCOME_WON] = TR_LATER("ALL IN ORDER"),
                                          [OUTCOME_DIED] = TR_LATER("CHECKED OUT"),
                                          [OUTCOME_TIDE] = TR_LATER("WATER DAMAGE")};
    float ended_s = (float)context->self->step * TICK_S;
    canvas_fill(canvas, canvas->window, faded(COLOUR_NIGHT, 0.55f * saturate(2 * ended_s)));
    draw_stamp(canvas,
               tr(canvas->language, ENDINGS[min_int(context->run.now->outcome, OUTCOME_TIDE)]),
               (Stamp){MIDDLE, 46, -0.08f, 800, COLOUR_GOLD}, ended_s - 0.3f);

    // The bar keeps to the foot of a window of any shape, and the HUD has been lifted clear of it.
    Rect window = canvas->window;
    float top = window.y + window.height - WATCH_BAR_HEIGHT;
    place_controls(context, top);
    draw_controls(context, canvas, (Rect){window.x, top, window.width, WATCH_BAR_HEIGHT});
}

const Screen WATCH_SCREEN = {lay_out,
                             answer,
                             .tick = tick,
                             .draw = draw,
                             .enter = enter,
                             .run_role = RUN_IS_WATCHED,
                             .hud_foot_height = WATCH_BAR_HEIGHT - 12,
                             .name = "replay"};
