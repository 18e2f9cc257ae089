// clock.h: real time. The rules never ask for it: they count ticks.
#pragma once

#include <stdint.h>

// These two start anywhere and never go back. The second runs only while this thread does.
double clock_monotonic_ms(void);
double clock_thread_cpu_ms(void);

// Since 1970, by the calendar, which may be set back.
int64_t clock_unix_s(void);

typedef struct {
    int year, month, day; // the last two count from 1
} Date;

// In UTC.
Date clock_date(int64_t unix_s);
