// The great stamp, and the crew's answer to it.
#include "sounds/kit/crew.h"

// All the captain's gold lands on an oak desk. The chord that it leaves comes to rest at last.
static void great_stamp(Clip *clip) {
    click(clip, 0, 900, 0.7f);
    thump(clip, 0, 48, 2.4f);
    knock(clip, 0, 105, 1.4f);
    STRIKE(clip, {0, 0.001f, 0.7f, 1}, 82, &CHEST);
    GRAINS(clip, {0.02f, 0.01f, 0.4f, 0.2f}, 12, 1800, 3400, 0.14f, .body = &COIN);
    JINGLE(clip, 0.3f, "-:3 D3+A3+D4+F#4:9", choir, 0.25f);
    JINGLE(clip, 0.15f, "-:7 D4 F#4 A4 D5 F#5 A5:6", guitar, 0.2f, 0.2f);
    clip_reverb(clip, 2, 0.35f);
}

static void cheer(Clip *clip) {
    for (int i = 0; i < 7; i++) {
        const Throat throat = {.size = 1.2f - 0.07f * (float)i,
                               .breath = 0.3f,
                               .growl = 0.2f,
                               .vibrato = 0.02f,
                               .gain = 0.5f};
        float hz = 150 + 37 * (float)i;
        SAY(clip, &throat, 0.05f * (float)(i * 3 % 7), {0, 0, OO, hz}, {0.14f, 0.7f, OO, hz},
            {0.26f, 0.3f, ER, hz}, {0.42f, 1, AH, 1.4f * hz}, {1.3f, 0.7f, AH, 1.3f * hz},
            {1.9f, 0, AH, hz});
    }
    GRAINS(clip, {0.5f, 0.4f, 2.2f, 0.5f}, 110, 700, 2200, 0.012f);
    clip_reverb(clip, 1.4f, 0.35f);
}

int main(void) {
    static const Recipe RECIPES[] = {{"use_great_stamp", great_stamp, 1}, {"cheer", cheer, 1}};
    return bake(RECIPES, COUNT_OF(RECIPES));
}
