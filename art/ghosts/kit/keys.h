// keys.h: smooth curves through key values.
#pragma once

#include <stddef.h>

// A key is any struct made only of floats, the first of which is its time. Fills `out`, a struct of
// the same kind, with the values at `time`. Motion eases out of the first key and into the last.
void keys_sample(const void *keys, size_t count, size_t key_bytes, float time, void *out);

// The curve from `b` to `c` that would go on to pass through `a` and `d`.
float spline(float a, float b, float c, float d, float t);
