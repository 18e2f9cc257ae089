// The ghosts and surfaces that the build bakes, read back through the game's own loaders.
#include <stdlib.h>
#include <string.h>

#include "assets/formats/image.h"
#include "assets/formats/md2.h"
#include "assets/mods/search_path.h"
#include "content/ghosts/crew.h"
#include "content/props/surfaces.h"
#include "os/file.h"
#include "support/test.h"

// Those that attack.
static const char *const GHOSTS[] = {"deckhand",         "captain",     "lurker", "brute", "mate",
                                     "figurehead_ghost", "poltergeist", "gunner", "cook"};
static const float UNITS_PER_M = 32;

static Md2 load_ghost(Arena *arena, const char *name) {
    const char *path = data_own_path(arena, arena_format(arena, "models/%s.md2", name));
    Error error = {0};
    Bytes bytes = {0};
    Md2 model = {0};
    if (!file_read(arena, path, &bytes, &error) || !md2_decode(arena, path, bytes, &model, &error))
        fail_msg("%s", error.message);
    return model;
}

static const Md2Point *frame_of(const Md2 *model, const char *animation, bool last) {
    const Md2Animation *run = md2_animation(model, animation);
    return model->points +
           (run->first_frame + (last ? run->frame_count - 1 : 0)) * model->vertex_count;
}

// The area that the frame's extremes enclose, seen from the front.
static float frontage_m2(const Md2 *model, const Md2Point *frame) {
    float left = 0, right = 0, top = 0;
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        left = max_float(left, frame[i].position.y);
        right = min_float(right, frame[i].position.y);
        top = max_float(top, frame[i].position.z);
    }
    return (left - right) * top / (UNITS_PER_M * UNITS_PER_M);
}

static uint32_t number_at(const uint8_t *bytes, int size) {
    uint32_t number = 0;
    while (size-- > 0) number = number << 8 | bytes[size];
    return number;
}

TEST(every_fighter_has_all_six_animations) {
    static const char *const names[] = {"idle", "move", "windup", "attack", "hurt", "die"};
    Arena arena = {0};
    for (size_t g = 0; g < COUNT_OF(GHOSTS); g++) {
        Md2 model = load_ghost(&arena, GHOSTS[g]);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            assert_string_equal(md2_animation(&model, names[i])->name, names[i]);
    }
    arena_free(&arena);
}

TEST(an_attack_starts_where_its_windup_ends) {
    Arena arena = {0};
    for (size_t g = 0; g < COUNT_OF(GHOSTS); g++) {
        Md2 model = load_ghost(&arena, GHOSTS[g]);
        const Md2Point *end = frame_of(&model, "windup", true),
                       *start = frame_of(&model, "attack", false);
        for (uint32_t i = 0; i < model.vertex_count; i++)
            assert_true(vec3_distance(end[i].position, start[i].position) == 0);
    }
    arena_free(&arena);
}

TEST(a_ghost_looms_a_third_larger_when_it_winds_up) {
    Arena arena = {0};
    for (size_t g = 0; g < COUNT_OF(GHOSTS); g++) {
        Md2 model = load_ghost(&arena, GHOSTS[g]);
        assert_true(frontage_m2(&model, frame_of(&model, "windup", true)) >
                    frontage_m2(&model, frame_of(&model, "move", false)) * 4 / 3);
    }
    arena_free(&arena);
}

TEST(each_of_the_named_crew_has_every_act_and_a_size_that_the_game_leaves_alone) {
    static const char *const names[] = {"idle",  "windup", "attack", "hurt",  "die",
                                        "habit", "errand", "undone", "guard", "read"};
    Arena arena = {0};
    for (int crew = 0; crew < CREW_COUNT; crew++) {
        Md2 model = load_ghost(&arena, CREW_INFOS[crew].model);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            assert_string_equal(md2_animation(&model, names[i])->name, names[i]);
        assert_true(model.bounds.min.z > -0.2f * UNITS_PER_M &&
                    model.bounds.max.z < 3 * UNITS_PER_M);
    }
    arena_free(&arena);
}

// The game reads only the triangles, so nothing else would notice strips that had gone wrong.
TEST(the_strips_that_other_programs_draw_are_the_same_triangles) {
    enum { COMMANDS_FIELD_AT = 60, TRIANGLES_FIELD_AT = 52, TRIANGLE_COUNT_AT = 32 };
    Arena arena = {0};
    Error error = {0};
    Bytes bytes = {0};
    assert_true(file_read(&arena, data_own_path(&arena, "models/cook.md2"), &bytes, &error));
    const uint8_t *strip = bytes.data + number_at(bytes.data + COMMANDS_FIELD_AT, 4);
    const uint8_t *triangle = bytes.data + number_at(bytes.data + TRIANGLES_FIELD_AT, 4);
    uint32_t seen = 0;
    for (size_t length; (length = number_at(strip, 4)) != 0; strip += 4 + 12 * length)
        for (size_t i = 0; i + 2 < length; i++, seen++, triangle += 12) {
            const size_t order[] = {i + i % 2, i + 1 - i % 2, i + 2};
            size_t turn = 0;
            while (turn < 2 &&
                   number_at(triangle + 2 * turn, 2) != number_at(strip + 12 + 12 * order[0], 4))
                turn++;
            for (size_t k = 0; k < 3; k++)
                assert_int_equal(number_at(triangle + 2 * ((turn + k) % 3), 2),
                                 number_at(strip + 12 + 12 * order[k], 4));
        }
    assert_int_equal(seen, number_at(bytes.data + TRIANGLE_COUNT_AT, 4));
    arena_free(&arena);
}

typedef int Measure(const uint8_t *rgba);
static int green(const uint8_t *rgba) { return rgba[1]; }
static int luma(const uint8_t *rgba) { return 30 * rgba[0] + 59 * rgba[1] + 11 * rgba[2]; }

// The sum of the differences between each row (or column) `line` and the one before it.
static int step_into(const Image *image, Measure *measure, int line, bool rows) {
    int side = image->width, before = (line + side - 1) % side, sum = 0;
    int across = rows ? side : 1, along = rows ? 1 : side;
    for (int i = 0; i < side; i++)
        sum += abs(measure(&image->rgba[4 * (line * across + i * along)]) -
                   measure(&image->rgba[4 * (before * across + i * along)]));
    return sum;
}

static void assert_seamless(const char *name, const char *suffix) {
    Arena arena = {0};
    Error error = {0};
    Image image = {0};
    const char *path = data_own_path(&arena, arena_format(&arena, "textures/%s%s", name, suffix));
    if (!image_load(&arena, path, &image, &error)) fail_msg("%s", error.message);
    // A normal map is mostly hue, which a JPEG blurs everywhere but across the picture's edge.
    Measure *measure = strstr(path, "_normal.jpg") ? luma : green;
    for (int rows = 0; rows < 2; rows++) {
        int largest = 0;
        for (int line = 1; line < image.width; line++)
            largest = max_int(largest, step_into(&image, measure, line, rows));
        if (step_into(&image, measure, 0, rows) > largest * 5 / 4) fail_msg("%s has a seam", path);
    }
    arena_free(&arena);
}

TEST(every_repeating_texture_meets_itself_without_a_seam) {
    static const char *const others[] = {"trim.jpg",   "trim_normal.jpg", "mist.png",
                                         "clouds.png", "foam.png",        "water_normal.png"};
    for (int surface = SURFACE_DEFAULT + 1; surface < SURFACE_COUNT; surface++) {
        assert_seamless(SURFACES[surface].name, ".jpg");
        assert_seamless(SURFACES[surface].name, "_normal.jpg");
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) assert_seamless(others[i], "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fighter_has_all_six_animations),
        cmocka_unit_test(an_attack_starts_where_its_windup_ends),
        cmocka_unit_test(a_ghost_looms_a_third_larger_when_it_winds_up),
        cmocka_unit_test(
            each_of_the_named_crew_has_every_act_and_a_size_that_the_game_leaves_alone),
        cmocka_unit_test(the_strips_that_other_programs_draw_are_the_same_triangles),
        cmocka_unit_test(every_repeating_texture_meets_itself_without_a_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
