// Draws what arrives as quads each frame, the sprites and the overlay, and full-screen passes.
#include "render/renderer.h"

enum { MAX_QUADS = OVERLAY_MAX_QUADS };
_Static_assert((int)SCENE_MAX_SPRITES <= MAX_QUADS && 4 * MAX_QUADS < UINT16_MAX,
               "one list of 16-bit indices serves every quad");

static QuadStream begin_stream(GLuint indices) {
    QuadStream stream;
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.vertices);
    glBindVertexArray(stream.array);
    glBindBuffer(GL_ARRAY_BUFFER, stream.vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    return stream;
}

void quads_create(Renderer *renderer) {
    glGenBuffers(1, &renderer->quad_indices);
    glGenVertexArrays(1, &renderer->empty_array);

    size_t stride = sizeof(OverlayVertex);
    renderer->overlay = begin_stream(renderer->quad_indices);
    vertex_attribute(ATTRIBUTE_POSITION, 2, GL_FLOAT, false, stride, 0);
    vertex_attribute(ATTRIBUTE_UV, 2, GL_FLOAT, false, stride, offsetof(OverlayVertex, uv));
    vertex_attribute(ATTRIBUTE_COLOUR, 4, GL_UNSIGNED_BYTE, true, stride,
                     offsetof(OverlayVertex, colour));

    stride = sizeof(SpriteVertex);
    renderer->sprites = begin_stream(renderer->quad_indices);
    vertex_attribute(ATTRIBUTE_POSITION, 3, GL_FLOAT, false, stride, 0);
    vertex_attribute(ATTRIBUTE_UV, 2, GL_FLOAT, false, stride, offsetof(SpriteVertex, uv));
    vertex_attribute(ATTRIBUTE_COLOUR, 4, GL_UNSIGNED_BYTE, true, stride,
                     offsetof(SpriteVertex, colour));

    static const uint16_t CORNERS[6] = {0, 1, 2, 0, 2, 3};
    Arena scratch = {0};
    size_t count = (size_t)6 * MAX_QUADS;
    uint16_t *indices = ARENA_NEW(&scratch, uint16_t, count);
    for (size_t i = 0; i < count; i++) indices[i] = (uint16_t)(i / 6 * 4 + CORNERS[i % 6]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    arena_free(&scratch);
}

void quads_destroy(Renderer *renderer) {
    GLuint arrays[] = {renderer->overlay.array, renderer->sprites.array, renderer->empty_array};
    GLuint buffers[] = {renderer->overlay.vertices, renderer->sprites.vertices,
                        renderer->quad_indices};
    glDeleteVertexArrays(COUNT_OF(arrays), arrays);
    glDeleteBuffers(COUNT_OF(buffers), buffers);
}

static void fill_stream(QuadStream stream, const void *vertices, size_t bytes) {
    glBindVertexArray(stream.array);
    glBindBuffer(GL_ARRAY_BUFFER, stream.vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, vertices, GL_STREAM_DRAW);
}

static void draw_quads(uint32_t first, uint32_t end) {
    glDrawElements(GL_TRIANGLES, (GLsizei)(6 * (end - first)), GL_UNSIGNED_SHORT,
                   buffer_offset(sizeof(uint16_t) * 6 * first));
}

void draw_sprites(Renderer *renderer, const Scene *scene, uint32_t first, uint32_t end,
                  Sampler sampler) {
    if (first == end) return;
    glUseProgram(renderer->programs.named[PROGRAM_SPRITE].id);
    bind_texture(&renderer->resources, UNIT_ALBEDO, scene->sprite_sheet);
    fill_stream(renderer->sprites, scene->sprites[first], (end - first) * sizeof scene->sprites[0]);
    glDisable(GL_CULL_FACE);
    if (scene->sprite_sheet) use_sampler(renderer, UNIT_ALBEDO, sampler);
    draw_quads(0, end - first);
    use_sampler(renderer, UNIT_ALBEDO, SAMPLER_OWN);
    glEnable(GL_CULL_FACE);
}

void draw_overlay(Renderer *renderer, const Scene *scene) {
    const Overlay *overlay = &scene->overlay;
    if (overlay->quad_count == 0) return;
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    fill_stream(renderer->overlay, overlay->corners,
                overlay->quad_count * sizeof overlay->corners[0]);
    for (uint32_t first = 0, end = 0; first < overlay->quad_count; first = end) {
        const Texture *texture = overlay->textures[first];
        while (end < overlay->quad_count && overlay->textures[end] == texture) end++;
        bind_texture(&renderer->resources, UNIT_ALBEDO, texture);
        use_sampler(renderer, UNIT_ALBEDO,
                    texture && texture->mipmapped ? SAMPLER_ONE_MIPMAP : SAMPLER_OWN);
        const Program *program =
            &renderer->programs.named[!texture                              ? PROGRAM_OVERLAY_FILL
                                      : texture->format == TEXTURE_COVERAGE ? PROGRAM_OVERLAY_TEXT
                                                                            : PROGRAM_OVERLAY];
        glUseProgram(program->id);
        glUniform4f(program->parameters, 2.0f / scene->width_px, 2.0f / scene->height_px, 0, 0);
        draw_quads(first, end);
    }
    use_sampler(renderer, UNIT_ALBEDO, SAMPLER_OWN);
    glDisable(GL_BLEND);
}

void draw_full_screen(Renderer *renderer, ProgramName name, Vec2 steps) {
    const Program *program = &renderer->programs.named[name];
    glUseProgram(program->id);
    glUniform4f(program->parameters, steps.x, steps.y, 0, 0);
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
