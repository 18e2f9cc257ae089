// hud_state.h: what the HUD's files share. hud.c keeps this up to date from events; the others draw
// it: hud_panels.c the corners, hud_cues.c what points into the world, hud_words.c the sentences.
#pragma once

#include "base/timer.h"
#include "view/ui/hud.h"
#include "view/ui/stationery.h"

// The parts of the HUD that a pickup can fly to, and that jump when something happens to them.
typedef enum {
    SLOT_FINDS,
    SLOT_EXTRAS,
    SLOT_SCORE,
    SLOT_HEARTS,
    SLOT_BATTERY,
    SLOT_SPARES,
    SLOT_TREASURE,
    SLOT_CLOCK,
    SLOT_FIRST_KEY,
    SLOT_FIRST_TOOL = SLOT_FIRST_KEY + LOCK_COUNT,
    SLOT_COUNT = SLOT_FIRST_TOOL + TOOL_COUNT
} Slot;

typedef struct {
    Timer timer;
    const char *icon;
    Vec3 from_m;
    Slot to;
    int32_t points;
} Flyer;

typedef struct {
    Timer timer;
    Vec2 from_m;
} Hit;

// What the rules have to say: a locked door, the exit opening.
typedef struct {
    Timer timer;
    const char *icon;
    Phrase words;
} Notice;

enum { MAX_FLYERS = 8, MAX_HITS = 4, MAX_WAITING_LINES = 4 };

typedef struct {
    uint32_t *learnt; // NULL when nothing is taught
    Lesson shown;     // LESSON_COUNT for none
    float opacity;
    int32_t practised_ticks[LESSON_COUNT], shown_ticks[LESSON_COUNT];
    bool has_page;
} Lessons;

struct Hud {
    Arena arena;
    const Level *level;
    Snapshot now;
    PlayerSnapshot player_before;

    Timer jumps[SLOT_COUNT];
    Flyer flyers[MAX_FLYERS];
    Hit hits[MAX_HITS];
    uint32_t flyers_made, hits_made;
    float shown_score, stamina_opacity;
    bool exit_open;
    const Thing
        *goal; // where to go once all is found: the captain if he has yet to rise, or the exit
    Timer exit_stamp;

    Notice notice;
    // The level's own lines wait their turn, since each is said only once. The first is on show.
    const char *lines[MAX_WAITING_LINES];
    int line_count;
    Timer line_timer;
    uint16_t room;
    Timer room_timer;
    Lessons lessons;
};

// Dark enough for cream letters to be read over moonlit sand or a lamp.
#define HUD_BACKING faded(COLOUR_NIGHT, 0.8f)

extern const char *const KEY_ICONS[LOCK_COUNT];
extern const char *const TOOL_ICONS[TOOL_COUNT];

// One frame's drawing.
typedef struct {
    const Hud *hud;
    const Canvas *canvas;
    const Scene *scene;
    const HudFrame *frame;
    Rect area; // the window less a margin; on a very wide screen, only as much as one can take in
} HudPainter;

// How long ago a timer was started, smoothly between ticks.
static inline float hud_age_s(const HudPainter *painter, Timer timer) {
    return ((float)(timer.total_ticks - timer.left_ticks) + painter->frame->blend) * TICK_S;
}

// Fades in as a timer starts and out as it ends.
static inline float hud_presence(const HudPainter *painter, Timer timer) {
    if (timer_done(timer)) return 0;
    float age_s = hud_age_s(painter, timer), left_s = (float)timer.total_ticks * TICK_S - age_s;
    return saturate(age_s / 0.15f) * saturate(left_s / 0.4f);
}

static inline const char *hud_find_icon(const Hud *hud) {
    return hud->level->theme == THEME_BEACH ? "ui/coins.png" : "ui/book.png";
}

Vec2 hud_slot_centre(const HudPainter *painter, Slot slot);
void hud_draw_panels(const HudPainter *painter);

void hud_draw_cues(const HudPainter *painter);
void hud_draw_flyers(const HudPainter *painter);

void hud_words_tick(Hud *hud, const Events *events);
void hud_draw_words(const HudPainter *painter);

// Is it after the player, and close enough to teach the beam on?
bool hud_ghost_is_near(const Snapshot *now, const GhostSnapshot *ghost);
void hud_lessons_tick(Lessons *lessons, const Snapshot *now, const Events *events);
void hud_draw_lesson(const HudPainter *painter);
