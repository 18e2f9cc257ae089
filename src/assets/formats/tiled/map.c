// What the elements of a map, a tileset and a template mean.
#include <string.h>

#include "assets/formats/locate.h"
#include "assets/formats/text.h"
#include "assets/formats/tiled/cells.h"
#include "assets/formats/tiled/classes.h"
#include "assets/mods/search_path.h"
#include "base/number.h"
#include "os/file.h"

#define MAX_PX 1e9
#define TILESET_FILE "overdue.tsx"
enum { MAX_CELL_COORDINATE = 1 << 24, MAX_TILESETS = 256 };

// An object, with the tile that it shows. A template is one of these, for others to start from.
typedef struct {
    TiledObject object;
    const TiledTileset *tileset;
    uint32_t tile_id;
} Prototype;

typedef struct {
    TiledMap *map;
    size_t bytes_left;
    uint32_t cells_left;
    // Each external file is read once, however often it is named.
    Table file_keys;
    ARRAY(const void *) files;
    const SearchPath *search;
} Loader;

typedef const void *ReadFn(Loader *loader, const Source *source, const Node *root);

static const Node *load_tree(Loader *loader, const Source *source, const char *root_name) {
    Arena scratch = {0};
    char *text;
    const Node *root = NULL;
    const char *limit = arena_format(&scratch, "a map with its tilesets and templates may be %d MB",
                                     TILED_MAX_BYTES >> 20);
    if (text_load(&scratch, source->path, &loader->bytes_left, limit, &text, source->error)) {
        char first = text[strspn(text, " \t\n")];
        if (first == '<') root = tree_from_xml(source, text);
        if (first == '{') root = tree_from_json(source, text);
        if (!root || !node_is(root, root_name))
            error_set(source->error, "%s: not a Tiled %s: %s", source->path, root_name,
                      root    ? arena_format(&scratch, "it is a '%.40s' file", root->name)
                      : first ? "it is neither XML nor JSON"
                              : "the file is empty");
    }
    arena_free(&scratch);
    return source_ok(source) ? root : NULL;
}

// A map that was made on another computer may name the game's tileset where it was there.
static const char *find_external(Loader *loader, const Source *source, const char *name) {
    Arena *arena = source->arena;
    const char *path = locate_file(arena, loader->search, source->path, name);
    if (!path && text_ends_with(name, TILESET_FILE))
        path = locate_file(arena, loader->search, data_own_path(arena, "levels/"), TILESET_FILE);
    if (path) *ARRAY_PUSH(arena, &loader->map->files) = path;
    return path;
}

// What `read` makes of the file that an attribute names. NULL when it is missing or bad.
static const void *load_external(Loader *loader, const Source *source, const Node *node,
                                 const char *name, const char *root_name, ReadFn *read) {
    Arena scratch = {0};
    const char *key =
        arena_format(&scratch, "%s %s", root_name, path_beside(&scratch, source->path, name));
    uint32_t number = table_number(&loader->file_keys, key, strlen(key));
    arena_free(&scratch);
    if (number < loader->files.count) return loader->files.items[number];

    *ARRAY_PUSH(source->arena, &loader->files) = NULL;
    if (number == TILED_MAX_FILES)
        node_fail(source, node, "more than the limit of %d tilesets and templates",
                  TILED_MAX_FILES);
    Source external = {source->arena, find_external(loader, source, name), source->error};
    // A name that starts with a colon is built into Tiled, and holds only its own markers.
    if (!external.path && !loader->map->missing && name[0] != ':')
        loader->map->missing =
            arena_format(source->arena, "%s: its %s '%.200s' %s", source->path, root_name, name,
                         locate_failure(loader->search, source->path));
    const Node *root =
        external.path && source_ok(source) ? load_tree(loader, &external, root_name) : NULL;
    const void *result = root ? read(loader, &external, root) : NULL;
    loader->files.items[number] = result;
    return result;
}

static TiledProperties read_properties(const Source *source, const Node *owner) {
    return node_properties(source, owner, node_child(owner, "properties"));
}

// Tiled 1.9 wrote "class"; the versions before and after it write "type".
static const char *read_class(const Source *source, const Node *node, const char *fallback) {
    const char *name = node_name(source, node, "type");
    if (!name[0]) name = node_name(source, node, "class");
    return name[0] ? name : fallback;
}

static TiledPoint read_point(const Source *source, const Node *node, const char *x, const char *y,
                             TiledPoint fallback) {
    TiledPoint point;
    point.x = node_number(source, node, x, fallback.x, -MAX_PX, MAX_PX);
    point.y = node_number(source, node, y, fallback.y, -MAX_PX, MAX_PX);
    return point;
}

static TiledPoint read_anchor(const Node *tileset) {
    const char *name = node_text(tileset, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0) name = "bottomleft";
    return (TiledPoint){strstr(name, "left")    ? 0
                        : strstr(name, "right") ? 1
                                                : 0.5,
                        strstr(name, "top")      ? 0
                        : strstr(name, "bottom") ? 1
                                                 : 0.5};
}

static const void *read_tileset(Loader *loader, const Source *source, const Node *root) {
    TiledTileset *tileset = ARENA_NEW(source->arena, TiledTileset, 1);
    *tileset =
        (TiledTileset){node_text(root, "name", ""), read_anchor(root),
                       read_point(source, root, "tilewidth", "tileheight", loader->map->tile_px),
                       .tile_ids = {source->arena}};
    // The editor draws its tiles that far from their place, and an object is where it is seen.
    const Node *shift = node_child(root, "tileoffset");
    if (shift && tileset->tile_px.x >= 1 && tileset->tile_px.y >= 1) {
        TiledPoint shift_px = read_point(source, shift, "x", "y", (TiledPoint){0, 0});
        tileset->anchor.x -= shift_px.x / tileset->tile_px.x;
        tileset->anchor.y -= shift_px.y / tileset->tile_px.y;
    }
    for (const Node *node = root->first_child; node; node = node->next) {
        if (!node_is(node, "tile")) continue;
        uint32_t id = (uint32_t)node_number(source, node, "id", 0, 0, GID_MASK);
        if (table_number(&tileset->tile_ids, &id, sizeof id) == tileset->tiles.count)
            *ARRAY_PUSH(source->arena, &tileset->tiles) =
                (TiledTile){read_class(source, node, ""), read_properties(source, node)};
    }
    return tileset;
}

static TiledGidRanges read_gid_ranges(Loader *loader, const Source *source, const Node *root) {
    TiledGidRanges ranges = {0};
    for (const Node *node = root->first_child; node && source_ok(source); node = node->next) {
        if (!node_is(node, "tileset")) continue;
        if (ranges.count == MAX_TILESETS)
            node_fail(source, node, "more than the limit of %d tilesets", MAX_TILESETS);
        const char *file = node_text(node, "source", NULL);
        TiledGidRange range = {(uint32_t)node_number(source, node, "firstgid", 1, 0, GID_MASK)};
        range.tileset = file ? load_external(loader, source, node, file, "tileset", read_tileset)
                             : read_tileset(loader, source, node);
        *ARRAY_PUSH(source->arena, &ranges) = range;
    }
    return ranges;
}

// XML has "0,0 32,16" in one attribute; JSON has a child for each point.
static void read_outline(const Source *source, const Node *node, TiledObject *object) {
    memset(&object->points_px, 0, sizeof object->points_px);
    for (const Node *point = node->first_child; point; point = point->next)
        *ARRAY_PUSH(source->arena, &object->points_px) =
            read_point(source, point, "x", "y", (TiledPoint){0, 0});
    for (const char *at = node_text(node, "points", ""); *(at += strspn(at, " "));) {
        TiledPoint point = {0, 0};
        const char *end = number_scan(at, &point.x);
        end = end && *end == ',' ? number_scan(end + 1 + strspn(end + 1, " "), &point.y) : NULL;
        if (!end || point.x * point.x + point.y * point.y > MAX_PX * MAX_PX) {
            node_fail(source, node, "'%.20s' is not a point such as 32,-16", at);
            return;
        }
        *ARRAY_PUSH(source->arena, &object->points_px) = point;
        at = end;
    }
}

// Lays what the element says over what its template said. A template has GIDs of its own.
static Prototype read_over(const Source *source, const Node *node, const TiledGidRanges *ranges,
                           const Prototype *template) {
    static const char *const SHAPES[] = {[TILED_POINT] = "point",
                                         [TILED_ELLIPSE] = "ellipse",
                                         [TILED_POLYGON] = "polygon",
                                         [TILED_POLYLINE] = "polyline",
                                         [TILED_TEXT] = "text"};
    Prototype result = template ? *template : (Prototype){{.name = "", .class_name = ""}};
    TiledObject *object = &result.object;
    object->name = node_text(node, "name", object->name);
    object->class_name = read_class(source, node, object->class_name);
    object->size_px = read_point(source, node, "width", "height", object->size_px);
    object->rotation_deg = node_number(source, node, "rotation", object->rotation_deg, -1e6, 1e6);
    object->template_properties = object->properties;
    object->properties = read_properties(source, node);
    for (TiledShape shape = TILED_POINT; shape <= TILED_TEXT; shape++) {
        const Node *child = node_child(node, SHAPES[shape]);
        if (!child) continue;
        object->shape = shape;
        read_outline(source, child, object);
    }
    uint32_t gid = (uint32_t)node_number(source, node, "gid", 0, 0, UINT32_MAX) & GID_MASK;
    if (gid != 0) {
        TiledGidRange range = tiled_gid_range(ranges, gid);
        object->shape = TILED_TILE;
        result.tileset = range.tileset;
        result.tile_id = gid - range.first_gid;
    }
    return result;
}

static const void *read_template(Loader *loader, const Source *source, const Node *root) {
    const Node *node = node_child(root, "object");
    if (!node) {
        node_fail(source, root, "the template holds no object");
        return NULL;
    }
    TiledGidRanges ranges = read_gid_ranges(loader, source, root);
    Prototype *template = ARENA_NEW(source->arena, Prototype, 1);
    *template = read_over(source, node, &ranges, NULL);
    return template;
}

static void read_object(Loader *loader, const Source *source, const Node *node,
                        TiledPoint offset_px) {
    TiledMap *map = loader->map;
    if (map->objects.count == TILED_MAX_OBJECTS)
        node_fail(source, node, "more than the limit of %d objects", TILED_MAX_OBJECTS);
    const char *file = node_text(node, "template", "");
    Prototype read = read_over(
        source, node, &map->tilesets,
        file[0] ? load_external(loader, source, node, file, "template", read_template) : NULL);
    TiledObject object = read.object;
    object.id = (uint32_t)node_number(source, node, "id", 0, 0, INT32_MAX);
    object.line = node->line;
    TiledPoint at_px = read_point(source, node, "x", "y", (TiledPoint){0, 0});
    object.at_px = (TiledPoint){at_px.x + offset_px.x, at_px.y + offset_px.y};
    if (read.tileset) {
        object.anchor = read.tileset->anchor;
        if (object.size_px.x == 0 && object.size_px.y == 0) object.size_px = read.tileset->tile_px;
    }
    const TiledTile *tile = tiled_tileset_tile(read.tileset, read.tile_id);
    if (tile) object.tile_properties = tile->properties;
    if (tile && !object.class_name[0]) object.class_name = tile->class_name;
    *ARRAY_PUSH(source->arena, &map->objects) = object;
}

static int32_t read_cells(const Source *source, const Node *node, const char *attribute,
                          int32_t fallback, int32_t low) {
    return (int32_t)node_number(source, node, attribute, fallback, low, MAX_CELL_COORDINATE);
}

// `area` is the element that gives the block's place and size.
static void read_chunk(Loader *loader, const Source *source, const Node *area, const Node *format,
                       const Node *holder, TiledPoint offset_px) {
    TiledChunk chunk = {.offset_px = offset_px};
    chunk.x = read_cells(source, area, "x", 0, -MAX_CELL_COORDINATE);
    chunk.y = read_cells(source, area, "y", 0, -MAX_CELL_COORDINATE);
    chunk.width = read_cells(source, area, "width", loader->map->width, 0);
    chunk.height = read_cells(source, area, "height", loader->map->height, 0);
    int64_t count = (int64_t)chunk.width * chunk.height;
    if (count > loader->cells_left)
        node_fail(source, area, "%d by %d cells; the limit over all layers is %d", chunk.width,
                  chunk.height, TILED_MAX_CELLS);
    if (!source_ok(source) || count == 0) return;
    loader->cells_left -= (uint32_t)count;
    chunk.gids = cells_decode(source, format, holder, (uint32_t)count);
    *ARRAY_PUSH(source->arena, &loader->map->chunks) = chunk;
}

static void read_tile_layer(Loader *loader, const Source *source, const Node *layer,
                            TiledPoint offset_px) {
    loader->map->tile_layer_count++;
    const Node *data = node_child(layer, "data");
    if (!data) data = layer; // JSON has no element between a layer and its cells
    if (node_child(data, "tile") || data->text[strspn(data->text, " \t\n")])
        read_chunk(loader, source, layer, data, data, offset_px);
    for (const Node *chunk = data->first_child; chunk; chunk = chunk->next)
        if (node_is(chunk, "chunk")) read_chunk(loader, source, chunk, data, chunk, offset_px);
}

// The tree's depth is limited, and so is this recursion.
static void read_layers(Loader *loader, const Source *source, const Node *parent,
                        TiledPoint parent_px) {
    for (const Node *node = parent->first_child; node && source_ok(source); node = node->next) {
        TiledPoint own_px = read_point(source, node, "offsetx", "offsety", (TiledPoint){0, 0});
        TiledPoint offset_px = {parent_px.x + own_px.x, parent_px.y + own_px.y};
        if (node_is(node, "layer"))
            read_tile_layer(loader, source, node, offset_px);
        else if (node_is(node, "object"))
            read_object(loader, source, node, parent_px);
        else if (node_is(node, "group") || node_is(node, "objectgroup"))
            read_layers(loader, source, node, offset_px);
    }
}

bool tiled_load(Arena *arena, const SearchPath *search, const char *path, TiledMap *out,
                Error *error) {
    Source source = {arena, path, error};
    Loader loader = {out, TILED_MAX_BYTES, TILED_MAX_CELLS, {arena}, .search = search};
    const Node *root = load_tree(&loader, &source, "map");
    if (!root) return false;
    *out = (TiledMap){path, node_text(root, "orientation", "orthogonal"), .search = search};
    out->width = read_cells(&source, root, "width", 0, 0);
    out->height = read_cells(&source, root, "height", 0, 0);
    out->tile_px.x = node_number(&source, root, "tilewidth", 32, 1, MAX_PX);
    out->tile_px.y = node_number(&source, root, "tileheight", 32, 1, MAX_PX);
    out->properties = read_properties(&source, root);
    out->class_name = node_name(&source, root, "class");
    out->tilesets = read_gid_ranges(&loader, &source, root);
    read_layers(&loader, &source, root, (TiledPoint){0, 0});
    Error trouble = {0};
    if (source_ok(&source) && !classes_load(arena, out, &trouble) && !out->missing)
        out->missing = arena_format(arena, "%s", trouble.message);
    return source_ok(&source);
}
