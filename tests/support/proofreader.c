#include "support/proofreader.h"

#include <stdio.h>
#include <string.h>

#include "support/test.h"
#include "text/catalogue.h"

enum { MAX_TEXTS = 256 };

// The least to which a text may be shrunk, at the usual text size. Garamond is small for its em.
#define SMALLEST_GARAMOND_PX 15.0f
#define SMALLEST_B612_PX 9.5f

static TextProof proofs[MAX_TEXTS];
static Phrase texts[MAX_TEXTS];
static int count;

void proofreader_begin(void) { count = 0; }

void proofreader_read(const TextProof *proof) {
    assert_true(count < MAX_TEXTS);
    texts[count] = phrase_of(proof->text);
    proofs[count] = *proof;
    proofs[count].text = texts[count].text;
    count++;
}

static Box2 within(Box2 box, float by) {
    return (Box2){vec2_add(box.min, (Vec2){by, by}), vec2_sub(box.max, (Vec2){by, by})};
}

static const char *fault_of(int index, float text_size) {
    const TextProof *proof = &proofs[index];
    const Box2 window_px = {{0, 0}, {CANVAS_WIDTH, CANVAS_HEIGHT}};
    bool garamond = proof->face == FACE_BOOK || proof->face == FACE_HAND;
    float smallest_px = text_size * (garamond ? SMALLEST_GARAMOND_PX : SMALLEST_B612_PX);
    if (proof->cut) return "cut off";
    if (proof->drawn_px < min_float(smallest_px, 0.99f * proof->wanted_px)) return "too small";
    if (proof->drawn_px < 0.62f * proof->wanted_px) return "far smaller than its neighbours";
    if (!box2_contains(window_px, proof->box_px.min) ||
        !box2_contains(window_px, proof->box_px.max))
        return "outside the window";
    for (int i = 0; i < index; i++)
        if (box2_overlap(within(proof->box_px, 0.5f), within(proofs[i].box_px, 0.5f)))
            return "on top of another";
    return NULL;
}

int proofreader_faults(const char *where, float text_size) {
    int faults = 0;
    for (int i = 0; i < count; i++) {
        const char *fault = fault_of(i, text_size);
        if (!fault) continue;
        printf("%s, text size %.1f: %s (%.0f px of %.0f): %.70s\n", where, (double)text_size, fault,
               (double)proofs[i].drawn_px, (double)proofs[i].wanted_px, proofs[i].text);
        faults++;
    }
    return faults;
}

const TextProof *proofreader_find(const char *words) {
    for (int i = 0; i < count; i++)
        if (strstr(proofs[i].text, words)) return &proofs[i];
    return NULL;
}

float proofreader_ink_area_px(void) {
    float area_px = 0;
    for (int i = 0; i < count; i++) {
        Vec2 size_px = vec2_sub(proofs[i].box_px.max, proofs[i].box_px.min);
        area_px += size_px.x * size_px.y;
    }
    return area_px;
}

const char *proofreader_language(int index) {
    static const char *const CODES[] = {"en", "de", "es", "fr", NULL};
    return CODES[index];
}
