// overdue bench crowd: 200 MD2 models, each at its own point of the animation, in a wall that
// fills the window. bench/irrlicht_crowd.cpp draws the same wall, so the two change together.
#include "assets/mods/mods.h"
#include "base/trig.h"
#include "content/ghosts/kinds.h"
#include "os/clock.h"
#include "os/file.h"
#include "render/render.h"
#include "scene/assets.h"
#include "scene/morph_model.h"
#include "tools/bench/bench.h"

enum { COLUMNS = 20, ROWS = 10, USUAL_FRAMES = 40, MAX_FRAMES = 10000 };
_Static_assert(COLUMNS *ROWS <= SCENE_MAX_GHOSTS, "a scene must hold the whole crowd");
#define FOV_RAD 0.5f
#define DISTANCE_M 23.0f

// Each is scaled to fit a cube of one metre.
static GhostDraw pose_member(const MorphModel *morph_model, int member, int frame) {
    Vec3 size_m = box3_size(morph_model->bounds_m);
    float scale = 1 / max_float(max_float(size_m.x, size_m.y), max_float(size_m.z, 1e-6f));
    int column = member % COLUMNS, row = member / COLUMNS;
    Vec3 at_m = {(float)column - (COLUMNS - 1) / 2.0f, (float)row - (ROWS - 1) / 2.0f, 0};
    uint32_t quarters = (uint32_t)(7 * member + frame), count = morph_model->mesh.frame_count;
    return (GhostDraw){
        glms_translate(transform_standing(at_m, PI / 2 - 0.7f * (float)member, scale),
                       to_glm(vec3_scale(box3_centre(morph_model->bounds_m), -1))),
        &morph_model->mesh,
        morph_model->skin,
        .from_frame = quarters / 4 % count,
        .to_frame = (quarters / 4 + 1) % count,
        .blend = (float)(quarters % 4) / 4,
        .hue = {0.5f, 0.5f, 0.5f},
        .opacity = 1};
}

static double draw_ms(Renderer *renderer, Scene *scene, const MorphModel *morph_model, int frame,
                      bool alive) {
    double began_ms = clock_monotonic_ms();
    scene_begin(scene, BENCH_WIDTH_PX, BENCH_HEIGHT_PX);
    scene->has_world = true;
    scene->camera = scene->spotlight.camera =
        camera_make((CameraDesc){{0, 0, DISTANCE_M},
                                 -PI / 2,
                                 .vertical_fov_rad = FOV_RAD,
                                 .aspect = (float)BENCH_WIDTH_PX / BENCH_HEIGHT_PX,
                                 .near_m = 1,
                                 .far_m = 100});
    for (int member = 0; member < COLUMNS * ROWS; member++) {
        scene->ghosts[scene->ghost_count] = pose_member(morph_model, member, frame);
        scene->ghosts[scene->ghost_count++].alive = alive;
    }
    render_frame(renderer, scene);
    render_finish();
    return clock_monotonic_ms() - began_ms;
}

static bool measure(Call *call, Report *report, Renderer *renderer, const MorphModel *morph_model,
                    int frames) {
    Scene *scene = ARENA_NEW(&call->arena, Scene, 1);
    Samples times_ms[2] = {0};
    for (int frame = -1; frame < frames; frame++) {
        for (int alive = 0; alive < 2; alive++) {
            double frame_ms = draw_ms(renderer, scene, morph_model, frame + 1, alive);
            if (frame >= 0) *ARRAY_PUSH(&call->arena, &times_ms[alive]) = frame_ms;
        }
    }
    const char *picture = call_option(call, "-o");
    if (picture) {
        Image image = render_read_pixels(renderer, &call->arena);
        if (!image_save_png(picture, &image, &call->error)) return false;
    }
    report_number(report, "ms", samples_median(&times_ms[1]));
    report_number(report, "as_ghosts_ms", samples_median(&times_ms[0]));
    report_int(report, "models", scene->ghost_count);
    report_int(report, "triangles_each", morph_model->mesh.index_count / 3);
    return true;
}

static const char *common_ghost_file(Arena *arena, const char *extension) {
    return arena_format(arena, "models/%s.%s", GHOST_NAMES[COMMON_GHOST_KIND], extension);
}

bool bench_crowd(Call *call, Report *report) {
    uint64_t frames = USUAL_FRAMES;
    if (!call_number(call, "--frames", MAX_FRAMES, &frames)) return false;
    const char *path = call->operands.count > 1 ? call->operands.items[1] : NULL;
    if (!path) path = data_path(&call->arena, call->search, common_ghost_file(&call->arena, "md2"));
    Assets *assets = assets_create(call->search);
    const MorphModel *loaded =
        morph_model_load(&call->arena, assets_texture_source(assets), path, &call->error);
    RenderOptions options = {RENDERER_DEFAULT, QUALITY_LOW, .off_screen = true};
    Renderer *renderer = loaded ? render_create(options, &call->error) : NULL;
    bool measured = false;
    if (renderer) {
        // Every model wears the same skin, so that none is cheaper for lacking one.
        MorphModel morph_model = *loaded;
        morph_model.skin = assets_tiling_image(assets, common_ghost_file(&call->arena, "png"));
        measured = measure(call, report, renderer, &morph_model, max_int((int)frames, 1));
    }
    render_destroy(renderer);
    assets_destroy(assets);
    return measured;
}
