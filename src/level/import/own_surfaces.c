// What a floor, wall or ceiling is made of: one of the game's surfaces, or a picture in a mod.
#include <string.h>

#include "assets/mods/mods.h"
#include "level/import/importer.h"

static uint8_t own_surface(Importer *importer, const PropertyReader *reader, const char *name) {
    Level *level = importer->level;
    uint32_t i = 0;
    while (i < level->surfaces.count && strcmp(level->surfaces.items[i], name) != 0) i++;
    if (i == LEVEL_MAX_SURFACES) {
        property_fail(reader, "'%.40s' is more than the limit of %d surfaces of a level's own",
                      name, LEVEL_MAX_SURFACES);
        return SURFACE_DEFAULT;
    }
    if (i == level->surfaces.count) *ARRAY_PUSH(importer->arena, &level->surfaces) = name;
    return (uint8_t)(FIRST_OWN_SURFACE + i);
}

uint8_t read_surface(Importer *importer, PropertyReader *reader, const char *property,
                     const char *file_property, uint8_t usual) {
    Names known = importer->surfaces;
    const char *usual_name = surface_info(importer->level, usual).name;
    property_describe(reader,
                      (SchemaProperty){property, PROPERTY_CHOICE, usual_name, .choices = known});
    property_describe(reader, (SchemaProperty){file_property, PROPERTY_FILE});
    const char *text = property_text(reader, property_nearer(reader, file_property, property), "");
    if (!text[0]) return usual;
    const char *name = data_name(importer->arena, importer->log.search, FILE_SURFACE, text);
    int surface = names_find(known, name);
    if (surface >= 0) return surface == SURFACE_DEFAULT ? usual : (uint8_t)surface;
    if (is_in_a_mod(importer->log.search, FILE_SURFACE, name))
        return own_surface(importer, reader, name);
    warn_of_unknown_name(reader, FILE_SURFACE, property, name, known);
    // A bare word may be a slip for one of the game's, but a file's name is for a file.
    if (path_is_picture(text)) leave_out(importer, (NamedFile){FILE_SURFACE, reader->id, name});
    return usual;
}
