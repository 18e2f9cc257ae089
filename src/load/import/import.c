// The map's own properties, the classes of object, and the order in which they are imported.
#include <string.h>

#include "level/pack.h"
#include "load/import/importer.h"

typedef enum {
    STAGE_ROOMS,
    STAGE_DUNES,
    STAGE_STAIRS,
    STAGE_SCENERY,
    STAGE_THINGS,
    STAGE_EVENTS,
    STAGE_COUNT
} Stage;

typedef void ImportFn(Importer *importer, Drawn *drawn);

struct ObjectClass {
    const char *name;
    ImportFn *import; // NULL for one that only marks a place
    Stage stage;
    int variant;
};

static const ObjectClass CLASSES[] = {
    {"room", import_room, STAGE_ROOMS},
    {"dune", import_dune, STAGE_DUNES},
    {"stairs", import_stairs, STAGE_STAIRS},
    {"prop", import_prop, STAGE_SCENERY, SCENERY_PROP},
    {"lamp", import_prop, STAGE_SCENERY, SCENERY_LAMP},
    {"picture", import_prop, STAGE_SCENERY, SCENERY_PICTURE},
    {"sign", import_prop, STAGE_SCENERY, SCENERY_SIGN},
    {"fence", import_line, STAGE_SCENERY, LINE_FENCE},
    {"wall", import_line, STAGE_SCENERY, LINE_WALL},
    {"marker", NULL, STAGE_SCENERY},
    {"start", import_thing, STAGE_THINGS, THING_START},
    {"exit", import_thing, STAGE_THINGS, THING_EXIT},
    {"item", import_thing, STAGE_THINGS, THING_ITEM},
    {"key", import_thing, STAGE_THINGS, THING_KEY},
    {"door", import_thing, STAGE_THINGS, THING_DOOR},
    {"clue", import_thing, STAGE_THINGS, THING_CLUE},
    {"battery", import_thing, STAGE_THINGS, THING_BATTERY},
    {"shovel", import_thing, STAGE_THINGS, THING_SHOVEL},
    {"detector", import_thing, STAGE_THINGS, THING_DETECTOR},
    {"treasure", import_thing, STAGE_THINGS, THING_TREASURE},
    {"captain", import_thing, STAGE_THINGS, THING_CAPTAIN},
    {"mate", import_thing, STAGE_THINGS, THING_MATE},
    {"secret", import_thing, STAGE_THINGS, THING_SECRET},
    {"buried", import_buried, STAGE_THINGS},
    {"event", import_event, STAGE_EVENTS},
};

typedef struct {
    const char *objects;
    uint32_t limit;
    void (*then)(Importer *importer); // what can be done once they are all in, or NULL
} StageInfo;

static const StageInfo STAGES[STAGE_COUNT] = {
    [STAGE_ROOMS] = {"rooms", LEVEL_MAX_ROOMS - 1, lay_floors},
    [STAGE_DUNES] = {"dunes", LEVEL_MAX_ROOMS, settle_sand},
    [STAGE_STAIRS] = {"stairs", LEVEL_MAX_ROOMS, hang_ceilings},
    [STAGE_SCENERY] = {"pieces of scenery", LEVEL_MAX_PROPS, stack_props},
    [STAGE_THINGS] = {"items, doors and other things", LEVEL_MAX_THINGS},
    [STAGE_EVENTS] = {"events", LEVEL_MAX_EVENTS},
};

bool drawn_is_thing(const Drawn *drawn, ThingKind kind) {
    return drawn->class && drawn->class->import == import_thing && drawn->variant == (int)kind;
}

// How many of the ghosts that are still deckhands become another kind.
static int32_t read_share(Subject *map, const char *kind, int32_t *deckhands) {
    int32_t count = subject_int(map, kind, 0, 0, LEVEL_MAX_GHOSTS);
    if (count > *deckhands) {
        subject_warn(map, "'%s' is %d, but 'ghosts' leaves room for only %d", kind, count,
                     *deckhands);
        count = *deckhands;
    }
    *deckhands -= count;
    return count;
}

static void read_cast(Level *level, Subject *map) {
    int32_t deckhands = level->ghost_count = subject_int(map, "ghosts", 3, 0, LEVEL_MAX_GHOSTS);
    level->thieves = read_share(map, "thieves", &deckhands);
    level->lurkers = read_share(map, "lurkers", &deckhands);
    level->brutes = read_share(map, "brutes", &deckhands);
    level->ghost_model = read_data_name(map, "ghostModel", DATA_GHOST_MODEL, "");
    level->cat = subject_bool(map, "cat", true);
}

static void read_settings(Level *level, Subject *map) {
    static const char *const THEMES[THEME_COUNT] = {
        [THEME_LIBRARY] = "library", [THEME_BEACH] = "beach"};
    static const struct {
        const char *score, *multiplier;
        int32_t usual_score;
        float usual_multiplier;
    } TIERS[TIER_COUNT] = {{"score1", "scoreMultiplier1", 100, 1.5f},
                           {"score2", "scoreMultiplier2", 250, 2},
                           {"score3", "scoreMultiplier3", 500, 3}};
    level->theme = (uint8_t)subject_choice(map, "theme", NAMES(THEMES), THEME_LIBRARY);
    bool beach = level->theme == THEME_BEACH;
    level->title = subject_text(map, "title", beach ? "Pirate Beach" : "The Library");
    level->subtitle = subject_text(map, "subtitle", "");
    for (int i = 0; i < TIER_COUNT; i++) {
        level->score[i] =
            subject_int(map, TIERS[i].score, TIERS[i].usual_score, 0, LEVEL_MAX_SCORE);
        level->score_multiplier[i] =
            subject_number(map, TIERS[i].multiplier, TIERS[i].usual_multiplier, 0, 100);
    }
    level->time_limit_s = subject_int(map, "timeLimit", beach ? 600 : 480, 1, LEVEL_MAX_SECONDS);
    level->time_bonus_multiplier = subject_number(map, "timeBonusMultiplier", 5, 0, 1000);
    level->tide_m = subject_number(map, "tide", beach ? 0.45f : 0, 0, 10);
    read_cast(level, map);
    level->recharge_s = subject_number(map, "recharge", 0, 0, LEVEL_MAX_SECONDS);
    level->ambient = subject_number(map, "ambient", 1, 0, 100);
    level->storm = subject_bool(map, "storm", false);
    level->debug = subject_bool(map, "debug", false);
}

static void list_names(Importer *importer) {
    const char **surfaces = ARENA_NEW(importer->scratch, const char *, SURFACE_COUNT);
    for (int i = 0; i < SURFACE_COUNT; i++) surfaces[i] = SURFACES[i].name;
    importer->surfaces = (Names){surfaces, SURFACE_COUNT};

    uint32_t indoors = LIBRARY_PROPS.count, count = indoors + BEACH_PROPS.count;
    const char **kinds = ARENA_NEW(importer->scratch, const char *, count + 1);
    kinds[count] = "none";
    for (uint32_t i = 0; i < count; i++)
        kinds[i] = i < indoors ? LIBRARY_PROPS.items[i].name : BEACH_PROPS.items[i - indoors].name;
    importer->prop_kinds = (Names){kinds, count};
    importer->lamp_kinds = (Names){kinds, count + 1};
}

Names object_class_names(Arena *arena) {
    const char **names = ARENA_NEW(arena, const char *, COUNT_OF(CLASSES));
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) names[i] = CLASSES[i].name;
    return (Names){names, COUNT_OF(CLASSES)};
}

static void classify(Importer *importer, Drawn *drawn, Names classes) {
    const char *name = drawn->object->class_name;
    int found = names_find(classes, name);
    drawn->subject.label = arena_format(importer->scratch, "object %u", drawn->id);
    if (found >= 0) {
        drawn->class = &CLASSES[found];
        drawn->variant = CLASSES[found].variant;
        drawn->subject.class_name = CLASSES[found].name;
        drawn->subject.label =
            arena_format(importer->scratch, "object %u (%s)", drawn->id, CLASSES[found].name);
    } else if (name[0]) {
        subject_warn_unknown(&drawn->subject, "class", name, classes);
    } else if (drawn->object->shape != TILED_TEXT) { // which is a note to the designer
        subject_warn(&drawn->subject,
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
        Drawn drawn = drawn_measure(importer, &map->objects.items[i]);
        if (drawn.id == 0 || table_number(&importer->drawn_ids, &drawn.id, sizeof drawn.id) < i) {
            drawn.id = ++highest_id;
            table_number(&importer->drawn_ids, &drawn.id, sizeof drawn.id);
        }
        classify(importer, &drawn, classes);
        *ARRAY_PUSH(importer->scratch, &importer->drawn) = drawn;
    }
}

static bool run_stage(Importer *importer, Stage stage) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < importer->drawn.count; i++) {
        Drawn *drawn = &importer->drawn.items[i];
        if (!drawn->class || drawn->class->stage != stage) continue;
        if (++count > STAGES[stage].limit)
            subject_fail(&drawn->subject, "more than the limit of %u %s", STAGES[stage].limit,
                         STAGES[stage].objects);
        if (error_is_set(importer->log.error)) return false;
        if (drawn->class->import) drawn->class->import(importer, drawn);
        subject_finish(&drawn->subject);
    }
    if (STAGES[stage].then) STAGES[stage].then(importer);
    return !error_is_set(importer->log.error);
}

static void warn_of_missing_keys(const Level *level, const Subject *map) {
    bool has_key[LOCK_COUNT + 1] = {true};
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == THING_KEY) has_key[level->things.items[i].lock] = true;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *door = &level->things.items[i];
        if (door->kind == THING_DOOR && !door->open && !has_key[door->lock])
            subject_warn(map, "object %u (door): no key has its lock, %d", door->id, door->lock);
    }
}

static bool run_stages(Importer *importer) {
    const TiledMap *map = importer->map;
    Error *error = importer->log.error;
    if (strcmp(map->orientation, "orthogonal") != 0)
        return FAIL(error,
                    "%s: the map is %.20s, and a level's cells are squares: set its orientation to "
                    "orthogonal",
                    map->path, map->orientation);
    if (map->missing) return FAIL(error, "%s", map->missing);

    Subject subject = {&importer->log, "", .own = map->properties, .class_name = MAP_CLASS};
    list_names(importer);
    read_settings(importer->level, &subject);
    if (!import_tiles(importer, &subject)) return false;
    import_default_room(importer, &subject);
    subject_finish(&subject);
    measure_objects(importer);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (!run_stage(importer, stage)) return false;
    warn_of_missing_keys(importer->level, &subject);
    return level_validate_draft(importer->level, map->path, error);
}

static bool import(Log log, const TiledMap *map, Level *out) {
    Arena scratch = {0};
    *out = (Level){0};
    log.search = map->search;
    Importer importer = {
        log, log.arena, &scratch, map, out, .own_prop_names = {&scratch}, .drawn_ids = {&scratch}};
    bool imported = run_stages(&importer);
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
