// Props whose models come with the level. Whatever units a model was made in, it is scaled to fit
// the place that was drawn for it.
#include <string.h>

#include "assets/formats/model.h"
#include "base/trig.h"
#include "level/import/importer.h"

#define TALLEST_ON_A_TILE_M 2.0f
#define THINNEST_M 0.05f
#define FLAT_M 0.12f // anything lower is walked over

const PropInfo *own_prop_info(Importer *importer, const PropertyReader *reader, const char *name) {
    uint32_t number = table_number(&importer->own_prop_names, name, strlen(name));
    if (number < importer->own_props.count) return importer->own_props.items[number];

    Arena scratch = {0};
    Model model;
    Error error = {0};
    PropInfo *info = NULL;
    const SearchPath *search = importer->log.search;
    if (!is_in_data(search, FILE_MODEL, name)) {
        if (is_in_data(search, FILE_GHOST_MODEL, name))
            property_warn(reader,
                          "it is left out: '%s' is an MD2 model, and a prop needs an OBJ or a glTF",
                          name);
        else
            warn_if_not_in_data(reader, FILE_MODEL, name);
    } else if (!model_load_named(&scratch, search, name, &model, &error)) {
        property_warn(reader, "it is left out: %s", error.message);
    } else {
        Box3 box = model.bounds_m;
        info = ARENA_NEW(importer->scratch, PropInfo, 1);
        *info = (PropInfo){
            name, MOUNT_FLOOR, SHAPE_BOX,
            .half_size_m = {max_float(box.max.x, -box.min.x), max_float(box.max.z, -box.min.z)},
            .height_m = max_float(box.max.y, 0)};
    }
    arena_free(&scratch);
    if (!info) leave_out(importer, (NamedFile){FILE_MODEL, reader->id, name});
    return *ARRAY_PUSH(importer->scratch, &importer->own_props) = info;
}

float own_prop_scale(const Level *level, const MapObject *object, const PropInfo *info,
                     float yaw_rad) {
    Vec2 room_m = object->half_size_m;
    if (room_m.x == 0 || room_m.y == 0) room_m = (Vec2){0.5f, 0.5f};
    // The model's depth lies along its yaw, which need not be the way that the rectangle lies.
    Vec2 front = yaw_to_direction(yaw_rad - object->rotation_rad), half_m = info->half_size_m;
    Vec2 reach_m = {fabsf(front.x) * half_m.y + fabsf(front.y) * half_m.x,
                    fabsf(front.y) * half_m.y + fabsf(front.x) * half_m.x};
    const Cell *cell = level_cell_at(level, object->at_m);
    float headroom_m = TALLEST_ON_A_TILE_M * max_float(1, 2 * min_float(room_m.x, room_m.y));
    if (cell_is_walkable(cell)) headroom_m = min_float(headroom_m, cell->ceiling_m - cell->floor_m);
    return min_float(
        headroom_m / max_float(info->height_m, 1e-6f),
        min_float(room_m.x / max_float(reach_m.x, 1e-6f), room_m.y / max_float(reach_m.y, 1e-6f)));
}

bool own_prop_blocks(Prop *prop) {
    prop->half_size_m = (Vec2){max_float(prop->half_size_m.x, THINNEST_M),
                               max_float(prop->half_size_m.y, THINNEST_M)};
    return prop->height_m > FLAT_M;
}
