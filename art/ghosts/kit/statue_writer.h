// statue_writer.h: saves a character in still poses as scenery, NAME.obj with NAME.mtl. They wear
// the skin that is saved with its MD2.
#pragma once

#include "ghosts/kit/animation.h"

typedef struct {
    const char *name;
    Pose pose;
} Statue;

// Ends the program if a file cannot be written.
void statues_save(Figure *figure, AnimationSet character, const Statue *statues, size_t count);
