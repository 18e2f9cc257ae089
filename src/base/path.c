#include "base/path.h"

#include <string.h>

#include "base/ascii.h"

const char *path_beside(Arena *arena, const char *file, const char *relative) {
    const char *slash = strrchr(file, '/');
    int folder_length = slash && relative[0] != '/' ? (int)(slash - file) + 1 : 0;
    return arena_format(arena, "%.*s%s", folder_length, file, relative);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

const char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path);
    return arena_copy_text(arena, name, strlen(name) - strlen(path_extension(name)));
}

static bool has_extension_among(const char *path, const char *const *extensions) {
    while (*extensions && !text_same(path_extension(path), *extensions)) extensions++;
    return *extensions != NULL;
}

bool path_is_picture(const char *path) {
    return has_extension_among(path, (const char *const[]){".png", ".jpg", ".jpeg", ".gif", ".bmp",
                                                           ".tga", ".pcx", ".webp", NULL});
}

bool path_is_sound(const char *path) {
    return has_extension_among(
        path, (const char *const[]){".ogg", ".oga", ".opus", ".wav", ".flac", ".mp3", NULL});
}

bool path_is_model(const char *path) {
    return has_extension_among(path, (const char *const[]){".obj", ".glb", ".gltf", ".ovm", NULL});
}
