// What the soundscape asks to have played. No sound library is involved.
#include "support/test.h"

#include "level/weather.h"
#include "sound/sounds.h"
#include "sound/soundscape.h"
#include "support/sound_set.h"

static SoundSet *set;
static Soundscape *soundscape;
static SoundScene scene;
static int heard[SOUND_COUNT], heard_in_all; // cues during the last call of play()
static Emission last_cue[SOUND_COUNT];

static int clear_away(__attribute__((unused)) void **state) {
    soundscape_destroy(soundscape);
    sound_set_free(set);
    return 0;
}

static void arrange(Theme theme) {
    set = sound_set_new(theme);
    soundscape = soundscape_create();
}

static void start(void) { soundscape_start(soundscape, &set->level, &set->snapshot); }

static void play(int ticks) {
    for (int i = 0; i < SOUND_COUNT; i++) heard[i] = heard_in_all = 0;
    for (int tick = 0; tick < ticks; tick++) {
        soundscape_tick(soundscape, &set->snapshot, &set->events);
        soundscape_frame(soundscape, &(SoundFrame){0}, &scene);
        set->events.count = 0;
        set->snapshot.tick++;
        for (uint32_t i = 0; i < scene.cue_count; i++, heard_in_all++) {
            heard[scene.cues[i].sound]++;
            last_cue[scene.cues[i].sound] = scene.cues[i];
        }
    }
}

// Starts afresh, and gives the voice as the set now is; its gain is 0 when it is not sounding.
static Emission voice_now(SoundId sound) {
    start();
    play(1);
    for (uint32_t i = 0; i < scene.voice_count; i++)
        if (scene.voices[i].sound == sound) return scene.voices[i];
    return (Emission){0};
}

static Reverb reverb_now(void) {
    start();
    play(1);
    return scene.reverb;
}

// A part that such an event may name.
static Part part_for(EventKind kind) {
    if (kind == EVENT_GATE_STEPPED || kind == EVENT_PART_REFUSED)
        return (Part){.kind = PART_GATE, .inputs = {1, 2}, .model = ""};
    bool moves = kind == EVENT_PART_MOVED || kind == EVENT_PART_STOPPED;
    return (Part){.kind = moves ? PART_MOVER : PART_PLATE, .model = ""};
}

TEST(every_event_makes_a_sound) {
    arrange(THEME_BEACH);
    sound_set_add_thing(set, (Thing){.kind = THING_ITEM, .tier = 1});
    *ARRAY_PUSH(&set->arena, &set->level.events) =
        (LevelEvent){.action = SCRIPT_BOOKS_FLY, .at_m = SET_MIDDLE_M, .sound = ""};
    *ARRAY_PUSH(&set->arena, &set->level.props) =
        (Prop){.model = "desk", .use = USE_SEARCH, .place = {SET_MIDDLE_M}};
    Part *part = ARRAY_PUSH(&set->arena, &set->level.parts);
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        *part = part_for(kind);
        part->place.at_m = SET_MIDDLE_M;
        start();
        sound_set_add_event(set, kind, 0, 1);
        play(60);
        if (heard_in_all == 0) fail_msg("%s is silent", event_name(kind));
    }
}

TEST(a_level_event_plays_the_sound_it_names_from_where_it_is) {
    arrange(THEME_LIBRARY);
    *ARRAY_PUSH(&set->arena, &set->level.events) = (LevelEvent){.at_m = {25, 22}, .sound = "piano"};
    *ARRAY_PUSH(&set->arena, &set->level.events) = (LevelEvent){.at_m = {25, 22}, .sound = "kazoo"};
    start();
    sound_set_add_event(set, EVENT_SCRIPT, 0, 0);
    sound_set_add_event(set, EVENT_SCRIPT, 1, 0);
    play(1);
    assert_int_equal(heard_in_all, 2);
    assert_string_equal(last_cue[SOUND_KNOCK].own_sound, "kazoo"); // a mod's, mixed like a knock
    assert_true(last_cue[SOUND_PIANO].placed && last_cue[SOUND_PIANO].at_m.x == 25);
}

TEST(a_level_event_is_heard_from_its_direction_however_far_off_it_is) {
    arrange(THEME_LIBRARY);
    *ARRAY_PUSH(&set->arena, &set->level.events) =
        (LevelEvent){.at_m = {200, 20}, .sound = "whisper"};
    start();
    sound_set_add_event(set, EVENT_SCRIPT, 0, 0);
    play(1);
    assert_true(heard[SOUND_WHISPER] == 1 && last_cue[SOUND_WHISPER].at_m.x > 30);
}

static void expect_step(SoundId sound) {
    sound_set_add_event(set, EVENT_STEP, 0, 0);
    play(1);
    assert_int_equal(heard[sound], 1);
}

TEST(steps_follow_the_ground_and_splash_once_the_tide_covers_it) {
    arrange(THEME_BEACH);
    start();
    expect_step(SOUND_STEP_SAND);
    set->snapshot.sea_level_m = 1.2f;
    expect_step(SOUND_STEP_WATER);
    sound_set_fill(set, 19, 19, 21, 21, (Cell){CELL_DECK, SURFACE_PLANKS, .floor_m = 1.5f});
    expect_step(SOUND_STEP_WOOD);
    sound_set_fill(set, 19, 19, 21, 21, (Cell){CELL_FLOOR, SURFACE_MARBLE, .floor_m = 1.5f});
    expect_step(SOUND_STEP_STONE);
}

TEST(each_find_of_a_chain_chimes_higher) {
    arrange(THEME_LIBRARY);
    uint32_t item = sound_set_add_thing(set, (Thing){.kind = THING_ITEM, .tier = 2});
    start();
    float pitch = 0;
    for (set->snapshot.score.chain = 1; set->snapshot.score.chain <= 5;
         set->snapshot.score.chain++) {
        sound_set_add_event(set, EVENT_ITEM_COLLECTED, item, 100);
        play(1);
        assert_true(last_cue[SOUND_PICKUP_FINE].pitch > pitch);
        pitch = last_cue[SOUND_PICKUP_FINE].pitch;
    }
}

TEST(the_shovel_bites_at_once_and_its_sand_lands_later_on_the_right) {
    arrange(THEME_BEACH);
    start();
    sound_set_add_event(set, EVENT_DIG_BITE, 0, 1);
    play(1);
    assert_true(heard[SOUND_DIG_BITE] == 1 && heard[SOUND_DIG_THROW] == 0);
    play(20);
    assert_true(heard[SOUND_DIG_BITE] == 0 && heard[SOUND_DIG_THROW] == 1);
    assert_true(last_cue[SOUND_DIG_THROW].at_m.z > SET_MIDDLE_M.y + 0.5f);
}

TEST(a_closed_door_muffles_a_ghost_and_an_open_one_does_not) {
    arrange(THEME_LIBRARY);
    uint32_t door = sound_set_add_thing(
        set, (Thing){.kind = THING_DOOR, .place.at_m = {23.5f, 20.5f}, .width_m = 1});
    sound_set_add_ghost(set, 6, 0);
    Emission shut = voice_now(GHOST_SOUND_ID(GHOST_DECKHAND, GHOST_SOUND_VOICE));
    set->snapshot.things[door].progress = 1;
    Emission open = voice_now(GHOST_SOUND_ID(GHOST_DECKHAND, GHOST_SOUND_VOICE));
    assert_true(open.muffling == 0 && shut.muffling > 0.5f);
    assert_true(shut.gain > 0 && shut.gain < 0.7f * open.gain);
}

TEST(a_clock_ticks_only_for_those_near_it) {
    arrange(THEME_LIBRARY);
    *ARRAY_PUSH(&set->arena, &set->level.props) =
        (Prop){.model = "grandfather_clock", .place.at_m = {22, 20}};
    assert_true(voice_now(SOUND_CLOCK).gain > 0.1f);
    set->snapshot.players[0].at_m.x = 2;
    assert_true(voice_now(SOUND_CLOCK).gain == 0);
}

TEST(surf_comes_from_the_sea_and_grows_with_the_tide) {
    arrange(THEME_BEACH);
    set->level.tide_m = 0.8f;
    assert_true(voice_now(SOUND_SURF).gain == 0);
    sound_set_fill(set, 0, 32, SET_SIDE - 1, SET_SIDE - 1, (Cell){CELL_WATER, .terrain_m = -1});
    Emission low = voice_now(SOUND_SURF);
    assert_true(fabsf(low.at_m.x - SET_MIDDLE_M.x) < 1 && low.at_m.z > 31);
    set->snapshot.sea_level_m = 0.8f;
    assert_true(voice_now(SOUND_SURF).gain > 1.5f * low.gain);
}

TEST(a_marble_hall_rings_longer_than_a_carpeted_closet) {
    arrange(THEME_LIBRARY);
    sound_set_fill(set, 0, 0, 40, 40, (Cell){CELL_FLOOR, SURFACE_MARBLE, .ceiling_m = 6});
    Reverb hall = reverb_now();
    sound_set_fill(set, 0, 0, 40, 40, (Cell){CELL_WALL});
    sound_set_fill(set, 19, 19, 21, 21, (Cell){CELL_FLOOR, SURFACE_CARPET_RED, .ceiling_m = 3});
    Reverb closet = reverb_now();
    assert_true(hall.decay_s > 2 && closet.decay_s < 0.5f);
    assert_true(hall.brightness > closet.brightness);
}

TEST(a_cave_echoes_and_drips_and_the_open_beach_does_neither) {
    arrange(THEME_BEACH);
    assert_true(reverb_now().level < 0.15f);
    play(600);
    assert_int_equal(heard[SOUND_DRIP], 0);
    sound_set_fill(set, 0, 0, 40, 40, (Cell){CELL_ROCK});
    sound_set_fill(set, 15, 15, 25, 25, (Cell){CELL_SAND, SURFACE_SAND, .ceiling_m = 4});
    Reverb cave = reverb_now();
    assert_true(cave.level > 0.7f && cave.decay_s > 2);
    play(600);
    assert_true(heard[SOUND_DRIP] > 0);
}

TEST(thunder_follows_lightning_after_a_moment) {
    arrange(THEME_LIBRARY);
    set->level.storm = true;
    int strike_tick = 0;
    while (!weather_lightning(&set->level, strike_tick)) strike_tick++;
    start();
    play(strike_tick + 10);
    assert_int_equal(heard[SOUND_THUNDER], 0);
    play(120);
    assert_int_equal(heard[SOUND_THUNDER], 1);
}

TEST(the_heart_is_heard_only_at_low_health) {
    arrange(THEME_LIBRARY);
    start();
    play(180);
    assert_int_equal(heard[SOUND_HEARTBEAT], 0);
    set->snapshot.players[0].health = 1;
    play(180);
    assert_in_range(heard[SOUND_HEARTBEAT], 3, 6);
}

TEST(the_music_rises_quickly_with_danger_and_sinks_slowly) {
    arrange(THEME_LIBRARY);
    start();
    play(120);
    assert_int_equal(scene.music, MUSIC_OF_THEME(THEME_LIBRARY));
    assert_true(scene.music_layers[LAYER_CALM] == 1 && scene.music_layers[LAYER_UNEASE] == 0);
    GhostSnapshot *ghost = sound_set_add_ghost(set, 5, 0);
    play(90);
    assert_true(scene.music_layers[LAYER_UNEASE] == 1 && scene.music_layers[LAYER_CHASE] == 0);
    ghost->state = GHOST_HUNTING;
    play(90);
    assert_true(scene.music_layers[LAYER_CHASE] > 0.6f);
    set->snapshot.ghost_count = 0;
    play(90);
    assert_true(scene.music_layers[LAYER_CHASE] > 0.3f);
    play(600);
    assert_true(scene.music_layers[LAYER_CHASE] == 0 && scene.music_layers[LAYER_BOSS] == 0);
    set->snapshot.boss_phases[GHOST_CAPTAIN] = 1;
    play(90);
    assert_true(scene.music_layers[LAYER_BOSS] == 1);
}

TEST(each_kind_has_a_voice_that_carries_ten_metres_and_so_has_each_tell) {
    static const struct {
        GhostKind kind;
        GhostState state;
        SoundId sound;
    } CASES[] = {
        {GHOST_THIEF, GHOST_HUNTING, GHOST_SOUND_ID(GHOST_THIEF, GHOST_SOUND_VOICE)},
        {GHOST_THIEF, GHOST_FLEEING, GHOST_SOUND_ID(GHOST_THIEF, GHOST_SOUND_FLEE)},
        {GHOST_LURKER, GHOST_FLEEING, GHOST_SOUND_ID(GHOST_LURKER, GHOST_SOUND_VOICE)},
        {GHOST_LURKER, GHOST_LURKING, GHOST_SOUND_ID(GHOST_LURKER, GHOST_SOUND_TELL)},
        {GHOST_BRUTE, GHOST_WANDERING, GHOST_SOUND_ID(GHOST_BRUTE, GHOST_SOUND_VOICE)},
        {GHOST_MATE, GHOST_HUNTING, GHOST_SOUND_ID(GHOST_MATE, GHOST_SOUND_VOICE)},
        {GHOST_MATE, GHOST_LURKING, GHOST_SOUND_ID(GHOST_MATE, GHOST_SOUND_TELL)},
    };
    arrange(THEME_LIBRARY);
    GhostSnapshot *ghost = sound_set_add_ghost(set, 10, 0);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ghost->kind = CASES[i].kind;
        ghost->state = CASES[i].state;
        ghost->carried = ghost->kind == GHOST_THIEF;
        assert_true(voice_now(CASES[i].sound).gain > 0.1f);
    }
}

TEST(every_attack_has_a_warning_of_its_own_that_a_yelp_does_not_cut_short) {
    static const struct {
        GhostKind kind;
        GhostState state;
        EventKind event;
        SoundId sound;
    } CASES[] = {
        {GHOST_LURKER, GHOST_STIRRING, EVENT_GHOST_STIRRED,
         GHOST_SOUND_ID(GHOST_LURKER, GHOST_SOUND_STIR)},
        {GHOST_LURKER, GHOST_WINDING_UP, EVENT_GHOST_WINDUP,
         GHOST_SOUND_ID(GHOST_LURKER, GHOST_SOUND_WINDUP)},
        {GHOST_BRUTE, GHOST_WINDING_UP, EVENT_GHOST_WINDUP,
         GHOST_SOUND_ID(GHOST_BRUTE, GHOST_SOUND_WINDUP)},
        {GHOST_MATE, GHOST_STIRRING, EVENT_GHOST_STIRRED,
         GHOST_SOUND_ID(GHOST_MATE, GHOST_SOUND_STIR)},
        {GHOST_MATE, GHOST_WINDING_UP, EVENT_GHOST_WINDUP,
         GHOST_SOUND_ID(GHOST_MATE, GHOST_SOUND_WINDUP)},
        {GHOST_MATE, GHOST_CASTING, EVENT_GHOST_CASTING,
         GHOST_SOUND_ID(GHOST_MATE, GHOST_SOUND_CAST)},
    };
    arrange(THEME_LIBRARY);
    GhostSnapshot *ghost = sound_set_add_ghost(set, 1, 0);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ghost->kind = CASES[i].kind;
        ghost->state = CASES[i].state;
        start();
        sound_set_add_event(set, CASES[i].event, ghost->id, 0);
        sound_set_add_event(set, EVENT_GHOST_HURT, ghost->id, 0);
        play(1);
        assert_true(heard_in_all == 1 && heard[CASES[i].sound] == 1);
    }
}

TEST(the_cat_purrs_only_for_those_beside_it) {
    arrange(THEME_LIBRARY);
    set->snapshot.cat = (CatSnapshot){CAT_SITTING, vec2_add(SET_MIDDLE_M, (Vec2){1, 0})};
    assert_true(voice_now(SOUND_CAT_PURR).gain > 0.1f);
    set->snapshot.cat.at_m.x += 6;
    assert_true(voice_now(SOUND_CAT_PURR).gain == 0);
}

TEST(the_music_dreads_the_end_of_the_clock_only_if_the_sea_is_rising) {
    arrange(THEME_BEACH);
    set->level.tide_m = 0.8f;
    set->snapshot.ticks_left = 1;
    start();
    play(90);
    assert_true(scene.music_layers[LAYER_CHASE] == 0);
    set->snapshot.sea_level_m = 0.8f;
    play(90);
    assert_true(scene.music_layers[LAYER_CHASE] > 0.6f);
}

TEST(the_music_follows_the_wave_and_holds_its_breath_while_the_mate_hides) {
    arrange(THEME_LIBRARY);
    start();
    set->snapshot.pressure = PRESSURE_BUILDING;
    play(90);
    assert_true(scene.music_layers[LAYER_UNEASE] > 0.5f && scene.music_layers[LAYER_CHASE] == 0);
    set->snapshot.pressure = PRESSURE_PEAK;
    play(90);
    assert_true(scene.music_layers[LAYER_CHASE] > 0.4f && scene.music_layers[LAYER_BOSS] == 0);
    GhostSnapshot *mate = sound_set_add_ghost(set, 5, 0);
    mate->kind = GHOST_MATE;
    set->snapshot.boss_phases[GHOST_MATE] = 2;
    play(90);
    assert_true(scene.music_layers[LAYER_BOSS] == 1);
    mate->state = GHOST_LURKING;
    play(400);
    assert_true(scene.music_layers[LAYER_BOSS] < 0.4f && scene.music_layers[LAYER_CHASE] == 0);
}

TEST(leaving_a_run_drops_its_sounds_but_not_the_click_of_the_button) {
    arrange(THEME_LIBRARY);
    sound_set_add_ghost(set, 3, 0);
    start();
    sound_set_add_event(set, EVENT_EXIT_OPENED, 0, 0);
    play(1);
    soundscape_ui(soundscape, UI_SOUND_CONFIRM, 0);
    soundscape_start_menus(soundscape);
    play(60);
    assert_true(heard_in_all == 1 && heard[SOUND_UI_CONFIRM] == 1);
    assert_true(scene.voice_count == 0 && scene.music == MUSIC_TITLE);
}

TEST(a_named_ghost_is_heard_at_each_half_of_its_habit_and_at_its_undoing) {
    arrange(THEME_LIBRARY);
    const CrewInfo *stoker = crew_info("stoker");
    GhostSnapshot *ghost = sound_set_add_ghost(set, 3, 0);
    Part *part = ARRAY_PUSH(&set->arena, &set->level.parts);
    *part =
        (Part){.kind = PART_CREW, .place.at_m = ghost->at_m, .to_m = {20, 24}, .model = "stoker"};
    ghost->part = (int32_t)set->level.parts.count;
    ghost->state = GHOST_BUSY;
    ghost->progress = 0.5f;
    assert_float_equal(voice_now(crew_sound(stoker, CREW_AT_HABIT)).offset_s, CREW_LOOP_S, 0.05f);
    assert_true(voice_now(ghost_sound(ghost->kind, GHOST_SOUND_VOICE)).gain == 0);
    ghost->at_m = part->to_m;
    assert_true(voice_now(crew_sound(stoker, CREW_ON_ERRAND)).gain > 0);
    sound_set_add_event(set, EVENT_GHOST_ROUSED, ghost->id, 0);
    play(1);
    assert_int_equal(heard[crew_sound(stoker, CREW_UNDONE)], 1);

    part->model = "a_makers_own";
    assert_true(voice_now(ghost_sound(ghost->kind, GHOST_SOUND_VOICE)).gain > 0);
}

#define CASE(name) cmocka_unit_test_teardown(name, clear_away)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_event_makes_a_sound),
        CASE(a_level_event_plays_the_sound_it_names_from_where_it_is),
        CASE(a_level_event_is_heard_from_its_direction_however_far_off_it_is),
        CASE(steps_follow_the_ground_and_splash_once_the_tide_covers_it),
        CASE(each_find_of_a_chain_chimes_higher),
        CASE(the_shovel_bites_at_once_and_its_sand_lands_later_on_the_right),
        CASE(a_closed_door_muffles_a_ghost_and_an_open_one_does_not),
        CASE(a_clock_ticks_only_for_those_near_it),
        CASE(surf_comes_from_the_sea_and_grows_with_the_tide),
        CASE(a_marble_hall_rings_longer_than_a_carpeted_closet),
        CASE(a_cave_echoes_and_drips_and_the_open_beach_does_neither),
        CASE(thunder_follows_lightning_after_a_moment),
        CASE(the_heart_is_heard_only_at_low_health),
        CASE(the_music_rises_quickly_with_danger_and_sinks_slowly),
        CASE(each_kind_has_a_voice_that_carries_ten_metres_and_so_has_each_tell),
        CASE(every_attack_has_a_warning_of_its_own_that_a_yelp_does_not_cut_short),
        CASE(a_named_ghost_is_heard_at_each_half_of_its_habit_and_at_its_undoing),
        CASE(the_cat_purrs_only_for_those_beside_it),
        CASE(the_music_dreads_the_end_of_the_clock_only_if_the_sea_is_rising),
        CASE(the_music_follows_the_wave_and_holds_its_breath_while_the_mate_hides),
        CASE(leaving_a_run_drops_its_sounds_but_not_the_click_of_the_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
