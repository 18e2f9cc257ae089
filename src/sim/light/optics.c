#include "sim/light/optics.h"

#include "level/lamps.h"
#include "sim/light/beam.h"
#include "sim/logic/parts.h"

enum { TRAIL_SAMPLES = 16 };

void mirror_turn(const Sim *sim, const Player *player, uint32_t part) {
    const Part *mirror = &sim->level->parts.items[part];
    if (!mirror_turns(mirror)) return;
    PartSnapshot *shown = &sim->world->parts[part].shown;
    shown->step = (shown->step + 1) % mirror->count;
    sim->world->parts[part].timer = timer_for_s(TUNING.optics.turn_s);
    emit_by(sim, player, (Event){EVENT_MIRROR_TURNED, part, 0, mirror->place.at_m});
}

static void swing_mirror(const Part *mirror, WorldPart *now) {
    if (timer_done(now->timer)) return;
    float goal_rad = mirror_yaw_rad(mirror, now->shown.step);
    float swung_rad = angle_lerp(now->shown.yaw_rad, goal_rad, 1 / (float)now->timer.left_ticks);
    now->shown.yaw_rad = timer_tick(&now->timer) ? goal_rad : angle_wrap(swung_rad);
}

// A player's beam begins its first leg at a mirror; a fixed beam's legs only end on them.
static bool mirror_is_lit(const World *world, uint32_t index) {
    for (uint32_t i = 0; i < world->beam_count; i++)
        if (world->beams[i].part == (int32_t)index + 1 ||
            world->beams[i].source == (int32_t)index + 1)
            return true;
    return false;
}

static BeamTouch touch_sensor(const Sim *sim, uint32_t index) {
    World *world = sim->world;
    const Part *sensor = &sim->level->parts.items[index];
    bool moon_only = sensor->mode == SENSOR_MOON;
    for (uint32_t i = 0; i < world->beam_count; i++) {
        const BeamLeg *leg = &world->beams[i];
        if (leg->part == (int32_t)index + 1 && !(moon_only && leg->player))
            return (BeamTouch){true, leg->bounces > 0};
    }
    for (uint32_t i = 0; i < world->player_count && !moon_only; i++)
        if (beam_miss(sim, &world->players[i], optic_target(sensor)) <= 1)
            return (BeamTouch){true, false};
    return (BeamTouch){0};
}

// It says no each time that a flashlight is turned on it.
static void refuse_flashlights(const Sim *sim, uint32_t index) {
    const Part *sensor = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    const Player *player = beam_touch(sim, optic_target(sensor)).player;
    if (player && !shown->step)
        emit_by(sim, player, (Event){EVENT_PART_REFUSED, index, 0, sensor->place.at_m});
    shown->step = player != NULL;
}

// Its progress rises as it charges, and then shows what is left of its time.
static void step_sensor(const Sim *sim, uint32_t index) {
    const Part *sensor = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    if (shown->on && sensor->duration_s <= 0) return;
    BeamTouch touch = touch_sensor(sim, index);
    if (!touch.on && !shown->on && sensor->mode == SENSOR_MOON) refuse_flashlights(sim, index);
    float fall_s = shown->on ? sensor->duration_s : TUNING.optics.charge_s;
    shown->progress =
        saturate(shown->progress + TICK_S / (touch.on ? TUNING.optics.charge_s : -fall_s));
    if (touch.on && shown->on) shown->progress = 1;
    if (shown->progress <= 0) part_set(sim, index, false);
    if (shown->progress < 1) return;
    part_set(sim, index, true);
    if (touch.bounced) puzzle_solved(sim, index);
}

static BeamTouch touch_ink(const Sim *sim, const Part *ink) {
    Vec2 at_m = ink->place.at_m;
    float base_m = ink->place.base_m;
    if (ink_is_on_wall(sim->level, ink)) {
        at_m = vec2_add_scaled(at_m, yaw_to_direction(ink->place.yaw_rad), 0.1f);
        return beam_touch(sim, (BeamTarget){at_m, 0.6f, base_m - 0.3f, base_m + 0.3f});
    }
    float length_m = ink->mode == INK_FOOTPRINTS ? vec2_distance(at_m, ink->to_m) : 0;
    int steps = min_int((int)length_m, TRAIL_SAMPLES);
    BeamTouch touch = {0};
    for (int i = 0; i <= steps && !touch.on; i++) {
        Vec2 step_m = vec2_lerp(at_m, ink->to_m, i ? (float)i / (float)steps : 0);
        float ground_m = level_ground_m(sim->level, step_m);
        touch = beam_touch(sim, (BeamTarget){step_m, 0.6f, ground_m, ground_m + 0.4f});
    }
    return touch;
}

static void step_ink(const Sim *sim, uint32_t index) {
    const Part *ink = &sim->level->parts.items[index];
    WorldPart *now = &sim->world->parts[index];
    BeamTouch touch = any_beam_shines(sim->world) ? touch_ink(sim, ink) : (BeamTouch){0};
    timer_tick(&now->timer);
    if (touch.on) now->timer = timer_for_s(now->shown.progress < 1 ? 0.2f : TUNING.ink.hold_s);
    float rate = touch.on ? 1 / TUNING.ink.show_s : 0;
    if (timer_done(now->timer)) rate = -1 / TUNING.ink.fade_s;
    now->shown.progress = saturate(now->shown.progress + rate * TICK_S);
    if (now->shown.progress < 1 || now->shown.on) return;
    now->timer = timer_for_s(TUNING.ink.hold_s);
    emit_by(sim, touch.player, (Event){EVENT_REVEALED, index, 0, ink->place.at_m});
    part_set(sim, index, true);
}

void optics_step(const Sim *sim) {
    World *world = sim->world;
    const Part *parts = sim->level->parts.items;
    for (uint32_t i = 0; i < world->part_count; i++) {
        if (parts[i].kind == PART_BEAM)
            part_set(sim, i, !parts[i].when || signal_is_on(sim, parts[i].when));
        if (parts[i].kind == PART_MIRROR) swing_mirror(&parts[i], &world->parts[i]);
    }
    beams_trace(sim);
    for (uint32_t i = 0; i < world->part_count; i++) {
        if (parts[i].kind == PART_MIRROR) part_set(sim, i, mirror_is_lit(world, i));
        if (parts[i].kind == PART_SENSOR) step_sensor(sim, i);
        if (parts[i].kind == PART_INK) step_ink(sim, i);
    }
}
