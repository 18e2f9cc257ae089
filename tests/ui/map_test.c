// The journal's map: what counts as explored, and what is painted of it.
#include "sim/sim.h"
#include "support/files.h"
#include "ui/map/map_image.h"

static Level level;
static Snapshot now;

// A corridor, 20 m by 3, with a wall across it at x = 10 and a door in that wall.
static Explored arrange(void) {
    enum { WIDTH = 20, HEIGHT = 3 };
    level = (Level){.width = WIDTH, .height = HEIGHT};
    level.cells = ARENA_NEW(files_arena(), Cell, (size_t)WIDTH * HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        level.cells[i].kind = i % WIDTH == 10 && i / WIDTH != 1 ? CELL_WALL : CELL_FLOOR;
    *ARRAY_PUSH(files_arena(), &level.things) =
        (Thing){.kind = THING_DOOR, .place.at_m = {10.5f, 1.5f}, .width_m = 1};
    now = (Snapshot){.players[0].at_m = {6.5f, 1.5f}, .thing_count = 1};
    return explored_start(files_arena(), &level);
}

static void look_for_a_second(Explored *explored) {
    for (int i = 0; i < TICKS_PER_S; i++, now.tick++) explored_tick(explored, &now);
}

static uint8_t opacity_at(const MapImage *map, Vec2 at_m) {
    float px_per_m = MAP_IMAGE_WIDTH_PX / (map->area_m.max.x - map->area_m.min.x);
    Vec2 at_px = vec2_scale(vec2_sub(at_m, map->area_m.min), px_per_m);
    const uint8_t *pixels = map->texture.pixels;
    return pixels[4 * ((int)at_px.y * MAP_IMAGE_WIDTH_PX + (int)at_px.x) + 3];
}

TEST(the_map_fills_in_beyond_a_door_only_once_it_opens_and_forgets_nothing) {
    Explored explored = arrange();
    MapImage map = map_image_create(files_arena(), 1);
    look_for_a_second(&explored);
    map_image_paint(&map, &explored);
    assert_true(explored_cell(&explored, 10, 0));
    assert_true(opacity_at(&map, (Vec2){2.5f, 1.5f}) > 100);
    assert_int_equal(opacity_at(&map, (Vec2){13.5f, 1.5f}), 0);

    now.things[0].progress = 1;

    look_for_a_second(&explored);
    map_image_paint(&map, &explored);
    assert_true(opacity_at(&map, (Vec2){13.5f, 1.5f}) > 100);
    assert_true(opacity_at(&map, (Vec2){2.5f, 1.5f}) > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_fills_in_beyond_a_door_only_once_it_opens_and_forgets_nothing),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
