// prompt.h: sentences with keys in them, which are drawn as keycaps.
#pragma once

#include "ui/style.h"

// A key or a pad's button, with its name.
void draw_keycap(const Canvas *canvas, Vec2 centre, const char *name, float size);

// Like TR_FILL and text_draw together, but {1} to {9} are drawn as keycaps. `keys` ends with NULL.
// Keycaps that touch and have the same name, as a stick's four ways do, are drawn as one.
float prompt_width(const Canvas *canvas, const char *english, const char *const *keys,
                   TextStyle style);
void draw_prompt(const Canvas *canvas, Vec2 at, const char *english, const char *const *keys,
                 TextStyle style);

enum { MAX_PROMPT_LINES = 8 };

typedef struct {
    int count;
    const char *starts[MAX_PROMPT_LINES + 1]; // in the text; the last is its end
    Vec2 extent;
} PromptLines;

// Breaks a prompt that is already translated into even lines no wider than the style's max_width.
PromptLines prompt_wrap(const Canvas *canvas, const char *text, const char *const *keys,
                        TextStyle style);
void prompt_draw_lines(const Canvas *canvas, Vec2 centre, const PromptLines *lines,
                       const char *const *keys, TextStyle style);
