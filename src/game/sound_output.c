#include "game/sound_output.h"

#include "assets/mods/mods.h"

void sound_output_open(SoundOutput *output) { output->soundscape = soundscape_create(); }

void sound_output_close(SoundOutput *output) {
    if (output->audio) audio_close(output->audio);
    soundscape_destroy(output->soundscape);
}

void sound_output_connect(SoundOutput *output, AudioDesc desc, const Settings *settings) {
    if (output->audio) return;
    output->audio = audio_open(&desc);
    sound_output_apply(output, settings);
}

void sound_output_apply(SoundOutput *output, const Settings *settings) {
    if (!output->audio) return;
    audio_set_volumes(output->audio, settings->volumes);
    audio_set_headphones(output->audio, settings->headphones);
}

void sound_output_follow_mod(SoundOutput *output, const SearchPath *search) {
    uint64_t stamp = mod_folder_stamp(mods_entered(search), "sounds");
    if (stamp != output->mod_stamp && output->audio) audio_reload_sounds(output->audio);
    output->mod_stamp = stamp;
}

void sound_output_frame(SoundOutput *output, const SoundFrame *hearing, float elapsed_s) {
    soundscape_frame(output->soundscape, hearing, &output->scene);
    if (output->audio) audio_play(output->audio, &output->scene, elapsed_s);
}

void sound_output_feed(SoundOutput *output) {
    if (!output->audio) return;
    output->scene.cue_count = 0; // the last frame has started them
    audio_play(output->audio, &output->scene, 0);
}
