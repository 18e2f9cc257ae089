// hud_state.h: what the HUD's files share. hud.c keeps this up to date from events; the others draw
// it: hud_panels.c the corners, hud_cues.c what points into the world, hud_words.c the sentences,
// hud_prompts.c the lessons and hud_captions.c the sounds.
#pragma once

#include "base/timer.h"
#include "sim/ghost_queries.h"
#include "ui/hud/captions.h"
#include "ui/hud/hud.h"
#include "ui/text/prompt.h"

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

// The gate that was last heard from.
typedef struct {
    Timer shown;
    uint32_t gate; // its index in Level.parts
    bool refused;
} PuzzleMark;

// It keeps its last subject while it fades.
typedef struct {
    Act act;
    float opacity, progress;
} UsePrompt;

enum { MAX_FLYERS = 8, MAX_HITS = 4, MAX_WAITING_LINES = 4 };

typedef struct {
    bool on; // not in a replay
    uint32_t learnt;
    Lesson shown; // LESSON_COUNT for none
    float opacity;
    int32_t practised_ticks[LESSON_COUNT], shown_ticks[LESSON_COUNT];
    Timer afterglow; // of a prompt whose subject has gone
    bool has_page;
} Lessons;

typedef struct {
    uint32_t room; // 1 + the index of the one whose lamps are counted
    int lamp_count, lit_count;
    Timer tally;      // it goes a little after all are lit
    float basking;    // eases to 1 in lamplight
    uint32_t reading; // 1 + the index of the ink that can be read, or 0
    bool sees_lamp, sees_shimmer, sees_mirror;
} HudLight;

typedef struct {
    Timer timer;
    uint32_t feat; // Feat
    int32_t points;
} ShownFeat;
enum { MAX_SHOWN_FEATS = 3 };

typedef struct {
    float opacity, pulling; // these ease from 0 to 1
    float pull_yaw_rad, tension;
    int32_t taut_ticks;
    ShownFeat feats[MAX_SHOWN_FEATS];
} HudFight;

typedef struct {
    uint32_t page;         // the last that was found with directions on it
    Directions directions; // on the note, which keeps them while it folds away
    bool following;
    float unfolded; // 0 to 1
} HuntNote;

// A piece of the treasure on its way into place.
typedef struct {
    Timer timer;
    const Thing *piece; // the latest to be found; or NULL
} PieceFitting;

// Of the level's own pieces.
typedef struct {
    int found, total, required_found, required_total;
} PieceCount;

struct Hud {
    Arena arena;
    const Level *level;
    const Catalogue *language;
    const LessonInfo *lesson_infos[LESSON_COUNT]; // NULL for a number that is not in use
    GhostKind lesson_kinds[LESSON_COUNT];         // whose each is, if it has a cue
    Snapshot now;
    PlayerSnapshot player_before;
    uint32_t ghost_count_before;
    GhostSnapshot ghosts_before[MAX_GHOSTS];

    Timer jumps[SLOT_COUNT];
    Flyer flyers[MAX_FLYERS];
    Hit hits[MAX_HITS];
    uint32_t flyers_made, hits_made;
    float shown_score, stamina_opacity;
    // These ease from 0 to 1 and back, so that nothing blinks however fast it comes and goes.
    float beaming, on_target, redness, detecting;
    Timer blow_rest; // until the next blow may redden the screen
    bool exit_open;
    const Thing *goal; // once all is found: a boss who has yet to rise, or the exit
    Timer exit_stamp;

    PuzzleMark puzzle;
    const Part *barred_by; // the barrier that the player was last told of
    UsePrompt use;
    int32_t coins_before;
    Notice notice;
    HuntNote hunt;
    PieceFitting fitting;
    // The level's own lines wait their turn, since each is said only once. The first is on show.
    const char *lines[MAX_WAITING_LINES];
    int line_count;
    Timer line_timer;
    uint16_t room;
    Timer room_timer;
    HudFight fight;
    Lessons lessons;
    HudLight light;
    Captions captions;
};

extern const char *const KEY_ICONS[LOCK_COUNT];
extern const char *const TOOL_ICONS[TOOL_COUNT];

// One frame's drawing.
typedef struct {
    const Hud *hud;
    const Canvas *canvas;
    const Scene *scene;
    const HudFrame *frame;
    Rect area;   // the window less a margin; on a very wide screen, only as much as one can take in
    Vec2 centre; // where the player aims
    float zoom;  // by which the canvas is magnified
    const Comfort *comfort;
} HudPainter;

// Dark enough for cream letters to be read over moonlit sand or a lamp.
static inline Rgba8 hud_backing(const HudPainter *painter) {
    return painter->comfort->high_contrast ? (Rgba8){0, 0, 0, 255} : faded(COLOUR_NIGHT, 0.8f);
}

// Paper is dimmed to what a lamp would show, or it would be the brightest thing in the room.
static inline Rgba8 hud_paper(const HudPainter *painter) {
    return painter->comfort->high_contrast ? COLOUR_UNTINTED : (Rgba8){226, 216, 200, 245};
}

// Sentences that are large already grow a little less than the corners, to keep the middle clear.
static inline float hud_large_print(const HudPainter *painter, float size) {
    return size / (1 + 0.25f * (painter->zoom - 1));
}

// Where a point of the world is on the canvas. False, leaving `out` alone, when it is behind.
bool hud_project(const HudPainter *painter, Vec3 at_m, Vec2 *out);

// 0 straight ahead, and growing to the right.
float hud_bearing_rad(const HudPainter *painter, Vec2 at_m);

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
    return level_theme(hud->level)->find_icon;
}

Vec2 hud_slot_centre(const HudPainter *painter, Slot slot);
// What the two lower corners leave between them.
Rect hud_foot_gap(const HudPainter *painter);
void hud_draw_gauge(const Canvas *canvas, Rect rect, float share, Rgba8 colour);
void hud_draw_panels(const HudPainter *painter);

void hud_draw_cues(const HudPainter *painter);
void hud_draw_badges(const HudPainter *painter);
void hud_draw_flyers(const HudPainter *painter);

void hud_puzzles_tick(Hud *hud, const Events *events);
void hud_draw_puzzle(const HudPainter *painter);
// Gives the writing that the beam has just shown, or "".
const char *hud_light_tick(Hud *hud, const Events *events);
#define FITTING_PITCH 44.0f // of those worn, which come before the tally of lamps
void hud_draw_light(const HudPainter *painter, Rect battery_gauge);
bool hud_light_lesson_is_useful(const Hud *hud, Lesson lesson);
bool hud_light_lesson_is_practised(Lesson lesson, const Events *events);
void hud_use_tick(Hud *hud);
void hud_draw_use(const HudPainter *painter);

void hud_fight_tick(Hud *hud, const Events *events);
void hud_draw_fight(const HudPainter *painter);

void hud_hunt_tick(Hud *hud, const Events *events);
// Is this sentence of the note true of where the player stands?
bool hud_direction_is_met(const Hud *hud, int sentence);
void hud_draw_hunt(const HudPainter *painter);

PieceCount hud_count_pieces(const Hud *hud);
void hud_treasure_tick(Hud *hud, const Events *events);
void hud_draw_treasure(const HudPainter *painter, float width);

void hud_words_tick(Hud *hud, const Events *events);
void hud_draw_words(const HudPainter *painter);

static inline bool hud_cat_leads(const Hud *hud) {
    return hud->now.cat.state == CAT_LEADING || hud->now.cat.state == CAT_WAITING;
}

// The ghost with this id as it was a tick ago, or NULL.
static inline const GhostSnapshot *hud_ghost_before(const Hud *hud, uint32_t id) {
    for (uint32_t i = 0; i < hud->ghost_count_before; i++)
        if (hud->ghosts_before[i].id == id) return &hud->ghosts_before[i];
    return NULL;
}

// While the goal is not the exit.
static inline const GhostBoss *hud_goal_boss(const Hud *hud) {
    return &ghost_info(thing_kind_boss(hud->goal->kind))->boss;
}

static inline bool hud_in_boss_fight(const Hud *hud) {
    return snapshot_boss_is_up(&hud->now) && !falling_boss(&hud->now);
}
void hud_draw_boss(const HudPainter *painter, Rgba8 paper);

#define HUD_CORNER_WIDTH 190.0f // which sentences at the top keep clear of

// Gathers the lessons of the game and of each kind of ghost.
void hud_list_lessons(Hud *hud);

// With no wall between it and the player.
bool hud_is_in_the_open(const Hud *hud, const GhostSnapshot *ghost);

// Is this the ghost to try it on?
bool hud_lesson_is_about(const Hud *hud, Lesson lesson, const GhostSnapshot *ghost);
bool hud_will_teach(const Hud *hud, Lesson lesson);
void hud_lessons_tick(Hud *hud, const Events *events);
void hud_draw_lesson(const HudPainter *painter);

void hud_draw_captions(const HudPainter *painter);
