#include "sound/soundscape.h"

#include <stdio.h>

#include "sound/ambience.h"
#include "sound/cat_sounds.h"
#include "sound/event_sounds.h"
#include "sound/fight_sounds.h"
#include "sound/furniture_sounds.h"
#include "sound/ghost_sounds.h"
#include "sound/hunt_sounds.h"
#include "sound/light_sounds.h"
#include "sound/logic_sounds.h"
#include "sound/music_layers.h"
#include "sound/player_sounds.h"

enum { FRAMES_PER_SCORE_TICK = 4 };

struct Soundscape {
    Arena arena;
    SoundQueue queue;
    Ambience ambience;
    PlayerSounds player;
    LightSounds light;
    uint32_t run;
    bool ended;
    float music_layers[MUSIC_LAYER_COUNT];
    Timer next_score_tick; // in frames
};

Soundscape *soundscape_create(void) {
    Arena arena = {0};
    Soundscape *soundscape = ARENA_NEW(&arena, Soundscape, 1);
    soundscape->arena = arena;
    soundscape_start_menus(soundscape);
    return soundscape;
}

void soundscape_destroy(Soundscape *soundscape) {
    if (!soundscape) return;
    Arena arena = soundscape->arena;
    arena_free(&arena);
}

// Forgets the last run, but not the click of the button that ended it.
static void begin(Soundscape *soundscape, const Level *level) {
    SoundQueue *queue = &soundscape->queue;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < queue->cue_count; i++)
        if (sound_info(queue->cues[i].emission.sound)->bus == BUS_INTERFACE)
            queue->cues[kept++] = queue->cues[i];
    queue->cue_count = kept;
    queue->voice_count = 0;
    queue->level = level;
    *soundscape =
        (Soundscape){.arena = soundscape->arena, .queue = *queue, .run = soundscape->run + 1};
}

void soundscape_start_menus(Soundscape *soundscape) {
    begin(soundscape, NULL);
    soundscape->music_layers[LAYER_CALM] = 1;
}

void soundscape_start(Soundscape *soundscape, const Level *level, const Snapshot *first) {
    begin(soundscape, level);
    sound_queue_begin_tick(&soundscape->queue, first);
    light_sounds_start(&soundscape->light, &soundscape->queue);
    ambience_start(&soundscape->ambience, &soundscape->queue);
    soundscape->queue.snapshot = NULL;
}

void soundscape_tick(Soundscape *soundscape, const Snapshot *snapshot, const Events *events) {
    SoundQueue *queue = &soundscape->queue;
    if (!queue->level) return;
    sound_queue_begin_tick(queue, snapshot);
    for (uint32_t i = 0; i < events->count; i++) event_sounds_play(queue, &events->items[i]);
    soundscape->ended = snapshot->outcome != OUTCOME_PLAYING;
    if (!soundscape->ended) {
        player_sounds_tick(&soundscape->player, queue);
        ghost_sounds_tick(queue);
        fight_sounds_tick(queue);
        cat_sounds_tick(queue);
        logic_sounds_tick(queue);
        hunt_sounds_tick(queue);
        furniture_sounds_tick(queue);
    }
    light_sounds_tick(&soundscape->light, queue, events);
    ambience_tick(&soundscape->ambience, queue);
    music_layers_tick(soundscape->music_layers, queue->level, snapshot, soundscape->light.warm);
    queue->snapshot = NULL;
}

void soundscape_ui(Soundscape *soundscape, UiSound sound, int step) {
    static const SoundId UI_SOUNDS[UI_SOUND_COUNT] = {
        [UI_SOUND_FOCUS] = SOUND_UI_FOCUS, [UI_SOUND_CONFIRM] = SOUND_UI_CONFIRM,
        [UI_SOUND_BACK] = SOUND_UI_BACK,   [UI_SOUND_PAGE] = SOUND_UI_PAGE,
        [UI_SOUND_STAMP] = SOUND_UI_STAMP, [UI_SOUND_SCORE_TICK] = SOUND_UI_TICK,
        [UI_SOUND_STAR] = SOUND_UI_STAR};
    static const float MAJOR_CHORD_SEMITONES[] = {0, 4, 7};
    if (sound == UI_SOUND_SCORE_TICK) {
        if (!timer_done(soundscape->next_score_tick)) return;
        soundscape->next_score_tick = timer_started(FRAMES_PER_SCORE_TICK);
    }
    float semitones = sound == UI_SOUND_STAR ? MAJOR_CHORD_SEMITONES[clamp_int(step, 0, 2)] : 0;
    sound_queue_cue(&soundscape->queue, (SoundRequest){UI_SOUNDS[sound], .semitones = semitones});
}

static Music music_for(const Soundscape *soundscape) {
    const Level *level = soundscape->queue.level;
    if (!level) return MUSIC_TITLE;
    if (soundscape->ended) return MUSIC_NONE; // the sting takes over
    return MUSIC_OF_THEME(level->theme);
}

void soundscape_frame(Soundscape *soundscape, const SoundFrame *frame, SoundScene *scene) {
    *scene = (SoundScene){
        .run = soundscape->run,
        .yaw_rad = frame->yaw_rad,
        .pitch_rad = frame->pitch_rad,
        .reverb = soundscape->ambience.heard.reverb,
        .music = (uint8_t)music_for(soundscape),
        .paused = frame->paused,
    };
    const Level *level = soundscape->queue.level;
    if (level && level->music && scene->music != MUSIC_NONE)
        snprintf(scene->own_music, sizeof scene->own_music, "%s", level->music);
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++)
        scene->music_layers[i] = soundscape->music_layers[i];
    sound_queue_fill_scene(&soundscape->queue, scene);
    timer_tick(&soundscape->next_score_tick);
}
