#include "bot/bot.h"

#include "bot/mind.h"

// Quick, but slow enough that its replays can be watched.
#define TURN_RAD_S 11.0f

const char *const SKILL_NAMES[SKILL_COUNT] = {"expert", "idle"};

Bot *bot_start(Arena *arena, const Level *level, Skill skill) {
    Bot *bot = ARENA_NEW(arena, Bot, 1);
    bot->level = level;
    bot->skill = skill;
    bot->hope = timer_started(TICKS_PER_S);
    space_build(&bot->space, level);
    walk_map_build(&bot->walk_map, &bot->space, level);
    bot->notes = ARENA_NEW(arena, uint8_t, (size_t)bot->walk_map.width * bot->walk_map.height);
    bot->route = route_create(arena, &bot->space, &bot->walk_map);
    return bot;
}

// Eases toward an angle.
static float turn(float from_rad, float to_rad) {
    return from_rad + approach(0, 0.3f * angle_wrap(to_rad - from_rad), TURN_RAD_S * TICK_S);
}

static int8_t stick(float amount) { return (int8_t)(clamp(amount, -1, 1) * COMMAND_FULL_SPEED); }

static Command intent_to_command(const Intent *intent, const PlayerSnapshot *player) {
    float yaw_rad = turn(player->yaw_rad, intent->yaw_rad);
    Vec2 facing = yaw_to_direction(yaw_rad);
    return (Command){
        .forward = stick(vec2_dot(intent->move, facing)),
        .strafe = stick(vec2_dot(intent->move, vec2_right(facing))),
        .yaw_u16 = yaw_to_u16(yaw_rad),
        .pitch_i16 = pitch_to_i16(turn(player->pitch_rad, intent->pitch_rad)),
        .buttons = intent->buttons,
        .tool = intent->tool,
    };
}

static void play(Bot *bot, Intent *intent) {
    for (uint32_t i = 0; i < bot->now->thing_count; i++)
        if (bot->level->things.items[i].kind == THING_DOOR)
            space_set_door(&bot->space, i, bot->now->things[i].progress);
    search_listen(bot);
    errand_run(bot, intent);
    if (combat_react(bot, intent)) {
        // Standing to fight is not being stuck, and a hole left unfinished may be dug again.
        bot->patience = bot->search.digging = (Timer){0};
        bot->search.dig_at_m = (Vec2){0, 0};
    }
    // A battery goes in on the press, so the button has to come up between tries.
    if (bot->now->tick % 2) intent->buttons &= (uint8_t)~BUTTON_BATTERY;
}

Command bot_command(Bot *bot, const Snapshot *snapshot) {
    Intent intent = {.yaw_rad = snapshot->player.yaw_rad};
    bot->now = snapshot;
    if (bot->skill != SKILL_IDLE) play(bot, &intent);
    bot->now = NULL;
    return intent_to_command(&intent, &snapshot->player);
}

bool bot_gave_up(const Bot *bot) { return timer_done(bot->hope); }
