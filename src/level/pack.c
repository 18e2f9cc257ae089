#include "level/pack.h"
#include "level/spans.h"
#include "level/staging.h"

#include <string.h>

#include "assets/mods/mods.h"
#include "level/pack_walk.h"

// Raise the version whenever the walk changes, and go on reading the older ones: players keep
// packed levels, and every replay holds one.
enum { OLDEST_VERSION = 2, VERSION = 4, MAGIC_BYTES = 4 };
static const char MAGIC[] = LEVEL_MAGIC;

static void walk_surface(Walk *walk, const Level *level, const char *name, uint8_t *surface) {
    walk_u8(walk, name, surface, 0, UINT8_MAX);
    if (*surface < FIRST_OWN_SURFACE || *surface >= FIRST_OWN_SURFACE + level->surfaces.count)
        walk_require_range(walk, name, *surface, 0, SURFACE_COUNT - 1);
}

static void walk_cell(Walk *walk, const Level *level, Cell *cell) {
    walk_u8(walk, "its kind", &cell->kind, 0, CELL_KIND_COUNT - 1);
    walk_surface(walk, level, "its surface", &cell->surface);
    if (walk->writer) writer_u16(walk->writer, cell->room);
    if (walk->reader) cell->room = reader_u16(walk->reader);
    walk_require_range(walk, "its room", cell->room, 0, level->rooms.count - 1.0);
    walk_height(walk, "its floor", &cell->floor_m);
    walk_float(walk, "its ceiling", &cell->ceiling_m, -LEVEL_MAX_HEIGHT_M, LEVEL_SKY_M);
    walk_height(walk, "its terrain", &cell->terrain_m);
}

static void walk_room(Walk *walk, const Level *level, Room *room) {
    walk_text(walk, "its name", &room->name);
    walk_area(walk, &room->area_m);
    walk_surface(walk, level, "its walls' surface", &room->walls);
    walk_surface(walk, level, "its ceiling's surface", &room->ceiling);
    walk_u8(walk, "its roof", &room->roof, 0, ROOF_STYLE_COUNT - 1);
    walk_bool(walk, "wainscot", &room->wainscot);
}

static void walk_prop(Walk *walk, Prop *prop) {
    walk_id(walk, &prop->id);
    walk_file_name(walk, "its model's name", &prop->model);
    walk_placement(walk, &prop->place);
    walk_u8(walk, "its shape", &prop->shape, 0, SHAPE_COUNT - 1);
    walk_vec2(walk, "half its size", &prop->half_size_m, 0, LEVEL_MAX_SIDE);
    walk_float(walk, "its height", &prop->height_m, 0, LEVEL_SKY_M);
    walk_bool(walk, "blocksSight", &prop->blocks_sight);
    Light *light = &prop->light;
    walk_u8(walk, "its kind of light", &light->kind, 0, LIGHT_KIND_COUNT - 1);
    walk_u8(walk, "its lamp group", &light->group, 0, LAMP_GROUP_COUNT - 1);
    walk_vec3(walk, "its light's offset", &light->offset_m, -100, 100);
    walk_vec3(walk, "its light's colour", &light->colour, 0, 1);
    walk_float(walk, "its light's strength", &light->strength, 0, 100);
    walk_float(walk, "its light's radius", &light->radius_m, light->kind ? 0.1f : 0, 100);
    walk_file_name(walk, "its picture's name", &prop->picture);
    walk_text(walk, "its text", &prop->text);
    if (walk->reader && walk_ok(walk)) prop->use = (uint8_t)use_kind(prop->model);
}

static void walk_wall(Walk *walk, Wall *wall) {
    walk_id(walk, &wall->id);
    walk_point(walk, &wall->line_m.a);
    walk_point(walk, &wall->line_m.b);
    walk_require(walk, vec2_distance(wall->line_m.a, wall->line_m.b) > 1e-4f, "it has no length");
    walk_float(walk, "its height", &wall->height_m, 0, LEVEL_SKY_M);
    walk_bool(walk, "blocksSight", &wall->blocks_sight);
    walk_file_name(walk, "its model's name", &wall->model);
}

static void walk_thing(Walk *walk, const Level *level, Thing *thing) {
    walk_id(walk, &thing->id);
    walk_u8(walk, "its kind", &thing->kind, 0, THING_KIND_COUNT - 1);
    ThingKind kind = thing->kind;
    walk_file_name(walk, "its model's name", &thing->model);
    walk_placement(walk, &thing->place);
    walk_require_on_map(walk, level, thing->place.at_m);
    // Where a number is used as an index, zero is not allowed.
    walk_u8(walk, "its tier", &thing->tier, thing_kind_is_find(kind), TIER_COUNT);
    walk_bool(walk, "required", &thing->required);
    walk_u8(walk, "its lock", &thing->lock, kind == THING_KEY, LOCK_COUNT);
    walk_u8(walk, "its piece", &thing->piece, kind == THING_TREASURE, TREASURE_PIECE_COUNT);
    walk_float(walk, "its width", &thing->width_m, kind == THING_DOOR ? 0.5f : 0, 4);
    walk_bool(walk, "open", &thing->open);
    walk_bool(walk, "buried", &thing->buried);
    walk_area(walk, &thing->area_m);
    if (thing->buried) {
        Box2 map_m = {{0, 0}, {(float)level->width, (float)level->height}};
        walk_require(walk,
                     box2_contains(map_m, thing->area_m.min) &&
                         box2_contains(map_m, thing->area_m.max),
                     "its area reaches outside the map");
        walk_require(walk, thing_is_pickup(kind), "it is of a kind that cannot be buried");
    }
    walk_u32(walk, "its clue", &thing->clue_id, 0, UINT32_MAX);
    walk_text(walk, "its title", &thing->title);
    walk_text(walk, "its text", &thing->text);
    walk_file_name(walk, "its sketch's name", &thing->sketch);
    if (kind == THING_START && walk_ok(walk))
        walk_require(walk, cell_is_walkable(level_cell_at(level, thing->place.at_m)),
                     "the start must stand on floor, sand or deck");
}

static void walk_event(Walk *walk, const Level *level, LevelEvent *event) {
    walk_id(walk, &event->id);
    walk_u8(walk, "its trigger", &event->trigger, 0,
            walk->version >= 3 ? TRIGGER_COUNT - 1 : TRIGGER_TIMER);
    walk_u8(walk, "its action", &event->action, 0,
            walk->version >= 3 ? SCRIPT_ACTION_COUNT - 1 : SCRIPT_LIGHTNING);
    walk_area(walk, &event->area_m);
    walk_int(walk, "its count", &event->count, 0, LEVEL_MAX_SECONDS);
    walk_int(walk, "doorsOpened", &event->doors_opened, 0, LEVEL_MAX_THINGS);
    walk_float(walk, "its delay", &event->delay_s, 0, LEVEL_MAX_SECONDS);
    walk_float(walk, "its duration", &event->duration_s, 0, LEVEL_MAX_SECONDS);
    walk_u32(walk, "its target", &event->target_id, 0, UINT32_MAX);
    walk_u8(walk, "its lamp group", &event->group, 0, LAMP_GROUP_COUNT - 1);
    walk_point(walk, &event->at_m);
    if (event->action == SCRIPT_GHOST) walk_require_on_map(walk, level, event->at_m);
    walk_text(walk, "its text", &event->text);
    walk_file_name(walk, "its sound's name", &event->sound);
    walk_u8(walk, "its kind of ghost", &event->ghost_kind, 0, GHOST_KIND_COUNT - 1);
    if (event->ghost_kind < GHOST_KIND_COUNT)
        walk_require(walk, !ghost_kind_is_boss(event->ghost_kind), "an event cannot raise a boss");
}

static void walk_cast(Walk *walk, Level *level) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const GhostShare *share = &ghost_info(kind)->share;
        if (share->property && share->packed_since <= (int)walk->version)
            walk_int(walk, share->property, &level->ghost_shares[kind], 0, LEVEL_MAX_GHOSTS);
        else
            walk_require(walk, level->ghost_shares[kind] == 0,
                         "this format has no room for ghosts of the kind '%s'", GHOST_NAMES[kind]);
    }
    if (walk_ok(walk))
        walk_require(walk, level_ghost_count(level, COMMON_GHOST_KIND) >= 0,
                     "its ghosts of special kinds are more than its %d ghosts", level->ghost_count);
    walk_optional_file_name(walk, "the ghost model's name",
                            &level->ghost_models[COMMON_GHOST_KIND]);
    walk_bool(walk, "cat", &level->cat);
}

// Format 2 has only the storm's bit.
static void walk_sky(Walk *walk, Level *level) {
    enum { STORM = 1, DAWN = 2 };
    uint8_t sky = (level->storm ? STORM : 0) | (level->dawn ? DAWN : 0);
    walk_u8(walk, "the sky", &sky, 0, walk->version >= 3 ? STORM | DAWN : STORM);
    if (!walk->reader) return;
    level->storm = sky & STORM;
    level->dawn = sky & DAWN;
}

static void walk_settings(Walk *walk, Level *level) {
    walk_text(walk, "the title", &level->title);
    walk_text(walk, "the subtitle", &level->subtitle);
    walk_u8(walk, "the theme", &level->theme, 0, THEME_COUNT - 1);
    walk_int(walk, "the width", &level->width, 1, LEVEL_MAX_SIDE);
    walk_int(walk, "the height", &level->height, 1, LEVEL_MAX_SIDE);
    for (int tier = 0; tier < TIER_COUNT; tier++) {
        walk_int(walk, "a score", &level->score[tier], 0, LEVEL_MAX_SCORE);
        walk_float(walk, "a score multiplier", &level->score_multiplier[tier], 0, 100);
    }
    walk_int(walk, "the time limit", &level->time_limit_s, 1, LEVEL_MAX_SECONDS);
    walk_float(walk, "the time bonus multiplier", &level->time_bonus_multiplier, 0, 1000);
    walk_float(walk, "the tide", &level->tide_m, 0, 10);
    walk_int(walk, "the number of ghosts", &level->ghost_count, 0, LEVEL_MAX_GHOSTS);
    walk_float(walk, "the recharge time", &level->recharge_s, 0, LEVEL_MAX_SECONDS);
    walk_float(walk, "the ambient light", &level->ambient, 0, 100);
    walk_sky(walk, level);
    walk_bool(walk, "debug", &level->debug);
    walk_cast(walk, level);
}

static void require_one(Walk *walk, const Level *level, ThingKind kind, const char *name) {
    const Thing *first = level_find_thing(level, kind);
    walk_require(walk, first != NULL, "the level needs an object of class '%s'", name);
    for (uint32_t i = 0; first && i < level->things.count; i++) {
        const Thing *other = &level->things.items[i];
        walk_require(walk, other == first || other->kind != kind,
                     "objects %u and %u are both '%s', and a level has only one", first->id,
                     other->id, name);
    }
}

static void walk_level(Walk *walk, Level *level) {
    walk_settings(walk, level);
    if (walk->version >= 4) walk_own_surfaces(walk, level);
    WALK_EACH(walk, level->rooms, "room", 1, LEVEL_MAX_ROOMS)
    walk_room(walk, level, &level->rooms.items[i]);
    if (!walk_ok(walk)) return;
    uint32_t cell_count = (uint32_t)(level->width * level->height);
    if (walk->reader) level->cells = ARENA_NEW(walk->arena, Cell, cell_count);
    for (uint32_t i = 0; walk_next(walk, "cell", i, cell_count); i++)
        walk_cell(walk, level, &level->cells[i]);

    WALK_EACH(walk, level->props, "prop", 0, LEVEL_MAX_PROPS)
    walk_prop(walk, &level->props.items[i]);
    float walls_m = 0;
    WALK_EACH(walk, level->walls, "wall segment", 0, LEVEL_MAX_WALLS) {
        Wall *wall = &level->walls.items[i];
        walk_wall(walk, wall);
        walls_m += vec2_distance(wall->line_m.a, wall->line_m.b);
    }
    walk_require_range(walk, "the length of all fences and walls", walls_m, 0,
                       LEVEL_MAX_WALL_TOTAL_M);
    WALK_EACH(walk, level->things, "thing", 0, LEVEL_MAX_THINGS)
    walk_thing(walk, level, &level->things.items[i]);
    WALK_EACH(walk, level->events, "event", 0, LEVEL_MAX_EVENTS)
    walk_event(walk, level, &level->events.items[i]);
    if (walk->version >= 3 && walk_ok(walk)) walk_logic(walk, level);
    if (walk->version >= 4 && walk_ok(walk)) walk_own(walk, level);
    if (!walk_ok(walk) || walk->draft) return;
    require_one(walk, level, THING_START, "start");
    require_one(walk, level, THING_EXIT, "exit");
}

// A level's bytes are its identity, by which its records are kept: so they must not change while
// the level does not.
static uint32_t oldest_version_that_holds(const Level *level) {
    int version = level_has_logic(level) || level->dawn ? 3 : OLDEST_VERSION;
    for (uint32_t i = 0; i < level->events.count; i++) {
        const LevelEvent *event = &level->events.items[i];
        if (event->trigger > TRIGGER_TIMER || event->action > SCRIPT_LIGHTNING) version = 3;
    }
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        bool appears = level->ghost_shares[kind] != 0;
        for (uint32_t i = 0; i < level->events.count; i++)
            appears |= level->events.items[i].ghost_kind == kind;
        if (appears) version = max_int(version, ghost_info(kind)->share.packed_since);
    }
    return (uint32_t)(level_has_own(level) ? max_int(version, 4) : version);
}

void level_pack(const Level *level, Writer *out) {
    uint32_t version = oldest_version_that_holds(level);
    writer_put(out, MAGIC, MAGIC_BYTES);
    writer_u32(out, version);
    walk_level(&(Walk){.writer = out, .version = version}, (Level *)level);
}

bool level_is_packed(Bytes bytes) {
    return bytes.size >= MAGIC_BYTES && memcmp(bytes.data, MAGIC, MAGIC_BYTES) == 0;
}

bool level_unpack(Arena *arena, Reader *reader, Level *out) {
    Walk walk = {.reader = reader, .arena = arena, .error = reader->error};
    const uint8_t *magic = reader_take(reader, MAGIC_BYTES, 1, "the level's header");
    walk_require(&walk, magic && level_is_packed((Bytes){magic, MAGIC_BYTES}),
                 "not a packed level");
    walk.version = reader_version(reader, "level", OLDEST_VERSION, VERSION);
    *out = (Level){0};
    walk_level(&walk, out);
    if (!reader_ok(reader)) return false;
    level_lay_spans(out);
    level_mark_transient_props(out);
    return true;
}

bool level_validate(const Level *level, const char *file, Error *error) {
    walk_level(&(Walk){.file = file, .error = error, .version = VERSION}, (Level *)level);
    return !error_is_set(error);
}

bool level_validate_draft(const Level *level, const char *file, Error *error) {
    walk_level(&(Walk){.file = file, .error = error, .version = VERSION, .draft = true},
               (Level *)level);
    return !error_is_set(error);
}
