// It runs off with finds.
#include "content/ghosts/ghost_info.h"

const GhostInfo THIEF_INFO = {
    .look = {.hue = {0.72f, 0.45f, 1}, .heart_m = 1, .hand_m = {0.6f, 1.4f, 0.38f}},
    .share = {"thieves", .packed_since = 2, .menace_steps = {3}},
    .harmless = true,
    .voice_spread_semitones = 0.7f,
    .notices = {.snatched = TR_LATER("A thief has snatched a find!"),
                .dropped = TR_LATER("The thief has dropped the find.")},
    .entry = {TR_LATER("Thief"), TR_LATER("Has never borrowed anything in his life, or since.")},
    .lessons = {{8, .urgency = 80, .patience_s = 20, .cue = GHOST_CUE_CARRYING,
                 .prompt =
                     TR_LATER("Chase the thief and beam it with {1}, and it drops the find")}},
    .preview = {"thief", "library-2", .reach_m = 12, .wait_s = 1},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"thief_voice", -6, .reach_m = 22,
            .caption = {CAPTION_NEWS, TR_LATER("A thief sniggers")}},
        [GHOST_SOUND_FLEE] = {"thief_flee", -3, .reach_m = 40,
            .caption = {CAPTION_NEWS, TR_LATER("A thief runs off")}},
        [GHOST_SOUND_NOTICE] = {"thief_notice", -5, .reach_m = 32, .pitch_spread = 0.03f,
            .caption = {CAPTION_NEWS, TR_LATER("A ghost has seen you")}},
        [GHOST_SOUND_HURT] = {"thief_hurt", -7, .reach_m = 30, .pitch_spread = 0.05f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"thief_stagger", -4, .reach_m = 30, .pitch_spread = 0.03f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"thief_burst", 0, .reach_m = 40,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
        [GHOST_SOUND_SNATCH] = {"thief_snatch", -1, .reach_m = 45,
            .caption = {CAPTION_NEWS, TR_LATER("A thief snatches")}},
        [GHOST_SOUND_DROP] = {"thief_drop", -2, .reach_m = 45,
            .caption = {CAPTION_NEWS, TR_LATER("The find falls")}},
    },
    // clang-format on
};
