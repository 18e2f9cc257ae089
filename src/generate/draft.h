// draft.h: a Tiled map while it is being drawn, with the dice that draw it. Places are in metres
// and are rounded to whole pixels, and numbers to hundredths, so that the map is the same after it
// has been written as text and read again. docs/levels.md lists the classes and properties.
//
// Roll the dice once a statement: C does not say in which order arguments are worked out.
#pragma once

#include "assets/formats/tiled.h"
#include "base/box.h"
#include "base/rng.h"
#include "level/level.h"

// Marks a text for translation, as in text/catalogue.h, which looks it up when it is shown.
#define TR_LATER(english) english

enum {
    DRAFT_PX_PER_M = 32,
    DRAFT_MAX_PROPS = LEVEL_MAX_PROPS - 128, // markers and fences count as scenery too
};

// Each is its own GID. Those from TILE_SAND on can be walked on.
typedef enum {
    TILE_NONE, // wall in the library
    TILE_WALL,
    TILE_SHELF,
    TILE_ROCK,
    TILE_WATER,
    TILE_SAND,
    TILE_DECK,
    TILE_PARQUET,
    TILE_RED_CARPET,
    TILE_GREEN_CARPET,
    TILE_BLUE_CARPET,
    TILE_MARBLE,
    TILE_FLAGSTONE,
    TILE_LINO,
    TILE_PLANKS,
    TILE_COUNT
} Tile;

typedef struct {
    const char *class_name, *surface; // no surface leaves it to the class
    uint32_t rgb;                     // in the editor
} TileInfo;
extern const TileInfo TILES[TILE_COUNT];

typedef ARRAY(Vec2) Places;

// A room, or a site on a beach, as its builder describes it to the later passes.
typedef struct {
    Box2 area_m;
    uint32_t room_id; // of its object, or 0
    int zone;         // how many locks lie before it
    bool is_dead_end;
    // A dead end may have a plain door, which a pass can replace; otherwise `door_id` is 0.
    uint32_t door_id, outside; // the second is the index of the nook before that door
    Vec2 threshold_m;          // where the doorway meets that one
    float outward_deg;
} Nook;
enum { START_NOOK = 0 };

// The kinds of prop, find and model that suit a theme, for those passes.
typedef struct {
    const char *container, *trap, *pedestal;
    const char *ringers[3]; // a bell, a gong and chimes
    const char *load, *socket;
    const char *prizes[2];
    const char *const *lamps; // that a player would think to light; it ends with NULL
    bool has_shore;
} ThemeKit;

typedef struct {
    Arena *arena;
    Rng rng;
    int side;
    uint32_t *tiles; // row by row
    uint8_t *ground; // see ground.h
    TiledMap map;
    uint32_t prop_count, prop_limit; // see pieces.h
    Places perches_m, things_m;      // see finds.h
    uint32_t selected;               // the id of the object that is being described
    float brisk_s;                   // that a run should take
    const ThemeKit *kit;
    ARRAY(Nook) nooks;
    Box2 open_ground_m; // between the nooks, where there is any
} Draft;

// Everything is in `arena`.
Draft *draft_begin(Arena *arena, const char *name, int side, Rng rng);
const TiledMap *draft_finish(Draft *draft);

static inline bool draft_chance(Draft *draft, float chance) {
    return rng_unit(&draft->rng) < chance;
}
static inline int draft_below(Draft *draft, size_t count) {
    return (int)rng_below(&draft->rng, (uint32_t)count);
}
static inline float draft_between(Draft *draft, float low, float high) {
    return rng_between(&draft->rng, low, high);
}
Vec2 draft_within(Draft *draft, Box2 area_m);
#define DRAFT_PICK(draft, array) (array)[draft_below(draft, COUNT_OF(array))]

// Beyond the map there is TILE_NONE, and painting does nothing.
Tile draft_tile(const Draft *draft, Vec2 at_m);
void draft_paint(Draft *draft, Vec2 at_m, Tile tile);
void draft_fill(Draft *draft, Box2 area_m, Tile tile); // the cells whose centres are in it

static inline bool tile_is_walkable(Tile tile) { return tile >= TILE_SAND; }
static inline Vec2 tile_centre(int x, int y) { return (Vec2){(float)x + 0.5f, (float)y + 0.5f}; }

// The part of an area that is on the map.
Box2 draft_clip(const Draft *draft, Box2 area_m);

// These add an object, select it and give its id.
uint32_t draft_point(Draft *draft, const char *class_name, Vec2 at_m);
uint32_t draft_area(Draft *draft, const char *class_name, Box2 area_m);
uint32_t draft_line(Draft *draft, const char *class_name, const Vec2 *points_m, int count);

// False beyond the last, so: for (uint32_t id = 1; draft_select(draft, id); id++)
bool draft_select(Draft *draft, uint32_t id);

// These are about the selected object.
bool draft_is(const Draft *draft, const char *class_name);
Vec2 draft_place(const Draft *draft);                        // its middle
const char *draft_get(const Draft *draft, const char *name); // NULL for a property that it lacks
bool draft_has(const Draft *draft, const char *name, const char *text);
void draft_reshape(Draft *draft, Box2 area_m);
void draft_remove(Draft *draft);

// These give it a property, in place of any of that name. A NULL text gives none. Texts are not
// copied.
void draft_set(Draft *draft, const char *name, const char *text);
void draft_set_number(Draft *draft, const char *name, float number);
void draft_set_angle(Draft *draft, float yaw_deg);

// A property of the map.
void draft_setting(Draft *draft, const char *name, const char *text);

const char *draft_number(Draft *draft, float number);
