// room.h: a room while it is furnished. Its purpose says what it is built of and how its middle is
// arranged; walls.c then lines whatever wall is left bare.
#pragma once

#include "generate/finds.h"
#include "generate/library/floor_plan.h"
#include "generate/pieces.h"

#define COLUMN_M 4.0f // before it is scaled to meet the ceiling

typedef struct Purpose Purpose;

typedef struct {
    const PlanRoom *plan;
    const Purpose *purpose;
    Draft *draft;
    Frame frame; // in its middle, facing its head
    float half_width_m, half_length_m;
    float floor_m, height_m;
    bool unlit; // no lamp hangs from its ceiling
} Interior;

// What a purpose asks of a room.
enum {
    SUITS_PLAIN = 1 << ROOM_PLAIN,
    SUITS_LONG = 1 << ROOM_LONG,
    SUITS_HALLWAY = 1 << ROOM_HALLWAY,
    SUITS_GREAT_HALL = 1 << 3,
    SUITS_EXIT = 1 << 4,
};

struct Purpose {
    const char *name;
    uint8_t suits;
    bool needs_blind_head;
    int most_area_m2; // 0: any
    float favour;     // 0 is usual; more makes it commoner

    Tile floor, inlay; // the inlay is a runner in a long room, and a carpet in a plain one
    const char *walls, *ceiling, *roof;
    bool bare_walls; // no wainscot
    float floor_m, height_m;
    const char *lamp;      // from the ceiling
    bool lamps_in_one_row; // to keep them clear of columns

    void (*centrepiece)(const Interior *room); // stands in the middle, and the ways go round it
    void (*arrange)(const Interior *room);
    float shelved;            // the chance that a wall is lined with books
    const char *furniture[3]; // what stands along the walls
    const char *corners[2];
    const char *notice;
    const char *find; // what is most often left here
    Haunt haunt;
};

extern const Purpose *const HALLS[], *const ROOMS[]; // each ends with NULL

typedef enum { WALL_HEAD, WALL_RIGHT, WALL_FOOT, WALL_LEFT, WALL_COUNT } RoomWall;

// walls.c

// At the middle of that wall's face, looking into the room.
Frame room_wall(const Interior *room, RoomWall wall);

// With its back to the wall.
bool wall_stand(Frame wall, const char *kind, float x_m);

// A bookcase on the cell there, if it is free.
bool room_shelve(Frame frame, float x_m, float y_m);

void room_line_walls(const Interior *room);

// groups.c: furniture that goes together. Each is centred on its frame.

void group_reading_table(Frame frame); // long along x
void group_desk(Frame frame);          // its user faces ahead
void group_computer(Frame frame);      // likewise
void group_armchair(Frame frame);      // with a side table
void group_hearth(const Interior *room, float scale);

// The `index`th of `count` places that share a length evenly, from -half_m to half_m.
static inline float spaced(int index, int count, float half_m) {
    return half_m * ((float)(2 * index + 1) / (float)count - 1);
}

// How many places that far apart fit from -half_m to half_m; one at least.
static inline int places_in(float half_m, float pitch_m) {
    return max_int(floor_to_int(2 * half_m / pitch_m + 0.01f), 1);
}

// quest.c: the start, the exit, and all that is found or happens. False when there is no room.
bool library_add_quest(Draft *draft, const FloorPlan *plan, const Interior *rooms, float darkness);
