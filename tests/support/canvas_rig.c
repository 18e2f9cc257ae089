#include "support/canvas_rig.h"

static Ui ui;
static Scene scene;

int canvas_rig_set_up(void **state) {
    (void)state;
    ui = ui_create(assets_create(NULL));
    return 0;
}

int canvas_rig_tear_down(void **state) {
    (void)state;
    Assets *assets = ui.assets;
    ui_destroy(&ui);
    assets_destroy(assets);
    return 0;
}

Ui *canvas_rig_ui(void) { return &ui; }

Canvas canvas_rig_canvas(int width_px, int height_px) {
    scene_begin(&scene, width_px, height_px);
    return canvas_begin(&ui, &scene);
}

const Scene *canvas_rig_scene(void) { return &scene; }

static const Box2 EMPTY = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};

static Box2 with_quad(Box2 box, uint32_t index) {
    for (int i = 0; i < 4; i++) {
        Vec2 at_px = scene.overlay.corners[index][i].at_px;
        box = (Box2){{min_float(box.min.x, at_px.x), min_float(box.min.y, at_px.y)},
                     {max_float(box.max.x, at_px.x), max_float(box.max.y, at_px.y)}};
    }
    return box;
}

Box2 canvas_rig_quad_px(uint32_t index) { return with_quad(EMPTY, index); }

Box2 canvas_rig_bounds_px(const char *image) {
    const Texture *wanted = image ? assets_image(ui.assets, image) : NULL;
    Box2 box = EMPTY;
    for (uint32_t i = 0; i < scene.overlay.quad_count; i++)
        if (!image || scene.overlay.textures[i] == wanted) box = with_quad(box, i);
    return box;
}
