// Play itself, and the pause.
#include "input/aim_assist.h"
#include "ui/widgets/widgets.h"

static void open_journal_or_map(App *app) {
    if (input_pressed(&app->input, ACTION_JOURNAL))
        app_open(app, &JOURNAL_SCREEN);
    else if (input_pressed(&app->input, ACTION_MAP))
        app_open(app, &MAP_SCREEN);
}

static void update(App *app) {
    const Input *input = &app->input;
    const Run *run = app->run;
    Controls *controls = &app->controls;
    controls_read(controls, input, &app->settings, snapshot_player(&run->now));
    if (app->settings.aim_assist && controls->aims_coarsely)
        controls_turn(controls, aim_assist_turn_rad(&run->level, &run->now, controls->yaw_rad,
                                                    controls->pitch_rad, input->elapsed_s));
    if (input->pad_lost) app_tell(app, tr("The pad has been disconnected."));
    if (input_pressed(input, ACTION_PAUSE) || input->unfocused || input->pad_lost)
        app_go(app, &PAUSE_SCREEN);
    else
        open_journal_or_map(app);
}

static void tick(App *app, float frame_share) {
    Run *run = app->run;
    // A page found on the very tick that ended the run is read first.
    if (run->now.outcome != OUTCOME_PLAYING) {
        app_save_record(app);
        app_go(app, run->now.outcome == OUTCOME_WON ? &RESULTS_SCREEN : &DEFEAT_SCREEN);
        return;
    }
    app->lessons_learnt =
        run_tick_teaching(run, controls_command(&app->controls, frame_share), app->lessons_learnt);
    outing_tick(app);
    rumble_tick(&app->rumble, &run->now, &run->events);

    const Screen *interruption = NULL;
    for (uint32_t i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.items[i];
        if (event->kind == EVENT_SECRET_FOUND) interruption = &SECRET_SCREEN;
        if (event->kind == EVENT_CLUE_FOUND) {
            journal_add(&app->journal, &run->level.things.items[event->id]);
            interruption = &CLUE_SCREEN;
        }
    }
    if (interruption) app_open(app, interruption);
}

static void draw(App *app, const Canvas *canvas) { backdrop_draw_hud(app, canvas); }

const Screen PLAY_SCREEN = {
    .update = update, .tick = tick, .draw = draw, .moves_run = true, .captures_mouse = true};

enum { RESUME, JOURNAL, OPTIONS, RESTART, LEAVE, QUIT };

static void lay_out_pause(App *app) {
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
        if (CHOICES[i].id == RESTART && app->outing.kind == MODE_SHIFT) continue;
        if (CHOICES[i].id != QUIT || !app->desc.in_browser) offered[count++] = CHOICES[i];
    }
    Menu *menu = &app->visit.menu;
    Rect for_touch = {60, CANVAS_HEIGHT - 16 - TOUCH_TARGET * (float)count, 410, TOUCH_TARGET};
    add_button_column(menu, offered, count, menu->for_touch ? for_touch : (Rect){90, 256, 340, 54});
}

// Whoever has walked away may not come back.
static void enter_pause(App *app) { app_save_record(app); }

static void quit(App *app) { app->quit = true; }

// The button that was chosen is also the way to say yes.
static void ask_to_end_run(App *app, const char *heading, void (*on_yes)(App *app)) {
    const Menu *menu = &app->visit.menu;
    const char *words = app->outing.kind == MODE_SHIFT
                            ? TR_LATER("Your shift is kept, but this level will begin again from "
                                       "its start.")
                            : TR_LATER("This run will be lost, and the level will begin again from "
                                       "its start.");
    app_ask(app,
            (Question){heading, words, menu->items[menu->focus].label, TR_LATER("Stay"), on_yes});
}

static void answer_pause(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_BACK) app_go(app, &PLAY_SCREEN);
    if (answer.verb != MENU_CHOSEN) return;
    switch (answer.id) {
    case RESUME: app_go(app, &PLAY_SCREEN); break;
    case JOURNAL: app_open(app, &JOURNAL_SCREEN); break;
    case OPTIONS: app_open(app, &OPTIONS_SCREEN); break;
    case RESTART: ask_to_end_run(app, TR_LATER("Restart the level?"), app_restart_level); break;
    case LEAVE: ask_to_end_run(app, TR_LATER("Leave for the title?"), app_return_to_title); break;
    default: ask_to_end_run(app, TR_LATER("Quit the game?"), quit);
    }
}

// The key that pauses also resumes. Any key that moves the focus or chooses does only that.
static void update_pause(App *app) {
    if (input_navigates_menu(&app->input)) return;
    if (input_pressed(&app->input, ACTION_PAUSE))
        app_go(app, &PLAY_SCREEN);
    else
        open_journal_or_map(app);
}

static void draw_key_list(const App *app, const Canvas *canvas, Rect body) {
    static const struct {
        const char *label, *keys;
        Action first;
    } ROWS[] = {
        {TR_LATER("Walk"), "{1}{2}{3}{4}", ACTION_FORWARD},
        {TR_LATER("Turn"), "{1}{2}", ACTION_TURN_LEFT},
        {TR_LATER("Run"), "{1}", ACTION_SPRINT},
        {TR_LATER("Beam, or dig with the shovel"), "{1}", ACTION_USE},
        {TR_LATER("Beam, whatever you hold"), "{1}", ACTION_BEAM},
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
        for (int key = 0; key < 4; key++) keys[key] = app_key(app, ROWS[i].first + key);
        float right = body.x + body.width;
        float keys_x = right - prompt_width(canvas, ROWS[i].keys, keys, style);
        draw_prompt(canvas, (Vec2){right, y}, ROWS[i].keys, keys, style);
        style.align = ALIGN_LEFT;
        style.max_width = keys_x - body.x - 16;
        float label_width = text_draw(canvas, (Vec2){body.x, y}, tr(ROWS[i].label), style);
        draw_leader(canvas, body.x + label_width + 8, keys_x - 8, y + 7);
    }
}

static void draw_pause(App *app, const Canvas *canvas) {
    draw_scrim(app, canvas, 0.66f);
    draw_stamp(canvas, tr("ON HOLD"),
               (Stamp){{264, max_float(app->visit.menu.items[0].rect.y - 86, 64)},
                       42,
                       -0.07f,
                       360,
                       COLOUR_GOLD},
               app_age_s(app));
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_LEFT);

    Canvas card = canvas_arriving(app, canvas, (Vec2){860, MIDDLE.y});
    // Larger keycaps need a taller card.
    float height = 450 + 360 * (canvas->text_size - 1);
    Rect paper = rect_around((Vec2){0, 0}, 720, height);
    Rect body = {paper.x + 0.15f * height, paper.y + 0.215f * height, 680 - 0.15f * height,
                 0.67f * height};
    draw_wide_card(&card, paper);
    text_draw(
        &card, (Vec2){body.x, paper.y + 0.103f * height}, tr(app->run->level.title),
        (TextStyle){FACE_TYPED, 27, COLOUR_INK, .max_width = body.width, .tracking_em = 0.03f});
    draw_key_list(app, &card, body);
}

const Screen PAUSE_SCREEN = {lay_out_pause,      answer_pause,         update_pause,
                             .draw = draw_pause, .enter = enter_pause, .guard_s = MENU_GUARD_S};
