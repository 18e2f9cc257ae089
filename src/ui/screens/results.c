// The end of a level: the score is counted up line by line, and the stars are stamped.
#include "ui/widgets/widgets.h"

enum { ONWARD, SHARE, AGAIN, LEAVE };
enum { TREASURE_ROW = TIER_COUNT, COINS_ROW, SKILL_ROW, TIME_ROW, ROW_COUNT, STAR_COUNT = 3 };

// The timetable, in seconds from the card's arrival.
#define FIRST_ROW_S 0.5f
#define ROW_S 0.4f
#define FIRST_STAR_S (FIRST_ROW_S + ROW_COUNT * ROW_S + 0.2f)
#define STAR_S 0.4f
#define VERDICT_S (FIRST_STAR_S + STAR_COUNT * STAR_S)

// The right edges of the table's columns.
#define COUNT_X (-40.0f)
#define EACH_X 60.0f
#define MULTIPLIER_X 170.0f
#define CHAIN_X 290.0f
#define POINTS_X 408.0f

// In a maker's campaign; otherwise NULL.
static const char *next_level(const RunFacts *run) {
    uint32_t next = (uint32_t)run->place + 1;
    return run->manifest && next < run->manifest->levels.count
               ? run->manifest->levels.items[next].path
               : NULL;
}

static bool has_ending(const RunFacts *run) {
    return run->manifest && (run->manifest->levels.count > 1 || run->manifest->ending[0]);
}

static void lay_out(ScreenContext *context) {
    ModeKind kind = context->run.mode->kind;
    Choice choices[3];
    int count = 0;
    if (kind == MODE_STORY || kind == MODE_SHIFT || next_level(&context->run))
        choices[count++] = (Choice){ONWARD, TR_LATER("Next level")};
    else if (has_ending(&context->run))
        choices[count++] = (Choice){ONWARD, TR_LATER("Continue")};
    if (kind == MODE_DAILY) choices[count++] = (Choice){SHARE, TR_LATER("Share the result")};
    if (kind != MODE_SHIFT) choices[count++] = (Choice){AGAIN, TR_LATER("Play it again")};
    choices[count++] = (Choice){LEAVE, TR_LATER("Leave for the title")};
    add_button_row(&context->self->menu, choices, count);
}

static void go_onward(ScreenContext *context) {
    if (context->run.mode->kind == MODE_SHIFT)
        REQUEST(context, REQUEST_PLAY_SHIFT);
    else if (next_level(&context->run))
        REQUEST(context, REQUEST_PLAY, .text = next_level(&context->run));
    else if (context->run.manifest)
        request_open(context, &MOD_ENDING_SCREEN);
    else if (campaign_index(context->run.name) + 1 == EPILOGUE) // nothing there needs a fitting
        REQUEST(context, REQUEST_PLAY, .text = CAMPAIGN_NAMES[EPILOGUE]);
    else
        request_open(context, &DESK_SCREEN);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN && answer.verb != MENU_BACK) return;
    // The first press only hurries the counting.
    if (context->self->age_ticks < SECONDS_TO_TICKS(VERDICT_S)) {
        context->self->age_ticks = SECONDS_TO_TICKS(VERDICT_S);
        return;
    }
    if (answer.verb == MENU_BACK) return;
    switch (answer.id) {
    case AGAIN: REQUEST(context, REQUEST_RESTART); break;
    case LEAVE: REQUEST(context, REQUEST_TITLE); break;
    case SHARE: REQUEST(context, REQUEST_SHARE_RUN); break;
    default: go_onward(context);
    }
}

static int sum_of_tiers(const int32_t figures[TIER_COUNT]) {
    int64_t sum = 0;
    for (int tier = 0; tier < TIER_COUNT; tier++) sum += figures[tier];
    return (int)(sum < INT32_MAX ? sum : INT32_MAX);
}

static int row_points(const Score *score, int row) {
    switch (row) {
    case COINS_ROW: return score->coins;
    case SKILL_ROW: return score->skill;
    case TIME_ROW: return score->time_bonus;
    case TREASURE_ROW: return sum_of_tiers(score->piece_points);
    default: return score->points[row] - score->piece_points[row];
    }
}

// How much of a row has been counted, from 0 to 1.
static float row_share(const ScreenContext *context, int row) {
    return saturate((screen_age_s(context) - FIRST_ROW_S - ROW_S * (float)row) / (0.8f * ROW_S));
}

static int counted(int value, float share) { return (int)((double)value * share); }

static void tick(ScreenContext *context) {
    const Score *score = &context->run.now->score;
    for (int row = 0; row < ROW_COUNT; row++)
        if (row_share(context, row) > 0 && row_share(context, row) < 1 &&
            row_points(score, row) > 0)
            request_sound(context, UI_SOUND_SCORE_TICK);
    for (int star = 0; star < score->stars; star++)
        if (moment_is(context, FIRST_STAR_S + STAR_S * (float)star + STAMP_FALL_S))
            REQUEST(context, REQUEST_SOUND, UI_SOUND_STAR, .pitch = star);
    if (moment_is(context, VERDICT_S + STAMP_FALL_S)) request_sound(context, UI_SOUND_STAMP);
}

static void draw_figure(const Canvas *canvas, float x, float y, Phrase figure) {
    text_draw(canvas, (Vec2){x, y}, figure.text,
              (TextStyle){FACE_LABEL, 18, COLOUR_INK, ALIGN_RIGHT, .max_width = 94});
}

static void draw_row(const ScreenContext *context, const Canvas *card, Vec2 at, int row) {
    const Catalogue *language = card->language;
    static const char *const LABELS[ROW_COUNT] = {
        TR_LATER("Common finds"), TR_LATER("Fine finds"),   TR_LATER("Rare finds"),
        TR_LATER("The treasure"), TR_LATER("Loose change"), TR_LATER("Fine fighting"),
        TR_LATER("Time to spare")};
    const Level *level = context->run.level;
    const Snapshot *now = context->run.now;
    float share = row_share(context, row);
    float width = text_draw(card, at, tr(language, LABELS[row]),
                            (TextStyle){FACE_BOOK, 23, COLOUR_INK, .max_width = 220});
    draw_leader(card, at.x + width + 8, COUNT_X - 62, at.y + 8);

    Canvas canvas = canvas_faded(card, 6 * share);
    at.y += 1;
    if (row == TIME_ROW) {
        draw_figure(&canvas, COUNT_X, at.y,
                    phrase_clock(counted(now->ticks_left / TICKS_PER_S, share)));
        draw_figure(&canvas, EACH_X, at.y, phrase_decimal(language, level->time_bonus_multiplier));
    } else if (row == SKILL_ROW) {
        const int32_t *feats = now->score.feats;
        Phrase tally = TR_FILL(language, "Slams {1} · Traps {2} · Counters {3}",
                               phrase_number(language, feats[FEAT_SLAM]).text,
                               phrase_number(language, feats[FEAT_TRAP] + feats[FEAT_MIRROR]).text,
                               phrase_number(language, feats[FEAT_COUNTER]).text);
        text_draw(&canvas, (Vec2){COUNT_X - 50, at.y}, tally.text,
                  (TextStyle){FACE_LABEL, 15, COLOUR_INK, .max_width = CHAIN_X - COUNT_X + 50});
    } else if (row == COINS_ROW) {
        draw_figure(&canvas, COUNT_X, at.y,
                    phrase_number(language, counted(context->run.mode->life.coins, share)));
    } else if (row == TREASURE_ROW) {
        draw_figure(&canvas, COUNT_X, at.y,
                    phrase_number(language, counted(sum_of_tiers(now->score.pieces), share)));
        draw_treasure(&canvas, (Vec2){EACH_X - 18, at.y - 1}, 30, snapshot_player(now)->pieces);
    } else if (row < TIER_COUNT) {
        int finds = now->score.finds[row] - now->score.pieces[row];
        int64_t from_chains = row_points(&now->score, row) - (int64_t)finds * level->score[row];
        draw_figure(&canvas, COUNT_X, at.y, phrase_number(language, counted(finds, share)));
        draw_figure(&canvas, EACH_X, at.y, phrase_number(language, level->score[row]));
        draw_figure(
            &canvas, MULTIPLIER_X, at.y,
            TR_FILL(language, "×{1}", phrase_decimal(language, level->score_multiplier[row]).text));
        if (from_chains > 0)
            draw_figure(&canvas, CHAIN_X, at.y,
                        TR_FILL(language, "+{1}",
                                phrase_number(language, counted((int)from_chains, share)).text));
    }
    draw_figure(&canvas, POINTS_X, at.y,
                phrase_number(language, counted(row_points(&now->score, row), share)));
}

static Phrase comparison(const ScreenContext *context) {
    const Catalogue *language = context->language;
    const GameMode *mode = context->run.mode;
    if (mode->kind == MODE_SHIFT)
        return TR_FILL(language, "This shift: {1}", shift_summary(language, mode->shift).text);
    if (mode->score_before == 0) return phrase_of("");
    Phrase before = phrase_number(language, mode->score_before);
    return mode->best ? TR_FILL(language, "A new best! It was {1}.", before.text)
                      : TR_FILL(language, "Your best is {1}.", before.text);
}

static void draw_table(const ScreenContext *context, const Canvas *card, Rect body) {
    const Catalogue *language = card->language;
    static const struct {
        float x;
        const char *label;
    } COLUMNS[] = {{COUNT_X, TR_LATER("COUNT")},
                   {EACH_X, TR_LATER("EACH")},
                   {MULTIPLIER_X, TR_LATER("IN A CHAIN")},
                   {CHAIN_X, TR_LATER("BONUS")},
                   {POINTS_X, TR_LATER("POINTS")}};
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
        text_draw(card, (Vec2){COLUMNS[i].x, body.y + 10}, tr(language, COLUMNS[i].label),
                  (TextStyle){FACE_LABEL, 12, COLOUR_FAINT_INK, ALIGN_RIGHT, .max_width = 100,
                              .tracking_em = 0.1f});
    int total = 0;
    bool has_treasure = sum_of_tiers(context->run.now->score.pieces) > 0;
    float pitch = 150.0f / (float)(ROW_COUNT - (has_treasure ? 1 : 2));
    for (int row = 0, line = 0; row < ROW_COUNT; row++) {
        if (row == TREASURE_ROW && !has_treasure) continue;
        draw_row(context, card, (Vec2){body.x, body.y + 36 + pitch * (float)line++}, row);
        total += counted(row_points(&context->run.now->score, row), row_share(context, row));
    }
    float y = body.y + 205;
    canvas_line(card, (Vec2){body.x, y}, (Vec2){POINTS_X, y}, 1.5f, COLOUR_INK);
    text_draw(card, (Vec2){body.x, y + 31}, tr(language, "Total"),
              (TextStyle){FACE_BOOK, 36, COLOUR_INK, .max_width = 190});
    Canvas remark = canvas_faded(card, (screen_age_s(context) - FIRST_STAR_S) / 0.3f);
    text_draw(&remark, (Vec2){POINTS_X - 180, y + 33}, comparison(context).text,
              (TextStyle){FACE_HAND, 24, COLOUR_GREEN_INK, ALIGN_RIGHT, .max_width = 430});
    text_draw(card, (Vec2){POINTS_X, y + 31}, phrase_number(language, total).text,
              (TextStyle){FACE_STAMP, 32, COLOUR_RED_INK, ALIGN_RIGHT});
}

static void draw_stars(const ScreenContext *context, const Canvas *card, Vec2 first) {
    static const char *const FOR_WHAT[STAR_COUNT] = {
        TR_LATER("Got out"), TR_LATER("Half the extras"), TR_LATER("Everything")};
    for (int star = 0; star < STAR_COUNT; star++) {
        Vec2 at = {first.x + 150 * (float)star, first.y};
        draw_icon(card, "ui/star_empty.png", at, 92, faded(COLOUR_UNTINTED, 0.22f));
        text_draw(card, (Vec2){at.x, at.y + 60}, tr(card->language, FOR_WHAT[star]),
                  (TextStyle){FACE_HAND, 20, COLOUR_INK, ALIGN_CENTRE, .max_width = 142});
        if (star >= context->run.now->score.stars) continue;
        float fallen =
            saturate((screen_age_s(context) - FIRST_STAR_S - STAR_S * (float)star) / STAMP_FALL_S);
        Canvas stamped = canvas_at(card, at, 0.12f * (float)(star - 1), 3 - 2 * fallen * fallen);
        draw_icon(&stamped, "ui/star.png", (Vec2){0, 0}, 104, faded(COLOUR_UNTINTED, fallen));
    }
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const RunFacts *run = &context->run;
    // The player has left the level, so its card takes the place of a close look at the exit.
    Canvas outside = canvas_faded(canvas, screen_age_s(context) / 0.5f);
    card_draw(card_of_level(context), &outside, canvas->window);
    draw_scrim(context, &outside, 0.6f);
    Canvas card = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, 334});
    Rect body = draw_card(&card, 960, tr(language, run->level->title), COLOUR_UNTINTED);
    draw_table(context, &card, body);
    draw_stars(context, &card, (Vec2){body.x + 56, body.y + 316});

    Phrase tally = TR_FILL(language, "Found {1} of {2} · Ghosts {3} · Time {4}",
                           phrase_number(language, run->now->collected).text,
                           phrase_number(language, run->now->total).text,
                           phrase_number(language, run->now->kills).text,
                           phrase_clock(run->now->tick / TICKS_PER_S).text);
    text_draw(&card, (Vec2){POINTS_X, body.y + 392}, tally.text,
              (TextStyle){FACE_LABEL, 15, COLOUR_FAINT_INK, ALIGN_RIGHT, .max_width = 370});
    draw_stamp(&card, tr(language, level_theme(run->level)->words.verdict),
               (Stamp){{234, body.y + 320}, 34, -0.1f, 344, COLOUR_GREEN_INK},
               screen_age_s(context) - VERDICT_S);
    draw_buttons(&context->self->menu, canvas, 0, ALIGN_CENTRE);
}

const Screen RESULTS_SCREEN = {
    lay_out, answer, .tick = tick, .draw = draw, .guard_s = RUN_END_GUARD_S, .name = "results"};
