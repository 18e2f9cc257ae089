// settings.h: the generator's version, and the ranges of what it can be asked for.
#pragma once

enum {
    GENERATOR_VERSION = 2, // a description must give the same level for ever: add one instead
    GENERATE_MIN_SIDE = 24,
    GENERATE_USUAL_MENACE = 5,
    GENERATE_MAX_MENACE = 20,
};
