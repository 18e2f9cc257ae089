// Rooms and stairs, which give each cell its floor and its ceiling.
#include "base/trig.h"
#include "load/import/importer.h"

#define USUAL_HEADROOM_M 3.6f
#define LEAST_HEADROOM_M 2.0f
#define POOL_DEPTH_M 1.0f

static const char *const ROOFS[ROOF_STYLE_COUNT] = {
    [ROOF_FLAT] = "flat", [ROOF_BEAMS] = "beams", [ROOF_VAULT] = "vault"};

static uint8_t read_surface(Importer *importer, Subject *subject, const char *name, uint8_t usual) {
    int surface = subject_choice(subject, name, importer->surfaces, usual);
    return surface == SURFACE_DEFAULT ? usual : (uint8_t)surface;
}

// Adds a room that is like the one given, but for what the subject says.
static void add_room(Importer *importer, Subject *subject, Room room, RoomHeights heights) {
    room.walls = read_surface(importer, subject, "walls", room.walls);
    room.ceiling = read_surface(importer, subject, "ceiling", room.ceiling);
    room.roof = (uint8_t)subject_choice(subject, "roof", NAMES(ROOFS), room.roof);
    room.wainscot = subject_bool(subject, "wainscot", room.wainscot);
    heights.headroom_m =
        subject_number(subject, "ceilingHeight", heights.headroom_m, 0, MAX_GIVEN_HEIGHT_M);
    heights.floor_given = subject_has(subject, "floorHeight");
    heights.floor_m = subject_number(subject, "floorHeight", heights.floor_m, -MAX_GIVEN_HEIGHT_M,
                                     MAX_GIVEN_HEIGHT_M);
    *ARRAY_PUSH(importer->arena, &importer->level->rooms) = room;
    *ARRAY_PUSH(importer->scratch, &importer->room_heights) = heights;
}

void import_default_room(Importer *importer, Subject *map) {
    const Level *level = importer->level;
    bool indoors = level->theme == THEME_LIBRARY;
    Room room = {.name = "",
                 .area_m = {{0, 0}, {(float)level->width, (float)level->height}},
                 .walls = indoors ? SURFACE_WALLPAPER_GREEN : SURFACE_ASHLAR,
                 .ceiling = indoors ? SURFACE_PLASTER : SURFACE_ROCK,
                 .wainscot = indoors};
    add_room(importer, map, room, (RoomHeights){.headroom_m = indoors ? USUAL_HEADROOM_M : 0});
}

void import_room(Importer *importer, Drawn *drawn) {
    Level *level = importer->level;
    Room room = level->rooms.items[0];
    room.name = subject_text(&drawn->subject, "name", drawn->object->name);
    room.area_m = drawn_area_on_map(importer, drawn, 0);
    CellRange range = cells_within(level, room.area_m);
    if (range.x0 == range.x1 || range.y0 == range.y1)
        subject_warn(&drawn->subject, "it covers no tile; draw it as a rectangle");
    for (int y = range.y0; y < range.y1; y++)
        for (int x = range.x0; x < range.x1; x++)
            importer_cell(importer, x, y)->room = (uint16_t)level->rooms.count;
    add_room(importer, &drawn->subject, room, importer->room_heights.items[0]);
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
    if (level->theme == THEME_BEACH) shape_shore(importer);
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

void import_stairs(Importer *importer, Drawn *drawn) {
    Subject *subject = &drawn->subject;
    const Level *level = importer->level;
    CellRange range = cells_within(level, drawn->area_m);
    int across = range.x1 - range.x0, along = range.y1 - range.y0;
    bool down = along > across, backward = false;
    float yaw_rad;
    if (drawn_yaw(drawn, &yaw_rad)) {
        Vec2 direction = yaw_to_direction(yaw_rad);
        down = fabsf(direction.y) > fabsf(direction.x);
        backward = (down ? direction.y : direction.x) < 0;
    }
    float from_m = subject_number(subject, "fromHeight", landing_m(level, range, down, backward),
                                  -MAX_GIVEN_HEIGHT_M, MAX_GIVEN_HEIGHT_M);
    float to_m = subject_number(subject, "toHeight", landing_m(level, range, down, !backward),
                                -MAX_GIVEN_HEIGHT_M, MAX_GIVEN_HEIGHT_M);

    // There is one more rise than there are steps, as the landings lie outside the rectangle.
    int step_count = down ? along : across;
    float rise_m = (to_m - from_m) / (float)(step_count + 1);
    if (across == 0 || along == 0)
        subject_warn(subject, "it covers no tile; draw it as a rectangle");
    else if (fabsf(rise_m) > LEVEL_MAX_STEP_M)
        subject_warn(subject, "each step is %.2f m, and nobody can climb more than %.2f m",
                     fabsf(rise_m), LEVEL_MAX_STEP_M);
    for (int y = range.y0; y < range.y1; y++) {
        for (int x = range.x0; x < range.x1; x++) {
            Cell *cell = importer_cell(importer, x, y);
            int step = down ? y - range.y0 : x - range.x0;
            if (cell->kind != CELL_FLOOR && cell->kind != CELL_DECK) continue;
            cell->floor_m = from_m + rise_m * (float)(backward ? step_count - step : step + 1);
            if (level->theme == THEME_LIBRARY) cell->terrain_m = cell->floor_m;
        }
    }
}

void hang_ceilings(Importer *importer) {
    const Level *level = importer->level;
    int cell_count = level->width * level->height;
    // A cave's roof is level, and is measured from the highest ground beneath it.
    for (int i = 0; i < cell_count && level->theme == THEME_BEACH; i++) {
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
