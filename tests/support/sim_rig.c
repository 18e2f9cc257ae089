#include "support/sim_rig.h"

#include "level/pack.h"
#include "support/test.h"

SimRig *sim_rig_open(Theme theme, int width, int height) {
    static SimRig the_stage;
    SimRig *rig = &the_stage;
    arena_free(&rig->arena);
    *rig = (SimRig){.level = {.title = "SimRig",
                              .subtitle = "",

                              .theme = theme,
                              .width = width,
                              .height = height,
                              .score = {100, 250, 1000},
                              .score_multiplier = {1.5f, 2, 3},
                              .ambient = 1,
                              .time_limit_s = 600,
                              .time_bonus_multiplier = 10}};
    rig->sim = sim_create(&rig->arena);
    rig->level.cells = ARENA_NEW(&rig->arena, Cell, (size_t)width * height);
    for (int i = 0; theme == THEME_BEACH && i < width * height; i++)
        rig->level.cells[i].ceiling_m = LEVEL_SKY_M;
    ARRAY_PUSH(&rig->arena, &rig->level.rooms)->name = "";
    sim_rig_fill(rig, 1, 1, width - 2, height - 2, theme == THEME_BEACH ? CELL_SAND : CELL_FLOOR);
    sim_rig_thing(rig, THING_START, 2.5f, 2.5f);
    sim_rig_thing(rig, THING_EXIT, (float)width - 1.5f, (float)height - 1.5f);
    return rig;
}

void sim_rig_fill(SimRig *rig, int x, int y, int width, int height, CellKind kind) {
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            rig->level.cells[row * rig->level.width + column].kind = kind;
}

void sim_rig_set_start(SimRig *rig, float x, float y) {
    rig->level.things.items[0].place.at_m = (Vec2){x, y};
}

Thing *sim_rig_thing(SimRig *rig, ThingKind kind, float x, float y) {
    Thing *thing = ARRAY_PUSH(&rig->arena, &rig->level.things);
    *thing = (Thing){.id = rig->level.things.count,
                     .kind = kind,
                     .place = {.at_m = {x, y}, .scale = 1},
                     .tier = 1,
                     .required = true,
                     .piece = kind == THING_TREASURE};
    thing->model = thing->title = thing->text = thing->sketch = "";
    return thing;
}

Thing *sim_rig_buried(SimRig *rig, ThingKind kind, Box2 area_m) {
    Thing *thing = sim_rig_thing(rig, kind, box2_centre(area_m).x, box2_centre(area_m).y);
    thing->buried = true;
    thing->area_m = area_m;
    return thing;
}

Thing *sim_rig_partition(SimRig *rig, int x, int y, int lock) {
    CellKind floor = level_cell(&rig->level, x, y)->kind;
    sim_rig_fill(rig, x, 0, 1, rig->level.height, CELL_WALL);
    sim_rig_fill(rig, x, y, 1, 1, floor);
    Thing *door = sim_rig_thing(rig, THING_DOOR, (float)x + 0.5f, (float)y + 0.5f);
    door->width_m = 1;
    door->lock = (uint8_t)lock;
    return door;
}

Prop *sim_rig_prop(SimRig *rig, Shape shape, Vec2 at_m, Vec2 half_size_m, float yaw_rad) {
    Prop *prop = ARRAY_PUSH(&rig->arena, &rig->level.props);
    *prop = (Prop){.place = {.at_m = at_m, .yaw_rad = yaw_rad, .scale = 1},
                   .shape = shape,
                   .half_size_m = half_size_m,
                   .height_m = 1};
    prop->model = prop->picture = prop->text = "";
    return prop;
}

Wall *sim_rig_fence(SimRig *rig, Vec2 from_m, Vec2 to_m) {
    Wall *wall = ARRAY_PUSH(&rig->arena, &rig->level.walls);
    *wall = (Wall){.line_m = {from_m, to_m}, .height_m = 1, .model = ""};
    return wall;
}

LevelEvent *sim_rig_event(SimRig *rig, Trigger trigger, int count, ScriptAction action) {
    LevelEvent *event = ARRAY_PUSH(&rig->arena, &rig->level.events);
    *event =
        (LevelEvent){.trigger = trigger, .count = count, .action = action, .text = "", .sound = ""};
    return event;
}

void sim_rig_ghost(SimRig *rig, float x, float y, int after_s) {
    sim_rig_ghost_of(rig, GHOST_DECKHAND, x, y, after_s);
}

void sim_rig_ghost_of(SimRig *rig, GhostKind kind, float x, float y, int after_s) {
    LevelEvent *event = sim_rig_event(rig, TRIGGER_TIMER, after_s, SCRIPT_GHOST);
    event->at_m = (Vec2){x, y};
    event->ghost_kind = kind;
}

void sim_rig_picture(SimRig *rig, float x, float y, float yaw_rad) {
    sim_rig_prop(rig, SHAPE_NONE, (Vec2){x, y}, (Vec2){0.8f, 0.08f}, yaw_rad)->picture = "owl";
}

void sim_rig_start(SimRig *rig, uint64_t seed) {
    Error error = {0};
    if (!level_validate(&rig->level, "the rig", &error)) fail_msg("%s", error.message);
    rig->log.count = 0;
    rig->command = (Command){0};
    rig->recorder = NULL;
    rig->options.seed = seed;
    sim_start(rig->sim, &rig->level, rig->options);
    sim_snapshot(rig->sim, &rig->now);
}

void sim_rig_step(SimRig *rig) {
    Events events;
    sim_step(rig->sim, &rig->command, &events);
    sim_snapshot(rig->sim, &rig->now);
    if (rig->recorder) recorder_add(rig->recorder, rig->command, rig->sim, &rig->now, &events);
    for (uint32_t i = 0; i < events.count; i++)
        *ARRAY_PUSH(&rig->arena, &rig->log) = (LoggedEvent){rig->now.tick, events.items[i]};
}

void sim_rig_wait(SimRig *rig, float seconds) {
    for (int i = 0; i < SECONDS_TO_TICKS(seconds); i++) sim_rig_step(rig);
}

bool sim_rig_wait_for(SimRig *rig, EventKind kind, float most_s) {
    uint32_t seen = rig->log.count;
    for (int i = 0; i < SECONDS_TO_TICKS(most_s); i++)
        for (sim_rig_step(rig); seen < rig->log.count; seen++)
            if (rig->log.items[seen].event.kind == kind) return true;
    return false;
}

void sim_rig_face(SimRig *rig, Vec2 at_m) {
    rig->command.yaw_u16 =
        yaw_to_u16(direction_to_yaw(vec2_sub(at_m, snapshot_player(&rig->now)->at_m)));
}

bool sim_rig_beam_until(SimRig *rig, EventKind kind, float most_s) {
    bool happened = false;
    rig->command.buttons = BUTTON_BEAM;
    for (int i = 0; i < SECONDS_TO_TICKS(most_s) && !happened; i++) {
        sim_rig_face(rig, rig->now.ghosts[0].at_m);
        happened = sim_rig_wait_for(rig, kind, TICK_S);
    }
    rig->command.buttons = 0;
    return happened;
}

bool sim_rig_walk_to(SimRig *rig, float x, float y) {
    Vec2 goal_m = {x, y};
    for (int i = 0; i < 10 * TICKS_PER_S; i++) {
        float left_m = vec2_distance(snapshot_player(&rig->now)->at_m, goal_m);
        if (left_m < 0.03f || rig->now.outcome != OUTCOME_PLAYING) break;
        sim_rig_face(rig, goal_m);
        rig->command.forward = (int8_t)(COMMAND_FULL_SPEED * saturate(2 * left_m));
        sim_rig_step(rig);
    }
    rig->command.forward = 0;
    sim_rig_wait(rig, 0.1f);
    return vec2_distance(snapshot_player(&rig->now)->at_m, goal_m) < 0.1f;
}

Bot *sim_rig_play(SimRig *rig, Skill skill, float most_s) {
    Bot *bot = bot_start(&rig->arena, &rig->level, skill);
    for (int i = 0; i < SECONDS_TO_TICKS(most_s); i++) {
        if (rig->now.outcome != OUTCOME_PLAYING || bot_gave_up(bot)) break;
        rig->command = bot_command(bot, &rig->now);
        sim_rig_step(rig);
    }
    return bot;
}

int sim_rig_count(const SimRig *rig, EventKind kind) {
    int count = 0;
    for (uint32_t i = 0; i < rig->log.count; i++) count += rig->log.items[i].event.kind == kind;
    return count;
}

LoggedEvent sim_rig_last(const SimRig *rig, EventKind kind) {
    for (uint32_t i = rig->log.count; i-- > 0;)
        if (rig->log.items[i].event.kind == kind) return rig->log.items[i];
    fail_msg("there was no %s", event_name(kind));
    return (LoggedEvent){0};
}

Vec2 sim_rig_true_place(SimRig *rig, uint32_t buried) {
    static DebugSnapshot debug;
    sim_debug_snapshot(rig->sim, &debug);
    assert_true(buried < debug.buried_count);
    return debug.buried_m[buried];
}
