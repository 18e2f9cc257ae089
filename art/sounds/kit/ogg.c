// Encodes a clip with libvorbis.
#include <string.h>
#include <vorbis/vorbisenc.h>

#include "os/file.h"
#include "sounds/kit/master.h"

#define CUE_QUALITY 0.15f
#define LONG_QUALITY 0.0f // the music and the weather, which are most of the bytes
#define LONG_FRAMES (4 * RATE_HZ)
enum { PIECE_FRAMES = 4096 };

typedef struct {
    vorbis_dsp_state dsp;
    vorbis_block block;
    ogg_stream_state stream;
    Writer file;
} Encoder;

static void put_pages(Encoder *encoder, int (*next_page)(ogg_stream_state *, ogg_page *)) {
    ogg_page page;
    while (next_page(&encoder->stream, &page)) {
        writer_put(&encoder->file, page.header, (size_t)page.header_len);
        writer_put(&encoder->file, page.body, (size_t)page.body_len);
    }
}

static void put_headers(Encoder *encoder) {
    vorbis_comment comment;
    ogg_packet headers[3];
    vorbis_comment_init(&comment);
    vorbis_analysis_headerout(&encoder->dsp, &comment, &headers[0], &headers[1], &headers[2]);
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        ogg_stream_packetin(&encoder->stream, &headers[i]);
    put_pages(encoder, ogg_stream_flush);
    vorbis_comment_clear(&comment);
}

// A count of 0 ends the stream.
static void put_frames(Encoder *encoder, const Clip *clip, int first, int count) {
    float **buffers = vorbis_analysis_buffer(&encoder->dsp, PIECE_FRAMES);
    for (int channel = 0; channel < clip->channels; channel++)
        memcpy(buffers[channel], clip->samples[channel] + first, (size_t)count * sizeof(float));
    vorbis_analysis_wrote(&encoder->dsp, count);
    while (vorbis_analysis_blockout(&encoder->dsp, &encoder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        put_pages(encoder, ogg_stream_pageout);
    }
}

void write_ogg(Clip *clip, const char *path) {
    float quality = clip->used_frames > LONG_FRAMES ? LONG_QUALITY : CUE_QUALITY;
    vorbis_info info;
    vorbis_info_init(&info);
    if (vorbis_encode_init_vbr(&info, clip->channels, RATE_HZ, quality) != 0)
        clip_fail(clip, "libvorbis cannot encode at %d Hz", RATE_HZ);
    Encoder encoder = {.file.arena = &clip->arena};
    vorbis_analysis_init(&encoder.dsp, &info);
    vorbis_block_init(&encoder.dsp, &encoder.block);
    ogg_stream_init(&encoder.stream, 1);

    put_headers(&encoder);
    for (int first = 0; first < clip->used_frames; first += PIECE_FRAMES)
        put_frames(&encoder, clip, first, min_int(PIECE_FRAMES, clip->used_frames - first));
    put_frames(&encoder, clip, 0, 0);
    put_pages(&encoder, ogg_stream_flush);

    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.dsp);
    vorbis_info_clear(&info);
    Error error = {0};
    if (!file_write(path, writer_bytes(&encoder.file), &error))
        clip_fail(clip, "%s", error.message);
}
