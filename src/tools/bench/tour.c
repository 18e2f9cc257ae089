#include "tools/bench/tour.h"

#include "base/rng.h"
#include "generate/generate.h"
#include "os/clock.h"
#include "tools/bench/bench.h"

// However large the level, the path is no longer.
enum { LONGEST_TICKS = 5 * 60 * TICKS_PER_S };

static void begin_run(Tour *tour) {
    arena_free(&tour->life_arena);
    tour->bot = bot_start(&tour->life_arena, &tour->level, SKILL_EXPERT);
    sim_start(tour->sim, &tour->level, (SimOptions){.seed = 1});
    sim_snapshot(tour->sim, &tour->now);
}

static void step(Tour *tour, Events *events) {
    sim_step(tour->sim, (Command[]){bot_command(tour->bot, &tour->now)}, events);
    sim_snapshot(tour->sim, &tour->now);
}

static void scatter_holes(Tour *tour) {
    Rng rng = {1};
    for (uint32_t made = 0; made < tour->desc.hole_count;) {
        Vec2 at_m = {rng_between(&rng, 0, (float)tour->level.width)};
        at_m.y = rng_between(&rng, 0, (float)tour->level.height);
        if (level_cell_at(&tour->level, at_m)->kind == CELL_SAND)
            tour->holes[made++] = (Hole){at_m, rng_between(&rng, 0, TAU), HOLE_FULL_STROKES};
    }
}

static const Snapshot *shown(Tour *tour) {
    if (!tour->desc.sets_holes) return &tour->now;
    tour->shown = tour->now;
    tour->shown.hole_count = tour->desc.hole_count;
    for (uint32_t i = 0; i < tour->desc.hole_count; i++) tour->shown.holes[i] = tour->holes[i];
    return &tour->shown;
}

void tour_restart(Tour *tour) {
    begin_run(tour);
    tour->stops_made = 0;
    view_start(tour->view, shown(tour));
    hud_start(tour->hud, &tour->now);
}

Tour *tour_open(TourDesc desc, Assets *assets, Error *error) {
    Arena arena = {0};
    Tour *tour = ARENA_NEW(&arena, Tour, 1);
    tour->arena = arena;
    tour->desc = desc;
    double began_ms = clock_monotonic_ms();
    if (!level_open(&tour->arena, assets_search_path(assets), desc.level, &tour->level, error)) {
        tour_close(tour);
        return NULL;
    }
    tour->sim = sim_create(&tour->arena);
    tour->hud = hud_create(&tour->level, NULL);
    tour->view = view_create(assets, &tour->level);
    while (view_load_step(tour->view) < 1) continue;
    scatter_holes(tour);
    tour_restart(tour);
    tour->load_ms = clock_monotonic_ms() - began_ms;

    for (Events events; tour->now.outcome == OUTCOME_PLAYING && tour->now.tick < LONGEST_TICKS &&
                        !bot_gave_up(tour->bot);)
        step(tour, &events);
    tour->length_ticks = tour->now.tick;
    begin_run(tour);
    return tour;
}

void tour_close(Tour *tour) {
    if (!tour) return;
    hud_destroy(tour->hud);
    view_destroy(tour->view);
    arena_free(&tour->life_arena);
    arena_free(&tour->arena);
}

void tour_next_stop(Tour *tour) {
    int32_t tick = tour->length_ticks * (2 * tour->stops_made++ + 1) / (2 * tour->desc.stop_count);
    for (Events events; tour->now.tick < tick;) {
        step(tour, &events);
        view_tick(tour->view, shown(tour), &events);
        hud_tick(tour->hud, &tour->now, &events);
    }
}

DrawTarget *draw_target_create(Arena *arena, const SearchPath *search) {
    DrawTarget *target = ARENA_NEW(arena, DrawTarget, 1);
    target->assets = assets_create(search);
    target->ui = ui_create(target->assets);
    target->width_px = BENCH_WIDTH_PX;
    target->height_px = BENCH_HEIGHT_PX;
    return target;
}

void draw_target_destroy(DrawTarget *target) {
    ui_destroy(&target->ui);
    assets_destroy(target->assets);
}

ViewFrame tour_camera(const Tour *tour, const DrawTarget *target) {
    return (ViewFrame){target->width_px, target->height_px, .blend = 1,
                       .yaw_rad = snapshot_player(&tour->now)->yaw_rad,
                       .pitch_rad = snapshot_player(&tour->now)->pitch_rad};
}

void tour_warm_up(Tour *tour, DrawTarget *target, Renderer *renderer) {
    ViewFrame camera = tour_camera(tour, target);
    camera.needs = render_needs(renderer);
    view_warm_up(tour->view, camera, &target->scene);
    render_frame(renderer, &target->scene);
    tour_draw_ms(tour, target, renderer);
}

double tour_draw_ms(Tour *tour, DrawTarget *target, Renderer *renderer) {
    double began_ms = clock_monotonic_ms();
    ViewFrame camera = tour_camera(tour, target);
    camera.needs = render_needs(renderer);
    view_frame(tour->view, &camera, &target->scene);
    Canvas canvas = canvas_begin(&target->ui, &target->scene);
    hud_draw(tour->hud, &canvas, &target->scene,
             &(HudFrame){.blend = 1, .yaw_rad = camera.yaw_rad});
    render_frame(renderer, &target->scene);
    render_finish();
    return clock_monotonic_ms() - began_ms;
}
