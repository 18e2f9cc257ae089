// sounds.h: every sound of the game, and its place in the mix. A sound's takes are the files
// sounds/NAME_1.ogg, NAME_2.ogg and so on. They are all baked equally loud, so the table behind
// SOUNDS is the one place where the balance is set.
#pragma once

#include "view/sound/sound_scene.h"

typedef enum {
    // The interface.
    SOUND_UI_FOCUS,
    SOUND_UI_CONFIRM,
    SOUND_UI_BACK,
    SOUND_UI_PAGE,
    SOUND_UI_STAMP,
    SOUND_UI_TICK,
    SOUND_UI_STAR,
    // Stings.
    SOUND_STING_WIN,
    SOUND_STING_LOSE,
    SOUND_WAVE_CALM, // these three are in the order of Pressure
    SOUND_WAVE_BUILDING,
    SOUND_WAVE_PEAK,
    // The player.
    SOUND_STEP_WOOD,
    SOUND_STEP_CARPET,
    SOUND_STEP_STONE,
    SOUND_STEP_SAND,
    SOUND_STEP_WATER,
    SOUND_BREATH,
    SOUND_HEARTBEAT,
    SOUND_HIT,
    SOUND_DEATH,
    SOUND_TOOL_CHANGE,
    SOUND_BEAM_ON,
    SOUND_BEAM_OFF,
    SOUND_BEAM_REFUSED,
    SOUND_BEAM_HUM,
    SOUND_BEAM_SIZZLE,
    SOUND_BATTERY_FLAT,
    SOUND_BATTERY_READY,
    SOUND_BATTERY_SWAP,
    // Finds.
    SOUND_PICKUP_PLAIN,
    SOUND_PICKUP_FINE,
    SOUND_PICKUP_RARE,
    SOUND_TREASURE,
    SOUND_KEY,
    SOUND_CLUE,
    SOUND_GEAR,
    SOUND_SECRET,
    // Doors.
    SOUND_DOOR_OPEN,
    SOUND_DOOR_LOCKED,
    SOUND_DOOR_UNLOCK,
    SOUND_DOOR_SLAM,
    SOUND_EXIT_OPEN,
    SOUND_EXIT_REFUSED,
    SOUND_EXIT_HUM,
    // Ghosts.
    SOUND_GHOST_RISE,
    SOUND_GHOST_SEEP,
    SOUND_DECKHAND_VOICE,
    SOUND_DECKHAND_NOTICE,
    SOUND_DECKHAND_WINDUP,
    SOUND_DECKHAND_LUNGE,
    SOUND_DECKHAND_HURT,
    SOUND_DECKHAND_STAGGER,
    SOUND_DECKHAND_BURST,
    SOUND_CAPTAIN_VOICE,
    SOUND_CAPTAIN_NOTICE,
    SOUND_CAPTAIN_WINDUP,
    SOUND_CAPTAIN_LUNGE,
    SOUND_CAPTAIN_HURT,
    SOUND_CAPTAIN_STAGGER,
    SOUND_CAPTAIN_BURST,
    SOUND_CAPTAIN_ROAR,
    SOUND_CAPTAIN_BURROW,
    SOUND_CAPTAIN_SURFACE,
    SOUND_THIEF_VOICE,
    SOUND_THIEF_FLEE,
    SOUND_THIEF_NOTICE,
    SOUND_THIEF_HURT,
    SOUND_THIEF_STAGGER,
    SOUND_THIEF_BURST,
    SOUND_THIEF_SNATCH,
    SOUND_THIEF_DROP,
    SOUND_LURKER_VOICE,
    SOUND_LURKER_TELL,
    SOUND_LURKER_NOTICE,
    SOUND_LURKER_STIR,
    SOUND_LURKER_WINDUP,
    SOUND_LURKER_LUNGE,
    SOUND_LURKER_HURT,
    SOUND_LURKER_STAGGER,
    SOUND_LURKER_BURST,
    SOUND_LURKER_HIDE,
    SOUND_BRUTE_VOICE,
    SOUND_BRUTE_NOTICE,
    SOUND_BRUTE_WINDUP,
    SOUND_BRUTE_LUNGE,
    SOUND_BRUTE_HURT,
    SOUND_BRUTE_STAGGER,
    SOUND_BRUTE_BURST,
    SOUND_BRUTE_BLOCK,
    SOUND_MATE_VOICE,
    SOUND_MATE_TELL,
    SOUND_MATE_NOTICE,
    SOUND_MATE_WINDUP,
    SOUND_MATE_LUNGE,
    SOUND_MATE_HURT,
    SOUND_MATE_STAGGER,
    SOUND_MATE_BURST,
    SOUND_MATE_PIPE,
    SOUND_MATE_HIDE,
    SOUND_MATE_STIR,
    SOUND_MATE_CAST,
    SOUND_MATE_THROW,
    SOUND_BOOKS_LAND,
    SOUND_GHOST_EMERGE,
    SOUND_PARRY,
    // The cat.
    SOUND_CAT_MEW,
    SOUND_CAT_HISS,
    SOUND_CAT_PURR,
    SOUND_CAT_BELL,
    // The beach.
    SOUND_DIG_SWING,
    SOUND_DIG_BITE,
    SOUND_DIG_THROW,
    SOUND_DIG_THUD,
    SOUND_DIG_CLANK,
    SOUND_UNEARTH,
    SOUND_JUNK_CRAB,
    SOUND_JUNK_BOOT,
    SOUND_JUNK_SHELL,
    SOUND_BEEP_PLAIN,
    SOUND_BEEP_FINE,
    SOUND_BEEP_RARE,
    SOUND_TIDE_WARNING,
    SOUND_TIDE_IN,
    // Hauntings. A level's events ask for these by name.
    SOUND_BOOKS_FLY,
    SOUND_LIGHTS_OUT,
    SOUND_LIGHTS_ON,
    SOUND_LIGHTS_FLICKER,
    SOUND_CREAK,
    SOUND_WHISPER,
    SOUND_CLOCK_CHIME,
    SOUND_THUNDER,
    SOUND_KNOCK,
    SOUND_LAUGH,
    SOUND_SHUSH,
    SOUND_BELL,
    SOUND_CHAINS,
    SOUND_GULL,
    SOUND_RUMBLE,
    SOUND_PIANO,
    // Ambience.
    SOUND_ROOM_TONE,
    SOUND_RAIN,
    SOUND_WIND,
    SOUND_SURF,
    SOUND_CAVE,
    SOUND_DRIP,
    SOUND_CLOCK,
    SOUND_FIRE,
    SOUND_COUNT
} SoundId;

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
} SoundInfo;

extern const SoundInfo SOUNDS[SOUND_COUNT];

// A layer is the file sounds/NAME_1.ogg; the name is NULL where the music has no such layer.
typedef struct {
    const char *name;
    float level_db;
} LayerInfo;

extern const LayerInfo MUSIC_LAYERS[MUSIC_COUNT][MUSIC_LAYER_COUNT];

// SOUND_COUNT when no sound has that name.
SoundId sound_named(const char *name);

static inline float db_to_gain(float level_db) { return powf(10, level_db / 20); }
