// The card that is shown while a level loads, and the notice for a level that cannot be read.
#include "assets/mods/download.h"
#include "ui/error_text.h"
#include "ui/widgets/card_words.h"

enum { READING_TICKS = SECONDS_TO_TICKS(3) };

// A maker's, which wait to be read.
static const char *words_of(const ScreenContext *context) {
    const Manifest *manifest = context->run.manifest;
    return manifest ? manifest->levels.items[context->run.place].card : "";
}

static void enter(ScreenContext *context) {
    card_of_level(context);
    context->self->wait = timer_started(words_of(context)[0] ? INT32_MAX : READING_TICKS);
}

// A download may never end, so there is a way out of waiting for one.
static void lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    if (context->run.awaits_download)
        menu_add(menu, (MenuItem){0, TR_LATER("Back"), {20, 12, 220, menu_target_size(menu, 48)}});
}

// Confirm only ever hurries the card, since it is often pressed before the card has been seen.
static void answer(ScreenContext *context, MenuAnswer answer) {
    bool back = answer.verb == MENU_BACK || (answer.verb == MENU_CHOSEN && answer.by_pointer);
    if (back && context->run.awaits_download)
        REQUEST(context, REQUEST_LEAVE_RUN);
    else
        context->self->wait = (Timer){0};
}

static void update(ScreenContext *context) {
    screen_lay_out(context);
    // The first frame only shows the card.
    if (context->self->step++ == 0) return;
    style_load(context->ui->assets);
    REQUEST(context, REQUEST_LOAD_RUN);
    if (!context->run.has_been_drawn || !timer_done(context->self->wait)) return;
    request_go(context, context->run.is_replay ? &WATCH_SCREEN : &PLAY_SCREEN);
}

static Phrase place_of_level(const ScreenContext *context) {
    const Catalogue *language = context->language;
    const GameMode *mode = context->run.mode;
    int index = campaign_index(context->run.name);
    switch (mode->kind) {
    case MODE_STORY:
        if (index == EPILOGUE) return phrase_of(tr(language, campaign_world_name(index)));
        return TR_FILL(language, "{1} · {2} of {3}", tr(language, campaign_world_name(index)),
                       phrase_number(language, index % LEVELS_PER_WORLD + 1).text,
                       phrase_number(language, LEVELS_PER_WORLD).text);
    case MODE_SHIFT:
        return TR_FILL(language, "Night shift · level {1}",
                       phrase_number(language, mode->shift.cleared + 1).text);
    case MODE_DAILY: return TR_FILL(language, "Daily haunt · {1}", daily_date(mode->day).text);
    default: break;
    }
    const Manifest *manifest = context->run.manifest;
    if (!manifest || manifest->levels.count < 2) return phrase_of("");
    return TR_FILL(language, "{1} · {2} of {3}", manifest->title,
                   phrase_number(language, context->run.place + 1).text,
                   phrase_number(language, (int)manifest->levels.count).text);
}

static void draw_way_back(const ScreenContext *context, const Canvas *canvas) {
    const Menu *menu = &context->self->menu;
    if (menu->for_touch) {
        draw_buttons(menu, canvas, 0, ALIGN_CENTRE);
    } else if (menu->count > 0) {
        Rect rect = menu->items[0].rect;
        draw_slip(canvas, rect, COLOUR_UNTINTED);
        draw_prompt(
            canvas, rect_centre(rect), "{1} Back",
            (const char *const[]){screen_key(context, ACTION_MENU_BACK), NULL},
            (TextStyle){FACE_BOOK, 26, COLOUR_INK, ALIGN_CENTRE, .max_width = rect.width - 32});
    }
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const RunFacts *run = &context->run;
    Rect window = canvas->window;
    float foot = window.y + window.height;
    card_draw(card_of_level(context), canvas, window);
    draw_card_foot(canvas, place_of_level(context).text, tr(language, run->level->title),
                   tr(language, run->level->subtitle));
    draw_makers_words(context, canvas, words_of(context));
    if (words_of(context)[0] && run->has_been_drawn) {
        draw_hint(context, canvas, TR_LATER("{1} Go on"));
        return;
    }
    bool downloading = context->run.awaits_download;
    if (downloading)
        text_draw(canvas, (Vec2){MIDDLE.x + 124, foot - 25}, tr(language, "Downloading…"),
                  (TextStyle){FACE_LABEL, 15, COLOUR_CREAM, .shadow = true});
    draw_progress(canvas, rect_around((Vec2){MIDDLE.x, foot - 26}, 220, 3),
                  downloading ? download_share(assets_search_path(context->ui->assets))
                  : words_of(context)[0]
                      ? run->loaded
                      : min_float(run->loaded, timer_progress(context->self->wait)));
    draw_way_back(context, canvas);
}

const Screen LEVEL_CARD_SCREEN = {lay_out,
                                  answer,
                                  update,
                                  .draw = draw,
                                  .enter = enter,
                                  .hides_world = true,
                                  .name = "level-card"};

static void lay_out_trouble(ScreenContext *context) { add_back_button(&context->self->menu, 0); }

static void answer_trouble(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN || answer.verb == MENU_BACK) REQUEST(context, REQUEST_LEAVE_RUN);
}

static void draw_trouble(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_scrim(context, canvas, 0.72f);
    Canvas card = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, 334});
    Rect body = draw_card(&card, 760, tr(language, "THIS LEVEL CANNOT BE READ"), COLOUR_UNTINTED);
    text_paragraph(&card, (Rect){body.x, body.y + 14, body.width, 200},
                   error_text(language, context->memory->trouble.message).text,
                   (TextStyle){FACE_LABEL, 20, COLOUR_INK, .leading_em = 1.45f});
    draw_stamp(&card, tr(language, "DAMAGED"), (Stamp){{170, 136}, 34, -0.12f, 320, COLOUR_RED_INK},
               screen_age_s(context) - 0.3f);
    draw_buttons(&context->self->menu, canvas, 0, ALIGN_CENTRE);
}

const Screen TROUBLE_SCREEN = {lay_out_trouble, answer_trouble, .draw = draw_trouble,
                               .name = "trouble"};
