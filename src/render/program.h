// program.h: shader programs, built from the files in shaders/. Every stage starts with the version
// line for this context, the given defines, frame.glsl, air.glsl and light.glsl.
#pragma once

#include <epoxy/gl.h>

#include "base/error.h"

// The unit of each sampler, in every program: `uniform sampler2D u_albedo` reads UNIT_ALBEDO.
typedef enum {
    UNIT_ALBEDO,
    UNIT_NORMALS,
    UNIT_EXTRA,
    UNIT_LIGHTMAP,
    UNIT_SPOT,
    UNIT_SHADOW,
    UNIT_MIST,
    UNIT_TERRAIN,
    UNIT_UPLOAD, // read by no shader, so that filling a texture unbinds nothing in use
    UNIT_COUNT
} Unit;

enum { FRAME_BLOCK_BINDING = 0, FRAME_BLOCK_MAX_BYTES = 1024 };

// What differs from draw to draw is one matrix and three vectors, whose use is up to the shader.
typedef struct {
    GLuint id;
    GLint transform, parameters;
} Program;

// Files in shaders/, and words with spaces between.
typedef struct {
    const char *vertex, *fragment, *defines;
    const char *shared; // comes before both; or NULL
} ProgramSource;

bool program_build(Program *out, ProgramSource source, const char *more_defines, Error *error);
