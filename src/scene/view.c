#include "scene/view.h"

#include "scene/actors/cat_actor.h"
#include "scene/actors/debug.h"
#include "scene/actors/ghost_actors.h"
#include "scene/actors/ghost_tells.h"
#include "scene/actors/player_rig.h"
#include "scene/actors/rival.h"
#include "scene/actors/scenery.h"
#include "scene/actors/thing_actors.h"
#include "scene/effects/atmosphere.h"
#include "scene/effects/book_volley.h"
#include "scene/effects/dust.h"
#include "scene/effects/effects.h"
#include "scene/effects/footprints.h"
#include "scene/effects/rain.h"
#include "scene/fight/boss_fall.h"
#include "scene/fight/hazard_actors.h"
#include "scene/fight/impacts.h"
#include "scene/fight/line.h"
#include "scene/fight/stack_actors.h"
#include "scene/furniture/load_actors.h"
#include "scene/furniture/spills.h"
#include "scene/furniture/stamping.h"
#include "scene/furniture/tells.h"
#include "scene/geometry/geometry_loader.h"
#include "scene/hunt/beacon_actors.h"
#include "scene/hunt/chest_actors.h"
#include "scene/hunt/span_actors.h"
#include "scene/hunt/surge_actors.h"
#include "scene/light/ink.h"
#include "scene/light/lamp_actors.h"
#include "scene/light/optic_actors.h"
#include "scene/light/spectral.h"
#include "scene/parts/machine_actors.h"
#include "scene/parts/part_actors.h"
#include "scene/staging/stage.h"
#include "scene/warm_up.h"

enum { MOVING_DRAWS = 4096 }; // beyond the geometry's own

struct View {
    Arena arena, scratch;
    LevelGeometry geometry;
    GeometryLoader *loader; // NULL once loaded
    const Texture *sprite_sheet;
    Scenery scenery;
    DrawList solids, casters;
    Sight eye, spot;

    Snapshot snapshots[2]; // the latest is at tick_count % 2
    int32_t tick_count;
    Atmosphere atmosphere;
    PlayerRig rig;
    GhostActors ghosts;
    HazardActors hazards;
    Timer hold; // of a kill
    BookVolley volley;
    CatActor cat;
    const MorphModel *librarian;
    ThingActors things;
    Furniture furniture;
    Stage stage;
    LoadActors loads;
    ChestActors chests;
    SpanActors spans;
    SurgeActors surges;
    PartActors parts;
    MachineActors machines;
    Dust dust;
    Particles particles;
    Footprints footprints;
    LampActors lamps;
    OpticActors optics;
    Inks inks;
    SpectralActors spectral;
};

View *view_create(Assets *assets, const Level *level) {
    Arena arena = {0};
    View *view = ARENA_NEW(&arena, View, 1);
    view->arena = arena;
    assets_begin_roll(assets);
    view->loader =
        level_geometry_begin(&view->geometry, &view->arena, &view->scratch, assets, level);
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    arena_free(&view->scratch);
    arena_free(&view->arena);
}

float view_load_step(View *view) {
    if (!view->loader) return 1;
    float share = level_geometry_load_step(view->loader);
    if (share < 1) return share;
    view->loader = NULL;
    arena_free(&view->scratch);
    uint32_t most_draws;
    view->scenery = scenery_create(&view->arena, &view->geometry, &most_draws);
    most_draws += MOVING_DRAWS;
    view->solids = (DrawList){ARENA_NEW(&view->arena, Draw, most_draws), 0, most_draws};
    view->casters = (DrawList){ARENA_NEW(&view->arena, Draw, most_draws), 0, most_draws};
    inks_create(&view->inks, &view->geometry);
    view->sprite_sheet = assets_image(view->geometry.assets, "textures/sprites.png");
    return 1;
}

void view_start(View *view, const Snapshot *first) {
    view->snapshots[0] = view->snapshots[1] = *first;
    view->tick_count = 0;
    view->atmosphere = atmosphere_start(&view->geometry, first);
    view->rig = player_rig_start(&view->geometry, first);
    view->footprints.count = 0;
    ghost_actors_start(&view->ghosts, &view->geometry);
    hazard_actors_start(&view->hazards, &view->geometry);
    view->hold = (Timer){0};
    book_volley_start(&view->volley, &view->geometry);
    cat_actor_start(&view->cat, &view->geometry);
    view->librarian = assets_morph_model(view->geometry.assets, "librarian");
    thing_actors_start(&view->things, &view->geometry);
    chest_actors_start(&view->chests, &view->geometry);
    span_actors_start(&view->spans, &view->geometry);
    surge_actors_start(&view->surges, &view->geometry);
    part_actors_start(&view->parts, &view->geometry);
    machine_actors_start(&view->machines, &view->geometry);
    lamp_actors_start(&view->lamps, &view->geometry, first);
    optic_actors_start(&view->optics, &view->geometry);
    spectral_actors_start(&view->spectral, &view->geometry);
    furniture_start(&view->furniture, &view->geometry);
    stage_start(&view->stage, &view->geometry);
    load_actors_start(&view->loads, &view->geometry);
    dust_start(&view->dust);
    particles_start(&view->particles, &view->geometry);
    terrain_follow_holes(&view->geometry.terrain, first, true);
}

void view_tick(View *view, const Snapshot *snapshot, const Events *events) {
    int32_t count = ++view->tick_count;
    view->snapshots[count % 2] = *snapshot;
    TickContext tick = {
        view->geometry.level,        &view->geometry, &view->snapshots[(count + 1) % 2],
        &view->snapshots[count % 2], events,          count};
    terrain_follow_holes(&view->geometry.terrain, snapshot, false);
    atmosphere_tick(&view->atmosphere, &tick);
    player_rig_tick(&view->rig, &tick);
    view->particles.held = view->ghosts.held = !timer_done(view->hold);
    timer_tick(&view->hold);
    view->hold.left_ticks = max_int(view->hold.left_ticks, impacts_hold_ticks(&tick));
    ghost_actors_tick(&view->ghosts, &tick);
    hazard_actors_tick(&view->hazards, &tick);
    impacts_tick(&view->particles, &tick);
    stack_actors_tick(&view->particles, &tick);
    boss_fall_tick(&view->particles, &tick);
    book_volley_tick(&view->volley, &view->particles, &tick);
    cat_actor_tick(&view->cat, &tick);
    thing_actors_tick(&view->things, &tick);
    part_actors_tick(&view->parts, &view->particles, &tick);
    machine_actors_tick(&view->particles, &tick);
    furniture_tick(&view->furniture, &tick);
    spills_tick(&view->particles, &view->furniture, &tick);
    stage_tick(&view->stage, &view->particles, &tick);
    player_rig_shake(&view->rig, view->stage.shake);
    load_actors_tick(&view->loads, &tick);
    chest_actors_tick(&view->chests, &view->particles, &tick);
    span_actors_tick(&view->spans, &view->particles, &tick);
    surge_actors_tick(&view->particles, &tick);
    beacons_tick(&view->particles, &tick);
    footprints_tick(&view->footprints, &tick);
    lamp_actors_tick(&view->lamps, &view->particles, &tick);
    optic_actors_tick(&view->optics, &view->particles, &tick);
    inks_tick(&view->particles, &tick);
    spectral_actors_tick(&view->particles, &tick);
    dust_tick(&view->dust, count * TICK_S);
    ghost_tells_tick(&view->particles, &tick);
    effects_tick(&view->particles, &view->ghosts, &tick);
    particles_tick(&view->particles, &view->geometry);
}

void view_frame(View *view, const ViewFrame *frame, Scene *scene) {
    LevelGeometry *geometry = &view->geometry;
    DrawContext context = {.needs = frame->needs,
                           .comfort = frame->comfort ? *frame->comfort : DEFAULT_COMFORT,
                           .level = geometry->level,
                           .geometry = geometry,
                           .before = &view->snapshots[(view->tick_count + 1) % 2],
                           .now = &view->snapshots[view->tick_count % 2],
                           .blend = frame->blend,
                           .time_s = (view->tick_count + frame->blend) * TICK_S,
                           .eye = &view->eye,
                           .spot = &view->spot,
                           .scene = scene};
    scene_begin(scene, frame->width_px, frame->height_px);
    scene->has_world = true;
    scene->time_s = context.time_s;
    scene->exposure = comfort_exposure(&context.comfort);
    scene->outlines = context.comfort.high_contrast;
    scene->lightmap = &geometry->lightmap;
    scene->baked = &geometry->baked;
    scene->sprite_sheet = view->sprite_sheet;
    scene->solids = view->solids;
    scene->casters = view->casters;
    scene->air = atmosphere_air(&view->atmosphere, &context);
    player_rig_aim(&view->rig, &context, frame);
    sight_look(&view->eye, &scene->camera, geometry->level, geometry->opaque_to_m);
    sight_look(&view->spot, &scene->spotlight.camera, geometry->level, geometry->opaque_to_m);
    view->eye.sees_all = view->spot.sees_all = frame->no_culling;

    lamp_actors_shine(&view->lamps, &context);
    footprints_draw(&view->footprints, &context);
    if (!frame->hide_hands) player_rig_draw_hands(&view->rig, &context);
    thing_actors_draw(&view->things, &context);
    chest_actors_draw(&view->chests, &context);
    span_actors_draw(&view->spans, &context);
    surge_actors_draw(&view->surges, &context);
    part_actors_draw(&view->parts, &context);
    machine_actors_draw(&view->machines, &context);
    load_actors_draw(&view->loads, &context, !frame->hide_hands);
    if (!frame->hide_hands) stamping_draw_arm(&view->furniture, &context);
    scenery_draw(&view->scenery, &view->furniture, &context);
    spectral_actors_draw(&view->spectral, &context);
    inks_draw(&view->inks, &context);
    optic_actors_draw(&view->optics, &context);
    lamp_actors_draw(&view->lamps, &context);
    scene->first_soft_sprite = scene->sprite_count;
    scenery_draw_glows(&context);
    beacons_draw(&context);
    scene->end_soft_sprite = scene->sprite_count;
    ghost_actors_draw(&view->ghosts, &context);
    hazard_actors_draw(&view->hazards, &context);
    book_volley_draw(&view->volley, &context);
    stage_draw(&view->stage, &context);
    cat_actor_draw(&view->cat, &context);
    if (frame->rival) rival_draw(view->librarian, frame->rival, &context);
    scene->behind_sprite_count = scene->sprite_count;
    ghost_actors_draw_parries(&view->ghosts, &context);
    tells_draw(&view->furniture, &context);
    if (!frame->hide_hands) line_draw(player_rig_flashlight_at(&view->rig, &context), &context);
    machine_actors_draw_water(&context);
    particles_draw(&view->particles, &context);
    dust_draw(&view->dust, &context);
    rain_draw(&context);
    if (frame->debug) debug_draw(frame->debug, &context);
    for (uint32_t i = 0; i < scene->solids.count; i++)
        scene->counts.triangles += scene->solids.items[i].index_count / 3;
}

void view_warm_up(View *view, ViewFrame frame, Scene *scene) {
    frame.no_culling = true;
    view_frame(view, &frame, scene);
    rehearsal_make(scene, &view->geometry);
}
