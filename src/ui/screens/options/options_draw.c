// How the options look.
#include "ui/key_names.h"
#include "ui/screens/options/options.h"

static float sized(const App *app, float size) { return size * form_layout(app).text_size; }

static bool has_conflicts(const Bindings *bindings) {
    for (Action action = 0; (int)action < BOUND_ACTION_COUNT; action++)
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
            if (bindings_conflicts(bindings, action, slot)) return true;
    return false;
}

static void draw_tab(const App *app, const Canvas *canvas, int page) {
    static const Rgba8 DIVIDER_TINTS[PAGE_COUNT] = {{196, 150, 132, 255}, {190, 168, 118, 255},
                                                    {152, 170, 134, 255}, {140, 164, 176, 255},
                                                    {168, 150, 176, 255}, {190, 156, 118, 255}};
    const Menu *menu = &app->visit.menu;
    bool open = page == app->form.page, focused = menu->items[menu->focus].id == ITEM_TABS;
    Rect tab = form_tab(app, page);
    // A tab for touch reaches to the top of the window, which its paper does not.
    if (menu->for_touch) tab = (Rect){tab.x, tab.y + 12, tab.width, tab.height - 12};
    float drop = open ? 0 : focused && rect_contains(tab, menu->pointer) ? 3 : 7;
    // Its foot is hidden behind the card.
    draw_slip(canvas, (Rect){tab.x + 2, tab.y + drop, tab.width - 4, tab.height + 30},
              open ? COLOUR_UNTINTED : DIVIDER_TINTS[page]);
    Vec2 at = {rect_centre(tab).x, tab.y + tab.height / 2 + 4 + drop / 2};
    if (open && focused)
        draw_focus_on_paper(canvas,
                            (Rect){tab.x + 10, tab.y + 10, tab.width - 20, tab.height - 12});
    text_draw(canvas, at, tr(PAGES[page].title),
              (TextStyle){FACE_BOOK, min_float(sized(app, 26), 33),
                          open ? COLOUR_RED_INK : COLOUR_INK, ALIGN_CENTRE,
                          .max_width = tab.width - 28});
    if (page == PAGE_BINDINGS && has_conflicts(&app->input.bindings))
        draw_warning(canvas, (Vec2){tab.x + tab.width - 14, tab.y + drop + 4}, 11);
}

static const char *focused_conflict(const App *app, const OptionRow *row) {
    ActionSet others = bindings_conflicts(&app->input.bindings, row->action, app->form.slot);
    for (Action action = 0; (int)action < BOUND_ACTION_COUNT; action++)
        if (action_in(others, action)) return tr(action_label(action));
    return NULL;
}

static Phrase binding_help(const App *app, const OptionRow *row, bool *warns) {
    int slot = app->form.slot;
    Key cancel = app->input.device == DEVICE_PAD ? KEY_PAD_START : KEY_ESCAPE;
    if (app->visit.menu.listening && app->input.device == DEVICE_TOUCH)
        return phrase_of(tr("Press a key or a button. A tap anywhere cancels."));
    if (app->visit.menu.listening)
        return slot == PAD_SLOT
                   ? TR_FILL("Press a button on the pad, or tilt a stick. {1} cancels.",
                             key_name(app, cancel).text)
                   : TR_FILL("Press a key or a mouse button. {1} cancels, and so does a click "
                             "anywhere else.",
                             key_name(app, cancel).text);
    Phrase key = key_name(app, app->input.bindings.keys[row->action][slot]);
    if (form_slot_is_fixed(app, row->action, slot))
        return TR_FILL("{1} always pauses, so that the menus are never out of reach.", key.text);
    const char *other = focused_conflict(app, row);
    *warns = other != NULL;
    if (other)
        return TR_FILL("{1} is also bound to “{2}”. It will do both until you change one.",
                       key.text, other);
    return phrase_of(tr("Choose a place, then press the key or button that you want there."));
}

static void draw_help(const App *app, const Canvas *canvas, const OptionRow *row) {
    bool warns = app->form.resetting;
    Phrase help = warns ? phrase_of(tr("Choose this once more to restore the whole page."))
                  : row && row->kind == ROW_BINDING
                      ? binding_help(app, row, &warns)
                      : phrase_of(tr(row ? row->help : PAGES[app->form.page].help));
    text_paragraph(canvas, form_layout(app).help, help.text,
                   (TextStyle){FACE_HAND, sized(app, 25), warns ? COLOUR_RED_INK : COLOUR_INK,
                               .leading_em = 1.1f, .middle = true});
}

static void draw_column_heads(const App *app, const Canvas *canvas) {
    static const char *const HEADS[KEYS_PER_ACTION] = {TR_LATER("KEY"), TR_LATER("SECOND KEY"),
                                                       TR_LATER("PAD")};
    Rect rows = form_layout(app).rows;
    float y = (rows.y + form_rows(app).top) / 2;
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
        Rect cell = form_slot(rows, slot);
        text_draw(canvas, (Vec2){rect_centre(cell).x, y}, tr(HEADS[slot]),
                  (TextStyle){FACE_TYPED, sized(app, 15), COLOUR_FAINT_INK, ALIGN_CENTRE,
                              .max_width = cell.width - 16, .tracking_em = 0.08f});
    }
}

static void draw_slot(const App *app, const Canvas *canvas, Rect cell, Action action, int slot,
                      bool focused) {
    Key key = app->input.bindings.keys[action][slot];
    Vec2 centre = rect_centre(cell);
    if (focused) canvas_outline(canvas, rect_inset(cell, 3), 2, COLOUR_RED_INK);
    if (focused && app->visit.menu.listening) {
        text_draw(canvas, centre, tr("Press it now"),
                  (TextStyle){FACE_HAND, sized(app, 24), COLOUR_RED_INK, ALIGN_CENTRE,
                              .max_width = cell.width - 20});
        return;
    }
    if (key == KEY_NONE) {
        draw_leader(canvas, centre.x - 28, centre.x + 28, centre.y + 6);
        return;
    }
    Phrase name = key_name(app, key);
    const char *const keys[] = {name.text, NULL};
    TextStyle style = {FACE_BOOK, sized(app, 24), COLOUR_INK, ALIGN_CENTRE,
                       .max_width = cell.width - 20};
    Canvas ink = canvas_faded(canvas, form_slot_is_fixed(app, action, slot) ? 0.55f : 1);
    draw_prompt(&ink, centre, "{1}", keys, style);
    if (!bindings_conflicts(&app->input.bindings, action, slot)) return;
    float right = centre.x + prompt_width(canvas, "{1}", keys, style) / 2;
    draw_warning(canvas, (Vec2){min_float(right + 10, cell.x + cell.width - 8), centre.y},
                 sized(app, 9));
}

static void draw_field(App *app, const Canvas *canvas, const MenuItem *item, const OptionRow *row) {
    const void *field = row_field(row, &app->settings);
    float y = rect_centre(item->rect).y;
    if (row->kind == ROW_TICK_BOX) {
        float size = sized(app, 20);
        draw_tick_box(canvas, (Vec2){FIELD_X + size / 2, y}, size, *(const bool *)field);
    } else if (row->kind == ROW_SLIDER) {
        float value = *(const float *)field;
        draw_slider(canvas, item->track, scale_share(row->scale, value));
        text_draw(canvas, (Vec2){FIELD_X + FIELD_WIDTH, y}, row_reading(row, &app->settings).text,
                  (TextStyle){FACE_LABEL, sized(app, 18), COLOUR_INK, ALIGN_RIGHT,
                              .max_width = FIELD_WIDTH - SLIDER_WIDTH - 20});
    } else {
        int count, index = row_choice(row, &app->settings, &app->devices, &count);
        draw_choice(canvas, rect_around((Vec2){FIELD_X + FIELD_WIDTH / 2, y}, FIELD_WIDTH, 0),
                    row_reading(row, &app->settings).text, sized(app, 26), index, count);
    }
}

static void draw_row(App *app, const Canvas *canvas, const MenuItem *item, bool focused) {
    const OptionRow *row = form_row(app, item->id);
    if (focused) draw_focus_on_paper(canvas, item->rect);
    if (item[1].id >= 0 && !item[1].scrolled_out)
        draw_row_rule(&app->visit.menu, canvas, item->rect);
    Canvas ink = canvas_faded(canvas, row->overruled && row->overruled(&app->settings) ? 0.4f : 1);
    Vec2 at = {item->rect.x + 26, rect_centre(item->rect).y};
    TextStyle style = {FACE_BOOK, sized(app, 27), COLOUR_INK};
    if (row->kind == ROW_RESET || row->kind == ROW_CALIBRATE) {
        style.face = FACE_HAND;
        style.colour = focused && app->form.resetting ? COLOUR_RED_INK : COLOUR_BLUE_INK;
        style.max_width = item->rect.width - 100;
        float width = text_draw(&ink, at, tr(row->label), style);
        draw_arrowhead(&ink, (Vec2){at.x + width + 18, at.y + 2}, (Vec2){6, 0}, style.colour);
        return;
    }
    float field_x = row->kind == ROW_BINDING ? form_slot(item->rect, 0).x + 10 : FIELD_X;
    style.max_width = field_x - at.x - 24;
    float width = text_draw(&ink, at, tr(row->label), style);
    draw_leader(&ink, at.x + width + 8, field_x - 22, at.y + 8);
    if (row->kind != ROW_BINDING) {
        draw_field(app, &ink, item, row);
        return;
    }
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
        draw_slot(app, &ink, form_slot(item->rect, slot), row->action, slot,
                  focused && slot == app->form.slot);
}

// A ribbon that runs down the card's margin.
static void draw_scroll_bar(const App *app, const Canvas *canvas) {
    FormRows rows = form_rows(app);
    Rect bar = rect_inset(form_layout(app).scroll_bar, 18);
    float x = rect_centre(bar).x, unit = bar.height / (float)rows.count;
    canvas_line(canvas, (Vec2){x, bar.y}, (Vec2){x, bar.y + bar.height}, 1.5f, COLOUR_FAINT_INK);
    canvas_box(
        canvas,
        (Rect){x - 4, bar.y + unit * (float)app->form.first_row, 8, unit * (float)rows.visible}, 4,
        COLOUR_RED_INK);
    if (app->form.first_row > 0)
        draw_arrowhead(canvas, (Vec2){x, bar.y - 10}, (Vec2){0, -7}, COLOUR_RED_INK);
    if (app->form.first_row + rows.visible < rows.count)
        draw_arrowhead(canvas, (Vec2){x, bar.y + bar.height + 10}, (Vec2){0, 7}, COLOUR_RED_INK);
}

static void draw_keys_to_use(const App *app, const Canvas *canvas, const OptionRow *row) {
    if (app->visit.menu.for_touch || app->visit.menu.listening) return;
    const char *const keys[] = {
        app_key(app, ACTION_MENU_PREVIOUS_TAB), app_key(app, ACTION_MENU_NEXT_TAB),
        app_key(app, ACTION_MENU_CONFIRM),      app_key(app, ACTION_MENU_CLEAR),
        app_key(app, ACTION_MENU_BACK),         NULL};
    const char *prompt = TR_LATER("{1}{2} Page      {5} Back");
    if (row && row->kind == ROW_BINDING)
        prompt = TR_LATER("{3} Change      {4} Clear      {1}{2} Page      {5} Back");
    else if (row && row->size > 0)
        prompt = TR_LATER("{4} Default      {1}{2} Page      {5} Back");
    Rect card = form_layout(app).card;
    draw_prompt(
        canvas, (Vec2){card.x + card.width - 16, 688}, prompt, keys,
        (TextStyle){FACE_BOOK, 21, COLOUR_CREAM, ALIGN_RIGHT, .max_width = 880, .shadow = true});
}

void options_draw(App *app, const Canvas *canvas) {
    const Menu *menu = &app->visit.menu;
    const OptionRow *focused = form_row(app, menu->items[menu->focus].id);
    draw_scrim(app, canvas, 0.6f);
    Canvas arriving = canvas_arriving(app, canvas, MIDDLE);
    Canvas form = canvas_at(&arriving, vec2_scale(MIDDLE, -1), 0, 1);
    form = canvas_with_usual_text(&form);

    for (int page = 0; page < PAGE_COUNT; page++) draw_tab(app, &form, page);
    draw_wide_card(&form, form_layout(app).card);
    draw_help(app, &form, focused);
    if (app->form.page == PAGE_BINDINGS) draw_column_heads(app, &form);
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->id == ITEM_SCROLL_BAR) draw_scroll_bar(app, &form);
        if (item->id >= 0 && !item->scrolled_out) draw_row(app, &form, item, i == menu->focus);
    }
    draw_buttons(menu, canvas, menu->count - 1, ALIGN_LEFT);
    draw_keys_to_use(app, canvas, focused);
}
