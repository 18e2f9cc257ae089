// sounds.h: every sound of the game by number. The rows of a ghost's own sounds are its kind's, and
// all the others are in sounds.c.
#pragma once

#include "content/ghosts/crew.h"
#include "content/ghosts/ghost_info.h"
#include "content/props/use_sounds.h"
#include "sound/sound_scene.h"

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
    // Light.
    SOUND_LAMP_KINDLE,
    SOUND_LAMP_CATCH,
    SOUND_LAMP_CHIME,
    SOUND_LAMP_SNUFF,
    SOUND_ROOM_LIT,
    SOUND_INK_SHOW,
    SOUND_MIRROR_TURN,
    SOUND_MIRROR_RING,
    SOUND_BEAM_SING,
    SOUND_SENSOR_ON,
    SOUND_SENSOR_OFF,
    SOUND_SPECTRAL_MELT,
    SOUND_SPECTRAL_FORM,
    SOUND_SPECTRAL_WARN,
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
    // A level's logic.
    SOUND_PUZZLE_STEP,
    SOUND_PUZZLE_REFUSED,
    SOUND_PUZZLE_TICK,
    SOUND_PUZZLE_SOLVED,
    SOUND_THING_APPEAR,
    SOUND_PLATE_DOWN,
    SOUND_PLATE_UP,
    SOUND_WORKS_LATCH,
    SOUND_WORKS_CHAIN,
    SOUND_WORKS_ROLL,
    SOUND_WORKS_BOOM,
    SOUND_BARS_OPEN,
    SOUND_BARS_SHUT,
    // Any ghost.
    SOUND_GHOST_RISE,
    SOUND_GHOST_SEEP,
    SOUND_GHOST_EMERGE,
    SOUND_PARRY,
    // Fights.
    SOUND_LINE_HOOK,
    SOUND_LINE_STRAIN,
    SOUND_LINE_TAUT,
    SOUND_LINE_PART,
    SOUND_SLAM_SWING,
    SOUND_SLAM,
    SOUND_WALLOP,
    SOUND_ROLLING,
    SOUND_SMASH_WOOD,
    SOUND_SMASH_GLASS,
    SOUND_STACK_ROCKS,
    SOUND_STACK_FALLS,
    SOUND_BOSS_FALLS,
    SOUND_CHAIN_GIVES,
    SOUND_POWDER,
    SOUND_FUSE,
    SOUND_KEG_LOBBED,
    SOUND_PROP_LIFTED,
    SOUND_MOONLIGHT,
    SOUND_FEAT,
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
    SOUND_CHEST_STRUCK,
    SOUND_CHEST_TUG,
    SOUND_CHEST_HEAVED,
    SOUND_CHEST_LATCH,
    SOUND_CHEST_OPENED,
    SOUND_WAY_FLOODING,
    SOUND_WAY_CUT,
    SOUND_SURGE,
    SOUND_BEACON_LIT,
    SOUND_RAFT_MOORED,
    SOUND_TORRENT,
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
    SOUND_APPARITION,
    SOUND_EEK,
    SOUND_BOO,
    SOUND_CHEER,
    SOUND_HURL,
    SOUND_THUD,
    SOUND_STIR,
    // Ambience.
    SOUND_ROOM_TONE,
    SOUND_RAIN,
    SOUND_WIND,
    SOUND_SURF,
    SOUND_CAVE,
    SOUND_DRIP,
    SOUND_CLOCK,
    SOUND_FIRE,
    // Searching and carrying.
    SOUND_RUMMAGE,
    SOUND_TELL,
    SOUND_GROWL,
    SOUND_FRIGHT,
    SOUND_STASH_FOUND,
    SOUND_JOKE,
    SOUND_LOAD_LIFT,
    SOUND_LOAD_DROP,
    SOUND_LOAD_SEAT,
    SOUND_FIRST_OF_FURNITURE, // in the order of USE_SOUNDS
    SOUND_LAST_OF_FURNITURE = SOUND_FIRST_OF_FURNITURE + USE_SOUND_COUNT - 2,
    // Then one for each act of each named ghost, and GHOST_SOUND_COUNT for each kind of ghost.
    SOUND_FIRST_OF_CREW,
    SOUND_FIRST_OF_GHOSTS = SOUND_FIRST_OF_CREW + CREW_COUNT * CREW_ACT_COUNT,
    SOUND_COUNT = SOUND_FIRST_OF_GHOSTS + GHOST_KIND_COUNT * GHOST_SOUND_COUNT
} SoundId;

#define GHOST_SOUND_ID(kind, sound)                                                                \
    ((SoundId)(SOUND_FIRST_OF_GHOSTS + (kind)*GHOST_SOUND_COUNT + (sound)))

// Its name is NULL for a sound that a kind of ghost does not have.
const SoundInfo *sound_info(SoundId sound);

// The kind's own, or else that of the first kind that has one. A guard falls back on SOUND_PARRY.
SoundId ghost_sound(GhostKind kind, GhostSound sound);

static inline SoundId crew_sound(const CrewInfo *crew, CrewAct act) {
    return (SoundId)(SOUND_FIRST_OF_CREW + (crew - CREW_INFOS) * CREW_ACT_COUNT + act);
}

// MUSIC_LAYER_COUNT of them.
const LayerInfo *music_layers(Music music);

// SOUND_COUNT when no sound has that name.
SoundId sound_named(const char *name);

static inline float db_to_gain(float level_db) { return powf(10, level_db / 20); }
