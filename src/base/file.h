// file.h: whole files in and out, and where the game's own data is. The sim never includes this.
#pragma once

#include "base/bytes.h"

enum { FILE_MAX_BYTES = 256 * 1024 * 1024 };

bool file_exists(const char *path);

// A zero byte follows the data, uncounted, so text can be parsed in place.
bool file_read(Arena *arena, const char *path, Bytes *out, Error *error);

// Writes a temporary file, flushes it and renames it, so that `path` is always the old contents
// or the new, whenever the program is stopped.
bool file_write(const char *path, Bytes bytes, Error *error);

// `relative` as seen from the folder that holds `file`; an absolute path is kept as it is.
const char *path_beside(Arena *arena, const char *file, const char *relative);

// A path in the game's data, such as "models/globe.obj". The data is in $OVERDUE_DATA, or else in
// data/ or ../share/overdue beside the program, whatever the working directory.
const char *data_path(Arena *arena, const char *relative);

// The path from the root, where the file exists; otherwise `path` as it is.
const char *path_absolute(Arena *arena, const char *path);
