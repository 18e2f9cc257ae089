// What the player is told when something goes wrong.
#include <errno.h>
#include <string.h>

#include "profile/settings/settings_file.h"
#include "support/game_rig.h"
#include "support/proofreader.h"
#include "support/test.h"
#include "ui/error_text.h"

static bool frame_says(App *app, const char *words) {
    rig_wait(app, 0.5f);
    app->ui.proofread = proofreader_read;
    proofreader_begin();
    rig_frame(app);
    app->ui.proofread = NULL;
    return proofreader_find(words) != NULL;
}

TEST(the_newest_notice_is_seen_at_once_and_a_failure_outlasts_any_remarks) {
    App *app = rig_start("quiet-room.tmx", NULL);
    notices_report(&app->notices, "Your progress could not be saved.", "full");
    app_tell(app, "First remark");
    assert_true(frame_says(app, "First remark") && frame_says(app, "could not be saved"));
    for (int i = 0; i < 9; i++) app_tell(app, phrase_number(NULL, 7000 + i).text);
    assert_true(frame_says(app, "7,008") && frame_says(app, "could not be saved"));
    assert_false(frame_says(app, "First remark"));
    rig_wait(app, 12);
    assert_int_equal(app->notices.count, 0);
    rig_stop(app);
}

TEST(a_notice_and_the_trouble_card_name_the_file_and_not_its_folder) {
    App *app = rig_start("quiet-room.tmx", NULL);
    app_open_file(app, files_path("gone.tmx"));
    assert_true(frame_says(app, "gone.tmx: there is no such file") && !frame_says(app, "/"));
    app_start_level(app, files_path("lost.tmx"));
    assert_true(frame_says(app, "lost.tmx: there is no such file") && !frame_says(app, "/"));
    rig_stop(app);
}

TEST(an_error_keeps_its_file_line_and_cause_in_plain_words) {
    static const char *const CASES[][2] = {
        {"/dropped/my attic.tmx:41: object 7 (start): it must stand on floor",
         "my attic.tmx:41: object 7 (start): it must stand on floor"},
        {"/dropped/a.tmx:3: '/dropped/my tiles.tsx' or /data/b.tsx, 1 / 2",
         "a.tmx:3: 'my tiles.tsx' or b.tsx, 1 / 2"},
        {"/dropped/a.tmx:9: bad XML: not well-formed (invalid token)",
         "a.tmx:9: a quote or a bracket is stray or missing here"},
        {"/dropped/a.ovr: byte 399: the file ends inside a number",
         "a.ovr: the file is damaged or incomplete"},
        {"attic: there is no such file, and no such level in /data/levels or in a mod",
         "attic: there is no such level"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(error_text(NULL, CASES[i][0]).text, CASES[i][1]);
    assert_string_equal(
        error_text(NULL, arena_format(files_arena(), "/overdue/progress.ini: %s", strerror(ENOSPC)))
            .text,
        "progress.ini: there is no room left to save in");
}

static Warnings complaints_of(const char *text) {
    Ini ini;
    Bytes bytes = {(const uint8_t *)text, strlen(text)};
    assert_true(ini_parse(files_arena(), "settings.ini", bytes, &ini, &(Error){0}));
    Settings settings = settings_default();
    Warnings complaints = {0};
    settings_read(&settings, &ini, &complaints);
    return complaints;
}

TEST(a_misspelt_key_is_named_with_the_nearest_and_an_old_exports_progress_is_not) {
    Warnings complaints =
        complaints_of("version = 1\n[controls]\nsensitivty = 1\nsprint = q\n[keys]\nfoward = i\n"
                      "[story]\nopen = library-1\n[best library-1 normal]\nstars = 3\n"
                      "[night shift]\nseed = 4\n[end]\n");
    assert_int_equal(complaints.count, 3);
    assert_string_equal(
        complaints.items[0],
        "settings.ini:3: there is no setting 'sensitivty'; the nearest is 'sensitivity'");
    assert_mentions(complaints.items[1], "sprint belongs under [keys]");
    assert_mentions(complaints.items[2], "the nearest is 'forward'");
    assert_int_equal(complaints_of("version = 3\n[sound]\nvoices = 1\n").count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_newest_notice_is_seen_at_once_and_a_failure_outlasts_any_remarks),
        cmocka_unit_test(a_notice_and_the_trouble_card_name_the_file_and_not_its_folder),
        cmocka_unit_test(an_error_keeps_its_file_line_and_cause_in_plain_words),
        cmocka_unit_test(
            a_misspelt_key_is_named_with_the_nearest_and_an_old_exports_progress_is_not),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
