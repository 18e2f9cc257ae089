// The lie of a beach. Sand rises with its distance from the water, dunes are heaped on it, and then
// it settles: no slope stays too steep to walk, and it drifts up to meet every deck.
#include "base/noise.h"
#include "base/trig.h"
#include "level/import/importer.h"

#define WATERLINE_M 0.05f
#define INLAND_M 0.9f
#define BEACH_SLOPE 0.09f
#define SEA_BED_SLOPE 0.25f
#define SEA_DEPTH_M 3.0f
#define ROLL_M 0.22f
#define STEEPEST_SLOPE 0.3f // even a diagonal step is then less than LEVEL_MAX_STEP_M
#define DECK_CLEARANCE_M 0.08f
#define DECK_STEP_M 0.3f
#define DECK_ABOVE_TIDE_M 0.15f
#define FAR_M 1000.0f

static int cell_count(const Level *level) { return level->width * level->height; }

static float *new_field(const Importer *importer) {
    return ARENA_NEW(importer->scratch, float, (size_t)cell_count(importer->level));
}

// Lowers each value until none exceeds a neighbour by more than `slope` a metre. A sweep down the
// map and a sweep back up carry every limit everywhere. From zeros amid FAR_M, it gives distances.
static void limit_slope(const Level *level, float *field, float slope) {
    static const int BEHIND[][2] = {{-1, 0}, {0, -1}, {-1, -1}, {1, -1}};
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int n = 0; n < cell_count(level); n++) {
            int i = sign > 0 ? n : cell_count(level) - 1 - n;
            for (int k = 0; k < 4; k++) {
                int x = i % level->width + sign * BEHIND[k][0];
                int y = i / level->width + sign * BEHIND[k][1];
                if (x < 0 || y < 0 || x >= level->width || y >= level->height) continue;
                float run_m = k < 2 ? 1 : 1.41421356f;
                field[i] = min_float(field[i], field[y * level->width + x] + slope * run_m);
            }
        }
    }
}

static float blurred(const Level *level, const float *field, int x, int y) {
    float sum = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            sum += field[clamp_int(y + dy, 0, level->height - 1) * level->width +
                         clamp_int(x + dx, 0, level->width - 1)];
    return sum / 9;
}

// Metres inland from the water's edge, and negative at sea. Under rocks and decks lies whichever
// of sand and sea is nearer.
static float *measure_inland(const Importer *importer) {
    const Level *level = importer->level;
    float *to_water = new_field(importer), *to_land = new_field(importer);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < cell_count(level); i++) {
            CellKind kind = level->cells[i].kind;
            bool wet = pass == 0 ? kind == CELL_WATER : to_water[i] < to_land[i];
            bool dry = pass == 0 ? kind == CELL_SAND || kind == CELL_FLOOR : !wet;
            to_water[i] = wet ? 0 : FAR_M;
            to_land[i] = dry ? 0 : FAR_M;
        }
        limit_slope(level, to_water, 1);
        limit_slope(level, to_land, 1);
    }
    for (int i = 0; i < cell_count(level); i++)
        to_water[i] = to_water[i] > 0 ? to_water[i] - 0.5f : 0.5f - to_land[i];
    return to_water;
}

// Starts at `slope` and levels off at `most`.
static float ease_off(float run_m, float slope, float most_m) {
    float t = run_m * slope / most_m;
    return most_m * t / sqrtf(sqrtf(1 + t * t * t * t));
}

static float natural_height_m(float inland_m, Vec2 at_m) {
    if (inland_m < 0) return WATERLINE_M - ease_off(-inland_m, SEA_BED_SLOPE, SEA_DEPTH_M);
    float broad = noise2(vec2_scale(at_m, 1 / 7.0f), 1),
          fine = noise2(vec2_scale(at_m, 1 / 2.9f), 2);
    float roll = 1.5f * (broad - 0.5f) + 0.5f * (fine - 0.5f);
    return WATERLINE_M + ease_off(inland_m, BEACH_SLOPE, INLAND_M - WATERLINE_M) +
           ROLL_M * roll * smoothstep(0, 8, inland_m);
}

static Vec2 cell_centre(int x, int y) { return (Vec2){(float)x + 0.5f, (float)y + 0.5f}; }

void shape_shore(Importer *importer) {
    const Level *level = importer->level;
    const float *inland_m = measure_inland(importer);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            Cell *cell = importer_cell(importer, x, y);
            RoomHeights room = importer->room_heights.items[cell->room];
            cell->terrain_m =
                room.floor_given && cell->kind == CELL_SAND
                    ? room.floor_m
                    : natural_height_m(blurred(level, inland_m, x, y), cell_centre(x, y));
        }
    }
}

void import_dune(Importer *importer, MapObject *object) {
    float height_m = property_number(&object->reader, "height", 1, -10, 10);
    if (!level_has_landscape(importer->level)) {
        property_warn(&object->reader, "dunes need the theme 'beach'");
        return;
    }
    Vec2 along = yaw_to_direction(object->rotation_rad), half_m = object->half_size_m;
    if (half_m.x == 0 || half_m.y == 0) half_m = (Vec2){5, 5};
    float reach_m = max_float(half_m.x, half_m.y);
    CellRange range =
        cells_within(importer->level, box2_around(object->at_m, (Vec2){reach_m, reach_m}));
    for (int y = range.y0; y < range.y1; y++) {
        for (int x = range.x0; x < range.x1; x++) {
            Vec2 from_m = vec2_sub(cell_centre(x, y), object->at_m);
            Vec2 unit = {vec2_dot(from_m, along) / half_m.x, vec2_cross(along, from_m) / half_m.y};
            importer_cell(importer, x, y)->terrain_m +=
                height_m * smoothstep(1, 0, vec2_length(unit));
        }
    }
}

static bool is_built(const Cell *cell) {
    return cell->kind == CELL_DECK || cell->kind == CELL_FLOOR || cell->kind == CELL_SHELF;
}

static bool finds_own_level(const Importer *importer, const Cell *cell) {
    return is_built(cell) && !importer->room_heights.items[cell->room].floor_given;
}

// The sand's bounds. The least is negated, so that limit_slope can spread both.
typedef struct {
    float *most_m, *negated_least_m;
    bool *levelled;
    int *platform, *edge; // room for one platform's cells, and for the sand around it
} Settling;

// Gives the connected built cells around `first` one floor, a short step above the sand they meet.
static void level_platform(Importer *importer, Settling *settling, int first) {
    static const int NEIGHBOURS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Level *level = importer->level;
    int count = 1, edge_count = 0;
    float edge_sum_m = 0;
    settling->platform[0] = first;
    settling->levelled[first] = true;
    for (int n = 0; n < count; n++) {
        for (int k = 0; k < 4; k++) {
            int x = settling->platform[n] % level->width + NEIGHBOURS[k][0];
            int y = settling->platform[n] / level->width + NEIGHBOURS[k][1];
            const Cell *cell = level_cell(level, x, y);
            int i = y * level->width + x;
            if (cell->kind == CELL_SAND) {
                settling->edge[edge_count++] = i;
                edge_sum_m += cell->terrain_m;
            } else if (finds_own_level(importer, cell) && !settling->levelled[i]) {
                settling->levelled[i] = true;
                settling->platform[count++] = i;
            }
        }
    }
    float ground_m = edge_count ? edge_sum_m / (float)edge_count : level->cells[first].terrain_m;
    float floor_m = max_float(ground_m + 2 * DECK_CLEARANCE_M, level->tide_m + DECK_ABOVE_TIDE_M);
    for (int n = 0; n < count; n++) level->cells[settling->platform[n]].floor_m = floor_m;
    for (int n = 0; n < edge_count; n++) {
        int i = settling->edge[n];
        settling->most_m[i] = min_float(settling->most_m[i], floor_m - DECK_CLEARANCE_M);
        settling->negated_least_m[i] =
            min_float(settling->negated_least_m[i], DECK_STEP_M - floor_m);
    }
}

// Dry land stays above the sea whatever hollows were dug, and no slope on it is too steep.
static float *slump(const Importer *importer) {
    const Level *level = importer->level;
    float *most_m = new_field(importer);
    for (int i = 0; i < cell_count(level); i++)
        most_m[i] = clamp(level->cells[i].terrain_m, WATERLINE_M, MAX_GIVEN_HEIGHT_M);
    limit_slope(level, most_m, STEEPEST_SLOPE);
    for (int i = 0; i < cell_count(level); i++) {
        Cell *cell = &level->cells[i];
        cell->terrain_m =
            cell->kind == CELL_SAND ? most_m[i] : clamp(cell->terrain_m, -SEA_DEPTH_M, most_m[i]);
    }
    return most_m;
}

void settle_sand(Importer *importer) {
    const Level *level = importer->level;
    if (!level_has_landscape(level)) return;
    size_t count = (size_t)cell_count(level);
    Settling settling = {
        slump(importer), new_field(importer), ARENA_NEW(importer->scratch, bool, count),
        ARENA_NEW(importer->scratch, int, count), ARENA_NEW(importer->scratch, int, 4 * count)};
    for (int i = 0; i < cell_count(level); i++)
        if (finds_own_level(importer, &level->cells[i]) && !settling.levelled[i])
            level_platform(importer, &settling, i);
    limit_slope(level, settling.most_m, STEEPEST_SLOPE);
    limit_slope(level, settling.negated_least_m, STEEPEST_SLOPE);

    for (int i = 0; i < cell_count(level); i++) {
        Cell *cell = &level->cells[i];
        if (cell->kind == CELL_SAND)
            cell->terrain_m = max_float(settling.most_m[i], -settling.negated_least_m[i]);
        else if (cell->kind == CELL_WATER)
            cell->terrain_m = min_float(cell->terrain_m, -WATERLINE_M);
        else if (is_built(cell))
            cell->terrain_m = min_float(cell->terrain_m, cell->floor_m - DECK_CLEARANCE_M);
        if (!is_built(cell)) cell->floor_m = cell->terrain_m;
    }
}
