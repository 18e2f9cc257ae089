#include "level/level_file.h"
#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/files.h"
#include "support/sim_rig.h"
#include "support/test.h"

static int count_in_state(const Snapshot *now, GhostState state) {
    int count = 0;
    for (uint32_t i = 0; i < now->ghost_count; i++) count += now->ghosts[i].state == state;
    return count;
}

// So long a hall that none who is sent arrives before the calm.
TEST(hunters_come_one_by_one_then_all_at_once_and_the_far_ones_are_called_off) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, LEVEL_MAX_SIDE, 7);
    sim_rig_partition(rig, 250, 1, 0);
    rig->level.ghost_count = 2;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 19);
    assert_int_equal(count_in_state(&rig->now, GHOST_WANDERING), 1);
    sim_rig_wait(rig, 2);
    assert_true(rig->now.pressure == PRESSURE_BUILDING);
    assert_int_equal(count_in_state(&rig->now, GHOST_HUNTING), 1);
    assert_true(sim_rig_wait_for(rig, EVENT_PRESSURE, 30));
    assert_true(rig->now.pressure == PRESSURE_PEAK);
    assert_int_equal(count_in_state(&rig->now, GHOST_HUNTING), 2);
    assert_true(sim_rig_wait_for(rig, EVENT_PRESSURE, 10));
    assert_true(rig->now.pressure == PRESSURE_CALM);
    sim_rig_wait(rig, 29);
    assert_int_equal(count_in_state(&rig->now, GHOST_WANDERING), 2);
}

// What a watcher of one run keeps, by ghost id.
enum { MAX_IDS = 1024 };
typedef struct {
    int32_t warned_tick[MAX_IDS], killed_sector[MAX_IDS];
    int32_t pressure, pressure_tick;
    int hits[GHOST_KIND_COUNT], book_throws, calms, risen_in_calm;
} Watch;

static int sector_of(const Level *level, Vec2 at_m) {
    return (at_m.x >= (float)level->width / 2) + 2 * (at_m.y >= (float)level->height / 2);
}

static void watch_pressure(Watch *watch, const SimRig *rig, int32_t next) {
    float lasted_s = (float)(rig->now.tick - watch->pressure_tick) * TICK_S;
    bool plain = rig->options.difficulty == DIFFICULTY_NORMAL && rig->level.recharge_s == 0;
    if (!rig->now.boss_phases[GHOST_CAPTAIN] && !rig->now.boss_phases[GHOST_MATE]) {
        assert_int_equal(next, (watch->pressure + 1) % PRESSURE_COUNT);
        if (watch->pressure == PRESSURE_CALM && watch->pressure_tick > 0 && plain) {
            assert_true(lasted_s >= 30 && lasted_s <= 45.1f);
            watch->calms++;
        }
    }
    watch->pressure = next;
    watch->pressure_tick = rig->now.tick;
}

static void watch_event(Watch *watch, const SimRig *rig, Event event) {
    const Snapshot *now = &rig->now;
    const GhostSnapshot *ghost = snapshot_ghost(now, event.id);
    assert_true(event.id < MAX_IDS);
    switch (event.kind) {
    case EVENT_GHOST_WINDUP:
    case EVENT_GHOST_CASTING:
    case EVENT_GHOST_SURFACED:
        // Each of these has a sound and a pose. To count it must be given within the beam's reach.
        if (vec2_distance(event.at_m, snapshot_player(now)->at_m) <= TUNING.flashlight.reach_m)
            watch->warned_tick[event.id] = now->tick;
        break;
    case EVENT_PLAYER_HIT:
        assert_true(now->tick >= 20 * TICKS_PER_S && watch->warned_tick[event.id] > 0);
        assert_in_range(now->tick - watch->warned_tick[event.id], TICKS_PER_S / 2,
                        7 * TICKS_PER_S / 2);
        watch->warned_tick[event.id] = 0; // one warning covers one hit
        watch->hits[ghost->kind]++;
        break;
    case EVENT_GHOST_THREW:
        // A keg comes from further off, and from now on its mark is the warning.
        if (ghost_traits(ghost->kind)->lobs)
            watch->warned_tick[event.id] = now->tick;
        else
            watch->book_throws++;
        break;
    case EVENT_GHOST_KILLED:
        watch->killed_sector[event.id] = sector_of(&rig->level, event.at_m);
        break;
    case EVENT_GHOST_SPAWNED:
        if (!event.value) break;
        assert_int_not_equal(sector_of(&rig->level, event.at_m), watch->killed_sector[event.value]);
        watch->risen_in_calm += now->pressure == PRESSURE_CALM;
        break;
    case EVENT_PRESSURE: watch_pressure(watch, rig, event.value); break;
    default: break;
    }
}

static void watch_run(Watch *watch, SimRig *rig, Skill skill, uint64_t seed) {
    sim_rig_start(rig, seed);
    Bot *bot = bot_start(&rig->arena, &rig->level, skill);
    bot_seed(bot, seed);
    watch->pressure = watch->pressure_tick = 0;
    for (int id = 0; id < MAX_IDS; id++) watch->warned_tick[id] = 0;
    while (rig->now.outcome == OUTCOME_PLAYING && rig->now.tick < 200 * TICKS_PER_S) {
        rig->log.count = 0;
        rig->command = bot_command(bot, &rig->now);
        sim_rig_step(rig);
        for (uint32_t i = 0; i < rig->log.count; i++)
            watch_event(watch, rig, rig->log.items[i].event);
    }
}

TEST(in_bots_runs_every_hit_had_a_warning_and_waves_and_sectors_keep_their_rules) {
    static const char *const LEVELS[] = {"library-3", "library-4", "beach-1", "beach-4"};
    static const Skill SKILLS[] = {SKILL_CASUAL, SKILL_NO_BEAM, SKILL_ALWAYS_BEAM, SKILL_CASUAL};
    static Watch watch;
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 8, 8);
        const char *path =
            test_source_path(&rig->arena, arena_format(&rig->arena, "levels/%s.tmx", LEVELS[i]));
        assert_true(level_load(&rig->arena, NULL, path, &rig->level, &(Error){0}));
        // A level's own calm breaks in on the waves, whose rules are being watched.
        for (uint32_t e = 0; e < rig->level.events.count; e++)
            if (rig->level.events.items[e].action == SCRIPT_CALM)
                rig->level.events.items[e].action = SCRIPT_TEXT;
        for (size_t run = 0; run < COUNT_OF(SKILLS); run++) {
            rig->options.difficulty = run == 3 ? DIFFICULTY_NIGHTMARE : DIFFICULTY_NORMAL;
            watch_run(&watch, rig, SKILLS[run], 10 * i + run);
        }
    }
    // Each kind alone with a player who only stands, so that no attack goes untried.
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        SimRig *rig = sim_rig_open(THEME_BEACH, 12, 12);
        rig->options.difficulty = DIFFICULTY_NIGHTMARE;
        sim_rig_thing(rig, THING_ITEM, 2.5f, 2.5f);
        if (ghost_kind_is_boss(kind))
            sim_rig_thing(rig, kind == GHOST_MATE ? THING_MATE : THING_CAPTAIN, 4.5f, 4.5f);
        else if (ghost_traits(kind)->freezes) // behind the player
            sim_rig_ghost_of(rig, kind, 1.5f, 6.5f, 0);
        else
            sim_rig_ghost_of(rig, kind, 4.5f, 4.5f, 0);
        watch_run(&watch, rig, SKILL_IDLE, kind);
        assert_int_equal(watch.hits[kind] > 0, !ghost_info(kind)->harmless);
    }
    // Only a player who fights gets as far as the first mate's books.
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 16);
    sim_rig_thing(rig, THING_MATE, 6.5f, 6.5f);
    watch_run(&watch, rig, SKILL_CASUAL, 1);
    assert_true(watch.hits[GHOST_DECKHAND] > 10 && watch.book_throws > 0);
    assert_true(watch.calms > 5 && watch.risen_in_calm > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hunters_come_one_by_one_then_all_at_once_and_the_far_ones_are_called_off),
        cmocka_unit_test(
            in_bots_runs_every_hit_had_a_warning_and_waves_and_sectors_keep_their_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
