#include "render/target.h"

#include <string.h>

enum { SAMPLES = 4 }; // the most that OpenGL ES 3.0 promises

static GLuint attach_buffer(const Target *target, GLenum attachment, GLenum format, int samples) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width_px,
                                     target->height_px);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLuint attach_texture(const Target *target, bool shadow) {
    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_UPLOAD);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, shadow ? GL_DEPTH_COMPONENT24 : GL_RGBA8, target->width_px,
                 target->height_px, 0, shadow ? GL_DEPTH_COMPONENT : GL_RGBA,
                 shadow ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (shadow) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glDrawBuffers(1, &(GLenum){GL_NONE});
        glReadBuffer(GL_NONE);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, shadow ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture, 0);
    return texture;
}

bool target_prepare(Target *target, Resources *resources, TargetKind kind, int width_px,
                    int height_px) {
    if (target->width_px != width_px || target->height_px != height_px) {
        target_destroy(target);
        // The old texture's name may be given out again, and must not pass for bound.
        memset(resources->bound, 0, sizeof resources->bound);
        *target = (Target){.width_px = width_px, .height_px = height_px};
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        int samples = kind == TARGET_MULTISAMPLED ? SAMPLES : 0;
        if (samples)
            target->colour_buffer = attach_buffer(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
        else
            target->texture = attach_texture(target, kind == TARGET_SHADOW);
        if (samples || kind == TARGET_COLOUR_DEPTH)
            target->depth_buffer =
                attach_buffer(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
        target->refused = glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE;
    }
    target_bind(target);
    return !target->refused;
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width_px, target->height_px);
}

void target_destroy(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->colour_buffer);
    glDeleteRenderbuffers(1, &target->depth_buffer);
    *target = (Target){0};
}
