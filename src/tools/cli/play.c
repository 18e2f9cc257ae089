// overdue play: straight into a level.
#include "tools/cli/play.h"

#include "game/modes/daily.h"
#include "os/clock.h"
#include "platform/sdl/desktop.h"
#include "profile/files/folders.h"

int open_game(Call *call, const AppDesc *desc) {
    Graphics graphics;
    if (!call_graphics(call, &graphics)) return STATUS_BAD_INPUT;
    DesktopOptions options = {
        graphics.width_px,
        graphics.height_px,
        {.render = graphics.render, .suggest_quality = !call_option(call, "--quality")},
    };
    UserFolders folders = user_folders(&call->arena);
    AppDesc game = *desc;
    game.config_folder = folders.config;
    game.search = call->search;
    game.cache_folder = folders.cache;
    game.data_folder = folders.data;
    game.difficulty_given = call_option(call, "--difficulty") != NULL;
    game.fittings_given = call_option(call, "--fittings") != NULL;
    return desktop_play(&game, options, &call->error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

int play_game(Call *call, AppDesc desc) {
    // A daily haunt is the same for everyone, by whichever way they come to it.
    int32_t day = desc.level ? daily_day_of_level(desc.level) : 0;
    desc.options.seed = (uint64_t)(day ? day : clock_unix_s());
    return call_sim_options(call, &desc.options) ? open_game(call, &desc) : STATUS_BAD_INPUT;
}

static int run(Call *call) {
    return play_game(call,
                     (AppDesc){.level = call->operand, .record = call_option(call, "--record")});
}

const Subcommand PLAY_COMMAND = {
    "play",
    "LEVEL",
    "Go straight into a level.",
    {{"--record", "F", "write a replay of the latest life, on quitting too"},
     FITTINGS_OPTION,
     PLAY_OPTIONS},
    run,
};
