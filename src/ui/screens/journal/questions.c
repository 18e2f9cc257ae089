// The journal's open questions: their list on the left, and on the right the things that the one at
// `self->step` may be answered with. A wrong answer is only crossed out, and after two the cat
// goes and sits on the right one.
#include <string.h>

#include "ui/models/open_questions.h"
#include "ui/screens/journal/spread.h"

// The answers come first, and go by their index.
enum { FIRST_ROW = ANSWERS_PER_QUESTION, NEXT = FIRST_ROW + QUESTION_COUNT, BACK };
enum { WRONG_BEFORE_THE_CAT_TELLS = 2, VERDICT_TICKS = 2 * TICKS_PER_S };

#define CARD_WIDTH 184.0f
#define CARD_HEIGHT 172.0f
#define MIDDLE_OF_RIGHT (RIGHT_PAGE_X + 7)

static const StoryQuestion *shown_question(const ScreenContext *context) {
    return &STORY_QUESTIONS[context->self->step];
}

static bool is_settled(const ScreenContext *context) {
    return question_is_answered(context->progress, context->self->step);
}

static bool is_ruled_out(const ScreenContext *context, int answer) {
    return context->memory->journal.ruled_out[context->self->step] >> answer & 1;
}

static int wrong_count(const ScreenContext *context) {
    int count = 0;
    for (int i = 0; i < ANSWERS_PER_QUESTION; i++) count += is_ruled_out(context, i);
    return count;
}

// Since the last answer was given; long if there has been none.
static float verdict_age_s(const ScreenContext *context) {
    Timer wait = context->self->wait;
    return timer_done(wait) ? 100 : timer_progress(wait) * VERDICT_TICKS * TICK_S;
}

static Rect card_rect(int answer) {
    int column = answer % 2, row = answer / 2;
    return rect_around((Vec2){MIDDLE_OF_RIGHT + (CARD_WIDTH + 10) * ((float)column - 0.5f),
                              212 + (CARD_HEIGHT + 10) * (float)row},
                       CARD_WIDTH, CARD_HEIGHT);
}

static Rect row_rect(int question) {
    return (Rect){LEFT_PAGE_X - 176, 124 + 68 * (float)question, 374, 68};
}

static void lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    for (int i = 0; i < ANSWERS_PER_QUESTION; i++)
        menu_add(menu, (MenuItem){i, shown_question(context)->answers[i].words, card_rect(i)});
    // The rows are too low for a finger, and the keys have Next.
    for (int i = 0; i < QUESTION_COUNT && !menu->for_touch; i++)
        if (question_is_raised(context->progress, i))
            menu_add(menu, (MenuItem){FIRST_ROW + i, STORY_QUESTIONS[i].words, row_rect(i),
                                      .pointer_only = true});
    static const Choice CHOICES[] = {{NEXT, TR_LATER("Next question")}, {BACK, TR_LATER("Back")}};
    add_button_row(menu, CHOICES, COUNT_OF(CHOICES));
}

// The next that has been raised, going round; with `only_open`, that is still to be answered. Gives
// `from` if there is none.
static int question_after(const Progress *progress, int from, bool only_open) {
    for (int step = 1; step <= QUESTION_COUNT; step++) {
        int i = (from + step) % QUESTION_COUNT;
        if (question_is_raised(progress, i) && !(only_open && question_is_answered(progress, i)))
            return i;
    }
    return from;
}

static void turn_to(ScreenContext *context, int question) {
    request_sound(context, UI_SOUND_PAGE);
    context->self->step = question;
    context->self->wait = (Timer){0};
    screen_lay_out(context);
}

static void enter(ScreenContext *context) {
    const Progress *progress = context->progress;
    request_sound(context, UI_SOUND_PAGE);
    context->self->step =
        question_after(progress, QUESTION_COUNT - 1, open_question_count(progress) > 0);
}

static void give(ScreenContext *context, int answer) {
    const StoryQuestion *question = shown_question(context);
    if (is_settled(context) || !answer_is_found(context->progress, &question->answers[answer]))
        return;
    context->self->wait = timer_started(VERDICT_TICKS);
    if (answer != question->right) {
        context->memory->journal.ruled_out[context->self->step] |= (uint8_t)(1 << answer);
        return;
    }
    REQUEST(context, REQUEST_ANSWER, context->self->step);
    request_sound(context, UI_SOUND_STAMP);
    REQUEST(context, REQUEST_SOUND, UI_SOUND_STAR, .pitch = 2);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK)
        answer_by_going_back(context, answer);
    else if (answer.id == NEXT)
        turn_to(context, question_after(context->progress, context->self->step, false));
    else if (answer.id >= FIRST_ROW)
        turn_to(context, answer.id - FIRST_ROW);
    else
        give(context, answer.id);
}

static void draw_tick(const Canvas *canvas, Vec2 at, float size) {
    Canvas tick = canvas_at(canvas, at, 0, size);
    canvas_line(&tick, (Vec2){-10, 0}, (Vec2){-2, 9}, 4, COLOUR_GREEN_INK);
    canvas_line(&tick, (Vec2){-3, 9}, (Vec2){13, -13}, 4, COLOUR_GREEN_INK);
}

static void draw_list(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_heading(canvas, (Vec2){LEFT_PAGE_X + 8, 73}, tr(language, "Open Questions"), 31, 370,
                 COLOUR_INK);
    for (int i = 0; i < QUESTION_COUNT; i++) {
        Rect row = row_rect(i);
        float y = rect_centre(row).y;
        if (i == context->self->step) canvas_box(canvas, row, 6, (Rgba8){232, 160, 40, 80});
        canvas_outline(canvas, rect_around((Vec2){row.x + 24, y}, 22, 22), 1.5f, COLOUR_FAINT_INK);
        if (question_is_answered(context->progress, i))
            draw_tick(canvas, (Vec2){row.x + 25, y - 2}, 1);
        if (!question_is_raised(context->progress, i))
            draw_leader(canvas, row.x + 52, row.x + row.width - 12, y + 7);
        else
            text_paragraph(canvas, (Rect){row.x + 52, row.y + 3, row.width - 60, row.height - 6},
                           tr(language, STORY_QUESTIONS[i].words),
                           (TextStyle){FACE_HAND, 25, COLOUR_INK, .leading_em = 1, .middle = true});
    }
}

static void draw_picture(const Canvas *canvas, const char *name, Rect rect) {
    const float side = 1.0f / FLIP_BOOK_SIDE;
    if (strncmp(name, "pictures/", strlen("pictures/")) == 0) {
        rect = rect_around(rect_centre(rect), rect.height, rect.height);
        canvas_image_part(canvas, name, rect_inset((Rect){side, 0, side, side}, 0.003f), rect,
                          COLOUR_UNTINTED);
        canvas_outline(canvas, rect, 3, COLOUR_FAINT_INK);
    } else if (strncmp(name, "ui/", strlen("ui/")) == 0) {
        draw_icon(canvas, name, rect_centre(rect), rect.height, COLOUR_UNTINTED);
    } else {
        canvas_image(canvas, name, rect, COLOUR_UNTINTED);
    }
}

static void draw_answer(const ScreenContext *context, const Canvas *canvas, int index) {
    const StoryAnswer *answer = &shown_question(context)->answers[index];
    bool focused = context->self->menu.focus == index, wrong = is_ruled_out(context, index);
    bool right = is_settled(context) && index == shown_question(context)->right;
    float age_s = focused ? verdict_age_s(context) : 100;
    Canvas card = canvas_at(canvas, rect_centre(card_rect(index)), 0,
                            1 + (right ? 0.1f * sinf(PI * saturate(age_s / 0.3f)) : 0));
    Rect paper = rect_around((Vec2){0, 0}, CARD_WIDTH, CARD_HEIGHT);
    if (focused) draw_focus_on_paper(&card, paper);
    canvas_outline(&card, paper, right ? 4 : 1.5f, right ? COLOUR_GREEN_INK : COLOUR_FAINT_INK);
    Rect words = {paper.x + 6, paper.y + 114, paper.width - 12, 54};
    TextStyle style = {FACE_BOOK,     21, COLOUR_INK, ALIGN_CENTRE, .leading_em = 0.95f,
                       .middle = true};
    if (!right && !answer_is_found(context->progress, answer)) {
        style.colour = COLOUR_FAINT_INK;
        text_paragraph(&card, rect_inset(paper, 10), tr(card.language, "Not found yet"), style);
        return;
    }
    Canvas ink = canvas_faded(&card, wrong || (is_settled(context) && !right) ? 0.45f : 1);
    draw_picture(&ink, answer->picture, rect_around((Vec2){0, -27}, 138, 104));
    text_paragraph(&ink, words, tr(card.language, answer->words), style);
    if (right) draw_tick(&card, (Vec2){64, -58}, 1.8f);
    if (wrong)
        canvas_line(&card, (Vec2){-74, 62},
                    vec2_lerp((Vec2){-74, 62}, (Vec2){74, -68}, ease_out(age_s / 0.2f)), 3,
                    COLOUR_RED_INK);
}

static bool cat_tells(const ScreenContext *context) {
    const StoryQuestion *question = shown_question(context);
    return !is_settled(context) && wrong_count(context) >= WRONG_BEFORE_THE_CAT_TELLS &&
           answer_is_found(context->progress, &question->answers[question->right]);
}

static const char *remark(const ScreenContext *context) {
    const StoryQuestion *question = shown_question(context);
    if (is_settled(context)) return question->settled;
    if (wrong_count(context) == 0) return TR_LATER("The cat knows, but would like to see you try.");
    if (cat_tells(context)) return TR_LATER("The cat gets up, and sits on the answer.");
    return answer_is_found(context->progress, &question->answers[question->right])
               ? TR_LATER("The cat yawns. It is all there in the pages.")
               : TR_LATER("The cat looks at the door. The answer is still to be found.");
}

static void draw_cat(const ScreenContext *context, const Canvas *canvas) {
    const Vec2 usual = {MIDDLE_OF_RIGHT - 152, 552};
    float age_s = verdict_age_s(context), hop = sinf(PI * saturate(age_s / 0.4f));
    Vec2 at = usual;
    if (cat_tells(context))
        at = vec2_lerp(
            usual,
            vec2_add(rect_centre(card_rect(shown_question(context)->right)), (Vec2){52, -40}),
            smoothstep(0, 0.4f, age_s));
    draw_icon(canvas, "ui/cat.png", (Vec2){at.x, at.y - 18 * hop}, 84, COLOUR_UNTINTED);
    text_paragraph(canvas, (Rect){usual.x + 46, 494, 298, 124},
                   tr(canvas->language, remark(context)),
                   (TextStyle){FACE_HAND, 23, is_settled(context) ? COLOUR_GREEN_INK : COLOUR_INK,
                               .leading_em = 1.05f, .middle = true});
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    draw_scrim(context, canvas, 0.66f);
    draw_left_page(canvas);
    draw_list(context, canvas);
    Canvas right = canvas_at(canvas, (Vec2){RIGHT_PAGE_X, PAGE_Y}, 0, 1);
    draw_page(&right, PAGE_HEIGHT);
    text_paragraph(
        canvas, rect_around((Vec2){MIDDLE_OF_RIGHT, 82}, 376, 76),
        tr(canvas->language, shown_question(context)->words),
        (TextStyle){FACE_BOOK, 31, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1, .middle = true});
    for (int i = 0; i < ANSWERS_PER_QUESTION; i++) draw_answer(context, canvas, i);
    draw_cat(context, canvas);
    draw_buttons(&context->self->menu, canvas, context->self->menu.count - 2, ALIGN_CENTRE);
}

const Screen OPEN_QUESTIONS_SCREEN = {lay_out, answer, .draw = draw, .enter = enter,
                                      .name = "open-questions"};
