#include "view/sound/stage.h"

#include <string.h>

#include "base/timer.h"
#include "view/sound/acoustics.h"

#define INAUDIBLE_GAIN 0.001f
#define MUFFLED_GAIN 0.33f // behind a thick wall a ghost must still give warning
#define NEAR_WET 0.35f

void stage_begin_tick(Stage *stage, const Snapshot *snapshot) {
    Vec2 at_m = snapshot->player.at_m;
    stage->snapshot = snapshot;
    stage->ear_m = vec3_from_map(at_m, level_ground_m(stage->level, at_m) + EYE_HEIGHT_M);
    stage->voice_count = 0;
    for (uint32_t i = 0; i < stage->cue_count; i++) stage->cues[i].wait_ticks--;
}

// Full within a sixth of its reach, then halving as the distance doubles, and gone at the edge.
static float distance_gain(float distance_m, float reach_m) {
    float full_m = reach_m / 6;
    return full_m / max_float(distance_m, full_m) * smoothstep(reach_m, 0.6f * reach_m, distance_m);
}

static Emission emit(const Stage *stage, const Play *play) {
    const SoundInfo *info = &SOUNDS[play->sound];
    Emission emission = {
        .sound = (uint16_t)play->sound,
        .gain = saturate(db_to_gain(info->level_db + play->level_db)),
        .pitch = exp2f(play->semitones / 12),
        .muffling = play->muffling,
        .wet = info->bus == BUS_WORLD ? NEAR_WET : 0,
        .owner = play->owner,
        .own_sound = play->own_sound,
    };
    if (!play->at_m || info->reach_m == 0) return emission;

    Vec2 ear_m = vec3_to_map(stage->ear_m), at_m = *play->at_m;
    float distance_m = vec2_distance(ear_m, at_m);
    emission.placed = true;
    emission.at_m = vec3_from_map(at_m, level_ground_m(stage->level, at_m) + play->height_m);
    emission.gain *= distance_gain(distance_m, info->reach_m);
    if (emission.gain < INAUDIBLE_GAIN) return emission;

    float walls = acoustics_muffling(stage->level, stage->snapshot, ear_m, at_m);
    emission.muffling = max_float(emission.muffling, walls);
    emission.gain *= lerp(1, MUFFLED_GAIN, emission.muffling);
    // The ear judges distance by how much of a sound is echo.
    emission.wet = lerp(NEAR_WET, 1, smoothstep(1, 12, distance_m));
    return emission;
}

void stage_cue(Stage *stage, Play play) {
    WaitingCue cue = {emit(stage, &play), SECONDS_TO_TICKS(play.delay_s)};
    if (cue.emission.gain < INAUDIBLE_GAIN) return;
    float spread = SOUNDS[play.sound].pitch_spread;
    cue.emission.pitch *= 1 + rng_between(&stage->rng, -spread, spread);
    if (stage->cue_count < MAX_WAITING_CUES) {
        stage->cues[stage->cue_count++] = cue;
        return;
    }
    WaitingCue *quietest = stage->cues;
    for (uint32_t i = 1; i < stage->cue_count; i++)
        if (stage->cues[i].emission.gain < quietest->emission.gain) quietest = &stage->cues[i];
    if (quietest->emission.gain < cue.emission.gain) *quietest = cue;
}

void stage_voice(Stage *stage, Play play, float share) {
    Emission voice = emit(stage, &play);
    voice.gain *= share;
    if (voice.gain < INAUDIBLE_GAIN) return;
    if (stage->voice_count < MAX_VOICES) {
        stage->voices[stage->voice_count++] = voice;
        return;
    }
    Emission *quietest = stage->voices;
    for (uint32_t i = 1; i < stage->voice_count; i++)
        if (stage->voices[i].gain < quietest->gain) quietest = &stage->voices[i];
    if (quietest->gain < voice.gain) *quietest = voice;
}

void stage_fill_scene(Stage *stage, SoundScene *scene) {
    scene->ear_m = stage->ear_m;
    scene->voice_count = stage->voice_count;
    memcpy(scene->voices, stage->voices, sizeof scene->voices);
    uint32_t kept = 0;
    scene->cue_count = 0;
    for (uint32_t i = 0; i < stage->cue_count; i++) {
        if (stage->cues[i].wait_ticks <= 0 && scene->cue_count < MAX_CUES)
            scene->cues[scene->cue_count++] = stage->cues[i].emission;
        else
            stage->cues[kept++] = stage->cues[i];
    }
    stage->cue_count = kept;
}
