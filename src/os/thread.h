// thread.h: one piece of work on another thread. The work owns its context until it is joined.
#pragma once

#include "base/error.h"

typedef struct Thread Thread;

// Where no thread can be had, the work is done before this returns. The Thread is in the arena.
Thread *thread_start(Arena *arena, void (*work)(void *context), void *context);
bool thread_is_done(const Thread *thread);
void thread_join(Thread *thread);
