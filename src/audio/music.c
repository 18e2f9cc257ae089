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
#define OWN_LEVEL_DB (-28.0f) // at its loudest, which is about that of a theme's tune
#define MOST_BOOST_DB 6.0f
#define LOUDNESS_OVER_S 3.0f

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
        player->loudness[i] = (Loudness){0};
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

static const char *layer_path(MusicPlayer *player, const char *name, const char *suffix) {
    Arena *arena = &player->files;
    return data_path(arena, player->search, arena_format(arena, "sounds/%s%s_1.ogg", name, suffix));
}

static bool open_layer(MusicPlayer *player, const char *path, SoundStream *layer, Error *error) {
    Arena *arena = &player->files;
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

static bool open_or_warn(MusicPlayer *player, const char *path, int layer) {
    Error error = {0};
    bool opened = open_layer(player, path, &player->layers[layer], &error);
    if (!opened) warn("%s", error.message);
    return opened;
}

static bool open_own(MusicPlayer *player, const char *name) {
    if (!open_or_warn(player, layer_path(player, name, ""), LAYER_CALM)) return false;
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++) {
        const char *suffix = OWN_LAYER_SUFFIXES[i];
        const char *path = suffix && suffix[0] ? layer_path(player, name, suffix) : NULL;
        if (path && file_exists(path)) open_or_warn(player, path, i);
    }
    return true;
}

static void begin_piece(MusicPlayer *player, const SoundScene *scene) {
    end_piece(player);
    player->playing = scene->music;
    memcpy(player->own_music, scene->own_music, sizeof player->own_music);
    player->lacks_layers = false;
    player->plays_own = scene->own_music[0] && open_own(player, scene->own_music);
    for (int i = 0; i < MUSIC_LAYER_COUNT && !player->plays_own; i++) {
        const char *name = music_layers(scene->music)[i].name;
        if (name) open_or_warn(player, layer_path(player, name, ""), i);
    }
}

// A level's own tune also plays for the layers that it lacks, so it does not stop for a boss.
static float own_level(const MusicPlayer *player, int layer) {
    const float *levels = player->levels;
    if (layer != LAYER_CALM) return levels[layer];
    float level = levels[LAYER_CALM] + levels[LAYER_WARM];
    if (!sound_stream_is_open(&player->layers[LAYER_CHASE]))
        level += levels[LAYER_CHASE] * (1 - levels[LAYER_BOSS]);
    if (!sound_stream_is_open(&player->layers[LAYER_BOSS])) level += levels[LAYER_BOSS];
    return saturate(level);
}

// A maker's music is mastered at any level, and reading it all first would stall the game. So it is
// measured as it goes, and turned down for its loudest passage yet, which keeps the quiet ones
// quiet.
static float levelling_gain(Loudness *loudness, const int16_t *samples, int count, int rate_hz) {
    float power = 0;
    for (int i = 0; i < count; i++) power += (float)(samples[i] * samples[i]) / (float)count;
    float share = saturate(MUSIC_BLOCK_FRAMES / (LOUDNESS_OVER_S * (float)rate_hz));
    loudness->power = lerp(loudness->power, power, share);
    loudness->heard = lerp(loudness->heard, 1, share);
    loudness->greatest_power = max_float(loudness->greatest_power, loudness->power);
    float rms = sqrtf(max_float(loudness->greatest_power / loudness->heard, 1)) / INT16_MAX;
    return min_float(db_to_gain(OWN_LEVEL_DB) / rms, db_to_gain(MOST_BOOST_DB));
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
            player->plays_own
                ? own_level(player, layer) *
                      levelling_gain(&player->loudness[layer], samples, SAMPLES, player->rate_hz)
                : player->levels[layer] * db_to_gain(music_layers(player->playing)[layer].level_db);
        // A sudden loud entry must not get through at the gain of the hush before it.
        if (player->plays_own && to < from / 2) from = 2 * to;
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
    bool changing = scene->music != player->playing ||
                    strcmp(scene->own_music, player->own_music) != 0 || renewing;
    player->silent_s = player->fade == 0 ? player->silent_s + elapsed_s : 0;
    if (changing && (player->rate_hz == 0 || player->silent_s > SILENCE_BEFORE_STOP_S)) {
        begin_piece(player, scene);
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
