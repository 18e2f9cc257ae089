#include "ui/text/prompt.h"

#include <string.h>

#include "base/trig.h"

#define PROMPT_LEADING_EM 1.34f
enum { MAX_PROMPT_WORDS = 64 };

static TextStyle keycap_style(float size) {
    return (TextStyle){FACE_STAMP, 0.56f * size, COLOUR_INK, ALIGN_CENTRE};
}

static float keycap_width(const Canvas *canvas, const char *name, float size) {
    return max_float(size, text_width(canvas, name, keycap_style(size)) + 0.55f * size);
}

// The fonts lack these marks of a PlayStation's buttons. False for any other name.
static bool draw_button_mark(const Canvas *canvas, Vec2 centre, const char *name, float size) {
    static const struct {
        const char *name;
        int corners;
        float turn_rad;
    } MARKS[] = {{"○", 16, 0}, {"□", 4, PI / 4}, {"△", 3, -PI / 2}, {"✕", 4, PI / 4}};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (strcmp(name, MARKS[i].name) != 0) continue;
        bool cross = i == COUNT_OF(MARKS) - 1;
        float step_rad = TAU / (float)MARKS[i].corners, radius = (i == 0 ? 0.25f : 0.3f) * size;
        for (int corner = 0; corner < MARKS[i].corners; corner++) {
            float from_rad = MARKS[i].turn_rad + step_rad * (float)corner;
            Vec2 from = vec2_add_scaled(centre, yaw_to_direction(from_rad), radius);
            Vec2 to = vec2_add_scaled(centre, yaw_to_direction(from_rad + step_rad), radius);
            canvas_line(canvas, from, cross ? centre : to, 0.08f * size, COLOUR_INK);
        }
        return true;
    }
    return false;
}

void draw_keycap(const Canvas *sized_canvas, Vec2 centre, const char *name, float size) {
    const Canvas usual = canvas_with_usual_text(sized_canvas), *canvas = &usual;
    Rect cap = rect_around(centre, keycap_width(canvas, name, size), size);
    canvas_box(canvas, rect_inset(cap, -1), 0.24f * size, COLOUR_INK);
    canvas_box(canvas, cap, 0.2f * size, (Rgba8){176, 146, 104, 255});
    cap.height *= 0.88f;
    canvas_box(canvas, cap, 0.2f * size, COLOUR_CREAM);
    if (!draw_button_mark(canvas, rect_centre(cap), name, size))
        text_draw(canvas, rect_centre(cap), name, keycap_style(size));
}

// Measures, and with `draws` draws too, from the left. The canvas must have the usual text size.
static float run_prompt(const Canvas *canvas, Vec2 at, const char *text, const char *const *keys,
                        TextStyle style, bool draws) {
    int key_count = 0;
    while (keys[key_count]) key_count++;
    style.align = ALIGN_LEFT;
    style.max_width = 0;
    float key_size = style.size * (style.face == FACE_BOOK ? 1.12f : 1.45f), left = at.x;
    const char *last_name = "";
    while (*text) {
        if (text[0] == '{' && text[1] >= '1' && text[1] < '1' + key_count && text[2] == '}') {
            const char *name = keys[text[1] - '1'];
            text += 3;
            if (strcmp(name, last_name) == 0) continue;
            last_name = name;
            float width = keycap_width(canvas, name, key_size) + 0.24f * key_size;
            if (draws) draw_keycap(canvas, (Vec2){at.x + width / 2, at.y}, name, key_size);
            at.x += width;
            continue;
        }
        last_name = "";
        Phrase words = phrase_of(text);
        size_t length = 1 + strcspn(words.text + 1, "{");
        words.text[length] = '\0';
        at.x += draws ? text_draw(canvas, at, words.text, style)
                      : text_width(canvas, words.text, style);
        text += length;
    }
    return at.x - left;
}

static float natural_width(const Canvas *canvas, const char *text, const char *const *keys,
                           TextStyle style) {
    Canvas usual = canvas_with_usual_text(canvas);
    style.size = text_grown(canvas, style.size);
    return run_prompt(&usual, (Vec2){0, 0}, text, keys, style, false);
}

float prompt_width(const Canvas *canvas, const char *english, const char *const *keys,
                   TextStyle style) {
    float width = natural_width(canvas, tr(canvas->language, english), keys, style);
    return style.max_width > 0 ? min_float(width, style.max_width) : width;
}

static void draw_line(const Canvas *canvas, Vec2 at, const char *text, const char *const *keys,
                      TextStyle style) {
    float width = natural_width(canvas, text, keys, style);
    style.size = text_grown(canvas, style.size);
    if (style.max_width > 0 && width > style.max_width) {
        style.size *= style.max_width / width;
        width = style.max_width;
    }
    at.x -= width * (float)style.align / ALIGN_RIGHT;
    Canvas usual = canvas_with_usual_text(canvas);
    run_prompt(&usual, at, text, keys, style, true);
}

void draw_prompt(const Canvas *canvas, Vec2 at, const char *english, const char *const *keys,
                 TextStyle style) {
    draw_line(canvas, at, tr(canvas->language, english), keys, style);
}

// Without the space or newline that ends it.
static Phrase part_of(const char *start, const char *end) {
    if (end > start && (end[-1] == ' ' || end[-1] == '\n')) end--;
    Phrase part = phrase_of(start);
    part.text[min_int((int)(end - start), sizeof part.text - 1)] = '\0';
    return part;
}

typedef struct {
    int count;
    const char *starts[MAX_PROMPT_WORDS + 1];
    float widths[MAX_PROMPT_WORDS], space;
} Words;

static PromptLines fill_lines(const Words *words, float max_width) {
    PromptLines lines = {0};
    float width = 0;
    for (int i = 0; i < words->count; i++) {
        width += words->space + words->widths[i];
        bool breaks = i == 0 || words->starts[i][-1] == '\n' || width > max_width;
        if (breaks && lines.count < MAX_PROMPT_LINES) {
            lines.starts[lines.count++] = words->starts[i];
            width = words->widths[i];
        }
        lines.extent.x = max_float(lines.extent.x, width);
    }
    lines.starts[lines.count] = words->starts[words->count];
    return lines;
}

PromptLines prompt_wrap(const Canvas *canvas, const char *text, const char *const *keys,
                        TextStyle style) {
    Words words = {.starts = {text}, .space = natural_width(canvas, " ", keys, style)};
    while (*text && words.count < MAX_PROMPT_WORDS) {
        const char *start = text;
        text += strcspn(text, " \n");
        text += *text != '\0';
        words.widths[words.count] = natural_width(canvas, part_of(start, text).text, keys, style);
        words.starts[++words.count] = text;
    }
    PromptLines lines = fill_lines(&words, style.max_width);
    for (;;) {
        PromptLines narrower = fill_lines(&words, lines.extent.x - 1);
        if (narrower.count > lines.count || narrower.extent.x >= lines.extent.x) break;
        lines = narrower;
    }
    lines.extent = (Vec2){min_float(lines.extent.x, style.max_width),
                          (float)lines.count * PROMPT_LEADING_EM * text_grown(canvas, style.size)};
    return lines;
}

void prompt_draw_lines(const Canvas *canvas, Vec2 centre, const PromptLines *lines,
                       const char *const *keys, TextStyle style) {
    style.align = ALIGN_CENTRE;
    for (int i = 0; i < lines->count; i++) {
        float y = centre.y + lines->extent.y * (((float)i + 0.5f) / (float)lines->count - 0.5f);
        draw_line(canvas, (Vec2){centre.x, y}, part_of(lines->starts[i], lines->starts[i + 1]).text,
                  keys, style);
    }
}
