#include "assets/formats/sound.h"

#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "assets/imports/sound_import.h"
#include "base/vec.h"
#include "os/file.h"

enum { PAGE_HEADER_BYTES = 27 }; // the last of them counts the segments, whose sizes follow

static bool check_format(const char *file, const Sound *sound, Error *error) {
    if (sound->channels > 2)
        return FAIL(error, "%s: has %d channels, but a sound may have 1 or 2", file,
                    sound->channels);
    if (sound->rate_hz < 1 || sound->rate_hz > SOUND_MAX_RATE_HZ)
        return FAIL(error, "%s: its sample rate is not between 1 and %d Hz", file,
                    SOUND_MAX_RATE_HZ);
    if (sound->frame_count == 0) return FAIL(error, "%s: holds no sound, or is cut short", file);
    if (sound->frame_count / (uint32_t)sound->rate_hz > SOUND_MAX_SECONDS)
        return FAIL(error, "%s: lasts more than %d seconds", file, SOUND_MAX_SECONDS);
    return true;
}

// The decoder leaks if its headers stop short, so it is given no file that ends inside a page.
static bool has_whole_pages(Bytes bytes) {
    size_t at = 0;
    while (at + 4 <= bytes.size && memcmp(bytes.data + at, "OggS", 4) == 0) {
        if (at + PAGE_HEADER_BYTES > bytes.size) return false;
        size_t sizes = at + PAGE_HEADER_BYTES, count = bytes.data[sizes - 1];
        at = sizes + count;
        for (size_t i = 0; i < count && at <= bytes.size; i++) at += bytes.data[sizes + i];
    }
    return at <= bytes.size;
}

bool sound_is_portable(Bytes bytes) {
    static const char SIGNATURE[] = "\1vorbis";
    if (bytes.size < PAGE_HEADER_BYTES || memcmp(bytes.data, "OggS", 4) != 0) return false;
    size_t packet = PAGE_HEADER_BYTES + (size_t)bytes.data[PAGE_HEADER_BYTES - 1];
    return packet + strlen(SIGNATURE) <= bytes.size &&
           memcmp(bytes.data + packet, SIGNATURE, strlen(SIGNATURE)) == 0;
}

static bool open_vorbis(const char *file, Bytes bytes, SoundStream *out, Error *error) {
    if (!has_whole_pages(bytes)) return FAIL(error, "%s: is cut short", file);
    int cause = 0;
    out->decoder = stb_vorbis_open_memory(bytes.data, (int)bytes.size, &cause, NULL);
    if (!out->decoder) return FAIL(error, "%s: its Vorbis headers are missing or damaged", file);

    stb_vorbis_info info = stb_vorbis_get_info(out->decoder);
    out->format = (Sound){info.channels, (int)info.sample_rate,
                          stb_vorbis_stream_length_in_samples(out->decoder)};
    return true;
}

bool sound_stream_open(const char *file, Bytes bytes, SoundStream *out, Error *error) {
    *out = (SoundStream){0};
    if (bytes.size > FILE_MAX_BYTES) return FAIL(error, "%s: is too large", file);
    if (sound_is_portable(bytes))
        open_vorbis(file, bytes, out, error);
    else
        out->import = sound_import_open(file, bytes, &out->format, error);
    if (sound_stream_is_open(out) && check_format(file, &out->format, error)) return true;
    sound_stream_close(out);
    return false;
}

void sound_stream_close(SoundStream *stream) {
    if (stream->decoder) stb_vorbis_close(stream->decoder);
    if (stream->import) sound_import_close(stream->import);
    stream->decoder = NULL;
    stream->import = NULL;
}

static int read_frames(SoundStream *stream, int channels, int16_t *samples, int frame_count) {
    if (stream->import) return sound_import_read(stream->import, channels, samples, frame_count);
    return stb_vorbis_get_samples_short_interleaved(stream->decoder, channels, samples,
                                                    channels * frame_count);
}

static void rewind_stream(SoundStream *stream) {
    if (stream->import)
        sound_import_rewind(stream->import);
    else
        stb_vorbis_seek_start(stream->decoder);
}

enum { MEND_FRAMES = 256 };
#define MEND_DECAY 0.95f

static void mend(Seam *seam, int16_t *sample, bool at_seam) {
    float expected = 2 * seam->last - seam->before_last;
    seam->offset = at_seam                   ? expected - (float)*sample
                   : fabsf(seam->offset) > 1 ? seam->offset * MEND_DECAY
                                             : 0;
    seam->before_last = seam->last;
    seam->last = clamp((float)*sample + seam->offset, INT16_MIN, INT16_MAX);
    *sample = (int16_t)seam->last;
}

void sound_mend_seam(const Sound *sound) {
    if (sound->frame_count < 2 * MEND_FRAMES) return;
    size_t stride = (size_t)sound->channels, count = sound->frame_count * stride;
    for (size_t channel = 0; channel < stride; channel++) {
        int16_t *samples = sound->samples + channel;
        Seam seam = {samples[count - stride], samples[count - 2 * stride]};
        for (size_t i = 0; i < MEND_FRAMES; i++) mend(&seam, &samples[i * stride], i == 0);
    }
}

void sound_stream_loop(SoundStream *stream, int16_t *stereo, int frame_count) {
    bool rewound = false;
    while (frame_count > 0) {
        int got = read_frames(stream, 2, stereo, frame_count);
        if (got == 0 && rewound) break; // a damaged file must not spin here
        for (int i = 0; i < 2 * got; i++) mend(&stream->seams[i % 2], &stereo[i], rewound && i < 2);
        rewound = got == 0;
        if (rewound) rewind_stream(stream);
        stereo += 2 * got;
        frame_count -= got;
    }
    memset(stereo, 0, 2 * sizeof *stereo * (size_t)frame_count);
}

bool sound_decode(Arena *arena, const char *file, Bytes bytes, Sound *out, Error *error) {
    SoundStream stream;
    if (!sound_stream_open(file, bytes, &stream, error)) return false;
    *out = stream.format;
    out->samples = ARENA_NEW(arena, int16_t, (size_t)out->frame_count * (size_t)out->channels);
    int got = read_frames(&stream, out->channels, out->samples, (int)out->frame_count);
    bool settled =
        !stream.import || sound_import_settle_length(stream.import, file, got, out, error);
    sound_stream_close(&stream);
    if (!settled) return false;
    if ((uint32_t)got == out->frame_count) return true;
    return FAIL(error, "%s: is damaged or cut short after %d of %u frames", file, got,
                out->frame_count);
}

bool sound_load(Arena *arena, const char *path, Sound *out, Error *error) {
    Bytes bytes;
    return file_read(arena, path, &bytes, error) && sound_decode(arena, path, bytes, out, error);
}
