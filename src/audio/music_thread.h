// music_thread.h: feeds the music while the frames stall, as they do in a hidden window whose swaps
// the desktop holds back. While frames come, they do the decoding and the thread only sleeps.
#pragma once

#include <threads.h>

#include "audio/music.h"

// Zeroed, it is not running, and locking it does nothing.
typedef struct {
    bool running;
    thrd_t thread;
    mtx_t lock; // guards the player and the two flags
    cnd_t wake;
    MusicPlayer *player;
    bool fed, stopping;
} MusicThread;

// Where there are no threads, as in a browser, it does not run. It must not move while running.
void music_thread_start(MusicThread *thread, MusicPlayer *player);
void music_thread_stop(MusicThread *thread);

// Around a frame's use of the player.
void music_thread_lock(MusicThread *thread);
void music_thread_unlock(MusicThread *thread);
