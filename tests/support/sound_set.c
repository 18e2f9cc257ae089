#include "support/sound_set.h"

SoundSet *sound_set_new(Theme theme) {
    Arena arena = {0};
    SoundSet *set = ARENA_NEW(&arena, SoundSet, 1);
    set->arena = arena;
    set->level =
        (Level){.title = "Set", .theme = (uint8_t)theme, .width = SET_SIDE, .height = SET_SIDE};
    set->level.cells = ARENA_NEW(&set->arena, Cell, (size_t)SET_SIDE * SET_SIDE);
    Cell hall = {CELL_FLOOR, SURFACE_PARQUET, .ceiling_m = 4};
    Cell sand = {CELL_SAND, SURFACE_SAND, .floor_m = 1, .ceiling_m = LEVEL_SKY_M, .terrain_m = 1};
    sound_set_fill(set, 0, 0, SET_SIDE - 1, SET_SIDE - 1, theme == THEME_BEACH ? sand : hall);
    set->snapshot.players[0] =
        (PlayerSnapshot){SET_MIDDLE_M, .health = 5, .max_health = 5, .battery = 1, .stamina = 1};
    set->snapshot.ticks_left = 100000;
    return set;
}

void sound_set_free(SoundSet *set) {
    Arena arena = set->arena;
    arena_free(&arena);
}

void sound_set_fill(SoundSet *set, int left, int top, int right, int bottom, Cell cell) {
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) set->level.cells[y * SET_SIDE + x] = cell;
}

GhostSnapshot *sound_set_add_ghost(SoundSet *set, float east_m, float south_m) {
    GhostSnapshot *ghost = &set->snapshot.ghosts[set->snapshot.ghost_count++];
    *ghost = (GhostSnapshot){set->snapshot.ghost_count, GHOST_DECKHAND, GHOST_WANDERING,
                             .at_m = vec2_add(SET_MIDDLE_M, (Vec2){east_m, south_m}), .health = 1};
    return ghost;
}

uint32_t sound_set_add_thing(SoundSet *set, Thing thing) {
    *ARRAY_PUSH(&set->arena, &set->level.things) = thing;
    return set->snapshot.thing_count++;
}

void sound_set_add_event(SoundSet *set, EventKind kind, uint32_t id, int32_t value) {
    set->events.items[set->events.count++] =
        (Event){kind, id, value, vec2_add(SET_MIDDLE_M, (Vec2){1, 0})};
}
