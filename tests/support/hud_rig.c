#include "support/hud_rig.h"

#include "support/test.h"

HudRig rig;

Vec2 hud_rig_place(float ahead_m, float right_m) {
    return (Vec2){HUD_RIG_SIDE / 2.0f + ahead_m, HUD_RIG_SIDE / 2.0f + right_m};
}

int hud_rig_set_up(void **state) {
    (void)state;
    rig = (HudRig){
        .rooms = {{.name = ""}, {.name = ""}},
        .things = {{.kind = THING_EXIT},
                   {.kind = THING_ITEM, .required = true},
                   {.kind = THING_MATE}},
        .desk = {.model = "desk", .place = {hud_rig_place(4, 0), .scale = 1}, .use = USE_SEARCH},
        .socket = {.kind = PART_SOCKET, .model = "", .label = "", .text = ""},
        .script = {.text = ""},
        .level = {.width = HUD_RIG_SIDE,
                  .height = HUD_RIG_SIDE,
                  .cells = rig.cells,
                  .rooms = {rig.rooms, COUNT_OF(rig.rooms)},
                  .things = {rig.things, COUNT_OF(rig.things)},
                  .props = {&rig.desk, 1},
                  .parts = {&rig.socket, 1},
                  .events = {&rig.script, 1},
                  .time_limit_s = 600},
        .now = {.players[0] = {hud_rig_place(0, 0), .health = 5, .max_health = 5, .battery = 1,
                               .stamina = 1},
                .required_total = 1,
                .total = 2,
                .things[HUD_RIG_EXIT].locked = true},
        .keys = {{"Z", "Q", "S", "D"},
                 "Left mouse",
                 "Right mouse",
                 "E",
                 "Shift",
                 "R",
                 "Tab",
                 {"1", "2", "3"},
                 .map = "M"},
        .comfort = DEFAULT_COMFORT,
        .learnt = UINT32_MAX,
    };
    for (size_t i = 0; i < COUNT_OF(rig.cells); i++)
        rig.cells[i] = (Cell){.kind = CELL_FLOOR, .room = 1};
    rig.hud = hud_create(&rig.level, canvas_rig_ui()->language);

    hud_start(rig.hud, &rig.now);
    canvas_rig_ui()->comfort = &rig.comfort;
    canvas_rig_ui()->proofread = proofreader_read;
    return 0;
}

int hud_rig_tear_down(void **state) {
    (void)state;
    hud_destroy(rig.hud);
    return 0;
}

static void tick(const Events *events) {
    hud_teach(rig.hud, rig.learnt);
    hud_tick(rig.hud, &rig.now, events);
    rig.learnt = hud_learnt(rig.hud);
}

void hud_rig_tell(Event event) { tick(&(Events){1, {event}}); }

void hud_rig_wait(float seconds) {
    for (int i = 0; i < SECONDS_TO_TICKS(seconds); i++) tick(&(Events){0});
}

void hud_rig_draw(void) {
    proofreader_begin();
    Canvas canvas = canvas_rig_canvas(CANVAS_WIDTH, CANVAS_HEIGHT);
    hud_draw(rig.hud, &canvas, canvas_rig_scene(), &(HudFrame){1, 0, &rig.keys});
}

bool hud_rig_says(const char *words) {
    hud_rig_draw();
    return proofreader_find(words) != NULL;
}

void hud_rig_call_for(Lesson lesson) {
    static const GhostSnapshot GHOSTS[LESSON_COUNT] = {
        [LESSON_BEAM] = {1, GHOST_DECKHAND, GHOST_HUNTING},
        [LESSON_THIEF] = {1, GHOST_THIEF, GHOST_FLEEING, .carried = 1 + HUD_RIG_ITEM},
        [LESSON_LURKER_IN_PICTURE] = {1, GHOST_LURKER, GHOST_LURKING, .lair = 1},
        [LESSON_LURKER_IN_SAND] = {1, GHOST_LURKER, GHOST_LURKING},
        [LESSON_BRUTE] = {1, GHOST_BRUTE, GHOST_HUNTING},
        [LESSON_MATE_DUEL] = {1, GHOST_MATE, GHOST_HUNTING},
        [LESSON_MATE_HIDING] = {1, GHOST_MATE, GHOST_LURKING},
        [LESSON_MATE_BOOKS] = {1, GHOST_MATE, GHOST_CASTING}};
    Snapshot *now = &rig.now;
    now->ghosts[0] = GHOSTS[lesson];
    now->ghosts[0].at_m = hud_rig_place(6, 0);
    now->ghost_count = GHOSTS[lesson].id;
    now->boss_phases[GHOST_MATE] =
        GHOSTS[lesson].kind == GHOST_MATE ? 1 + (int)(lesson - LESSON_MATE_DUEL) : 0;
    now->cat =
        (CatSnapshot){lesson == LESSON_CAT ? CAT_LEADING : CAT_SITTING, hud_rig_place(-4, 0)};
    now->tick = lesson == LESSON_SPRINT || lesson == LESSON_MAP ? 100 * TICKS_PER_S : 0;
    now->players[0].battery = lesson == LESSON_RECHARGE || lesson == LESSON_SPARE_BATTERY ||
                                      lesson == LESSON_STOW_DETECTOR
                                  ? 0.2f
                                  : 1;
    now->players[0].spare_batteries |= lesson == LESSON_SPARE_BATTERY;
    now->players[0].has_tool[TOOL_SHOVEL] |= lesson == LESSON_DIG || lesson == LESSON_DETECTOR;
    if (lesson == LESSON_STOW_DETECTOR) now->players[0].tool = TOOL_DETECTOR;
    if (lesson == LESSON_RECHARGE) now->players[0].tool = TOOL_FLASHLIGHT;
    now->players[0].has_tool[TOOL_DETECTOR] |= lesson == LESSON_DETECTOR;
    now->prop_count = 1;
    now->props[0] = lesson == LESSON_SEARCH ? PROP_TELL : 0;
    now->players[0].load = lesson == LESSON_CARRY;
    rig.learnt = ~(1u << lesson);
    hud_start(rig.hud, now);
    if (lesson == LESSON_JOURNAL) hud_rig_tell((Event){EVENT_CLUE_FOUND});
    hud_rig_wait(0.5f);
}
