// The audio module over Emscripten's OpenAL, for audio.test.js to drive.
#include <emscripten.h>
#include <stdlib.h>

#include "audio/audio.h"
#include "sound/sounds.h"

EMSCRIPTEN_KEEPALIVE Audio *rig_open(const char *data_folder);
EMSCRIPTEN_KEEPALIVE void rig_close(Audio *audio);
EMSCRIPTEN_KEEPALIVE void rig_headphones(Audio *audio, Headphones headphones);
EMSCRIPTEN_KEEPALIVE void rig_play_a_second(Audio *audio, bool with_loop);

Audio *rig_open(const char *data_folder) {
    setenv("OVERDUE_DATA", data_folder, 1);
    return audio_open(&(AudioDesc){0});
}

void rig_close(Audio *audio) { audio_close(audio); }

void rig_headphones(Audio *audio, Headphones headphones) {
    audio_set_headphones(audio, headphones);
}

void rig_play_a_second(Audio *audio, bool with_loop) {
    SoundScene scene = {.voice_count = with_loop,
                        .voices = {{SOUND_BEAM_SIZZLE, .gain = 1, .pitch = 1, .placed = true}}};
    for (int frame = 0; frame < 10; frame++) audio_play(audio, &scene, 0.1f);
}
