// It wears a piece of furniture, and throws the rest.
#include "content/ghosts/ghost_info.h"

const GhostInfo POLTERGEIST_INFO = {
    .look = {.hue = {1, 0.3f, 0.72f}, .heart_m = 1.05f, .wears_lair = true},
    .share = {"poltergeists", .packed_since = 3, .menace_steps = {6}},
    .voice_spread_semitones = 1,
    .entry = {TR_LATER("Poltergeist"), TR_LATER("Only wants the furniture to be somewhere else.")},
    .defeat_advice =
        TR_LATER("When furniture flies, look for the piece that breathes, and beam it."),
    .lessons = {{28, .urgency = 75, .patience_s = 20, .cue = GHOST_CUE_IN_PROP,
                 .prompt = TR_LATER("Some furniture is breathing. Find it, and beam it with {1}")}},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"poltergeist_voice", -6, .reach_m = 22,
            .caption = {CAPTION_NEWS, TR_LATER("A poltergeist frets")}},
        [GHOST_SOUND_TELL] = {"poltergeist_tell", -4, .reach_m = 20,
            .caption = {CAPTION_NEWS, TR_LATER("Furniture breathes")}},
        [GHOST_SOUND_CAST] = {"poltergeist_heave", -2, .reach_m = 30, .pitch_spread = 0.05f,
            .caption = {CAPTION_NEWS, TR_LATER("Furniture grunts")}},
        [GHOST_SOUND_STIR] = {"poltergeist_stir", 0, .reach_m = 30,
            .caption = {CAPTION_DANGER, TR_LATER("Something stirs")}},
        [GHOST_SOUND_WINDUP] = {"poltergeist_windup", -1, .reach_m = 30,
            .caption = {CAPTION_DANGER, TR_LATER("A poltergeist attacks")}},
        [GHOST_SOUND_LUNGE] = {"deckhand_lunge", -3, .reach_m = 24, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("A poltergeist attacks")}},
        [GHOST_SOUND_HURT] = {"poltergeist_hurt", -7, .reach_m = 30, .pitch_spread = 0.07f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"poltergeist_stagger", -3, .reach_m = 30, .pitch_spread = 0.03f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"poltergeist_burst", 0, .reach_m = 40,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
        [GHOST_SOUND_HIDE] = {"poltergeist_hide", -6, .reach_m = 24, .pitch_spread = 0.06f,
            .caption = {CAPTION_NEWS, TR_LATER("A poltergeist hides")}},
    },
    // clang-format on
};
