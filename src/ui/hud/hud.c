#include "ui/hud/hud_state.h"

#define JUMP_TICKS SECONDS_TO_TICKS(0.45f)
#define FLIGHT_TICKS SECONDS_TO_TICKS(0.75f)
#define BLOW_REST_TICKS SECONDS_TO_TICKS(0.5f)
#define MARGIN 22.0f
#define MAX_AREA_WIDTH 1720.0f
enum { HIT_TICKS = 7 * TICKS_PER_S / 5 };

const char *const KEY_ICONS[LOCK_COUNT] = {"ui/key_1.png", "ui/key_2.png", "ui/key_3.png"};
const char *const TOOL_ICONS[TOOL_COUNT] = {[TOOL_FLASHLIGHT] = "ui/flashlight.png",
                                            [TOOL_SHOVEL] = "ui/shovel.png",
                                            [TOOL_DETECTOR] = "ui/detector.png"};

Hud *hud_create(const Level *level, const Catalogue *language) {
    Arena arena = {0};
    Hud *hud = ARENA_NEW(&arena, Hud, 1);
    hud->arena = arena;
    hud->level = level;
    hud->language = language;
    hud->lessons.shown = LESSON_COUNT;
    return hud;
}

void hud_destroy(Hud *hud) {
    if (!hud) return;
    Arena arena = hud->arena;
    arena_free(&arena);
}

void hud_teach(Hud *hud, uint32_t learnt) {
    hud->lessons.on = true;
    hud->lessons.learnt = learnt;
}

uint32_t hud_learnt(const Hud *hud) { return hud->lessons.learnt; }

Lesson hud_lesson(const Hud *hud) { return hud->lessons.shown; }

static void find_goal(Hud *hud) {
    const Snapshot *now = &hud->now;
    const Thing *first = hud->level->things.items;
    const Thing *exit = level_find_thing(hud->level, THING_EXIT);
    const Thing *boss = NULL;
    for (uint32_t i = 0; i < hud->level->things.count; i++)
        if (thing_kind_is_boss(first[i].kind) && now->things[i].state != THING_TAKEN)
            boss = &first[i];
    bool all_found = now->required_collected >= now->required_total;
    hud->exit_open = exit && !now->things[exit - first].locked;
    hud->goal = hud->exit_open ? exit : all_found ? boss : NULL;
}

void hud_start(Hud *hud, const Snapshot *first) {
    *hud = (Hud){
        .arena = hud->arena,
        .level = hud->level,
        .now = *first,
        .player_before = *snapshot_player(first),
        .shown_score = (float)first->score.total,
        .lessons = {.on = hud->lessons.on, .learnt = hud->lessons.learnt, .shown = LESSON_COUNT},
    };
    hud_list_lessons(hud);
    find_goal(hud);
}

// One jump ends before the next begins, or a hammered key would make its slot flash.
static void jump(Hud *hud, Slot slot) {
    if (timer_done(hud->jumps[slot])) hud->jumps[slot] = timer_started(JUMP_TICKS);
}

static void launch_pickup(Hud *hud, const Event *event) {
    if (event->id >= hud->level->things.count) return;
    const Thing *thing = &hud->level->things.items[event->id];
    Flyer flyer = {
        .timer = timer_started(FLIGHT_TICKS),
        .from_m = vec3_from_map(event->at_m, level_ground_m(hud->level, event->at_m) + 0.8f),
        .points = event->kind == EVENT_ITEM_COLLECTED ? event->value : 0,
    };
    int key = clamp_int(thing->lock, 1, LOCK_COUNT) - 1;
    Tool tool = thing->kind == THING_SHOVEL ? TOOL_SHOVEL : TOOL_DETECTOR;
    switch (thing->kind) {
    case THING_ITEM:
        flyer.icon = thing->required ? hud_find_icon(hud) : "ui/star.png";
        flyer.to = thing->required ? SLOT_FINDS : SLOT_EXTRAS;
        break;
    case THING_KEY:
        flyer.icon = KEY_ICONS[key];
        flyer.to = SLOT_FIRST_KEY + key;
        break;
    case THING_BATTERY:
        flyer.icon = "ui/battery.png";
        flyer.to = SLOT_SPARES;
        break;
    case THING_SHOVEL:
    case THING_DETECTOR:
        flyer.icon = TOOL_ICONS[tool];
        flyer.to = SLOT_FIRST_TOOL + tool;
        break;
    default: return;
    }
    hud->flyers[hud->flyers_made++ % MAX_FLYERS] = flyer;
}

static void launch_coins(Hud *hud, Vec2 from_m) {
    hud->flyers[hud->flyers_made++ % MAX_FLYERS] =
        (Flyer){timer_started(FLIGHT_TICKS), "ui/coins.png",
                vec3_from_map(from_m, level_ground_m(hud->level, from_m) + 0.8f), SLOT_SCORE,
                hud->now.score.coins - hud->coins_before};
}

static void answer(Hud *hud, const Event *event) {
    switch (event->kind) {
    case EVENT_ITEM_COLLECTED:
        jump(hud, SLOT_SCORE);
        launch_pickup(hud, event);
        break;
    case EVENT_PHASE_WON:
        hud->flyers[hud->flyers_made++ % MAX_FLYERS] =
            (Flyer){timer_started(FLIGHT_TICKS), "ui/star.png", vec3_from_map(event->at_m, 1),
                    SLOT_SCORE, event->value};
        break;
    case EVENT_SKILL_SCORED: jump(hud, SLOT_SCORE); break;
    case EVENT_KEY_COLLECTED:
    case EVENT_GEAR_COLLECTED: launch_pickup(hud, event); break;
    case EVENT_USED:
        if (event->value == YIELD_COINS) launch_coins(hud, event->at_m);
        break;
    case EVENT_PLAYER_HIT:
        jump(hud, SLOT_HEARTS);
        if (timer_done(hud->blow_rest)) {
            hud->blow_rest = timer_started(BLOW_REST_TICKS);
            hud->redness = 1;
        }
        hud->hits[hud->hits_made++ % MAX_HITS] = (Hit){timer_started(HIT_TICKS), event->at_m};
        break;
    case EVENT_BEAM_REFUSED:
    case EVENT_BATTERY_FLAT:
    case EVENT_BATTERY_READY:
    case EVENT_BATTERY_SWAPPED: jump(hud, SLOT_BATTERY); break;
    case EVENT_TOOL_CHANGED:
        jump(hud, SLOT_FIRST_TOOL + clamp_int(event->value, 0, TOOL_COUNT - 1));
        break;
    case EVENT_EXIT_REFUSED: jump(hud, SLOT_FINDS); break;
    case EVENT_EXIT_OPENED: hud->exit_stamp = timer_started(SECONDS_TO_TICKS(2)); break;
    case EVENT_TIDE_WARNING: jump(hud, SLOT_CLOCK); break;
    default: break;
    }
}

// Quick to rise and slow to fall.
static void linger(float *value, bool on) {
    *value = approach(*value, on, TICK_S / (on ? 0.08f : 1.5f));
}

static void ease_states(Hud *hud) {
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    bool on_target = false;
    for (uint32_t i = 0; i < hud->now.ghost_count; i++) on_target |= hud->now.ghosts[i].in_beam;
    linger(&hud->on_target, on_target);
    linger(&hud->beaming, player->beaming);
    linger(&hud->detecting, player->tool == TOOL_DETECTOR);
    hud->stamina_opacity = approach(hud->stamina_opacity, player->stamina < 1, 4 * TICK_S);
    hud->redness = approach(hud->redness, 0, 1.0f / HIT_TICKS);
    timer_tick(&hud->blow_rest);
}

void hud_hear(Hud *hud, const SoundScene *sound) { captions_hear(&hud->captions, sound); }

void hud_tick(Hud *hud, const Snapshot *snapshot, const Events *events) {
    hud->player_before = *snapshot_player(&hud->now);
    hud->ghost_count_before = hud->now.ghost_count;
    for (uint32_t i = 0; i < hud->now.ghost_count; i++) hud->ghosts_before[i] = hud->now.ghosts[i];
    hud->coins_before = hud->now.score.coins;
    hud->now = *snapshot;
    find_goal(hud);

    for (int i = 0; i < SLOT_COUNT; i++) timer_tick(&hud->jumps[i]);
    for (int i = 0; i < MAX_HITS; i++) timer_tick(&hud->hits[i].timer);
    for (int i = 0; i < MAX_FLYERS; i++)
        if (timer_tick(&hud->flyers[i].timer)) jump(hud, hud->flyers[i].to);
    timer_tick(&hud->exit_stamp);
    ease_states(hud);
    for (uint32_t i = 0; i < events->count; i++) answer(hud, &events->items[i]);

    float score = (float)snapshot->score.total;
    hud->shown_score = approach(hud->shown_score, score, 2 + fabsf(score - hud->shown_score) / 10);

    hud_puzzles_tick(hud, events);
    hud_use_tick(hud);
    hud_fight_tick(hud, events);
    hud_hunt_tick(hud, events);
    hud_treasure_tick(hud, events);
    hud_words_tick(hud, events);
    hud_lessons_tick(hud, events);
    captions_tick(&hud->captions);
}

static void draw_debug(const HudPainter *painter) {
    const Catalogue *language = painter->canvas->language;
    const Snapshot *now = &painter->hud->now;
    CullCounts counts = painter->scene->counts;
    const Phrase lines[] = {
        TR_FILL(language, "frame {1} ms",
                phrase_decimal(language, roundf(painter->frame->frame_s * 1e4f) / 10).text),
        TR_FILL(language, "drawn {1}, culled {2}", phrase_number(language, (int)counts.drawn).text,
                phrase_number(language, (int)counts.culled).text),
        TR_FILL(language, "triangles {1}", phrase_number(language, (int)counts.triangles).text),
        TR_FILL(language, "tick {1} at {2}, {3}", phrase_number(language, now->tick).text,
                phrase_decimal(language, snapshot_player(now)->at_m.x).text,
                phrase_decimal(language, snapshot_player(now)->at_m.y).text),
        TR_FILL(language, "ghosts {1}, holes {2}",
                phrase_number(language, (int)now->ghost_count).text,
                phrase_number(language, (int)now->hole_count).text),
    };
    const int line_count = COUNT_OF(lines);
    Rect panel = {painter->area.x, painter->area.y + 160, 260, 12 + 19 * (float)line_count};
    canvas_box(painter->canvas, panel, 4, faded(COLOUR_NIGHT, 0.75f));
    for (int i = 0; i < line_count; i++)
        text_draw(painter->canvas, (Vec2){panel.x + 10, panel.y + 15 + 19 * (float)i},
                  lines[i].text, (TextStyle){FACE_TYPED, 13, COLOUR_GHOST, .max_width = 240});
}

static HudPainter painter_on(const Canvas *canvas, float zoom, HudPainter painter) {
    Rect window = canvas->window;
    painter.canvas = canvas;
    painter.zoom = zoom;
    painter.centre = rect_centre(window);
    float width = min_float(window.width, MAX_AREA_WIDTH / zoom);
    painter.area = rect_inset(rect_around(painter.centre, width, window.height), MARGIN / zoom);
    painter.area.height -= painter.frame->foot_height / zoom;
    return painter;
}

// Larger text magnifies the corners whole, since their small print has no room of its own to grow.
void hud_draw(const Hud *hud, const Canvas *canvas, const Scene *scene, const HudFrame *frame) {
    const Comfort usual = DEFAULT_COMFORT;
    HudPainter common = {hud, .scene = scene, .frame = frame,
                         .comfort = canvas->ui->comfort ? canvas->ui->comfort : &usual};
    Canvas magnified = canvas_magnified(canvas, canvas->text_size);
    HudPainter world = painter_on(canvas, 1, common);
    HudPainter painter = painter_on(&magnified, canvas->text_size, common);
    hud_draw_cues(&world);
    if (!level_is_at_peace(hud->level)) hud_draw_panels(&painter);
    hud_draw_hunt(&painter);
    hud_draw_puzzle(&painter);
    hud_draw_use(&painter);
    hud_draw_words(&painter);
    hud_draw_lesson(&painter);
    hud_draw_captions(&painter);
    hud_draw_fight(&world);
    hud_draw_badges(&world);
    hud_draw_flyers(&painter);
    if (frame->debug) draw_debug(&painter);
}
