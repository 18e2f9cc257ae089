// The catalogue: a cabinet for each section, in which what is missing is a shadow.
#include "profile/progress/desk.h"
#include "ui/screens/desk/furniture.h"

enum { FIRST_TAB = MAX_SECTION_ENTRIES, BACK = FIRST_TAB + SECTION_COUNT };
enum { COLUMNS = 6 };

static const Rect CABINET = {44, 130, 720, 472};
static const Rect CARD = {804, 30, 444, 582};
static const char *const TITLES[SECTION_COUNT] = {TR_LATER("Finds"), TR_LATER("Crew"),
                                                  TR_LATER("Feats")};

// `self->step` holds the open section and the entry on the card.
static Section open_section(const ScreenContext *context) {
    return context->self->step / MAX_SECTION_ENTRIES;
}
static int shown_entry(const ScreenContext *context) {
    return context->self->step % MAX_SECTION_ENTRIES;
}

static void show(ScreenContext *context, Section section, int entry) {
    context->self->step = (int)section * MAX_SECTION_ENTRIES + entry;
}

static int row_count(Section section) {
    return (collection_count(section) + COLUMNS - 1) / COLUMNS;
}

static Rect hole_at(Section section, int index) {
    int column = index % COLUMNS, row = index / COLUMNS;
    float width = CABINET.width / COLUMNS, height = CABINET.height / (float)row_count(section);
    return (Rect){CABINET.x + width * (float)column, CABINET.y + height * (float)row, width,
                  height};
}

static void lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    float width = CABINET.width / SECTION_COUNT;
    for (int i = 0; i < SECTION_COUNT; i++)
        menu_add(menu, (MenuItem){FIRST_TAB + i,
                                  TITLES[i],
                                  {CABINET.x + width * (float)i, 12, width, TOUCH_TARGET}});
    for (int i = 0; i < collection_count(open_section(context)); i++)
        menu_add(menu, (MenuItem){i, "", hole_at(open_section(context), i)});
    add_back_button(menu, BACK);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_BACK || answer.id == BACK) {
        answer_by_going_back(context, answer);
    } else if (answer.id < FIRST_TAB) {
        show(context, open_section(context), answer.id);
    } else if (answer.verb == MENU_CHOSEN) {
        show(context, answer.id - FIRST_TAB, 0);
        request_sound(context, UI_SOUND_PAGE);
    }
}

static void update(ScreenContext *context) {
    screen_lay_out(context);
    portraits_paint_step(&context->memory->portraits, context->ui->assets, open_section(context),
                         shown_entry(context));
}

static void draw_look(const Canvas *canvas, const Portrait *portrait, const CollectionEntry *entry,
                      Rect rect, Rgba8 tint) {
    const Texture *picture = portrait_if_of(portrait, entry);
    if (picture) canvas_texture_part(canvas, picture, (Rect){0, 0, 1, 1}, rect, tint);
    if (entry->icon) canvas_image(canvas, entry->icon, rect, tint);
}

static void draw_tab(const ScreenContext *context, const Canvas *canvas, Section section) {
    const Catalogue *language = canvas->language;
    bool open = section == open_section(context),
         focused = context->self->menu.focus == (int)section;
    Rect label = rect_inset(context->self->menu.items[section].rect, 6);
    Vec2 centre = rect_centre(label);
    Rgba8 ink = open ? COLOUR_INK : COLOUR_CREAM;
    if (focused) canvas_shadow(canvas, label, 18, faded(COLOUR_GOLD, 0.9f));
    draw_slip(canvas, label, open ? COLOUR_UNTINTED : (Rgba8){62, 66, 108, 255});
    text_draw(canvas, (Vec2){centre.x, centre.y - 14}, tr(language, TITLES[section]),
              (TextStyle){FACE_BOOK, 32, ink, ALIGN_CENTRE, .max_width = label.width - 30});
    Phrase count =
        TR_FILL(language, "{1} of {2}",
                phrase_number(language, desk_entry_count(context->progress, section)).text,
                phrase_number(language, collection_count(section)).text);
    text_draw(canvas, (Vec2){centre.x, centre.y + 21}, count.text,
              (TextStyle){FACE_LABEL, 16, ink, ALIGN_CENTRE, .max_width = label.width - 30});
    if (focused)
        draw_icon(canvas, "ui/quill.png", (Vec2){label.x + 12, label.y + 24}, 52, COLOUR_UNTINTED);
}

static void draw_hole(const ScreenContext *context, const Canvas *canvas, int index) {
    const Menu *menu = &context->self->menu;
    Section section = open_section(context);
    Rect hole = hole_at(section, index);
    draw_pigeonhole(canvas, hole, menu->items[menu->focus].id == index);
    if (index >= collection_count(section)) return;
    CollectionEntry entry = collection_entry(section, index);
    bool held = desk_has_entry(context->progress, section, index);
    Vec2 centre = rect_centre(hole);
    float side = min_float(hole.width - 10, hole.height - 24);
    draw_glow(canvas, centre, 150, 150,
              held ? faded(COLOUR_CREAM, 0.3f) : (Rgba8){110, 110, 190, 130});
    draw_look(canvas, &context->memory->portraits.small[index], &entry,
              rect_around(centre, side, side), held ? COLOUR_UNTINTED : (Rgba8){0, 0, 0, 235});
}

static void draw_entry(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    Section section = open_section(context);
    CollectionEntry entry = collection_entry(section, shown_entry(context));
    bool held = desk_has_entry(context->progress, section, shown_entry(context)),
         is_feat = section == SECTION_FEATS;
    Canvas card = canvas_arriving(context, canvas, rect_centre(CARD));
    Rect paper = rect_around((Vec2){0, 0}, CARD.width, CARD.height), body = rect_inset(paper, 24);
    Rect plate = {body.x, body.y, body.width, is_feat ? 230 : 310};
    draw_slip(&card, paper, COLOUR_UNTINTED);
    canvas_fade_down(&card, plate, (Rgba8){30, 36, 82, 255}, (Rgba8){16, 16, 40, 255});
    draw_glow(&card, rect_centre(plate), plate.width, plate.height, (Rgba8){150, 160, 240, 190});
    draw_look(&card, &context->memory->portraits.large, &entry,
              rect_around(rect_centre(plate), plate.height - 28, plate.height - 28),
              held ? COLOUR_UNTINTED : (Rgba8){0, 0, 0, 245});
    canvas_outline(&card, plate, 2, COLOUR_INK);

    Rect words = {body.x, plate.y + plate.height + 76, body.width, is_feat ? 110 : 148};
    draw_heading(&card, (Vec2){0, words.y - 42},
                 held || is_feat ? tr(language, entry.title) : tr(language, "Missing"), 36,
                 body.width, held ? COLOUR_INK : COLOUR_RED_INK);
    TextStyle style = {FACE_HAND, 28, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.1f, .middle = true};
    if (is_feat) {
        text_paragraph(&card, words, tr(language, entry.hint),
                       (TextStyle){FACE_BOOK, 28, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.1f,
                                   .middle = true});
        words.y += words.height + 4;
        style.colour = COLOUR_GREEN_INK;
    }
    if (held || !is_feat)
        text_paragraph(&card, words, tr(language, held ? entry.line : entry.hint), style);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Menu *menu = &context->self->menu;
    draw_desk(context, canvas, 0.25f);
    for (Section section = 0; section < SECTION_COUNT; section++)
        draw_tab(context, canvas, section);
    draw_cabinet(canvas, CABINET);
    for (int i = 0; i < COLUMNS * row_count(open_section(context)); i++)
        draw_hole(context, canvas, i);
    draw_entry(context, canvas);
    draw_buttons(menu, canvas, menu->count - 1, ALIGN_CENTRE);
}

const Screen CATALOGUE_SCREEN = {
    lay_out, answer, update, .draw = draw, .enter = load_desk, .name = "catalogue"};
