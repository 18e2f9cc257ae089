// map_view.h: the journal's map as it is drawn: its image, and over that the names of rooms and
// landmarks, an icon for each thing that has been seen, and the player.
#pragma once

#include "ui/canvas.h"
#include "ui/map/map_image.h"

typedef struct {
    const MapImage *image;
    const Explored *explored;
    const Snapshot *now;
    Rect rect; // of the image on the canvas, in the image's own proportions
} MapView;

void map_draw(const Canvas *canvas, const MapView *view);
void map_draw_player(const Canvas *canvas, const MapView *view, float yaw_rad, float time_s);
void map_draw_north(const Canvas *canvas, Vec2 at);
