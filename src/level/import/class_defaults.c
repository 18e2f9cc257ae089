// The defaults that a maker has set in the classes of a Tiled project. The project that `overdue
// new` writes has one for every property, which only describes what the importer does in a library,
// so a default counts only where it differs from that.
#include <string.h>

#include "assets/formats/text.h"
#include "base/number.h"
#include "level/import/importer.h"
#include "level/import/schema_probe.h"

static bool is_usual(const SchemaProperty *usual, const char *value) {
    const char *usual_text = usual->usual_text ? usual->usual_text : "";
    double number;
    switch (usual->type) {
    case PROPERTY_BOOL: return text_same(value, usual->usual_number != 0 ? "true" : "false");
    case PROPERTY_WHOLE:
    case PROPERTY_OBJECT:
    case PROPERTY_NUMBER: // which is written to six digits
        return number_parse(value, &number) &&
               fabs(number - usual->usual_number) <= 1e-5 * fabs(usual->usual_number);
    // Tiled takes a name for a path, and may save it from another folder.
    case PROPERTY_FILE: return strcmp(value, ".") == 0 || strcmp(path_name(value), usual_text) == 0;
    default: return strcmp(value, usual_text) == 0;
    }
}

static bool is_changed(Schema *schema, const char *class_name, TiledProperty property) {
    if (!property.value[0]) return false;
    const SchemaProperty *usual = schema_probe_property(schema, class_name, property.name);
    return !usual || !is_usual(usual, property.value);
}

TiledProperties class_defaults(Importer *importer, const char *class_name, const char *read_as) {
    uint32_t number = table_number(&importer->class_names, read_as, strlen(read_as));
    if (number < importer->class_defaults.count) return importer->class_defaults.items[number];
    TiledProperties changed = {0};
    const TiledMap *map = importer->map;
    for (uint32_t c = 0; c < map->classes.count; c++) {
        const TiledClass *class = &map->classes.items[c];
        if (!names_match(class->name, class_name)) continue;
        for (uint32_t i = 0; i < class->properties.count && changed.count < TILED_MAX_PROPERTIES;
             i++)
            if (is_changed(&importer->usual, read_as, class->properties.items[i]))
                *ARRAY_PUSH(importer->scratch, &changed) = class->properties.items[i];
    }
    return *ARRAY_PUSH(importer->scratch, &importer->class_defaults) = changed;
}
