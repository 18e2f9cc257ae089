// game_rig.h: the whole game with no window, driven by keys and frames as a platform would drive
// it.
//
// It runs on a data folder of its own, which has the real fonts and interface but no models or
// cards, and tests/levels/errand.tmx as each of the campaign's levels. That keeps it quick, and
// every test also shows that the game goes on when its files are missing.
#pragma once

#include "game/app_state.h"
#include "support/files.h"

// cmocka's group set-up. That folder is the one of files.h, so the tear-down is files_tear_down.
int rig_set_up(void **state);

// At the title card, or, given a level, already playing. A name with a dot is in tests/levels.
App *rig_start(const char *level, const char *record);

// The same, with settings and progress kept in a folder of that name.
App *rig_start_at_home(const char *folder, const char *level);
void rig_stop(App *app);

// One frame, a tick long, in a 1280 x 720 window.
FrameResult rig_frame(App *app);
void rig_wait(App *app, float seconds);

// Fails the test if the screen has not come within two minutes of the game's time.
void rig_wait_for(App *app, const Screen *screen);

// Each is followed by a frame.
FrameResult rig_tap(App *app, Key key);
void rig_click(App *app, Vec2 at_px);

// Moves the focus down, or along a row, to the item with this label, and confirms.
void rig_choose(App *app, const char *label);

// Walks errand.tmx from end to end, closing the page and the secret on the way.
void rig_run_the_errand(App *app);

// Starts a level of the campaign and does the same, after standing still, which lowers the score.
// Gives the ticks that it took.
int32_t rig_win(App *app, const char *level, float dawdle_s);

// Where to click the item with this label.
Vec2 rig_item(const App *app, const char *label);

// Everything written to standard error between the two calls.
void rig_catch_warnings(void);
const char *rig_caught_warnings(void);

// What the top screen would be given. It lasts until the tear-down.
const ScreenContext *rig_context(App *app);
