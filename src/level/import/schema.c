#include "level/import/schema.h"

#include <string.h>

SchemaClass *schema_class(Schema *schema, const char *name) {
    for (uint32_t i = 0; i < schema->classes.count; i++)
        if (strcmp(schema->classes.items[i].name, name) == 0) return &schema->classes.items[i];
    SchemaClass *class = ARRAY_PUSH(schema->arena, &schema->classes);
    class->name = name;
    return class;
}

void schema_note(Schema *schema, const char *class_name, SchemaProperty property) {
    SchemaClass *class = schema_class(schema, class_name);
    for (uint32_t i = 0; i < class->properties.count; i++)
        if (strcmp(class->properties.items[i].name, property.name) == 0) return;
    const char **choices = ARENA_NEW(schema->arena, const char *, property.choices.count);
    for (uint32_t i = 0; i < property.choices.count; i++) choices[i] = property.choices.items[i];
    property.choices.items = choices;
    *ARRAY_PUSH(schema->arena, &class->properties) = property;
}
