#include "ui/widgets/fields.h"

float slider_moved(ScreenContext *context, Scale scale, float value, MenuAnswer answer) {
    float from = answer.verb == MENU_DRAGGED ? lerp(scale.least, scale.most, answer.share) : value;
    float notch = roundf((from - scale.least) / scale.step) + (float)answer.step;
    // In whole hundredths, so that it reads back from the settings file as the same number.
    float moved =
        clamp(roundf(100 * (scale.least + notch * scale.step)) / 100, scale.least, scale.most);
    // A click for each notch lets a volume be set by ear.
    if (answer.verb == MENU_DRAGGED && moved != value) request_sound(context, UI_SOUND_FOCUS);
    return moved;
}

void draw_slider(const Canvas *canvas, Rect track, float share) {
    float y = track.y;
    for (int i = 0; i <= 10; i++) {
        float x = track.x + track.width * (float)i / 10, reach = i % 5 == 0 ? 8 : 4;
        canvas_line(canvas, (Vec2){x, y - reach}, (Vec2){x, y + reach}, 1, COLOUR_FAINT_INK);
    }
    Vec2 knob = {track.x + track.width * share, y};
    canvas_line(canvas, knob, (Vec2){track.x + track.width, y}, 1.5f, COLOUR_FAINT_INK);
    canvas_line(canvas, (Vec2){track.x, y}, knob, 4, COLOUR_RED_INK);
    canvas_disc(canvas, knob, 11, COLOUR_INK);
    canvas_disc(canvas, knob, 8.5f, COLOUR_GOLD);
}

void draw_tick_box(const Canvas *canvas, Vec2 centre, float size, bool ticked) {
    Canvas box = canvas_at(canvas, centre, 0, size / 20);
    canvas_outline(&box, rect_around((Vec2){0, 0}, 20, 20), 2, COLOUR_INK);
    if (!ticked) return;
    canvas_line(&box, (Vec2){-8, -3}, (Vec2){0, 7}, 4, COLOUR_RED_INK);
    canvas_line(&box, (Vec2){-2, 7}, (Vec2){14, -14}, 4, COLOUR_RED_INK);
}

void draw_arrowhead(const Canvas *canvas, Vec2 centre, Vec2 way, Rgba8 colour) {
    Vec2 base = vec2_add_scaled(centre, way, -0.6f), side = vec2_right(way);
    const Vec2 corners[] = {vec2_add(centre, way), vec2_add(base, side), vec2_sub(base, side)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), colour);
}

void draw_choice(const Canvas *canvas, Rect rect, const char *name, float size, int index,
                 int count) {
    Vec2 centre = rect_centre(rect);
    draw_arrowhead(canvas, (Vec2){rect.x + 8, centre.y}, (Vec2){-8, 0}, COLOUR_RED_INK);
    draw_arrowhead(canvas, (Vec2){rect.x + rect.width - 8, centre.y}, (Vec2){8, 0}, COLOUR_RED_INK);
    text_draw(
        canvas, (Vec2){centre.x, centre.y - 4}, name,
        (TextStyle){FACE_HAND, size, COLOUR_BLUE_INK, ALIGN_CENTRE, .max_width = rect.width - 56});
    float pitch = min_float(12, (rect.width - 56) / (float)count);
    for (int i = 0; i < count; i++) {
        Vec2 at = {centre.x + pitch * ((float)i - (float)(count - 1) / 2), centre.y + 0.64f * size};
        canvas_disc(canvas, at, i == index ? 3 : 2,
                    i == index ? COLOUR_RED_INK : faded(COLOUR_FAINT_INK, 0.5f));
    }
}
