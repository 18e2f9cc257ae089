// bench.h: what the benchmarks share. docs/performance.md says what each figure means.
#pragma once

#include "tools/cli/cli.h"
#include "tools/cli/report.h"

// Each adds its figures to the report, or fails with the call's error. An OpenGL context is
// current for all but the last.
bool bench_render(Call *call, Report *report);
bool bench_crowd(Call *call, Report *report);
bool bench_play(Call *call, Report *report);
bool bench_sim(Call *call, Report *report);

enum { BENCH_WIDTH_PX = 1280, BENCH_HEIGHT_PX = 720 };

typedef ARRAY(double) Samples;

// Sorts them.
double samples_median(Samples *samples);
