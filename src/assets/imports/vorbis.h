// vorbis.h: writes Ogg Vorbis, by libvorbis. The same samples always give the same bytes. The
// game's own sounds are baked with it too.
#pragma once

#include "base/bytes.h"

typedef struct {
    int channels, rate_hz, frame_count;
    float quality; // 0 to 1
    const void *source;
    float (*sample)(const void *source, int frame, int channel); // -1 to 1
} VorbisDesc;

// False if libvorbis cannot work at that rate.
bool vorbis_encode(Arena *arena, const VorbisDesc *desc, Bytes *out);
