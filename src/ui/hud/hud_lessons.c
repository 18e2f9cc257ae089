// First-use prompts: when each is due. It appears when its subject becomes useful, and goes for
// good once the player has done the thing, shown or not, or has had it on screen long enough in
// play.
#include "level/phases.h"
#include "sim/fight/hazard_queries.h"
#include "sound/acoustics.h"
#include "ui/hud/hud_state.h"

#define GHOST_NEAR_M 11.0f
#define TELL_NEAR_M 7.0f
#define LOW_BATTERY 0.35f
#define AFTERGLOW_TICKS SECONDS_TO_TICKS(2.5f)
#define MAP_DUE_TICKS SECONDS_TO_TICKS(75)

enum { DUEL_URGENCY = 40 }; // what is less urgent waits until a boss has fallen

static const LessonInfo LESSONS[] = {
    {LESSON_SLAM, .urgency = 75, .patience_s = 40},
    {LESSON_CHANDELIER, .urgency = 55, .patience_s = 12},
    {LESSON_BEAM, .urgency = 70, .practice_s = 1.2f, .patience_s = 30},
    {LESSON_SPARE_BATTERY, .urgency = 50, .patience_s = 8},
    {LESSON_STOW_DETECTOR, .urgency = 45, .patience_s = 10},
    {LESSON_RECHARGE, .urgency = 40, .practice_s = 1, .patience_s = 5},
    {LESSON_LAMP, .urgency = 34, .patience_s = 25},
    {LESSON_MIRROR, .urgency = 33, .patience_s = 15},
    {LESSON_SHIMMER, .urgency = 32, .patience_s = 20},
    {LESSON_LAMPLIGHT, .urgency = 12, .patience_s = 5},
    {LESSON_MOVE, .urgency = 35, .practice_s = 1.5f, .patience_s = 60},
    {LESSON_CARRY, .urgency = 33, .patience_s = 8},
    {LESSON_SEARCH, .urgency = 32, .patience_s = 30},
    {LESSON_CAT, .urgency = 30, .practice_s = 1, .patience_s = 10},
    {LESSON_COMPASS, .urgency = 28, .practice_s = 1, .patience_s = 14},
    {LESSON_JOURNAL, .urgency = 25, .practice_s = 1, .patience_s = 5},
    {LESSON_DIG, .urgency = 20, .practice_s = 1.1f, .patience_s = 25},
    {LESSON_DETECTOR, .urgency = 15, .practice_s = 6, .patience_s = 25},
    {LESSON_SPRINT, .urgency = 10, .practice_s = 0.8f, .patience_s = 7},
    {LESSON_MAP, .urgency = 5, .practice_s = 1, .patience_s = 7},
};

void hud_list_lessons(Hud *hud) {
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++)
        hud->lesson_infos[LESSONS[i].number] = &LESSONS[i];
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        for (int i = 0; i < MAX_GHOST_LESSONS; i++) {
            const LessonInfo *info = &ghost_info(kind)->lessons[i];
            if (info->cue == GHOST_CUE_NONE) continue;
            hud->lesson_infos[info->number] = info;
            hud->lesson_kinds[info->number] = kind;
        }
    }
}

static bool happened(const Events *events, EventKind kind) {
    for (uint32_t i = 0; i < events->count; i++)
        if (events->items[i].kind == kind) return true;
    return false;
}

static bool hides_as_cued(const GhostSnapshot *ghost, GhostCue cue) {
    GhostCue lair = ghost_info(ghost->kind)->look.wears_lair ? GHOST_CUE_IN_PROP
                    : ghost->lair                            ? GHOST_CUE_IN_PICTURE
                                                             : GHOST_CUE_IN_SAND;
    return ghost_is_in_lair(ghost) && cue == lair;
}

bool hud_is_in_the_open(const Hud *hud, const GhostSnapshot *ghost) {
    return acoustics_muffling(hud->level, &hud->now, snapshot_player(&hud->now)->at_m,
                              ghost->at_m) < 0.05f;
}

bool hud_lesson_is_about(const Hud *hud, Lesson lesson, const GhostSnapshot *ghost) {
    const Snapshot *now = &hud->now;
    const LessonInfo *info = lesson < LESSON_COUNT ? hud->lesson_infos[lesson] : NULL;
    bool near = ghost->state != GHOST_WANDERING && ghost->state != GHOST_BURROWED &&
                vec2_distance(ghost->at_m, snapshot_player(now)->at_m) < GHOST_NEAR_M;
    const GhostInfo *kind = ghost_info(ghost->kind);
    if (ghost_is_at_its_habit(now, ghost)) return false;
    if (lesson == LESSON_BEAM)
        return near && !ghost_is_in_lair(ghost) && !kind->harmless && !kind->beam_proof;
    if (!info || ghost->kind != hud->lesson_kinds[lesson]) return false;
    switch (info->cue) {
    case GHOST_CUE_NEAR: return near && hud_is_in_the_open(hud, ghost);
    case GHOST_CUE_HELD:
        return near && ghost->state == GHOST_HELD && hud_is_in_the_open(hud, ghost);
    case GHOST_CUE_LOBBING: return ghost->state == GHOST_CASTING || ghost->state == GHOST_BUSY;
    case GHOST_CUE_CARRYING: return ghost_is_stealing(ghost);
    case GHOST_CUE_IN_PROP:
    case GHOST_CUE_IN_PICTURE:
    case GHOST_CUE_IN_SAND:
        // One in the next room would have the player beam every picture in this one.
        return near && hides_as_cued(ghost, info->cue) && hud_is_in_the_open(hud, ghost);
    case GHOST_CUE_PHASE:
        return hud_in_boss_fight(hud) &&
               phase_tactic(hud->level, ghost->kind, now->boss_phases[ghost->kind]) == info->tactic;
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

static bool hears_a_tell(const Hud *hud) {
    Vec2 player_m = snapshot_player(&hud->now)->at_m;
    for (uint32_t i = 0; i < hud->now.prop_count; i++) {
        if (!(hud->now.props[i] & PROP_TELL)) continue;
        Vec2 at_m = hud->level->props.items[i].place.at_m;
        if (vec2_distance(at_m, player_m) < TELL_NEAR_M &&
            acoustics_muffling(hud->level, &hud->now, player_m, at_m) < 0.05f)
            return true;
    }
    return false;
}

static bool searched_out_a_thing(const Events *events) {
    for (uint32_t i = 0; i < events->count; i++)
        if (events->items[i].kind == EVENT_USED && events->items[i].value == YIELD_THING)
            return true;
    return false;
}

// Whether doing as the prompt says would work just now. One that would not is never on show.
static bool is_true(const Hud *hud, Lesson lesson) {
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    switch (lesson) {
    case LESSON_SLAM:
    case LESSON_CHANDELIER:
    case LESSON_BEAM: return !player->locked_out;
    case LESSON_RECHARGE: return player->tool != TOOL_DETECTOR;
    case LESSON_STOW_DETECTOR: return player->tool == TOOL_DETECTOR;
    case LESSON_SPRINT: return !player->out_of_breath;
    case LESSON_SPARE_BATTERY: return player->spare_batteries > 0;
    case LESSON_DIG: return player->has_tool[TOOL_SHOVEL];
    case LESSON_DETECTOR:
        return player->has_tool[TOOL_DETECTOR] && player->has_tool[TOOL_SHOVEL] &&
               player->battery >= LOW_BATTERY;
    case LESSON_CAT: return hud_cat_leads(hud);
    case LESSON_CARRY: return player->load;
    case LESSON_COMPASS:
        return hud->hunt.following && hud->hunt.directions.style != DIRECTIONS_CHART &&
               hud->hunt.directions.lines[0].seen && !hud->hunt.directions.lines[0].behind;
    default: break;
    }
    GhostCue cue = hud->lesson_infos[lesson]->cue;
    if (cue == GHOST_CUE_NONE || cue == GHOST_CUE_HELD) return true;
    bool lapses = cue == GHOST_CUE_CARRYING || cue == GHOST_CUE_PHASE;
    return !player->locked_out && (!lapses || has_subject(hud, lesson, false));
}

// Not until the slam has been learnt, so that a first fight teaches one thing.
static bool chandelier_is_worth_a_word(const Hud *hud) {
    int32_t prop = hud_will_teach(hud, LESSON_SLAM) ? 0 : brittle_chandelier(hud->level, &hud->now);
    return prop && acoustics_muffling(hud->level, &hud->now, snapshot_player(&hud->now)->at_m,
                                      hud->level->props.items[prop - 1].place.at_m) < 0.05f;
}

static bool is_useful(const Hud *hud, Lesson lesson) {
    const Snapshot *now = &hud->now;
    const PlayerSnapshot *player = snapshot_player(now);
    switch (lesson) {
    case LESSON_MOVE:
    case LESSON_DIG:
    case LESSON_DETECTOR:
    case LESSON_CARRY:
    case LESSON_COMPASS:
    case LESSON_CAT: return true;
    case LESSON_SEARCH: return hears_a_tell(hud);
    case LESSON_RECHARGE:
    case LESSON_STOW_DETECTOR: return player->battery < LOW_BATTERY;
    case LESSON_SPRINT: return player->locked_out || now->tick > SECONDS_TO_TICKS(45);
    case LESSON_SLAM: return player->hooked;
    case LESSON_CHANDELIER: return chandelier_is_worth_a_word(hud);
    case LESSON_SPARE_BATTERY: return player->battery < 0.4f;
    case LESSON_LAMP:
    case LESSON_LAMPLIGHT:
    case LESSON_SHIMMER:
    case LESSON_MIRROR: return !hud->exit_open && hud_light_lesson_is_useful(hud, lesson);
    case LESSON_JOURNAL: return hud->lessons.has_page;
    case LESSON_MAP: return now->tick > MAP_DUE_TICKS;
    default: return has_subject(hud, lesson, false);
    }
}

static bool was_driven_out(const Hud *hud, Lesson lesson, const Events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind != EVENT_GHOST_EMERGED || !event->value) continue;
        const GhostSnapshot *ghost = hud_ghost_before(hud, event->id);
        if (ghost && ghost->kind == hud->lesson_kinds[lesson] &&
            hides_as_cued(ghost, hud->lesson_infos[lesson]->cue))
            return true;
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
    case LESSON_LAMP:
    case LESSON_LAMPLIGHT:
    case LESSON_SHIMMER:
    case LESSON_MIRROR: return hud_light_lesson_is_practised(lesson, events);
    case LESSON_SLAM: return happened(events, EVENT_GHOST_SLAMMED);
    case LESSON_CHANDELIER:
        for (uint32_t i = 0; i < now->hazard_count; i++)
            if (now->hazards[i].kind == HAZARD_FALLING && player->beaming && !player->hooked)
                return now->hazards[i].phase == HAZARD_WARNING;
        return false;
    case LESSON_COMPASS: return hud_direction_is_met(hud, 2);
    case LESSON_SPRINT: return player->sprinting;
    case LESSON_SPARE_BATTERY: return happened(events, EVENT_BATTERY_SWAPPED);
    case LESSON_DIG: return player->digging;
    case LESSON_SEARCH: return searched_out_a_thing(events);
    case LESSON_CARRY: return happened(events, EVENT_LOAD_PLACED);
    case LESSON_DETECTOR: return player->tool == TOOL_DETECTOR && !player->locked_out;
    // Unprompted, a change of tool may only be a wish to dig.
    case LESSON_STOW_DETECTOR:
        return hud->lessons.shown == lesson && hud->player_before.tool == TOOL_DETECTOR &&
               player->tool != TOOL_DETECTOR;
    default: break;
    }
    switch (hud->lesson_infos[lesson]->cue) {
    // A ghost that tires also drops its find, and that teaches nothing.
    case GHOST_CUE_CARRYING: return happened(events, EVENT_GHOST_DROPPED) && player->beaming;
    case GHOST_CUE_IN_PROP:
    case GHOST_CUE_IN_PICTURE:
    case GHOST_CUE_IN_SAND: return was_driven_out(hud, lesson, events);
    case GHOST_CUE_LOBBING: return happened(events, EVENT_FUSE_LIT);
    default: return has_subject(hud, lesson, true); // those with no ghost only need reading
    }
}

bool hud_will_teach(const Hud *hud, Lesson lesson) {
    return hud->lessons.on && lesson < LESSON_COUNT && hud->lesson_infos[lesson] &&
           !(hud->lessons.learnt >> lesson & 1);
}

// Counts one tick of play toward each lesson, and gives the one to show, or LESSON_COUNT.
static Lesson teach(Hud *hud, const Events *events) {
    Lessons *lessons = &hud->lessons;
    Lesson wanted = LESSON_COUNT;
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (!hud_will_teach(hud, lesson)) continue;
        const LessonInfo *info = hud->lesson_infos[lesson];
        lessons->practised_ticks[lesson] += is_practised(hud, lesson, events);
        lessons->shown_ticks[lesson] += lesson == lessons->shown && lessons->opacity == 1;
        if (lessons->practised_ticks[lesson] >= max_int(SECONDS_TO_TICKS(info->practice_s), 1) ||
            lessons->shown_ticks[lesson] >= SECONDS_TO_TICKS(info->patience_s))
            lessons->learnt |= 1u << lesson;
        else if ((wanted == LESSON_COUNT || info->urgency > hud->lesson_infos[wanted]->urgency) &&
                 is_true(hud, lesson) && is_useful(hud, lesson) &&
                 (info->urgency >= DUEL_URGENCY || !hud_in_boss_fight(hud)))
            wanted = lesson;
    }
    // A ghost glimpsed through a doorway must not take its prompt away before it can be read.
    timer_tick(&lessons->afterglow);
    if (wanted != LESSON_COUNT)
        lessons->afterglow = timer_started(AFTERGLOW_TICKS);
    else if (!timer_done(lessons->afterglow) && hud_will_teach(hud, lessons->shown) &&
             is_true(hud, lessons->shown))
        wanted = lessons->shown;
    return wanted;
}

void hud_lessons_tick(Hud *hud, const Events *events) {
    Lessons *lessons = &hud->lessons;
    if (!lessons->on) return;
    if (happened(events, EVENT_CLUE_FOUND)) lessons->has_page = true;
    // Once the run is over its last snapshot stands still behind a screen, and teaches nothing.
    Lesson wanted = hud->now.outcome == OUTCOME_PLAYING ? teach(hud, events) : LESSON_COUNT;
    // One prompt fades out before the next fades in.
    bool stays = wanted == lessons->shown && wanted != LESSON_COUNT;
    lessons->opacity = approach(lessons->opacity, stays, 5 * TICK_S);
    if (lessons->opacity == 0) lessons->shown = wanted;
}
