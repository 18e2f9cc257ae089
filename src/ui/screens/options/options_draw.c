// How the options look.
#include "ui/key_names.h"
#include "ui/screens/options/options.h"

static float sized(const ScreenContext *context, float size) {
    return size * options_layout(context).text_size;
}

static bool has_conflicts(const Bindings *bindings) {
    for (Action action = 0; (int)action < BOUND_ACTION_COUNT; action++)
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
            if (bindings_conflicts(bindings, action, slot)) return true;
    return false;
}

static void draw_tab(const ScreenContext *context, const Canvas *canvas, int page) {
    static const Rgba8 DIVIDER_TINTS[PAGE_COUNT] = {{196, 150, 132, 255}, {190, 168, 118, 255},
                                                    {152, 170, 134, 255}, {140, 164, 176, 255},
                                                    {168, 150, 176, 255}, {190, 156, 118, 255}};
    const Menu *menu = &context->self->menu;
    bool open = page == context->memory->options.page,
         focused = menu->items[menu->focus].id == ITEM_TABS;
    Rect tab = options_tab(context, page);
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
    text_draw(canvas, at, tr(canvas->language, PAGES[page].title),
              (TextStyle){FACE_BOOK, min_float(sized(context, 26), 33),
                          open ? COLOUR_RED_INK : COLOUR_INK, ALIGN_CENTRE,
                          .max_width = tab.width - 28});
    if (page == PAGE_BINDINGS && has_conflicts(&context->input->bindings))
        draw_warning(canvas, (Vec2){tab.x + tab.width - 14, tab.y + drop + 4}, 11);
}

static const char *focused_conflict(const ScreenContext *context, const OptionRow *row) {
    ActionSet others =
        bindings_conflicts(&context->input->bindings, row->action, context->memory->options.slot);
    for (Action action = 0; (int)action < BOUND_ACTION_COUNT; action++)
        if (action_in(others, action)) return tr(context->language, action_label(action));
    return NULL;
}

static Phrase binding_help(const ScreenContext *context, const OptionRow *row, bool *warns) {
    const Catalogue *language = context->language;
    int slot = context->memory->options.slot;
    Key cancel = context->input->device == DEVICE_PAD ? KEY_PAD_START : KEY_ESCAPE;
    if (context->self->menu.listening && context->input->device == DEVICE_TOUCH)
        return phrase_of(tr(language, "Press a key or a button. A tap anywhere cancels."));
    if (context->self->menu.listening)
        return slot == PAD_SLOT
                   ? TR_FILL(language, "Press a button on the pad, or tilt a stick. {1} cancels.",
                             key_name(language, context->input, cancel).text)
                   : TR_FILL(language,
                             "Press a key or a mouse button. {1} cancels, and so does a click "
                             "anywhere else.",
                             key_name(language, context->input, cancel).text);
    Phrase key =
        key_name(language, context->input, context->input->bindings.keys[row->action][slot]);
    if (options_slot_is_fixed(context, row->action, slot))
        return TR_FILL(language, "{1} always pauses, so that the menus are never out of reach.",
                       key.text);
    const char *other = focused_conflict(context, row);
    *warns = other != NULL;
    if (other)
        return TR_FILL(language,
                       "{1} is also bound to “{2}”. It will do both until you change one.",
                       key.text, other);
    return phrase_of(
        tr(language, "Choose a place, then press the key or button that you want there."));
}

static void draw_help(const ScreenContext *context, const Canvas *canvas, const OptionRow *row) {
    const Catalogue *language = canvas->language;
    bool warns = context->memory->options.resetting;
    Phrase help =
        warns ? phrase_of(tr(language, "Choose this once more to restore the whole page."))
        : row && row->kind == ROW_BINDING
            ? binding_help(context, row, &warns)
            : phrase_of(tr(language, row ? row->help : PAGES[context->memory->options.page].help));
    text_paragraph(canvas, options_layout(context).help, help.text,
                   (TextStyle){FACE_HAND, sized(context, 25), warns ? COLOUR_RED_INK : COLOUR_INK,
                               .leading_em = 1.1f, .middle = true});
}

static void draw_column_heads(const ScreenContext *context, const Canvas *canvas) {
    static const char *const HEADS[KEYS_PER_ACTION] = {TR_LATER("KEY"), TR_LATER("SECOND KEY"),
                                                       TR_LATER("PAD")};
    Rect rows = options_layout(context).rows;
    float y = (rows.y + options_rows(context).top) / 2;
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
        Rect cell = options_slot(rows, slot);
        text_draw(canvas, (Vec2){rect_centre(cell).x, y}, tr(canvas->language, HEADS[slot]),
                  (TextStyle){FACE_TYPED, sized(context, 15), COLOUR_FAINT_INK, ALIGN_CENTRE,
                              .max_width = cell.width - 16, .tracking_em = 0.08f});
    }
}

static void draw_slot(const ScreenContext *context, const Canvas *canvas, Rect cell, Action action,
                      int slot, bool focused) {
    const Catalogue *language = canvas->language;
    Key key = context->input->bindings.keys[action][slot];
    Vec2 centre = rect_centre(cell);
    if (focused) canvas_outline(canvas, rect_inset(cell, 3), 2, COLOUR_RED_INK);
    if (focused && context->self->menu.listening) {
        text_draw(canvas, centre, tr(language, "Press it now"),
                  (TextStyle){FACE_HAND, sized(context, 24), COLOUR_RED_INK, ALIGN_CENTRE,
                              .max_width = cell.width - 20});
        return;
    }
    if (key == KEY_NONE) {
        draw_leader(canvas, centre.x - 28, centre.x + 28, centre.y + 6);
        return;
    }
    Phrase name = key_name(language, context->input, key);
    const char *const keys[] = {name.text, NULL};
    TextStyle style = {FACE_BOOK, sized(context, 24), COLOUR_INK, ALIGN_CENTRE,
                       .max_width = cell.width - 20};
    Canvas ink = canvas_faded(canvas, options_slot_is_fixed(context, action, slot) ? 0.55f : 1);
    draw_prompt(&ink, centre, "{1}", keys, style);
    if (!bindings_conflicts(&context->input->bindings, action, slot)) return;
    float right = centre.x + prompt_width(canvas, "{1}", keys, style) / 2;
    draw_warning(canvas, (Vec2){min_float(right + 10, cell.x + cell.width - 8), centre.y},
                 sized(context, 9));
}

static void draw_field(const ScreenContext *context, const Canvas *canvas, const MenuItem *item,
                       const OptionRow *row) {
    const Catalogue *language = canvas->language;
    const void *field = row_value(row, context->settings);
    float y = rect_centre(item->rect).y;
    if (row->kind == ROW_TICK_BOX) {
        float size = sized(context, 20);
        draw_tick_box(canvas, (Vec2){FIELD_X + size / 2, y}, size, *(const bool *)field);
    } else if (row->kind == ROW_SLIDER) {
        float value = *(const float *)field;
        draw_slider(canvas, item->track, scale_share(row->scale, value));
        text_draw(canvas, (Vec2){FIELD_X + FIELD_WIDTH, y},
                  row_reading(language, row, context->settings).text,
                  (TextStyle){FACE_LABEL, sized(context, 18), COLOUR_INK, ALIGN_RIGHT,
                              .max_width = FIELD_WIDTH - SLIDER_WIDTH - 20});
    } else {
        int count, index = row_choice(row, context->settings, context->devices, &count);
        draw_choice(canvas, rect_around((Vec2){FIELD_X + FIELD_WIDTH / 2, y}, FIELD_WIDTH, 0),
                    row_reading(language, row, context->settings).text, sized(context, 26), index,
                    count);
    }
}

static void draw_row(const ScreenContext *context, const Canvas *canvas, const MenuItem *item,
                     bool focused) {
    const Catalogue *language = canvas->language;
    const OptionRow *row = options_row(context, item->id);
    if (focused) draw_focus_on_paper(canvas, item->rect);
    if (item[1].id >= 0 && !item[1].scrolled_out)
        draw_row_rule(&context->self->menu, canvas, item->rect);
    Canvas ink =
        canvas_faded(canvas, row->overruled && row->overruled(context->settings) ? 0.4f : 1);
    Vec2 at = {item->rect.x + 26, rect_centre(item->rect).y};
    TextStyle style = {FACE_BOOK, sized(context, 27), COLOUR_INK};
    if (row->kind == ROW_RESET || row->kind == ROW_CALIBRATE) {
        style.face = FACE_HAND;
        style.colour =
            focused && context->memory->options.resetting ? COLOUR_RED_INK : COLOUR_BLUE_INK;
        style.max_width = item->rect.width - 100;
        float width = text_draw(&ink, at, tr(language, row->label), style);
        draw_arrowhead(&ink, (Vec2){at.x + width + 18, at.y + 2}, (Vec2){6, 0}, style.colour);
        return;
    }
    float field_x = row->kind == ROW_BINDING ? options_slot(item->rect, 0).x + 10 : FIELD_X;
    style.max_width = field_x - at.x - 24;
    float width = text_draw(&ink, at, tr(language, row->label), style);
    draw_leader(&ink, at.x + width + 8, field_x - 22, at.y + 8);
    if (row->kind != ROW_BINDING) {
        draw_field(context, &ink, item, row);
        return;
    }
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
        draw_slot(context, &ink, options_slot(item->rect, slot), row->action, slot,
                  focused && slot == context->memory->options.slot);
}

// A ribbon that runs down the card's margin.
static void draw_scroll_bar(const ScreenContext *context, const Canvas *canvas) {
    OptionsRows rows = options_rows(context);
    Rect bar = rect_inset(options_layout(context).scroll_bar, 18);
    float x = rect_centre(bar).x, unit = bar.height / (float)rows.count;
    canvas_line(canvas, (Vec2){x, bar.y}, (Vec2){x, bar.y + bar.height}, 1.5f, COLOUR_FAINT_INK);
    canvas_box(canvas,
               (Rect){x - 4, bar.y + unit * (float)context->memory->options.first_row, 8,
                      unit * (float)rows.visible},
               4, COLOUR_RED_INK);
    if (context->memory->options.first_row > 0)
        draw_arrowhead(canvas, (Vec2){x, bar.y - 10}, (Vec2){0, -7}, COLOUR_RED_INK);
    if (context->memory->options.first_row + rows.visible < rows.count)
        draw_arrowhead(canvas, (Vec2){x, bar.y + bar.height + 10}, (Vec2){0, 7}, COLOUR_RED_INK);
}

static void draw_keys_to_use(const ScreenContext *context, const Canvas *canvas,
                             const OptionRow *row) {
    if (context->self->menu.for_touch || context->self->menu.listening) return;
    const char *const keys[] = {
        screen_key(context, ACTION_MENU_PREVIOUS_TAB), screen_key(context, ACTION_MENU_NEXT_TAB),
        screen_key(context, ACTION_MENU_CONFIRM),      screen_key(context, ACTION_MENU_CLEAR),
        screen_key(context, ACTION_MENU_BACK),         NULL};
    const char *prompt = TR_LATER("{1}{2} Page      {5} Back");
    if (row && row->kind == ROW_BINDING)
        prompt = TR_LATER("{3} Change      {4} Clear      {1}{2} Page      {5} Back");
    else if (row && row->size > 0)
        prompt = TR_LATER("{4} Default      {1}{2} Page      {5} Back");
    Rect card = options_layout(context).card;
    draw_prompt(
        canvas, (Vec2){card.x + card.width - 16, 688}, prompt, keys,
        (TextStyle){FACE_BOOK, 21, COLOUR_CREAM, ALIGN_RIGHT, .max_width = 880, .shadow = true});
}

void options_draw(const ScreenContext *context, const Canvas *canvas) {
    const Menu *menu = &context->self->menu;
    const OptionRow *focused = options_row(context, menu->items[menu->focus].id);
    draw_scrim(context, canvas, 0.6f);
    Canvas arriving = canvas_arriving(context, canvas, MIDDLE);
    Canvas form = canvas_at(&arriving, vec2_scale(MIDDLE, -1), 0, 1);
    form = canvas_with_usual_text(&form);

    for (int page = 0; page < PAGE_COUNT; page++) draw_tab(context, &form, page);
    draw_wide_card(&form, options_layout(context).card);
    draw_help(context, &form, focused);
    if (context->memory->options.page == PAGE_BINDINGS) draw_column_heads(context, &form);
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->id == ITEM_SCROLL_BAR) draw_scroll_bar(context, &form);
        if (item->id >= 0 && !item->scrolled_out) draw_row(context, &form, item, i == menu->focus);
    }
    draw_buttons(menu, canvas, menu->count - 1, ALIGN_LEFT);
    draw_keys_to_use(context, canvas, focused);
}
