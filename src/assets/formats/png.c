// Uses libpng's progressive reader, which stops unpacking after the last row. Its others go on to
// the end of the data.
#include "assets/formats/png.h"

#include <png.h>

enum { CHANNELS = 4, INTERLACE_PASSES = 7, SMALL_BYTES = 1 << 19 };

typedef struct {
    uint32_t width, height;
    uint8_t *rgba;
    Error *cause;
    bool lacks_rows, has_surplus, has_ended;
} Decoding;

static _Noreturn void on_error(png_structp png, png_const_charp message) {
    const Decoding *decoding = png_get_error_ptr(png);
    error_set(decoding->cause, "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, __attribute__((unused)) png_const_charp message) {
    Decoding *decoding = png_get_error_ptr(png);
    decoding->has_surplus |=
        png_get_io_chunk_type(png) == png_get_uint_32((png_const_bytep) "IDAT");
}

static void on_header(png_structp png, png_infop info) {
    const Decoding *decoding = png_get_progressive_ptr(png);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)decoding->width * CHANNELS ||
        png_get_image_height(png, info) != decoding->height)
        png_error(png, "its size is unclear");
}

static void on_row(png_structp png, png_bytep row, png_uint_32 y,
                   __attribute__((unused)) int pass) {
    const Decoding *decoding = png_get_progressive_ptr(png);
    if (y < decoding->height)
        png_progressive_combine_row(png, decoding->rgba + (size_t)y * decoding->width * CHANNELS,
                                    row);
}

static void on_end(png_structp png, png_infop info) {
    Decoding *decoding = png_get_progressive_ptr(png);
    decoding->lacks_rows = png_get_interlace_type(png, info) == PNG_INTERLACE_NONE
                               ? png_get_current_row_number(png) < decoding->height
                               : png_get_current_pass_number(png) < INTERLACE_PASSES;
    decoding->has_ended = true;
}

static void read_all(png_structp png, png_infop info, Bytes bytes) {
    if (setjmp(png_jmpbuf(png))) return;
    // What is shown is the pixels as they are stored, so profiles, notes and sums are passed over.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
    png_set_chunk_malloc_max(png, bytes.size + SMALL_BYTES);
    png_set_progressive_read_fn(png, png_get_error_ptr(png), on_header, on_row, on_end);
    png_process_data(png, info, (png_bytep)bytes.data, bytes.size);
}

bool png_decode(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause) {
    Decoding decoding = {(uint32_t)width, (uint32_t)height, .cause = cause};
    decoding.rgba = rgba;
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoding, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (info) read_all(png, info, bytes);
    // A careless program may leave a little too much data, but not megabytes.
    if (decoding.lacks_rows || (decoding.has_surplus && bytes.size >= SMALL_BYTES))
        error_set(cause, "its data does not unpack to %d by %d pixels", width, height);
    if (!decoding.has_ended) error_set(cause, info ? "cut short" : "not enough memory");
    png_destroy_read_struct(&png, &info, NULL);
    return !error_is_set(cause);
}
