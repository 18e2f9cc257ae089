#include "render/driver.h"

#include <string.h>

#include "assets/formats/image.h"
#include "render/target.h"

// A white texture with a black band across its middle. shaders/filter_probe.frag samples it.
enum { PROBE_SIDE_PX = 64, PROBE_BAND_PX = 8 };

const char *driver_name(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name ? name : "";
}

static bool is_named(const char *word) { return strstr(driver_name(), word) != NULL; }

static void bind_probe_texture(Resources *resources) {
    uint8_t pixels[PROBE_SIDE_PX][PROBE_SIDE_PX];
    memset(pixels, 255, sizeof pixels);
    memset(pixels[(PROBE_SIDE_PX - PROBE_BAND_PX) / 2], 0, PROBE_BAND_PX * sizeof pixels[0]);
    bind_texture(resources, UNIT_ALBEDO,
                 &(Texture){.id = 1,
                            .width = PROBE_SIDE_PX,
                            .height = PROBE_SIDE_PX,
                            .format = TEXTURE_COVERAGE,
                            .repeats = true,
                            .mipmapped = true,
                            .pixels = pixels});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
}

// A GPU's anisotropic filter takes a few samples along a pixel's longer axis. That of Mesa's
// software rasterisers reads every texel under the pixel, which toward the horizon takes minutes.
// So draw one pixel that covers the whole texture, and lies along the band: only they see white.
static bool filter_reads_whole_footprint(void) {
    Resources resources = {.filtering = FILTER_ANISOTROPIC, .max_texture_px = PROBE_SIDE_PX};
    Program program = {0};
    Target target = {0};
    uint8_t pixel[4] = {0};
    ProgramSource source = {"screen.vert", "filter_probe.frag", ""};
    if (program_build(&program, source, "", &(Error){0}) &&
        target_prepare(&target, &resources, TARGET_COLOUR, 1, 1)) {
        // WebGL draws nothing unless every block that a shader declares has a buffer.
        GLuint array, block;
        glGenBuffers(1, &block);
        glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK_BINDING, block);
        glBufferData(GL_UNIFORM_BUFFER, FRAME_BLOCK_MAX_BYTES, NULL, GL_STREAM_DRAW);
        glGenVertexArrays(1, &array);
        glBindVertexArray(array);
        bind_probe_texture(&resources);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
        glDeleteVertexArrays(1, &array);
        glDeleteBuffers(1, &block);
    }
    glUseProgram(0);
    glDeleteProgram(program.id);
    target_destroy(&target);
    resources_forget(&resources);
    return pixel[0] > 64;
}

// A lost WebGL context answers nothing.
static int size_limit_px(GLenum name) {
    GLint limit_px = 0;
    glGetIntegerv(name, &limit_px);
    return limit_px > 0 ? limit_px : IMAGE_MAX_SIDE;
}

Driver driver_probe(void) {
    bool has_filter = epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
    bool named_software = is_named("llvmpipe") || is_named("softpipe") || is_named("SwiftShader") ||
                          is_named("Software");
    // A browser, a virtual machine or a setting can give llvmpipe any name.
    bool renamed = !named_software && has_filter && filter_reads_whole_footprint();
    int max_texture_px = size_limit_px(GL_MAX_TEXTURE_SIZE);
    return (Driver){
        .software = named_software || renamed,
        .slow_uniforms = is_named("llvmpipe") || renamed,
        .anisotropic = has_filter && !named_software && !renamed,
        .max_texture_px = max_texture_px,
        .max_target_px = min_int(max_texture_px, size_limit_px(GL_MAX_RENDERBUFFER_SIZE)),
    };
}
