#include "view/view.h"

#include "view/show/atmosphere.h"
#include "view/show/body.h"
#include "view/show/book_volley.h"
#include "view/show/cat_actor.h"
#include "view/show/debug.h"
#include "view/show/dust.h"
#include "view/show/effects.h"
#include "view/show/footprints.h"
#include "view/show/ghost_actors.h"
#include "view/show/rain.h"
#include "view/show/rehearsal.h"
#include "view/show/rival.h"
#include "view/show/scenery.h"
#include "view/show/thing_actors.h"

enum { MOVING_DRAWS = 4096 }; // beyond the stage's own

struct View {
    Arena arena, scratch;
    Stage stage;
    StageLoader *loader; // NULL once loaded
    const Texture *sprite_sheet;
    Scenery scenery;
    DrawList solids, casters;
    Sight eye, spot;

    Snapshot snapshots[2]; // the latest is at tick_count % 2
    int32_t tick_count;
    Atmosphere atmosphere;
    Body body;
    GhostActors ghosts;
    BookVolley volley;
    CatActor cat;
    const Puppet *librarian;
    ThingActors things;
    Dust dust;
    Particles particles;
    Footprints footprints;
};

View *view_create(Assets *assets, const Level *level) {
    Arena arena = {0};
    View *view = ARENA_NEW(&arena, View, 1);
    view->arena = arena;
    assets_begin_roll(assets);
    view->loader = stage_begin(&view->stage, &view->arena, &view->scratch, assets, level);
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    arena_free(&view->scratch);
    arena_free(&view->arena);
}

float view_load_step(View *view) {
    if (!view->loader) return 1;
    float share = stage_load_step(view->loader);
    if (share < 1) return share;
    view->loader = NULL;
    arena_free(&view->scratch);
    uint32_t most_draws;
    view->scenery = scenery_create(&view->arena, &view->stage, &most_draws);
    most_draws += MOVING_DRAWS;
    view->solids = (DrawList){ARENA_NEW(&view->arena, Draw, most_draws), 0, most_draws};
    view->casters = (DrawList){ARENA_NEW(&view->arena, Draw, most_draws), 0, most_draws};
    view->sprite_sheet = assets_image(view->stage.assets, "textures/sprites.png");
    return 1;
}

void view_start(View *view, const Snapshot *first) {
    view->snapshots[0] = view->snapshots[1] = *first;
    view->tick_count = 0;
    view->atmosphere = atmosphere_start(&view->stage, first);
    view->body = body_start(&view->stage, first);
    view->footprints.count = 0;
    ghost_actors_start(&view->ghosts, &view->stage);
    book_volley_start(&view->volley, &view->stage);
    cat_actor_start(&view->cat, &view->stage);
    view->librarian = assets_puppet(view->stage.assets, "librarian");
    thing_actors_start(&view->things, &view->stage);
    dust_start(&view->dust);
    particles_start(&view->particles, &view->stage);
    terrain_follow_holes(&view->stage.terrain, first, true);
}

void view_tick(View *view, const Snapshot *snapshot, const Events *events) {
    int32_t count = ++view->tick_count;
    view->snapshots[count % 2] = *snapshot;
    Tick tick = {view->stage.level,           &view->stage, &view->snapshots[(count + 1) % 2],
                 &view->snapshots[count % 2], events,       count};
    terrain_follow_holes(&view->stage.terrain, snapshot, false);
    atmosphere_tick(&view->atmosphere, &tick);
    body_tick(&view->body, &tick);
    ghost_actors_tick(&view->ghosts, &tick);
    book_volley_tick(&view->volley, &view->particles, &tick);
    cat_actor_tick(&view->cat, &tick);
    thing_actors_tick(&view->things, &tick);
    footprints_tick(&view->footprints, &tick);
    dust_tick(&view->dust, count * TICK_S);
    effects_tick(&view->particles, &view->ghosts, &tick);
    particles_tick(&view->particles, &view->stage);
}

void view_frame(View *view, const ViewFrame *frame, Scene *scene) {
    Stage *stage = &view->stage;
    Moment moment = {.needs = frame->needs,
                     .comfort = frame->comfort ? *frame->comfort : DEFAULT_COMFORT,
                     .level = stage->level,
                     .stage = stage,
                     .before = &view->snapshots[(view->tick_count + 1) % 2],
                     .now = &view->snapshots[view->tick_count % 2],
                     .blend = frame->blend,
                     .time_s = (view->tick_count + frame->blend) * TICK_S,
                     .eye = &view->eye,
                     .spot = &view->spot,
                     .scene = scene};
    scene_begin(scene, frame->width_px, frame->height_px);
    scene->has_world = true;
    scene->time_s = moment.time_s;
    scene->exposure = comfort_exposure(&moment.comfort);
    scene->outlines = moment.comfort.high_contrast;
    scene->lightmap = &stage->lightmap;
    scene->baked = &stage->baked;
    scene->sprite_sheet = view->sprite_sheet;
    scene->solids = view->solids;
    scene->casters = view->casters;
    scene->air = atmosphere_air(&view->atmosphere, &moment);
    body_aim(&view->body, &moment, frame);
    sight_look(&view->eye, &scene->camera, stage->level, stage->opaque_to_m);
    sight_look(&view->spot, &scene->spotlight.camera, stage->level, stage->opaque_to_m);
    view->eye.sees_all = view->spot.sees_all = frame->no_culling;

    footprints_show(&view->footprints, &moment);
    if (!frame->hide_hands) body_show_hands(&view->body, &moment);
    thing_actors_show(&view->things, &moment);
    scenery_show(&view->scenery, &moment);
    scene->first_soft_sprite = scene->sprite_count;
    scenery_show_glows(&moment);
    scene->end_soft_sprite = scene->sprite_count;
    ghost_actors_show(&view->ghosts, &moment);
    book_volley_show(&view->volley, &moment);
    cat_actor_show(&view->cat, &moment);
    if (frame->rival) rival_show(view->librarian, frame->rival, &moment);
    scene->backdrop_sprite_count = scene->sprite_count;
    ghost_actors_show_parries(&view->ghosts, &moment);
    particles_show(&view->particles, &moment);
    dust_show(&view->dust, &moment);
    rain_show(&moment);
    if (frame->debug) debug_show(frame->debug, &moment);
    for (uint32_t i = 0; i < scene->solids.count; i++)
        scene->counts.triangles += scene->solids.items[i].index_count / 3;
}

void view_rehearse(View *view, ViewFrame frame, Scene *scene) {
    frame.no_culling = true;
    view_frame(view, &frame, scene);
    rehearsal_make(scene, &view->stage);
}
