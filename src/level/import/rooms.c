// Rooms and stairs, which give each cell its floor and its ceiling.
#include "base/trig.h"
#include "level/import/importer.h"
#include "level/import/logic/logic.h"

#define LEAST_HEADROOM_M 2.0f
#define POOL_DEPTH_M 1.0f

static const char *const ROOFS[ROOF_STYLE_COUNT] = {
    [ROOF_FLAT] = "flat", [ROOF_BEAMS] = "beams", [ROOF_VAULT] = "vault"};

// Adds a room that is like the one given, but for what its properties say.
static void add_room(Importer *importer, PropertyReader *reader, Room room, RoomHeights heights) {
    room.walls = read_surface(importer, reader, "walls", "wallsFile", room.walls);
    room.ceiling = read_surface(importer, reader, "ceiling", "ceilingFile", room.ceiling);
    room.roof = (uint8_t)property_choice(reader, "roof", NAMES(ROOFS), room.roof);
    room.wainscot = property_bool(reader, "wainscot", room.wainscot);
    heights.headroom_m =
        property_number(reader, "ceilingHeight", heights.headroom_m, 0, MAX_GIVEN_HEIGHT_M);
    heights.floor_given = property_has(reader, "floorHeight");
    heights.floor_m = property_number(reader, "floorHeight", heights.floor_m, -MAX_GIVEN_HEIGHT_M,
                                      MAX_GIVEN_HEIGHT_M);
    heights.lamps_dead = !property_bool(reader, "lit", !heights.lamps_dead);
    *ARRAY_PUSH(importer->arena, &importer->level->rooms) = room;
    *ARRAY_PUSH(importer->scratch, &importer->room_heights) = heights;
}

void import_default_room(Importer *importer, PropertyReader *map) {
    const Level *level = importer->level;
    const ThemeDefaults *defaults = &level_theme(level)->defaults;
    Room room = {.name = "",
                 .area_m = {{0, 0}, {(float)level->width, (float)level->height}},
                 .walls = defaults->walls,
                 .ceiling = defaults->ceiling,
                 .wainscot = defaults->wainscot};
    add_room(importer, map, room, (RoomHeights){.headroom_m = defaults->headroom_m});
}

void import_room(Importer *importer, MapObject *object) {
    Level *level = importer->level;
    Room room = level->rooms.items[0];
    room.name = property_text(&object->reader, "name", object->tiled->name);
    room.area_m = object_area_on_map(importer, object, 0);
    CellRange range = cells_within(level, room.area_m);
    if (range.x0 == range.x1 || range.y0 == range.y1)
        property_warn(&object->reader, "it covers no tile; draw it as a rectangle");
    for (int y = range.y0; y < range.y1; y++)
        for (int x = range.x0; x < range.x1; x++)
            importer_cell(importer, x, y)->room = (uint16_t)level->rooms.count;
    Placement middle = {box2_centre(room.area_m), .scale = 1};
    add_sender(importer, object, PART_ROOM, level->rooms.count, middle);
    add_room(importer, &object->reader, room, importer->room_heights.items[0]);
}

static float ceiling_of(const Importer *importer, uint16_t room) {
    RoomHeights heights = importer->room_heights.items[room];
    return heights.headroom_m > 0 ? heights.floor_m + heights.headroom_m : LEVEL_SKY_M;
}

// People draw rooms up to their walls, which leaves the doorways out. Each goes to the lower of the
// two rooms that it joins, so that it has a floor that fits and no chimney above it.
static void join_doorways(Importer *importer) {
    const Level *level = importer->level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            Cell *cell = importer_cell(importer, x, y);
            for (int down = 0; down < 2 && cell->room == 0 && cell_is_walkable(cell); down++) {
                const Cell *a = level_cell(level, x - !down, y - down);
                const Cell *b = level_cell(level, x + !down, y + down);
                if (a->room == 0 || b->room == 0 || !cell_is_walkable(a) || !cell_is_walkable(b))
                    continue;
                cell->room = ceiling_of(importer, a->room) <= ceiling_of(importer, b->room)
                                 ? a->room
                                 : b->room;
            }
        }
    }
}

void lay_floors(Importer *importer) {
    const Level *level = importer->level;
    join_doorways(importer);
    for (int i = 0; i < level->width * level->height; i++) {
        Cell *cell = &level->cells[i];
        cell->floor_m = importer->room_heights.items[cell->room].floor_m;
        if (cell->kind == CELL_WATER) cell->floor_m -= POOL_DEPTH_M;
        cell->terrain_m = cell->floor_m;
    }
    if (level_has_landscape(level)) shape_shore(importer);
}

// The floor just beyond one end of a flight.
static float landing_m(const Level *level, CellRange range, bool down, bool far_end) {
    int x = (range.x0 + range.x1) / 2, y = (range.y0 + range.y1) / 2;
    if (down)
        y = far_end ? range.y1 : range.y0 - 1;
    else
        x = far_end ? range.x1 : range.x0 - 1;
    return level_cell(level, x, y)->floor_m;
}

void import_stairs(Importer *importer, MapObject *object) {
    PropertyReader *reader = &object->reader;
    const Level *level = importer->level;
    CellRange range = cells_within(level, object->area_m);
    int across = range.x1 - range.x0, along = range.y1 - range.y0;
    bool down = along > across, backward = false;
    float yaw_rad;
    if (object_yaw(object, &yaw_rad)) {
        Vec2 direction = yaw_to_direction(yaw_rad);
        down = fabsf(direction.y) > fabsf(direction.x);
        backward = (down ? direction.y : direction.x) < 0;
    }
    float from_m = property_number(reader, "fromHeight", landing_m(level, range, down, backward),
                                   -MAX_GIVEN_HEIGHT_M, MAX_GIVEN_HEIGHT_M);
    float to_m = property_number(reader, "toHeight", landing_m(level, range, down, !backward),
                                 -MAX_GIVEN_HEIGHT_M, MAX_GIVEN_HEIGHT_M);

    // There is one more rise than there are steps, as the landings lie outside the rectangle.
    int step_count = down ? along : across;
    float rise_m = (to_m - from_m) / (float)(step_count + 1);
    if (across == 0 || along == 0)
        property_warn(reader, "it covers no tile; draw it as a rectangle");
    else if (fabsf(rise_m) > LEVEL_MAX_STEP_M)
        property_warn(reader, "each step is %.2f m, and nobody can climb more than %.2f m",
                      fabsf(rise_m), LEVEL_MAX_STEP_M);
    for (int y = range.y0; y < range.y1; y++) {
        for (int x = range.x0; x < range.x1; x++) {
            Cell *cell = importer_cell(importer, x, y);
            int step = down ? y - range.y0 : x - range.x0;
            if (cell->kind != CELL_FLOOR && cell->kind != CELL_DECK) continue;
            cell->floor_m = from_m + rise_m * (float)(backward ? step_count - step : step + 1);
            if (!level_has_landscape(level)) cell->terrain_m = cell->floor_m;
        }
    }
}

void hang_ceilings(Importer *importer) {
    const Level *level = importer->level;
    int cell_count = level->width * level->height;
    // A cave's roof is level, and is measured from the highest ground beneath it.
    for (int i = 0; i < cell_count && level_has_landscape(level); i++) {
        const Cell *cell = &level->cells[i];
        RoomHeights *heights = &importer->room_heights.items[cell->room];
        if (cell_is_walkable(cell) && !heights->floor_given)
            heights->floor_m = max_float(heights->floor_m, cell->floor_m);
    }
    for (int i = 0; i < cell_count; i++) {
        Cell *cell = &level->cells[i];
        cell->ceiling_m =
            max_float(ceiling_of(importer, cell->room), cell->floor_m + LEAST_HEADROOM_M);
    }
}
