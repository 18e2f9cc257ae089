// app.h: the whole game as a platform sees it. The platform puts what the player did into the
// Input, calls app_frame, shows the result and does what that asks. Nothing here knows of SDL, so a
// browser can drive it from its own loop, and a test with no window at all.
#pragma once

#include "assets/mods/search_path.h"
#include "game/pace.h"
#include "input/input.h"
#include "input/rumble.h"
#include "profile/settings/devices.h"
#include "sim/sim.h"
#include "text/language.h"
#include "ui/request.h"
#include "ui/touch.h"

typedef struct App App;

typedef struct {
    // With neither of these, the game begins at its title.
    const char *level;  // straight into this one
    const char *replay; // watch this file
    const char *record; // keeps the latest life in `level`
    SimOptions options;
    bool difficulty_given; // otherwise the settings say
    bool fittings_given;   // otherwise the mode says
    // As from user_folders. With NULL, what belongs there is neither read nor saved.
    const char *config_folder, *data_folder, *cache_folder;
    bool in_browser;         // there is nothing to quit to, and no folder to show the player
    const char *link_prefix; // with a level's name after it, a link that plays it; or NULL
    int64_t (*utc_s)(void);  // seconds since 1970; NULL asks the system
    SearchPath *search;      // the app enters and adds mods; with NULL it starts one of its own
} AppDesc;

// Needs no window, so a bad file is reported before one opens. NULL on failure. The texts of the
// description must outlive the app.
App *app_create(const AppDesc *desc, Error *error);

// Call once an OpenGL context is current. Until then app_frame makes scenes but shows nothing.
bool app_connect(App *app, const Devices *devices, Error *error);

// Saves what is left, and gives false if the record could not be written. The context must
// still be current.
bool app_destroy(App *app, Error *error);

Input *app_input(App *app);

// As touch_finger.
void app_finger(App *app, int32_t id, FingerPhase phase, Vec2 at_px, int width_px, int height_px);

// Shows a passing notice over any screen, in the player's language.
void app_tell(App *app, const char *english);
const Language *app_language(const App *app);

// What follows AppDesc.link_prefix in a link to the level being played; NULL if none can name it.
const char *app_link(const App *app, Arena *arena);

// A file that was dropped on the window: a level is played and, if packed, installed; a replay is
// watched; and an export is merged with the player's progress. One that cannot be read is
// explained, and the game goes on as it was.
void app_open_file(App *app, const char *path);

// Either grants FrameResult.save, so that no frame waits for a lock or for the disk. The first
// works on a thread of its own. The second may be called at any time, and also takes up what
// another game has saved.
void app_save_in_background(App *app);
void app_save_now(App *app);

// Has the next save write an archive of the progress, the best runs and the settings.
void app_export(App *app, const char *path);

// Whether FrameResult.share_text reached the clipboard.
void app_shared(App *app, bool copied);

// For a platform's own button, and for when the full screen is refused or left by other means.
void app_set_full_screen(App *app, bool full);

// For a browser, whose context may be lost, and which allows sound only after a gesture. A rate of
// 0 is the device's. The last is for between frames, so that the music does not run dry.
void app_drop_graphics(App *app);
bool app_restore_graphics(App *app, Error *error);
void app_start_sound(App *app, int rate_hz); // later calls do nothing
void app_feed_sound(App *app);

// So that time can stand still without the picture staying dark.
void app_end_fade(App *app);

// Changes Devices.refresh_hz, since a window may move to another display.
void app_set_refresh_rate(App *app, int refresh_hz);

// For the frames from now on. A platform that never calls it has every frame drawn.
void app_set_drawing(App *app, Drawing drawing);

typedef struct {
    const Screen *screen; // that is up
    bool quit, capture_mouse, full_screen;
    bool has_notice;
    bool in_menu; // nothing is being played, watched or loaded, so frames may come slowly
    bool vsync;
    DisplayMode mode;     // of the full screen; zero keeps the desktop's
    int32_t frame_cap_hz; // 0 is none
    Rumble rumble;
    bool save;              // something should be written
    const char *share_text; // for the clipboard, or NULL; it lasts until the next frame
    bool undrawn;           // this frame was left out, so the last one must stay up
} FrameResult;

// Advances by the time since the last call, and draws.
FrameResult app_frame(App *app, double elapsed_s, int width_px, int height_px);

// The frame just drawn, once connected.
Image app_read_pixels(App *app, Arena *arena);
