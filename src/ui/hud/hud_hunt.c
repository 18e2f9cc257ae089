// The compass, the count of paces, and the note that keeps a page's directions in view. The note
// ticks each sentence while it is true of where the player stands.
#include "base/utf8.h"
#include "level/tide_marks.h"
#include "ui/hud/hud_state.h"
#include "ui/hunt/chart_scrap.h"
#include "ui/hunt/direction_words.h"

#define DIAL_RADIUS 40.0f
#define DIAL_COLUMN 106.0f
#define NOTE_WIDTH 306.0f
#define NOTE_HEIGHT 136.0f
#define NOTE_TOP 152.0f // under the finds and the room's name
#define BESIDE_TOUCH_BUTTONS ((Vec2){244, 204})
#define ON_LINE_M 0.8f
#define WAY_MARKED_S 30

// The page that was found last, unless the player has gone to the start of another's paces.
static const Directions *in_hand(const Hud *hud) {
    const Snapshot *now = &hud->now;
    const Directions *chosen = directions_on_page(now, hud->hunt.page);
    for (uint32_t i = 0; i < now->direction_count; i++) {
        const Directions *other = directions_to(now, (uint32_t)now->directions[i].thing);
        if (!other) continue;
        if (other->style == DIRECTIONS_PACES &&
            other->lines[0].mark == snapshot_player(now)->paced_from)
            return other;
        if (!chosen) chosen = other;
    }
    return chosen;
}

void hud_hunt_tick(Hud *hud, const Events *events) {
    HuntNote *note = &hud->hunt;
    for (uint32_t i = 0; i < events->count; i++)
        if (events->items[i].kind == EVENT_CLUE_FOUND &&
            directions_on_page(&hud->now, events->items[i].id))
            note->page = events->items[i].id;
    const Directions *directions = in_hand(hud);
    note->following = directions != NULL;
    if (directions) note->directions = *directions;
    note->unfolded = approach(note->unfolded, note->following, 4 * TICK_S);
}

// Only of a landmark that has been seen, or the note would give away where it is.
static bool is_on_line(const Hud *hud, SightLine line, Vec2 at_m) {
    Vec2 heading = sight_line_heading(hud->level, line);
    Vec2 offset_m = vec2_sub(at_m, mark_prop(hud->level, line.mark)->place.at_m);
    return line.seen && vec2_dot(offset_m, heading) > 0 &&
           fabsf(vec2_cross(offset_m, heading)) < ON_LINE_M;
}

bool hud_direction_is_met(const Hud *hud, int sentence) {
    const Directions *directions = &hud->hunt.directions;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    const SightLine *lines = directions->lines;
    if (!hud->hunt.following || directions->style == DIRECTIONS_CHART) return false;
    if (directions->style == DIRECTIONS_SIGHT_LINES)
        return (sentence == 1 || is_on_line(hud, lines[0], player->at_m)) &&
               (sentence == 0 || is_on_line(hud, lines[1], player->at_m));
    return player->paced_from == lines[0].mark &&
           (sentence < 1 || is_on_line(hud, lines[0], player->at_m)) &&
           (sentence < 2 ||
            paces_from(mark_prop(hud->level, lines[0].mark), player->at_m) == directions->paces);
}

// On a dial whose top is straight ahead.
static Vec2 on_dial(const HudPainter *painter, float yaw_rad, float radius) {
    return vec2_scale(yaw_to_direction(yaw_rad - painter->frame->yaw_rad - PI / 2), radius);
}

static void draw_initial(const Canvas *dial, Vec2 at, const char *name, Rgba8 ink) {
    Phrase initial = phrase_of(name);
    const char *end = initial.text;
    if (*end) utf8_next(&end);
    initial.text[end - initial.text] = '\0';
    Canvas fixed = canvas_with_usual_text(dial);
    text_draw(&fixed, at, initial.text, (TextStyle){FACE_STAMP, 14, ink, ALIGN_CENTRE});
}

static void draw_dial(const HudPainter *painter, const Canvas *dial) {
    static const char *const CARDINALS[] = {TR_LATER("North"), TR_LATER("East"), TR_LATER("South"),
                                            TR_LATER("West")};
    canvas_disc(dial, (Vec2){0, 0}, DIAL_RADIUS + 5, (Rgba8){58, 38, 24, 255});
    canvas_disc(dial, (Vec2){0, 0}, DIAL_RADIUS + 3.5f, (Rgba8){196, 148, 66, 255});
    canvas_disc(dial, (Vec2){0, 0}, DIAL_RADIUS, (Rgba8){232, 221, 194, 255});
    for (int point = 0; point < COMPASS_POINTS; point++) {
        float yaw_rad = point_yaw_rad(point);
        canvas_line(dial, on_dial(painter, yaw_rad, DIAL_RADIUS - (point % 4 == 2 ? 11 : 4)),
                    on_dial(painter, yaw_rad, DIAL_RADIUS), 1.3f, COLOUR_FAINT_INK);
        if (point % 4 != 0) continue;
        Rgba8 ink = point == 0 ? COLOUR_RED_INK : COLOUR_INK;
        draw_initial(dial, on_dial(painter, yaw_rad, DIAL_RADIUS - 14),
                     tr(dial->language, CARDINALS[point / 4]), ink);
        canvas_polygon(dial,
                       (Vec2[]){on_dial(painter, yaw_rad - PI / 4, 5),
                                on_dial(painter, yaw_rad, point == 0 ? 18 : 13),
                                on_dial(painter, yaw_rad + PI / 4, 5),
                                {0, 0}},
                       4, point == 0 ? ink : COLOUR_FAINT_INK);
    }
    canvas_line(dial, (Vec2){0, -DIAL_RADIUS - 7}, (Vec2){0, 7 - DIAL_RADIUS}, 2.5f, COLOUR_INK);
}

// A notch for the bearing that the page gives, and a bead for the bearing as it is. The first
// line's bead is round, and the second's square, as in the note.
static void draw_bead(const Canvas *canvas, Vec2 at, int line, float size, Rgba8 colour) {
    canvas_box(canvas, rect_around(at, size + 3, size + 3), line ? 1.5f : size, COLOUR_INK);
    canvas_box(canvas, rect_around(at, size, size), line ? 1 : size, colour);
}

static const Rgba8 BEAD_COLOURS[2] = {{255, 120, 96, 255}, {120, 190, 255, 255}};

static void draw_bearing(const HudPainter *painter, const Canvas *dial, int index) {
    const Hud *hud = painter->hud;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    SightLine line = hud->hunt.directions.lines[index];
    bool paced = hud->hunt.directions.style == DIRECTIONS_PACES;
    if (!line.mark || line.behind) return;
    float turn_rad = paced ? 0 : PI, wanted_rad = point_yaw_rad(line.point) + turn_rad;
    canvas_line(dial, on_dial(painter, wanted_rad, DIAL_RADIUS - 8),
                on_dial(painter, wanted_rad, DIAL_RADIUS + 11), 5, COLOUR_INK);
    canvas_line(dial, on_dial(painter, wanted_rad, DIAL_RADIUS - 7),
                on_dial(painter, wanted_rad, DIAL_RADIUS + 10), 2.5f, BEAD_COLOURS[index]);
    if (paced ? player->paced_from != line.mark : !line.seen) return;
    Vec2 offset_m = vec2_sub(player->at_m, mark_prop(hud->level, line.mark)->place.at_m);
    draw_bead(dial, on_dial(painter, direction_to_yaw(offset_m) + turn_rad, DIAL_RADIUS + 1), index,
              10, BEAD_COLOURS[index]);
}

// The way that the sea is about to take, and the seconds that are left. NULL when there is none.
static const Part *way_in_peril(const Hud *hud, int *left_s) {
    const Part *soonest = NULL;
    *left_s = WAY_MARKED_S + 1;
    for (uint32_t i = 0; i < hud->level->parts.count; i++) {
        const Part *part = &hud->level->parts.items[i];
        int32_t cut_ticks = tide_cuts_at_ticks_left(hud->level, part);
        int seconds = max_int(hud->now.ticks_left - cut_ticks + TICKS_PER_S - 1, 0) / TICKS_PER_S;
        if (cut_ticks < 0 || !hud->now.parts[i].on || seconds > *left_s) continue;
        Vec2 at_m = snapshot_player(&hud->now)->at_m;
        if (seconds == *left_s && (!soonest || vec2_distance(soonest->place.at_m, at_m) <
                                                   vec2_distance(part->place.at_m, at_m)))
            continue;
        soonest = part;
        *left_s = seconds;
    }
    return soonest;
}

static void draw_way_in_peril(const HudPainter *painter, const Canvas *dial) {
    int left_s;
    const Part *way = way_in_peril(painter->hud, &left_s);
    if (!way) return;
    Vec2 offset_m = vec2_sub(way->place.at_m, snapshot_player(&painter->hud->now)->at_m);
    draw_icon(dial, "ui/wave.png", on_dial(painter, direction_to_yaw(offset_m), DIAL_RADIUS - 2),
              30, COLOUR_UNTINTED);
    canvas_disc(dial, (Vec2){0, 0}, 16, COLOUR_BLUE_INK);
    Canvas fixed = canvas_with_usual_text(dial);
    text_draw(&fixed, (Vec2){0, 0}, phrase_number(dial->language, left_s).text,
              (TextStyle){FACE_STAMP, 18, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 28});
}

static void draw_paces(const HudPainter *painter, const Canvas *note, Vec2 at) {
    const Hud *hud = painter->hud;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    const Directions *directions = &hud->hunt.directions;
    if (directions->style != DIRECTIONS_PACES || player->paced_from != directions->lines[0].mark)
        return;
    int paces = paces_from(mark_prop(hud->level, player->paced_from), player->at_m);
    text_draw(note, at, tr_count(note->language, "{1} pace", "{1} paces", paces).text,
              (TextStyle){FACE_STAMP, 17,
                          paces == directions->paces ? COLOUR_GREEN_INK : COLOUR_INK, ALIGN_CENTRE,
                          .max_width = DIAL_COLUMN - 12});
}

static void draw_tick(const Canvas *note, Vec2 at) {
    Vec2 foot = {at.x - 1.5f, at.y + 6};
    canvas_line(note, (Vec2){at.x - 7, at.y}, foot, 3.5f, COLOUR_GREEN_INK);
    canvas_line(note, foot, (Vec2){at.x + 7, at.y - 8}, 3.5f, COLOUR_GREEN_INK);
}

static void draw_sentences(const HudPainter *painter, const Canvas *note, Rect room) {
    const Directions *directions = &painter->hud->hunt.directions;
    DirectionWords words = direction_words(note->language, painter->hud->level, directions);
    bool paced = directions->style == DIRECTIONS_PACES;
    float y = room.y;
    for (int i = 0; i < words.count; i++) {
        float height = room.height * (paced ? 1 / 3.0f : i < 2 ? 0.375f : 0.25f);
        Vec2 bullet = {room.x + 8, y + height / 2};
        bool met = hud_direction_is_met(painter->hud, i);
        int line = paced ? (i == 1 ? 0 : -1) : i < 2 && !directions->lines[i].behind ? i : -1;
        if (met)
            draw_tick(note, bullet);
        else if (line >= 0)
            draw_bead(note, bullet, line, 8, BEAD_COLOURS[line]);
        else
            canvas_disc(note, bullet, 2, COLOUR_FAINT_INK);
        text_paragraph(note, (Rect){room.x + 21, y, room.width - 21, height},
                       words.sentences[i].text,
                       (TextStyle){FACE_BOOK, 17, met ? COLOUR_GREEN_INK : COLOUR_INK,
                                   .leading_em = 1, .middle = true});
        y += height;
    }
}

// On a touch screen two buttons have its place. Beside them it cannot grow, or it would hide the
// aim.
static Canvas corner_of(const HudPainter *painter) {
    Vec2 at = {painter->area.x, painter->area.y + NOTE_TOP};
    if (!painter->frame->keys || !painter->frame->keys->by_touch)
        return canvas_at(painter->canvas, at, 0, 1);
    Rect window = painter->canvas->window;
    at = vec2_add_scaled((Vec2){window.x, window.y}, BESIDE_TOUCH_BUTTONS, 1 / painter->zoom);
    return canvas_at(painter->canvas, at, 0, 1 / painter->zoom);
}

void hud_draw_hunt(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    const Directions *directions = &hud->hunt.directions;
    float unfolded = ease_out(hud->hunt.unfolded);
    if (unfolded == 0 && !level_has_landscape(hud->level)) return;
    Canvas corner = corner_of(painter);
    if (unfolded > 0) {
        Canvas paper = canvas_faded(&corner, 3 * unfolded),
               note = canvas_faded(&corner, 8 * unfolded - 7);
        draw_slip(&paper, (Rect){0, 0, lerp(DIAL_COLUMN, NOTE_WIDTH, unfolded), NOTE_HEIGHT},
                  hud_paper(painter));
        Rect room = {DIAL_COLUMN + 2, 6, NOTE_WIDTH - DIAL_COLUMN - 12, NOTE_HEIGHT - 13};
        if (directions->style == DIRECTIONS_CHART)
            chart_scrap_draw(
                &note,
                rect_around(rect_centre(room), room.height * CHART_SCRAP_ASPECT, room.height),
                hud->level, directions);
        else
            draw_sentences(painter, &note, room);
        draw_paces(painter, &note, (Vec2){DIAL_COLUMN / 2 + 3, NOTE_HEIGHT - 22});
    }
    // By itself it is smaller.
    Canvas dial =
        canvas_at(&corner, vec2_lerp((Vec2){38, 42}, (Vec2){DIAL_COLUMN / 2 + 3, 57}, unfolded), 0,
                  lerp(0.85f, 1, unfolded));
    draw_dial(painter, &dial);
    for (int line = 0; line < 2 && hud->hunt.following && directions->style != DIRECTIONS_CHART;
         line++)
        draw_bearing(painter, &dial, line);
    draw_way_in_peril(painter, &dial);
}
