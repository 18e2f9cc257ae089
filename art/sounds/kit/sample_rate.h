// sample_rate.h: of every clip and filter.
#pragma once

// It reaches 16 kHz, which is all that a small Vorbis file keeps anyway.
enum { RATE_HZ = 32000 };
