// md2_writer.h: records a figure pose by pose, and saves it as NAME.md2 with its skin in NAME.png.
// MD2 keeps 8 bits a coordinate, about a centimetre here: anything thinner than two will tremble.
#pragma once

#include "ghosts/kit/figure.h"

typedef struct {
    char name[16];
    Vec3 *positions; // in MD2's units and axes
} Frame;

typedef struct {
    Figure *figure;
    float scale; // how much larger the character is in the game than it was sculpted
    ARRAY(Frame) frames;
} Md2Writer;

// Adds the skeleton's present pose. Frames of one animation must follow each other.
void md2_writer_add_frame(Md2Writer *recording, const char *animation, int index);

// Ends the program if a file cannot be written or the model is beyond MD2's limits.
void md2_writer_save(const Md2Writer *recording, const char *name);
