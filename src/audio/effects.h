// effects.h: the room's echo and the walls' muffling, by the EFX extension. Without the extension
// a zeroed Effects stays zeroed, and every call does nothing.
#pragma once

#include "audio/openal.h"
#include "sound/sound_scene.h"

typedef struct {
    bool available;
    ALuint slot, reverb, filter;
    Reverb applied;
    LPALEFFECTF set_effect;
    LPALFILTERF set_filter;
    LPALAUXILIARYEFFECTSLOTI set_slot;
} Effects;

void effects_open(Effects *effects, ALCdevice *device);
// Call after the sources are deleted.
void effects_close(Effects *effects);

void effects_set_reverb(Effects *effects, Reverb reverb);
void effects_route(const Effects *effects, ALuint source, float muffling, float wet);
