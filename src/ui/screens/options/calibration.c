// Setting the brightness, with the world itself behind it.
#include "ui/screens/options/option_rows.h"
#include "ui/widgets/fields.h"

#define FIGURE_COUNT 3

enum { SLIDER, DONE, ACCESSIBILITY };

// A taller slider and taller buttons push all that is above them up.
static float lift_of(const Menu *menu) { return menu->for_touch ? 56 : 0; }

static void lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    Rect row = {310, 578 - lift_of(menu), 660, menu_target_size(menu, 56)};
    MenuItem slider = {SLIDER, TR_LATER("Brightness"), row, .adjustable = true};
    slider.track = (Rect){465, rect_centre(slider.rect).y, 350, 0};
    menu_add(menu, slider);
    add_button_row(menu, &(Choice){DONE, TR_LATER("Done")}, 1);
    // Whoever needs captions, larger text or another language needs them from the first screen on.
    if (context->beneath != &OPTIONS_SCREEN)
        menu_add(menu, (MenuItem){ACCESSIBILITY, TR_LATER("Accessibility"),
                                  foot_button_rect(menu, 1060, 360)});
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN && answer.id == ACCESSIBILITY) {
        context->memory->options.page = PAGE_ACCESSIBILITY;
        request_open(context, &OPTIONS_SCREEN);
    } else if (answer.verb == MENU_CHOSEN || answer.verb == MENU_BACK) {
        request_settings(context)->calibrated = true;
        REQUEST(context, REQUEST_BACK);
    } else if (answer.verb == MENU_ADJUSTED || answer.verb == MENU_DRAGGED) {
        float *brightness = &request_settings(context)->comfort.brightness;
        *brightness = slider_moved(context, option_find("brightness")->scale, *brightness, answer);
    }
}

// Three ghosts, as dim as the world's deepest shadows would be at this brightness. The overlay is
// not exposed as the world is, so that is done here.
static void draw_figures(const Canvas *canvas, Vec2 centre, const Comfort *comfort) {
    static const float LIGHTS[FIGURE_COUNT] = {0.004f, 0.012f, 0.04f};
    canvas_box(canvas, rect_around(centre, 464, 164), 10, faded(COLOUR_GOLD, 0.5f));
    canvas_box(canvas, rect_around(centre, 460, 160), 8, (Rgba8){0, 0, 0, 255});
    for (int i = 0; i < FIGURE_COUNT; i++) {
        float light = LIGHTS[i] * comfort_exposure(comfort);
        uint8_t grey = (uint8_t)(255 * max_float(1.055f * powf(light, 1 / 2.4f) - 0.055f, 0));
        draw_icon(canvas, "ui/ghost.png", (Vec2){centre.x + 144 * (float)(i - 1), centre.y}, 128,
                  (Rgba8){grey, grey, grey, 255});
    }
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const Menu *menu = &context->self->menu;
    const Comfort *comfort = &context->settings->comfort;
    Rect window = canvas->window;
    draw_scrim(context, canvas, 0);
    canvas_fade_down(canvas, (Rect){window.x, window.y + window.height - 260, window.width, 260},
                     faded(COLOUR_NIGHT, 0), faded(COLOUR_NIGHT, 0.85f));
    float lift = lift_of(menu);
    draw_figures(canvas, (Vec2){MIDDLE.x, 310 - lift}, comfort);

    Canvas paper = canvas_arriving(context, canvas, (Vec2){0, 0});
    draw_slip(&paper, (Rect){280, 440 - lift, 720, menu->for_touch ? 242 : 208}, COLOUR_UNTINTED);
    text_draw(&paper, (Vec2){MIDDLE.x, 476 - lift}, tr(language, "BRIGHTNESS"),
              (TextStyle){FACE_TYPED, 24, COLOUR_INK, ALIGN_CENTRE, .max_width = 640,
                          .tracking_em = 0.03f});
    text_paragraph(
        &paper, (Rect){310, 498 - lift, 660, 78},
        tr(language, "Move the slider until you can only just make out the ghost on the left."),
        (TextStyle){FACE_BOOK, 24, COLOUR_INK, ALIGN_CENTRE, .middle = true});
    const MenuItem *slider = &menu->items[SLIDER];
    if (menu->focus == SLIDER) draw_focus_on_paper(&paper, slider->rect);
    draw_slider(&paper, slider->track,
                scale_share(option_find("brightness")->scale, comfort->brightness));
    Rect track = slider->track;
    TextStyle end = {FACE_HAND, 23, COLOUR_INK, .max_width = 112};
    text_draw(&paper, (Vec2){track.x + track.width + 22, track.y}, tr(language, "Lighter"), end);
    end.align = ALIGN_RIGHT;
    text_draw(&paper, (Vec2){track.x - 22, track.y}, tr(language, "Darker"), end);
    draw_buttons(menu, canvas, DONE, ALIGN_CENTRE);
}

const Screen CALIBRATION_SCREEN = {lay_out, answer, .draw = draw, .name = "calibration"};
