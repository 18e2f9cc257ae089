#include "sounds/kit/clip.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "sounds/kit/master.h"

#define LONGEST_CUE_S 10.0f
#define LEAD_IN_S 0.004f // Vorbis smears an attack backward, and the first sample must be silent

void clip_fail(const Clip *clip, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "sound %s: ", clip->name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

// On the heap and not in the clip's arena, where a tune's thousand notes would pile up.
Track track_new(float length_s) {
    int count = max_int(frames_in(length_s), 1);
    Track track = {calloc((size_t)count, sizeof(float)), count};
    if (!track.samples) abort();
    return track;
}

void clip_mix(Clip *clip, Track track, float at_s, float gain, float pan) {
    int start = max_int(frames_in(clip->loops ? at_s : at_s + LEAD_IN_S), 0);
    if (!clip->loops && start + track.count > clip->frame_count)
        clip_fail(clip, "a layer ends after %g s", (double)LONGEST_CUE_S);
    for (int channel = 0; channel < clip->channels; channel++) {
        float side = clamp(channel == 0 ? -pan : pan, -1, 1);
        float level = clip->channels == 1 ? gain : gain * sqrtf(1 + side);
        for (int i = 0, at = start % clip->frame_count; i < track.count; i++) {
            clip->samples[channel][at] += level * track.samples[i];
            if (++at == clip->frame_count) at = 0;
        }
    }
    if (!clip->loops) clip->used_frames = max_int(clip->used_frames, start + track.count);
    free(track.samples);
}

float clip_vary(Clip *clip, float value) {
    return value * (1 + rng_between(&clip->rng, -clip->variety, clip->variety));
}

static Clip clip_new(const Recipe *recipe, int take) {
    Clip clip = {.name = recipe->name,
                 .take = take,
                 .channels = recipe->stereo ? 2 : 1,
                 .loops = recipe->loop_s > 0,
                 .variety = recipe->variety};
    clip.frame_count = frames_in(clip.loops ? recipe->loop_s : LONGEST_CUE_S);
    clip.used_frames = clip.loops ? clip.frame_count : 0;
    for (int channel = 0; channel < clip.channels; channel++)
        clip.samples[channel] = ARENA_NEW(&clip.arena, float, (size_t)clip.frame_count);
    // Seeded by name, so that adding a recipe changes no other.
    clip.rng.state = (uint64_t)take;
    for (const char *letter = recipe->name; *letter; letter++)
        clip.rng.state = clip.rng.state * 131 + (uint8_t)*letter;
    return clip;
}

int bake(const Recipe *recipes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (int take = 0; take < recipes[i].takes; take++) {
            Clip clip = clip_new(&recipes[i], take);
            recipes[i].make(&clip);
            master(&clip);
            write_ogg(&clip, arena_format(&clip.arena, "%s_%d.ogg", clip.name, take + 1));
            arena_free(&clip.arena);
        }
    }
    return EXIT_SUCCESS;
}
