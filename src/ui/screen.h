// screen.h: what the screens share. The game is always on exactly one Screen, which is a small
// table of functions.
#pragma once

#include "game/app.h"
#include "profile/autosave.h"
#include "content/campaign.h"
#include "input/controls.h"
#include "ui/models/custom_levels.h"
#include "game/auto_quality.h"
#include "ui/input_guard.h"
#include "ui/models/journal.h"
#include "ui/menu.h"
#include "ui/notice.h"
#include "game/modes/mode.h"
#include "game/hot_reload.h"
#include "game/run.h"
#include "ui/touch.h"
#include "ui/style.h"

// Any of the functions but `draw` may be NULL.
typedef struct {
    void (*lay_out)(App *app); // adds the menu's items, and may be called again at any time
    void (*answer)(App *app, MenuAnswer answer); // when the menu has been used
    void (*update)(App *app);                    // every frame
    void (*tick)(App *app, float frame_share);   // 60 times a second
    void (*draw)(App *app, const Canvas *canvas);
    void (*enter)(App *app); // once, before all of these
    bool moves_run;          // its tick calls run_tick; on any other screen a run in progress waits
    bool hides_world;        // it covers the window, so the world need not be drawn
    bool captures_mouse;     //
    float guard_s;           // it comes up unasked, and cannot be closed this soon by a key of play
} Screen;

extern const Screen TITLE_CARD_SCREEN, TITLE_SCREEN, LEVELS_SCREEN, OPTIONS_SCREEN,
    CALIBRATION_SCREEN, CREDITS_SCREEN, OPENING_SCREEN, LEVEL_CARD_SCREEN, PLAY_SCREEN,
    PAUSE_SCREEN, CLUE_SCREEN, JOURNAL_SCREEN, SECRET_SCREEN, DEFEAT_SCREEN, RESULTS_SCREEN,
    ENDING_SCREEN, WATCH_SCREEN, TROUBLE_SCREEN, DIFFICULTY_SCREEN, SHIFT_SCREEN, DAILY_SCREEN,
    BEST_RUNS_SCREEN, CUSTOM_SCREEN, MAP_SCREEN, QUESTION_SCREEN;

// The texts are in English, and must outlive the question.
typedef struct {
    const char *heading; // the question itself: "Start a new shift?"
    const char *words;   // what saying yes will do
    const char *yes, *no;
    void (*on_yes)(App *app); // called with the screen beneath back in place
} Question;

// Where the player is, and all that is forgotten on leaving.
typedef struct {
    const Screen *screen;
    Menu menu;
    int32_t age_ticks;
    InputGuard guard;
    Timer wait; // for a screen that has to stay a while
    int step;   // the screen's own: a story's beat, a list's scrolling
} ScreenState;

typedef struct {
    Arena arena;
    char code[8]; // as last asked for
    Catalogue catalogue;
} Language;

enum { MAX_SCREENS_BENEATH = 6 };

typedef struct {
    const Screen *screen;
    int step, focus;
} MenuPlace;

// The menus from which the present level or replay was opened, the title first.
typedef struct {
    MenuPlace screens[MAX_SCREENS_BENEATH + 1];
    int count;
} Origin;

// The options' place, which is kept from one visit to the next.
typedef struct {
    int page, first_row; // the first that is scrolled into view
    int slot;            // which of an action's keys has the focus
    bool resetting;      // asked for once, and waiting to be asked again
} Form;

struct App {
    Arena arena;
    AppDesc desc;
    Settings settings;
    Language language;
    Progress progress;
    uint32_t progress_shown; // its revision, when the screens last took it up
    Autosave autosave;
    Settings imported_settings; // while the player is asked about them
    Input input;
    Touch touch;
    Controls controls;
    Rumble rumble;
    Form form;
    Phrase key_names[ACTION_COUNT]; // of each action's first key on the device used last

    Assets *assets;
    Ui ui;
    Scene scene;
    Soundscape *soundscape;
    SoundScene sound;
    Devices devices;
    Renderer *renderer; // these two are NULL until app_connect
    Audio *audio;
    uint64_t sounds_stamp; // of the mod's sounds that the audio has
    Drawing drawing;
    uint64_t picture_hash; // of the last frame, or 0
    AutoQuality governor;
    int governed_height_px; // the window's, when the governor began

    double owed_ticks;     // the part of a tick that has passed since the last
    float blend;           // the same for the run, which stands still while it waits
    float frame_s;         // smoothed, for the debug text
    int32_t scenery_ticks; // how long the title's scene has been alive
    ScreenState visit;
    ScreenState beneath[MAX_SCREENS_BENEATH]; // where app_back returns to, the latest last
    int beneath_count;
    Origin origin;
    Timer fade_in;
    Notices notices;
    Question question; // while QUESTION_SCREEN is up
    char share_text[512];
    bool share_wanted;

    Run *run;         // NULL between levels
    bool world_drawn; // at least once in this run
    GameMode outing;
    Reload reload;
    CustomLevels custom;
    Campaign campaign;
    Card title_card, ending_card, file_card;
    Journal journal;
    bool journal_is_story;
    uint32_t journal_page_count; // of the progress, when the journal had them all
    uint32_t lessons_learnt;
    bool replay_held; // paused by whoever is watching
    float replay_speed;
    bool debug, quit;
    Error trouble; // what TROUBLE_SCREEN tells the player
};

// screen_stack.c: getting from screen to screen.

void app_go(App *app, const Screen *screen);

// Shows a screen from which app_back returns to the present one, just as it was left.
void app_open(App *app, const Screen *screen);
void app_back(App *app);

// Leaves a replay, or a level that has not begun, for the menu that it was opened from. That is
// the title if there was none.
void app_return_to_origin(App *app);

// Lays the present screen's menu out afresh, with the focus on the same item.
void app_lay_out(App *app);

// Tells the player, and the terminal, of a failure that the game can go on from.
void app_report(App *app, const char *english, const char *detail);

// screens/question.c

// Opens over any screen, with the focus on no. No and Back return to that screen as it was. A
// question that is already up counts as answered with no.
void app_ask(App *app, Question question);

// flow.c: getting from level to level.

// run_open, with the files of the level's own mod put first. On failure they stay as they were.
Run *app_open_run(App *app, RunDesc desc, Error *error);

// Ends the present run and puts another, or NULL, in its place, changing nothing else.
void app_swap_run(App *app, Run *next, GameMode outing);

// Ends the present run and opens another, leaving none if that fails. The screen stays as it is.
bool app_change_run(App *app, RunKind kind, const char *name, const char *record_path,
                    Error *error);

// These leave the present run. A level that cannot be read leads to TROUBLE_SCREEN.
void app_start_level(App *app, const char *name);
void app_start_outing(App *app, const char *name, SimOptions options, GameMode outing);
void app_watch(App *app, const char *replay_path);
void app_return_to_title(App *app);

void app_restart_level(App *app);

// What the next level would be played with.
SimOptions app_sim_options(const App *app);

// saves.c

// Once a frame.
bool app_save_is_due(App *app, float elapsed_s);
void app_tell_of_saves(App *app);

// Has the next save make the record file whole as of now.
void app_save_record(App *app);

// Merges an export, and asks before taking its settings.
bool app_import(App *app, const char *path, Error *error);

// app.c

// Puts the settings into effect after they have been changed.
void app_apply_settings(App *app);

// How long the screen has been up, smoothly between ticks.
static inline float app_age_s(const App *app) {
    return ((float)app->visit.age_ticks + (float)app->owed_ticks) * TICK_S;
}

static inline const char *app_key(const App *app, Action action) {
    return app->key_names[action].text;
}

// backdrop.c: the world behind every screen, and the HUD over it.

// In a browser only the first level's files come ahead of the rest, and any other run must wait.
bool backdrop_awaits_download(const App *app);

// One frame's share of loading the run. True when it is ready.
bool backdrop_load_run(App *app);

// The same for the title's scene and the campaign's cards. True when all is in.
bool backdrop_load_step(App *app);
void backdrop_tick(App *app);
ViewFrame backdrop_camera(const App *app, int width_px, int height_px);
void backdrop_draw(App *app, ViewFrame camera);
void backdrop_draw_hud(const App *app, const Canvas *canvas);

// picture.c: the renderer's quality and scale.

bool picture_connect(App *app, Error *error);

// Before each frame is drawn, with the length of the last.
void picture_frame(App *app, float elapsed_s, int height_px);

// stillness.c

// Once a frame, when its scene is complete.
bool stillness_wants_drawing(App *app);

// language.c

void language_apply(App *app);
void language_forget(App *app);

// key_names.c

// Fills App.key_names from the bindings.
void key_names_refresh(App *app);
