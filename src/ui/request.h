// request.h: all that a screen can want done. A screen changes nothing but itself: it answers with
// requests, and game/screen_driver.c carries them out, in order, once it has returned.
#pragma once

#include "profile/settings/settings.h"

typedef struct Screen Screen;

typedef enum {
    REQUEST_GO,         // to `screen`, in place of all that are up
    REQUEST_OPEN,       // `screen`, over this one
    REQUEST_BACK,       // to the screen beneath, as it was left
    REQUEST_DISSOLVE,   // the screen just gone to comes in with no fade, over a scene that starts
                        // anew
    REQUEST_SPEND_KEYS, // those that are held count for nothing until they are pressed again

    REQUEST_TELL,  // `text`, in English, as a passing notice
    REQUEST_SOUND, // the UiSound `number`, at the step `pitch`
    REQUEST_MENU_MUSIC,
    REQUEST_RUMBLE,

    REQUEST_LOAD_MENUS, // a frame's share of the title's scene and the cards
    REQUEST_LOAD_RUN,   // the same for the run
    REQUEST_LIST_CUSTOM_LEVELS,
    REQUEST_REMOVE_MOD, // the packed file whose page is open

    REQUEST_SETTINGS, // become those of the Requests
    REQUEST_IMPORTED_SETTINGS,
    REQUEST_LEARN,  // the Lesson `number`
    REQUEST_ANSWER, // the story's question `number` has been answered
    REQUEST_BEGIN_STORY,
    REQUEST_BUY,  // the Fitting `number`
    REQUEST_WEAR, // the Fittings `number`
    REQUEST_EXPORT,
    REQUEST_SHARE_DAILY, // the record of the day `number`
    REQUEST_SHARE_RUN,   // the daily haunt that has just ended, won or lost

    REQUEST_PLAY,       // the level `text`
    REQUEST_PLAY_SHIFT, // the one under way, or else a new one
    REQUEST_PLAY_NEW_SHIFT,
    REQUEST_FIT_SHIFT,  // with the Fittings `number`, and play on
    REQUEST_PLAY_DAILY, // of the day `number`
    REQUEST_RESTART,
    REQUEST_WATCH, // the best run of the record that is at `number` in the progress
    REQUEST_SEEK,  // to the tick `number`
    REQUEST_SAVE_RECORDING,
    REQUEST_LEAVE_RUN,    // for the menu that it was opened from
    REQUEST_LEAVE_REPLAY, // the same, unless the game was started only to show it
    REQUEST_TITLE,
    REQUEST_QUIT,
} RequestKind;

typedef struct {
    RequestKind kind;
    int32_t number;
    const Screen *screen;
    const char *text; // must last until it has been carried out
    int pitch;
} Request;

enum { MAX_REQUESTS = 16 };

typedef struct {
    Request items[MAX_REQUESTS];
    int count;
    Settings settings;
} Requests;
