#include "support/sim_rig.h"

#include "level/pack.h"
#include "support/test.h"

Stage *stage_open(Theme theme, int width, int height) {
    static Stage the_stage;
    Stage *stage = &the_stage;
    arena_free(&stage->arena);
    *stage = (Stage){.level = {.title = "Stage",
                               .subtitle = "",
                               .ghost_model = "",
                               .theme = theme,
                               .width = width,
                               .height = height,
                               .score = {100, 250, 1000},
                               .score_multiplier = {1.5f, 2, 3},
                               .time_limit_s = 600,
                               .time_bonus_multiplier = 10}};
    stage->sim = sim_create(&stage->arena);
    stage->level.cells = ARENA_NEW(&stage->arena, Cell, (size_t)width * height);
    ARRAY_PUSH(&stage->arena, &stage->level.rooms)->name = "";
    stage_fill(stage, 1, 1, width - 2, height - 2, theme == THEME_BEACH ? CELL_SAND : CELL_FLOOR);
    stage_thing(stage, THING_START, 2.5f, 2.5f);
    stage_thing(stage, THING_EXIT, (float)width - 1.5f, (float)height - 1.5f);
    return stage;
}

void stage_fill(Stage *stage, int x, int y, int width, int height, CellKind kind) {
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            stage->level.cells[row * stage->level.width + column].kind = kind;
}

void stage_set_start(Stage *stage, float x, float y) {
    stage->level.things.items[0].place.at_m = (Vec2){x, y};
}

Thing *stage_thing(Stage *stage, ThingKind kind, float x, float y) {
    Thing *thing = ARRAY_PUSH(&stage->arena, &stage->level.things);
    *thing = (Thing){.id = stage->level.things.count,
                     .kind = kind,
                     .place = {.at_m = {x, y}, .scale = 1},
                     .tier = 1,
                     .required = true,
                     .piece = kind == THING_TREASURE};
    thing->model = thing->title = thing->text = thing->sketch = "";
    return thing;
}

Thing *stage_buried(Stage *stage, ThingKind kind, Box2 area_m) {
    Thing *thing = stage_thing(stage, kind, box2_centre(area_m).x, box2_centre(area_m).y);
    thing->buried = true;
    thing->area_m = area_m;
    return thing;
}

Thing *stage_partition(Stage *stage, int x, int y, int lock) {
    CellKind floor = level_cell(&stage->level, x, y)->kind;
    stage_fill(stage, x, 0, 1, stage->level.height, CELL_WALL);
    stage_fill(stage, x, y, 1, 1, floor);
    Thing *door = stage_thing(stage, THING_DOOR, (float)x + 0.5f, (float)y + 0.5f);
    door->width_m = 1;
    door->lock = (uint8_t)lock;
    return door;
}

Prop *stage_prop(Stage *stage, Shape shape, Vec2 at_m, Vec2 half_size_m, float yaw_rad) {
    Prop *prop = ARRAY_PUSH(&stage->arena, &stage->level.props);
    *prop = (Prop){.place = {.at_m = at_m, .yaw_rad = yaw_rad, .scale = 1},
                   .shape = shape,
                   .half_size_m = half_size_m,
                   .height_m = 1};
    prop->model = prop->picture = prop->text = "";
    return prop;
}

Wall *stage_fence(Stage *stage, Vec2 from_m, Vec2 to_m) {
    Wall *wall = ARRAY_PUSH(&stage->arena, &stage->level.walls);
    *wall = (Wall){.line_m = {from_m, to_m}, .height_m = 1, .model = ""};
    return wall;
}

LevelEvent *stage_event(Stage *stage, Trigger trigger, int count, ScriptAction action) {
    LevelEvent *event = ARRAY_PUSH(&stage->arena, &stage->level.events);
    *event =
        (LevelEvent){.trigger = trigger, .count = count, .action = action, .text = "", .sound = ""};
    return event;
}

void stage_ghost(Stage *stage, float x, float y, int after_s) {
    stage_ghost_of(stage, GHOST_DECKHAND, x, y, after_s);
}

void stage_ghost_of(Stage *stage, GhostKind kind, float x, float y, int after_s) {
    LevelEvent *event = stage_event(stage, TRIGGER_TIMER, after_s, SCRIPT_GHOST);
    event->at_m = (Vec2){x, y};
    event->ghost_kind = kind;
}

void stage_picture(Stage *stage, float x, float y, float yaw_rad) {
    stage_prop(stage, SHAPE_NONE, (Vec2){x, y}, (Vec2){0.8f, 0.08f}, yaw_rad)->picture = "owl";
}

void stage_start(Stage *stage, uint64_t seed) {
    Error error = {0};
    if (!level_validate(&stage->level, "the stage", &error)) fail_msg("%s", error.message);
    stage->log.count = 0;
    stage->command = (Command){0};
    stage->recorder = NULL;
    stage->options.seed = seed;
    sim_start(stage->sim, &stage->level, stage->options);
    sim_snapshot(stage->sim, &stage->now);
}

void stage_step(Stage *stage) {
    Events events;
    sim_step(stage->sim, &stage->command, &events);
    sim_snapshot(stage->sim, &stage->now);
    if (stage->recorder)
        recorder_add(stage->recorder, stage->command, stage->sim, &stage->now, &events);
    for (uint32_t i = 0; i < events.count; i++)
        *ARRAY_PUSH(&stage->arena, &stage->log) = (LoggedEvent){stage->now.tick, events.items[i]};
}

void stage_wait(Stage *stage, float seconds) {
    for (int i = 0; i < SECONDS_TO_TICKS(seconds); i++) stage_step(stage);
}

bool stage_wait_for(Stage *stage, EventKind kind, float most_s) {
    uint32_t seen = stage->log.count;
    for (int i = 0; i < SECONDS_TO_TICKS(most_s); i++)
        for (stage_step(stage); seen < stage->log.count; seen++)
            if (stage->log.items[seen].event.kind == kind) return true;
    return false;
}

void stage_face(Stage *stage, Vec2 at_m) {
    stage->command.yaw_u16 =
        yaw_to_u16(direction_to_yaw(vec2_sub(at_m, snapshot_player(&stage->now)->at_m)));
}

bool stage_beam_until(Stage *stage, EventKind kind, float most_s) {
    bool happened = false;
    stage->command.buttons = BUTTON_BEAM;
    for (int i = 0; i < SECONDS_TO_TICKS(most_s) && !happened; i++) {
        stage_face(stage, stage->now.ghosts[0].at_m);
        happened = stage_wait_for(stage, kind, TICK_S);
    }
    stage->command.buttons = 0;
    return happened;
}

bool stage_walk_to(Stage *stage, float x, float y) {
    Vec2 goal_m = {x, y};
    for (int i = 0; i < 10 * TICKS_PER_S; i++) {
        float left_m = vec2_distance(snapshot_player(&stage->now)->at_m, goal_m);
        if (left_m < 0.03f || stage->now.outcome != OUTCOME_PLAYING) break;
        stage_face(stage, goal_m);
        stage->command.forward = (int8_t)(COMMAND_FULL_SPEED * saturate(2 * left_m));
        stage_step(stage);
    }
    stage->command.forward = 0;
    stage_wait(stage, 0.1f);
    return vec2_distance(snapshot_player(&stage->now)->at_m, goal_m) < 0.1f;
}

Bot *stage_play(Stage *stage, Skill skill, float most_s) {
    Bot *bot = bot_start(&stage->arena, &stage->level, skill);
    for (int i = 0; i < SECONDS_TO_TICKS(most_s); i++) {
        if (stage->now.outcome != OUTCOME_PLAYING || bot_gave_up(bot)) break;
        stage->command = bot_command(bot, &stage->now);
        stage_step(stage);
    }
    return bot;
}

int stage_count(const Stage *stage, EventKind kind) {
    int count = 0;
    for (uint32_t i = 0; i < stage->log.count; i++) count += stage->log.items[i].event.kind == kind;
    return count;
}

LoggedEvent stage_last(const Stage *stage, EventKind kind) {
    for (uint32_t i = stage->log.count; i-- > 0;)
        if (stage->log.items[i].event.kind == kind) return stage->log.items[i];
    fail_msg("there was no %s", event_name(kind));
    return (LoggedEvent){0};
}

Vec2 stage_true_place(Stage *stage, uint32_t buried) {
    static DebugSnapshot debug;
    sim_debug_snapshot(stage->sim, &debug);
    assert_true(buried < debug.buried_count);
    return debug.buried_m[buried];
}
