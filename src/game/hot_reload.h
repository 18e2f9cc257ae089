// hot_reload.h: a level that is played from a file follows that file. When the map, its project,
// one of its tilesets or any file of its mod is saved, the level is loaded again behind the running
// one, which then gives way to it with the player where they stood. A bad save is explained on
// screen, and the last good level goes on.
#pragma once

#include "game/run.h"
#include "os/file.h"
#include "ui/canvas.h"

typedef struct {
    uint64_t level, mod; // of the level's files, and of its mod's models, pictures and sounds
} Stamps;

typedef struct {
    Arena arena;
    Paths files; // none when the run follows no file
    Stamps read; // when they were last read
    Stamps seen; // at the latest look
    float since_look_s;
    Run *next;           // being loaded, or NULL
    const char *warning; // the first of its warnings, or NULL
    Error error;         // of the latest save
} HotReload;

// Call whenever another run is being played. It may be NULL.
void hot_reload_follow(HotReload *reload, const Run *run);
void hot_reload_free(HotReload *reload);

// Gives the run that is to take the place of this one, once that is loaded; until then NULL.
Run *hot_reload_frame(HotReload *reload, const Run *run, double (*clock_s)(void), float elapsed_s);
void hot_reload_draw(const HotReload *reload, const Canvas *canvas);
