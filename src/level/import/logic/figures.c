// Figures: ghosts that are only there to be looked at.
#include "level/import/logic/logic.h"
#include "level/pack.h"

#define GLIDE_M_S 0.9f

void import_figure(Importer *importer, MapObject *object) {
    static const char *const MODES[FIGURE_MODE_COUNT] = {
        [FIGURE_STAYS] = "stays", [FIGURE_WATCHES] = "watches", [FIGURE_DANCES] = "dances"};
    PropertyReader *reader = &object->reader;
    Placement place = {object->at_m, level_afloat_m(importer->level, object->at_m, 0),
                       .scale = property_number(reader, "scale", 1, 0.05f, 20)};
    object_yaw(object, &place.yaw_rad);
    place.base_m += property_number(reader, "elevation", 0, 0, MAX_GIVEN_HEIGHT_M);
    const MapObject *from = object_reference(importer, object, "from");
    Part figure = {.id = object->id, .kind = PART_FIGURE, .place = place, .text = ""};
    figure.model =
        read_data_name(reader, "model", FILE_GHOST_MODEL, ghost_model_name(COMMON_GHOST_KIND));
    figure.label = property_text(reader, "animation", "idle");
    figure.mode = (uint8_t)property_choice(reader, "mode", NAMES(MODES), FIGURE_STAYS);
    figure.when = read_signal(importer, object, "when");
    figure.to_m = from ? from->at_m : place.at_m;
    figure.duration_s = vec2_distance(figure.to_m, place.at_m) / GLIDE_M_S;
    add_part(importer, object, figure);
}
