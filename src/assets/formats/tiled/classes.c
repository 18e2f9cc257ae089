#include "assets/formats/tiled/classes.h"

#include <string.h>

#include "assets/formats/locate.h"
#include "assets/formats/text.h"
#include "assets/formats/tiled/tree.h"
#include "assets/mods/mods.h"

static const char *project_in(Arena *arena, const char *mod, const char *folder) {
    Paths paths = folder_list(arena, folder);
    const char *found = NULL;
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (text_same(path_extension(path), path_extension(MOD_PROJECT_FILE)) &&
            (!found || text_same(path_name(path), MOD_PROJECT_FILE)) && mod_may_read(mod, path))
            found = path;
    }
    return found;
}

// The nearest, from the map's folder up to its mod's. A map in no mod is at most in a levels/.
static const char *find_project(Arena *arena, const TiledMap *map) {
    const char *mod = mod_holding(map->search, map->path);
    const char *folder = path_absolute(arena, path_beside(arena, map->path, "."));
    for (;;) {
        const char *project = project_in(arena, mod, folder);
        bool goes_on = mod ? strlen(folder) > strlen(mod) : text_same(path_name(folder), "levels");
        if (project || !goes_on) return project;
        folder = path_absolute(arena, path_beside(arena, folder, "."));
    }
}

// NULL after an error, and for an empty file, which can serve only to mark its folder as a mod.
static const Node *load_tree(const Source *source, TiledMap *map) {
    Arena *arena = source->arena;
    *ARRAY_PUSH(arena, &map->files) = source->path;
    char *text;
    const char *limit =
        arena_format(arena, "a project may be %d MB", TILED_MAX_PROJECT_BYTES >> 20);
    if (!text_load(arena, source->path, &(size_t){TILED_MAX_PROJECT_BYTES}, limit, &text,
                   source->error))
        return NULL;
    switch (text[strspn(text, " \t\n")]) {
    case '\0': return NULL;
    case '<': return tree_from_xml(source, text);
    // Object types are a bare list, where a project has a named one.
    case '[': return tree_from_json(source, arena_format(arena, "{\"propertyTypes\":%s}", text));
    default: return tree_from_json(source, text);
    }
}

static void read_classes(const Source *source, const Node *root, TiledMap *map) {
    for (const Node *type = root->first_child; type && source_ok(source); type = type->next) {
        if (!node_is(type, "objecttype")) continue;
        if (map->classes.count == TILED_MAX_CLASSES)
            node_fail(source, type, "more than the limit of %d classes", TILED_MAX_CLASSES);
        const Node *list = node_child(type, "properties");
        TiledClass class = {node_name(source, type, "name"),
                            node_properties(source, type, list ? list : type)};
        if (class.properties.count > 0) *ARRAY_PUSH(source->arena, &map->classes) = class;
    }
}

bool classes_load(Arena *arena, TiledMap *map, Error *error) {
    Source project = {arena, find_project(arena, map), error};
    const Node *root = project.path ? load_tree(&project, map) : NULL;
    if (!root) return source_ok(&project);
    read_classes(&project, root, map);
    const char *name = node_text(root, "objectTypesFile", "");
    Source types = {arena, name[0] ? locate_file(arena, map->search, project.path, name) : NULL,
                    error};
    root = types.path && source_ok(&project) ? load_tree(&types, map) : NULL;
    if (root) read_classes(&types, root, map);
    return source_ok(&project);
}
