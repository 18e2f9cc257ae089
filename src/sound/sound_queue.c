#include "sound/sound_queue.h"

#include <string.h>

#include "base/timer.h"
#include "sound/acoustics.h"

#define INAUDIBLE_GAIN 0.001f
#define MUFFLED_GAIN 0.33f // behind a thick wall a ghost must still give warning
#define NEAR_WET 0.35f
#define MOST_DIN 1.5f
#define DIN_KEPT 0.93f // from one tick to the next
#define LEAST_SHARE 0.4f

void sound_queue_begin_tick(SoundQueue *queue, const Snapshot *snapshot) {
    Vec2 at_m = snapshot_player(snapshot)->at_m;
    queue->snapshot = snapshot;
    queue->ear_m = vec3_from_map(at_m, level_footing_m(queue->level, at_m, snapshot->sea_level_m) +
                                           EYE_HEIGHT_M);
    queue->voice_count = 0;
    queue->din *= DIN_KEPT;
    for (uint32_t i = 0; i < queue->cue_count; i++) queue->cues[i].wait_ticks--;
}

// Full within a sixth of its reach, then halving as the distance doubles, and gone at the edge.
static float distance_gain(float distance_m, float reach_m) {
    float full_m = reach_m / 6;
    return full_m / max_float(distance_m, full_m) * smoothstep(reach_m, 0.6f * reach_m, distance_m);
}

static Emission emit(const SoundQueue *queue, const SoundRequest *request) {
    const SoundInfo *info = sound_info(request->sound);
    Emission emission = {
        .sound = (uint16_t)request->sound,
        .gain = saturate(db_to_gain(info->level_db + request->level_db)),
        .pitch = exp2f(request->semitones / 12),
        .muffling = request->muffling,
        .wet = info->bus == BUS_WORLD ? NEAR_WET : 0,
        .owner = request->owner,
        .own_sound = request->own_sound,
        .offset_s = request->offset_s,
    };
    if (!request->at_m || info->reach_m == 0) return emission;

    Vec2 ear_m = vec3_to_map(queue->ear_m), at_m = *request->at_m;
    float distance_m = vec2_distance(ear_m, at_m);
    emission.placed = true;
    emission.at_m = vec3_from_map(at_m, level_ground_m(queue->level, at_m) + request->height_m);
    emission.gain *= distance_gain(distance_m, info->reach_m);
    if (emission.gain < INAUDIBLE_GAIN) return emission;

    float walls = acoustics_muffling(queue->level, queue->snapshot, ear_m, at_m);
    emission.muffling = max_float(emission.muffling, walls);
    emission.gain *= lerp(1, MUFFLED_GAIN, emission.muffling);
    // The ear judges distance by how much of a sound is echo.
    emission.wet = lerp(NEAR_WET, 1, smoothstep(1, 12, distance_m));
    return emission;
}

void sound_queue_cue(SoundQueue *queue, SoundRequest request) {
    WaitingCue cue = {emit(queue, &request), SECONDS_TO_TICKS(request.delay_s)};
    if (cue.emission.gain < INAUDIBLE_GAIN) return;
    float spread = sound_info(request.sound)->pitch_spread;
    cue.emission.pitch *= 1 + rng_between(&queue->rng, -spread, spread);
    if (queue->cue_count < MAX_WAITING_CUES) {
        queue->cues[queue->cue_count++] = cue;
        return;
    }
    WaitingCue *quietest = queue->cues;
    for (uint32_t i = 1; i < queue->cue_count; i++)
        if (queue->cues[i].emission.gain < quietest->emission.gain) quietest = &queue->cues[i];
    if (quietest->emission.gain < cue.emission.gain) *quietest = cue;
}

void sound_queue_voice(SoundQueue *queue, SoundRequest request, float share) {
    Emission voice = emit(queue, &request);
    voice.gain *= share;
    if (voice.gain < INAUDIBLE_GAIN) return;
    if (queue->voice_count < MAX_VOICES) {
        queue->voices[queue->voice_count++] = voice;
        return;
    }
    Emission *quietest = queue->voices;
    for (uint32_t i = 1; i < queue->voice_count; i++)
        if (queue->voices[i].gain < quietest->gain) quietest = &queue->voices[i];
    if (quietest->gain < voice.gain) *quietest = voice;
}

static bool is_among(const Emission *cue, bool warnings) {
    const SoundInfo *info = sound_info(cue->sound);
    return info->bus == BUS_WORLD && (info->caption.rank == CAPTION_DANGER) == warnings;
}

// Turns down either the warnings or the world's other cues, until their gains sum to about `room`.
// Gives that sum.
static float fit_cues(SoundScene *scene, bool warnings, float room) {
    float due = 0;
    for (uint32_t i = 0; i < scene->cue_count; i++)
        if (is_among(&scene->cues[i], warnings)) due += scene->cues[i].gain;
    float share = due > 0 ? clamp(room / due, LEAST_SHARE, 1) : 1;
    for (uint32_t i = 0; i < scene->cue_count; i++)
        if (is_among(&scene->cues[i], warnings)) scene->cues[i].gain *= share;
    return share * due;
}

// Cues that fall together would clip. A warning gives way only to others that come with it.
static void leave_headroom(SoundQueue *queue, SoundScene *scene) {
    queue->din += fit_cues(scene, true, MOST_DIN);
    queue->din += fit_cues(scene, false, MOST_DIN - queue->din);
}

void sound_queue_fill_scene(SoundQueue *queue, SoundScene *scene) {
    scene->ear_m = queue->ear_m;
    scene->voice_count = queue->voice_count;
    memcpy(scene->voices, queue->voices, sizeof scene->voices);
    uint32_t kept = 0;
    scene->cue_count = 0;
    for (uint32_t i = 0; i < queue->cue_count; i++) {
        if (queue->cues[i].wait_ticks <= 0 && scene->cue_count < MAX_CUES)
            scene->cues[scene->cue_count++] = queue->cues[i].emission;
        else
            queue->cues[kept++] = queue->cues[i];
    }
    queue->cue_count = kept;
    leave_headroom(queue, scene);
}
