#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "replay/format.h"
#include "replay/track.h"
#include "support/sim_rig.h"
#include "support/test.h"

// Where docs/replays.md says that they are.
enum { RULES_VERSION_AT = 8, INPUTS_AT = 36, RUN_TICKS = 1503 };

// One run, with ghosts and digging, that is longer than a chunk and ends between two frames.
static SimRig *rig;
static Bytes file;
static struct {
    PlayerSnapshot player;
    GhostSnapshot ghost;
    uint32_t ghost_count, hole_count;
    int32_t score;
} truth[RUN_TICKS + 1];

static void record(void) {
    if (rig) return;
    rig = sim_rig_open(THEME_BEACH, 30, 20);
    sim_rig_ghost(rig, 4.5f, 3.5f, 0);
    for (int i = 0; i < 8; i++) sim_rig_buried(rig, THING_ITEM, (Box2){{2, 2}, {28, 18}});
    sim_rig_start(rig, 7);
    rig->recorder = recorder_start(&rig->arena, &rig->level, (SimOptions){.seed = 7}, &rig->now);
    Bot *bot = bot_start(&rig->arena, &rig->level, SKILL_EXPERT);
    for (int tick = 1; tick <= RUN_TICKS; tick++) {
        rig->command = bot_command(bot, &rig->now);
        sim_rig_step(rig);
        truth[tick].player = *snapshot_player(&rig->now);
        truth[tick].ghost = rig->now.ghosts[0];
        truth[tick].ghost_count = rig->now.ghost_count;
        truth[tick].hole_count = rig->now.hole_count;
        truth[tick].score = rig->now.score.total;
    }
    assert_true(rig->now.hole_count > 0 && rig->now.kills > 0);
    file = recorder_bytes(rig->recorder, &rig->arena);
}

// Reads the file with one byte changed, which `flip` 0 leaves as it is.
static bool read_altered(Arena *arena, size_t at, uint8_t flip, Replay *out, Error *error) {
    record();
    uint8_t *copy = memcpy(arena_alloc(arena, file.size, 1), file.data, file.size);
    copy[at] ^= flip;
    return replay_read(arena, "run.ovr", (Bytes){copy, file.size}, out, error);
}

static Replay altered(size_t at, uint8_t flip) {
    record();
    Replay replay;
    Error error = {0};
    if (!read_altered(&rig->arena, at, flip, &replay, &error)) fail_msg("%s", error.message);
    return replay;
}

static Verification result;
static Snapshot shown, sought;

TEST(a_recorded_run_verifies_with_the_same_hash) {
    Replay replay = altered(0, 0);
    replay_verify(&replay, &result);
    assert_int_equal(result.verdict, VERDICT_VERIFIED);
    assert_int_equal(result.ticks, RUN_TICKS);
    assert_true(result.hash == sim_hash(rig->sim));
    assert_true(result.walked_m > 10 && result.turned_rad > 1 && result.beam_ticks >= 90);
}

TEST(any_altered_byte_of_one_command_fails_and_names_its_tick) {
    for (size_t byte = 0; byte < 8; byte++) {
        size_t tick = 1 + byte * 200;
        Replay replay = altered(INPUTS_AT + (tick - 1) * INPUT_BYTES + byte, 0x40);
        replay_verify(&replay, &result);
        assert_int_equal(result.verdict, VERDICT_DIVERGED);
        assert_int_equal(result.ticks, tick);
    }
}

static void assert_shows_the_run(const Replay *replay) {
    Playback *playback = playback_start(&rig->arena, replay, &shown);
    uint32_t logged = 0;
    for (Events events; playback_step(playback, &shown, &events);) {
        const PlayerSnapshot *player = &truth[shown.tick].player;
        assert_true(vec2_distance(snapshot_player(&shown)->at_m, player->at_m) < 0.04f);
        assert_true(fabsf(angle_wrap(snapshot_player(&shown)->yaw_rad - player->yaw_rad)) < 0.4f);
        assert_int_equal(snapshot_player(&shown)->beaming, player->beaming);
        assert_int_equal(shown.hole_count, truth[shown.tick].hole_count);
        assert_int_equal(shown.score.total, truth[shown.tick].score);
        assert_int_equal(shown.ghost_count, truth[shown.tick].ghost_count);
        if (shown.ghost_count)
            assert_true(vec2_distance(shown.ghosts[0].at_m, truth[shown.tick].ghost.at_m) < 0.1f);
        for (uint32_t i = 0; i < events.count; i++) {
            const LoggedEvent *expected = &rig->log.items[logged++];
            assert_int_equal(shown.tick, expected->tick);
            assert_memory_equal(&events.items[i], &expected->event, offsetof(Event, at_m));
            assert_true(vec2_distance(events.items[i].at_m, expected->event.at_m) < 0.002f);
        }
    }
    assert_int_equal(shown.tick, RUN_TICKS);
    assert_int_equal(logged, rig->log.count);
}

TEST(the_track_shows_the_run_without_its_commands) {
    Replay replay = altered(0, 0);
    replay.commands = NULL;
    assert_true(replay.track.count > 1);
    assert_shows_the_run(&replay);
}

TEST(a_run_under_other_rules_still_shows_but_cannot_be_judged) {
    Replay replay = altered(RULES_VERSION_AT, 0x80);
    replay_verify(&replay, &result);
    assert_int_equal(result.verdict, VERDICT_OTHER_RULES);
    assert_shows_the_run(&replay);
}

TEST(seeking_gives_what_playing_there_gives) {
    Replay replay = altered(0, 0);
    Playback *playing = playback_start(&rig->arena, &replay, &shown);
    Playback *seeking = playback_start(&rig->arena, &replay, &sought);
    for (Events events; playback_step(playing, &shown, &events);) {
        if (shown.tick % 97 && abs(shown.tick - TRACK_CHUNK_TICKS) > 6) continue;
        playback_seek(seeking, shown.tick % 2 ? -5 : INT32_MAX, &sought);
        assert_int_equal(sought.tick, shown.tick % 2 ? 0 : RUN_TICKS);
        playback_seek(seeking, shown.tick, &sought);
        assert_int_equal(sought.tick, shown.tick);
        assert_true(vec2_distance(snapshot_player(&sought)->at_m, snapshot_player(&shown)->at_m) ==
                    0);
    }
}

TEST(a_file_that_is_cut_short_or_damaged_is_refused_by_name_and_place) {
    record();
    size_t blocks_at = INPUTS_AT + RUN_TICKS * INPUT_BYTES;
    Rng rng = {1};
    for (int i = 0; i < 200; i++) {
        Arena arena = {0};
        Replay replay;
        Error error = {0};
        size_t cut = i < 2 * INPUTS_AT ? (size_t)i / 2 : rng_below(&rng, (uint32_t)file.size);
        size_t at = blocks_at + rng_below(&rng, (uint32_t)(file.size - blocks_at));
        assert_false(
            i % 2 ? read_altered(&arena, at, 0x10, &replay, &error)
                  : replay_read(&arena, "run.ovr", (Bytes){file.data, cut}, &replay, &error));
        assert_non_null(strstr(error.message, "run.ovr: byte "));
        arena_free(&arena);
    }
}

// Reads the run's first frame with more records put in front of it.
static bool read_frame_after(const uint8_t *records, size_t size, Events *events, Error *error) {
    Replay replay = altered(0, 0);
    Writer frame = {&rig->arena};
    writer_put(&frame, records, size);
    writer_put(&frame, replay.track.items[0].frames.data, replay.track.items[0].frames.size);
    Reader reader = {"track", writer_bytes(&frame), 0, error};
    memset(&shown, 0, sizeof shown);
    track_read_frame(&reader, track_state_create(&rig->arena), &replay.level, &shown, events);
    return reader_ok(&reader);
}

TEST(a_track_may_hold_fields_and_events_from_a_later_release) {
    const uint8_t records[] = {0xE8, 0x07, 6, /* tag 1000 */ 2, 0x90, 0x03 /* event 200 */};
    Events events;
    assert_true(read_frame_after(records, sizeof records, &events, &(Error){0}));
    assert_int_equal(events.count, 0);
    assert_int_equal(snapshot_player(&shown)->health, 5);
}

TEST(a_track_that_names_what_cannot_exist_is_refused) {
    const uint8_t cases[][4] = {
        {1, 2 * 40, 8, 2},                        // the 41st ghost
        {1, 0, 10, 2 * GHOST_STATE_COUNT},        // a state past the last
        {2, 2 * EVENT_ITEM_COLLECTED, 3, 2 * 60}, // the 61st thing
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_false(read_frame_after(cases[i], 4, &(Events){0}, &(Error){0}));
}

TEST(a_run_with_no_tide_verifies_past_the_time_limit) {
    rig = NULL; // this takes the one rig, so the shared run must be recorded afresh
    SimRig *cove = sim_rig_open(THEME_BEACH, 8, 8);
    cove->level.tide_m = 0.5f;
    cove->level.time_limit_s = 1;
    cove->options.no_tide = true;
    sim_rig_start(cove, 1);
    cove->recorder = recorder_start(&cove->arena, &cove->level, cove->options, &cove->now);
    sim_rig_wait(cove, 2);
    Replay replay;
    assert_true(replay_read(&cove->arena, "run.ovr", recorder_bytes(cove->recorder, &cove->arena),
                            &replay, &(Error){0}));
    replay_verify(&replay, &result);
    assert_true(result.verdict == VERDICT_VERIFIED && result.ticks == 2 * TICKS_PER_S);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_run_verifies_with_the_same_hash),
        cmocka_unit_test(any_altered_byte_of_one_command_fails_and_names_its_tick),
        cmocka_unit_test(the_track_shows_the_run_without_its_commands),
        cmocka_unit_test(a_run_under_other_rules_still_shows_but_cannot_be_judged),
        cmocka_unit_test(seeking_gives_what_playing_there_gives),
        cmocka_unit_test(a_file_that_is_cut_short_or_damaged_is_refused_by_name_and_place),
        cmocka_unit_test(a_track_may_hold_fields_and_events_from_a_later_release),
        cmocka_unit_test(a_track_that_names_what_cannot_exist_is_refused),
        cmocka_unit_test(a_run_with_no_tide_verifies_past_the_time_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
