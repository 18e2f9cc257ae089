// level.h: a level as plain data, with every default filled in and nothing left to look up. It is
// built once (from a Tiled map or its packed form) in an arena, and never changes during play.
//
// The ground is a grid of one-metre cells. On it stand props (scenery), walls (segments at any
// angle), things (what is found, and the ways through) and parts (the level's logic). The enums
// here are stored in packed levels and replays: add at the end.
#pragma once

#include "base/arena.h"
#include "base/box.h"
#include "base/segment.h"
#include "content/ghosts/ghost_info.h"
#include "content/props/props.h"
#include "content/props/surfaces.h"
#include "content/props/uses.h"
#include "content/themes/theme.h"

enum {
    LEVEL_MAX_SIDE = 256,
    LEVEL_MAX_ROOMS = 1024,
    LEVEL_MAX_PROPS = 8192,
    LEVEL_MAX_WALLS = 4096,
    LEVEL_MAX_THINGS = 512,
    LEVEL_MAX_EVENTS = 128,
    LEVEL_MAX_PARTS = 256,
    LEVEL_MAX_SIGNALS = 255,
    MAX_GATE_INPUTS = 8,
    LEVEL_MAX_BEAMS = 16,
    LEVEL_MAX_MIRRORS = 32,
    LEVEL_MAX_CREW = 6,
    LEVEL_MAX_STROKES = 30, // that a dig may ask for
    LEVEL_MAX_GHOSTS = 24,
    LEVEL_MAX_SURFACES = 16, // of its own
    // They take the last numbers that a byte has, which leaves the game room for more.
    FIRST_OWN_SURFACE = UINT8_MAX + 1 - LEVEL_MAX_SURFACES,
    LOCK_COUNT = 3,       // 1 brass circle, 2 silver triangle, 3 ruby square; 0 is no lock
    TIER_COUNT = 3,       // tiers are numbered from 1
    LAMP_GROUP_COUNT = 3, // group 0 never goes out
    TREASURE_PIECE_COUNT = 6,
};

#define LEVEL_SKY_M 1000.0f    // the ceiling of a cell that has none
#define LEVEL_MAX_STEP_M 0.45f // a greater difference between neighbours blocks, both ways
#define RAFT_FREEBOARD_M 0.2f
#define LEVEL_SHELF_HEIGHT_M 2.6f
#define LEVEL_DOOR_HEIGHT_M 2.3f
#define SURGE_BREAKS_AT 0.6f // of its progress, after its `duration_s`
#define OPTIC_HEIGHT_M 1.3f  // of the middle of a mirror, sensor or fixed beam, above its base

typedef enum {
    CELL_WALL,  // floor to ceiling; so is an empty tile, and all outside the map
    CELL_FLOOR, // flat
    CELL_SHELF, // blocks walking, sight and the beam
    CELL_SAND,  // follows the terrain, and can be dug
    CELL_WATER, // too deep to walk in, but ghosts and light cross it
    CELL_ROCK,  // a wall of rough stone: cliffs and caves
    CELL_DECK,  // flat planks on posts above the terrain: piers and huts' floors
    CELL_KIND_COUNT
} CellKind;

typedef struct {
    uint8_t kind;    // CellKind
    uint8_t surface; // see surface_info; only a wall leaves it at the default, to match each room
    uint16_t room;   // index into Level.rooms
    float floor_m, ceiling_m;
    float terrain_m; // sand or sea bed at the cell's centre, under decks and rock too
    bool spanned;    // by planks, a raft or a sandbar, whose height is `span_m`; neither is packed
    bool floats;     // that span is a flood's raft, which meets a bank of any height
    float span_m;
} Cell;

typedef enum { ROOF_FLAT, ROOF_BEAMS, ROOF_VAULT, ROOF_STYLE_COUNT } RoofStyle;

typedef struct {
    const char *name; // "" when it has none
    Box2 area_m;
    uint8_t walls, ceiling; // see surface_info
    uint8_t roof;           // RoofStyle
    bool wainscot;          // panelling along the foot of its walls
} Room;

// Where a model stands. Its front (+z in the file) faces along the yaw.
typedef struct {
    Vec2 at_m;
    float base_m; // the absolute height of the model's origin
    float yaw_rad, scale;
} Placement;

typedef struct {
    uint32_t id;       // the object's id in Tiled
    const char *model; // models/NAME.obj
    Placement place;
    uint8_t shape;    // Shape; SHAPE_NONE is walked through
    Vec2 half_size_m; // across its front, then front to back; already scaled
    float height_m;   // above its base; already scaled
    bool blocks_sight;
    Light light;
    const char *picture; // pictures/NAME.png, shown on the material "canvas"; or ""
    const char *text;    // lettered on the material "lettering"; or ""
    bool dead;           // a lamp that waits to be lit
    bool searchable;     // though its model is of no such kind
    uint8_t use;         // UseKind; it follows from that and the model, and is not packed
    bool transient;      // an event makes it appear or vanish; not packed either
} Prop;

// It is never NULL: see use_info_or_plain.
static inline const UseInfo *prop_use_info(const Prop *prop) {
    return prop->searchable ? &ANY_SEARCH : use_info_or_plain(prop->model);
}

// Where it opens, in its model's axes.
Vec3 prop_mouth_m(const Prop *prop);

// A signal is on while any part that sends it is on. It is 1 + an index into Level.signals; 0 is
// none, so what has no `when` waits for nothing.
typedef uint8_t Signal;

// One straight piece of a fence, railing or hull.
typedef struct {
    uint32_t id;
    Segment line_m;
    float height_m;
    bool blocks_sight;
    const char *model; // one metre of it, repeated along the line; "" where a prop shows it
} Wall;

typedef enum {
    THING_START,
    THING_EXIT,
    THING_ITEM,
    THING_KEY,
    THING_DOOR,
    THING_CLUE,
    THING_BATTERY,
    THING_SHOVEL,
    THING_DETECTOR,
    THING_TREASURE, // one piece of it
    THING_CAPTAIN,  // where he rises; the exit waits for his defeat
    THING_SECRET,   // the hidden credits
    THING_MATE,     // the same for the first mate
    THING_KIND_COUNT
} ThingKind;
extern const char *const THING_NAMES[THING_KIND_COUNT]; // their classes in Tiled

// The things that a boss rises from: THING_KIND for GHOST_KIND, and its class in Tiled.
#define BOSS_THINGS(ROW) ROW(CAPTAIN, "captain") ROW(MATE, "mate")

// GHOST_KIND_COUNT for a thing that is no boss's.
static inline GhostKind thing_kind_boss(ThingKind kind) {
#define BOSS_OF_THING(KIND, name) kind == THING_##KIND ? GHOST_##KIND:
    return BOSS_THINGS(BOSS_OF_THING) GHOST_KIND_COUNT;
}

static inline bool thing_kind_is_boss(ThingKind kind) {
    return thing_kind_boss(kind) != GHOST_KIND_COUNT;
}

static inline bool thing_kind_is_find(ThingKind kind) {
    return kind == THING_ITEM || kind == THING_TREASURE;
}

static inline bool thing_is_pickup(ThingKind kind) {
    return kind != THING_START && kind != THING_EXIT && kind != THING_DOOR &&
           !thing_kind_is_boss(kind);
}

// What a page adds, from the seed, about the buried thing that it leads to.
typedef enum {
    DIRECTIONS_NONE,
    DIRECTIONS_PACES,       // so many, on a bearing from a landmark
    DIRECTIONS_SIGHT_LINES, // two that cross
    DIRECTIONS_CHART,       // a scrap of it, with a cross
    DIRECTION_STYLE_COUNT
} DirectionStyle;

typedef struct {
    uint32_t id;
    uint8_t kind; // ThingKind
    const char *model;
    Placement place; // a door's yaw points through it
    uint8_t tier;    // items and treasure: 1 to TIER_COUNT
    bool required;   // items and treasure: the exit waits for it
    uint8_t lock;    // doors and keys
    uint8_t piece;   // treasure: 1 to TREASURE_PIECE_COUNT
    float width_m;   // doors
    bool open;       // doors: starts open
    // A buried thing lies somewhere on the sand of `area_m`, at a place drawn from the seed.
    bool buried;
    Box2 area_m;
    uint32_t clue_id;                  // the page that leads to that area, or 0
    const char *title, *text, *sketch; // clues; the sketch is sketches/NAME.png or ""
    // A stashed thing is in one of the pieces of furniture in `area_m`, drawn from the seed.
    bool stashed;
    Signal when;        // pickups: it is not there until this has been on
    bool given;         // and then it goes straight to the nearest player
    uint8_t directions; // clues: DirectionStyle
    bool
        own_model; // finds: it is shown at the size of any find, times its scale, and has a `title`
} Thing;

typedef enum {
    TRIGGER_ENTER,       // the player is in `area_m`
    TRIGGER_ITEMS,       // `count` items have been found
    TRIGGER_DOORS,       // `count` doors have been opened
    TRIGGER_TIMER,       // `count` seconds have passed
    TRIGGER_SIGNAL,      // `when` is on
    TRIGGER_SEEN,        // a ghost of `ghost_kind` is in plain view, and near
    TRIGGER_LOOKED_AT,   // a player in `area_m` has `at_m` in plain view
    TRIGGER_LOOKED_AWAY, // a player in `area_m` faces away from it
    TRIGGER_COUNT
} Trigger;

static inline bool trigger_is_a_look(Trigger trigger) {
    return trigger == TRIGGER_LOOKED_AT || trigger == TRIGGER_LOOKED_AWAY;
}

typedef enum {
    SCRIPT_TEXT,           // nothing beyond the line and sound that any event may have
    SCRIPT_LIGHTS_OUT,     // lamp group `group`, for `duration_s` or, at 0, for good
    SCRIPT_LIGHTS_ON,      //
    SCRIPT_LIGHTS_FLICKER, //
    SCRIPT_BOOKS_FLY,      // from `at_m`
    SCRIPT_DOOR_SLAM,      // the door `target_id` shuts, and opens again to the player
    SCRIPT_GHOST,          // one more ghost, of `ghost_kind`, appears at `at_m`
    SCRIPT_SOUND,          // the same as SCRIPT_TEXT, by the name that a sound alone suggests
    SCRIPT_LIGHTNING,
    SCRIPT_APPARITION, // a harmless figure makes its `flight`
    SCRIPT_THROW,      // a model does
    SCRIPT_STIR,       // the prop `target_id` moves and sounds as if it were used
    SCRIPT_APPEAR,     // the prop `target_id`, which is not there until then
    SCRIPT_VANISH,     //
    SCRIPT_SHAKE,      // the ground trembles for `duration_s`
    SCRIPT_CALM,       // for `duration_s` no ghost arrives, hunts or strikes
    SCRIPT_ACTION_COUNT
} ScriptAction;

static inline bool action_has_flight(ScriptAction action) {
    return action == SCRIPT_APPARITION || action == SCRIPT_THROW;
}

static inline bool action_needs_prop(ScriptAction action) {
    return action == SCRIPT_STIR || action == SCRIPT_APPEAR || action == SCRIPT_VANISH;
}

typedef enum {
    APPARITION_GLIDE, // to the end, where it fades
    APPARITION_PEEK,  // out to the end, where it sees the player, starts, and bolts back
    APPARITION_BOO,   // it rears up, and then rushes to the end
    APPARITION_MODE_COUNT
} ApparitionMode;

enum { MAX_FLIGHT_COPIES = 8 };

// The way from an event's place to another, which takes its `duration_s`.
typedef struct {
    const char *model; // an apparition with none looks like the event's kind of ghost
    uint8_t mode;      // ApparitionMode
    uint8_t copies;    // that follow one another
    Vec2 to_m;
    float base_m, to_base_m; // absolute heights
    float rise_m;            // of the arc, above the straight line
    float scale;
} Flight;

// Happens once, `delay_s` after its trigger holds with at least `doors_opened` doors opened.
typedef struct {
    uint32_t id;
    uint8_t trigger, action; // Trigger, ScriptAction
    Box2 area_m;
    int32_t count, doors_opened;
    float delay_s, duration_s;
    uint32_t target_id;
    uint8_t group;
    uint8_t ghost_kind;       // GhostKind; never a boss
    Vec2 at_m;                // the target's place, or else the event's own
    const char *text, *sound; // or ""
    Signal when;
    Flight flight; // all zero unless its action has one
} LevelEvent;

// The comments say when each is on. "For good" is until the level ends.
typedef enum {
    // These speak for something else in the level, whose index is `subject`.
    PART_SWITCH, // a prop has been used, as SwitchMode says; it answers only while `when` is on
    PART_LAMP,   // a prop is lit; `when` lights it
    PART_ROOM,   // for good, once all of a room's dead lamps are lit together
    PART_THING,  // for good, once a thing is taken or a door opened
    PART_EVENT,  // for good, once an event has happened
    // These have no body.
    PART_GATE,  // as GateMode says of its `inputs`
    PART_KILLS, // for good, once `count` ghosts have been destroyed
    PART_TIDE,  // for good, once the sea has risen to `height_m`
    // These stand at `place`.
    PART_PLATE,   // a player or a load is on it, and for `duration_s` after
    PART_LOAD,    // it is being carried
    PART_SOCKET,  // it holds a load of its `label`
    PART_SENSOR,  // a beam is on it, and for `duration_s` after; for good when that is 0
    PART_BEAM,    // a fixed beam along its yaw, that shines while `when` is on or is none
    PART_MIRROR,  // a beam bounces off it; each use turns it by one of `count` steps to a circle
    PART_INK,     // for good, once the beam has shown it; `subject` is 1 + the part it tells of
    PART_BARRIER, // it is open, as BarrierMode says
    PART_MOVER,   // it has slid to `to_m`, in `duration_s`, as BarrierMode says; it blocks the way
    PART_CREW,    // for good, once this named ghost is destroyed; the beam hurts it after `when`
    PART_DIG,     // for good, once the shovel has made `count` strokes in it
    PART_MACHINE, // for good, once `when` has been on and it has run for `duration_s`
    // These only answer to `when`, and send nothing.
    PART_BEACON, // it shines, and in `duration_s` settles on the buried thing `subject` - 1
    PART_SURGE,  // for good, once a wave has set out; it raises the sea by `height_m`
    // For good, once phase `count` has begun for the boss whose GhostKind is `subject`. Its `mode`
    // is a Tactic, and it takes `duration_s` of beam; 0 is the usual for both. It has no body.
    PART_PHASE,
    // Never. A harmless ghost, there while `when` is on or is none, that plays the animation
    // `label`. It glides in from `to_m`, in `duration_s`.
    PART_FIGURE,
    PART_KIND_COUNT
} PartKind;

typedef enum {
    SWITCH_ONCE,   // for good
    SWITCH_TOGGLE, // until it is used again
    SWITCH_PULSE,  // for `duration_s`
    SWITCH_MODE_COUNT
} SwitchMode;

typedef enum {
    GATE_ALL,
    GATE_ANY,
    GATE_NONE,
    GATE_IN_ORDER, // for good, once they have come on in their order; a wrong one starts it afresh
    GATE_WITHIN,   // for good, once all have come on within `duration_s`
    GATE_MODE_COUNT
} GateMode;

// A barrier never shuts on someone who is in it.
typedef enum {
    BARRIER_OPEN_WHILE, // `when` is on
    BARRIER_OPEN_AFTER, // for good, once `when` has been on
    BARRIER_SHUT_WHILE, // `when` is on
    BARRIER_SPECTRAL,   // open for `duration_s` after a beam has been on it
    BARRIER_MODE_COUNT
} BarrierMode;

typedef enum {
    SENSOR_ANY,
    SENSOR_MOON, // only a fixed beam will do, and no flashlight
    SENSOR_MODE_COUNT
} SensorMode;

// What a beacon does once it has nothing to point to.
typedef enum { BEACON_TURNS, BEACON_GOES_OUT, BEACON_MODE_COUNT } BeaconMode;

typedef enum {
    MACHINE_FLOOD, // water pours in at `to_m`, and lifts the sea and its own raft by `height_m`
    MACHINE_SHOT,  // a ball flies to `to_m` and bursts, each time that `when` comes on
    MACHINE_HOIST, // its model rises by `height_m`, as far as the gate that sends `when` has got
    MACHINE_MODE_COUNT
} MachineMode;

typedef enum { FIGURE_STAYS, FIGURE_WATCHES, FIGURE_DANCES, FIGURE_MODE_COUNT } FigureMode;

typedef enum { INK_WRITING, INK_FOOTPRINTS, INK_ARROW, INK_MODE_COUNT } InkMode;

// One piece of a level's logic. A kind leaves at zero whatever it does not use. A gate comes after
// every gate that sends to it, so one pass in order settles them all.
typedef struct {
    uint32_t id;
    uint8_t kind; // PartKind
    uint8_t mode; // SwitchMode, GateMode, BarrierMode or InkMode; of a named ghost, its GhostKind
    Signal sends, when;
    Signal inputs[MAX_GATE_INPUTS]; // up to the first 0
    uint32_t subject;
    int32_t count;
    float duration_s, height_m;
    const char *model; // or ""
    Placement place;
    Vec2 half_size_m; // across its front, then front to back
    Vec2 to_m;        // where a mover goes, or footprints lead
    bool blocks_sight;
    bool spans; // a barrier that is the only footing over a gap: open, it can be walked on
    const char *label, *text; // in the maker's words; or ""
} Part;

typedef struct {
    const char *title, *subtitle;
    uint8_t theme; // Theme
    int32_t width, height;
    Cell *cells;       // row by row
    ARRAY(Room) rooms; // rooms[0] is wherever no other room is
    ARRAY(Prop) props;
    ARRAY(Wall) walls;
    ARRAY(Thing) things; // exactly one start and one exit among them
    ARRAY(LevelEvent) events;
    ARRAY(Part) parts;
    ARRAY(const char *) signals;  // their names
    ARRAY(const char *) surfaces; // its own: textures/NAME.jpg
    // What the importer did without, since the file was missing or unreadable. It is not packed.
    ARRAY(struct NamedFile) left_out;

    int32_t score[TIER_COUNT];
    float score_multiplier[TIER_COUNT];
    int32_t time_limit_s;
    float time_bonus_multiplier;
    float tide_m; // how far the sea rises from 0 by the time limit, which then ends the level
    int32_t ghost_count;
    int32_t ghost_shares[GHOST_KIND_COUNT];     // of those; COMMON_GHOST_KIND takes the rest
    const char *ghost_models[GHOST_KIND_COUNT]; // in place of each kind's; or NULL
    const char *music; // sounds/NAME_1.ogg, in place of the theme's; or NULL
    bool cat;
    float recharge_s; // from flat to full; 0 leaves it to the rules
    float ambient;    // scales the light that comes from nowhere; 1 is usual
    bool storm;       // rain outside, and lightning now and then
    bool dawn;        // the windows let in the sun
    bool debug;
} Level;

static inline const ThemeInfo *level_theme(const Level *level) { return theme_info(level->theme); }

// A morning with no ghosts about has no use for a clock, a score or hearts.
static inline bool level_is_at_peace(const Level *level) {
    return level->dawn && level->ghost_count == 0;
}

static inline bool level_has_sea(const Level *level) { return level_theme(level)->ground.sea; }
static inline bool level_has_landscape(const Level *level) {
    return level_theme(level)->ground.landscape;
}

// Of a Surface, or of one of the level's own, which are numbered from FIRST_OWN_SURFACE.
SurfaceInfo surface_info(const Level *level, int surface);

// Outside the map, a wall.
const Cell *level_cell(const Level *level, int x, int y);

static inline const Cell *level_cell_at(const Level *level, Vec2 at_m) {
    return level_cell(level, floor_to_int(at_m.x), floor_to_int(at_m.y));
}

static inline bool cell_is_walkable(const Cell *cell) {
    return cell->kind == CELL_FLOOR || cell->kind == CELL_SAND || cell->kind == CELL_DECK ||
           cell->spanned;
}

static inline bool cell_blocks_sight(const Cell *cell) {
    return cell->kind == CELL_WALL || cell->kind == CELL_SHELF || cell->kind == CELL_ROCK;
}

// The smooth surface of the undug sand and sea bed. Beyond the map it carries on from the edge.
float level_terrain_m(const Level *level, Vec2 at_m);

// What one stands on: a span, the terrain on sand and in water, and elsewhere the cell's flat
// floor.
float level_ground_m(const Level *level, Vec2 at_m);

// The same for a player as the sea stands: a flood lifts its raft, and whoever it covers.
float level_footing_m(const Level *level, Vec2 at_m, float sea_level_m);

// What a ghost or a boat rests on: the ground, or in deep water the sea.
float level_afloat_m(const Level *level, Vec2 at_m, float sea_level_m);

// How many of the level's ghosts are of a kind at the start.
int32_t level_ghost_count(const Level *level, GhostKind kind);

// The first thing of a kind, or NULL.
const Thing *level_find_thing(const Level *level, ThingKind kind);

// The index of the part of this kind that speaks for a prop, room, thing or event; or -1.
int32_t level_find_part(const Level *level, PartKind kind, uint32_t subject);

static inline int gate_input_count(const Part *gate) {
    int count = 0;
    while (count < MAX_GATE_INPUTS && gate->inputs[count]) count++;
    return count;
}

static inline bool gate_has_input(const Part *gate, Signal signal) {
    for (int i = 0; i < gate_input_count(gate); i++)
        if (gate->inputs[i] == signal) return true;
    return false;
}

// Such a gate heeds the moments at which its inputs come on, and stays on once it is solved.
static inline bool gate_is_sequence(const Part *gate) {
    return gate->kind == PART_GATE && (gate->mode == GATE_IN_ORDER || gate->mode == GATE_WITHIN);
}

// Such a gate shows its order on its switches, one every `duration_s`.
static inline bool gate_plays(const Part *gate) {
    return gate->kind == PART_GATE && gate->mode == GATE_IN_ORDER && gate->duration_s > 0;
}
