// First-use prompts: when each is due. It appears when its subject becomes useful, and goes for
// good once the player has done the thing, whether or not it was ever shown.
#include "view/sound/acoustics.h"
#include "view/ui/hud_state.h"

#define GHOST_NEAR_M 11.0f
#define AFTERGLOW_TICKS SECONDS_TO_TICKS(2.5f)
#define MAP_DUE_TICKS SECONDS_TO_TICKS(75)

static const struct {
    float practice_s; // of doing it, after which it is learnt
    float patience_s; // on screen, after which it stops asking
} LESSONS[LESSON_COUNT] = {
    [LESSON_MOVE] = {1.5f, 60},
    [LESSON_BEAM] = {1.2f, 30},
    [LESSON_RECHARGE] = {1, 5},
    [LESSON_SPRINT] = {0.8f, 7},
    [LESSON_SPARE_BATTERY] = {TICK_S, 8},
    [LESSON_DIG] = {1.1f, 25},
    [LESSON_DETECTOR] = {6, 25},
    [LESSON_JOURNAL] = {1, 5},
    [LESSON_THIEF] = {TICK_S, 20},
    [LESSON_LURKER_IN_PICTURE] = {TICK_S, 20},
    [LESSON_LURKER_IN_SAND] = {TICK_S, 20},
    [LESSON_BRUTE] = {1.5f, 30},
    [LESSON_MATE_DUEL] = {1.5f, 30},
    [LESSON_MATE_HIDING] = {1, 30},
    [LESSON_MATE_BOOKS] = {1.5f, 30},
    [LESSON_CAT] = {1, 10},
    [LESSON_MAP] = {1, 7},
};

// When several are useful at once, danger comes first.
static const Lesson BY_URGENCY[LESSON_COUNT] = {LESSON_MATE_BOOKS,
                                                LESSON_MATE_HIDING,
                                                LESSON_MATE_DUEL,
                                                LESSON_BRUTE,
                                                LESSON_THIEF,
                                                LESSON_BEAM,
                                                LESSON_LURKER_IN_PICTURE,
                                                LESSON_LURKER_IN_SAND,
                                                LESSON_SPARE_BATTERY,
                                                LESSON_RECHARGE,
                                                LESSON_MOVE,
                                                LESSON_CAT,
                                                LESSON_JOURNAL,
                                                LESSON_DIG,
                                                LESSON_DETECTOR,
                                                LESSON_SPRINT,
                                                LESSON_MAP};

static bool happened(const Events *events, EventKind kind) {
    for (uint32_t i = 0; i < events->count; i++)
        if (events->items[i].kind == kind) return true;
    return false;
}

static bool lies_in_wait(const GhostSnapshot *ghost) {
    return ghost->state == GHOST_HIDING || ghost->state == GHOST_LURKING ||
           ghost->state == GHOST_STIRRING;
}

bool hud_lesson_is_about(const Hud *hud, Lesson lesson, const GhostSnapshot *ghost) {
    const Snapshot *now = &hud->now;
    bool near = ghost->state != GHOST_WANDERING && ghost->state != GHOST_BURROWED &&
                vec2_distance(ghost->at_m, snapshot_player(now)->at_m) < GHOST_NEAR_M;
    switch (lesson) {
    case LESSON_BEAM: return near && !lies_in_wait(ghost) && ghost->kind != GHOST_THIEF;
    case LESSON_THIEF:
        return ghost->carried && (ghost->state == GHOST_SNATCHING || ghost->state == GHOST_FLEEING);
    case LESSON_LURKER_IN_PICTURE:
    case LESSON_LURKER_IN_SAND:
        // One in the next room would have the player beam every picture in this one.
        return near && ghost->kind == GHOST_LURKER && lies_in_wait(ghost) &&
               (ghost->lair == 0) == (lesson == LESSON_LURKER_IN_SAND) &&
               acoustics_muffling(hud->level, now, snapshot_player(now)->at_m, ghost->at_m) < 0.05f;
    case LESSON_BRUTE: return near && ghost->kind == GHOST_BRUTE;
    case LESSON_MATE_DUEL:
    case LESSON_MATE_HIDING:
    case LESSON_MATE_BOOKS:
        return ghost->kind == GHOST_MATE && lesson == hud_mate_lesson(now->boss_phases[GHOST_MATE]);
    default: return false;
    }
}

static bool has_subject(const Hud *hud, Lesson lesson, bool in_beam) {
    for (uint32_t i = 0; i < hud->now.ghost_count; i++) {
        const GhostSnapshot *ghost = &hud->now.ghosts[i];
        if ((ghost->in_beam || !in_beam) && hud_lesson_is_about(hud, lesson, ghost)) return true;
    }
    return false;
}

static bool is_useful(const Hud *hud, Lesson lesson) {
    const Snapshot *now = &hud->now;
    const PlayerSnapshot *player = snapshot_player(now);
    switch (lesson) {
    case LESSON_MOVE: return true;
    case LESSON_RECHARGE: return player->battery < 0.35f;
    case LESSON_SPRINT: return player->locked_out || now->tick > SECONDS_TO_TICKS(45);
    case LESSON_SPARE_BATTERY: return player->spare_batteries > 0 && player->battery < 0.4f;
    case LESSON_DIG: return player->has_tool[TOOL_SHOVEL];
    case LESSON_DETECTOR: return player->has_tool[TOOL_DETECTOR];
    case LESSON_JOURNAL: return hud->lessons.has_page;
    case LESSON_CAT: return hud_cat_leads(hud);
    case LESSON_MAP: return now->tick > MAP_DUE_TICKS;
    default: return has_subject(hud, lesson, false) && !player->locked_out;
    }
}

static bool lurker_driven_out(const Snapshot *now, const Events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind != EVENT_GHOST_EMERGED || !event->value) continue;
        const GhostSnapshot *ghost = snapshot_ghost(now, event->id);
        if (ghost && ghost->kind == GHOST_LURKER) return true;
    }
    return false;
}

static bool is_practised(const Hud *hud, Lesson lesson, const Events *events) {
    const Snapshot *now = &hud->now;
    const PlayerSnapshot *player = snapshot_player(now);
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
    // A thief that tires also drops its find, and that teaches nothing.
    case LESSON_THIEF: return happened(events, EVENT_THIEF_DROPPED) && player->beaming;
    case LESSON_LURKER_IN_PICTURE:
    case LESSON_LURKER_IN_SAND:
        return (hud->level->theme == THEME_BEACH) == (lesson == LESSON_LURKER_IN_SAND) &&
               lurker_driven_out(now, events);
    default: return has_subject(hud, lesson, true); // those with no ghost only need reading
    }
}

bool hud_will_teach(const Hud *hud, Lesson lesson) {
    return hud->lessons.on && !(hud->lessons.learnt >> lesson & 1);
}

void hud_lessons_tick(Hud *hud, const Events *events) {
    Lessons *lessons = &hud->lessons;
    if (!lessons->on) return;
    if (happened(events, EVENT_CLUE_FOUND)) lessons->has_page = true;

    Lesson wanted = LESSON_COUNT;
    for (int i = LESSON_COUNT - 1; i >= 0; i--) {
        Lesson lesson = BY_URGENCY[i];
        if (!hud_will_teach(hud, lesson)) continue;
        lessons->practised_ticks[lesson] += is_practised(hud, lesson, events);
        lessons->shown_ticks[lesson] += lesson == lessons->shown;
        if (lessons->practised_ticks[lesson] >= SECONDS_TO_TICKS(LESSONS[lesson].practice_s) ||
            lessons->shown_ticks[lesson] >= SECONDS_TO_TICKS(LESSONS[lesson].patience_s))
            lessons->learnt |= 1u << lesson;
        else if (is_useful(hud, lesson))
            wanted = lesson;
    }
    // A ghost glimpsed through a doorway must not take its prompt away before it can be read.
    timer_tick(&lessons->afterglow);
    if (wanted != LESSON_COUNT)
        lessons->afterglow = timer_started(AFTERGLOW_TICKS);
    else if (!timer_done(lessons->afterglow) && hud_will_teach(hud, lessons->shown))
        wanted = lessons->shown;
    // One prompt fades out before the next fades in.
    bool stays = wanted == lessons->shown && wanted != LESSON_COUNT;
    lessons->opacity = approach(lessons->opacity, stays, 5 * TICK_S);
    if (lessons->opacity == 0) lessons->shown = wanted;
}
