#include "scene/turntable.h"

#include <string.h>

#include "assets/mods/mods.h"
#include "base/ascii.h"
#include "base/trig.h"
#include "content/ghosts/crew.h"
#include "scene/actors/ghost_looks.h"
#include "scene/assets.h"

#define FOV_RAD (32 * RAD_PER_DEG)

bool turntable_load(Turntable *out, Arena *arena, Assets *assets, const char *name, bool as_ghost,
                    Error *error) {
    const char *path = name;
    if (!path_extension(name)[0]) {
        path = data_path(arena, assets_search_path(assets),
                         arena_format(arena, "models/%s.md2", name));
        if (!file_exists(path))
            path = data_path(arena, assets_search_path(assets),
                             arena_format(arena, "models/%s.obj", name));
    }
    bool alive = strcmp(name, "cat") == 0;
    *out = (Turntable){.hue = alive ? (Vec3){2, 1.8f, 1.6f} : ghost_hue(ghost_kind_of_model(name)),
                       .alive = alive,
                       .lens_pattern = assets_plain_image(assets, "textures/spotlight.png"),
                       .canvas = assets_image(assets, "pictures/storm_ship.png")};
    if (crew_info(name)) out->hue = crew_info(name)->hue;
    if (as_ghost || text_same(path_extension(path), ".md2")) {
        out->morph_model = morph_model_load(arena, assets_texture_source(assets), path, error);
        if (!out->morph_model) return false;
        // Leave room for raised arms.
        out->bounds_m = out->morph_model->bounds_m;
        out->bounds_m.max.y += 0.25f * box3_size(out->bounds_m).y;
        return true;
    }
    // One of the game's is shown as the game draws it.
    out->node_model =
        path != name && file_exists(path) && !mod_holding(assets_search_path(assets), path)
            ? assets_node_model(assets, name)
            : NULL;
    if (!out->node_model)
        out->node_model = node_model_load(arena, assets_texture_source(assets), path, error);
    if (!out->node_model) return false;
    out->bounds_m = out->node_model->bounds_m;
    out->draws = (DrawList){ARENA_NEW(arena, Draw, out->node_model->pieces.count), 0,
                            out->node_model->pieces.count};
    return true;
}

void turntable_frame(const Turntable *turntable, TurntablePose pose, Scene *scene) {
    // Whatever its size, the model is shown as if it just fitted a ball of radius one.
    float scale = 2 / max_float(vec3_length(box3_size(turntable->bounds_m)), 1e-6f);
    mat4s transform =
        glms_translate(transform_standing((Vec3){0, 0, 0}, PI / 2 + pose.turn_rad, scale),
                       to_glm(vec3_scale(box3_centre(turntable->bounds_m), -1)));
    CameraDesc eye = {.yaw_rad = -PI / 2,
                      .pitch_rad = -pose.tilt_rad,
                      .vertical_fov_rad = FOV_RAD,
                      .aspect = (float)scene->width_px / scene->height_px,
                      .near_m = 0.5f,
                      .far_m = 20};
    eye.at_m = vec3_scale(look_direction(eye.yaw_rad, eye.pitch_rad), -1 / sinf(FOV_RAD / 2));
    CameraDesc lamp = {.yaw_rad = eye.yaw_rad + 0.5f,
                       .pitch_rad = eye.pitch_rad - 0.3f,
                       .vertical_fov_rad = 1.2f,
                       .aspect = 1,
                       .near_m = 0.5f,
                       .far_m = 22};
    lamp.at_m = vec3_scale(look_direction(lamp.yaw_rad, lamp.pitch_rad), -4);

    scene->has_world = true;
    scene->time_s = pose.time_s;
    scene->camera = camera_make(eye);
    scene->spotlight =
        (Spotlight){camera_make(lamp), {2.6f, 2.3f, 1.8f}, .pattern = turntable->lens_pattern};
    scene->air = (Air){
        .shade = {0.45f, 0.6f, 1}, .moonlight = {0.5f, 0.68f, 1}, .fog = {0.014f, 0.022f, 0.06f}};
    scene->lightmap = NULL;
    if (turntable->morph_model) {
        GhostDraw *ghost = &scene->ghosts[scene->ghost_count++];
        *ghost =
            (GhostDraw){transform, .hue = turntable->hue, .opacity = 1, .alive = turntable->alive};
        morph_model_play(turntable->morph_model, pose.animation, false, pose.phase, ghost);
        return;
    }
    NodeModelPose model = {
        .look = {transform, .first_light = -1,
                 .light = {{pack_light(0.35f)}, .toward = {70, 100, 0, INT8_MAX}},
                 .glow = {1, 1, 1},
                 .frame = fmodf(6 * pose.time_s, FLIP_BOOK_SIDE * FLIP_BOOK_SIDE)},
        .time_s = pose.time_s,
        .drive = pose.phase,
        .canvas = turntable->canvas};
    scene->solids = turntable->draws;
    node_model_draw(turntable->node_model, &model, &scene->solids);
    scene->casters = scene->solids;
}
