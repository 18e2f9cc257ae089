#include "tools/cli/check_assets.h"

#include <string.h>

#include "assets/formats/image.h"
#include "assets/formats/md2.h"
#include "assets/formats/model.h"
#include "assets/formats/sound.h"
#include "assets/mods/mods.h"
#include "base/table.h"

typedef struct {
    Arena *arena;
    const SearchPath *search;
    Problems *problems;
    Table seen; // paths, so that each is read and reported once
} Reading;

static bool can_read(const SearchPath *search, const char *relative, const char *path,
                     Error *error) {
    Arena scratch = {0};
    const char *extension = path_extension(relative);
    Bytes bytes;
    bool read = strcmp(extension, ".ogg") == 0   ? sound_load(&scratch, path, &(Sound){0}, error)
                : strcmp(extension, ".png") == 0 ? image_load(&scratch, path, &(Image){0}, error)
                : strcmp(extension, ".obj") == 0
                    ? model_load(&scratch, search, path, &(Model){0}, error)
                    : file_read(&scratch, path, &bytes, error) &&
                          md2_decode(&scratch, path, bytes, &(Md2){0}, error);
    arena_free(&scratch);
    return read;
}

static const char *path_of(const Reading *reading, const char *relative) {
    return data_path(reading->arena, reading->search, relative);
}

static void read_file(Reading *reading, uint32_t object, const char *what, const char *name,
                      const char *relative) {
    uint32_t before = reading->seen.count;
    if (!name[0] || table_number(&reading->seen, relative, strlen(relative)) < before) return;
    const char *path = path_of(reading, relative);
    Error error = {0};
    if (!file_exists(path))
        error_set(&error, "neither the game nor a mod has such a file in %.*s/",
                  (int)strcspn(relative, "/"), relative);
    else if (!mod_holding(reading->search, path) ||
             can_read(reading->search, relative, path, &error))
        return;
    const char *owner = object ? arena_format(reading->arena, "object %u", object) : "the map";
    *ARRAY_PUSH(reading->arena, reading->problems) = (Problem){
        PROBLEM_ASSET, object,
        arena_format(reading->arena, "%s names the %s '%s': %s", owner, what, name, error.message)};
}

static void read_picture(Reading *reading, uint32_t object, const char *folder, const char *name) {
    read_file(reading, object, "picture", name,
              arena_format(reading->arena, "%s/%s.png", folder, name));
}

static void read_model(Reading *reading, uint32_t object, const char *name) {
    const char *md2 = arena_format(reading->arena, "models/%s.md2", name);
    read_file(reading, object, "model", name,
              file_exists(path_of(reading, md2))
                  ? md2
                  : arena_format(reading->arena, "models/%s.obj", name));
}

static void read_sound(Reading *reading, uint32_t object, const char *name) {
    for (int take = 1;; take++) {
        const char *relative = arena_format(reading->arena, "sounds/%s_%d.ogg", name, take);
        if (take > 1 && !file_exists(path_of(reading, relative))) return;
        read_file(reading, object, "sound", name, relative);
    }
}

void check_assets(Arena *arena, const SearchPath *search, const Level *level, Problems *problems) {
    Reading reading = {arena, search, problems, {arena}};
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (level->ghost_models[kind]) read_model(&reading, 0, level->ghost_models[kind]);
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        read_model(&reading, prop->id, prop->model);
        read_picture(&reading, prop->id, "pictures", prop->picture);
    }
    for (uint32_t i = 0; i < level->things.count; i++)
        read_picture(&reading, level->things.items[i].id, "sketches",
                     level->things.items[i].sketch);
    for (uint32_t i = 0; i < level->parts.count; i++)
        read_model(&reading, level->parts.items[i].id, level->parts.items[i].model);
    for (uint32_t i = 0; i < level->events.count; i++) {
        const LevelEvent *event = &level->events.items[i];
        read_sound(&reading, event->id, event->sound);
        if (action_has_flight(event->action)) read_model(&reading, event->id, event->flight.model);
    }
}
