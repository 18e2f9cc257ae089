// The HUD under the accessibility settings: flashes, the dot, contrast, and long words in large
// text.
#include <string.h>

#include "assets/mods/search_path.h"
#include "level/level_file.h"
#include "os/file.h"
#include "sound/sounds.h"
#include "support/hud_rig.h"
#include "support/test.h"
#include "text/catalogue.h"

enum { STEP_PX = 8, COLUMNS = CANVAS_WIDTH / STEP_PX, ROWS = CANVAS_HEIGHT / STEP_PX };

// The red and green of every eighth pixel, 0 to 1, with the HUD's plain shapes over a dark room.
typedef struct {
    Vec2 at[ROWS][COLUMNS];
} Glare;

static void shade(Vec2 *light, Vec2 at_px, OverlayVertex a, OverlayVertex b, OverlayVertex c,
                  bool *hit) {
    Vec2 ab = vec2_sub(b.at_px, a.at_px), ac = vec2_sub(c.at_px, a.at_px),
         to = vec2_sub(at_px, a.at_px);
    float area = vec2_dot(vec2_right(ab), ac);
    if (*hit || area == 0) return;
    float u = vec2_dot(vec2_right(to), ac) / area, v = vec2_dot(vec2_right(ab), to) / area;
    if (u < 0 || v < 0 || u + v > 1) return;
    float alpha =
        ((1 - u - v) * (float)a.colour.a + u * (float)b.colour.a + v * (float)c.colour.a) / 255;
    *light = vec2_lerp(*light, (Vec2){(float)a.colour.r / 255, (float)a.colour.g / 255}, alpha);
    *hit = true;
}

static const Glare *measure(void) {
    static Glare light;
    for (int i = 0; i < ROWS * COLUMNS; i++)
        light.at[i / COLUMNS][i % COLUMNS] = (Vec2){0.1f, 0.1f};
    hud_rig_draw();
    const Overlay *overlay = &canvas_rig_scene()->overlay;
    for (uint32_t quad = 0; quad < overlay->quad_count; quad++) {
        if (overlay->textures[quad]) continue;
        const OverlayVertex *c = overlay->corners[quad];
        Box2 box = canvas_rig_quad_px(quad);
        for (int y = max_int((int)box.min.y / STEP_PX, 0);
             y < ROWS && (float)(y * STEP_PX) <= box.max.y; y++)
            for (int x = max_int((int)box.min.x / STEP_PX, 0);
                 x < COLUMNS && (float)(x * STEP_PX) <= box.max.x; x++) {
                Vec2 at_px = {(float)(x * STEP_PX) + 0.3f, (float)(y * STEP_PX) + 0.2f};
                bool hit = false;
                shade(&light.at[y][x], at_px, c[0], c[1], c[2], &hit);
                shade(&light.at[y][x], at_px, c[0], c[2], c[3], &hit);
            }
    }
    return &light;
}

// A flash is a rise of a tenth and a fall of as much.
typedef struct {
    float extreme;
    bool risen;
    int flashes;
} Watch;

static void watch(Watch *watched, float value) {
    float onward = watched->risen ? value - watched->extreme : watched->extreme - value;
    if (onward < -0.1f) {
        watched->flashes += watched->risen;
        watched->risen = !watched->risen;
    }
    if (onward > 0 || onward < -0.1f) watched->extreme = value;
}

// Of any place, in two seconds of all that a frantic player and a crowd of ghosts can do.
static int most_flashes(void) {
    static Watch watches[ROWS][COLUMNS][2];
    rig.comfort.captions = true;
    rig.now.ghost_count = 1;
    rig.now.players[0].health = 1;
    int most = 0;
    for (int tick = -TICKS_PER_S; tick < 2 * TICKS_PER_S; tick++, rig.now.tick++) {
        bool on = (tick + TICKS_PER_S) / 4 % 2;
        rig.now.players[0].beaming = rig.now.ghosts[0].in_beam = on;
        Events events = {2,
                         {{EVENT_BEAM_REFUSED}, {EVENT_PLAYER_HIT, .at_m = hud_rig_place(1, 0)}}};
        events.count = tick % 10 == 0 ? 2 : 0;
        hud_tick(rig.hud, &rig.now, &events);
        hud_hear(rig.hud, &(SoundScene){.cue_count = on, .cues = {{SOUND_BEEP_RARE, .gain = 1}}});
        if (tick < 0 || tick % 2) continue;
        const Glare *light = measure();
        for (int i = 0; i < 2 * ROWS * COLUMNS; i++) {
            Vec2 colour = light->at[i / 2 / COLUMNS][i / 2 % COLUMNS];
            Watch *watched = &watches[i / 2 / COLUMNS][i / 2 % COLUMNS][i % 2];
            if (tick == 0) *watched = (Watch){i % 2 ? colour.y : colour.x};
            watch(watched, i % 2 ? colour.y : colour.x);
            most = max_int(most, watched->flashes);
        }
    }
    return most;
}

TEST(nothing_flashes_more_than_three_times_a_second) { assert_in_range(most_flashes(), 2, 6); }

TEST(with_no_flashes_nothing_flashes_at_all) {
    rig.comfort.no_flashes = true;
    assert_int_equal(most_flashes(), 0);
    rig.now.players[0].locked_out = true;
    assert_int_equal(most_flashes(), 0);
}

TEST(the_steady_dot_is_white_whatever_the_beam_meets) {
    rig.comfort.centre_dot = true;
    rig.now.ghost_count = 1;
    for (int on_target = 0; on_target < 2; on_target++) {
        rig.now.ghosts[0].in_beam = on_target;
        hud_rig_wait(0.5f);
        assert_float_equal(measure()->at[ROWS / 2][COLUMNS / 2].y, 1, 0.001f);
    }
}

TEST(high_contrast_puts_a_prompt_on_solid_black) {
    hud_rig_call_for(LESSON_CAT);
    assert_true(hud_rig_says("The cat"));
    Vec2 at_px = box2_centre(proofreader_find("The cat")->box_px);
    int row = (int)at_px.y / STEP_PX, column = (int)at_px.x / STEP_PX;
    assert_true(measure()->at[row][column].y > 0.04f);
    rig.comfort.high_contrast = true;
    assert_float_equal(measure()->at[row][column].y, 0, 0.001f);
}

static int faults(const char *language) {
    hud_rig_wait(0.5f);
    hud_rig_draw();
    return proofreader_faults(language, rig.comfort.text_size);
}

static int faults_of_prompts(const char *language) {
    int count = 0;
    for (int way = 0; way < 4; way++) {
        rig.keys.beam_toggles = rig.keys.sprint_toggles = way == 1;
        rig.keys.by_touch = way == 2;
        rig.keys.use = way == 3 ? NULL : tr(canvas_rig_ui()->language, "Left mouse");
        rig.keys.beam = way == 3 ? NULL : tr(canvas_rig_ui()->language, "Right mouse");
        for (Lesson lesson = 0; lesson < HUD_RIG_LESSON_COUNT; lesson++) {
            hud_rig_call_for(lesson);
            count += faults(language);
        }
    }
    rig.learnt = UINT32_MAX;
    return count;
}

static int faults_of_notices_and_captions(const char *language) {
    int count = 0;
    for (int i = 0; i < max_int(4 * EVENT_KIND_COUNT, SOUND_COUNT); i++) {
        hud_start(rig.hud, &rig.now);
        hud_hear(rig.hud,
                 &(SoundScene){.cue_count = 1, .cues = {{(uint16_t)(i % SOUND_COUNT), .gain = 1}}});
        hud_rig_tell((Event){(uint32_t)i / 4 % EVENT_KIND_COUNT, HUD_RIG_EXIT, i % 4});
        count += faults(language);
    }
    return count;
}

static int faults_of_level(const Level *level, const char *language) {
    int count = 0;
    for (uint32_t i = 0; i < level->events.count || i < level->rooms.count; i++) {
        rig.script.text = i < level->events.count ? level->events.items[i].text : "";
        rig.rooms[1].name = i < level->rooms.count ? level->rooms.items[i].name : "";
        hud_start(rig.hud, &rig.now);
        hud_rig_tell((Event){EVENT_SCRIPT});
        count += faults(language);
    }
    rig.script.text = rig.rooms[1].name = "";
    return count;
}

TEST(a_full_hud_is_legible_at_the_largest_size_whatever_it_says_in_any_language) {
    Arena arena = {0};
    Error error = {0};
    Level levels[8];
    for (int i = 0; i < (int)COUNT_OF(levels); i++)
        assert_true(level_load(
            &arena, NULL, arena_format(&arena, "%s-%d", i < 4 ? "library" : "beach", i % 4 + 1),
            &levels[i], &error));
    rig.comfort.text_size = MAX_TEXT_SIZE;
    rig.comfort.captions = true;
    rig.now.score = (Score){.total = 12500, .chain = 1, .chain_left = 0.5f};
    rig.now.players[0] =
        (PlayerSnapshot){hud_rig_place(0, 0),          .health = 8, .max_health = 8,
                         .spare_batteries = 2,         .pieces = 7, .has_tool = {true, true, true},
                         .has_key = {true, true, true}};
    int count = 0;
    for (int i = 0; proofreader_language(i); i++) {
        const char *language = proofreader_language(i);
        assert_true(assets_set_language(canvas_rig_ui()->assets, language, &error));
        const Catalogue catalogue = *canvas_rig_ui()->language;
        assert_int_equal(catalogue.messages.count > 0, i > 0);
        count += faults_of_prompts(language) + faults_of_notices_and_captions(language);
        for (size_t level = 0; level < COUNT_OF(levels); level++)
            count += faults_of_level(&levels[level], language);
        // With room to spare for what is filled in.
        for (uint32_t m = 0; m < catalogue.messages.count; m++) {
            const char *form = catalogue.messages.items[m].forms[0];
            if (strchr(form, '{')) assert_true(2 * strlen(form) < sizeof(Phrase));
        }
    }
    assert_true(assets_set_language(canvas_rig_ui()->assets, "en", &error));
    arena_free(&arena);
    assert_int_equal(count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(nothing_flashes_more_than_three_times_a_second),
        HUD_RIG_TEST(with_no_flashes_nothing_flashes_at_all),
        HUD_RIG_TEST(the_steady_dot_is_white_whatever_the_beam_meets),
        HUD_RIG_TEST(high_contrast_puts_a_prompt_on_solid_black),
        HUD_RIG_TEST(a_full_hud_is_legible_at_the_largest_size_whatever_it_says_in_any_language),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
