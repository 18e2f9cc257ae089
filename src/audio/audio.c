#include "audio/audio.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/channels.h"
#include "audio/music.h"
#include "base/trig.h"

// Looking for a device can take several frames' time, so each miss doubles the wait.
#define FIRST_LOOK_S 0.5f
#define LONGEST_WAIT_S 8.0f
#define IDLE_LOOK_S 2.0f

struct Audio {
    Arena arena;
    AudioDesc desc;
    ALCdevice *device; // NULL when running silently
    ALCcontext *context;
    LPALCRENDERSAMPLESSOFT render;
    Channels channels;
    MusicPlayer music;
    char preferred[256]; // the name of the system's default device, when this one was opened
    bool lost;           // there was a device, and there is none now
    float since_look_s, wait_s;
};

typedef struct {
    ALCint items[16]; // pairs of name and value, then 0
    int count;
} Attributes;

static void add_attribute(Attributes *attributes, ALCint name, ALCint value) {
    attributes->items[attributes->count++] = name;
    attributes->items[attributes->count++] = value;
}

static Attributes attributes_for(const Audio *audio) {
    static const ALCint HRTF[HEADPHONES_COUNT] = {[HEADPHONES_AUTO] = ALC_DONT_CARE_SOFT,
                                                  [HEADPHONES_ON] = ALC_TRUE,
                                                  [HEADPHONES_OFF] = ALC_FALSE};
    Attributes attributes = {0};
    if (audio->desc.loopback) {
        add_attribute(&attributes, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT);
        add_attribute(&attributes, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT);
        add_attribute(&attributes, ALC_FREQUENCY, AUDIO_RATE_HZ);
    } else if (audio->desc.rate_hz > 0) {
        add_attribute(&attributes, ALC_FREQUENCY, audio->desc.rate_hz);
    }
    if (alcIsExtensionPresent(audio->device, "ALC_SOFT_HRTF"))
        add_attribute(&attributes, ALC_HRTF_SOFT, HRTF[audio->desc.headphones]);
    if (alcIsExtensionPresent(audio->device, "ALC_SOFT_output_limiter"))
        add_attribute(&attributes, ALC_OUTPUT_LIMITER_SOFT, !audio->desc.no_effects);
    return attributes;
}

static ALCdevice *open_device(Audio *audio) {
    if (!audio->desc.loopback) return alcOpenDevice(NULL);
    if (!alcIsExtensionPresent(NULL, "ALC_SOFT_loopback")) return NULL;
    audio->render = ALC_FUNCTION(LPALCRENDERSAMPLESSOFT, NULL, "alcRenderSamplesSOFT");
    return ALC_FUNCTION(LPALCLOOPBACKOPENDEVICESOFT, NULL, "alcLoopbackOpenDeviceSOFT")(NULL);
}

// While OpenAL looks for a device, ALSA and JACK each write a page of complaints that no setting
// turns off. Someone who has asked OpenAL for its log gets them. Gives what restores, or -1.
static int mute_stderr(void) {
    int nowhere = getenv("ALSOFT_LOGLEVEL") ? -1 : open("/dev/null", O_WRONLY);
    if (nowhere < 0) return -1;
    int saved = dup(STDERR_FILENO);
    if (saved >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    return saved;
}

static void restore_stderr(int saved) {
    if (saved < 0) return;
    dup2(saved, STDERR_FILENO);
    close(saved);
}

static bool open_context(Audio *audio) {
    int saved_stderr = mute_stderr();
    audio->device = open_device(audio);
    if (audio->device) {
        Attributes attributes = attributes_for(audio);
        audio->context = alcCreateContext(audio->device, attributes.items);
    }
    restore_stderr(saved_stderr);
    if (audio->context) {
        alcMakeContextCurrent(audio->context);
        return true;
    }
    if (audio->device) alcCloseDevice(audio->device);
    audio->device = NULL;
    return false;
}

// "" where OpenAL cannot tell.
static const char *preferred_device(const Audio *audio) {
    if (audio->desc.loopback || !alcIsExtensionPresent(NULL, "ALC_ENUMERATE_ALL_EXT")) return "";
    int saved_stderr = mute_stderr();
    // The default is only as fresh as the last listing.
    alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    const char *name = alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    restore_stderr(saved_stderr);
    return name ? name : "";
}

static bool connect_device(Audio *audio) {
    if (!open_context(audio)) return false;
    snprintf(audio->preferred, sizeof audio->preferred, "%s", preferred_device(audio));
    music_open(&audio->music);
    if (!audio->desc.no_effects) effects_open(&audio->channels.effects, audio->device);
    channels_open(&audio->channels);
    audio->lost = false;
    return true;
}

// Buffers belong to their device, so the next one starts from nothing but the volumes.
static void disconnect_device(Audio *audio) {
    if (!audio->device) return;
    channels_close(&audio->channels);
    music_close(&audio->music);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(audio->context);
    alcCloseDevice(audio->device);
    audio->device = NULL;
    audio->context = NULL;
    audio->channels = (Channels){.music_gain = audio->channels.music_gain,
                                 .effects_gain = audio->channels.effects_gain};
    audio->lost = true;
    audio->since_look_s = 0;
    audio->wait_s = FIRST_LOOK_S;
}

static bool is_unplugged(const Audio *audio) {
    ALCint connected = ALC_TRUE;
    if (alcIsExtensionPresent(audio->device, "ALC_EXT_disconnect"))
        alcGetIntegerv(audio->device, ALC_CONNECTED, 1, &connected);
    return !connected;
}

// Only the loss of a device is worth a hitch in play. Other changes are looked for when `idle`.
static void follow_device(Audio *audio, bool idle, float elapsed_s) {
    if (audio->device && is_unplugged(audio)) {
        warn("the audio device has gone; the game is silent until there is one again");
        disconnect_device(audio);
    }
    audio->since_look_s += elapsed_s;
    if (audio->lost ? audio->since_look_s < audio->wait_s
                    : !idle || audio->since_look_s < IDLE_LOOK_S)
        return;
    audio->since_look_s = 0;
    if (audio->device) {
        if (strncmp(preferred_device(audio), audio->preferred, sizeof audio->preferred - 1) == 0)
            return;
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

bool audio_has_device(const Audio *audio) { return audio->device != NULL; }

// Squared, because the ear hears equal ratios as equal steps.
static float slider_gain(float slider) { return saturate(slider) * saturate(slider); }

void audio_set_volumes(Audio *audio, Volumes volumes) {
    audio->channels.music_gain = slider_gain(volumes.master) * slider_gain(volumes.music);
    audio->channels.effects_gain = slider_gain(volumes.master) * slider_gain(volumes.effects);
}

void audio_set_headphones(Audio *audio, Headphones headphones) {
    if (headphones == audio->desc.headphones) return;
    audio->desc.headphones = headphones;
    if (!audio->device || !alcIsExtensionPresent(audio->device, "ALC_SOFT_HRTF")) return;
    Attributes attributes = attributes_for(audio);
    ALC_FUNCTION(LPALCRESETDEVICESOFT, audio->device, "alcResetDeviceSOFT")
    (audio->device, attributes.items);
}

static void place_listener(const SoundScene *scene) {
    Vec3 ahead = look_direction(scene->yaw_rad, scene->pitch_rad);
    Vec3 up = look_direction(scene->yaw_rad, scene->pitch_rad + PI / 2);
    alListener3f(AL_POSITION, scene->ear_m.x, scene->ear_m.y, scene->ear_m.z);
    alListenerfv(AL_ORIENTATION, (float[]){ahead.x, ahead.y, ahead.z, up.x, up.y, up.z});
}

void audio_play(Audio *audio, const SoundScene *scene, float elapsed_s) {
    follow_device(audio, scene->paused || scene->music == MUSIC_TITLE, elapsed_s);
    if (!audio->device) return;
    place_listener(scene);
    channels_play(&audio->channels, scene, elapsed_s);
    music_play(&audio->music, scene, audio->channels.music_gain, elapsed_s);
}

void audio_render(Audio *audio, float *stereo, size_t frame_count) {
    if (audio->device && audio->render)
        audio->render(audio->device, stereo, (ALCsizei)frame_count);
    else
        memset(stereo, 0, 2 * frame_count * sizeof *stereo);
}
