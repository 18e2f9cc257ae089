#include "game/modes/mode.h"

#include <stdio.h>
#include <string.h>

#include "profile/progress/replay_store.h"
#include "ui/screen.h"
#include "generate/generate.h"
#include "level/pack.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/log.h"

enum { DAY_S = 24 * 60 * 60, FIRST_DAILY = 20454 /* the 1st of January, 2026 */ };

static int64_t utc_s(const App *app) {
    return app->desc.utc_s ? app->desc.utc_s() : clock_unix_s();
}

int32_t outing_today(const App *app) { return (int32_t)(utc_s(app) / DAY_S); }

Phrase outing_date(int32_t day) {
    Date date = clock_date((int64_t)day * DAY_S);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return phrase;
}

Phrase outing_daily_record(int32_t day) {
    Phrase name;
    snprintf(name.text, sizeof name.text, "daily-%s", outing_date(day).text);
    return name;
}

// Like a crossword, it is gentlest on Monday and hardest on Sunday. 1970 began on a Thursday.
static GenerateDesc daily_desc(int32_t day) {
    return (GenerateDesc){
        .theme = (uint8_t)(day % THEME_COUNT), .seed = (uint64_t)day, .menace = 4 + (day + 3) % 7};
}

const char *outing_daily_level(Arena *arena, int32_t day) {
    GenerateDesc desc = daily_desc(day);
    return generate_name(arena, &desc);
}

int32_t outing_day_of_level(const char *name) {
    GenerateDesc desc;
    if (!generate_parse_name(name, &desc, &(Error){0}) || desc.seed < FIRST_DAILY ||
        desc.seed > INT32_MAX / 2)
        return 0;
    Arena scratch = {0};
    bool is_daily = strcmp(name, outing_daily_level(&scratch, (int32_t)desc.seed)) == 0;
    arena_free(&scratch);
    return is_daily ? (int32_t)desc.seed : 0;
}

static GenerateDesc shift_desc(Shift shift) {
    return (GenerateDesc){.theme = (uint8_t)(shift.cleared % THEME_COUNT),
                          .seed = (uint64_t)shift.seed + (uint64_t)shift.cleared,
                          .menace = min_int(1 + 2 * shift.cleared, GENERATE_MAX_MENACE)};
}

// The level's seed is also the run's, so that things are buried in the same places for everyone.
static void start_generated(App *app, GenerateDesc desc, GameMode outing) {
    Arena scratch = {0};
    SimOptions options = app_sim_options(app);
    options.seed = desc.seed;
    if (outing.kind == MODE_SHIFT) options.difficulty = outing.shift.difficulty;
    app_start_outing(app, generate_name(&scratch, &desc), options, outing);
    arena_free(&scratch);
}

void outing_start_daily(App *app, int32_t day) {
    start_generated(app, daily_desc(day), (GameMode){MODE_DAILY, day});
}

void outing_start_shift(App *app) {
    Shift shift = progress_shift_under_way(&app->progress);
    if (!shift.seed) {
        // Spread out, so that two shifts begun moments apart share no level.
        shift = (Shift){1 + (int32_t)((uint64_t)utc_s(app) * 7919 % 1000000000),
                        (uint8_t)app->settings.difficulty};
        while (progress_knows_shift(&app->progress, shift.seed)) shift.seed += 1000;
        progress_add_shift(&app->progress, shift);
    }
    start_generated(app, shift_desc(shift), (GameMode){MODE_SHIFT, .shift = shift});
}

void outing_start_new_shift(App *app) {
    for (Shift shift; (shift = progress_shift_under_way(&app->progress)).seed;) {
        shift.ended = true;
        progress_add_shift(&app->progress, shift);
    }
    outing_start_shift(app);
}

// A level from a file is known by what it holds: moving it keeps its record, and changing it does
// not.
Phrase outing_custom_record(const Level *level) {
    Arena scratch = {0};
    Writer packed = {&scratch};
    level_pack(level, &packed);
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < packed.size; i++) hash = (hash ^ packed.data[i]) * 0x100000001B3;
    arena_free(&scratch);
    Phrase name;
    snprintf(name.text, sizeof name.text, "custom-%016llx", (unsigned long long)hash);
    return name;
}

static void add_pages_of(App *app, int chapter) {
    Arena scratch = {0};
    Level level;
    if (level_open(&scratch, app->desc.search, CAMPAIGN_NAMES[chapter], &level, &(Error){0}))
        for (uint32_t i = 0; i < level.things.count; i++) {
            const Thing *thing = &level.things.items[i];
            if (thing->kind == THING_CLUE &&
                progress_has_page(&app->progress, (PageFound){chapter, thing->id}))
                journal_add(&app->journal, thing);
        }
    arena_free(&scratch);
}

// The story's journal holds every page found so far, here or anywhere else.
static void fill_journal(App *app) {
    const Progress *progress = &app->progress;
    if (app->journal_page_count == progress->pages.count) return;
    app->journal_page_count = progress->pages.count;
    for (uint32_t i = 0; i < progress->pages.count; i++)
        if (i == 0 || progress->pages.items[i].chapter != progress->pages.items[i - 1].chapter)
            add_pages_of(app, progress->pages.items[i].chapter);
}

// Any level outside the story starts with an empty journal.
static void ready_journal(App *app) {
    bool story = app->outing.kind == MODE_STORY;
    if (!story || !app->journal_is_story) {
        journal_free(&app->journal);
        app->journal_page_count = 0;
    }
    app->journal_is_story = story;
    if (story) fill_journal(app);
}

void outing_take_up_progress(App *app) {
    GameMode *outing = &app->outing;
    if (!app->run || app->run->desc.kind != RUN_PLAYED) return;
    Journal before = app->journal;
    if (outing->kind == MODE_STORY) fill_journal(app);
    if (before.count > 0) { // the page that is being read stays open
        app->journal.open_at = before.open_at;
        app->journal.leaf = before.leaf;
    }
    // Another game may turn out to have done better.
    const Record *record =
        progress_record(&app->progress, outing->record, app->run->desc.options.difficulty);
    if (record && record->score > app->run->now.score.total) {
        outing->best = false;
        outing->score_before = record->score;
    }
}

// A friend's link names only the level, and the seed that goes with it.
static int32_t day_of_run(const App *app) {
    int32_t day = outing_day_of_level(app->run->desc.name);
    bool has_come = day <= outing_today(app) + 1; // the friend's clock may be ahead
    return has_come && app->run->desc.options.seed == (uint64_t)day ? day : 0;
}

void outing_begin(App *app, GameMode outing) {
    const Run *run = app->run;
    app->outing = outing;
    if (run->desc.kind != RUN_PLAYED) return;
    if (outing.kind == MODE_OTHER && day_of_run(app))
        app->outing = outing = (GameMode){MODE_DAILY, day_of_run(app)};
    char *record = app->outing.record;
    int chapter = campaign_index(run->desc.name);
    if (chapter != NOT_IN_CAMPAIGN) {
        app->outing.kind = MODE_STORY;
        snprintf(record, RECORD_NAME_BYTES, "%s", run->desc.name);
    } else if (outing.kind == MODE_DAILY) {
        snprintf(record, RECORD_NAME_BYTES, "%s", outing_daily_record(outing.day).text);
    } else if (outing.kind == MODE_OTHER) {
        snprintf(record, RECORD_NAME_BYTES, "%s", outing_custom_record(&run->level).text);
    }
    ready_journal(app);
    outing_begin_life(app);
}

void outing_begin_life(App *app) {
    GameMode *outing = &app->outing;
    outing->best = false;
    if (!outing->record[0]) return;
    Arena scratch = {0};
    Error error = {0};
    const char *path = autosave_replay_path(&app->autosave, &scratch, outing->record,
                                            app->run->desc.options.difficulty);
    if (path && file_exists(path) && !run_race(app->run, path, &error)) warn("%s", error.message);
    arena_free(&scratch);
}

static void earn_record(App *app) {
    const Run *run = app->run;
    GameMode *outing = &app->outing;
    Record record = {.difficulty = run->desc.options.difficulty,
                     .title = run->level.title,
                     .stars = run->now.score.stars,
                     .score = run->now.score.total,
                     .ticks = run->now.tick,
                     .won_min = (int32_t)(utc_s(app) / 60)};
    memcpy(record.level, outing->record, sizeof record.level);
    const Record *before = progress_record(&app->progress, record.level, record.difficulty);
    outing->score_before = before ? before->score : 0;
    outing->best = !before || record.score > before->score;
    progress_add_record(&app->progress, record);
    // One that only equals the record may be all there is of it on this machine.
    if (record.score < outing->score_before) return;
    Arena scratch = {0};
    autosave_write(&app->autosave, WRITE_BEST_RUN,
                   best_run_name(&scratch, record.level, record.difficulty),
                   recorder_bytes(run->recorder, &scratch));
    arena_free(&scratch);
}

static void end_level_of_shift(App *app, bool won) {
    Shift *shift = &app->outing.shift;
    if (won) {
        shift->cleared++;
        shift->score += min_int(app->run->now.score.total, INT32_MAX - shift->score);
    }
    shift->ended = !won;
    progress_add_shift(&app->progress, *shift);
    app->outing.best = shift->seed == app->progress.best_shifts[shift->difficulty].seed;
}

void outing_tick(App *app) {
    const Run *run = app->run;
    const GameMode *outing = &app->outing;
    int chapter = campaign_index(run->desc.name);
    for (uint32_t i = 0; i < run->events.count && outing->kind == MODE_STORY; i++) {
        const Event *event = &run->events.items[i];
        if (event->kind != EVENT_CLUE_FOUND) continue;
        PageFound page = {chapter, run->level.things.items[event->id].id};
        app->journal_page_count += !progress_has_page(&app->progress, page); // play adds it there
        progress_add_page(&app->progress, page);
    }
    bool ended = run->now.outcome != OUTCOME_PLAYING, won = run->now.outcome == OUTCOME_WON;
    if (won && outing->record[0]) earn_record(app);
    if (won && outing->kind == MODE_STORY) progress_win_chapter(&app->progress, chapter);
    if (ended && outing->kind == MODE_SHIFT) end_level_of_shift(app, won);
}

Phrase shift_summary(Shift shift) {
    return TR_FILL("{1}, {2}", tr_count("{1} level", "{1} levels", shift.cleared).text,
                   tr_count("{1} point", "{1} points", shift.score).text);
}

static void share(App *app, int32_t day, Difficulty difficulty, const char *result) {
    Arena scratch = {0};
    snprintf(app->share_text, sizeof app->share_text, "Overdue · %s %s · %s · %s · %s%s",
             tr("Daily haunt"), outing_date(day).text, tr(difficulty_title(difficulty)), result,
             app->desc.link_prefix ? app->desc.link_prefix : "overdue play ",
             outing_daily_level(&scratch, day));
    arena_free(&scratch);
    app->share_wanted = true;
    // Where there is no clipboard, it can still be copied from the terminal.
    print_line("%s", app->share_text);
}

void outing_share(App *app, int32_t day, const Record *record) {
    static const char *const STARS[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    share(app, day, record->difficulty,
          TR_FILL("{1} · {2} · {3}", STARS[record->stars], phrase_number(record->score).text,
                  phrase_clock(record->ticks / TICKS_PER_S).text)
              .text);
}

void outing_share_run(App *app) {
    const Snapshot *now = &app->run->now;
    Difficulty difficulty = app->run->desc.options.difficulty;
    const Record *record = progress_record(&app->progress, app->outing.record, difficulty);
    if (now->outcome == OUTCOME_WON && record) {
        outing_share(app, app->outing.day, record);
        return;
    }
    share(app, app->outing.day, difficulty,
          TR_FILL(
              "Caught after {1}, with {2} of {3} found", phrase_clock(now->tick / TICKS_PER_S).text,
              phrase_number(now->required_collected).text, phrase_number(now->required_total).text)
              .text);
}

void app_shared(App *app, bool copied) {
    app_tell(app, copied ? tr("Your result is on the clipboard, ready to paste.")
                         : tr("Your result could not be put on the clipboard."));
}
