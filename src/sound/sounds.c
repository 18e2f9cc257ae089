#include "sound/sounds.h"

#include <string.h>

// clang-format off
static const SoundInfo SOUNDS[SOUND_FIRST_OF_GHOSTS] = {
    [SOUND_UI_FOCUS] = {"ui_focus", -15, .pitch_spread = 0.02f, .bus = BUS_INTERFACE,
        .caption = {CAPTION_MUTE}},
    [SOUND_UI_CONFIRM] = {"ui_confirm", -8, .bus = BUS_INTERFACE, .caption = {CAPTION_MUTE}},
    [SOUND_UI_BACK] = {"ui_back", -10, .bus = BUS_INTERFACE, .caption = {CAPTION_MUTE}},
    [SOUND_UI_PAGE] = {"ui_page", -9, .pitch_spread = 0.05f, .bus = BUS_INTERFACE,
        .caption = {CAPTION_MUTE}},
    [SOUND_UI_STAMP] = {"ui_stamp", 0, .pitch_spread = 0.02f, .bus = BUS_INTERFACE,
        .caption = {CAPTION_MUTE}},
    [SOUND_UI_TICK] = {"ui_tick", -16, .bus = BUS_INTERFACE, .caption = {CAPTION_MUTE}},
    [SOUND_UI_STAR] = {"ui_star", -4, .bus = BUS_INTERFACE, .caption = {CAPTION_MUTE}},

    [SOUND_STING_WIN] = {"sting_win", 0, .bus = BUS_MUSIC, .caption = {CAPTION_SHOWN}},
    [SOUND_STING_LOSE] = {"sting_lose", -2, .bus = BUS_MUSIC, .caption = {CAPTION_SHOWN}},
    [SOUND_WAVE_CALM] = {"wave_calm", -11, .bus = BUS_MUSIC,
        .caption = {CAPTION_MOOD, TR_LATER("The music calms")}},
    [SOUND_WAVE_BUILDING] = {"wave_building", -10, .bus = BUS_MUSIC,
        .caption = {CAPTION_MOOD, TR_LATER("The music grows uneasy")}},
    [SOUND_WAVE_PEAK] = {"wave_peak", -7, .bus = BUS_MUSIC,
        .caption = {CAPTION_NEWS, TR_LATER("The music races")}},

    [SOUND_STEP_WOOD] = {"step_wood", -12, .pitch_spread = 0.06f, .caption = {CAPTION_MUTE}},
    [SOUND_STEP_CARPET] = {"step_carpet", -15, .pitch_spread = 0.06f, .caption = {CAPTION_MUTE}},
    [SOUND_STEP_STONE] = {"step_stone", -13, .pitch_spread = 0.06f, .caption = {CAPTION_MUTE}},
    [SOUND_STEP_SAND] = {"step_sand", -15, .pitch_spread = 0.08f, .caption = {CAPTION_MUTE}},
    [SOUND_STEP_WATER] = {"step_water", -13, .pitch_spread = 0.08f, .caption = {CAPTION_MUTE}},
    [SOUND_BREATH] = {"breath", -14, .pitch_spread = 0.04f, .caption = {CAPTION_SHOWN}},
    [SOUND_HEARTBEAT] = {"heartbeat", -9, .caption = {CAPTION_SHOWN}},
    [SOUND_HIT] = {"hit", 0, .reach_m = 10, .pitch_spread = 0.04f, .caption = {CAPTION_SHOWN}},
    [SOUND_DEATH] = {"death", -1, .caption = {CAPTION_SHOWN}},
    [SOUND_TOOL_CHANGE] = {"tool_change", -12, .pitch_spread = 0.05f, .caption = {CAPTION_SHOWN}},
    [SOUND_BEAM_ON] = {"beam_on", -9, .pitch_spread = 0.03f, .caption = {CAPTION_SHOWN}},
    [SOUND_BEAM_OFF] = {"beam_off", -14, .pitch_spread = 0.03f, .caption = {CAPTION_SHOWN}},
    [SOUND_BEAM_REFUSED] = {"beam_refused", -11, .pitch_spread = 0.03f, .caption = {CAPTION_SHOWN}},
    [SOUND_BEAM_HUM] = {"beam_hum", -12, .caption = {CAPTION_SHOWN}},
    [SOUND_BEAM_SIZZLE] = {"beam_sizzle", -5, .reach_m = 36, .caption = {CAPTION_SHOWN}},
    [SOUND_BATTERY_FLAT] = {"battery_flat", -6,
        .caption = {CAPTION_NEWS, TR_LATER("The battery dies")}},
    [SOUND_BATTERY_READY] = {"battery_ready", -9,
        .caption = {CAPTION_NEWS, TR_LATER("The beam is ready")}},
    [SOUND_BATTERY_SWAP] = {"battery_swap", -7, .caption = {CAPTION_SHOWN}},

    [SOUND_LAMP_KINDLE] = {"lamp_kindle", -5, .reach_m = 40, .caption = {CAPTION_SHOWN}},
    [SOUND_LAMP_CATCH] = {"lamp_catch", -1, .reach_m = 45, .pitch_spread = 0.05f,
        .caption = {CAPTION_MOOD, TR_LATER("A lamp catches")}},
    [SOUND_LAMP_CHIME] = {"lamp_chime", -3, .reach_m = 45, .caption = {CAPTION_MUTE}},
    [SOUND_LAMP_SNUFF] = {"lamp_snuff", -2, .reach_m = 36, .pitch_spread = 0.03f,
        .caption = {CAPTION_NEWS, TR_LATER("A lamp goes out")}},
    [SOUND_ROOM_LIT] = {"room_lit", -2, .caption = {CAPTION_SHOWN}},
    [SOUND_INK_SHOW] = {"ink_show", -4, .reach_m = 30, .caption = {CAPTION_SHOWN}},
    [SOUND_MIRROR_TURN] = {"mirror_turn", -3, .reach_m = 20, .pitch_spread = 0.04f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_MIRROR_RING] = {"mirror_ring", -10, .reach_m = 36, .caption = {CAPTION_MUTE}},
    [SOUND_BEAM_SING] = {"beam_sing", -20, .reach_m = 9, .caption = {CAPTION_MUTE}},
    [SOUND_SENSOR_ON] = {"sensor_on", -1, .reach_m = 50,
        .caption = {CAPTION_NEWS, TR_LATER("A crystal rings")}},
    [SOUND_SENSOR_OFF] = {"sensor_off", -6, .reach_m = 36,
        .caption = {CAPTION_NEWS, TR_LATER("A crystal goes dull")}},
    [SOUND_SPECTRAL_MELT] = {"spectral_melt", -4, .reach_m = 28,
        .caption = {CAPTION_MOOD, TR_LATER("Something melts away")}},
    [SOUND_SPECTRAL_FORM] = {"spectral_form", -4, .reach_m = 28,
        .caption = {CAPTION_MOOD, TR_LATER("Something turns solid")}},
    [SOUND_SPECTRAL_WARN] = {"spectral_warn", -6, .reach_m = 24,
        .caption = {CAPTION_NEWS, TR_LATER("The spell is wearing off")}},

    [SOUND_PICKUP_PLAIN] = {"pickup_plain", -4, .caption = {CAPTION_SHOWN}},
    [SOUND_PICKUP_FINE] = {"pickup_fine", -4, .caption = {CAPTION_SHOWN}},
    [SOUND_PICKUP_RARE] = {"pickup_rare", -3, .caption = {CAPTION_SHOWN}},
    [SOUND_TREASURE] = {"treasure", -1, .caption = {CAPTION_SHOWN}},
    [SOUND_KEY] = {"key", -5, .caption = {CAPTION_SHOWN}},
    [SOUND_CLUE] = {"clue", -6, .caption = {CAPTION_SHOWN}},
    [SOUND_GEAR] = {"gear", -6, .caption = {CAPTION_SHOWN}},
    [SOUND_SECRET] = {"secret", -4, .caption = {CAPTION_SHOWN}},

    [SOUND_DOOR_OPEN] = {"door_open", -7, .reach_m = 20, .pitch_spread = 0.08f,
        .caption = {CAPTION_MOOD, TR_LATER("A door creaks open")}},
    [SOUND_DOOR_LOCKED] = {"door_locked", -5, .reach_m = 16, .pitch_spread = 0.04f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_DOOR_UNLOCK] = {"door_unlock", -4, .reach_m = 16,
        .caption = {CAPTION_MOOD, TR_LATER("A lock turns")}},
    [SOUND_DOOR_SLAM] = {"door_slam", 0, .reach_m = 45, .pitch_spread = 0.04f,
        .caption = {CAPTION_MOOD, TR_LATER("A door slams")}},
    [SOUND_EXIT_OPEN] = {"exit_open", -3, .caption = {CAPTION_SHOWN}},
    [SOUND_EXIT_REFUSED] = {"exit_refused", -7, .caption = {CAPTION_SHOWN}},
    [SOUND_EXIT_HUM] = {"exit_hum", -11, .reach_m = 28,
        .caption = {CAPTION_MOOD, TR_LATER("The way out hums")}},

    [SOUND_PUZZLE_STEP] = {"puzzle_step", -6, .caption = {CAPTION_SHOWN}},
    [SOUND_PUZZLE_REFUSED] = {"puzzle_refused", -7, .caption = {CAPTION_SHOWN}},
    [SOUND_PUZZLE_TICK] = {"puzzle_tick", -14,
        .caption = {CAPTION_MOOD, TR_LATER("Clockwork ticks")}},
    [SOUND_PUZZLE_SOLVED] = {"puzzle_solved", -3,
        .caption = {CAPTION_NEWS, TR_LATER("A flourish: solved!")}},
    [SOUND_THING_APPEAR] = {"thing_appear", -3, .reach_m = 45,
        .caption = {CAPTION_NEWS, TR_LATER("Something appears")}},
    [SOUND_PLATE_DOWN] = {"plate", -5, .reach_m = 16,
        .caption = {CAPTION_MOOD, TR_LATER("A plate sinks")}},
    [SOUND_PLATE_UP] = {"plate", -9, .reach_m = 16,
        .caption = {CAPTION_MOOD, TR_LATER("A plate springs up")}},
    [SOUND_WORKS_LATCH] = {"works_latch", -3, .reach_m = 45, .pitch_spread = 0.05f,
        .caption = {CAPTION_NEWS, TR_LATER("Machinery moves")}},
    [SOUND_WORKS_CHAIN] = {"works_chain", -6, .reach_m = 36,
        .caption = {CAPTION_NEWS, TR_LATER("Machinery moves")}},
    [SOUND_WORKS_ROLL] = {"works_roll", -3, .reach_m = 36,
        .caption = {CAPTION_NEWS, TR_LATER("Machinery moves")}},
    [SOUND_WORKS_BOOM] = {"works_boom", -1, .reach_m = 40, .pitch_spread = 0.05f,
        .caption = {CAPTION_MOOD, TR_LATER("Something heavy comes to rest")}},
    [SOUND_BARS_OPEN] = {"works_clang", -11, .reach_m = 30,
        .caption = {CAPTION_MOOD, TR_LATER("Something heavy comes to rest")}},
    [SOUND_BARS_SHUT] = {"works_clang", -1, .reach_m = 45, .pitch_spread = 0.04f,
        .caption = {CAPTION_NEWS, TR_LATER("Bars crash shut")}},

    [SOUND_GHOST_RISE] = {"ghost_rise", -8, .reach_m = 24, .pitch_spread = 0.08f,
        .caption = {CAPTION_NEWS, TR_LATER("A ghost rises")}},
    [SOUND_GHOST_SEEP] = {"ghost_seep", -3, .reach_m = 24, .pitch_spread = 0.06f,
        .caption = {CAPTION_NEWS, TR_LATER("A ghost seeps through a door")}},
    [SOUND_GHOST_EMERGE] = {"ghost_emerge", -2, .reach_m = 36, .pitch_spread = 0.05f,
        .caption = {CAPTION_DANGER, TR_LATER("A ghost leaps out")}},
    [SOUND_PARRY] = {"parry", -6, .reach_m = 40, .pitch_spread = 0.03f,
        .caption = {CAPTION_NEWS, TR_LATER("The beam is blocked")}},

    [SOUND_CAT_MEW] = {"cat_mew", -5, .reach_m = 36, .pitch_spread = 0.04f,
        .caption = {CAPTION_NEWS, TR_LATER("The cat mews")}},
    [SOUND_CAT_HISS] = {"cat_hiss", -6, .reach_m = 24, .pitch_spread = 0.05f,
        .caption = {CAPTION_NEWS, TR_LATER("The cat hisses")}},
    [SOUND_CAT_PURR] = {"cat_purr", -13, .reach_m = 5, .caption = {CAPTION_MUTE}},
    [SOUND_CAT_BELL] = {"cat_bell", -17, .reach_m = 24,
        .caption = {CAPTION_NEWS, TR_LATER("The cat’s bell")}},

    [SOUND_DIG_SWING] = {"dig_swing", -14, .pitch_spread = 0.08f, .caption = {CAPTION_MUTE}},
    [SOUND_DIG_BITE] = {"dig_bite", -3, .reach_m = 14, .pitch_spread = 0.04f,
        .caption = {CAPTION_MUTE}},
    [SOUND_DIG_THROW] = {"dig_throw", -8, .reach_m = 14, .pitch_spread = 0.06f,
        .caption = {CAPTION_MUTE}},
    [SOUND_DIG_THUD] = {"dig_thud", -1, .reach_m = 14, .pitch_spread = 0.02f,
        .caption = {CAPTION_NEWS, TR_LATER("A hollow thud")}},
    [SOUND_DIG_CLANK] = {"dig_clank", -5, .reach_m = 14, .pitch_spread = 0.04f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_UNEARTH] = {"unearth", -2, .caption = {CAPTION_SHOWN}},
    [SOUND_JUNK_CRAB] = {"junk_crab", -7, .reach_m = 14, .pitch_spread = 0.06f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_JUNK_BOOT] = {"junk_boot", -6, .reach_m = 14, .pitch_spread = 0.06f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_JUNK_SHELL] = {"junk_shell", -8, .reach_m = 14, .pitch_spread = 0.06f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_BEEP_PLAIN] = {"beep_plain", -13,
        .caption = {CAPTION_NEWS, TR_LATER("Beeps: a common find")}},
    [SOUND_BEEP_FINE] = {"beep_fine", -13,
        .caption = {CAPTION_NEWS, TR_LATER("Beeps: a fine find")}},
    [SOUND_BEEP_RARE] = {"beep_rare", -13,
        .caption = {CAPTION_NEWS, TR_LATER("Beeps: a rare find")}},
    [SOUND_TIDE_WARNING] = {"tide_warning", -3,
        .caption = {CAPTION_NEWS, TR_LATER("The tide roars")}},
    [SOUND_TIDE_IN] = {"tide_in", 0, .caption = {CAPTION_SHOWN}},

    [SOUND_BOOKS_FLY] = {"books_fly", -2, .reach_m = 40, .pitch_spread = 0.03f,
        .caption = {CAPTION_MOOD, TR_LATER("Books fly")}},
    [SOUND_LIGHTS_OUT] = {"lights_out", -3, .caption = {CAPTION_MOOD, TR_LATER("The lamps die")}},
    [SOUND_LIGHTS_ON] = {"lights_on", -8, .caption = {CAPTION_MOOD, TR_LATER("The lamps come on")}},
    [SOUND_LIGHTS_FLICKER] = {"lights_flicker", -11, .pitch_spread = 0.03f,
        .caption = {CAPTION_MOOD, TR_LATER("Lamps buzz")}},
    [SOUND_CREAK] = {"creak", -7, .reach_m = 30, .pitch_spread = 0.15f,
        .caption = {CAPTION_MOOD, TR_LATER("Wood creaks")}},
    [SOUND_WHISPER] = {"whisper", -7, .reach_m = 30, .pitch_spread = 0.05f,
        .caption = {CAPTION_MOOD, TR_LATER("Whispering")}},
    [SOUND_CLOCK_CHIME] = {"clock_chime", -3, .reach_m = 70,
        .caption = {CAPTION_MOOD, TR_LATER("A clock strikes")}},
    [SOUND_THUNDER] = {"thunder", -1, .pitch_spread = 0.1f,
        .caption = {CAPTION_MOOD, TR_LATER("Thunder")}},
    [SOUND_KNOCK] = {"knock", -2, .reach_m = 40, .pitch_spread = 0.04f,
        .caption = {CAPTION_MOOD, TR_LATER("Knocking")}},
    [SOUND_LAUGH] = {"laugh", -4, .reach_m = 45, .pitch_spread = 0.04f,
        .caption = {CAPTION_MOOD, TR_LATER("Laughter")}},
    [SOUND_SHUSH] = {"shush", -7, .reach_m = 36, .pitch_spread = 0.03f,
        .caption = {CAPTION_MOOD, TR_LATER("“Shh!”")}},
    [SOUND_BELL] = {"bell", -3, .reach_m = 90,
        .caption = {CAPTION_MOOD, TR_LATER("A ship’s bell")}},
    [SOUND_CHAINS] = {"chains", -6, .reach_m = 36, .pitch_spread = 0.06f,
        .caption = {CAPTION_MOOD, TR_LATER("Chains rattle")}},
    [SOUND_GULL] = {"gull", -9, .reach_m = 70, .pitch_spread = 0.08f,
        .caption = {CAPTION_MOOD, TR_LATER("A gull cries")}},
    [SOUND_RUMBLE] = {"rumble", -2, .pitch_spread = 0.05f,
        .caption = {CAPTION_DANGER, TR_LATER("The ground rumbles")}},
    [SOUND_PIANO] = {"piano", -3, .reach_m = 60,
        .caption = {CAPTION_MOOD, TR_LATER("A piano plays")}},

    [SOUND_ROOM_TONE] = {"room_tone", -17, .caption = {CAPTION_MUTE}},
    [SOUND_RAIN] = {"rain", -12, .caption = {CAPTION_MUTE}},
    [SOUND_WIND] = {"wind", -14, .caption = {CAPTION_MUTE}},
    [SOUND_SURF] = {"surf", -3, .reach_m = 50, .caption = {CAPTION_MUTE}},
    [SOUND_CAVE] = {"cave", -14, .caption = {CAPTION_MUTE}},
    [SOUND_DRIP] = {"drip", -14, .reach_m = 24, .pitch_spread = 0.2f, .caption = {CAPTION_MUTE}},
    [SOUND_CLOCK] = {"clock", -12, .reach_m = 11,
        .caption = {CAPTION_MOOD, TR_LATER("A clock ticks")}},
    [SOUND_FIRE] = {"fire", -8, .reach_m = 13,
        .caption = {CAPTION_MOOD, TR_LATER("A fire crackles")}},

    [SOUND_RUMMAGE] = {"use_rummage", -10, .reach_m = 14, .pitch_spread = 0.05f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_TELL] = {"use_tell", -6, .reach_m = 18, .pitch_spread = 0.03f,
        .caption = {CAPTION_NEWS, TR_LATER("Something rattles")}},
    [SOUND_GROWL] = {"use_growl", -4, .reach_m = 16,
        .caption = {CAPTION_NEWS, TR_LATER("Something growls inside")}},
    [SOUND_FRIGHT] = {"use_fright", -3, .reach_m = 30, .pitch_spread = 0.05f,
        .caption = {CAPTION_NEWS, TR_LATER("A shriek, loud enough to bring a ghost")}},
    [SOUND_STASH_FOUND] = {"use_found", -4, .caption = {CAPTION_SHOWN}},
    [SOUND_JOKE] = {"use_joke", -13, .caption = {CAPTION_MUTE}},
    [SOUND_LOAD_LIFT] = {"load_lift", -7, .reach_m = 14, .caption = {CAPTION_SHOWN}},
    [SOUND_LOAD_DROP] = {"load_drop", -5, .reach_m = 18, .pitch_spread = 0.05f,
        .caption = {CAPTION_SHOWN}},
    [SOUND_LOAD_SEAT] = {"load_seat", -3, .reach_m = 20, .caption = {CAPTION_SHOWN}},
#define FURNITURE_ROW(NAME, name, level_db) \
    [SOUND_FIRST_OF_FURNITURE + USE_SOUND_##NAME - 1] = {"use_" name, level_db, .reach_m = 26, \
        .caption = {CAPTION_SHOWN}},
    USE_SOUNDS(FURNITURE_ROW)
};
// clang-format on

const SoundInfo *sound_info(SoundId sound) {
    if (sound < SOUND_FIRST_OF_GHOSTS) return &SOUNDS[sound];
    uint32_t index = sound - SOUND_FIRST_OF_GHOSTS;
    return &ghost_info(index / GHOST_SOUND_COUNT)->sounds[index % GHOST_SOUND_COUNT];
}

SoundId ghost_sound(GhostKind kind, GhostSound sound) {
    if (sound_info(GHOST_SOUND_ID(kind, sound))->name) return GHOST_SOUND_ID(kind, sound);
    if (sound == GHOST_SOUND_BLOCK) return SOUND_PARRY;
    GhostKind lender = 0;
    while (lender + 1 < GHOST_KIND_COUNT && !ghost_info(lender)->sounds[sound].name) lender++;
    return GHOST_SOUND_ID(lender, sound);
}

SoundId sound_named(const char *name) {
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++)
        if (sound_info(sound)->name && strcmp(sound_info(sound)->name, name) == 0) return sound;
    return SOUND_COUNT;
}

const LayerInfo *music_layers(Music music) {
    static const LayerInfo OF_NO_THEME[MUSIC_FIRST_OF_THEMES][MUSIC_LAYER_COUNT] = {
        [MUSIC_TITLE] = {{"title", -2}}};
    return music < MUSIC_FIRST_OF_THEMES ? OF_NO_THEME[music]
                                         : theme_info(music - MUSIC_FIRST_OF_THEMES)->sound.music;
}
