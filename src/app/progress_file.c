#include "app/progress_file.h"

#include <stdio.h>
#include <string.h>

#include "load/text.h"

#define STORY "story"
#define SHIFT "night shift"
#define BEST "best "
#define BEST_SHIFT "night-shift"

// Reading

typedef struct {
    Progress *progress;
    const Ini *ini;
    Error *error;
} Reading;

static void reject(const Reading *reading, const IniLine *line) {
    error_set(reading->error, "%s:%d: %s cannot be '%s'", reading->ini->file, line->number,
              line->key, line->value);
}

static const IniLine *line_in(const IniSection *section, const char *key) {
    for (uint32_t i = section->lines.count; i-- > 0;) {
        const IniLine *line = &section->lines.items[i];
        if (line->key && ini_same_name(line->key, key)) return line;
    }
    return NULL;
}

static int32_t whole_in(const Reading *reading, const IniSection *section, const char *key,
                        int32_t most) {
    const IniLine *line = line_in(section, key);
    int32_t value = 0;
    if (line && !ini_whole(line->value, 0, most, &value)) reject(reading, line);
    return value;
}

// Gives each word of a list in turn, and then NULL.
static const char *next_word(char **cursor) {
    char *word = *cursor + strspn(*cursor, " \t,");
    *cursor = word + strcspn(word, " \t,");
    if (**cursor) *(*cursor)++ = '\0';
    return *word ? word : NULL;
}

static char *list_in(const Reading *reading, const IniSection *section, const char *key) {
    const IniLine *line = line_in(section, key);
    return arena_format(reading->ini->arena, "%s", line ? line->value : "");
}

static int chapter_named(const char *name) {
    return ini_choice(name, CAMPAIGN_NAMES, CAMPAIGN_LENGTH);
}

static void read_pages(const Reading *reading, const IniSection *section) {
    char *list = list_in(reading, section, "pages");
    for (const char *word; (word = next_word(&list));) {
        const char *colon = strchr(word, ':');
        int32_t id;
        if (!colon || !ini_whole(colon + 1, 0, INT32_MAX, &id)) {
            reject(reading, line_in(section, "pages"));
            continue;
        }
        int chapter =
            chapter_named(arena_copy_text(reading->ini->arena, word, (size_t)(colon - word)));
        if (chapter >= 0) progress_add_page(reading->progress, (PageFound){chapter, (uint32_t)id});
    }
}

static void read_story(const Reading *reading, const IniSection *section) {
    Progress *progress = reading->progress;
    char *open = list_in(reading, section, "open");
    for (const char *word; (word = next_word(&open));)
        if (chapter_named(word) >= 0) progress->open[chapter_named(word)] = true;
    const IniLine *place = line_in(section, "continue");
    if (place && !progress->chapter_unsaved) progress->chapter = chapter_named(place->value) + 1;
    progress->lessons |= (uint32_t)whole_in(reading, section, "lessons", INT32_MAX);
    read_pages(reading, section);
}

static Shift shift_in(const Reading *reading, const IniSection *section, int difficulty) {
    Shift shift = {.difficulty = (uint8_t)max_int(difficulty, 0)};
    shift.seed = whole_in(reading, section, "seed", INT32_MAX);
    shift.cleared = whole_in(reading, section, "cleared", 1000000);
    shift.score = whole_in(reading, section, "score", INT32_MAX);
    return shift;
}

static void read_shift(const Reading *reading, const IniSection *section) {
    const IniLine *line = line_in(section, "difficulty");
    int difficulty = line ? ini_choice(line->value, DIFFICULTY_NAMES, DIFFICULTY_COUNT) : 0;
    if (difficulty < 0) reject(reading, line);
    Shift shift = shift_in(reading, section, difficulty);
    if (!reading->progress->shift_unsaved) reading->progress->shift = shift;
}

// A record's name becomes part of its replay's path, so it may hold nothing that leads elsewhere.
static bool is_record_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return !name[length] && length < RECORD_NAME_BYTES;
}

static void read_best(const Reading *reading, const IniSection *section) {
    char *words = arena_format(reading->ini->arena, "%s", section->name + strlen(BEST));
    for (char *at = words; *at; at++) *at = text_lower(*at);
    const char *level = next_word(&words);
    const char *difficulty_name = next_word(&words);
    int difficulty =
        difficulty_name ? ini_choice(difficulty_name, DIFFICULTY_NAMES, DIFFICULTY_COUNT) : -1;
    if (difficulty < 0 || !is_record_name(level)) return;
    if (strcmp(level, BEST_SHIFT) == 0) {
        progress_add_shift(reading->progress, shift_in(reading, section, difficulty));
        return;
    }
    const IniLine *title = line_in(section, "title");
    Record record = {.difficulty = (uint8_t)difficulty, .title = title ? title->value : ""};
    snprintf(record.level, sizeof record.level, "%s", level);
    record.stars = whole_in(reading, section, "stars", 3);
    record.score = whole_in(reading, section, "score", INT32_MAX);
    record.ticks = whole_in(reading, section, "ticks", INT32_MAX);
    if (record.ticks > 0) progress_add_record(reading->progress, record);
}

bool progress_read(Progress *progress, const Ini *ini, Error *error) {
    Error first = {0};
    Reading reading = {progress, ini, &first};
    for (uint32_t i = 0; i < ini->sections.count; i++) {
        const IniSection *section = &ini->sections.items[i];
        if (ini_same_name(section->name, STORY)) read_story(&reading, section);
        if (ini_same_name(section->name, SHIFT)) read_shift(&reading, section);
        if (text_starts_with(section->name, BEST)) read_best(&reading, section);
    }
    return !error_is_set(&first) || FAIL(error, "%s", first.message);
}

static bool makes_sense(const Ini *ini, Error *error) {
    Progress progress = {0};
    bool read = progress_read(&progress, ini, error);
    progress_free(&progress);
    return read;
}

const SaveFormat PROGRESS_FORMAT = {"Progress in Overdue. The game writes this file.", 1,
                                    .sealed = true, makes_sense};

// Writing

static void set_whole(Ini *ini, const char *section, const char *key, int32_t value) {
    ini_set(ini, section, key, arena_format(ini->arena, "%d", value));
}

static void write_story(const Progress *progress, Ini *ini) {
    Arena *arena = ini->arena;
    const char *open = "", *pages = "";
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        if (progress_is_open(progress, i))
            open = arena_format(arena, "%s %s", open, CAMPAIGN_NAMES[i]);
    for (uint32_t i = 0; i < progress->pages.count; i++) {
        PageFound page = progress->pages.items[i];
        pages = arena_format(arena, "%s %s:%u", pages, CAMPAIGN_NAMES[page.chapter], page.id);
    }
    ini_set(ini, STORY, "continue", progress->chapter ? CAMPAIGN_NAMES[progress->chapter - 1] : "");
    ini_set(ini, STORY, "open", open + 1);
    ini_set(ini, STORY, "pages", pages + (*pages == ' '));
    set_whole(ini, STORY, "lessons", (int32_t)progress->lessons);
}

static void write_shift(Ini *ini, const char *section, Shift shift) {
    set_whole(ini, section, "seed", shift.seed);
    set_whole(ini, section, "cleared", shift.cleared);
    set_whole(ini, section, "score", shift.score);
}

static const char *best_section(Ini *ini, const char *level, int difficulty) {
    return arena_format(ini->arena, BEST "%s %s", level, DIFFICULTY_NAMES[difficulty]);
}

void progress_write(const Progress *progress, Ini *ini) {
    write_story(progress, ini);
    if (progress->shift.seed || ini_find(ini, SHIFT, "seed")) {
        write_shift(ini, SHIFT, progress->shift);
        ini_set(ini, SHIFT, "difficulty", DIFFICULTY_NAMES[progress->shift.difficulty]);
    }
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        if (progress->best_shifts[i].seed)
            write_shift(ini, best_section(ini, BEST_SHIFT, i), progress->best_shifts[i]);
    for (uint32_t i = 0; i < progress->records.count; i++) {
        const Record *record = &progress->records.items[i];
        const char *section = best_section(ini, record->level, record->difficulty);
        ini_set(ini, section, "title", record->title);
        set_whole(ini, section, "stars", record->stars);
        set_whole(ini, section, "score", record->score);
        set_whole(ini, section, "ticks", record->ticks);
    }
}

static void merge(Ini *ini, void *progress) {
    progress_read(progress, ini, &(Error){0});
    progress_write(progress, ini);
}

bool progress_save(Progress *progress, const char *path, Error *error) {
    if (!save_file_change(&PROGRESS_FORMAT, path, merge, progress, error)) return false;
    progress->chapter_unsaved = progress->shift_unsaved = false;
    return true;
}
