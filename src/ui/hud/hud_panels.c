// The four corners: finds, score and clock, health and battery, inventory.
#include "ui/hud/hud_state.h"

#define CARD_WIDTH 176.0f
#define TOOL_PITCH 62.0f
#define HEART_PITCH 40.0f
#define GAUGE_WIDTH 150.0f
#define TREASURE_WIDTH 92.0f

static Rgba8 in_shadow(const HudPainter *painter) {
    return painter->comfort->high_contrast ? (Rgba8){14, 14, 26, 255} : (Rgba8){62, 66, 108, 232};
}

static bool has_tools(const Hud *hud) {
    return snapshot_player(&hud->now)->has_tool[TOOL_SHOVEL] ||
           snapshot_player(&hud->now)->has_tool[TOOL_DETECTOR];
}

static bool has_treasure(const Hud *hud) {
    return snapshot_player(&hud->now)->pieces != 0 || level_find_thing(hud->level, THING_TREASURE);
}

Vec2 hud_slot_centre(const HudPainter *painter, Slot slot) {
    Rect area = painter->area;
    float right = area.x + area.width, bottom = area.y + area.height;
    float tools_right = right - (has_treasure(painter->hud) ? TREASURE_WIDTH + 8 : 0);
    float pocket_y = bottom - (has_tools(painter->hud) ? 100 : 28);
    switch (slot) {
    case SLOT_FINDS: return (Vec2){area.x + 39, area.y + 49};
    case SLOT_EXTRAS: return (Vec2){area.x + 28, area.y + 85};
    case SLOT_SCORE: return (Vec2){right - 14, area.y + 65};
    case SLOT_CLOCK: return (Vec2){right - 162, area.y + 19};
    case SLOT_HEARTS: return (Vec2){area.x + 30, bottom - 60};
    case SLOT_BATTERY: return (Vec2){area.x + 30, bottom - 24};
    case SLOT_SPARES: return (Vec2){area.x + GAUGE_WIDTH + 82, bottom - 24};
    case SLOT_TREASURE: return (Vec2){right - TREASURE_WIDTH / 2, bottom - 54};
    default: break;
    }
    if (slot < SLOT_FIRST_TOOL)
        return (Vec2){tools_right - TOOL_PITCH * ((float)(slot - SLOT_FIRST_KEY) + 0.5f), pocket_y};
    return (Vec2){tools_right - TOOL_PITCH * ((float)(SLOT_COUNT - slot) - 0.5f), bottom - 32};
}

// 1 when something has just happened to the slot, falling to 0.
static float excitement(const HudPainter *painter, Slot slot) {
    Timer timer = painter->hud->jumps[slot];
    if (timer_done(timer)) return 0;
    return 1 - ease_out(hud_age_s(painter, timer) / ((float)timer.total_ticks * TICK_S));
}

// A canvas centred on the slot, which swells when it jumps.
static Canvas slot_canvas(const HudPainter *painter, Slot slot) {
    return canvas_at(painter->canvas, hud_slot_centre(painter, slot), 0,
                     1 + 0.35f * excitement(painter, slot));
}

// From 0 to 1 and back, slowly enough not to count as a flash.
static float throb(const HudPainter *painter) {
    if (painter->comfort->no_flashes) return 1;
    float time_s = ((float)painter->hud->now.tick + painter->frame->blend) * TICK_S;
    return 0.5f + 0.5f * sinf(1.4f * TAU * time_s);
}

void hud_draw_gauge(const Canvas *canvas, Rect rect, float share, Rgba8 colour) {
    float radius = min_float(rect.height / 2, 4);
    canvas_box(canvas, rect_inset(rect, -2), radius + 2, (Rgba8){22, 16, 32, 215});
    canvas_box(canvas, rect, radius, faded(colour, 0.16f));
    rect.width *= saturate(share);
    if (rect.width > 1) canvas_box(canvas, rect, radius, colour);
}

static void draw_required_count(const Canvas *canvas, Vec2 at, int found, int total) {
    const Catalogue *language = canvas->language;
    if (total == 0) {
        // Translators: under LOST PROPERTY or SALVAGE, where nothing has to be found.
        text_draw(canvas, at, tr(language, "It can wait"),
                  (TextStyle){FACE_LABEL, 17, COLOUR_INK, .max_width = 100});
        return;
    }
    at.x += text_draw(canvas, at, phrase_number(language, found).text,
                      (TextStyle){FACE_STAMP, 33, found >= total ? COLOUR_GREEN_INK : COLOUR_INK,
                                  .max_width = 46});
    text_draw(canvas, (Vec2){at.x + 6, at.y + 6},
              TR_FILL(language, "of {1}", phrase_number(language, total).text).text,
              (TextStyle){FACE_LABEL, 17, COLOUR_INK, .max_width = 48});
}

static void draw_finds(const HudPainter *painter) {
    const Catalogue *language = painter->canvas->language;
    const Hud *hud = painter->hud;
    const Snapshot *now = &hud->now;
    const Canvas *canvas = painter->canvas;
    Vec2 centre = {painter->area.x + CARD_WIDTH / 2,
                   painter->area.y + CARD_WIDTH / CARD_ASPECT / 2};
    Canvas card = canvas_at(canvas, centre, 0, 1);
    // The stamp takes the heading's place.
    float stamped_s = !hud->exit_open               ? 0
                      : timer_done(hud->exit_stamp) ? 1
                                                    : hud_age_s(painter, hud->exit_stamp) - 0.6f;
    const char *heading = tr(language, level_theme(hud->level)->words.finds);
    draw_card(&card, CARD_WIDTH, stamped_s > 0 ? "" : heading, hud_paper(painter));

    Canvas icon = slot_canvas(painter, SLOT_FINDS);
    draw_icon(&icon, hud_find_icon(hud), (Vec2){0, 0}, 46, COLOUR_UNTINTED);
    Vec2 at = vec2_add(hud_slot_centre(painter, SLOT_FINDS), (Vec2){29, 0});
    // The treasure is counted in its own corner, unless it is all that the exit waits for.
    PieceCount pieces = hud_count_pieces(hud);
    int found = now->required_collected, total = now->required_total;
    if (total > pieces.required_total) {
        found -= pieces.required_found;
        total -= pieces.required_total;
    }
    draw_required_count(canvas, at, found, total);

    int extra_total = now->total - now->required_total;
    if (extra_total > 0) {
        icon = slot_canvas(painter, SLOT_EXTRAS);
        draw_icon(&icon, "ui/star.png", (Vec2){0, 0}, 21, COLOUR_UNTINTED);
        Phrase extras =
            TR_FILL(language, "{1} of {2} extra",
                    phrase_number(language, now->collected - now->required_collected).text,
                    phrase_number(language, extra_total).text);
        text_draw(canvas, vec2_add(hud_slot_centre(painter, SLOT_EXTRAS), (Vec2){15, 1}),
                  extras.text, (TextStyle){FACE_LABEL, 14, COLOUR_INK, .max_width = 120});
    }
    draw_stamp(&card, tr(language, "OPEN"), (Stamp){{8, -38}, 13, -0.06f, 140, COLOUR_GREEN_INK},
               stamped_s);
}

static void draw_clock(const HudPainter *painter) {
    const Catalogue *language = painter->canvas->language;
    const Hud *hud = painter->hud;
    if (hud->level->time_limit_s <= 0) return;
    int left_s = (hud->now.ticks_left + TICKS_PER_S - 1) / TICKS_PER_S;
    bool tidal = hud->level->tide_m > 0 && !painter->frame->no_tide;
    bool urgent = tidal && left_s <= 60;
    Canvas canvas = canvas_at(painter->canvas, hud_slot_centre(painter, SLOT_CLOCK), 0, 1);
    draw_slip(&canvas, (Rect){6, -19, 156, 42}, hud_paper(painter));

    Rgba8 ink = urgent ? COLOUR_RED_INK : left_s == 0 ? COLOUR_FAINT_INK : COLOUR_INK;
    // A bare countdown would read as a threat in the library, where it is only a bonus.
    text_draw(&canvas, (Vec2){42, tidal ? -1 : 3},
              tidal ? tr(language, "TIDE") : tr(language, "BONUS"),
              (TextStyle){FACE_TYPED, 11, COLOUR_INK, .max_width = 42});
    text_draw(&canvas, (Vec2){148, tidal ? -2 : 2}, phrase_clock(left_s).text,
              (TextStyle){FACE_STAMP, 19, ink, ALIGN_RIGHT, .max_width = 62});
    if (tidal) {
        float risen = 1 - (float)left_s / (float)hud->level->time_limit_s;
        canvas_box(&canvas, (Rect){42, 10, 106, 4}, 2, faded(COLOUR_INK, 0.22f));
        canvas_box(&canvas, (Rect){42, 10, 106 * saturate(risen), 4}, 2,
                   urgent ? COLOUR_RED_INK : COLOUR_BLUE_INK);
    }
    float size = 46 * (1 + 0.5f * excitement(painter, SLOT_CLOCK));
    draw_icon(&canvas, tidal ? "ui/wave.png" : "ui/hourglass.png", (Vec2){14, 1},
              size + (urgent ? 5 * throb(painter) : 0), COLOUR_UNTINTED);
}

static void draw_score(const HudPainter *painter) {
    const Catalogue *language = painter->canvas->language;
    const Score *score = &painter->hud->now.score;
    Canvas label = canvas_at(painter->canvas, hud_slot_centre(painter, SLOT_SCORE), 0, 1);
    float chained = score->chain > 0 ? saturate(8 * score->chain_left) : 0;
    draw_slip(&label, (Rect){-142, -19, 156, 38 + 32 * chained}, in_shadow(painter));
    text_draw(&label, (Vec2){-128, 1}, tr(language, "SCORE"),
              (TextStyle){FACE_TYPED, 11, COLOUR_CREAM, .max_width = 44});
    Canvas figure = slot_canvas(painter, SLOT_SCORE);
    text_draw(&figure, (Vec2){0, 0}, phrase_number(language, (int)painter->hud->shown_score).text,
              (TextStyle){FACE_STAMP, 21, COLOUR_GOLD, ALIGN_RIGHT, .max_width = 80});

    Canvas chain = canvas_faded(&label, 3 * chained - 2);
    Phrase words = score->chain > 1 ? TR_FILL(language, "chain of {1}",
                                              phrase_number(language, score->chain).text)
                                    : phrase_of(tr(language, "quick, another!"));
    text_draw(&chain, (Vec2){0, 24}, words.text,
              (TextStyle){FACE_LABEL, 14, COLOUR_CREAM, ALIGN_RIGHT, .max_width = 128});
    hud_draw_gauge(&chain, (Rect){-128, 37, 128, 3}, score->chain_left, COLOUR_GOLD);
}

static int heart_count(const PlayerSnapshot *player) { return min_int(player->max_health, 12); }

// Many hearts overlap, to leave the prompts their room.
static float heart_pitch(const PlayerSnapshot *player) {
    return min_float(HEART_PITCH, 262 / (float)max_int(heart_count(player), 1));
}

static float vitals_width(const PlayerSnapshot *player) {
    return max_float(22 + heart_pitch(player) * (float)heart_count(player),
                     GAUGE_WIDTH + (player->spare_batteries > 0 ? 134 : 74));
}

Rect hud_foot_gap(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    int tiles = has_tools(hud) ? TOOL_COUNT : 0;
    for (int key = 0; key < LOCK_COUNT; key++)
        if (snapshot_player(&hud->now)->has_key[key]) tiles = max_int(tiles, key + 1);
    float left = vitals_width(snapshot_player(&hud->now)) + 8;
    float right = TOOL_PITCH * (float)tiles + (has_treasure(hud) ? TREASURE_WIDTH + 8 : 0) + 8;
    Rect area = painter->area;
    return (Rect){area.x + left, area.y, area.width - left - right, area.height};
}

// The hand passes behind this corner, and the gauge would be lost against its sleeve.
static void draw_vitals_label(const HudPainter *painter) {
    float width = vitals_width(snapshot_player(&painter->hud->now));
    Rect area = painter->area;
    draw_slip(painter->canvas, (Rect){area.x, area.y + area.height - 86, width, 86},
              in_shadow(painter));
}

static void draw_hearts(const HudPainter *painter) {
    const PlayerSnapshot *player = snapshot_player(&painter->hud->now);
    float shock = excitement(painter, SLOT_HEARTS);
    Vec2 first = hud_slot_centre(painter, SLOT_HEARTS);
    first.x += 6 * painter->comfort->shake * shock * sinf(30 * shock);
    for (int i = 0; i < heart_count(player); i++) {
        Vec2 at = {first.x + heart_pitch(player) * (float)i, first.y};
        bool last = i == 0 && player->health == 1;
        draw_icon(painter->canvas, i < player->health ? "ui/heart.png" : "ui/heart_empty.png", at,
                  38 + (last ? 7 * throb(painter) : 0), COLOUR_UNTINTED);
        if (i == player->health && shock > 0)
            draw_icon(painter->canvas, "ui/heart.png", (Vec2){at.x, at.y - 34 * (1 - shock)},
                      38 + 40 * (1 - shock), faded(COLOUR_UNTINTED, 1.5f * shock));
    }
}

static void draw_battery(const HudPainter *painter) {
    const Catalogue *language = painter->canvas->language;
    const Hud *hud = painter->hud;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    const Canvas *canvas = painter->canvas;
    Vec2 at = hud_slot_centre(painter, SLOT_BATTERY);
    Rect gauge = {at.x + 24, at.y - 8, GAUGE_WIDTH, 16};
    float charge = lerp(hud->player_before.battery, player->battery, painter->frame->blend);
    bool steady = painter->comfort->no_flashes;
    Rgba8 colour = player->locked_out
                       ? faded(COLOUR_ALARM, 0.7f + 0.3f * throb(painter))
                       : colour_mix(COLOUR_GOLD, COLOUR_CREAM, steady ? 0 : hud->beaming);
    canvas_box(canvas, (Rect){gauge.x + gauge.width, at.y - 5, 6, 10}, 2, faded(colour, 0.6f));
    hud_draw_gauge(
        canvas, gauge, charge,
        colour_mix(colour, COLOUR_UNTINTED, steady ? 0 : excitement(painter, SLOT_BATTERY)));

    // The mark is the charge at which a flat battery works again. Hatching says "not yet" without
    // relying on colour.
    float mark_x = gauge.x + gauge.width * BATTERY_LOCKOUT_SHARE;
    if (player->locked_out)
        for (int i = 0; gauge.x + 8 * (float)i + 9 < mark_x; i++) {
            float x = gauge.x + 8 * (float)i;
            canvas_line(canvas, (Vec2){x + 1, at.y + 7}, (Vec2){x + 8, at.y - 7}, 2.5f, COLOUR_INK);
        }
    canvas_line(canvas, (Vec2){mark_x, at.y - 9}, (Vec2){mark_x, at.y + 9}, 2, COLOUR_INK);
    canvas_polygon(
        canvas,
        (Vec2[]){{mark_x - 4.5f, at.y - 14}, {mark_x + 4.5f, at.y - 14}, {mark_x, at.y - 7}}, 3,
        player->locked_out ? COLOUR_ALARM : COLOUR_CREAM);
    hud_draw_light(painter, gauge);
    Canvas icon = slot_canvas(painter, SLOT_BATTERY);
    draw_icon(&icon, TOOL_ICONS[TOOL_FLASHLIGHT], (Vec2){0, 0}, 40,
              player->locked_out ? (Rgba8){130, 120, 140, 255} : COLOUR_UNTINTED);

    if (player->spare_batteries <= 0) return;
    icon = slot_canvas(painter, SLOT_SPARES);
    draw_icon(&icon, "ui/battery.png", (Vec2){0, 0}, 34, COLOUR_UNTINTED);
    text_draw(&icon, (Vec2){14, 1},
              TR_FILL(language, "×{1}", phrase_number(language, player->spare_batteries).text).text,
              (TextStyle){FACE_STAMP, 17, COLOUR_CREAM, .shadow = true});
}

// Pinned to the top of the vitals. One that is hurrying the recharge along swells and rocks.
static void draw_fittings(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    Fittings worn = (Fittings)player->fittings;
    bool still = vec2_length(player->velocity_m_s) < STANDING_STILL_M_S;
    for (int i = 0; i < fittings_count(worn); i++) {
        Fitting fitting = fittings_at(worn, i);
        bool works = player->battery > hud->player_before.battery &&
                     fittings_recharge_scale(fitting_bit(fitting), still, player->in_lamplight) > 1;
        Vec2 at = {painter->area.x + 26 + FITTING_PITCH * (float)i,
                   painter->area.y + painter->area.height - 102};
        Canvas pinned = canvas_at(painter->canvas, at, works ? 0.6f * throb(painter) - 0.3f : 0,
                                  works ? 1.25f : 1);
        draw_fitting(&pinned, fitting, (Vec2){0, 0}, 40, COLOUR_UNTINTED);
    }
}

static void draw_stamina(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    Canvas canvas = canvas_faded(painter->canvas, hud->stamina_opacity);
    Vec2 centre = {painter->centre.x, painter->area.y + painter->area.height - 10};
    hud_draw_gauge(&canvas, rect_around(centre, 170, 5),
                   lerp(hud->player_before.stamina, snapshot_player(&hud->now)->stamina,
                        painter->frame->blend),
                   snapshot_player(&hud->now)->out_of_breath ? COLOUR_ALARM : COLOUR_CREAM);
    if (!snapshot_player(&hud->now)->out_of_breath) return;
    // Broken into dashes, which needs no colour.
    for (int i = -8; i <= 8; i++)
        canvas_fill(&canvas, rect_around((Vec2){centre.x + 10 * (float)i, centre.y}, 4, 5),
                    COLOUR_NIGHT);
}

static void draw_tool(const HudPainter *painter, Tool tool) {
    const PlayerSnapshot *player = snapshot_player(&painter->hud->now);
    bool held = player->tool == tool, found = player->has_tool[tool];
    Canvas canvas = slot_canvas(painter, SLOT_FIRST_TOOL + tool);
    canvas = canvas_at(&canvas, (Vec2){0, held ? -7 : 0}, 0, 1);
    Rect tile = rect_around((Vec2){0, 0}, 56, 58);
    if (held)
        draw_slip(&canvas, tile, hud_paper(painter));
    else
        draw_slip(&canvas, tile, faded(in_shadow(painter), found ? 1 : 0.4f));
    if (!found) return;
    draw_icon(&canvas, TOOL_ICONS[tool], (Vec2){1, -3}, held ? 50 : 42, COLOUR_UNTINTED);
    const HudKeys *keys = painter->frame->keys;
    if (!keys || keys->by_touch || !keys->tools[tool]) return;
    draw_prompt(&canvas, (Vec2){0, 28}, "{1}", (const char *const[]){keys->tools[tool], NULL},
                (TextStyle){FACE_BOOK, 17, .align = ALIGN_CENTRE, .max_width = TOOL_PITCH});
}

// What the beeps say, for the eye: bars for how near, and a star for each tier of the find.
static void draw_signal(const HudPainter *painter) {
    enum { BAR_COUNT = 10 };
    const Hud *hud = painter->hud;
    Canvas canvas = canvas_faded(painter->canvas, 4 * hud->detecting - 3);
    if (canvas.opacity <= 0) return;
    bool has_keys = false;
    for (int key = 0; key < LOCK_COUNT; key++) has_keys |= snapshot_player(&hud->now)->has_key[key];
    Vec2 above = hud_slot_centre(painter, SLOT_FIRST_TOOL + TOOL_SHOVEL);
    canvas = canvas_at(&canvas, (Vec2){above.x, above.y - (has_keys ? 118 : 58)}, 0, 1);
    draw_slip(&canvas, rect_around((Vec2){0, 0}, 180, 36), in_shadow(painter));
    float signal = snapshot_player(&hud->now)->detector_signal;
    for (int i = 0; i < BAR_COUNT; i++) {
        float height = 5 + 1.7f * (float)i, lit = saturate(signal * BAR_COUNT - (float)i);
        canvas_fill(&canvas, (Rect){-79 + 9 * (float)i, 10 - height, 6, height},
                    faded(COLOUR_CREAM, lerp(0.18f, 1, lit)));
    }
    for (int tier = 0; tier < TIER_COUNT; tier++) {
        bool lit = snapshot_player(&hud->now)->detector_tier > tier;
        draw_icon(&canvas, lit ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){26 + 22 * (float)tier, 0}, 23, faded(COLOUR_UNTINTED, lit ? 1 : 0.35f));
    }
}

static void draw_inventory(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    if (has_tools(hud))
        for (Tool tool = 0; tool < TOOL_COUNT; tool++) draw_tool(painter, tool);
    for (int key = 0; key < LOCK_COUNT; key++) {
        if (!player->has_key[key]) continue;
        Canvas canvas = slot_canvas(painter, SLOT_FIRST_KEY + key);
        draw_slip(&canvas, rect_around((Vec2){0, 0}, 56, 56), hud_paper(painter));
        draw_icon(&canvas, KEY_ICONS[key], (Vec2){0, 0}, 46, COLOUR_UNTINTED);
    }
}

void hud_draw_panels(const HudPainter *painter) {
    if (painter->hud->now.required_total > 0 || !snapshot_boss_is_up(&painter->hud->now))
        draw_finds(painter);
    draw_score(painter);
    draw_clock(painter);
    draw_vitals_label(painter);
    draw_hearts(painter);
    draw_battery(painter);
    draw_fittings(painter);
    draw_stamina(painter);
    draw_inventory(painter);
    draw_signal(painter);
    if (has_treasure(painter->hud)) hud_draw_treasure(painter, TREASURE_WIDTH);
    hud_draw_boss(painter, in_shadow(painter));
}
