// Every object has a bounding box in the grid and a collision function for its kind. When the
// player or a ghost moves, each object whose box it touches has its say, and then it slides.
#include "sim/ghosts.h"

// How much further than its core a ghost keeps from walls and shelves, where there is always room.
#define GHOST_WALL_GAP_M 0.2f

typedef struct {
    const Sim *sim;
    Ghost *ghost; // the one that moves, or NULL for the player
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
    if (space_can_reach(&move->sim->world->space, move->at_m, handle_m, TUNING.door.reach_m))
        door_approach(move->sim, id - FIRST_THING_OBJECT);
}

static bool player_reaches(const Move *move, const Object *object, float reach_m) {
    return !move->ghost && space_can_reach(&move->sim->world->space, move->at_m,
                                           object->footprint.centre_m, reach_m);
}

static void collide_pickup(Move *move, uint32_t id, const Object *self) {
    if (player_reaches(move, self, TUNING.player.reach_m))
        thing_take(move->sim, id - FIRST_THING_OBJECT);
}

static void collide_exit(Move *move, uint32_t id, const Object *self) {
    if (player_reaches(move, self, TUNING.exit.reach_m))
        exit_approach(move->sim, id - FIRST_THING_OBJECT);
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
    (void)id;
    Ghost *ghost = move->ghost;
    // Someone who leans on the far side of a door does not hold a ghost back.
    if (!ghost->sees_player) return;
    if (ghost->state != GHOST_LUNGING) {
        jostle(move, self);
    } else if (vec2_distance(move->at_m, self->footprint.centre_m) < TUNING.ghosts.strike_m) {
        player_hit(move->sim, ghost);
        ghost->velocity_m_s = (Vec2){0, 0};
        ghost_enter(ghost, GHOST_RECOVERING, ghost_tuning(move->sim->world, ghost)->recover_s);
    }
}

static const struct {
    const float
        *reach_m; // how far its bounding box stands out from its footprint; NULL: not at all
    CollideFn *collide;
} KINDS[OBJECT_KIND_COUNT] = {
    [OBJECT_SCENERY] = {NULL, collide_scenery},
    [OBJECT_DOOR] = {&TUNING.door.reach_m, collide_door},
    [OBJECT_PICKUP] = {&TUNING.player.reach_m, collide_pickup},
    [OBJECT_EXIT] = {&TUNING.exit.reach_m, collide_exit},
    [OBJECT_GHOST] = {&TUNING.ghosts.radius_m, collide_ghost},
    [OBJECT_PLAYER] = {&TUNING.player.radius_m, collide_player},
};

void object_place(World *world, uint32_t id, ObjectKind kind, Vec2 at_m) {
    // The Space has already given scenery and doors their shapes; all else is a point.
    Object object = {footprint_round(at_m, 0), kind, 0};
    if (kind == OBJECT_SCENERY || kind == OBJECT_DOOR) object = world->space.objects[id];
    space_place(&world->space, id, object, KINDS[kind].reach_m ? *KINDS[kind].reach_m : 0);
}

Vec2 object_move(const Sim *sim, uint32_t id, Vec2 step_m) {
    World *world = sim->world;
    const Space *space = &world->space;
    ObjectKind kind = space->objects[id].kind;
    Move move; // its long list of obstacles is too costly to zero
    move.sim = sim;
    move.ghost = kind == OBJECT_GHOST ? &world->ghosts[id - FIRST_GHOST_OBJECT] : NULL;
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
        if (other != id) KINDS[object->kind].collide(&move, other, object);
    }
    Vec2 at_m = obstacles_slide(&move.obstacles, move.at_m, move.step_m, radius_m);
    object_place(world, id, kind, at_m);
    return at_m;
}
