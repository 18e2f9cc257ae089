// The classic renderer: the flashlight by multi-texturing, as it was done when a pixel shader
// could do one job at a time. It draws the world three times, and is the benchmarks' baseline.
#include "render/renderer.h"

bool render_classic(Renderer *renderer, const Scene *scene) {
    Target *layers = renderer->layers, spot_before = layers[LAYER_SPOT];
    if (!prepare_layer(renderer, scene, LAYER_HUD, TARGET_COLOUR) ||
        !prepare_layer(renderer, scene, LAYER_WORLD, TARGET_COLOUR_DEPTH) ||
        !prepare_layer(renderer, scene, LAYER_SPOT, TARGET_COLOUR))
        return false;
    if (layers[LAYER_SPOT].width_px != spot_before.width_px ||
        layers[LAYER_SPOT].height_px != spot_before.height_px)
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                  layers[LAYER_WORLD].depth_buffer);
    bind_frame(renderer, scene, &scene->camera);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    // 1. Depth only. The next two passes share it, and so shade each pixel once.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_solids(renderer, scene, &scene->solids, PASS_DEPTH);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);

    // 2. The spotlight, projected on a pure white world. Alpha holds the beam in the air.
    draw_solids(renderer, scene, &scene->solids, PASS_SPOT);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    draw_haze(renderer, scene);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    // 3. The world without the flashlight.
    target_bind(&layers[LAYER_WORLD]);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_solids(renderer, scene, &scene->solids, PASS_COLOUR);
    draw_translucent(renderer, scene);

    target_bind(&layers[LAYER_HUD]);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_overlay(renderer, scene);

    bind_output(renderer, scene);
    bind_gl_texture(&renderer->resources, UNIT_ALBEDO, layers[LAYER_WORLD].texture);
    bind_gl_texture(&renderer->resources, UNIT_SPOT, layers[LAYER_SPOT].texture);
    bind_gl_texture(&renderer->resources, UNIT_EXTRA, layers[LAYER_HUD].texture);
    use_sampler(renderer, UNIT_ALBEDO, SAMPLER_NEAREST);
    use_sampler(renderer, UNIT_EXTRA, SAMPLER_NEAREST);
    draw_full_screen(renderer, PROGRAM_COMBINE, (Vec2){1, 1});
    use_sampler(renderer, UNIT_ALBEDO, SAMPLER_OWN);
    use_sampler(renderer, UNIT_EXTRA, SAMPLER_OWN);
    return true;
}
