// overdue bench: speed and memory, as ratios between variants that take turns in one run.
#include "tools/bench/bench.h"

#include <stdlib.h>
#include <string.h>

#include "platform/sdl/window.h"

static int compare_samples(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double samples_median(Samples *samples) {
    qsort(samples->items, samples->count, sizeof *samples->items, compare_samples);
    return (samples->items[(samples->count - 1) / 2] + samples->items[samples->count / 2]) / 2;
}

typedef struct {
    const char *name;
    bool (*measure)(Call *call, Report *report);
    bool draws, takes_model;
} Benchmark;

static const Benchmark BENCHMARKS[] = {
    {"render", bench_render, .draws = true},
    {"crowd", bench_crowd, .draws = true, .takes_model = true},
    {"play", bench_play, .draws = true},
    {"sim", bench_sim},
};

static bool run_benchmark(Call *call, const Benchmark *benchmark) {
    if (call->operands.count > 1 && !benchmark->takes_model)
        return FAIL(&call->error, "one argument too many: '%s'", call->operands.items[1]);
    Window window;
    if (benchmark->draws &&
        !window_open(&window, (WindowOptions){.off_screen = true}, &call->error))
        return false;
    Report report = {.json = call_option(call, "--json") != NULL};
    bool measured = benchmark->measure(call, &report);
    if (measured) report_end(&report);
    if (benchmark->draws) window_close(&window);
    return measured;
}

static int run_command(Call *call) {
    for (size_t i = 0; i < COUNT_OF(BENCHMARKS); i++)
        if (strcmp(call->operand, BENCHMARKS[i].name) == 0)
            return run_benchmark(call, &BENCHMARKS[i]) ? STATUS_DONE : STATUS_BAD_INPUT;
    error_set(&call->error, "bench takes render, crowd, play or sim, not '%s'", call->operand);
    return STATUS_BAD_INPUT;
}

const Subcommand BENCH_COMMAND = {
    "bench",
    "render|crowd|play|sim",
    "Measure the renderers, 200 animated models (crowd MODEL.md2 for your own), loading and\n"
    "    memory, or the rules. No display is needed.",
    {{"--json", NULL, "print the figures as one JSON object"},
     {"--frames", "N", "stops on each path, or frames of the crowd; fewer are quicker and rougher"},
     {"-o", "F.png", "write a picture of the crowd"}},
    run_command,
    .more_operands = 1,
};
