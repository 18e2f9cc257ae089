// model_textures.h: the textures of one model's pictures. The assets keep those that are files, and
// the model keeps those that are embedded in it.
#pragma once

#include "assets/formats/model.h"
#include "base/table.h"
#include "scene/texture_source.h"

// Set the first two and the table's arena, which need only last while the model is being made.
typedef struct {
    TextureSource source;
    Arena *arena; // the model's
    Table embedded;
    ARRAY(const Texture *) made; // numbered as the embedded pictures are
} ModelTextures;

// Tiling. NULL for no picture and, with a warning, for one that cannot be read.
const Texture *model_texture(ModelTextures *textures, const ModelPicture *picture,
                             Decoding decoding);
