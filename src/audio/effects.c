#include "audio/effects.h"

#include "base/arena.h"
#include "sound/sounds.h"

#define MUFFLED_TREBLE_DB (-60.0f)
#define SOUND_SPEED_M_S 343.0f
#define FULL_REVERB_GAIN 0.7f

void effects_open(Effects *effects, ALCdevice *device) {
    if (!alcIsExtensionPresent(device, "ALC_EXT_EFX")) return;
    *effects = (Effects){
        .available = true,
        .set_effect = AL_FUNCTION(LPALEFFECTF, "alEffectf"),
        .set_filter = AL_FUNCTION(LPALFILTERF, "alFilterf"),
        .set_slot = AL_FUNCTION(LPALAUXILIARYEFFECTSLOTI, "alAuxiliaryEffectSloti"),
    };
    AL_FUNCTION(LPALGENAUXILIARYEFFECTSLOTS, "alGenAuxiliaryEffectSlots")(1, &effects->slot);
    AL_FUNCTION(LPALGENEFFECTS, "alGenEffects")(1, &effects->reverb);
    AL_FUNCTION(LPALEFFECTI, "alEffecti")(effects->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    AL_FUNCTION(LPALGENFILTERS, "alGenFilters")(1, &effects->filter);
    AL_FUNCTION(LPALFILTERI, "alFilteri")(effects->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

void effects_close(Effects *effects) {
    if (!effects->available) return;
    AL_FUNCTION(LPALDELETEAUXILIARYEFFECTSLOTS, "alDeleteAuxiliaryEffectSlots")(1, &effects->slot);
    AL_FUNCTION(LPALDELETEEFFECTS, "alDeleteEffects")(1, &effects->reverb);
    AL_FUNCTION(LPALDELETEFILTERS, "alDeleteFilters")(1, &effects->filter);
    *effects = (Effects){0};
}

// Each change makes the reverb cross-fade its delay lines, so it waits for one that can be heard.
static bool sounds_the_same(Reverb a, Reverb b) {
    return fabsf(a.level - b.level) < 0.03f && fabsf(a.decay_s - b.decay_s) < 0.08f &&
           fabsf(a.brightness - b.brightness) < 0.05f && fabsf(a.size_m - b.size_m) < 3;
}

void effects_set_reverb(Effects *effects, Reverb reverb) {
    if (!effects->available || sounds_the_same(reverb, effects->applied)) return;
    effects->applied = reverb;
    float crossing_s = reverb.size_m / SOUND_SPEED_M_S;
    const struct {
        ALenum name;
        float value;
    } settings[] = {
        {AL_REVERB_GAIN, FULL_REVERB_GAIN * saturate(reverb.level)},
        {AL_REVERB_GAINHF, lerp(0.25f, 0.8f, saturate(reverb.brightness))},
        {AL_REVERB_DECAY_TIME,
         clamp(reverb.decay_s, AL_REVERB_MIN_DECAY_TIME, AL_REVERB_MAX_DECAY_TIME)},
        {AL_REVERB_DECAY_HFRATIO, lerp(0.4f, 0.85f, saturate(reverb.brightness))},
        {AL_REVERB_REFLECTIONS_GAIN, 0.5f},
        {AL_REVERB_REFLECTIONS_DELAY, clamp(crossing_s / 2, 0, AL_REVERB_MAX_REFLECTIONS_DELAY)},
        {AL_REVERB_LATE_REVERB_DELAY, clamp(crossing_s / 2, 0, AL_REVERB_MAX_LATE_REVERB_DELAY)},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        effects->set_effect(effects->reverb, settings[i].name, settings[i].value);
    effects->set_slot(effects->slot, AL_EFFECTSLOT_EFFECT, (ALint)effects->reverb);
}

// A source copies a filter's settings when it is attached, so one filter serves them all.
void effects_route(const Effects *effects, ALuint source, float muffling, float wet) {
    if (!effects->available) return;
    effects->set_filter(effects->filter, AL_LOWPASS_GAINHF,
                        db_to_gain(MUFFLED_TREBLE_DB * saturate(muffling)));
    effects->set_filter(effects->filter, AL_LOWPASS_GAIN, 1);
    alSourcei(source, AL_DIRECT_FILTER, (ALint)effects->filter);
    effects->set_filter(effects->filter, AL_LOWPASS_GAIN, saturate(wet));
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, (ALint)effects->slot, 0, (ALint)effects->filter);
}
