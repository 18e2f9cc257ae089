// surfaces.h: what floors, walls and ceilings are made of. A surface's name is its word in a level
// file and its texture: textures/NAME.jpg, with normals in textures/NAME_normal.jpg.
#pragma once

// The numbers are stored in packed levels: add at the end.
typedef enum {
    SURFACE_DEFAULT, // whatever the room or the theme has
    SURFACE_PARQUET,
    SURFACE_CARPET_RED,
    SURFACE_CARPET_GREEN,
    SURFACE_CARPET_BLUE,
    SURFACE_MARBLE,
    SURFACE_FLAGSTONE,
    SURFACE_LINO,
    SURFACE_PLANKS,
    SURFACE_SAND,
    SURFACE_WALLPAPER_GREEN,
    SURFACE_WALLPAPER_RED,
    SURFACE_WALLPAPER_BLUE,
    SURFACE_PLASTER,
    SURFACE_PANELLING,
    SURFACE_BRICK,
    SURFACE_ASHLAR,
    SURFACE_COFFERS,
    SURFACE_CEILING_TILES,
    SURFACE_ROCK,
    SURFACE_COUNT
} Surface;

typedef enum {
    FOOTSTEP_WOOD,
    FOOTSTEP_CARPET,
    FOOTSTEP_STONE,
    FOOTSTEP_SAND,
    FOOTSTEP_COUNT
} Footstep;

typedef struct {
    const char *name;
    Footstep footstep;
    float repeat_m; // the side of the square that the texture covers
    float gloss;    // 0 matt to 1 polished
} SurfaceInfo;

extern const SurfaceInfo SURFACES[SURFACE_COUNT];
