// overdue bench render. At each stop of a tour the variants take turns, and each figure is a ratio
// of their median frame times. The first at a stop pays for what has changed, so that place
// rotates.
#include "generate/generate.h"
#include "os/clock.h"
#include "tools/bench/bench.h"
#include "tools/bench/tour.h"

enum { USUAL_STOPS = 25, MAX_STOPS = 1000, MANY_HOLES = 500 };
#define SMALLER_SCALE 0.6f // where auto quality starts, with a software rasteriser at this size

typedef enum { LOW, MEDIUM, CLASSIC, FLOOR, LOW_SCALED, VARIANT_COUNT } Variant;
static const char *const VARIANT_NAMES[VARIANT_COUNT] = {"low", "medium", "classic", "floor",
                                                         "low_scaled"};

typedef struct {
    Call *call;
    int stop_count;
    DrawTarget *target;
    Renderer *renderers[FLOOR];
} Bench;

typedef struct {
    double frame_ms[VARIANT_COUNT], load_ms, triangles;
} LevelTimes;

static double draw_ms(const Bench *bench, Tour *tour, Variant variant) {
    DrawTarget *target = bench->target;
    render_set_scale(bench->renderers[LOW], variant == LOW_SCALED ? SMALLER_SCALE : 1);
    if (variant != FLOOR)
        return tour_draw_ms(tour, target, bench->renderers[variant == LOW_SCALED ? LOW : variant]);
    const Texture *wall = assets_surface(target->assets, "brick", SHADING_BUILT).albedo;
    double began_ms = clock_monotonic_ms();
    render_floor(bench->renderers[LOW], &target->scene, wall);
    render_finish();
    return clock_monotonic_ms() - began_ms;
}

static void keep(const Bench *bench, Samples *samples, double value) {
    *ARRAY_PUSH(&bench->call->arena, samples) = value;
}

static void forget_level(const Bench *bench) {
    for (int i = 0; i < FLOOR; i++) render_forget_resources(bench->renderers[i]);
}

// The second rehearsal finds its shaders built, and so is the decoding and sending of the level.
static double upload_ms(const Bench *bench, Tour *tour) {
    tour_warm_up(tour, bench->target, bench->renderers[LOW]);
    render_forget_resources(bench->renderers[LOW]);
    double began_ms = clock_monotonic_ms();
    tour_warm_up(tour, bench->target, bench->renderers[LOW]);
    return clock_monotonic_ms() - began_ms;
}

static bool time_level(const Bench *bench, const char *name, LevelTimes *out) {
    // Its own assets, so that the load is a first one and reads every file.
    Assets *assets = assets_create(bench->call->search);
    assets_share_ids(assets, bench->target->assets);
    Tour *tour = tour_open((TourDesc){name, bench->stop_count}, assets, &bench->call->error);
    Samples frames_ms[VARIANT_COUNT] = {0}, triangles = {0};
    double load_ms = tour ? tour->load_ms + upload_ms(bench, tour) : 0;
    for (int variant = MEDIUM; tour && variant < FLOOR; variant++)
        tour_warm_up(tour, bench->target, bench->renderers[variant]);
    for (int stop = 0; tour && stop < bench->stop_count; stop++) {
        tour_next_stop(tour);
        for (int turn = 0; turn < VARIANT_COUNT; turn++) {
            Variant variant = (stop + turn) % VARIANT_COUNT;
            keep(bench, &frames_ms[variant], draw_ms(bench, tour, variant));
            if (variant == LOW) keep(bench, &triangles, bench->target->scene.counts.triangles);
        }
    }
    if (tour) {
        *out = (LevelTimes){.load_ms = load_ms, .triangles = samples_median(&triangles)};
        for (int i = 0; i < VARIANT_COUNT; i++) out->frame_ms[i] = samples_median(&frames_ms[i]);
    }
    tour_close(tour);
    forget_level(bench);
    assets_destroy(assets);
    return tour != NULL;
}

typedef struct {
    double ratio;          // of the second's frame time to the first's, at low quality
    double drawn_fraction; // of the second's triangles, as a mean over its stops
} Comparison;

static double count_all_triangles(Tour *tour, DrawTarget *target) {
    ViewFrame camera = tour_camera(tour, target);
    camera.no_culling = true;
    view_frame(tour->view, &camera, &target->scene);
    return target->scene.counts.triangles;
}

static bool compare_tours(const Bench *bench, const TourDesc descs[2], Comparison *out) {
    DrawTarget *target = bench->target;
    Tour *tours[2] = {tour_open(descs[0], target->assets, &bench->call->error)};
    if (tours[0]) tours[1] = tour_open(descs[1], target->assets, &bench->call->error);
    if (tours[1]) {
        Samples frames_ms[2] = {0};
        double drawn = 0, all = count_all_triangles(tours[1], target);
        for (int i = 0; i < 2; i++) tour_warm_up(tours[i], target, bench->renderers[LOW]);
        for (int stop = 0; stop < descs[0].stop_count; stop++) {
            for (int i = 0; i < 2; i++) tour_next_stop(tours[i]);
            for (int turn = stop; turn < stop + 2; turn++) {
                keep(bench, &frames_ms[turn % 2], draw_ms(bench, tours[turn % 2], LOW));
                if (turn % 2 == 1) drawn += target->scene.counts.triangles;
            }
        }
        *out = (Comparison){samples_median(&frames_ms[1]) / samples_median(&frames_ms[0]),
                            drawn / descs[0].stop_count / all};
    }
    for (int i = 0; i < 2; i++) tour_close(tours[i]);
    forget_level(bench);
    return tours[1] != NULL;
}

// The two levels share no view, so this takes more stops.
static bool compare_areas(const Bench *bench, Comparison *out) {
    GenerateDesc usual = generate_settle((GenerateDesc){DEFAULT_THEME, .seed = 1, .version = 1}),
                 large = usual;
    large.side = (int32_t)ceilf((float)usual.side * sqrtf(10));
    Arena *arena = &bench->call->arena;
    const TourDesc descs[2] = {{generate_name(arena, &usual), 3 * bench->stop_count},
                               {generate_name(arena, &large), 3 * bench->stop_count}};
    return compare_tours(bench, descs, out);
}

static bool compare_holes(const Bench *bench, Comparison *out) {
    const TourDesc descs[2] = {{"beach-2", bench->stop_count, .sets_holes = true},
                               {"beach-2", bench->stop_count, .sets_holes = true, MANY_HOLES}};
    return compare_tours(bench, descs, out);
}

static double worse_ratio(const LevelTimes levels[2], Variant above, Variant below) {
    return fmax(levels[0].frame_ms[above] / levels[0].frame_ms[below],
                levels[1].frame_ms[above] / levels[1].frame_ms[below]);
}

static bool measure(const Bench *bench, Report *report) {
    static const char *const LEVELS[2] = {"library-2", "beach-2"};
    LevelTimes levels[2];
    Comparison areas, holes;
    if (!time_level(bench, LEVELS[0], &levels[0]) || !time_level(bench, LEVELS[1], &levels[1]) ||
        !compare_areas(bench, &areas) || !compare_holes(bench, &holes))
        return false;
    report_number(report, "low_vs_classic", worse_ratio(levels, LOW, CLASSIC));
    report_number(report, "medium_vs_classic", worse_ratio(levels, MEDIUM, CLASSIC));
    report_number(report, "low_vs_floor", worse_ratio(levels, LOW, FLOOR));
    report_number(report, "classic_vs_floor", worse_ratio(levels, CLASSIC, FLOOR));
    report_number(report, "drawn_fraction", areas.drawn_fraction);
    report_number(report, "area_x10", areas.ratio);
    report_number(report, "holes_500", holes.ratio);
    report_number(report, "load_vs_classic",
                  fmax(levels[0].load_ms / levels[0].frame_ms[CLASSIC],
                       levels[1].load_ms / levels[1].frame_ms[CLASSIC]));
    report_text(report, "driver", render_driver_name());
    report_list_begin(report, "levels", 2);
    for (uint32_t i = 0; i < 2; i++) {
        Report item = report_item_begin(report, i);
        report_text(&item, "level", LEVELS[i]);
        for (int variant = 0; variant < VARIANT_COUNT; variant++)
            report_number(&item, arena_format(&bench->call->arena, "%s_ms", VARIANT_NAMES[variant]),
                          levels[i].frame_ms[variant]);
        report_number(&item, "load_ms", levels[i].load_ms);
        report_number(&item, "low_triangles", levels[i].triangles);
        report_item_end(&item);
    }
    report_list_end(report);
    return true;
}

bool bench_render(Call *call, Report *report) {
    static const RenderOptions OPTIONS[FLOOR] = {
        [LOW] = {RENDERER_DEFAULT, QUALITY_LOW, .off_screen = true},
        [MEDIUM] = {RENDERER_DEFAULT, QUALITY_MEDIUM, .off_screen = true},
        [CLASSIC] = {RENDERER_CLASSIC, .off_screen = true}};
    uint64_t stops = USUAL_STOPS;
    if (!call_number(call, "--frames", MAX_STOPS, &stops)) return false;
    Bench bench = {call, max_int((int)stops, 1), draw_target_create(&call->arena, call->search)};
    for (int i = 0; i < FLOOR; i++) bench.renderers[i] = render_create(OPTIONS[i], &call->error);
    bool measured = !error_is_set(&call->error) && measure(&bench, report);
    for (int i = 0; i < FLOOR; i++) render_destroy(bench.renderers[i]);
    draw_target_destroy(bench.target);
    return measured;
}
