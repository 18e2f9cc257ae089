// The map that folds out of the journal.
#include "app/screens/widgets.h"

enum { PAGES, CLOSE };
#define SHEET ((Rect){-600, -318, 1200, 636})
#define PICTURE ((Rect){-570, -262, 1140, 570})

static void lay_out(App *app) {
    static const Choice CHOICES[] = {{PAGES, TR_LATER("Pages")}, {CLOSE, TR_LATER("Close")}};
    add_button_row(&app->visit.menu, CHOICES, COUNT_OF(CHOICES));
}

static void enter(App *app) {
    app->visit.menu.focus = CLOSE;
    soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    app->lessons_learnt |= 1u << LESSON_MAP;
    map_image_paint(&app->run->map, &app->run->explored);
}

static void turn_to_pages(App *app) {
    app_back(app);
    app_open(app, &JOURNAL_SCREEN);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN && answer.id == PAGES)
        turn_to_pages(app);
    else
        answer_by_going_back(app, answer);
}

static void update(App *app) {
    if (input_pressed(&app->input, ACTION_MAP))
        app_back(app);
    else if (input_pressed(&app->input, ACTION_JOURNAL))
        turn_to_pages(app);
}

static Vec2 on_sheet(const MapImage *map, Vec2 at_m) {
    float scale = PICTURE.width / (map->area_m.max.x - map->area_m.min.x);
    return vec2_add_scaled((Vec2){PICTURE.x, PICTURE.y}, vec2_sub(at_m, map->area_m.min), scale);
}

static const char *icon_of(const Thing *thing, const ThingSnapshot *now) {
    static const char *const KEYS[] = {NULL, "ui/key_1.png", "ui/key_2.png", "ui/key_3.png"};
    if (thing->kind == THING_EXIT) return "ui/door.png";
    if (thing->kind == THING_DOOR) return now->locked ? KEYS[thing->lock] : NULL;
    if (now->state != THING_PRESENT) return NULL;
    switch (thing->kind) {
    case THING_ITEM: return thing->required ? "ui/book.png" : "ui/star.png";
    case THING_KEY: return KEYS[thing->lock];
    case THING_CLUE: return "ui/page_icon.png";
    case THING_BATTERY: return "ui/battery.png";
    case THING_SHOVEL: return "ui/shovel.png";
    case THING_DETECTOR: return "ui/detector.png";
    case THING_TREASURE: return treasure_icon(thing->piece);
    default: return NULL;
    }
}

static const char *mark_of(const Run *run, uint32_t index) {
    const ThingSnapshot *now = &run->now.things[index];
    return explored_at(&run->explored, now->at_m) ? icon_of(&run->level.things.items[index], now)
                                                  : NULL;
}

// A name steps up or down a line, if a mark would hide it where it belongs.
static Vec2 clear_of_marks(const Run *run, Vec2 at, float width) {
    static const float STEPS[] = {0, -14, 14, -28, 28};
    for (size_t step = 0; step < COUNT_OF(STEPS); step++) {
        Vec2 tried = {at.x, at.y + STEPS[step]};
        bool hidden = false;
        for (uint32_t i = 0; i < run->now.thing_count && !hidden; i++)
            hidden = mark_of(run, i) && rect_contains(rect_around(tried, width + 20, 44),
                                                      on_sheet(&run->map, run->now.things[i].at_m));
        if (!hidden) return tried;
    }
    return at;
}

static void draw_room_names(const Run *run, const Canvas *sheet) {
    for (uint32_t i = 1; i < run->level.rooms.count; i++) {
        const Room *room = &run->level.rooms.items[i];
        Vec2 centre_m = box2_centre(room->area_m);
        if (!room->name[0] || !explored_at(&run->explored, centre_m)) continue;
        Vec2 size =
            vec2_sub(on_sheet(&run->map, room->area_m.max), on_sheet(&run->map, room->area_m.min));
        TextStyle style = {FACE_HAND, 17, COLOUR_INK, ALIGN_CENTRE};
        float width = text_width(sheet, tr(room->name), style);
        // A name that is much wider than its room would be taken for a neighbour's.
        if (width > 1.3f * size.x) continue;
        Vec2 at = clear_of_marks(run, on_sheet(&run->map, centre_m), width);
        canvas_shadow(sheet, rect_around(at, width, 12), 7, faded(COLOUR_CREAM, 0.9f));
        text_draw(sheet, at, tr(room->name), style);
    }
}

static void draw_marks(const Run *run, const Canvas *sheet) {
    const Snapshot *now = &run->now;
    for (uint32_t i = 0; i < now->hole_count; i++)
        canvas_fill(sheet, rect_around(on_sheet(&run->map, now->holes[i].at_m), 4, 4),
                    faded(COLOUR_INK, 0.55f));
    for (uint32_t i = 0; i < now->thing_count; i++) {
        const Thing *thing = &run->level.things.items[i];
        const char *icon = mark_of(run, i);
        if (!icon) continue;
        Vec2 at = on_sheet(&run->map, now->things[i].at_m);
        // A lock is its key in a dark frame.
        if (thing->kind == THING_DOOR) {
            canvas_box(sheet, rect_around(at, 44, 44), 8, COLOUR_INK);
            canvas_box(sheet, rect_around(at, 38, 38), 5, COLOUR_CREAM);
        }
        // A key has to be large enough for its shape to be told.
        bool large =
            thing->kind == THING_EXIT || thing->kind == THING_DOOR || thing->kind == THING_KEY;
        draw_icon(sheet, icon, at, large ? 38 : 27, COLOUR_UNTINTED);
    }
}

static void draw_pointer(const Canvas *canvas, float size, Rgba8 colour) {
    canvas_polygon(canvas,
                   (Vec2[]){{size, 0}, {-0.7f * size, 0.65f * size}, {-0.7f * size, -0.65f * size}},
                   3, colour);
}

static void draw(App *app, const Canvas *canvas) {
    const Run *run = app->run;
    draw_veil(app, canvas, 0.66f);
    Canvas sheet = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, 330});
    draw_slip(&sheet, SHEET, (Rgba8){236, 222, 196, 255});
    text_draw(&sheet, (Vec2){PICTURE.x + 4, SHEET.y + 38}, tr(run->level.title),
              (TextStyle){FACE_BOOK, 32, COLOUR_INK, .max_width = 900});
    canvas_cover(&sheet, &run->map.texture, PICTURE);
    draw_room_names(run, &sheet);
    draw_marks(run, &sheet);

    Vec2 north = {SHEET.x + SHEET.width - 44, SHEET.y + 40};
    Canvas needle = canvas_at(&sheet, north, -PI / 2, 1);
    draw_pointer(&needle, 13, COLOUR_FAINT_INK);
    text_draw(&sheet, (Vec2){north.x - 18, north.y}, tr("North"),
              (TextStyle){FACE_HAND, 21, COLOUR_FAINT_INK, ALIGN_RIGHT, .max_width = 150});

    Canvas you = canvas_at(&sheet, on_sheet(&run->map, snapshot_player(&run->now)->at_m),
                           app->controls.yaw_rad, 1 + 0.1f * sinf(4 * app_age_s(app)));
    draw_pointer(&you, 26, COLOUR_INK);
    draw_pointer(&you, 22, COLOUR_CREAM);
    draw_pointer(&you, 17, COLOUR_RED_INK);
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_CENTRE);
}

const Screen MAP_SCREEN = {lay_out, answer, update, .draw = draw, .enter = enter};
