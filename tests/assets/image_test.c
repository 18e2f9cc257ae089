#include <string.h>

#include <png.h>
#include <stb_image_write.h>

#include "assets/formats/image.h"
#include "os/file.h"
#include "support/files.h"

// One pixel of colour 0 from a palette of orange and black.
static const uint8_t GIF[] = {'G', 'I', 'F', '8', '9', 'a', 1, 0,    1, 0, 0x80, 0,
                              0,   255, 128, 0,   0,   0,   0, ',',  0, 0, 0,    0,
                              1,   0,   1,   0,   0,   2,   2, 0x44, 1, 0, ';'};

static uint8_t PIXELS[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12,
                           13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24};

static const char *saved_png(void) {
    const char *path = files_path("saved.png");
    assert_true(image_save_png(path, &(Image){2, 3, PIXELS}, &(Error){0}));
    return path;
}

TEST(a_saved_png_loads_with_the_same_pixels) {
    Image image;
    assert_true(image_load(files_arena(), saved_png(), &image, &(Error){0}));
    assert_int_equal(image.width, 2);
    assert_int_equal(image.height, 3);
    assert_memory_equal(image.rgba, PIXELS, sizeof PIXELS);
}

TEST(a_gif_named_bmp_loads) {
    Image image;
    const char *path = files_write_bytes("card.bmp", (Bytes){GIF, sizeof GIF});
    assert_true(image_load(files_arena(), path, &image, &(Error){0}));
    assert_memory_equal(image.rgba, "\xFF\x80\x00\xFF", 4);
}

static Error refusal(Bytes bytes) {
    Error error = {0};
    assert_false(image_decode(files_arena(), "card.png", bytes, &(Image){0}, &error));
    return error;
}

TEST(a_picture_that_promises_gigabytes_is_refused_by_its_header) {
    uint8_t huge[sizeof GIF];
    memcpy(huge, GIF, sizeof GIF);
    memset(huge + 6, 0x7F, 4);
    Error error = refusal((Bytes){huge, sizeof huge});
    assert_mentions(error.message, "card.png: the picture is 32639 by 32639 pixels");
}

static void append_png(png_structp png, png_bytep data, size_t size) {
    writer_put(png_get_io_ptr(png), data, size);
}

static Bytes noise_png(int type, int depth, int interlace, uint32_t width, uint32_t height) {
    uint8_t noise[256 * 3];
    for (size_t i = 0; i < sizeof noise; i++) noise[i] = (uint8_t)(i * i * 37 + i / 3);
    Writer file = {.arena = files_arena()};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_png, NULL);
    png_set_IHDR(png, info, width, height, depth, type, interlace, 0, 0);
    png_set_gAMA(png, info, 1);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_const_colorp)noise, 1 << depth);
        png_set_tRNS(png, info, noise + 5, 2, NULL);
    }
    png_write_info(png, info);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--)
        for (size_t y = 0; y < height; y++) png_write_row(png, noise + 7 * y);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return writer_bytes(&file);
}

TEST(every_kind_of_png_has_the_pixels_that_the_page_would_see) {
    const int kinds[][2] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                            {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    const int sizes[][2] = {{1, 1}, {9, 1}, {1, 9}, {2, 3}, {13, 11}};
    for (size_t i = 0; i < 2 * COUNT_OF(kinds) * COUNT_OF(sizes); i++) {
        const int *kind = kinds[i / 2 % COUNT_OF(kinds)], *size = sizes[i / 2 / COUNT_OF(kinds)];
        Bytes png = noise_png(kind[0], kind[1], (int)(i % 2), size[0], size[1]);
        Image image;
        Error error = {0};
        uint8_t expected[13 * 11 * 4];
        image_decode(files_arena(), "a.png", png, &image, &error);
        assert_string_equal(error.message, "");
        assert_true(image_decode_with_stb(png, size[0], size[1], expected, &error));
        assert_memory_equal(image.rgba, expected, 4 * (size_t)size[0] * (size_t)size[1]);
    }
}

static Bytes with_height(Bytes png, uint8_t height) {
    enum { LAST_BYTE_OF_HEIGHT = 23 };
    uint8_t *data = arena_copy(files_arena(), png.data, png.size, 1);
    data[LAST_BYTE_OF_HEIGHT] = height;
    return (Bytes){data, png.size};
}

TEST(a_png_may_have_a_row_too_many_but_not_one_too_few) {
    Bytes png = noise_png(PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_NONE, 5, 5);
    assert_true(
        image_decode(files_arena(), "a.png", with_height(png, 4), &(Image){0}, &(Error){0}));
    Error error = refusal(with_height(png, 6));
    assert_mentions(error.message, "card.png: the picture is damaged");
}

static void append_jpeg(void *file, void *data, int size) { writer_put(file, data, (size_t)size); }

static Bytes masked_jpeg(int mask_width) {
    Writer file = {.arena = files_arena()};
    assert_true(stbi_write_jpg_to_func(append_jpeg, &file, 1, 1, 1, "\xC8", 100));
    uint32_t mask_at = (uint32_t)file.size;
    assert_true(stbi_write_jpg_to_func(append_jpeg, &file, mask_width, 1, 1, "\x40\x40", 100));
    writer_u32(&file, mask_at);
    writer_put(&file, "MASK", 4);
    return writer_bytes(&file);
}

TEST(a_jpeg_takes_its_alpha_from_the_mask_after_it) {
    Image image;
    assert_true(image_decode(files_arena(), "a.jpg", masked_jpeg(1), &image, &(Error){0}));
    assert_memory_equal(image.rgba, "\xC8\xC8\xC8\x40", 4);
    Error error = refusal(masked_jpeg(2));
    assert_mentions(error.message, "its mask is of another size");
}

TEST(a_picture_that_is_cut_short_is_refused) {
    Bytes png;
    assert_true(file_read(files_arena(), saved_png(), &png, &(Error){0}));
    Error error = refusal((Bytes){png.data, 50});
    assert_mentions(error.message, "card.png: the picture is damaged");
    error = refusal((Bytes){png.data, 0});
    assert_mentions(error.message, "card.png: not a readable");
}

TEST(heights_become_normals_that_lean_away_from_a_rise) {
    uint8_t pixels[64][4] = {[5] = {255, 255, 255}};
    image_heights_to_normals(&(Image){64, 1, pixels[0]});
    assert_true(pixels[4][0] < 100 && pixels[6][0] > 156);
    assert_memory_equal(pixels[20], "\x80\x80\xFF", 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_become_normals_that_lean_away_from_a_rise),
        cmocka_unit_test(a_saved_png_loads_with_the_same_pixels),
        cmocka_unit_test(a_gif_named_bmp_loads),
        cmocka_unit_test(a_picture_that_promises_gigabytes_is_refused_by_its_header),
        cmocka_unit_test(every_kind_of_png_has_the_pixels_that_the_page_would_see),
        cmocka_unit_test(a_png_may_have_a_row_too_many_but_not_one_too_few),
        cmocka_unit_test(a_jpeg_takes_its_alpha_from_the_mask_after_it),
        cmocka_unit_test(a_picture_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
