#include "assets/imports/vorbis.h"

#include <vorbis/vorbisenc.h>

#include "base/vec.h"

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
static void put_frames(Encoder *encoder, const VorbisDesc *desc, int first, int count) {
    float **buffers = vorbis_analysis_buffer(&encoder->dsp, PIECE_FRAMES);
    for (int channel = 0; channel < desc->channels; channel++)
        for (int i = 0; i < count; i++)
            buffers[channel][i] = desc->sample(desc->source, first + i, channel);
    vorbis_analysis_wrote(&encoder->dsp, count);
    while (vorbis_analysis_blockout(&encoder->dsp, &encoder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        put_pages(encoder, ogg_stream_pageout);
    }
}

bool vorbis_encode(Arena *arena, const VorbisDesc *desc, Bytes *out) {
    vorbis_info info;
    vorbis_info_init(&info);
    if (vorbis_encode_init_vbr(&info, desc->channels, desc->rate_hz, desc->quality) != 0) {
        vorbis_info_clear(&info);
        return false;
    }
    Encoder encoder = {.file.arena = arena};
    vorbis_analysis_init(&encoder.dsp, &info);
    vorbis_block_init(&encoder.dsp, &encoder.block);
    ogg_stream_init(&encoder.stream, 1);

    put_headers(&encoder);
    for (int first = 0; first < desc->frame_count; first += PIECE_FRAMES)
        put_frames(&encoder, desc, first, min_int(PIECE_FRAMES, desc->frame_count - first));
    put_frames(&encoder, desc, 0, 0);
    put_pages(&encoder, ogg_stream_flush);

    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.dsp);
    vorbis_info_clear(&info);
    *out = writer_bytes(&encoder.file);
    return true;
}
