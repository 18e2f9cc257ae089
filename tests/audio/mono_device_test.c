// A device with one speaker, which plays by itself as a real one does: OpenAL's wave writer, into a
// pipe. A program of its own, because OpenAL reads its settings only once.
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "audio/audio.h"
#include "sound/sounds.h"
#include "support/files.h"

enum { RATE_HZ = 22050, PATIENCE_SAMPLES = 20 * RATE_HZ };

static int speaker;
static Audio *audio;

// Goes by the samples that the device has played, and never by the clock. With a scene, there is a
// frame after each few.
static int count_loud_samples(const SoundScene *scene, int enough) {
    int loud = 0;
    for (int heard = 0; heard < PATIENCE_SAMPLES && loud < enough;) {
        if (scene) audio_play(audio, scene, 0.05f);
        int16_t samples[1024];
        ssize_t count = read(speaker, samples, sizeof samples) / (ssize_t)sizeof *samples;
        assert_true(count > 0);
        for (ssize_t i = 0; i < count; i++) loud += abs(samples[i]) > 20;
        heard += (int)count;
    }
    return loud;
}

static void assert_heard(const SoundScene *scene, int samples) {
    assert_true(count_loud_samples(scene, samples) >= samples);
}

static const SoundScene MUSIC = {.music = MUSIC_TITLE, .music_layers = {1}};

TEST(the_music_is_heard_on_one_speaker) { assert_heard(&MUSIC, RATE_HZ / 4); }

TEST(so_is_a_sound_in_stereo) {
    SoundScene scene = {.voice_count = 1, .voices = {{SOUND_ROOM_TONE, .gain = 1, .pitch = 1}}};
    assert_heard(&scene, RATE_HZ / 4);
}

// The music's queue and the pipe together hold about two seconds.
TEST(the_music_goes_on_while_no_frame_comes) {
    assert_heard(&MUSIC, RATE_HZ / 2);
    assert_heard(NULL, 3 * RATE_HZ);
}

static int plug_in(__attribute__((unused)) void **state) {
    speaker = open(files_path("speaker"), O_RDONLY | O_NONBLOCK);
    audio = audio_open(&(AudioDesc){0});
    return fcntl(speaker, F_SETFL, 0) != 0 || !audio_has_device(audio);
}

static int unplug(__attribute__((unused)) void **state) {
    close(speaker);
    audio_close(audio);
    return 0;
}

static int set_up(void **state) {
    if (files_set_up(state) != 0) return -1;
    signal(SIGPIPE, SIG_IGN);
    const char *settings = arena_format(
        files_arena(), "channels=mono\nfrequency=%d\nsample-type=int16\n[wave]\nfile=%s\n", RATE_HZ,
        files_path("speaker"));
    return mkfifo(files_path("speaker"), 0600) |
           setenv("ALSOFT_CONF", files_write("alsoft.conf", settings), 1) |
           setenv("ALSOFT_DRIVERS", "wave", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_music_is_heard_on_one_speaker, plug_in, unplug),
        cmocka_unit_test_setup_teardown(so_is_a_sound_in_stereo, plug_in, unplug),
        cmocka_unit_test_setup_teardown(the_music_goes_on_while_no_frame_comes, plug_in, unplug),
    };
    return cmocka_run_group_tests(tests, set_up, files_tear_down);
}
