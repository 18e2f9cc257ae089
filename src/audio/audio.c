#include "audio/audio.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/channels.h"
#include "audio/music.h"
#include "base/trig.h"

struct Audio {
    Arena arena;
    AudioDesc desc;
    ALCdevice *device; // NULL when running silently
    ALCcontext *context;
    LPALCRENDERSAMPLESSOFT render;
    Channels channels;
    MusicPlayer music;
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

Audio *audio_open(const AudioDesc *desc) {
    Arena arena = {0};
    Audio *audio = ARENA_NEW(&arena, Audio, 1);
    audio->arena = arena;
    audio->desc = *desc;
    audio_set_volumes(audio, (Volumes){1, 1, 1});
    if (!open_context(audio)) {
        warn("no audio device was found, so the game will be silent");
        return audio;
    }
    music_open(&audio->music);
    if (!desc->no_effects) effects_open(&audio->channels.effects, audio->device);
    channels_open(&audio->channels);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) return;
    if (audio->device) {
        channels_close(&audio->channels);
        music_close(&audio->music);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
        alcCloseDevice(audio->device);
    }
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
