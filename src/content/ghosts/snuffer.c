// It puts out the lamps that a player has lit.
#include "content/ghosts/ghost_info.h"

const GhostInfo SNUFFER_INFO = {
    .look = {.hue = {0.3f, 0.36f, 1}, .heart_m = 1},
    .share = {"snuffers", .packed_since = 3, .menace_steps = {4}},
    .harmless = true,
    .voice_spread_semitones = 0.7f,
    .entry = {TR_LATER("Snuffer"),
              TR_LATER("Was told to save the candles, and has never been told to stop.")},
    .lessons = {{26, .urgency = 78, .practice_s = 0.5f, .patience_s = 15, .cue = GHOST_CUE_NEAR,
                 .prompt =
                     TR_LATER("A snuffer eats your lamps. Catch it with {1} to get them back")}},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"snuffer_voice", -8, .reach_m = 22,
            .caption = {CAPTION_NEWS, TR_LATER("A snuffer jeers")}},
        [GHOST_SOUND_NOTICE] = {"snuffer_notice", -5, .reach_m = 28, .pitch_spread = 0.08f,
            .caption = {CAPTION_NEWS, TR_LATER("A snuffer jeers")}},
        [GHOST_SOUND_CAST] = {"snuffer_inhale", -2, .reach_m = 36,
            .caption = {CAPTION_NEWS, TR_LATER("A snuffer inhales")}},
        [GHOST_SOUND_BLOW] = {"snuffer_blow", -3, .reach_m = 36, .pitch_spread = 0.04f,
            .caption = {CAPTION_NEWS, TR_LATER("A snuffer blows")}},
        [GHOST_SOUND_HURT] = {"snuffer_hurt", -8, .reach_m = 30, .pitch_spread = 0.08f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"snuffer_stagger", -4, .reach_m = 30, .pitch_spread = 0.03f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"snuffer_burst", 0, .reach_m = 40,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
    },
    // clang-format on
};
