// Draws the parts of the world into whichever target is bound.
#include "render/renderer.h"

enum { HAZE_CELLS = 20 * 16 }; // as in shaders/haze.vert
enum { INDICES_PER_SENDING = 3 * 6000 };
enum { OUTLINE_COPIES = 8 }; // as in shaders/air.glsl

// llvmpipe sorts triangles on this thread and fills them on the others, which stand idle until they
// are sent something.
static void keep_threads_busy(Renderer *renderer, uint32_t index_count) {
    renderer->unsent_indices += index_count;
    if (!renderer->driver.software || renderer->unsent_indices < INDICES_PER_SENDING) return;
    renderer->unsent_indices = 0;
    glFlush();
}

static void draw_mesh(Renderer *renderer, const Scene *scene, const Program *program,
                      const Draw *draw) {
    glUniformMatrix4fv(program->transform, 1, GL_FALSE, draw->transform.raw[0]);
    bind_draw(&renderer->resources, draw, scene->baked);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)draw->index_count, GL_UNSIGNED_INT,
                            buffer_offset(draw->first_index * sizeof(uint32_t)),
                            program == &renderer->programs.named[PROGRAM_OUTLINE] ? OUTLINE_COPIES
                                                                                  : 1);
    keep_threads_busy(renderer, draw->index_count);
}

static const Program *program_for(Renderer *renderer, const Draw *draw, Pass pass) {
    const ProgramSet *set = &renderer->programs;
    Shading shading = shading_in_pass(draw->material.shading, pass);
    if (pass != PASS_COLOUR) return &set->surfaces[pass][shading];
    if (draw->distant && shading == SHADING_PLAIN && set->named[PROGRAM_DISTANT].id)
        return &set->named[PROGRAM_DISTANT];
    if (draw->out_of_beam && set->surfaces[PASS_UNLIT][shading].id) pass = PASS_UNLIT;
    return draw->material.emission ? programs_emissive(renderer, pass, shading)
                                   : &set->surfaces[pass][shading];
}

void draw_solids(Renderer *renderer, const Scene *scene, const DrawList *list, Pass pass) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    bool bumpy =
        renderer->options.kind == RENDERER_DEFAULT && renderer->options.quality != QUALITY_LOW;
    GLuint in_use = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const Draw *draw = &list->items[i];
        if (pass != PASS_COLOUR && draw->material.shading == SHADING_SHEER) continue;
        if (pass == PASS_SPOT && draw->out_of_beam) continue;
        const Program *program = program_for(renderer, draw, pass);
        if (program->id != in_use) glUseProgram(program->id);
        in_use = program->id;
        if (pass == PASS_COLOUR && draw->material.shading != SHADING_PLAIN) {
            bind_texture(&renderer->resources, UNIT_ALBEDO, draw->material.albedo);
            if (bumpy) bind_texture(&renderer->resources, UNIT_NORMALS, draw->material.normals);
            if (draw->material.emission)
                bind_texture(&renderer->resources, UNIT_EXTRA, draw->material.emission);
        }
        float parameters[2][4] = {
            {draw->glow[GLOW_LAMP], draw->glow[GLOW_MOON], draw->glow[GLOW_FLAME], draw->shine},
            {draw->frame, draw->held, draw->material.opacity, draw->material.cutoff}};
        glUniform4fv(program->parameters, 2, parameters[0]);
        draw_mesh(renderer, scene, program, draw);
    }
}

static void draw_ghost(Renderer *renderer, const GhostDraw *ghost, ProgramName name) {
    bool tinted = ghost->mesh->tints && (name == PROGRAM_GHOST || name == PROGRAM_CREATURE);
    const Program *program =
        tinted ? programs_tinted(renderer, name) : &renderer->programs.named[name];
    float parameters[2][4] = {{ghost->hue.x, ghost->hue.y, ghost->hue.z, ghost->opacity},
                              {ghost->blend, ghost->burn, ghost->damage}};
    glUseProgram(program->id);
    glUniform4fv(program->parameters, 2, parameters[0]);
    glUniformMatrix4fv(program->transform, 1, GL_FALSE, ghost->transform.raw[0]);
    bind_ghost(&renderer->resources, ghost);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)ghost->mesh->index_count, GL_UNSIGNED_INT, NULL,
                            name == PROGRAM_GHOST_OUTLINE ? OUTLINE_COPIES : 1);
    keep_threads_busy(renderer, ghost->mesh->index_count);
}

void draw_ghost_depth(Renderer *renderer, const GhostDraw *ghost) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_ghost(renderer, ghost, PROGRAM_GHOST_DEPTH);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void draw_sky_and_sea(Renderer *renderer, const Scene *scene) {
    const Outdoors *outdoors = &scene->outdoors;
    glEnable(GL_BLEND);
    const Program *program = &renderer->programs.named[PROGRAM_SEA];
    glUseProgram(program->id);
    bind_texture(&renderer->resources, UNIT_ALBEDO, outdoors->foam);
    bind_texture(&renderer->resources, UNIT_NORMALS, outdoors->ripples);
    for (uint32_t i = 0; i < outdoors->sea.count; i++)
        draw_mesh(renderer, scene, program, &outdoors->sea.items[i]);

    // Last, at the far plane, so that only the pixels left over pay for it.
    glDisable(GL_BLEND);
    bind_texture(&renderer->resources, UNIT_ALBEDO, outdoors->moon);
    bind_texture(&renderer->resources, UNIT_EXTRA, outdoors->clouds);
    draw_full_screen(renderer, PROGRAM_MOON, (Vec2){1, 1});
    draw_full_screen(renderer, PROGRAM_SKY, (Vec2){1, 1});
}

void draw_haze(Renderer *renderer, const Scene *scene) {
    if (!renderer->thrifty || scene->spotlight.haze <= 0) return;
    glUseProgram(renderer->programs.named[PROGRAM_HAZE].id);
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 6 * HAZE_CELLS);
}

static void outline_finds(Renderer *renderer, const Scene *scene) {
    const Program *program = &renderer->programs.named[PROGRAM_OUTLINE];
    glUseProgram(program->id);
    glCullFace(GL_FRONT);
    for (uint32_t i = 0; i < scene->solids.count; i++)
        if (scene->solids.items[i].shine > 0)
            draw_mesh(renderer, scene, program, &scene->solids.items[i]);
    glCullFace(GL_BACK);
}

static void draw_morph_model(Renderer *renderer, const Scene *scene, const GhostDraw *ghost) {
    // Depth first, so that the room shows through a ghost but its own far side does not.
    if (!ghost->alive || ghost->opacity < 1) draw_ghost_depth(renderer, ghost);
    if (scene->outlines && !ghost->alive && ghost->opacity > 0.5f) {
        glCullFace(GL_FRONT);
        draw_ghost(renderer, ghost, PROGRAM_GHOST_OUTLINE);
        glCullFace(GL_BACK);
    }
    bind_texture(&renderer->resources, UNIT_ALBEDO, ghost->skin);
    draw_ghost(renderer, ghost, ghost->alive ? PROGRAM_CREATURE : PROGRAM_GHOST);
}

void draw_translucent(Renderer *renderer, const Scene *scene) {
    glDepthMask(GL_TRUE);
    if (scene->outdoors.terrain) draw_sky_and_sea(renderer, scene);
    if (scene->outlines) outline_finds(renderer, scene);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    if (renderer->options.kind != RENDERER_CLASSIC) {
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
        draw_haze(renderer, scene);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    draw_sprites(renderer, scene, 0, scene->first_soft_sprite, SAMPLER_ONE_MIPMAP);
    draw_sprites(renderer, scene, scene->first_soft_sprite, scene->end_soft_sprite,
                 SAMPLER_NEAREST);
    draw_sprites(renderer, scene, scene->end_soft_sprite, scene->behind_sprite_count,
                 SAMPLER_ONE_MIPMAP);
    glDepthMask(GL_TRUE);
    for (uint32_t i = 0; i < scene->ghost_count; i++)
        draw_morph_model(renderer, scene, &scene->ghosts[i]);
    glDepthMask(GL_FALSE);
    draw_sprites(renderer, scene, scene->behind_sprite_count, scene->sprite_count,
                 SAMPLER_ONE_MIPMAP);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
}
