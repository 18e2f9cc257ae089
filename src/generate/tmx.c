#include "generate/tmx.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "generate/draft.h"

// For markup and numbers, which are short; other text goes through put_escaped.
PRINTF_LIKE(2) static void put(Writer *out, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    writer_put(out, text, strlen(text));
}

static void put_escaped(Writer *out, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&\"\n", *text))
            put(out, "&#%d;", *text);
        else
            writer_put(out, text, 1);
    }
}

// So that the editor offers a tick box, a number or an arrow to the other object.
static const char *type_of(TiledProperty property) {
    const char *value = property.value;
    static const char *const REFERENCES[] = {"target", "clue", "to", "tells"};
    for (size_t i = 0; i < COUNT_OF(REFERENCES); i++)
        if (strcmp(property.name, REFERENCES[i]) == 0) return "object";
    if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0) return "bool";
    return value[strspn(value, "-.0123456789")] == '\0' ? "float" : NULL;
}

static void put_properties(Writer *out, TiledProperties properties, int indent) {
    if (properties.count == 0) return;
    put(out, "%*s<properties>\n", indent, "");
    for (uint32_t i = 0; i < properties.count; i++) {
        const char *type = type_of(properties.items[i]);
        put(out, "%*s <property name=\"%s\"", indent, "", properties.items[i].name);
        if (type) put(out, " type=\"%s\"", type);
        put(out, " value=\"");
        put_escaped(out, properties.items[i].value);
        put(out, "\"/>\n");
    }
    put(out, "%*s</properties>\n", indent, "");
}

static void put_base64(Writer *out, Bytes bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < bytes.size ? bytes.data[i] : 0);
        for (size_t i = 0; i < 4; i++)
            writer_put(out, at + i <= bytes.size ? &DIGITS[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

// A square with a darker edge, as a BMP of two colours: the simplest picture that Tiled reads.
static void put_picture(Writer *out, uint32_t rgb) {
    enum { SIDE = DRAFT_PX_PER_M, PIXELS_AT = 62, PIXEL_BYTES = SIDE * 4 };
    _Static_assert(SIDE == 32, "a row is written as one 32-bit word");
    const uint32_t one_plane_of_one_bit = 0x10001, edge_rgb = rgb - (rgb >> 3 & 0x1f1f1f);
    const uint32_t file[] = {PIXELS_AT + PIXEL_BYTES, 0, PIXELS_AT};
    const uint32_t image[] = {40, SIDE, SIDE, one_plane_of_one_bit, 0, PIXEL_BYTES, 0, 0, 2, 0};
    Writer bmp = {out->arena};
    writer_put(&bmp, "BM", 2);
    for (size_t i = 0; i < COUNT_OF(file); i++) writer_u32(&bmp, file[i]);
    for (size_t i = 0; i < COUNT_OF(image); i++) writer_u32(&bmp, image[i]);
    writer_u32(&bmp, rgb);
    writer_u32(&bmp, edge_rgb);
    for (int row = 0; row < SIDE; row++) writer_u32(&bmp, row == 0 ? UINT32_MAX : 0x80);

    put(out, "   <image format=\"bmp\" width=\"%d\" height=\"%d\"><data encoding=\"base64\">", SIDE,
        SIDE);
    put_base64(out, writer_bytes(&bmp));
    put(out, "</data></image>\n");
}

static void put_tileset(Writer *out, const TiledTileset *tileset) {
    put(out,
        " <tileset firstgid=\"1\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%u\" "
        "columns=\"0\">\n",
        tileset->name, DRAFT_PX_PER_M, DRAFT_PX_PER_M, tileset->tiles.count);
    for (uint32_t id = 0; id < tileset->tiles.count; id++) {
        put(out, "  <tile id=\"%u\" type=\"%s\">\n", id, tileset->tiles.items[id].class_name);
        put_properties(out, tileset->tiles.items[id].properties, 3);
        put_picture(out, TILES[id + 1].rgb);
        put(out, "  </tile>\n");
    }
    put(out, " </tileset>\n");
}

static void put_layer(Writer *out, const TiledChunk *chunk) {
    put(out, " <layer id=\"1\" name=\"Ground\" width=\"%d\" height=\"%d\">\n", chunk->width,
        chunk->height);
    put(out, "  <data encoding=\"csv\">\n");
    int count = chunk->width * chunk->height;
    for (int i = 1; i <= count; i++)
        put(out, "%u%s%s", chunk->gids[i - 1], i < count ? "," : "", i % chunk->width ? "" : "\n");
    put(out, "  </data>\n </layer>\n");
}

static void put_object(Writer *out, const TiledObject *object) {
    put(out, "  <object id=\"%u\" type=\"%s\" x=\"%d\" y=\"%d\"", object->id, object->class_name,
        (int)object->at_px.x, (int)object->at_px.y);
    if (object->shape == TILED_RECTANGLE)
        put(out, " width=\"%d\" height=\"%d\"", (int)object->size_px.x, (int)object->size_px.y);
    put(out, ">\n");
    put_properties(out, object->properties, 3);
    if (object->shape == TILED_POINT) put(out, "   <point/>\n");
    if (object->shape == TILED_POLYLINE) {
        put(out, "   <polyline points=\"");
        for (uint32_t i = 0; i < object->points_px.count; i++)
            put(out, "%s%d,%d", i ? " " : "", (int)object->points_px.items[i].x,
                (int)object->points_px.items[i].y);
        put(out, "\"/>\n");
    }
    put(out, "  </object>\n");
}

// The importer takes the objects of each of these in turn, so sorting them into layers keeps the
// level as it is.
typedef struct {
    const char *name, *colour, *classes;
} Layer;
static const Layer LAYERS[] = {
    {"Rooms", "#808080", " room dune stairs "},
    {"Scenery", "#3c7a50", " prop lamp fence wall "},
    {"Events", "#a050d0", " event marker "},
    {"Things", "#ff3030", NULL}, // all the rest
};

static size_t layer_of(const TiledObject *object) {
    char word[32];
    snprintf(word, sizeof word, " %s ", object->class_name);
    size_t layer = 0;
    while (LAYERS[layer].classes && !strstr(LAYERS[layer].classes, word)) layer++;
    return layer;
}

Bytes tmx_write(Arena *arena, const TiledMap *map) {
    Writer out = {arena};
    put(&out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- %s -->\n", map->path);
    put(&out,
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%zu\" "
        "nextobjectid=\"%u\">\n",
        map->width, map->height, DRAFT_PX_PER_M, DRAFT_PX_PER_M, COUNT_OF(LAYERS) + 2,
        map->objects.items[map->objects.count - 1].id + 1);
    put_properties(&out, map->properties, 1);
    put_tileset(&out, map->tilesets.items[0].tileset);
    put_layer(&out, &map->chunks.items[0]);
    for (size_t layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        put(&out, " <objectgroup id=\"%zu\" name=\"%s\" color=\"%s\">\n", layer + 2,
            LAYERS[layer].name, LAYERS[layer].colour);
        for (uint32_t i = 0; i < map->objects.count; i++)
            if (layer_of(&map->objects.items[i]) == layer) put_object(&out, &map->objects.items[i]);
        put(&out, " </objectgroup>\n");
    }
    put(&out, "</map>\n");
    return writer_bytes(&out);
}
