#include "audio/audio.h"

#include <string.h>

#include "audio/channels.h"
#include "audio/device.h"
#include "audio/music_thread.h"
#include "base/trig.h"
#include "os/log.h"

// Looking for a device can take several frames' time, so each miss doubles the wait.
#define FIRST_LOOK_S 0.5f
#define LONGEST_WAIT_S 8.0f
#define IDLE_LOOK_S 2.0f

struct Audio {
    Arena arena;
    AudioDesc desc;
    Device device; // closed when running silently
    Channels channels;
    MusicPlayer music;
    MusicThread music_thread;
    bool lost; // there was a device, and there is none now
    float since_look_s, wait_s;
};

// What is in stereo goes straight to the ears, past the HRTF. Without one it must be panned like
// the rest, since a direct channel is dropped where the device lacks it, as a mono one does.
static void route_stereo(const Audio *audio) {
    if (!alIsExtensionPresent("AL_SOFT_direct_channels")) return;
    bool direct = device_uses_hrtf(&audio->device);
    alSourcei(audio->music.source, AL_DIRECT_CHANNELS_SOFT, direct);
    for (int i = 0; i < audio->channels.count; i++)
        alSourcei(audio->channels.items[i].source, AL_DIRECT_CHANNELS_SOFT, direct);
}

static void open_players(Audio *audio) {
    music_open(&audio->music);
    audio->channels.bank.search = audio->music.search = audio->desc.search;
    if (!audio->desc.no_effects) effects_open(&audio->channels.effects, audio->device.alc);
    channels_open(&audio->channels);
    route_stereo(audio);
    // A loopback device waits for its frames.
    if (!audio->desc.loopback) music_thread_start(&audio->music_thread, &audio->music);
}

// The next ones start from nothing but the volumes.
static void close_players(Audio *audio) {
    music_thread_stop(&audio->music_thread);
    channels_close(&audio->channels);
    music_close(&audio->music);
    audio->channels = (Channels){.music_gain = audio->channels.music_gain,
                                 .effects_gain = audio->channels.effects_gain};
}

static bool connect_device(Audio *audio) {
    if (!device_open(&audio->device, &audio->desc)) return false;
    open_players(audio);
    audio->lost = false;
    return true;
}

static void disconnect_device(Audio *audio) {
    if (!audio->device.alc) return;
    close_players(audio);
    device_close(&audio->device);
    audio->lost = true;
    audio->since_look_s = 0;
    audio->wait_s = FIRST_LOOK_S;
}

// Only the loss of a device is worth a hitch in play. Other changes are looked for when `idle`.
static void follow_device(Audio *audio, bool idle, float elapsed_s) {
    if (audio->device.alc && device_is_unplugged(&audio->device)) {
        warn("the audio device has gone; the game is silent until there is one again");
        disconnect_device(audio);
    }
    audio->since_look_s += elapsed_s;
    if (audio->lost ? audio->since_look_s < audio->wait_s
                    : !idle || audio->since_look_s < IDLE_LOOK_S)
        return;
    audio->since_look_s = 0;
    if (audio->device.alc) {
        if (!device_is_superseded(&audio->device)) return;
        disconnect_device(audio);
    }
    if (!connect_device(audio)) audio->wait_s = min_float(2 * audio->wait_s, LONGEST_WAIT_S);
}

Audio *audio_open(const AudioDesc *desc) {
    Arena arena = {0};
    Audio *audio = ARENA_NEW(&arena, Audio, 1);
    audio->arena = arena;
    audio->desc = *desc;
    audio_set_volumes(audio, (Volumes){1, 1, 1});
    if (!connect_device(audio)) warn("no audio device was found, so the game will be silent");
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) return;
    disconnect_device(audio);
    Arena arena = audio->arena;
    arena_free(&arena);
}

void audio_reload_sounds(Audio *audio) {
    if (!audio->device.alc) return;
    close_players(audio);
    open_players(audio);
}

bool audio_has_device(const Audio *audio) { return audio->device.alc != NULL; }

// Squared, because the ear hears equal ratios as equal steps.
static float slider_gain(float slider) { return saturate(slider) * saturate(slider); }

void audio_set_volumes(Audio *audio, Volumes volumes) {
    audio->channels.music_gain = slider_gain(volumes.master) * slider_gain(volumes.music);
    audio->channels.effects_gain = slider_gain(volumes.master) * slider_gain(volumes.effects);
}

void audio_set_headphones(Audio *audio, Headphones headphones) {
    if (headphones == audio->desc.headphones) return;
    audio->desc.headphones = headphones;
    if (!audio->device.alc) return;
    device_reset(&audio->device, &audio->desc);
    route_stereo(audio);
}

static void place_listener(const SoundScene *scene) {
    Vec3 ahead = look_direction(scene->yaw_rad, scene->pitch_rad);
    Vec3 up = look_direction(scene->yaw_rad, scene->pitch_rad + PI / 2);
    alListener3f(AL_POSITION, scene->ear_m.x, scene->ear_m.y, scene->ear_m.z);
    alListenerfv(AL_ORIENTATION, (float[]){ahead.x, ahead.y, ahead.z, up.x, up.y, up.z});
}

void audio_play(Audio *audio, const SoundScene *scene, float elapsed_s) {
    follow_device(audio, scene->paused || scene->music == MUSIC_TITLE, elapsed_s);
    if (!audio->device.alc) return;
    place_listener(scene);
    channels_play(&audio->channels, scene, elapsed_s);
    music_thread_lock(&audio->music_thread);
    music_play(&audio->music, scene, audio->channels.music_gain, elapsed_s);
    music_thread_unlock(&audio->music_thread);
}

void audio_render(Audio *audio, float *stereo, size_t frame_count) {
    if (audio->device.alc && audio->device.render)
        audio->device.render(audio->device.alc, stereo, (ALCsizei)frame_count);
    else
        memset(stereo, 0, 2 * frame_count * sizeof *stereo);
}
