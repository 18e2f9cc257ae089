// The objects that the rules act on: the start, the exit, doors, and all that can be picked up.
#include "base/rng.h"
#include "base/trig.h"
#include "level/import/importer.h"
#include "level/import/logic/logic.h"
#include "level/import/snap.h"

#define EXIT_REACH_M 1.5f
#define EXIT_HALF_DEPTH_M 0.2f
#define EXIT_HALF_WIDTH_M 1.0f

static const char *const DIRECTIONS[DIRECTION_STYLE_COUNT] = {[DIRECTIONS_NONE] = "none",
                                                              [DIRECTIONS_PACES] = "paces",
                                                              [DIRECTIONS_SIGHT_LINES] =
                                                                  "sight_lines",
                                                              [DIRECTIONS_CHART] = "chart"};

// Any level may have any theme's items.
static const char *read_item_kind(const Level *level, PropertyReader *reader, uint32_t id) {
    const char *kinds[THEME_COUNT * 2 * MAX_THEME_ITEMS];
    uint32_t count = 0, usual = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const ThemeDefaults *defaults = &theme_info(theme)->defaults;
        uint32_t first = count;
        for (int i = 0; i < MAX_THEME_ITEMS && defaults->items[i]; i++)
            kinds[count++] = defaults->items[i];
        if (theme == level->theme && count > first) usual = first + id % (count - first);
        for (int i = 0; i < MAX_THEME_ITEMS && defaults->rare_items[i]; i++)
            kinds[count++] = defaults->rare_items[i];
    }
    return kinds[property_choice(reader, "kind", (Names){kinds, count}, (int)usual)];
}

static uint32_t count_things(const Level *level, ThingKind kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->things.count; i++) count += level->things.items[i].kind == kind;
    return count;
}

// From "../models/hall/old_clock.obj" to "Old clock".
static const char *title_from_file(Arena *arena, const char *file) {
    char *title = arena_format(arena, "%s", data_name(arena, NULL, FILE_MODEL, file));
    for (char *at = title; *at; at++)
        if (*at == '_') *at = ' ';
    if (title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
    return title;
}

static void read_find(PropertyReader *reader, Thing *thing, int usual_tier) {
    const char *model = read_data_name(reader, "model", FILE_MODEL, "");
    const char *title = property_text(reader, "title", "");
    warn_if_not_in_data(reader, FILE_MODEL, model);
    thing->own_model = model[0] != '\0';
    if (thing->own_model) {
        thing->model = model;
        thing->title =
            title[0] ? title
                     : title_from_file(reader->log->arena, property_text(reader, "model", ""));
    }
    thing->place.scale = property_number(reader, "scale", 1, 0.05f, 20);
    thing->tier = (uint8_t)property_int(reader, "tier", usual_tier, 1, TIER_COUNT);
    thing->required = property_bool(reader, "required", true);
}

// All but where it is.
static Thing read_thing(Importer *importer, MapObject *object, ThingKind kind) {
    static const char *const MODELS[THING_KIND_COUNT] = {[THING_CLUE] = "page",
                                                         [THING_BATTERY] = "battery",
                                                         [THING_SHOVEL] = "shovel",
                                                         [THING_DETECTOR] = "detector",
                                                         [THING_SECRET] = "secret"};
    PropertyReader *reader = &object->reader;
    const ThemeDefaults *defaults = &level_theme(importer->level)->defaults;
    Thing thing = {object->id,
                   kind,
                   MODELS[kind] ? MODELS[kind] : "",
                   {object->at_m, .scale = 1},
                   .area_m = {object->at_m, object->at_m},
                   .title = "",
                   .text = "",
                   .sketch = ""};
    switch (kind) {
    case THING_EXIT: thing.model = defaults->exit; break;
    case THING_ITEM:
        thing.model = read_item_kind(importer->level, reader, thing.id);
        read_find(reader, &thing, 1);
        break;
    case THING_KEY:
        thing.lock = (uint8_t)property_int(reader, "lock", 1, 1, LOCK_COUNT);
        thing.model = arena_format(importer->arena, "key_%d", thing.lock);
        break;
    case THING_DOOR:
        thing.lock = (uint8_t)property_int(reader, "lock", 0, 0, LOCK_COUNT);
        thing.open = property_bool(reader, "open", false);
        thing.model = arena_format(importer->arena, "%s_%d", defaults->door, thing.lock);
        break;
    case THING_CLUE:
        thing.title = property_text(reader, "title", "A torn page");
        thing.text = property_text(reader, "text", "");
        thing.sketch = read_data_name(reader, "sketch", FILE_SKETCH, "");
        thing.directions = (uint8_t)property_choice(reader, "directions", NAMES(DIRECTIONS), 0);
        break;
    case THING_TREASURE: {
        uint32_t next = 1 + count_things(importer->level, THING_TREASURE) % TREASURE_PIECE_COUNT;
        thing.piece =
            (uint8_t)property_int(reader, "piece", (int32_t)next, 1, TREASURE_PIECE_COUNT);
        thing.model = arena_format(importer->arena, "treasure_%d", thing.piece);
        read_find(reader, &thing, TIER_COUNT);
        break;
    }
    default: break;
    }
    return thing;
}

// Things that were dropped do not all point the same way.
static float scattered_yaw(uint32_t id) {
    Rng rng = {id};
    return rng_between(&rng, -PI, PI);
}

static void place_exit(const Level *level, Placement *place, bool turned) {
    if (level_theme(level)->defaults.exit_faces_downhill) {
        Vec2 at_m = place->at_m;
        Vec2 downhill = {level_terrain_m(level, (Vec2){at_m.x - 2, at_m.y}) -
                             level_terrain_m(level, (Vec2){at_m.x + 2, at_m.y}),
                         level_terrain_m(level, (Vec2){at_m.x, at_m.y - 2}) -
                             level_terrain_m(level, (Vec2){at_m.x, at_m.y + 2})};
        if (!turned) place->yaw_rad = direction_to_yaw(downhill);
        return;
    }
    WallFace face;
    Vec2 facing = turned ? yaw_to_direction(place->yaw_rad) : (Vec2){0, 0};
    if (!snap_find_wall(level, place->at_m, turned ? EXIT_REACH_M : 8, facing, &face)) return;
    place->yaw_rad = direction_to_yaw(face.outward);
    if (face.distance_m > EXIT_REACH_M) return;
    place->at_m = vec2_add_scaled(face.at_m, face.outward, EXIT_HALF_DEPTH_M);
    // In a corner it slides along the wall until it fits, and in a passage it takes the middle.
    Vec2 shift_m = {0, 0};
    float walls_beside = 0;
    for (int side = -1; side <= 1; side += 2) {
        Vec2 away = vec2_scale(vec2_right(face.outward), (float)side);
        WallFace beside;
        if (!snap_find_wall(level, place->at_m, EXIT_HALF_WIDTH_M, away, &beside)) continue;
        float clear_m = vec2_dot(vec2_sub(place->at_m, beside.at_m), away);
        if (clear_m < beside.distance_m - 0.01f) continue;
        shift_m = vec2_add_scaled(shift_m, away, EXIT_HALF_WIDTH_M - clear_m);
        walls_beside++;
    }
    Vec2 shifted_m = vec2_add_scaled(place->at_m, shift_m, 1 / max_float(walls_beside, 1));
    if (cell_is_walkable(level_cell_at(level, shifted_m))) place->at_m = shifted_m;
}

// Brings the wall down to the top of a door that stands between walls.
static void add_lintel(Importer *importer, Gap gap) {
    const Level *level = importer->level;
    Vec2 span_m = vec2_scale(vec2_right(gap.through), gap.width_m / 2 + 0.5f);
    if (level_cell_at(level, vec2_add(gap.centre_m, span_m))->kind != CELL_WALL ||
        level_cell_at(level, vec2_sub(gap.centre_m, span_m))->kind != CELL_WALL)
        return;
    Vec2 half_m = {gap.through.x == 0 ? gap.width_m / 2 : 0.5f,
                   gap.through.y == 0 ? gap.width_m / 2 : 0.5f};
    CellRange range = cells_within(level, box2_around(gap.centre_m, half_m));
    for (int y = range.y0; y < range.y1; y++) {
        for (int x = range.x0; x < range.x1; x++) {
            Cell *cell = importer_cell(importer, x, y);
            if (cell->ceiling_m < LEVEL_SKY_M)
                cell->ceiling_m = cell->floor_m + LEVEL_DOOR_HEIGHT_M;
        }
    }
}

float place_door(Importer *importer, MapObject *object, Placement *place, bool turned) {
    const Level *level = importer->level;
    Vec2 facing = turned ? yaw_to_direction(place->yaw_rad) : (Vec2){0, 0};
    Gap gap = {place->at_m, {1, 0}, 1};
    bool sized = property_has(&object->reader, "width");
    if (snap_find_doorway(level, place->at_m, facing, &gap))
        add_lintel(importer, gap);
    else if (!(turned && sized) && !snap_find_gateway(level, place->at_m, &gap) && !turned)
        property_warn(
            &object->reader,
            "it is in no gap 1 or 2 m wide; move it, or give it an 'angle' and a 'width'");
    place->at_m = gap.centre_m;
    if (!turned) place->yaw_rad = direction_to_yaw(gap.through);
    return property_number(&object->reader, "width", gap.width_m, 0.5f, 4);
}

// Whether something that is picked up is in furniture, or waits for a signal.
static void read_hiding(Importer *importer, MapObject *object, Thing *thing) {
    PropertyReader *reader = &object->reader;
    thing->when = read_signal(importer, object, "when");
    thing->given = property_bool(reader, "given", false);
    thing->stashed = property_bool(reader, "hidden", false);
    if (thing->given && !thing->when) property_fail(reader, "to be 'given' it needs a 'when'");
    if (thing->stashed && thing->when)
        property_fail(reader, "it cannot both be 'hidden' in furniture and appear by a 'when'");
    if (thing->stashed) thing->area_m = object_area_on_map(importer, object, 1);
}

static void add_thing(Importer *importer, MapObject *object, Thing thing) {
    Level *level = importer->level;
    if (thing_is_pickup(thing.kind) || thing.kind == THING_DOOR)
        add_sender(importer, object, PART_THING, level->things.count, thing.place);
    *ARRAY_PUSH(importer->arena, &level->things) = thing;
}

void import_thing(Importer *importer, MapObject *object) {
    const Level *level = importer->level;
    Thing thing = read_thing(importer, object, object->variant);
    Placement *place = &thing.place;
    bool turned = object_yaw(object, &place->yaw_rad), is_loose = false;
    if (thing.kind == THING_DOOR) {
        thing.width_m = place_door(importer, object, place, turned);
    } else if (thing.kind == THING_EXIT) {
        place_exit(level, place, turned);
    } else if (thing.kind == THING_START || thing_kind_is_boss(thing.kind)) {
        if (!turned) place->yaw_rad = snap_find_open_yaw(level, place->at_m);
    } else {
        if (!turned) place->yaw_rad = scattered_yaw(thing.id);
        is_loose = true;
        read_hiding(importer, object, &thing);
    }

    const Cell *cell = level_cell_at(level, place->at_m);
    place->base_m = level_afloat_m(level, place->at_m, 0);
    if ((is_loose || thing.kind == THING_EXIT) && property_has(&object->reader, "elevation"))
        place->base_m += property_number(&object->reader, "elevation", 0, 0, MAX_GIVEN_HEIGHT_M);
    else if (is_loose)
        place->base_m = resting_height_m(importer, place->at_m, place->base_m, 0);
    if (thing.kind == THING_START && !cell_is_walkable(cell))
        property_fail(&object->reader, "it must stand on floor, sand or deck");
    else if (!cell_is_walkable(cell) && !thing.stashed && !thing.given &&
             !(thing.kind == THING_EXIT && cell->kind == CELL_WATER))
        property_warn(&object->reader,
                      "it is not on floor, sand or deck, so it may be out of reach");
    object->at_m = place->at_m;
    if (thing.kind != THING_DOOR || !import_signal_door(importer, object, &thing))
        add_thing(importer, object, thing);
}

static bool has_sand(const Level *level, Box2 area_m) {
    for (int y = floor_to_int(area_m.min.y); (float)y < area_m.max.y; y++)
        for (int x = floor_to_int(area_m.min.x); (float)x < area_m.max.x; x++)
            if (level_cell(level, x, y)->kind == CELL_SAND) return true;
    return false;
}

void import_buried(Importer *importer, MapObject *object) {
    static const char *const CONTENTS[] = {"item", "key", "treasure", "battery", "secret"};
    static const ThingKind KINDS[] = {THING_ITEM, THING_KEY, THING_TREASURE, THING_BATTERY,
                                      THING_SECRET};
    Thing thing = read_thing(
        importer, object, KINDS[property_choice(&object->reader, "contains", NAMES(CONTENTS), 0)]);
    thing.buried = true;
    thing.when = read_signal(importer, object, "when");
    thing.area_m = object_area_on_map(importer, object, 0.5f);
    if (!has_sand(importer->level, thing.area_m))
        property_fail(&object->reader, "there is no sand in its area to bury anything in");
    thing.place.at_m = box2_centre(thing.area_m);
    thing.place.base_m = level_ground_m(importer->level, thing.place.at_m);
    thing.place.yaw_rad = scattered_yaw(thing.id);

    const MapObject *clue = object_reference(importer, object, "clue");
    if (clue && object_is_thing(clue, THING_CLUE))
        thing.clue_id = clue->id;
    else if (clue)
        property_warn(&object->reader, "its clue is object %u, which is not of class 'clue'",
                      clue->id);
    add_thing(importer, object, thing);
}
