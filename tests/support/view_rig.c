#include "support/view_rig.h"

Viewing *viewing_open(Level level) {
    Arena arena = {0};
    Viewing *viewing = ARENA_NEW(&arena, Viewing, 1);
    viewing->arena = arena;
    viewing->level = level;
    viewing->assets = assets_create(NULL);
    viewing->view = view_create(viewing->assets, &viewing->level);
    while (view_load_step(viewing->view) < 1) continue;
    viewing->now.players[0].at_m = level_find_thing(&level, THING_START)->place.at_m;
    viewing->now.thing_count = level.things.count;
    viewing->frame = (ViewFrame){.width_px = 320, .height_px = 180, .blend = 1};
    view_start(viewing->view, &viewing->now);
    return viewing;
}

void viewing_close(Viewing *viewing) {
    view_destroy(viewing->view);
    assets_destroy(viewing->assets);
    arena_free(&viewing->arena);
}

const Scene *viewing_after(Viewing *viewing, int ticks) {
    for (int i = 0; i < ticks; i++) {
        viewing->now.tick++;
        view_tick(viewing->view, &viewing->now, &(Events){0});
    }
    view_frame(viewing->view, &viewing->frame, &viewing->scene);
    return &viewing->scene;
}
