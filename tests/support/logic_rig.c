#include "support/logic_rig.h"

#include "sim/context.h"
#include "sim/space/part_space.h"
#include "support/test.h"

SimRig *logic_rig_open(Theme theme, int width, int height) {
    SimRig *rig = sim_rig_open(theme, width, height);
    for (int i = 0; i < LOGIC_RIG_SIGNALS; i++)
        *ARRAY_PUSH(&rig->arena, &rig->level.signals) =
            i < 26 ? arena_format(&rig->arena, "%c", 'a' + i) : arena_format(&rig->arena, "s%d", i);
    return rig;
}

Part *logic_rig_part(SimRig *rig, PartKind kind, Signal sends, float x, float y) {
    Part *part = ARRAY_PUSH(&rig->arena, &rig->level.parts);
    *part =
        (Part){99 + rig->level.parts.count, kind, .sends = sends, .place = {{x, y}, .scale = 1}};
    part->model = part->label = part->text = "";
    if (kind == PART_PLATE) part->half_size_m = (Vec2){0.5f, 0.5f};
    if (kind == PART_MIRROR) part->count = 8;
    return part;
}

static Prop *add_prop(SimRig *rig, const char *model, float x, float y) {
    Prop *prop = sim_rig_prop(rig, SHAPE_BOX, (Vec2){x, y}, (Vec2){0.2f, 0.2f}, 0);
    prop->id = 499 + rig->level.props.count;
    prop->model = model;
    prop->use = use_kind(model);
    return prop;
}

Prop *logic_rig_desk(SimRig *rig, float x, float y) { return add_prop(rig, "desk", x, y); }

Prop *logic_rig_lamp(SimRig *rig, float x, float y) {
    Prop *lamp = add_prop(rig, "", x, y);
    lamp->light =
        (Light){LIGHT_LAMP, .offset_m = {0, EYE_HEIGHT_M, 0}, .strength = 1, .radius_m = 4};
    lamp->dead = true;
    return lamp;
}

Part *logic_rig_switch(SimRig *rig, SwitchMode mode, Signal sends, float x, float y) {
    add_prop(rig, "lever", x, y);
    Part *part = logic_rig_part(rig, PART_SWITCH, sends, x, y);
    part->subject = rig->level.props.count - 1;
    part->mode = mode;
    part->duration_s = 0.5f;
    return part;
}

Part *logic_rig_gate(SimRig *rig, GateMode mode, Signal sends, Signal first, Signal second) {
    Part *gate = logic_rig_part(rig, PART_GATE, sends, 1, 1);
    gate->mode = mode;
    gate->inputs[0] = first;
    gate->inputs[1] = second;
    return gate;
}

Part *logic_rig_barrier(SimRig *rig, BarrierMode mode, Signal when, int x, int y) {
    CellKind floor = rig->level.theme == THEME_BEACH ? CELL_SAND : CELL_FLOOR;
    sim_rig_fill(rig, x, 0, 1, rig->level.height, CELL_WALL);
    sim_rig_fill(rig, x, y, 1, 1, floor);
    Part *part = logic_rig_part(rig, PART_BARRIER, 0, (float)x + 0.5f, (float)y + 0.5f);
    part->place.yaw_rad = direction_to_yaw((Vec2){1, 0});
    part->half_size_m = (Vec2){0.5f, 0.1f};
    part->mode = mode;
    part->when = when;
    part->duration_s = 6;
    return part;
}

void logic_rig_trigger(SimRig *rig, Signal sends, Box2 area_m) {
    LevelEvent *event = sim_rig_event(rig, TRIGGER_ENTER, 0, SCRIPT_TEXT);
    event->area_m = area_m;
    event->id = 899 + rig->level.events.count;
    logic_rig_part(rig, PART_EVENT, sends, 1, 1)->subject = rig->level.events.count - 1;
}

static Vec2 here_m(const SimRig *rig) { return snapshot_player(&rig->now)->at_m; }

static bool is_spectral(const Part *part) {
    return part->kind == PART_BARRIER && part->mode == BARRIER_SPECTRAL;
}

// The sim's map, with what is spectral and less the plates that are neither underfoot nor the goal.
static void copy_map(const SimRig *rig, Vec2 goal_m, bool round_plates, WalkMap *map) {
    const WalkMap *original = rig->sim->walk_map;
    map->width = original->width;
    map->height = original->height;
    for (int i = 0; i < map->width * map->height; i++) map->spots[i] = original->spots[i];
    for (uint32_t i = 0; i < rig->level.parts.count; i++) {
        const Part *part = &rig->level.parts.items[i];
        Footprint ground = part_footprint(part, part->place.at_m);
        if (is_spectral(part)) walk_map_bar(map, &ground, false);
        if (round_plates && part->kind == PART_PLATE && !footprint_bars(&ground, goal_m) &&
            footprint_distance(&ground, here_m(rig), NULL) > 0)
            walk_map_bar(map, &ground, true);
    }
}

static bool next_place(const SimRig *rig, Vec2 goal_m, Vec2 *out_m) {
    static WalkMap map;
    static PathFinder finder;
    for (int round_plates = 1; round_plates >= 0; round_plates--) {
        copy_map(rig, goal_m, round_plates, &map);
        Path path;
        path_add_goal(&finder, walk_map_index(&map, goal_m));
        int from = walk_map_nearest(&map, rig->sim->space, here_m(rig), SPOT_LOCKS);
        if (path_find(&finder, &map, from, &path) < 0) continue;
        uint32_t ahead = path.count - 1;
        while (ahead > 1 &&
               !path_is_straight(&map, here_m(rig), path_place(&map, path.spots[ahead])))
            ahead--;
        *out_m = path_place(&map, path.spots[ahead]);
        return true;
    }
    return false;
}

// Planks and false bookcases are beamed as they are come to.
static void beam_what_is_spectral(SimRig *rig) {
    for (uint32_t i = 0; i < rig->level.parts.count; i++) {
        const Part *part = &rig->level.parts.items[i];
        if (is_spectral(part) && !rig->now.parts[i].on &&
            vec2_distance(part->place.at_m, here_m(rig)) < 3)
            logic_rig_beam(rig, part->place.at_m);
    }
}

bool logic_rig_go(SimRig *rig, Vec2 goal_m) {
    enum { TICKS_A_STRIDE = 4, MOST_STRIDES = 400, MOST_WAITS = 60 };
    int waits = 0;
    for (int i = 0; i < MOST_STRIDES && waits < MOST_WAITS && !rig->now.outcome; i++) {
        float left_m = vec2_distance(here_m(rig), goal_m);
        if (left_m < 0.1f) break;
        Vec2 next_m = goal_m;
        bool has_way = next_place(rig, goal_m, &next_m);
        rig->command.forward = 0;
        beam_what_is_spectral(rig);
        waits += !has_way;
        sim_rig_face(rig, next_m);
        if (has_way) rig->command.forward = (int8_t)(COMMAND_FULL_SPEED * saturate(2 * left_m));
        for (int tick = 0; tick < TICKS_A_STRIDE; tick++) sim_rig_step(rig);
    }
    rig->command.forward = 0;
    return vec2_distance(here_m(rig), goal_m) < 0.1f;
}

void logic_rig_use(SimRig *rig, Vec2 at_m) {
    sim_rig_face(rig, at_m);
    sim_rig_step(rig);
    rig->command.buttons = BUTTON_USE;
    sim_rig_step(rig);
    rig->command.buttons = 0;
    do sim_rig_step(rig);
    while (snapshot_player(&rig->now)->act_progress > 0 && !rig->now.outcome);
}

void logic_rig_beam(SimRig *rig, Vec2 at_m) {
    while (snapshot_player(&rig->now)->battery < 0.5f && !rig->now.outcome) sim_rig_step(rig);
    sim_rig_face(rig, at_m);
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait(rig, 1.1f);
    rig->command.buttons = 0;
}

static void do_step(SimRig *rig, const PlanStep *step) {
    logic_rig_go(rig, step->stand_m);
    switch (step->kind) {
    case STEP_USE:
    case STEP_PLACE:
    case STEP_PUT_DOWN: logic_rig_use(rig, step->aim_m); break;
    case STEP_LIFT: {
        Vec2 load_m = rig->now.parts[step->index].at_m;
        if (vec2_distance(load_m, here_m(rig)) > 1.3f) logic_rig_go(rig, load_m);
        logic_rig_use(rig, load_m);
        break;
    }
    case STEP_LIGHT:
    case STEP_BEAM: logic_rig_beam(rig, step->aim_m); break;
    case STEP_TURN:
        for (int i = 0; i < 16 && rig->now.parts[step->index].step != step->turns; i++)
            logic_rig_use(rig, step->aim_m);
        sim_rig_wait(rig, 1);
        break;
    case STEP_AWAIT:
        while (!rig->now.parts[step->index].on && !rig->now.outcome) sim_rig_step(rig);
        break;
    case STEP_REST: sim_rig_wait(rig, step->wait_s); break;
    default: sim_rig_wait(rig, step->kind == STEP_LEAVE ? 1 : 2 * TICK_S);
    }
}

bool logic_rig_follow_plan(SimRig *rig, Planner *planner) {
    Plan plan = planner_plan(planner, &rig->arena, &rig->now);
    for (uint32_t i = 0; i < plan.steps.count && !rig->now.outcome; i++)
        do_step(rig, &plan.steps.items[i]);
    return rig->now.outcome == OUTCOME_WON;
}
