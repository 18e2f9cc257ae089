// First-use prompts. Each appears when its subject becomes useful, and goes for good once the
// player has done the thing, whether or not it was ever shown.
#include "view/ui/hud_state.h"

#define GHOST_NEAR_M 11.0f

static const struct {
    const char *words;
    float practice_s; // of doing it, after which it is learnt
    float patience_s; // on screen, after which it stops asking
} LESSONS[LESSON_COUNT] = {
    [LESSON_MOVE] = {TR_LATER("{1}{2}{3}{4} to walk, and the mouse to look around"), 1.5f, 60},
    [LESSON_BEAM] = {TR_LATER("Hold {1} to focus the beam on a ghost"), 1.2f, 30},
    [LESSON_RECHARGE] = {TR_LATER("Rest the beam, and the battery recharges"), 1, 5},
    [LESSON_SPRINT] = {TR_LATER("Hold {1} to run"), 0.8f, 7},
    [LESSON_SPARE_BATTERY] = {TR_LATER("{1} puts in a spare battery"), TICK_S, 8},
    [LESSON_DIG] = {TR_LATER("{1} takes the shovel. Hold {2} to dig; {3} still beams"), 1.1f, 25},
    [LESSON_DETECTOR] = {TR_LATER("{1} takes the detector. Dig where it beeps fastest"), 6, 25},
    [LESSON_JOURNAL] = {TR_LATER("{1} opens the journal"), 1, 5},
};

static const char *const TOUCH_WORDS[LESSON_COUNT] = {
    [LESSON_MOVE] = TR_LATER("Drag on the left to walk, and on the right to look around"),
    [LESSON_BEAM] = TR_LATER("Hold {1} on a ghost, and drag from it to aim"),
    [LESSON_SPRINT] = TR_LATER("Tap {1} while walking"),
    [LESSON_DIG] = TR_LATER("Hold {2} to dig with the shovel"),
};

// When several are useful at once, danger comes first.
static const Lesson BY_URGENCY[LESSON_COUNT] = {
    LESSON_BEAM,    LESSON_SPARE_BATTERY, LESSON_RECHARGE, LESSON_MOVE,
    LESSON_JOURNAL, LESSON_DIG,           LESSON_DETECTOR, LESSON_SPRINT};

static bool happened(const Events *events, EventKind kind) {
    for (uint32_t i = 0; i < events->count; i++)
        if (events->items[i].kind == kind) return true;
    return false;
}

bool hud_ghost_is_near(const Snapshot *now, const GhostSnapshot *ghost) {
    return ghost->state != GHOST_WANDERING && ghost->state != GHOST_BURROWED &&
           vec2_distance(ghost->at_m, now->player.at_m) < GHOST_NEAR_M;
}

static bool ghost_is_near(const Snapshot *now) {
    for (uint32_t i = 0; i < now->ghost_count; i++)
        if (hud_ghost_is_near(now, &now->ghosts[i])) return true;
    return false;
}

static bool is_useful(const Lessons *lessons, Lesson lesson, const Snapshot *now) {
    const PlayerSnapshot *player = &now->player;
    switch (lesson) {
    case LESSON_MOVE: return true;
    case LESSON_BEAM: return ghost_is_near(now) && !player->locked_out;
    case LESSON_RECHARGE: return player->battery < 0.35f;
    case LESSON_SPRINT: return player->locked_out || now->tick > SECONDS_TO_TICKS(45);
    case LESSON_SPARE_BATTERY: return player->spare_batteries > 0 && player->battery < 0.4f;
    case LESSON_DIG: return player->has_tool[TOOL_SHOVEL];
    case LESSON_DETECTOR: return player->has_tool[TOOL_DETECTOR];
    default: return lessons->has_page;
    }
}

static bool is_practised(Lesson lesson, const Snapshot *now, const Events *events) {
    const PlayerSnapshot *player = &now->player;
    switch (lesson) {
    case LESSON_MOVE: return vec2_length(player->velocity_m_s) > 1;
    case LESSON_BEAM:
        for (uint32_t i = 0; i < now->ghost_count; i++)
            if (now->ghosts[i].in_beam) return true;
        return false;
    case LESSON_SPRINT: return player->sprinting;
    case LESSON_SPARE_BATTERY: return happened(events, EVENT_BATTERY_SWAPPED);
    case LESSON_DIG: return player->digging;
    case LESSON_DETECTOR: return player->tool == TOOL_DETECTOR;
    default: return false; // the others only need reading
    }
}

void hud_lessons_tick(Lessons *lessons, const Snapshot *now, const Events *events) {
    if (!lessons->learnt) return;
    if (happened(events, EVENT_CLUE_FOUND)) lessons->has_page = true;

    Lesson wanted = LESSON_COUNT;
    for (int i = LESSON_COUNT - 1; i >= 0; i--) {
        Lesson lesson = BY_URGENCY[i];
        lessons->practised_ticks[lesson] += is_practised(lesson, now, events);
        lessons->shown_ticks[lesson] += lesson == lessons->shown;
        if (lessons->practised_ticks[lesson] >= SECONDS_TO_TICKS(LESSONS[lesson].practice_s) ||
            lessons->shown_ticks[lesson] >= SECONDS_TO_TICKS(LESSONS[lesson].patience_s))
            *lessons->learnt |= 1u << lesson;
        if (!(*lessons->learnt >> lesson & 1) && is_useful(lessons, lesson, now)) wanted = lesson;
    }
    // One prompt fades out before the next fades in.
    bool stays = wanted == lessons->shown && wanted != LESSON_COUNT;
    lessons->opacity = approach(lessons->opacity, stays, 5 * TICK_S);
    if (lessons->opacity == 0) lessons->shown = wanted;
}

void hud_draw_lesson(const HudPainter *painter) {
    const Lessons *lessons = &painter->hud->lessons;
    const HudKeys *keys = painter->frame->keys;
    if (!keys || lessons->shown == LESSON_COUNT) return;
    bool use_beams = !keys->by_touch && painter->hud->now.player.tool != TOOL_SHOVEL;
    const char *beam = use_beams ? keys->use : keys->beam;
    const char *const names[LESSON_COUNT][5] = {
        [LESSON_MOVE] = {keys->move[0], keys->move[1], keys->move[2], keys->move[3]},
        [LESSON_BEAM] = {beam},
        [LESSON_SPRINT] = {keys->sprint},
        [LESSON_SPARE_BATTERY] = {keys->battery},
        [LESSON_DIG] = {keys->tools[TOOL_SHOVEL], keys->use, keys->beam},
        [LESSON_DETECTOR] = {keys->tools[TOOL_DETECTOR]},
        [LESSON_JOURNAL] = {keys->journal},
    };
    const char *words = LESSONS[lessons->shown].words;
    if (keys->by_touch && TOUCH_WORDS[lessons->shown]) words = TOUCH_WORDS[lessons->shown];
    Canvas canvas = canvas_faded(painter->canvas, lessons->opacity);
    Vec2 at = {rect_centre(painter->area).x, painter->area.y + painter->area.height - 52};
    TextStyle style = {FACE_BOOK, 23, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 620};
    float width = prompt_width(&canvas, words, names[lessons->shown], style);
    canvas_box(&canvas, rect_around(at, width + 36, 44), 8, HUD_BACKING);
    draw_prompt(&canvas, at, words, names[lessons->shown], style);
}
