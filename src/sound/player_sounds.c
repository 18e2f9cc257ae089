#include "sound/player_sounds.h"

enum { BREATH_TICKS = 51, HEARTBEAT_HEALTH = 2 };

static void pant(PlayerSounds *sounds, SoundQueue *queue, const PlayerSnapshot *player) {
    if (timer_tick(&sounds->next_breath) && player->out_of_breath)
        sound_queue_cue(queue, (SoundRequest){SOUND_BREATH, .level_db = -8 * player->stamina});
    // The first breath is that of EVENT_OUT_OF_BREATH.
    if (player->out_of_breath && timer_done(sounds->next_breath))
        sounds->next_breath = timer_started(BREATH_TICKS);
}

// Health never comes back, so the heart is quiet enough to live with until the last hit is near.
static void beat(PlayerSounds *sounds, SoundQueue *queue, const PlayerSnapshot *player) {
    timer_tick(&sounds->next_heartbeat);
    if (player->health > HEARTBEAT_HEALTH || player->health == player->max_health) return;
    if (!timer_done(sounds->next_heartbeat)) return;
    bool last = player->health == 1;
    sound_queue_cue(queue, (SoundRequest){SOUND_HEARTBEAT, .level_db = last ? 0 : -8});
    sounds->next_heartbeat = timer_started(last ? SECONDS_TO_TICKS(0.65) : SECONDS_TO_TICKS(1));
}

void player_sounds_tick(PlayerSounds *sounds, SoundQueue *queue) {
    const PlayerSnapshot *player = snapshot_player(queue->snapshot);
    // The hum sags over the last third of the battery, which spares a glance at the gauge.
    float sag = smoothstep(0.35f, 0, player->battery);
    if (player->beaming)
        sound_queue_voice(queue, (SoundRequest){SOUND_BEAM_HUM, .semitones = -5 * sag}, 1);
    pant(sounds, queue, player);
    beat(sounds, queue, player);
}
