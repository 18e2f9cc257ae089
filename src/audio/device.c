#include "audio/device.h"

#include <stdio.h>
#include <string.h>

#include "os/environment.h"
#include "os/stderr.h"

typedef struct {
    ALCint items[16]; // pairs of name and value, then 0
    int count;
} Attributes;

static void add_attribute(Attributes *attributes, ALCint name, ALCint value) {
    attributes->items[attributes->count++] = name;
    attributes->items[attributes->count++] = value;
}

static Attributes attributes_for(const Device *device, const AudioDesc *desc) {
    static const ALCint HRTF[HEADPHONES_COUNT] = {[HEADPHONES_AUTO] = ALC_DONT_CARE_SOFT,
                                                  [HEADPHONES_ON] = ALC_TRUE,
                                                  [HEADPHONES_OFF] = ALC_FALSE};
    Attributes attributes = {0};
    if (desc->loopback) {
        add_attribute(&attributes, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT);
        add_attribute(&attributes, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT);
        add_attribute(&attributes, ALC_FREQUENCY, AUDIO_RATE_HZ);
    } else if (desc->rate_hz > 0) {
        add_attribute(&attributes, ALC_FREQUENCY, desc->rate_hz);
    }
    if (alcIsExtensionPresent(device->alc, "ALC_SOFT_HRTF"))
        add_attribute(&attributes, ALC_HRTF_SOFT, HRTF[desc->headphones]);
    if (alcIsExtensionPresent(device->alc, "ALC_SOFT_output_limiter"))
        add_attribute(&attributes, ALC_OUTPUT_LIMITER_SOFT, !desc->no_effects);
    return attributes;
}

static ALCdevice *open_alc(Device *device, const AudioDesc *desc) {
    if (!desc->loopback) return alcOpenDevice(NULL);
    if (!alcIsExtensionPresent(NULL, "ALC_SOFT_loopback")) return NULL;
    device->render = ALC_FUNCTION(LPALCRENDERSAMPLESSOFT, NULL, "alcRenderSamplesSOFT");
    return ALC_FUNCTION(LPALCLOOPBACKOPENDEVICESOFT, NULL, "alcLoopbackOpenDeviceSOFT")(NULL);
}

// Each time that OpenAL looks for a device in vain, which a game without one does every few
// seconds, the sound libraries beneath it write a page of complaints. OpenAL gives no way to reach
// their error handlers, and sndio has none. Someone who has asked OpenAL for its log gets them.
static MutedStderr mute_sound_libraries(void) {
    return environment_get("ALSOFT_LOGLEVEL") ? (MutedStderr){0} : stderr_mute();
}

// "" where OpenAL cannot tell.
static const char *preferred_name(const Device *device) {
    if (device->render || !alcIsExtensionPresent(NULL, "ALC_ENUMERATE_ALL_EXT")) return "";
    MutedStderr muted = mute_sound_libraries();
    // The default is only as fresh as the last listing.
    alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    const char *name = alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    stderr_restore(muted);
    return name ? name : "";
}

bool device_open(Device *device, const AudioDesc *desc) {
    MutedStderr muted = mute_sound_libraries();
    device->alc = open_alc(device, desc);
    if (device->alc) {
        Attributes attributes = attributes_for(device, desc);
        device->context = alcCreateContext(device->alc, attributes.items);
    }
    stderr_restore(muted);
    if (device->context) {
        alcMakeContextCurrent(device->context);
        snprintf(device->preferred, sizeof device->preferred, "%s", preferred_name(device));
        return true;
    }
    if (device->alc) alcCloseDevice(device->alc);
    device->alc = NULL;
    return false;
}

void device_close(Device *device) {
    alcMakeContextCurrent(NULL);
    alcDestroyContext(device->context);
    alcCloseDevice(device->alc);
    *device = (Device){0};
}

bool device_uses_hrtf(const Device *device) {
    ALCint hrtf = ALC_FALSE;
    if (alcIsExtensionPresent(device->alc, "ALC_SOFT_HRTF"))
        alcGetIntegerv(device->alc, ALC_HRTF_SOFT, 1, &hrtf);
    return hrtf;
}

static void reset(const Device *device, AudioDesc desc, Headphones headphones) {
    desc.headphones = headphones;
    Attributes attributes = attributes_for(device, &desc);
    ALC_FUNCTION(LPALCRESETDEVICESOFT, device->alc, "alcResetDeviceSOFT")
    (device->alc, attributes.items);
}

void device_reset(const Device *device, const AudioDesc *desc) {
    if (!alcIsExtensionPresent(device->alc, "ALC_SOFT_HRTF")) return;
    // A browser's OpenAL takes "don't care" to mean "as it is now".
    if (desc->headphones == HEADPHONES_AUTO && device_uses_hrtf(device))
        reset(device, *desc, HEADPHONES_OFF);
    reset(device, *desc, desc->headphones);
}

bool device_is_unplugged(const Device *device) {
    ALCint connected = ALC_TRUE;
    if (alcIsExtensionPresent(device->alc, "ALC_EXT_disconnect"))
        alcGetIntegerv(device->alc, ALC_CONNECTED, 1, &connected);
    return !connected;
}

bool device_is_superseded(const Device *device) {
    return strncmp(preferred_name(device), device->preferred, sizeof device->preferred - 1) != 0;
}
