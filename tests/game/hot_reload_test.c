// Levels from files: reloading on a save, and the Custom screen.
#include <string.h>

#include "assets/mods/mods.h"
#include "scene/node_model.h"
#include "support/game_rig.h"

// A copy of errand.tmx, with one piece of its text changed.
static const char *save_level(const char *name, const char *old, const char *new) {
    Arena *arena = files_arena();
    Bytes bytes;
    assert_true(
        file_read(arena, test_source_path(arena, "tests/levels/errand.tmx"), &bytes, &(Error){0}));
    const char *text = (const char *)bytes.data, *at = strstr(text, old);
    assert_non_null(at);
    assert_true(folder_make(path_beside(arena, files_path(name), "."), 0700, &(Error){0}));
    return files_write(
        name, arena_format(arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}

static const char *save_titled(const char *name, const char *title) {
    return save_level(
        name, "<properties>",
        arena_format(files_arena(), "<properties><property name='title' value='%s'/>", title));
}

static App *playing(const char *home, const char *path) {
    App *app = rig_start_at_home(home, "library-1");
    app_open_file(app, path);
    rig_wait_for(app, &PLAY_SCREEN);
    return app;
}

static void walk_a_little(App *app) {
    input_key(&app->input, KEY_W, true);
    rig_wait(app, 0.3f);
    input_key(&app->input, KEY_W, false);
    rig_wait(app, 0.5f);
}

// Long enough for a save to be noticed, and then for as long as it takes to load.
static void let_it_reload(App *app) {
    rig_wait(app, 1);
    while (app->reload.next) rig_frame(app);
}

TEST(a_save_reloads_the_level_with_the_player_in_place) {
    App *app = playing("home-1", save_titled("one/a.tmx", "Before"));
    Vec2 start_m = snapshot_player(&app->session.run->now)->at_m;
    walk_a_little(app);
    app->session.controls.yaw_rad = 0.75f;
    rig_tap(app, KEY_ESCAPE);
    Vec2 at_m = snapshot_player(&app->session.run->now)->at_m;
    assert_true(vec2_distance(at_m, start_m) > 0.5f);

    save_titled("one/a.tmx", "After");
    let_it_reload(app);
    assert_string_equal(app->session.run->level.title, "After");
    assert_ptr_equal(app->screens.top.screen, &PAUSE_SCREEN);
    assert_near(vec2_distance(snapshot_player(&app->session.run->now)->at_m, at_m), 0);
    assert_near(app->session.controls.yaw_rad, 0.75f);

    app_restart_level(app);
    assert_near(vec2_distance(snapshot_player(&app->session.run->now)->at_m, start_m), 0);
    rig_stop(app);
}

TEST(a_player_on_whom_a_prop_is_put_steps_aside) {
    App *app = playing("home-2", save_titled("two/a.tmx", "Before"));
    walk_a_little(app);
    rig_tap(app, KEY_ESCAPE);
    Vec2 at_m = snapshot_player(&app->session.run->now)->at_m;
    save_level("two/a.tmx", "</objectgroup>",
               arena_format(files_arena(),
                            "<object type='prop' x='%f' y='%f'><properties><property name='kind' "
                            "value='column'/></properties></object></objectgroup>",
                            32 * at_m.x, 32 * at_m.y));
    let_it_reload(app);
    float moved_m = vec2_distance(snapshot_player(&app->session.run->now)->at_m, at_m);
    assert_true(moved_m > 0.4f && moved_m < 1.5f);
    rig_stop(app);
}

TEST(a_bad_save_is_explained_and_the_last_good_level_goes_on) {
    App *app = playing("home-3", save_titled("three/a.tmx", "Good"));
    const Run *good = app->session.run;
    save_level("three/a.tmx", "</map>", "");
    let_it_reload(app);
    assert_ptr_equal(app->session.run, good);
    assert_ptr_equal(app->screens.top.screen, &PLAY_SCREEN);
    assert_mentions(app->reload.error.message, "a.tmx:");
    assert_mentions(app->reload.error.message, "the file ends too soon");

    save_titled("three/a.tmx", "Mended");
    let_it_reload(app);
    assert_string_equal(app->session.run->level.title, "Mended");
    assert_string_equal(app->reload.error.message, "");
    rig_stop(app);
}

TEST(a_save_of_the_map_or_of_its_project_is_taken_up_within_four_frames) {
    const char *level = save_titled("quick/a.tmx", "Before");
    files_write("quick/" MOD_PROJECT_FILE, "{}");
    App *app = playing("home-quick", level);
    for (int save = 0; save < 2; save++) {
        const Run *before = app->session.run;
        if (save == 0)
            save_titled("quick/a.tmx", "After");
        else
            files_write("quick/" MOD_PROJECT_FILE,
                        "{\"propertyTypes\":[{\"name\":\"level\",\"members\":"
                        "[{\"name\":\"music\",\"value\":\"title\"}]}]}");
        for (int frame = 0; frame < 4; frame++) rig_frame(app);
        assert_true(app->reload.next || app->session.run != before);
        let_it_reload(app);
    }
    assert_string_equal(app->session.run->level.title, "After");
    assert_string_equal(app->sound.scene.own_music, "title");
    rig_stop(app);
}

TEST(a_reloaded_run_earns_no_record_where_another_would) {
    for (uint32_t reloads = 0; reloads < 2; reloads++) {
        App *app = playing(reloads ? "home-4" : "home-5", save_titled("four/a.tmx", "Before"));
        if (reloads) save_titled("four/a.tmx", "After");
        let_it_reload(app);
        rig_run_the_errand(app);
        assert_int_equal(app->session.run->now.outcome, OUTCOME_WON);
        assert_int_equal(app->profile.progress.records.count, !reloads);
        rig_stop(app);
    }
}

TEST(a_dropped_level_finds_its_mods_model_and_follows_it) {
    const char *level =
        save_level("five/levels/a.tmx", "</objectgroup>",
                   "<object type='prop' x='48' y='48'><properties><property name='model' "
                   "value='vase'/></properties></object></objectgroup>");
    assert_true(folder_make(files_path("five/models"), 0700, &(Error){0}));
    files_write("five/models/vase.obj", "v 0 0 0\nv 1 0 0\nv 0 0.1 0\nf 1 2 3\n");
    App *app = playing("home-6", level);
    assert_near(assets_node_model(app->assets, "vase")->bounds_m.max.y, 0.1f);
    files_write("five/models/vase.obj", "v 0 0 0\nv 1 0 0\nv 0 0.05 0\nf 1 2 3\n");
    let_it_reload(app);
    assert_near(assets_node_model(app->assets, "vase")->bounds_m.max.y, 0.05f);
    app_return_to_title(app);
    assert_null(assets_node_model(app->assets, "vase"));
    rig_stop(app);
}

TEST(a_dropped_folder_is_played_a_replay_watched_and_anything_else_explained) {
    save_titled("six/levels/a.tmx", "Cellar");
    App *app = playing("home-8", files_path("six"));
    assert_string_equal(app->session.run->level.title, "Cellar");

    app_open_file(app, files_write("shopping.txt", "eggs"));
    assert_string_equal(app->session.run->level.title, "Cellar");
    assert_mentions(app->notices.items[app->notices.count - 1].text,
                    "shopping.txt: this is not a level");

    app_open_file(app, test_source_path(files_arena(), "tests/samples/format-2.ovr"));
    assert_int_equal(app->session.run->desc.kind, RUN_WATCHED);
    rig_stop(app);
}

TEST(the_custom_screen_lists_the_installed_mods_and_plays_one) {
    App *app = rig_start_at_home("home-7", "library-1");
    app_return_to_title(app);
    rig_choose(app, "Custom");
    assert_ptr_equal(app->screens.top.screen, &CUSTOM_SCREEN);
    assert_int_equal(app->screens.memory.custom.all.levels.count, 0);
    assert_true(folder_exists(files_path("home-7/mods")));
    rig_tap(app, KEY_ESCAPE);

    save_level("home-7/mods/a-broken/a.tmx", "</map>", "");
    for (int i = 1; i <= 6; i++)
        save_titled(arena_format(files_arena(), "home-7/mods/tower/levels/%d.tmx", i),
                    arena_format(files_arena(), "Floor %d", i));
    rig_choose(app, "Custom");
    rig_wait(app, 1);
    assert_int_equal(app->screens.memory.custom.all.levels.count, 7);
    assert_mentions(app->screens.memory.custom.all.levels.items[0].trouble,
                    "the file ends too soon");
    assert_string_equal(app->screens.memory.custom.all.levels.items[2].title, "Floor 2");

    rig_click(app, rect_centre(app->screens.top.menu.items[6].rect)); // turns the page
    rig_tap(app, KEY_PAD_UP);
    rig_tap(app, KEY_ENTER);
    assert_ptr_equal(app->screens.top.screen, &LEVEL_CARD_SCREEN);
    assert_string_equal(app->session.run->level.title, "Floor 6");
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_reloads_the_level_with_the_player_in_place),
        cmocka_unit_test(a_player_on_whom_a_prop_is_put_steps_aside),
        cmocka_unit_test(a_bad_save_is_explained_and_the_last_good_level_goes_on),
        cmocka_unit_test(a_save_of_the_map_or_of_its_project_is_taken_up_within_four_frames),
        cmocka_unit_test(a_reloaded_run_earns_no_record_where_another_would),
        cmocka_unit_test(a_dropped_level_finds_its_mods_model_and_follows_it),
        cmocka_unit_test(a_dropped_folder_is_played_a_replay_watched_and_anything_else_explained),
        cmocka_unit_test(the_custom_screen_lists_the_installed_mods_and_plays_one),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
