// It waits in a picture or under the sand.
#include "content/ghosts/ghost_info.h"

const GhostInfo LURKER_INFO = {
    .look = {.hue = {0.4f, 0.72f, 1}, .heart_m = 1.2f},
    .share = {"lurkers", .packed_since = 2, .menace_steps = {5, 14}},
    .voice_spread_semitones = 1,
    .entry = {TR_LATER("Lurker"),
              TR_LATER("Shy, and would like to be left alone to jump out at you.")},
    .defeat_advice = TR_LATER("A lurker shows before it strikes. Beam the spot where it hides."),
    .lessons = {{9, .urgency = 61, .patience_s = 20, .cue = GHOST_CUE_IN_PICTURE,
                 .prompt = TR_LATER("A lurker waits in a picture. Beam it with {1} from afar")},
                {10, .urgency = 60, .patience_s = 20, .cue = GHOST_CUE_IN_SAND,
                 .prompt = TR_LATER("A lurker stirs the sand. Beam the spot with {1} from afar")}},
    .preview = {"lurker", "library-3", .reach_m = 7, .wait_s = 0.25f},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"lurker_voice", -5, .reach_m = 22,
            .caption = {CAPTION_NEWS, TR_LATER("A lurker hisses")}},
        [GHOST_SOUND_TELL] = {"lurker_tell", -4, .reach_m = 20,
            .caption = {CAPTION_NEWS, TR_LATER("Something lurks")}},
        [GHOST_SOUND_NOTICE] = {"lurker_notice", -5, .reach_m = 32, .pitch_spread = 0.05f,
            .caption = {CAPTION_NEWS, TR_LATER("A ghost has seen you")}},
        [GHOST_SOUND_STIR] = {"lurker_stir", 0, .reach_m = 30,
            .caption = {CAPTION_DANGER, TR_LATER("Something stirs")}},
        [GHOST_SOUND_WINDUP] = {"lurker_windup", -1, .reach_m = 30,
            .caption = {CAPTION_DANGER, TR_LATER("A lurker attacks")}},
        [GHOST_SOUND_LUNGE] = {"lurker_lunge", -4, .reach_m = 24, .pitch_spread = 0.05f,
            .caption = {CAPTION_DANGER, TR_LATER("A lurker attacks")}},
        [GHOST_SOUND_HURT] = {"lurker_hurt", -7, .reach_m = 30, .pitch_spread = 0.05f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"lurker_stagger", -4, .reach_m = 30, .pitch_spread = 0.03f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"lurker_burst", 0, .reach_m = 40,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
        [GHOST_SOUND_HIDE] = {"lurker_hide", -6, .reach_m = 24, .pitch_spread = 0.06f,
            .caption = {CAPTION_NEWS, TR_LATER("A lurker hides")}},
    },
    // clang-format on
};
