// overdue, with no command: the game from its title.
#include "tools/cli/play.h"

static int run(Call *call) { return play_game(call, (AppDesc){0}); }

const Subcommand TITLE_COMMAND = {"", NULL, "The title screen and menus.", {PLAY_OPTIONS}, run};
