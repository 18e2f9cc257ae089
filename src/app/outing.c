#include "app/outing.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "app/screen.h"
#include "generate/generate.h"
#include "level/pack.h"
#include "os/file.h"
#include "os/log.h"

enum { DAY_S = 24 * 60 * 60 };

static int64_t utc_s(const App *app) {
    return app->desc.utc_s ? app->desc.utc_s() : (int64_t)time(NULL);
}

int32_t outing_today(const App *app) { return (int32_t)(utc_s(app) / DAY_S); }

Phrase outing_date(int32_t day) {
    time_t midnight = (time_t)day * DAY_S + DAY_S / 2;
    struct tm date;
    Phrase phrase = {0};
    if (gmtime_r(&midnight, &date)) strftime(phrase.text, sizeof phrase.text, "%Y-%m-%d", &date);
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

static GenerateDesc shift_desc(Shift shift) {
    return (GenerateDesc){.theme = (uint8_t)(shift.cleared % THEME_COUNT),
                          .seed = (uint64_t)shift.seed + (uint64_t)shift.cleared,
                          .menace = min_int(1 + 2 * shift.cleared, GENERATE_MAX_MENACE)};
}

// The level's seed is also the run's, so that things are buried in the same places for everyone.
static void start_generated(App *app, GenerateDesc desc, Outing outing) {
    Arena scratch = {0};
    SimOptions options = app_sim_options(app);
    options.seed = desc.seed;
    if (outing.kind == OUTING_SHIFT) options.difficulty = outing.shift.difficulty;
    app_start_outing(app, generate_name(&scratch, &desc), options, outing);
    arena_free(&scratch);
}

void outing_start_daily(App *app, int32_t day) {
    start_generated(app, daily_desc(day), (Outing){OUTING_DAILY, day});
}

void outing_start_shift(App *app) {
    if (!app->progress.shift.seed) {
        // Spread out, so that two shifts begun moments apart share no level.
        int32_t seed = 1 + (int32_t)((uint64_t)utc_s(app) * 7919 % 1000000000);
        progress_set_shift(&app->progress, (Shift){seed, (uint8_t)app->settings.difficulty});
        keeping_save_progress(app);
    }
    Shift shift = app->progress.shift;
    start_generated(app, shift_desc(shift), (Outing){OUTING_SHIFT, .shift = shift});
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

// The story's journal holds every page found so far; any other level starts with an empty one.
static void ready_journal(App *app) {
    bool story = app->outing.kind == OUTING_STORY;
    if (story && app->journal_is_story) return;
    journal_free(&app->journal);
    app->journal_is_story = story;
    for (int chapter = 0; story && chapter < CAMPAIGN_LENGTH; chapter++) {
        Arena scratch = {0};
        Level level = {0};
        for (uint32_t i = 0; i < app->progress.pages.count; i++) {
            PageFound page = app->progress.pages.items[i];
            if (page.chapter != chapter) continue;
            if (!level.cells && !level_open(&scratch, app->desc.search, CAMPAIGN_NAMES[chapter],
                                            &level, &(Error){0}))
                break;
            for (uint32_t t = 0; t < level.things.count; t++)
                if (level.things.items[t].kind == THING_CLUE && level.things.items[t].id == page.id)
                    journal_add(&app->journal, &level.things.items[t]);
        }
        arena_free(&scratch);
    }
}

void outing_begin(App *app, Outing outing) {
    const Run *run = app->run;
    app->outing = outing;
    if (run->desc.kind != RUN_PLAYED) return;
    char *record = app->outing.record;
    int chapter = campaign_index(run->desc.name);
    if (chapter != NOT_IN_CAMPAIGN) {
        app->outing.kind = OUTING_STORY;
        snprintf(record, RECORD_NAME_BYTES, "%s", run->desc.name);
    } else if (outing.kind == OUTING_DAILY) {
        snprintf(record, RECORD_NAME_BYTES, "%s", outing_daily_record(outing.day).text);
    } else if (outing.kind == OUTING_OTHER) {
        snprintf(record, RECORD_NAME_BYTES, "%s", outing_custom_record(&run->level).text);
    }
    ready_journal(app);
    outing_begin_life(app);
}

void outing_begin_life(App *app) {
    Outing *outing = &app->outing;
    outing->best = false;
    if (!outing->record[0]) return;
    Arena scratch = {0};
    Error error = {0};
    const char *path =
        keeping_replay_path(app, &scratch, outing->record, app->run->desc.options.difficulty);
    if (path && file_exists(path) && !run_race(app->run, path, &error)) warn("%s", error.message);
    arena_free(&scratch);
}

static void earn_record(App *app) {
    const Run *run = app->run;
    Outing *outing = &app->outing;
    Record record = {.difficulty = run->desc.options.difficulty,
                     .title = run->level.title,
                     .stars = run->now.score.stars,
                     .score = run->now.score.total,
                     .ticks = run->now.tick};
    memcpy(record.level, outing->record, sizeof record.level);
    const Record *before = progress_record(&app->progress, record.level, record.difficulty);
    outing->score_before = before ? before->score : 0;
    outing->best = !before || record.score > before->score;
    progress_add_record(&app->progress, record);
    if (outing->best) keeping_save_best_run(app, record.level);
}

static void advance_story(App *app, int chapter) {
    Progress *progress = &app->progress;
    bool last = chapter + 1 == CAMPAIGN_LENGTH;
    progress->open[chapter] = true;
    if (!last) progress->open[chapter + 1] = true;
    // Going back to an earlier level for its stars does not lose one's place.
    if (chapter + 1 >= progress->chapter) progress_set_chapter(progress, last ? 0 : chapter + 2);
}

static void end_level_of_shift(App *app, bool won) {
    Shift shift = app->outing.shift;
    if (won) {
        shift.cleared++;
        shift.score += min_int(app->run->now.score.total, INT32_MAX - shift.score);
        progress_add_shift(&app->progress, shift);
    }
    app->outing.best = shift.seed == app->progress.best_shifts[shift.difficulty].seed;
    progress_set_shift(&app->progress, won ? shift : (Shift){0});
}

void outing_tick(App *app) {
    const Run *run = app->run;
    const Outing *outing = &app->outing;
    int chapter = campaign_index(run->desc.name);
    bool earned = false;
    for (uint32_t i = 0; i < run->events.count && outing->kind == OUTING_STORY; i++) {
        const Event *event = &run->events.items[i];
        if (event->kind != EVENT_CLUE_FOUND) continue;
        progress_add_page(&app->progress,
                          (PageFound){chapter, run->level.things.items[event->id].id});
        earned = true;
    }
    bool ended = run->now.outcome != OUTCOME_PLAYING, won = run->now.outcome == OUTCOME_WON;
    if (won && outing->record[0]) earn_record(app);
    if (won && outing->kind == OUTING_STORY) advance_story(app, chapter);
    if (ended && outing->kind == OUTING_SHIFT) end_level_of_shift(app, won);
    if (earned || ended) keeping_save_progress(app);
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
    puts(app->share_text);
    fflush(stdout);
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
          TR_FILL("Caught after {1}, with {2} of {3} found",
                  phrase_clock(now->tick / TICKS_PER_S).text,
                  phrase_number(now->required_collected).text,
                  phrase_number(now->required_total).text)
              .text);
}

void app_shared(App *app, bool copied) {
    app_tell(app, copied ? tr("Your result is on the clipboard, ready to paste.")
                         : tr("Your result could not be put on the clipboard."));
}
