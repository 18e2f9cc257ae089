#include "level/named_files.h"

#include <string.h>

#include "base/table.h"

typedef struct {
    Arena *arena;
    NamedFiles files;
    Table seen[FILE_SURFACE + 1];
} Listing;

static void add(Listing *listing, NamedKind kind, uint32_t object, const char *name) {
    Table *seen = &listing->seen[kind];
    seen->arena = listing->arena;
    uint32_t count = seen->count;
    if (name && name[0] && table_number(seen, name, strlen(name)) == count)
        *ARRAY_PUSH(listing->arena, &listing->files) = (NamedFile){kind, object, name};
}

NamedFiles level_named_files(Arena *arena, const Level *level) {
    Listing listing = {arena};
    add(&listing, FILE_SOUND, 0, level->music);
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        add(&listing, FILE_GHOST_MODEL, 0, level->ghost_models[kind]);
    for (uint32_t i = 0; i < level->surfaces.count; i++)
        add(&listing, FILE_SURFACE, 0, level->surfaces.items[i]);
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        add(&listing, FILE_MODEL, prop->id, prop->model);
        add(&listing, FILE_PICTURE, prop->id, prop->picture);
    }
    for (uint32_t i = 0; i < level->walls.count; i++)
        add(&listing, FILE_MODEL, level->walls.items[i].id, level->walls.items[i].model);
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        add(&listing, FILE_MODEL, thing->id, thing->model);
        add(&listing, FILE_SKETCH, thing->id, thing->sketch);
    }
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        bool is_ghost = part->kind == PART_CREW || part->kind == PART_FIGURE;
        add(&listing, is_ghost ? FILE_GHOST_MODEL : FILE_MODEL, part->id, part->model);
    }
    for (uint32_t i = 0; i < level->events.count; i++) {
        const LevelEvent *event = &level->events.items[i];
        add(&listing, FILE_SOUND, event->id, event->sound);
        add(&listing, event->action == SCRIPT_THROW ? FILE_MODEL : FILE_GHOST_MODEL, event->id,
            event->flight.model);
    }
    for (uint32_t i = 0; i < level->left_out.count; i++) {
        NamedFile file = level->left_out.items[i];
        add(&listing, file.kind, file.object, file.name);
    }
    return listing.files;
}
