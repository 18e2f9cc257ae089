#include "sounds/kit/master.h"

#include "sounds/kit/filter.h"

#define RUMBLE_HZ 25.0f
#define CUE_LOUDNESS_DB (-16.0f)  // over its loudest tenth of a second
#define LOOP_LOUDNESS_DB (-20.0f) // over all of it
#define KNEE 0.45f
#define CEILING 0.8f // Vorbis overshoots
#define TAIL_GAIN 0.002f
#define END_FADE_S 0.02f

static void remove_rumble(Clip *clip) {
    for (int channel = 0; channel < clip->channels; channel++) {
        float *samples = clip->samples[channel];
        LowPass first = low_pass_at(RUMBLE_HZ), second = first;
        // A loop's filter must already be running when the start comes round.
        for (int i = max_int(clip->used_frames - RATE_HZ / 2, 0);
             clip->loops && i < clip->used_frames; i++)
            high_pass(&second, high_pass(&first, samples[i]));
        for (int i = 0; i < clip->used_frames; i++)
            samples[i] = high_pass(&second, high_pass(&first, samples[i]));
    }
}

// The greatest mean square in any window, weighted roughly as the ear does (and as LUFS is): the
// bass counts for less, the treble for 4 dB more, and the two channels add.
static float loudest_power(Clip *clip, int window_frames) {
    float *power = ARENA_NEW(&clip->arena, float, (size_t)clip->used_frames);
    for (int channel = 0; channel < clip->channels; channel++) {
        LowPass bass = low_pass_at(60), treble = low_pass_at(1700);
        for (int i = 0; i < clip->used_frames; i++) {
            float heard = high_pass(&bass, clip->samples[channel][i]);
            heard += 0.7f * high_pass(&treble, heard);
            power[i] += heard * heard;
        }
    }
    double sum = 0, most = 0;
    for (int i = 0; i < clip->used_frames; i++) {
        sum += power[i] - (i >= window_frames ? power[i - window_frames] : 0);
        most = fmax(most, sum);
    }
    return (float)(most / window_frames);
}

static float round_off(float sample) {
    float over = fabsf(sample) - KNEE, room = CEILING - KNEE;
    return over <= 0 ? sample : copysignf(KNEE + room * tanhf(over / room), sample);
}

static void trim(Clip *clip) {
    int end = clip->used_frames, fade = frames_in(END_FADE_S);
    while (end > 1 && fabsf(clip->samples[0][end - 1]) < TAIL_GAIN &&
           fabsf(clip->samples[clip->channels - 1][end - 1]) < TAIL_GAIN)
        end--;
    clip->used_frames = min_int(end + fade, clip->frame_count);
    for (int channel = 0; channel < clip->channels; channel++)
        for (int i = 0; i < fade; i++)
            clip->samples[channel][clip->used_frames - 1 - i] *= (float)i / (float)fade;
}

void master(Clip *clip) {
    remove_rumble(clip);
    float power = loudest_power(clip, clip->loops ? clip->used_frames : RATE_HZ / 10);
    if (!(power > 0) || isinf(power))
        clip_fail(clip, "is silent, or holds something that is not a number");
    float gain = powf(10, (clip->loops ? LOOP_LOUDNESS_DB : CUE_LOUDNESS_DB) / 20) / sqrtf(power);
    for (int channel = 0; channel < clip->channels; channel++)
        for (int i = 0; i < clip->used_frames; i++)
            clip->samples[channel][i] = round_off(gain * clip->samples[channel][i]);
    if (!clip->loops) trim(clip);
}
