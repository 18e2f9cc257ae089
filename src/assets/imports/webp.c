#include "assets/imports/webp.h"

#include <string.h>

#include <webp/decode.h>
#include <webp/demux.h>

enum { CHANNELS = 4, FORMAT_LOSSY = 1 };

static bool read_features(Bytes bytes, WebPBitstreamFeatures *out) {
    return bytes_start_with(bytes, "RIFF") &&
           WebPGetFeatures(bytes.data, bytes.size, out) == VP8_STATUS_OK;
}

bool webp_measure(Bytes bytes, int *width, int *height) {
    WebPBitstreamFeatures features;
    if (!read_features(bytes, &features)) return false;
    *width = features.width;
    *height = features.height;
    return true;
}

static bool decode_first_frame(Bytes bytes, uint8_t *rgba, size_t size) {
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){bytes.data, bytes.size}, NULL);
    uint8_t *frame;
    bool decoded = decoder && WebPAnimDecoderGetNext(decoder, &frame, &(int){0});
    if (decoded) memcpy(rgba, frame, size);
    WebPAnimDecoderDelete(decoder);
    return decoded;
}

bool webp_decode(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause) {
    WebPBitstreamFeatures features;
    size_t size = (size_t)width * (size_t)height * CHANNELS;
    return (read_features(bytes, &features) &&
            (features.has_animation ? decode_first_frame(bytes, rgba, size)
                                    : WebPDecodeRGBAInto(bytes.data, bytes.size, rgba, size,
                                                         width * CHANNELS) != NULL)) ||
           FAIL(cause, "cut short or spoilt");
}

bool webp_is_lossy(Bytes bytes) {
    WebPBitstreamFeatures features;
    return read_features(bytes, &features) && features.format == FORMAT_LOSSY;
}

Bytes webp_exif(Bytes bytes) {
    if (!read_features(bytes, &(WebPBitstreamFeatures){0})) return (Bytes){0};
    WebPDemuxer *demuxer = WebPDemux(&(WebPData){bytes.data, bytes.size});
    WebPChunkIterator found = {0};
    if (demuxer) WebPDemuxGetChunk(demuxer, "EXIF", 1, &found);
    Bytes exif = {found.chunk.bytes, found.chunk.size};
    WebPDemuxReleaseChunkIterator(&found);
    WebPDemuxDelete(demuxer);
    return exif;
}
