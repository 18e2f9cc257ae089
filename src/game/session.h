// session.h: the present run with the player at it: their controls, their camera and their HUD.
#pragma once

#include "game/run.h"
#include "input/controls.h"
#include "input/rumble.h"
#include "profile/progress/game_mode.h"
#include "profile/settings/settings.h"
#include "ui/screen.h"

typedef struct {
    Run *run; // NULL between levels
    GameMode mode;
    Controls controls;
    Rumble rumble;
    float blend;           // from the tick before last to the last; it stands still with the run
    int32_t scenery_ticks; // how long the title's scene has been alive
    bool debug;
} Session;

// Closes the present run, and takes `next`, which may be NULL.
void session_swap(Session *session, Run *next, GameMode mode);
void session_restart(Session *session, const Settings *settings);

// Once a frame of play, before its ticks.
void session_read_controls(Session *session, const Input *input, const Settings *settings);

// One tick of play, as for run_tick_teaching. `frame_share` is as for controls_command.
uint32_t session_play_tick(Session *session, float frame_share, uint32_t lessons_learnt);

// One tick under a menu: the title's scene lives, and so does a run that has ended.
void session_idle_tick(Session *session);

ViewFrame session_camera(const Session *session, const Settings *settings, int width_px,
                         int height_px);

// Adds the world to the scene. The run must be ready.
void session_view(Session *session, const Settings *settings, ViewFrame camera, Scene *scene);

// `frame` needs only its keys, frame_s and foot_height.
void session_draw_hud(const Session *session, const Settings *settings, const Canvas *canvas,
                      const Scene *scene, HudFrame frame);

RunFacts session_facts(const Session *session);
