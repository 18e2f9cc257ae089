// wav.h: a Sound as a 16-bit WAV file, which any player or editor opens.
#pragma once

#include "assets/formats/sound.h"

bool wav_save(const char *path, const Sound *sound, Error *error);
