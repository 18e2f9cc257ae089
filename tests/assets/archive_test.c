// Mods in one file, which may come from a stranger.
#include "assets/mods/archive.h"

#include <string.h>

#include "assets/formats/image.h"
#include "assets/mods/bundle.h"
#include "support/files.h"

static SearchPath *with_cache(const char *folder) {
    SearchPath *search = search_path_create(files_arena());
    search_path_set_homes(search, NULL, files_path(folder));
    return search;
}

static ZipEntries copies(const char *name, Bytes bytes, uint32_t count) {
    ZipEntries files = {0};
    for (uint32_t i = 0; i < count; i++)
        *ARRAY_PUSH(files_arena(), &files) =
            (ZipEntry){i ? arena_format(files_arena(), "%u%s", i, path_name(name)) : name, bytes};
    return files;
}

static const char *zipped(const char *file, const char *name, const char *text) {
    ZipEntries files = copies(name, bytes_of_text(text), 1);
    return files_write_bytes(file, zip_write(files_arena(), &files));
}

static void expect_refusal(const char *path, const char *words) {
    Error error = {0};
    assert_null(archive_open(files_arena(), with_cache("refusals"), path, &error));
    assert_mentions(error.message, path_name(path));
    assert_mentions(error.message, words);
    assert_int_equal(folder_list(files_arena(), files_path("refusals/unpacked")).count, 0);
}

static void expect_bundle_refusal(ZipEntries files, const char *words) {
    expect_refusal(files_write_bytes("gift.ovl", bundle_write(files_arena(), &files)), words);
}

TEST(no_name_leads_out_of_the_mod) {
    const char *const NAMES[] = {"../x.md2", "a/../../../../x.md2", "a\\..\\..\\x.md2", "C:\\x.md2",
                                 files_path("x.md2")};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        expect_refusal(zipped("gift.zip", NAMES[i], "words"), "leads out of the mod");
        expect_bundle_refusal(copies(NAMES[i], bytes_of_text("words"), 1), "leads out of the mod");
    }
    assert_false(file_exists(files_path("x.md2")));
    expect_refusal(zipped("gift.zip", repeated("a/", 40), ""), "16 folders deep");
}

TEST(a_packed_mod_holds_only_the_games_own_forms) {
    const char *const FILES[][2] = {
        {"models/a.glb", "glTF"},       {"models/a.GLTF", "{}"},      {"models/a.obj", "v 0 0 0"},
        {"levels/a.tmx", "<map/>"},     {"levels/a.ovl", "OVPK\1"},   {"sounds/a.wav", "RIFF"},
        {"sounds/a.ogg", "fLaC......"}, {"ui/a.png", "RIFF....WEBP"}, {"shaders/a.frag", ""}};
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        expect_bundle_refusal(copies(FILES[i][0], bytes_of_text(FILES[i][1]), 1),
                              "is not in one of the game's own forms");
    expect_bundle_refusal(copies("models/a.ovm", bytes_of_text("glTF\2\0\0\0"), 1), "a.ovm");
    assert_true(archive_recognise(zipped("gift.zip", "models/a.glb", "glTF")));
    assert_false(archive_recognise(zipped("renamed.ovl", "models/a.glb", "glTF")));
}

TEST(what_would_swell_past_a_limit_is_refused) {
    expect_bundle_refusal(copies("a.md2", bytes_of_text("x"), ARCHIVE_MAX_FILES + 1),
                          "limit of 4096 files");
    // Only the sizes that are promised are looked at.
    ZipEntries bomb = copies("a.md2", bytes_of_text("x"), 1);
    Bytes archive = zip_write(files_arena(), &bomb);
    const size_t size_at = archive.size - 22 - strlen("a.md2") - 46 + 24;
    ((uint8_t *)archive.data)[size_at + 3] = 0x7F;
    expect_refusal(files_write_bytes("bomb.zip", archive), "the limit for all its files is 192 MB");

    Bytes png;
    assert_true(
        image_save_png(files_path("dot.png"), &(Image){1, 1, (uint8_t[4]){0}}, &(Error){0}));
    assert_true(file_read(files_arena(), files_path("dot.png"), &png, &(Error){0}));
    memcpy((uint8_t *)png.data + 16, (uint8_t[]){0, 0, 8, 0, 0, 0, 8, 0}, 8);
    expect_bundle_refusal(copies("a.png", png, 33), "limit of 128 megapixels");
}

TEST(the_cache_follows_the_file_and_is_freed_with_it) {
    Arena *arena = files_arena();
    SearchPath *search = with_cache("cache");
    const char *path = zipped("haunt.zip", "haunt\\levels\\a.tmx", "one");
    const char *first = archive_open(arena, search, path, &(Error){0});
    assert_true(file_exists(arena_format(arena, "%s/levels/a.tmx", first)));
    assert_string_equal(archive_open(arena, search, path, &(Error){0}), first);
    assert_null(archive_bundle_of(arena, search, first));

    zipped("haunt.zip", "./levels/b.tmx", "second");
    const char *second = archive_open(arena, search, path, &(Error){0});
    assert_true(file_exists(arena_format(arena, "%s/levels/b.tmx", second)));
    assert_false(file_exists(first));
    assert_true(file_remove(path));
    archive_prune(search);
    assert_int_equal(folder_list(arena, search->cache_folder).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_name_leads_out_of_the_mod),
        cmocka_unit_test(a_packed_mod_holds_only_the_games_own_forms),
        cmocka_unit_test(what_would_swell_past_a_limit_is_refused),
        cmocka_unit_test(the_cache_follows_the_file_and_is_freed_with_it),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
