#include "assets/formats/model.h"

#include "assets/formats/obj/obj.h"
#include "assets/formats/ovm.h"
#include "assets/imports/gltf.h"
#include "base/ascii.h"
#include "os/file.h"
#include "os/log.h"

typedef bool LoadFn(Arena *arena, const SearchPath *search, const char *path, Model *out,
                    Error *error);

static bool ovm_load(Arena *arena, __attribute__((unused)) const SearchPath *search,
                     const char *path, Model *out, Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    bool loaded =
        file_read(&scratch, path, &bytes, error) && ovm_decode(arena, path, bytes, out, error);
    arena_free(&scratch);
    return loaded;
}

typedef struct {
    const char *extension, *name;
    LoadFn *load;
} Format;

// Never by content, so that a packed model cannot lead to another reader.
static const Format *format_of(const char *path) {
    static const Format FORMATS[] = {{".obj", "obj", obj_load},
                                     {".ovm", "ovm", ovm_load},
                                     {".glb", "gltf", gltf_load},
                                     {".gltf", "gltf", gltf_load}};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (text_ends_with(path, FORMATS[i].extension)) return &FORMATS[i];
    return &FORMATS[0];
}

const char *model_format(const char *path) { return format_of(path)->name; }

bool model_load(Arena *arena, const SearchPath *search, const char *path, Model *out,
                Error *error) {
    return format_of(path)->load(arena, search, path, out, error);
}

void model_note_missing(Arena *arena, Model *model, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_format_list(arena, format, arguments);
    va_end(arguments);
    warn("%s", message);
    if (!model->missing) model->missing = message;
}

uint32_t model_most_frames(const Model *model) {
    uint32_t points = model->vertices.count, half_of_triangles = model->indices.count / 6;
    if (points < half_of_triangles) points = half_of_triangles;
    return points > MODEL_MAX_POINTS / MODEL_MAX_FRAMES ? MODEL_MAX_POINTS / points
                                                        : MODEL_MAX_FRAMES;
}
