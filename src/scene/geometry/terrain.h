// terrain.h: the sand. Its heights live in a texture, and a few flat patches, finer near the eye,
// are lifted into shape by the vertex shader. Digging rewrites some texels and nothing else, so
// five hundred holes draw as fast as none.
#pragma once

#include "scene/assets.h"
#include "scene/geometry/digging.h"
#include "scene/geometry/sandbars.h"
#include "scene/geometry/terrain_meshes.h"

enum { PATCH_DETAILS = 5, QUARTER_DETAILS = 2 }; // the finest sheets cover a quarter of a patch

typedef struct {
    Box3 bounds_m;  // with room for any hole or heap
    float lowest_m; // of the undug sand
    bool hidden;    // under rock or floors, or deep under water
    bool tidal;     // the sea can reach it
} Patch;

typedef struct {
    const Level *level;
    Texture texture;
    float *undug_m;
    Mesh details[PATCH_DETAILS]; // the finest first
    Mesh sea_patch, open_sea;    // the second runs out to the horizon; with no sea, it is the pools
    Material material;
    int patches_across, patches_down;
    Patch *patches;
    int first_stale_row, last_stale_row; // changed since the texture was last published
    uint32_t hole_count;
    Hole holes[MAX_HOLES];
    float shown_strokes[MAX_HOLES]; // eases after each hole's strokes, so that the sand slumps
    ARRAY(Sandbar) sandbars;
} Terrain;

// Leaves the terrain zeroed when the level has no sand, sea, rock or sky.
void terrain_create(Terrain *terrain, Arena *arena, Assets *assets, const Level *level);

static inline bool terrain_exists(const Terrain *terrain) { return terrain->level != NULL; }

// Moves the sand one tick toward the snapshot's holes and sandbars, or all the way.
void terrain_follow_holes(Terrain *terrain, const Snapshot *snapshot, bool at_once);

// The texture, with a new revision if there has been digging since the last call.
const Texture *terrain_publish(Terrain *terrain);

// How far digging has raised the ground here; below zero in a hole.
float terrain_dug_m(const Terrain *terrain, Vec2 at_m);
