// sound.h: Ogg Vorbis to 16-bit samples, either all at once or, for music, a piece at a time.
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

// Vorbis is lossy, so the two ends of a perfect loop no longer quite meet, and it ticks each time
// round. This bends the first few milliseconds to meet the end.
void sound_mend_seam(const Sound *sound);

// The mending of one channel.
typedef struct {
    float last, before_last, offset;
} Seam;

typedef struct {
    Sound format;               // with no samples
    struct stb_vorbis *decoder; // NULL while it is closed
    Seam seams[2];
} SoundStream;

// The bytes must outlive the stream. After a failure the stream is closed.
bool sound_stream_open(const char *file, Bytes bytes, SoundStream *out, Error *error);
void sound_stream_close(SoundStream *stream);

// The next frames, in stereo whatever the file has, going round to the start after the end
// with the seam mended.
void sound_stream_loop(SoundStream *stream, int16_t *stereo, int frame_count);
