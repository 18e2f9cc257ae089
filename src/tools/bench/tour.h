// tour.h: the benchmarks' path through a level. It is the expert bot's run from seed 1, with
// stops at even intervals, so the views are a player's, hands, ghosts and HUD included, and nobody
// has picked them.
#pragma once

#include "bot/bot.h"
#include "render/render.h"
#include "scene/view.h"
#include "sim/sim.h"
#include "ui/hud/hud.h"

typedef struct {
    const char *level; // as for `play`
    int stop_count;
    bool sets_holes; // the sand shows `hole_count` holes, and not those that the bot digs
    uint32_t hole_count;
} TourDesc;

typedef struct {
    Arena arena, life_arena;
    TourDesc desc;
    double load_ms; // from the level's name to a view that is ready
    Level level;
    Sim *sim;
    Bot *bot;
    View *view;
    Hud *hud;
    int32_t length_ticks;
    int stops_made;
    Snapshot now, shown;
    Hole holes[MAX_HOLES];
} Tour;

// NULL with an error.
Tour *tour_open(TourDesc desc, Assets *assets, Error *error);
void tour_close(Tour *tour);

// Goes back to the start, as a player does who has lost.
void tour_restart(Tour *tour);
void tour_next_stop(Tour *tour);

// What it takes to draw.
typedef struct {
    Assets *assets;
    Ui ui;
    Scene scene;
    int width_px, height_px;
} DrawTarget;

DrawTarget *draw_target_create(Arena *arena, const SearchPath *search);
void draw_target_destroy(DrawTarget *target);

// The bot's view, without the HUD.
ViewFrame tour_camera(const Tour *tour, const DrawTarget *target);

// What the game draws while a level loads, so that no later frame is the first with anything.
void tour_warm_up(Tour *tour, DrawTarget *target, Renderer *renderer);

// Makes the scene and draws it. Gives the time until the driver has finished.
double tour_draw_ms(Tour *tour, DrawTarget *target, Renderer *renderer);
