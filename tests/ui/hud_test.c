// The HUD, read from the quads that it draws.
#include "base/timer.h"
#include "support/canvas_rig.h"
#include "support/test.h"
#include "ui/hud/hud.h"
#include "ui/hud/hud_state.h"

enum { EXIT, ITEM };

static Cell cell = {.kind = CELL_FLOOR};
static Room room = {.name = ""};
static Thing things[] = {[EXIT] = {.kind = THING_EXIT, .place.at_m = {0, -20}},
                         [ITEM] = {.kind = THING_ITEM, .required = true}};
static LevelEvent script = {.text = "Somewhere among the shelves, somebody says shh."};
static const Level LEVEL = {.width = 1,
                            .height = 1,
                            .cells = &cell,
                            .rooms = {&room, 1},
                            .things = {things, 2},
                            .events = {&script, 1},
                            .time_limit_s = 60};
static const HudKeys KEYS = {{"Z", "Q", "S", "D"}, "Left", "Right", "E", "Shift", "R", "Tab",
                             {"1", "2", "3"}};

static Snapshot now;
static Hud *hud;

// The player is at the origin, and the exit is shut.
static int start(void **state) {
    (void)state;
    now = (Snapshot){.players[0] = {.health = 5, .max_health = 5, .battery = 1, .stamina = 1},
                     .required_total = 1,
                     .total = 2,
                     .things[EXIT].locked = true};
    hud = hud_create(&LEVEL, NULL);
    hud_start(hud, &now);
    return 0;
}

static int stop(void **state) {
    (void)state;
    hud_destroy(hud);
    return 0;
}

static void tell(Event event) { hud_tick(hud, &now, &(Events){1, {event}}); }

static void wait_ticks(int count) {
    for (int i = 0; i < count; i++) hud_tick(hud, &now, &(Events){0});
}

static uint32_t draw(float yaw_rad, int width_px, int height_px) {
    Canvas canvas = canvas_rig_canvas(width_px, height_px);
    hud_draw(hud, &canvas, canvas_rig_scene(), &(HudFrame){1, yaw_rad, &KEYS});
    return canvas_rig_scene()->overlay.quad_count;
}

// Where an image is in a 720p window.
static Box2 find(const char *image, float yaw_rad) {
    draw(yaw_rad, 1280, 720);
    return canvas_rig_bounds_px(image);
}

static bool is_shown(const char *image) { return find(image, 0).min.x < FLT_MAX; }

TEST(with_everything_on_show_only_the_dot_is_in_the_middle) {
    now.players[0] = (PlayerSnapshot){.health = 3,
                                      .max_health = 5,
                                      .spare_batteries = 2,
                                      .pieces = 7,
                                      .has_tool = {true, true, true},
                                      .has_key = {true, true, true}};
    now.score = (Score){.total = 12500, .chain = 3, .chain_left = 0.5f};
    now.boss_phases[GHOST_CAPTAIN] = 1;
    hud_teach(hud, 0);
    tell((Event){EVENT_SCRIPT});
    tell((Event){EVENT_DOOR_LOCKED, .value = 2});
    wait_ticks(30);

    static const int SIZES[][2] = {{1280, 720}, {1024, 768}, {3440, 1440}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Vec2 half_px = {(float)SIZES[i][0] / 2, (float)SIZES[i][1] / 2};
        Box2 middle_px = box2_around(half_px, vec2_scale(half_px, 0.4f));
        Box2 dot_px = box2_around(half_px, vec2_scale(half_px, 0.02f));
        uint32_t count = draw(0, SIZES[i][0], SIZES[i][1]), dot_quads = 0;
        assert_in_range(count, 500, OVERLAY_MAX_QUADS / 2);
        for (uint32_t quad = 0; quad < count; quad++) {
            Box2 quad_px = canvas_rig_quad_px(quad);
            if (!box2_overlap(quad_px, middle_px)) continue;
            assert_true(box2_contains(dot_px, quad_px.min) && box2_contains(dot_px, quad_px.max));
            dot_quads++;
        }
        assert_true(dot_quads > 0);
    }
}

TEST(a_hit_points_to_where_it_came_from_as_the_player_turns_and_then_fades) {
    tell((Event){EVENT_PLAYER_HIT, .at_m = {0, 2}});
    assert_true(box2_centre(find("ui/hit.png", 0)).x > 800);
    assert_true(box2_centre(find("ui/hit.png", PI)).x < 480);
    assert_true(box2_centre(find("ui/hit.png", PI / 2)).y < 200);
    wait_ticks(2 * TICKS_PER_S);
    assert_false(is_shown("ui/hit.png"));
}

TEST(a_line_gives_way_to_the_next_after_a_glance) {
    tell((Event){EVENT_SCRIPT});
    tell((Event){EVENT_SCRIPT});
    wait_ticks(2 * TICKS_PER_S);
    assert_int_equal(hud->line_count, 2);
    wait_ticks(2 * TICKS_PER_S / 3);
    assert_int_equal(hud->line_count, 1);
}

TEST(a_find_flies_to_the_counter) {
    Box2 counter_px = find("ui/book.png", 0);
    tell((Event){EVENT_ITEM_COLLECTED, ITEM, 100});
    assert_true(find("ui/book.png", 0).max.x > 600);
    wait_ticks(35);
    assert_in_range(find("ui/book.png", 0).max.x, counter_px.max.x + 20, 400);
    wait_ticks(TICKS_PER_S);
    assert_float_equal(find("ui/book.png", 0).max.x, counter_px.max.x, 0.01f);
}

TEST(the_marker_appears_when_the_exit_opens_on_the_side_that_it_lies) {
    assert_false(is_shown("ui/door.png"));
    now.things[EXIT].locked = false;
    wait_ticks(1);
    assert_true(box2_centre(find("ui/door.png", 0)).x < 200);
    assert_true(box2_centre(find("ui/door.png", PI)).x > 1080);
}

TEST(a_locked_door_shows_the_key_that_it_needs) {
    tell((Event){EVENT_DOOR_LOCKED, .value = 2});
    assert_true(is_shown("ui/key_2.png"));
    assert_false(is_shown("ui/key_1.png"));
}

TEST(a_prompt_stays_until_the_player_has_done_it_and_never_comes_back) {
    uint32_t plain_quads = draw(0, 1280, 720);
    hud_teach(hud, 0);
    wait_ticks(10 * TICKS_PER_S);
    assert_true(draw(0, 1280, 720) > plain_quads + 30);

    now.players[0].velocity_m_s = (Vec2){3, 0};
    wait_ticks(2 * TICKS_PER_S);
    assert_int_equal(hud_learnt(hud), 1u << LESSON_MOVE);
    now.players[0].velocity_m_s = (Vec2){0, 0};
    hud_start(hud, &now);
    wait_ticks(TICKS_PER_S);
    assert_int_equal(draw(0, 1280, 720), plain_quads);
}

TEST(a_ghost_that_winds_up_out_of_view_is_pointed_out) {
    now.ghost_count = 1;
    now.ghosts[0] = (GhostSnapshot){.id = 1, .state = GHOST_HUNTING, .at_m = {0, 2}};
    wait_ticks(1);
    assert_false(is_shown("ui/ghost.png"));
    now.ghosts[0].state = GHOST_WINDING_UP;
    wait_ticks(1);
    assert_true(is_shown("ui/ghost.png"));
    assert_true(box2_centre(find("ui/ghost.png", 0)).x > 800);
    assert_true(box2_centre(find("ui/ghost.png", -PI / 2)).y > 520);
    assert_true(find("ui/ghost.png", PI / 2).min.x == FLT_MAX);
}

TEST(while_the_beam_is_taught_a_ghost_behind_is_pointed_out_from_afar) {
    hud_teach(hud, 0);
    now.ghost_count = 1;
    now.ghosts[0] = (GhostSnapshot){.id = 1, .state = GHOST_HUNTING, .at_m = {-8, 0}};
    wait_ticks(TICKS_PER_S);
    assert_true(is_shown("ui/ghost.png"));
    hud_teach(hud, 1u << LESSON_BEAM);
    wait_ticks(TICKS_PER_S);
    assert_false(is_shown("ui/ghost.png"));
}

TEST(a_player_is_told_at_the_start_what_to_find) {
    hud_teach(hud, 0);
    assert_true(find("ui/book.png", 0).max.x < 200);
    for (; now.tick < TICKS_PER_S; now.tick++) wait_ticks(1);
    assert_true(find("ui/book.png", 0).max.x > 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(with_everything_on_show_only_the_dot_is_in_the_middle,
                                        start, stop),
        cmocka_unit_test_setup_teardown(
            a_hit_points_to_where_it_came_from_as_the_player_turns_and_then_fades, start, stop),
        cmocka_unit_test_setup_teardown(a_line_gives_way_to_the_next_after_a_glance, start, stop),
        cmocka_unit_test_setup_teardown(a_find_flies_to_the_counter, start, stop),
        cmocka_unit_test_setup_teardown(
            the_marker_appears_when_the_exit_opens_on_the_side_that_it_lies, start, stop),
        cmocka_unit_test_setup_teardown(a_locked_door_shows_the_key_that_it_needs, start, stop),
        cmocka_unit_test_setup_teardown(
            a_prompt_stays_until_the_player_has_done_it_and_never_comes_back, start, stop),
        cmocka_unit_test_setup_teardown(a_ghost_that_winds_up_out_of_view_is_pointed_out, start,
                                        stop),
        cmocka_unit_test_setup_teardown(
            while_the_beam_is_taught_a_ghost_behind_is_pointed_out_from_afar, start, stop),
        cmocka_unit_test_setup_teardown(a_player_is_told_at_the_start_what_to_find, start, stop),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
