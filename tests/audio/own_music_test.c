#include <stdio.h>

#include "assets/formats/wav.h"
#include "assets/mods/mods.h"
#include "audio/audio.h"
#include "support/own_mod.h"

enum { RATE_HZ = AUDIO_RATE_HZ, BLOCK_FRAMES = RATE_HZ / 60, TUNE_HZ = 4500, BOSS_HZ = 6000 };

static void put_tone(const char *name, int hz, float peak) {
    int16_t samples[RATE_HZ / 10];
    for (int i = 0; i < (int)COUNT_OF(samples); i++)
        samples[i] = (int16_t)(INT16_MAX * peak * sinf(TAU * (float)(hz * i % RATE_HZ) / RATE_HZ));
    assert_true(wav_save(own_mod_put(name, ""), &(Sound){1, RATE_HZ, COUNT_OF(samples), samples},
                         &(Error){0}));
}

typedef struct {
    float all_db, tune_db, boss_db;
} Heard;

static float tone_power(const float *stereo, int hz) {
    float sine = 0, cosine = 0;
    for (size_t i = 0; i < BLOCK_FRAMES; i++) {
        sine += stereo[2 * i] * sinf(TAU * (float)hz * (float)i / RATE_HZ) / BLOCK_FRAMES;
        cosine += stereo[2 * i] * cosf(TAU * (float)hz * (float)i / RATE_HZ) / BLOCK_FRAMES;
    }
    return 2 * (sine * sine + cosine * cosine);
}

// Over the last of three seconds.
static Heard listen(Audio *audio, const char *music, int layer) {
    SoundScene scene = {.music = MUSIC_OF_THEME(THEME_LIBRARY)};
    snprintf(scene.own_music, sizeof scene.own_music, "%s", music);
    scene.music_layers[layer] = 1;
    float stereo[2 * BLOCK_FRAMES], all = 0, tune = 0, boss = 0;
    for (int block = -120; block < 60; block++) {
        audio_play(audio, &scene, 1 / 60.0f);
        audio_render(audio, stereo, BLOCK_FRAMES);
        if (block < 0) continue;
        for (size_t i = 0; i < BLOCK_FRAMES; i++)
            all += stereo[2 * i] * stereo[2 * i] / BLOCK_FRAMES;
        tune += tone_power(stereo, TUNE_HZ);
        boss += tone_power(stereo, BOSS_HZ);
    }
    return (Heard){10 * log10f(all / 60 + 1e-12f), 10 * log10f(tune / 60 + 1e-12f),
                   10 * log10f(boss / 60 + 1e-12f)};
}

TEST(a_levels_music_loops_at_the_themes_level_and_has_its_layers) {
    put_tone("sounds/loud.wav", TUNE_HZ, 1);
    put_tone("sounds/soft.wav", TUNE_HZ, 0.05f);
    put_tone("sounds/soft_boss.wav", BOSS_HZ, 0.5f);
    own_mod_put("sounds/spoilt.wav", "RIFF");
    SearchPath *search = search_path_create(files_arena());
    assert_true(mods_add(search, files_path("."), &(Error){0}));
    Audio *audio = audio_open(&(AudioDesc){.loopback = true, .search = search, .no_effects = true});
    Heard theme = listen(audio, "", LAYER_CALM), loud = listen(audio, "loud", LAYER_CALM);
    assert_float_equal(loud.tune_db, theme.all_db, 3);
    assert_float_equal(loud.all_db, loud.tune_db, 0.1f);
    assert_float_equal(listen(audio, "loud", LAYER_BOSS).tune_db, loud.tune_db, 0.5f);
    assert_float_equal(listen(audio, "soft", LAYER_CALM).tune_db, loud.tune_db, 0.5f);
    Heard boss = listen(audio, "soft", LAYER_BOSS);
    assert_float_equal(boss.boss_db, loud.tune_db, 1);
    assert_true(boss.tune_db < -70);
    assert_float_equal(listen(audio, "spoilt", LAYER_CALM).all_db, theme.all_db, 3);
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_levels_music_loops_at_the_themes_level_and_has_its_layers),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
