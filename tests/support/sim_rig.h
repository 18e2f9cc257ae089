// sim_rig.h: a small level built in code, and a run on it. A test sets the scene, starts it, drives
// it by commands, and asserts on the snapshot and the events. There is one stage at a time.
#pragma once

#include "bot/bot.h"
#include "replay/replay.h"

typedef struct {
    int32_t tick;
    Event event;
} LoggedEvent;

typedef struct {
    Arena arena;
    Level level;
    SimOptions options; // stage_start sets the seed
    Sim *sim;
    Snapshot now;
    Command command; // given every tick until it is changed
    ARRAY(LoggedEvent) log;
    Recorder *recorder; // set it to record
} Stage;

// A walled room of floor or sand, with no ghosts and no tide. The start, at (2.5, 2.5), faces
// east. The exit is in the south-east corner.
Stage *stage_open(Theme theme, int width, int height);

// Setting the scene. What these give is valid until the next of its sort is added.
void stage_fill(Stage *stage, int x, int y, int width, int height, CellKind kind);
void stage_set_start(Stage *stage, float x, float y);
Thing *stage_thing(Stage *stage, ThingKind kind, float x, float y); // required, of tier 1
Thing *stage_buried(Stage *stage, ThingKind kind, Box2 area_m);
// A wall from north to south through column `x`, with a door in row `y`.
Thing *stage_partition(Stage *stage, int x, int y, int lock);
Prop *stage_prop(Stage *stage, Shape shape, Vec2 at_m, Vec2 half_size_m, float yaw_rad);
Wall *stage_fence(Stage *stage, Vec2 from_m, Vec2 to_m);
LevelEvent *stage_event(Stage *stage, Trigger trigger, int count, ScriptAction action);
void stage_ghost(Stage *stage, float x, float y, int after_s);
void stage_ghost_of(Stage *stage, GhostKind kind, float x, float y, int after_s);
void stage_picture(Stage *stage, float x, float y, float yaw_rad); // large enough to hide in

// Starts a run, or another on the same level.
void stage_start(Stage *stage, uint64_t seed);

// Playing.
void stage_step(Stage *stage);
void stage_wait(Stage *stage, float seconds);
bool stage_wait_for(Stage *stage, EventKind kind, float most_s);
void stage_face(Stage *stage, Vec2 at_m);
// Holds the beam on the first ghost until this happens.
bool stage_beam_until(Stage *stage, EventKind kind, float most_s);
// Walks straight, and stops there or after ten seconds. True when it arrives.
bool stage_walk_to(Stage *stage, float x, float y);
// Lets a bot play until the run ends or it gives up.
Bot *stage_play(Stage *stage, Skill skill, float most_s);

// Looking back.
int stage_count(const Stage *stage, EventKind kind);
// The latest of a kind. Fails the test when there is none.
LoggedEvent stage_last(const Stage *stage, EventKind kind);
// Where things truly lie, in the order of the level; then the captain, while he is burrowed.
Vec2 stage_true_place(Stage *stage, uint32_t buried);
