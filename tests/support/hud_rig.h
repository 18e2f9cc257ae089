// hud_rig.h: a HUD over an open floor, fed by hand and drawn on the easel under the proofreader.
#pragma once

#include "base/timer.h"
#include "support/canvas_rig.h"
#include "support/proofreader.h"
#include "ui/hud/hud.h"

// The numbers that the kinds' rows give their lessons, which are stored in progress.ini.
#define LESSON_THIEF ((Lesson)8)
#define LESSON_LURKER_IN_PICTURE ((Lesson)9)
#define LESSON_LURKER_IN_SAND ((Lesson)10)
#define LESSON_BRUTE ((Lesson)11)
#define LESSON_MATE_DUEL ((Lesson)12)
#define LESSON_MATE_HIDING ((Lesson)13)
#define LESSON_MATE_BOOKS ((Lesson)14)
#define HUD_RIG_LESSON_COUNT ((Lesson)20)

enum { HUD_RIG_EXIT, HUD_RIG_ITEM, HUD_RIG_MATE, HUD_RIG_SIDE = 40 };

// The player stands in the middle, facing along x. Change any of it between ticks.
typedef struct {
    Cell cells[HUD_RIG_SIDE * HUD_RIG_SIDE];
    Room rooms[2];
    Thing things[3];
    Prop desk;
    Part socket;
    LevelEvent script;
    Level level;
    Snapshot now;
    Hud *hud;
    HudKeys keys;
    Comfort comfort;
    uint32_t learnt; // everything, to begin with
} HudRig;

extern HudRig rig;

// cmocka's set-up and tear-down for each test, inside the easel's for the group.
int hud_rig_set_up(void **state);
int hud_rig_tear_down(void **state);
#define HUD_RIG_TEST(name) cmocka_unit_test_setup_teardown(name, hud_rig_set_up, hud_rig_tear_down)

void hud_rig_tell(Event event);
void hud_rig_wait(float seconds);
void hud_rig_draw(void);

// Draws, and looks for the words.
bool hud_rig_says(const char *words);

// A place that is so far ahead of the player and to the right.
Vec2 hud_rig_place(float ahead_m, float right_m);

// Begins again, with this the only lesson left, and waits in a state that calls for it.
void hud_rig_call_for(Lesson lesson);
