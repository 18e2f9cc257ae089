// What stands in the way until a signal or the beam moves it.
#include "base/trig.h"
#include "level/import/logic/logic.h"
#include "level/import/snap.h"
#include "level/pack.h"

#define USUAL_SPECTRAL_S 6.0f
#define MOVER_SPEED_M_S 1.1f
#define MOVER_START_S 0.8f // what its weight adds to a slide

static const char *const MODES[BARRIER_MODE_COUNT] = {[BARRIER_OPEN_WHILE] = "while",
                                                      [BARRIER_OPEN_AFTER] = "after",
                                                      [BARRIER_SHUT_WHILE] = "shut_while",
                                                      [BARRIER_SPECTRAL] = "spectral"};

typedef struct {
    const char *name, *model;
    float half_depth_m; // when it is not drawn as a rectangle
    BarrierMode mode;
    bool blocks_sight, spans;
} Style;

static const Style BARRIERS[] = {
    {"portcullis", "portcullis", 0.06f},
    {"door", "signal_door", 0.06f, .blocks_sight = true},
    {"bookcase", "secret_bookcase", 0.3f, .blocks_sight = true},
    {"false_bookcase", "false_bookcase", 0.3f, BARRIER_SPECTRAL, .blocks_sight = true},
    {"planks", "spectral_planks", 0.5f, BARRIER_SPECTRAL, .spans = true},
    {"raft", "raft", 0.5f, BARRIER_OPEN_AFTER, .spans = true},
    {"sandbar", "sandbar", 0.5f, BARRIER_SHUT_WHILE, .spans = true},
    {"barricade", "barricade", 0.25f, BARRIER_OPEN_AFTER, .blocks_sight = true},
};
enum { DOOR_STYLE = 1 };

static const Style MOVERS[] = {
    {"stack", "rolling_stack", 0.5f, .blocks_sight = true},
    {"bookcase", "secret_bookcase", 0.3f, .blocks_sight = true},
};

static const Style *read_style(PropertyReader *reader, const Style *styles, uint32_t count) {
    const char *names[COUNT_OF(BARRIERS)];
    for (uint32_t i = 0; i < count; i++) names[i] = styles[i].name;
    return &styles[property_choice(reader, "kind", (Names){names, count}, 0)];
}

static bool is_rectangle(const MapObject *object) {
    return object->half_size_m.x > 0 && object->half_size_m.y > 0;
}

// Its front is a long side; of a square, one that is not against a wall. `angle` says which.
static void fill_rectangle(const Level *level, MapObject *object, Part *part) {
    Vec2 half_m = object->half_size_m, at_m = object->at_m;
    Vec2 along_x = yaw_to_direction(object->rotation_rad), along_y = vec2_right(along_x);
    bool faces_x = half_m.x < half_m.y;
    if (half_m.x == half_m.y)
        faces_x = !cell_blocks_sight(
            level_cell_at(level, vec2_add_scaled(at_m, along_x, half_m.x + 0.5f)));
    Vec2 front = faces_x ? along_x : along_y;
    float yaw_rad;
    object_yaw(object, &yaw_rad);
    if (property_has(&object->reader, "angle")) {
        Vec2 wanted = yaw_to_direction(yaw_rad);
        faces_x = fabsf(vec2_dot(wanted, along_x)) > fabsf(vec2_dot(wanted, along_y));
        front = faces_x ? along_x : along_y;
        if (vec2_dot(wanted, front) < 0) front = vec2_scale(front, -1);
    } else {
        Vec2 ahead_m = vec2_add_scaled(at_m, front, (faces_x ? half_m.x : half_m.y) + 0.5f);
        if (cell_blocks_sight(level_cell_at(level, ahead_m))) front = vec2_scale(front, -1);
    }
    part->place.yaw_rad = direction_to_yaw(front);
    part->half_size_m = faces_x ? (Vec2){half_m.y, half_m.x} : half_m;
}

static Part read_obstacle(Importer *importer, MapObject *object, PartKind kind,
                          const Style *style) {
    PropertyReader *reader = &object->reader;
    Part part = read_part(importer, object, kind, (Placement){object->at_m, .scale = 1});
    part.when = read_signal(importer, object, "when");
    part.model = read_data_name(reader, "model", FILE_MODEL, style->model);
    part.blocks_sight = property_bool(reader, "blocksSight", style->blocks_sight);
    part.spans = style->spans;
    part.half_size_m = (Vec2){kind == PART_MOVER ? 1 : 0.5f, style->half_depth_m};
    bool turned = object_yaw(object, &part.place.yaw_rad);
    if (is_rectangle(object))
        fill_rectangle(importer->level, object, &part);
    else if (kind == PART_BARRIER && !style->spans)
        part.half_size_m.x = place_door(importer, object, &part.place, turned) / 2;
    // Bars and doors are no thicker for being drawn over a whole tile.
    if (style->half_depth_m < 0.1f) part.half_size_m.y = style->half_depth_m;
    part.place.base_m = level_afloat_m(importer->level, part.place.at_m, 0);
    if (max_float(part.half_size_m.x, part.half_size_m.y) > LEVEL_MAX_PART_SIDE_M / 2.0f)
        property_fail(reader, "it is longer than the limit of %d m", LEVEL_MAX_PART_SIDE_M);
    object->at_m = part.place.at_m;
    return part;
}

void import_barrier(Importer *importer, MapObject *object) {
    PropertyReader *reader = &object->reader;
    const Style *style = read_style(reader, BARRIERS, COUNT_OF(BARRIERS));
    Part barrier = read_obstacle(importer, object, PART_BARRIER, style);
    property_describe(reader, (SchemaProperty){"width", PROPERTY_NUMBER});
    barrier.mode = (uint8_t)property_choice(reader, "mode", NAMES(MODES), (int)style->mode);
    float open_s = property_number(reader, "duration", USUAL_SPECTRAL_S, 0.5f, LEVEL_MAX_SECONDS);
    if (barrier.mode == BARRIER_SPECTRAL)
        barrier.duration_s = open_s;
    else if (!barrier.when)
        property_warn(reader, "it has no 'when', so it never moves");
    add_part(importer, object, barrier);
}

void import_mover(Importer *importer, MapObject *object) {
    PropertyReader *reader = &object->reader;
    const Style *style = read_style(reader, MOVERS, COUNT_OF(MOVERS));
    Part mover = read_obstacle(importer, object, PART_MOVER, style);
    mover.mode =
        (uint8_t)property_choice(reader, "mode", (Names){MODES, BARRIER_OPEN_AFTER + 1}, 0);
    Vec2 right = vec2_right(yaw_to_direction(mover.place.yaw_rad));
    const MapObject *to = object_reference(importer, object, "to");
    mover.to_m = to ? to->at_m : vec2_add_scaled(mover.place.at_m, right, 2 * mover.half_size_m.x);
    if (!box2_contains(importer->level->rooms.items[0].area_m, mover.to_m))
        property_fail(reader, "it would slide off the map; give it an object to go 'to'");
    float usual_s = MOVER_START_S + vec2_distance(mover.place.at_m, mover.to_m) / MOVER_SPEED_M_S;
    mover.duration_s = property_has(reader, "duration")
                           ? property_number(reader, "duration", usual_s, 0.5f, LEVEL_MAX_SECONDS)
                           : usual_s;
    if (!mover.when) property_warn(reader, "it has no 'when', so it never moves");
    add_part(importer, object, mover);
}

bool import_signal_door(Importer *importer, MapObject *object, const Thing *door) {
    PropertyReader *reader = &object->reader;
    const Style *style = &BARRIERS[DOOR_STYLE];
    Part barrier = read_part(importer, object, PART_BARRIER, door->place);
    barrier.when = read_signal(importer, object, "when");
    barrier.mode = (uint8_t)property_choice(reader, "mode", (Names){MODES, BARRIER_SPECTRAL},
                                            door->open ? BARRIER_SHUT_WHILE : BARRIER_OPEN_WHILE);
    if (!barrier.when) return false;
    if (door->lock) property_fail(reader, "it opens by a 'lock' or by a 'when', and not by both");
    barrier.model = style->model;
    barrier.half_size_m = (Vec2){door->width_m / 2, style->half_depth_m};
    barrier.blocks_sight = style->blocks_sight;
    add_part(importer, object, barrier);
    object->variant = THING_KIND_COUNT; // so that no event takes it for a door to slam
    return true;
}
