#include "sim/player/player.h"

#include "sim/fight/struggle.h"
#include "sim/player/detector.h"
#include "sim/player/flashlight.h"
#include "sim/player/shovel.h"
#include "sim/player/tools.h"
#include "sim/player/use.h"
#include "sim/rules/tide.h"
#include "sim/space/collision.h"
#include "sim/space/objects.h"

// The pieces are numbered in the order of the campaign, so those below this level's are held.
static uint32_t starting_pieces(const Level *level) {
    int lowest = 0;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (thing->kind == THING_TREASURE && (!lowest || thing->piece < lowest))
            lowest = thing->piece;
    }
    return lowest ? (1u << (lowest - 1)) - 1 : 0;
}

void players_start(const Sim *sim) {
    World *world = sim->world;
    Placement start = level_find_thing(sim->level, THING_START)->place;
    world->pieces = starting_pieces(sim->level);
    world->player_count = 1;
    for (uint32_t i = 0; i < world->player_count; i++) {
        world->players[i] = (Player){
            .at_m = start.at_m,
            .yaw_rad = angle_wrap(start.yaw_rad),
            .health = difficulty(sim)->health,
            .stamina = 1,
            .tools = starting_tools(sim->level),
            .flashlight.charge = 1,
            .shovel.at_m = start.at_m,
            .chase = flow_goal(start.at_m),
            .ambush = flow_goal(start.at_m),
        };
    }
}

static void choose_tool(const Sim *sim, Player *player) {
    uint8_t wanted = player->command.tool;
    if (button_held(player, BUTTON_DIG) || !timer_done(player->shovel.stroke)) wanted = TOOL_SHOVEL;
    if (wanted >= TOOL_COUNT || !has_tool(player, wanted) || wanted == player->tool) return;
    player->tool = wanted;
    emit_at_player(sim, player, EVENT_TOOL_CHANGED, wanted);
}

static void update_stamina(const Sim *sim, Player *player, bool moving) {
    player->sprinting = moving && button_held(player, BUTTON_SPRINT) && !player->out_of_breath &&
                        timer_done(player->shovel.stroke);
    float sprint_s = TUNING.player.sprint_s * fitted(sim, STAT_SPRINT_TIME);
    float change = player->sprinting ? -1 / sprint_s : 1 / TUNING.player.rest_s;
    player->stamina = saturate(player->stamina + change * TICK_S);
    if (player->stamina >= TUNING.player.second_wind) player->out_of_breath = false;
    if (player->sprinting && player->stamina == 0) {
        player->out_of_breath = true;
        emit_at_player(sim, player, EVENT_OUT_OF_BREATH, 0);
    }
}

static float top_speed_m_s(const Sim *sim, const Player *player) {
    float speed_m_s = player->sprinting ? TUNING.player.sprint_m_s
                                        : TUNING.player.walk_m_s * fitted(sim, STAT_WALK_SPEED);
    if (!timer_done(player->shovel.stroke) || player->use.searching)
        speed_m_s *= TUNING.player.digging_slow;
    if (sim->level->tide_m <= 0) return speed_m_s;
    float depth_m =
        tide_sea_level_m(sim) - level_footing_m(sim->level, player->at_m, tide_sea_level_m(sim));
    return speed_m_s *
           lerp(1, TUNING.player.wading_slow, saturate(depth_m / TUNING.player.wading_depth_m));
}

static Vec2 limit_length(Vec2 v, float most) {
    float length = vec2_length(v);
    return length > most ? vec2_scale(v, most / length) : v;
}

static void walk(const Sim *sim, Player *player) {
    Command command = player->command;
    Vec2 facing = yaw_to_direction(player->yaw_rad);
    Vec2 wish = vec2_add_scaled(vec2_scale(facing, command.forward), vec2_right(facing),
                                (float)command.strafe);
    wish = limit_length(vec2_scale(wish, 1.0f / COMMAND_FULL_SPEED), 1);
    update_stamina(sim, player, command.forward || command.strafe);
    struggle_step(sim, player, wish);

    Vec2 wanted_m_s = struggle_drag(sim, player, vec2_scale(wish, top_speed_m_s(sim, player)));
    Vec2 change = vec2_sub(wanted_m_s, player->velocity_m_s);
    float acceleration_m_s2 = TUNING.player.acceleration_m_s2 * fitted(sim, STAT_GRIP);
    Vec2 velocity_m_s =
        vec2_add(player->velocity_m_s, limit_length(change, acceleration_m_s2 * TICK_S));
    Vec2 to_m = object_move(sim, player_object(sim, player), vec2_scale(velocity_m_s, TICK_S));
    Vec2 moved_m = vec2_sub(to_m, player->at_m);
    player->at_m = to_m;
    object_sync_player(sim, player);
    // A wall takes away speed; being pushed out of a slamming door must not add any.
    player->velocity_m_s =
        limit_length(vec2_scale(moved_m, TICKS_PER_S), vec2_length(velocity_m_s));

    player->stride_m += vec2_length(moved_m);
    if (player->stride_m >= TUNING.player.stride_m) {
        player->stride_m = 0;
        emit_at_player(sim, player, EVENT_STEP, player->sprinting);
    }
}

void player_step(const Sim *sim, Player *player, Command command) {
    player->previous_command = player->command;
    player->command = command;
    player->yaw_rad = angle_wrap(command_angle_rad(command.yaw_u16));
    player->pitch_rad = clamp(command_angle_rad(command.pitch_i16), -MAX_PITCH_RAD, MAX_PITCH_RAD);
    timer_tick(&player->grace);
    choose_tool(sim, player);
    walk(sim, player);
    use_step(sim, player);
    flashlight_step(sim, player);
    shovel_step(sim, player);
    detector_step(sim, player);
}
