// Lamps that are lit one by one, as the Scene's light map and vertices show them.
#include <stdlib.h>
#include <string.h>

#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

static const char HALL[] = "############\n"
                           "#......S...#\n"
                           "#......S...#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "############\n";

#define LAMPS(first_lit)                                                                           \
    POINT(1, "start", 1.5, 3, "")                                                                  \
    POINT(2, "lamp", 5, 2, WITH("lit", first_lit))                                                 \
    POINT(3, "lamp", 9, 4, WITH("lit", false))                                                     \
    POINT(4, "prop", 4, 4, WITH_TEXT("kind", "desk"))                                              \
    POINT(5, "lamp", 2, 1.5, WITH_TEXT("kind", "server_rack"))

static Arena arena;

typedef struct {
    const uint8_t *texels;
    size_t texel_bytes;
    const VertexLight *lights;
    uint32_t light_count;
} Baked;

static ViewRig *open_hall(const char *objects) {
    ViewRig *rig = view_rig_open(drawn_map_import((DrawnMap){HALL, objects}));
    rig->now.prop_count = rig->level.props.count;
    for (uint32_t i = 0; i < rig->now.prop_count; i++)
        rig->now.props[i] = rig->level.props.items[i].dead ? PROP_DARK : 0;
    view_start(rig->view, &rig->now);
    return rig;
}

// Some seconds on, when every flare has settled and what is out of sight has caught up.
static Baked settled(ViewRig *rig) {
    for (int frame = 0; frame < 240; frame++) view_rig_after(rig, 1);
    const Scene *scene = &rig->scene;
    size_t bytes = 4 * (size_t)scene->lightmap->width * (size_t)scene->lightmap->height;
    uint32_t count = scene->baked->lights.count;
    return (Baked){arena_copy(&arena, scene->lightmap->pixels, bytes, 1), bytes,
                   arena_copy(&arena, scene->baked->lights.items, count, sizeof(VertexLight)),
                   count};
}

// The most by which any byte of an amount differs.
static int difference(Baked a, Baked b) {
    assert_true(a.texel_bytes == b.texel_bytes && a.light_count == b.light_count);
    int most = 0;
    for (size_t i = 0; i < a.texel_bytes; i++) most = max_int(most, abs(a.texels[i] - b.texels[i]));
    for (uint32_t i = 0; i < a.light_count; i++)
        for (int channel = 0; channel < 4; channel++)
            most = max_int(most, abs(a.lights[i].amount[channel] - b.lights[i].amount[channel]));
    return most;
}

TEST(a_lamp_lit_in_play_gives_the_light_that_it_would_have_been_baked_with) {
    ViewRig *rig = open_hall(LAMPS(true));
    Baked for_good = settled(rig);
    view_rig_close(rig);
    rig = open_hall(LAMPS(false));
    assert_true(difference(settled(rig), for_good) > 100);
    rig->now.props[0] = 0;
    assert_in_range(difference(settled(rig), for_good), 0, 2);
    view_rig_close(rig);
}

TEST(the_light_follows_from_the_snapshot_whatever_came_before) {
    ViewRig *rig = open_hall(LAMPS(false));
    Baked dark = settled(rig);
    rig->now.props[0] = 0;
    Baked one = settled(rig);
    rig->now.props[1] = 0;
    Baked warm = settled(rig);
    rig->now.props[1] = PROP_DARK;
    assert_int_equal(difference(settled(rig), one), 0);
    rig->now.props[0] = PROP_GONE;
    assert_int_equal(difference(settled(rig), dark), 0);
    rig->now.props[0] = rig->now.props[1] = 0;
    view_start(rig->view, &rig->now); // as when a replay is sought
    assert_int_equal(difference(settled(rig), warm), 0);
    view_rig_close(rig);
}

TEST(nothing_is_sent_to_the_renderer_again_while_no_lamp_changes) {
    ViewRig *rig = open_hall(LAMPS(false));
    rig->now.props[0] = 0;
    settled(rig);
    uint32_t texels = rig->scene.lightmap->revision, vertices = rig->scene.baked->revision;
    assert_true(texels > 0 && vertices > 0);
    settled(rig);
    assert_int_equal(rig->scene.lightmap->revision, texels);
    assert_int_equal(rig->scene.baked->revision, vertices);
    view_rig_close(rig);
}

TEST(a_renderer_that_takes_only_what_is_said_to_have_changed_misses_nothing) {
    ViewRig *rig = open_hall(LAMPS(false));
    Baked copy = settled(rig);
    const Texture *map = rig->scene.lightmap;
    const BakedLight *baked = rig->scene.baked;
    rig->now.props[0] = rig->now.props[1] = 0;
    for (int frame = 0; frame < 300; frame++) {
        uint32_t texels = map->revision, vertices = baked->revision;
        rig->frame.yaw_rad = 0.05f * (float)frame;
        view_rig_after(rig, 1);
        size_t row_bytes = 4 * (size_t)map->width;
        for (int row = 0; map->revision == texels + 1 && row < map->height; row++)
            if (map->changed_rows[row])
                memcpy((uint8_t *)copy.texels + row * row_bytes, texture_texel(map, 0, row),
                       row_bytes);
        for (uint32_t i = 0; baked->revision == vertices + 1 && i < baked->changed_count; i++)
            for (uint32_t at = baked->changed[i].first; at < baked->changed[i].end; at++)
                ((VertexLight *)copy.lights)[at] = baked->lights.items[at];
    }
    assert_int_equal(difference(copy, settled(rig)), 0);
    view_rig_close(rig);
}

static int most_light_while_catching(bool no_flashes) {
    ViewRig *rig = open_hall(LAMPS(false));
    Comfort comfort = DEFAULT_COMFORT;
    comfort.no_flashes = no_flashes;
    rig->frame.comfort = &comfort;
    rig->frame.no_culling = true;
    rig->now.props[0] = 0;
    int most = 0, sum = 0;
    for (int frame = 0; frame < 90; frame++) {
        const BakedLight *baked = view_rig_after(rig, 1)->baked;
        sum = 0;
        for (uint32_t i = 0; i < baked->lights.count; i++) sum += baked->lights.items[i].amount[2];
        most = max_int(most, sum);
    }
    view_rig_close(rig);
    return (int)(100.0 * most / sum);
}

TEST(a_lamp_flares_as_it_catches_unless_flashes_are_turned_off) {
    assert_true(most_light_while_catching(false) > 125);
    assert_int_equal(most_light_while_catching(true), 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_lit_in_play_gives_the_light_that_it_would_have_been_baked_with),
        cmocka_unit_test(the_light_follows_from_the_snapshot_whatever_came_before),
        cmocka_unit_test(nothing_is_sent_to_the_renderer_again_while_no_lamp_changes),
        cmocka_unit_test(a_renderer_that_takes_only_what_is_said_to_have_changed_misses_nothing),
        cmocka_unit_test(a_lamp_flares_as_it_catches_unless_flashes_are_turned_off),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
