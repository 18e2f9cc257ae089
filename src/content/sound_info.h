// sound_info.h: one sound's row: its files, its place in the mix, and what it says to a player who
// cannot hear it. Its takes are sounds/NAME_1.ogg, NAME_2.ogg and so on. They are all baked equally
// loud, so the rows are the one place where the balance is set.
#pragma once

// From CAPTION_MOOD on, each is more important than the last.
typedef enum {
    CAPTION_UNDECIDED, // fails a test, so that no new sound goes unthought of
    CAPTION_MUTE,      // it tells nothing: footsteps, the wind
    CAPTION_SHOWN,     // the screen always shows the same at that moment, wherever the player looks
    CAPTION_MOOD,      // a haunting, or a landmark to steer by
    CAPTION_NEWS,      // worth acting on
    CAPTION_DANGER,    // a blow is on its way
} CaptionRank;

// Sounds that have the same words share one caption.
typedef struct {
    CaptionRank rank;
    const char *words; // in English; NULL below CAPTION_MOOD
} CaptionWords;

typedef enum {
    BUS_WORLD,     // pauses with the game, and follows the effects volume
    BUS_INTERFACE, // goes on, and follows the effects volume
    BUS_MUSIC,     // goes on, and follows the music volume
} Bus;

typedef struct {
    const char *name;
    float level_db;     // at close quarters; never above 0
    float reach_m;      // where it fades to nothing; 0 for a sound that has no place
    float pitch_spread; // each playing is out of tune by up to this share
    Bus bus;
    CaptionWords caption;
} SoundInfo;

// A theme's layers of music share their harmony and play in step. The title has only the first.
enum { LAYER_CALM, LAYER_UNEASE, LAYER_CHASE, LAYER_BOSS, LAYER_WARM, MUSIC_LAYER_COUNT };

// What follows the name of a level's own music in the name of each layer; NULL for one that it
// cannot have. Only the calm one must exist.
#define OWN_LAYER_SUFFIXES                                                                         \
    ((const char *const[MUSIC_LAYER_COUNT]){                                                       \
        [LAYER_CALM] = "", [LAYER_CHASE] = "_chase", [LAYER_BOSS] = "_boss"})

// A layer is the file sounds/NAME_1.ogg; the name is NULL where the music has no such layer.
typedef struct {
    const char *name;
    float level_db;
} LayerInfo;
