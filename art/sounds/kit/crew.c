#include "sounds/kit/crew.h"

void haunt(Clip *clip) { clip_reverb(clip, 0.9f, 0.3f); }

void pop(Clip *clip, float at_s, float hz) {
    TONE(clip, {at_s, 0.002f, 0.12f, 1.3f}, hz, 4 * hz);
    thump(clip, at_s, hz / 3, 1);
    NOISE(clip, {at_s, 0.004f, 0.6f, 0.45f}, 2600, 450);
    sparkle(clip, at_s + 0.05f, 0.9f, 0.22f);
}

void burst_chime(Clip *clip) {
    clip->variety = 0; // it must stay in tune
    JINGLE(clip, 0.07f, "-:1.5 A5 D6 A6", music_box, 0.28f);
    clip_reverb(clip, 1.2f, 0.35f);
}

void add_laugh(Clip *clip, const Throat *throat, Laugh laugh) {
    for (int beat = 0; beat < laugh.count; beat++) {
        float way = (float)beat / (float)max_int(laugh.count - 1, 1);
        float hz = lerp(laugh.hz, laugh.to_hz, way), level = laugh.level * (1 - 0.4f * way);
        SAY(clip, throat, laugh.at_s + laugh.beat_s * (float)beat, {0, 0, laugh.mouth},
            {0.15f * laugh.beat_s, 0.4f * level, laugh.mouth},
            {0.35f * laugh.beat_s, level, laugh.mouth, hz},
            {0.9f * laugh.beat_s, 0, laugh.mouth, 0.85f * hz});
    }
}
