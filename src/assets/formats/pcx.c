#include "assets/formats/pcx.h"

#include <string.h>

enum {
    MAKER = 0x0A,
    HEADER_BYTES = 128,
    SMALL_PALETTE_AT = 16,
    PLANES_AT = 65,
    PALETTE_MARK = 0x0C,
    PALETTE_BYTES = 3 * 256,
    RUN_MARK = 0xC0,
    LONGEST_RUN = 63,
};

// A row holds each plane in turn. Planes of 8 bits are channels; any others add up to an index.
typedef struct {
    bool packed;
    uint32_t width, height, bits, planes, plane_bytes;
    uint8_t palette[PALETTE_BYTES];
} Layout;

// Some programs let a run carry on into the next row, so it outlives the row.
typedef struct {
    uint32_t left;
    uint8_t value;
} ByteRun;

bool pcx_recognise(Bytes bytes) {
    return bytes.size >= 4 && bytes.data[0] == MAKER && bytes.data[1] <= 5 && bytes.data[2] <= 1 &&
           bytes.data[3] != 0 && 8 % bytes.data[3] == 0;
}

static bool read_header(Reader *reader, Layout *layout) {
    const uint8_t *header = reader_take(reader, HEADER_BYTES, 1, "the header");
    if (!header) return false;
    if (!pcx_recognise(reader->bytes))
        return FAIL(reader->error, "%s: not a PCX picture", reader->file);
    reader_seek(reader, 4, "the header");
    int left = (int16_t)reader_u16(reader), top = (int16_t)reader_u16(reader);
    int width = (int16_t)reader_u16(reader) - left + 1;
    int height = (int16_t)reader_u16(reader) - top + 1;
    if (!image_check_size(reader->file, width, height, reader->error)) return false;
    reader_seek(reader, PLANES_AT, "the header");
    *layout = (Layout){header[2], (uint32_t)width, (uint32_t)height, header[3], reader_u8(reader)};
    layout->plane_bytes = reader_u16(reader);

    uint32_t planes = layout->planes;
    if (planes < 1 || planes > 4 || (layout->bits == 8 ? planes == 2 : layout->bits * planes > 4))
        reader_fail(reader, "no PCX picture has %u planes of %u bits", planes, layout->bits);
    if (8 * layout->plane_bytes < layout->width * layout->bits)
        reader_fail(reader, "a row of %u bytes cannot hold %d pixels", layout->plane_bytes, width);
    // Asked now, so that a few bytes cannot claim memory for a large picture.
    uint64_t unpacked_bytes = (uint64_t)layout->plane_bytes * planes * layout->height;
    if (unpacked_bytes / (layout->packed ? LONGEST_RUN : 1) > reader->bytes.size)
        reader_fail(reader, "the file is too short for %d by %d pixels", width, height);
    return reader_seek(reader, HEADER_BYTES, "the pixels") && reader_ok(reader);
}

// The large palette ends the file, and is taken off the reader so as not to be read as pixels.
static void read_palette(Reader *reader, Layout *layout) {
    Bytes *bytes = &reader->bytes;
    uint32_t index_bits = layout->bits * layout->planes;
    if (index_bits == 1) {
        memset(layout->palette + 3, UINT8_MAX, 3);
    } else if (index_bits < 8) {
        memcpy(layout->palette, bytes->data + SMALL_PALETTE_AT, 3u << index_bits);
    } else if (index_bits == 8 && bytes->size > HEADER_BYTES + PALETTE_BYTES &&
               bytes->data[bytes->size - PALETTE_BYTES - 1] == PALETTE_MARK) {
        memcpy(layout->palette, bytes->data + bytes->size - PALETTE_BYTES, PALETTE_BYTES);
        bytes->size -= PALETTE_BYTES + 1;
    } else {
        for (int i = 0; i < PALETTE_BYTES; i++) layout->palette[i] = (uint8_t)(i / 3);
    }
}

static bool read_row(Reader *reader, const Layout *layout, ByteRun *run, uint8_t *row) {
    const Bytes bytes = reader->bytes;
    for (uint32_t i = 0; i < layout->plane_bytes * layout->planes; i++, run->left--) {
        while (run->left == 0) {
            bool counted =
                layout->packed && reader->at < bytes.size && bytes.data[reader->at] >= RUN_MARK;
            const uint8_t *code = reader_take(reader, 1 + (size_t)counted, 1, "the pixels");
            if (!code) return false;
            *run = (ByteRun){counted ? code[0] - RUN_MARK : 1, code[counted]};
        }
        row[i] = run->value;
    }
    return true;
}

static void paint_row(const Layout *layout, const uint8_t *row, uint8_t *rgba) {
    bool has_channels = layout->bits == 8 && layout->planes > 1;
    for (uint32_t x = 0; x < layout->width; x++, rgba += 4) {
        rgba[3] = UINT8_MAX;
        uint32_t index = 0, first_bit = x * layout->bits;
        for (uint32_t plane = 0; plane < layout->planes; plane++) {
            uint32_t byte = row[plane * layout->plane_bytes + first_bit / 8];
            uint32_t value =
                byte >> (8 - layout->bits - first_bit % 8) & ((1u << layout->bits) - 1);
            if (has_channels)
                rgba[plane] = (uint8_t)value;
            else
                index |= value << plane * layout->bits;
        }
        if (!has_channels) memcpy(rgba, &layout->palette[3 * index], 3);
    }
}

bool pcx_decode(Arena *arena, const char *file, Bytes bytes, Image *out, Error *error) {
    Reader reader = {file, bytes, .error = error};
    Layout layout;
    if (!read_header(&reader, &layout)) return false;
    read_palette(&reader, &layout);
    size_t row_bytes = 4 * (size_t)layout.width;
    *out = (Image){(int)layout.width, (int)layout.height,
                   arena_alloc(arena, layout.height, row_bytes)};
    uint8_t *row = arena_alloc(arena, layout.planes, layout.plane_bytes);
    ByteRun run = {0};
    for (uint32_t y = 0; y < layout.height && read_row(&reader, &layout, &run, row); y++)
        paint_row(&layout, row, out->rgba + y * row_bytes);
    return reader_ok(&reader);
}
