#include "content/props/props.h"

#include <string.h>

static const PropTable *const TABLES[] = {&LIBRARY_PROPS, &BEACH_PROPS, &CREW_PROPS, &HAUNT_PROPS};

const PropInfo *prop_info_at(uint32_t index) {
    for (size_t table = 0; table < COUNT_OF(TABLES); index -= TABLES[table++]->count)
        if (index < TABLES[table]->count) return &TABLES[table]->items[index];
    return NULL;
}

const PropInfo *prop_info(const char *name) {
    const PropInfo *info = prop_info_at(0);
    for (uint32_t next = 1; info && strcmp(info->name, name) != 0; next++)
        info = prop_info_at(next);
    return info;
}
