#include "level/import/project.h"

#include <string.h>

#include <cJSON.h>

#include "base/number.h"

#define CLASS_COLOUR "#ffffcb5c"

static bool same_choices(Names a, Names b) {
    for (uint32_t i = 0; i < a.count && a.count == b.count; i++)
        if (strcmp(a.items[i], b.items[i]) != 0) return false;
    return a.count == b.count;
}

// Properties with the same choices share one enumeration, named after the first of them.
static const SchemaProperty *first_with(const Schema *schema, Names choices,
                                        const char **class_name) {
    for (uint32_t c = 0; c < schema->classes.count; c++) {
        const SchemaClass *class = &schema->classes.items[c];
        *class_name = class->name;
        for (uint32_t p = 0; p < class->properties.count; p++)
            if (same_choices(class->properties.items[p].choices, choices))
                return &class->properties.items[p];
    }
    return NULL;
}

static const char *enum_name(Arena *arena, const Schema *schema, Names choices) {
    const char *class_name = "";
    const SchemaProperty *first = first_with(schema, choices, &class_name);
    return arena_format(arena, "%s_%s", class_name, first ? first->name : "");
}

static cJSON *usual_value(Arena *arena, const SchemaProperty *property) {
    double number = 0;
    switch (property->type) {
    case PROPERTY_BOOL: return cJSON_CreateBool(property->usual_number != 0);
    case PROPERTY_WHOLE:
    case PROPERTY_OBJECT: return cJSON_CreateNumber(property->usual_number);
    case PROPERTY_NUMBER:
        // It was a float, whose last digits would show.
        number_parse(arena_format(arena, "%.6g", property->usual_number), &number);
        return cJSON_CreateNumber(number);
    default: return cJSON_CreateString(property->usual_text ? property->usual_text : "");
    }
}

// The two files differ in the letter case of one key.
static cJSON *members(Arena *arena, const Schema *schema, const SchemaClass *class,
                      const char *enum_key) {
    static const char *const TYPES[] = {
        [PROPERTY_TEXT] = "string",  [PROPERTY_FILE] = "file",    [PROPERTY_CHOICE] = "string",
        [PROPERTY_WHOLE] = "int",    [PROPERTY_NUMBER] = "float", [PROPERTY_BOOL] = "bool",
        [PROPERTY_COLOUR] = "color", [PROPERTY_OBJECT] = "object"};
    cJSON *list = cJSON_CreateArray();
    for (uint32_t i = 0; i < class->properties.count; i++) {
        const SchemaProperty *property = &class->properties.items[i];
        cJSON *member = cJSON_CreateObject();
        cJSON_AddItemToArray(list, member);
        cJSON_AddStringToObject(member, "name", property->name);
        cJSON_AddStringToObject(member, "type", TYPES[property->type]);
        if (property->type == PROPERTY_CHOICE)
            cJSON_AddStringToObject(member, enum_key, enum_name(arena, schema, property->choices));
        cJSON_AddItemToObject(member, "value", usual_value(arena, property));
    }
    return list;
}

static cJSON *add_type(cJSON *types, const char *name, const char *kind) {
    cJSON *type = cJSON_CreateObject();
    cJSON_AddItemToArray(types, type);
    cJSON_AddNumberToObject(type, "id", cJSON_GetArraySize(types));
    cJSON_AddStringToObject(type, "name", name);
    cJSON_AddStringToObject(type, "type", kind);
    return type;
}

static void add_enums(Arena *arena, const Schema *schema, const SchemaClass *class, cJSON *types) {
    for (uint32_t i = 0; i < class->properties.count; i++) {
        const SchemaProperty *property = &class->properties.items[i];
        Names choices = property->choices;
        if (choices.count == 0 || first_with(schema, choices, &(const char *){0}) != property)
            continue;
        cJSON *type = add_type(types, enum_name(arena, schema, choices), "enum");
        cJSON_AddStringToObject(type, "storageType", "string");
        cJSON_AddItemToObject(type, "values",
                              cJSON_CreateStringArray(choices.items, (int)choices.count));
        cJSON_AddFalseToObject(type, "valuesAsFlags");
    }
}

static void add_class(Arena *arena, const Schema *schema, const SchemaClass *class, cJSON *types) {
    cJSON *type = add_type(types, class->name, "class");
    cJSON_AddStringToObject(type, "color", CLASS_COLOUR);
    cJSON_AddFalseToObject(type, "drawFill");
    cJSON *uses = cJSON_AddArrayToObject(type, "useAs");
    if (class->uses & USED_BY_MAP) cJSON_AddItemToArray(uses, cJSON_CreateString("map"));
    if (class->uses & USED_BY_OBJECT) cJSON_AddItemToArray(uses, cJSON_CreateString("object"));
    if (class->uses & USED_BY_TILE) cJSON_AddItemToArray(uses, cJSON_CreateString("tile"));
    cJSON_AddItemToObject(type, "members", members(arena, schema, class, "propertyType"));
}

static const char *finish(Arena *arena, cJSON *root) {
    char *printed = cJSON_Print(root);
    const char *text = arena_format(arena, "%s\n", printed ? printed : "");
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}

const char *tiled_project_text(Arena *arena, const Schema *schema) {
    cJSON *project = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(project, "folders"), cJSON_CreateString("."));
    cJSON_AddStringToObject(project, "objectTypesFile", OBJECT_TYPES_FILE);
    cJSON *types = cJSON_AddArrayToObject(project, "propertyTypes");
    for (uint32_t i = 0; i < schema->classes.count; i++)
        add_enums(arena, schema, &schema->classes.items[i], types);
    for (uint32_t i = 0; i < schema->classes.count; i++)
        add_class(arena, schema, &schema->classes.items[i], types);
    return finish(arena, project);
}

const char *tiled_object_types_text(Arena *arena, const Schema *schema) {
    cJSON *types = cJSON_CreateArray();
    for (uint32_t i = 0; i < schema->classes.count; i++) {
        const SchemaClass *class = &schema->classes.items[i];
        if (class->uses == USED_BY_MAP) continue;
        cJSON *type = cJSON_CreateObject();
        cJSON_AddItemToArray(types, type);
        cJSON_AddStringToObject(type, "name", class->name);
        cJSON_AddStringToObject(type, "color", CLASS_COLOUR);
        cJSON_AddItemToObject(type, "properties", members(arena, schema, class, "propertytype"));
    }
    return finish(arena, types);
}
