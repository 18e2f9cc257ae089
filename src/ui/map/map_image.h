// map_image.h: the explored part of a level, painted in ink and wash on a clear ground.
#pragma once

#include "scene/texture.h"
#include "ui/map/explored.h"

enum { MAP_IMAGE_WIDTH_PX = 1200, MAP_IMAGE_HEIGHT_PX = 600 };

typedef struct {
    Texture texture;
    uint8_t *grounds; // what lies under each pixel
    Box2 area_m;      // that the texture shows
} MapImage;

MapImage map_image_create(Arena *arena, uint32_t texture_id);
MapImage map_image_create_sized(Arena *arena, uint32_t texture_id, int width_px, int height_px);

// Frames what has been explored, and paints it afresh. This takes a frame or two.
void map_image_paint(MapImage *map, const Explored *explored);

// Paints all of an area, seen or not, with a torn edge. It must have the image's proportions.
void map_image_paint_scrap(MapImage *map, const Level *level, Box2 area_m);

// Paints the holes that have been dug on top of that, each as wide as it is in the sand.
void map_image_add_holes(MapImage *map, const Snapshot *now);
