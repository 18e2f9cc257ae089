#include "text/lettering.h"

#include <string.h>

#include "base/arena.h"
#include "base/vec.h"
#include "text/catalogue.h"
#include "text/typeset.h"

#define LEADING_EM 1.1f
// Garamond's hairlines vanish across a dark room, so strokes are widened as a sign writer would.
#define EXTRA_WEIGHT_EM 0.03f

typedef struct {
    uint8_t *coverage;
    int width_px, height_px;
} Board;

static void paint(Board board, const uint8_t *shape, GlyphBox box, int left_px, int top_px) {
    for (int y = max_int(0, -top_px); y < min_int(box.height_px, board.height_px - top_px); y++) {
        for (int x = max_int(0, -left_px); x < min_int(box.width_px, board.width_px - left_px);
             x++) {
            uint8_t *pixel = &board.coverage[(top_px + y) * board.width_px + left_px + x];
            *pixel = (uint8_t)max_int(*pixel, shape[y * box.width_px + x]);
        }
    }
}

static void letter_glyph(Fonts *fonts, Board board, Glyph glyph, float size_px, Vec2 origin_px) {
    int whole_px = floor_to_int(origin_px.x);
    float shift_px = origin_px.x - (float)whole_px;
    GlyphBox box = font_glyph_box(fonts, glyph, size_px, shift_px);
    Arena scratch = {0};
    uint8_t *shape = ARENA_NEW(&scratch, uint8_t, box.width_px * box.height_px + 1);
    font_draw_glyph(fonts, glyph, size_px, shift_px, shape, box.width_px);
    int weight_px = (int)(size_px * EXTRA_WEIGHT_EM + 0.5f);
    for (int down = 0; down <= weight_px / 2; down++)
        for (int across = 0; across <= weight_px; across++)
            paint(board, shape, box, whole_px + box.left_px + across - weight_px / 2,
                  floor_to_int(origin_px.y + 0.5f) + box.top_px + down);
    arena_free(&scratch);
}

void lettering_draw(const Catalogue *language, Fonts *fonts, const char *text, uint8_t *coverage,
                    int width_px, int height_px) {
    memset(coverage, 0, (size_t)width_px * (size_t)height_px);
    text = tr(language, text);
    Board board = {coverage, width_px, height_px};
    Typesetter setter = {fonts, FACE_BOOK, .tracking_em = EXTRA_WEIGHT_EM};
    float margin_px = 0.08f * (float)min_int(width_px, height_px);
    Vec2 room_px = {(float)width_px - 3 * margin_px, (float)height_px - 2 * margin_px};
    TextFit fit =
        typeset_fit(&setter, text, room_px.x, room_px.y, LEADING_EM, 4, room_px.y / LEADING_EM);

    // Lower-case letters hang below the line, so the block sits a little above the middle.
    float first_line_em = 0.42f * font_capital_height_em(fonts, FACE_BOOK) -
                          0.5f * LEADING_EM * (float)(fit.line_count - 1);
    float baseline_px = 0.5f * (float)height_px + first_line_em * fit.size;
    TextSpan line;
    while (typeset_next_line(&setter, &text, room_px.x / fit.size, &line)) {
        float left_px = 0.5f * ((float)width_px - typeset_width_em(&setter, line) * fit.size);
        for (Pen pen = {.rest = line}; pen_next(&setter, &pen);)
            letter_glyph(fonts, board, pen.glyph, fit.size,
                         (Vec2){left_px + pen.at_em * fit.size, baseline_px});
        baseline_px += LEADING_EM * fit.size;
    }
}
