// browser.h: the game as its page calls it. The page (web/page) listens to the browser and runs the
// frames; these pass on what it hears, and decide nothing. A text that one gives lasts until the
// next call.
#pragma once

#include <emscripten.h>

#include "game/app.h"

#define FOR_PAGE EMSCRIPTEN_KEEPALIVE

typedef struct {
    Arena arena, reply;
    SearchPath *search;
    App *app; // NULL until it has started
    FrameResult result;
    int width_px, height_px;
} Page;

// browser.c

// The page passes this to every other call.
FOR_PAGE Page *browser_create(void);

// Memory for a text that is given to the page. It frees the one before.
Arena *browser_reply_arena(Page *page);

// 0 to 1, as for download_set_share. The only one that may come before browser_start.
FOR_PAGE void browser_downloaded(Page *page, float share);

// `level` and `seed` are a link's, unchecked. Gives "", or why the game cannot run.
FOR_PAGE const char *browser_start(Page *page, const char *home_folder, const char *link_prefix,
                                   const char *level, const char *seed, const char *language,
                                   bool by_touch);

// As FrameFlag in web/page/game.js.
enum {
    FRAME_CAPTURE_MOUSE = 1 << 0,
    FRAME_FULL_SCREEN = 1 << 1,
    FRAME_SAVE = 1 << 2,    // call browser_save
    FRAME_SHARE = 1 << 3,   // copy browser_share_text
    FRAME_TOOLBAR = 1 << 4, // there is room for the page's own buttons
    FRAME_LINK = 1 << 5,    // and browser_link has something to give
    FRAME_PLAYING = 1 << 6,
    FRAME_CARD = 1 << 7,   // a picture is up while something loads
    FRAME_NOTICE = 1 << 8, // one of the game's is showing, at the top of the canvas
    FRAME_TITLE = 1 << 9,  // there is no screen to go back to
};

FOR_PAGE int browser_frame(Page *page, double elapsed_s, int width_px, int height_px, bool drawn);
FOR_PAGE void browser_end_fade(Page *page);
FOR_PAGE const char *browser_share_text(Page *page);
FOR_PAGE void browser_shared(Page *page, bool copied);
FOR_PAGE float browser_rumble(Page *page, bool heavy);
FOR_PAGE void browser_finger(Page *page, int id, int phase, float x_px, float y_px);

FOR_PAGE void browser_save(Page *page); // as app_save_now
FOR_PAGE void browser_open_file(Page *page, const char *path);
FOR_PAGE void browser_export(Page *page, const char *path); // written by the next save
FOR_PAGE const char *browser_link(Page *page);

// devices.c

bool browser_connect(Page *page, const char *language, Error *error);
FOR_PAGE void browser_start_sound(Page *page); // once the browser allows it; later calls do nothing
FOR_PAGE void browser_feed_sound(Page *page);  // between frames, so that the music does not run dry
FOR_PAGE void browser_drop_graphics(Page *page);
FOR_PAGE const char *browser_restore_graphics(Page *page); // gives "", or why it cannot
FOR_PAGE void browser_toggle_full_screen(Page *page);
FOR_PAGE void browser_lose_full_screen(Page *page);

// events.c. Buttons are numbered as the browser does.

FOR_PAGE void browser_key(Page *page, int key, bool down);
FOR_PAGE void browser_name_key(Page *page, int key, const char *printed);
FOR_PAGE void browser_mouse_button(Page *page, int button, bool down);
FOR_PAGE void browser_wheel(Page *page, bool down);
FOR_PAGE void browser_look(Page *page, float right, float down);
FOR_PAGE void browser_point(Page *page, float x_px, float y_px);
FOR_PAGE void browser_focus(Page *page, bool focused);
FOR_PAGE void browser_pad_sticks(Page *page, int family, float left_x, float left_y, float right_x,
                                 float right_y);
FOR_PAGE void browser_pad_button(Page *page, int button, float pull);
FOR_PAGE void browser_pad_lost(Page *page);

// words.c: the page's own texts by their names, translated.
FOR_PAGE const char *browser_words(Page *page, const char *name);
FOR_PAGE void browser_tell(Page *page, const char *name); // as a notice
FOR_PAGE const char *browser_language(Page *page);        // that they are in, as HTML's lang has it

// status.c: what the game is doing, as JSON.
FOR_PAGE const char *browser_status(Page *page);
