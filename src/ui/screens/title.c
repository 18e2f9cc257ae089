// The title card, which covers the first loading, and the title with its menu.
#include "base/build_stamp.h"
#include "ui/widgets/widgets.h"

enum { TITLE_CARD_TICKS = 3 * TICKS_PER_S };
#define LOGO_CENTRE ((Vec2){336, 160})
#define LOGO_FALLS_AT_S 0.5f

static void draw_logo(const Canvas *canvas, Vec2 centre) {
    const float width = 570;
    if (!canvas_image(canvas, "ui/logo.png", rect_around(centre, width, width * 0.375f),
                      COLOUR_UNTINTED))
        text_draw(canvas, centre, tr(canvas->language, "Overdue"),
                  (TextStyle){FACE_BOOK, width / 4.5f, COLOUR_GOLD, ALIGN_CENTRE});
}

static void enter_card(ScreenContext *context) {
    cards_title(&context->memory->cards, context->ui->assets);
    context->self->wait = timer_started(TITLE_CARD_TICKS);
}

static void update_card(ScreenContext *context) {
    load_menus(context);
    if (!context->memory->cards.has_chapters || !timer_done(context->self->wait)) return;
    request_go(context, &TITLE_SCREEN);
    // The card dissolves into the scene, under a logo that stays where it is.
    REQUEST(context, REQUEST_DISSOLVE);
    // Where nothing is stored, it would be asked at every start.
    if (context->keeps_settings && !context->settings->calibrated)
        request_open(context, &CALIBRATION_SCREEN);
}

static void draw_title_card(const ScreenContext *context, const Canvas *canvas) {
    card_draw(&context->memory->cards.title, canvas, canvas->window);

    float fallen = saturate((screen_age_s(context) - LOGO_FALLS_AT_S) / STAMP_FALL_S);
    Canvas logo = canvas_at(canvas, LOGO_CENTRE, 0, 1.8f - 0.8f * fallen * fallen);
    logo = canvas_faded(&logo, fallen);
    draw_logo(&logo, (Vec2){0, 0});
    float loaded = context->run.level ? context->run.loaded : 1;
    draw_progress(canvas, rect_around((Vec2){MIDDLE.x, 696}, 220, 3),
                  min_float(loaded, timer_progress(context->self->wait)));
}

static void tick_card(ScreenContext *context) {
    if (moment_is(context, LOGO_FALLS_AT_S + STAMP_FALL_S)) request_sound(context, UI_SOUND_STAMP);
}

const Screen TITLE_CARD_SCREEN = {.update = update_card,
                                  .tick = tick_card,
                                  .draw = draw_title_card,
                                  .enter = enter_card,
                                  .hides_world = true,
                                  .name = "title-card"};

enum { CONTINUE, BEGIN, LEVELS, DESK, SHIFT, DAILY, CUSTOM, BEST_RUNS, OPTIONS, CREDITS, QUIT };

static bool is_offered(const ScreenContext *context, int id) {
    if (id == CONTINUE || id == BEGIN)
        return (id == CONTINUE) == (progress_next_chapter(context->progress) != NOT_IN_CAMPAIGN);
    return id != QUIT || !context->in_browser;
}

// The way into the story and its desk go across the top, and the rest in rows under them. All keep
// to the left half, since the page's own buttons have the right.
static void add_touch_buttons(Menu *menu, const Choice *choices, int count) {
    enum { ROWS = 3 };
    const Rect top = {36, 292, 600, 100};
    for (int i = 0, row = 0, column = 0; i < count; i++) {
        Rect cell = top;
        if (i == 0 || choices[i].id == DESK) {
            cell.width /= 2;
            cell.x += i == 0 ? 0 : cell.width;
        } else {
            int columns = (count - 2 + row) / ROWS;
            cell.width /= (float)columns;
            cell.x += cell.width * (float)column;
            cell.y += cell.height * (float)(1 + row);
            column = (column + 1) % columns;
            row += column == 0;
        }
        add_button_column(menu, &choices[i], 1, cell);
    }
}

static void enter(ScreenContext *context) {
    cards_title(&context->memory->cards, context->ui->assets);
}

static void lay_out(ScreenContext *context) {
    static const Choice CHOICES[] = {{CONTINUE, TR_LATER("Continue")},
                                     {BEGIN, TR_LATER("Begin the story")},
                                     {LEVELS, TR_LATER("Choose a level")},
                                     {DESK, TR_LATER("Night desk")},
                                     {SHIFT, TR_LATER("Night shift")},
                                     {DAILY, TR_LATER("Daily haunt")},
                                     {CUSTOM, TR_LATER("Custom")},
                                     {BEST_RUNS, TR_LATER("Best runs")},
                                     {OPTIONS, TR_LATER("Options")},
                                     {CREDITS, TR_LATER("Credits")},
                                     {QUIT, TR_LATER("Quit")}};
    Choice offered[COUNT_OF(CHOICES)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++)
        if (is_offered(context, CHOICES[i].id)) offered[count++] = CHOICES[i];
    float height = min_float(54, 416 / (float)count);
    if (context->self->menu.for_touch)
        add_touch_buttons(&context->self->menu, offered, count);
    else
        add_button_column(&context->self->menu, offered, count, (Rect){110, 284, 380, height});
    // Quit lies beneath the options' Back, and a double click there must not end the game.
    context->self->menu.items[count - 1].drastic = offered[count - 1].id == QUIT;
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    static const Screen *const OPENS[] = {
        [BEGIN] = &DIFFICULTY_SCREEN, [LEVELS] = &LEVELS_SCREEN,       [SHIFT] = &SHIFT_SCREEN,
        [DAILY] = &DAILY_SCREEN,      [BEST_RUNS] = &BEST_RUNS_SCREEN, [OPTIONS] = &OPTIONS_SCREEN,
        [DESK] = &DESK_SCREEN,        [CUSTOM] = &CUSTOM_SCREEN,       [CREDITS] = &CREDITS_SCREEN};
    if (answer.verb != MENU_CHOSEN) return;
    if (answer.id == CONTINUE)
        REQUEST(context, REQUEST_PLAY,
                .text = CAMPAIGN_NAMES[max_int(progress_next_chapter(context->progress), 0)]);
    else if (answer.id == QUIT)
        REQUEST(context, REQUEST_QUIT);
    else
        request_open(context, OPENS[answer.id]);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    // On coming back from a level, the card stands in while the scene loads again.
    Rect window = canvas->window;
    Canvas stand_in = canvas_faded(canvas, 1 - (float)context->run.scenery_ticks / TICKS_PER_S);
    if (stand_in.opacity > 0) card_draw(&context->memory->cards.title, &stand_in, window);

    Rgba8 shade = faded(COLOUR_NIGHT, 0.72f);
    canvas_fill(canvas, (Rect){window.x, window.y, 150 - window.x, window.height}, shade);
    canvas_fade_across(canvas, (Rect){150, window.y, 560, window.height}, shade, faded(shade, 0));
    draw_logo(canvas, vec2_add(LOGO_CENTRE, (Vec2){0, 3 * sinf(1.1f * screen_age_s(context))}));
    draw_buttons(&context->self->menu, canvas, 0, ALIGN_LEFT);

    Vec2 corner = {window.x + window.width - 20, window.y + window.height - 20};
    text_draw(canvas, corner,
              TR_FILL(canvas->language, "version {1} · {2} · {3}", BUILD_STAMP.version,
                      BUILD_STAMP.commit, BUILD_STAMP.date)
                  .text,
              (TextStyle){FACE_LABEL, 13, faded(COLOUR_CREAM, 0.75f), ALIGN_RIGHT, .shadow = true});
}

const Screen TITLE_SCREEN = {lay_out,      answer,         load_menus,
                             .draw = draw, .enter = enter, .name = "title"};
