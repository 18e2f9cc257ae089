// The title card, which covers the first loading, and the title with its menu.
#include "app/build_stamp.h"
#include "app/screens/widgets.h"

enum { TITLE_CARD_TICKS = 3 * TICKS_PER_S };
#define LOGO_CENTRE ((Vec2){336, 160})
#define LOGO_FALLS_AT_S 0.5f

static void draw_logo(const Canvas *canvas, Vec2 centre) {
    const float width = 570;
    if (!canvas_image(canvas, "ui/logo.png", rect_around(centre, width, width * 0.375f),
                      COLOUR_UNTINTED))
        text_draw(canvas, centre, tr("Overdue"),
                  (TextStyle){FACE_BOOK, width / 4.5f, COLOUR_GOLD, ALIGN_CENTRE});
}

static void enter_card(App *app) {
    card_load_named(&app->title_card, app->assets, "title");
    app->visit.wait = timer_started(TITLE_CARD_TICKS);
}

static void update_card(App *app) {
    if (!backdrop_load_step(app) || !timer_done(app->visit.wait)) return;
    app_go(app, &TITLE_SCREEN);
    // The card dissolves into the scene, under a logo that stays where it is.
    app->fade_in = (Timer){0};
    app->scenery_ticks = 0;
}

static void draw_title_card(App *app, const Canvas *canvas) {
    card_draw(&app->title_card, canvas, canvas->window);

    float fallen = saturate((app_age_s(app) - LOGO_FALLS_AT_S) / STAMP_FALL_S);
    Canvas logo = canvas_at(canvas, LOGO_CENTRE, 0, 1.8f - 0.8f * fallen * fallen);
    logo = canvas_faded(&logo, fallen);
    draw_logo(&logo, (Vec2){0, 0});
    float loaded = app->run ? app->run->loaded : 1;
    draw_progress(canvas, rect_around((Vec2){MIDDLE.x, 696}, 220, 3),
                  min_float(loaded, timer_progress(app->visit.wait)));
}

static void tick_card(App *app, float frame_share) {
    (void)frame_share;
    if (moment_is(app, LOGO_FALLS_AT_S + STAMP_FALL_S))
        soundscape_ui(app->soundscape, UI_SOUND_STAMP, 0);
}

const Screen TITLE_CARD_SCREEN = {enter_card, .update = update_card, .tick = tick_card,
                                  .draw = draw_title_card, .hides_world = true};

enum { BEGIN, LEVELS, OPTIONS, CREDITS, QUIT };

static void enter(App *app) {
    static const Choice CHOICES[] = {{BEGIN, TR_LATER("Begin the story")},
                                     {LEVELS, TR_LATER("Choose a level")},
                                     {OPTIONS, TR_LATER("Options")},
                                     {CREDITS, TR_LATER("Credits")},
                                     {QUIT, TR_LATER("Quit")}};
    card_load_named(&app->title_card, app->assets, "title");
    add_button_column(&app->visit.menu, CHOICES, COUNT_OF(CHOICES), (Rect){110, 336, 320, 54});
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN) return;
    switch (answer.id) {
    case BEGIN: app_go(app, &OPENING_SCREEN); break;
    case LEVELS: app_open(app, &LEVELS_SCREEN); break;
    case OPTIONS: app_open(app, &OPTIONS_SCREEN); break;
    case CREDITS: app_open(app, &CREDITS_SCREEN); break;
    default: app->quit = true;
    }
}

static void update(App *app) { backdrop_load_step(app); }

static void draw(App *app, const Canvas *canvas) {
    // On coming back from a level, the card stands in while the scene loads again.
    Rect window = canvas->window;
    Canvas stand_in = canvas_faded(canvas, 1 - (float)app->scenery_ticks / TICKS_PER_S);
    if (stand_in.opacity > 0) card_draw(&app->title_card, &stand_in, window);

    Rgba8 shade = faded(COLOUR_NIGHT, 0.72f);
    canvas_fill(canvas, (Rect){window.x, window.y, 150 - window.x, window.height}, shade);
    canvas_fade_across(canvas, (Rect){150, window.y, 560, window.height}, shade, faded(shade, 0));
    draw_logo(canvas, vec2_add(LOGO_CENTRE, (Vec2){0, 3 * sinf(1.1f * app_age_s(app))}));
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_LEFT);

    Vec2 corner = {window.x + window.width - 20, window.y + window.height - 20};
    text_draw(canvas, corner,
              TR_FILL("version {1} · {2} · {3}", BUILD_STAMP.version, BUILD_STAMP.commit,
                      BUILD_STAMP.date)
                  .text,
              (TextStyle){FACE_LABEL, 13, faded(COLOUR_CREAM, 0.75f), ALIGN_RIGHT, .shadow = true});
}

const Screen TITLE_SCREEN = {enter, answer, update, .draw = draw};
