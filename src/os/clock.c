#include "os/clock.h"

#include <time.h>

static double read_ms(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

double clock_monotonic_ms(void) { return read_ms(CLOCK_MONOTONIC); }

double clock_thread_cpu_ms(void) { return read_ms(CLOCK_THREAD_CPUTIME_ID); }

int64_t clock_unix_s(void) { return (int64_t)time(NULL); }

Date clock_date(int64_t unix_s) {
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)unix_s}, &date);
    return (Date){date.tm_year + 1900, date.tm_mon + 1, date.tm_mday};
}
