// The options: laying out a page, and changing what is on it.
#include "ui/screens/options/options.h"

#include "text/accents.h"

#define COLUMN_HEADS_HEIGHT 28.0f // over the bindings
#define SLOT_X 540.0f
#define TAB_MARGIN_LETTERS 5

FormLayout form_layout(const App *app) {
    float text_size = app->settings.comfort.text_size;
    // Back joins the tabs, which leaves the card the rest of the height.
    if (app->visit.menu.for_touch)
        return (FormLayout){.card = {24, 96, 1232, 620},
                            .tabs = {204, 0, 1044, TOUCH_TARGET},
                            .help = {140, 108, 1060, 92},
                            .rows = {124, 218, 1024, 440},
                            .scroll_bar = {1150, 218, TOUCH_TARGET, 420},
                            .back = {18, 0, 182, TOUCH_TARGET},
                            .row_height = TOUCH_TARGET,
                            .text_size = 0.55f + 0.75f * text_size};
    return (FormLayout){.card = {60, 68, 1160, 586},
                        .tabs = {116, 16, 1048, 52},
                        .help = {166, 84, 990, 80},
                        .rows = {140, 186, 1016, 408},
                        .scroll_bar = {1160, 186, 44, 392},
                        .back = {60, 662, 240, 52},
                        .row_height = 45 * (1 + 0.7f * (text_size - 1)),
                        .text_size = text_size};
}

const OptionRow *form_row(const App *app, int id) {
    return id >= 0 ? page_row(app->form.page, id) : NULL;
}

static bool is_offered(const App *app, const OptionRow *row) {
    return !row->offered || row->offered(&app->devices);
}

FormRows form_rows(const App *app) {
    FormRows rows = {0};
    for (int id = 0; form_row(app, id); id++) rows.count += is_offered(app, form_row(app, id));
    FormLayout layout = form_layout(app);
    float heads = app->form.page == PAGE_BINDINGS ? COLUMN_HEADS_HEIGHT * layout.text_size : 0;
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

Rect form_tab(const App *app, int page) {
    Rect tabs = form_layout(app).tabs;
    float before = 0, own = 0, all = 0;
    for (int i = 0; i < PAGE_COUNT; i++) {
        float letters = (float)letter_count(tr(PAGES[i].title)) + TAB_MARGIN_LETTERS;
        if (i < page) before += letters;
        if (i == page) own = letters;
        all += letters;
    }
    float unit = tabs.width / all;
    return (Rect){tabs.x + before * unit, tabs.y, own * unit, tabs.height};
}

Rect form_slot(Rect row, int slot) {
    float width = (row.x + row.width - SLOT_X) / KEYS_PER_ACTION;
    return (Rect){SLOT_X + width * (float)slot, row.y, width, row.height};
}

bool form_slot_is_fixed(const App *app, Action action, int slot) {
    Key key = app->settings.bindings.keys[action][slot];
    return action == ACTION_PAUSE && (key == KEY_ESCAPE || key == KEY_PAD_START);
}

static void add_rows(App *app, FormRows rows) {
    Rect area = form_layout(app).rows;
    int place = -app->form.first_row;
    for (int id = 0; form_row(app, id); id++) {
        const OptionRow *row = form_row(app, id);
        if (!is_offered(app, row)) continue;
        Rect rect = {area.x, rows.top + rows.height * (float)place, area.width, rows.height};
        MenuItem item = {id, row->label, rect, .adjustable = true,
                         .scrolled_out = place < 0 || place >= rows.visible};
        if (row->kind == ROW_SLIDER)
            item.track = (Rect){FIELD_X, rect_centre(rect).y, SLIDER_WIDTH, 0};
        menu_add(&app->visit.menu, item);
        place++;
    }
}

// Afresh after every change, since any of page, scrolling and text size moves the rows.
static void lay_out(App *app) {
    Menu *menu = &app->visit.menu;
    FormRows rows = form_rows(app);
    app->form.first_row = clamp_int(app->form.first_row, 0, rows.count - rows.visible);
    FormLayout layout = form_layout(app);
    menu->is_form = menu->in_order = true;
    menu_add(menu, (MenuItem){ITEM_TABS, "", layout.tabs, .adjustable = true});
    add_rows(app, rows);
    if (rows.visible < rows.count) {
        Rect bar = layout.scroll_bar;
        menu_add(menu, (MenuItem){ITEM_SCROLL_BAR, "", bar, .pointer_only = true,
                                  .track = {rect_centre(bar).x, bar.y + 60, 0, bar.height - 120}});
    }
    menu_add(menu, (MenuItem){ITEM_BACK, menu->listening ? TR_LATER("Cancel") : TR_LATER("Back"),
                              layout.back, .adjustable = true});
}

// `margin` rows beyond it are shown too.
static void scroll_to_focus(App *app, int margin) {
    const Menu *menu = &app->visit.menu;
    if (!form_row(app, menu->items[menu->focus].id)) return;
    int place = menu->focus - 1;
    app->form.first_row =
        clamp_int(app->form.first_row, place + margin + 1 - form_rows(app).visible, place - margin);
}

static void scroll_to(App *app, int first_row) {
    Menu *menu = &app->visit.menu;
    FormRows rows = form_rows(app);
    first_row = app->form.first_row = clamp_int(first_row, 0, rows.count - rows.visible);
    if (form_row(app, menu->items[menu->focus].id))
        menu->focus = 1 + clamp_int(menu->focus - 1, first_row, first_row + rows.visible - 1);
}

static void turn_to(App *app, int page) {
    Menu *menu = &app->visit.menu;
    app->form = (Form){.page = (page + PAGE_COUNT) % PAGE_COUNT,
                       .slot = app->input.device == DEVICE_PAD ? PAD_SLOT : 0};
    menu->focus = min_int(menu->focus, 1);
    menu->dragging = false;
}

static void enter(App *app) {
    app->visit.menu.focus = 1;
    turn_to(app, app->form.page);
}

static void use_tabs(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_ADJUSTED) turn_to(app, app->form.page + answer.step);
    if (answer.verb != MENU_CHOSEN) return;
    if (!answer.by_pointer) app->visit.menu.focus = 1;
    for (int page = 0; page < PAGE_COUNT && answer.by_pointer; page++)
        if (rect_contains(form_tab(app, page), app->visit.menu.pointer)) turn_to(app, page);
}

static void use_choice(App *app, const OptionRow *row, MenuAnswer answer) {
    bool on_left_arrow = app->visit.menu.pointer.x >= FIELD_X - 20 &&
                         app->visit.menu.pointer.x < FIELD_X + FIELD_WIDTH / 4;
    bool backward = answer.step < 0 || (answer.by_pointer && on_left_arrow);
    int count, index = row_choice(row, &app->settings, &app->devices, &count);
    index = backward ? (index > 0 ? index : count) - 1 : index + 1 < count ? index + 1 : 0;
    row_pick(row, &app->settings, &app->devices, index);
}

// Every device has a way out. The left mouse button is bound by a click on the slot itself.
static bool cancels_binding(const App *app, Key key) {
    const Menu *menu = &app->visit.menu;
    Rect slot = form_slot(menu->items[menu->focus].rect, app->form.slot);
    return key == KEY_ESCAPE || key == KEY_PAD_START || app->input.device == DEVICE_TOUCH ||
           (key == KEY_MOUSE_LEFT && !rect_contains(slot, menu->pointer));
}

static void use_binding(App *app, Action action, MenuAnswer answer) {
    int *slot = &app->form.slot;
    Key *key = &app->settings.bindings.keys[action][*slot];
    if (answer.verb == MENU_ADJUSTED) {
        *slot = clamp_int(*slot + answer.step, 0, KEYS_PER_ACTION - 1);
    } else if (form_slot_is_fixed(app, action, *slot)) {
        return;
    } else if (answer.verb == MENU_CHOSEN) {
        app->visit.menu.listening = true;
    } else if (answer.verb == MENU_CLEARED) {
        *key = KEY_NONE;
    } else if (answer.verb == MENU_HEARD) {
        if (app->desc.in_browser && key_is_browsers(answer.key))
            app_tell(app, tr("Ctrl cannot be used in a browser, where Ctrl+W closes the tab."));
        else if (!cancels_binding(app, answer.key) && binding_allowed(action, *slot, answer.key))
            *key = answer.key;
        // It must not go on to work the menu while it is held.
        input_change_screen(&app->input);
    }
}

static void use_reset(App *app) {
    app->form.resetting = !app->form.resetting;
    if (app->form.resetting) return;
    for (int id = 0; form_row(app, id); id++) row_reset(form_row(app, id), &app->settings);
}

static void use_row(App *app, const OptionRow *row, MenuAnswer answer) {
    if (row->overruled && row->overruled(&app->settings)) return;
    void *field = row_field(row, &app->settings);
    if (row->kind == ROW_BINDING) {
        use_binding(app, row->action, answer);
    } else if (answer.verb == MENU_CLEARED) {
        row_reset(row, &app->settings);
    } else if (row->kind == ROW_TICK_BOX) {
        *(bool *)field = !*(bool *)field;
    } else if (row->kind == ROW_SLIDER) {
        *(float *)field = slider_moved(app, row->scale, *(float *)field, answer);
    } else if (row->kind == ROW_CHOICE) {
        use_choice(app, row, answer);
    } else if (row->kind == ROW_RESET && answer.verb == MENU_CHOSEN) {
        use_reset(app);
    }
    // Its strength is set by feel.
    if (field == &app->settings.rumble) rumble_kick(&app->rumble, (Rumble){0.8f, 0.8f});
    app_apply_settings(app);
    scroll_to_focus(app, 0);
}

// The pointer picks one of an action's keys without moving the menu's focus.
static void follow_pointer(App *app) {
    const Menu *menu = &app->visit.menu;
    if (menu->listening) return;
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
        if (rect_contains(form_slot(menu->items[menu->focus].rect, slot), menu->pointer))
            app->form.slot = slot;
}

static void answer(App *app, MenuAnswer answer) {
    const OptionRow *row = form_row(app, answer.id);
    bool chosen = answer.verb == MENU_CHOSEN;
    if (!(chosen && row && row->kind == ROW_RESET)) app->form.resetting = false;
    if (answer.by_pointer) follow_pointer(app);

    if (answer.verb == MENU_BACK || (chosen && answer.id == ITEM_BACK)) {
        app_back(app);
        return;
    }
    if (chosen && row && row->kind == ROW_CALIBRATE) {
        app_open(app, &CALIBRATION_SCREEN);
        return;
    }
    if (answer.verb == MENU_TABBED) {
        turn_to(app, app->form.page + answer.step);
    } else if (answer.verb == MENU_SCROLLED) {
        scroll_to(app, app->form.first_row + answer.step);
    } else if (answer.verb == MENU_MOVED) {
        scroll_to_focus(app, answer.by_pointer ? 0 : 1);
    } else if (answer.id == ITEM_TABS) {
        use_tabs(app, answer);
    } else if (answer.id == ITEM_SCROLL_BAR && answer.verb == MENU_DRAGGED) {
        FormRows rows = form_rows(app);
        scroll_to(app, (int)lroundf(answer.share * (float)(rows.count - rows.visible)));
    } else if (row) {
        use_row(app, row, answer);
    }
    // By its place and not by its id, the focus stays on the first row of a page that is turned.
    app->visit.menu.count = 0;
    app_lay_out(app);
}

static void update(App *app) {
    if (app->input.pointer_moved) follow_pointer(app);
    if (!app->input.pad_lost) return;
    app->visit.menu.listening = false;
    app_lay_out(app);
}

const Screen OPTIONS_SCREEN = {lay_out, answer, update, .draw = options_draw, .enter = enter};
