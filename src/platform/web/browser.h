// browser.h: the game as its page calls it. The page (web/page) listens to the browser and runs the
// frames; these pass on what it hears, and decide nothing. A text that one gives lasts until the
// next call.
#pragma once

#include <emscripten.h>

#include "game/app.h"

#define FOR_PAGE EMSCRIPTEN_KEEPALIVE

// browser.c

extern App *browser_app; // NULL until it has started

// Memory for a text that is given to the page. It frees the one before.
Arena *browser_reply_arena(void);

// 0 to 1, as for download_set_share. The only one that may come before browser_start.
FOR_PAGE void browser_downloaded(float share);

// `level` and `seed` are a link's, unchecked. Gives "", or why the game cannot run.
FOR_PAGE const char *browser_start(const char *home_folder, const char *link_prefix,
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

FOR_PAGE int browser_frame(double elapsed_s, int width_px, int height_px, bool drawn);
FOR_PAGE void browser_end_fade(void);
FOR_PAGE const char *browser_share_text(void);
FOR_PAGE void browser_shared(bool copied);
FOR_PAGE float browser_rumble(bool heavy);
FOR_PAGE void browser_finger(int id, int phase, float x_px, float y_px);

FOR_PAGE void browser_save(void); // as app_save_now
FOR_PAGE void browser_open_file(const char *path);
FOR_PAGE void browser_export(const char *path); // written by the next save
FOR_PAGE const char *browser_link(void);
FOR_PAGE void browser_tell(const char *text);

// devices.c

bool browser_connect(const char *language, Error *error);
FOR_PAGE void browser_name_key(int key, const char *printed);
FOR_PAGE void browser_start_sound(void); // once the browser allows it; later calls do nothing
FOR_PAGE void browser_feed_sound(void);  // between frames, so that the music does not run dry
FOR_PAGE void browser_drop_graphics(void);
FOR_PAGE const char *browser_restore_graphics(void); // gives "", or why it cannot
FOR_PAGE void browser_toggle_full_screen(void);
FOR_PAGE void browser_lose_full_screen(void);

// events.c. Buttons are numbered as the browser does.

FOR_PAGE void browser_key(int key, bool down);
FOR_PAGE void browser_mouse_button(int button, bool down);
FOR_PAGE void browser_wheel(bool down);
FOR_PAGE void browser_look(float right, float down);
FOR_PAGE void browser_point(float x_px, float y_px);
FOR_PAGE void browser_focus(bool focused);
FOR_PAGE void browser_pad_sticks(int family, float left_x, float left_y, float right_x,
                                 float right_y);
FOR_PAGE void browser_pad_button(int button, float pull);
FOR_PAGE void browser_pad_lost(void);

// words.c: the page's own texts by their names, translated.
FOR_PAGE const char *browser_words(const char *name);
FOR_PAGE const char *browser_language(void); // that they are in, as HTML's lang has it

// status.c: what the game is doing, as JSON.
FOR_PAGE const char *browser_status(void);
