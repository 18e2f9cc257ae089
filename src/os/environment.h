// environment.h: what the system says about this process.
#pragma once

#include "base/arena.h"

// NULL for a variable that is unset or empty.
const char *environment_get(const char *variable);

// The running program's own file, or "" where the system does not say.
const char *program_path(Arena *arena);

long process_id(void);

// In memory now, and at most so far. Both are 0 where the system does not say.
uint64_t memory_resident_bytes(void);
uint64_t memory_peak_bytes(void);
