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

// In bytes; 0 when there is no such file.
uint64_t file_size(const char *path);

// Differs whenever the file has been written or replaced. 0 when there is no such file.
uint64_t file_stamp(const char *path);

typedef ARRAY(const char *) Paths;

bool folder_exists(const char *path);

// The paths of what a folder holds, in byte order, without what is hidden. None if it is absent.
Paths folder_list(Arena *arena, const char *folder);

// Makes the folder and any that are missing above it. `mode` is their permissions, as for mkdir.
bool folder_make(const char *path, unsigned mode, Error *error);

// `relative` as seen from the folder that holds `file`; an absolute path is kept as it is.
const char *path_beside(Arena *arena, const char *file, const char *relative);

// The path from the root, with no links in it, where the file exists; otherwise `path` as it is.
const char *path_absolute(Arena *arena, const char *path);

// Of "models/globe.obj": "globe.obj", ".obj" and "globe". With no extension, the second is "".
const char *path_name(const char *path);
const char *path_extension(const char *path);
const char *path_stem(Arena *arena, const char *path);

// By its extension.
bool path_is_picture(const char *path);

// The file to use for a name such as "models/globe.obj": a mod's, if one has it (base/mods.h), and
// otherwise the game's own.
const char *data_path(Arena *arena, const char *relative);

// The game's own, whatever the mods have. Its data is in $OVERDUE_DATA, or else in data/ or
// ../share/overdue beside the program, whatever the working directory.
const char *data_own_path(Arena *arena, const char *relative);
