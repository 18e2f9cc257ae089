// screen.h: the game is always on exactly one Screen, which is a small table of functions. Each is
// given a ScreenContext: its own state, what it may read of the game, and a list for its requests.
#pragma once

#include "base/timer.h"
#include "profile/progress/game_mode.h"
#include "profile/settings/devices.h"
#include "sound/soundscape.h"
#include "ui/input_guard.h"
#include "ui/key_names.h"
#include "ui/menu.h"
#include "ui/models/cards.h"
#include "ui/models/custom_levels.h"
#include "ui/models/journal.h"
#include "ui/models/portraits.h"
#include "ui/request.h"
#include "ui/style.h"

// Where the player is on a screen: all that is forgotten on leaving it.
typedef struct {
    const Screen *screen;
    Menu menu;
    int32_t age_ticks;
    InputGuard guard;
    Timer wait; // for a screen that has to stay a while
    int step;   // the screen's own: a story's beat, a list's scrolling
} ScreenState;

// The texts are in English, and must outlive the question.
typedef struct {
    const char *heading; // the question itself: "Start a new shift?"
    const char *words;   // what saying yes will do
    const char *yes, *no;
    RequestKind on_yes;
} Question;

typedef struct {
    int page, first_row; // the first that is scrolled into view
    int slot;            // which of an action's keys has the focus
    bool resetting;      // asked for once, and waiting to be asked again
} OptionsPlace;

typedef struct {
    bool held;
    float speed;
} ReplayControls;

// A fitting that is to join those worn, and the request that will be given the new set.
typedef struct {
    Fittings worn;
    Fitting wanted;
    RequestKind request;
} FittingWish;

// What the screens keep from one showing to the next. Zeroed is ready.
typedef struct {
    Cards cards;
    Journal journal;
    CustomLevels custom;
    OptionsPlace options;
    ReplayControls replay;
    Question question;
    FittingWish wish;
    Portraits portraits;
    Error trouble; // what TROUBLE_SCREEN tells the player
} ScreenMemory;

// The present run, as far as a screen may know it. With none, all is zero.
typedef struct {
    const char *name; // of the level, or the replay's path
    uint64_t seed;
    const GameMode *mode;
    const Level *level;
    const Manifest *manifest; // of the maker's campaign that the level is in, or NULL
    int place;                // among its levels
    const Snapshot *now;
    const Explored *explored;
    MapImage *map; // painted when the map is opened
    bool is_replay;
    int32_t replay_ticks;
    float yaw_rad; // of the player's look
    float loaded;  // 0 to 1
    bool awaits_download, has_been_drawn;
    int32_t scenery_ticks; // how long the title's scene has been alive
} RunFacts;

typedef struct {
    ScreenState *self;
    ScreenMemory *memory;
    Requests *requests;
    float tick_share;      // of the next tick, that has already passed
    const Screen *beneath; // or NULL

    const Ui *ui;
    const Catalogue *language;
    const Settings *settings;
    const Progress *progress;
    const Input *input;
    const KeyNames *key_names;
    const Devices *devices;
    RunFacts run;
    int32_t today; // counted from 1970
    bool in_browser, keeps_settings, keeps_progress;
    bool has_world; // behind the screen, in the frame that is being drawn
} ScreenContext;

// What becomes of the run while a screen is up.
typedef enum { RUN_WAITS, RUN_IS_PLAYED, RUN_IS_WATCHED } RunRole;

// Any of the functions may be NULL.
struct Screen {
    void (*lay_out)(ScreenContext *context); // adds the menu's items, at any time and again
    void (*answer)(ScreenContext *context, MenuAnswer answer); // when the menu has been used
    void (*update)(ScreenContext *context);                    // every frame
    void (*tick)(ScreenContext *context);                      // 60 times a second
    void (*draw)(const ScreenContext *context, const Canvas *canvas);
    void (*enter)(ScreenContext *context); // once, before all of these
    const char *name;                      // as overdue.status() gives it in a browser
    RunRole run_role;                      // unless it waits, the HUD is under the screen
    float hud_foot_height; // that the HUD leaves free along the bottom of the window
    bool hides_world;      // it covers the window, so the world need not be drawn
    bool has_touch_back;   // it has no way out of its own for a finger
    bool is_passing;       // it asks one thing, and leaving a run never leads back to it
    float guard_s;         // it comes up unasked, and cannot be closed this soon by a key of play
};

extern const Screen TITLE_CARD_SCREEN, TITLE_SCREEN, LEVELS_SCREEN, OPTIONS_SCREEN,
    CALIBRATION_SCREEN, CREDITS_SCREEN, OPENING_SCREEN, LEVEL_CARD_SCREEN, PLAY_SCREEN,
    PAUSE_SCREEN, CLUE_SCREEN, JOURNAL_SCREEN, OPEN_QUESTIONS_SCREEN, SECRET_SCREEN, DEFEAT_SCREEN,
    RESULTS_SCREEN, ENDING_SCREEN, WATCH_SCREEN, TROUBLE_SCREEN, DIFFICULTY_SCREEN, SHIFT_SCREEN,
    DAILY_SCREEN, BEST_RUNS_SCREEN, CUSTOM_SCREEN, MAP_SCREEN, QUESTION_SCREEN;

extern const Screen DESK_SCREEN, CATALOGUE_SCREEN, SWAP_SCREEN, OFFER_SCREEN, MOD_SCREEN,
    MOD_ENDING_SCREEN;

// REQUEST(context, REQUEST_PLAY, .text = "beach-1")
#define REQUEST(context, ...) screen_request((context), (Request){__VA_ARGS__})
void screen_request(ScreenContext *context, Request request);

// The commonest requests.
void request_go(ScreenContext *context, const Screen *screen);
void request_open(ScreenContext *context, const Screen *screen);
void request_sound(ScreenContext *context, UiSound sound);

// Gives a copy of the settings to change, which the context shows from then on.
Settings *request_settings(ScreenContext *context);

// Opens over any screen, with the focus on no. No and Back return to that screen as it was. A
// question that is already up counts as answered with no.
void request_question(ScreenContext *context, Question question);

// Lays the menu out afresh, with the focus on the same item.
void screen_lay_out(ScreenContext *context);

void screen_memory_free(ScreenMemory *memory);

// How long the screen has been up, smoothly between ticks.
static inline float screen_age_s(const ScreenContext *context) {
    return ((float)context->self->age_ticks + context->tick_share) * TICK_S;
}

static inline const char *screen_key(const ScreenContext *context, Action action) {
    return context->key_names->of_action[action].text;
}
