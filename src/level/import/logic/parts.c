// Switches and lamps, which are props, and the classes of object that are a small part each.
#include "base/trig.h"
#include "level/import/logic/logic.h"
#include "level/import/snap.h"
#include "level/pack.h"

#define WALL_REACH_M 1.5f
#define WRITING_ELEVATION_M 1.5f
#define USUAL_PULSE_S 3.0f

static const char *const SENSOR_MODES[SENSOR_MODE_COUNT] = {
    [SENSOR_ANY] = "any", [SENSOR_MOON] = "moon"};

// A kind that is not here has no model.
static const struct {
    const char *model;
    Vec2 half_size_m;
} BODIES[PART_KIND_COUNT] = {
    [PART_PLATE] = {"plate", {0.5f, 0.5f}},       [PART_LOAD] = {"load_book", {0.15f, 0.15f}},
    [PART_SOCKET] = {"socket", {0.2f, 0.2f}},     [PART_SENSOR] = {"sensor", {0.25f, 0.25f}},
    [PART_BEAM] = {"beam_lantern", {0.2f, 0.2f}}, [PART_MIRROR] = {"mirror", {0.4f, 0.05f}},
    [PART_DIG] = {"dig_mark", {0.5f, 0.5f}},
};

static void read_lamp(Importer *importer, MapObject *object, Prop *prop) {
    const Level *level = importer->level;
    Part lamp = read_part(importer, object, PART_LAMP, prop->place);
    lamp.subject = level->props.count;
    lamp.when = read_signal(importer, object, "when");
    // A lamp on a wall is on the edge of its room. One with no model could never be found.
    Vec2 foot_m = vec2_add_scaled(prop->place.at_m, yaw_to_direction(prop->place.yaw_rad), 0.1f);
    bool room_is_dark = importer->room_heights.items[level_cell_at(level, foot_m)->room].lamps_dead;
    bool waits = lamp.when || lamp.sends || (room_is_dark && prop->model[0]);
    prop->dead = !property_bool(&object->reader, "lit", !waits);
    if (lamp.sends || lamp.when) add_part(importer, object, lamp);
}

// A mode that is not given is left at SWITCH_MODE_COUNT, for connect_parts to choose.
static void read_switch(Importer *importer, MapObject *object, const Prop *prop) {
    static const char *const MODES[SWITCH_MODE_COUNT] = {
        [SWITCH_ONCE] = "once", [SWITCH_TOGGLE] = "toggle", [SWITCH_PULSE] = "pulse"};
    PropertyReader *reader = &object->reader;
    Part part = read_part(importer, object, PART_SWITCH, prop->place);
    part.subject = importer->level->props.count;
    part.when = read_signal(importer, object, "when");
    part.label = property_text(reader, "label", "");
    part.text = property_text(reader, "refusal", "");
    part.mode = (uint8_t)property_choice(reader, "mode", NAMES(MODES), SWITCH_ONCE);
    float pulse_s = property_number(reader, "duration", USUAL_PULSE_S, 0.1f, LEVEL_MAX_SECONDS);
    if (!property_has(reader, "mode"))
        part.mode = property_has(reader, "duration") ? SWITCH_PULSE : SWITCH_MODE_COUNT;
    if (part.mode == SWITCH_PULSE) part.duration_s = pulse_s;
    if (part.sends || part.when) add_part(importer, object, part);
}

void read_prop_logic(Importer *importer, MapObject *object, Prop *prop) {
    bool shines = prop->light.kind == LIGHT_LAMP;
    bool is_furniture = prop->use != USE_NONE && !use_is_trap(prop->use);
    if (shines && (object->variant == SCENERY_LAMP || !is_furniture)) {
        read_lamp(importer, object, prop);
        return;
    }
    if (shines) prop->dead = !property_bool(&object->reader, "lit", true);
    read_switch(importer, object, prop);
}

Placement place_on_wall(const Level *level, MapObject *object, float elevation_m, bool *on_wall) {
    Placement place = {object->at_m,
                       .scale = property_number(&object->reader, "scale", 1, 0.05f, 20)};
    Vec2 foot_m = place.at_m, facing = {0, 0};
    if (object_yaw(object, &place.yaw_rad)) facing = yaw_to_direction(place.yaw_rad);
    WallFace face;
    *on_wall = snap_find_wall(level, place.at_m, WALL_REACH_M, facing, &face);
    if (*on_wall) {
        // Just off the face, so that it is in the room and not in the wall.
        foot_m = place.at_m = vec2_add_scaled(face.at_m, face.outward, 0.02f);
        place.yaw_rad = direction_to_yaw(face.outward);
    }
    place.base_m =
        level_afloat_m(level, foot_m, 0) +
        property_number(&object->reader, "elevation", elevation_m, 0, MAX_GIVEN_HEIGHT_M);
    return place;
}

// On the ground, or on the furniture that is there.
static Placement place_standing(const Importer *importer, MapObject *object, bool stacks) {
    PropertyReader *reader = &object->reader;
    const Level *level = importer->level;
    Placement place = {object->at_m, level_afloat_m(level, object->at_m, 0),
                       .scale = property_number(reader, "scale", 1, 0.05f, 20)};
    if (!object_yaw(object, &place.yaw_rad) && object->variant != PART_PLATE &&
        object->variant != PART_DIG)
        place.yaw_rad = snap_find_open_yaw(level, place.at_m);
    if (property_has(reader, "elevation"))
        place.base_m += property_number(reader, "elevation", 0, 0, MAX_GIVEN_HEIGHT_M);
    else if (stacks)
        place.base_m = resting_height_m(importer, place.at_m, place.base_m, 0);
    return place;
}

static void read_ink(Importer *importer, MapObject *object, Part *ink) {
    static const char *const MODES[INK_MODE_COUNT] = {
        [INK_WRITING] = "writing", [INK_FOOTPRINTS] = "footprints", [INK_ARROW] = "arrow"};
    PropertyReader *reader = &object->reader;
    ink->mode = (uint8_t)property_choice(reader, "mode", NAMES(MODES), INK_WRITING);
    ink->text = property_text(reader, "text", "");
    bool on_wall = false;
    Placement hung = place_on_wall(importer->level, object, WRITING_ELEVATION_M, &on_wall);
    if (ink->mode == INK_WRITING && on_wall) ink->place = hung;
    const MapObject *tells = object_reference(importer, object, "tells");
    const MapObject *to = object_reference(importer, object, "to");
    if (!to) to = tells;
    ink->subject = tells ? tells->id : 0;
    ink->to_m = to ? to->at_m
                   : vec2_add_scaled(ink->place.at_m, yaw_to_direction(ink->place.yaw_rad), 0.5f);
    if (ink->mode == INK_FOOTPRINTS && !to)
        property_warn(reader, "footprints need an object to lead 'to'");
    if (ink->mode == INK_WRITING && !ink->text[0]) property_warn(reader, "it has no 'text'");
}

static void read_crew(Importer *importer, MapObject *object, Part *crew) {
    PropertyReader *reader = &object->reader;
    crew->mode = (uint8_t)read_ghost_kind(reader);
    crew->label = property_text(reader, "name", object->tiled->name);
    crew->text = property_text(reader, "text", "");
    crew->model = read_data_name(reader, "model", FILE_GHOST_MODEL, "");
    crew->when = read_signal(importer, object, "when");
    const MapObject *to = object_reference(importer, object, "to");
    crew->to_m = to ? to->at_m : crew->place.at_m;
}

static void read_own_properties(Importer *importer, MapObject *object, Part *part) {
    PropertyReader *reader = &object->reader;
    float tide_m = importer->level->tide_m;
    switch (part->kind) {
    case PART_KILLS: part->count = property_int(reader, "count", 1, 1, LEVEL_MAX_SECONDS); break;
    case PART_TIDE:
        part->height_m = property_number(reader, "height", tide_m / 2, 0, 10);
        if (part->height_m >= tide_m)
            property_warn(reader, "its 'height' must be less than the map's 'tide', %g m", tide_m);
        break;
    case PART_PLATE:
        if (object->half_size_m.x > 0 && object->half_size_m.y > 0)
            part->half_size_m = (Vec2){object->half_size_m.y, object->half_size_m.x};
        part->duration_s = property_number(reader, "duration", 0, 0, LEVEL_MAX_SECONDS);
        break;
    case PART_DIG:
        if (object->half_size_m.x > 0 && object->half_size_m.y > 0)
            part->half_size_m = (Vec2){object->half_size_m.y, object->half_size_m.x};
        part->count = property_int(reader, "count", 3, 1, LEVEL_MAX_STROKES);
        break;
    case PART_SENSOR:
        part->mode = (uint8_t)property_choice(reader, "mode", NAMES(SENSOR_MODES), SENSOR_ANY);
        part->duration_s = property_number(reader, "duration", 0, 0, LEVEL_MAX_SECONDS);
        break;
    case PART_LOAD:
    case PART_SOCKET:
        part->label = property_text(reader, "label", "");
        part->text = property_text(reader, "text", "");
        if (part->kind == PART_LOAD) part->count = property_bool(reader, "kept", false);
        break;
    case PART_BEAM: part->when = read_signal(importer, object, "when"); break;
    case PART_MIRROR:
        part->count = property_int(reader, "steps", 8, 1, LEVEL_MAX_MIRROR_STEPS);
        part->label = property_text(reader, "label", "");
        break;
    case PART_INK: read_ink(importer, object, part); break;
    case PART_CREW: read_crew(importer, object, part); break;
    default: break;
    }
}

void import_part(Importer *importer, MapObject *object) {
    PartKind kind = object->variant;
    bool stacks = kind == PART_LOAD || kind == PART_SOCKET;
    Placement place = {object->at_m, .scale = 1};
    if (kind >= PART_PLATE) place = place_standing(importer, object, stacks);
    Part part = read_part(importer, object, kind, place);
    part.half_size_m = vec2_scale(BODIES[kind].half_size_m, place.scale);
    read_own_properties(importer, object, &part);
    bool moon = kind == PART_SENSOR && part.mode == SENSOR_MOON;
    const char *usual = moon ? "moon_sensor" : BODIES[kind].model;
    if (usual) part.model = read_data_name(&object->reader, "model", FILE_MODEL, usual);
    object->at_m = part.place.at_m;
    add_part(importer, object, part);
}
