// ovm.h: the game's own packed model (.ovm): a whole Model with its pictures, in one file that
// needs no library to read. It is laid out to deflate well, but is not itself compressed.
//
// After "OVMD" and the version come the pictures (PNG or JPEG files), materials, parts, runs,
// vertices, indices, animations and frames. Each list starts with its count.
#pragma once

#include "assets/formats/model.h"

#define OVM_MAGIC "OVMD"
enum { OVM_VERSION = 1, OVM_MAX_RUNS = 1 << 16 };

// Appends the file for a model as model_load gives it. Fails if the model lacks a file that it
// names, if a picture cannot be read, or if ovm_decode would refuse the result.
bool ovm_write(const Model *model, Writer *out, Error *error);

// The bytes may be anyone's: what is accepted is safe to draw, and does not point into them. `file`
// names them in messages.
bool ovm_decode(Arena *arena, const char *file, Bytes bytes, Model *out, Error *error);

// For those two. A frame stores how far each coordinate is from a guess, plus OVM_NO_MISS. The
// guess is that a vertex moves as the one before it has.
enum { OVM_NO_MISS = 128 };
static inline uint16_t ovm_guess(const ModelFrames *frames, uint32_t frame, uint32_t vertex,
                                 int axis) {
    int guess = frame > 0 ? model_frame_steps(frames, frame - 1, vertex)[axis] : 0;
    if (vertex > 0) guess += model_frame_steps(frames, frame, vertex - 1)[axis];
    if (vertex > 0 && frame > 0) guess -= model_frame_steps(frames, frame - 1, vertex - 1)[axis];
    return (uint16_t)guess;
}
