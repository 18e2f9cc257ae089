#include "platform/web/browser.h"

#include "assets/mods/download.h"
#include "game/link.h"
#include "os/clock.h"
#include "ui/screen.h"

Page *browser_create(void) {
    Arena arena = {0};
    Page *page = ARENA_NEW(&arena, Page, 1);
    *page = (Page){arena, .width_px = 1, .height_px = 1};
    page->search = search_path_create(&page->arena);
    return page;
}

Arena *browser_reply_arena(Page *page) {
    arena_free(&page->reply);
    return &page->reply;
}

void browser_downloaded(Page *page, float share) { download_set_share(page->search, share); }

const char *browser_start(Page *page, const char *home_folder, const char *link_prefix,
                          const char *level, const char *seed, const char *language,
                          bool by_touch) {
    const char *home = arena_format(&page->arena, "%s", home_folder);
    AppDesc desc = {.options.seed = (uint64_t)clock_unix_s(),
                    .config_folder = home,
                    .data_folder = home,
                    .cache_folder = "/tmp",
                    .in_browser = true,
                    .search = page->search,
                    .link_prefix = arena_format(&page->arena, "%s", link_prefix)};
    Error error = {0}, link_error = {0};
    link_read(&page->arena, level, seed, &desc, &link_error);
    page->app = app_create(&desc, desc.level ? &link_error : &error);
    if (!page->app && desc.level) {
        desc.level = NULL;
        page->app = app_create(&desc, &error);
    }
    if (page->app && by_touch) app_input(page->app)->device = DEVICE_TOUCH;
    if (page->app && browser_connect(page, language, &error) && error_is_set(&link_error))
        app_tell(page->app, link_error.message);
    return arena_format(browser_reply_arena(page), "%s", error.message);
}

int browser_frame(Page *page, double elapsed_s, int width_px, int height_px, bool drawn) {
    page->width_px = width_px;
    page->height_px = height_px;
    Drawing drawing = page->result.screen == &PAUSE_SCREEN ? DRAW_CHANGES : DRAW_ALWAYS;
    app_set_drawing(page->app, drawn ? drawing : DRAW_NOTHING);
    FrameResult result = page->result = app_frame(page->app, elapsed_s, width_px, height_px);
    const Screen *screen = result.screen;
    bool has_toolbar = screen == &TITLE_SCREEN || screen == &PAUSE_SCREEN;
    bool on_card = screen == &TITLE_CARD_SCREEN || screen == &LEVEL_CARD_SCREEN;
    bool by_mouse = app_input(page->app)->device == DEVICE_KEYBOARD;
    return (result.capture_mouse && by_mouse ? FRAME_CAPTURE_MOUSE : 0) |
           (result.full_screen ? FRAME_FULL_SCREEN : 0) | (result.save ? FRAME_SAVE : 0) |
           (result.share_text ? FRAME_SHARE : 0) | (has_toolbar ? FRAME_TOOLBAR : 0) |
           (has_toolbar && browser_link(page)[0] ? FRAME_LINK : 0) |
           (screen->run_role != RUN_WAITS ? FRAME_PLAYING : 0) | (on_card ? FRAME_CARD : 0) |
           (result.has_notice ? FRAME_NOTICE : 0) |
           (screen == &TITLE_SCREEN || screen == &TITLE_CARD_SCREEN ? FRAME_TITLE : 0);
}

void browser_end_fade(Page *page) { app_end_fade(page->app); }

const char *browser_share_text(Page *page) { return page->result.share_text; }

void browser_shared(Page *page, bool copied) { app_shared(page->app, copied); }

float browser_rumble(Page *page, bool heavy) {
    return heavy ? page->result.rumble.heavy : page->result.rumble.light;
}

void browser_finger(Page *page, int id, int phase, float x_px, float y_px) {
    app_finger(page->app, id, (FingerPhase)phase, (Vec2){x_px, y_px}, page->width_px,
               page->height_px);
}

void browser_save(Page *page) { app_save_now(page->app); }

void browser_open_file(Page *page, const char *path) { app_open_file(page->app, path); }

void browser_export(Page *page, const char *path) { app_export(page->app, path); }

const char *browser_link(Page *page) {
    const char *link = app_link(page->app, browser_reply_arena(page));
    return link ? link : "";
}
