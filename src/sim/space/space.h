// space.h: what stands where, and what it gets in the way of. A Space is built from a Level alone,
// so the sim and the bots each have one and agree on what blocks a walk or a line of sight. It
// starts with the scenery and the doors; the sim adds whatever else it has.
#pragma once

#include "level/level.h"
#include "sim/snapshot.h"
#include "sim/space/footprint.h"
#include "sim/space/grid.h"

enum {
    BLOCKS_BODY = 1 << 0,  // the player's
    BLOCKS_SIGHT = 1 << 1, // and the beam
    BLOCKS_GHOST = 1 << 2, // ghosts go wherever light does, and through doors too
    BLOCKS_REACH = 1 << 3, // a hand or a shovel, which passes over a table but not a fence
};

typedef enum {
    OBJECT_SCENERY, // a prop or a wall
    OBJECT_DOOR,
    OBJECT_BARRIER, // or a mover
    OBJECT_PICKUP,
    OBJECT_EXIT,
    OBJECT_GHOST,
    OBJECT_PLAYER,
    OBJECT_KIND_COUNT
} ObjectKind;

// A level never has more than MAX_GHOSTS. The rest are for measuring the rules with a crowd.
enum { MAX_GHOST_OBJECTS = 1024 };

// An object's id is its index among its own sort, after one of these. What moves comes last,
// and so stands first in the grid's lists.
enum {
    FIRST_PROP_OBJECT = 0,
    FIRST_WALL_OBJECT = FIRST_PROP_OBJECT + LEVEL_MAX_PROPS,
    FIRST_PART_OBJECT = FIRST_WALL_OBJECT + LEVEL_MAX_WALLS,
    FIRST_THING_OBJECT = FIRST_PART_OBJECT + LEVEL_MAX_PARTS,
    FIRST_PLAYER_OBJECT = FIRST_THING_OBJECT + LEVEL_MAX_THINGS,
    FIRST_GHOST_OBJECT = FIRST_PLAYER_OBJECT + MAX_PLAYERS,
    MAX_OBJECTS = FIRST_GHOST_OBJECT + MAX_GHOST_OBJECTS,
    LEVEL_MAX_CELLS = LEVEL_MAX_SIDE * LEVEL_MAX_SIDE,
};

typedef struct {
    Footprint footprint;
    uint8_t kind;   // ObjectKind
    uint8_t blocks; // BLOCKS_ flags
} Object;

typedef struct {
    uint8_t blocks;               // by the cell itself
    uint8_t holds;                // what the objects on it may block; spares most lines a search
    bool ledge_east, ledge_south; // the step to that neighbour is too high
} SpaceCell;

typedef struct {
    Grid grid;
    Object objects[MAX_OBJECTS];
    SpaceCell cells[LEVEL_MAX_CELLS];
} Space;

void space_build(Space *space, const Level *level);

Footprint prop_footprint(const Prop *prop);

// Adds or moves an object. Its bounding box covers its footprint and `reach_m` around that.
void space_place(Space *space, uint32_t id, Object object, float reach_m);

// Makes a door block, or not, by how far it is open (0 to 1).
void space_set_door(Space *space, uint32_t thing, float openness);

// Makes a prop block as the level says, or not at all.
void space_set_prop(Space *space, const Level *level, uint32_t prop, bool present);

// Puts a barrier or a mover as it is shown. Until then, each is shut and at its own place.
void space_set_part(Space *space, const Level *level, uint32_t index, const PartSnapshot *shown);

// The BLOCKS_ flags of a barrier that is shut, or of a mover.
uint8_t space_part_blocks(const Part *part);

// Starts `out` afresh with the cells and ledges in an area that block in this way.
void space_cell_obstacles(const Space *space, Box2 area_m, unsigned blocks, Obstacles *out);

// The same with the scenery as well. Doors and barriers are left out, since they come and go.
void space_fixed_obstacles(const Space *space, Box2 area_m, unsigned blocks, Obstacles *out);

// Is the straight line free of all that blocks in this way? The cell that it ends in is not held
// against it, so that something on a shelf can be seen.
bool space_line_is_clear(const Space *space, Vec2 from_m, Vec2 to_m, unsigned blocks);

// Could someone at `from_m` touch `to_m` with an arm this long?
bool space_can_reach(const Space *space, Vec2 from_m, Vec2 to_m, float reach_m);

// Could someone at `from_m` put a shovel into open sand at `at_m`?
bool space_can_dig(const Space *space, const Level *level, Vec2 from_m, Vec2 at_m);
