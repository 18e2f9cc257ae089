// Stands in for assets/imports/sound_import.c, which needs libsndfile and libvorbis. What the page
// is given has been through sound_portable, so no import is ever open.
#include "assets/imports/sound_import.h"

SoundImport *sound_import_open(const char *file, Bytes bytes, Sound *format, Error *error) {
    (void)bytes, (void)format;
    error_set(error, "%s: is not an Ogg Vorbis sound, which is all that a browser plays", file);
    return NULL;
}

void sound_import_close(SoundImport *import) { (void)import; }

// NOLINTNEXTLINE(readability-non-const-parameter): as declared
int sound_import_read(SoundImport *import, int channels, int16_t *samples, int frame_count) {
    (void)import, (void)channels, (void)samples, (void)frame_count;
    return 0;
}

void sound_import_rewind(SoundImport *import) { (void)import; }

bool sound_import_settle_length(const SoundImport *import, const char *file, int frames_read,
                                Sound *sound, Error *error) {
    (void)import, (void)file, (void)frames_read, (void)sound, (void)error;
    return true;
}

bool sound_portable(Arena *arena, const char *file, Bytes bytes, Bytes *out, Error *error) {
    (void)arena, (void)bytes, (void)out;
    return FAIL(error, "%s: a browser cannot convert sounds", file);
}
