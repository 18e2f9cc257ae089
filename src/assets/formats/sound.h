// sound.h: sound files, recognised by their content, to 16-bit samples: either all at once or, for
// music, a piece at a time. The page reads only Ogg Vorbis.
#pragma once

#include "base/bytes.h"

enum { SOUND_MAX_SECONDS = 600, SOUND_MAX_RATE_HZ = 96000 };

typedef struct {
    int channels; // 1 or 2
    int rate_hz;
    uint32_t frame_count; // at least 1; a frame is one sample for each channel
    int16_t *samples;     // left and right in turn
} Sound;

// `file` names the bytes in messages.
bool sound_decode(Arena *arena, const char *file, Bytes bytes, Sound *out, Error *error);
bool sound_load(Arena *arena, const char *path, Sound *out, Error *error);

// Whether it begins as Ogg Vorbis does. Such bytes never reach libsndfile.
bool sound_is_portable(Bytes bytes);

// Proves that the sound decodes, and gives it as Ogg Vorbis: the same bytes, if it was that. Always
// fails in the page.
bool sound_portable(Arena *arena, const char *file, Bytes bytes, Bytes *out, Error *error);

// Vorbis is lossy, so the two ends of a perfect loop no longer quite meet, and it ticks each time
// round. This bends the first few milliseconds to meet the end.
void sound_mend_seam(const Sound *sound);

// The mending of one channel.
typedef struct {
    float last, before_last, offset;
} Seam;

typedef struct SoundImport SoundImport;

typedef struct {
    Sound format;               // with no samples
    struct stb_vorbis *decoder; // one of these two, while it is open
    SoundImport *import;
    Seam seams[2];
} SoundStream;

static inline bool sound_stream_is_open(const SoundStream *stream) {
    return stream->decoder || stream->import;
}

// The bytes must outlive the stream. After a failure the stream is closed.
bool sound_stream_open(const char *file, Bytes bytes, SoundStream *out, Error *error);
void sound_stream_close(SoundStream *stream);

// The next frames, in stereo whatever the file has, going round to the start after the end
// with the seam mended.
void sound_stream_loop(SoundStream *stream, int16_t *stereo, int frame_count);
