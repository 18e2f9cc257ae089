#include <string.h>

#include <stb_image_write.h>
#include <webp/encode.h>

#include "assets/formats/image.h"
#include "assets/formats/image_chunks.h"
#include "support/files.h"

enum { BLOCK_PX = 16, SECRET_BYTES = 6 };
#define SECRET "51.5 N"

// Three blocks across and two down, with the greys 40, 80 and so on in reading order.
static Image blocks(uint8_t alpha) {
    Image image = {3 * BLOCK_PX, 2 * BLOCK_PX};
    image.rgba = arena_alloc(files_arena(), (size_t)image.width * (size_t)image.height, 4);
    for (int i = 0; i < image.width * image.height; i++) {
        uint8_t *pixel = image.rgba + 4 * (size_t)i;
        memset(pixel, 40 * (1 + i % image.width / BLOCK_PX + i / image.width / BLOCK_PX * 3), 3);
        pixel[3] = alpha;
    }
    return image;
}

static Image decoded(Bytes bytes) {
    Image image, size;
    Error error = {0};
    image_decode(files_arena(), "a", bytes, &image, &error);
    image_measure("a", bytes, &size, &error);
    assert_string_equal(error.message, "");
    assert_true(size.width == image.width && size.height == image.height);
    return image;
}

// The blocks' numbers, as "123/456/".
static const char *layout(Bytes bytes) {
    Image image = decoded(bytes);
    char *text = arena_alloc(files_arena(), 16, 1), *at = text;
    for (int y = BLOCK_PX / 2; y < image.height; y += BLOCK_PX, *at++ = '/')
        for (int x = BLOCK_PX / 2; x < image.width; x += BLOCK_PX)
            *at++ = (char)('0' + (image.rgba[4 * (size_t)(y * image.width + x)] + 20) / 40);
    return text;
}

static void append(void *file, void *data, int size) { writer_put(file, data, (size_t)size); }

static Bytes as_jpeg(Image image) {
    Writer file = {.arena = files_arena()};
    assert_true(
        stbi_write_jpg_to_func(append, &file, image.width, image.height, 4, image.rgba, 80));
    return writer_bytes(&file);
}

static Bytes as_png(Image image) {
    Writer file = {.arena = files_arena()};
    assert_true(stbi_write_png_to_func(append, &file, image.width, image.height, 4, image.rgba, 0));
    return writer_bytes(&file);
}

static Bytes as_webp(Image image, bool lossy) {
    uint8_t *data;
    int stride = 4 * image.width;
    size_t size =
        lossy ? WebPEncodeRGBA(image.rgba, image.width, image.height, stride, 90, &data)
              : WebPEncodeLosslessRGBA(image.rgba, image.width, image.height, stride, &data);
    Bytes file = {arena_copy(files_arena(), data, size, 1), size};
    WebPFree(data);
    return file;
}

// 32 bytes.
static void put_exif(Writer *file, int orientation) {
    writer_put(file, "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", 18);
    writer_u64(file, (uint64_t)orientation);
    writer_put(file, SECRET, SECRET_BYTES);
}

static Bytes with_exif(Bytes plain, int orientation) {
    Writer file = {.arena = files_arena()};
    if (image_is_jpeg(plain)) {
        writer_put(&file, "\xFF\xD8\xFF\xFE\0\x08" SECRET "\xFF\xE1\0(Exif\0", 22);
        put_exif(&file, orientation);
        writer_put(&file, plain.data + 2, plain.size - 2);
        writer_put(&file, SECRET, SECRET_BYTES);
    } else if (image_is_png(plain)) {
        writer_put(&file, plain.data, plain.size - 12);
        writer_put(&file, "\0\0\0 eXIf", 8);
        put_exif(&file, orientation);
        writer_put(&file, "sum!\0\0\0\x06tEXt" SECRET "sum!", 22);
        writer_put(&file, plain.data + plain.size - 12, 12);
    } else {
        writer_put(&file, "RIFF", 4);
        writer_u32(&file, (uint32_t)plain.size - 8 + 18 + 40);
        writer_put(&file, "WEBPVP8X\x0A\0\0\0\x08\0\0\0\x2F\0\0\x1F\0\0", 22);
        writer_put(&file, plain.data + 12, plain.size - 12);
        writer_put(&file, "EXIF \0\0\0", 8);
        put_exif(&file, orientation);
    }
    return writer_bytes(&file);
}

static Bytes portable(Bytes bytes) {
    Bytes out = {0};
    Error error = {0};
    image_portable(files_arena(), "a", bytes, &out, &error);
    assert_string_equal(error.message, "");
    assert_true(image_is_portable(out));
    for (size_t i = 0; i + SECRET_BYTES <= out.size; i++)
        assert_int_not_equal(memcmp(out.data + i, SECRET, SECRET_BYTES), 0);
    return out;
}

TEST(every_orientation_comes_out_upright_in_every_format) {
    const char *const expected[] = {"123/456/",  "123/456/",  "321/654/",  "654/321/",  "456/123/",
                                    "14/25/36/", "41/52/63/", "63/52/41/", "36/25/14/", "123/456/"};
    Bytes files[] = {as_jpeg(blocks(255)), as_png(blocks(255)), as_webp(blocks(255), true),
                     as_webp(blocks(255), false)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (int orientation = 0; orientation < (int)COUNT_OF(expected); orientation++) {
            Bytes file = with_exif(files[i], orientation);
            assert_string_equal(layout(file), expected[orientation]);
            assert_string_equal(layout(portable(file)), expected[orientation]);
        }
    }
}

TEST(a_picture_that_the_page_can_show_loses_only_its_metadata) {
    Bytes files[] = {as_jpeg(blocks(255)), as_png(blocks(9))};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Bytes out = portable(with_exif(files[i], 1));
        assert_int_equal(out.size, files[i].size);
        assert_memory_equal(out.data, files[i].data, out.size);
    }
}

TEST(only_what_was_lossy_and_is_opaque_becomes_a_jpeg) {
    assert_true(image_is_jpeg(portable(as_webp(blocks(255), true))));
    assert_true(image_is_png(portable(as_webp(blocks(255), false))));
    assert_int_equal(decoded(portable(as_webp(blocks(77), true))).rgba[3], 77);
}

TEST(a_large_picture_shrinks_in_proportion) {
    Image wide = {3072, 6, arena_alloc(files_arena(), 3072, 24)};
    memset(wide.rgba, 200, (size_t)3072 * 24);
    Image small = decoded(portable(as_png(wide)));
    assert_int_equal(small.width, 2048);
    assert_int_equal(small.height, 4);
    assert_memory_equal(small.rgba, wide.rgba, 64);
}

TEST(a_file_cut_anywhere_is_walked_safely_and_a_webp_is_refused) {
    Bytes files[] = {as_webp(blocks(255), true), as_jpeg(blocks(255)), as_png(blocks(255))};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Bytes whole = with_exif(files[i], 6);
        for (size_t size = 0; size < files[i].size; size++) {
            Bytes cut = {whole.data, size};
            assert_true(image_exif(cut).size <= size);
            if (image_is_portable(cut))
                assert_true(image_without_metadata(files_arena(), cut).size <= size);
        }
    }
    Error error = {0};
    assert_false(image_portable(files_arena(), "a.webp", (Bytes){files[0].data, files[0].size / 2},
                                &(Bytes){0}, &error));
    assert_mentions(error.message, "a.webp: the picture is damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_orientation_comes_out_upright_in_every_format),
        cmocka_unit_test(a_picture_that_the_page_can_show_loses_only_its_metadata),
        cmocka_unit_test(only_what_was_lossy_and_is_opaque_becomes_a_jpeg),
        cmocka_unit_test(a_large_picture_shrinks_in_proportion),
        cmocka_unit_test(a_file_cut_anywhere_is_walked_safely_and_a_webp_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
