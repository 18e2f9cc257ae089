// Writes a clip as Ogg Vorbis.
#include "assets/imports/vorbis.h"
#include "os/file.h"
#include "sounds/kit/master.h"

#define CUE_QUALITY 0.15f
#define LONG_QUALITY 0.0f // the music and the weather, which are most of the bytes
#define LONG_FRAMES (4 * RATE_HZ)

static float sample_of(const void *source, int frame, int channel) {
    const Clip *clip = source;
    return clip->samples[channel][frame];
}

void write_ogg(Clip *clip, const char *path) {
    float quality = clip->used_frames > LONG_FRAMES ? LONG_QUALITY : CUE_QUALITY;
    VorbisDesc desc = {clip->channels, RATE_HZ, clip->used_frames, quality, clip, sample_of};
    Bytes file = {0};
    Error error = {0};
    if (!vorbis_encode(&clip->arena, &desc, &file))
        clip_fail(clip, "libvorbis cannot encode at %d Hz", RATE_HZ);
    if (!file_write(path, file, &error)) clip_fail(clip, "%s", error.message);
}
