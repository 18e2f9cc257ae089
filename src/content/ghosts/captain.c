// The boss of the beach.
#include "content/ghosts/ghost_info.h"

const GhostInfo CAPTAIN_INFO = {
    .look = {.hue = {1, 0.55f, 0.2f}, .heart_m = 1.5f, .guarded_pallor = 0.8f},
    .boss = {.name = TR_LATER("Captain Hush"),
             .marker = TR_LATER("Captain · {1} m"),
             .waiting = TR_LATER("That is everything. The captain is waiting."),
             .bars_exit = TR_LATER("Not while the captain walks."),
             .tactics = {TACTIC_DUEL, TACTIC_BURROW, TACTIC_RUSH},
             .hints = {[TACTIC_DUEL] = TR_LATER("He wards off the beam. Catch him as he winds up!"),
                       [TACTIC_BURROW] = TR_LATER("He is under the sand. Find him and dig him up!"),
                       [TACTIC_RUSH] = TR_LATER("His guard is broken. Hold the beam on him!"),
                       [TACTIC_KEGS] =
                           TR_LATER("Beam his kegs in the air, and they fly back to him!"),
                       [TACTIC_LAMPS] =
                           TR_LATER("He is safe in the dark. Light a fire and lure him to it!")},
             .last_hint =
                 TR_LATER("He is spent. Charge up by a fire, hook him there, and slam him!"),
             .lightning = true,
             .shake = 0.8f},
    .entry = {TR_LATER("Captain Hush"),
              TR_LATER("Feared on seven seas, and too ashamed to walk up to a desk.")},
    // clang-format off
    .sounds = {
        [GHOST_SOUND_VOICE] = {"captain_voice", -3, .reach_m = 34,
            .caption = {CAPTION_NEWS, TR_LATER("The captain mutters")}},
        [GHOST_SOUND_NOTICE] = {"captain_notice", -2, .reach_m = 50, .pitch_spread = 0.02f,
            .caption = {CAPTION_NEWS, TR_LATER("A ghost has seen you")}},
        [GHOST_SOUND_WINDUP] = {"captain_windup", -1, .reach_m = 50,
            .caption = {CAPTION_DANGER, TR_LATER("The captain attacks")}},
        [GHOST_SOUND_LUNGE] = {"captain_lunge", -2, .reach_m = 40, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("The captain attacks")}},
        [GHOST_SOUND_HURT] = {"captain_hurt", -6, .reach_m = 40, .pitch_spread = 0.04f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_STAGGER] = {"captain_stagger", -3, .reach_m = 40, .pitch_spread = 0.03f,
            .caption = {CAPTION_SHOWN}},
        [GHOST_SOUND_BURST] = {"captain_burst", 0, .reach_m = 90,
            .caption = {CAPTION_MOOD, TR_LATER("A ghost bursts")}},
        [GHOST_SOUND_PHASE] = {"captain_roar", -3, .reach_m = 90,
            .caption = {CAPTION_NEWS, TR_LATER("The captain roars")}},
        [GHOST_SOUND_CAST] = {"captain_notice", -2, .reach_m = 60, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("The captain attacks")}},
        [GHOST_SOUND_THROW] = {"captain_lunge", -2, .reach_m = 60, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("A keg flies")}},
        [GHOST_SOUND_BURROW] = {"captain_burrow", -5, .reach_m = 50, .pitch_spread = 0.03f,
            .caption = {CAPTION_NEWS, TR_LATER("The captain burrows")}},
        [GHOST_SOUND_SURFACE] = {"captain_surface", -2, .reach_m = 60, .pitch_spread = 0.03f,
            .caption = {CAPTION_DANGER, TR_LATER("A ghost leaps out")}},
    },
    // clang-format on
};
