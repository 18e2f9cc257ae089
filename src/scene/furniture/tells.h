// tells.h: what shows of something inside furniture: the light of a find, and the face of a fright.
// Both have a shape and a motion of their own, so that neither depends on colour.
#pragma once

#include "scene/furniture/furniture.h"

void tells_draw(const Furniture *furniture, const DrawContext *context);
