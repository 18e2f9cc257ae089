#include "audio/device.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

// "" where OpenAL cannot tell.
static const char *preferred_name(const Device *device) {
    if (device->render || !alcIsExtensionPresent(NULL, "ALC_ENUMERATE_ALL_EXT")) return "";
    int saved_stderr = mute_stderr();
    // The default is only as fresh as the last listing.
    alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    const char *name = alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    restore_stderr(saved_stderr);
    return name ? name : "";
}

bool device_open(Device *device, const AudioDesc *desc) {
    int saved_stderr = mute_stderr();
    device->alc = open_alc(device, desc);
    if (device->alc) {
        Attributes attributes = attributes_for(device, desc);
        device->context = alcCreateContext(device->alc, attributes.items);
    }
    restore_stderr(saved_stderr);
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

void device_reset(const Device *device, const AudioDesc *desc) {
    if (!alcIsExtensionPresent(device->alc, "ALC_SOFT_HRTF")) return;
    Attributes attributes = attributes_for(device, desc);
    ALC_FUNCTION(LPALCRESETDEVICESOFT, device->alc, "alcResetDeviceSOFT")
    (device->alc, attributes.items);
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
