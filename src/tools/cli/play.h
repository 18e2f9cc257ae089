// play.h: how the commands that open the game's window do so.
#pragma once

#include "game/app.h"
#include "tools/cli/options.h"

// Runs the game until it is left, with the call's GRAPHICS_OPTIONS. Gives the exit status.
int open_game(Call *call, const AppDesc *desc);

// The same for a game that is played, with the call's --seed and --difficulty too.
int play_game(Call *call, AppDesc desc);

// clang-format off
#define PLAY_OPTIONS                                                                               \
    {"--seed", "N", "decides where ghosts rise and things are buried; new each time unless given"},\
    DIFFICULTY_OPTION, GRAPHICS_OPTIONS
// clang-format on
