// Stands in for libepoxy in the browser, where WebGL 2 is linked directly.
#pragma once

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#include <stdbool.h>

#define GL_TEXTURE_MAX_ANISOTROPY_EXT 0x84FE

// A page may not block, and the browser paces its frames itself.
#define glClientWaitSync(sync, flags, timeout_ns) ((void)(timeout_ns))

static inline bool epoxy_is_desktop_gl(void) { return false; }

// WebGL's extensions are off until asked for, and again after the context has been lost.
static inline bool epoxy_has_gl_extension(const char *name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

// Some browsers give the renderer's true name only by an extension.
static inline const GLubyte *unmasked_gl_string(GLenum name) {
    const GLenum unmasked_renderer = 0x9246;
    bool unmask = name == GL_RENDERER && epoxy_has_gl_extension("WEBGL_debug_renderer_info");
    return glGetString(unmask ? unmasked_renderer : name);
}
#define glGetString unmasked_gl_string
