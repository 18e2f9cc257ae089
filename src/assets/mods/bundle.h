// bundle.h: a mod packed into one file (.ovl): "OVPK", a format version (u32), and a ZIP archive.
// It holds only the game's own forms, so a browser can open it, and a stranger's bytes never reach
// the libraries that read makers' files.
#pragma once

#include "assets/mods/zip.h"

// These hold for a mod in a .zip too.
enum { ARCHIVE_MAX_MB = 192, ARCHIVE_MAX_FILES = 4096 };

// What a small file may swell to once it is decoded.
enum { BUNDLE_MAX_MEGAPIXELS = 128, BUNDLE_MAX_SOUND_MINUTES = 45 };

bool bundle_recognise(Bytes bytes);
Bytes bundle_write(Arena *arena, const ZipEntries *files);

// Every name that it accepts is safe to write below a folder.
bool bundle_read(Arena *arena, const char *file, Bytes bytes, ZipEntries *out, Error *error);

// The same for a mod that was zipped by its maker, whose files may be of any kind. Folders, and
// what a system keeps for itself, are left out.
bool zipped_mod_read(Arena *arena, const char *file, Bytes bytes, ZipEntries *out, Error *error);
