// atlas.h: all of a model's materials as one picture, for a ghost, which has a single skin.
#pragma once

#include "assets/formats/image.h"
#include "assets/formats/model.h"

// Gives the picture, and moves the model's texture coordinates to their places in it. A picture
// that cannot be read is left out, with a warning.
Image atlas_make(Arena *arena, Model *model);
