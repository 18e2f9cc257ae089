#include <string.h>

#include <sndfile.h>

#include "assets/formats/sound.h"
#include "base/vec.h"
#include "os/file.h"
#include "support/files.h"

enum { TONE_HZ = 400 };

// A quarter of a second of a tone, which is half as loud in the second channel.
static Bytes tone(int format, int channels, int rate_hz, float peak) {
    const char *path = files_path("tone");
    SNDFILE *file = sf_open(
        path, SFM_WRITE, &(SF_INFO){.samplerate = rate_hz, .channels = channels, .format = format});
    assert_non_null(file);
    for (int i = 0; i < rate_hz / 4; i++) {
        float value = peak * sinf(6.2831853f * TONE_HZ * (float)i / (float)rate_hz);
        sf_writef_float(file, (float[]){value, value / 2, 0}, 1);
    }
    sf_close(file);
    Bytes bytes;
    assert_true(file_read(files_arena(), path, &bytes, &(Error){0}));
    return bytes;
}

static Sound decoded(Bytes bytes) {
    Sound sound;
    Error error = {0};
    sound_decode(files_arena(), "a", bytes, &sound, &error);
    assert_string_equal(error.message, "");
    return sound;
}

// Of the tone, by correlation over 40 periods.
static float amplitude(const Sound *sound, int channel) {
    int count = sound->rate_hz / 10;
    float sine = 0, cosine = 0;
    for (int i = count; i < 2 * count; i++) {
        float phase_rad = 6.2831853f * TONE_HZ * (float)i / (float)sound->rate_hz;
        float value = (float)sound->samples[i * sound->channels + channel] / 32768;
        sine += value * sinf(phase_rad);
        cosine += value * cosf(phase_rad);
    }
    return 2 * hypotf(sine, cosine) / (float)count;
}

TEST(every_format_keeps_its_pitch_and_level_and_converts_to_vorbis) {
    const int kinds[][4] = {{SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1, 8000, 8000},
                            {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 2, 44100, 44100},
                            {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 2, 192000, 96000},
                            {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 1, 22050, 22050},
                            {SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 2, 48000, 48000},
                            {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 2, 44100, 44100},
                            {SF_FORMAT_OGG | SF_FORMAT_OPUS, 1, 48000, 48000}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Bytes files[3] = {tone(kinds[i][0], kinds[i][1], kinds[i][2], 0.5f)};
        for (size_t j = 0; j < 2; j++) {
            assert_int_equal(sound_is_portable(files[j]), j);
            assert_true(sound_portable(files_arena(), "a", files[j], &files[j + 1], &(Error){0}));
            Sound sound = decoded(files[j]);
            assert_int_equal(sound.channels, kinds[i][1]);
            assert_int_equal(sound.rate_hz, kinds[i][3]);
            assert_int_equal(sound.frame_count, sound.rate_hz / 4);
            assert_float_equal(amplitude(&sound, 0), 0.5f, 0.03f);
            if (sound.channels == 2) assert_float_equal(amplitude(&sound, 1), 0.25f, 0.03f);
        }
        assert_int_equal(files[2].size, files[1].size);
        assert_memory_equal(files[2].data, files[1].data, files[1].size);
    }
}

TEST(floats_beyond_full_scale_are_clipped) {
    Sound sound = decoded(tone(SF_FORMAT_WAV | SF_FORMAT_FLOAT, 1, 8000, 1.5f));
    assert_int_equal(sound.samples[5], INT16_MAX);
    assert_int_equal(sound.samples[15], INT16_MIN);
}

TEST(a_mono_file_streams_in_stereo_round_and_round) {
    Bytes bytes = tone(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 1, 8000, 0.5f);
    SoundStream stream;
    int16_t stereo[5000][2];
    assert_true(sound_stream_open("a", bytes, &stream, &(Error){0}));
    sound_stream_loop(&stream, stereo[0], COUNT_OF(stereo));
    sound_stream_close(&stream);
    assert_in_range(stereo[4505][0], 16380, 16388);
    assert_int_equal(stereo[4505][1], stereo[4505][0]);
}

static void assert_refused(Bytes bytes, const char *cause) {
    Error error = {0};
    assert_false(sound_decode(files_arena(), "a.wav", bytes, &(Sound){0}, &error));
    assert_mentions(error.message, cause);
}

TEST(what_is_past_a_limit_or_damaged_is_refused_by_name) {
    assert_refused(tone(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 3, 8000, 1), "a.wav: has 3 channels");
    assert_refused(tone(SF_FORMAT_AU | SF_FORMAT_PCM_16, 1, 8000, 1), "a.wav: is not an Ogg");
    Bytes flac = tone(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 1, 44100, 0.5f);
    assert_refused((Bytes){flac.data, flac.size / 2}, "cut short");
    enum { FRAME_COUNT_AT = 22 };
    uint8_t *endless = arena_copy(files_arena(), flac.data, flac.size, 1);
    endless[FRAME_COUNT_AT] = 0xFF;
    assert_refused((Bytes){endless, flac.size}, "a.wav: lasts more than 600 seconds");
}

TEST(an_mp3_that_goes_on_past_its_stated_length_is_not_cut_off_in_silence) {
    Bytes once = tone(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 1, 44100, 0.5f);
    Writer joined = {files_arena()};
    for (size_t size = 10000; size <= 100000; size *= 10) {
        while (joined.size < size) writer_put(&joined, once.data, once.size);
        assert_refused(writer_bytes(&joined), "a.wav: only its first 0 seconds can be read");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_keeps_its_pitch_and_level_and_converts_to_vorbis),
        cmocka_unit_test(floats_beyond_full_scale_are_clipped),
        cmocka_unit_test(a_mono_file_streams_in_stereo_round_and_round),
        cmocka_unit_test(what_is_past_a_limit_or_damaged_is_refused_by_name),
        cmocka_unit_test(an_mp3_that_goes_on_past_its_stated_length_is_not_cut_off_in_silence),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
