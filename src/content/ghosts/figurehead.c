// It moves only while no light is on it.
#include "content/ghosts/ghost_info.h"

const GhostInfo FIGUREHEAD_INFO = {
    .look = {.model = "figurehead_ghost",
             .hue = {0.5f, 0.52f, 0.56f},
             .heart_m = 1.3f,
             .statue = true},
    .share = {"figureheads", .packed_since = 3, .menace_steps = {11}},
    .beam_proof = true,
    .voice_spread_semitones = 0.5f,
    .entry = {TR_LATER("Figurehead"),
              TR_LATER("Led the ship for forty years, and still hates to be watched.")},
    .defeat_advice =
        TR_LATER("A figurehead cannot move while you face it. Lure it into lamplight."),
    .lessons = {{27, .urgency = 92, .patience_s = 12, .cue = GHOST_CUE_HELD,
                 .prompt =
                     TR_LATER("It moves when you look away. Back off, or lure it under a lamp")}},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"figurehead_voice", -1, .reach_m = 26,
            .caption = {CAPTION_NEWS, TR_LATER("Wood drags closer")}},
        [GHOST_SOUND_NOTICE] = {"figurehead_notice", -2, .reach_m = 32,
            .caption = {CAPTION_NEWS, TR_LATER("Timbers groan")}},
        [GHOST_SOUND_FREEZE] = {"figurehead_freeze", -2, .reach_m = 24, .pitch_spread = 0.04f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_WINDUP] = {"figurehead_windup", 0, .reach_m = 30,
            .caption = {CAPTION_DANGER, TR_LATER("A figurehead attacks")}},
        [GHOST_SOUND_LUNGE] = {"figurehead_lunge", -3, .reach_m = 24, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("A figurehead attacks")}},
        [GHOST_SOUND_HURT] = {"figurehead_split", -3, .reach_m = 30, .pitch_spread = 0.05f,
            .caption = {CAPTION_NEWS, TR_LATER("Wood splits")}},
        [GHOST_SOUND_STAGGER] = {"figurehead_rock", -3, .reach_m = 30, .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"figurehead_burst", 0, .reach_m = 45,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
    },
    // clang-format on
};
