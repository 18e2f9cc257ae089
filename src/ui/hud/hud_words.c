// The HUD's sentences: notices from the rules, the level's own lines, and the names of rooms.
#include <string.h>

#include "level/barriers.h"
#include "level/tide_marks.h"
#include "ui/hud/hud_state.h"

#include "content/collection.h"
#include "content/props/jokes.h"

#define NOTICE_TICKS SECONDS_TO_TICKS(3.8f)
#define OBJECTIVE_TICK SECONDS_TO_TICKS(0.7f) // once the picture has come up from black
#define ROOM_NAME_TICKS SECONDS_TO_TICKS(3.5f)
#define GLANCE_TICKS SECONDS_TO_TICKS(2.2f)
#define LEAVING_TICKS SECONDS_TO_TICKS(0.3f)

// Whole sentences, since other languages cannot build them from parts.
static const struct {
    const char *locked, *found;
} KEY_WORDS[LOCK_COUNT] = {
    {TR_LATER("Locked. It needs the brass circle key."), TR_LATER("The brass circle key")},
    {TR_LATER("Locked. It needs the silver triangle key."), TR_LATER("The silver triangle key")},
    {TR_LATER("Locked. It needs the ruby square key."), TR_LATER("The ruby square key")},
};

static const char *const JUNK_WORDS[JUNK_COUNT] = {
    [JUNK_CRAB] = TR_LATER("A crab. It was asleep."),
    [JUNK_BOOT] = TR_LATER("An old boot, a left one."),
    [JUNK_SHELL] = TR_LATER("Only a shell, but a good one."),
};

static void give_notice(Hud *hud, const char *icon, Phrase words) {
    Timer timer = timer_started(NOTICE_TICKS);
    // Leaning on a locked door repeats its notice, which should stay and not blink.
    if (!timer_done(hud->notice.timer) && strcmp(words.text, hud->notice.words.text) == 0)
        timer.total_ticks += hud->notice.timer.total_ticks - hud->notice.timer.left_ticks;
    hud->notice = (Notice){timer, icon, words};
}

static void notify(Hud *hud, const char *icon, const char *english) {
    if (english) give_notice(hud, icon, phrase_of(tr(hud->language, english)));
}

static Phrase pieces_left_words(const Hud *hud, int count) {
    return tr_count(hud->language, "{1} piece of the treasure is still to be found.",
                    "{1} pieces of the treasure are still to be found.", count);
}

static void tell_objective(Hud *hud) {
    if (level_is_at_peace(hud->level)) return;
    PieceCount pieces = hud_count_pieces(hud);
    int pieces_left = pieces.required_total - pieces.required_found;
    int count = hud->now.required_total - hud->now.required_collected - pieces_left;
    if (count + pieces_left <= 0 || !timer_done(hud->notice.timer)) return;
    Phrase words = {0};
    if (count > 0)
        words = tr_count(hud->language, "Find {1} thing before you leave.",
                         "Find {1} things before you leave.", count);
    if (count > 0 && pieces_left > 0) phrase_add(&words, "\n");
    if (pieces_left > 0) phrase_add(&words, pieces_left_words(hud, pieces_left).text);
    give_notice(hud, hud_find_icon(hud), words);
}

static void tell_what_the_exit_waits_for(Hud *hud, int count) {
    PieceCount pieces = hud_count_pieces(hud);
    int others = count - (pieces.required_total - pieces.required_found);
    give_notice(hud, "ui/door.png",
                others <= 0 ? pieces_left_words(hud, count)
                            : tr_count(hud->language, "Not yet. There is {1} more thing to find.",
                                       "Not yet. There are {1} more things to find.", others));
}

static void tell_of_tide(Hud *hud, const Event *event) {
    const Level *level = hud->level;
    if (event->kind == EVENT_THING_APPEARED) {
        if (event->id < level->things.count &&
            tide_mark_sending(level, level->things.items[event->id].when))
            notify(hud, "ui/wave.png", TR_LATER("The tide has washed something up."));
        return;
    }
    const Part *part = event->id < level->parts.count ? &level->parts.items[event->id] : NULL;
    if (!part || part->kind != PART_BARRIER || !tide_mark_sending(level, part->when)) return;
    notify(hud, "ui/wave.png",
           event->kind == EVENT_PART_OFF ? TR_LATER("The sea has cut off a way.")
           : part->spans                 ? TR_LATER("The tide has lifted something to walk on.")
                                         : TR_LATER("The tide has opened a way."));
}

static void queue_line(Hud *hud, const char *english) {
    if (english[0] && hud->line_count < MAX_WAITING_LINES) hud->lines[hud->line_count++] = english;
}

// Its line is kept for the catalogue, where there is time to read.
static void name_find(Hud *hud, const Thing *find) {
    int index = find->model ? collection_index(SECTION_FINDS, find->model) : -1;
    if ((find->own_model || index >= 0) && timer_done(hud->notice.timer))
        notify(hud, hud_find_icon(hud),
               find->own_model ? find->title : collection_entry(SECTION_FINDS, index).title);
}

static void notice_find(Hud *hud, const Event *event) {
    if (event->id >= hud->level->things.count) return;
    const Thing *thing = &hud->level->things.items[event->id];
    switch (thing->kind) {
    case THING_SHOVEL: notify(hud, TOOL_ICONS[TOOL_SHOVEL], TR_LATER("A shovel")); break;
    case THING_DETECTOR:
        notify(hud, TOOL_ICONS[TOOL_DETECTOR], TR_LATER("A metal detector"));
        break;
    case THING_ITEM: name_find(hud, thing); break;
    case THING_BATTERY: notify(hud, "ui/battery.png", TR_LATER("A spare battery")); break;
    case THING_TREASURE:
        notify(hud, "ui/coins.png",
               thing->own_model ? thing->title : TR_LATER("A piece of the captain’s treasure"));
        break;
    default: break;
    }
    if (event->kind == EVENT_ITEM_COLLECTED && hud->goal && !hud->exit_open)
        notify(hud, "ui/ghost.png", hud_goal_boss(hud)->waiting);
}

// The one being fought, or else one that has yet to rise: a level may have several.
static void tell_who_bars_the_exit(Hud *hud) {
    GhostKind kind = boss_being_fought(&hud->now);
    if (kind == GHOST_KIND_COUNT && hud->goal) kind = thing_kind_boss(hud->goal->kind);
    if (kind != GHOST_KIND_COUNT) notify(hud, "ui/ghost.png", ghost_info(kind)->boss.bars_exit);
}

// A ghost that is destroyed drops its find in the tick that takes it out of the snapshot.
static const GhostInfo *info_of_ghost(const Hud *hud, const Event *event) {
    const GhostSnapshot *before = hud_ghost_before(hud, event->id);
    return ghost_info(before ? before->kind : event_ghost_kind(&hud->now, event));
}

static void tell_of_habit(Hud *hud, const GhostSnapshot *ghost) {
    if (!ghost || !ghost_is_at_its_habit(&hud->now, ghost)) return;
    const char *name = hud->level->parts.items[ghost->part - 1].label;
    name = name[0] ? tr(hud->language, name) : tr(hud->language, "This one");
    // Translators: {1} is a name, such as "The fiddler".
    give_notice(hud, "ui/ghost.png",
                TR_FILL(hud->language, "{1} shrugs off the flashlight. Watch what he does.", name));
}

static void tell_refusal(Hud *hud, const Part *part) {
    if (part->kind == PART_SOCKET) notify(hud, "ui/hand.png", TR_LATER("It does not belong here."));
    if (part->kind == PART_SWITCH)
        notify(hud, "ui/hand.png",
               part->text[0] ? part->text
                             : TR_LATER("It will not work yet. Something else must come first."));
}

// At the depth where any other find would have come up.
static bool is_over_a_chest(const Hud *hud, const Event *thud) {
    for (uint32_t i = 0; i < hud->now.thing_count; i++)
        if (hud->now.things[i].state == THING_RISING) return false;
    return thud->id < hud->now.hole_count && hud->now.holes[thud->id].strokes >= HOLE_FULL_STROKES;
}

static bool is_worth_a_word_in_a_duel(const Event *event) {
    return event->kind == EVENT_SCRIPT || event->kind == EVENT_EXIT_REFUSED ||
           event->kind == EVENT_TIDE_WARNING || event->kind == EVENT_WAY_FLOODING;
}

static void answer(Hud *hud, const Event *event) {
    const Catalogue *language = hud->language;
    int key = clamp_int(event->value, 1, LOCK_COUNT) - 1;
    if (boss_beginning_phase(event) != GHOST_KIND_COUNT) hud->notice.timer = (Timer){0};
    if (hud_in_boss_fight(hud) && !is_worth_a_word_in_a_duel(event)) return;
    if (event->kind == EVENT_THING_APPEARED || event->kind == EVENT_PART_ON ||
        event->kind == EVENT_PART_OFF)
        tell_of_tide(hud, event);
    switch (event->kind) {
    case EVENT_SCRIPT:
        if (event->id < hud->level->events.count)
            queue_line(hud, hud->level->events.items[event->id].text);
        break;
    case EVENT_ITEM_COLLECTED:
    case EVENT_GEAR_COLLECTED: notice_find(hud, event); break;
    case EVENT_USED:
        if (event->value == YIELD_JOKE && joke_text(event->how))
            queue_line(hud, joke_text(event->how));
        break;
    case EVENT_PART_REFUSED:
        if (event->id < hud->level->parts.count)
            tell_refusal(hud, &hud->level->parts.items[event->id]);
        break;
    case EVENT_GHOST_BLOCKED: tell_of_habit(hud, snapshot_ghost(&hud->now, event->id)); break;
    case EVENT_GHOST_SNATCHED:
        notify(hud, "ui/ghost.png", info_of_ghost(hud, event)->notices.snatched);
        break;
    case EVENT_GHOST_DROPPED:
        notify(hud, hud_find_icon(hud), info_of_ghost(hud, event)->notices.dropped);
        break;
    case EVENT_DIG_THUD:
        if (event->id < hud->now.hole_count && hud->now.holes[event->id].strokes >= CHEST_STROKES)
            break;
        notify(hud, TOOL_ICONS[TOOL_SHOVEL],
               is_over_a_chest(hud, event) ? TR_LATER("It is big, and lies deep. Keep digging!")
                                           : TR_LATER("Thud! Something is buried close by."));
        break;
    case EVENT_KEY_COLLECTED: notify(hud, KEY_ICONS[key], KEY_WORDS[key].found); break;
    case EVENT_DOOR_LOCKED: notify(hud, KEY_ICONS[key], KEY_WORDS[key].locked); break;
    case EVENT_ROOM_LIT: notify(hud, "ui/flame.png", TR_LATER("Every lamp here is lit.")); break;
    case EVENT_EXIT_OPENED: notify(hud, "ui/door.png", TR_LATER("The way out is open.")); break;
    case EVENT_EXIT_REFUSED:
        if (event->value > 0)
            tell_what_the_exit_waits_for(hud, event->value);
        else
            tell_who_bars_the_exit(hud);
        break;
    case EVENT_TIDE_WARNING:
        give_notice(hud, "ui/wave.png",
                    tr_count(language, "The tide is coming in: {1} second left.",
                             "The tide is coming in: {1} seconds left.", event->value));
        break;
    case EVENT_WAY_FLOODING:
        give_notice(hud, "ui/wave.png",
                    tr_count(language,
                             "In {1} second the sea will cut the way that the compass marks.",
                             "In {1} seconds the sea will cut the way that the compass marks.",
                             event->value));
        break;
    case EVENT_CHEST_STRUCK: notify(hud, "ui/coins.png", TR_LATER("A chest!")); break;
    case EVENT_JUNK_FOUND:
        notify(hud, TOOL_ICONS[TOOL_SHOVEL],
               JUNK_WORDS[clamp_int(event->value, 0, JUNK_COUNT - 1)]);
        break;
    case EVENT_DIG_REFUSED:
        notify(hud, TOOL_ICONS[TOOL_SHOVEL], TR_LATER("The shovel needs open sand."));
        break;
    default: break;
    }
}

// A bookcase keeps its secret.
static void tell_of_barriers(Hud *hud) {
    Vec2 at_m = snapshot_player(&hud->now)->at_m;
    for (uint32_t i = 0; i < hud->level->parts.count; i++) {
        const Part *part = &hud->level->parts.items[i];
        BarrierBuild build = barrier_build(part);
        if ((build != BUILD_DOOR && build != BUILD_BARS) || part == hud->barred_by ||
            hud->now.parts[i].progress > 0 ||
            vec2_distance(segment_nearest(barrier_line(part, part->place.at_m), at_m), at_m) > 0.8f)
            continue;
        hud->barred_by = part;
        notify(hud, "ui/door.png", TR_LATER("No keyhole. Something else must open it."));
    }
}

static void tick_lines(Hud *hud) {
    if (timer_tick(&hud->line_timer))
        memmove(hud->lines, hud->lines + 1, (size_t)--hud->line_count * sizeof hud->lines[0]);
    // A line is about this moment, so the one before it gives way once it has had a glance.
    Timer *shown = &hud->line_timer;
    int32_t age_ticks = shown->total_ticks - shown->left_ticks;
    if (hud->line_count > 1 && age_ticks >= GLANCE_TICKS && shown->left_ticks > LEAVING_TICKS)
        *shown = (Timer){.left_ticks = LEAVING_TICKS, .total_ticks = age_ticks + LEAVING_TICKS};
    if (hud->line_count == 0 || !timer_done(hud->line_timer)) return;
    // A slow reader's pace, since the player has ghosts to watch as well.
    float reading_s = 2.5f + 0.06f * (float)strnlen(tr(hud->language, hud->lines[0]), 200);
    hud->line_timer = timer_started(SECONDS_TO_TICKS(reading_s));
}

void hud_words_tick(Hud *hud, const Events *events) {
    timer_tick(&hud->notice.timer);
    if (hud->lessons.on && hud->now.tick == OBJECTIVE_TICK) tell_objective(hud);
    for (uint32_t i = 0; i < events->count; i++) answer(hud, &events->items[i]);
    const char *ink = hud_light_tick(hud, events);
    if (!hud_in_boss_fight(hud)) {
        tell_of_barriers(hud);
        queue_line(hud, ink);
    }
    tick_lines(hud);

    timer_tick(&hud->room_timer);
    uint16_t room = level_cell_at(hud->level, snapshot_player(&hud->now)->at_m)->room;
    if (room != hud->room && hud->level->rooms.items[room].name[0]) {
        hud->room = room;
        hud->room_timer = timer_started(ROOM_NAME_TICKS);
    }
}

// Sentences hang from the top, between the corners, since the hands fill the foot of the screen.
static Rect words_room(const HudPainter *painter) {
    float width = min_float(painter->area.width - 2 * HUD_CORNER_WIDTH, 720);
    return (Rect){painter->centre.x - width / 2, painter->area.y, width, 100};
}

// Gives the height that it takes.
static float draw_notice(const HudPainter *painter) {
    const Notice *notice = &painter->hud->notice;
    if (timer_done(notice->timer)) return 0;
    Rect room = words_room(painter);
    float drop = 18 * (1 - ease_out(hud_age_s(painter, notice->timer) / 0.25f));
    Canvas canvas = canvas_at(painter->canvas, (Vec2){painter->centre.x, room.y + 3 - drop}, 0, 1);
    canvas = canvas_faded(&canvas, hud_presence(painter, notice->timer));

    TextStyle style = {FACE_BOOK, hud_large_print(painter, 23), COLOUR_INK, .leading_em = 1.1f};
    Rect words = {0, 8, room.width - 82, 56};
    Vec2 extent = text_paragraph_extent(&canvas, words, notice->words.text, style);
    Rect slip = {-extent.x / 2 - 41, 0, extent.x + 82, extent.y + 17};
    draw_slip(&canvas, slip,
              painter->comfort->high_contrast ? COLOUR_UNTINTED : (Rgba8){240, 232, 218, 250});
    draw_icon(&canvas, notice->icon, (Vec2){slip.x + 32, slip.height / 2 - 1}, 46, COLOUR_UNTINTED);
    words.x = slip.x + 62;
    text_paragraph(&canvas, words, notice->words.text, style);
    return (slip.height + 10) * smoothstep(0, 0.3f, hud_presence(painter, notice->timer));
}

static void draw_line(const HudPainter *painter, float notice_height) {
    const Hud *hud = painter->hud;
    if (hud->line_count == 0) return;
    Canvas canvas = canvas_faded(painter->canvas, hud_presence(painter, hud->line_timer));
    Rect room = words_room(painter);
    room = (Rect){room.x + 20, room.y + 10 + notice_height, room.width - 40, 80};
    const char *line = tr(painter->canvas->language, hud->lines[0]);
    TextStyle style = {FACE_HAND, hud_large_print(painter, 27), COLOUR_CREAM, ALIGN_CENTRE,
                       .leading_em = 1.08f};
    Vec2 extent = text_paragraph_extent(&canvas, room, line, style);
    Vec2 centre = {rect_centre(room).x, room.y + extent.y / 2 + 1};
    canvas_box(&canvas, rect_around(centre, extent.x + 40, extent.y + 16), 8, hud_backing(painter));
    text_paragraph(&canvas, room, line, style);
}

static void draw_room_name(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    if (timer_done(hud->room_timer)) return;
    Canvas canvas = canvas_faded(painter->canvas, hud_presence(painter, hud->room_timer));
    Rect area = painter->area;
    Rect room = {area.x + 6, area.y + 119, words_room(painter).x - area.x - 14, 48};
    const char *name = tr(painter->canvas->language, hud->level->rooms.items[hud->room].name);
    TextStyle style = {FACE_HAND, 22, COLOUR_CREAM, .leading_em = 1.05f};
    Vec2 extent = text_paragraph_extent(&canvas, room, name, style);
    canvas_box(&canvas, (Rect){area.x, room.y - 3, extent.x + 14, extent.y + 8}, 6,
               hud_backing(painter));
    text_paragraph(&canvas, room, name, style);
}

void hud_draw_words(const HudPainter *painter) {
    draw_room_name(painter);
    if (!hud_in_boss_fight(painter->hud)) draw_line(painter, draw_notice(painter));
}
