// It shields its face from the beam.
#include "content/ghosts/ghost_info.h"

const GhostInfo BRUTE_INFO = {
    .look = {.hue = {0.66f, 0.85f, 0.2f}, .heart_m = 1.35f, .has_guard_clip = true},
    .share = {"brutes", .packed_since = 2, .menace_steps = {8, 19}},
    .voice_spread_semitones = 0.7f,
    .entry = {TR_LATER("Brute"),
              TR_LATER("Afraid of nothing but the light, and being asked to read aloud.")},
    .defeat_advice = TR_LATER("A brute shields its face. Save the beam for when it winds up."),
    .lessons = {{11, .urgency = 90, .practice_s = 1.5f, .patience_s = 30, .cue = GHOST_CUE_NEAR,
                 .prompt = TR_LATER("A brute shields its face. Beam it with {1} as it winds up")}},
    .preview = {"brute", "beach-1", .reach_m = 4.5f, .wait_s = 0.5f},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"brute_voice", -2, .reach_m = 28,
            .caption = {CAPTION_NEWS, TR_LATER("A brute growls")}},
        [GHOST_SOUND_NOTICE] = {"brute_notice", -2, .reach_m = 36, .pitch_spread = 0.03f,
            .caption = {CAPTION_NEWS, TR_LATER("A ghost has seen you")}},
        [GHOST_SOUND_WINDUP] = {"brute_windup", 0, .reach_m = 36,
            .caption = {CAPTION_DANGER, TR_LATER("A brute attacks")}},
        [GHOST_SOUND_LUNGE] = {"brute_lunge", -1, .reach_m = 30, .pitch_spread = 0.05f,
            .caption = {CAPTION_DANGER, TR_LATER("A brute attacks")}},
        [GHOST_SOUND_HURT] = {"brute_hurt", -4, .reach_m = 30, .pitch_spread = 0.05f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"brute_stagger", -2, .reach_m = 36, .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"brute_burst", 0, .reach_m = 45,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
        [GHOST_SOUND_BLOCK] = {"brute_block", -4, .reach_m = 36, .pitch_spread = 0.03f,
            .caption = {CAPTION_NEWS, TR_LATER("The beam is blocked")}},
    },
    // clang-format on
};
