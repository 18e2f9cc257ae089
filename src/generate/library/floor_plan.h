// floor_plan.h: a library's rooms and doorways. The building is a grid of bays of uneven sizes,
// crossed by hallways. Some bays are joined into long rooms, and some are left out to let the moon
// in. Every doorway is in the middle of a bay's side, so rooms are symmetrical and doors line up.
#pragma once

#include "generate/draft.h"

typedef enum { SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_NORTH, SIDE_COUNT } Side; // 90 degrees each

static inline Side side_opposite(Side side) { return (side + 2) % SIDE_COUNT; }

typedef enum { ROOM_PLAIN, ROOM_LONG, ROOM_HALLWAY } RoomShape;

typedef struct {
    Box2 area_m;
    RoomShape shape;
    int zone;  // how many locks lie before it
    int depth; // doorways from the great hall
    int door_count;
    bool has_door[SIDE_COUNT];
    Side head; // the wall that it looks toward: one with no door, where it has any
} PlanRoom;

// A passage, 2 m wide and as long as the wall is thick.
typedef struct {
    Box2 area_m;
    int rooms[2];
    Side side; // of the first room
    int lock;
    bool used;
} Doorway;

enum { GREAT_HALL = 0 }; // the room with the start

typedef struct {
    ARRAY(PlanRoom) rooms;
    ARRAY(Doorway) doorways;
    int lock_count; // the key to lock n belongs in zone n - 1
    int exit_room;  // the deepest, with a blind wall for the exit
} FloorPlan;

// The rooms, with every doorway that could be made between them.
FloorPlan plan_lay_out(Draft *draft);

// Chooses the doorways and their locks, and drops the rest. False when there is no room to end in.
bool plan_connect(FloorPlan *plan, Draft *draft, int locks);
