#include "platform/web/browser.h"

#include <time.h>

#include "game/link.h"
#include "ui/screen.h"
#include "assets/mods/download.h"
#include "os/file.h"

App *browser_app;
static Arena lasting, reply;
static FrameResult wishes;
static int canvas_width_px = 1, canvas_height_px = 1;

Arena *browser_reply_arena(void) {
    arena_free(&reply);
    return &reply;
}

// The download is reported before the game starts.
static SearchPath *search_path(void) {
    static SearchPath *search;
    if (!search) search = search_path_create(&lasting);
    return search;
}

void browser_downloaded(float share) { download_set_share(search_path(), share); }

const char *browser_start(const char *home_folder, const char *link_prefix, const char *level,
                          const char *seed, const char *language, bool by_touch) {
    const char *home = arena_format(&lasting, "%s", home_folder);
    AppDesc desc = {.options.seed = (uint64_t)time(NULL),
                    .config_folder = home,
                    .data_folder = home,
                    .in_browser = true,
                    .search = search_path(),
                    .link_prefix = arena_format(&lasting, "%s", link_prefix)};
    Error error = {0}, link_error = {0};
    link_read(&lasting, level, seed, &desc, &link_error);
    browser_app = app_create(&desc, desc.level ? &link_error : &error);
    if (!browser_app && desc.level) {
        desc.level = NULL;
        browser_app = app_create(&desc, &error);
    }
    if (browser_app && by_touch) app_input(browser_app)->device = DEVICE_TOUCH;
    if (browser_app && browser_connect(language, &error) && error_is_set(&link_error))
        app_tell(browser_app, tr(link_error.message));
    return arena_format(browser_reply_arena(), "%s", error.message);
}

int browser_frame(double elapsed_s, int width_px, int height_px, bool drawn) {
    App *app = browser_app;
    canvas_width_px = width_px;
    canvas_height_px = height_px;
    Drawing drawing = app->visit.screen == &PAUSE_SCREEN ? DRAW_CHANGES : DRAW_ALWAYS;
    app_set_drawing(app, drawn ? drawing : DRAW_NOTHING);
    wishes = app_frame(app, elapsed_s, width_px, height_px);
    const Screen *screen = app->visit.screen;
    bool has_toolbar = screen == &TITLE_SCREEN || screen == &PAUSE_SCREEN;
    bool on_card = screen == &TITLE_CARD_SCREEN || screen == &LEVEL_CARD_SCREEN;
    bool by_mouse = app->input.device == DEVICE_KEYBOARD;
    return (wishes.capture_mouse && by_mouse ? FRAME_CAPTURE_MOUSE : 0) |
           (wishes.full_screen ? FRAME_FULL_SCREEN : 0) | (wishes.save ? FRAME_SAVE : 0) |
           (wishes.share_text ? FRAME_SHARE : 0) | (has_toolbar ? FRAME_TOOLBAR : 0) |
           (has_toolbar && browser_link()[0] ? FRAME_LINK : 0) |
           (screen->moves_run ? FRAME_PLAYING : 0) | (on_card ? FRAME_CARD : 0) |
           (app->notices.count > 0 ? FRAME_NOTICE : 0) |
           (screen == &TITLE_SCREEN || screen == &TITLE_CARD_SCREEN ? FRAME_TITLE : 0);
}

void browser_end_fade(void) { browser_app->fade_in = (Timer){0}; }

const char *browser_share_text(void) { return wishes.share_text; }

void browser_shared(bool copied) { app_shared(browser_app, copied); }

float browser_rumble(bool heavy) { return heavy ? wishes.rumble.heavy : wishes.rumble.light; }

void browser_finger(int id, int phase, float x_px, float y_px) {
    touch_finger(browser_app, id, (FingerPhase)phase, (Vec2){x_px, y_px}, canvas_width_px,
                 canvas_height_px);
}

void browser_save(void) { app_save_now(browser_app); }

void browser_open_file(const char *path) { app_open_file(browser_app, path); }

void browser_export(const char *path) { app_export(browser_app, path); }

const char *browser_link(void) {
    const char *link = link_to_run(browser_reply_arena(), browser_app);
    return link ? link : "";
}

void browser_tell(const char *text) { app_tell(browser_app, text); }
