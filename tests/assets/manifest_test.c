#include "assets/mods/manifest.h"

#include <string.h>

#include "support/files.h"

static bool read_mod(const char *folder, const char *name, Bytes text, Manifest *out,
                     Error *error) {
    static const char *const FILES[] = {"levels/attic.tmx", "levels/Great Hall.tmx",
                                        "levels/cellar.tmx", "Cover.PNG"};
    Arena *arena = files_arena();
    assert_true(folder_make(files_path(arena_format(arena, "%s/levels", folder)), 0700, error));
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        files_write(arena_format(arena, "%s/%s", folder, FILES[i]), "");
    if (name) files_write_bytes(arena_format(arena, "%s/%s", folder, name), text);
    return manifest_read(arena, NULL, files_path(folder), out, error);
}

static void expect_campaign(const char *folder, const char *name, Bytes text) {
    Manifest manifest;
    Error error = {0};
    read_mod(folder, name, text, &manifest, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(manifest.warnings.count, 0);
    assert_string_equal(manifest.title, "Caf\xC3\xA9 #9");
    assert_string_equal(manifest.author, "Ada");
    assert_string_equal(path_name(manifest.cover), "Cover.PNG");
    assert_int_equal(manifest.levels.count, 3);
    assert_string_equal(path_name(manifest.levels.items[0].path), "cellar.tmx");
    assert_string_equal(path_name(manifest.levels.items[1].path), "Great Hall.tmx");
    assert_string_equal(path_name(manifest.levels.items[2].path), "attic.tmx"); // not listed
    assert_string_equal(manifest.levels.items[0].card, "");
    assert_string_equal(manifest.levels.items[1].card, "\"Who is there?\" Nobody ; a = b");
    assert_string_equal(manifest.ending, "One\nTwo");
}

#define CAMPAIGN(e_acute, end)                                                                     \
    "title = Caf" e_acute " #9" end "author = Ada" end "cover = cover.png" end                     \
    "levels = cellar, Great Hall" end "[cards]" end                                                \
    "great hall = \"Who is there?\" Nobody ; a = b" end "ending = \"One\\nTwo\""

TEST(it_reads_the_same_however_it_was_saved) {
    expect_campaign("plain", "mod.ini", bytes_of_text(CAMPAIGN("\xC3\xA9", "\n") "\n"));
    expect_campaign("notepad", "Mod.ini.txt",
                    bytes_of_text("\xEF\xBB\xBF" CAMPAIGN("\xC3\xA9", "\r\n")));
    expect_campaign("ansi", "MOD.INI", bytes_of_text(CAMPAIGN("\xE9", "\r\n")));
    Writer wide = {files_arena()};
    writer_u16(&wide, 0xFEFF);
    for (const char *at = CAMPAIGN("\xE9", "\r\n"); *at; at++) writer_u16(&wide, (uint8_t)*at);
    expect_campaign("wide", "mod.ini", writer_bytes(&wide));
    expect_campaign(
        "loose", "mod.ini",
        bytes_of_text("# mine\n[Mod]\n\tTitle=Caf\xC3\xA9 #9 # good\nAUTHOR = \"Ada\" ;me\n"
                      "Cover = .\\cover.jpg\n"
                      "Levels = levels\\Cellar.tmx; great_hall,\n"
                      "ending = \"One\\nTwo\"\n\n[ Cards ]\n"
                      "Great Hall.tmx = \"Who is there?\" Nobody ; a = b  ; cut?\n"));
}

TEST(without_one_a_mod_is_its_levels_by_name_and_with_a_blank_one_it_takes_the_folders) {
    Manifest manifest;
    assert_true(read_mod("bare", NULL, (Bytes){0}, &manifest, &(Error){0}));
    assert_false(manifest_is_campaign(&manifest));
    assert_string_equal(path_name(manifest.levels.items[0].path), "Great Hall.tmx");
    assert_true(read_mod("my-haunt", "mod.ini", bytes_of_text("title =\ncover =\ntitel = x"),
                         &manifest, &(Error){0}));
    assert_string_equal(manifest.title, "my-haunt");
    assert_null(manifest.cover);
    assert_mentions(manifest.warnings.items[0], "mod.ini:3: unknown key 'titel'");
}

TEST(a_mistake_is_named_with_its_line) {
    const char *outside = files_write("private.png", "");
    const char *const CASES[][2] = {
        {"\nlevels = attic, celar", "mod.ini:2: the mod has no level 'celar'"},
        {"levels = attic, cellar, Attic", "mod.ini:1: 'Attic' is listed twice"},
        {"[cards]\nloft = Dust.", "mod.ini:2: the mod has no level 'loft'"},
        {"[cards]\nattic = Dust\nand more dust.", "mod.ini:3: this is not 'key = value'"},
        {"cover = ../private.png", "mod.ini:1: the cover '../private.png' is not in the mod's"},
        {arena_format(files_arena(), "cover = %s", outside), "is not in the mod's folder"},
        {arena_format(files_arena(), "title = %s", repeated("a", 121)), "limit of 120 bytes"},
        {repeated("# comment\n", 20000), "larger than the limit of 128 KB"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Manifest manifest;
        Error error = {0};
        assert_false(read_mod("wrong", "mod.ini", bytes_of_text(CASES[i][0]), &manifest, &error));
        assert_mentions(error.message, CASES[i][1]);
        assert_int_equal(manifest.levels.count, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_the_same_however_it_was_saved),
        cmocka_unit_test(
            without_one_a_mod_is_its_levels_by_name_and_with_a_blank_one_it_takes_the_folders),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
