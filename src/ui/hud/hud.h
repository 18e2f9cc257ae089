// hud.h: what is drawn over the world during play. Like the view, it learns everything from
// snapshots and events, so it serves live play, replays and `overdue shot` alike:
//
//     Ui ui = ui_create(assets);
//     Hud *hud = hud_create(level, ui.language);
//     hud_start(hud, &first);
//     hud_tick(hud, &snapshot, &events);                    // after every tick
//     Canvas canvas = canvas_begin(&ui, scene);             // after view_frame
//     hud_draw(hud, &canvas, scene, &(HudFrame){.blend = 1, .yaw_rad = yaw_rad});
#pragma once

#include "content/lessons.h"
#include "sim/events.h"
#include "sim/snapshot.h"
#include "sound/sound_scene.h"
#include "ui/canvas.h"

typedef struct Hud Hud;

// Both must outlive the HUD.
Hud *hud_create(const Level *level, const Catalogue *language);
void hud_destroy(Hud *hud);

// Begins a run, or begins it again.
void hud_start(Hud *hud, const Snapshot *first);
void hud_tick(Hud *hud, const Snapshot *snapshot, const Events *events);

// For the captions: call with each frame's sound, whether or not it is played.
void hud_hear(Hud *hud, const SoundScene *sound);

// Turns the prompts on, and says which lessons need none: `learnt` has a bit for each Lesson.
void hud_teach(Hud *hud, uint32_t learnt);

// Those, and the ones learnt since. The caller keeps them from level to level.
uint32_t hud_learnt(const Hud *hud);

// The one whose prompt is on show, or LESSON_COUNT.
Lesson hud_lesson(const Hud *hud);

// The names of the player's keys, as they are printed on the keyboard. NULL is unbound.
typedef struct {
    const char *move[4]; // forward, left, back, right
    const char *use, *beam, *interact, *sprint, *battery, *journal;
    const char *tools[TOOL_COUNT];
    bool by_touch; // they are the names of buttons on the screen
    const char *map;
    const char *look; // NULL: the mouse
    bool beam_toggles, sprint_toggles;
} HudKeys;

typedef struct {
    float blend;         // 0 at the tick before last, 1 at the last
    float yaw_rad;       // where the camera is looking
    const HudKeys *keys; // without them, no key is named
    bool debug;          // adds the frame time and the scene's counts
    float frame_s;       //
    bool no_tide;        // the run has the tide turned off
    float foot_height;   // left free along the bottom of the window
} HudFrame;

// The scene must already hold the frame's world. The Ui's comfort settings apply.
void hud_draw(const Hud *hud, const Canvas *canvas, const Scene *scene, const HudFrame *frame);
