#include "profile/progress/replay_store.h"

#include <string.h>

#include "assets/formats/text.h"
#include "os/lock.h"
#include "profile/files/save_file.h"
#include "replay/replay.h"

#define OFFERED ".new"

// What a replay says of itself.
typedef struct {
    Bytes bytes;
    Record record;
    bool is_win;
} Entry;

const char *best_run_name(Arena *arena, const Record *record) {
    return arena_format(arena, "%s.%s%s.ovr", record->level, DIFFICULTY_NAMES[record->difficulty],
                        record->first_edition ? "" : ".2");
}

static bool parse_name(const char *name, const char *suffix, Record *out) {
    size_t length = strcspn(name, ".");
    if (length >= sizeof out->level) return false;
    *out = (Record){0};
    memcpy(out->level, name, length);
    Arena scratch = {0};
    bool matches = false;
    for (int i = 0; i < 2 * DIFFICULTY_COUNT && !matches; i++) {
        out->difficulty = (uint8_t)(i / 2);
        out->first_edition = i % 2;
        const char *whole = arena_format(&scratch, "%s%s", best_run_name(&scratch, out), suffix);
        matches = strcmp(name, whole) == 0;
    }
    arena_free(&scratch);
    return matches && record_name_is_valid(out->level);
}

bool best_run_name_is_valid(const char *name) { return parse_name(name, "", &(Record){0}); }

static Entry examine(Arena *arena, const char *path, Bytes bytes, Error *error) {
    Entry entry = {bytes};
    const char *name = path_name(path);
    Replay replay;
    if (!parse_name(name, text_ends_with(name, OFFERED) ? OFFERED : "", &entry.record) ||
        !replay_read(arena, path, bytes, &replay, error))
        return entry;
    Snapshot *last = ARENA_NEW(arena, Snapshot, 1);
    playback_seek(playback_start(arena, &replay, last), replay.tick_count, last);
    entry.record.title = replay.level.title;
    entry.record.stars = clamp_int(last->score.stars, 0, 3);
    entry.record.score = max_int(last->score.total, 0);
    entry.record.ticks = replay.tick_count;
    entry.is_win = replay.outcome == OUTCOME_WON && replay.tick_count > 0 &&
                   replay.options.difficulty == entry.record.difficulty;
    return entry;
}

static Entry examine_file(Arena *arena, const char *path) {
    Bytes bytes;
    if (!file_read(arena, path, &bytes, &(Error){0})) return (Entry){0};
    return examine(arena, path, bytes, &(Error){0});
}

// Every tie is broken, so that all games come to keep the same one.
static bool beats(const Entry *a, const Entry *b) {
    if (!a->is_win || !b->is_win) return a->is_win;
    if (a->record.score != b->record.score) return a->record.score > b->record.score;
    if (a->record.ticks != b->record.ticks) return a->record.ticks < b->record.ticks;
    if (a->bytes.size != b->bytes.size) return a->bytes.size < b->bytes.size;
    return memcmp(a->bytes.data, b->bytes.data, a->bytes.size) < 0;
}

bool best_run_is_stored(const char *folder, const Record *record) {
    Arena scratch = {0};
    const char *name = best_run_name(&scratch, record);
    const char *path = arena_format(&scratch, "%s/%s", folder, name);
    Entry entry = examine_file(&scratch, path);
    // One that is damaged is left to say why, when it is opened.
    bool stored = entry.is_win ? entry.record.score >= record->score : file_exists(path);
    arena_free(&scratch);
    return stored;
}

OfferResult replay_store_offer(const char *folder, const char *name, Bytes replay, Error *error) {
    Arena scratch = {0};
    const char *path = arena_format(&scratch, "%s/%s" OFFERED, folder, name);
    Entry offered = examine(&scratch, name, replay, error), earlier = examine_file(&scratch, path);
    OfferResult result = OFFER_TAKEN;
    if (!offered.is_win) {
        error_set(error, "%s: is not a winning run at that difficulty", name);
        result = OFFER_DAMAGED;
    } else if (beats(&offered, &earlier) && !file_write(path, replay, error)) {
        result = OFFER_NOT_WRITTEN;
    }
    arena_free(&scratch);
    return result;
}

Paths replay_store_offered(Arena *arena, const char *folder) {
    Paths all = folder_list(arena, folder), offered = {0};
    for (uint32_t i = 0; i < all.count; i++)
        if (text_ends_with(all.items[i], OFFERED) &&
            parse_name(path_name(all.items[i]), OFFERED, &(Record){0}))
            *ARRAY_PUSH(arena, &offered) = all.items[i];
    return offered;
}

void replay_store_add_records(const Paths *offered, Progress *progress) {
    for (uint32_t i = 0; i < offered->count; i++) {
        Arena scratch = {0};
        Entry entry = examine_file(&scratch, offered->items[i]);
        int chapter = campaign_index(entry.record.level);
        const Record *known = progress_record_like(progress, &entry.record);
        // With no record at all, the save of this win was cut short.
        if (entry.is_win && !known && chapter != NOT_IN_CAMPAIGN)
            progress_win_chapter(progress, chapter);
        if (entry.is_win) progress_add_record(progress, entry.record);
        arena_free(&scratch);
    }
}

static bool settle(Arena *arena, const char *offered_path, const Progress *progress, Error *error) {
    const char *path = arena_copy_text(arena, offered_path, strlen(offered_path) - strlen(OFFERED));
    Entry offered = examine_file(arena, offered_path), stored = examine_file(arena, path);
    const Record *record = progress_record_like(progress, &stored.record);
    // A replay that is better than its record was left behind when the game was started over.
    bool is_orphan = stored.is_win && (!record || stored.record.score > record->score);
    if (!offered.is_win || !(is_orphan || beats(&offered, &stored))) {
        file_remove(offered_path);
        return true;
    }
    bool is_damaged = stored.bytes.data && !stored.is_win;
    return (!is_damaged || save_file_set_aside(path, stored.bytes, error)) &&
           file_rename(offered_path, path, error);
}

bool replay_store_settle(const Paths *offered, const Progress *progress, Error *error) {
    bool settled = true;
    for (uint32_t i = 0; i < offered->count; i++) {
        Arena scratch = {0};
        settled &= settle(&scratch, offered->items[i], progress, error);
        if (i + 1 == offered->count) folder_flush(path_beside(&scratch, offered->items[i], "."));
        arena_free(&scratch);
    }
    return settled;
}
