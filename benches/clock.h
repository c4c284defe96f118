/* The benchmarks' clock. Define _POSIX_C_SOURCE before any include. */
#ifndef BENCHES_CLOCK_H
#define BENCHES_CLOCK_H

#include <time.h>

static inline double nanoseconds_on(clockid_t clock)
{
    struct timespec t;
    clock_gettime(clock, &t);
    return t.tv_sec * 1e9 + t.tv_nsec;
}

static inline double now(void)
{
    return nanoseconds_on(CLOCK_MONOTONIC);
}

#endif
