// Copies accessors into the outline, once all that they point to is known to be there.
#include <stdio.h>
#include <string.h>

#include "assets/imports/gltf/outline.h"

void outline_put(OutlineList *list, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    writer_put(&list->text, text, strlen(text));
}

uint32_t outline_next(OutlineList *list) {
    if (list->count > 0) outline_put(list, ",");
    return list->count++;
}

void outline_count(Outline *outline, uint64_t *total, uint64_t more, uint32_t limit,
                   const char *what) {
    *total += more;
    if (*total > limit) gltf_fail(outline->gltf, "more than the limit of %u %s", limit, what);
}

// 0 for a kind that is not among `allowed`.
static uint32_t number_bytes(uint32_t component_type, int allowed) {
    static const struct {
        uint32_t code, bytes;
        int kind;
    } KINDS[] = {{5121, 1, AS_U8}, {5123, 2, AS_U16}, {5125, 4, AS_U32}, {5126, 4, AS_FLOAT}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (KINDS[i].code == component_type && KINDS[i].kind & allowed) return KINDS[i].bytes;
    return 0;
}

static uint32_t numbers_in(const char *type, const char *allowed) {
    static const struct {
        const char *name;
        uint32_t numbers;
    } TYPES[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (strcmp(type, TYPES[i].name) == 0 && strstr(allowed, type)) return TYPES[i].numbers;
    return 0;
}

// Writes where an object's items are, as a view of their own, and gives the first.
static const uint8_t *put_data(Outline *outline, const cJSON *object, const char *what,
                               uint32_t count, uint32_t item_bytes, bool may_have_gaps) {
    Gltf *gltf = outline->gltf;
    GltfView view = gltf_view(gltf, object);
    uint32_t offset = json_whole(gltf, object, "byteOffset", 0);
    uint32_t stride = view.stride && may_have_gaps ? view.stride : item_bytes;
    uint64_t size = (uint64_t)(count - 1) * stride + item_bytes;
    if (stride < item_bytes || stride > MOST_STRIDE_BYTES || offset + size > view.size)
        gltf_fail(gltf, "%u %s, %u bytes apart from byte %u, do not fit their view of %u bytes",
                  count, what, stride, offset, view.size);
    if (!gltf_ok(gltf)) return NULL;
    outline_put(&outline->accessors, "\"bufferView\":%u", outline_next(&outline->views));
    // Assimp wants room for a gap after the last item too, and assimp.c pads each buffer for that.
    outline_put(&outline->views, "{\"buffer\":%u,\"byteOffset\":%u,\"byteLength\":%u", view.buffer,
                view.offset + offset, count * stride);
    if (stride != item_bytes) outline_put(&outline->views, ",\"byteStride\":%u", stride);
    outline_put(&outline->views, "}");
    return gltf->buffers[view.buffer].data + view.offset + offset;
}

// A sparse accessor lists the few items that differ from its view's, or from zero.
static void put_sparse(Outline *outline, const cJSON *sparse, const char *what, uint32_t total,
                       uint32_t item_bytes) {
    Gltf *gltf = outline->gltf;
    const cJSON *indices = json_member(sparse, "indices");
    uint32_t count = json_whole(gltf, sparse, "count", 0);
    uint32_t code = json_whole(gltf, indices, "componentType", 0);
    uint32_t index_bytes = number_bytes(code, AS_U8 | AS_U16 | AS_U32);
    if (count == 0 || count > total || index_bytes == 0)
        gltf_fail(gltf, "its sparse %s are damaged", what);
    outline_put(&outline->accessors, ",\"sparse\":{\"count\":%u,\"indices\":{\"componentType\":%u,",
                count, code);
    const uint8_t *at = put_data(outline, indices, what, count, index_bytes, false);
    for (uint32_t i = 0; at && i < count; i++) {
        uint32_t index = 0;
        for (uint32_t byte = 0; byte < index_bytes; byte++) index |= (uint32_t)*at++ << 8 * byte;
        if (index >= total)
            gltf_fail(gltf, "its sparse %s change item %u of %u", what, index, total);
    }
    outline_put(&outline->accessors, "},\"values\":{");
    put_data(outline, json_member(sparse, "values"), what, count, item_bytes, false);
    outline_put(&outline->accessors, "}}");
}

Accessor outline_accessor(Outline *outline, const cJSON *value, AccessorUse use, uint32_t count) {
    Gltf *gltf = outline->gltf;
    int32_t number = json_index(gltf, value, &gltf->accessors);
    if (number < 0) gltf_fail(gltf, "it lacks some %s", use.what);
    outline_count(outline, &(uint64_t){outline->accessors.count}, 1, GLTF_MAX_ACCESSORS,
                  "accessors");
    if (number < 0 || !gltf_ok(gltf)) return (Accessor){0};

    const cJSON *json = gltf->accessors.items[number], *sparse = json_member(json, "sparse");
    const char *type = json_text(json, "type", "");
    uint32_t code = json_whole(gltf, json, "componentType", 0);
    uint32_t item_bytes = number_bytes(code, use.numbers) * numbers_in(type, use.types);
    uint32_t own_count = json_whole(gltf, json, "count", 0);
    if (item_bytes == 0)
        gltf_fail(gltf,
                  "accessors[%d] holds %s as %.10s of type %u; export it without quantization",
                  number, use.what, type, code);
    if (own_count == 0 || (count > 0 && own_count != count))
        gltf_fail(gltf, "accessors[%d] holds %u %s, where %u are needed", number, own_count,
                  use.what, count > 0 ? count : 1);
    outline_count(outline, &(uint64_t){0}, own_count, GLTF_MAX_KEYS, use.what);
    if (!gltf_ok(gltf)) return (Accessor){0};

    Accessor accessor = {outline_next(&outline->accessors), own_count};
    outline_put(&outline->accessors, "{\"type\":\"%s\",\"componentType\":%u,\"count\":%u", type,
                code, own_count);
    if (!sparse || json_member(json, "bufferView")) {
        outline_put(&outline->accessors, ",");
        // Assimp would take the gaps of a sparse one's view for data.
        if (sparse && gltf_view(gltf, json).stride > item_bytes)
            gltf_fail(gltf,
                      "accessors[%d] is sparse and interleaved; export it without one of those",
                      number);
        put_data(outline, json, use.what, own_count, item_bytes, true);
    }
    if (sparse) put_sparse(outline, sparse, use.what, own_count, item_bytes);
    outline_put(&outline->accessors, "}");
    return accessor;
}
