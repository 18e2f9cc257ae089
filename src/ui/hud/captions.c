#include "ui/hud/captions.h"

#include <string.h>

#include "base/timer.h"
#include "text/catalogue.h"

#define LINGER_TICKS SECONDS_TO_TICKS(2.5f)
#define READING_TICKS SECONDS_TO_TICKS(1.5f)
#define FADE_S 0.2f

// Shares of a sound's loudness at close quarters. One that is at the edge of hearing must be a
// little nearer to begin a caption than to keep it.
#define FAINTEST_TO_BEGIN 0.08f
#define FAINTEST_TO_KEEP 0.04f
#define FAINTEST_MOOD_LOOP 0.3f // a clock would otherwise tick on the screen for half a level
#define THICKEST_MOOD_WALL 0.5f // through more, a sound is a thud that nobody could name

static Caption *line_saying(Captions *captions, const char *words) {
    for (Caption *line = captions->lines; line < captions->lines + MAX_CAPTIONS; line++)
        if (line->said.words && strcmp(line->said.words, words) == 0) return line;
    return NULL;
}

// An equal gives way only once it has been read and its sound has stopped.
static bool gives_way(const Caption *line, CaptionRank rank) {
    return line->said.rank < rank || (line->said.rank == rank && line->age_ticks >= READING_TICKS &&
                                      line->quiet_ticks >= READING_TICKS / 2);
}

static Caption *line_for(Captions *captions, CaptionRank rank) {
    Caption *least = NULL;
    for (Caption *line = captions->lines; line < captions->lines + MAX_CAPTIONS; line++)
        if (gives_way(line, rank) && (!least || line->said.rank < least->said.rank)) least = line;
    return least;
}

static void hear(Captions *captions, const Emission *emission, bool loops) {
    CaptionWords said = sound_info(emission->sound)->caption;
    if (emission->own_sound) said = (CaptionWords){CAPTION_MOOD, TR_LATER("A strange sound")};
    if (!said.words) return;
    float loudness = emission->gain / db_to_gain(sound_info(emission->sound)->level_db);
    Caption *line = line_saying(captions, said.words);
    if (loudness < (line ? FAINTEST_TO_KEEP : FAINTEST_TO_BEGIN)) return;
    if (!line && said.rank == CAPTION_MOOD && emission->muffling > THICKEST_MOOD_WALL) return;
    if (loops && said.rank == CAPTION_MOOD && loudness < FAINTEST_MOOD_LOOP) return;
    if (!line) {
        line = line_for(captions, said.rank);
        if (!line) return;
        *line = (Caption){said, .opacity = line->opacity};
    }
    // Of several that sound at once, it points to the nearest.
    if (line->quiet_ticks == 0 && loudness < line->loudness) return;
    line->placed = emission->placed;
    line->at_m = vec3_to_map(emission->at_m);
    line->loudness = loudness;
    line->quiet_ticks = 0;
}

void captions_hear(Captions *captions, const SoundScene *scene) {
    for (uint32_t i = 0; i < scene->voice_count; i++) hear(captions, &scene->voices[i], true);
    for (uint32_t i = 0; i < scene->cue_count; i++) hear(captions, &scene->cues[i], false);
}

void captions_tick(Captions *captions) {
    for (Caption *line = captions->lines; line < captions->lines + MAX_CAPTIONS; line++) {
        if (!line->said.words) continue;
        line->age_ticks++;
        bool lasts = ++line->quiet_ticks < LINGER_TICKS;
        line->opacity = approach(line->opacity, lasts, TICK_S / FADE_S);
        if (line->opacity == 0) *line = (Caption){0};
    }
}
