// The walk over what a level brings of its own: surfaces, music, finds, ghosts and furniture.
#include "level/pack_walk.h"

// The deckhand's has its place in every format.
static bool has_later_model(const Level *level, GhostKind kind) {
    return kind != COMMON_GHOST_KIND && level->ghost_models[kind];
}

bool level_has_own(const Level *level) {
    bool has = level->surfaces.count > 0 || level->music;
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) has |= has_later_model(level, kind);
    for (uint32_t i = 0; i < level->props.count; i++) has |= level->props.items[i].searchable;
    for (uint32_t i = 0; i < level->things.count; i++) has |= level->things.items[i].own_model;
    return has;
}

void walk_own_surfaces(Walk *walk, Level *level) {
    WALK_EACH(walk, level->surfaces, "own surface", 0, LEVEL_MAX_SURFACES)
    walk_file_name(walk, "its name", &level->surfaces.items[i]);
}

// As far as the last kind that has one, so that a new kind changes no level's bytes.
static void walk_ghost_models(Walk *walk, Level *level) {
    uint8_t count = GHOST_KIND_COUNT;
    while (count > 0 && !has_later_model(level, count - 1)) count--;
    walk_u8(walk, "the number of ghosts' models", &count, 0, GHOST_KIND_COUNT);
    for (GhostKind kind = 0; kind < count && walk_ok(walk); kind++)
        if (kind != COMMON_GHOST_KIND)
            walk_optional_file_name(walk, "a ghost model's name", &level->ghost_models[kind]);
}

void walk_own(Walk *walk, Level *level) {
    walk_optional_file_name(walk, "the music's name", &level->music);
    walk_ghost_models(walk, level);
    for (uint32_t i = 0; walk_next(walk, "prop", i, level->props.count); i++) {
        Prop *prop = &level->props.items[i];
        walk_bool(walk, "searchable", &prop->searchable);
        if (walk->reader) prop->use = (uint8_t)prop_use_info(prop)->kind;
    }
    for (uint32_t i = 0; walk_next(walk, "thing", i, level->things.count); i++) {
        Thing *thing = &level->things.items[i];
        walk_bool(walk, "its own model", &thing->own_model);
        walk_require(walk, !thing->own_model || thing_kind_is_find(thing->kind),
                     "only an item or a treasure can have a model of its own");
    }
}
