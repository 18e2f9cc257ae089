#include <string.h>

#include "load/image.h"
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
        cmocka_unit_test(a_picture_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
