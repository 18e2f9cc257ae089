// The options, as a form on a library card.
#include "app/screens/widgets.h"

enum { SENSITIVITY, INVERT_Y, MASTER, MUSIC, EFFECTS, HEADPHONES, QUALITY, FULL_SCREEN, BACK };

#define CARD_CENTRE ((Vec2){MIDDLE.x, 334})
#define SLIDER_STEP 0.05f
#define CONTROL_X 660.0f
#define CONTROL_WIDTH 270.0f
#define BOX_PITCH 126.0f

// A row that is neither a slider nor a tick box has this many boxes, of which one is ticked.
enum { BOX_COUNT = 3 };
_Static_assert((int)QUALITY_COUNT == BOX_COUNT && (int)HEADPHONES_COUNT == BOX_COUNT, "a box each");

static const char *const LABELS[BACK] = {
    [SENSITIVITY] = TR_LATER("Mouse sensitivity"),
    [INVERT_Y] = TR_LATER("Invert up and down"),
    [MASTER] = TR_LATER("Volume"),
    [MUSIC] = TR_LATER("Music"),
    [EFFECTS] = TR_LATER("Sound effects"),
    [HEADPHONES] = TR_LATER("Headphones"),
    [QUALITY] = TR_LATER("Picture quality"),
    [FULL_SCREEN] = TR_LATER("Full screen"),
};

// The setting behind a row, or NULL if the row is of another sort.
static float *slider_of(Settings *settings, int row) {
    float *const sliders[BACK + 1] = {[SENSITIVITY] = &settings->sensitivity,
                                      [MASTER] = &settings->volumes.master,
                                      [MUSIC] = &settings->volumes.music,
                                      [EFFECTS] = &settings->volumes.effects};
    return sliders[row];
}

static bool *tick_box_of(Settings *settings, int row) {
    if (row == INVERT_Y) return &settings->invert_y;
    return row == FULL_SCREEN ? &settings->full_screen : NULL;
}

static bool has_boxes(int row) { return row == HEADPHONES || row == QUALITY; }

static int ticked_box(const Settings *settings, int row) {
    return row == QUALITY ? (int)settings->quality : (int)settings->headphones;
}

static void enter(App *app) {
    for (int row = 0; row < BACK; row++) {
        MenuItem item = {row, LABELS[row], {262, 168 + 49 * (float)row, 782, 46}, true};
        if (slider_of(&app->settings, row))
            item.track = (Rect){CONTROL_X, rect_centre(item.rect).y, CONTROL_WIDTH, 0};
        // A click picks its box by where along the row it falls.
        if (has_boxes(row))
            item.track = (Rect){CONTROL_X - 8, rect_centre(item.rect).y, BOX_COUNT * BOX_PITCH, 0};
        menu_add(&app->visit.menu, item);
    }
    add_back_button(&app->visit.menu, BACK);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_MOVED) return;
    if (answer.verb == MENU_BACK || answer.id == BACK) {
        app_back(app);
        return;
    }
    Settings *settings = &app->settings;
    float *slider = slider_of(settings, answer.id);
    bool *tick_box = tick_box_of(settings, answer.id);
    if (slider) {
        float share = answer.verb == MENU_DRAGGED ? answer.share : *slider;
        share = saturate((roundf(share / SLIDER_STEP) + (float)answer.step) * SLIDER_STEP);
        // A click for each notch lets a volume be set by ear.
        if (answer.verb == MENU_DRAGGED && share != *slider)
            soundscape_ui(app->soundscape, UI_SOUND_FOCUS, 0);
        *slider = share;
    } else if (tick_box) {
        *tick_box = !*tick_box;
    } else if (has_boxes(answer.id)) {
        int step = answer.step < 0 ? BOX_COUNT - 1 : 1;
        int box = answer.verb == MENU_DRAGGED
                      ? min_int((int)(answer.share * BOX_COUNT), BOX_COUNT - 1)
                      : (ticked_box(settings, answer.id) + step) % BOX_COUNT;
        if (answer.id == QUALITY)
            settings->quality = (Quality)box;
        else
            settings->headphones = (Headphones)box;
    }
    app_apply_settings(app);
}

static void draw_slider(const Canvas *canvas, float y, float share, const char *reading) {
    for (int i = 0; i <= 10; i++) {
        float x = CONTROL_X + CONTROL_WIDTH * (float)i / 10, reach = i % 5 == 0 ? 8 : 4;
        canvas_line(canvas, (Vec2){x, y - reach}, (Vec2){x, y + reach}, 1, COLOUR_FAINT_INK);
    }
    Vec2 knob = {CONTROL_X + CONTROL_WIDTH * share, y};
    canvas_line(canvas, knob, (Vec2){CONTROL_X + CONTROL_WIDTH, y}, 1.5f, COLOUR_FAINT_INK);
    canvas_line(canvas, (Vec2){CONTROL_X, y}, knob, 4, COLOUR_RED_INK);
    canvas_disc(canvas, knob, 11, COLOUR_INK);
    canvas_disc(canvas, knob, 8.5f, COLOUR_GOLD);
    text_draw(canvas, (Vec2){1026, y}, reading,
              (TextStyle){FACE_LABEL, 18, COLOUR_INK, ALIGN_RIGHT});
}

static void draw_tick_box(const Canvas *canvas, Vec2 at, bool ticked) {
    canvas_outline(canvas, rect_around(at, 20, 20), 2, COLOUR_INK);
    if (!ticked) return;
    canvas_line(canvas, (Vec2){at.x - 8, at.y - 3}, (Vec2){at.x, at.y + 7}, 4, COLOUR_RED_INK);
    canvas_line(canvas, (Vec2){at.x - 2, at.y + 7}, (Vec2){at.x + 14, at.y - 14}, 4,
                COLOUR_RED_INK);
}

static void draw_boxes(const Canvas *canvas, float y, int row, int ticked) {
    static const char *const NAMES[BACK][BOX_COUNT] = {
        [HEADPHONES] = {[HEADPHONES_AUTO] = TR_LATER("Auto"),
                        [HEADPHONES_ON] = TR_LATER("On"),
                        [HEADPHONES_OFF] = TR_LATER("Off")},
        [QUALITY] = {TR_LATER("Low"), TR_LATER("Medium"), TR_LATER("High")},
    };
    for (int box = 0; box < BOX_COUNT; box++) {
        float x = CONTROL_X + BOX_PITCH * (float)box;
        draw_tick_box(canvas, (Vec2){x + 10, y}, box == ticked);
        text_draw(canvas, (Vec2){x + 30, y}, tr(NAMES[row][box]),
                  (TextStyle){FACE_BOOK, 24, COLOUR_INK, .max_width = 80});
    }
}

static void draw_row(App *app, const Canvas *canvas, int row) {
    Rect rect = app->visit.menu.items[row].rect;
    float y = rect_centre(rect).y;
    if (row == app->visit.menu.focus) draw_focus_on_paper(canvas, rect);
    float width = text_draw(canvas, (Vec2){rect.x + 26, y}, tr(LABELS[row]),
                            (TextStyle){FACE_BOOK, 28, COLOUR_INK, .max_width = 340});
    draw_leader(canvas, rect.x + 34 + width, CONTROL_X - 22, y + 8);

    const float *slider = slider_of(&app->settings, row);
    const bool *tick_box = tick_box_of(&app->settings, row);
    if (slider) {
        Phrase reading =
            row == SENSITIVITY
                ? TR_FILL("×{1}", phrase_decimal(settings_look_speed(&app->settings)).text)
                : TR_FILL("{1}%", phrase_number((int)(*slider * 100 + 0.5f)).text);
        draw_slider(canvas, y, *slider, reading.text);
    } else if (tick_box) {
        draw_tick_box(canvas, (Vec2){CONTROL_X + 10, y}, *tick_box);
    } else if (has_boxes(row)) {
        draw_boxes(canvas, y, row, ticked_box(&app->settings, row));
    }
}

static void draw(App *app, const Canvas *canvas) {
    draw_veil(app, canvas, 0.6f);
    Canvas card = canvas_arriving(app, canvas, CARD_CENTRE);
    draw_card(&card, 940, tr("PREFERENCES"), COLOUR_UNTINTED);
    Canvas form = canvas_at(&card, vec2_scale(CARD_CENTRE, -1), 0, 1);
    for (int row = 0; row < BACK; row++) draw_row(app, &form, row);
    draw_buttons(&app->visit.menu, canvas, BACK, ALIGN_CENTRE);
}

const Screen OPTIONS_SCREEN = {enter, answer, .draw = draw};
