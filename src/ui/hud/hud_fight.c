// The struggle's gauge, with its arrow and its prompt, and the words that a feat earns.
#include "ui/hud/hud_state.h"

#define GAUGE_RADIUS 46.0f
#define FEAT_TICKS SECONDS_TO_TICKS(1.5f)
enum { GAUGE_PIECES = 32 };

void hud_fight_tick(Hud *hud, const Events *events) {
    HudFight *fight = &hud->fight;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    const GhostSnapshot *ghost = snapshot_ghost(&hud->now, (uint32_t)player->hooked);
    bool struggling = ghost && ghost->state == GHOST_HOOKED && hud->now.outcome == OUTCOME_PLAYING;
    fight->opacity = approach(fight->opacity, struggling, 10 * TICK_S);
    fight->pulling =
        approach(fight->pulling, player->tension > hud->player_before.tension, 8 * TICK_S);
    if (struggling) {
        fight->pull_yaw_rad = ghost->yaw_rad + PI;
        fight->tension = player->tension;
        fight->taut_ticks = player->act.kind == ACT_SLAM ? fight->taut_ticks + 1 : 0;
    }
    for (int i = 0; i < MAX_SHOWN_FEATS; i++) timer_tick(&fight->feats[i].timer);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind != EVENT_SKILL_SCORED || event->id >= FEAT_COUNT) continue;
        // The same feat twice over is one word, and the sum of its points.
        ShownFeat *shown = fight->feats;
        for (ShownFeat *other = fight->feats; other < fight->feats + MAX_SHOWN_FEATS; other++) {
            bool same = other->feat == event->id && !timer_done(other->timer);
            if (same || other->timer.left_ticks < shown->timer.left_ticks) shown = other;
            if (same) break;
        }
        int32_t before = shown->feat == event->id && !timer_done(shown->timer) ? shown->points : 0;
        *shown = (ShownFeat){timer_started(FEAT_TICKS), event->id, before + event->value};
    }
}

// It fills from the foot up both sides, and closes at the top.
static void draw_arc(const Canvas *canvas, float share, float thickness, Rgba8 colour) {
    for (int i = 0; (float)i < share * GAUGE_PIECES; i++) {
        float from_rad = PI * (0.5f - share) + TAU * (float)i / GAUGE_PIECES;
        float to_rad = min_float(from_rad + 1.15f * TAU / GAUGE_PIECES, PI * (0.5f + share));
        canvas_line(canvas, vec2_scale(yaw_to_direction(from_rad), GAUGE_RADIUS),
                    vec2_scale(yaw_to_direction(to_rad), GAUGE_RADIUS), thickness, colour);
    }
}

// Up is forward, as on a stick. It is hollow until the player pulls that way.
static void draw_arrow(const HudPainter *painter, const Canvas *gauge) {
    const HudFight *fight = &painter->hud->fight;
    float bearing_rad = fight->pull_yaw_rad - painter->frame->yaw_rad;
    float nudge = 5 * sinf(12 * ((float)painter->hud->now.tick + painter->frame->blend) * TICK_S);
    Canvas turned = canvas_at(gauge, (Vec2){0, 0}, bearing_rad - PI / 2, 1);
    Canvas arrow =
        canvas_at(&turned, (Vec2){GAUGE_RADIUS + 16 + nudge * (1 - fight->pulling), 0}, 0, 1);
    const struct {
        float grown;
        Rgba8 colour;
    } layers[] = {{3, COLOUR_NIGHT},
                  {0, COLOUR_CREAM},
                  {-4, colour_mix(COLOUR_NIGHT, COLOUR_GOLD, fight->pulling)}};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        float by = layers[i].grown;
        canvas_box(&arrow, (Rect){-by, -12 - by, 42 + by, 24 + 2 * by}, 2, layers[i].colour);
        canvas_polygon(
            &arrow,
            (Vec2[]){{34 - by, -30 - 2.2f * by}, {72 + 1.6f * by, 0}, {34 - by, 30 + 2.2f * by}}, 3,
            layers[i].colour);
    }
}

static void draw_slam_prompt(const HudPainter *painter, const Canvas *gauge) {
    const HudKeys *keys = painter->frame->keys;
    const char *names[] = {keys ? keys->interact : NULL, NULL};
    const char *words = keys && keys->by_touch && !keys->beam_toggles ? TR_LATER("Let go to slam!")
                        : names[0]                                    ? TR_LATER("{1} Slam!")
                                                                      : TR_LATER("Slam!");
    float age_s = ((float)painter->hud->fight.taut_ticks + painter->frame->blend) * TICK_S;
    Canvas canvas = canvas_at(gauge, (Vec2){0, GAUGE_RADIUS + 52}, 0,
                              0.4f + 0.6f * ease_overshoot(age_s / 0.15f));
    TextStyle style = {FACE_STAMP, 32, COLOUR_GOLD, ALIGN_CENTRE, .max_width = 460};
    float width = min_float(prompt_width(&canvas, words, names, style), style.max_width);
    canvas_box(&canvas, rect_around((Vec2){0, 0}, width + 36, 62), 10, hud_backing(painter));
    draw_prompt(&canvas, (Vec2){0, 0}, words, names, style);
}

static void draw_struggle(const HudPainter *painter) {
    const HudFight *fight = &painter->hud->fight;
    if (fight->opacity == 0) return;
    Canvas centred = canvas_at(painter->canvas, painter->centre, 0, 1);
    Canvas gauge = canvas_faded(&centred, fight->opacity);
    bool taut = fight->taut_ticks > 0;
    draw_arc(&gauge, 1, taut ? 19 : 14, COLOUR_CREAM); // a rim, or it is lost in a dark room
    draw_arc(&gauge, 1, taut ? 16 : 11, COLOUR_NIGHT);
    draw_arc(&gauge, fight->tension, taut ? 11 : 7, taut ? COLOUR_GOLD : COLOUR_CREAM);
    if (taut)
        draw_slam_prompt(painter, &gauge);
    else
        draw_arrow(painter, &gauge);
}

static void draw_feat(const HudPainter *painter, const ShownFeat *shown, int line) {
    static const char *const WORDS[FEAT_COUNT] = {[FEAT_COUNTER] = TR_LATER("Counter!"),
                                                  [FEAT_SLAM] = TR_LATER("Slam!"),
                                                  [FEAT_TRAP] = TR_LATER("Trapped!"),
                                                  [FEAT_MIRROR] = TR_LATER("By a mirror!"),
                                                  [FEAT_SEVERAL] = TR_LATER("Several at once!")};
    const Catalogue *language = painter->canvas->language;
    float age_s = hud_age_s(painter, shown->timer);
    Phrase words = phrase_of(tr(language, WORDS[shown->feat]));
    if (shown->points > 0) {
        phrase_add(&words, " ");
        phrase_add(&words,
                   TR_FILL(language, "+{1}", phrase_number(language, shown->points).text).text);
    }
    Vec2 at = {painter->centre.x + 140, painter->centre.y - 30 + 44 * (float)line - 14 * age_s};
    Canvas placed =
        canvas_at(painter->canvas, at, -0.07f, 0.5f + 0.5f * ease_overshoot(age_s / 0.2f));
    Canvas canvas = canvas_faded(&placed, hud_presence(painter, shown->timer) * 2);
    TextStyle style = {FACE_STAMP, shown->feat == FEAT_COUNTER ? 20 : 27, COLOUR_GOLD,
                       .max_width = 330};
    float width = min_float(text_width(&canvas, words.text, style), style.max_width);
    canvas_box(&canvas, (Rect){-10, -19, width + 20, 38}, 6, hud_backing(painter));
    text_draw(&canvas, (Vec2){0, 0}, words.text, style);
}

void hud_draw_fight(const HudPainter *painter) {
    draw_struggle(painter);
    for (int i = 0; i < MAX_SHOWN_FEATS; i++)
        if (!timer_done(painter->hud->fight.feats[i].timer))
            draw_feat(painter, &painter->hud->fight.feats[i], i);
}
