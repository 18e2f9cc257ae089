// A program of its own, because OpenAL chooses its drivers only once.
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/audio.h"
#include "sound/sounds.h"

TEST(with_no_device_the_game_is_silent_and_says_so_in_one_line) {
    FILE *log = tmpfile();
    assert_non_null(log);
    int saved = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);

    Audio *audio = audio_open(&(AudioDesc){0});
    bool has_device = audio_has_device(audio);
    SoundScene scene = {
        .cue_count = 1, .cues = {{SOUND_HIT, .gain = 1, .pitch = 1}}, .music = MUSIC_TITLE};
    float stereo[] = {1, 1};
    audio_set_volumes(audio, (Volumes){1, 1, 1});
    audio_set_headphones(audio, HEADPHONES_ON);
    audio_play(audio, &scene, 0.02f);
    audio_render(audio, stereo, 1);
    audio_close(audio);

    dup2(saved, STDERR_FILENO);
    close(saved);
    char said[1024] = {0};
    ssize_t length = pread(fileno(log), said, sizeof said - 1, 0);
    fclose(log);
    assert_false(has_device);
    assert_true(stereo[0] == 0 && stereo[1] == 0);
    assert_non_null(strstr(said, "no audio device"));
    assert_int_equal(strcspn(said, "\n") + 1, length);
}

int main(void) {
    // ALSA with no configuration has no devices, whatever the machine has, and complains loudly.
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    unsetenv("ALSOFT_LOGLEVEL");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_the_game_is_silent_and_says_so_in_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
