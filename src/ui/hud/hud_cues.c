// The parts of the HUD that point into the world: the dot, hits, markers and flying pickups.
#include "sim/crew_queries.h"
#include "sim/fight/hazard_queries.h"
#include "sim/fight/stack_rows.h"
#include "ui/hud/hud_state.h"

bool hud_project(const HudPainter *painter, Vec3 at_m, Vec2 *out) {
    const Scene *scene = painter->scene;
    Vec2 at_px;
    if (!scene->has_world || !scene_project(scene, at_m, &at_px)) return false;
    *out = vec2_scale(canvas_point(scene->width_px, scene->height_px, at_px), 1 / painter->zoom);
    return true;
}

float hud_bearing_rad(const HudPainter *painter, Vec2 at_m) {
    Vec2 offset_m = vec2_sub(at_m, snapshot_player(&painter->hud->now)->at_m);
    return angle_wrap(direction_to_yaw(offset_m) - painter->frame->yaw_rad);
}

// The steady dot is something to rest the eye on, so it never changes.
static void draw_dot(const HudPainter *painter) {
    if (painter->comfort->centre_dot) {
        canvas_disc(painter->canvas, painter->centre, 6.5f, COLOUR_NIGHT);
        canvas_disc(painter->canvas, painter->centre, 4.5f, COLOUR_UNTINTED);
        return;
    }
    float on_target = painter->hud->on_target, radius = lerp(2, 3.5f, on_target);
    canvas_disc(painter->canvas, painter->centre, radius + 1.2f,
                faded(COLOUR_NIGHT, painter->comfort->high_contrast ? 1 : 0.45f));
    canvas_disc(painter->canvas, painter->centre, radius,
                colour_mix(faded(COLOUR_CREAM, 0.8f), COLOUR_GOLD, on_target));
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
    float redness = snapshot_player(&painter->hud->now)->health == 1 ? 0.14f : 0;
    float blow = painter->comfort->no_flashes ? 0 : painter->hud->redness;
    redness = max_float(redness, 0.5f * blow * blow * blow);
    for (int i = 0; i < MAX_HITS; i++) {
        Hit hit = painter->hud->hits[i];
        if (timer_done(hit.timer)) continue;
        float left = 1 - timer_progress(hit.timer);
        float reach = 190 + 36 * ease_out(hud_age_s(painter, hit.timer) / 0.25f);
        Canvas turned =
            canvas_at(painter->canvas, painter->centre, hud_bearing_rad(painter, hit.from_m), 1);
        canvas_image(&turned, "ui/hit.png", rect_around((Vec2){0, -reach}, 280, 140),
                     faded((Rgba8){255, 66, 60, 235}, 2 * left));
    }
    draw_red_edges(painter->canvas, redness);
}

typedef struct {
    const char *icon;
    Rgba8 rim;
    bool alarm; // it is light where the others are dark, like the caption of an attack
} Badge;

// An icon on a disc, which reads against any shelf or sand, with an arrow along `toward`.
static void draw_badge(const Canvas *canvas, Vec2 at, Badge badge, Vec2 toward) {
    canvas_disc(canvas, at, 28, badge.rim);
    canvas_disc(canvas, at, 25.5f, badge.alarm ? COLOUR_GOLD : COLOUR_NIGHT);
    draw_icon(canvas, badge.icon, at, 38, COLOUR_UNTINTED);
    if (vec2_length(toward) == 0) return;
    Canvas arrow = canvas_at(canvas, at, direction_to_yaw(toward), 1);
    canvas_polygon(&arrow, (Vec2[]){{29, -15}, {51, 0}, {29, 15}}, 3, COLOUR_NIGHT);
    canvas_polygon(&arrow, (Vec2[]){{31, -11}, {47, 0}, {31, 11}}, 3,
                   badge.alarm ? COLOUR_GOLD : badge.rim);
}

// Hangs over the goal while that is in view, and otherwise waits at the edge that is nearest to it.
static void draw_goal_marker(const HudPainter *painter) {
    const Catalogue *language = painter->canvas->language;
    const Hud *hud = painter->hud;
    const Thing *goal = hud->goal;
    if (!goal || hud->now.outcome != OUTCOME_PLAYING) return;
    Vec2 centre = painter->centre;
    float bearing = hud_bearing_rad(painter, goal->place.at_m);
    float text_size = painter->canvas->text_size;
    float side = painter->comfort->captions && bearing > 0 ? 220 * text_size + 100 : 80 * text_size;
    Vec2 reach = {painter->area.width / 2 - side, painter->area.height / 2 - 170 * text_size};

    Vec2 at, offset = {sinf(bearing) * 2 * reach.x, max_float(-cosf(bearing), 0) * 2 * reach.y};
    if (hud_project(painter, vec3_from_map(goal->place.at_m, goal->place.base_m + 3.1f), &at))
        offset = vec2_sub(at, centre);
    float beyond = vec2_length((Vec2){offset.x / reach.x, offset.y / reach.y});
    if (beyond > 1) offset = vec2_scale(offset, 1 / beyond);
    at = vec2_add(centre, offset);

    float distance_m = vec2_distance(goal->place.at_m, snapshot_player(&hud->now)->at_m);
    float clear_of_aim = lerp(0.6f, 1, smoothstep(30, 120, vec2_length(offset)));
    Canvas canvas = canvas_faded(painter->canvas, smoothstep(2, 5, distance_m) * clear_of_aim);
    draw_badge(&canvas, at, (Badge){hud->exit_open ? "ui/door.png" : "ui/ghost.png", COLOUR_GOLD},
               beyond > 1 ? offset : (Vec2){0, 0});

    // Named, so that it is not taken for a door in the wall that it happens to lie over.
    Phrase metres = phrase_number(language, (int)distance_m);
    Phrase words = hud->exit_open ? TR_FILL(language, "Way out · {1} m", metres.text)
                                  : TR_FILL(language, hud_goal_boss(hud)->marker, metres.text);
    TextStyle style = {FACE_STAMP, 15, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 190 * text_size};
    at.y += beyond > 1 && offset.y > 0.3f * fabsf(offset.x) ? -44 - 10 * (text_size - 1)
                                                            : 44 + 10 * (text_size - 1);
    canvas_box(&canvas,
               rect_around(at, text_width(&canvas, words.text, style) + 18, 24 * text_size), 6,
               hud_backing(painter));
    text_draw(&canvas, at, words.text, style);
}

static void point_out(const HudPainter *painter, Vec2 at_m, Badge badge, float urgency) {
    float bearing = hud_bearing_rad(painter, at_m);
    Canvas canvas = canvas_faded(painter->canvas, urgency * smoothstep(0.7f, 0.9f, fabsf(bearing)));
    if (canvas.opacity <= 0) return;
    // Never upward, which would say "look up" of a ghost that is just off to one side.
    Vec2 toward = cosf(bearing) > 0 ? (Vec2){copysignf(1, bearing), 0}
                                    : (Vec2){sinf(bearing), -cosf(bearing)};
    // Larger prompts reach farther up from the foot of the screen.
    Vec2 offset = {190 * toward.x, (165 - 100 * (canvas.text_size - 1)) * toward.y};
    draw_badge(&canvas, vec2_add(painter->centre, offset), badge, toward);
}

// Size as well as colour tells an attack from a ghost that is merely near.
static void point_out_attack(const HudPainter *painter, Vec2 at_m) {
    Canvas larger = canvas_at(painter->canvas, painter->centre, 0, 1.2f);
    HudPainter alarmed = *painter;
    alarmed.canvas = &larger;
    alarmed.centre = (Vec2){0, 0};
    point_out(&alarmed, at_m, (Badge){"ui/ghost.png", COLOUR_ALARM, .alarm = true}, 1);
}

// The ring on the ground is easily missed by someone who stands in it, so this shows wherever the
// player looks, and points at what is coming, or at the ground once that is in view.
static void point_out_hazard(const HudPainter *painter, const HazardSnapshot *hazard) {
    float danger_m = hazard_danger_m(hazard);
    float inside_m =
        danger_m - vec2_distance(hazard->goal_m, snapshot_player(&painter->hud->now)->at_m);
    if (danger_m == 0 || inside_m < -1) return;
    float bearing = hud_bearing_rad(painter, hazard->at_m);
    Vec2 toward = cosf(bearing) > 0.7f ? (Vec2){0, 1} : yaw_to_direction(bearing - PI / 2);
    Canvas canvas = canvas_faded(painter->canvas, smoothstep(-1, -0.3f, inside_m));
    draw_badge(&canvas, vec2_add_scaled(painter->centre, toward, 170),
               (Badge){"ui/ghost.png", COLOUR_ALARM, .alarm = true}, toward);
}

// A stack fills the view and hides its own marks, so this shows the shorter way out of its row.
static void point_out_of_row(const HudPainter *painter, const HazardSnapshot *hazard) {
    Vec2 at_m = snapshot_player(&painter->hud->now)->at_m;
    RowStack stack;
    if (!stack_threatens(painter->hud->level, hazard, at_m, 0.2f, &stack)) return;
    Vec2 right = vec2_right(stack.way);
    float side = copysignf(1, vec2_dot(vec2_sub(at_m, stack.lane.centre_m), right));
    Vec2 toward =
        yaw_to_direction(hud_bearing_rad(painter, vec2_add_scaled(at_m, right, side)) - PI / 2);
    draw_badge(painter->canvas, vec2_add_scaled(painter->centre, toward, 170),
               (Badge){"ui/book.png", COLOUR_ALARM, .alarm = true}, toward);
}

// What is out of view is otherwise only heard. Attacks, thefts and the leading cat are pointed out,
// and so is the subject of a prompt, which would mean nothing without it.
void hud_draw_badges(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    const Lessons *lessons = &hud->lessons;
    for (uint32_t i = 0; i < hud->now.hazard_count; i++) {
        point_out_hazard(painter, &hud->now.hazards[i]);
        point_out_of_row(painter, &hud->now.hazards[i]);
    }
    StackChance chance = stack_chance(hud->level, &hud->now);
    if (chance.prop)
        point_out(painter, hud->level->props.items[chance.prop - 1].place.at_m,
                  (Badge){"ui/hand.png", COLOUR_GOLD}, 1);
    if (hud_cat_leads(hud))
        point_out(painter, hud->now.cat.at_m, (Badge){"ui/cat.png", COLOUR_CREAM}, 1);
    for (uint32_t i = 0; i < hud->now.ghost_count; i++) {
        const GhostSnapshot *ghost = &hud->now.ghosts[i];
        if (ghost_is_about_to_strike(ghost))
            point_out_attack(painter, ghost->at_m);
        else if (ghost_is_stealing(ghost))
            point_out(painter, ghost->at_m, (Badge){hud_find_icon(hud), COLOUR_GHOST}, 1);
        else if (hud_lesson_is_about(hud, lessons->shown, ghost))
            point_out(painter, ghost->at_m, (Badge){"ui/ghost.png", COLOUR_GHOST},
                      lessons->opacity);
    }
}

// A named ghost's title, over what it mutters at its habit or else what is left of it.
static void draw_title(const HudPainter *painter, const GhostSnapshot *ghost) {
    const Hud *hud = painter->hud;
    const Part *part = &hud->level->parts.items[ghost->part - 1];
    float distance_m = vec2_distance(ghost->at_m, snapshot_player(&hud->now)->at_m);
    float top_m =
        level_ground_m(hud->level, ghost->at_m) + 2 * ghost_info(ghost->kind)->look.heart_m;
    Vec2 at;
    if (crew_act(hud->level, &hud->now, ghost) == CREW_UNDONE) return; // it would hide the joke
    if (distance_m > 10 || ghost_is_in_lair(ghost) || !hud_is_in_the_open(hud, ghost) ||
        !hud_project(painter, vec3_from_map(ghost->at_m, top_m), &at))
        return;
    // It fades toward the sides, where it would slide under the panels.
    float aside = fabsf(at.x - painter->centre.x) / painter->area.width;
    float shown = smoothstep(10, 8, distance_m) * smoothstep(0.2f, 0.12f, aside);
    if (shown == 0) return;
    Canvas canvas = canvas_faded(painter->canvas, shown);
    bool at_habit = ghost_is_at_its_habit(&hud->now, ghost);
    const char *title = tr(canvas.language, part->label), *line = tr(canvas.language, part->text);
    TextStyle large = {FACE_BOOK, 23, COLOUR_GOLD, ALIGN_CENTRE, .max_width = 420};
    TextStyle small = {FACE_BOOK, 18, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 520};
    bool mutters = at_habit && line[0];
    float row = 27 * canvas.text_size, rows = mutters || !at_habit ? 2 : 1;
    float width = max_float(text_width(&canvas, title, large),
                            mutters ? text_width(&canvas, line, small) : 90);
    at.y = max_float(at.y - rows * row, painter->area.y + 90);
    canvas_box(&canvas,
               (Rect){at.x - width / 2 - 12, at.y - row / 2 - 4, width + 24, rows * row + 8}, 8,
               hud_backing(painter));
    text_draw(&canvas, at, title, large);
    if (mutters) text_draw(&canvas, (Vec2){at.x, at.y + row}, line, small);
    if (!at_habit)
        hud_draw_gauge(&canvas, rect_around((Vec2){at.x, at.y + row}, width, 8), ghost->health,
                       COLOUR_GHOST);
}

void hud_draw_cues(const HudPainter *painter) {
    for (uint32_t i = 0; i < painter->hud->now.ghost_count; i++)
        if (painter->hud->now.ghosts[i].part) draw_title(painter, &painter->hud->now.ghosts[i]);
    draw_hits(painter);
    draw_goal_marker(painter);
    draw_dot(painter);
}

static void draw_flyer(const HudPainter *painter, const Flyer *flyer) {
    const Catalogue *language = painter->canvas->language;
    // A find is picked up underfoot, so its place is often just out of view.
    Rect area = painter->area;
    Vec2 centre = painter->centre, from = {centre.x, area.y + area.height};
    hud_project(painter, flyer->from_m, &from);
    from.x = clamp(from.x, centre.x - 300, centre.x + 300);
    from.y = clamp(from.y, centre.y + 60, centre.y + 170);

    float t = saturate(hud_age_s(painter, flyer->timer) / (flyer->timer.total_ticks * TICK_S));
    float travelled = smoothstep(0.25f, 1.0f, t);
    Vec2 to = hud_slot_centre(painter, flyer->to), over = {lerp(from.x, to.x, 0.25f), from.y - 150};
    Vec2 at =
        vec2_lerp(vec2_lerp(from, over, travelled), vec2_lerp(over, to, travelled), travelled);
    float size = lerp(40 + 44 * ease_overshoot(4 * t), 42, travelled);

    Canvas canvas = canvas_at(painter->canvas, at, -0.6f * sinf(PI * travelled), 1);
    if (!painter->comfort->no_flashes)
        draw_glow(&canvas, (Vec2){0, 0}, 2.8f * size, 2.8f * size, faded(COLOUR_GOLD, 0.6f));
    draw_icon(&canvas, flyer->icon, (Vec2){0, 0}, size, COLOUR_UNTINTED);
    if (flyer->points > 0)
        text_draw(painter->canvas, (Vec2){from.x + 48, from.y - 36 * t},
                  TR_FILL(language, "+{1}", phrase_number(language, flyer->points).text).text,
                  (TextStyle){FACE_STAMP, 22, faded(COLOUR_GOLD, 4 * (1 - t)), .shadow = true});
}

void hud_draw_flyers(const HudPainter *painter) {
    for (int i = 0; i < MAX_FLYERS; i++)
        if (!timer_done(painter->hud->flyers[i].timer))
            draw_flyer(painter, &painter->hud->flyers[i]);
}
