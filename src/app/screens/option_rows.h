// option_rows.h: every page of the options and every row on it, as tables. A new setting is a new
// row; options.c works them and options_draw.c draws them, knowing only their kinds.
#pragma once

#include "app/screens/fields.h"

typedef enum {
    ROW_TICK_BOX,
    ROW_SLIDER,
    ROW_CHOICE,
    ROW_BINDING,
    ROW_CALIBRATE, // opens CALIBRATION_SCREEN
    ROW_RESET,     // puts its page back as it came
} RowKind;

typedef struct {
    RowKind kind;
    const char *label, *help; // in English
    size_t offset, size;      // of the part of Settings that it changes
    Action action;            // a binding's
    Scale scale;              // a slider's
    // Sets a choice to its `index`th value. False, and no change, past the last.
    bool (*pick)(Settings *settings, const AppDevices *devices, int index);
    Phrase (*reading)(const Settings *settings); // a slider without one reads in per cent
    bool (*offered)(const AppDevices *devices);  // NULL: on every platform
    bool (*overruled)(const Settings *settings); // by another row, so that it cannot be changed
} Row;

typedef struct {
    const char *title, *help; // in English
    const Row *rows;
    int row_count;
} Page;

enum {
    PAGE_GAME,
    PAGE_CONTROLS,
    PAGE_BINDINGS,
    PAGE_DISPLAY,
    PAGE_SOUND,
    PAGE_ACCESSIBILITY,
    PAGE_COUNT
};

extern const Page PAGES[PAGE_COUNT];

// In English.
const char *action_label(Action action);

static inline void *row_field(const Row *row, Settings *settings) {
    return (char *)settings + row->offset;
}

// Which of a choice's values is set, or -1 for one that was typed into the settings file.
int row_choice(const Row *row, const Settings *settings, const AppDevices *devices, int *count);

void row_reset(const Row *row, Settings *settings);
