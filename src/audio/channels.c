#include "audio/channels.h"

#define GLIDE_S 0.06f
#define CUT_S 0.015f
#define SILENT_GAIN 0.0005f
#define ONSET_S 0.03f // OpenAL does not ramp into a source's first gain, so a voice begins at none
#define MASKING_RATIO 8
#define SILENCE_BEFORE_STOP_S 0.08f // the mixer runs in blocks, and must have met the last gain

void channels_open(Channels *channels) {
    alGetError();
    while (channels->count < CHANNEL_COUNT) {
        ALuint *source = &channels->items[channels->count].source;
        alGenSources(1, source);
        if (alGetError() != AL_NO_ERROR) break;
        alSourcef(*source, AL_ROLLOFF_FACTOR, 0); // the scene's gains allow for distance
        channels->count++;
    }
}

void channels_close(Channels *channels) {
    for (int i = 0; i < channels->count; i++) alDeleteSources(1, &channels->items[i].source);
    channels->count = 0;
    effects_close(&channels->effects);
    bank_free(&channels->bank);
}

static Bus bus_of(const Channel *channel) { return sound_info(channel->wanted.sound)->bus; }

static bool is_live(const Channel *channel) {
    return channel->state == CHANNEL_PLAYING || channel->state == CHANNEL_PAUSED;
}

// What is loud matters more, the interface most, and a cue less as it dies away.
static float priority(const Channel *channel) {
    float bonus = bus_of(channel) == BUS_WORLD ? 0 : 1;
    return bonus + channel->wanted.gain / (channel->loops ? 1 : 1 + 4 * channel->age_s);
}

// When even the spare channels are taken, one that is fading may be cut dead if the newcomer is so
// much louder that it hides the click.
static Channel *cut_short(Channels *channels, const Channel *newcomer) {
    for (int i = 0; i < channels->count; i++) {
        Channel *channel = &channels->items[i];
        if (channel->state != CHANNEL_FADING || MASKING_RATIO * channel->gain > newcomer->gain)
            continue;
        alSourceStop(channel->source);
        channel->state = CHANNEL_FREE;
        return channel;
    }
    return NULL;
}

// A free channel, or NULL when all that is playing matters more.
static Channel *make_room(Channels *channels, const Channel *newcomer) {
    Channel *vacant = NULL, *least = NULL;
    int sounding = 0;
    for (int i = 0; i < channels->count; i++) {
        Channel *channel = &channels->items[i];
        if (channel->state == CHANNEL_FREE) vacant = channel;
        if (!is_live(channel)) continue;
        sounding++;
        if (!least || priority(channel) < priority(least)) least = channel;
    }
    if (least && sounding >= MAX_SOUNDING) {
        if (priority(least) >= priority(newcomer)) return NULL;
        least->state = CHANNEL_FADING;
    }
    return vacant ? vacant : cut_short(channels, newcomer);
}

static void apply(const Channels *channels, const Channel *channel) {
    const Emission *wanted = &channel->wanted;
    float volume = bus_of(channel) == BUS_MUSIC ? channels->music_gain : channels->effects_gain;
    Vec3 at_m = wanted->placed ? wanted->at_m : (Vec3){0, 0, 0};
    alSourcef(channel->source, AL_GAIN, channel->gain * volume);
    alSourcef(channel->source, AL_PITCH, channel->pitch);
    alSource3f(channel->source, AL_POSITION, at_m.x, at_m.y, at_m.z);
    // What was baked in stereo brings its own space.
    effects_route(&channels->effects, channel->source, channel->muffling,
                  channel->stereo ? 0 : wanted->wet);
}

// At random, unless it keeps time: two voices of one sound would otherwise sing in unison.
static uint32_t first_frame(Channels *channels, const Emission *loop, const Take *take) {
    if (loop->offset_s == 0) return rng_below(&channels->rng, take->frame_count);
    return (uint32_t)(loop->offset_s * (float)take->rate_hz) % take->frame_count;
}

static void start(Channels *channels, const Emission *emission, bool loops) {
    const Take *take = emission->own_sound
                           ? bank_pick_own(&channels->bank, emission->own_sound, &channels->rng)
                           : bank_pick(&channels->bank, emission->sound, &channels->rng);
    if (!take) return;
    Channel fresh = {.state = CHANNEL_PLAYING,
                     .loops = loops,
                     .stereo = take->stereo,
                     .wanted = *emission,
                     .gain = loops ? 0 : emission->gain,
                     .pitch = emission->pitch,
                     .muffling = emission->muffling};
    Channel *channel = make_room(channels, &fresh);
    if (!channel) return;
    ALuint source = fresh.source = channel->source;
    *channel = fresh;
    alSourceRewind(source); // a browser's OpenAL forgets the offset of one that is merely stopped
    alSourcei(source, AL_BUFFER, (ALint)take->buffer);
    alSourcei(source, AL_LOOPING, loops);
    alSourcei(source, AL_SOURCE_RELATIVE, !emission->placed);
    if (loops) alSourcei(source, AL_SAMPLE_OFFSET, (ALint)first_frame(channels, emission, take));
    apply(channels, channel);
    alSourcePlay(source);
}

static void start_cue(Channels *channels, const Emission *cue) {
    for (int i = 0; i < channels->count && cue->owner != 0; i++) {
        Channel *channel = &channels->items[i];
        if (is_live(channel) && !channel->loops && channel->wanted.owner == cue->owner)
            channel->state = CHANNEL_FADING;
    }
    start(channels, cue, false);
}

static void follow_voices(Channels *channels, const SoundScene *scene) {
    bool playing[MAX_VOICES] = {0};
    for (int i = 0; i < channels->count; i++) {
        Channel *channel = &channels->items[i];
        if (!is_live(channel) || !channel->loops) continue;
        uint32_t v = 0;
        while (v < scene->voice_count && (scene->voices[v].sound != channel->wanted.sound ||
                                          scene->voices[v].owner != channel->wanted.owner))
            v++;
        if (v == scene->voice_count) {
            channel->state = CHANNEL_FADING;
        } else {
            channel->wanted = scene->voices[v];
            playing[v] = true;
        }
    }
    for (uint32_t v = 0; v < scene->voice_count; v++)
        if (!playing[v]) start(channels, &scene->voices[v], true);
}

static void glide(Channel *channel, bool hushed, float elapsed_s) {
    hushed |= channel->loops && channel->age_s < ONSET_S;
    float share = 1 - expf(-elapsed_s / (channel->loops ? GLIDE_S : CUT_S));
    channel->gain = lerp(channel->gain, hushed ? 0 : channel->wanted.gain, share);
    channel->pitch = lerp(channel->pitch, channel->wanted.pitch, share);
    channel->muffling = lerp(channel->muffling, channel->wanted.muffling, share);
    channel->age_s += elapsed_s;
}

static void update(const Channels *channels, Channel *channel, bool paused, float elapsed_s) {
    bool waits = paused && bus_of(channel) == BUS_WORLD, fading = channel->state == CHANNEL_FADING;
    if (channel->state == CHANNEL_PAUSED) {
        if (waits) return;
        channel->state = CHANNEL_PLAYING;
        alSourcePlay(channel->source);
    }
    // Counted before the glide: the time that has passed was spent at the old gain.
    bool silent = (waits || fading) && channel->gain < SILENT_GAIN;
    channel->silent_s = silent ? channel->silent_s + elapsed_s : 0;
    glide(channel, waits || fading, elapsed_s);
    apply(channels, channel);

    bool faded = channel->silent_s > SILENCE_BEFORE_STOP_S;
    ALint state = AL_STOPPED;
    alGetSourcei(channel->source, AL_SOURCE_STATE, &state);
    if (state == AL_STOPPED || (faded && fading)) {
        alSourceStop(channel->source);
        channel->state = CHANNEL_FREE;
    } else if (faded) {
        alSourcePause(channel->source);
        channel->state = CHANNEL_PAUSED;
    }
}

void channels_play(Channels *channels, const SoundScene *scene, float elapsed_s) {
    bool new_run = scene->run != channels->run;
    channels->run = scene->run;
    for (int i = 0; i < channels->count && new_run; i++)
        if (is_live(&channels->items[i]) && bus_of(&channels->items[i]) != BUS_INTERFACE)
            channels->items[i].state = CHANNEL_FADING;

    effects_set_reverb(&channels->effects, scene->reverb);
    follow_voices(channels, scene);
    for (uint32_t i = 0; i < scene->cue_count; i++) start_cue(channels, &scene->cues[i]);
    for (int i = 0; i < channels->count; i++)
        if (channels->items[i].state != CHANNEL_FREE)
            update(channels, &channels->items[i], scene->paused, elapsed_s);
    bank_load_step(&channels->bank);
}
