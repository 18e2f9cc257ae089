#include "sounds/kit/foley.h"

void click(Clip *clip, float at_s, float hz, float gain) {
    NOISE(clip, {at_s, 0.0003f, 0.012f, 0.7f * gain}, 1.5f * hz);
    STRIKE(clip, {at_s, 0.0003f, 0.035f, 0.6f * gain}, hz, &STEEL);
    STRIKE(clip, {at_s, 0.0005f, 0.05f, 0.45f * gain}, hz / 4, &PLANK);
}

void thump(Clip *clip, float at_s, float hz, float gain) {
    // A little buzz lets a small speaker hint at a note that it cannot play.
    TONE(clip, {at_s, 0.003f, 16 / hz, gain}, 2 * hz, hz, 0.03f, .buzz = 0.35f);
    NOISE(clip, {at_s, 0.002f, 8 / hz, 0.45f * gain}, 3 * hz);
}

void knock(Clip *clip, float at_s, float hz, float gain) {
    STRIKE(clip, {at_s, 0.0007f, 0.05f + 18 / hz, gain}, hz, &PLANK);
    NOISE(clip, {at_s, 0.0005f, 0.03f, 0.5f * gain}, 6 * hz);
}

// It rises as it comes and falls as it passes.
void whoosh(Clip *clip, float at_s, float length_s, float hz, float gain) {
    NOISE(clip, {at_s, 0.45f * length_s, 0.4f * length_s, gain}, hz / 2.5f, 1.6f * hz, 1.4f);
    NOISE(clip, {at_s + 0.3f * length_s, 0.2f * length_s, length_s, 0.8f * gain}, 1.3f * hz, hz / 3,
          1.1f);
}

void rustle(Clip *clip, float at_s, float length_s, float gain) {
    NOISE(clip, {at_s, 0.3f * length_s, length_s, gain}, 1300, .grit_hz = 400, .gust_hz = 25);
    NOISE(clip, {at_s, 0.3f * length_s, length_s, 0.6f * gain}, 350);
}

void flutter(Clip *clip, float at_s, float length_s, float gain) {
    NOISE(clip, {at_s, 0.6f * length_s, 0.7f * length_s, 0.6f * gain}, 1700, 4200, .grit_hz = 260);
    NOISE(clip, {at_s + 0.75f * length_s, 0.004f, 0.09f, gain}, 1100, .q = 0.5f);
    GRAINS(clip, {at_s, 0.3f * length_s, length_s, gain}, 14, 1500, 6000);
}

void sparkle(Clip *clip, float at_s, float length_s, float gain) {
    GRAINS(clip, {at_s, 0.15f * length_s, length_s, gain}, (int)(30 * length_s), 2400, 6500, 0.3f);
}

void sparks(Clip *clip, float at_s, float length_s, float gain) {
    NOISE(clip, {at_s, 0.002f, 0.03f, 0.6f * gain, length_s}, 3000, .grit_hz = 300);
    TONE(clip, {at_s, 0.004f, 0.04f, 0.6f * gain, length_s}, 110, .buzz = 0.93f);
}

// A hiss of fine sand, with clods that land first and stray grains that land last.
void sand_fall(Clip *clip, float at_s, float length_s, float gain) {
    NOISE(clip, {at_s, 0.15f * length_s, 1.2f * length_s, 0.32f * gain}, 2700, 1500,
          .grit_hz = 1800);
    NOISE(clip, {at_s, 0.08f * length_s, 0.8f * length_s, 0.6f * gain}, 520, 300, .grit_hz = 130);
    GRAINS(clip, {at_s, 0.05f * length_s, 0.6f * length_s, 1.1f * gain}, (int)(34 * length_s), 170,
           650, 0.022f);
    GRAINS(clip, {at_s, 0.12f * length_s, 1.2f * length_s, 0.8f * gain}, (int)(420 * length_s), 800,
           4800);
}
