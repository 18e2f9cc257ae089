// The treasure, in its corner: the pieces that are held, how many this level has still to give, and
// each new one as it is fitted to the rest. It swells for that, and leaves the middle clear.
#include "ui/hud/hud_state.h"

#define FITTING_S 3.0f
#define FITS_AT_S 0.66f // on the last chord of its fanfare
#define SIZE 82.0f

PieceCount hud_count_pieces(const Hud *hud) {
    PieceCount count = {0};
    for (uint32_t i = 0; i < hud->level->things.count; i++) {
        const Thing *thing = &hud->level->things.items[i];
        if (thing->kind != THING_TREASURE) continue;
        bool taken = hud->now.things[i].state == THING_TAKEN;
        count.total++;
        count.found += taken;
        count.required_total += thing->required;
        count.required_found += thing->required && taken;
    }
    return count;
}

void hud_treasure_tick(Hud *hud, const Events *events) {
    timer_tick(&hud->fitting.timer);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind != EVENT_ITEM_COLLECTED || event->id >= hud->level->things.count) continue;
        const Thing *thing = &hud->level->things.items[event->id];
        if (thing->kind == THING_TREASURE)
            hud->fitting = (PieceFitting){timer_started(SECONDS_TO_TICKS(FITTING_S)), thing};
    }
}

static void draw_piece(const Canvas *canvas, const Thing *piece, Rgba8 tint) {
    const Texture *own =
        piece->own_model ? assets_portrait(canvas->ui->assets, piece->model) : NULL;
    if (own)
        canvas_texture_part(canvas, own, (Rect){0, 0, 1, 1},
                            rect_around((Vec2){0, 0}, 0.85f * SIZE, 0.85f * SIZE), tint);
    else
        draw_icon(canvas, treasure_icon(piece->piece), (Vec2){0, 0}, SIZE, tint);
}

// Pieces with models of their own fit together into nothing, so one stands for all: the latest to
// be found, or else the first. NULL if any is a piece of the captain's.
static const Thing *own_piece_shown(const Hud *hud) {
    const Thing *shown = hud->fitting.piece;
    for (uint32_t i = 0; i < hud->level->things.count; i++) {
        const Thing *thing = &hud->level->things.items[i];
        if (thing->kind != THING_TREASURE) continue;
        if (!thing->own_model) return NULL;
        if (!shown) shown = thing;
    }
    return shown;
}

// It comes from the middle of the screen, hangs over its place, and drops in.
static void draw_arriving_piece(const Canvas *canvas, Vec2 from, const Thing *piece, float age_s) {
    float flown = ease_out(age_s / (0.75f * FITS_AT_S)),
          dropped = smoothstep(0.75f * FITS_AT_S, FITS_AT_S, age_s);
    Vec2 at = vec2_lerp(from, (Vec2){0, -22 * (1 - dropped)}, flown);
    Canvas flying = canvas_at(canvas, at, 0.9f * (1 - flown), lerp(1.6f, 1, flown));
    draw_glow(&flying, (Vec2){0, 0}, 1.2f * SIZE, 1.2f * SIZE, faded(COLOUR_GOLD, 0.6f));
    draw_piece(&flying, piece, COLOUR_UNTINTED);
}

static void draw_rays(const Canvas *canvas, float since_s) {
    float spread = ease_out(since_s / 0.6f);
    for (int i = 0; i < 12 && spread < 1; i++) {
        Vec2 way = yaw_to_direction(TAU * (float)i / 12);
        canvas_line(canvas, vec2_scale(way, 30 + 36 * spread), vec2_scale(way, 44 + 26 * spread),
                    2.5f, faded(COLOUR_GOLD, 2 * (1 - spread)));
    }
}

void hud_draw_treasure(const HudPainter *painter, float width) {
    const Hud *hud = painter->hud;
    const Catalogue *language = painter->canvas->language;
    PieceFitting fitting = hud->fitting;
    float age_s = timer_done(fitting.timer) ? FLT_MAX : hud_age_s(painter, fitting.timer);
    float since_s = age_s - FITS_AT_S;
    float swollen = ease_out(age_s / 0.3f) * smoothstep(FITTING_S, 2.5f, age_s);
    float jolt = since_s > 0 ? painter->comfort->shake * (1 - ease_out(since_s / 0.35f)) : 0;
    float zoom = 1 + 1.2f * swollen / painter->zoom;
    Rect slip = rect_around((Vec2){0, 0}, width, 104);
    Vec2 centre =
        vec2_add_scaled(hud_slot_centre(painter, SLOT_TREASURE), (Vec2){slip.x, slip.y}, zoom - 1);
    Canvas canvas = canvas_at(painter->canvas, (Vec2){centre.x, centre.y + 10 * jolt}, 0, zoom);
    draw_slip(&canvas, slip, hud_paper(painter));

    PieceCount count = hud_count_pieces(hud);
    uint32_t pieces = snapshot_player(&hud->now)->pieces;
    if (since_s < 0) pieces &= ~(1u << (fitting.piece->piece - 1));
    if (count.total > 0) {
        Phrase words = TR_FILL(language, "{1} of {2}",
                               phrase_number(language, count.found - (since_s < 0)).text,
                               phrase_number(language, count.total).text);
        text_draw(
            &canvas, (Vec2){0, 39}, words.text,
            (TextStyle){FACE_LABEL, 14,
                        count.found == count.total && since_s >= 0 ? COLOUR_GREEN_INK : COLOUR_INK,
                        ALIGN_CENTRE, .max_width = width - 16});
        canvas = canvas_at(&canvas, (Vec2){0, -9}, 0, 1);
    }
    const Thing *own = own_piece_shown(hud);
    if (own)
        draw_piece(&canvas, own,
                   count.found > 0 && since_s >= 0 ? COLOUR_UNTINTED : COLOUR_MISSING);
    else
        draw_treasure(&canvas, (Vec2){0, 0}, SIZE, pieces);
    if (since_s < 0)
        draw_arriving_piece(&canvas, vec2_scale(vec2_sub(painter->centre, centre), 1 / zoom),
                            fitting.piece, age_s);
    else if (!timer_done(fitting.timer))
        draw_rays(&canvas, since_s);
}
