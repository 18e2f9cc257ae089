#include "ui/models/custom_levels.h"

#include <string.h>

#include "assets/mods/mods.h"
#include "level/level_file.h"
#include "profile/progress/game_mode.h"

void custom_free(CustomLevels *custom) {
    arena_free(&custom->arena);
    *custom = (CustomLevels){0};
}

void custom_list(CustomLevels *custom, SearchPath *search, const char *data_folder) {
    custom_free(custom);
    Arena *arena = &custom->arena;
    if (data_folder) {
        custom->folder = arena_format(arena, "%s/" MODS_FOLDER, data_folder);
        // So that there is somewhere to put the first mod.
        folder_make(custom->folder, 0700, &(Error){0});
        mods_add_all_in(search, custom->folder);
    }
    Paths mods = mods_folders(arena, search);
    for (uint32_t m = mods.count; m-- > 0;) {
        Paths paths = mod_levels(arena, mods.items[m]);
        for (uint32_t i = 0; i < paths.count; i++)
            *ARRAY_PUSH(arena, &custom->levels) =
                (CustomLevel){paths.items[i], path_name(mods.items[m]), path_name(paths.items[i])};
    }
}

static void paint_map(CustomLevels *custom, Assets *assets, Arena *scratch, const Level *level) {
    if (!custom->map.grounds) custom->map = map_image_create(&custom->arena, assets_new_id(assets));
    Explored all = explored_start(scratch, level);
    memset(all.seen, true, (size_t)level->width * (size_t)level->height);
    all.bounds_m = level->rooms.items[0].area_m;
    map_image_paint(&custom->map, &all);
    Vec2 shown_m = vec2_sub(custom->map.area_m.max, custom->map.area_m.min);
    custom->map_share = min_float(
        1, 1.15f * max_float((float)level->width / shown_m.x, (float)level->height / shown_m.y));
}

void custom_read(CustomLevels *custom, Assets *assets, CustomLevel *entry, bool with_map) {
    Arena scratch = {0}, *arena = &custom->arena;
    Level level;
    Error error = {0};
    bool loaded = level_load_noting(&scratch, assets_search_path(assets), entry->path, &level,
                                    &(LevelNotes){0}, &error);
    if (!loaded) {
        entry->trouble = arena_format(arena, "%s", error.message);
    } else if (!entry->is_read) {
        entry->title = arena_format(arena, "%s", level.title);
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
