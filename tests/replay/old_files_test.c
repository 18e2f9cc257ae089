// Files that players keep must open in every later release. tests/samples has one of each format
// that a release has written; they are never written again, and a new format gets new ones beside
// them.
#include <string.h>

#include "level/level_file.h"
#include "level/pack.h"
#include "os/file.h"
#include "replay/replay.h"
#include "support/drawn_map.h"

enum { FORMAT_VERSION_AT = 4 }; // in both kinds of file

static const char *sample_path(const char *name) {
    return test_source_path(files_arena(), arena_format(files_arena(), "tests/samples/%s", name));
}

// Every enum is named, so that one whose numbers have shifted is caught.
static void assert_is_the_sampler(const Level *level) {
    assert_string_equal(level->subtitle, "Café by the sea");
    assert_true(level->theme == THEME_BEACH && level->width == 14 && level->height == 8);
    assert_true(level->score[2] == 500 && level->score_multiplier[1] == 2.5f);
    assert_true(level->time_limit_s == 90 && level->ghost_count == 1 && level->storm);
    assert_near(level->tide_m, 0.45f);

    const Cell *deck = level_cell(level, 1, 6), *cave = level_cell(level, 11, 3);
    assert_true(deck->kind == CELL_DECK && deck->surface == SURFACE_PLANKS);
    assert_true(cave->kind == CELL_SAND && cave->ceiling_m < LEVEL_SKY_M);
    const Room *room = &level->rooms.items[cave->room];
    assert_string_equal(room->name, "Grotto");
    assert_true(room->roof == ROOF_VAULT && room->ceiling == SURFACE_ROCK);

    Prop lamp = prop_with_id(level, 9);
    assert_string_equal(lamp.model, "lantern_post");
    assert_true(lamp.shape == SHAPE_ROUND && lamp.light.kind == LIGHT_LAMP);
    assert_int_equal(level->walls.count, 1);
    assert_near(level->walls.items[0].line_m.b.y, 6.5f);

    assert_int_equal(level->things.count, 7);
    Thing door = thing_with_id(level, 4), key = thing_with_id(level, 5);
    Thing clue = thing_with_id(level, 6), treasure = thing_with_id(level, 8);
    assert_true(door.kind == THING_DOOR && door.lock == 2 && door.width_m == 1);
    assert_true(key.kind == THING_KEY && key.buried && key.clue_id == 6 && key.area_m.max.x == 7);
    assert_string_equal(clue.text, "Dig by the fence.");
    assert_string_equal(clue.sketch, "anchor");
    assert_true(treasure.kind == THING_TREASURE && treasure.piece == 3 && treasure.required);

    assert_int_equal(level->events.count, 2);
    const LevelEvent *ghost = &level->events.items[0], *dark = &level->events.items[1];
    assert_true(ghost->trigger == TRIGGER_TIMER && ghost->action == SCRIPT_GHOST);
    assert_string_equal(ghost->sound, "bell");
    assert_true(dark->trigger == TRIGGER_ENTER && dark->action == SCRIPT_LIGHTS_OUT);
    assert_string_equal(dark->text, "The lantern dies.");
}

TEST(a_beach_packed_in_format_2_opens_whole) {
    Level level;
    Error error = {0};
    level_load(files_arena(), NULL, sample_path("sampler-2.ovl"), &level, &error);
    assert_string_equal(error.message, "");
    assert_is_the_sampler(&level);
    assert_true(level.cat && level.ghost_shares[GHOST_THIEF] + level.ghost_shares[GHOST_LURKER] +
                                     level.ghost_shares[GHOST_BRUTE] ==
                                 0);
    assert_null(level.ghost_models[COMMON_GHOST_KIND]);
}

TEST(a_replay_of_digging_in_format_2_opens_whole_and_plays_to_its_end) {
    Replay replay;
    Error error = {0};
    replay_load(files_arena(), sample_path("sampler-2.ovr"), &replay, &error);
    assert_string_equal(error.message, "");
    assert_is_the_sampler(&replay.level);
    assert_true(replay.rules_version == 2 && replay.hash == 0x3412a08e432bffaau);
    assert_true(replay.options.seed == 7 && replay.options.difficulty == DIFFICULTY_STORY);
    assert_int_equal(replay.tick_count, 396);
    assert_true(replay.commands[100].buttons & BUTTON_BEAM);

    Snapshot *now = ARENA_NEW(files_arena(), Snapshot, 1);
    Playback *playback = playback_start(files_arena(), &replay, now);
    int32_t last_tick_of[EVENT_KIND_COUNT] = {0};
    uint32_t event_count = 0;
    for (Events events; playback_step(playback, now, &events); event_count += events.count)
        for (uint32_t i = 0; i < events.count; i++) last_tick_of[events.items[i].kind] = now->tick;
    assert_int_equal(event_count, 41);
    assert_int_equal(last_tick_of[EVENT_GHOST_KILLED], 126);
    assert_int_equal(last_tick_of[EVENT_UNEARTHED], 162);
    assert_int_equal(last_tick_of[EVENT_DOOR_OPENED], 293);
    assert_int_equal(last_tick_of[EVENT_LEVEL_WON], 396);

    assert_true(now->outcome == OUTCOME_WON && now->score.total == 2165 && now->score.stars == 3);
    assert_true(snapshot_player(now)->health == 8 && snapshot_player(now)->has_key[1] &&
                snapshot_player(now)->pieces == 0x7);
    assert_true(vec2_distance(snapshot_player(now)->at_m, (Vec2){11, 4.11f}) < 0.1f);
    assert_true(vec2_distance(now->holes[0].at_m, (Vec2){4.821f, 3.554f}) < 0.002f);
    assert_true(now->ghost_count == 1 && now->ghosts[0].state == GHOST_RISING);
    assert_true(now->hole_count == 1 && now->holes[0].strokes == HOLE_FULL_STROKES);
    assert_true(now->things[3].state == THING_TAKEN && now->lamps[1] == LAMPS_OUT);
}

static void assert_is_the_cast(const Level *level) {
    assert_true(level->ghost_count == 7 && level->cat);
    assert_true(level->ghost_shares[GHOST_THIEF] == 1 && level->ghost_shares[GHOST_LURKER] == 2 &&
                level->ghost_shares[GHOST_BRUTE] == 3);
    assert_string_equal(level->ghost_models[COMMON_GHOST_KIND], "captain");
    assert_int_equal(thing_with_id(level, 4).kind, THING_MATE);
    assert_true(level->events.items[0].ghost_kind == GHOST_LURKER &&
                level->events.items[1].ghost_kind == GHOST_THIEF);
}

TEST(a_level_packed_in_format_2_opens_whole) {
    Level level;
    Error error = {0};
    level_load(files_arena(), NULL, sample_path("format-2.ovl"), &level, &error);
    assert_string_equal(error.message, "");
    assert_is_the_cast(&level);
}

TEST(a_replay_in_format_2_opens_whole_and_plays_to_its_end) {
    Replay replay;
    Error error = {0};
    replay_load(files_arena(), sample_path("format-2.ovr"), &replay, &error);
    assert_string_equal(error.message, "");
    assert_is_the_cast(&replay.level);
    assert_true(replay.options.no_tide && replay.options.difficulty == DIFFICULTY_NIGHTMARE);

    Snapshot *now = ARENA_NEW(files_arena(), Snapshot, 1);
    Playback *playback = playback_start(files_arena(), &replay, now);
    int32_t last_tick_of[EVENT_KIND_COUNT] = {0};
    for (Events events; playback_step(playback, now, &events);)
        for (uint32_t i = 0; i < events.count; i++) last_tick_of[events.items[i].kind] = now->tick;
    assert_int_equal(last_tick_of[EVENT_GHOST_HID], 145);
    assert_int_equal(last_tick_of[EVENT_PRESSURE], 1200);
    assert_int_equal(last_tick_of[EVENT_CAT_HISSED], 1250);
    assert_int_equal(last_tick_of[EVENT_GHOST_SNATCHED], 1282);
    assert_int_equal(last_tick_of[EVENT_SECOND_BOSS_PHASE], 1351);

    assert_true(now->boss_phases[GHOST_MATE] == 1 && now->pressure == PRESSURE_BUILDING);
    assert_true(now->cat.state == CAT_FOLLOWING && now->cat.speed_m_s > 3);
    assert_true(vec2_distance(now->cat.at_m, (Vec2){5.323f, 6.113f}) < 0.002f);
    const GhostSnapshot *lurker = &now->ghosts[1], *thief = &now->ghosts[2];
    assert_true(lurker->kind == GHOST_LURKER && lurker->state == GHOST_LURKING &&
                lurker->lair == 1);
    assert_true(thief->kind == GHOST_THIEF && thief->state == GHOST_FLEEING && thief->carried == 3);
    assert_true(now->things[2].state == THING_CARRIED && now->ghosts[3].kind == GHOST_MATE);
}

// A level's records are kept under a hash of these bytes.
TEST(a_level_with_nothing_new_still_packs_to_the_bytes_of_format_2) {
    static const char *const PAIRS[][2] = {{"sampler-2.ovl", "sampler-2.ovl"},
                                           {"format-2.ovl", "format-2.ovl"},
                                           {"cast.tmx", "format-2.ovl"},
                                           {"../levels/errand.tmx", "0.1.0/errand.ovl"}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        Level level;
        Bytes kept;
        assert_true(level_load(files_arena(), NULL, sample_path(PAIRS[i][0]), &level, &(Error){0}));
        assert_true(file_read(files_arena(), sample_path(PAIRS[i][1]), &kept, &(Error){0}));
        Writer packed = {files_arena()};
        level_pack(&level, &packed);
        assert_int_equal(packed.size, kept.size);
        assert_memory_equal(packed.data, kept.data, kept.size);
    }
}

TEST(a_level_with_logic_packed_in_format_3_opens_whole) {
    static const struct {
        uint32_t id;
        PartKind kind;
        int mode;
    } PARTS[] = {{3, PART_ROOM},
                 {4, PART_LAMP},
                 {5, PART_SWITCH, SWITCH_PULSE},
                 {6, PART_THING},
                 {9, PART_EVENT},
                 {10, PART_GATE, GATE_IN_ORDER},
                 {11, PART_GATE, GATE_ANY},
                 {12, PART_KILLS},
                 {13, PART_TIDE},
                 {14, PART_PLATE},
                 {15, PART_LOAD},
                 {16, PART_SOCKET},
                 {17, PART_SENSOR, SENSOR_MOON},
                 {18, PART_BEAM},
                 {19, PART_MIRROR},
                 {20, PART_INK, INK_FOOTPRINTS},
                 {21, PART_BARRIER, BARRIER_OPEN_AFTER},
                 {22, PART_BARRIER, BARRIER_SPECTRAL},
                 {23, PART_MOVER, BARRIER_OPEN_WHILE},
                 {25, PART_CREW, GHOST_LURKER}};
    Level level;
    Error error = {0};
    level_load(files_arena(), NULL, sample_path("logic-3.ovl"), &level, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(level.parts.count, COUNT_OF(PARTS));
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        assert_int_equal(part_with_id(&level, PARTS[i].id).kind, PARTS[i].kind);
        assert_int_equal(part_with_id(&level, PARTS[i].id).mode, PARTS[i].mode);
    }
    Part order = part_with_id(&level, 10), mover = part_with_id(&level, 23);
    assert_string_equal(level.signals.items[order.sends - 1], "order");
    assert_true(gate_input_count(&order) == 3 && order.inputs[2] == part_with_id(&level, 5).sends);
    assert_true(mover.to_m.x == 13 && mover.half_size_m.x == 1 && mover.blocks_sight);
    assert_true(part_with_id(&level, 22).spans && part_with_id(&level, 22).duration_s == 4);
    assert_true(part_with_id(&level, 13).height_m == 0.25f && part_with_id(&level, 19).count == 12);
    assert_int_equal(level.parts.items[part_with_id(&level, 20).subject - 1].id, 17);
    assert_string_equal(part_with_id(&level, 25).label, "The cook");
    assert_true(prop_with_id(&level, 4).dead && thing_with_id(&level, 6).stashed);
    assert_true(thing_with_id(&level, 7).given && thing_with_id(&level, 7).when == order.sends);
    assert_int_equal(thing_with_id(&level, 8).directions, DIRECTIONS_CHART);
    assert_true(level.events.items[0].trigger == TRIGGER_SIGNAL && level.events.items[0].when);
}

// A copy of a sample, as another format would begin.
static const char *in_format(uint8_t version, const char *name) {
    Bytes bytes;
    assert_true(file_read(files_arena(), sample_path(name), &bytes, &(Error){0}));
    uint8_t *copy = memcpy(arena_alloc(files_arena(), bytes.size, 1), bytes.data, bytes.size);
    copy[FORMAT_VERSION_AT] = version;
    return files_write_bytes(name, (Bytes){copy, bytes.size});
}

TEST(a_file_in_a_later_format_asks_for_a_newer_release) {
    Error level = {0}, replay = {0};
    assert_false(
        level_load(files_arena(), NULL, in_format(99, "sampler-2.ovl"), &(Level){0}, &level));
    assert_mentions(level.message, "sampler-2.ovl: byte 8: this level is in format 99, which needs "
                                   "a newer release");
    assert_false(replay_load(files_arena(), in_format(99, "sampler-2.ovr"), &(Replay){0}, &replay));
    assert_mentions(replay.message, "sampler-2.ovr: byte 8: this replay is in format 99, which "
                                    "needs a newer release");
}

TEST(a_replay_under_earlier_rules_is_not_judged) {
    Replay replay;
    assert_true(replay_load(files_arena(), sample_path("sampler-2.ovr"), &replay, &(Error){0}));
    Verification *result = ARENA_NEW(files_arena(), Verification, 1);
    replay_verify(&replay, result);
    assert_int_equal(result->verdict, VERDICT_OTHER_RULES);
}

TEST(a_file_in_a_format_that_was_never_released_is_refused) {
    Error level = {0}, replay = {0};
    assert_false(
        level_load(files_arena(), NULL, in_format(1, "sampler-2.ovl"), &(Level){0}, &level));
    assert_mentions(level.message, "this level is in format 1, which no release has written");
    assert_false(replay_load(files_arena(), in_format(1, "sampler-2.ovr"), &(Replay){0}, &replay));
    assert_mentions(replay.message, "this replay is in format 1, which no release has written");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beach_packed_in_format_2_opens_whole),
        cmocka_unit_test(a_replay_of_digging_in_format_2_opens_whole_and_plays_to_its_end),
        cmocka_unit_test(a_level_packed_in_format_2_opens_whole),
        cmocka_unit_test(a_replay_in_format_2_opens_whole_and_plays_to_its_end),
        cmocka_unit_test(a_level_with_nothing_new_still_packs_to_the_bytes_of_format_2),
        cmocka_unit_test(a_level_with_logic_packed_in_format_3_opens_whole),
        cmocka_unit_test(a_file_in_a_later_format_asks_for_a_newer_release),
        cmocka_unit_test(a_replay_under_earlier_rules_is_not_judged),
        cmocka_unit_test(a_file_in_a_format_that_was_never_released_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
