// Beacons and surges, which answer to a signal and send none.
#include "base/trig.h"
#include "level/import/logic/logic.h"
#include "level/pack.h"

#define USUAL_DURATION_S 4.0f
#define LENS_ELEVATION_M 2.0f
#define WAVE_WIDTH_M 20.0f

static Part read_receiver(Importer *importer, MapObject *object, PartKind kind) {
    PropertyReader *reader = &object->reader;
    Part part = {object->id, kind, .model = "", .label = "", .text = ""};
    part.place = (Placement){object->at_m, level_afloat_m(importer->level, object->at_m, 0)};
    object_yaw(object, &part.place.yaw_rad);
    part.place.scale = property_number(reader, "scale", 1, 0.05f, 20);
    part.when = read_signal(importer, object, "when");
    part.duration_s = property_number(reader, "duration", USUAL_DURATION_S, 0.1f, 60);
    return part;
}

void import_beacon(Importer *importer, MapObject *object) {
    static const char *const MODES[BEACON_MODE_COUNT] = {
        [BEACON_TURNS] = "turns", [BEACON_GOES_OUT] = "goes_out"};
    const Level *level = importer->level;
    PropertyReader *reader = &object->reader;
    Part beacon = read_receiver(importer, object, PART_BEACON);
    beacon.mode = (uint8_t)property_choice(reader, "mode", NAMES(MODES), BEACON_TURNS);
    beacon.place.base_m +=
        property_number(reader, "elevation", LENS_ELEVATION_M, 0, MAX_GIVEN_HEIGHT_M);
    const MapObject *to = object_reference(importer, object, "to");
    for (uint32_t i = 0; to && i < level->things.count; i++)
        if (level->things.items[i].id == to->id && level->things.items[i].buried)
            beacon.subject = i + 1;
    if (to && !beacon.subject)
        property_warn(reader, "its 'to' is object %u, which is not a 'buried'", to->id);
    add_part(importer, object, beacon);
}

void import_surge(Importer *importer, MapObject *object) {
    PropertyReader *reader = &object->reader;
    Part surge = read_receiver(importer, object, PART_SURGE);
    surge.half_size_m.x =
        property_number(reader, "width", WAVE_WIDTH_M, 4, LEVEL_MAX_PART_SIDE_M) / 2;
    surge.height_m = property_number(reader, "height", 0, 0, 10);
    if (surge.height_m > importer->level->tide_m)
        property_warn(reader, "its 'height' is more than the map's 'tide', %g m",
                      importer->level->tide_m);
    if (!surge.when) property_warn(reader, "it has no 'when', and so never comes");
    add_part(importer, object, surge);
}
