#include "profile/settings/option.h"

#include <stdio.h>
#include <string.h>

#include "assets/formats/ini.h"

static bool pick_difficulty(Settings *settings, const Devices *devices, int index) {
    static const Difficulty ORDER[] = {DIFFICULTY_STORY, DIFFICULTY_NORMAL, DIFFICULTY_NIGHTMARE};
    (void)devices;
    if (index >= (int)COUNT_OF(ORDER)) return false;
    settings->difficulty = ORDER[index];
    return true;
}

static Phrase read_difficulty(const Catalogue *language, const Settings *settings) {
    return phrase_of(tr(language, difficulty_title(settings->difficulty)));
}

// Each is named in itself, so that it can be found from any other.
static const struct {
    const char *code, *name;
    bool by_model;
} LANGUAGES[] = {{"", NULL},
                 {"en", "English"},
                 {"es", "Español", true},
                 {"fr", "Français", true},
                 {"de", "Deutsch", true}};

static bool pick_language(Settings *settings, const Devices *devices, int index) {
    (void)devices;
    if (index >= (int)COUNT_OF(LANGUAGES)) return false;
    if (strcmp(settings->language, LANGUAGES[index].code) == 0) return true;
    memset(settings->language, 0, sizeof settings->language);
    snprintf(settings->language, sizeof settings->language, "%s", LANGUAGES[index].code);
    return true;
}

static Phrase read_language(const Catalogue *language, const Settings *settings) {
    if (!settings->language[0]) return phrase_of(tr(language, "System"));
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        if (strcmp(settings->language, LANGUAGES[i].code) == 0)
            return LANGUAGES[i].by_model
                       ? TR_FILL(language, "{1} (model-translated)", LANGUAGES[i].name)
                       : phrase_of(LANGUAGES[i].name);
    return phrase_of(settings->language);
}

static Phrase times(const Catalogue *language, float factor) {
    return TR_FILL(language, "×{1}", phrase_decimal(language, factor).text);
}
static Phrase read_look_speed(const Catalogue *language, const Settings *settings) {
    return times(language, controls_look_speed(&settings->controls));
}
static Phrase read_turn_speed(const Catalogue *language, const Settings *settings) {
    return times(language, controls_turn_speed(&settings->controls));
}
static Phrase read_curve(const Catalogue *language, const Settings *settings) {
    return phrase_decimal(language, settings->controls.response_curve);
}

static bool has_modes(const Devices *devices) { return devices->mode_count > 0; }
static bool paces_frames(const Devices *devices) { return devices->paces_frames; }
static bool is_automatic(const Settings *settings) { return settings->auto_quality; }

static bool pick_mode(Settings *settings, const Devices *devices, int index) {
    if (index > devices->mode_count) return false;
    DisplayMode mode = index == 0 ? (DisplayMode){0, 0} : devices->modes[index - 1];
    settings->mode_width_px = mode.width_px;
    settings->mode_height_px = mode.height_px;
    return true;
}

static Phrase read_mode(const Catalogue *language, const Settings *settings) {
    if (settings->mode_width_px == 0) return phrase_of(tr(language, "As the desktop"));
    Phrase size;
    snprintf(size.text, sizeof size.text, "%d × %d", settings->mode_width_px,
             settings->mode_height_px);
    return size;
}

static bool pick_frame_cap(Settings *settings, const Devices *devices, int index) {
    static const int32_t CAPS_HZ[] = {0, 30, 40, 60, 90, 120, 144, 240};
    (void)devices;
    if (index >= (int)COUNT_OF(CAPS_HZ)) return false;
    settings->frame_cap_hz = CAPS_HZ[index];
    return true;
}

static Phrase read_frame_cap(const Catalogue *language, const Settings *settings) {
    if (settings->frame_cap_hz == 0) return phrase_of(tr(language, "No limit"));
    return TR_FILL(language, "{1} a second", phrase_number(language, settings->frame_cap_hz).text);
}

static Phrase read_field_of_view(const Catalogue *language, const Settings *settings) {
    return TR_FILL(language, "{1}°",
                   phrase_number(language, (int)lroundf(settings->field_of_view_deg)).text);
}

static bool pick_quality(Settings *settings, const Devices *devices, int index) {
    (void)devices;
    if (index > QUALITY_COUNT) return false;
    settings->auto_quality = index == 0;
    if (index > 0) settings->quality = (Quality)(index - 1);
    return true;
}

static Phrase read_quality(const Catalogue *language, const Settings *settings) {
    static const char *const NAMES[QUALITY_COUNT] = {TR_LATER("Low"), TR_LATER("Medium"),
                                                     TR_LATER("High")};
    return phrase_of(settings->auto_quality ? tr(language, "Auto")
                                            : tr(language, NAMES[settings->quality]));
}

#define FIELD_SIZE(field) sizeof((Settings){0}.field)
#define UP_TO(last) .end_offset = (offsetof(Settings, last) + FIELD_SIZE(last))
#define LIST(...) ((const char *const[]){__VA_ARGS__})

#define FLAG .type = VALUE_FLAG
#define WORD .type = VALUE_WORD
#define NUMBER(low, high) .type = VALUE_NUMBER, .scale.least = (low), .scale.most = (high)
#define WHOLE(low, high) .type = VALUE_WHOLE, .scale.least = (low), .scale.most = (high)
#define CHOICE(list) .type = VALUE_CHOICE, .names = (list), .name_count = COUNT_OF(list)

#define ON(page) 1u << PAGE_##page
#define LINE(which, on, at, name, about)                                                           \
    .kind = (which), .pages = (on), .place = (at), .label = (name), .help = (about)
#define TICK_BOX(...) LINE(ROW_TICK_BOX, __VA_ARGS__)
#define PICKER(...) LINE(ROW_CHOICE, __VA_ARGS__)
#define SLIDER(on, at, notch, ...) LINE(ROW_SLIDER, on, at, __VA_ARGS__), .scale.step = (notch)

#define MEMBER(field, usual, heading, name, ...)                                                   \
    {.offset = offsetof(Settings, field),                                                          \
     .size = FIELD_SIZE(field),                                                                    \
     .section = (heading),                                                                         \
     .key = (name),                                                                                \
     __VA_ARGS__},
#define OPTION(type, ...) MEMBER(__VA_ARGS__)
const OptionRow OPTION_ROWS[] = {
#include "profile/settings/option_table.h"
};
const int OPTION_COUNT = COUNT_OF(OPTION_ROWS);

_Static_assert(sizeof(Quality) == sizeof(int32_t), "a choice is copied as an int32_t");

const OptionRow *option_find(const char *key) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (ini_same_name(OPTION_ROWS[i].key, key)) return &OPTION_ROWS[i];
    return NULL;
}

bool row_pick(const OptionRow *row, Settings *settings, const Devices *devices, int index) {
    if (row->pick) return row->pick(settings, devices, index);
    if (index >= row->name_count) return false;
    memcpy(row_field(row, settings), &(int32_t){index}, sizeof(int32_t));
    return true;
}

Phrase row_reading(const Catalogue *language, const OptionRow *row, const Settings *settings) {
    if (row->reading) return row->reading(language, settings);
    const void *field = row_value(row, settings);
    if (row->kind == ROW_SLIDER)
        return TR_FILL(language, "{1}%",
                       phrase_number(language, (int)lroundf(100 * *(const float *)field)).text);
    int32_t index;
    memcpy(&index, field, sizeof index);
    return phrase_of(tr(language, row->labels[index]));
}

int row_choice(const OptionRow *row, const Settings *settings, const Devices *devices, int *count) {
    int chosen = -1;
    for (*count = 0;; ++*count) {
        Settings trial;
        memcpy(&trial, settings, sizeof trial);
        if (!row_pick(row, &trial, devices, *count)) return chosen;
        if (memcmp(row_field(row, &trial), row_value(row, settings), row_size(row)) == 0)
            chosen = *count;
    }
}

void row_reset(const OptionRow *row, Settings *settings) {
    Settings defaults = settings_default();
    memcpy(row_field(row, settings), row_field(row, &defaults), row_size(row));
}
