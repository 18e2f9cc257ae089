#include "audio/mixdown.h"

void mixdown_start(Mixdown *mixdown, AudioDesc desc, const Level *level, const Snapshot *first) {
    desc.loopback = true;
    *mixdown = (Mixdown){soundscape_create(), audio_open(&desc)};
    soundscape_start(mixdown->soundscape, level, first);
}

void mixdown_tick(Mixdown *mixdown, const Snapshot *snapshot, const Events *events) {
    SoundScene scene;
    SoundFrame frame = {snapshot_player(snapshot)->yaw_rad, snapshot_player(snapshot)->pitch_rad};
    soundscape_tick(mixdown->soundscape, snapshot, events);
    soundscape_frame(mixdown->soundscape, &frame, &scene);
    audio_play(mixdown->audio, &scene, TICK_S);
    audio_render(mixdown->audio, mixdown->stereo, MIXDOWN_TICK_FRAMES);
}

void mixdown_end(Mixdown *mixdown) {
    audio_close(mixdown->audio);
    soundscape_destroy(mixdown->soundscape);
    *mixdown = (Mixdown){0};
}
