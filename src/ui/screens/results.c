// The end of a level: the score is counted up line by line, and the stars are stamped.
#include "ui/widgets/widgets.h"

enum { ONWARD, SHARE, AGAIN, LEAVE };
enum { TIME_ROW = TIER_COUNT, ROW_COUNT, STAR_COUNT = 3 };

// The timetable, in seconds from the card's arrival.
#define FIRST_ROW_S 0.5f
#define ROW_S 0.55f
#define FIRST_STAR_S (FIRST_ROW_S + ROW_COUNT * ROW_S + 0.2f)
#define STAR_S 0.4f
#define VERDICT_S (FIRST_STAR_S + STAR_COUNT * STAR_S)

// The right edges of the table's columns.
#define COUNT_X (-40.0f)
#define EACH_X 60.0f
#define MULTIPLIER_X 170.0f
#define CHAIN_X 290.0f
#define POINTS_X 408.0f

static bool ends_story(const App *app) {
    return campaign_index(app->run->desc.name) == CAMPAIGN_LENGTH - 1;
}

static void lay_out(App *app) {
    ModeKind kind = app->outing.kind;
    Choice choices[3];
    int count = 0;
    if (kind == MODE_STORY || kind == MODE_SHIFT)
        choices[count++] =
            (Choice){ONWARD, ends_story(app) ? TR_LATER("Return the log") : TR_LATER("Next level")};
    if (kind == MODE_DAILY) choices[count++] = (Choice){SHARE, TR_LATER("Share the result")};
    if (kind != MODE_SHIFT) choices[count++] = (Choice){AGAIN, TR_LATER("Play it again")};
    choices[count++] = (Choice){LEAVE, TR_LATER("Leave for the title")};
    add_button_row(&app->visit.menu, choices, count);
}

static void go_onward(App *app) {
    if (app->outing.kind == MODE_SHIFT)
        outing_start_shift(app);
    else if (ends_story(app))
        app_go(app, &ENDING_SCREEN);
    else
        app_start_level(app, CAMPAIGN_NAMES[campaign_index(app->run->desc.name) + 1]);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN && answer.verb != MENU_BACK) return;
    // The first press only hurries the counting.
    if (app->visit.age_ticks < SECONDS_TO_TICKS(VERDICT_S)) {
        app->visit.age_ticks = SECONDS_TO_TICKS(VERDICT_S);
        return;
    }
    if (answer.verb == MENU_BACK) return;
    switch (answer.id) {
    case AGAIN: app_restart_level(app); break;
    case LEAVE: app_return_to_title(app); break;
    case SHARE: outing_share_run(app); break;
    default: go_onward(app);
    }
}

static int row_points(const Score *score, int row) {
    return row == TIME_ROW ? score->time_bonus : score->points[row];
}

// How much of a row has been counted, from 0 to 1.
static float row_share(const App *app, int row) {
    return saturate((app_age_s(app) - FIRST_ROW_S - ROW_S * (float)row) / (0.8f * ROW_S));
}

static int counted(int value, float share) { return (int)((double)value * share); }

static void tick(App *app, float frame_share) {
    (void)frame_share;
    const Score *score = &app->run->now.score;
    for (int row = 0; row < ROW_COUNT; row++)
        if (row_share(app, row) > 0 && row_share(app, row) < 1 && row_points(score, row) > 0)
            soundscape_ui(app->soundscape, UI_SOUND_SCORE_TICK, 0);
    for (int star = 0; star < score->stars; star++)
        if (moment_is(app, FIRST_STAR_S + STAR_S * (float)star + STAMP_FALL_S))
            soundscape_ui(app->soundscape, UI_SOUND_STAR, star);
    if (moment_is(app, VERDICT_S + STAMP_FALL_S)) soundscape_ui(app->soundscape, UI_SOUND_STAMP, 0);
}

static void draw_figure(const Canvas *canvas, float x, float y, Phrase figure) {
    text_draw(canvas, (Vec2){x, y}, figure.text,
              (TextStyle){FACE_LABEL, 20, COLOUR_INK, ALIGN_RIGHT, .max_width = 94});
}

static void draw_row(const App *app, const Canvas *card, Vec2 at, int row) {
    static const char *const LABELS[ROW_COUNT] = {TR_LATER("Common finds"), TR_LATER("Fine finds"),
                                                  TR_LATER("Rare finds"),
                                                  TR_LATER("Time to spare")};
    const Level *level = &app->run->level;
    const Snapshot *now = &app->run->now;
    float share = row_share(app, row);
    float width = text_draw(card, at, tr(LABELS[row]),
                            (TextStyle){FACE_BOOK, 27, COLOUR_INK, .max_width = 220});
    draw_leader(card, at.x + width + 8, COUNT_X - 62, at.y + 8);

    Canvas canvas = canvas_faded(card, 6 * share);
    at.y += 1;
    if (row == TIME_ROW) {
        draw_figure(&canvas, COUNT_X, at.y,
                    phrase_clock(counted(now->ticks_left / TICKS_PER_S, share)));
        draw_figure(&canvas, EACH_X, at.y, phrase_decimal(level->time_bonus_multiplier));
    } else {
        int finds = now->score.finds[row];
        int64_t from_chains = now->score.points[row] - (int64_t)finds * level->score[row];
        draw_figure(&canvas, COUNT_X, at.y, phrase_number(counted(finds, share)));
        draw_figure(&canvas, EACH_X, at.y, phrase_number(level->score[row]));
        draw_figure(&canvas, MULTIPLIER_X, at.y,
                    TR_FILL("×{1}", phrase_decimal(level->score_multiplier[row]).text));
        if (from_chains > 0)
            draw_figure(&canvas, CHAIN_X, at.y,
                        TR_FILL("+{1}", phrase_number(counted((int)from_chains, share)).text));
    }
    draw_figure(&canvas, POINTS_X, at.y,
                phrase_number(counted(row_points(&now->score, row), share)));
}

static Phrase comparison(const App *app) {
    const GameMode *outing = &app->outing;
    if (outing->kind == MODE_SHIFT)
        return TR_FILL("This shift: {1}", shift_summary(outing->shift).text);
    if (outing->score_before == 0) return phrase_of("");
    Phrase before = phrase_number(outing->score_before);
    return outing->best ? TR_FILL("A new best! It was {1}.", before.text)
                        : TR_FILL("Your best is {1}.", before.text);
}

static void draw_table(const App *app, const Canvas *card, Rect body) {
    static const struct {
        float x;
        const char *label;
    } COLUMNS[] = {{COUNT_X, TR_LATER("COUNT")},
                   {EACH_X, TR_LATER("EACH")},
                   {MULTIPLIER_X, TR_LATER("IN A CHAIN")},
                   {CHAIN_X, TR_LATER("BONUS")},
                   {POINTS_X, TR_LATER("POINTS")}};
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
        text_draw(card, (Vec2){COLUMNS[i].x, body.y + 10}, tr(COLUMNS[i].label),
                  (TextStyle){FACE_LABEL, 12, COLOUR_FAINT_INK, ALIGN_RIGHT, .max_width = 100,
                              .tracking_em = 0.1f});
    int total = 0;
    for (int row = 0; row < ROW_COUNT; row++) {
        draw_row(app, card, (Vec2){body.x, body.y + 44 + 39 * (float)row}, row);
        total += counted(row_points(&app->run->now.score, row), row_share(app, row));
    }
    float y = body.y + 188;
    canvas_line(card, (Vec2){body.x, y}, (Vec2){POINTS_X, y}, 1.5f, COLOUR_INK);
    text_draw(card, (Vec2){body.x, y + 31}, tr("Total"),
              (TextStyle){FACE_BOOK, 36, COLOUR_INK, .max_width = 190});
    Canvas remark = canvas_faded(card, (app_age_s(app) - FIRST_STAR_S) / 0.3f);
    text_draw(&remark, (Vec2){POINTS_X - 180, y + 33}, comparison(app).text,
              (TextStyle){FACE_HAND, 24, COLOUR_GREEN_INK, ALIGN_RIGHT, .max_width = 430});
    text_draw(card, (Vec2){POINTS_X, y + 31}, phrase_number(total).text,
              (TextStyle){FACE_STAMP, 32, COLOUR_RED_INK, ALIGN_RIGHT});
}

static void draw_stars(const App *app, const Canvas *card, Vec2 first) {
    static const char *const FOR_WHAT[STAR_COUNT] = {
        TR_LATER("Got out"), TR_LATER("Half the extras"), TR_LATER("Everything")};
    for (int star = 0; star < STAR_COUNT; star++) {
        Vec2 at = {first.x + 150 * (float)star, first.y};
        draw_icon(card, "ui/star_empty.png", at, 92, faded(COLOUR_UNTINTED, 0.22f));
        text_draw(card, (Vec2){at.x, at.y + 60}, tr(FOR_WHAT[star]),
                  (TextStyle){FACE_HAND, 20, COLOUR_INK, ALIGN_CENTRE, .max_width = 142});
        if (star >= app->run->now.score.stars) continue;
        float fallen =
            saturate((app_age_s(app) - FIRST_STAR_S - STAR_S * (float)star) / STAMP_FALL_S);
        Canvas stamped = canvas_at(card, at, 0.12f * (float)(star - 1), 3 - 2 * fallen * fallen);
        draw_icon(&stamped, "ui/star.png", (Vec2){0, 0}, 104, faded(COLOUR_UNTINTED, fallen));
    }
}

static void draw(App *app, const Canvas *canvas) {
    const Run *run = app->run;
    // The player has left the level, so its card takes the place of a close look at the exit.
    Canvas outside = canvas_faded(canvas, app_age_s(app) / 0.5f);
    card_draw(card_of_level(app), &outside, canvas->window);
    draw_scrim(app, &outside, 0.6f);
    Canvas card = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, 334});
    Rect body = draw_card(&card, 960, tr(run->level.title), COLOUR_UNTINTED);
    draw_table(app, &card, body);
    draw_stars(app, &card, (Vec2){body.x + 56, body.y + 310});

    Phrase tally =
        TR_FILL("Found {1} of {2} · Ghosts {3} · Time {4}", phrase_number(run->now.collected).text,
                phrase_number(run->now.total).text, phrase_number(run->now.kills).text,
                phrase_clock(run->now.tick / TICKS_PER_S).text);
    text_draw(&card, (Vec2){POINTS_X, body.y + 392}, tally.text,
              (TextStyle){FACE_LABEL, 15, COLOUR_FAINT_INK, ALIGN_RIGHT, .max_width = 370});
    draw_stamp(&card, tr(level_theme(&run->level)->words.verdict),
               (Stamp){{234, body.y + 310}, 34, -0.1f, 344, COLOUR_GREEN_INK},
               app_age_s(app) - VERDICT_S);
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_CENTRE);
}

const Screen RESULTS_SCREEN = {lay_out, answer, .tick = tick, .draw = draw,
                               .guard_s = RUN_END_GUARD_S};
