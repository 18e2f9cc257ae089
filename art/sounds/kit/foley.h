// foley.h: small noises that many recipes have a use for. Each begins `at_s` into the clip.
#pragma once

#include "sounds/kit/layers.h"

void click(Clip *clip, float at_s, float hz, float gain); // a switch, latch or pawl
void thump(Clip *clip, float at_s, float hz, float gain); // weight landing: more felt than heard
void knock(Clip *clip, float at_s, float hz, float gain); // on wood
void whoosh(Clip *clip, float at_s, float length_s, float hz, float gain);
void rustle(Clip *clip, float at_s, float length_s, float gain);  // cloth
void flutter(Clip *clip, float at_s, float length_s, float gain); // a leaf of paper
void sparkle(Clip *clip, float at_s, float length_s, float gain);
void sparks(Clip *clip, float at_s, float length_s, float gain); // a bad contact
void sand_fall(Clip *clip, float at_s, float length_s, float gain);
