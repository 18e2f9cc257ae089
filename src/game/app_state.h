// app_state.h: the parts that the App joins together, for the few files that do the joining. Each
// part has its own header and knows nothing of the App.
#pragma once

#include "game/app.h"
#include "game/display.h"
#include "game/hot_reload.h"
#include "game/profile.h"
#include "game/session.h"
#include "game/sound_output.h"
#include "ui/screen_stack.h"
#include "ui/touch.h"

typedef struct {
    double owed_ticks; // the part of a tick that has passed since the last
    float frame_s;     // smoothed
} FrameClock;

struct App {
    Arena arena;
    AppDesc desc;
    Devices devices;
    Assets *assets;
    Profile profile;
    FrameClock clock;

    Input input;
    Touch touch;
    KeyNames key_names;

    Session session;
    HotReload reload;
    ScreenStack screens;
    Notices notices;

    Ui ui;
    Scene scene;
    Display display;
    SoundOutput sound;

    Phrase share_text;
    bool shares, quit, mods_changed; // for the frame's result
};

// app.c

// Puts the settings into effect after they have been changed.
void app_apply_settings(App *app);
int64_t app_utc_s(const App *app);
TouchContext app_touch_context(App *app);

// screen_driver.c

// What the top screen is given. Its requests go to `requests`, for app_serve.
ScreenContext app_screen_context(App *app, Requests *requests);
void app_serve(App *app, const Requests *requests);

// Calls one of a screen's functions, if it has it, and serves its requests.
void app_call_screen(App *app, void (*function)(ScreenContext *context));

// As REQUEST_GO, REQUEST_OPEN and request_question.
void app_go(App *app, const Screen *screen);
void app_open(App *app, const Screen *screen);
void app_ask(App *app, Question question);

// transitions.c

// Ends the present run and opens another, leaving none if that fails. The screen stays as it is.
bool app_change_run(App *app, RunKind kind, const char *name, const char *record_path,
                    Error *error);

// These leave the present run. A level that cannot be read leads to TROUBLE_SCREEN.
void app_start_level(App *app, const char *name);
void app_start_shift(App *app);
void app_start_daily(App *app, int32_t day);
void app_watch(App *app, const char *replay_path);
void app_return_to_title(App *app);

// The same, but after a failure the game goes on as it was.
bool app_play_file(App *app, RunKind kind, const char *path, Error *error);

void app_restart_level(App *app);

// Lets a level that has been loaded again take the place of the one that is being played.
void app_take_reloaded_run(App *app, Run *next);

// Has the next save make the file of --record whole as of now.
void app_save_recording(App *app);

// A frame's share of loading the run, or the title's scene and the cards. True when all is in.
bool app_load_run(App *app);
bool app_load_menus(App *app);

// opening.c

// Installs a packed file under Custom, and gives its path there. NULL for any other.
const char *app_keep_if_packed(App *app, Arena *arena, const char *path);

// As REQUEST_REMOVE_MOD.
void app_remove_mod(App *app);
