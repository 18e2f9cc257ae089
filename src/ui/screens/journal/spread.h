// spread.h: where the journal's two open pages lie.
#pragma once

#include "ui/widgets/widgets.h"

#define PAGE_HEIGHT 640.0f
#define PAGE_Y 334.0f
#define LEFT_PAGE_X (MIDDLE.x - 236)
#define RIGHT_PAGE_X (MIDDLE.x + 236)

// It is turned over, so that its torn edge meets the other page's in the middle.
static inline void draw_left_page(const Canvas *book) {
    Canvas left = canvas_at(book, (Vec2){LEFT_PAGE_X, PAGE_Y}, PI, 1);
    draw_page(&left, PAGE_HEIGHT);
}
