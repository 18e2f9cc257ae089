// A device that really goes away: OpenAL's wave writer plays into a pipe, and unplugging is closing
// the pipe. A program of its own, because OpenAL chooses its drivers only once.
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "audio/audio.h"
#include "audio/openal.h"
#include "support/files.h"

static int speaker;
static const char *system_default = "Speakers";
static int devices_opened;

static void *real(const char *function) {
    return dlsym(dlopen("libopenal.so.1", RTLD_NOW), function);
}

// The wave writer has only one device, so a change of the system's default is acted here.
const ALCchar *alcGetString(ALCdevice *device, ALCenum param) {
    if (param == ALC_DEFAULT_ALL_DEVICES_SPECIFIER) return system_default;
    return (__extension__(LPALCGETSTRING) real("alcGetString"))(device, param);
}

ALCdevice *alcOpenDevice(const ALCchar *devicename) {
    devices_opened++;
    return (__extension__(LPALCOPENDEVICE) real("alcOpenDevice"))(devicename);
}

static void plug_in(void) {
    assert_int_equal(mkdir(files_path("socket"), 0700), 0);
    assert_int_equal(mkfifo(files_path("socket/speaker"), 0600), 0);
    speaker = open(files_path("socket/speaker"), O_RDONLY | O_NONBLOCK);
    assert_true(speaker >= 0);
}

static void unplug(void) {
    assert_int_equal(unlink(files_path("socket/speaker")), 0);
    assert_int_equal(rmdir(files_path("socket")), 0);
    close(speaker);
    speaker = -1;
}

// A tenth of a second of the game. Gives the number of samples heard that are far from silence.
static int frame(Audio *audio, Music music) {
    audio_play(audio, &(SoundScene){.music = music, .music_layers = {1}}, 0.1f);
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    int loud = 0;
    int16_t samples[4096];
    for (ssize_t bytes; (bytes = read(speaker, samples, sizeof samples)) > 0;)
        for (ssize_t i = 0; i < bytes / 2; i++) loud += abs(samples[i]) > 100;
    return loud;
}

// Far more samples than the few of a file's header.
static void wait_to_hear(Audio *audio, Music music) {
    for (int frames = 0, loud = 0; loud < 1000; frames++) {
        assert_true(frames < 10000);
        loud += frame(audio, music);
    }
}

TEST(sound_comes_back_when_a_lost_device_returns) {
    plug_in();
    Audio *audio = audio_open(&(AudioDesc){0});
    wait_to_hear(audio, MUSIC_OF_THEME(THEME_LIBRARY));
    unplug();
    for (int frames = 0; audio_has_device(audio); frames++) {
        assert_true(frames < 10000);
        frame(audio, MUSIC_OF_THEME(THEME_LIBRARY));
    }
    devices_opened = 0;
    for (int i = 0; i < 600; i++)
        audio_play(audio, &(SoundScene){.music = MUSIC_OF_THEME(THEME_LIBRARY)}, 0.1f);
    assert_in_range(devices_opened, 5, 15);
    plug_in();
    wait_to_hear(audio, MUSIC_OF_THEME(THEME_LIBRARY));
    unplug();
    audio_close(audio);
}

TEST(a_device_that_arrives_after_the_start_is_found_in_the_menus) {
    Audio *audio = audio_open(&(AudioDesc){0});
    assert_false(audio_has_device(audio));
    plug_in();
    wait_to_hear(audio, MUSIC_TITLE);
    unplug();
    audio_close(audio);
}

TEST(a_new_default_device_is_moved_to_once_play_has_stopped) {
    plug_in();
    Audio *audio = audio_open(&(AudioDesc){0});
    devices_opened = 0;
    for (int i = 0; i < 25; i++) frame(audio, MUSIC_TITLE);
    system_default = "Headset";
    for (int i = 0; i < 25; i++) frame(audio, MUSIC_OF_THEME(THEME_LIBRARY));
    assert_int_equal(devices_opened, 0);
    for (int i = 0; i < 50; i++) frame(audio, MUSIC_TITLE);
    assert_int_equal(devices_opened, 1);
    wait_to_hear(audio, MUSIC_TITLE);
    unplug();
    audio_close(audio);
}

static int set_up(void **state) {
    if (files_set_up(state) != 0) return -1;
    signal(SIGPIPE, SIG_IGN);
    const char *settings = arena_format(files_arena(), "sample-type=int16\n[wave]\nfile=%s\n",
                                        files_path("socket/speaker"));
    return setenv("ALSOFT_CONF", files_write("alsoft.conf", settings), 1) |
           setenv("ALSOFT_DRIVERS", "wave", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_comes_back_when_a_lost_device_returns),
        cmocka_unit_test(a_device_that_arrives_after_the_start_is_found_in_the_menus),
        cmocka_unit_test(a_new_default_device_is_moved_to_once_play_has_stopped),
    };
    return cmocka_run_group_tests(tests, set_up, files_tear_down);
}
