// device.h: the output device and its OpenAL context. Zeroed, it is closed.
#pragma once

#include "audio/audio.h"
#include "audio/openal.h"

typedef struct {
    ALCdevice *alc; // NULL when closed
    ALCcontext *context;
    LPALCRENDERSAMPLESSOFT render; // of a loopback device
    char preferred[256];           // the name of the system's default, when this was opened
} Device;

// Opens the system's default and makes its context current. On failure it stays closed.
bool device_open(Device *device, const AudioDesc *desc);
void device_close(Device *device);

// After `desc->headphones` has changed.
void device_reset(const Device *device, const AudioDesc *desc);

bool device_uses_hrtf(const Device *device);

bool device_is_unplugged(const Device *device);

// The system now has another default. Asking can take several milliseconds.
bool device_is_superseded(const Device *device);
