#include "render/program.h"

#include <string.h>

#include "assets/mods/search_path.h"
#include "os/file.h"

static const char *const SAMPLER_NAMES[UNIT_UPLOAD] = {
    "u_albedo", "u_normals", "u_extra", "u_lightmap", "u_spot", "u_shadow", "u_mist", "u_terrain"};

static const char *read_shader(Arena *arena, const char *name, Error *error) {
    Bytes bytes;
    const char *path = data_own_path(arena, arena_format(arena, "shaders/%s", name));
    return file_read(arena, path, &bytes, error) ? (const char *)bytes.data : "";
}

static const char *preamble(Arena *arena, const char *defines) {
    const char *text = epoxy_is_desktop_gl() ? "#version 330 core\n"
                                             : "#version 300 es\n"
                                               "precision highp float;\n"
                                               "precision highp sampler2D;\n"
                                               "precision highp sampler2DShadow;\n";
    while (*(defines += strspn(defines, " "))) {
        int length = (int)strcspn(defines, " ");
        text = arena_format(arena, "%s#define %.*s\n", text, length, defines);
        defines += length;
    }
    return text;
}

static GLuint attach_stage(GLuint program, GLenum stage, ProgramSource source,
                           const char *more_defines, Error *error) {
    Arena arena = {0};
    bool fragment = stage == GL_FRAGMENT_SHADER;
    const char *name = fragment ? source.fragment : source.vertex;
    const char *defines = arena_format(&arena, "%s %s %s", source.defines, more_defines,
                                       fragment ? "PIXEL_STAGE" : "");
    const char *sources[] = {preamble(&arena, defines),
                             read_shader(&arena, "frame.glsl", error),
                             read_shader(&arena, "air.glsl", error),
                             read_shader(&arena, "light.glsl", error),
                             fragment ? read_shader(&arena, "pixel.glsl", error) : "",
                             source.shared ? read_shader(&arena, source.shared, error) : "",
                             "\n#line 1\n",
                             read_shader(&arena, name, error)};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(sources), sources, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[384] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        error_set(error, "shaders/%s: the graphics driver refuses it: %s", name, log);
    }
    glAttachShader(program, shader);
    arena_free(&arena);
    return shader;
}

// Mesa keeps a megabyte for each for as long as it is attached. Emscripten forgets a shader as soon
// as it is deleted, so that must come second.
static void discard_stage(GLuint program, GLuint shader) {
    glDetachShader(program, shader);
    glDeleteShader(shader);
}

bool program_build(Program *out, ProgramSource source, const char *more_defines, Error *error) {
    if (error_is_set(error)) return false;
    GLuint id = out->id = glCreateProgram();
    GLuint vertex = attach_stage(id, GL_VERTEX_SHADER, source, more_defines, error);
    GLuint fragment = attach_stage(id, GL_FRAGMENT_SHADER, source, more_defines, error);
    if (!error_is_set(error)) glLinkProgram(id);
    discard_stage(id, vertex);
    discard_stage(id, fragment);
    if (error_is_set(error)) return false;
    GLint linked;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[384] = "";
        glGetProgramInfoLog(id, sizeof log, NULL, log);
        return FAIL(error, "shaders/%s and %s do not link: %s", source.vertex, source.fragment,
                    log);
    }

    glUseProgram(id);
    for (int unit = 0; unit < UNIT_UPLOAD; unit++)
        glUniform1i(glGetUniformLocation(id, SAMPLER_NAMES[unit]), unit);
    GLuint block = glGetUniformBlockIndex(id, "Frame");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(id, block, FRAME_BLOCK_BINDING);
    out->transform = glGetUniformLocation(id, "u_transform");
    out->parameters = glGetUniformLocation(id, "u_parameters");
    return true;
}
