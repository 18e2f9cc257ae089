// resources.h: the GPU's copies of the view's textures and meshes, made when each is first drawn
// and found again by its id.
#pragma once

#include "render/program.h"
#include "scene/scene.h"

// The `layout(location = N)` of each vertex input in the shaders.
enum {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_UV,
    ATTRIBUTE_COLOUR,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_TANGENT,
    ATTRIBUTE_GLOW,
    ATTRIBUTE_LIGHTMAP,
    ATTRIBUTE_LIGHT_AMOUNT,
    ATTRIBUTE_LIGHT_TINT,
    ATTRIBUTE_LIGHT_TOWARD,
    ATTRIBUTE_NEXT_POSITION,
    ATTRIBUTE_NEXT_NORMAL,
};

// For surfaces' textures.
typedef enum {
    FILTER_ONE_MIPMAP,
    FILTER_BETWEEN_MIPMAPS,
    FILTER_ANISOTROPIC, // sharp at a slant; a software rasteriser can take minutes over it
} Filtering;

typedef struct {
    uint32_t id, revision;
    GLuint texture, array, buffers[4];
    Filtering filtering; // as last set on the texture
} Resource;

typedef struct {
    Arena arena;
    ARRAY(Resource) by_id; // sorted
    GLuint bound[UNIT_COUNT];
    Filtering filtering; // may be changed at any time
    int max_texture_px;  // a side; a larger texture is shrunk to it
} Resources;

void resources_forget(Resources *resources);

// NULL gives a plain texture: white, or flat for a normal map.
void bind_texture(Resources *resources, Unit unit, const Texture *texture);
void bind_gl_texture(Resources *resources, Unit unit, GLuint texture);

// Binds the draw's mesh, and its run of baked light or else its one light.
void bind_draw(Resources *resources, const Draw *draw, const BakedLight *baked);
void bind_ghost(Resources *resources, const GhostDraw *ghost);

// Points a vertex input at the bound array buffer.
void vertex_attribute(GLuint location, GLint size, GLenum type, bool normalized, size_t stride,
                      size_t offset);

// OpenGL takes an offset into a buffer in the guise of a pointer.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}
