// A boss's name and gauge. One line beneath them is all that the HUD says during the fight: the
// answer to the boss's tactic, or for a moment a notice or a line of the level's.
#include "level/phases.h"
#include "ui/hud/hud_state.h"

#define GAUGE_WIDTH 390.0f
#define LINE_WIDTH 560.0f
#define SPENT_HEALTH 0.08f // a little above that at which a boss is hooked

static const char *line_of(const HudPainter *painter, GhostKind kind, float health) {
    const Hud *hud = painter->hud;
    const Catalogue *language = painter->canvas->language;
    if (!timer_done(hud->notice.timer)) return hud->notice.words.text;
    if (hud->line_count > 0) return tr(language, hud->lines[0]);
    Tactic tactic = phase_tactic(hud->level, kind, hud->now.boss_phases[kind]);
    const GhostBoss *boss = &ghost_info(kind)->boss;
    bool spent = tactic == TACTIC_LAMPS && health < SPENT_HEALTH && boss->last_hint;
    return tr(language, spent ? boss->last_hint : boss->hints[tactic]);
}

static void draw_line(const HudPainter *painter, const Canvas *canvas, const char *line) {
    float width = min_float(painter->area.width - 2 * HUD_CORNER_WIDTH, LINE_WIDTH);
    Rect room = {-width / 2, 55, width, 46};
    TextStyle style = {FACE_BOOK, 19, COLOUR_CREAM, ALIGN_CENTRE, .leading_em = 1.1f};
    Vec2 extent = text_paragraph_extent(canvas, room, line, style);
    canvas_box(canvas, (Rect){-extent.x / 2 - 10, room.y - 3, extent.x + 20, extent.y + 7}, 6,
               hud_backing(painter));
    text_paragraph(canvas, room, line, style);
}

void hud_draw_boss(const HudPainter *painter, Rgba8 paper) {
    const Snapshot *now = &painter->hud->now;
    if (!hud_in_boss_fight(painter->hud)) return;
    GhostKind kind = boss_being_fought(now);
    float health = 0;
    for (uint32_t i = 0; i < now->ghost_count; i++)
        if (now->ghosts[i].kind == kind) health = now->ghosts[i].health;

    Vec2 top = {rect_centre(painter->area).x, painter->area.y};
    Canvas canvas = canvas_at(painter->canvas, top, 0, 1);
    draw_slip(&canvas, (Rect){-208, -10, 416, 60}, paper);
    text_draw(&canvas, (Vec2){0, 11}, tr(painter->canvas->language, ghost_info(kind)->boss.name),
              (TextStyle){FACE_BOOK, 24, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 380,
                          .tracking_em = 0.04f});
    // One length of gauge for each phase; they empty from the right.
    float pitch = GAUGE_WIDTH / (float)BOSS_PHASE_COUNT;
    for (int i = 0; i < BOSS_PHASE_COUNT; i++)
        hud_draw_gauge(&canvas, (Rect){-191 + pitch * (float)i, 30, pitch - 8, 8},
                       health * (float)BOSS_PHASE_COUNT - (float)i, COLOUR_GHOST);
    draw_line(painter, &canvas, line_of(painter, kind, health));
}
