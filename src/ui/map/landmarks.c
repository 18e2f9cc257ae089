#include "ui/map/landmarks.h"

#include <string.h>

#include "content/translatable.h"

#define CLUSTER_M 12.0f

static const Thing *page_with_sketch(const Level *level, const char *sketch) {
    for (uint32_t i = 0; sketch && sketch[0] && i < level->things.count; i++) {
        const Thing *page = &level->things.items[i];
        if (page->kind == THING_CLUE && strcmp(page->sketch, sketch) == 0) return page;
    }
    return NULL;
}

static bool outranks(const Landmark *a, const Landmark *b) {
    return a->on_a_page != b->on_a_page ? a->on_a_page : a->size_m > b->size_m;
}

static void offer(Landmarks *list, const Level *level, Landmark landmark) {
    landmark.on_a_page = page_with_sketch(level, landmark.sketch) != NULL;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const Landmark *other = &list->items[i];
        bool twin = strcmp(other->name, landmark.name) == 0 &&
                    vec2_distance(other->at_m, landmark.at_m) < CLUSTER_M;
        // The list is in order, so a twin that outranks this comes before any that gives way to it.
        if (twin && !outranks(&landmark, other) && kept == i) return;
        if (!twin) list->items[kept++] = *other;
    }
    list->count = min_int(kept + 1, MAX_LANDMARKS);
    for (; kept > 0 && outranks(&landmark, &list->items[kept - 1]); kept--)
        if (kept < MAX_LANDMARKS) list->items[kept] = list->items[kept - 1];
    if (kept < MAX_LANDMARKS) list->items[kept] = landmark;
}

static void offer_prop(Landmarks *list, const Level *level, const Prop *prop) {
    const PropInfo *info = prop_info(prop->model);
    Landmark landmark = {.at_m = prop->place.at_m, .size_m = vec2_length(prop->half_size_m)};
    if (info) {
        landmark.name = info->landmark.name;
        landmark.sketch = info->landmark.sketch;
    }
    // Any other model is a landmark if a page has a sketch of the same name.
    const Thing *page = landmark.name ? NULL : page_with_sketch(level, prop->model);
    if (page) {
        landmark.name = page->title;
        landmark.sketch = page->sketch;
    }
    if (landmark.name) offer(list, level, landmark);
}

// How many cells of deck lead from this one, in a line, with deep water beside them.
static int deck_over_water(const Level *level, int x, int y, int dx, int dy) {
    int count = 0;
    for (; level_cell(level, x, y)->kind == CELL_DECK; x += dx, y += dy)
        count += level_cell(level, x + dy, y + dx)->kind == CELL_WATER ||
                 level_cell(level, x - dy, y - dx)->kind == CELL_WATER;
    return count;
}

// A pier is named where it leaves the land.
static void offer_piers(Landmarks *list, const Explored *explored) {
    static const int WAYS[][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const Level *level = explored->level;
    for (int i = 0; i < level->width * level->height; i++) {
        int x = i % level->width, y = i / level->width;
        if (level->cells[i].kind != CELL_DECK || !explored_cell(explored, x, y)) continue;
        for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
            int dx = WAYS[way][0], dy = WAYS[way][1];
            if (level_cell(level, x - dx, y - dy)->kind != CELL_SAND) continue;
            int length = deck_over_water(level, x, y, dx, dy);
            if (length > 1)
                offer(list, level,
                      (Landmark){TR_LATER("Pier"),
                                 "pier",
                                 {(float)x + 0.5f, (float)y + 0.5f},
                                 (float)length});
        }
    }
}

Landmarks landmarks_seen(const Explored *explored) {
    const Level *level = explored->level;
    Landmarks list = {0};
    for (uint32_t i = 0; i < level->props.count; i++)
        if (explored_at(explored, level->props.items[i].place.at_m))
            offer_prop(&list, level, &level->props.items[i]);
    offer_piers(&list, explored);
    // Of several of a kind, a page is taken to mean the largest.
    for (int i = 0; i < list.count; i++)
        for (int larger = 0; larger < i; larger++)
            if (strcmp(list.items[larger].name, list.items[i].name) == 0)
                list.items[i].on_a_page = false;
    return list;
}
