// run.h: one level, with everything that follows it tick by tick: the view, the HUD, the sound and
// the recorder. Its snapshots come from the sim, from a replay's track, or from nowhere at all.
#pragma once

#include "assets/mods/manifest.h"
#include "replay/replay.h"
#include "scene/view.h"
#include "sound/soundscape.h"
#include "ui/hud/hud.h"
#include "ui/map/map_image.h"

typedef enum {
    RUN_PLAYED,
    RUN_WATCHED, // a replay
    RUN_SCENERY, // behind the title: the rules stand still, and nothing in it is heard
} RunKind;

typedef struct {
    RunKind kind;
    const char *name; // a level as for level_load, or a replay's path
    SimOptions options;
    const char *record_path; // or NULL
    Assets *assets;
    Soundscape *soundscape;
    SearchPath *search; // the assets' own, if the level's mod is to be entered; or NULL
} RunDesc;

// An earlier run of the same level, which keeps step with this one.
typedef struct {
    Replay replay;
    Playback *playback;
    Snapshot now;
    PlayerSnapshot before;
    Events events;
} Rival;

typedef struct {
    Arena arena;
    RunDesc desc;
    Level level;
    const Manifest *manifest; // of the maker's campaign that a played level is in, or NULL
    int place;                // among its levels
    Bytes packed_mod;         // for the record file to carry
    Replay replay;
    View *view;
    Hud *hud;
    Sim *sim;
    Explored explored;
    MapImage map; // painted when the map is opened
    float loaded; // 0 to 1

    Arena life_arena;   // what a restart throws away
    Recorder *recorder; // of every run that is played, since any may turn out to be the best
    Rival *rival;       // or NULL
    Playback *playback;
    Snapshot now;
    PlayerSnapshot player_before;
    Events events; // of the latest tick
    DebugSnapshot debug;
} Run;

// Reads the file and begins the first life, but leaves the view to run_load_step. NULL on failure,
// and then the mod that was entered stays so.
Run *run_open(RunDesc desc, Error *error);
void run_close(Run *run);

// A few milliseconds of loading. Once it gives true, the run can be ticked and drawn.
bool run_load_step(Run *run);

// As many steps as there is time for; with no clock, one.
bool run_load_for(Run *run, double (*clock_s)(void), double time_s);

// In a browser only the first level's files come ahead of the rest, and any other run must wait.
bool run_awaits_download(const Run *run);

static inline bool run_is_ready(const Run *run) { return run && run->loaded >= 1; }

void run_restart(Run *run);

// The same, but this life begins as near to a place as there is room.
void run_restart_at(Run *run, Vec2 at_m, float yaw_rad);

// Gives this life, before its first tick, a replay to race.
bool run_race(Run *run, const char *replay_path, Error *error);

// Where the rival is, between two ticks. False when there is none, or it has finished.
bool run_rival(const Run *run, float blend, PlayerSnapshot *out);

// One tick. The command matters only to a run that is being played and has not ended; any other
// follows its track or merely lets the dust drift.
void run_tick(Run *run, Command command);

// The same, for a player who is prompted: takes the lessons learnt so far, a bit for each, and
// gives them back with any that this tick taught.
uint32_t run_tick_teaching(Run *run, Command command, uint32_t lessons_learnt);

// For the captions, where no frames are played aloud: call after each tick.
void run_listen(Run *run, SoundScene *sound);

// Jumps to a tick of a replay.
void run_seek(Run *run, int32_t tick);

// Writes the present life to the record file, if there is one.
bool run_save_record(const Run *run, Error *error);
