// path.h: the parts of a path, from its spelling alone.
#pragma once

#include <stdbool.h>

#include "base/arena.h"

typedef ARRAY(const char *) Paths;

// `relative` as seen from the folder that holds `file`; an absolute path is kept as it is.
const char *path_beside(Arena *arena, const char *file, const char *relative);

// Of "models/globe.obj": "globe.obj", ".obj" and "globe". With no extension, the second is "".
const char *path_name(const char *path);
const char *path_extension(const char *path);
const char *path_stem(Arena *arena, const char *path);

// By its extension. An MD2 file is not among the models, since it can only be a ghost.
bool path_is_picture(const char *path);
bool path_is_sound(const char *path);
bool path_is_model(const char *path);
