// The common ghost.
#include "content/ghosts/ghost_info.h"

const GhostInfo DECKHAND_INFO = {
    .look = {.hue = {0.25f, 1, 0.75f}, .heart_m = 1.15f},
    .voice_spread_semitones = 1,
    .entry = {TR_LATER("Deckhand"),
              TR_LATER("There is always another. They take turns at being the same one.")},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"deckhand_voice", -4, .reach_m = 22,
            .caption = {CAPTION_NEWS, TR_LATER("A deckhand moans")}},
        [GHOST_SOUND_NOTICE] = {"deckhand_notice", -4, .reach_m = 32, .pitch_spread = 0.03f,
            .caption = {CAPTION_NEWS, TR_LATER("A ghost has seen you")}},
        [GHOST_SOUND_WINDUP] = {"deckhand_windup", 0, .reach_m = 30,
            .caption = {CAPTION_DANGER, TR_LATER("A deckhand attacks")}},
        [GHOST_SOUND_LUNGE] = {"deckhand_lunge", -3, .reach_m = 24, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("A deckhand attacks")}},
        [GHOST_SOUND_HURT] = {"deckhand_hurt", -6, .reach_m = 30, .pitch_spread = 0.05f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"deckhand_stagger", -3, .reach_m = 30, .pitch_spread = 0.03f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"deckhand_burst", 0, .reach_m = 40,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
        [GHOST_SOUND_ROUSED] = {"crew_roused", 0, .reach_m = 50,
            .caption = {CAPTION_NEWS, TR_LATER("A ghost splutters")}},
    },
    // clang-format on
};
