// voice.h: a throat. A buzz and a breath pass through the four resonances of a mouth, which moves
// smoothly from each pose to the next:
//
//     SAY(clip, &THROAT, 0, {0, 0, OO, 180}, {0.2f, 1, AH, 260}, {0.9f, 0, OH, 150});
#pragma once

#include "sounds/kit/clip.h"

typedef enum { OO, OH, AH, EH, EE, ER, MM, SH, SS, MOUTH_COUNT } Mouth;

typedef struct {
    float time_s, level;
    Mouth mouth;
    float hz; // 0 whispers
} Pose;

typedef struct {
    float size;    // 1 a man; larger is darker
    float breath;  // 0 to 1
    float growl;   // 0 to 1
    float vibrato; // as a share of the pitch
    float gain;
    bool doubled; // sings with itself, slightly out of tune, as nothing living does
} Throat;

// The poses' times count from `at_s`. Begin and end at level 0.
void add_voice(Clip *clip, const Throat *throat, float at_s, const Pose *poses, size_t count);

#define SAY(clip, throat, at_s, ...)                                                               \
    add_voice(clip, throat, at_s, (Pose[]){__VA_ARGS__}, COUNT_OF(((Pose[]){__VA_ARGS__})))
