// How the view shows the thief, lurker, brute, first mate, cat and rival.
#include "scene/effects/sprites.h"
#include "scene/morph_model.h"
#include "scene/node_model.h"
#include "scene/transform.h"
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

static const char HALL[] = "############\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "############\n";
enum { GHOST_ID = 7 };

static ViewRig *rig;

static void open_hall(const char *ghost_model) {
    Level level =
        drawn_map_import((DrawnMap){HALL,
                                    POINT(5, "item", 8.5, 2.5, "") POINT(6, "mate", 9.5, 2.5, "")
                                        POINT(7, "picture", 10.9, 2.5, ""),
                                    WITH("ghosts", 5) WITH("figureheads", 1) WITH("thieves", 1)
                                        WITH("lurkers", 1) WITH("brutes", 1)});
    level.ghost_models[COMMON_GHOST_KIND] = ghost_model[0] ? ghost_model : NULL;
    rig = view_rig_open(level);
    rig->now.players[0].at_m = (Vec2){1.5f, 2.5f};
    rig->frame.hide_hands = true;
}

static int close_hall(__attribute__((unused)) void **state) {
    view_rig_close(rig);
    return 0;
}

static GhostSnapshot *add_ghost(GhostKind kind, GhostState state) {
    rig->now.ghost_count = 1;
    rig->now.ghosts[0] =
        (GhostSnapshot){GHOST_ID, kind, state, .at_m = {8, 2.5f}, .yaw_rad = PI, .health = 1};
    return &rig->now.ghosts[0];
}

static void happen(EventKind kind, int32_t value) {
    view_tick(rig->view, &rig->now,
              &(Events){1, {{kind, GHOST_ID, value, rig->now.ghosts[0].at_m}}});
}

// The name that the model itself gives to the animation that the first puppet is playing.
static const char *playing(const char *model) {
    const GhostDraw *draw = &view_rig_after(rig, 20)->ghosts[0];
    const MorphModel *morph_model = assets_morph_model(rig->assets, model);
    assert_int_equal(rig->scene.ghost_count, 1);
    assert_ptr_equal(draw->mesh, &morph_model->mesh);
    for (int clip = 0; clip < CLIP_COUNT; clip++)
        if (draw->from_frame - morph_model->clips[clip].first_frame <
            morph_model->clips[clip].frame_count)
            return morph_model->clips[clip].name;
    return "";
}

typedef struct {
    int count;
    float width_m; // of the last
    Vec3 at_m;
} Shown;

static Shown shown(Sprite sprite) {
    Shown found = {0};
    for (uint32_t i = 0; i < rig->scene.sprite_count; i++) {
        const SpriteVertex *corners = rig->scene.sprites[i];
        if ((int)(4 * corners[0].uv.x) + 4 * (int)(4 * corners[0].uv.y) != (int)sprite) continue;
        found = (Shown){found.count + 1, vec3_distance(corners[0].at_m, corners[1].at_m),
                        vec3_lerp(corners[0].at_m, corners[2].at_m, 0.5f)};
    }
    return found;
}

TEST(each_kind_has_its_own_model_and_an_animation_for_what_it_does) {
    static const struct {
        GhostKind kind;
        GhostState state;
        const char *model, *animation;
    } CASES[] = {
        {GHOST_THIEF, GHOST_SNATCHING, "thief", "snatch"},
        {GHOST_THIEF, GHOST_FLEEING, "thief", "flee"},
        {GHOST_LURKER, GHOST_HIDING, "lurker", "hide"},
        {GHOST_LURKER, GHOST_WINDING_UP, "lurker", "windup"},
        {GHOST_BRUTE, GHOST_WINDING_UP, "brute", "windup"},
        {GHOST_BRUTE, GHOST_STAGGERED, "brute", "hurt"},
        {GHOST_MATE, GHOST_CASTING, "mate", "cast"},
        {GHOST_MATE, GHOST_HIDING, "mate", "hide"},
    };
    open_hall("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        GhostSnapshot *ghost = add_ghost(CASES[i].kind, CASES[i].state);
        ghost->id += i;
        ghost->progress = 0.3f;
        ghost->carried = ghost->kind == GHOST_THIEF;
        assert_string_equal(playing(CASES[i].model), CASES[i].animation);
    }
}

TEST(a_brute_ducks_behind_his_lid_for_as_long_as_the_beam_is_on_it) {
    open_hall("");
    add_ghost(GHOST_BRUTE, GHOST_HUNTING)->guarded = true;
    rig->now.players[0].beaming = true;
    assert_string_equal(playing("brute"), "move");
    happen(EVENT_GHOST_BLOCKED, 0);
    view_rig_after(rig, 60);
    assert_string_equal(playing("brute"), "guard");
    rig->now.players[0].yaw_rad = 1;
    view_rig_after(rig, 30);
    assert_string_equal(playing("brute"), "move");
}

// How far the sawhorse's foot has been carried from the floor.
static float sawhorse_m(void) {
    const Mesh *mesh = &assets_node_model(rig->assets, "sawhorse")->mesh;
    float least_m = 9;
    for (uint32_t i = 0; i < rig->scene.solids.count; i++)
        if (rig->scene.solids.items[i].mesh == mesh)
            least_m = min_float(
                least_m, transform_point(&rig->scene.solids.items[i].transform, (Vec3){0}).y);
    return least_m;
}

TEST(a_named_ghost_works_at_both_ends_scoffs_at_the_beam_and_takes_its_prop_down_with_it) {
    rig = view_rig_open(drawn_map_import((DrawnMap){
        HALL, POINT(5, "marker", 5, 2.5, "") POINT(6, "prop", 7.1, 2.5, WITH("kind", sawhorse))
                  POINT(7, "crew", 8, 2.5, WITH("model", carpenter) WITH("to", 5))}));
    PlayerSnapshot *player = &rig->now.players[0];
    player->at_m = (Vec2){1.5f, 2.5f};
    GhostSnapshot *ghost = add_ghost(GHOST_DECKHAND, GHOST_BUSY);
    ghost->part = 1;
    ghost->guarded = true;
    assert_string_equal(playing("carpenter"), "habit");
    assert_float_equal(sawhorse_m(), 0, 0.01f);

    player->beaming = true;
    happen(EVENT_GHOST_BLOCKED, 0);
    assert_string_equal(playing("carpenter"), "guard");
    player->beaming = false;
    ghost->at_m.x = 5;
    view_rig_after(rig, 60);
    assert_string_equal(playing("carpenter"), "errand");

    ghost->state = GHOST_STAGGERED;
    rig->now.parts[0] = (PartSnapshot){.step = 1, .progress = 0.5f};
    assert_string_equal(playing("carpenter"), "undone");
    assert_true(sawhorse_m() < -0.2f);
    rig->now.parts[0].progress = 1;
    assert_string_equal(playing("carpenter"), "hurt");
}

TEST(a_figurehead_is_found_in_a_new_pose_each_time_and_never_seen_to_move) {
    open_hall("");
    GhostSnapshot *ghost = add_ghost(GHOST_FIGUREHEAD, GHOST_HUNTING);
    uint32_t last_frame = UINT32_MAX;
    for (int look = 0; look < 4; look++) {
        ghost->state = GHOST_HUNTING;
        assert_string_equal(playing("figurehead_ghost"), "move");
        ghost->state = GHOST_HELD;
        GhostDraw first = view_rig_after(rig, 1)->ghosts[0],
                  later = view_rig_after(rig, 30)->ghosts[0];
        assert_true(first.from_frame == later.from_frame && first.blend == 0 && later.blend == 0);
        assert_int_not_equal(first.from_frame, last_frame);
        last_frame = first.from_frame;
    }
}

TEST(a_lurker_shows_only_as_a_face_in_its_picture_which_swells_as_it_stirs) {
    open_hall("");
    GhostSnapshot *lurker = add_ghost(GHOST_LURKER, GHOST_LURKING);
    lurker->lair = (int32_t)rig->level.props.count;
    assert_int_equal(view_rig_after(rig, 40)->ghost_count, 0);
    Shown waiting = shown(SPRITE_EYE);
    assert_int_equal(waiting.count, 2);
    assert_true(vec2_distance(vec3_to_map(waiting.at_m), prop_with_id(&rig->level, 7).place.at_m) <
                0.4f);
    lurker->state = GHOST_STIRRING;
    lurker->progress = 0.3f;
    assert_int_equal(view_rig_after(rig, 2)->ghost_count, 1);
    assert_true(shown(SPRITE_EYE).width_m > 1.15f * waiting.width_m);
}

TEST(a_stolen_find_rides_in_the_thiefs_hand_and_falls_to_the_floor) {
    open_hall("");
    uint32_t index =
        (uint32_t)(level_find_thing(&rig->level, THING_ITEM) - rig->level.things.items);
    add_ghost(GHOST_THIEF, GHOST_FLEEING)->carried = (int32_t)index + 1;
    rig->now.things[index] = (ThingSnapshot){THING_CARRIED, .at_m = {8, 2.5f}};
    view_rig_after(rig, 30);
    assert_true(shown(SPRITE_SHAFT).at_m.y > 2.2f); // the thread of light over a find
    rig->now.things[index].state = THING_PRESENT;
    view_rig_after(rig, 90);
    assert_true(shown(SPRITE_SHAFT).count == 1 && shown(SPRITE_SHAFT).at_m.y < 1.5f);
}

TEST(the_mates_lane_follows_her_aim_up_to_the_wall) {
    open_hall("");
    GhostSnapshot *mate = add_ghost(GHOST_MATE, GHOST_CASTING);
    mate->progress = 0.7f;
    view_rig_after(rig, 1);
    Shown lane = shown(SPRITE_CHEVRON);
    assert_true(lane.count > 5 && lane.at_m.x > 1 && lane.at_m.x < 2 &&
                fabsf(lane.at_m.z - 2.5f) < 0.01f);
    mate->state = GHOST_RECOVERING;
    uint32_t without_books = view_rig_after(rig, 1)->solids.count;
    assert_int_equal(shown(SPRITE_CHEVRON).count, 0);
    happen(EVENT_GHOST_THREW, 600);
    assert_true(view_rig_after(rig, 5)->solids.count > without_books);
}

TEST(the_cat_is_solid_and_leaves_prints_only_while_it_leads) {
    open_hall("");
    CatSnapshot *cat = &rig->now.cat;
    *cat = (CatSnapshot){CAT_FOLLOWING, {5, 2.5f}, .speed_m_s = 1};
    assert_string_equal(playing("cat"), "move");
    assert_true(rig->scene.ghosts[0].alive && shown(SPRITE_PAW).count == 0);
    *cat = (CatSnapshot){CAT_LEADING, {6, 2.5f}, .speed_m_s = 3};
    assert_string_equal(playing("cat"), "trot");
    assert_int_equal(shown(SPRITE_PAW).count, 1);
    *cat = (CatSnapshot){CAT_WAITING, {6, 2.5f}};
    assert_string_equal(playing("cat"), "look");
    cat->state = CAT_HISSING;
    assert_string_equal(playing("cat"), "hiss");
}

// The cat's model is a third of the size, and has no wind-up.
TEST(a_levels_own_ghost_is_brought_to_size_and_makes_do_with_its_animations) {
    open_hall("cat");
    add_ghost(GHOST_DECKHAND, GHOST_WINDING_UP);
    assert_string_equal(playing("cat"), "idle");
    Box3 box_m = transform_box(&rig->scene.ghosts[0].transform,
                               assets_morph_model(rig->assets, "cat")->bounds_m);
    assert_true(box_m.min.y > 0 && box_m.max.y > 1.4f && box_m.max.y < 2);
}

TEST(the_rival_is_faint_and_is_gone_when_she_would_block_the_view) {
    open_hall("");
    PlayerSnapshot rival = {.at_m = {7, 2.5f}, .velocity_m_s = {3, 0}};
    rig->frame.rival = &rival;
    assert_string_equal(playing("librarian"), "move");
    assert_true(rig->scene.ghosts[0].opacity < 0.5f);
    rival.at_m.x = 2;
    assert_int_equal(view_rig_after(rig, 1)->ghost_count, 0);
}

#define CASE(name) cmocka_unit_test_teardown(name, close_hall)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_kind_has_its_own_model_and_an_animation_for_what_it_does),
        CASE(a_brute_ducks_behind_his_lid_for_as_long_as_the_beam_is_on_it),
        CASE(a_named_ghost_works_at_both_ends_scoffs_at_the_beam_and_takes_its_prop_down_with_it),
        CASE(a_figurehead_is_found_in_a_new_pose_each_time_and_never_seen_to_move),
        CASE(a_lurker_shows_only_as_a_face_in_its_picture_which_swells_as_it_stirs),
        CASE(a_stolen_find_rides_in_the_thiefs_hand_and_falls_to_the_floor),
        CASE(the_mates_lane_follows_her_aim_up_to_the_wall),
        CASE(the_cat_is_solid_and_leaves_prints_only_while_it_leads),
        CASE(a_levels_own_ghost_is_brought_to_size_and_makes_do_with_its_animations),
        CASE(the_rival_is_faint_and_is_gone_when_she_would_block_the_view),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
