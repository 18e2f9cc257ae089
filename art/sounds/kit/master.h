// master.h: the last steps of every clip. Only the kit calls these.
#pragma once

#include "sounds/kit/clip.h"

// Takes out DC and rumble, sets the loudness, rounds off the peaks and trims the tail.
void master(Clip *clip);

void write_ogg(Clip *clip, const char *path);
