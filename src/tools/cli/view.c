// overdue view: turns a model about under the flashlight, and plays its animations.
#include <stdio.h>

#include "assets/formats/text.h"
#include "os/log.h"
#include "scene/assets.h"
#include "scene/turntable.h"
#include "tools/cli/studio.h"

#define CLIP_S 1.5f
enum { MAX_FRAMES = 999, MOST_NAMES_LISTED = 24 };

// False when it is time to leave.
static bool take_input(const MorphModel *morph_model, TurntablePose *pose) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        SDL_Scancode key =
            event.type == SDL_KEYDOWN ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
        if (event.type == SDL_QUIT || key == SDL_SCANCODE_ESCAPE) return false;
        if (key == SDL_SCANCODE_SPACE && morph_model) {
            uint32_t next = (uint32_t)(pose->animation - morph_model->animations.items) + 1;
            pose->animation = &morph_model->animations.items[next % morph_model->animations.count];
            print_line("%s", pose->animation->name);
        }
        if (event.type == SDL_MOUSEMOTION && (event.motion.state & SDL_BUTTON_LMASK)) {
            pose->turn_rad -= 0.01f * event.motion.xrel;
            pose->tilt_rad = clamp(pose->tilt_rad + 0.01f * event.motion.yrel, -1.1f, 1.1f);
        }
    }
    return true;
}

static void show_in_window(Studio *studio, const Turntable *turntable, TurntablePose pose,
                           Scene *scene) {
    SDL_GL_SetSwapInterval(1);
    uint64_t started_ms = SDL_GetTicks64();
    while (take_input(turntable->morph_model, &pose)) {
        float time_s = (float)(SDL_GetTicks64() - started_ms) / 1000;
        if (!(SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK))
            pose.turn_rad += 0.3f * (time_s - pose.time_s);
        pose.time_s = time_s;
        pose.phase =
            turntable->morph_model ? fmodf(time_s / CLIP_S, 1) : 0.5f - 0.5f * cosf(time_s);
        int width_px, height_px;
        SDL_GL_GetDrawableSize(studio->window.sdl, &width_px, &height_px);
        scene_begin(scene, width_px, height_px);
        turntable_frame(turntable, pose, scene);
        render_frame(studio->renderer, scene);
        SDL_GL_SwapWindow(studio->window.sdl);
    }
}

static void save_frames(Studio *studio, Call *call, const Turntable *turntable, TurntablePose pose,
                        int count, Scene *scene) {
    for (int i = 0; i < count && !error_is_set(&call->error); i++) {
        pose.phase = count > 1 ? 0.999f * i / (count - 1) : 0;
        pose.time_s = pose.phase * CLIP_S;
        scene_begin(scene, studio->graphics.width_px, studio->graphics.height_px);
        turntable_frame(turntable, pose, scene);
        studio_save(studio, call, scene, count > 1 ? i + 1 : 0);
    }
}

// By the model's own name for it, or else the game's, for which there is always a stand-in.
static bool choose_animation(Call *call, const MorphModel *morph_model, const Md2Animation **out) {
    if (!morph_model) return true;
    const char *name = call_option(call, "--animation"), *list = "";
    if (!name) name = CLIP_NAMES[CLIP_IDLE];
    uint32_t first_frame = UINT32_MAX;
    for (int clip = 0; clip < CLIP_COUNT; clip++)
        if (text_same(name, CLIP_NAMES[clip])) first_frame = morph_model->clips[clip].first_frame;
    for (uint32_t i = 0; i < morph_model->animations.count; i++) {
        *out = &morph_model->animations.items[i];
        if ((*out)->first_frame == first_frame || md2_animation_is_called(*out, name)) return true;
        if (i < MOST_NAMES_LISTED) // a take of 0 prints as nothing
            list = arena_format(&call->arena, "%s %s%.0u", list, (*out)->name, (*out)->take);
    }
    return FAIL(&call->error, "%s: has no animation '%s', only:%s", call->operand, name, list);
}

static int run(Call *call) {
    const Md2Animation *animation = NULL;
    uint64_t frames = 1, turn_deg = 28;
    bool off_screen = call_option(call, "-o") != NULL;
    Assets *assets = assets_create(call->search);
    Turntable turntable;
    Studio studio;
    if (call_number(call, "--frames", MAX_FRAMES, &frames) &&
        call_number(call, "--turn", 360, &turn_deg) &&
        turntable_load(&turntable, &call->arena, assets, call->operand,
                       call_option(call, "--ghost") != NULL, &call->error) &&
        choose_animation(call, turntable.morph_model, &animation) &&
        studio_open(&studio, call, off_screen)) {
        Scene *scene = ARENA_NEW(&call->arena, Scene, 1);
        TurntablePose pose = {turn_deg * RAD_PER_DEG, turntable.morph_model ? 0.05f : 0.33f,
                              .animation = animation};
        if (off_screen)
            save_frames(&studio, call, &turntable, pose, (int)frames, scene);
        else
            show_in_window(&studio, &turntable, pose, scene);
        studio_close(&studio);
    }
    assets_destroy(assets);
    return error_is_set(&call->error) ? STATUS_BAD_INPUT : STATUS_DONE;
}

const Subcommand VIEW_COMMAND = {
    "view",
    "MODEL",
    "Show a glTF, OBJ or MD2 file, or a model of the game's by name. Drag to turn it; Space plays\n"
    "    the next animation.",
    {{"--animation", "A", "idle, move, windup, attack, hurt, die, or the model's own"},
     {"--ghost", NULL, "show a glTF or OBJ model as a ghost"},
     {"--turn", "DEGREES", "from facing you"},
     {"-o", "F.png", "write a picture instead of opening a window"},
     {"--frames", "N", "write N pictures through the animation, F-001.png and on"},
     GRAPHICS_OPTIONS},
    run,
};
