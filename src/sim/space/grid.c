#include "sim/space/grid.h"

#include <string.h>

void grid_clear(Grid *grid, int width, int height) {
    memset(grid, 0, sizeof *grid);
    grid->width = width;
    grid->height = height;
}

static uint8_t cell_along(float at_m, int side) {
    return (uint8_t)clamp(at_m, 0, (float)(side - 1));
}

static GridSpan span_of(const Grid *grid, Box2 box_m) {
    return (GridSpan){cell_along(box_m.min.x, grid->width), cell_along(box_m.min.y, grid->height),
                      cell_along(box_m.max.x, grid->width), cell_along(box_m.max.y, grid->height)};
}

static uint32_t *list_of(Grid *grid, uint32_t id, int x, int y) {
    return grid->objects[id].spilled ? &grid->first_spilled : &grid->first[y * grid->width + x];
}

static void list_add(Grid *grid, uint32_t id, int x, int y) {
    uint32_t *link = list_of(grid, id, x, y);
    while (*link && grid->entries[*link].id > id) link = &grid->entries[*link].next;
    uint32_t entry = grid->first_free ? grid->first_free : ++grid->entries_made;
    grid->first_free = grid->entries[entry].next;
    grid->entries[entry] = (GridEntry){*link, (uint16_t)id, (uint8_t)x, (uint8_t)y};
    grid->entries_in_use++;
    *link = entry;
}

static void list_remove(Grid *grid, uint32_t id, int x, int y) {
    uint32_t *link = list_of(grid, id, x, y);
    while (grid->entries[*link].id != id) link = &grid->entries[*link].next;
    uint32_t entry = *link;
    *link = grid->entries[entry].next;
    grid->entries[entry] = (GridEntry){grid->first_free, GRID_MAX_OBJECTS};
    grid->first_free = entry;
    grid->entries_in_use--;
}

typedef void ListChange(Grid *grid, uint32_t id, int x, int y);

static void change_lists(Grid *grid, uint32_t id, ListChange *change) {
    const GridObject *object = &grid->objects[id];
    if (object->spilled) {
        change(grid, id, 0, 0);
        return;
    }
    for (int y = object->span.top; y <= object->span.bottom; y++)
        for (int x = object->span.left; x <= object->span.right; x++) change(grid, id, x, y);
}

void grid_remove(Grid *grid, uint32_t id) {
    if (!grid->objects[id].placed) return;
    change_lists(grid, id, list_remove);
    grid->objects[id].placed = false;
}

// One entry an object is held back, so that spilling always works.
static bool has_room(const Grid *grid, uint32_t entries) {
    return grid->entries_in_use + entries < GRID_MAX_ENTRIES - GRID_MAX_OBJECTS;
}

void grid_reserve(Grid *grid, uint32_t entries) { grid->full = !has_room(grid, entries); }

void grid_place(Grid *grid, uint32_t id, Box2 box_m) {
    GridObject *object = &grid->objects[id];
    GridSpan span = span_of(grid, box_m);
    object->box_m = box_m;
    if (object->placed && memcmp(&span, &object->span, sizeof span) == 0) return;

    grid_remove(grid, id);
    uint32_t cells = (uint32_t)((span.right - span.left + 1) * (span.bottom - span.top + 1));
    object->spilled = grid->full || !has_room(grid, cells);
    object->span = span;
    object->placed = true;
    change_lists(grid, id, list_add);
}

GridSearch grid_search(const Grid *grid, Box2 box_m) {
    GridSpan span = span_of(grid, box_m);
    // It begins with the spilled objects, as if they were a cell before the first.
    return (GridSearch){grid, box_m, span, span.left - 1, span.top, grid->first_spilled};
}

// Two boxes may share many cells. Answering only in the top left one gives each object once, with
// no need to remember which have been seen.
static bool is_first_shared_cell(int x, int y, GridSpan a, GridSpan b) {
    return x == max_int(a.left, b.left) && y == max_int(a.top, b.top);
}

bool grid_next(GridSearch *search, uint32_t *id) {
    const Grid *grid = search->grid;
    for (;;) {
        while (search->entry) {
            GridEntry entry = grid->entries[search->entry];
            const GridObject *object = &grid->objects[entry.id];
            search->entry = entry.next;
            if ((object->spilled ||
                 is_first_shared_cell(entry.x, entry.y, search->span, object->span)) &&
                box2_overlap(object->box_m, search->box_m)) {
                *id = entry.id;
                return true;
            }
        }
        if (++search->x > search->span.right) {
            search->x = search->span.left;
            search->y++;
        }
        if (search->y > search->span.bottom) return false;
        search->entry = grid->first[search->y * grid->width + search->x];
    }
}

typedef struct {
    GridPair *items;
    uint32_t count, capacity;
} Pairs;

static void add_pair(Pairs *pairs, uint32_t a, uint32_t b) {
    if (pairs->count < pairs->capacity)
        pairs->items[pairs->count] = a < b ? (GridPair){a, b} : (GridPair){b, a};
    pairs->count++;
}

uint32_t grid_pairs(const Grid *grid, GridPair *pairs, uint32_t capacity) {
    Pairs found = {pairs, 0, capacity};
    // Each entry meets those after it in its cell, so a cell that is empty or has one costs
    // nothing.
    for (uint32_t i = 1; i <= grid->entries_made; i++) {
        GridEntry entry = grid->entries[i];
        if (!entry.next || entry.id == GRID_MAX_OBJECTS) continue;
        const GridObject *object = &grid->objects[entry.id];
        for (uint32_t j = entry.next; j && !object->spilled; j = grid->entries[j].next) {
            const GridObject *other = &grid->objects[grid->entries[j].id];
            if (is_first_shared_cell(entry.x, entry.y, object->span, other->span) &&
                box2_overlap(object->box_m, other->box_m))
                add_pair(&found, entry.id, grid->entries[j].id);
        }
    }
    for (uint32_t i = grid->first_spilled; i; i = grid->entries[i].next) {
        uint32_t id = grid->entries[i].id;
        GridSearch search = grid_search(grid, grid->objects[id].box_m);
        for (uint32_t other; grid_next(&search, &other);)
            if (other > id || !grid->objects[other].spilled) add_pair(&found, id, other);
    }
    return found.count;
}
