#include "scene/warm_up.h"

#include <string.h>

#include "assets/mods/search_path.h"
#include "os/file.h"
#include "scene/morph_model.h"

enum { LARGEST_ICON_BYTES = 40000 }; // the larger pictures belong to menus, but for one
#define HUD_CARD "card.png"

static void add_icons(Scene *scene, Assets *assets) {
    Arena scratch = {0};
    Paths paths = folder_list(&scratch, data_own_path(&scratch, "ui"));
    Overlay *overlay = &scene->overlay;
    for (uint32_t i = 0; i < paths.count && overlay->quad_count < OVERLAY_MAX_QUADS; i++) {
        const char *name = path_name(paths.items[i]);
        if (file_size(paths.items[i]) > LARGEST_ICON_BYTES && strcmp(name, HUD_CARD) != 0) continue;
        memset(overlay->corners[overlay->quad_count], 0, sizeof overlay->corners[0]);
        overlay->textures[overlay->quad_count++] =
            assets_image(assets, arena_format(&scratch, "ui/%s", name));
    }
    arena_free(&scratch);
}

static void add_models(Scene *scene, Assets *assets) {
    NodeModelPose pose = {.look = {glms_mat4_identity(), .first_light = -1}};
    uint32_t cursor = 0;
    for (const NodeModel *node_model; (node_model = assets_next_node_model(assets, &cursor));)
        node_model_draw(node_model, &pose, &scene->solids);
    cursor = scene->ghost_count = 0;
    for (const MorphModel *morph_model; scene->ghost_count + 2 <= SCENE_MAX_GHOSTS &&
                                        (morph_model = assets_next_morph_model(assets, &cursor));)
        for (int alive = 0; alive < 2; alive++)
            scene->ghosts[scene->ghost_count++] =
                (GhostDraw){glms_mat4_identity(), &morph_model->mesh, morph_model->skin,
                            .opacity = 1, .alive = alive};
}

static bool look_alike(const Draw *a, const Draw *b) {
    return a->mesh == b->mesh && a->material.shading == b->material.shading &&
           a->material.albedo == b->material.albedo && (a->first_light < 0) == (b->first_light < 0);
}

// Keeps one of each look, and then draws that with each shader that it can be given.
static void cut_down(DrawList *list) {
    enum { MOST_LOOKS = 1000 };
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count && kept < MOST_LOOKS; i++) {
        uint32_t twin = 0;
        while (twin < kept && !look_alike(&list->items[twin], &list->items[i])) twin++;
        if (twin == kept) list->items[kept++] = list->items[i];
    }
    list->count = kept;
    for (uint32_t i = 0; i < kept; i++) {
        Draw *draw = &list->items[i];
        draw->index_count = draw->index_count < 3 ? 0 : 3;
        draw->shine = 1;
        draw->distant = false;
        draw->out_of_beam = true;
        draw_list_push(list, *draw);
        draw->out_of_beam = false;
        draw_list_push(list, *draw);
        draw->distant = true;
    }
}

void rehearsal_make(Scene *scene, const LevelGeometry *geometry) {
    add_models(scene, geometry->assets);
    cut_down(&scene->solids);
    cut_down(&scene->casters);
    add_icons(scene, geometry->assets);
}
