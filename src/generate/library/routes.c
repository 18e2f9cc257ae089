// Which doorways are made. Rooms are joined one by one, outward from the great hall; now and then
// the next one is locked, and begins a new zone. Then more doorways close loops. A doorway between
// two zones has the later one's lock, so every key is had before its door.
#include "generate/library/floor_plan.h"

enum { UNJOINED = -1, LEAST_ROOMS_A_ZONE = 3 };

static PlanRoom *room_of(const FloorPlan *plan, const Doorway *doorway, int end) {
    return &plan->rooms.items[doorway->rooms[end]];
}

static bool meets_hallway(const FloorPlan *plan, const Doorway *doorway) {
    return room_of(plan, doorway, 0)->shape == ROOM_HALLWAY ||
           room_of(plan, doorway, 1)->shape == ROOM_HALLWAY;
}

static void use(FloorPlan *plan, Doorway *doorway) {
    PlanRoom *first = room_of(plan, doorway, 0), *second = room_of(plan, doorway, 1);
    doorway->used = true;
    doorway->lock = first->zone == second->zone ? 0 : max_int(first->zone, second->zone);
    first->has_door[doorway->side] = second->has_door[side_opposite(doorway->side)] = true;
    first->door_count++;
    second->door_count++;
}

// One from a room that is joined to one that is not. The latest zone grows first, and stays
// compact.
static Doorway *next_doorway(FloorPlan *plan, Draft *draft) {
    Doorway *best = NULL;
    float best_score = -FLT_MAX;
    for (uint32_t i = 0; i < plan->doorways.count; i++) {
        Doorway *doorway = &plan->doorways.items[i];
        const PlanRoom *first = room_of(plan, doorway, 0), *second = room_of(plan, doorway, 1);
        if ((first->zone == UNJOINED) == (second->zone == UNJOINED)) continue;
        const PlanRoom *from = first->zone == UNJOINED ? second : first;
        float score = 1000 * (float)from->zone - (float)from->depth +
                      (float)meets_hallway(plan, doorway) + draft_between(draft, 0, 2.5f);
        if (score <= best_score) continue;
        best_score = score;
        best = doorway;
    }
    return best;
}

static void join_rooms(FloorPlan *plan, Draft *draft, int locks) {
    int count = (int)plan->rooms.count;
    for (int i = 0; i < count; i++) plan->rooms.items[i].zone = i == GREAT_HALL ? 0 : UNJOINED;
    Doorway *doorway;
    for (int joined = 1; (doorway = next_doorway(plan, draft)); joined++) {
        int new_end = room_of(plan, doorway, 1)->zone == UNJOINED;
        PlanRoom *from = room_of(plan, doorway, !new_end), *to = room_of(plan, doorway, new_end);
        // The first zone has a double share, so that there is a choice of ways from the start.
        bool locked =
            plan->lock_count < locks && joined >= count * (plan->lock_count + 2) / (locks + 2);
        to->zone = locked ? ++plan->lock_count : from->zone;
        to->depth = from->depth + 1;
        use(plan, doorway);
    }
}

static bool choose_exit_room(FloorPlan *plan) {
    int best_score = 0;
    for (uint32_t i = 0; i < plan->rooms.count; i++) {
        const PlanRoom *room = &plan->rooms.items[i];
        int score = 1000 * room->zone + room->depth;
        if (room->shape != ROOM_PLAIN || room->door_count != 1 || score <= best_score) continue;
        best_score = score;
        plan->exit_room = (int)i;
    }
    return best_score > 0;
}

static bool are_joined(const FloorPlan *plan, const Doorway *doorway) {
    for (uint32_t i = 0; i < plan->doorways.count; i++) {
        const Doorway *other = &plan->doorways.items[i];
        if (other->used && other->rooms[0] == doorway->rooms[0] &&
            other->rooms[1] == doorway->rooms[1])
            return true;
    }
    return false;
}

static void close_loops(FloorPlan *plan, Draft *draft) {
    // A small plan may get none by chance. Then the second pass takes the first that there is.
    int loops = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < plan->doorways.count && (pass == 0 || loops == 0); i++) {
            Doorway *doorway = &plan->doorways.items[i];
            const PlanRoom *first = room_of(plan, doorway, 0), *second = room_of(plan, doorway, 1);
            const PlanRoom *last = &plan->rooms.items[plan->exit_room];
            bool by_exit = first == last || second == last;
            if (doorway->used || (pass == 0 && (by_exit || are_joined(plan, doorway)))) continue;
            float chance = first->zone != second->zone    ? 0.3f
                           : meets_hallway(plan, doorway) ? 0.8f
                                                          : 0.7f;
            if (pass == 0 && !draft_chance(draft, chance)) continue;
            use(plan, doorway);
            loops++;
        }
    }
}

// Best is a blind wall at the end of the room's length, facing a door.
static void choose_head(PlanRoom *room, Draft *draft) {
    Vec2 size_m = vec2_sub(room->area_m.max, room->area_m.min);
    float best_score = -FLT_MAX;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        bool lengthwise = side % 2 ? size_m.y >= size_m.x : size_m.x >= size_m.y;
        float score = (room->shape == ROOM_PLAIN ? 1.0f : 20.0f) * (float)lengthwise +
                      2 * (float)room->has_door[side_opposite(side)] -
                      8 * (float)room->has_door[side] + draft_between(draft, 0, 0.5f);
        if (score <= best_score) continue;
        best_score = score;
        room->head = side;
    }
}

bool plan_connect(FloorPlan *plan, Draft *draft, int locks) {
    join_rooms(plan, draft, min_int(locks, (int)plan->rooms.count / LEAST_ROOMS_A_ZONE));
    if (!choose_exit_room(plan)) return false;
    close_loops(plan, draft);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < plan->doorways.count; i++)
        if (plan->doorways.items[i].used) plan->doorways.items[kept++] = plan->doorways.items[i];
    plan->doorways.count = kept;
    for (uint32_t i = 0; i < plan->rooms.count; i++)
        if (i != GREAT_HALL) choose_head(&plan->rooms.items[i], draft);
    return true;
}
