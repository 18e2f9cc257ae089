// soundscape.h: turns snapshots and events into a SoundScene, as view.h turns them into a picture.
// It decides what sounds, how loud, and through how many walls; it plays nothing, reads no file
// and cannot change the run. One soundscape can serve the whole program, from menus to levels.
#pragma once

#include "sim/events.h"
#include "sim/snapshot.h"
#include "sound/sound_scene.h"

typedef struct Soundscape Soundscape;

// It begins in the menus, where there is only the title tune and the interface.
Soundscape *soundscape_create(void);
void soundscape_destroy(Soundscape *soundscape);

// Begins a run, or begins it again; this is quick. The level must stay alive until the next call
// of this or of soundscape_start_menus.
void soundscape_start(Soundscape *soundscape, const Level *level, const Snapshot *first);
void soundscape_start_menus(Soundscape *soundscape);

// Call after every tick of the sim. Once the run has ended, go on calling it with the same
// snapshot and no events, so that the ambience carries on. Does nothing in the menus.
void soundscape_tick(Soundscape *soundscape, const Snapshot *snapshot, const Events *events);

typedef enum {
    UI_SOUND_FOCUS,
    UI_SOUND_CONFIRM,
    UI_SOUND_BACK,
    UI_SOUND_PAGE,
    UI_SOUND_STAMP,
    UI_SOUND_SCORE_TICK, // may be asked for every frame; it keeps its own pace
    UI_SOUND_STAR,       // `step` 0, 1 and 2 climb a chord
    UI_SOUND_COUNT
} UiSound;

// Heard in the next frame, paused or not. Give `step` 0 where it has no meaning.
void soundscape_ui(Soundscape *soundscape, UiSound sound, int step);

typedef struct {
    float yaw_rad, pitch_rad; // where the player is looking now, which may be ahead of the tick
    bool paused;
} SoundFrame;

// Fills the whole scene. Each cue is handed out once, so play every scene that is made.
void soundscape_frame(Soundscape *soundscape, const SoundFrame *frame, SoundScene *scene);
