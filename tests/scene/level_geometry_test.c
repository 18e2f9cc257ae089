// Levels unlike the campaign's, which a player may make or a packed file may hold.
#include "scene/geometry/level_geometry.h"

#include "base/rng.h"
#include "level/pack.h"
#include "scene/geometry/geometry_loader.h"
#include "scene/lighting/atlas.h"
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

static const char BEACH[] = WITH_TEXT("theme", "beach");

static Arena arena;
static Assets *assets;
static Level level;
static LevelGeometry geometry;

static void load(DrawnMap map) {
    arena_free(&arena);
    level = drawn_map_import(map);
    GeometryLoader *loader = level_geometry_begin(&geometry, &arena, &arena, assets, &level);
    while (level_geometry_load_step(loader) < 1) continue;
}

// Of the built vertices within a cell that face up, or down.
static float highest_facing_m(int x, int y, int up) {
    float highest_m = -LEVEL_SKY_M;
    for (uint32_t i = 0; i < geometry.built.vertices.count; i++) {
        const Vertex *vertex = &geometry.built.vertices.items[i];
        if (vertex->normal[1] * up > 64 &&
            box2_contains((Box2){{x - 0.01f, y - 0.01f}, {x + 1.01f, y + 1.01f}},
                          vec3_to_map(vertex->position_m)))
            highest_m = max_float(highest_m, vertex->position_m.y);
    }
    return highest_m;
}

static float terrain_at_m(int x, int y) {
    return geometry.terrain
        .undug_m[((y + TERRAIN_MARGIN_M) * geometry.terrain.texture.width + x + TERRAIN_MARGIN_M) *
                 TERRAIN_TEXELS_PER_M];
}

TEST(charts_shrink_to_fit_the_light_map_and_do_not_overlap) {
    enum { COUNT = 3000, TOP_PX = 800 };
    arena_free(&arena);
    Chart *charts = ARENA_NEW(&arena, Chart, COUNT);
    for (int i = 0; i < COUNT; i++)
        charts[i] =
            (Chart){{{0, 0, 0}, {1 + i % 5, 0, 0}, {0}, {0, 1 + i % 40, 0}}, .px_per_m = 10};
    int height_px = atlas_pack(charts, COUNT, TOP_PX, 1);
    assert_in_range(height_px, MAX_LIGHTMAP_HEIGHT_PX * 3 / 4, MAX_LIGHTMAP_HEIGHT_PX);
    bool *used = ARENA_NEW(&arena, bool, (size_t)LIGHTMAP_WIDTH_PX *height_px);
    for (const Chart *chart = charts; chart < charts + COUNT; chart++) {
        assert_in_range(chart->y_px, TOP_PX, height_px - chart->height_px);
        assert_in_range(chart->x_px, 0, LIGHTMAP_WIDTH_PX - chart->width_px);
        for (int y = chart->y_px; y < chart->y_px + chart->height_px; y++) {
            for (int x = chart->x_px; x < chart->x_px + chart->width_px; x++) {
                assert_false(used[y * LIGHTMAP_WIDTH_PX + x]);
                used[y * LIGHTMAP_WIDTH_PX + x] = true;
            }
        }
    }
}

TEST(a_wall_under_the_sky_has_a_top_and_hides_only_what_is_below_it) {
    load((DrawnMap){":::\n:#:\n:::\n", "", BEACH});
    assert_true(highest_facing_m(1, 1, 1) > 3);
    load((DrawnMap){"...\n.#.\n...\n", "", WITH("ceilingHeight", 0)});
    assert_float_equal(highest_facing_m(1, 1, 1), 3, 0);
    assert_true(geometry.opaque_to_m[4] < 3);
    assert_true(terrain_exists(&geometry.terrain)); // which brings the sky
}

TEST(a_roof_on_the_beach_rests_on_the_walls_of_its_room) {
    load((DrawnMap){":::::\n:###:\n:###:\n:###:\n:::::\n",
                    AREA(1, "room", 1, 1, 3, 3, WITH("ceilingHeight", 3)), BEACH});
    assert_true(highest_facing_m(2, 2, 1) > 4.6f);
    assert_true(geometry.opaque_to_m[2 * 5 + 2] < 4.6f);
}

TEST(sand_and_water_in_a_library_keep_off_its_floor) {
    load((DrawnMap){"...:::..~\n...:::...\n...:::...\n", "", WITH("floorHeight", -2)});
    assert_true(terrain_at_m(1, 1) < -2.05f);
    assert_float_equal(terrain_at_m(4, 1), -2, 1e-5f);
    int shown = 0;
    for (int i = 0; i < geometry.terrain.patches_across * geometry.terrain.patches_down; i++) {
        assert_false(geometry.terrain.patches[i].tidal);
        shown += !geometry.terrain.patches[i].hidden;
    }
    assert_in_range(shown, 1, 6);
    assert_int_equal(geometry.terrain.open_sea.indices.count, 6);
}

TEST(rock_in_a_library_reaches_a_high_ceiling_and_casts_a_shadow) {
    load((DrawnMap){"..RRR..\n..RRR..\n..RRR..\n", "",
                    WITH("floorHeight", 30) WITH("ceilingHeight", 9)});
    assert_true(highest_facing_m(3, 1, 1) > 39);
    assert_float_equal(highest_facing_m(3, 1, -1), 39, 1e-4f);
    assert_true(occluders_block(&geometry.lighting.occluders, (Vec3){0.5f, 32, 1.5f},
                                (Vec3){6.5f, 32, 1.5f}));
}

TEST(walls_and_shelves_cast_shadows_at_any_height) {
    load((DrawnMap){"..#..S..\n", AREA(1, "room", 3, 0, 5, 1, WITH("floorHeight", 40)),
                    WITH("floorHeight", -40)});
    const Occluders *occluders = &geometry.lighting.occluders;
    assert_true(occluders_block(occluders, (Vec3){1.5f, 41, 0.5f}, (Vec3){3.5f, 41, 0.5f}));
    assert_true(occluders_block(occluders, (Vec3){3.5f, 41, 0.5f}, (Vec3){7.5f, 41, 0.5f}));
    assert_false(occluders_block(occluders, (Vec3){3.5f, 43, 0.5f}, (Vec3){7.5f, 43, 0.5f}));
}

TEST(a_crowd_of_far_lamps_does_not_put_out_a_near_one) {
    const char *objects = "";
    for (int i = 1; i <= 3 * MAX_LAMPS_PER_TILE; i++) {
        bool near = i == 2 * MAX_LAMPS_PER_TILE;
        objects = arena_format(
            files_arena(),
            "%s<object id='%d' type='lamp' x='%d.5' y='0.5'><properties>" WITH_TEXT("kind", "none")
                WITH("radius", 50) WITH_TEXT("group", "%d") "</properties></object>",
            objects, i, near ? 1 : 11, near ? 2 : 1);
    }
    load((DrawnMap){"............\n", objects});
    assert_int_equal(geometry.lighting.tiles[0].count, MAX_LAMPS_PER_TILE);
    assert_true(
        lighting_at(&geometry.lighting, (Vec3){1.5f, 0, 0.5f}, (Vec3){0, 1, 0}).amount[1 + 2] >
        0.5f);
}

TEST(signs_that_say_the_same_share_a_texture) {
    load((DrawnMap){"......\n", POINT(1, "sign", 1, 0.5, WITH_TEXT("text", "Hush"))
                                    POINT(2, "sign", 3, 0.5, WITH_TEXT("text", "Hush"))
                                        POINT(3, "sign", 5, 0.5, WITH_TEXT("text", "Maps"))});
    const PropInstance *signs = geometry.instances.items;
    assert_non_null(signs[0].lettering);
    assert_ptr_equal(signs[0].lettering, signs[1].lettering);
    assert_ptr_not_equal(signs[0].lettering, signs[2].lettering);
}

// An end of the range, or something ordinary.
static float extreme(Rng *rng, float low, float usual, float high) {
    uint32_t choice = rng_below(rng, 8);
    return choice == 0 ? low : choice == 1 ? high : usual * rng_between(rng, 0.5f, 1);
}

static Prop wild_prop(Rng *rng) {
    static const char *const MODELS[] = {"", "no_such_model", "book", "window"};
    Prop prop = {.model = MODELS[rng_below(rng, COUNT_OF(MODELS))], .picture = "", .text = ""};
    prop.place.at_m.x = extreme(rng, -LEVEL_MAX_REACH_M, 3, LEVEL_MAX_REACH_M);
    prop.place.at_m.y = extreme(rng, 0, 3, LEVEL_MAX_REACH_M);
    prop.place.base_m = extreme(rng, -LEVEL_MAX_HEIGHT_M, 1, LEVEL_MAX_HEIGHT_M);
    prop.place.scale = extreme(rng, 0.01f, 1, 100);
    prop.half_size_m.x = extreme(rng, 0, 1, LEVEL_MAX_SIDE);
    prop.height_m = extreme(rng, 0, 2, LEVEL_SKY_M);
    prop.light.kind = (uint8_t)rng_below(rng, LIGHT_KIND_COUNT);
    prop.light.strength = extreme(rng, 0, 1, 100);
    prop.light.radius_m = extreme(rng, 0.1f, 6, 100);
    return prop;
}

static Level wild_level(Rng *rng, Theme theme) {
    Level wild = drawn_map_import((DrawnMap){"...\n...\n...\n"});
    wild.theme = (uint8_t)theme;
    wild.ambient = extreme(rng, 0, 1, 100);
    wild.rooms.items[0].roof = (uint8_t)rng_below(rng, ROOF_STYLE_COUNT);
    wild.rooms.items[0].area_m.max.x = extreme(rng, 0, 3, LEVEL_MAX_REACH_M);
    for (int i = 0; i < 9; i++) {
        Cell *cell = &wild.cells[i];
        if (i > 0)
            cell->kind = (uint8_t)rng_below(rng, CELL_KIND_COUNT); // the start is on the first
        cell->floor_m = extreme(rng, -LEVEL_MAX_HEIGHT_M, 0.4f, LEVEL_MAX_HEIGHT_M);
        cell->ceiling_m = extreme(rng, -LEVEL_MAX_HEIGHT_M, 6, LEVEL_SKY_M);
        cell->terrain_m = extreme(rng, -LEVEL_MAX_HEIGHT_M, 0.4f, LEVEL_MAX_HEIGHT_M);
    }
    for (int i = 0; i < 4; i++) *ARRAY_PUSH(files_arena(), &wild.props) = wild_prop(rng);
    *ARRAY_PUSH(files_arena(), &wild.walls) =
        (Wall){.line_m = {{1, 1}, {1 + extreme(rng, 2e-4f, 2, 20), 1}}, .model = "fence_rope"};
    return wild;
}

static void assert_drawable(const Draw *draw, const Scene *scene) {
    for (int i = 0; i < 16; i++) assert_true(isfinite(draw->transform.raw[i / 4][i % 4]));
    for (uint32_t i = 0; i < draw->index_count; i++) {
        uint32_t index = draw->mesh->indices.items[draw->first_index + i];
        const Vertex *vertex = &draw->mesh->vertices.items[index];
        assert_true(isfinite(vec3_length(vertex->position_m) + vec2_length(vertex->uv)));
        assert_true(vertex->lightmap_px[1] < scene->lightmap->height);
        assert_true(draw->first_light < 0 ||
                    draw->first_light + index < scene->baked->lights.count);
    }
}

TEST(any_valid_level_gives_a_scene_that_can_be_drawn) {
    Rng rng = {3};
    for (int trial = 0; trial < 8; trial++) {
        Level wild = wild_level(&rng, trial % THEME_COUNT);
        assert_true(level_validate(&wild, "wild", &(Error){0}));
        ViewRig *rig = view_rig_open(wild);
        rig->frame.no_culling = true;
        const Scene *scene = view_rig_after(rig, 2);
        assert_true(scene->solids.count > 0);
        for (uint32_t i = 0; i < scene->solids.count; i++)
            assert_drawable(&scene->solids.items[i], scene);
        rig->frame.no_culling = false;
        uint32_t all = scene->solids.count;
        assert_true(view_rig_after(rig, 0)->solids.count <= all);
        view_rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(charts_shrink_to_fit_the_light_map_and_do_not_overlap),
        cmocka_unit_test(a_wall_under_the_sky_has_a_top_and_hides_only_what_is_below_it),
        cmocka_unit_test(a_roof_on_the_beach_rests_on_the_walls_of_its_room),
        cmocka_unit_test(sand_and_water_in_a_library_keep_off_its_floor),
        cmocka_unit_test(rock_in_a_library_reaches_a_high_ceiling_and_casts_a_shadow),
        cmocka_unit_test(walls_and_shelves_cast_shadows_at_any_height),
        cmocka_unit_test(a_crowd_of_far_lamps_does_not_put_out_a_near_one),
        cmocka_unit_test(signs_that_say_the_same_share_a_texture),
        cmocka_unit_test(any_valid_level_gives_a_scene_that_can_be_drawn),
    };
    assets = assets_create(NULL);
    int failures = cmocka_run_group_tests(tests, files_set_up, files_tear_down);
    assets_destroy(assets);
    arena_free(&arena);
    return failures;
}
