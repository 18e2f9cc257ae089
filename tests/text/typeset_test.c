// Fonts, wrapping, the glyph cache and signs.
#include <string.h>

#include "support/canvas_rig.h"
#include "support/test.h"
#include "text/lettering.h"
#include "text/typeset.h"
#include "ui/text/text.h"

static const TextStyle PLAIN = {FACE_BOOK, 24, {255, 255, 255, 255}};

static Typesetter book(void) {
    return (Typesetter){canvas_rig_canvas(1280, 720).ui->fonts, FACE_BOOK};
}

static float width_em(const char *text) {
    Typesetter setter = book();
    return typeset_width_em(&setter, span_of(text));
}

static void assert_lines(const char *text, float line_em, const char *expected) {
    Typesetter setter = book();
    char joined[128] = "";
    for (TextSpan line; typeset_next_line(&setter, &text, line_em, &line);) {
        strncat(joined, line.start, (size_t)(line.end - line.start));
        strncat(joined, "|", 2);
    }
    assert_string_equal(joined, expected);
}

TEST(a_kerned_pair_is_narrower_than_its_letters) {
    assert_true(width_em("AV") < width_em("A") + width_em("V") - 0.05f);
}

TEST(a_sign_that_one_face_lacks_is_borrowed_from_another) {
    Glyph tick = font_glyph(book().fonts, FACE_HAND, 0x2713);
    assert_int_not_equal(tick.face, FACE_HAND);
    assert_int_not_equal(tick.index, 0);
}

TEST(a_text_is_set_in_one_face_that_has_all_its_letters) {
    static const char *const TEXTS[] = {"Größe, año, cœur", "Łódź, Győr, İğne", "ΧΡΟΝΟΣ",
                                        "Βιβλιοθήκη ϊΐώ",   "Ёлка, съезд",      "Ґанок її"};
    Fonts *fonts = book().fonts;
    for (Face face = 0; face < FACE_COUNT; face++) {
        assert_int_equal(font_face_for(fonts, face, TEXTS[0]), face);
        for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
            Typesetter setter = {fonts, font_face_for(fonts, face, TEXTS[i])};
            for (Pen pen = {.rest = span_of(TEXTS[i])}; pen_next(&setter, &pen);) {
                assert_int_equal(pen.glyph.face, setter.face);
                assert_int_not_equal(pen.glyph.index, font_glyph(fonts, setter.face, '?').index);
            }
        }
    }
}

static float capital_height_px(const char *letter, Face face) {
    Canvas canvas = canvas_rig_canvas(1280, 720);
    text_draw(&canvas, (Vec2){100, 100}, letter, (TextStyle){face, 100, PLAIN.colour});
    return canvas_rig_bounds_px(NULL).max.y - canvas_rig_bounds_px(NULL).min.y;
}

TEST(cyrillic_capitals_are_as_tall_as_latin_ones_in_every_face) {
    for (Face face = 0; face < FACE_COUNT; face++)
        assert_float_equal(capital_height_px("П", face), capital_height_px("H", face), 2);
}

TEST(an_accent_that_follows_its_letter_is_drawn_as_the_accented_letter) {
    Typesetter setter = book();
    Pen joined = {.rest = span_of("éñüçάΐйёệfï")};
    Pen apart = {.rest = span_of("e\u0301n\u0303u\u0308c\u0327α\u0301ι\u0308\u0301и\u0306е\u0308"
                                 "e\u0323\u0302fi\u0308")};
    while (pen_next(&setter, &joined)) {
        assert_true(pen_next(&setter, &apart));
        assert_int_equal(apart.glyph.index, joined.glyph.index);
    }
    assert_false(pen_next(&setter, &apart));
    assert_int_equal(font_face_for(setter.fonts, FACE_LABEL, "cafe\u0301"), FACE_LABEL);
}

TEST(lines_break_at_spaces_and_newlines_and_inside_a_word_only_if_they_must) {
    assert_lines("one two one two\n\none", width_em("one two") + 0.01f, "one two|one two||one|");
    assert_lines("ééééé", width_em("éé") + 0.01f, "éé|éé|é|");
    assert_lines("ab", 0, "a|b|");
}

TEST(text_shrinks_to_stay_in_the_room_it_is_given) {
    const char *text = "Donaudampfschifffahrtsgesellschaft mit beschränkter Haftung";
    Canvas canvas = canvas_rig_canvas(1280, 720);
    text_paragraph(&canvas, (Rect){100, 100, 220, 40}, text, PLAIN);
    TextStyle narrow = PLAIN;
    narrow.max_width = 220;
    text_draw(&canvas, (Vec2){100, 120}, text, narrow);
    Box2 ink_px = canvas_rig_bounds_px(NULL);
    assert_int_equal(canvas_rig_scene()->overlay.quad_count, 2 * 56);
    assert_true(ink_px.min.x > 97 && ink_px.max.x < 323 && ink_px.min.y > 97 && ink_px.max.y < 143);
}

TEST(in_any_window_a_glyph_has_one_texel_for_each_pixel) {
    static const int SIZES[][2] = {{1280, 720}, {1366, 768}, {3440, 1440}, {3840, 2160}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Canvas canvas = canvas_rig_canvas(SIZES[i][0], SIZES[i][1]);
        text_draw(&canvas, (Vec2){100.3f, 100.6f}, "H", PLAIN);
        const OverlayVertex *corners = canvas_rig_scene()->overlay.corners[0];
        Box2 quad_px = canvas_rig_quad_px(0);
        float height_px = quad_px.max.y - quad_px.min.y;
        assert_float_equal(height_px, (corners[2].uv.y - corners[0].uv.y) * GLYPH_PAGE_PX, 0);
        assert_float_equal(quad_px.min.x, floorf(quad_px.min.x), 0);
        assert_float_equal(quad_px.min.y, floorf(quad_px.min.y), 0);
        assert_float_equal(height_px - 2, 0.653f * PLAIN.size * (float)SIZES[i][1] / 720, 2);
    }
}

TEST(a_layout_for_720p_is_centred_in_an_ultrawide_window) {
    Canvas canvas = canvas_rig_canvas(3440, 1440);
    Vec2 middle_px = canvas_to_px(&canvas, (Vec2){640, 360});
    assert_float_equal(middle_px.x, 1720, 0);
    assert_float_equal(canvas.window.x, -220, 0);
    assert_float_equal(canvas_point(3440, 1440, middle_px).x, 640, 0);
}

TEST(dragging_the_window_through_many_sizes_never_loses_a_glyph) {
    TextStyle huge = PLAIN;
    huge.size = 300;
    const Texture *first_page = NULL;
    int returns_to_first_page = 0;
    for (int height_px = 2000; height_px < 2030; height_px++) {
        Canvas canvas = canvas_rig_canvas(4000, height_px);
        text_draw(&canvas, (Vec2){0, 0}, "W", huge);
        assert_int_equal(canvas_rig_scene()->overlay.quad_count, 1);
        const Texture *page = canvas_rig_scene()->overlay.textures[0];
        returns_to_first_page += page == first_page;
        if (height_px == 2002) first_page = page;
    }
    assert_true(returns_to_first_page > 0);
}

TEST(a_sign_is_lettered_large_and_centred_and_inside_its_margin) {
    enum { WIDTH = 256, HEIGHT = 96 };
    static const char *const TEXTS[] = {"QUIET",
                                        "Rule One: no book is taken back until its fine is paid"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        uint8_t coverage[HEIGHT][WIDTH];
        memset(coverage, 255, sizeof coverage);
        lettering_draw(NULL, book().fonts, TEXTS[i], coverage[0], WIDTH, HEIGHT);
        int left = WIDTH, right = 0, top = HEIGHT, bottom = 0;
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                if (coverage[y][x] < 128) continue;
                left = min_int(left, x), right = max_int(right, x);
                top = min_int(top, y), bottom = max_int(bottom, y);
            }
        assert_in_range(left, 4, WIDTH / 6);
        assert_in_range(left + right, WIDTH - 8, WIDTH + 8);
        assert_true(top > 2 && bottom < HEIGHT - 2);
    }
}

TEST(a_short_paragraph_is_evened_so_that_no_word_is_left_alone) {
    Typesetter setter = book();
    const char *text = "one two one two one two\nsix";
    float line_em = width_em("one two one two one") + 0.01f;
    assert_lines(text, line_em, "one two one two one|two|six|");
    assert_lines(text, typeset_even_width_em(&setter, text, line_em),
                 "one two one|two one two|six|");
    text = "Donaudampfschiff a";
    line_em = width_em("Donaudampfschiff") + 0.01f;
    assert_lines(text, typeset_even_width_em(&setter, text, line_em), "Donaudampfschiff|a|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kerned_pair_is_narrower_than_its_letters),
        cmocka_unit_test(a_sign_that_one_face_lacks_is_borrowed_from_another),
        cmocka_unit_test(a_text_is_set_in_one_face_that_has_all_its_letters),
        cmocka_unit_test(cyrillic_capitals_are_as_tall_as_latin_ones_in_every_face),
        cmocka_unit_test(an_accent_that_follows_its_letter_is_drawn_as_the_accented_letter),
        cmocka_unit_test(lines_break_at_spaces_and_newlines_and_inside_a_word_only_if_they_must),
        cmocka_unit_test(text_shrinks_to_stay_in_the_room_it_is_given),
        cmocka_unit_test(in_any_window_a_glyph_has_one_texel_for_each_pixel),
        cmocka_unit_test(a_layout_for_720p_is_centred_in_an_ultrawide_window),
        cmocka_unit_test(dragging_the_window_through_many_sizes_never_loses_a_glyph),
        cmocka_unit_test(a_sign_is_lettered_large_and_centred_and_inside_its_margin),
        cmocka_unit_test(a_short_paragraph_is_evened_so_that_no_word_is_left_alone),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
