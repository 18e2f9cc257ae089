#include "view/sound/soundscape.h"

#include "view/sound/ambience.h"
#include "view/sound/cat_sounds.h"
#include "view/sound/danger.h"
#include "view/sound/event_sounds.h"
#include "view/sound/ghost_sounds.h"
#include "view/sound/player_sounds.h"

enum { FRAMES_PER_SCORE_TICK = 4 };

struct Soundscape {
    Arena arena;
    Stage stage;
    Ambience ambience;
    PlayerSounds player;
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
    Stage *stage = &soundscape->stage;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < stage->cue_count; i++)
        if (SOUNDS[stage->cues[i].emission.sound].bus == BUS_INTERFACE)
            stage->cues[kept++] = stage->cues[i];
    stage->cue_count = kept;
    stage->voice_count = 0;
    stage->level = level;
    *soundscape =
        (Soundscape){.arena = soundscape->arena, .stage = *stage, .run = soundscape->run + 1};
}

void soundscape_start_menus(Soundscape *soundscape) {
    begin(soundscape, NULL);
    soundscape->music_layers[LAYER_CALM] = 1;
}

void soundscape_start(Soundscape *soundscape, const Level *level, const Snapshot *first) {
    begin(soundscape, level);
    stage_begin_tick(&soundscape->stage, first);
    ambience_start(&soundscape->ambience, &soundscape->stage);
    soundscape->stage.snapshot = NULL;
}

void soundscape_tick(Soundscape *soundscape, const Snapshot *snapshot, const Events *events) {
    Stage *stage = &soundscape->stage;
    if (!stage->level) return;
    stage_begin_tick(stage, snapshot);
    for (uint32_t i = 0; i < events->count; i++) event_sounds_play(stage, &events->items[i]);
    soundscape->ended = snapshot->outcome != OUTCOME_PLAYING;
    if (!soundscape->ended) {
        player_sounds_tick(&soundscape->player, stage);
        ghost_sounds_tick(stage);
        cat_sounds_tick(stage);
    }
    ambience_tick(&soundscape->ambience, stage);
    danger_tick(soundscape->music_layers, stage->level, snapshot);
    stage->snapshot = NULL;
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
    stage_cue(&soundscape->stage, (Play){UI_SOUNDS[sound], .semitones = semitones});
}

static Music music_for(const Soundscape *soundscape) {
    const Level *level = soundscape->stage.level;
    if (!level) return MUSIC_TITLE;
    if (soundscape->ended) return MUSIC_NONE; // the sting takes over
    return level->theme == THEME_BEACH ? MUSIC_BEACH : MUSIC_LIBRARY;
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
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++)
        scene->music_layers[i] = soundscape->music_layers[i];
    stage_fill_scene(&soundscape->stage, scene);
    timer_tick(&soundscape->next_score_tick);
}
