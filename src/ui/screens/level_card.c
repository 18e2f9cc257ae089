// The card that is shown while a level loads, and the notice for a level that cannot be read.
#include "ui/error_text.h"
#include "ui/widgets/widgets.h"
#include "assets/mods/download.h"
#include "os/log.h"

enum { READING_TICKS = SECONDS_TO_TICKS(3) };

static void enter(App *app) {
    card_of_level(app);
    app->visit.wait = timer_started(READING_TICKS);
}

// A download may never end, so there is a way out of waiting for one.
static void lay_out(App *app) {
    Menu *menu = &app->visit.menu;
    if (backdrop_awaits_download(app))
        menu_add(menu, (MenuItem){0, TR_LATER("Back"), {20, 12, 220, menu_target_size(menu, 48)}});
}

// Confirm only ever hurries the card, since it is often pressed before the card has been seen.
static void answer(App *app, MenuAnswer answer) {
    bool back = answer.verb == MENU_BACK || (answer.verb == MENU_CHOSEN && answer.by_pointer);
    if (back && backdrop_awaits_download(app))
        app_return_to_origin(app);
    else
        app->visit.wait = (Timer){0};
}

static void update(App *app) {
    app_lay_out(app);
    // The first frame only shows the card.
    if (app->visit.step++ == 0) return;
    style_load(app->assets);
    if (!backdrop_load_run(app) || !app->world_drawn || !timer_done(app->visit.wait)) return;
    app_go(app, app->run->desc.kind == RUN_WATCHED ? &WATCH_SCREEN : &PLAY_SCREEN);
}

static Phrase place_of_level(const App *app) {
    const GameMode *outing = &app->outing;
    int index = campaign_index(app->run->desc.name);
    switch (outing->kind) {
    case MODE_STORY:
        return TR_FILL("{1} · {2} of {3}", tr(campaign_world_name(index)),
                       phrase_number(index % LEVELS_PER_WORLD + 1).text,
                       phrase_number(LEVELS_PER_WORLD).text);
    case MODE_SHIFT:
        return TR_FILL("Night shift · level {1}", phrase_number(outing->shift.cleared + 1).text);
    case MODE_DAILY: return TR_FILL("Daily haunt · {1}", outing_date(outing->day).text);
    default: return phrase_of("");
    }
}

static void draw_way_back(const App *app, const Canvas *canvas) {
    const Menu *menu = &app->visit.menu;
    if (menu->for_touch) {
        draw_buttons(menu, canvas, 0, ALIGN_CENTRE);
    } else if (menu->count > 0) {
        Rect rect = menu->items[0].rect;
        draw_slip(canvas, rect, COLOUR_UNTINTED);
        draw_prompt(
            canvas, rect_centre(rect), "{1} Back",
            (const char *const[]){app_key(app, ACTION_MENU_BACK), NULL},
            (TextStyle){FACE_BOOK, 26, COLOUR_INK, ALIGN_CENTRE, .max_width = rect.width - 32});
    }
}

static void draw(App *app, const Canvas *canvas) {
    const Run *run = app->run;
    Rect window = canvas->window;
    float foot = window.y + window.height;
    card_draw(card_of_level(app), canvas, window);
    canvas_fade_down(canvas, (Rect){window.x, foot - 290, window.width, 290},
                     faded(COLOUR_NIGHT, 0), faded(COLOUR_NIGHT, 0.92f));

    text_draw(canvas, (Vec2){MIDDLE.x, foot - 172}, place_of_level(app).text,
              (TextStyle){FACE_LABEL, 16, COLOUR_GOLD, ALIGN_CENTRE, .tracking_em = 0.12f,
                          .shadow = true});
    text_draw(
        canvas, (Vec2){MIDDLE.x, foot - 124}, tr(run->level.title),
        (TextStyle){FACE_BOOK, 66, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 1100, .shadow = true});
    text_draw(
        canvas, (Vec2){MIDDLE.x, foot - 68}, tr(run->level.subtitle),
        (TextStyle){FACE_HAND, 28, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 1100, .shadow = true});
    bool downloading = backdrop_awaits_download(app);
    if (downloading)
        text_draw(canvas, (Vec2){MIDDLE.x + 124, foot - 25}, tr("Downloading…"),
                  (TextStyle){FACE_LABEL, 15, COLOUR_CREAM, .shadow = true});
    draw_progress(canvas, rect_around((Vec2){MIDDLE.x, foot - 26}, 220, 3),
                  downloading ? download_share(app->desc.search)
                              : min_float(run->loaded, timer_progress(app->visit.wait)));
    draw_way_back(app, canvas);
}

const Screen LEVEL_CARD_SCREEN = {lay_out,      answer,         update,
                                  .draw = draw, .enter = enter, .hides_world = true};

static void enter_trouble(App *app) { warn("%s", app->trouble.message); }

static void lay_out_trouble(App *app) { add_back_button(&app->visit.menu, 0); }

static void answer_trouble(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN || answer.verb == MENU_BACK) app_return_to_origin(app);
}

static void draw_trouble(App *app, const Canvas *canvas) {
    draw_scrim(app, canvas, 0.72f);
    Canvas card = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, 334});
    Rect body = draw_card(&card, 760, tr("THIS LEVEL CANNOT BE READ"), COLOUR_UNTINTED);
    text_paragraph(&card, (Rect){body.x, body.y + 14, body.width, 200},
                   error_text(app->trouble.message).text,
                   (TextStyle){FACE_LABEL, 20, COLOUR_INK, .leading_em = 1.45f});
    draw_stamp(&card, tr("DAMAGED"), (Stamp){{170, 136}, 34, -0.12f, 320, COLOUR_RED_INK},
               app_age_s(app) - 0.3f);
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_CENTRE);
}

const Screen TROUBLE_SCREEN = {lay_out_trouble, answer_trouble, .draw = draw_trouble,
                               .enter = enter_trouble};
