// Reads the file's JSON and its buffers.
#include <stdlib.h>
#include <string.h>

#include "assets/formats/locate.h"
#include "assets/formats/text.h"
#include "assets/imports/base64.h"
#include "assets/imports/gltf/document.h"
#include "os/file.h"

enum { MAX_BUFFERS = 4096 };

static Bytes read_within_limit(Gltf *gltf, const char *path) {
    Bytes bytes = {0};
    uint64_t size = file_size(path);
    if (size > gltf->bytes_left)
        gltf_fail(gltf, "a model and its buffers may be %d MB", MODEL_MAX_MB);
    if (!gltf_ok(gltf) || !file_read(gltf->scratch, path, &bytes, gltf->error)) return (Bytes){0};
    gltf->bytes_left -= size;
    return bytes;
}

static Bytes read_chunk(Reader *in, const char *type, const char *what) {
    uint32_t size = reader_u32(in);
    const uint8_t *found = reader_take(in, 4, 1, what);
    if (found && memcmp(found, type, 4) != 0) reader_fail(in, "%s should be here", what);
    const uint8_t *data = reader_take(in, size, 1, what);
    return (Bytes){data, data ? size : 0};
}

// Gives the JSON.
static Bytes split_binary(Gltf *gltf, Bytes file, Bytes *buffer) {
    Reader in = {gltf->path, file, 4, gltf->error};
    uint32_t version = reader_u32(&in), size = reader_u32(&in);
    if (version != 2) reader_fail(&in, "binary glTF %u; export it as glTF 2.0", version);
    Bytes json = read_chunk(&in, "JSON", "the JSON");
    if (in.at < file.size && in.at < size) *buffer = read_chunk(&in, "BIN", "the binary data");
    return json;
}

static void parse(Gltf *gltf, Bytes json) {
    Arena scratch = {0};
    char *text;
    if (text_decode(&scratch, gltf->path, json, &text, gltf->error)) {
        // Each value takes far more memory than its text does.
        size_t values = 0;
        for (const char *at = text; (at = strpbrk(at, ",[{")); at++) values++;
        const char *end = text;
        if (values > GLTF_MAX_VALUES)
            gltf_fail(gltf, "%zu values in its JSON; the limit is %d", values, GLTF_MAX_VALUES);
        else
            gltf->root = cJSON_ParseWithOpts(text, &end, false);
        int line = 1;
        for (const char *at = text; !gltf->root && at < end; at++) line += *at == '\n';
        if (!gltf->root)
            error_set(gltf->error, "%s:%d: not glTF: its JSON is broken", gltf->path, line);
    }
    arena_free(&scratch);
}

static void check_extensions(Gltf *gltf) {
    static const struct {
        const char *start, *advice; // with no advice it is read, or does not matter
    } KNOWN[] = {
        {"KHR_texture_transform"},
        {"KHR_materials_"},
        {"KHR_lights_punctual"},
        {"EXT_texture_webp"},
        {"KHR_draco_mesh_compression", "export it with Compression (Draco) turned off"},
        {"EXT_meshopt_compression", "export it without meshopt compression (gltfpack's -c)"},
        {"KHR_mesh_quantization", "export it without quantization (gltfpack's -noq)"},
        {"KHR_texture_basisu", "export its images as PNG or JPEG, not KTX2"},
        {"EXT_mesh_gpu_instancing", "export it with GPU Instances turned off"},
        {"", "export it with that extension turned off"},
    };
    JsonList required = json_list(gltf, gltf->root, "extensionsRequired", GLTF_MAX_VALUES);
    // From the last, since compression is listed after the quantization that comes with it.
    for (uint32_t i = required.count; i-- > 0;) {
        const char *name = cJSON_GetStringValue(required.items[i]);
        if (!name) continue;
        size_t row = 0;
        while (!text_starts_with(name, KNOWN[row].start)) row++;
        if (KNOWN[row].advice)
            gltf_fail(gltf, "it needs %.60s, which the game does not read; %s", name,
                      KNOWN[row].advice);
    }
}

bool gltf_read_data_uri(Gltf *gltf, Arena *arena, const char *uri, Bytes *out) {
    static const char MARK[] = ";base64,";
    if (!text_starts_with(uri, "data:")) return false;
    const char *mark = strstr(uri, MARK);
    if (!mark || base64_decode(arena, mark + strlen(MARK), out))
        gltf_fail(gltf, "the data in '%.40s...' is not base64", uri);
    return true;
}

const char *gltf_uri_path(Gltf *gltf, const char *uri) {
    char *path = arena_copy_text(gltf->scratch, uri, strnlen(uri, MODEL_MAX_NAME_BYTES)),
         *to = path;
    for (const char *at = path; *at; at++) {
        if (*at == '%' && strspn(at + 1, "0123456789abcdefABCDEF") >= 2) {
            char digits[] = {at[1], at[2], '\0'};
            *to++ = (char)strtol(digits, NULL, 16);
            at += 2;
        } else {
            *to++ = *at;
        }
    }
    *to = '\0';
    return path;
}

static Bytes read_buffer(Gltf *gltf, const char *uri) {
    Bytes bytes = {0};
    if (gltf_read_data_uri(gltf, gltf->scratch, uri, &bytes)) return bytes;
    const char *name = gltf_uri_path(gltf, uri);
    const char *path = locate_file(gltf->scratch, gltf->search, gltf->path, name);
    if (path) return read_within_limit(gltf, path);
    gltf_fail(gltf, "its buffer '%.200s' %s", name, locate_failure(gltf->search, gltf->path));
    return bytes;
}

void gltf_read_file(Gltf *gltf) {
    gltf->bytes_left = MODEL_MAX_MB << 20;
    Bytes json = read_within_limit(gltf, gltf->path), own_buffer = {0};
    if (bytes_start_with(json, "glTF")) json = split_binary(gltf, json, &own_buffer);
    if (gltf_ok(gltf)) parse(gltf, json);
    const char *version = json_text(json_member(gltf->root, "asset"), "version", "unknown");
    if (version[0] != '2')
        gltf_fail(gltf, "its glTF version is %.20s; export it as glTF 2.0", version);
    check_extensions(gltf);
    gltf->buffer_list = json_list(gltf, gltf->root, "buffers", MAX_BUFFERS);
    gltf->views = json_list(gltf, gltf->root, "bufferViews", GLTF_MAX_ACCESSORS);
    gltf->accessors = json_list(gltf, gltf->root, "accessors", GLTF_MAX_ACCESSORS);
    gltf->materials = json_list(gltf, gltf->root, "materials", MODEL_MAX_MATERIALS - 1);
    gltf->buffers = ARENA_NEW(gltf->scratch, Bytes, gltf->buffer_list.count);
    for (uint32_t i = 0; i < gltf->buffer_list.count && gltf_ok(gltf); i++) {
        const char *uri = json_text(gltf->buffer_list.items[i], "uri", NULL);
        gltf->buffers[i] = uri ? read_buffer(gltf, uri) : i == 0 ? own_buffer : (Bytes){0};
    }
}

GltfView gltf_view(Gltf *gltf, const cJSON *object) {
    int32_t number = json_index(gltf, json_member(object, "bufferView"), &gltf->views);
    const cJSON *json = number < 0 ? NULL : gltf->views.items[number];
    int32_t buffer = json_index(gltf, json_member(json, "buffer"), &gltf->buffer_list);
    if (buffer < 0) {
        gltf_fail(gltf, "some of its data is in no buffer");
        return (GltfView){0};
    }
    GltfView view = {(uint32_t)buffer, json_whole(gltf, json, "byteOffset", 0),
                     json_whole(gltf, json, "byteLength", 0),
                     json_whole(gltf, json, "byteStride", 0)};
    if (view.size == 0 || view.offset + view.size > gltf->buffers[buffer].size)
        gltf_fail(gltf, "bufferViews[%d] has %u bytes from byte %u, in a buffer of %zu", number,
                  view.size, view.offset, gltf->buffers[buffer].size);
    return view;
}
