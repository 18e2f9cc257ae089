#include "profile/progress/progress_file.h"

#include <stdio.h>
#include <string.h>

#include "assets/formats/text.h"
#include "content/questions.h"

#define STORY "story"
#define SHIFT "night shift"
#define DESK "night desk"
#define CATALOGUE "catalogue"
#define BEST "best "
#define BEST_SHIFT "night-shift"
#define EDITION "2" // after the difficulty; the first edition's records have none

enum { MAX_CLEARED = 1000000, MAX_PLAYTHROUGH = 1000000, MAX_COINS = 1000 };

// Reading

typedef struct {
    Progress *facts; // as they come, unsorted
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
static char *next_word(char **cursor) {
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

// Cuts "library-1:41" at its first colon, and gives what came before.
static const char *next_part(char **cursor) {
    char *part = *cursor;
    *cursor += strcspn(part, ":");
    if (**cursor) *(*cursor)++ = '\0';
    return part;
}

static void read_pages(const Reading *reading, const IniSection *section) {
    char *list = list_in(reading, section, "pages");
    for (char *word; (word = next_word(&list));) {
        int chapter = chapter_named(next_part(&word));
        int32_t id;
        if (!ini_whole(word, 0, INT32_MAX, &id))
            reject(reading, line_in(section, "pages"));
        else if (chapter >= 0)
            *ARRAY_PUSH(reading->ini->arena, &reading->facts->pages) =
                (PageFound){chapter, (uint32_t)id};
    }
}

static void read_story(const Reading *reading, const IniSection *section) {
    Progress *facts = reading->facts;
    char *open = list_in(reading, section, "open");
    for (const char *word; (word = next_word(&open));)
        if (chapter_named(word) >= 0) facts->open[chapter_named(word)] = true;
    int chapter = chapter_named(list_in(reading, section, "continue"));
    int32_t playthrough = whole_in(reading, section, "playthrough", MAX_PLAYTHROUGH);
    if (chapter >= 0)
        facts->story = (StoryPlace){max_int(playthrough, 1), chapter};
    else if (playthrough > 0)
        facts->story = (StoryPlace){playthrough, CAMPAIGN_LENGTH};
    facts->lessons |= (uint32_t)whole_in(reading, section, "lessons", INT32_MAX);
    char *answered = list_in(reading, section, "answered");
    for (const char *word; (word = next_word(&answered));)
        for (int i = 0; i < QUESTION_COUNT; i++)
            if (ini_same_name(word, STORY_QUESTIONS[i].name)) facts->answered |= 1u << i;
    read_pages(reading, section);
}

// A name that this release does not know is passed over, as a level's is.
static Fittings add_fitting(Fittings set, const char *name, int most) {
    Fitting fitting = 0;
    while (fitting < FITTING_COUNT && !ini_same_name(name, FITTINGS[fitting].name)) fitting++;
    return fitting < FITTING_COUNT && fittings_count(set) < most ? set | fitting_bit(fitting) : set;
}

static Fittings fittings_in(const Reading *reading, const IniSection *section, const char *key,
                            int most) {
    Fittings set = 0;
    char *list = list_in(reading, section, key);
    for (const char *word; (word = next_word(&list));) set = add_fitting(set, word, most);
    return set;
}

static void read_desk(const Reading *reading, const IniSection *section) {
    Desk *desk = &reading->facts->desk;
    desk->bought |= fittings_in(reading, section, "bought", FITTING_COUNT);
    desk->worn = fittings_in(reading, section, "worn", MAX_WORN) & desk->bought;
    desk->changes = whole_in(reading, section, "changes", MAX_DESK_CHANGES);
}

static void read_catalogue(const Reading *reading, const IniSection *section) {
    for (Section part = 0; part < SECTION_COUNT; part++) {
        char *list = list_in(reading, section, SECTION_NAMES[part]);
        for (const char *word; (word = next_word(&list));)
            for (int i = 0; i < collection_count(part); i++)
                if (ini_same_name(word, collection_entry(part, i).name))
                    reading->facts->desk.entries[part] |= 1u << i;
    }
}

static Shift shift_in(const Reading *reading, const IniSection *section, int difficulty) {
    Shift shift = {.difficulty = (uint8_t)max_int(difficulty, 0)};
    shift.seed = whole_in(reading, section, "seed", INT32_MAX);
    shift.cleared = whole_in(reading, section, "cleared", MAX_CLEARED);
    shift.score = whole_in(reading, section, "score", INT32_MAX);
    return shift;
}

static void add_shift(const Reading *reading, Shift shift) {
    if (shift.seed) *ARRAY_PUSH(reading->ini->arena, &reading->facts->shifts) = shift;
}

// SEED:DIFFICULTY:CLEARED:SCORE, and perhaps :OFFERED and a :FITTING for each
static bool parse_shift(char *word, Shift *out) {
    if (!ini_whole(next_part(&word), 1, INT32_MAX, &out->seed)) return false;
    int difficulty = ini_choice(next_part(&word), DIFFICULTY_NAMES, DIFFICULTY_COUNT);
    out->difficulty = (uint8_t)difficulty;
    if (difficulty < 0 || !ini_whole(next_part(&word), 0, MAX_CLEARED, &out->cleared) ||
        !ini_whole(next_part(&word), 0, INT32_MAX, &out->score) ||
        (*word && !ini_whole(next_part(&word), 0, MAX_CLEARED, &out->offered)))
        return false;
    while (*word) out->fittings = add_fitting(out->fittings, next_part(&word), MAX_WORN);
    return true;
}

static void read_shifts(const Reading *reading, const IniSection *section) {
    const IniLine *line = line_in(section, "difficulty");
    int difficulty = line ? ini_choice(line->value, DIFFICULTY_NAMES, DIFFICULTY_COUNT) : 0;
    if (difficulty < 0) reject(reading, line);
    Shift furthest = shift_in(reading, section, difficulty);
    furthest.offered = whole_in(reading, section, "offered", MAX_CLEARED);
    furthest.fittings = fittings_in(reading, section, "fittings", MAX_WORN);
    add_shift(reading, furthest);

    char *others = list_in(reading, section, "others"), *ended = list_in(reading, section, "ended");
    for (char *word; (word = next_word(&others));) {
        Shift shift = {0};
        if (parse_shift(word, &shift))
            add_shift(reading, shift);
        else
            reject(reading, line_in(section, "others"));
    }
    for (char *word; (word = next_word(&ended));) {
        Shift shift = {.ended = true};
        if (!ini_whole(word, 1, INT32_MAX, &shift.seed)) reject(reading, line_in(section, "ended"));
        add_shift(reading, shift);
    }
}

static void read_best(const Reading *reading, const IniSection *section) {
    char *words = arena_format(reading->ini->arena, "%s", section->name + strlen(BEST));
    for (char *at = words; *at; at++) *at = text_lower(*at);
    const char *level = next_word(&words);
    const char *difficulty_name = next_word(&words);
    int difficulty =
        difficulty_name ? ini_choice(difficulty_name, DIFFICULTY_NAMES, DIFFICULTY_COUNT) : -1;
    if (difficulty < 0 || !record_name_is_valid(level)) return;
    if (strcmp(level, BEST_SHIFT) == 0) {
        Shift best = shift_in(reading, section, difficulty);
        if (best.seed) reading->facts->best_shifts[difficulty] = best;
        return;
    }
    const char *edition = next_word(&words);
    if (edition && strcmp(edition, EDITION) != 0) return;
    const IniLine *title = line_in(section, "title");
    Record record = {.difficulty = (uint8_t)difficulty,
                     .title = title ? title->value : "",
                     .first_edition = !edition};
    snprintf(record.level, sizeof record.level, "%s", level);
    record.stars = whole_in(reading, section, "stars", 3);
    record.score = whole_in(reading, section, "score", INT32_MAX);
    record.coins = whole_in(reading, section, "coins", MAX_COINS);
    record.ticks = whole_in(reading, section, "ticks", INT32_MAX);
    record.won_min = whole_in(reading, section, "won", INT32_MAX);
    if (record.ticks > 0) *ARRAY_PUSH(reading->ini->arena, &reading->facts->records) = record;
}

static bool has_won(const Progress *facts, const char *level) {
    for (uint32_t i = 0; i < facts->records.count; i++)
        if (strcmp(facts->records.items[i].level, level) == 0) return true;
    return false;
}

// Its story had eight levels, and each boss was fought in the fourth of a world. Whoever won one of
// them has reached every level that has since been put in after it.
static void migrate_story_from_format_1(Progress *facts) {
    static const char *const LEVELS[] = {"library-1", "library-2", "library-3", "library-4",
                                         "beach-1",   "beach-2",   "beach-3",   "beach-4"};
    int cleared = 0;
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        if (!has_won(facts, LEVELS[i])) continue;
        int chapter = campaign_index(LEVELS[i]);
        int next = i + 1 < COUNT_OF(LEVELS) ? campaign_index(LEVELS[i + 1]) : CAMPAIGN_LENGTH;
        for (int added = chapter + 1; added < next; added++) facts->open[added] = true;
        if (chapter == cleared) cleared = next;
    }
    if (facts->story.playthrough > 0)
        facts->story.playthrough += cleared == CAMPAIGN_LENGTH;
    else if (cleared > 0)
        facts->story = (StoryPlace){1, cleared};
}

// Format 1 has no playthroughs, ended shifts or times, but its records tell of each.
static void migrate_from_format_1(const Reading *reading) {
    Progress *facts = reading->facts;
    migrate_story_from_format_1(facts);
    int32_t under_way = progress_shift_under_way(facts).seed;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        if (facts->best_shifts[i].seed != under_way)
            add_shift(reading, (Shift){facts->best_shifts[i].seed, .ended = true});
    // They were written oldest first.
    for (uint32_t i = 0; i < facts->records.count; i++)
        facts->records.items[i].won_min = (int32_t)i;
}

bool progress_read(Progress *progress, const Ini *ini, Error *error) {
    Error first = {0};
    Reading reading = {&(Progress){0}, ini, &first};
    for (uint32_t i = 0; i < ini->sections.count; i++) {
        const IniSection *section = &ini->sections.items[i];
        if (ini_same_name(section->name, STORY)) read_story(&reading, section);
        if (ini_same_name(section->name, SHIFT)) read_shifts(&reading, section);
        if (ini_same_name(section->name, DESK)) read_desk(&reading, section);
        if (ini_same_name(section->name, CATALOGUE)) read_catalogue(&reading, section);
        if (text_starts_with(section->name, BEST)) read_best(&reading, section);
    }
    if (save_file_version(ini) == 1) migrate_from_format_1(&reading);
    progress_merge(progress, reading.facts);
    return !error_is_set(&first) || FAIL(error, "%s", first.message);
}

static bool makes_sense(const Ini *ini, Error *error) {
    Progress progress = {0};
    bool read = progress_read(&progress, ini, error);
    progress_free(&progress);
    return read;
}

const SaveFormat PROGRESS_FORMAT = {"Progress in Overdue. The game writes this file.", 2,
                                    .sealed = true, makes_sense};

// Writing

static void set_whole(Ini *ini, const char *section, const char *key, int32_t value) {
    ini_set(ini, section, key, arena_format(ini->arena, "%d", value));
}

static void add_word(Writer *list, const char *word) {
    if (list->size > 0) writer_u8(list, ' ');
    writer_put(list, word, strlen(word));
}

static void set_list(Ini *ini, const char *section, const char *key, Writer *list) {
    writer_u8(list, '\0');
    ini_set(ini, section, key, (const char *)list->data);
}

static void write_story(const Progress *progress, Ini *ini) {
    Writer open = {ini->arena}, pages = {ini->arena};
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        if (progress_is_open(progress, i)) add_word(&open, CAMPAIGN_NAMES[i]);
    for (uint32_t i = 0; i < progress->pages.count; i++) {
        PageFound page = progress->pages.items[i];
        add_word(&pages, arena_format(ini->arena, "%s:%u", CAMPAIGN_NAMES[page.chapter], page.id));
    }
    int next = progress_next_chapter(progress);
    set_whole(ini, STORY, "playthrough", progress->story.playthrough);
    ini_set(ini, STORY, "continue", next == NOT_IN_CAMPAIGN ? "" : CAMPAIGN_NAMES[next]);
    set_list(ini, STORY, "open", &open);
    set_list(ini, STORY, "pages", &pages);
    set_whole(ini, STORY, "lessons", (int32_t)progress->lessons);
    Writer answered = {ini->arena};
    for (int i = 0; i < QUESTION_COUNT; i++)
        if (progress->answered >> i & 1) add_word(&answered, STORY_QUESTIONS[i].name);
    if (progress->answered) set_list(ini, STORY, "answered", &answered);
}

static void set_fittings(Ini *ini, const char *section, const char *key, Fittings set) {
    Writer list = {ini->arena};
    for (int i = 0; i < fittings_count(set); i++)
        add_word(&list, FITTINGS[fittings_at(set, i)].name);
    set_list(ini, section, key, &list);
}

static void write_desk(const Desk *desk, Ini *ini) {
    if (desk->bought || desk->changes) {
        set_fittings(ini, DESK, "bought", desk->bought);
        set_fittings(ini, DESK, "worn", desk->worn);
        set_whole(ini, DESK, "changes", desk->changes);
    }
    for (Section part = 0; part < SECTION_COUNT; part++) {
        Writer list = {ini->arena};
        for (int i = 0; i < collection_count(part); i++)
            if (desk->entries[part] >> i & 1) add_word(&list, collection_entry(part, i).name);
        if (list.size > 0) set_list(ini, CATALOGUE, SECTION_NAMES[part], &list);
    }
}

static const char *shift_as_word(Arena *arena, Shift shift) {
    const char *word = arena_format(arena, "%d:%s:%d:%d", shift.seed,
                                    DIFFICULTY_NAMES[shift.difficulty], shift.cleared, shift.score);
    if (shift.offered || shift.fittings) word = arena_format(arena, "%s:%d", word, shift.offered);
    for (int i = 0; i < fittings_count(shift.fittings); i++)
        word = arena_format(arena, "%s:%s", word, FITTINGS[fittings_at(shift.fittings, i)].name);
    return word;
}

static void write_shift(Ini *ini, const char *section, Shift shift) {
    set_whole(ini, section, "seed", shift.seed);
    set_whole(ini, section, "cleared", shift.cleared);
    set_whole(ini, section, "score", shift.score);
}

static const char *best_section(Ini *ini, const char *level, int difficulty) {
    return arena_format(ini->arena, BEST "%s %s", level, DIFFICULTY_NAMES[difficulty]);
}

static void write_shifts(const Progress *progress, Ini *ini) {
    if (progress->shifts.count == 0) return;
    Shift furthest = progress_shift_under_way(progress);
    Writer others = {ini->arena}, ended = {ini->arena};
    for (uint32_t i = 0; i < progress->shifts.count; i++) {
        Shift shift = progress->shifts.items[i];
        if (shift.ended)
            add_word(&ended, arena_format(ini->arena, "%d", shift.seed));
        else if (shift.seed != furthest.seed)
            add_word(&others, shift_as_word(ini->arena, shift));
    }
    write_shift(ini, SHIFT, furthest);
    ini_set(ini, SHIFT, "difficulty", DIFFICULTY_NAMES[furthest.difficulty]);
    set_whole(ini, SHIFT, "offered", furthest.offered);
    set_fittings(ini, SHIFT, "fittings", furthest.fittings);
    set_list(ini, SHIFT, "others", &others);
    set_list(ini, SHIFT, "ended", &ended);
}

static void write_record(const Record *record, Ini *ini) {
    const char *section = best_section(ini, record->level, record->difficulty);
    if (!record->first_edition) section = arena_format(ini->arena, "%s " EDITION, section);
    ini_set(ini, section, "title", record->title);
    set_whole(ini, section, "stars", record->stars);
    set_whole(ini, section, "score", record->score);
    if (record->coins) set_whole(ini, section, "coins", record->coins);
    set_whole(ini, section, "ticks", record->ticks);
    set_whole(ini, section, "won", record->won_min);
}

void progress_write(Progress *progress, Ini *ini) {
    Progress written = {0};
    progress_read(&written, ini, &(Error){0});
    progress_merge(progress, &written);
    bool is_current = save_file_version(ini) == PROGRESS_FORMAT.version;

    write_story(progress, ini);
    write_shifts(progress, ini);
    write_desk(&progress->desk, ini);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        if (progress->best_shifts[i].seed)
            write_shift(ini, best_section(ini, BEST_SHIFT, i), progress->best_shifts[i]);
    // Finding a section takes a search, so years of daily haunts are not each set again.
    for (uint32_t i = 0; i < progress->records.count; i++) {
        const Record *record = &progress->records.items[i];
        const Record *before = progress_record_like(&written, record);
        if (!is_current || !before || !record_equal(before, record)) write_record(record, ini);
    }
    progress_free(&written);
}

static void merge(Ini *ini, void *progress) { progress_write(progress, ini); }

bool progress_save(Progress *progress, const char *path, Error *error) {
    return save_file_change(&PROGRESS_FORMAT, path, merge, progress, error);
}

Bytes progress_bytes(const Progress *progress, Arena *arena) {
    Progress copy = {0};
    progress_merge(&copy, progress);
    Ini ini = save_file_blank(arena, &PROGRESS_FORMAT, "progress.ini");
    progress_write(&copy, &ini);
    progress_free(&copy);
    return save_file_bytes(&PROGRESS_FORMAT, &ini);
}
