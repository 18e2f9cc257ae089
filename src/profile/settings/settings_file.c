#include "profile/settings/settings_file.h"

#include <stdio.h>
#include <string.h>

#include "assets/formats/text.h"
#include "base/number.h"
#include "level/import/names.h"
#include "profile/settings/old_keys.h"
#include "profile/settings/option.h"

#define KEYS "keys"

const SaveFormat SETTINGS_FORMAT = {"Settings of Overdue. Delete a line to get its usual value.",
                                    2};

typedef union {
    bool flag;
    float number;
    int32_t whole; // a choice too
    LanguageCode word;
} Value;

static const char *place_of(const Settings *settings, const OptionRow *field) {
    return (const char *)settings + field->offset;
}

// Both ways, so that what is written reads back the same. Adding zero does away with -0.
static double to_thousandths(double number) { return round(number * 1000) / 1000 + 0.0; }

// Reading

static bool parse(const OptionRow *field, const char *text, Value *out) {
    double number;
    switch (field->type) {
    case VALUE_FLAG: return ini_flag(text, &out->flag);
    case VALUE_WHOLE:
        return ini_whole(text, (int32_t)field->scale.least, (int32_t)field->scale.most,
                         &out->whole);
    case VALUE_CHOICE: return (out->whole = ini_choice(text, field->names, field->name_count)) >= 0;
    case VALUE_NUMBER:
        if (!number_parse(text, &number) || fabs(number) > 1e6) return false;
        out->number = (float)to_thousandths(number);
        return out->number >= field->scale.least && out->number <= field->scale.most;
    case VALUE_WORD:
        for (size_t i = 0; text[i]; i++) {
            char letter = text_lower(text[i]);
            if (i + 1 == sizeof out->word ||
                ((letter < 'a' || letter > 'z') && !strchr("_-", letter)))
                return false;
            out->word[i] = letter;
        }
        return true;
    }
    return false;
}

static const char *expectation(Arena *arena, const OptionRow *field) {
    if (field->type == VALUE_FLAG) return "yes or no";
    if (field->type == VALUE_WORD) return "a language such as de, or nothing";
    if (field->type != VALUE_CHOICE)
        return arena_format(arena, "a %snumber from %g to %g",
                            field->type == VALUE_WHOLE ? "whole " : "", field->scale.least,
                            field->scale.most);
    const char *names = field->names[0];
    for (int i = 1; i < field->name_count; i++)
        names = arena_format(arena, "%s%s%s", names, i + 1 < field->name_count ? ", " : " or ",
                             field->names[i]);
    return names;
}

// Each of these gives what is wrong with the line, or NULL.
static const char *read_field(Settings *settings, const IniLine *line, Arena *arena) {
    // One that has strayed under another heading still counts.
    const OptionRow *field = option_find(line->key);
    if (!field) return NULL;
    Value value = {.word = {0}};
    if (!parse(field, line->value, &value))
        return arena_format(arena, "%s takes %s, not '%s'", field->key, expectation(arena, field),
                            line->value);
    memcpy(row_field(field, settings), &value, field->size);
    return NULL;
}

// NULL if the key is known. A setting's key counts anywhere, and an action's only among the keys.
static const char *unknown_key_fault(const IniLine *line, bool of_keys, Arena *arena) {
    const char **known =
        ARENA_NEW(arena, const char *, (size_t)BOUND_ACTION_COUNT + (size_t)OPTION_COUNT);
    int count = 0;
    for (int i = 0; of_keys && i < BOUND_ACTION_COUNT; i++) known[count++] = ACTION_TOKENS[i];
    for (int i = 0; i < OPTION_COUNT; i++) known[count++] = OPTION_ROWS[i].key;
    if (ini_choice(line->key, known, count) >= 0 || ini_same_name(line->key, "version"))
        return NULL;
    if (ini_choice(line->key, ACTION_TOKENS, BOUND_ACTION_COUNT) >= 0)
        return arena_format(arena, "%s belongs under [" KEYS "]", line->key);
    return arena_format(arena, "there is no setting '%s'; the nearest is '%s'", line->key,
                        names_nearest((Names){known, (uint32_t)count}, line->key));
}

// An export of 0.1.0 has these in one file with the settings.
static bool is_of_progress(const IniSection *section) {
    return ini_same_name(section->name, "story") || ini_same_name(section->name, "night shift") ||
           strncmp(section->name, "best ", strlen("best ")) == 0;
}

static bool is_from_newer_game(const Ini *ini) {
    const IniLine *line = ini_find(ini, "", "version");
    int32_t version;
    return line && ini_whole(line->value, SETTINGS_FORMAT.version + 1, INT32_MAX, &version);
}

static const char *read_keys(Settings *settings, const IniLine *line, Arena *arena) {
    int action = ini_choice(line->key, ACTION_TOKENS, BOUND_ACTION_COUNT);
    if (action < 0) return read_field(settings, line, arena);
    Key keys[KEYS_PER_ACTION] = {0};
    int count = 0;
    for (char *word = arena_format(arena, "%s", line->value), *comma; word; word = comma) {
        comma = strchr(word, ',');
        if (comma) *comma++ = '\0';
        word = text_trim(word);
        for (char *at = word; *at; at++) *at = *at == ' ' || *at == '-' ? '_' : text_lower(*at);
        if (!*word) continue;
        Key key = key_from_token(word);
        if (key == KEY_COUNT) return arena_format(arena, "there is no key called '%s'", word);
        if (key_is_on_pad(key) ? keys[PAD_SLOT] != KEY_NONE : count == PAD_SLOT)
            return arena_format(arena, "%s takes at most %d keys and one button of a pad",
                                line->key, PAD_SLOT);
        int slot = key_is_on_pad(key) ? PAD_SLOT : count++;
        if (!binding_allowed(action, slot, key))
            return arena_format(arena, "%s cannot be put on %s", line->key, word);
        keys[slot] = key;
    }
    memcpy(settings->bindings.keys[action], keys, sizeof keys);
    return NULL;
}

// None in a file that is not of format 1.
static ActionSet actions_in_format_1(const Ini *ini) {
    ActionSet listed = 0;
    for (int action = 0; save_file_version(ini) < 2 && action < BOUND_ACTION_COUNT; action++)
        if (ini_find(ini, KEYS, ACTION_TOKENS[action])) listed |= ACTION_BIT(action);
    return listed;
}

void settings_read(Settings *settings, const Ini *ini, Warnings *complaints) {
    bool knows_all_keys = !is_from_newer_game(ini);
    for (uint32_t s = 0; s < ini->sections.count; s++) {
        const IniSection *section = &ini->sections.items[s];
        if (is_of_progress(section)) continue;
        bool of_keys = ini_same_name(section->name, KEYS);
        for (uint32_t i = 0; i < section->lines.count; i++) {
            const IniLine *line = &section->lines.items[i];
            const char *fault = line->malformed ? "expected 'key = value'"
                                : !line->key    ? NULL
                                : of_keys       ? read_keys(settings, line, ini->arena)
                                                : read_field(settings, line, ini->arena);
            if (!fault && line->key && knows_all_keys)
                fault = unknown_key_fault(line, of_keys, ini->arena);
            if (fault)
                *ARRAY_PUSH(ini->arena, complaints) =
                    arena_format(ini->arena, "%s:%d: %s", ini->file, line->number, fault);
        }
    }
    ActionSet listed = actions_in_format_1(ini);
    if (listed) old_keys_migrate(&settings->bindings, listed);
}

// Writing

static const char *field_text(Arena *arena, const Settings *settings, const OptionRow *field) {
    Value value = {.word = {0}};
    memcpy(&value, place_of(settings, field), field->size);
    switch (field->type) {
    case VALUE_FLAG: return value.flag ? "yes" : "no";
    case VALUE_NUMBER: return arena_format(arena, "%g", to_thousandths(value.number));
    case VALUE_WHOLE: return arena_format(arena, "%d", value.whole);
    case VALUE_CHOICE: return field->names[value.whole];
    default: return arena_format(arena, "%s", value.word);
    }
}

static const char *keys_text(Arena *arena, const Key keys[KEYS_PER_ACTION]) {
    const char *text = "";
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
        // An empty slot is named only where a later key would otherwise move into it.
        bool needed = keys[slot] != KEY_NONE;
        for (int later = slot; later < PAD_SLOT; later++) needed |= keys[later] != KEY_NONE;
        if (needed)
            text = arena_format(arena, "%s%s%s", text, *text ? ", " : "", key_token(keys[slot]));
    }
    return text;
}

static bool field_differs(const Settings *a, const Settings *b, const OptionRow *field) {
    return memcmp(place_of(a, field), place_of(b, field), field->size) != 0;
}

static bool keys_differ(const Settings *a, const Settings *b, int action) {
    return memcmp(a->bindings.keys[action], b->bindings.keys[action],
                  sizeof a->bindings.keys[action]) != 0;
}

// The heading under which the line that counts stands, or NULL.
static const char *section_holding(const Ini *ini, const char *key) {
    // Among the keys, a name that is also an action's, such as full_screen, means the action.
    bool is_action = ini_choice(key, ACTION_TOKENS, BOUND_ACTION_COUNT) >= 0;
    for (uint32_t s = ini->sections.count; s-- > 0;) {
        const IniSection *section = &ini->sections.items[s];
        if (is_action && ini_same_name(section->name, KEYS)) continue;
        for (uint32_t i = 0; i < section->lines.count; i++)
            if (section->lines.items[i].key && ini_same_name(section->lines.items[i].key, key))
                return section->name;
    }
    return NULL;
}

// The file is about to be marked as current, after which its lines count as chosen.
static void write_migrated_keys(Ini *ini) {
    Settings migrated = settings_default();
    settings_read(&migrated, ini, &(Warnings){0});
    const Action moved[] = {ACTION_LEFT, ACTION_RIGHT, ACTION_TURN_LEFT, ACTION_TURN_RIGHT,
                            ACTION_INTERACT};
    for (size_t i = 0; i < COUNT_OF(moved); i++) {
        const IniLine *line = ini_find(ini, KEYS, ACTION_TOKENS[moved[i]]);
        // A line with a mistake in it is left for the player to mend.
        if (!line || !read_keys(&(Settings){0}, line, ini->arena))
            ini_set(ini, KEYS, ACTION_TOKENS[moved[i]],
                    keys_text(ini->arena, migrated.bindings.keys[moved[i]]));
    }
}

void settings_write(const Settings *before, const Settings *now, Ini *ini) {
    const Settings usual = settings_default();
    if (actions_in_format_1(ini)) write_migrated_keys(ini);
    for (const OptionRow *field = OPTION_ROWS; field < OPTION_ROWS + OPTION_COUNT; field++) {
        const char *section = section_holding(ini, field->key);
        bool changed = !before || field_differs(before, now, field);
        if (changed || !section)
            ini_set(ini, section ? section : field->section, field->key,
                    field_text(ini->arena, changed ? now : &usual, field));
    }
    for (int action = 0; action < BOUND_ACTION_COUNT; action++) {
        bool changed = !before || keys_differ(before, now, action);
        if (changed || !ini_find(ini, KEYS, ACTION_TOKENS[action]))
            ini_set(ini, KEYS, ACTION_TOKENS[action],
                    keys_text(ini->arena, (changed ? now : &usual)->bindings.keys[action]));
    }
}

bool settings_differ(const Settings *a, const Settings *b) {
    for (const OptionRow *field = OPTION_ROWS; field < OPTION_ROWS + OPTION_COUNT; field++)
        if (field_differs(a, b, field)) return true;
    for (int action = 0; action < BOUND_ACTION_COUNT; action++)
        if (keys_differ(a, b, action)) return true;
    return false;
}

typedef struct {
    const Settings *before, *now;
} Change;

static void apply_change(Ini *ini, void *context) {
    const Change *change = context;
    settings_write(change->before, change->now, ini);
}

bool settings_save(const Settings *before, const Settings *now, const char *path, Error *error) {
    return save_file_change(&SETTINGS_FORMAT, path, apply_change, &(Change){before, now}, error);
}
