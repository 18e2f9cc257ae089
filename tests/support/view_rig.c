#include "support/view_rig.h"

ViewRig *view_rig_open(Level level) { return view_rig_open_with(level, NULL); }

ViewRig *view_rig_open_with(Level level, const SearchPath *search) {
    Arena arena = {0};
    ViewRig *rig = ARENA_NEW(&arena, ViewRig, 1);
    rig->arena = arena;
    rig->level = level;
    rig->assets = assets_create(search);
    rig->view = view_create(rig->assets, &rig->level);
    while (view_load_step(rig->view) < 1) continue;
    rig->now.players[0].at_m = level_find_thing(&level, THING_START)->place.at_m;
    rig->now.thing_count = level.things.count;
    rig->frame = (ViewFrame){.width_px = 320, .height_px = 180, .blend = 1};
    view_start(rig->view, &rig->now);
    return rig;
}

void view_rig_close(ViewRig *rig) {
    view_destroy(rig->view);
    assets_destroy(rig->assets);
    arena_free(&rig->arena);
}

const Scene *view_rig_after(ViewRig *rig, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig->now.tick++;
        view_tick(rig->view, &rig->now, &(Events){0});
    }
    view_frame(rig->view, &rig->frame, &rig->scene);
    return &rig->scene;
}
