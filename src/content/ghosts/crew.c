#include "content/ghosts/crew.h"

#include <string.h>

#include "content/translatable.h"

#define BUSY(name, level_db, words)                                                                \
    {                                                                                              \
        name, level_db, .reach_m = 26, .caption = { CAPTION_MOOD, words }                          \
    }
#define UNDONE(name, words)                                                                        \
    {                                                                                              \
        name, 0, .reach_m = 50, .caption = { CAPTION_NEWS, words }                                 \
    }

// clang-format off
const CrewInfo CREW_INFOS[CREW_COUNT] = {
    {"fiddler", TR_LATER("The fiddler"),
     TR_LATER("Knows one tune, and has taken three hundred years of encores."),
     {0.72f, 0.3f, 1},
     {{BUSY("fiddler_habit", -3, TR_LATER("A fiddle plays a jig")),
       {{TRACE_NOTES, {0.45f, 1.6f, 0.45f}}}},
      {BUSY("fiddler_errand", -8, TR_LATER("Someone thanks an empty room"))},
      {UNDONE("fiddler_undone", TR_LATER("The jig goes wrong, and a string snaps")),
       {{TRACE_NOTES, {0, 1.6f, 0}, 0, 1.8f}, {TRACE_SPLINTERS, {0.5f, 1.5f, 0.5f}, 1.9f, 2}}}}},

    {"purser", TR_LATER("The purser"),
     TR_LATER("Counts everything twice. Has never got the same answer."),
     {1, 0.75f, 0.15f},
     {{BUSY("purser_habit", -6, TR_LATER("Someone counts aloud")),
       {{TRACE_COINS, {0.46f, 0.8f, 0.3f}}}},
      {BUSY("purser_errand", -8, TR_LATER("A quill scratches"))},
      {UNDONE("purser_undone", TR_LATER("A squelch, and a flutter")),
       {{TRACE_COINS, {0, 1.3f, 0}, 0, 0.5f}, {TRACE_PAPERS, {0, 1.8f, 0}, 0, 0.4f}}}}},

    {"stoker", TR_LATER("The stoker"),
     TR_LATER("Signed on to a sailing ship. Has waited ever since for a boiler."),
     {1, 0.42f, 0.08f},
     {{BUSY("stoker_habit", -6, TR_LATER("Teeth chatter by a hissing pipe")),
       {{TRACE_STEAM, {0, 1.15f, 0.75f}}}},
      {BUSY("stoker_errand", -5, TR_LATER("Coal is shovelled")),
       {{TRACE_SOOT, {0, 0.6f, 1}}}},
      {UNDONE("stoker_undone", TR_LATER("Steam roars, and a balloon goes down")),
       {{TRACE_STEAM, {0, 0.7f, 0}, 0, 1.2f}, {TRACE_STARS, {0, 1.2f, 0}, 2.3f, 3}}}}},

    {"navigator", TR_LATER("The navigator"),
     TR_LATER("Has never been lost. The coast was often in the wrong place."),
     {0.2f, 0.32f, 1},
     {{BUSY("navigator_habit", -7, TR_LATER("A telescope squeaks"))},
      {BUSY("navigator_errand", -8, TR_LATER("Dividers walk over a chart"))},
      {UNDONE("navigator_undone", TR_LATER("A dazzled shriek")),
       {{TRACE_GLARE, {0, 1.6f, 0.1f}, 0, 0.4f}, {TRACE_STARS, {0, 1.75f, -0.2f}, 0.7f, 3}}}}},

    {"cook", TR_LATER("The cook"),
     TR_LATER("One pot, one recipe, and a nose that cannot abide pepper."),
     {0.4f, 1, 0.2f},
     {{BUSY("cook_habit", -6, TR_LATER("Broth is stirred and slurped")),
       {{TRACE_STEAM, {0, 1.1f, 0.8f}}}},
      {BUSY("cook_errand", -6, TR_LATER("Dinner is beaten flat"))},
      {UNDONE("cook_undone", TR_LATER("An enormous sneeze")),
       {{TRACE_SOOT, {0, 1.4f, 0.7f}, 1.1f, 1.2f}, {TRACE_STARS, {0, 1.7f, 0}, 2.3f, 3}}}}},

    {"lookout", TR_LATER("The lookout"),
     TR_LATER("Saw the reef quite clearly, in a dream."),
     {0.4f, 0.85f, 1},
     {{BUSY("lookout_habit", -5, TR_LATER("Snoring")),
       {{TRACE_SNORES, {-0.5f, 1.4f, 0.1f}}}},
      {BUSY("lookout_errand", -6, TR_LATER("A sleepy “All’s well”"))},
      {UNDONE("lookout_undone", TR_LATER("A yell, and a bump")),
       {{TRACE_GLARE, {0, 1.4f, 0}, 0, 0.15f}, {TRACE_STARS, {0, 0.4f, 0.75f}, 1.5f, 2.7f}}}}},

    {"carpenter", TR_LATER("The carpenter"),
     TR_LATER("Measures once and cuts twice. It is why the ship is in two parts."),
     {1, 0.62f, 0.34f},
     {{BUSY("carpenter_habit", -6, TR_LATER("Sawing")),
       {{TRACE_SAWDUST, {-0.15f, 0.85f, 0.9f}}}},
      {BUSY("carpenter_errand", -6, TR_LATER("Planks clatter"))},
      {UNDONE("carpenter_undone", TR_LATER("A crash, and two bonks")),
       {{TRACE_SPLINTERS, {0, 0.8f, 0.5f}, 0, 0.3f}, {TRACE_STARS, {0, 1.2f, 0}, 1.7f, 2.8f}}}}},

    {"bosun", TR_LATER("The bosun"),
     TR_LATER("Tells everyone to mind the ropes."),
     {1, 0.36f, 0.58f},
     {{BUSY("bosun_habit", -7, TR_LATER("A boot taps"))},
      {BUSY("bosun_errand", -9, TR_LATER("A bosun’s pipe shrills"))},
      {UNDONE("bosun_undone", TR_LATER("A rope whips up, and someone with it")),
       {{TRACE_SAWDUST, {0, 0.2f, 0}, 0.15f, 0.45f}, {TRACE_COINS, {0, 1.9f, 0}, 0.7f, 2.2f}}}}},
};
// clang-format on

const CrewInfo *crew_info(const char *model) {
    for (int i = 0; i < CREW_COUNT; i++)
        if (strcmp(CREW_INFOS[i].model, model) == 0) return &CREW_INFOS[i];
    return NULL;
}
