// It lobs kegs from afar.
#include "content/ghosts/ghost_info.h"

const GhostInfo GUNNER_INFO = {
    .look = {.hue = {1, 0.52f, 0.14f}, .heart_m = 1.1f},
    .share = {"gunners", .packed_since = 3, .menace_steps = {8, 17}},
    .voice_spread_semitones = 0.7f,
    .entry = {TR_LATER("Gunner"), TR_LATER("Stone deaf. Believes that he is being very quiet.")},
    .defeat_advice = TR_LATER("Beam a gunner’s keg in the air, and it flies back to him."),
    .lessons = {{29, .urgency = 85, .patience_s = 25, .cue = GHOST_CUE_LOBBING,
                 .prompt = TR_LATER("Beam the gunner’s keg with {1}, and it flies back to him")}},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"gunner_voice", -4, .reach_m = 28,
            .caption = {CAPTION_NEWS, TR_LATER("A gunner marches")}},
        [GHOST_SOUND_NOTICE] = {"gunner_notice", -3, .reach_m = 36, .pitch_spread = 0.03f,
            .caption = {CAPTION_NEWS, TR_LATER("A ghost has seen you")}},
        [GHOST_SOUND_CAST] = {"gunner_cast", 0, .reach_m = 50,
            .caption = {CAPTION_DANGER, TR_LATER("A gunner takes aim")}},
        [GHOST_SOUND_THROW] = {"gunner_fire", 0, .reach_m = 50, .pitch_spread = 0.04f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_WINDUP] = {"gunner_windup", 0, .reach_m = 30,
            .caption = {CAPTION_DANGER, TR_LATER("A gunner attacks")}},
        [GHOST_SOUND_LUNGE] = {"deckhand_lunge", -3, .reach_m = 24, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("A gunner attacks")}},
        [GHOST_SOUND_HURT] = {"gunner_hurt", -5, .reach_m = 30, .pitch_spread = 0.07f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"gunner_stagger", -2, .reach_m = 36, .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"gunner_burst", 0, .reach_m = 45,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
    },
    // clang-format on
};
