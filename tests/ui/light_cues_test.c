// What the HUD and the sound say of lamps, ink and mirrors.
#include "sound/sounds.h"
#include "sound/soundscape.h"
#include "support/hud_rig.h"
#include "support/test.h"

static Prop lamps[2];
static Part part;

static void set_out(PartKind kind, float ahead_m) {
    for (int i = 0; i < 2; i++) {
        lamps[i] = (Prop){.model = "",
                          .place = {hud_rig_place(ahead_m, (float)i), .scale = 1},
                          .light.kind = LIGHT_LAMP,
                          .dead = true};
        rig.now.props[i] = PROP_DARK;
    }
    part = (Part){
        .kind = kind, .count = 8, .place = {hud_rig_place(ahead_m, 0)}, .text = "Mind the cat"};
    rig.level.props.items = lamps;
    rig.level.parts.items = &part;
    rig.now.prop_count = rig.level.props.count = 2;
    rig.now.part_count = rig.level.parts.count = 1;
}

static Lesson taught(Lesson lesson, PartKind kind, float ahead_m) {
    set_out(kind, ahead_m);
    hud_teach(rig.hud, rig.learnt = ~(1u << lesson));
    hud_start(rig.hud, &rig.now);
    hud_rig_wait(1);
    return hud_lesson(rig.hud);
}

TEST(each_lesson_waits_until_its_subject_is_in_view_and_goes_once_it_is_done) {
    static const struct {
        Lesson lesson;
        PartKind kind;
        EventKind done;
    } CASES[] = {{LESSON_LAMP, PART_GATE, EVENT_LAMP_LIT},
                 {LESSON_SHIMMER, PART_INK, EVENT_REVEALED},
                 {LESSON_MIRROR, PART_MIRROR, EVENT_MIRROR_TURNED}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(taught(CASES[i].lesson, CASES[i].kind, -3), LESSON_COUNT);
        assert_int_equal(taught(CASES[i].lesson, CASES[i].kind, 12), LESSON_COUNT);
        assert_int_equal(taught(CASES[i].lesson, CASES[i].kind, 3), CASES[i].lesson);
        hud_rig_draw();
        hud_rig_tell((Event){CASES[i].done, .player = 1});
        assert_int_equal(hud_learnt(rig.hud), ~0u);
    }
}

TEST(lamplight_is_explained_when_it_is_recharging_the_battery) {
    rig.now.players[0].battery = 0.5f;
    assert_int_equal(taught(LESSON_LAMPLIGHT, PART_GATE, 3), LESSON_COUNT);
    rig.now.players[0].in_lamplight = true;
    assert_int_equal(taught(LESSON_LAMPLIGHT, PART_GATE, 3), LESSON_LAMPLIGHT);
    assert_true(hud_rig_says("lamplight"));
}

TEST(writing_is_given_as_a_line_each_time_that_it_is_shown) {
    set_out(PART_INK, 3);
    for (int time = 0; time < 2; time++) {
        rig.now.parts[0].progress = 0.5f;
        hud_rig_wait(8);
        assert_false(hud_rig_says("Mind the cat"));
        rig.now.parts[0].progress = 1;
        hud_rig_wait(0.5f);
        assert_true(hud_rig_says("Mind the cat"));
    }
}

static float warm_music_after(Soundscape *soundscape, EventKind kind) {
    static SoundScene scene;
    Events events = {1, {{kind}}};
    for (int tick = 0; tick < 8 * TICKS_PER_S; tick++, events.count = 0) {
        soundscape_tick(soundscape, &rig.now, &events);
        soundscape_frame(soundscape, &(SoundFrame){0}, &scene);
    }
    return scene.music_layers[LAYER_WARM];
}

TEST(the_music_is_warm_only_while_every_lamp_of_the_room_is_lit) {
    set_out(PART_GATE, 0);
    Soundscape *soundscape = soundscape_create();
    soundscape_start(soundscape, &rig.level, &rig.now);
    rig.now.props[0] = 0;
    assert_float_equal(warm_music_after(soundscape, EVENT_LAMP_LIT), 0, 0);
    rig.now.props[1] = 0;
    assert_float_equal(warm_music_after(soundscape, EVENT_LAMP_LIT), 1, 0);
    rig.now.props[0] = PROP_DARK;
    assert_float_equal(warm_music_after(soundscape, EVENT_LAMP_SNUFFED), 0, 0);
    soundscape_destroy(soundscape);
}

TEST(a_switch_that_waits_gives_its_own_refusal) {
    static Part gun = {.kind = PART_SWITCH, .label = "", .text = "It wants powder."};
    rig.level.parts.items = &gun;
    rig.now.part_count = rig.level.parts.count = 1;
    hud_rig_wait(20);
    hud_rig_tell((Event){EVENT_PART_REFUSED, 0});
    hud_rig_wait(0.5f);
    assert_true(hud_rig_says("It wants powder."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(each_lesson_waits_until_its_subject_is_in_view_and_goes_once_it_is_done),
        HUD_RIG_TEST(lamplight_is_explained_when_it_is_recharging_the_battery),
        HUD_RIG_TEST(writing_is_given_as_a_line_each_time_that_it_is_shown),
        HUD_RIG_TEST(the_music_is_warm_only_while_every_lamp_of_the_room_is_lit),
        HUD_RIG_TEST(a_switch_that_waits_gives_its_own_refusal),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
