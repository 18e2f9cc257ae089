// replay.h: a run as a file (.ovr), kept twice over. Its commands let the same rules verify it.
// Its track of snapshots lets any later release show it, however the rules have changed since.
// docs/replays.md has the format.
//
// Everything here lives in the arena that it was started in, and has no clean-up of its own.
#pragma once

#include "base/bytes.h"
#include "sim/sim.h"

// Recording

typedef struct Recorder Recorder;

// Call just after sim_start, with the snapshot of tick 0. The level is copied.
Recorder *recorder_start(Arena *arena, const Level *level, SimOptions options,
                         const Snapshot *first);

// Call after each sim_step, with what went in and what came out. Calls after the tick that ended
// the run are ignored.
void recorder_add(Recorder *recorder, Command command, const Sim *sim, const Snapshot *snapshot,
                  const Events *events);

// The run so far, as the bytes of a file. Recording can go on afterwards.
Bytes recorder_bytes(const Recorder *recorder, Arena *arena);

// The same, carrying the packed mod that the level came from, if that is not empty.
Bytes recorder_bytes_with_mod(const Recorder *recorder, Bytes mod, Arena *arena);
bool recorder_save(const Recorder *recorder, Bytes mod, const char *path, Error *error);

// Reading

// A stretch of the track that opens with a key frame, and so can be decoded by itself.
typedef struct {
    int32_t first_tick;
    Bytes frames;
} TrackChunk;

typedef struct {
    uint32_t rules_version;
    Level level;
    SimOptions options;
    int32_t tick_count;
    Command *commands; // commands[0] made tick 1
    uint32_t *checks;  // a digest of sim_hash after each command
    uint64_t hash;     // sim_hash after the last; 0 when there is none
    uint8_t outcome;   // Outcome
    ARRAY(TrackChunk) track;
    Bytes mod; // packed, and not yet checked; may be empty
} Replay;

// Do these bytes begin as a replay does?
bool replay_recognise(Bytes bytes);

// Whatever these accept is safe to verify, play back and draw. `file` is for messages.
bool replay_read(Arena *arena, const char *file, Bytes bytes, Replay *out, Error *error);
bool replay_load(Arena *arena, const char *path, Replay *out, Error *error);

// Verifying

typedef enum {
    VERDICT_VERIFIED,
    VERDICT_DIVERGED,    // the commands do not give the recorded run
    VERDICT_OTHER_RULES, // it was played under rules that this release does not have
} Verdict;

// What the re-simulated run did, up to its end or to where it diverged.
typedef struct {
    Verdict verdict;
    int32_t ticks; // when it diverged, the first tick that differs
    uint64_t hash;
    float walked_m, turned_rad;
    int32_t beam_ticks;
    Snapshot last;
} Verification;

void replay_verify(const Replay *replay, Verification *out);

// Watching

typedef struct Playback Playback;

// Stands at tick 0 and gives its snapshot. The replay must outlive the playback.
Playback *playback_start(Arena *arena, const Replay *replay, Snapshot *first);

// Stands in for sim_step and sim_snapshot, from the track alone. Motion is blended between stored
// frames; events come on their very tick. At the end it gives false, the last snapshot, no events.
bool playback_step(Playback *playback, Snapshot *out, Events *events);

// Jumps to a tick, forward or back; one outside the run means its nearer end.
void playback_seek(Playback *playback, int32_t tick, Snapshot *out);
