// Floods, shots and hoists.
#include "base/trig.h"
#include "level/import/logic/logic.h"
#include "level/pack.h"
#include "level/spans.h"

#define SHOT_SPEED_M_S 16.0f // slow enough to watch
#define MUZZLE_HEIGHT_M 1.1f
#define END_HALF_DEPTH_M 0.06f

static float read_duration_s(MapObject *object, float usual_s) {
    return property_number(&object->reader, "duration", usual_s, 0.1f, LEVEL_MAX_SECONDS);
}

static Vec2 read_place(Importer *importer, MapObject *object, const char *property) {
    const MapObject *other = object_reference(importer, object, property);
    return other ? other->at_m : object->at_m;
}

// An unseen bar across one end of the raft: 1 is its front, and -1 its back.
static void add_raft_end(Importer *importer, MapObject *object, const Span *raft, float end,
                         BarrierMode mode, Signal when) {
    Vec2 at_m = vec2_add_scaled(raft->centre_m, raft->along, end * raft->half_length_m);
    add_part(importer, object,
             (Part){object->id, PART_BARRIER, mode, .when = when, .model = "", .label = "",
                    .text = "",
                    .place = {at_m, end > 0 ? raft->front_m : raft->back_m,
                              direction_to_yaw(raft->along), 1},
                    .half_size_m = {raft->half_width_m, END_HALF_DEPTH_M}});
}

static void read_flood(Importer *importer, MapObject *object, Part *flood) {
    const Level *level = importer->level;
    PropertyReader *reader = &object->reader;
    flood->spans = true;
    flood->place = (Placement){object->at_m, .yaw_rad = object->rotation_rad, .scale = 1};
    flood->half_size_m = (Vec2){object->half_size_m.y, object->half_size_m.x};
    flood->to_m = read_place(importer, object, "from");
    flood->duration_s = read_duration_s(object, 12);
    Span raft = level_span_banks(level, flood);
    float upper_end = raft.front_m > raft.back_m ? 1 : -1;
    // It comes level with the upper bank at half tide.
    flood->height_m = max_float(raft.front_m, raft.back_m) - RAFT_FREEBOARD_M - level->tide_m / 2;
    if (!level_has_sea(level))
        property_fail(reader, "a flood needs the theme 'beach'");
    else if (min_float(flood->half_size_m.x, flood->half_size_m.y) < 0.5f ||
             fabsf(raft.front_m - raft.back_m) <= LEVEL_MAX_STEP_M || flood->height_m <= 0)
        property_fail(reader, "draw its raft as a rectangle, from a low bank to a high one");
    else if (!flood->sends)
        property_fail(reader, "it needs a signal to send when the raft is up: give it 'sends'");
    add_raft_end(importer, object, &raft, -upper_end, BARRIER_SHUT_WHILE, flood->when);
    add_raft_end(importer, object, &raft, upper_end, BARRIER_OPEN_AFTER, flood->sends);
}

static void read_shot(Importer *importer, MapObject *object, Part *shot) {
    shot->to_m = read_place(importer, object, "to");
    shot->place.base_m += MUZZLE_HEIGHT_M;
    float range_m = vec2_distance(shot->place.at_m, shot->to_m);
    shot->duration_s = max_float(range_m / SHOT_SPEED_M_S, 0.1f);
    if (range_m == 0) property_warn(&object->reader, "it needs an object to fly 'to'");
}

static void read_hoist(MapObject *object, Part *hoist) {
    hoist->place.scale = property_number(&object->reader, "scale", 1, 0.05f, 20);
    hoist->height_m = property_number(&object->reader, "height", 2.5f, 0, MAX_GIVEN_HEIGHT_M);
    hoist->place.base_m += property_number(&object->reader, "elevation", 1, 0, MAX_GIVEN_HEIGHT_M);
    hoist->duration_s = read_duration_s(object, 10);
    object_yaw(object, &hoist->place.yaw_rad);
}

void import_machine(Importer *importer, MapObject *object) {
    static const char *const MODELS[MACHINE_MODE_COUNT] = {[MACHINE_FLOOD] = "raft",
                                                           [MACHINE_SHOT] = "load_cannonball",
                                                           [MACHINE_HOIST] = "great_chest"};
    Placement place = {object->at_m, level_afloat_m(importer->level, object->at_m, 0), .scale = 1};
    Part part = read_part(importer, object, PART_MACHINE, place);
    part.mode = (uint8_t)object->variant;
    part.when = read_signal(importer, object, "when");
    part.model = read_data_name(&object->reader, "model", FILE_MODEL, MODELS[part.mode]);
    if (!part.when) property_warn(&object->reader, "it has no 'when', so it never moves");
    if (part.mode == MACHINE_FLOOD) read_flood(importer, object, &part);
    if (part.mode == MACHINE_SHOT) read_shot(importer, object, &part);
    if (part.mode == MACHINE_HOIST) read_hoist(object, &part);
    add_part(importer, object, part);
}
