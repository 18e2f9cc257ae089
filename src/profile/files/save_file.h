// save_file.h: a text file that survives whatever happens to the game.
//
// - It is replaced by renaming, so a kill or a full disk leaves the old file or the new.
// - A copy is kept as NAME.bak. A damaged file is set aside as NAME.damaged-N and the copy is used.
// - A file from a newer version, or one that cannot be read, is never written.
// - A change is made to what is on the disk now, under a lock, so two games can share the file.
#pragma once

#include "assets/formats/ini.h"

typedef struct {
    const char *heading; // the comment on a new file's first line
    int32_t version;
    // A sealed file ends with the line [end], and is damaged without it or with any line that is
    // malformed. That suits a file which only the game writes.
    bool sealed;
    bool (*check)(const Ini *ini, Error *error); // false means damaged; may be NULL
} SaveFormat;

typedef enum {
    SAVE_READ,       // or there is none yet
    SAVE_RESTORED,   // it was damaged, and this is the backup
    SAVE_LOST,       // it was damaged, with no backup; this is what could be made of it
    SAVE_NEWER,      // this is what it holds, but it will not be written
    SAVE_UNREADABLE, // nor will this
} SaveState;

// Always gives a document. For any state but SAVE_READ, `why` has the file, the place and the
// cause.
SaveState save_file_read(Arena *arena, const SaveFormat *format, const char *path, Ini *out,
                         Error *why);

// The format that a document says it has, or 0.
int32_t save_file_version(const Ini *ini);

// Reads the file again, has `change` alter it, and writes it in the present format. It may wait for
// the lock and the disk.
typedef void SaveChangeFn(Ini *ini, void *context);
bool save_file_change(const SaveFormat *format, const char *path, SaveChangeFn *change,
                      void *context, Error *error);

// The format apart from the disk, for exporting and importing. Only a whole file parses.
Ini save_file_blank(Arena *arena, const SaveFormat *format, const char *file);
Bytes save_file_bytes(const SaveFormat *format, const Ini *ini);
bool save_file_parse(Arena *arena, const SaveFormat *format, const char *file, Bytes bytes,
                     Ini *out, Error *error);

// Keeps what a file held as NAME.damaged-N, before it is written over.
bool save_file_set_aside(const char *path, Bytes bytes, Error *error);
