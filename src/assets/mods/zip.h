// zip.h: as much of the ZIP format as exports and mods need. No library for it links into
// WebAssembly.
#pragma once

#include "base/bytes.h"

#define ZIP_MAGIC "PK\3\4"
enum { ZIP_MAX_ENTRIES = 65535 };

typedef struct {
    const char *name; // a path inside the archive
    Bytes bytes;
    Bytes deflated; // to be written in their place; may be empty
} ZipEntry;

typedef ARRAY(ZipEntry) ZipEntries;

bool zip_recognise(Bytes bytes);

Bytes zip_write(Arena *arena, const ZipEntries *entries);

// Reads stored and deflated entries, so an archive may have been unpacked and packed again. It
// refuses one that would unpack to more than `budget_bytes`.
bool zip_read(Arena *arena, const char *file, Bytes bytes, size_t budget_bytes, ZipEntries *out,
              Error *error);
