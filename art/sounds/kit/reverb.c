// A feedback delay network: eight echoes that each feed all the others, and so thicken into a wash.
#include "sounds/kit/clip.h"
#include "sounds/kit/filter.h"

enum { LINE_COUNT = 8, DIFFUSER_COUNT = 3 };
// Primes, so that no two echoes fall together.
static const int LINE_FRAMES[LINE_COUNT] = {809, 1009, 1213, 1399, 1627, 1861, 2111, 2377};
static const int DIFFUSER_FRAMES[DIFFUSER_COUNT] = {113, 241, 397};
#define DAMPING_HZ 5500.0f
#define DIFFUSION 0.6f

typedef struct {
    float *samples;
    int length, at;
} Delay;

typedef struct {
    Delay lines[LINE_COUNT], diffusers[DIFFUSER_COUNT];
    LowPass damping[LINE_COUNT], bass;
    float feedback[LINE_COUNT];
} Room;

static Delay delay_new(Arena *arena, int length) {
    return (Delay){ARENA_NEW(arena, float, (size_t)length), length, 0};
}

static void delay_push(Delay *delay, float sample) {
    delay->samples[delay->at] = sample;
    if (++delay->at == delay->length) delay->at = 0;
}

static void room_step(Room *room, float sample, float echo[2]) {
    sample = high_pass(&room->bass, sample) + 1e-18f;
    for (int i = 0; i < DIFFUSER_COUNT; i++) {
        Delay *diffuser = &room->diffusers[i];
        float old = diffuser->samples[diffuser->at], fresh = sample + DIFFUSION * old;
        delay_push(diffuser, fresh);
        sample = old - DIFFUSION * fresh;
    }
    float out[LINE_COUNT], sum = 0;
    for (int i = 0; i < LINE_COUNT; i++) {
        out[i] = room->feedback[i] *
                 low_pass(&room->damping[i], room->lines[i].samples[room->lines[i].at]);
        sum += out[i];
    }
    // Householder's mixing, which neither gains nor loses energy.
    for (int i = 0; i < LINE_COUNT; i++)
        delay_push(&room->lines[i],
                   out[(i + 1) % LINE_COUNT] - 2 * sum / LINE_COUNT + (i % 3 ? sample : -sample));
    echo[0] = out[0] - out[2] + out[4] - out[6];
    echo[1] = out[1] - out[3] + out[5] - out[7];
}

static float dry_sample(const Clip *clip, int frame) {
    return (clip->samples[0][frame] + clip->samples[clip->channels - 1][frame]) / 2;
}

void clip_reverb(Clip *clip, float decay_s, float wet) {
    Room room = {.bass = low_pass_at(140)};
    for (int i = 0; i < DIFFUSER_COUNT; i++)
        room.diffusers[i] = delay_new(&clip->arena, DIFFUSER_FRAMES[i]);
    for (int i = 0; i < LINE_COUNT; i++) {
        room.lines[i] = delay_new(&clip->arena, LINE_FRAMES[i]);
        room.damping[i] = low_pass_at(DAMPING_HZ);
        room.feedback[i] = powf(0.001f, (float)LINE_FRAMES[i] / (decay_s * RATE_HZ));
    }
    float echo[2], typical = room.feedback[LINE_COUNT / 2];
    float gain = wet * sqrtf(1 - typical * typical) / (2 * typical);
    // A loop starts with the echo of its own end; anything else is given time to die away.
    int tail = frames_in(decay_s);
    for (int i = max_int(clip->frame_count - 2 * tail, 0); clip->loops && i < clip->frame_count;
         i++)
        room_step(&room, dry_sample(clip, i), echo);
    clip->used_frames = min_int(clip->used_frames + tail, clip->frame_count);
    for (int i = 0; i < clip->used_frames; i++) {
        room_step(&room, dry_sample(clip, i), echo);
        for (int channel = 0; channel < clip->channels; channel++)
            clip->samples[channel][i] += gain * echo[channel];
    }
}
