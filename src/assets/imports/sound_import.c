#include "assets/imports/sound_import.h"

#include <stdio.h>
#include <string.h>

#include <sndfile.h>

#include "assets/imports/vorbis.h"
#include "base/vec.h"

#define FULL_SCALE 32768.0f
#define PORTABLE_QUALITY 0.5f
enum { PIECE_FRAMES = 512, MOST_DECIMATION = 4 };

struct SoundImport {
    Arena arena; // which holds this
    Bytes bytes;
    sf_count_t at;
    SNDFILE *file;
    SF_INFO info;
    int decimation; // frames of the file to each of ours: 2 for a studio's 192 kHz
};

static sf_count_t get_length(void *data) {
    const SoundImport *import = data;
    return (sf_count_t)import->bytes.size;
}

static sf_count_t tell(void *data) {
    const SoundImport *import = data;
    return import->at;
}

static sf_count_t seek(sf_count_t offset, int whence, void *data) {
    SoundImport *import = data;
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? import->at : get_length(data);
    if (offset < -from) return -1;
    import->at = offset > get_length(data) - from ? get_length(data) : from + offset;
    return import->at;
}

static sf_count_t read_bytes(void *out, sf_count_t count, void *data) {
    SoundImport *import = data;
    sf_count_t from = import->at;
    if (count <= 0) return 0;
    count = seek(count, SEEK_CUR, data) - from;
    memcpy(out, import->bytes.data + from, (size_t)count);
    return count;
}

static bool is_mp3_frame(const uint8_t *at) { return at[0] == 0xFF && at[1] >= 0xE0; }

// libsndfile knows many rarer formats, which stay out of a stranger's reach.
static bool is_usual(Bytes bytes) {
    static const char *const SIGNATURES[] = {"RIFF", "RF64", "fLaC", "OggS", "ID3"};
    if (bytes.size < 4) return false;
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (memcmp(bytes.data, SIGNATURES[i], strlen(SIGNATURES[i])) == 0) return true;
    return is_mp3_frame(bytes.data);
}

SoundImport *sound_import_open(const char *file, Bytes bytes, Sound *format, Error *error) {
    if (!is_usual(bytes)) {
        error_set(error, "%s: is not an Ogg Vorbis, Opus, WAV, FLAC or MP3 sound", file);
        return NULL;
    }
    Arena arena = {.block_bytes = sizeof(SoundImport)};
    SoundImport *import = ARENA_NEW(&arena, SoundImport, 1);
    *import = (SoundImport){.arena = arena, .bytes = bytes};
    SF_VIRTUAL_IO io = {.get_filelen = get_length, .seek = seek, .read = read_bytes, .tell = tell};
    import->file = sf_open_virtual(&io, SFM_READ, &import->info, import);
    if (!import->file || import->info.frames == SF_COUNT_MAX) {
        error_set(error, "%s: the sound is damaged or cut short (%s)", file,
                  import->file ? "it does not give its length" : sf_strerror(NULL));
        sound_import_close(import);
        return NULL;
    }
    import->decimation = 1;
    while (import->info.samplerate / import->decimation > SOUND_MAX_RATE_HZ &&
           import->decimation < MOST_DECIMATION)
        import->decimation *= 2;
    sf_count_t frames = import->info.frames / import->decimation;
    *format = (Sound){import->info.channels, import->info.samplerate / import->decimation,
                      frames < UINT32_MAX ? (uint32_t)frames : UINT32_MAX};
    return import;
}

void sound_import_close(SoundImport *import) {
    if (import->file) sf_close(import->file);
    Arena arena = import->arena;
    arena_free(&arena);
}

// Floats may pass full scale, and libsndfile would wrap them round.
static int16_t mean_sample(const SoundImport *import, const float *piece, int frame, int channel) {
    int channels = import->info.channels;
    float sum = 0;
    for (int i = 0; i < import->decimation; i++)
        sum += piece[(frame * import->decimation + i) * channels + channel % channels];
    if (isnan(sum)) return 0;
    return (int16_t)lrintf(
        clamp(sum * FULL_SCALE / (float)import->decimation, INT16_MIN, INT16_MAX));
}

int sound_import_read(SoundImport *import, int channels, int16_t *samples, int frame_count) {
    float piece[2 * MOST_DECIMATION * PIECE_FRAMES];
    int done = 0;
    while (done < frame_count) {
        sf_count_t wanted = min_int(frame_count - done, PIECE_FRAMES);
        int got = (int)(sf_readf_float(import->file, piece, wanted * import->decimation) /
                        import->decimation);
        if (got <= 0) break;
        for (int frame = 0; frame < got; frame++)
            for (int channel = 0; channel < channels; channel++)
                *samples++ = mean_sample(import, piece, frame, channel);
        done += got;
    }
    return done;
}

void sound_import_rewind(SoundImport *import) { sf_seek(import->file, 0, SEEK_SET); }

bool sound_import_settle_length(const SoundImport *import, const char *file, int frames_read,
                                Sound *sound, Error *error) {
    enum { TAG_BYTES = 16384, PADDING_BYTES = 3000 }; // the second is two of the largest frames
    if ((import->info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG || frames_read == 0)
        return true;
    sound->frame_count = (uint32_t)frames_read;
    size_t left = import->bytes.size - (size_t)import->at;
    // With no header to give the length, it is guessed from the first frame, and reading stops
    // there.
    bool has_more = left > PADDING_BYTES && is_mp3_frame(import->bytes.data + import->at);
    return (!has_more && left <= TAG_BYTES + import->bytes.size / 4) ||
           FAIL(error, "%s: only its first %d seconds can be read; save it again from an editor",
                file, frames_read / sound->rate_hz);
}

static float sample_of(const void *source, int frame, int channel) {
    const Sound *sound = source;
    return (float)sound->samples[frame * sound->channels + channel] / FULL_SCALE;
}

bool sound_portable(Arena *arena, const char *file, Bytes bytes, Bytes *out, Error *error) {
    Arena scratch = {0};
    Sound sound;
    bool done = sound_decode(&scratch, file, bytes, &sound, error);
    if (done && !sound_is_portable(bytes))
        done = vorbis_encode(&scratch,
                             &(VorbisDesc){sound.channels, sound.rate_hz, (int)sound.frame_count,
                                           PORTABLE_QUALITY, &sound, sample_of},
                             &bytes) ||
               FAIL(error, "%s: Ogg Vorbis cannot hold a sound at %d Hz", file, sound.rate_hz);
    if (done) *out = (Bytes){arena_copy(arena, bytes.data, bytes.size, 1), bytes.size};
    arena_free(&scratch);
    return done;
}
