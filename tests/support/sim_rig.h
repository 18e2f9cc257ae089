// sim_rig.h: a small level built in code, and a run on it. A test sets the scene, starts it, drives
// it by commands, and asserts on the snapshot and the events. There is one rig at a time.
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
    SimOptions options; // sim_rig_start sets the seed
    Sim *sim;
    Snapshot now;
    Command command; // given every tick until it is changed
    ARRAY(LoggedEvent) log;
    Recorder *recorder; // set it to record
} SimRig;

// A walled room of floor or sand, with no ghosts and no tide. The start, at (2.5, 2.5), faces
// east. The exit is in the south-east corner.
SimRig *sim_rig_open(Theme theme, int width, int height);

// Setting the scene. What these give is valid until the next of its sort is added.
void sim_rig_fill(SimRig *rig, int x, int y, int width, int height, CellKind kind);
void sim_rig_set_start(SimRig *rig, float x, float y);
Thing *sim_rig_thing(SimRig *rig, ThingKind kind, float x, float y); // required, of tier 1
Thing *sim_rig_buried(SimRig *rig, ThingKind kind, Box2 area_m);
// A wall from north to south through column `x`, with a door in row `y`.
Thing *sim_rig_partition(SimRig *rig, int x, int y, int lock);
Prop *sim_rig_prop(SimRig *rig, Shape shape, Vec2 at_m, Vec2 half_size_m, float yaw_rad);
Wall *sim_rig_fence(SimRig *rig, Vec2 from_m, Vec2 to_m);
LevelEvent *sim_rig_event(SimRig *rig, Trigger trigger, int count, ScriptAction action);
void sim_rig_ghost(SimRig *rig, float x, float y, int after_s);
void sim_rig_ghost_of(SimRig *rig, GhostKind kind, float x, float y, int after_s);
void sim_rig_picture(SimRig *rig, float x, float y, float yaw_rad); // large enough to hide in

// Starts a run, or another on the same level.
void sim_rig_start(SimRig *rig, uint64_t seed);

// Playing.
void sim_rig_step(SimRig *rig);
void sim_rig_wait(SimRig *rig, float seconds);
bool sim_rig_wait_for(SimRig *rig, EventKind kind, float most_s);
void sim_rig_face(SimRig *rig, Vec2 at_m);
// Holds the beam on the first ghost until this happens.
bool sim_rig_beam_until(SimRig *rig, EventKind kind, float most_s);
// Walks straight, and stops there or after ten seconds. True when it arrives.
bool sim_rig_walk_to(SimRig *rig, float x, float y);
// Lets a bot play until the run ends or it gives up.
Bot *sim_rig_play(SimRig *rig, Skill skill, float most_s);

// Looking back.
int sim_rig_count(const SimRig *rig, EventKind kind);
// The latest of a kind. Fails the test when there is none.
LoggedEvent sim_rig_last(const SimRig *rig, EventKind kind);
// Where things truly lie, in the order of the level; then the captain, while he is burrowed.
Vec2 sim_rig_true_place(SimRig *rig, uint32_t buried);
