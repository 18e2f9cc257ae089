#include "render/resources.h"

#include <string.h>

#include "assets/formats/image.h"

// Valid until the next call.
static Resource *find_or_add(Resources *resources, uint32_t id) {
    uint32_t low = 0, high = resources->by_id.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        uint32_t found = resources->by_id.items[middle].id;
        if (found == id) return &resources->by_id.items[middle];
        if (found < id)
            low = middle + 1;
        else
            high = middle;
    }
    (void)ARRAY_PUSH(&resources->arena, &resources->by_id);
    Resource *slot = &resources->by_id.items[low];
    memmove(slot + 1, slot, (resources->by_id.count - 1 - low) * sizeof *slot);
    *slot = (Resource){.id = id};
    return slot;
}

void resources_forget(Resources *resources) {
    for (uint32_t i = 0; i < resources->by_id.count; i++) {
        const Resource *resource = &resources->by_id.items[i];
        glDeleteTextures(1, &resource->texture);
        glDeleteVertexArrays(1, &resource->array);
        glDeleteBuffers(COUNT_OF(resource->buffers), resource->buffers);
    }
    arena_free(&resources->arena);
    *resources =
        (Resources){.filtering = resources->filtering, .max_texture_px = resources->max_texture_px};
}

void bind_gl_texture(Resources *resources, Unit unit, GLuint texture) {
    if (resources->bound[unit] == texture) return;
    resources->bound[unit] = texture;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

static void bind_for_upload(const Resource *copy) {
    glActiveTexture(GL_TEXTURE0 + UNIT_UPLOAD);
    glBindTexture(GL_TEXTURE_2D, copy->texture);
}

static void set_sampling(const Resources *resources, Resource *copy, const Texture *texture) {
    bind_for_upload(copy);
    GLint wrap = texture->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    GLint shrink = !texture->mipmapped ? GL_LINEAR
                   : resources->filtering != FILTER_ONE_MIPMAP || !texture->repeats
                       ? GL_LINEAR_MIPMAP_LINEAR
                       : GL_LINEAR_MIPMAP_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrink);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    bool anisotropic = resources->filtering == FILTER_ANISOTROPIC;
    if (texture->repeats && (anisotropic || copy->filtering == FILTER_ANISOTROPIC))
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropic ? 8 : 1);
    copy->filtering = resources->filtering;
}

// Shaders address a texture from 0 to 1, so a smaller copy serves as it is.
static const void *shrunk_pixels(const Texture *texture, int width, int height, Arena *scratch) {
    const uint8_t *pixels = texture_pixels(texture, scratch);
    if (!pixels || (width == texture->width && height == texture->height)) return pixels;
    if (texture->format == TEXTURE_RGBA8) {
        Image image = {texture->width, texture->height, (uint8_t *)pixels};
        return image_repeated(scratch, &image, 1, max_int(width, height)).rgba;
    }
    // The terrain's heights are smooth enough to take the nearest.
    size_t pixel_bytes = texture_pixel_bytes(texture->format);
    uint8_t *shrunk = arena_alloc(scratch, (size_t)width * height, pixel_bytes), *to = shrunk;
    for (int y = 0; y < height; y++) {
        size_t row = (size_t)((2 * y + 1) * texture->height / (2 * height));
        for (int x = 0; x < width; x++, to += pixel_bytes) {
            size_t column = (size_t)((2 * x + 1) * texture->width / (2 * width));
            memcpy(to, pixels + (row * texture->width + column) * pixel_bytes, pixel_bytes);
        }
    }
    return shrunk;
}

static void upload_changed_rows(const Texture *texture, GLenum channels, GLenum type) {
    size_t row_bytes = texture->width * texture_pixel_bytes(texture->format);
    int last = texture->changed_first_row + texture->changed_row_count - 1;
    for (int first = texture->changed_first_row, end; first <= last; first = end + 1) {
        end = first;
        while (end <= last && (!texture->changed_rows || texture->changed_rows[end])) end++;
        if (end > first)
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, texture->width, end - first, channels, type,
                            (const uint8_t *)texture->pixels + first * row_bytes);
    }
}

static void upload_texture(const Resources *resources, Resource *copy, const Texture *texture) {
    static const struct {
        GLint stored;
        GLenum channels, type;
    } FORMATS[] = {[TEXTURE_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                   [TEXTURE_COVERAGE] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
                   [TEXTURE_FLOAT4] = {GL_RGBA16F, GL_RGBA, GL_FLOAT}};
    GLenum channels = FORMATS[texture->format].channels, type = FORMATS[texture->format].type;
    bool is_new = copy->texture == 0;
    if (is_new) glGenTextures(1, &copy->texture);
    bind_for_upload(copy);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (is_new) set_sampling(resources, copy, texture);
    int width = min_int(texture->width, resources->max_texture_px);
    int height = min_int(texture->height, resources->max_texture_px);
    bool fits = width == texture->width && height == texture->height;
    if (!is_new && fits && copy->revision + 1 == texture->revision &&
        texture->changed_row_count > 0) {
        upload_changed_rows(texture, channels, type);
    } else {
        Arena scratch = {0};
        glTexImage2D(GL_TEXTURE_2D, 0, FORMATS[texture->format].stored, width, height, 0, channels,
                     type, shrunk_pixels(texture, width, height, &scratch));
        arena_free(&scratch);
    }
    if (texture->mipmapped) glGenerateMipmap(GL_TEXTURE_2D);
    copy->revision = texture->revision;
}

void bind_texture(Resources *resources, Unit unit, const Texture *texture) {
    static const uint8_t white[] = {255, 255, 255, 255}, flat[] = {128, 128, 255, 255};
    static const Texture WHITE = {
        .id = UINT32_MAX, .width = 1, .height = 1, .pixels = (void *)white};
    static const Texture FLAT = {
        .id = UINT32_MAX - 1, .width = 1, .height = 1, .pixels = (void *)flat};
    if (!texture) texture = unit == UNIT_NORMALS ? &FLAT : &WHITE;
    Resource *copy = find_or_add(resources, texture->id);
    if (!copy->texture || copy->revision != texture->revision)
        upload_texture(resources, copy, texture);
    if (copy->filtering != resources->filtering) set_sampling(resources, copy, texture);
    bind_gl_texture(resources, unit, copy->texture);
}

void vertex_attribute(GLuint location, GLint size, GLenum type, bool normalized, size_t stride,
                      size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, normalized, (GLsizei)stride, buffer_offset(offset));
}

static GLuint filled_buffer(GLenum target, const void *items, size_t count, size_t item_bytes) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)(count * item_bytes), items, GL_STATIC_DRAW);
    return buffer;
}

static void bind_mesh(Resources *resources, const Mesh *mesh) {
    Resource *copy = find_or_add(resources, mesh->id);
    bool is_new = copy->array == 0;
    if (is_new) glGenVertexArrays(1, &copy->array);
    glBindVertexArray(copy->array);
    if (!is_new && copy->revision != mesh->revision)
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->indices.count * sizeof(uint32_t)),
                     mesh->indices.items, GL_STREAM_DRAW);
    copy->revision = mesh->revision;
    if (!is_new) return;
    size_t stride = sizeof(Vertex);
    copy->buffers[0] =
        filled_buffer(GL_ARRAY_BUFFER, mesh->vertices.items, mesh->vertices.count, stride);
    copy->buffers[1] = filled_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices.items,
                                     mesh->indices.count, sizeof(uint32_t));
    vertex_attribute(ATTRIBUTE_POSITION, 3, GL_FLOAT, false, stride, offsetof(Vertex, position_m));
    vertex_attribute(ATTRIBUTE_UV, 2, GL_FLOAT, false, stride, offsetof(Vertex, uv));
    vertex_attribute(ATTRIBUTE_NORMAL, 4, GL_BYTE, true, stride, offsetof(Vertex, normal));
    vertex_attribute(ATTRIBUTE_TANGENT, 4, GL_BYTE, true, stride, offsetof(Vertex, tangent));
    vertex_attribute(ATTRIBUTE_COLOUR, 4, GL_UNSIGNED_BYTE, true, stride, offsetof(Vertex, albedo));
    vertex_attribute(ATTRIBUTE_GLOW, 4, GL_UNSIGNED_BYTE, true, stride, offsetof(Vertex, glow));
    vertex_attribute(ATTRIBUTE_LIGHTMAP, 2, GL_UNSIGNED_SHORT, false, stride,
                     offsetof(Vertex, lightmap_px));
}

static void set_constant(GLuint location, float x, float y, float z, float w, float full) {
    glDisableVertexAttribArray(location);
    glVertexAttrib4f(location, x / full, y / full, z / full, w / full);
}

static void bind_baked_light(Resources *resources, const BakedLight *baked) {
    Resource *copy = find_or_add(resources, baked->id);
    const VertexLight *lights = baked->lights.items;
    bool is_new = !copy->buffers[0];
    if (is_new) glGenBuffers(1, &copy->buffers[0]);
    glBindBuffer(GL_ARRAY_BUFFER, copy->buffers[0]);
    if (!is_new && copy->revision + 1 == baked->revision) {
        for (uint32_t i = 0; i < baked->changed_count; i++) {
            LightRun run = baked->changed[i];
            glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(run.first * sizeof *lights),
                            (GLsizeiptr)((run.end - run.first) * sizeof *lights),
                            lights + run.first);
        }
    } else if (is_new || copy->revision != baked->revision) {
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(baked->lights.count * sizeof *lights), lights,
                     GL_DYNAMIC_DRAW);
    }
    copy->revision = baked->revision;
}

void bind_draw(Resources *resources, const Draw *draw, const BakedLight *baked) {
    bind_mesh(resources, draw->mesh);
    if (draw->first_light < 0) {
        const uint8_t *amount = draw->light.amount, *tint = draw->light.tint;
        const int8_t *toward = draw->light.toward;
        set_constant(ATTRIBUTE_LIGHT_AMOUNT, amount[0], amount[1], amount[2], amount[3], 255);
        set_constant(ATTRIBUTE_LIGHT_TINT, tint[0], tint[1], tint[2], tint[3], 255);
        set_constant(ATTRIBUTE_LIGHT_TOWARD, toward[0], toward[1], toward[2], toward[3], 127);
        return;
    }
    size_t stride = sizeof(VertexLight), start = draw->first_light * stride;
    bind_baked_light(resources, baked);
    vertex_attribute(ATTRIBUTE_LIGHT_AMOUNT, 4, GL_UNSIGNED_BYTE, true, stride,
                     start + offsetof(VertexLight, amount));
    vertex_attribute(ATTRIBUTE_LIGHT_TINT, 4, GL_UNSIGNED_BYTE, true, stride,
                     start + offsetof(VertexLight, tint));
    vertex_attribute(ATTRIBUTE_LIGHT_TOWARD, 4, GL_BYTE, true, stride,
                     start + offsetof(VertexLight, toward));
}

static void point_at_frame(const MorphMesh *mesh, uint32_t frame, GLuint position, GLuint normal) {
    size_t stride = sizeof(MorphPoint), start = (size_t)frame * mesh->vertex_count * stride;
    vertex_attribute(position, 3, GL_FLOAT, false, stride, start);
    vertex_attribute(normal, 4, GL_BYTE, true, stride, start + offsetof(MorphPoint, normal));
}

void bind_ghost(Resources *resources, const GhostDraw *ghost) {
    const MorphMesh *mesh = ghost->mesh;
    Resource *copy = find_or_add(resources, mesh->id);
    if (!copy->array) {
        glGenVertexArrays(1, &copy->array);
        glBindVertexArray(copy->array);
        copy->buffers[0] =
            filled_buffer(GL_ARRAY_BUFFER, mesh->points,
                          (size_t)mesh->frame_count * mesh->vertex_count, sizeof(MorphPoint));
        copy->buffers[1] = filled_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices, mesh->index_count,
                                         sizeof(uint32_t));
        copy->buffers[2] =
            filled_buffer(GL_ARRAY_BUFFER, mesh->uvs, mesh->vertex_count, sizeof(Vec2));
        vertex_attribute(ATTRIBUTE_UV, 2, GL_FLOAT, false, sizeof(Vec2), 0);
        if (mesh->tints) {
            copy->buffers[3] =
                filled_buffer(GL_ARRAY_BUFFER, mesh->tints, mesh->vertex_count, sizeof(Rgba8));
            vertex_attribute(ATTRIBUTE_COLOUR, 4, GL_UNSIGNED_BYTE, true, sizeof(Rgba8), 0);
        }
    }
    glBindVertexArray(copy->array);
    glBindBuffer(GL_ARRAY_BUFFER, copy->buffers[0]);
    point_at_frame(mesh, ghost->from_frame, ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL);
    point_at_frame(mesh, ghost->to_frame, ATTRIBUTE_NEXT_POSITION, ATTRIBUTE_NEXT_NORMAL);
}
