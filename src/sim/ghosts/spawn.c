#include "sim/ghosts/spawn.h"
#include "sim/ghosts/boss.h"

#include "sim/ghosts/ghost.h"
#include "sim/ghosts/steering.h"
#include "sim/space/objects.h"

// What a place has in its favour. A higher bit outweighs all the lower ones together, so where no
// place has everything, distance is given up first, then sight, and the sector last. Open ground
// may have no cover, or only some at the player's elbow; then behind the player's back must do.
enum {
    PLACE_FAR = 1 << 0,
    PLACE_HIDDEN = 1 << 1, // whichever way the player turns
    PLACE_NOT_CLOSE = 1 << 2,
    PLACE_UNSEEN = 1 << 3, // hidden, or behind the player
    PLACE_CONNECTED = 1 << 4,
    PLACE_OTHER_SECTOR = 1 << 5,
    PLACE_IDEAL = (1 << 6) - 1,
};
enum { RANDOM_TRIES = 48 };
#define FLANK_M 0.45f // nearly a ghost's radius, but within the cell that it rises in

static int sector_of(const Level *level, Vec2 at_m) {
    return (2 * at_m.x >= (float)level->width) + 2 * (2 * at_m.y >= (float)level->height);
}

// Both flanks as well as the middle, since a post hides a point but not a ghost.
static bool is_hidden(const Space *space, Vec2 eye_m, Vec2 at_m) {
    Vec2 across = vec2_right(vec2_normalize(vec2_sub(at_m, eye_m)));
    for (int side = -1; side <= 1; side++) {
        Vec2 part_m = vec2_add_scaled(at_m, across, (float)side * FLANK_M);
        if (space_line_is_clear(space, eye_m, part_m, BLOCKS_SIGHT)) return false;
    }
    return true;
}

static bool is_behind(const Player *player, Vec2 at_m) {
    return vec2_dot(vec2_sub(at_m, player->at_m), yaw_to_direction(player->yaw_rad)) < 0;
}

bool place_is_unseen(const Sim *sim, Vec2 at_m) {
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        const Player *player = &sim->world->players[i];
        if (vec2_distance(at_m, player->at_m) <= TUNING.ghosts.chase_m &&
            !is_behind(player, at_m) && !is_hidden(sim->space, player->at_m, at_m))
            return false;
    }
    return true;
}

// -1 where no ghost can rise.
static int rate_place(const Sim *sim, int cell, int barred_sector) {
    if (!sim->flow_map->links[cell]) return -1;
    Vec2 at_m = flow_cell_centre(sim->flow_map, cell);
    const Player *player = nearest_player(sim, at_m);
    bool connected = flow_field_to(sim, player->chase)->distance_m[cell] < FLOW_NO_ROUTE_M;
    // Water that is cut off from the player is scenery, not floor.
    if (!connected && !cell_is_walkable(&sim->level->cells[cell])) return -1;
    float distance_m = vec2_distance(at_m, player->at_m);
    bool behind = is_behind(player, at_m);
    bool hidden = is_hidden(sim->space, player->at_m, at_m);
    return (distance_m >= TUNING.ghosts.replace_away_m ? PLACE_FAR : 0) |
           (hidden ? PLACE_HIDDEN : 0) |
           (distance_m >= TUNING.ghosts.replace_away_m / 2 ? PLACE_NOT_CLOSE : 0) |
           (hidden || behind ? PLACE_UNSEEN : 0) | (connected ? PLACE_CONNECTED : 0) |
           (sector_of(sim->level, at_m) != barred_sector ? PLACE_OTHER_SECTOR : 0);
}

static Vec2 choose_place(const Sim *sim, int barred_sector) {
    World *world = sim->world;
    steer_refresh_chase(sim);
    int cell_count = sim->level->width * sim->level->height;
    for (int i = 0; i < RANDOM_TRIES; i++) {
        int cell = (int)rng_below(&world->rng, (uint32_t)cell_count);
        if (rate_place(sim, cell, barred_sector) == PLACE_IDEAL)
            return flow_cell_centre(sim->flow_map, cell);
    }
    // Ideal places are scarce: look at all, and pick evenly among the best.
    Vec2 chosen_m = world->players[0].at_m;
    int best = 0;
    uint32_t equals = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        int rating = rate_place(sim, cell, barred_sector);
        if (rating < best) continue;
        equals = rating > best ? 1 : equals + 1;
        best = rating;
        if (rng_below(&world->rng, equals) == 0) chosen_m = flow_cell_centre(sim->flow_map, cell);
    }
    return chosen_m;
}

static void raise_ghost(const Sim *sim, Ghost *slot, GhostKind kind, Vec2 at_m) {
    *slot = (Ghost){
        .id = ++sim->world->last_ghost_id,
        .replaces = slot->replaces,
        .kind = kind,
        .at_m = at_m,
        .waypoint_m = at_m,
        .yaw_rad = direction_to_yaw(vec2_sub(nearest_player(sim, at_m)->at_m, at_m)),
        .health = 1,
    };
    ghost_enter(slot, GHOST_RISING, ghost_tuning(sim, slot)->rise_s);
    object_sync_ghost(sim, slot);
    emit(sim, EVENT_GHOST_SPAWNED, slot->id, (int32_t)slot->replaces, at_m);
}

// The kinds take turns, in the order of their rows.
static GhostKind next_kind(int32_t left[GHOST_KIND_COUNT], GhostKind last) {
    GhostKind kind = last;
    for (int i = 0; i < GHOST_KIND_COUNT; i++) {
        kind = (kind + 1) % GHOST_KIND_COUNT;
        if (left[kind] > 0) break;
    }
    left[kind]--;
    return kind;
}

// They arrive one by one, so that a newcomer first meets a single ghost.
void spawn_start(const Sim *sim) {
    World *world = sim->world;
    const Level *level = sim->level;
    int32_t left[GHOST_KIND_COUNT];
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        left[kind] = level_ghost_count(level, kind);
    world->slot_count = (uint32_t)clamp_int(level->ghost_count, 0, LEVEL_MAX_GHOSTS);
    GhostKind kind = GHOST_KIND_COUNT - 1;
    for (uint32_t i = 0; i < world->slot_count; i++) {
        float gap_s = min_float(TUNING.ghosts.arrival_gap_s,
                                TUNING.ghosts.all_arrived_s / (float)world->slot_count);
        kind = next_kind(left, kind);
        sim->ghosts[i] =
            (Ghost){.kind = kind,
                    .timer = timer_for_s(TUNING.ghosts.first_arrival_s + (float)i * gap_s),
                    .barred_sector = NO_SECTOR};
    }
}

void spawn_crowd(const Sim *sim, uint32_t count) {
    World *world = sim->world;
    world->safe = (Timer){0};
    uint32_t cell_count = (uint32_t)(sim->level->width * sim->level->height);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t cell = rng_below(&world->rng, cell_count);
        for (uint32_t tried = 0; tried < cell_count && !sim->flow_map->links[cell]; tried++)
            cell = (cell + 1) % cell_count;
        Ghost *slot = &sim->ghosts[world->slot_count++];
        raise_ghost(sim, slot, (GhostKind)COMMON_GHOST_KIND,
                    flow_cell_centre(sim->flow_map, (int)cell));
        slot->sent = true;
    }
}

void spawn_step(const Sim *sim) {
    if (boss_truce_holds(sim)) return;
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *slot = &sim->ghosts[i];
        if (slot->id || !timer_tick(&slot->timer)) continue;
        raise_ghost(sim, slot, slot->kind, choose_place(sim, slot->barred_sector));
        float rest_s = ghost_behaviour(slot)->rest_s;
        if (slot->replaces)
            slot->cooldown = timer_for_s(rest_s > 0 ? rest_s : TUNING.ghosts.rest_s);
    }
}

// A level may ask for a ghost inside a shelf or a wall.
static Vec2 nearest_open_place(const Sim *sim, Vec2 near_m) {
    const FlowMap *map = sim->flow_map;
    Vec2 nearest_m = sim->world->players[0].at_m;
    float least_m = FLT_MAX;
    for (int cell = 0; cell < map->width * map->height; cell++) {
        Vec2 at_m = flow_cell_centre(map, cell);
        if (!map->links[cell] || vec2_distance(at_m, near_m) >= least_m) continue;
        least_m = vec2_distance(at_m, near_m);
        nearest_m = at_m;
    }
    return nearest_m;
}

Ghost *spawn_extra(const Sim *sim, GhostKind kind, Vec2 near_m) {
    // The last slots are kept for the bosses, without whom the level could not end.
    uint32_t kept = 0;
    for (GhostKind other = 0; other < GHOST_KIND_COUNT; other++)
        kept += ghost_traits(other)->boss != NULL;
    if (!ghost_traits(kind)->boss && sim->world->slot_count >= MAX_GHOSTS - kept) return NULL;
    Ghost *slot = &sim->ghosts[sim->world->slot_count++];
    raise_ghost(sim, slot, kind, nearest_open_place(sim, near_m));
    slot->sent = true;
    return slot;
}

void spawn_replace(const Sim *sim, Ghost *killed) {
    *killed = (Ghost){
        .replaces = killed->id,
        .kind = killed->kind,
        .barred_sector = (uint8_t)sector_of(sim->level, killed->at_m),
        .timer = timer_for_s(TUNING.ghosts.replace_s),
    };
}
