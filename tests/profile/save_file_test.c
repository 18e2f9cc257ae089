// The text of settings and progress, and the files that hold it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "os/file.h"
#include "profile/files/folders.h"
#include "profile/files/save_file.h"
#include "support/files.h"

static const SaveFormat SEALED = {"A tally.", 2, .sealed = true};

static Ini parsed(const char *text) {
    Ini ini;
    Bytes bytes = {(const uint8_t *)text, strlen(text)};
    assert_true(ini_parse(files_arena(), "a.ini", bytes, &ini, &(Error){0}));
    return ini;
}

static const char *text_of(const Ini *ini) {
    Bytes bytes = ini_bytes(ini);
    return arena_copy_text(files_arena(), (const char *)bytes.data, bytes.size);
}

static const char *contents(const char *name) {
    Bytes bytes;
    assert_true(file_read(files_arena(), files_path(name), &bytes, &(Error){0}));
    return (const char *)bytes.data;
}

static int32_t count_in(const Ini *ini) {
    const IniLine *line = ini_find(ini, "tally", "count");
    int32_t count = 0;
    if (line) ini_whole(line->value, 0, INT32_MAX, &count);
    return count;
}

static void add_one(Ini *ini, void *unused) {
    (void)unused;
    ini_set(ini, "tally", "count", arena_format(ini->arena, "%d", count_in(ini) + 1));
}

static bool count_up(const char *name, Error *error) {
    return save_file_change(&SEALED, files_path(name), add_one, NULL, error);
}

static void assert_reads(const char *name, SaveState state, int32_t count) {
    Ini ini;
    Error why = {0};
    assert_int_equal(save_file_read(files_arena(), &SEALED, files_path(name), &ini, &why), state);
    assert_int_equal(count_in(&ini), count);
    if (state != SAVE_READ) assert_mentions(why.message, name);
}

TEST(comments_and_unknown_keys_stay_where_they_were) {
    Ini ini = parsed("# mine\n[Sound]\n Music = 1 ; loud\nkazoo=yes\n\n[later]\nx = 1\n");
    assert_string_equal(ini_find(&ini, "sound", "music")->value, "1");
    ini_set(&ini, "sound", "music", "1");
    ini_set(&ini, "sound", "master", "0.5");
    ini_set(&ini, "game", "language", "");
    assert_string_equal(text_of(&ini), "# mine\n[Sound]\n Music = 1 ; loud\nkazoo=yes\nmaster = "
                                       "0.5\n\n[later]\nx = 1\n\n[game]\nlanguage =\n");
}

TEST(any_text_comes_back_as_the_value_it_was) {
    static const char *const PIECES[] = {"a", " ", "\"",    "\\", "\n",       "#",
                                         ";", "=", "[end]", "é",  "\xC2\xA0", "n"};
    Rng rng = rng_at(1, 2, 7);
    for (int round = 0; round < 500; round++) {
        const char *value = "";
        for (uint32_t length = rng_below(&rng, 7); length > 0; length--)
            value = arena_format(files_arena(), "%s%s", value,
                                 PIECES[rng_below(&rng, COUNT_OF(PIECES))]);
        Ini ini = ini_empty(files_arena(), "a.ini");
        ini_set(&ini, "best", "title", value);
        Ini again = parsed(text_of(&ini));
        assert_int_equal(again.sections.count, 2);
        assert_string_equal(ini_find(&again, "best", "title")->value, value);
    }
}

TEST(folders_follow_xdg_and_may_have_spaces_and_accents) {
    setenv("HOME", "/home/zoë ü", 1);
    setenv("XDG_CONFIG_HOME", "not/absolute", 1);
    setenv("XDG_DATA_HOME", "/mnt/my games", 1);
    assert_string_equal(user_folders(files_arena()).config, "/home/zoë ü/.config/overdue");
    assert_string_equal(user_folders(files_arena()).data, "/mnt/my games/overdue");
    unsetenv("HOME");
    assert_null(user_folders(files_arena()).config);

    assert_true(count_up("Zoë's games/Ελλάδα/tally", &(Error){0}));
    assert_reads("Zoë's games/Ελλάδα/tally", SAVE_READ, 1);
}

TEST(a_file_cut_short_anywhere_gives_way_to_its_backup) {
    assert_true(count_up("cut", &(Error){0}));
    const char *whole = contents("cut");
    for (size_t size = 0; size + 1 < strlen(whole); size++) {
        files_write_bytes("cut", (Bytes){(const uint8_t *)whole, size});
        assert_reads("cut", SAVE_RESTORED, 1);
    }
    assert_int_equal(remove(files_path("cut")), 0);
    assert_reads("cut", SAVE_RESTORED, 1);
}

TEST(each_damaged_file_is_set_aside_and_none_is_overwritten) {
    assert_true(count_up("torn", &(Error){0}));
    files_write("torn", "first \1 wreck");
    assert_true(count_up("torn", &(Error){0}));
    assert_reads("torn", SAVE_READ, 2);

    files_write("torn", "version = 2\n[tally]\ncount = 9\nsecond wreck\n[end]\n");
    files_write("torn.bak", "third wreck");
    assert_reads("torn", SAVE_LOST, 9);
    assert_true(count_up("torn", &(Error){0}));
    assert_string_equal(contents("torn.damaged-1"), "first \1 wreck");
    assert_mentions(contents("torn.damaged-2"), "second wreck");
    assert_string_equal(contents("torn.bak.damaged-1"), "third wreck");
}

TEST(a_file_from_a_newer_version_is_read_but_never_written) {
    const char *newer = "version = 3\n[tally]\ncount = 5\nwho knows what\n";
    files_write("newer", newer);
    assert_reads("newer", SAVE_NEWER, 5);
    Error error = {0};
    assert_false(count_up("newer", &error));
    assert_mentions(error.message, "newer:1: written by a newer Overdue");
    assert_string_equal(contents("newer"), newer);
    assert_false(file_exists(files_path("newer.bak")));
}

TEST(a_linked_file_stays_a_link) {
    assert_true(count_up("dotfile", &(Error){0}));
    assert_int_equal(symlink(files_path("dotfile"), files_path("link")), 0);
    assert_true(count_up("link", &(Error){0}));
    assert_reads("dotfile", SAVE_READ, 2);
}

TEST(a_read_only_folder_keeps_its_file_and_the_failure_is_named) {
    enum { NOBODY = 65534 };
    assert_true(count_up("fixed/tally", &(Error){0}));
    assert_int_equal(chmod(files_path("fixed/tally.lock"), 0666), 0);
    assert_int_equal(chmod(files_path("fixed"), 0555) | chmod(files_path("."), 0755), 0);
    // Root may write anywhere.
    bool root = geteuid() == 0;
    assert_int_equal(root ? seteuid(NOBODY) : 0, 0);
    Error error = {0};
    bool saved = count_up("fixed/tally", &error);
    assert_int_equal((root ? seteuid(0) : 0) | chmod(files_path("fixed"), 0700), 0);
    assert_false(saved);
    assert_mentions(error.message, "Permission denied");
    assert_reads("fixed/tally", SAVE_READ, 1);
}

TEST(games_that_save_at_once_lose_none_of_each_others_changes) {
    enum { GAMES = 3, SAVES = 20 };
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0) continue;
        for (int saved = 0, tries = 0; saved < SAVES && tries < 2 * SAVES; tries++)
            saved += count_up("shared", &(Error){0});
        _exit(0);
    }
    while (wait(NULL) > 0) continue;
    assert_reads("shared", SAVE_READ, GAMES * SAVES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_and_unknown_keys_stay_where_they_were),
        cmocka_unit_test(any_text_comes_back_as_the_value_it_was),
        cmocka_unit_test(folders_follow_xdg_and_may_have_spaces_and_accents),
        cmocka_unit_test(a_file_cut_short_anywhere_gives_way_to_its_backup),
        cmocka_unit_test(each_damaged_file_is_set_aside_and_none_is_overwritten),
        cmocka_unit_test(a_file_from_a_newer_version_is_read_but_never_written),
        cmocka_unit_test(a_linked_file_stays_a_link),
        cmocka_unit_test(a_read_only_folder_keeps_its_file_and_the_failure_is_named),
        cmocka_unit_test(games_that_save_at_once_lose_none_of_each_others_changes),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
