// What a level's events act out: apparitions, and things that fly or stir.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"
#include "sounds/kit/voice.h"

static void apparition(Clip *clip) {
    const Throat throat = {.size = 0.9f, .breath = 0.55f, .gain = 1, .doubled = true};
    whoosh(clip, 0, 1.2f, 500, 0.5f);
    SAY(clip, &throat, 0.05f, {0, 0, OO, 330}, {0.4f, 0.8f, OO, 470}, {0.8f, 0.6f, OH, 400},
        {1.3f, 0, OO, 290});
    clip_reverb(clip, 1.2f, 0.5f);
}

static void eek(Clip *clip) {
    const Throat throat = {.size = 0.7f, .breath = 0.15f, .gain = 1};
    SAY(clip, &throat, 0, {0, 0, EE, 480}, {0.05f, 1, EE, 900}, {0.24f, 0.9f, EE, 1050},
        {0.3f, 0, EE, 800});
    click(clip, 0.34f, 1800, 0.3f);
    clip_reverb(clip, 0.7f, 0.25f);
}

static void boo(Clip *clip) {
    const Throat throat = {
        .size = 1.15f, .breath = 0.25f, .growl = 0.35f, .gain = 1, .doubled = true};
    thump(clip, 0, 60, 0.9f);
    SAY(clip, &throat, 0, {0, 0, MM, 150}, {0.05f, 1, OO, 230}, {0.35f, 1, OO, 200},
        {0.8f, 0, OO, 120});
    whoosh(clip, 0, 0.5f, 800, 0.5f);
    clip_reverb(clip, 1.1f, 0.35f);
}

static void hurl(Clip *clip) {
    knock(clip, 0, 190, 0.8f);
    whoosh(clip, 0.02f, 0.65f, 900, 1);
}

static void thud(Clip *clip) {
    thump(clip, 0, 75, 1.2f);
    knock(clip, 0, 150, 0.7f);
    knock(clip, 0.16f, 190, 0.25f);
    clip_reverb(clip, 0.7f, 0.25f);
}

static void stir(Clip *clip) {
    GRAINS(clip, {0, 0.08f, 0.5f, 0.6f}, 30, 2500, 5000, 0.08f, .body = &COIN);
    whoosh(clip, 0, 0.4f, 400, 0.5f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"apparition", apparition, 1},
        {"eek", eek, 1},
        {"boo", boo, 1},
        {"hurl", hurl, 1},
        {"thud", thud, 1},
        {"stir", stir, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
