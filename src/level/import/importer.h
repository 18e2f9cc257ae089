// importer.h: what the steps of an import share. Each step stands on those before it: tiles, rooms,
// the lie of the land, furniture, what lies on the furniture, and last the events that point at it.
#pragma once

#include "content/props/props.h"
#include "level/import/property_reader.h"
#include "level/named_files.h"

#define MAX_GIVEN_HEIGHT_M 50.0f

// A room's heights, which end up in its cells, and what it asks of its lamps.
typedef struct {
    float floor_m, headroom_m; // no headroom means open sky
    bool floor_given;
    bool lamps_dead; // unless they say otherwise
} RoomHeights;

// A prop that other things can stand on.
typedef struct {
    Placement place;
    Vec2 half_size_m;
    bool round;
    float top_m; // absolute
} Support;

typedef struct ObjectClass ObjectClass;

// A Tiled object, measured in metres from the level's corner.
typedef struct {
    PropertyReader reader;
    const TiledObject *tiled;
    uint32_t id;
    const ObjectClass *class; // NULL when it has none that is known
    int variant;              // tells apart the classes that share a function
    Vec2 at_m;                // its middle; once it has been imported, where it ended up
    Vec2 half_size_m;         // before rotation
    Box2 area_m;              // around it, after rotation
    float rotation_rad;
} MapObject;

typedef struct {
    Log log;
    Arena *arena, *scratch;
    const TiledMap *map;
    Level *level;
    int64_t origin_x, origin_y;             // the level's corner, in the map's cells
    Names surfaces, prop_kinds, lamp_kinds; // the last ends with "none"
    ARRAY(RoomHeights) room_heights;
    ARRAY(Support) supports;
    ARRAY(uint32_t) clutter; // the props that stand on whatever support is beneath them
    ARRAY(MapObject) objects;
    ARRAY(const PropInfo *) own_props; // NULL for a model that cannot be read
    Table own_prop_names;              // numbered as those are
    Table object_ids;                  // numbered as `objects` is
    ARRAY(TiledProperties) class_defaults;
    Table class_names; // numbered as those are
    Schema usual;      // as much of it as they have needed
} Importer;

static inline Cell *importer_cell(const Importer *importer, int x, int y) {
    return &importer->level->cells[y * importer->level->width + x];
}

static inline void leave_out(const Importer *importer, NamedFile file) {
    *ARRAY_PUSH(importer->arena, &importer->level->left_out) = file;
}

// import.c

bool object_is_thing(const MapObject *object, ThingKind kind);
Names object_class_names(Arena *arena);

// Imports only to fill in the schema.
void level_import_noting(Arena *arena, const TiledMap *map, Schema *schema);

// map_object.c

MapObject object_measure(Importer *importer, const TiledObject *tiled);

// Where a point lies that is given from the object's own position, before its rotation.
Vec2 object_point_m(const Importer *importer, const TiledObject *tiled, TiledPoint from_px);

// Which way it faces, by its `angle` or else its rotation. False when it has neither.
bool object_yaw(MapObject *object, float *yaw_rad);

// The object that a property refers to, or NULL.
const MapObject *object_reference(const Importer *importer, MapObject *object,
                                  const char *property);

// Its area within the map; a point is given `point_half_m` on every side.
Box2 object_area_on_map(const Importer *importer, const MapObject *object, float point_half_m);

// The cells whose centres lie in an area: x from x0 up to, but not including, x1; y likewise.
typedef struct {
    int x0, y0, x1, y1;
} CellRange;

CellRange cells_within(const Level *level, Box2 area_m);

// class_defaults.c

// What the maker has changed in the project's class of that name. `read_as` is the game's class.
TiledProperties class_defaults(Importer *importer, const char *class_name, const char *read_as);

// data_names.c

bool is_in_data(const SearchPath *search, NamedKind kind, const char *name);
bool is_in_a_mod(const SearchPath *search, NamedKind kind, const char *name);

// Gives the nearest of the mods' names and `games`; with none of those, of the game's files.
void warn_of_unknown_name(const PropertyReader *reader, NamedKind kind, const char *what,
                          const char *name, Names games);

// Only ever warns, so that a level comes out the same whatever pictures and sounds are installed.
void warn_if_not_in_data(const PropertyReader *reader, NamedKind kind, const char *name);

// From what was typed or picked, such as "../models/Old Clock.obj", to "old_clock". A file that a
// mod has in a folder of its own keeps that in its name: "../models/hall/clock.obj" is
// "hall_clock".
const char *data_name(Arena *arena, const SearchPath *search, NamedKind kind, const char *text);

// A property's value as such a name, or "". It warns of any file but a prop's that is not there.
const char *read_data_name(PropertyReader *reader, const char *property, NamedKind kind,
                           const char *usual);

// own_props.c

// A kind of prop for the model of that name, or NULL after a warning.
const PropInfo *own_prop_info(Importer *importer, const PropertyReader *reader, const char *name);

// What makes it as large as will fit in the object's rectangle, or on one tile, and under the
// ceiling.
float own_prop_scale(const Level *level, const MapObject *object, const PropInfo *info,
                     float yaw_rad);

// Gives it some thickness, and says whether it is high enough to be in the way.
bool own_prop_blocks(Prop *prop);

// own_surfaces.c

// `file_property` is a second name for it, since Tiled offers either a list or a file
// chooser for one property.
uint8_t read_surface(Importer *importer, PropertyReader *reader, const char *property,
                     const char *file_property, uint8_t usual);

// tiles.c

extern const char *const TILE_CLASSES[CELL_KIND_COUNT];

bool import_tiles(Importer *importer, const PropertyReader *map);

// rooms.c

void import_default_room(Importer *importer, PropertyReader *map);
void import_room(Importer *importer, MapObject *object);
void lay_floors(Importer *importer);
void import_stairs(Importer *importer, MapObject *object);
void hang_ceilings(Importer *importer);

// terrain.c

void shape_shore(Importer *importer);
void import_dune(Importer *importer, MapObject *object);
void settle_sand(Importer *importer);

// scenery.c

typedef enum { SCENERY_PROP, SCENERY_LAMP, SCENERY_PICTURE, SCENERY_SIGN } SceneryClass;
typedef enum { LINE_FENCE, LINE_WALL } LineClass;

void import_prop(Importer *importer, MapObject *object);
void stack_props(Importer *importer);
void import_line(Importer *importer, MapObject *object);

// The top of the highest prop there that is larger than `area_m2`, or else `ground_m`.
float resting_height_m(const Importer *importer, Vec2 at_m, float ground_m, float area_m2);

// things.c: the variant is a ThingKind

void import_thing(Importer *importer, MapObject *object);
void import_buried(Importer *importer, MapObject *object);

// Fits a door into the gap that it is in, and gives its width.
float place_door(Importer *importer, MapObject *object, Placement *place, bool turned);

// events.c

void import_event(Importer *importer, MapObject *object);
GhostKind read_ghost_kind(PropertyReader *reader);

// A prop's `appears` and `vanishes` each become an event.
void import_prop_events(Importer *importer, MapObject *object);
