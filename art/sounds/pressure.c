// Three short phrases that mark the director's wave. They are in D minor, like both worlds' music.
#include "sounds/kit/score.h"

static void building(Clip *clip) {
    JINGLE(clip, 0.5f, "D2+D3:2 D2+Eb3:2", strings, 0.8f);
    JINGLE(clip, 0.25f, "D2 D2", timpani, 0.6f);
    clip_reverb(clip, 1.4f, 0.3f);
}

static void peak(Clip *clip) {
    JINGLE(clip, 0.1f, "D2 D2 D2 A2 >D2", timpani, 0.8f);
    JINGLE(clip, 0.1f, "-:4 D3+A3+D4+F4:8", brass, 0.6f);
    clip_reverb(clip, 1.4f, 0.3f);
}

static void calm(Clip *clip) {
    JINGLE(clip, 0.24f, "A5 F5 E5 D5", music_box, 0.6f);
    JINGLE(clip, 0.24f, "-:2 D3+A3+F4:5", strings, 0.3f);
    clip_reverb(clip, 1.4f, 0.3f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"wave_building", building, 1}, {"wave_peak", peak, 1}, {"wave_calm", calm, 1}};
    return bake(RECIPES, COUNT_OF(RECIPES));
}
