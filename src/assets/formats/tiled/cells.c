#include "assets/formats/tiled/cells.h"

#include <math.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "assets/imports/base64.h"
#include "base/bytes.h"
#include "base/number.h"
#include "base/vec.h"

enum { GID_BYTES = 4 };

// Each decoder stops one cell past the number expected, however much more there would be.
typedef struct {
    const Source *source;
    const Node *node;
    uint32_t *gids;
    uint32_t count, room;
} Cells;

static void decode_elements(Cells *cells) {
    for (const Node *tile = cells->node->first_child; tile && cells->count < cells->room;
         tile = tile->next)
        if (node_is(tile, "tile"))
            cells->gids[cells->count++] =
                (uint32_t)node_number(cells->source, tile, "gid", 0, 0, UINT32_MAX);
}

static void decode_csv(Cells *cells) {
    Node place = *cells->node;
    for (const char *at = place.text; cells->count < cells->room;) {
        for (; *at && strchr(", \t\r\n", *at); at++) place.line += *at == '\n' && place.line > 0;
        if (!*at) return;
        double gid;
        const char *end = number_scan(at, &gid);
        // Some programs write a flipped tile as a signed number.
        if (!end || gid < INT32_MIN || gid > UINT32_MAX || gid != floor(gid)) {
            node_fail(cells->source, &place, "cell %u is '%.*s', which is not a tile's number",
                      cells->count + 1, min_int((int)strcspn(at, ",\n"), 20), at);
            return;
        }
        cells->gids[cells->count++] = (uint32_t)(int64_t)gid;
        at = end;
    }
}

static Bytes decode_base64(const Cells *cells, Arena *scratch) {
    Bytes bytes;
    const char *stray = base64_decode(scratch, cells->node->text, &bytes);
    if (stray)
        node_fail(cells->source, cells->node, "the cells' base64 holds the stray byte 0x%02X",
                  (uint8_t)*stray);
    return bytes;
}

// These give the number of bytes written, which is all of `room` when there would be more.
static size_t expand_deflate(const Cells *cells, Bytes packed, uint8_t *to, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    stream.next_out = to;
    stream.avail_out = (uInt)room;
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (status == Z_OK) status = inflate(&stream, Z_FINISH);
    if (status != Z_STREAM_END && stream.avail_out > 0)
        node_fail(cells->source, cells->node, "the compressed cells are damaged: %s",
                  stream.msg ? stream.msg : "they end too soon");
    inflateEnd(&stream);
    return room - stream.avail_out;
}

static size_t expand_zstd(const Cells *cells, Bytes packed, uint8_t *to, size_t room) {
    size_t size = ZSTD_decompress(to, room, packed.data, packed.size);
    if (!ZSTD_isError(size)) return size;
    if (ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall)
        node_fail(cells->source, cells->node, "the compressed cells are damaged: %s",
                  ZSTD_getErrorName(size));
    return room;
}

static void decode_binary(Cells *cells, const char *compression) {
    Arena scratch = {0};
    Bytes bytes = decode_base64(cells, &scratch);
    size_t room = (size_t)cells->room * GID_BYTES;
    if (compression[0]) {
        uint8_t *expanded = arena_alloc(&scratch, room, 1);
        if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
            bytes = (Bytes){expanded, expand_deflate(cells, bytes, expanded, room)};
        else if (strcmp(compression, "zstd") == 0)
            bytes = (Bytes){expanded, expand_zstd(cells, bytes, expanded, room)};
        else
            node_fail(cells->source, cells->node,
                      "the compression '%.40s' is not zlib, gzip or zstd", compression);
    }
    Reader reader = {cells->source->path, bytes, .error = cells->source->error};
    while (cells->count < cells->room && cells->count < bytes.size / GID_BYTES)
        cells->gids[cells->count++] = reader_u32(&reader);
    arena_free(&scratch);
}

const uint32_t *cells_decode(const Source *source, const Node *format, const Node *holder,
                             uint32_t count) {
    Cells cells = {source, holder, ARENA_NEW(source->arena, uint32_t, count + 1),
                   .room = count + 1};
    const char *encoding = node_text(format, "encoding", "");
    if (strcmp(encoding, "base64") == 0)
        decode_binary(&cells, node_text(format, "compression", ""));
    else if (encoding[0] && strcmp(encoding, "csv") != 0)
        node_fail(source, format, "the encoding '%.40s' is not csv or base64", encoding);
    else if (node_child(holder, "tile"))
        decode_elements(&cells);
    else
        decode_csv(&cells);

    if (cells.count > count)
        node_fail(source, holder, "the layer holds more than the %u cells of its size", count);
    if (cells.count < count)
        node_fail(source, holder, "the layer holds %u cells, and its size needs %u", cells.count,
                  count);
    for (uint32_t i = 0; i < cells.count; i++) cells.gids[i] &= GID_MASK;
    return source_ok(source) ? cells.gids : NULL;
}
