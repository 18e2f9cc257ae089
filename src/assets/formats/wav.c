#include "assets/formats/wav.h"

#include "os/file.h"

bool wav_save(const char *path, const Sound *sound, Error *error) {
    enum { HEADER_BYTES_AFTER_SIZE = 36, FORMAT_BYTES = 16, FORMAT_PCM = 1, SAMPLE_BITS = 16 };
    Arena arena = {0};
    Writer writer = {.arena = &arena};
    uint16_t frame_bytes = (uint16_t)(sound->channels * SAMPLE_BITS / 8);
    uint32_t data_bytes = sound->frame_count * frame_bytes;
    writer_put(&writer, "RIFF", 4);
    writer_u32(&writer, HEADER_BYTES_AFTER_SIZE + data_bytes);
    writer_put(&writer, "WAVEfmt ", 8);
    writer_u32(&writer, FORMAT_BYTES);
    writer_u16(&writer, FORMAT_PCM);
    writer_u16(&writer, (uint16_t)sound->channels);
    writer_u32(&writer, (uint32_t)sound->rate_hz);
    writer_u32(&writer, (uint32_t)sound->rate_hz * frame_bytes);
    writer_u16(&writer, frame_bytes);
    writer_u16(&writer, SAMPLE_BITS);
    writer_put(&writer, "data", 4);
    writer_u32(&writer, data_bytes);
    for (uint32_t i = 0; i < data_bytes / 2; i++) writer_u16(&writer, (uint16_t)sound->samples[i]);
    bool written = file_write(path, writer_bytes(&writer), error);
    arena_free(&arena);
    return written;
}
