// What the journal's map shows of a beach, read from what it draws.
#include <string.h>

#include "generate/generate.h"
#include "support/canvas_rig.h"
#include "support/proofreader.h"
#include "support/test.h"
#include "ui/map/landmarks.h"
#include "ui/map/map_view.h"

static Arena arena;
static Level level;
static Snapshot now;
static Explored explored;
static MapImage image;

static void open_level(const char *name) {
    arena_free(&arena);
    Error error = {0};
    assert_true(
        level_open(&arena, assets_search_path(canvas_rig_ui()->assets), name, &level, &error));
    now = (Snapshot){.player_count = 1,
                     .players[0].at_m = level_find_thing(&level, THING_START)->place.at_m};
    explored = explored_start(&arena, &level);
    memset(explored.seen, true, (size_t)level.width * (size_t)level.height);
    explored.bounds_m = level.rooms.items[0].area_m;
    image = map_image_create(&arena, 1);
    map_image_paint(&image, &explored);
}

static void draw(void) {
    canvas_rig_ui()->proofread = proofreader_read;
    proofreader_begin();
    Canvas canvas = canvas_rig_canvas(CANVAS_WIDTH, CANVAS_HEIGHT);
    map_draw(&canvas, &(MapView){&image, &explored, &now, {70, 70, 1140, 570}});
}

TEST(the_landmark_of_every_page_is_named_once_it_has_been_seen) {
    static const char *const LEVELS[] = {"beach-1", "beach-2", "beach-3", "beach-4",
                                         "beach-g1-7-64-5"};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        open_level(LEVELS[i]);
        draw();
        int pages = 0;
        for (uint32_t t = 0; t < level.things.count; t++) {
            const Thing *page = &level.things.items[t];
            if (page->kind != THING_CLUE) continue;
            const PropInfo *info = prop_info(page->sketch);
            if (!info && strcmp(page->sketch, "pier") != 0) continue;
            const char *name = info ? info->landmark.name : "Pier";
            if (!proofreader_find(name)) fail_msg("%s does not name %s", LEVELS[i], name);
            pages++;
        }
        assert_true(pages >= 2);
        memset(explored.seen, false, (size_t)level.width * (size_t)level.height);
        assert_int_equal(landmarks_seen(&explored).count, 0);
    }
}

TEST(a_makers_own_model_takes_the_title_of_the_page_that_sketches_it) {
    open_level("beach-1");
    Thing *page = (Thing *)level_find_thing(&level, THING_CLUE);
    Prop *prop = &level.props.items[0];
    prop->model = page->sketch = "totem";
    prop->place.at_m = box2_centre(explored.bounds_m);
    page->title = "Old Totem";
    draw();
    assert_non_null(proofreader_find("Old Totem"));
}

TEST(a_find_is_marked_with_coins_and_a_hole_is_as_wide_as_in_the_sand) {
    open_level("beach-1");
    level.things.items[0] = (Thing){.kind = THING_ITEM, .required = true};
    now.thing_count = now.hole_count = 1;
    now.things[0] = (ThingSnapshot){THING_PRESENT, .at_m = now.players[0].at_m};
    now.holes[0] = (Hole){now.players[0].at_m, .strokes = HOLE_FULL_STROKES};
    draw();
    assert_true(canvas_rig_bounds_px("ui/coins.png").min.x < FLT_MAX);
    assert_true(canvas_rig_bounds_px("ui/book.png").min.x == FLT_MAX);

    size_t count = (size_t)MAP_IMAGE_WIDTH_PX * MAP_IMAGE_HEIGHT_PX;
    uint32_t *before = ARENA_NEW(&arena, uint32_t, count), *after = image.texture.pixels;
    memcpy(before, after, count * sizeof *before);
    map_image_add_holes(&image, &now);
    float changed_px = 0;
    for (size_t i = 0; i < count; i++) changed_px += (float)(before[i] != after[i]);
    float radius_px =
        HOLE_RADIUS_M * MAP_IMAGE_WIDTH_PX / (image.area_m.max.x - image.area_m.min.x);
    assert_true(fabsf(sqrtf(changed_px / PI) - radius_px) < 1);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_landmark_of_every_page_is_named_once_it_has_been_seen),
        cmocka_unit_test(a_makers_own_model_takes_the_title_of_the_page_that_sketches_it),
        cmocka_unit_test(a_find_is_marked_with_coins_and_a_hole_is_as_wide_as_in_the_sand),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
