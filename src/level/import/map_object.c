// From Tiled's pixels, anchors and rotations to places on the level's grid.
#include "base/trig.h"
#include "level/import/importer.h"
#include "level/pack.h"

// Whole quarter turns are exact, so that a rectangle turned by one still lies on the grid.
static Vec2 direction_of(double degrees) {
    static const Vec2 QUARTERS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double turned = degrees - 360 * floor(degrees / 360), quarters = turned / 90;
    if (quarters == floor(quarters)) return QUARTERS[(int)quarters % 4];
    return yaw_to_direction((float)turned * RAD_PER_DEG);
}

static float radians_of(double degrees) {
    return (float)(degrees - 360 * floor(degrees / 360 + 0.5)) * RAD_PER_DEG;
}

// To about a millimetre, which a float holds exactly anywhere on the map. An object that was
// snapped to the grid is then exactly on it, whatever the size of a tile.
static float to_metres(double cells) {
    const double steps_per_m = 1024, far_m = 4.0 * LEVEL_MAX_REACH_M;
    return (float)(floor(fmin(fmax(cells, -far_m), far_m) * steps_per_m + 0.5) / steps_per_m);
}

Vec2 object_point_m(const Importer *importer, const TiledObject *tiled, TiledPoint from_px) {
    Vec2 turn = direction_of(tiled->rotation_deg);
    double x_px = tiled->at_px.x + from_px.x * turn.x - from_px.y * turn.y;
    double y_px = tiled->at_px.y + from_px.x * turn.y + from_px.y * turn.x;
    return (Vec2){to_metres(x_px / importer->map->tile_px.x - (double)importer->origin_x),
                  to_metres(y_px / importer->map->tile_px.y - (double)importer->origin_y)};
}

MapObject object_measure(Importer *importer, const TiledObject *tiled) {
    TiledPoint size_px = tiled->shape == TILED_POINT ? (TiledPoint){0, 0} : tiled->size_px;
    TiledPoint low_px = {-tiled->anchor.x * size_px.x, -tiled->anchor.y * size_px.y};
    TiledPoint high_px = {low_px.x + size_px.x, low_px.y + size_px.y};
    for (uint32_t i = 0; i < tiled->points_px.count && i <= LEVEL_MAX_WALLS; i++) {
        TiledPoint point = tiled->points_px.items[i];
        if (i == 0) low_px = high_px = point;
        low_px = (TiledPoint){fmin(low_px.x, point.x), fmin(low_px.y, point.y)};
        high_px = (TiledPoint){fmax(high_px.x, point.x), fmax(high_px.y, point.y)};
    }
    Vec2 first_m = object_point_m(importer, tiled, low_px);
    Box2 area_m = {first_m, first_m};
    TiledPoint others_px[] = {high_px, {low_px.x, high_px.y}, {high_px.x, low_px.y}};
    for (size_t i = 0; i < COUNT_OF(others_px); i++)
        area_m = box2_with(area_m, object_point_m(importer, tiled, others_px[i]));
    return (MapObject){
        .reader = {&importer->log, "", tiled->line, tiled->properties, tiled->template_properties,
                   tiled->tile_properties},
        .tiled = tiled,
        .id = tiled->id,
        .at_m = box2_centre(area_m),
        .half_size_m = {to_metres(fabs(high_px.x - low_px.x) / importer->map->tile_px.x) / 2,
                        to_metres(fabs(high_px.y - low_px.y) / importer->map->tile_px.y) / 2},
        .area_m = area_m,
        .rotation_rad = radians_of(tiled->rotation_deg),
    };
}

bool object_yaw(MapObject *object, float *yaw_rad) {
    bool has_angle = property_has(&object->reader, "angle");
    *yaw_rad = has_angle ? radians_of(property_number(&object->reader, "angle", 0, -3600, 3600))
                         : object->rotation_rad;
    return has_angle || object->tiled->rotation_deg != 0;
}

const MapObject *object_reference(const Importer *importer, MapObject *object,
                                  const char *property) {
    property_describe(&object->reader, (SchemaProperty){property, PROPERTY_OBJECT});
    uint32_t id = (uint32_t)property_int(&object->reader, property, 0, 0, INT32_MAX), place;
    if (id == 0) return NULL;
    if (table_find(&importer->object_ids, &id, sizeof id, &place))
        return &importer->objects.items[place];
    property_warn(&object->reader, "its %s is object %u, which is not in the map", property, id);
    return NULL;
}

Box2 object_area_on_map(const Importer *importer, const MapObject *object, float point_half_m) {
    Box2 area_m = object->area_m;
    if (area_m.min.x == area_m.max.x || area_m.min.y == area_m.max.y) {
        Vec2 margin_m = {point_half_m, point_half_m};
        area_m = (Box2){vec2_sub(area_m.min, margin_m), vec2_add(area_m.max, margin_m)};
    }
    Box2 map_m = importer->level->rooms.items[0].area_m;
    return (Box2){box2_nearest(map_m, area_m.min), box2_nearest(map_m, area_m.max)};
}

static int first_centre_from(float at_m, int size) {
    return clamp_int(-floor_to_int(0.5f - at_m), 0, size);
}

CellRange cells_within(const Level *level, Box2 area_m) {
    return (CellRange){first_centre_from(area_m.min.x, level->width),
                       first_centre_from(area_m.min.y, level->height),
                       first_centre_from(area_m.max.x, level->width),
                       first_centre_from(area_m.max.y, level->height)};
}
