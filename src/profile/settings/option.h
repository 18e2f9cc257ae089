// option.h: the rows of option_table.h as data, for the settings file and the options' pages.
#pragma once

#include "profile/settings/devices.h"
#include "profile/settings/settings.h"
#include "text/catalogue.h"

enum {
    PAGE_GAME,
    PAGE_CONTROLS,
    PAGE_BINDINGS,
    PAGE_DISPLAY,
    PAGE_SOUND,
    PAGE_ACCESSIBILITY,
    PAGE_COUNT
};

typedef enum { VALUE_FLAG, VALUE_NUMBER, VALUE_WHOLE, VALUE_CHOICE, VALUE_WORD } ValueType;

typedef enum {
    ROW_TICK_BOX,
    ROW_SLIDER,
    ROW_CHOICE,
    ROW_BINDING,
    ROW_CALIBRATE, // opens CALIBRATION_SCREEN
    ROW_RESET,     // puts its page back as it came
} RowKind;

typedef struct {
    float least, most, step;
} Scale;

typedef struct {
    RowKind kind;
    const char *label, *help; // in English
    size_t offset, size;      // of its field in Settings

    // In the file
    const char *section, *key;
    ValueType type;
    Scale scale;
    const char *const *names; // of a choice
    int name_count;

    // In the menu
    uint32_t pages; // a bit for each that it is on
    int place;
    size_t end_offset;         // if its line changes the fields after its own too
    Action action;             // a binding's
    const char *const *labels; // of a choice, in English; or else it has `pick` and `reading`
    // Sets a choice to its `index`th value. False, and no change, past the last.
    bool (*pick)(Settings *settings, const Devices *devices, int index);
    Phrase (*reading)(const Catalogue *language,
                      const Settings *settings); // a slider without one reads in per cent
    bool (*offered)(const Devices *devices);     // NULL: on every platform
    bool (*overruled)(const Settings *settings); // by another row, so that it cannot be changed
} OptionRow;

extern const OptionRow OPTION_ROWS[];
extern const int OPTION_COUNT;

// By its key in the file, or NULL. No two share one.
const OptionRow *option_find(const char *key);

// The bytes of Settings that its line changes.
static inline size_t row_size(const OptionRow *row) {
    return row->end_offset ? row->end_offset - row->offset : row->size;
}

static inline void *row_field(const OptionRow *row, Settings *settings) {
    return (char *)settings + row->offset;
}

static inline const void *row_value(const OptionRow *row, const Settings *settings) {
    return (const char *)settings + row->offset;
}

// As `pick` and `reading`, for any row.
bool row_pick(const OptionRow *row, Settings *settings, const Devices *devices, int index);
Phrase row_reading(const Catalogue *language, const OptionRow *row, const Settings *settings);

// Which of a choice's values is set, or -1 for one that was typed into the settings file.
int row_choice(const OptionRow *row, const Settings *settings, const Devices *devices, int *count);

void row_reset(const OptionRow *row, Settings *settings);
