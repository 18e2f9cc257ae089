// The baked files, as the game's own decoder gives them.
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "assets/formats/sound.h"
#include "assets/mods/search_path.h"
#include "os/file.h"
#include "sound/sounds.h"

static const SoundId LOOPS[] = {
    SOUND_WORKS_CHAIN, SOUND_WORKS_ROLL, SOUND_LAMP_KINDLE, SOUND_BEAM_SING,   SOUND_BEAM_HUM,
    SOUND_LINE_STRAIN, SOUND_ROLLING,    SOUND_FUSE,        SOUND_BEAM_SIZZLE, SOUND_EXIT_HUM,
    SOUND_ROOM_TONE,   SOUND_RAIN,       SOUND_WIND,        SOUND_SURF,        SOUND_TORRENT,
    SOUND_CAVE,        SOUND_CLOCK,      SOUND_FIRE,        SOUND_CAT_PURR,    SOUND_CAT_BELL};

static const char *take_path(Arena *arena, const char *name, int take) {
    return data_own_path(arena, arena_format(arena, "sounds/%s_%d.ogg", name, take));
}

static Sound load(Arena *arena, const char *path) {
    Sound sound = {0};
    Error error = {0};
    if (!sound_load(arena, path, &sound, &error)) fail_msg("%s", error.message);
    return sound;
}

static float left_sample(const Sound *sound, uint32_t frame) {
    return (float)sound->samples[(size_t)(frame % sound->frame_count) * sound->channels] /
           INT16_MAX;
}

static void expect_clean_levels(const char *path, const Sound *sound) {
    uint32_t window = (uint32_t)sound->rate_hz / 10;
    double sum = 0, power = 0, most_power = 0, peak = 0;
    for (uint32_t i = 0; i < sound->frame_count; i++) {
        double sample = left_sample(sound, i),
               old = i >= window ? left_sample(sound, i - window) : 0;
        sum += sample;
        power += sample * sample - old * old;
        most_power = fmax(most_power, power);
        peak = fmax(peak, fabs(sample));
    }
    double loudest_db = 10 * log10(most_power / window), offset = sum / sound->frame_count;
    if (peak > 0.99) fail_msg("%s clips", path);
    if (fabs(offset) > 0.002) fail_msg("%s has a DC offset of %g", path, offset);
    if (loudest_db < -25 || loudest_db > -11) fail_msg("%s reaches %.1f dB", path, loudest_db);
}

static float bend_at(const Sound *sound, uint32_t frame) {
    return fabsf(left_sample(sound, frame - 1) - 2 * left_sample(sound, frame) +
                 left_sample(sound, frame + 1));
}

// The wave may bend no more sharply across the seam than it does in the moments around it.
static void expect_no_seam(const char *path, const Sound *sound) {
    sound_mend_seam(sound);
    uint32_t seam = sound->frame_count;
    float nearby = 0, across = max_float(bend_at(sound, seam - 1), bend_at(sound, seam));
    for (uint32_t i = 16; i < (uint32_t)sound->rate_hz / 20; i++)
        nearby = max_float(nearby, max_float(bend_at(sound, seam - i), bend_at(sound, seam + i)));
    if (across > nearby)
        fail_msg("%s bends by %g at its seam, and %g near it", path, (double)across,
                 (double)nearby);
}

static void expect_silent_ends(const char *path, const Sound *sound) {
    if (fabsf(left_sample(sound, 0)) > 0.01f)
        fail_msg("%s begins with a step of %g", path, (double)left_sample(sound, 0));
    if (fabsf(left_sample(sound, sound->frame_count - 1)) > 0.001f) fail_msg("%s is cut off", path);
}

TEST(every_sound_is_baked_at_an_even_level_with_clean_ends) {
    for (SoundId id = 0; id < SOUND_COUNT; id++) {
        if (!sound_info(id)->name) continue;
        Arena arena = {0};
        bool loops = id >= SOUND_FIRST_OF_GHOSTS &&
                     (id - SOUND_FIRST_OF_GHOSTS) % GHOST_SOUND_COUNT <= GHOST_SOUND_TELL;
        loops |= id >= SOUND_FIRST_OF_CREW && id < SOUND_FIRST_OF_GHOSTS &&
                 (id - SOUND_FIRST_OF_CREW) % CREW_ACT_COUNT != CREW_UNDONE;
        for (size_t i = 0; i < COUNT_OF(LOOPS); i++) loops |= LOOPS[i] == id;
        for (int take = 1; take == 1 || file_exists(take_path(&arena, sound_info(id)->name, take));
             take++) {
            const char *path = take_path(&arena, sound_info(id)->name, take);
            Sound sound = load(&arena, path);
            if (sound_info(id)->reach_m > 0 && sound.channels != 1)
                fail_msg("%s has a place, so it must be mono", path);
            expect_clean_levels(path, &sound);
            (loops ? expect_no_seam : expect_silent_ends)(path, &sound);
        }
        arena_free(&arena);
    }
}

TEST(the_layers_of_each_piece_loop_cleanly_and_stay_in_step) {
    for (Music music = MUSIC_TITLE; music < MUSIC_COUNT; music++) {
        Arena arena = {0};
        uint32_t calm_frames = 0;
        for (int layer = 0; layer < MUSIC_LAYER_COUNT && music_layers(music)[layer].name; layer++) {
            const char *path = take_path(&arena, music_layers(music)[layer].name, 1);
            Sound sound = load(&arena, path);
            if (layer == LAYER_CALM) calm_frames = sound.frame_count;
            assert_true(sound.frame_count > 0 && calm_frames % sound.frame_count == 0);
            expect_clean_levels(path, &sound);
            expect_no_seam(path, &sound);
        }
        arena_free(&arena);
    }
}

TEST(a_stream_gives_the_same_samples_round_and_round) {
    Arena arena = {0};
    Error error = {0};
    const char *path = take_path(&arena, "beam_hum", 1);
    Sound whole = load(&arena, path), mended = load(&arena, path);
    sound_mend_seam(&mended);
    Bytes bytes;
    SoundStream stream;
    assert_true(file_read(&arena, path, &bytes, &error) &&
                sound_stream_open(path, bytes, &stream, &error));
    enum { PIECE_FRAMES = 999 };
    for (uint32_t first = 0; first < 3 * whole.frame_count; first += PIECE_FRAMES) {
        int16_t stereo[2 * PIECE_FRAMES];
        sound_stream_loop(&stream, stereo, PIECE_FRAMES);
        for (uint32_t i = 0; i < 2 * PIECE_FRAMES; i++) {
            uint32_t frame = first + i / 2;
            const Sound *expected = frame < whole.frame_count ? &whole : &mended;
            assert_true(abs(stereo[i] - expected->samples[frame % whole.frame_count]) <= 1);
        }
    }
    sound_stream_close(&stream);
    arena_free(&arena);
}

TEST(a_file_that_is_cut_short_or_is_no_sound_is_refused_by_name) {
    Arena arena = {0};
    Bytes whole;
    Sound sound;
    assert_true(file_read(&arena, take_path(&arena, "dig_bite", 1), &whole, &(Error){0}));
    for (size_t size = 0; size < whole.size; size += 97) {
        Error error = {0};
        assert_false(sound_decode(&arena, "cut.ogg", (Bytes){whole.data, size}, &sound, &error));
        assert_non_null(strstr(error.message, "cut.ogg: "));
    }
    Error error = {0};
    assert_false(sound_decode(&arena, "a.ogg", (Bytes){(const uint8_t *)"RIFF....WAVE", 12}, &sound,
                              &error));
    assert_non_null(strstr(error.message, "a.ogg: the sound is damaged or cut short"));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_baked_at_an_even_level_with_clean_ends),
        cmocka_unit_test(the_layers_of_each_piece_loop_cleanly_and_stay_in_step),
        cmocka_unit_test(a_stream_gives_the_same_samples_round_and_round),
        cmocka_unit_test(a_file_that_is_cut_short_or_is_no_sound_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
