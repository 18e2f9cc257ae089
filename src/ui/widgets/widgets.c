#include "ui/widgets/widgets.h"

#include "generate/generate.h"
#include "level/level_file.h"

void add_button_column(Menu *menu, const Choice *choices, int count, Rect first) {
    for (int i = 0; i < count; i++, first.y += first.height)
        menu_add(menu, (MenuItem){choices[i].id, choices[i].label, first});
}

Rect foot_button_rect(const Menu *menu, float centre_x, float width) {
    float height = menu_target_size(menu, 48);
    return rect_around((Vec2){centre_x, min_float(FOOT_Y, CANVAS_HEIGHT - height / 2)}, width,
                       height);
}

void add_button_row(Menu *menu, const Choice *choices, int count) {
    const float width = count > 1 ? min_float(1110 / (float)count, 400) : 280;
    for (int i = 0; i < count; i++) {
        float x = MIDDLE.x + width * ((float)i - (float)(count - 1) / 2);
        menu_add(menu,
                 (MenuItem){choices[i].id, choices[i].label, foot_button_rect(menu, x, width)});
    }
}

void add_back_button(Menu *menu, int id) {
    add_button_row(menu, &(Choice){id, TR_LATER("Back")}, 1);
}

// Nothing hovers on a touch screen, so every button must look like one before it is touched.
static void draw_touch_button(const Canvas *canvas, const MenuItem *item, bool focused) {
    Rect plate =
        rect_around(rect_centre(item->rect), item->rect.width - 14, item->rect.height - 18);
    if (focused) {
        draw_slip(canvas, plate, COLOUR_UNTINTED);
    } else {
        canvas_box(canvas, plate, 6, faded(COLOUR_NIGHT, 0.86f));
        canvas_outline(canvas, rect_inset(plate, 4), 1.5f, faded(COLOUR_CREAM, 0.55f));
    }
    text_draw(canvas, rect_centre(plate), tr(canvas->language, item->label),
              (TextStyle){FACE_BOOK, 36, focused ? COLOUR_INK : COLOUR_CREAM, ALIGN_CENTRE,
                          .max_width = plate.width - 32});
}

static void draw_button(const Canvas *canvas, const Menu *menu, int index, Align align) {
    Rect rect = menu->items[index].rect;
    bool focused = index == menu->focus;
    Vec2 at = {align == ALIGN_LEFT ? rect.x + 54 : rect_centre(rect).x, rect_centre(rect).y};
    if (focused) {
        Canvas tilted = canvas_at(canvas, rect_centre(rect), index % 2 ? 0.012f : -0.014f, 1);
        draw_slip(&tilted, rect_around((Vec2){0, 0}, rect.width, rect.height - 3), COLOUR_UNTINTED);
        draw_icon(canvas, "ui/quill.png", (Vec2){rect.x + 22, at.y - 7}, 52, COLOUR_UNTINTED);
    }
    text_draw(canvas, at, tr(canvas->language, menu->items[index].label),
              (TextStyle){FACE_BOOK, 0.6f * rect.height, focused ? COLOUR_INK : COLOUR_CREAM, align,
                          .max_width = rect.width - 84, .shadow = !focused});
}

void draw_buttons(const Menu *menu, const Canvas *canvas, int first, Align align) {
    for (int i = first; i < menu->count; i++) {
        if (menu->for_touch)
            draw_touch_button(canvas, &menu->items[i], i == menu->focus);
        else
            draw_button(canvas, menu, i, align);
    }
}

void draw_row_rule(const Menu *menu, const Canvas *canvas, Rect row) {
    if (!menu->for_touch) return;
    float y = row.y + row.height;
    canvas_line(canvas, (Vec2){row.x + 8, y}, (Vec2){row.x + row.width - 8, y}, 1.5f,
                faded(COLOUR_BLUE_INK, 0.22f));
}

void draw_focus_on_paper(const Canvas *canvas, Rect rect) {
    canvas_box(canvas, rect, 6, (Rgba8){232, 160, 40, 80});
    draw_icon(canvas, "ui/quill.png", (Vec2){rect.x - 8, rect_centre(rect).y - 6}, 44,
              COLOUR_UNTINTED);
}

void draw_warning(const Canvas *canvas, Vec2 centre, float radius) {
    canvas_disc(canvas, centre, radius, COLOUR_RED_INK);
    Canvas usual = canvas_with_usual_text(canvas);
    text_draw(&usual, centre, "!",
              (TextStyle){FACE_STAMP, 1.5f * radius, COLOUR_CREAM, ALIGN_CENTRE});
}

void draw_scrim(const ScreenContext *context, const Canvas *canvas, float opacity) {
    if (!context->has_world && context->memory->cards.title.picture)
        card_draw(&context->memory->cards.title, canvas, canvas->window);
    canvas_fill(canvas, canvas->window, faded(COLOUR_NIGHT, opacity));
}

// A level from a file has its card beside it, under the same name.
const Card *card_of_level(const ScreenContext *context) {
    const RunFacts *run = &context->run;
    Cards *cards = &context->memory->cards;
    Assets *assets = context->ui->assets;
    int index = campaign_index(run->name);
    int first_of_world = run->level->theme % WORLD_COUNT * LEVELS_PER_WORLD;
    if (index != NOT_IN_CAMPAIGN) return cards_chapter(cards, assets, index);
    // A level with no card of its own borrows one of its world, but not a boss's.
    if (generate_is_name(run->name))
        return cards_chapter(cards, assets, first_of_world + (int)(run->seed / 2 % 2));
    if (run->is_replay) return cards_title(cards, assets);
    Arena scratch = {0};
    if (!cards->file.looked_for &&
        !card_load_beside(&cards->file, assets,
                          level_path(&scratch, assets_search_path(assets), run->name)))
        cards->file = *cards_chapter(cards, assets, first_of_world);
    arena_free(&scratch);
    cards->file.looked_for = true;
    return &cards->file;
}

Canvas canvas_arriving(const ScreenContext *context, const Canvas *canvas, Vec2 at) {
    float away = 1 - ease_out(screen_age_s(context) / 0.3f);
    Canvas placed = canvas_at(canvas, (Vec2){at.x, at.y + 70 * away}, 0.05f * away, 1);
    return canvas_faded(&placed, 1.4f * (1 - away) + 0.2f);
}

void draw_hint(const ScreenContext *context, const Canvas *canvas, const char *english) {
    const char *const keys[] = {screen_key(context, ACTION_MENU_CONFIRM),
                                screen_key(context, ACTION_MENU_BACK), NULL};
    draw_prompt(
        canvas, (Vec2){MIDDLE.x, FOOT_Y + 12}, english, keys,
        (TextStyle){FACE_BOOK, 21, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 900, .shadow = true});
}

void draw_progress(const Canvas *canvas, Rect rect, float share) {
    canvas_box(canvas, rect, rect.height / 2, faded(COLOUR_CREAM, 0.2f));
    rect.width *= saturate(share);
    if (rect.width > rect.height) canvas_box(canvas, rect, rect.height / 2, COLOUR_GOLD);
}

void draw_heading(const Canvas *canvas, Vec2 at, const char *text, float size, float max_width,
                  Rgba8 colour) {
    text_draw(canvas, at, text,
              (TextStyle){FACE_BOOK, size, colour, ALIGN_CENTRE, .max_width = max_width});
    float y = at.y + 0.55f * size + 9, reach = min_float(max_width / 2, 3 * size);
    Rgba8 rule = faded(colour, 0.6f);
    canvas_line(canvas, (Vec2){at.x - reach, y}, (Vec2){at.x - 11, y}, 1, rule);
    canvas_line(canvas, (Vec2){at.x + 11, y}, (Vec2){at.x + reach, y}, 1, rule);
    canvas_polygon(canvas, (Vec2[]){{at.x, y - 4}, {at.x + 5, y}, {at.x, y + 4}, {at.x - 5, y}}, 4,
                   rule);
}

void draw_leader(const Canvas *canvas, float from_x, float to_x, float y) {
    const float pitch = 8;
    // Thinner than a pixel, a whole row of dots can fall between two rows of them.
    float height = max_float(1, 1 / canvas->px_per_unit);
    for (int i = (int)(from_x / pitch) + 1; (float)i * pitch < to_x; i++)
        canvas_fill(canvas, (Rect){(float)i * pitch, y, 2, height}, faded(COLOUR_FAINT_INK, 0.7f));
}

void answer_by_going_back(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN || answer.verb == MENU_BACK) REQUEST(context, REQUEST_BACK);
}

void load_menus(ScreenContext *context) { REQUEST(context, REQUEST_LOAD_MENUS); }

Phrase shift_summary(const Catalogue *language, Shift shift) {
    return TR_FILL(language, "{1}, {2}",
                   tr_count(language, "{1} level", "{1} levels", shift.cleared).text,
                   tr_count(language, "{1} point", "{1} points", shift.score).text);
}
