// The parts of the HUD that point into the world: the dot, hits, markers and flying pickups.
#include "view/ui/hud_state.h"

static bool project(const HudPainter *painter, Vec3 at_m, Vec2 *out) {
    const Scene *scene = painter->scene;
    Vec2 at_px;
    if (!scene->has_world || !scene_project(scene, at_m, &at_px)) return false;
    *out = canvas_point(scene->width_px, scene->height_px, at_px);
    return true;
}

// 0 straight ahead, and growing to the right.
static float bearing_rad(const HudPainter *painter, Vec2 at_m) {
    Vec2 offset_m = vec2_sub(at_m, painter->hud->now.player.at_m);
    return angle_wrap(direction_to_yaw(offset_m) - painter->frame->yaw_rad);
}

static void draw_dot(const HudPainter *painter) {
    const Snapshot *now = &painter->hud->now;
    bool on_target = false;
    for (uint32_t i = 0; i < now->ghost_count; i++)
        if (now->ghosts[i].in_beam) on_target = true;
    Vec2 centre = rect_centre(painter->area);
    float radius = on_target ? 3.5f : 2;
    canvas_disc(painter->canvas, centre, radius + 1.2f, faded(COLOUR_NIGHT, 0.45f));
    canvas_disc(painter->canvas, centre, radius,
                on_target ? COLOUR_GOLD : faded(COLOUR_CREAM, 0.8f));
}

static void draw_red_edges(const Canvas *canvas, float strength) {
    Rgba8 red = faded((Rgba8){150, 14, 30, 255}, strength), clear = faded(red, 0);
    Rect w = canvas->window;
    float side = 230, top = 130;
    canvas_fade_across(canvas, (Rect){w.x, w.y, side, w.height}, red, clear);
    canvas_fade_across(canvas, (Rect){w.x + w.width - side, w.y, side, w.height}, clear, red);
    canvas_fade_down(canvas, (Rect){w.x, w.y, w.width, top}, red, clear);
    canvas_fade_down(canvas, (Rect){w.x, w.y + w.height - top, w.width, top}, clear, red);
}

// The claw stays turned toward where the blow came from while the player turns to face it.
static void draw_hits(const HudPainter *painter) {
    float redness = painter->hud->now.player.health == 1 ? 0.14f : 0;
    for (int i = 0; i < MAX_HITS; i++) {
        Hit hit = painter->hud->hits[i];
        if (timer_done(hit.timer)) continue;
        float left = 1 - timer_progress(hit.timer);
        redness = max_float(redness, 0.5f * left * left * left);
        float reach = 190 + 36 * ease_out(hud_age_s(painter, hit.timer) / 0.25f);
        Canvas turned = canvas_at(painter->canvas, rect_centre(painter->area),
                                  bearing_rad(painter, hit.from_m), 1);
        canvas_image(&turned, "ui/hit.png", rect_around((Vec2){0, -reach}, 280, 140),
                     faded((Rgba8){255, 66, 60, 235}, 2 * left));
    }
    draw_red_edges(painter->canvas, redness);
}

// An icon on a dark disc, which reads against any shelf or sand, with an arrow along `toward`.
static void draw_badge(const Canvas *canvas, Vec2 at, const char *icon, Rgba8 rim, Vec2 toward) {
    canvas_disc(canvas, at, 28, rim);
    canvas_disc(canvas, at, 25.5f, COLOUR_NIGHT);
    draw_icon(canvas, icon, at, 38, COLOUR_UNTINTED);
    if (vec2_length(toward) == 0) return;
    Canvas arrow = canvas_at(canvas, at, direction_to_yaw(toward), 1);
    canvas_polygon(&arrow, (Vec2[]){{29, -15}, {51, 0}, {29, 15}}, 3, HUD_BACKING);
    canvas_polygon(&arrow, (Vec2[]){{31, -11}, {47, 0}, {31, 11}}, 3, rim);
}

// Hangs over the goal while that is in view, and otherwise waits at the edge that is nearest to it.
static void draw_goal_marker(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    const Thing *goal = hud->goal;
    if (!goal || hud->now.outcome != OUTCOME_PLAYING) return;
    Vec2 centre = rect_centre(painter->area);
    Vec2 reach = {painter->area.width / 2 - 80, painter->area.height / 2 - 170};
    float bearing = bearing_rad(painter, goal->place.at_m);

    Vec2 at, offset = {sinf(bearing) * 2 * reach.x, max_float(-cosf(bearing), 0) * 2 * reach.y};
    if (project(painter, vec3_from_map(goal->place.at_m, goal->place.base_m + 3.1f), &at))
        offset = vec2_sub(at, centre);
    float beyond = vec2_length((Vec2){offset.x / reach.x, offset.y / reach.y});
    if (beyond > 1) offset = vec2_scale(offset, 1 / beyond);
    at = vec2_add(centre, offset);

    float distance_m = vec2_distance(goal->place.at_m, hud->now.player.at_m);
    float clear_of_aim = lerp(0.6f, 1, smoothstep(30, 120, vec2_length(offset)));
    Canvas canvas = canvas_faded(painter->canvas, smoothstep(2, 5, distance_m) * clear_of_aim);
    draw_badge(&canvas, at, hud->exit_open ? "ui/door.png" : "ui/ghost.png", COLOUR_GOLD,
               beyond > 1 ? offset : (Vec2){0, 0});

    // Named, so that it is not taken for a door in the wall that it happens to lie over.
    Phrase metres = phrase_number((int)distance_m);
    Phrase words = hud->exit_open ? TR_FILL("Way out · {1} m", metres.text)
                                  : TR_FILL("Captain · {1} m", metres.text);
    TextStyle style = {FACE_STAMP, 15, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 170};
    at.y += beyond > 1 && offset.y > 0.3f * fabsf(offset.x) ? -44 : 44;
    canvas_box(&canvas, rect_around(at, text_width(&canvas, words.text, style) + 18, 24), 6,
               HUD_BACKING);
    text_draw(&canvas, at, words.text, style);
}

// A ghost out of view is otherwise only heard. It is pointed out while it winds up, and from
// further off while the beam is being taught, since that prompt means nothing with no ghost in
// view.
static void draw_unseen_ghosts(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    float taught = hud->lessons.shown == LESSON_BEAM ? hud->lessons.opacity : 0;
    for (uint32_t i = 0; i < hud->now.ghost_count; i++) {
        const GhostSnapshot *ghost = &hud->now.ghosts[i];
        bool strikes = ghost->state == GHOST_WINDING_UP;
        float urgency = strikes ? 1 : hud_ghost_is_near(&hud->now, ghost) ? taught : 0;
        float bearing = bearing_rad(painter, ghost->at_m);
        Canvas canvas =
            canvas_faded(painter->canvas, urgency * smoothstep(0.7f, 0.9f, fabsf(bearing)));
        if (canvas.opacity <= 0) continue;
        // Never upward, which would say "look up" of a ghost that is just off to one side.
        Vec2 toward = cosf(bearing) > 0 ? (Vec2){copysignf(1, bearing), 0}
                                        : (Vec2){sinf(bearing), -cosf(bearing)};
        draw_badge(&canvas, vec2_add_scaled(rect_centre(painter->area), toward, 190),
                   "ui/ghost.png", strikes ? COLOUR_ALARM : COLOUR_GHOST, toward);
    }
}

void hud_draw_cues(const HudPainter *painter) {
    draw_hits(painter);
    draw_goal_marker(painter);
    draw_unseen_ghosts(painter);
    draw_dot(painter);
}

static void draw_flyer(const HudPainter *painter, const Flyer *flyer) {
    // A find is picked up underfoot, so its place is often just out of view.
    Rect area = painter->area;
    Vec2 centre = rect_centre(area), from = {centre.x, area.y + area.height};
    project(painter, flyer->from_m, &from);
    from.x = clamp(from.x, centre.x - 300, centre.x + 300);
    from.y = clamp(from.y, centre.y + 60, centre.y + 170);

    float t = saturate(hud_age_s(painter, flyer->timer) / (flyer->timer.total_ticks * TICK_S));
    float travelled = smoothstep(0.25f, 1.0f, t);
    Vec2 to = hud_slot_centre(painter, flyer->to), over = {lerp(from.x, to.x, 0.25f), from.y - 150};
    Vec2 at =
        vec2_lerp(vec2_lerp(from, over, travelled), vec2_lerp(over, to, travelled), travelled);
    float size = lerp(40 + 44 * ease_overshoot(4 * t), 42, travelled);

    Canvas canvas = canvas_at(painter->canvas, at, -0.6f * sinf(PI * travelled), 1);
    draw_glow(&canvas, (Vec2){0, 0}, 2.8f * size, 2.8f * size, faded(COLOUR_GOLD, 0.6f));
    draw_icon(&canvas, flyer->icon, (Vec2){0, 0}, size, COLOUR_UNTINTED);
    if (flyer->points > 0)
        text_draw(painter->canvas, (Vec2){from.x + 48, from.y - 36 * t},
                  TR_FILL("+{1}", phrase_number(flyer->points).text).text,
                  (TextStyle){FACE_STAMP, 22, faded(COLOUR_GOLD, 4 * (1 - t)), .shadow = true});
}

void hud_draw_flyers(const HudPainter *painter) {
    for (int i = 0; i < MAX_FLYERS; i++)
        if (!timer_done(painter->hud->flyers[i].timer))
            draw_flyer(painter, &painter->hud->flyers[i]);
}
