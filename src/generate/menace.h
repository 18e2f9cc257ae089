// menace.h: what one number, from 1 up, makes harder. Nothing ever gets easier as it rises.
#pragma once

#include "content/ghosts/kinds.h"
#include "generate/draft.h"

typedef struct {
    int ghosts;
    int ghost_shares[GHOST_KIND_COUNT]; // that it has brought in
    int locks;                          // where the level has room for them
    float darkness;                     // 0 to 1
    float time_share;                   // of the time that a brisk player needs
} Menace;

Menace menace_of(int menace);

// Sets the map's ghosts, light and weather.
void menace_apply(const Menace *menace, Draft *draft);

// Sets the map's time limit, in whole half minutes.
void menace_allow_time(const Menace *menace, Draft *draft, float brisk_s);
