#include "os/thread.h"

#include <pthread.h>
#include <stdatomic.h>

struct Thread {
    void (*work)(void *context);
    void *context;
    pthread_t handle;
    bool started;
    atomic_bool done;
};

static void *run(void *argument) {
    Thread *thread = argument;
    thread->work(thread->context);
    atomic_store(&thread->done, true);
    return NULL;
}

Thread *thread_start(Arena *arena, void (*work)(void *context), void *context) {
    Thread *thread = ARENA_NEW(arena, Thread, 1);
    thread->work = work;
    thread->context = context;
    thread->started = pthread_create(&thread->handle, NULL, run, thread) == 0;
    if (!thread->started) run(thread);
    return thread;
}

bool thread_is_done(const Thread *thread) { return atomic_load(&thread->done); }

void thread_join(Thread *thread) {
    if (thread->started) pthread_join(thread->handle, NULL);
}
