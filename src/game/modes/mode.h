// mode.h: what a run is played for, and what it earns. The story opens levels and keeps pages; a
// night shift goes from one generated level to a harder one until a life is lost; the daily haunt
// is the level that a UTC date stands for, so everyone gets the same one with no server.
#pragma once

#include "game/app.h"
#include "profile/progress/progress.h"

typedef enum { MODE_OTHER, MODE_STORY, MODE_SHIFT, MODE_DAILY } ModeKind;

typedef struct {
    ModeKind kind;
    int32_t day;                    // of a daily haunt, counted from 1970
    Shift shift;                    // as it stands
    char record[RECORD_NAME_BYTES]; // the name of its Record; "" if it can earn none
    // Once it has ended:
    int32_t score_before; // the record until then, or 0
    bool best;            // it is a new record, or the best shift
} GameMode;

// Each leaves the present run for the level's card, or for TROUBLE_SCREEN.
void outing_start_shift(App *app); // goes on with the one under way, if there is one
void outing_start_new_shift(App *app);
void outing_start_daily(App *app, int32_t day);

// For app_change_run and app_restart_level: readies the journal and the figure to race.
void outing_begin(App *app, GameMode outing);
void outing_begin_life(App *app);

// After each tick of play.
void outing_tick(App *app);

// After the progress has changed, as it may by an import or by another game.
void outing_take_up_progress(App *app);

int32_t outing_today(const App *app);
Phrase outing_date(int32_t day);                 // "2026-12-25"
Phrase outing_daily_record(int32_t day);         // the name of its Record
Phrase outing_custom_record(const Level *level); // likewise
const char *outing_daily_level(Arena *arena, int32_t day);
int32_t outing_day_of_level(const char *name); // the other way about; 0 if it is no daily haunt

// "3 levels, 12,500 points"
Phrase shift_summary(Shift shift);

// One line that says how a daily haunt went and how to play it. It goes to the clipboard.
void outing_share(App *app, int32_t day, const Record *record);

// The same for the daily haunt that has just ended, won or lost.
void outing_share_run(App *app);
