// What a level has of its own, from its map to its packed form.
#include <string.h>

#include "assets/mods/mods.h"
#include "level/named_files.h"
#include "level/pack.h"
#include "replay/replay.h"
#include "support/own_mod.h"

static Bytes packed(const Level *level) {
    Writer writer = {files_arena()};
    level_pack(level, &writer);
    return writer_bytes(&writer);
}

static const char *named(const Level *level, NamedKind kind) {
    NamedFiles files = level_named_files(files_arena(), level);
    const char *text = "";
    for (uint32_t i = 0; i < files.count; i++)
        if (files.items[i].kind == kind)
            text = arena_format(files_arena(), "%s%s@%u ", text, files.items[i].name,
                                files.items[i].object);
    return text;
}

static void assert_has_its_own(const Level *level) {
    assert_string_equal(named(level, FILE_SURFACE), "tiles@0 stripes@0 ");
    assert_string_equal(named(level, FILE_SOUND), "tune@0 howl@8 ");
    assert_string_equal(named(level, FILE_GHOST_MODEL), "spook@0 brute@9 ");
    assert_string_equal(named(level, FILE_MODEL),
                        "dresser@3 picture_landscape@7 exit_library@2 garden_idol@4 hall_idol@5 ");
    assert_string_equal(named(level, FILE_PICTURE), "moon@7 ");
    assert_int_equal(level_cell(level, 3, 3)->surface, 240);
    assert_int_equal(level->rooms.items[0].walls, 241);
    assert_int_equal(level->rooms.items[0].ceiling, 240);
    assert_string_equal(level->ghost_models[GHOST_BRUTE], "spook");
    assert_string_equal(level->ghost_models[GHOST_CAPTAIN], "spook");
    assert_null(level->ghost_models[GHOST_THIEF]);
    assert_int_equal(prop_with_id(level, 3).use, USE_SEARCH);
    assert_string_equal(thing_with_id(level, 4).title, "Idol");
    assert_string_equal(thing_with_id(level, 5).title, "The eye");
    assert_true(thing_with_id(level, 4).own_model && thing_with_id(level, 5).own_model);
    assert_near(thing_with_id(level, 5).place.scale, 2);
}

TEST(a_map_names_its_mods_files_and_packs_to_the_sample_of_format_4) {
    Level level = own_mod_level(own_mod_write("one"));
    assert_has_its_own(&level);
    Bytes bytes = packed(&level), kept;
    assert_int_equal(bytes.data[4], 4);
    assert_true(file_read(files_arena(), test_source_path(files_arena(), "tests/samples/own-4.ovl"),
                          &kept, &(Error){0}));
    assert_int_equal(bytes.size, kept.size);
    assert_memory_equal(bytes.data, kept.data, kept.size);
    assert_true(level_unpack(files_arena(), &(Reader){"", kept, .error = &(Error){0}}, &level));
    assert_has_its_own(&level);
}

TEST(a_replay_carries_all_that_its_level_has_of_its_own) {
    Level level = own_mod_level(own_mod_write("replayed"));
    Sim *sim = sim_create(files_arena());
    Snapshot *now = ARENA_NEW(files_arena(), Snapshot, 1);
    sim_start(sim, &level, (SimOptions){.seed = 1});
    sim_snapshot(sim, now);
    Recorder *recorder = recorder_start(files_arena(), &level, (SimOptions){.seed = 1}, now);
    Events events = {0};
    sim_step(sim, &(Command){0}, &events);
    sim_snapshot(sim, now);
    recorder_add(recorder, (Command){0}, sim, now, &events);
    Replay replay;
    assert_true(recorder_save(recorder, (Bytes){0}, files_path("own.ovr"), &(Error){0}));
    assert_true(replay_load(files_arena(), files_path("own.ovr"), &replay, &(Error){0}));
    assert_has_its_own(&replay.level);
}

TEST(a_surface_that_the_level_does_not_list_is_refused) {
    Level level = own_mod_level(own_mod_write("two"));
    level.cells[0].surface = 242;
    Error error = {0};
    assert_false(
        level_unpack(files_arena(), &(Reader){"a", packed(&level), .error = &error}, &level));
    assert_mentions(error.message, "cell 0: its surface is 242");
}

TEST(what_had_to_be_left_out_is_still_named) {
    const char *path = own_mod_write("three");
    own_mod_put("three/models/dresser.obj", "f 1 2 3\n");
    assert_true(file_remove(files_path("three/textures/stripes.png")));
    own_mod_put("three/textures/strips.webp", "");
    Level level;
    LevelNotes notes;
    assert_true(level_load_noting(files_arena(), NULL, path, &level, &notes, &(Error){0}));
    assert_string_equal(named(&level, FILE_SURFACE), "tiles@0 stripes@0 ");
    assert_int_equal(level.rooms.items[0].walls, SURFACE_WALLPAPER_GREEN);
    assert_mentions(named(&level, FILE_MODEL), " dresser@3 ");
    assert_mentions(notes.warnings.items[0], "unknown walls 'stripes'; the nearest is 'strips'");
}

TEST(the_nearest_name_is_looked_for_in_every_format_and_folder) {
    const char *path = own_mod_write("four");
    assert_true(file_remove(files_path("four/sounds/howl_1.wav")));
    own_mod_put("four/sounds/wolves/Howls_1.flac", "");
    LevelNotes notes;
    assert_true(level_load_noting(files_arena(), NULL, path, &(Level){0}, &notes, &(Error){0}));
    assert_int_equal(notes.warnings.count, 1);
    assert_mentions(notes.warnings.items[0], "unknown sound 'howl'; the nearest is 'howls'");
}

TEST(a_seventeenth_surface_is_refused) {
    const char *rooms = "";
    for (int i = 0; i < 17; i++) {
        own_mod_put(arena_format(files_arena(), "five/textures/t%d.png", i), "");
        rooms = arena_format(files_arena(),
                             "%s" AREA(0, "room", 0, 0, 1, 1, WITH_TEXT("walls", "t%d")), rooms, i);
    }
    SearchPath *search = search_path_create(files_arena());
    Error error = {0};
    assert_true(mods_add(search, files_path("five"), &error));
    assert_false(level_load(files_arena(), search, drawn_map_write((DrawnMap){"..\n", rooms}),
                            &(Level){0}, &error));
    assert_mentions(error.message, "'t16' is more than the limit of 16 surfaces");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_names_its_mods_files_and_packs_to_the_sample_of_format_4),
        cmocka_unit_test(a_replay_carries_all_that_its_level_has_of_its_own),
        cmocka_unit_test(a_surface_that_the_level_does_not_list_is_refused),
        cmocka_unit_test(what_had_to_be_left_out_is_still_named),
        cmocka_unit_test(the_nearest_name_is_looked_for_in_every_format_and_folder),
        cmocka_unit_test(a_seventeenth_surface_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
