#include "tools/preview/preview.h"

#include <stdio.h>
#include <string.h>

#include "assets/mods/download.h"
#include "base/trig.h"
#include "bot/bot.h"
#include "game/app_state.h"
#include "level/level_file.h"
#include "profile/progress/desk.h"
#include "ui/screens/options/option_rows.h"

static void wait_s(App *app, float seconds) {
    const float frame_s = 0.125f;
    for (int i = 0; (float)i * frame_s < seconds; i++)
        app_frame(app, frame_s, CANVAS_WIDTH, CANVAS_HEIGHT);
}

typedef bool Condition(const Snapshot *now);

static bool the_end(const Snapshot *now) { return now->outcome != OUTCOME_PLAYING; }
static bool half_way(const Snapshot *now) { return 2 * now->collected > now->total; }
static bool all_found(const Snapshot *now) {
    return now->required_collected >= now->required_total;
}
static bool badly_hurt(const Snapshot *now) { return snapshot_player(now)->health <= 2; }
static bool captain_fought(const Snapshot *now) {
    return now->boss_phases[GHOST_CAPTAIN] == BOSS_PHASE_COUNT;
}

static bool page_held(const Snapshot *now) { return now->direction_count > 0; }
static bool pacing(const Snapshot *now) {
    const PlayerSnapshot *player = snapshot_player(now);
    return page_held(now) && (!now->directions[0].paces || player->digging);
}

static bool cat_leads(const Snapshot *now) { return now->cat.state == CAT_LEADING; }
static bool signal_strong(const Snapshot *now) {
    return snapshot_player(now)->detector_signal > 0.6f;
}

static void play_tick(App *app, Bot *bot) {
    Run *run = app->session.run;
    app->profile.progress.lessons =
        run_tick_teaching(run, bot_command(bot, &run->now), app->profile.progress.lessons);
    run_listen(run, &app->sound.scene);
}

static bool can_go_on(const Snapshot *now) { return !the_end(now) && now->tick < BOT_MAX_TICKS; }

static void play(App *app, Skill skill, Condition *until) {
    Run *run = app->session.run;
    Arena arena = {0};
    Bot *bot = bot_start(&arena, &run->level, skill);
    while (!until(&run->now) && can_go_on(&run->now)) play_tick(app, bot);
    app->session.controls = controls_start(snapshot_player(&run->now));
    arena_free(&arena);
}

static void collect_pages(App *app, const Level *level) {
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == THING_CLUE)
            journal_add(&app->screens.memory.journal, &level->things.items[i]);
}

static void set_up_play(App *app) { play(app, SKILL_EXPERT, half_way); }
static void set_up_way_out(App *app) { play(app, SKILL_EXPERT, all_found); }
static void set_up_hit(App *app) { play(app, SKILL_IDLE, badly_hurt); }
static void set_up_captain(App *app) { play(app, SKILL_EXPERT, captain_fought); }
static void set_up_win(App *app) { play(app, SKILL_EXPERT, the_end); }
static void set_up_death(App *app) { play(app, SKILL_IDLE, the_end); }

#define ALL_LESSONS ((1u << LESSON_COUNT) - 1)

static const GhostSnapshot *ghost_ahead(const Snapshot *now, GhostKind kind, float reach_m) {
    for (uint32_t i = 0; i < now->ghost_count; i++) {
        const GhostSnapshot *ghost = &now->ghosts[i];
        Vec2 offset_m = vec2_sub(ghost->at_m, snapshot_player(now)->at_m);
        bool ahead =
            fabsf(angle_wrap(direction_to_yaw(offset_m) - snapshot_player(now)->yaw_rad)) < 0.7f;
        if (ghost->kind == kind && ahead && vec2_length(offset_m) < reach_m) return ghost;
    }
    return NULL;
}

// Plays until the lesson's prompt is up with its subject near, and turns to face it.
static void meet(App *app, GhostKind kind) {
    const GhostInfo *info = ghost_info(kind);
    Lesson lesson = info->lessons[info->preview.lesson_index].number;
    Run *run = app->session.run;
    Arena arena = {0};
    Bot *bot = bot_start(&arena, &run->level, SKILL_CASUAL);
    const GhostSnapshot *ghost = NULL;
    while (!(ghost && hud_lesson(run->hud) == lesson) && can_go_on(&run->now)) {
        app->profile.progress.lessons = ALL_LESSONS & ~(ghost ? 1u << lesson : 0);
        play_tick(app, bot);
        ghost = ghost_ahead(&run->now, kind, info->preview.reach_m);
    }
    app->session.controls = controls_start(snapshot_player(&run->now));
    if (ghost)
        app->session.controls.yaw_rad =
            direction_to_yaw(vec2_sub(ghost->at_m, snapshot_player(&run->now)->at_m));
    arena_free(&arena);
}

// No bot can stand for a minute among ghosts, so there are none.
static void set_up_cat(App *app) {
    app->session.run->level.ghost_count = 0;
    run_restart(app->session.run);
    app->profile.progress.lessons = ALL_LESSONS & ~(1u << LESSON_CAT);
    play(app, SKILL_IDLE, cat_leads);
}

static void set_up_detector(App *app) {
    app->profile.progress.lessons = ALL_LESSONS;
    play(app, SKILL_CASUAL, signal_strong);
}

static void set_up_captions(App *app) {
    app->profile.settings.comfort.captions = true;
    set_up_hit(app);
}

// No bot can both dawdle and survive, so this ending is set and not played.
static void set_up_tide(App *app) {
    set_up_play(app);
    app->session.run->now.outcome = OUTCOME_TIDE;
}

static void set_up_clue(App *app) { collect_pages(app, &app->session.run->level); }

static void set_up_directions(App *app) {
    const Run *run = app->session.run;
    play(app, SKILL_EXPERT, page_held);
    if (page_held(&run->now))
        journal_add(&app->screens.memory.journal,
                    &run->level.things.items[run->now.directions[0].page]);
}

static void set_up_compass(App *app) { play(app, SKILL_EXPERT, pacing); }

// At the start of the beach, with a wrong guess at what the treasure is.
static void set_up_questions(App *app) {
    Progress *progress = &app->profile.progress;
    for (int i = 0; i < QUESTION_COUNT; i++)
        for (int k = 0; k < ANSWERS_PER_QUESTION; k++) {
            PageName pages[] = {STORY_QUESTIONS[i].raised_by,
                                STORY_QUESTIONS[i].answers[k].found_on};
            for (size_t p = 0; p < COUNT_OF(pages); p++)
                if (campaign_index(pages[p].level) <= LEVELS_PER_WORLD)
                    progress_add_page(progress,
                                      (PageFound){campaign_index(pages[p].level), pages[p].id});
        }
    for (int i = 0; i < 4; i++) progress_add_answer(progress, i);
    app->screens.memory.journal.ruled_out[4] = 1;
}

static void set_up_journal(App *app) {
    for (int i = 0; i < campaign_index(app->session.run->desc.name); i++) {
        Arena arena = {0};
        Level level;
        if (level_load(&arena, app->desc.search, CAMPAIGN_NAMES[i], &level, &(Error){0}))
            collect_pages(app, &level);
        arena_free(&arena);
    }
    set_up_clue(app);
    set_up_questions(app);
}

static void set_up_watch(App *app) {
    Run *run = app->session.run;
    set_up_play(app);
    Bytes bytes = recorder_bytes(run->recorder, &run->arena);
    if (!replay_read(&run->arena, "preview", bytes, &run->replay, &app->screens.memory.trouble))
        return;
    run->desc.kind = RUN_WATCHED;
    run_restart(run);
    run_seek(run, run->replay.tick_count / 2);
}

// A player some way into the game.
static void set_up_progress(App *app) {
    while (!cards_load_step(&app->screens.memory.cards, app->assets)) continue;
    for (int i = 0; i < 5; i++) {
        Record record = {.title = app->screens.memory.cards.chapters[i].title.text,
                         .stars = 3 - i % 3,
                         .score = 14250 - 1735 * i,
                         .ticks = 13000 + 2111 * i,
                         .coins = 2};
        snprintf(record.level, sizeof record.level, "%s", CAMPAIGN_NAMES[i]);
        progress_add_record(&app->profile.progress, record);
        progress_win_chapter(&app->profile.progress, i);
    }
    Record daily = {.title = "", .stars = 2, .score = 8400, .ticks = 17302};
    snprintf(daily.level, sizeof daily.level, "%s",
             daily_record_name((int32_t)(app_utc_s(app) / DAY_S)).text);
    progress_add_record(&app->profile.progress, daily);
    progress_add_shift(&app->profile.progress,
                       (Shift){1, DIFFICULTY_NORMAL, 4, 38100, .ended = true});
    progress_add_shift(&app->profile.progress, (Shift){2, DIFFICULTY_NORMAL, 1, 7250});
}

static void set_up_desk(App *app) {
    Progress *progress = &app->profile.progress;
    set_up_progress(app);
    for (Fitting fitting = 0; fitting < FITTING_COUNT; fitting += 4) desk_buy(progress, fitting);
    desk_buy(progress, FITTING_CRANK);
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (int i = 0; i < collection_count(section); i++)
            if (i % 5 != 3) desk_collect(progress, section, i);
    app->screens.memory.wish = (FittingWish){progress->desk.worn, FITTING_CRANK, REQUEST_WEAR};
    progress_add_shift(progress, (Shift){2, DIFFICULTY_NORMAL, 2, 15100, .offered = 1,
                                         .fittings = fitting_bit(FITTING_REEL)});
}

static void set_up_shift_over(App *app) {
    set_up_death(app);
    set_up_progress(app);
    app->session.mode =
        (GameMode){MODE_SHIFT, .shift = progress_shift_under_way(&app->profile.progress)};
}

static void set_up_question(App *app) {
    set_up_progress(app);
    app_go(app, &SHIFT_SCREEN);
    app->screens.top.menu.focus = 1;
    input_key(&app->input, KEY_ENTER, true);
    app_frame(app, 0, CANVAS_WIDTH, CANVAS_HEIGHT);
    input_key(&app->input, KEY_ENTER, false);
}

static void set_up_notice(App *app) { app_open_file(app, "attic.tmx"); }

// The story stands in for a friend's campaign.
static void set_up_mod(App *app) {
    ModPage *page = &app->screens.memory.custom.page;
    custom_open_page(&app->screens.memory.custom, app->assets,
                     data_own_path(&app->arena, "levels"));
    page->packed_file = "haunt.ovl";
    page->manifest.title = "My Haunt";
    page->manifest.author = "Overdue";
    page->manifest.ending = page->manifest.levels.items[0].card = "The door was not locked.";
    app->session.run->manifest = &page->manifest;
    app->session.mode.kind = MODE_OTHER;
}

static void set_up_download(App *app) { download_set_share(app->desc.search, 0.4f); }

static void set_up_bad_save(App *app) {
    error_set(&app->reload.error,
              "attic.tmx:41: object 7 (start): it must stand on floor, sand or deck");
}

static void set_up_trouble(App *app) {
    Level level;
    level_load(&app->arena, app->desc.search, "missing.tmx", &level, &app->screens.memory.trouble);
}

// As on a desktop, which has every row.
static void set_up_options(App *app) {
    static const DisplayMode MODES[] = {{1920, 1080}, {1280, 720}};
    app->devices = (Devices){.paces_frames = true, .modes = MODES, .mode_count = COUNT_OF(MODES)};
}

static void set_up_conflict(App *app) {
    app->profile.settings.bindings.keys[ACTION_FORWARD][0] = KEY_E;
    app_apply_settings(app);
}

static void set_up_large_text(App *app) {
    app->profile.settings.comfort.text_size = MAX_TEXT_SIZE;
    set_up_conflict(app);
}

static void set_up_pad(App *app) {
    input_pad_family(&app->input, PAD_PLAYSTATION);
    input_key(&app->input, KEY_PAD_SELECT, true);
}

static void set_up_touch(App *app) {
    set_up_play(app);
    app->input.device = DEVICE_TOUCH;
    app_apply_settings(app);
}

typedef struct {
    const char *name;
    const Screen *screen;
    const char *level; // NULL: it is reached from the title
    void (*set_up)(App *app);
    float age_s;
    int step;
    int page; // of the options
} Preview;

static const Preview PREVIEWS[] = {
    {"title-card", &TITLE_CARD_SCREEN, .age_s = 2},
    {"title", &TITLE_SCREEN, .age_s = 2},
    {"notice", &TITLE_SCREEN, .set_up = set_up_notice, .age_s = 2},
    {"difficulty", &DIFFICULTY_SCREEN, .age_s = 1},
    {"levels", &LEVELS_SCREEN, .set_up = set_up_progress, .age_s = 1},
    {"night-shift", &SHIFT_SCREEN, .set_up = set_up_progress, .age_s = 1},
    {"night-desk", &DESK_SCREEN, .set_up = set_up_desk, .age_s = 1},
    {"night-desk-new", &DESK_SCREEN, .age_s = 1},
    {"swap-fitting", &SWAP_SCREEN, .set_up = set_up_desk, .age_s = 1},
    {"shift-offer", &OFFER_SCREEN, .set_up = set_up_desk, .age_s = 1},
    {"catalogue-finds", &CATALOGUE_SCREEN, .set_up = set_up_desk, .age_s = 1.25f},
    {"catalogue-crew", &CATALOGUE_SCREEN, .set_up = set_up_desk, .age_s = 1.25f,
     .step = SECTION_CREW * MAX_SECTION_ENTRIES},
    {"catalogue-feats", &CATALOGUE_SCREEN, .set_up = set_up_desk, .age_s = 1.25f,
     .step = SECTION_FEATS * MAX_SECTION_ENTRIES},
    {"question", &QUESTION_SCREEN, .set_up = set_up_question, .age_s = 1},
    {"shift-over", &DEFEAT_SCREEN, "library-1", set_up_shift_over, .age_s = 2},
    {"daily-haunt", &DAILY_SCREEN, .set_up = set_up_progress, .age_s = 1},
    {"best-runs", &BEST_RUNS_SCREEN, .set_up = set_up_progress, .age_s = 1},
    {"no-best-runs", &BEST_RUNS_SCREEN, .age_s = 1},
    {"custom", &CUSTOM_SCREEN, .age_s = 2},
    {"mod", &MOD_SCREEN, .set_up = set_up_mod, .age_s = 2},
    {"mod-card", &LEVEL_CARD_SCREEN, "beach-1", set_up_mod, .age_s = 2},
    {"mod-ending", &MOD_ENDING_SCREEN, "beach-1", set_up_mod, .age_s = 2},
    {"options", &OPTIONS_SCREEN, .age_s = 1},
    {"options-controls", &OPTIONS_SCREEN, .set_up = set_up_pad, .age_s = 1, .page = PAGE_CONTROLS},
    {"options-bindings", &OPTIONS_SCREEN, .set_up = set_up_conflict, .age_s = 1,
     .page = PAGE_BINDINGS},
    {"options-display", &OPTIONS_SCREEN, .set_up = set_up_options, .age_s = 1,
     .page = PAGE_DISPLAY},
    {"options-sound", &OPTIONS_SCREEN, .age_s = 1, .page = PAGE_SOUND},
    {"options-accessibility", &OPTIONS_SCREEN, .age_s = 1, .page = PAGE_ACCESSIBILITY},
    {"options-large-text", &OPTIONS_SCREEN, .set_up = set_up_large_text, .age_s = 1,
     .page = PAGE_BINDINGS},
    {"calibration", &CALIBRATION_SCREEN, .age_s = 1},
    {"credits", &CREDITS_SCREEN, .age_s = 1},
    {"opening", &OPENING_SCREEN, .age_s = 2, .step = 1},
    {"level-card", &LEVEL_CARD_SCREEN, "library-1", .age_s = 2},
    {"downloading", &LEVEL_CARD_SCREEN, "beach-1", set_up_download, .age_s = 2},
    {"first-steps", &PLAY_SCREEN, "library-1", .age_s = 1},
    {"play-library", &PLAY_SCREEN, "library-2", set_up_play, .age_s = 0.375f},
    {"play-beach", &PLAY_SCREEN, "beach-2", set_up_play, .age_s = 0.375f},
    {"play-touch", &PLAY_SCREEN, "beach-2", set_up_touch, .age_s = 0.375f},
    {"hit", &PLAY_SCREEN, "library-1", set_up_hit, .age_s = 0.125f},
    {"way-out", &PLAY_SCREEN, "library-1", set_up_way_out, .age_s = 1},
    {"captain", &PLAY_SCREEN, "beach-5", set_up_captain, .age_s = 0.25f},
    {"cat", &PLAY_SCREEN, "library-1", set_up_cat, .age_s = 1.5f},
    {"detector", &PLAY_SCREEN, "beach-1", set_up_detector, .age_s = 0.5f},
    {"captions", &PLAY_SCREEN, "library-1", set_up_captions, .age_s = 0.25f},
    {"pause", &PAUSE_SCREEN, "library-1", .age_s = 1},
    {"pause-pad", &PAUSE_SCREEN, "library-1", set_up_pad, .age_s = 1},
    {"clue", &CLUE_SCREEN, "beach-1", set_up_clue, .age_s = 1},
    {"directions", &CLUE_SCREEN, "beach-1", set_up_directions, .age_s = 1},
    {"compass", &PLAY_SCREEN, "beach-1", set_up_compass, .age_s = 0.3f},
    {"journal", &JOURNAL_SCREEN, "beach-2", set_up_journal, .age_s = 1},
    {"open-questions", &OPEN_QUESTIONS_SCREEN, "beach-1", set_up_questions, .age_s = 1},
    {"map-library", &MAP_SCREEN, "library-2", set_up_play, .age_s = 1},
    {"map-beach", &MAP_SCREEN, "beach-2", set_up_play, .age_s = 1},
    {"death", &DEFEAT_SCREEN, "library-1", set_up_death, .age_s = 2},
    {"tide", &DEFEAT_SCREEN, "beach-1", set_up_tide, .age_s = 2},
    {"results", &RESULTS_SCREEN, "library-1", set_up_win, .age_s = 5},
    {"secret", &SECRET_SCREEN, "beach-2", .age_s = 2},
    {"returned", &ENDING_SCREEN, .age_s = 3},
    {"ending", &ENDING_SCREEN, .age_s = 2, .step = 1},
    {"replay", &WATCH_SCREEN, "beach-1", set_up_watch, .age_s = 0.5f},
    {"bad-save", &PLAY_SCREEN, "library-1", set_up_bad_save, .age_s = 0.5f},
    {"unreadable", &TROUBLE_SCREEN, .set_up = set_up_trouble, .age_s = 1},
};

// Those of the table come first, and then one for each kind of ghost whose row asks for it.
static GhostKind previewed_kind(int index) {
    int skipped = index - (int)COUNT_OF(PREVIEWS);
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (ghost_info(kind)->preview.name && skipped-- == 0) return kind;
    return GHOST_KIND_COUNT;
}

static Preview preview_at(int index) {
    if (index < (int)COUNT_OF(PREVIEWS)) return PREVIEWS[index];
    if (previewed_kind(index) == GHOST_KIND_COUNT) return (Preview){0};
    const GhostInfo *info = ghost_info(previewed_kind(index));
    return (Preview){info->preview.name, &PLAY_SCREEN, info->preview.level,
                     .age_s = info->preview.wait_s};
}

const char *preview_name(int index) { return preview_at(index).name; }

App *preview_create(PreviewDesc desc, Error *error) {
    const char *name = desc.name, *level = desc.level;
    int index = 0;
    while (preview_name(index) && strcmp(name, preview_name(index)) != 0) index++;
    const Preview found = preview_at(index), *preview = found.name ? &found : NULL;
    if (!preview) {
        error_set(error, "there is no screen '%s' (see 'overdue screen list')", name);
        return NULL;
    }
    App *app = app_create(&(AppDesc){.level = level ? level : preview->level,
                                     .options.seed = 1,
                                     .search = desc.search},
                          error);
    if (!app) return NULL;
    if (desc.comfort) app->profile.settings.comfort = *desc.comfort;
    if (desc.language)
        snprintf(app->profile.settings.language, sizeof app->profile.settings.language, "%s",
                 desc.language);
    app_apply_settings(app);
    while (app->session.run && !run_load_step(app->session.run)) continue;
    cards_title(&app->screens.memory.cards, app->assets);
    if (preview->set_up) preview->set_up(app);
    if (previewed_kind(index) != GHOST_KIND_COUNT) meet(app, previewed_kind(index));
    if (preview->screen == &CLUE_SCREEN && app->screens.memory.journal.count == 0) {
        error_set(error, "%s: has no clue to show", app->session.run->desc.name);
        app_destroy(app, error);
        return NULL;
    }

    if (desc.by_touch) {
        app->input.device = DEVICE_TOUCH;
        app_apply_settings(app);
    }
    app->screens.memory.options.page = preview->page;
    app_go(app, preview->screen);
    app->screens.fade_in = (Timer){0};
    app->screens.top.step += preview->step;
    wait_s(app, preview->age_s);
    return app;
}
