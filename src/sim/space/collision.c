#include "sim/space/collision.h"

#include "sim/ghosts/ghost.h"
#include "sim/player/health.h"
#include "sim/rules/things.h"

// How much further than its core a ghost keeps from walls and shelves, where there is always room.
#define GHOST_WALL_GAP_M 0.2f

typedef struct {
    const Sim *sim;
    Ghost *ghost;   // the one that moves, or NULL
    Player *player; // the same
    Vec2 at_m, step_m;
    Obstacles obstacles;
} Move;

typedef void CollideFn(Move *move, uint32_t id, const Object *self);

static void collide_scenery(Move *move, uint32_t id, const Object *self) {
    (void)id;
    if (self->blocks & (move->ghost ? BLOCKS_GHOST : BLOCKS_BODY))
        obstacles_add(&move->obstacles, &self->footprint);
}

static void collide_door(Move *move, uint32_t id, const Object *self) {
    collide_scenery(move, id, self);
    Vec2 outward;
    float distance_m = footprint_distance(&self->footprint, move->at_m, &outward);
    if (move->ghost) {
        if (self->blocks && distance_m < TUNING.ghosts.radius_m) move->ghost->seeping = true;
        return;
    }
    Vec2 handle_m = vec2_add_scaled(move->at_m, outward, -distance_m);
    if (space_can_reach(move->sim->space, move->at_m, handle_m, TUNING.door.reach_m))
        door_approach(move->sim, id - FIRST_THING_OBJECT);
}

static void collide_barrier(Move *move, uint32_t id, const Object *self) {
    collide_scenery(move, id, self);
    if (move->ghost && self->blocks & BLOCKS_REACH &&
        footprint_distance(&self->footprint, move->at_m, NULL) < TUNING.ghosts.radius_m)
        move->ghost->seeping = true;
}

static bool player_reaches(const Move *move, const Object *object, float reach_m) {
    return move->player &&
           space_can_reach(move->sim->space, move->at_m, object->footprint.centre_m, reach_m);
}

static void collide_pickup(Move *move, uint32_t id, const Object *self) {
    if (player_reaches(move, self, TUNING.player.reach_m))
        thing_take(move->sim, move->player, id - FIRST_THING_OBJECT);
}

static void collide_exit(Move *move, uint32_t id, const Object *self) {
    if (player_reaches(move, self, TUNING.exit.reach_m))
        exit_approach(move->sim, move->player, id - FIRST_THING_OBJECT);
}

// Nudges a moving ghost away from another body, the harder the more they overlap.
static void jostle(Move *move, const Object *other) {
    Vec2 outward;
    float apart_m = 2 * TUNING.ghosts.radius_m;
    float overlap = 1 - footprint_distance(&other->footprint, move->at_m, &outward) / apart_m;
    if (overlap > 0)
        move->step_m =
            vec2_add_scaled(move->step_m, outward, overlap * TUNING.ghosts.jostle_m_s * TICK_S);
}

// A ghost is no obstacle to the player, who can therefore never be penned in.
static void collide_ghost(Move *move, uint32_t id, const Object *self) {
    (void)id;
    if (move->ghost) jostle(move, self);
}

static void collide_player(Move *move, uint32_t id, const Object *self) {
    Ghost *ghost = move->ghost;
    // Someone who leans on the far side of a door does not hold a ghost back.
    if (!ghost || !ghost->sees_player) return;
    if (ghost->state != GHOST_LUNGING) {
        jostle(move, self);
    } else if (vec2_distance(move->at_m, self->footprint.centre_m) < TUNING.ghosts.strike_m) {
        player_hit(move->sim, &move->sim->world->players[id - FIRST_PLAYER_OBJECT], ghost);
        ghost->velocity_m_s = (Vec2){0, 0};
        ghost_enter(ghost, GHOST_RECOVERING, ghost_tuning(move->sim, ghost)->recover_s);
    }
}

static CollideFn *const COLLIDE[OBJECT_KIND_COUNT] = {
    [OBJECT_SCENERY] = collide_scenery, [OBJECT_DOOR] = collide_door,
    [OBJECT_PICKUP] = collide_pickup,   [OBJECT_EXIT] = collide_exit,
    [OBJECT_GHOST] = collide_ghost,     [OBJECT_PLAYER] = collide_player,
    [OBJECT_BARRIER] = collide_barrier,
};

Vec2 object_move(const Sim *sim, uint32_t id, Vec2 step_m) {
    const Space *space = sim->space;
    ObjectKind kind = space->objects[id].kind;
    Move move; // its long list of obstacles is too costly to zero
    move.sim = sim;
    move.ghost = kind == OBJECT_GHOST ? &sim->ghosts[id - FIRST_GHOST_OBJECT] : NULL;
    move.player = move.ghost ? NULL : &sim->world->players[id - FIRST_PLAYER_OBJECT];
    move.at_m = space->objects[id].footprint.centre_m;
    move.step_m = step_m;

    float radius_m = move.ghost ? TUNING.ghosts.radius_m : TUNING.player.radius_m;
    float sweep_m = radius_m + 2 * vec2_length(step_m) + 0.05f;
    Box2 area_m = box2_around(move.at_m, (Vec2){sweep_m, sweep_m});
    space_cell_obstacles(space, area_m, move.ghost ? BLOCKS_GHOST : BLOCKS_BODY, &move.obstacles);
    if (move.ghost) {
        for (uint32_t i = 0; i < move.obstacles.count; i++)
            move.obstacles.items[i].margin_m = GHOST_WALL_GAP_M;
        radius_m = GHOST_CORE_M;
    }

    GridSearch search = grid_search(&space->grid, area_m);
    for (uint32_t other; grid_next(&search, &other);) {
        const Object *object = &space->objects[other];
        if (other != id) COLLIDE[object->kind](&move, other, object);
    }
    return obstacles_slide(&move.obstacles, move.at_m, move.step_m, radius_m);
}
