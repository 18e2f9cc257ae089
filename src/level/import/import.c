// The map's own properties, the classes of object, and the order in which they are imported.
#include <string.h>

#include "level/import/import.h"
#include "level/import/importer.h"
#include "level/import/logic/logic.h"
#include "level/pack.h"
#include "level/spans.h"
#include "level/staging.h"

typedef enum {
    PASS_ROOMS,
    PASS_DUNES,
    PASS_STAIRS,
    PASS_SCENERY,
    PASS_THINGS,
    PASS_PARTS,
    PASS_EVENTS,
    PASS_COUNT
} Pass;

typedef void ImportFn(Importer *importer, MapObject *object);

struct ObjectClass {
    const char *name;
    ImportFn *import; // NULL for one that only marks a place
    Pass pass;
    int variant;
};

#define BOSS_CLASS(KIND, name) {name, import_thing, PASS_THINGS, THING_##KIND},

// clang-format off
static const ObjectClass CLASSES[] = {
    {"room", import_room, PASS_ROOMS},
    {"dune", import_dune, PASS_DUNES},
    {"stairs", import_stairs, PASS_STAIRS},
    {"prop", import_prop, PASS_SCENERY, SCENERY_PROP},
    {"lamp", import_prop, PASS_SCENERY, SCENERY_LAMP},
    {"picture", import_prop, PASS_SCENERY, SCENERY_PICTURE},
    {"sign", import_prop, PASS_SCENERY, SCENERY_SIGN},
    {"fence", import_line, PASS_SCENERY, LINE_FENCE},
    {"wall", import_line, PASS_SCENERY, LINE_WALL},
    {"marker", NULL, PASS_SCENERY},
    {"start", import_thing, PASS_THINGS, THING_START},
    {"exit", import_thing, PASS_THINGS, THING_EXIT},
    {"item", import_thing, PASS_THINGS, THING_ITEM},
    {"key", import_thing, PASS_THINGS, THING_KEY},
    {"door", import_thing, PASS_THINGS, THING_DOOR},
    {"clue", import_thing, PASS_THINGS, THING_CLUE},
    {"battery", import_thing, PASS_THINGS, THING_BATTERY},
    {"shovel", import_thing, PASS_THINGS, THING_SHOVEL},
    {"detector", import_thing, PASS_THINGS, THING_DETECTOR},
    {"treasure", import_thing, PASS_THINGS, THING_TREASURE},
    BOSS_THINGS(BOSS_CLASS)
    {"secret", import_thing, PASS_THINGS, THING_SECRET},
    {"buried", import_buried, PASS_THINGS},
    {"event", import_event, PASS_EVENTS},
    {"gate", import_gate, PASS_PARTS},
    {"kills", import_part, PASS_PARTS, PART_KILLS},
    {"tide", import_part, PASS_PARTS, PART_TIDE},
    {"plate", import_part, PASS_PARTS, PART_PLATE},
    {"load", import_part, PASS_PARTS, PART_LOAD},
    {"socket", import_part, PASS_PARTS, PART_SOCKET},
    {"sensor", import_part, PASS_PARTS, PART_SENSOR},
    {"beam", import_part, PASS_PARTS, PART_BEAM},
    {"mirror", import_part, PASS_PARTS, PART_MIRROR},
    {"ink", import_part, PASS_PARTS, PART_INK},
    {"barrier", import_barrier, PASS_PARTS},
    {"phase", import_phase, PASS_PARTS},
    {"mover", import_mover, PASS_PARTS},
    {"crew", import_part, PASS_PARTS, PART_CREW},
    {"dig", import_part, PASS_PARTS, PART_DIG},
    {"flood", import_machine, PASS_PARTS, MACHINE_FLOOD},
    {"shot", import_machine, PASS_PARTS, MACHINE_SHOT},
    {"hoist", import_machine, PASS_PARTS, MACHINE_HOIST},
    {"beacon", import_beacon, PASS_PARTS},
    {"surge", import_surge, PASS_PARTS},
    {"figure", import_figure, PASS_PARTS},
};
// clang-format on

typedef struct {
    const char *objects;
    uint32_t limit;
    void (*then)(Importer *importer); // what can be done once they are all in, or NULL
} PassInfo;

static const PassInfo PASSES[PASS_COUNT] = {
    [PASS_ROOMS] = {"rooms", LEVEL_MAX_ROOMS - 1, lay_floors},
    [PASS_DUNES] = {"dunes", LEVEL_MAX_ROOMS, settle_sand},
    [PASS_STAIRS] = {"stairs", LEVEL_MAX_ROOMS, hang_ceilings},
    [PASS_SCENERY] = {"pieces of scenery", LEVEL_MAX_PROPS, stack_props},
    [PASS_THINGS] = {"items, doors and other things", LEVEL_MAX_THINGS},
    [PASS_PARTS] = {"parts of logic", LEVEL_MAX_PARTS},
    [PASS_EVENTS] = {"events", LEVEL_MAX_EVENTS, connect_parts},
};

bool object_is_thing(const MapObject *object, ThingKind kind) {
    return object->class && object->class->import == import_thing && object->variant == (int)kind;
}

// How many of the ghosts that are still of the default kind become another kind.
static int32_t read_share(PropertyReader *map, const char *kind, int32_t *unclaimed) {
    int32_t count = property_int(map, kind, 0, 0, LEVEL_MAX_GHOSTS);
    if (count > *unclaimed) {
        property_warn(map, "'%s' is %d, but 'ghosts' leaves room for only %d", kind, count,
                      *unclaimed);
        count = *unclaimed;
    }
    *unclaimed -= count;
    return count;
}

static const char *read_optional_name(PropertyReader *map, const char *property, NamedKind kind) {
    const char *name = read_data_name(map, property, kind, "");
    return name[0] ? name : NULL;
}

#define MODEL_PROPERTY(KIND, name) name "Model",

static void read_ghost_models(Level *level, PropertyReader *map) {
    static const char *const PROPERTIES[GHOST_KIND_COUNT] = {GHOST_KINDS(MODEL_PROPERTY)};
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const char *property = kind == COMMON_GHOST_KIND
                                   ? property_spelling(map, "ghostModel", PROPERTIES[kind])
                                   : PROPERTIES[kind];
        level->ghost_models[kind] = read_optional_name(map, property, FILE_GHOST_MODEL);
    }
}

static void read_cast(Level *level, PropertyReader *map) {
    int32_t unclaimed = level->ghost_count = property_int(map, "ghosts", 3, 0, LEVEL_MAX_GHOSTS);
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const char *property = ghost_info(kind)->share.property;
        if (property) level->ghost_shares[kind] = read_share(map, property, &unclaimed);
    }
    read_ghost_models(level, map);
    level->cat = property_bool(map, "cat", true);
}

static void read_settings(Level *level, PropertyReader *map) {
    static const struct {
        const char *score, *multiplier;
        int32_t usual_score;
        float usual_multiplier;
    } TIERS[TIER_COUNT] = {{"score1", "scoreMultiplier1", 100, 1.5f},
                           {"score2", "scoreMultiplier2", 250, 2},
                           {"score3", "scoreMultiplier3", 500, 3}};
    level->theme = (uint8_t)property_choice(map, "theme", NAMES(THEME_NAMES), DEFAULT_THEME);
    const ThemeDefaults *defaults = &level_theme(level)->defaults;
    level->title = property_text(map, "title", defaults->title);
    level->subtitle = property_text(map, "subtitle", "");
    for (int i = 0; i < TIER_COUNT; i++) {
        level->score[i] =
            property_int(map, TIERS[i].score, TIERS[i].usual_score, 0, LEVEL_MAX_SCORE);
        level->score_multiplier[i] =
            property_number(map, TIERS[i].multiplier, TIERS[i].usual_multiplier, 0, 100);
    }
    level->time_limit_s =
        property_int(map, "timeLimit", defaults->time_limit_s, 1, LEVEL_MAX_SECONDS);
    level->time_bonus_multiplier = property_number(map, "timeBonusMultiplier", 5, 0, 1000);
    level->tide_m = property_number(map, "tide", defaults->tide_m, 0, 10);
    read_cast(level, map);
    level->music = read_optional_name(map, "music", FILE_SOUND);
    level->recharge_s = property_number(map, "recharge", 0, 0, LEVEL_MAX_SECONDS);
    level->ambient = property_number(map, "ambient", 1, 0, 100);
    level->storm = property_bool(map, "storm", false);
    level->dawn = property_bool(map, "dawn", false);
    level->debug = property_bool(map, "debug", false);
}

static void list_names(Importer *importer) {
    const char **surfaces = ARENA_NEW(importer->scratch, const char *, SURFACE_COUNT);
    for (int i = 0; i < SURFACE_COUNT; i++) surfaces[i] = SURFACES[i].name;
    importer->surfaces = (Names){surfaces, SURFACE_COUNT};

    uint32_t count = 0;
    while (prop_info_at(count)) count++;
    const char **kinds = ARENA_NEW(importer->scratch, const char *, count + 1);
    kinds[count] = "none";
    for (uint32_t i = 0; i < count; i++) kinds[i] = prop_info_at(i)->name;
    importer->prop_kinds = (Names){kinds, count};
    importer->lamp_kinds = (Names){kinds, count + 1};
}

Names object_class_names(Arena *arena) {
    const char **names = ARENA_NEW(arena, const char *, COUNT_OF(CLASSES));
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) names[i] = CLASSES[i].name;
    return (Names){names, COUNT_OF(CLASSES)};
}

static void classify(Importer *importer, MapObject *object, Names classes) {
    const char *name = object->tiled->class_name;
    int found = names_find(classes, name);
    object->reader.id = object->id;
    object->reader.label = arena_format(importer->scratch, "object %u", object->id);
    if (found >= 0) {
        object->class = &CLASSES[found];
        object->variant = CLASSES[found].variant;
        object->reader.class_name = CLASSES[found].name;
        object->reader.from_class = class_defaults(importer, name, CLASSES[found].name);
        object->reader.label =
            arena_format(importer->scratch, "object %u (%s)", object->id, CLASSES[found].name);
    } else if (name[0]) {
        property_warn_unknown(&object->reader, "class", name, classes);
    } else if (object->tiled->shape != TILED_TEXT) { // which is a note to the designer
        property_warn(&object->reader,
                      "it has no class, such as 'item' or 'prop', so it is ignored");
    }
}

// Maps from old or other editors lack ids or repeat them, and get fresh ones.
static void measure_objects(Importer *importer) {
    const TiledMap *map = importer->map;
    Names classes = object_class_names(importer->scratch);
    uint32_t highest_id = 0;
    for (uint32_t i = 0; i < map->objects.count; i++)
        if (map->objects.items[i].id > highest_id) highest_id = map->objects.items[i].id;
    for (uint32_t i = 0; i < map->objects.count; i++) {
        MapObject object = object_measure(importer, &map->objects.items[i]);
        if (object.id == 0 ||
            table_number(&importer->object_ids, &object.id, sizeof object.id) < i) {
            object.id = ++highest_id;
            table_number(&importer->object_ids, &object.id, sizeof object.id);
        }
        classify(importer, &object, classes);
        *ARRAY_PUSH(importer->scratch, &importer->objects) = object;
    }
}

static bool run_pass(Importer *importer, Pass pass) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < importer->objects.count; i++) {
        MapObject *object = &importer->objects.items[i];
        if (!object->class || object->class->pass != pass) continue;
        if (++count > PASSES[pass].limit)
            property_fail(&object->reader, "more than the limit of %u %s", PASSES[pass].limit,
                          PASSES[pass].objects);
        if (error_is_set(importer->log.error)) return false;
        if (object->class->import) object->class->import(importer, object);
        property_finish(&object->reader);
    }
    if (PASSES[pass].then) PASSES[pass].then(importer);
    return !error_is_set(importer->log.error);
}

static void warn_of_missing_keys(const Level *level, const PropertyReader *map) {
    bool has_key[LOCK_COUNT + 1] = {true};
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == THING_KEY) has_key[level->things.items[i].lock] = true;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *door = &level->things.items[i];
        if (door->kind == THING_DOOR && !door->open && !has_key[door->lock])
            property_warn(map, "object %u (door): no key has its lock, %d", door->id, door->lock);
    }
}

static bool run_passes(Importer *importer) {
    const TiledMap *map = importer->map;
    Error *error = importer->log.error;
    if (strcmp(map->orientation, "orthogonal") != 0)
        return FAIL(error,
                    "%s: the map is %.20s, and a level's cells are squares: set its orientation to "
                    "orthogonal",
                    map->path, map->orientation);
    if (map->missing) return FAIL(error, "%s", map->missing);

    PropertyReader reader = {&importer->log, "", .own = map->properties, .class_name = MAP_CLASS};
    bool has_class = map->class_name && map->class_name[0];
    reader.from_class =
        class_defaults(importer, has_class ? map->class_name : MAP_CLASS, MAP_CLASS);
    list_names(importer);
    read_settings(importer->level, &reader);
    if (!import_tiles(importer, &reader)) return false;
    import_default_room(importer, &reader);
    property_finish(&reader);
    measure_objects(importer);
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        if (!run_pass(importer, pass)) return false;
    warn_of_missing_keys(importer->level, &reader);
    if (!level_validate_draft(importer->level, map->path, error)) return false;
    level_lay_spans(importer->level);
    level_mark_transient_props(importer->level);
    return true;
}

static bool import(Log log, const TiledMap *map, Level *out) {
    Arena scratch = {0};
    *out = (Level){0};
    log.search = map->search;
    Importer importer = {log,
                         log.arena,
                         &scratch,
                         map,
                         out,
                         .own_prop_names = {&scratch},
                         .object_ids = {&scratch},
                         .class_names = {&scratch},
                         .usual = {&scratch}};
    bool imported = run_passes(&importer);
    arena_free(&scratch);
    return imported;
}

void level_import_noting(Arena *arena, const TiledMap *map, Schema *schema) {
    import((Log){arena, map->path, &(Warnings){0}, &(Error){0}, schema}, map, &(Level){0});
}

bool level_import_draft(Arena *arena, const TiledMap *map, Level *out, Warnings *warnings,
                        Error *error) {
    return import((Log){arena, map->path, warnings, error}, map, out);
}

bool level_import(Arena *arena, const TiledMap *map, Level *out, Warnings *warnings, Error *error) {
    return level_import_draft(arena, map, out, warnings, error) &&
           level_validate(out, map->path, error);
}
