// What comes out of the real mixer, measured through OpenAL's loopback device.
#include "support/test.h"

#include "audio/mixdown.h"
#include "sound/sounds.h"
#include "support/sound_set.h"

typedef struct {
    double power[2];     // left and right
    double treble_power; // of the difference between neighbouring samples
    float peak, sharpest_bend;
    float before[2][2]; // the last two samples of each side
} Meter;

static void meter_add(Meter *meter, const float *stereo) {
    for (int i = 0; i < 2 * MIXDOWN_TICK_FRAMES; i++) {
        float *before = meter->before[i % 2], step = stereo[i] - before[0];
        meter->power[i % 2] += stereo[i] * stereo[i];
        meter->treble_power += step * step;
        meter->peak = max_float(meter->peak, fabsf(stereo[i]));
        meter->sharpest_bend =
            max_float(meter->sharpest_bend, fabsf(step - (before[0] - before[1])));
        before[1] = before[0];
        before[0] = stereo[i];
    }
}

static double total(Meter meter) { return meter.power[0] + meter.power[1]; }
static double ratio_db(double power, double other) { return 10 * log10(power / other); }

// The whole way from snapshot to samples, ambience and all, with the music turned down.
static Meter hear_a_ghost(AudioDesc desc, float south_m, bool behind_a_wall, float yaw_rad) {
    SoundSet *set = sound_set_new(THEME_LIBRARY);
    sound_set_add_ghost(set, 0, south_m)->state = GHOST_HUNTING;
    if (behind_a_wall) sound_set_fill(set, 0, 18, SET_SIDE - 1, 18, (Cell){CELL_WALL});
    set->snapshot.players[0].yaw_rad = yaw_rad;
    Mixdown mixdown;
    mixdown_start(&mixdown, desc, &set->level, &set->snapshot);
    audio_set_volumes(mixdown.audio, (Volumes){1, 0, 1});
    Meter meter = {0};
    for (int tick = 0; tick < 2 * TICKS_PER_S; tick++) {
        mixdown_tick(&mixdown, &set->snapshot, &set->events);
        meter_add(&meter, mixdown.stereo);
    }
    mixdown_end(&mixdown);
    sound_set_free(set);
    return meter;
}

static double left_lead_db(AudioDesc desc, float south_m, float yaw_rad) {
    Meter meter = hear_a_ghost(desc, south_m, false, yaw_rad);
    double lead_db = ratio_db(meter.power[0], meter.power[1]);
    print_message("left is %+.1f dB\n", lead_db);
    return lead_db;
}

static const AudioDesc SPEAKERS = {HEADPHONES_OFF, .loopback = true};
static const AudioDesc HEADPHONES = {HEADPHONES_ON, .loopback = true};
static const AudioDesc PLAIN = {HEADPHONES_OFF, .loopback = true, .no_effects = true};

TEST(a_ghost_on_the_left_is_louder_on_the_left) {
    assert_true(left_lead_db(SPEAKERS, -4, 0) > 6);
    assert_true(left_lead_db(SPEAKERS, 4, 0) < -6);
}

TEST(turning_round_puts_the_ghost_on_the_other_side) {
    assert_true(left_lead_db(SPEAKERS, -4, PI) < -6);
}

// A head lets sound round to the far ear, which plain panning does not.
TEST(headphones_keep_the_side_but_let_both_ears_hear) {
    double lead_db = left_lead_db(HEADPHONES, -4, 0);
    assert_true(lead_db > 3 && lead_db < left_lead_db(SPEAKERS, -4, 0) - 2);
}

TEST(a_ghost_behind_a_wall_is_quieter_and_duller) {
    Meter open = hear_a_ghost(SPEAKERS, -4, false, 0), walled = hear_a_ghost(SPEAKERS, -4, true, 0);
    double loss_db = ratio_db(total(open), total(walled));
    double treble_loss_db = ratio_db(open.treble_power, walled.treble_power);
    print_message("the wall takes %.1f dB, and %.1f dB of treble\n", loss_db, treble_loss_db);
    assert_true(loss_db > 4 && loss_db < 12);
    assert_true(treble_loss_db > loss_db + 3);
}

TEST(without_effects_a_ghost_still_has_a_side_and_a_wall_still_hushes_it) {
    assert_true(left_lead_db(PLAIN, -4, 0) > 6);
    assert_true(ratio_db(total(hear_a_ghost(PLAIN, -4, false, 0)),
                         total(hear_a_ghost(PLAIN, -4, true, 0))) > 4);
}

// The rest hand scenes straight to the mixer.

static Emission emission(SoundId sound, float gain) {
    return (Emission){(uint16_t)sound, .gain = gain, .pitch = 1};
}

static SoundScene with_cue(Emission cue) { return (SoundScene){.cue_count = 1, .cues = {cue}}; }

static void play_into(Meter *meter, Audio *audio, SoundScene *scene, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        float stereo[2 * MIXDOWN_TICK_FRAMES];
        audio_play(audio, scene, TICK_S);
        audio_render(audio, stereo, MIXDOWN_TICK_FRAMES);
        meter_add(meter, stereo);
        scene->cue_count = 0;
    }
}

static Meter play(Audio *audio, SoundScene *scene, int ticks) {
    Meter meter = {0};
    play_into(&meter, audio, scene, ticks);
    return meter;
}

// A click is a bend in the wave much sharper than any that the sound has of itself.
TEST(a_voice_starts_loops_pauses_and_stops_without_a_click) {
    Audio *audio = audio_open(&PLAIN);
    SoundScene scene = {.voice_count = 1, .voices = {emission(SOUND_ROOM_TONE, 1)}};
    scene.voices[0].pitch = 0.5f;
    Meter meter = {0};
    play_into(&meter, audio, &scene, 60);
    meter.sharpest_bend = 0;
    play_into(&meter, audio, &scene, 240);
    float own_bend = meter.sharpest_bend;
    for (int i = 0; i < 40; i++) {
        scene.paused = i % 4 == 2;
        scene.voice_count = i % 4 != 0;
        play_into(&meter, audio, &scene, 45);
    }
    print_message("bend %g against %g\n", (double)meter.sharpest_bend, (double)own_bend);
    assert_true(own_bend > 0 && meter.sharpest_bend < 2 * own_bend);
    audio_close(audio);
}

TEST(headphones_can_be_chosen_while_a_sound_plays) {
    Audio *audio = audio_open(&SPEAKERS);
    SoundScene scene = {.voice_count = 1, .voices = {emission(SOUND_BEAM_SIZZLE, 1)}};
    scene.voices[0].placed = true;
    scene.voices[0].at_m = (Vec3){0, 0, -3};
    Meter panned = play(audio, &scene, 30);
    audio_set_headphones(audio, HEADPHONES_ON);
    Meter binaural = play(audio, &scene, 30);
    assert_true(binaural.power[0] > 2 * binaural.power[1]);
    assert_true(binaural.power[1] > 10 * panned.power[1]);
    audio_close(audio);
}

// How much quieter a footstep is half a second after it has ended.
static double echo_db(Reverb reverb) {
    Audio *audio = audio_open(&SPEAKERS);
    SoundScene scene = with_cue(emission(SOUND_STEP_STONE, 1));
    scene.cues[0].wet = 0.35f;
    scene.reverb = reverb;
    Meter step = play(audio, &scene, 20);
    play(audio, &scene, 10);
    Meter echo = play(audio, &scene, 20);
    audio_close(audio);
    print_message("echo at %.1f dB\n", ratio_db(total(echo), total(step)));
    return ratio_db(total(echo), total(step));
}

TEST(a_step_rings_on_in_a_cave_and_not_in_a_closet) {
    assert_true(echo_db((Reverb){.level = 1, .decay_s = 3, .brightness = 0.9f, .size_m = 12}) >
                -25);
    assert_true(echo_db((Reverb){.level = 0.4f, .decay_s = 0.3f, .brightness = 0.2f, .size_m = 3}) <
                -50);
}

TEST(a_pause_holds_the_world_where_it_is_but_not_the_interface) {
    Audio *audio = audio_open(&PLAIN);
    SoundScene scene = with_cue(emission(SOUND_KNOCK, 1));
    play(audio, &scene, 5);
    scene = (SoundScene){.paused = true};
    play(audio, &scene, 20);
    assert_true(play(audio, &scene, 300).peak < 1e-4f);
    scene = with_cue(emission(SOUND_UI_FOCUS, 1));
    scene.paused = true;
    assert_true(play(audio, &scene, 30).peak > 0.05f);
    scene.paused = false;
    assert_true(play(audio, &scene, 60).peak > 0.05f);
    audio_close(audio);
}

TEST(a_cue_cuts_short_the_last_of_its_owner_and_no_other) {
    Audio *audio = audio_open(&PLAIN);
    SoundScene scene = with_cue(emission(SOUND_BELL, 1));
    scene.cues[0].owner = 7;
    play(audio, &scene, 5);
    for (uint32_t owner = 8; owner >= 7; owner--) {
        scene = with_cue(emission(SOUND_UI_TICK, 0));
        scene.cues[0].owner = owner;
        play(audio, &scene, 20);
        assert_int_equal(play(audio, &scene, 10).peak > 0.01f, owner == 8);
    }
    audio_close(audio);
}

TEST(a_loud_cue_gets_through_when_quiet_ones_hold_every_source) {
    Audio *audio = audio_open(&PLAIN);
    SoundScene scene = {0};
    for (int round = 0; round < 3; round++) {
        while (scene.cue_count < MAX_CUES)
            scene.cues[scene.cue_count++] = emission(SOUND_BELL, 0.001f);
        assert_true(play(audio, &scene, 1).peak < 0.05f);
    }
    scene = with_cue(emission(SOUND_HIT, 1));
    assert_true(play(audio, &scene, 10).peak > 0.15f);
    audio_close(audio);
}

static float peak_of_a_pile_up(const AudioDesc *desc) {
    Audio *audio = audio_open(desc);
    SoundScene scene = {0};
    while (scene.cue_count < 12) scene.cues[scene.cue_count++] = emission(SOUND_DOOR_SLAM, 1);
    float peak = play(audio, &scene, 30).peak;
    audio_close(audio);
    return peak;
}

TEST(the_limiter_holds_a_pile_up_that_would_clip) {
    assert_true(peak_of_a_pile_up(&PLAIN) > 2);
    assert_true(peak_of_a_pile_up(&SPEAKERS) <= 1.001f);
}

static double power_at(Volumes volumes, SoundScene scene) {
    Audio *audio = audio_open(&PLAIN);
    audio_set_volumes(audio, volumes);
    Meter meter = play(audio, &scene, 30);
    audio_close(audio);
    return total(meter);
}

TEST(each_volume_turns_down_only_its_own_sounds) {
    SoundScene music = {.music = MUSIC_TITLE, .music_layers = {1}},
               bell = with_cue(emission(SOUND_BELL, 1));
    assert_true(power_at((Volumes){1, 1, 0}, music) > 1 &&
                power_at((Volumes){1, 0, 1}, music) == 0);
    assert_true(power_at((Volumes){1, 0, 1}, bell) > 1 && power_at((Volumes){1, 1, 0}, bell) == 0);
    assert_true(power_at((Volumes){0, 1, 1}, music) == 0 &&
                power_at((Volumes){0, 1, 1}, bell) == 0);
}

TEST(the_music_comes_back_after_a_frame_so_long_that_it_ran_dry) {
    Audio *audio = audio_open(&PLAIN);
    SoundScene scene = {.music = MUSIC_OF_THEME(THEME_BEACH), .music_layers = {1, 1}};
    play(audio, &scene, 30);
    float stereo[2 * MIXDOWN_TICK_FRAMES];
    for (int tick = 0; tick < 2 * TICKS_PER_S; tick++)
        audio_render(audio, stereo, MIXDOWN_TICK_FRAMES);
    assert_true(stereo[0] == 0);
    assert_true(play(audio, &scene, 60).peak > 0.02f);
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_on_the_left_is_louder_on_the_left),
        cmocka_unit_test(turning_round_puts_the_ghost_on_the_other_side),
        cmocka_unit_test(headphones_keep_the_side_but_let_both_ears_hear),
        cmocka_unit_test(a_ghost_behind_a_wall_is_quieter_and_duller),
        cmocka_unit_test(without_effects_a_ghost_still_has_a_side_and_a_wall_still_hushes_it),
        cmocka_unit_test(a_voice_starts_loops_pauses_and_stops_without_a_click),
        cmocka_unit_test(headphones_can_be_chosen_while_a_sound_plays),
        cmocka_unit_test(a_step_rings_on_in_a_cave_and_not_in_a_closet),
        cmocka_unit_test(a_pause_holds_the_world_where_it_is_but_not_the_interface),
        cmocka_unit_test(a_cue_cuts_short_the_last_of_its_owner_and_no_other),
        cmocka_unit_test(a_loud_cue_gets_through_when_quiet_ones_hold_every_source),
        cmocka_unit_test(the_limiter_holds_a_pile_up_that_would_clip),
        cmocka_unit_test(each_volume_turns_down_only_its_own_sounds),
        cmocka_unit_test(the_music_comes_back_after_a_frame_so_long_that_it_ran_dry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
