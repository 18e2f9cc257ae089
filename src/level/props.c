#include "level/props.h"

#include <string.h>

const PropInfo *prop_info(const char *name) {
    const PropTable *tables[] = {&LIBRARY_PROPS, &BEACH_PROPS};
    for (size_t table = 0; table < COUNT_OF(tables); table++)
        for (uint32_t i = 0; i < tables[table]->count; i++)
            if (strcmp(tables[table]->items[i].name, name) == 0) return &tables[table]->items[i];
    return NULL;
}
