#include "game/modes/mode.h"

#include <stdio.h>
#include <string.h>

#include "game/modes/collecting.h"
#include "game/modes/daily.h"
#include "os/log.h"
#include "profile/progress/replay_store.h"

// A friend's link names only the level, and the seed that goes with it.
static int32_t day_of_run(const Run *run, int32_t today) {
    int32_t day = daily_day_of_level(run->desc.name);
    bool has_come = day <= today + 1; // the friend's clock may be ahead
    SimOptions options = run->desc.options;
    return has_come && options.seed == (uint64_t)day && options.fittings == daily_fittings(day)
               ? day
               : 0;
}

Fittings mode_fittings(const char *level, uint64_t seed, const Progress *progress) {
    if (campaign_index(level) != NOT_IN_CAMPAIGN) return progress->desk.worn;
    int32_t day = daily_day_of_level(level);
    return day && seed == (uint64_t)day ? daily_fittings(day) : 0;
}

GameMode mode_begin(GameMode wanted, const Run *run, int32_t today) {
    GameMode mode = wanted;
    if (run->desc.kind != RUN_PLAYED || mode.kind == MODE_SHIFT) return mode;
    if (campaign_index(run->desc.name) != NOT_IN_CAMPAIGN)
        mode.kind = MODE_STORY;
    else if (mode.kind == MODE_OTHER && day_of_run(run, today))
        mode = (GameMode){MODE_DAILY, day_of_run(run, today)};
    Phrase record = mode.kind == MODE_STORY   ? phrase_of(run->desc.name)
                    : mode.kind == MODE_DAILY ? daily_record_name(mode.day)
                                              : custom_record_name(&run->level);
    snprintf(mode.record, sizeof mode.record, "%s", record.text);
    return mode;
}

void mode_begin_life(GameMode *mode, Run *run, const Autosave *autosave) {
    mode->best = false;
    mode->life.coins = mode->life.lamps = 0;
    if (!mode->record[0]) return;
    Arena scratch = {0};
    Error error = {0};
    Record record = {.difficulty = run->desc.options.difficulty};
    memcpy(record.level, mode->record, sizeof record.level);
    const char *path = autosave_replay_path(autosave, &scratch, &record);
    if (path && file_exists(path) && !run_race(run, path, &error)) warn("%s", error.message);
    arena_free(&scratch);
}

static void earn_record(GameMode *mode, const Run *run, Progress *progress, Autosave *autosave,
                        int64_t utc_s) {
    Record record = {.difficulty = run->desc.options.difficulty,
                     .title = run->level.title,
                     .stars = run->now.score.stars,
                     .score = run->now.score.total,
                     .coins = mode->life.coins,
                     .ticks = run->now.tick,
                     .won_min = (int32_t)(utc_s / 60)};
    memcpy(record.level, mode->record, sizeof record.level);
    const Record *before = progress_record(progress, record.level, record.difficulty);
    mode->score_before = before ? before->score : 0;
    mode->best = !before || record.score > before->score;
    progress_add_record(progress, record);
    // One that only equals the record may be all there is of it on this machine.
    if (record.score < mode->score_before) return;
    Arena scratch = {0};
    autosave_write(autosave, WRITE_BEST_RUN, best_run_name(&scratch, &record),
                   recorder_bytes(run->recorder, &scratch));
    arena_free(&scratch);
}

static void end_level_of_shift(GameMode *mode, const Snapshot *end, Progress *progress) {
    Shift *shift = &mode->shift;
    shift->ended = end->outcome != OUTCOME_WON;
    if (!shift->ended) {
        shift->cleared++;
        shift->score += min_int(end->score.total, INT32_MAX - shift->score);
    }
    progress_add_shift(progress, *shift);
    mode->best = shift->seed == progress->best_shifts[shift->difficulty].seed;
}

void mode_tick(GameMode *mode, const Run *run, Progress *progress, Autosave *autosave,
               int64_t utc_s) {
    int chapter = campaign_index(run->desc.name);
    for (uint32_t i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.items[i];
        mode->life.coins += event->kind == EVENT_USED && event->value == YIELD_COINS;
        mode->life.lamps += event->kind == EVENT_LAMP_LIT;
        if (event->kind == EVENT_CLUE_FOUND && mode->kind == MODE_STORY)
            progress_add_page(progress,
                              (PageFound){chapter, run->level.things.items[event->id].id});
    }
    bool ended = run->now.outcome != OUTCOME_PLAYING, won = run->now.outcome == OUTCOME_WON;
    if (won && mode->record[0]) earn_record(mode, run, progress, autosave, utc_s);
    if (won && mode->kind == MODE_STORY) progress_win_chapter(progress, chapter);
    if (ended && mode->kind == MODE_SHIFT) end_level_of_shift(mode, &run->now, progress);
    collecting_tick(mode, run, progress);
}

void mode_compare_again(GameMode *mode, const Run *run, const Progress *progress) {
    const Record *record = progress_record(progress, mode->record, run->desc.options.difficulty);
    if (!record || record->score <= run->now.score.total) return;
    mode->best = false;
    mode->score_before = record->score;
}
