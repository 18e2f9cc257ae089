// theme.h: every theme, a row each. Other code asks a theme's row, and never which theme it is.
#pragma once

#include "base/vec.h"
#include "content/props/surfaces.h"
#include "content/sound_info.h"
#include "content/translatable.h"

#include <stdbool.h>
#include <stdint.h>

// The order is stored in packed levels: add at the end. A row makes THEME_NAME, and asks for
// NAME_THEME in a file of this folder and for name_draw() in generate/. The second column is also
// the name in Tiled and in JSON.
#define THEME_LIST(ROW)                                                                            \
    ROW(LIBRARY, library)                                                                          \
    ROW(BEACH, beach)

#define THEME_ENUMERATOR(NAME, name) THEME_##NAME,
typedef enum { THEME_LIST(THEME_ENUMERATOR) THEME_COUNT } Theme;

#define DEFAULT_THEME ((Theme)0)

enum { MAX_THEME_ITEMS = 12 };

// What lies round and under the map's floors, which decides how ground is shaped and built.
typedef struct {
    // The ground is a landscape of its own, which slopes to the water and takes dunes. A roof makes
    // a cave of it, with the sky above. Without one the whole map is a single building: its ground
    // is level with its floors, and its walls and ceilings have nothing behind them.
    bool landscape;
    // Water is one sea, whose level the tide moves, and it goes on beyond the map and wherever no
    // tile is painted. Without one, water lies in pools, and an empty tile is a wall.
    bool sea;
} ThemeGround;

// What a map has where it does not say. Models and props are named as in Tiled.
typedef struct {
    const char *title;
    int32_t time_limit_s;
    float tide_m;
    Surface floor, walls, ceiling;
    bool wainscot;
    float headroom_m; // 0 is open sky
    const char *prop, *lamp, *picture, *sign, *fence;
    const char *door; // with "_0" to "_3" after it, by its lock
    const char *exit;
    bool exit_faces_downhill;           // as a boat does; otherwise it is set into the nearest wall
    const char *items[MAX_THEME_ITEMS]; // an item of no kind is one of these, by its id
    const char *rare_items[MAX_THEME_ITEMS]; // only there when asked for
} ThemeDefaults;

typedef struct {
    Vec3 fog; // linear
    float fog_per_m, mist;
} ThemeAir;

// Colours are linear. The scales are 1 for a dark wooden room.
typedef struct {
    Vec3 shade, moonlight;
    bool direct_moon; // it shines on all that is under the sky, and not only through windows
    float lamp_scale, flashlight_scale, beam_scale, dust_scale;
    ThemeAir open_air, sheltered_air;
} ThemeLight;

typedef struct {
    LayerInfo music[MUSIC_LAYER_COUNT];
    float sheltered_wind; // the share of the wind that is heard under a roof
    float door_semitones;
} ThemeSound;

typedef struct {
    // The player has these from the start, unless the level has one to find.
    bool starts_with_shovel, starts_with_detector;
    ThemeGround ground;
    ThemeDefaults defaults;
    ThemeLight light;
    ThemeSound sound;
    const char *find_icon;
    struct {
        const char *finds, *verdict; // in English: over the HUD's count, and stamped on a win
    } words;
    int32_t generated_side; // in tiles, of a generated level whose size is not given
} ThemeInfo;

#define THEME_DECLARATION(NAME, name) extern const ThemeInfo NAME##_THEME;
THEME_LIST(THEME_DECLARATION)

extern const char *const THEME_NAMES[THEME_COUNT];

const ThemeInfo *theme_info(Theme theme);
