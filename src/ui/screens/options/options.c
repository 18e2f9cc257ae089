// The options: laying out a page, and changing what is on it.
#include "ui/screens/options/options.h"

#include "text/accents.h"

#define COLUMN_HEADS_HEIGHT 28.0f // over the bindings
#define SLOT_X 540.0f
#define TAB_MARGIN_LETTERS 5

OptionsLayout options_layout(const ScreenContext *context) {
    float text_size = context->settings->comfort.text_size;
    // Back joins the tabs, which leaves the card the rest of the height.
    if (context->self->menu.for_touch)
        return (OptionsLayout){.card = {24, 96, 1232, 620},
                               .tabs = {204, 0, 1044, TOUCH_TARGET},
                               .help = {140, 108, 1060, 92},
                               .rows = {124, 218, 1024, 440},
                               .scroll_bar = {1150, 218, TOUCH_TARGET, 420},
                               .back = {18, 0, 182, TOUCH_TARGET},
                               .row_height = TOUCH_TARGET,
                               .text_size = 0.55f + 0.75f * text_size};
    return (OptionsLayout){.card = {60, 68, 1160, 586},
                           .tabs = {116, 16, 1048, 52},
                           .help = {166, 84, 990, 80},
                           .rows = {140, 186, 1016, 408},
                           .scroll_bar = {1160, 186, 44, 392},
                           .back = {60, 662, 240, 52},
                           .row_height = 45 * (1 + 0.7f * (text_size - 1)),
                           .text_size = text_size};
}

const OptionRow *options_row(const ScreenContext *context, int id) {
    return id >= 0 ? page_row(context->memory->options.page, id) : NULL;
}

static bool is_offered(const ScreenContext *context, const OptionRow *row) {
    return !row->offered || row->offered(context->devices);
}

OptionsRows options_rows(const ScreenContext *context) {
    OptionsRows rows = {0};
    for (int id = 0; options_row(context, id); id++)
        rows.count += is_offered(context, options_row(context, id));
    OptionsLayout layout = options_layout(context);
    float heads =
        context->memory->options.page == PAGE_BINDINGS ? COLUMN_HEADS_HEIGHT * layout.text_size : 0;
    int room = (int)((layout.rows.height - heads) / layout.row_height);
    rows.visible = min_int(rows.count, room);
    rows.top = layout.rows.y + heads;
    // A short page spreads out a little.
    rows.height = (layout.rows.height - heads) / (float)max_int(rows.visible, min_int(room, 6));
    return rows;
}

static int letter_count(const char *text) {
    int count = 0;
    for (; *text; count++) accented_next(&text);
    return count;
}

Rect options_tab(const ScreenContext *context, int page) {
    Rect tabs = options_layout(context).tabs;
    float before = 0, own = 0, all = 0;
    for (int i = 0; i < PAGE_COUNT; i++) {
        float letters =
            (float)letter_count(tr(context->language, PAGES[i].title)) + TAB_MARGIN_LETTERS;
        if (i < page) before += letters;
        if (i == page) own = letters;
        all += letters;
    }
    float unit = tabs.width / all;
    return (Rect){tabs.x + before * unit, tabs.y, own * unit, tabs.height};
}

Rect options_slot(Rect row, int slot) {
    float width = (row.x + row.width - SLOT_X) / KEYS_PER_ACTION;
    return (Rect){SLOT_X + width * (float)slot, row.y, width, row.height};
}

bool options_slot_is_fixed(const ScreenContext *context, Action action, int slot) {
    Key key = context->settings->bindings.keys[action][slot];
    return action == ACTION_PAUSE && (key == KEY_ESCAPE || key == KEY_PAD_START);
}

static void add_rows(ScreenContext *context, OptionsRows rows) {
    Rect area = options_layout(context).rows;
    int place = -context->memory->options.first_row;
    for (int id = 0; options_row(context, id); id++) {
        const OptionRow *row = options_row(context, id);
        if (!is_offered(context, row)) continue;
        Rect rect = {area.x, rows.top + rows.height * (float)place, area.width, rows.height};
        MenuItem item = {id, row->label, rect, .adjustable = true,
                         .scrolled_out = place < 0 || place >= rows.visible};
        if (row->kind == ROW_SLIDER)
            item.track = (Rect){FIELD_X, rect_centre(rect).y, SLIDER_WIDTH, 0};
        menu_add(&context->self->menu, item);
        place++;
    }
}

// Afresh after every change, since any of page, scrolling and text size moves the rows.
static void lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    OptionsRows rows = options_rows(context);
    context->memory->options.first_row =
        clamp_int(context->memory->options.first_row, 0, rows.count - rows.visible);
    OptionsLayout layout = options_layout(context);
    menu->is_form = menu->in_order = true;
    menu_add(menu, (MenuItem){ITEM_TABS, "", layout.tabs, .adjustable = true});
    add_rows(context, rows);
    if (rows.visible < rows.count) {
        Rect bar = layout.scroll_bar;
        menu_add(menu, (MenuItem){ITEM_SCROLL_BAR, "", bar, .pointer_only = true,
                                  .track = {rect_centre(bar).x, bar.y + 60, 0, bar.height - 120}});
    }
    menu_add(menu, (MenuItem){ITEM_BACK, menu->listening ? TR_LATER("Cancel") : TR_LATER("Back"),
                              layout.back, .adjustable = true});
}

// `margin` rows beyond it are shown too.
static void scroll_to_focus(ScreenContext *context, int margin) {
    const Menu *menu = &context->self->menu;
    if (!options_row(context, menu->items[menu->focus].id)) return;
    int place = menu->focus - 1;
    context->memory->options.first_row =
        clamp_int(context->memory->options.first_row,
                  place + margin + 1 - options_rows(context).visible, place - margin);
}

static void scroll_to(ScreenContext *context, int first_row) {
    Menu *menu = &context->self->menu;
    OptionsRows rows = options_rows(context);
    first_row = context->memory->options.first_row =
        clamp_int(first_row, 0, rows.count - rows.visible);
    if (options_row(context, menu->items[menu->focus].id))
        menu->focus = 1 + clamp_int(menu->focus - 1, first_row, first_row + rows.visible - 1);
}

static void turn_to(ScreenContext *context, int page) {
    Menu *menu = &context->self->menu;
    context->memory->options =
        (OptionsPlace){.page = (page + PAGE_COUNT) % PAGE_COUNT,
                       .slot = context->input->device == DEVICE_PAD ? PAD_SLOT : 0};
    menu->focus = min_int(menu->focus, 1);
    menu->dragging = false;
}

static void enter(ScreenContext *context) {
    context->self->menu.focus = 1;
    turn_to(context, context->memory->options.page);
}

static void use_tabs(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_ADJUSTED) turn_to(context, context->memory->options.page + answer.step);
    if (answer.verb != MENU_CHOSEN) return;
    if (!answer.by_pointer) context->self->menu.focus = 1;
    for (int page = 0; page < PAGE_COUNT && answer.by_pointer; page++)
        if (rect_contains(options_tab(context, page), context->self->menu.pointer))
            turn_to(context, page);
}

static void use_choice(ScreenContext *context, const OptionRow *row, MenuAnswer answer) {
    bool on_left_arrow = context->self->menu.pointer.x >= FIELD_X - 20 &&
                         context->self->menu.pointer.x < FIELD_X + FIELD_WIDTH / 4;
    bool backward = answer.step < 0 || (answer.by_pointer && on_left_arrow);
    int count, index = row_choice(row, context->settings, context->devices, &count);
    index = backward ? (index > 0 ? index : count) - 1 : index + 1 < count ? index + 1 : 0;
    row_pick(row, request_settings(context), context->devices, index);
}

// Every device has a way out. The left mouse button is bound by a click on the slot itself.
static bool cancels_binding(const ScreenContext *context, Key key) {
    const Menu *menu = &context->self->menu;
    Rect slot = options_slot(menu->items[menu->focus].rect, context->memory->options.slot);
    return key == KEY_ESCAPE || key == KEY_PAD_START || context->input->device == DEVICE_TOUCH ||
           (key == KEY_MOUSE_LEFT && !rect_contains(slot, menu->pointer));
}

static void use_binding(ScreenContext *context, Action action, MenuAnswer answer) {
    int *slot = &context->memory->options.slot;
    Key *key = &request_settings(context)->bindings.keys[action][*slot];
    if (answer.verb == MENU_ADJUSTED) {
        *slot = clamp_int(*slot + answer.step, 0, KEYS_PER_ACTION - 1);
    } else if (options_slot_is_fixed(context, action, *slot)) {
        return;
    } else if (answer.verb == MENU_CHOSEN) {
        context->self->menu.listening = true;
    } else if (answer.verb == MENU_CLEARED) {
        *key = KEY_NONE;
    } else if (answer.verb == MENU_HEARD) {
        if (context->in_browser && key_is_browsers(answer.key))
            REQUEST(context, REQUEST_TELL,
                    .text =
                        TR_LATER("Ctrl cannot be used in a browser, where Ctrl+W closes the tab."));
        else if (!cancels_binding(context, answer.key) &&
                 binding_allowed(action, *slot, answer.key))
            *key = answer.key;
        // It must not go on to work the menu while it is held.
        REQUEST(context, REQUEST_SPEND_KEYS);
    }
}

static void use_reset(ScreenContext *context) {
    context->memory->options.resetting = !context->memory->options.resetting;
    if (context->memory->options.resetting) return;
    for (int id = 0; options_row(context, id); id++)
        row_reset(options_row(context, id), request_settings(context));
}

static void use_row(ScreenContext *context, const OptionRow *row, MenuAnswer answer) {
    if (row->overruled && row->overruled(context->settings)) return;
    Settings *settings = request_settings(context);
    void *field = row_field(row, settings);
    if (row->kind == ROW_BINDING) {
        use_binding(context, row->action, answer);
    } else if (answer.verb == MENU_CLEARED) {
        row_reset(row, settings);
    } else if (row->kind == ROW_TICK_BOX) {
        *(bool *)field = !*(bool *)field;
    } else if (row->kind == ROW_SLIDER) {
        *(float *)field = slider_moved(context, row->scale, *(float *)field, answer);
    } else if (row->kind == ROW_CHOICE) {
        use_choice(context, row, answer);
    } else if (row->kind == ROW_RESET && answer.verb == MENU_CHOSEN) {
        use_reset(context);
    }
    // Its strength is set by feel.
    if (field == &settings->rumble) REQUEST(context, REQUEST_RUMBLE);
    scroll_to_focus(context, 0);
}

// The pointer picks one of an action's keys without moving the menu's focus.
static void follow_pointer(ScreenContext *context) {
    const Menu *menu = &context->self->menu;
    if (menu->listening) return;
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
        if (rect_contains(options_slot(menu->items[menu->focus].rect, slot), menu->pointer))
            context->memory->options.slot = slot;
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    const OptionRow *row = options_row(context, answer.id);
    bool chosen = answer.verb == MENU_CHOSEN;
    if (!(chosen && row && row->kind == ROW_RESET)) context->memory->options.resetting = false;
    if (answer.by_pointer) follow_pointer(context);

    if (answer.verb == MENU_BACK || (chosen && answer.id == ITEM_BACK)) {
        REQUEST(context, REQUEST_BACK);
        return;
    }
    if (chosen && row && row->kind == ROW_CALIBRATE) {
        request_open(context, &CALIBRATION_SCREEN);
        return;
    }
    if (answer.verb == MENU_TABBED) {
        turn_to(context, context->memory->options.page + answer.step);
    } else if (answer.verb == MENU_SCROLLED) {
        scroll_to(context, context->memory->options.first_row + answer.step);
    } else if (answer.verb == MENU_MOVED) {
        scroll_to_focus(context, answer.by_pointer ? 0 : 1);
    } else if (answer.id == ITEM_TABS) {
        use_tabs(context, answer);
    } else if (answer.id == ITEM_SCROLL_BAR && answer.verb == MENU_DRAGGED) {
        OptionsRows rows = options_rows(context);
        scroll_to(context, (int)lroundf(answer.share * (float)(rows.count - rows.visible)));
    } else if (row) {
        use_row(context, row, answer);
    }
    // By its place and not by its id, the focus stays on the first row of a page that is turned.
    context->self->menu.count = 0;
    screen_lay_out(context);
}

static void update(ScreenContext *context) {
    if (context->input->pointer_moved) follow_pointer(context);
    if (!context->input->pad_lost) return;
    context->self->menu.listening = false;
    screen_lay_out(context);
}

const Screen OPTIONS_SCREEN = {lay_out,        answer,           update, .draw = options_draw,
                               .enter = enter, .name = "options"};
