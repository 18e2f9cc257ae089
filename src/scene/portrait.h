// portrait.h: a model painted into a small picture for the menus, which cannot draw in three
// dimensions. It is rasterised here, with a depth buffer, so any model of the game or of a mod has
// one.
#pragma once

#include "scene/assets.h"

// Each fills a square TEXTURE_RGBA8. False when the model is missing.
bool portrait_of_prop(Texture *out, Assets *assets, const char *model);
bool portrait_of_ghost(Texture *out, Assets *assets, const char *model, Vec3 hue);
