// Every screen, and every text of the campaign, in every language and at both ends of the text
// size.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "assets/mods/search_path.h"
#include "level/level_file.h"
#include "os/file.h"
#include "profile/progress/desk.h"
#include "support/game_rig.h"
#include "support/proofreader.h"
#include "support/test.h"
#include "tools/preview/preview.h"
#include "ui/screens/options/option_rows.h"

static const float TEXT_SIZES[] = {1, MAX_TEXT_SIZE};

static Arena arena;
static Level campaign[CAMPAIGN_LENGTH];

// The rig's levels are quick to light. The words of the real ones are put in by hand.
static int set_up(void **state) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        if (!level_load(&arena, NULL, CAMPAIGN_NAMES[i], &campaign[i], &(Error){0})) return -1;
    const char *languages = path_absolute(&arena, data_own_path(&arena, "languages"));
    const char *sketches = path_absolute(&arena, data_own_path(&arena, "sketches"));
    return rig_set_up(state) || symlink(languages, files_path("languages")) ||
           symlink(sketches, files_path("sketches"));
}

static int tear_down(void **state) {
    arena_free(&arena);
    return files_tear_down(state);
}

static void choose(App *app, const char *language, float text_size) {
    snprintf(app->profile.settings.language, sizeof app->profile.settings.language, "%s", language);
    app->profile.settings.comfort.text_size = text_size;
    app_apply_settings(app);
    assert_int_equal(app_language(app)->catalogue.messages.count > 0, strcmp(language, "en") != 0);
}

static int faults_of_frame(App *app, const char *what) {
    app->ui.proofread = proofreader_read;
    proofreader_begin();
    app_frame(app, 0, CANVAS_WIDTH, CANVAS_HEIGHT);
    app->ui.proofread = NULL;
    char where[64];
    snprintf(where, sizeof where, "%s in %s", what, app->profile.settings.language);
    return proofreader_faults(where, app->profile.settings.comfort.text_size);
}

static App *preview_of(const char *name) {
    Comfort comfort = DEFAULT_COMFORT;
    comfort.text_size = MAX_TEXT_SIZE;
    comfort.captions = true;
    Error error = {0};
    // These need ghosts, which the rig's campaign does not have.
    bool haunted = strstr("death hit shift-over captions", name);
    const char *level = haunted ? test_source_path(&arena, "tests/levels/crowded-room.tmx") : NULL;
    if (strstr("directions compass", name))
        level = test_source_path(&arena, "tests/levels/cove.tmx");
    App *app = preview_create((PreviewDesc){name, level, .comfort = &comfort}, &error);
    assert_string_equal(error.message, "");
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        app->screens.memory.cards.chapters[i].title = phrase_of(campaign[i].title);
    return app;
}

TEST(every_screen_is_legible_and_its_text_grows) {
    int faults = 0;
    for (int i = 0; preview_name(i); i++) {
        // The rig's levels have no such ghosts. hud_comfort_test.c reads their prompts.
        if (strstr("captain thief lurker brute first-mate detector", preview_name(i))) continue;
        App *app = preview_of(preview_name(i));
        uint32_t least_quads =
            app->screens.top.screen == &TITLE_CARD_SCREEN ? 20 : 50; // it has no words
        for (int language = 0; proofreader_language(language); language++) {
            float area_px[COUNT_OF(TEXT_SIZES)];
            for (size_t size = 0; size < COUNT_OF(TEXT_SIZES); size++) {
                choose(app, proofreader_language(language), TEXT_SIZES[size]);
                faults += faults_of_frame(app, preview_name(i));
                area_px[size] = proofreader_ink_area_px();
                assert_in_range(app->scene.overlay.quad_count, least_quads,
                                OVERLAY_MAX_QUADS * 3 / 4);
            }
            if (language == 0 && area_px[1] < 1.1f * area_px[0])
                fail_msg("%s: the text does not grow", preview_name(i));
        }
        rig_stop(app);
    }
    assert_int_equal(faults, 0);
}

// Reading a catalogue takes longer than a frame, so each language gets all of a walk.
static void walk_in_every_language(const char *preview, int (*faults_of_walk)(App *app)) {
    App *app = preview_of(preview);
    const Screen *first = app->screens.top.screen;
    int faults = 0;
    for (int language = 0; proofreader_language(language); language++) {
        choose(app, proofreader_language(language), MAX_TEXT_SIZE);
        app_go(app, first);
        faults += faults_of_walk(app);
    }
    rig_stop(app);
    assert_int_equal(faults, 0);
}

static int faults_of_titles_and_pages(App *app) {
    int faults = 0;
    journal_free(&app->screens.memory.journal);
    for (const Level *level = campaign; level < campaign + CAMPAIGN_LENGTH; level++) {
        app->session.run->level.title = level->title;
        app->session.run->level.subtitle = level->subtitle;
        app_go(app, &LEVEL_CARD_SCREEN);
        faults += faults_of_frame(app, "a level's card");
        for (uint32_t i = 0; i < level->things.count; i++) {
            if (level->things.items[i].kind != THING_CLUE) continue;
            journal_add(&app->screens.memory.journal, &level->things.items[i]);
            app_go(app, &JOURNAL_SCREEN);
            app->screens.top.age_ticks = TICKS_PER_S;
            faults += faults_of_frame(app, "the journal");
        }
    }
    return faults;
}

TEST(every_title_and_page_of_the_campaign_is_legible) {
    walk_in_every_language("first-steps", faults_of_titles_and_pages);
}

static int faults_of_beats(App *app) {
    int faults = 0;
    for (const Screen *story = app->screens.top.screen; app->screens.top.screen == story;
         rig_tap(app, KEY_ENTER)) {
        app->screens.top.age_ticks = 3 * TICKS_PER_S;
        faults += faults_of_frame(app, "the story");
    }
    return faults;
}

TEST(every_beat_of_the_story_is_legible) {
    walk_in_every_language("opening", faults_of_beats);
    walk_in_every_language("returned", faults_of_beats);
}

static int faults_of_cards(App *app, const Screen *screen, int step) {
    app_go(app, screen);
    app->screens.top.step = step;
    app->screens.top.age_ticks = TICKS_PER_S;
    return faults_of_frame(app, screen->name);
}

static int faults_of_the_desk(App *app) {
    int faults = 0;
    for (int fitting = 0; fitting < FITTING_COUNT; fitting++) {
        app->screens.memory.wish.worn = fitting_bit(fitting);
        faults +=
            faults_of_cards(app, &DESK_SCREEN, fitting) + faults_of_cards(app, &SWAP_SCREEN, 0);
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        app->profile.progress.desk.entries[section] = 0;
        for (int i = 0; i < collection_count(section); i++) {
            int step = (int)section * MAX_SECTION_ENTRIES + i;
            faults += faults_of_cards(app, &CATALOGUE_SCREEN, step);
            desk_collect(&app->profile.progress, section, i);
            faults += faults_of_cards(app, &CATALOGUE_SCREEN, step);
        }
    }
    return faults;
}

TEST(every_fitting_and_entry_of_the_catalogue_is_legible) {
    walk_in_every_language("night-desk", faults_of_the_desk);
}

// Each row has its own help, and the lower ones have to be scrolled to.
static int faults_of_rows(App *app) {
    int faults = 0;
    app->screens.top.age_ticks = TICKS_PER_S;
    for (int page = 0; page < PAGE_COUNT; page++, rig_tap(app, KEY_E))
        for (int row = app->screens.top.menu.count; row > 0; row--) {
            rig_tap(app, KEY_DOWN);
            faults += faults_of_frame(app, PAGES[app->screens.memory.options.page].title);
        }
    return faults;
}

TEST(every_row_of_the_options_is_legible) {
    walk_in_every_language("options-display", faults_of_rows);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_is_legible_and_its_text_grows),
        cmocka_unit_test(every_title_and_page_of_the_campaign_is_legible),
        cmocka_unit_test(every_beat_of_the_story_is_legible),
        cmocka_unit_test(every_fitting_and_entry_of_the_catalogue_is_legible),
        cmocka_unit_test(every_row_of_the_options_is_legible),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
