#include "assets/formats/image.h"
#include "support/files.h"

enum { HEADER_BYTES = 128 };

typedef struct {
    uint8_t bits, planes, width, height, plane_bytes;
    bool unpacked;
} Layout;

// Its small palette has colour i as (i, 2i, 3i). Its corner is not at the origin.
static Writer picture(Layout layout, const char *data, size_t size) {
    uint8_t header[HEADER_BYTES] = {0x0A,
                                    5,
                                    !layout.unpacked,
                                    layout.bits,
                                    [4] = 10,
                                    [6] = 20,
                                    [8] = 9 + layout.width,
                                    [10] = 19 + layout.height,
                                    [65] = layout.planes,
                                    layout.plane_bytes};
    for (int i = 0; i < 48; i++) header[16 + i] = (uint8_t)(i / 3 * (i % 3 + 1));
    Writer file = {files_arena()};
    writer_put(&file, header, sizeof header);
    writer_put(&file, data, size);
    return file;
}

#define PICTURE(data, ...) picture((Layout){__VA_ARGS__}, data, sizeof(data) - 1)

static const uint8_t *pixels_of(Writer file) {
    Image image;
    Error error = {0};
    image_decode(files_arena(), "skin.pcx", writer_bytes(&file), &image, &error);
    assert_string_equal(error.message, "");
    return image.rgba;
}

TEST(a_skin_takes_its_colours_from_the_palette_at_its_end) {
    // The second run carries on into the second row, and each row has a byte of padding.
    Writer file = PICTURE("\x01\xC1\xC8\xC4\x02\x01\x00", 8, 1, 3, 2, 4);
    writer_u8(&file, 0x0C);
    for (int i = 0; i < 768; i++) writer_u8(&file, (uint8_t)(i / 3 + i % 3));
    assert_memory_equal(pixels_of(file),
                        "\1\2\3\xFF\xC8\xC9\xCA\xFF\2\3\4\xFF"
                        "\2\3\4\xFF\2\3\4\xFF\1\2\3\xFF",
                        24);
}

TEST(eight_bits_with_no_palette_are_grey) {
    assert_memory_equal(pixels_of(PICTURE("\x10\xF0", 8, 1, 2, 1, 2, true)),
                        "\x10\x10\x10\xFF\xF0\xF0\xF0\xFF", 8);
}

TEST(planes_of_eight_bits_are_red_green_blue_and_alpha) {
    assert_memory_equal(pixels_of(PICTURE("\1\2\3\4\5\6", 8, 3, 2, 1, 2)), "\1\3\5\xFF\2\4\6\xFF",
                        8);
    assert_memory_equal(pixels_of(PICTURE("\1\2\3\4\5\6\7\x08", 8, 4, 2, 1, 2)),
                        "\1\3\5\7\2\4\6\x08", 8);
}

TEST(fewer_bits_use_the_palette_in_the_header) {
    assert_memory_equal(pixels_of(PICTURE("\x3A", 4, 1, 2, 1, 1)), "\3\6\x09\xFF\x0A\x14\x1E\xFF",
                        8);
    assert_memory_equal(pixels_of(PICTURE("\x80\x40\x80\x00", 1, 4, 2, 1, 1)),
                        "\5\x0A\x0F\xFF\2\4\6\xFF", 8);
    assert_memory_equal(pixels_of(PICTURE("\x40", 1, 1, 2, 1, 1)), "\0\0\0\xFF\xFF\xFF\xFF\xFF", 8);
}

static void assert_refused(Writer file, const char *cause) {
    Error error = {0};
    assert_false(image_decode(files_arena(), "skin.pcx", writer_bytes(&file), &(Image){0}, &error));
    assert_mentions(error.message, "skin.pcx: ");
    assert_mentions(error.message, cause);
}

TEST(a_damaged_picture_is_refused_with_its_cause) {
    assert_refused(PICTURE("\1\2\xC5", 8, 1, 4, 1, 4), "the file ends inside the pixels");
    assert_refused(PICTURE("\1\2", 8, 1, 4, 1, 2), "a row of 2 bytes cannot hold 4 pixels");
    assert_refused(PICTURE("\1\2", 4, 3, 1, 1, 1), "3 planes of 4 bits");
    assert_refused(PICTURE("\1\2", 8, 1, 0, 1, 1), "0 by 1 pixels");
    assert_refused(PICTURE("\1\2", 8, 3, 200, 200, 200), "too short for 200 by 200");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skin_takes_its_colours_from_the_palette_at_its_end),
        cmocka_unit_test(eight_bits_with_no_palette_are_grey),
        cmocka_unit_test(planes_of_eight_bits_are_red_green_blue_and_alpha),
        cmocka_unit_test(fewer_bits_use_the_palette_in_the_header),
        cmocka_unit_test(a_damaged_picture_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
