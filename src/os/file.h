// file.h: whole files in and out, and the folders that hold them.
#pragma once

#include "base/bytes.h"
#include "base/path.h"

enum { FILE_MAX_BYTES = 256 * 1024 * 1024 };

bool file_exists(const char *path);

// The same, but a link to nowhere counts too.
bool file_name_is_taken(const char *path);

bool file_is_link(const char *path);

// A zero byte follows the data, uncounted, so text can be parsed in place.
bool file_read(Arena *arena, const char *path, Bytes *out, Error *error);

// Reads no more than that. False for what is not an ordinary file.
bool file_starts_with(const char *path, const char *magic);

// Writes a temporary file, flushes it and renames it, so that `path` is always the old contents
// or the new, whenever the program is stopped.
bool file_write(const char *path, Bytes bytes, Error *error);

bool file_remove(const char *path);

// In bytes; 0 when there is no such file.
uint64_t file_size(const char *path);

// Differs whenever the file has been written or replaced. 0 when there is no such file.
uint64_t file_stamp(const char *path);

bool folder_exists(const char *path);

// The paths of what a folder holds, in byte order, without what is hidden. None if it is absent.
Paths folder_list(Arena *arena, const char *folder);

// Makes the folder and any that are missing above it. `mode` is their permissions, as for mkdir.
bool folder_make(const char *path, unsigned mode, Error *error);

// With all that it holds. Links are removed, and not followed.
void folder_remove(const char *path);

// The path from the root, with no links in it, where the file exists; otherwise `path` as it is.
const char *path_absolute(Arena *arena, const char *path);
