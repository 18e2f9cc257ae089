// progress_file.h: Progress as the text of progress.ini. docs/saves.md has the format.
#pragma once

#include "profile/files/save_file.h"
#include "profile/progress/progress.h"

extern const SaveFormat PROGRESS_FORMAT;

// Merges what the document holds into `progress`. Gives false at a value that makes no sense, but
// still takes all the others.
bool progress_read(Progress *progress, const Ini *ini, Error *error);

// Merges in both directions, and leaves alone whatever else the document holds.
void progress_write(Progress *progress, Ini *ini);

// The same with the file as it is now.
bool progress_save(Progress *progress, const char *path, Error *error);

// As a whole file.
Bytes progress_bytes(const Progress *progress, Arena *arena);
