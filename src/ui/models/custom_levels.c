#include "ui/models/custom_levels.h"

#include <string.h>

#include "assets/mods/installed.h"
#include "assets/mods/mods.h"
#include "level/level_file.h"
#include "profile/progress/game_mode.h"

void custom_free(CustomLevels *custom) {
    arena_free(&custom->all.arena);
    arena_free(&custom->page.list.arena);
    arena_free(&custom->map_arena);
    *custom = (CustomLevels){0};
}

static void add_levels(CustomList *list, const Manifest *manifest, const char *mod) {
    for (uint32_t i = 0; i < manifest->levels.count; i++) {
        const char *path = manifest->levels.items[i].path;
        *ARRAY_PUSH(&list->arena, &list->levels) = (CustomLevel){path, mod, path_name(path)};
    }
}

static void add_mod(CustomList *list, const SearchPath *search, const char *path, bool is_packed) {
    Arena *arena = &list->arena;
    Manifest manifest;
    Error error = {0};
    bool read = level_read_mod(arena, search, path, &manifest, &error);
    bool is_campaign = manifest_is_campaign(&manifest);
    if (!is_campaign && !is_packed && read) {
        add_levels(list, &manifest, path_name(path));
        return;
    }
    *ARRAY_PUSH(arena, &list->levels) =
        (CustomLevel){path,
                      manifest.author,
                      is_campaign ? manifest.title : path_name(path),
                      .has_page = true,
                      .trouble = read ? NULL : arena_format(arena, "%s", error.message),
                      .cover = manifest.cover,
                      .level_count = is_campaign ? (int)manifest.levels.count : 0};
}

void custom_list(CustomLevels *custom, SearchPath *search) {
    CustomList *list = &custom->all;
    Arena *arena = &list->arena;
    arena_free(arena);
    *list = (CustomList){0};
    custom->mapped = NULL;
    // So that there is somewhere to put the first mod.
    if (search->installed_folder) folder_make(search->installed_folder, 0700, &(Error){0});
    Warnings passed_over = installed_add_mods(arena, search);
    Paths packed = installed_packed_files(arena, search), mods = mods_folders(arena, search);
    for (uint32_t i = 0; i < packed.count; i++) add_mod(list, search, packed.items[i], true);
    for (uint32_t m = mods.count; m-- > 0;) add_mod(list, search, mods.items[m], false);
    for (uint32_t i = 0; i < passed_over.count; i++) {
        const char *trouble = passed_over.items[i];
        const char *path = arena_copy_text(arena, trouble, strcspn(trouble, ":"));
        *ARRAY_PUSH(arena, &list->levels) =
            (CustomLevel){path, "", path_name(path), .is_read = true, .trouble = trouble};
    }
}

static void paint_map(CustomLevels *custom, Assets *assets, Arena *scratch, const Level *level) {
    if (!custom->map.grounds)
        custom->map = map_image_create(&custom->map_arena, assets_new_id(assets));
    Explored all = explored_start(scratch, level);
    memset(all.seen, true, (size_t)level->width * (size_t)level->height);
    all.bounds_m = level->rooms.items[0].area_m;
    map_image_paint(&custom->map, &all);
    Vec2 shown_m = vec2_sub(custom->map.area_m.max, custom->map.area_m.min);
    custom->map_share = min_float(
        1, 1.15f * max_float((float)level->width / shown_m.x, (float)level->height / shown_m.y));
}

void custom_read(CustomLevels *custom, CustomList *list, Assets *assets, CustomLevel *entry,
                 bool with_map) {
    Arena scratch = {0}, *arena = &list->arena;
    Level level;
    Error error = {0};
    bool loaded = level_load_noting(&scratch, assets_search_path(assets), entry->path, &level,
                                    &(LevelNotes){0}, &error);
    if (!loaded) {
        entry->trouble = arena_format(arena, "%s", error.message);
    } else if (!entry->is_read) {
        if (entry->level_count == 0) entry->title = arena_format(arena, "%s", level.title);
        entry->subtitle = arena_format(arena, "%s", level.subtitle);
        entry->record = arena_format(arena, "%s", custom_record_name(&level).text);
    }
    entry->is_read = true;
    if (loaded && with_map) {
        paint_map(custom, assets, &scratch, &level);
        custom->mapped = entry;
    }
    arena_free(&scratch);
}

void custom_open_page(CustomLevels *custom, Assets *assets, const char *path) {
    ModPage page = {0};
    Arena *arena = &page.list.arena;
    path = arena_format(arena, "%s", path);
    level_read_mod(arena, assets_search_path(assets), path, &page.manifest, &(Error){0});
    if (!folder_exists(path)) page.packed_file = path;
    if (page.manifest.levels.count == 0)
        *ARRAY_PUSH(arena, &page.manifest.levels) = (ManifestLevel){path, ""};
    add_levels(&page.list, &page.manifest, "");
    for (uint32_t i = 0; i < page.list.levels.count; i++)
        custom_read(custom, &page.list, assets, &page.list.levels.items[i], false);
    if (!manifest_is_campaign(&page.manifest))
        page.manifest.title = page.list.levels.items[0].title;
    arena_free(&custom->page.list.arena);
    custom->page = page;
    custom->mapped = NULL;
}

bool custom_level_is_won(const CustomLevel *level, const Progress *progress) {
    for (int difficulty = 0; level->record && difficulty < DIFFICULTY_COUNT; difficulty++)
        if (progress_latest_record(progress, level->record, difficulty)) return true;
    return false;
}

int custom_page_reached(const ModPage *page, const Progress *progress) {
    int place = (int)page->list.levels.count;
    while (place > 0 && !custom_level_is_won(&page->list.levels.items[place - 1], progress))
        place--;
    return place;
}
