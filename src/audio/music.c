#include "audio/music.h"

#include <string.h>

#include "assets/mods/download.h"
#include "assets/mods/mods.h"
#include "os/file.h"
#include "os/log.h"
#include "sound/sounds.h"

#define FADE_S 0.35f
#define SILENCE_BEFORE_STOP_S 0.08f
#define PAUSED_FADE 0.65f

void music_open(MusicPlayer *player) {
    *player = (MusicPlayer){0};
    alGenSources(1, &player->source);
    alGenBuffers(MUSIC_BLOCK_COUNT, player->buffers);
}

static void end_piece(MusicPlayer *player) {
    alSourceStop(player->source);
    alSourcei(player->source, AL_BUFFER, 0);
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++) {
        sound_stream_close(&player->layers[i]);
        player->layer_gains[i] = 0;
    }
    arena_free(&player->files);
    player->rate_hz = 0;
    player->blocks_queued = player->blocks_played = 0;
}

void music_close(MusicPlayer *player) {
    end_piece(player);
    alDeleteSources(1, &player->source);
    alDeleteBuffers(MUSIC_BLOCK_COUNT, player->buffers);
}

static bool open_layer(MusicPlayer *player, const char *name, SoundStream *layer, Error *error) {
    Arena *arena = &player->files;
    const char *path =
        data_path(arena, player->search, arena_format(arena, "sounds/%s_1.ogg", name));
    if (download_awaits(player->search, path)) {
        player->lacks_layers = true;
        return true;
    }
    Bytes bytes;
    if (!file_read(arena, path, &bytes, error) || !sound_stream_open(path, bytes, layer, error))
        return false;
    if (player->rate_hz == 0) player->rate_hz = layer->format.rate_hz;
    if (layer->format.rate_hz == player->rate_hz) return true;
    sound_stream_close(layer);
    return FAIL(error, "%s: is at %d Hz, but the layers before it are at %d Hz", path,
                layer->format.rate_hz, player->rate_hz);
}

static void begin_piece(MusicPlayer *player, Music music) {
    end_piece(player);
    player->playing = music;
    player->lacks_layers = false;
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++) {
        const char *name = music_layers(music)[i].name;
        Error error = {0};
        if (name && !open_layer(player, name, &player->layers[i], &error))
            warn("%s", error.message);
    }
}

static void queue_block(MusicPlayer *player) {
    enum { SAMPLES = 2 * MUSIC_BLOCK_FRAMES };
    float sum[SAMPLES] = {0};
    int16_t samples[SAMPLES];
    for (int layer = 0; layer < MUSIC_LAYER_COUNT; layer++) {
        if (!sound_stream_is_open(&player->layers[layer])) continue;
        // A silent layer is decoded too, which keeps its place.
        sound_stream_loop(&player->layers[layer], samples, MUSIC_BLOCK_FRAMES);
        float from = player->layer_gains[layer];
        float to =
            player->levels[layer] * db_to_gain(music_layers(player->playing)[layer].level_db);
        for (int i = 0; i < SAMPLES; i++)
            sum[i] += (float)samples[i] * lerp(from, to, (float)i / SAMPLES);
        player->layer_gains[layer] = to;
    }
    for (int i = 0; i < SAMPLES; i++) samples[i] = (int16_t)clamp(sum[i], INT16_MIN, INT16_MAX);
    ALuint buffer = player->buffers[player->blocks_queued++ % MUSIC_BLOCK_COUNT];
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, sizeof samples, player->rate_hz);
    alSourceQueueBuffers(player->source, 1, &buffer);
}

// False if the source is not playing: it is new, or has run dry.
static bool fill_queue(MusicPlayer *player) {
    ALint state = AL_STOPPED, played = 0;
    alGetSourcei(player->source, AL_SOURCE_STATE, &state);
    alGetSourcei(player->source, AL_BUFFERS_PROCESSED, &played);
    ALuint spent[MUSIC_BLOCK_COUNT];
    if (played > 0) alSourceUnqueueBuffers(player->source, played, spent);
    player->blocks_played += (uint32_t)played;
    while (player->blocks_queued - player->blocks_played < MUSIC_BLOCK_COUNT) queue_block(player);
    return state == AL_PLAYING;
}

void music_feed(MusicPlayer *player) {
    if (player->rate_hz != 0 && !fill_queue(player)) alSourcePlay(player->source);
}

void music_play(MusicPlayer *player, const SoundScene *scene, float gain, float elapsed_s) {
    // Layers that have arrived since are taken up where that cuts nothing short.
    bool renewing = player->lacks_layers && (player->rate_hz == 0 || scene->run != player->run);
    bool changing = scene->music != player->playing || renewing;
    player->silent_s = player->fade == 0 ? player->silent_s + elapsed_s : 0;
    if (changing && (player->rate_hz == 0 || player->silent_s > SILENCE_BEFORE_STOP_S)) {
        begin_piece(player, scene->music);
        player->run = scene->run;
        changing = false;
    }
    if (player->rate_hz == 0) return;
    float goal = changing ? 0 : scene->paused && scene->music != MUSIC_TITLE ? PAUSED_FADE : 1;
    player->fade = approach(player->fade, goal, elapsed_s / FADE_S);
    alSourcef(player->source, AL_GAIN, gain * player->fade * player->fade);
    if (changing) return; // the queue outlasts the fade
    memcpy(player->levels, scene->music_layers, sizeof player->levels);
    if (fill_queue(player)) return;
    player->fade = 0;
    alSourcef(player->source, AL_GAIN, 0);
    alSourcePlay(player->source);
}
