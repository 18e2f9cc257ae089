#include "app/preview.h"

#include <string.h>

#include "app/screen.h"
#include "bot/bot.h"
#include "load/level_file.h"

enum { MAX_BOT_TICKS = 20 * 60 * TICKS_PER_S };

static void wait_s(App *app, float seconds) {
    const float frame_s = 0.125f;
    for (int i = 0; (float)i * frame_s < seconds; i++)
        app_frame(app, frame_s, CANVAS_WIDTH, CANVAS_HEIGHT);
}

// Lets a bot play until it has made a share of the level's finds, or else to the end.
static void play(App *app, Skill skill, float share) {
    Run *run = app->run;
    Arena arena = {0};
    Bot *bot = bot_start(&arena, &run->level, skill);
    while (run->now.outcome == OUTCOME_PLAYING && run->now.tick < MAX_BOT_TICKS &&
           (float)run->now.collected <= share * (float)run->now.total)
        run_tick(run, bot_command(bot, &run->now));
    app->controls = controls_start(&run->now.player);
    arena_free(&arena);
}

static void collect_pages(App *app, const Level *level) {
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == THING_CLUE)
            journal_add(&app->journal, &level->things.items[i]);
}

static void stage_play(App *app) { play(app, SKILL_EXPERT, 0.5f); }
static void stage_win(App *app) { play(app, SKILL_EXPERT, 1); }
static void stage_death(App *app) { play(app, SKILL_IDLE, 1); }

// No bot can both dawdle and survive, so this ending is set and not played.
static void stage_tide(App *app) {
    stage_play(app);
    app->run->now.outcome = OUTCOME_TIDE;
}

static void stage_clue(App *app) { collect_pages(app, &app->run->level); }

static void stage_journal(App *app) {
    for (int i = 0; i < campaign_index(app->run->desc.name); i++) {
        Arena arena = {0};
        Level level;
        if (level_load(&arena, CAMPAIGN_NAMES[i], &level, &(Error){0})) collect_pages(app, &level);
        arena_free(&arena);
    }
    stage_clue(app);
}

static void stage_watch(App *app) {
    Run *run = app->run;
    run->recorder = recorder_start(&run->life_arena, &run->level, run->desc.options, &run->now);
    stage_play(app);
    Bytes bytes = recorder_bytes(run->recorder, &run->arena);
    run->recorder = NULL;
    if (!replay_read(&run->arena, "preview", bytes, &run->replay, &app->failure)) return;
    run->desc.kind = RUN_WATCHED;
    run_restart(run);
    run_seek(run, run->replay.tick_count / 2);
}

static void stage_trouble(App *app) {
    Level level;
    level_load(&app->arena, "missing.tmx", &level, &app->trouble);
}

typedef struct {
    const char *name;
    const Screen *screen;
    float age_s;
    const char *level; // NULL: it is reached from the title
    void (*stage)(App *app);
    int step;
} Preview;

static const Preview PREVIEWS[] = {
    {"title-card", &TITLE_CARD_SCREEN, 2},
    {"title", &TITLE_SCREEN, 2},
    {"levels", &LEVELS_SCREEN, 1},
    {"options", &OPTIONS_SCREEN, 1},
    {"credits", &CREDITS_SCREEN, 1},
    {"opening", &OPENING_SCREEN, 2, .step = 1},
    {"level-card", &LEVEL_CARD_SCREEN, 2, "library-1"},
    {"first-steps", &PLAY_SCREEN, 1, "library-1"},
    {"play-library", &PLAY_SCREEN, 0.375f, "library-2", stage_play},
    {"play-beach", &PLAY_SCREEN, 0.375f, "beach-2", stage_play},
    {"pause", &PAUSE_SCREEN, 1, "library-1"},
    {"clue", &CLUE_SCREEN, 1, "beach-1", stage_clue},
    {"journal", &JOURNAL_SCREEN, 1, "beach-2", stage_journal},
    {"death", &DEFEAT_SCREEN, 2, "library-1", stage_death},
    {"tide", &DEFEAT_SCREEN, 2, "beach-1", stage_tide},
    {"results", &RESULTS_SCREEN, 5, "library-1", stage_win},
    {"secret", &SECRET_SCREEN, 2, "beach-2"},
    {"treasure", &ENDING_SCREEN, 3},
    {"ending", &ENDING_SCREEN, 2, .step = 4},
    {"replay", &WATCH_SCREEN, 0.5f, "library-1", stage_watch},
    {"unreadable", &TROUBLE_SCREEN, 1, NULL, stage_trouble},
};

const char *preview_name(int index) {
    return index < (int)COUNT_OF(PREVIEWS) ? PREVIEWS[index].name : NULL;
}

App *preview_create(const char *name, const char *level, Error *error) {
    const Preview *preview = NULL;
    for (size_t i = 0; i < COUNT_OF(PREVIEWS); i++)
        if (strcmp(name, PREVIEWS[i].name) == 0) preview = &PREVIEWS[i];
    if (!preview) {
        error_set(error, "there is no screen '%s' (see 'overdue screen list')", name);
        return NULL;
    }
    App *app =
        app_create(&(AppDesc){.level = level ? level : preview->level, .options.seed = 1}, error);
    if (!app) return NULL;
    while (app->run && !run_load_step(app->run)) continue;
    while (preview->screen == &LEVELS_SCREEN && !backdrop_load_step(app)) continue;
    card_load_named(&app->title_card, app->assets, "title");
    if (preview->stage) preview->stage(app);

    app_go(app, preview->screen);
    app->visit.step += preview->step;
    wait_s(app, preview->age_s);
    return app;
}
