// zip.h: as much of the ZIP format as an export needs. No library for it links into WebAssembly.
#pragma once

#include "base/bytes.h"

enum { ZIP_MAX_ENTRIES = 65535 };

typedef struct {
    const char *name; // a path inside the archive
    Bytes bytes;
} ZipEntry;

typedef ARRAY(ZipEntry) ZipEntries;

bool zip_recognise(Bytes bytes);

// The entries are stored as they are, since replays are deflated already.
Bytes zip_write(Arena *arena, const ZipEntries *entries);

// Reads stored and deflated entries, so an archive may have been unpacked and packed again. It
// refuses one that would unpack to more than `budget_bytes`.
bool zip_read(Arena *arena, const char *file, Bytes bytes, size_t budget_bytes, ZipEntries *out,
              Error *error);
