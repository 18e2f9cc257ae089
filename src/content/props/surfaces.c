#include "content/props/surfaces.h"

const SurfaceInfo SURFACES[SURFACE_COUNT] = {
    [SURFACE_DEFAULT] = {"default", FOOTSTEP_WOOD, 2, 0},
    [SURFACE_PARQUET] = {"parquet", FOOTSTEP_WOOD, 2, 0.6f},
    [SURFACE_CARPET_RED] = {"carpet_red", FOOTSTEP_CARPET, 2, 0},
    [SURFACE_CARPET_GREEN] = {"carpet_green", FOOTSTEP_CARPET, 2, 0},
    [SURFACE_CARPET_BLUE] = {"carpet_blue", FOOTSTEP_CARPET, 2, 0},
    [SURFACE_MARBLE] = {"marble", FOOTSTEP_STONE, 2, 0.9f},
    [SURFACE_FLAGSTONE] = {"flagstone", FOOTSTEP_STONE, 3, 0.25f},
    [SURFACE_LINO] = {"lino", FOOTSTEP_STONE, 2, 0.6f},
    [SURFACE_PLANKS] = {"planks", FOOTSTEP_WOOD, 2, 0.2f},
    [SURFACE_SAND] = {"sand", FOOTSTEP_SAND, 3, 0.1f},
    [SURFACE_WALLPAPER_GREEN] = {"wallpaper_green", FOOTSTEP_WOOD, 2, 0.1f},
    [SURFACE_WALLPAPER_RED] = {"wallpaper_red", FOOTSTEP_WOOD, 2, 0.1f},
    [SURFACE_WALLPAPER_BLUE] = {"wallpaper_blue", FOOTSTEP_WOOD, 2, 0.1f},
    [SURFACE_PLASTER] = {"plaster", FOOTSTEP_STONE, 3, 0.05f},
    [SURFACE_PANELLING] = {"panelling", FOOTSTEP_WOOD, 1, 0.5f},
    [SURFACE_BRICK] = {"brick", FOOTSTEP_STONE, 2, 0.1f},
    [SURFACE_ASHLAR] = {"ashlar", FOOTSTEP_STONE, 3, 0.15f},
    [SURFACE_COFFERS] = {"coffers", FOOTSTEP_WOOD, 2, 0.2f},
    [SURFACE_CEILING_TILES] = {"ceiling_tiles", FOOTSTEP_STONE, 2, 0},
    [SURFACE_ROCK] = {"rock", FOOTSTEP_STONE, 4, 0.2f},
};
