// test.h: cmocka with the headers it needs first, and where tests find their files.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/arena.h"
#include "base/rng.h"
#include "base/vec.h"

// Opens a test named as a sentence: TEST(a_flat_battery_cannot_hurt_a_ghost) { ... }
#define TEST(name) static void name(__attribute__((unused)) void **state)

// cmocka 1.1 finds NaN and infinity equal to any number.
static inline float finite_or_fail(float value, const char *file, int line) {
    _assert_true(isfinite(value) != 0, "a number to compare is finite", file, line);
    return value;
}
#undef assert_float_equal
#define assert_float_equal(a, b, epsilon)                                                          \
    _assert_float_equal(finite_or_fail((float)(a), __FILE__, __LINE__),                            \
                        finite_or_fail((float)(b), __FILE__, __LINE__), (float)(epsilon),          \
                        __FILE__, __LINE__)

// What main returns to have ctest report "skipped".
enum { TEST_SKIPPED = 77 };

// Each coordinate is from `low` to `high`.
static inline Vec2 random_vec2(Rng *rng, float low, float high) {
    float x = rng_between(rng, low, high);
    return (Vec2){x, rng_between(rng, low, high)};
}

// A path below the repository's root.
const char *test_source_path(Arena *arena, const char *relative);

// A path in the corpus of public files: $OVERDUE_CORPUS, or shared/corpus beside the repository.
// NULL, after saying so, when it is not there.
const char *test_corpus_path(Arena *arena, const char *relative);
