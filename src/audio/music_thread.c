#include "audio/music_thread.h"

#include <time.h>

// A stall is noticed within two naps, which must be less than the queue lasts.
enum { NAP_NS = 150000000, NS_PER_S = 1000000000 };

static void nap(MusicThread *thread) {
    struct timespec until = {0};
    timespec_get(&until, TIME_UTC);
    until.tv_sec += (until.tv_nsec + NAP_NS) / NS_PER_S;
    until.tv_nsec = (until.tv_nsec + NAP_NS) % NS_PER_S;
    while (!thread->stopping && cnd_timedwait(&thread->wake, &thread->lock, &until) == thrd_success)
        continue;
}

static int run(void *argument) {
    MusicThread *thread = argument;
    mtx_lock(&thread->lock);
    while (!thread->stopping) {
        if (!thread->fed) music_feed(thread->player);
        thread->fed = false;
        nap(thread);
    }
    mtx_unlock(&thread->lock);
    return 0;
}

void music_thread_start(MusicThread *thread, MusicPlayer *player) {
    *thread = (MusicThread){.player = player};
    if (mtx_init(&thread->lock, mtx_plain) != thrd_success) return;
    if (cnd_init(&thread->wake) == thrd_success) {
        thread->running = thrd_create(&thread->thread, run, thread) == thrd_success;
        if (thread->running) return;
        cnd_destroy(&thread->wake);
    }
    mtx_destroy(&thread->lock);
}

void music_thread_stop(MusicThread *thread) {
    if (!thread->running) return;
    mtx_lock(&thread->lock);
    thread->stopping = true;
    cnd_signal(&thread->wake);
    mtx_unlock(&thread->lock);
    thrd_join(thread->thread, NULL);
    cnd_destroy(&thread->wake);
    mtx_destroy(&thread->lock);
    *thread = (MusicThread){0};
}

void music_thread_lock(MusicThread *thread) {
    if (thread->running) mtx_lock(&thread->lock);
}

void music_thread_unlock(MusicThread *thread) {
    if (!thread->running) return;
    thread->fed = true;
    mtx_unlock(&thread->lock);
}
