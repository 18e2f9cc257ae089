// Captions for sounds.
#include <string.h>

#include "support/hud_rig.h"
#include "support/test.h"
#include "ui/hud/captions.h"

static Emission sounding(SoundId sound, float share, Vec2 at_m) {
    return (Emission){sound, true, vec3_from_map(at_m, 1),
                      .gain = share * db_to_gain(sound_info(sound)->level_db)};
}

static void hear(Captions *captions, SoundId sound) {
    captions_hear(captions, &(SoundScene){.cue_count = 1, .cues = {sounding(sound, 1, (Vec2){0})}});
    captions_tick(captions);
}

static int line_of(const Captions *captions, SoundId sound) {
    for (int i = 0; i < MAX_CAPTIONS; i++) {
        const char *words = captions->lines[i].said.words;
        if (words && strcmp(words, sound_info(sound)->caption.words) == 0) return i;
    }
    return -1;
}

TEST(every_sound_has_words_or_a_reason_to_have_none) {
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++) {
        if (!sound_info(sound)->name) continue;
        CaptionWords said = sound_info(sound)->caption;
        if (said.rank == CAPTION_UNDECIDED) fail_msg("%s has no caption", sound_info(sound)->name);
        assert_int_equal(said.words != NULL, said.rank >= CAPTION_MOOD);
    }
}

TEST(every_warning_of_a_blow_is_a_danger_and_every_voice_is_news) {
    int warnings = 0;
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++) {
        const char *name = sound_info(sound)->name;
        if (!name) continue;
        if (strstr(name, "_voice") || strstr(name, "_tell") || strstr(name, "beep_"))
            assert_int_equal(sound_info(sound)->caption.rank, CAPTION_NEWS);
        if (!strstr(name, "_windup") && !strstr(name, "_stir") && !strstr(name, "_cast")) continue;
        assert_int_equal(sound_info(sound)->caption.rank, CAPTION_DANGER);
        warnings++;
    }
    assert_true(warnings >= 8);
}

TEST(danger_takes_the_line_of_the_least_important_and_the_others_stay_put) {
    Captions captions = {0};
    hear(&captions, SOUND_CAT_MEW);
    hear(&captions, SOUND_GULL);
    hear(&captions, SOUND_DIG_THUD);
    hear(&captions, SOUND_KNOCK);
    assert_int_equal(line_of(&captions, SOUND_KNOCK), -1);
    hear(&captions, GHOST_SOUND_ID(GHOST_BRUTE, GHOST_SOUND_WINDUP));
    assert_int_equal(line_of(&captions, SOUND_CAT_MEW), 0);
    assert_int_equal(line_of(&captions, GHOST_SOUND_ID(GHOST_BRUTE, GHOST_SOUND_WINDUP)), 1);
    assert_int_equal(line_of(&captions, SOUND_DIG_THUD), 2);
    for (int tick = 0; tick < 3 * TICKS_PER_S; tick++) captions_tick(&captions);
    assert_int_equal(line_of(&captions, GHOST_SOUND_ID(GHOST_BRUTE, GHOST_SOUND_WINDUP)), -1);
}

TEST(a_haunting_behind_a_wall_is_not_named_but_a_danger_is) {
    Captions captions = {0};
    SoundId windup = GHOST_SOUND_ID(GHOST_BRUTE, GHOST_SOUND_WINDUP);
    SoundScene scene = {
        .cue_count = 2,
        .cues = {sounding(SOUND_KNOCK, 0.3f, (Vec2){0}), sounding(windup, 0.3f, (Vec2){0})}};
    scene.cues[0].muffling = scene.cues[1].muffling = 1;
    captions_hear(&captions, &scene);
    assert_int_equal(line_of(&captions, SOUND_KNOCK), -1);
    assert_int_equal(line_of(&captions, windup), 0);
}

TEST(a_voice_at_the_edge_of_hearing_makes_one_steady_caption) {
    Captions captions = {0};
    for (int tick = 0; tick < 20 * TICKS_PER_S; tick++) {
        float share = tick == 0 ? 0.1f : 0.06f * (float)(tick / 20 % 2);
        captions_hear(
            &captions,
            &(SoundScene){.voice_count = 1,
                          .voices = {sounding(GHOST_SOUND_ID(GHOST_BRUTE, GHOST_SOUND_VOICE), share,
                                              (Vec2){0})}});
        captions_tick(&captions);
        if (tick > TICKS_PER_S / 2) assert_float_equal(captions.lines[0].opacity, 1, 0);
        assert_null(captions.lines[1].said.words);
    }
}

// The tip of the pointer is the corner of the last triangle that is farthest from its middle.
static Vec2 pointer_way(void) {
    hud_rig_draw();
    const Overlay *overlay = &canvas_rig_scene()->overlay;
    uint32_t quad = overlay->quad_count - 1;
    while (vec2_distance(overlay->corners[quad][2].at_px, overlay->corners[quad][3].at_px) > 0)
        quad--;
    const OverlayVertex *corners = overlay->corners[quad];
    return vec2_normalize(
        vec2_sub(corners[0].at_px, vec2_lerp(corners[1].at_px, corners[2].at_px, 0.5f)));
}

TEST(a_caption_is_shown_only_if_asked_for_and_points_to_the_nearest_source) {
    SoundScene scene = {.voice_count = 2,
                        .voices = {sounding(GHOST_SOUND_ID(GHOST_DECKHAND, GHOST_SOUND_VOICE), 0.9f,
                                            hud_rig_place(-3, 0)),
                                   sounding(GHOST_SOUND_ID(GHOST_DECKHAND, GHOST_SOUND_VOICE), 0.3f,
                                            hud_rig_place(0, 9))}};
    hud_hear(rig.hud, &scene);
    hud_rig_wait(0.5f);
    assert_false(hud_rig_says("deckhand"));
    rig.comfort.captions = true;
    assert_true(hud_rig_says("deckhand"));
    assert_true(pointer_way().y > 0.99f);
    scene.voices[0].gain = 0;
    hud_hear(rig.hud, &scene);
    assert_true(pointer_way().x > 0.99f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(every_sound_has_words_or_a_reason_to_have_none),
        HUD_RIG_TEST(every_warning_of_a_blow_is_a_danger_and_every_voice_is_news),
        HUD_RIG_TEST(danger_takes_the_line_of_the_least_important_and_the_others_stay_put),
        HUD_RIG_TEST(a_haunting_behind_a_wall_is_not_named_but_a_danger_is),
        HUD_RIG_TEST(a_voice_at_the_edge_of_hearing_makes_one_steady_caption),
        HUD_RIG_TEST(a_caption_is_shown_only_if_asked_for_and_points_to_the_nearest_source),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
