// Play itself, and the pause.
#include "ui/widgets/widgets.h"

static void open_journal_or_map(ScreenContext *context) {
    if (input_pressed(context->input, ACTION_JOURNAL))
        request_open(context, &JOURNAL_SCREEN);
    else if (input_pressed(context->input, ACTION_MAP))
        request_open(context, &MAP_SCREEN);
}

static void update(ScreenContext *context) {
    const Input *input = context->input;
    if (input->pad_lost)
        REQUEST(context, REQUEST_TELL, .text = TR_LATER("The pad has been disconnected."));
    if (input_pressed(input, ACTION_PAUSE) || input->unfocused || input->pad_lost)
        request_go(context, &PAUSE_SCREEN);
    else
        open_journal_or_map(context);
}

const Screen PLAY_SCREEN = {.update = update, .run_role = RUN_IS_PLAYED, .name = "play"};

enum { RESUME, JOURNAL, OPTIONS, RESTART, LEAVE, QUIT };

static void lay_out_pause(ScreenContext *context) {
    static const Choice CHOICES[] = {{RESUME, TR_LATER("Resume")},
                                     {JOURNAL, TR_LATER("Journal")},
                                     {OPTIONS, TR_LATER("Options")},
                                     {RESTART, TR_LATER("Restart the level")},
                                     {LEAVE, TR_LATER("Leave for the title")},
                                     {QUIT, TR_LATER("Quit")}};
    Choice offered[COUNT_OF(CHOICES)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        // A night shift has one life, which a restart would make endless.
        if (CHOICES[i].id == RESTART && context->run.mode->kind == MODE_SHIFT) continue;
        if (CHOICES[i].id != QUIT || !context->in_browser) offered[count++] = CHOICES[i];
    }
    Menu *menu = &context->self->menu;
    Rect for_touch = {60, CANVAS_HEIGHT - 16 - TOUCH_TARGET * (float)count, 410, TOUCH_TARGET};
    add_button_column(menu, offered, count, menu->for_touch ? for_touch : (Rect){90, 256, 340, 54});
}

// Whoever has walked away may not come back.
static void enter_pause(ScreenContext *context) { REQUEST(context, REQUEST_SAVE_RECORDING); }

// The button that was chosen is also the way to say yes.
static void ask_to_end_run(ScreenContext *context, const char *heading, RequestKind on_yes) {
    const Menu *menu = &context->self->menu;
    const char *words = context->run.mode->kind == MODE_SHIFT
                            ? TR_LATER("Your shift is kept, but this level will begin again from "
                                       "its start.")
                            : TR_LATER("This run will be lost, and the level will begin again from "
                                       "its start.");
    request_question(context, (Question){heading, words, menu->items[menu->focus].label,
                                         TR_LATER("Stay"), on_yes});
}

static void answer_pause(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_BACK) request_go(context, &PLAY_SCREEN);
    if (answer.verb != MENU_CHOSEN) return;
    switch (answer.id) {
    case RESUME: request_go(context, &PLAY_SCREEN); break;
    case JOURNAL: request_open(context, &JOURNAL_SCREEN); break;
    case OPTIONS: request_open(context, &OPTIONS_SCREEN); break;
    case RESTART: ask_to_end_run(context, TR_LATER("Restart the level?"), REQUEST_RESTART); break;
    case LEAVE: ask_to_end_run(context, TR_LATER("Leave for the title?"), REQUEST_TITLE); break;
    default: ask_to_end_run(context, TR_LATER("Quit the game?"), REQUEST_QUIT);
    }
}

// The key that pauses also resumes. Any key that moves the focus or chooses does only that.
static void update_pause(ScreenContext *context) {
    if (input_navigates_menu(context->input)) return;
    if (input_pressed(context->input, ACTION_PAUSE))
        request_go(context, &PLAY_SCREEN);
    else
        open_journal_or_map(context);
}

static void draw_key_list(const ScreenContext *context, const Canvas *canvas, Rect body) {
    static const struct {
        const char *label, *keys;
        Action first;
    } ROWS[] = {
        {TR_LATER("Walk"), "{1}{2}{3}{4}", ACTION_FORWARD},
        {TR_LATER("Turn"), "{1}{2}", ACTION_TURN_LEFT},
        {TR_LATER("Run"), "{1}", ACTION_SPRINT},
        {TR_LATER("Beam, or dig with the shovel"), "{1}", ACTION_PRIMARY},
        {TR_LATER("Beam, whatever you hold"), "{1}", ACTION_BEAM},
        {TR_LATER("Search, use or slam"), "{1}", ACTION_INTERACT},
        {TR_LATER("Change tool"), "{1}{2}{3}", ACTION_FLASHLIGHT},
        {TR_LATER("Spare battery"), "{1}", ACTION_BATTERY},
        {TR_LATER("Journal"), "{1}", ACTION_JOURNAL},
        {TR_LATER("Map"), "{1}", ACTION_MAP},
    };
    const int row_count = COUNT_OF(ROWS);
    for (int i = 0; i < row_count; i++) {
        float y = body.y + body.height * ((float)i + 0.5f) / (float)row_count;
        TextStyle style = {FACE_BOOK, 23, COLOUR_INK, ALIGN_RIGHT, .max_width = body.width / 2};
        // A row with several keys is about actions that follow one another.
        const char *keys[5] = {0};
        for (int key = 0; key < 4; key++) keys[key] = screen_key(context, ROWS[i].first + key);
        float right = body.x + body.width;
        float keys_x = right - prompt_width(canvas, ROWS[i].keys, keys, style);
        draw_prompt(canvas, (Vec2){right, y}, ROWS[i].keys, keys, style);
        style.align = ALIGN_LEFT;
        style.max_width = keys_x - body.x - 16;
        float label_width =
            text_draw(canvas, (Vec2){body.x, y}, tr(canvas->language, ROWS[i].label), style);
        draw_leader(canvas, body.x + label_width + 8, keys_x - 8, y + 7);
    }
}

static void draw_pause(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_scrim(context, canvas, 0.66f);
    draw_stamp(canvas, tr(language, "ON HOLD"),
               (Stamp){{264, max_float(context->self->menu.items[0].rect.y - 86, 64)},
                       42,
                       -0.07f,
                       360,
                       COLOUR_GOLD},
               screen_age_s(context));
    draw_buttons(&context->self->menu, canvas, 0, ALIGN_LEFT);

    Canvas card = canvas_arriving(context, canvas, (Vec2){860, MIDDLE.y});
    // Larger keycaps need a taller card.
    float height = 450 + 360 * (canvas->text_size - 1);
    Rect paper = rect_around((Vec2){0, 0}, 720, height);
    Rect body = {paper.x + 0.15f * height, paper.y + 0.215f * height, 680 - 0.15f * height,
                 0.67f * height};
    draw_wide_card(&card, paper);
    text_draw(
        &card, (Vec2){body.x, paper.y + 0.103f * height}, tr(language, context->run.level->title),
        (TextStyle){FACE_TYPED, 27, COLOUR_INK, .max_width = body.width, .tracking_em = 0.03f});
    draw_key_list(context, &card, body);
}

const Screen PAUSE_SCREEN = {lay_out_pause,      answer_pause,         update_pause,
                             .draw = draw_pause, .enter = enter_pause, .guard_s = MENU_GUARD_S,
                             .name = "pause"};
