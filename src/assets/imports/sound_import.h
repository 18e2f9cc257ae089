// sound_import.h: WAV, FLAC, MP3 and Opus, by libsndfile. Only sound.c calls this. The page has
// web/substitutes/sounds.c instead, which opens none.
#pragma once

#include "assets/formats/sound.h"

// Gives the format unchecked. The bytes must outlive the import. NULL after a failure.
SoundImport *sound_import_open(const char *file, Bytes bytes, Sound *format, Error *error);
void sound_import_close(SoundImport *import);

// Of a sound with 1 or 2 channels; a mono one may be read into 2. Gives the frames that it read.
int sound_import_read(SoundImport *import, int channels, int16_t *samples, int frame_count);
void sound_import_rewind(SoundImport *import);

// An MP3 file may only hint at its length. Call with what was read, to have the count corrected.
// Fails if the hint was so short that much of the file is left, which libsndfile will not read.
bool sound_import_settle_length(const SoundImport *import, const char *file, int frames_read,
                                Sound *sound, Error *error);
