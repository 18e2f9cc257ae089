// Each stat has a probe, which measures it by a player's commands. So a row of the table that the
// rules do not act on fails here.
#include "sim/tuning.h"
#include "support/drawn_map.h"
#include "support/files.h"
#include "support/sim_rig.h"
#include "support/test.h"

static const PlayerSnapshot *me(const SimRig *rig) { return snapshot_player(&rig->now); }

static SimRig *open_in(Theme theme, Fittings worn) {
    SimRig *rig = sim_rig_open(theme, 40, 24);
    sim_rig_set_start(rig, 10.5f, 12.5f);
    sim_rig_thing(rig, THING_ITEM, 37.5f, 2.5f);
    rig->options.fittings = worn;
    return rig;
}

static SimRig *started(SimRig *rig, unsigned buttons) {
    sim_rig_start(rig, 1);
    rig->command.buttons = (uint8_t)buttons;
    return rig;
}

static float ticks_until(SimRig *rig, EventKind kind) {
    int32_t began = rig->now.tick;
    assert_true(sim_rig_wait_for(rig, kind, 120));
    return (float)(rig->now.tick - began);
}

static float harm_at(Fittings worn, Vec2 offset_m) {
    SimRig *rig = open_in(THEME_LIBRARY, worn);
    sim_rig_ghost(rig, 10.5f + offset_m.x, 12.5f + offset_m.y, 0);
    sim_rig_wait(started(rig, BUTTON_BEAM), 0.3f);
    return 1 - rig->now.ghosts[0].health;
}

static float furthest_harm_m(Fittings worn, Vec2 from_m, Vec2 way) {
    int steps = 0;
    while (harm_at(worn, vec2_add_scaled(from_m, way, 0.5f * (float)steps)) > 0) steps++;
    return 0.5f * (float)steps;
}

static float spread(Fittings worn) { return furthest_harm_m(worn, (Vec2){7, 0}, (Vec2){0, 1}); }
static float reach(Fittings worn) { return furthest_harm_m(worn, (Vec2){8, 0}, (Vec2){1, 0}); }
static float power(Fittings worn) { return harm_at(worn, (Vec2){5, 0}); }

static float battery_life(Fittings worn) {
    return ticks_until(started(open_in(THEME_LIBRARY, worn), BUTTON_BEAM), EVENT_BATTERY_FLAT);
}

// It is left on the tick that the battery begins to fill again. Gives the wait for that.
static float run_flat(SimRig *rig) {
    ticks_until(started(rig, BUTTON_BEAM), EVENT_BATTERY_FLAT);
    rig->command.buttons = 0;
    int32_t began = rig->now.tick;
    while (me(rig)->battery == 0) sim_rig_step(rig);
    return (float)(rig->now.tick - began);
}

static float recharged(SimRig *rig, int8_t forward) {
    run_flat(rig);
    rig->command.forward = forward;
    sim_rig_wait(rig, 1);
    return me(rig)->battery;
}

static SimRig *open_by_lamp(Fittings worn, bool lit) {
#define BY_LAMP(lamp)                                                                              \
    POINT(1, "start", 2, 2, "")                                                                    \
    POINT(2, "exit", 6, 1.5, "") POINT(3, "item", 1, 1, "") POINT(4, "lamp", 4, 2, lamp)
    SimRig *rig = open_in(THEME_LIBRARY, worn);
    rig->level = drawn_map_import((DrawnMap){"########\n#......#\n#......#\n#......#\n########\n",
                                             lit ? BY_LAMP("") : BY_LAMP(WITH("lit", false)),
                                             WITH("ghosts", 0)});
    return rig;
}

static float recharge_delay(Fittings worn) { return run_flat(open_in(THEME_LIBRARY, worn)); }
static float recharge_still(Fittings worn) { return recharged(open_in(THEME_LIBRARY, worn), 0); }
static float recharge_moving(Fittings worn) { return recharged(open_in(THEME_LIBRARY, worn), 127); }
static float recharge_lamplit(Fittings worn) { return recharged(open_by_lamp(worn, true), 0); }

static float kindle_rate(Fittings worn) {
    SimRig *rig = started(open_by_lamp(worn, false), BUTTON_BEAM);
    sim_rig_face(rig, (Vec2){4, 2});
    return 1 / ticks_until(rig, EVENT_LAMP_LIT);
}

static SimRig *hooked(Fittings worn) {
    SimRig *rig = open_in(THEME_LIBRARY, worn);
    sim_rig_ghost(rig, 15.5f, 12.5f, 0);
    sim_rig_wait(started(rig, 0), 1.5f);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, 3));
    return rig;
}

static float pull_taut(SimRig *rig) {
    int32_t began = rig->now.tick;
    while (me(rig)->act.kind != ACT_SLAM) {
        assert_true(me(rig)->hooked);
        sim_rig_face(rig, rig->now.ghosts[0].at_m);
        Vec2 stick = yaw_to_direction(rig->now.ghosts[0].yaw_rad - me(rig)->yaw_rad);
        rig->command.forward = (int8_t)(-127 * stick.x);
        rig->command.strafe = (int8_t)(-127 * stick.y);
        rig->command.buttons = BUTTON_BEAM;
        sim_rig_step(rig);
    }
    return (float)(rig->now.tick - began);
}

static float hook_health(Fittings worn) { return hooked(worn)->now.ghosts[0].health; }
static float pull_rate(Fittings worn) { return 1 / pull_taut(hooked(worn)); }

static float drag(Fittings worn) {
    SimRig *rig = hooked(worn);
    sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 0.5f);
    return vec2_length(me(rig)->velocity_m_s);
}

static float line_drain(Fittings worn) {
    SimRig *rig = hooked(worn);
    float before = me(rig)->battery;
    sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 0.5f);
    return before - me(rig)->battery;
}

// How many bystanders, who come up behind the player, are struck.
static float blast(Fittings worn) {
    SimRig *rig = open_in(THEME_LIBRARY, worn);
    sim_rig_ghost(rig, 15.5f, 12.5f, 0);
    for (int i = 0; i < 3; i++) sim_rig_ghost(rig, 5.5f, 11.5f + (float)i, 0);
    sim_rig_wait(started(rig, 0), 1.5f);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, 3));
    pull_taut(rig);
    rig->command.buttons |= BUTTON_USE;
    ticks_until(rig, EVENT_GHOST_KILLED);
    return (float)sim_rig_count(rig, EVENT_GHOST_STRUCK);
}

static float speed_after(Fittings worn, float seconds) {
    SimRig *rig = started(open_in(THEME_LIBRARY, worn), 0);
    rig->command.forward = 127;
    sim_rig_wait(rig, seconds);
    return vec2_length(me(rig)->velocity_m_s);
}

static float walk_speed(Fittings worn) { return speed_after(worn, 1); }
static float grip(Fittings worn) { return speed_after(worn, 0.05f); }

static float sprint_time(Fittings worn) {
    SimRig *rig = started(open_in(THEME_LIBRARY, worn), BUTTON_SPRINT);
    rig->command.forward = 127;
    return ticks_until(rig, EVENT_OUT_OF_BREATH);
}

// By how soon the first calm after a wave is over.
static float noise(Fittings worn) {
    SimRig *rig = open_in(THEME_LIBRARY, worn);
    sim_rig_ghost_of(rig, GHOST_THIEF, 37.5f, 20.5f, 0); // waves need a ghost, and it never strikes
    started(rig, 0);
    while (rig->now.pressure == PRESSURE_CALM) ticks_until(rig, EVENT_PRESSURE);
    while (rig->now.pressure != PRESSURE_CALM) ticks_until(rig, EVENT_PRESSURE);
    return 1 / ticks_until(rig, EVENT_PRESSURE);
}

static float search_rate(Fittings worn) {
    SimRig *rig = open_in(THEME_LIBRARY, worn);
    Prop *safe = sim_rig_prop(rig, SHAPE_BOX, (Vec2){11.8f, 12.5f}, (Vec2){0.4f, 0.4f}, PI);
    safe->model = "safe";
    safe->use = USE_SEARCH;
    Thing *find = sim_rig_thing(rig, THING_ITEM, 11.8f, 12.5f);
    find->stashed = true;
    find->area_m = (Box2){{11, 12}, {13, 13}};
    return 1 / ticks_until(started(rig, BUTTON_USE), EVENT_USED);
}

static float cat_patience(Fittings worn) {
    SimRig *rig = open_in(THEME_LIBRARY, worn);
    rig->level.cat = true;
    return ticks_until(started(rig, 0), EVENT_CAT_CALLED);
}

static float dig_rate(Fittings worn) {
    SimRig *rig = started(open_in(THEME_BEACH, worn), BUTTON_DIG);
    sim_rig_wait(rig, 5);
    return (float)sim_rig_count(rig, EVENT_DIG_BITE);
}

// How many of a row of finds one hole turns up.
static float dig_width(Fittings worn) {
    SimRig *rig = open_in(THEME_BEACH, worn);
    for (int i = 0; i < 4; i++)
        sim_rig_buried(rig, THING_ITEM,
                       box2_around((Vec2){12.25f + (float)i, 12.75f}, (Vec2){0.3f, 0.3f}));
    sim_rig_wait(started(rig, BUTTON_DIG), 3);
    return (float)sim_rig_count(rig, EVENT_UNEARTHED);
}

static const struct {
    float (*measure)(Fittings worn);
    bool less_is_better;
} PROBES[STAT_COUNT] = {
    [STAT_BEAM_SPREAD] = {spread},
    [STAT_BEAM_REACH] = {reach},
    [STAT_BEAM_POWER] = {power},
    [STAT_BATTERY_LIFE] = {battery_life},
    [STAT_RECHARGE_DELAY] = {recharge_delay, true},
    [STAT_RECHARGE_STILL] = {recharge_still},
    [STAT_RECHARGE_MOVING] = {recharge_moving},
    [STAT_RECHARGE_LAMPLIT] = {recharge_lamplit},
    [STAT_RECHARGE_DARK] = {recharge_still},
    [STAT_KINDLE_RATE] = {kindle_rate},
    [STAT_HOOK_HEALTH] = {hook_health},
    [STAT_PULL_RATE] = {pull_rate},
    [STAT_DRAG] = {drag, true},
    [STAT_LINE_DRAIN] = {line_drain, true},
    [STAT_BLAST] = {blast},
    [STAT_WALK_SPEED] = {walk_speed},
    [STAT_SPRINT_TIME] = {sprint_time},
    [STAT_GRIP] = {grip},
    [STAT_NOISE] = {noise, true},
    [STAT_SEARCH_RATE] = {search_rate},
    [STAT_CAT_PATIENCE] = {cat_patience, true},
    [STAT_DIG_RATE] = {dig_rate},
    [STAT_DIG_WIDTH] = {dig_width},
};

TEST(every_fitting_gives_something_and_takes_something_that_can_be_measured) {
    for (Fitting fitting = 0; fitting < FITTING_COUNT; fitting++) {
        bool gives = false, takes = false;
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            float scale = fittings_scale(fitting_bit(fitting), stat);
            if (scale == 1) continue;
            float plain = PROBES[stat].measure(0);
            float fitted = PROBES[stat].measure(fitting_bit(fitting));
            if (scale > 1 ? fitted < 1.05f * plain || fitted == 0 : fitted >= 0.95f * plain)
                fail_msg("%s: stat %d went from %g to %g", FITTINGS[fitting].name, stat, plain,
                         fitted);
            *((scale < 1) == PROBES[stat].less_is_better ? &gives : &takes) = true;
        }
        assert_true(gives && takes);
    }
}

TEST(no_pair_undoes_what_the_checker_takes_for_granted) {
    for (int worn = 0; worn <= ALL_FITTINGS; worn++) {
        if (fittings_count(worn) > MAX_WORN) continue;
        float walk_m_s = TUNING.player.walk_m_s * fittings_scale(worn, STAT_WALK_SPEED);
        assert_true(walk_m_s >= TUNING.player.walk_m_s && walk_m_s < TUNING.player.sprint_m_s);
        assert_true(fittings_scale(worn, STAT_BEAM_REACH) >= 1);
        assert_true(fittings_scale(worn, STAT_DIG_WIDTH) >= 1);
    }
}

TEST(a_replay_keeps_the_fittings_and_does_not_verify_with_others) {
    Fittings worn = fitting_bit(FITTING_WIDE_LENS) | fitting_bit(FITTING_LONG_SHOVEL);
    SimRig *rig = started(open_in(THEME_LIBRARY, worn), BUTTON_BEAM);
    rig->recorder = recorder_start(&rig->arena, &rig->level, rig->options, &rig->now);
    sim_rig_wait(rig, 1);
    Bytes bytes = recorder_bytes(rig->recorder, &rig->arena);
    Replay replay;
    assert_true(replay_read(&rig->arena, "run.ovr", bytes, &replay, &(Error){0}));
    assert_int_equal(replay.options.fittings, worn);
    playback_start(&rig->arena, &replay, &rig->now);
    assert_int_equal(me(rig)->fittings, worn);

    Verification result;
    replay_verify(&replay, &result);
    assert_int_equal(result.verdict, VERDICT_VERIFIED);
    replay.options.fittings = fitting_bit(FITTING_WIDE_LENS);
    replay_verify(&replay, &result);
    assert_int_equal(result.verdict, VERDICT_DIVERGED);

    enum { OPTIONS_AT = 22 };
    ((uint8_t *)bytes.data)[OPTIONS_AT] |= 2 << FITTING_CRANK; // a third
    assert_false(replay_read(&rig->arena, "run.ovr", bytes, &replay, &(Error){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fitting_gives_something_and_takes_something_that_can_be_measured),
        cmocka_unit_test(no_pair_undoes_what_the_checker_takes_for_granted),
        cmocka_unit_test(a_replay_keeps_the_fittings_and_does_not_verify_with_others),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
