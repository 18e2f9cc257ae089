// Watching a replay, from its track.
#include "app/screens/widgets.h"

enum { SKIP_TICKS = 10 * TICKS_PER_S };

static bool has_ended(const Run *run) { return run->now.tick >= run->replay.tick_count; }

static void update(App *app) {
    const Input *input = &app->input;
    Run *run = app->run;
    ActionSet steps = input->pressed | input->repeated;
    int skip = action_in(steps, ACTION_MENU_RIGHT) - action_in(steps, ACTION_MENU_LEFT);
    if (skip != 0) run_seek(run, run->now.tick + skip * SKIP_TICKS);
    if (input_pressed(input, ACTION_MENU_BACK)) app->quit = true;
    if (!input_pressed(input, ACTION_MENU_CONFIRM)) return;
    if (has_ended(run)) run_seek(run, 0);
    app->replay_held = run->now.tick > 0 && !app->replay_held;
}

static void tick(App *app, float frame_share) {
    (void)frame_share;
    if (!app->replay_held) run_tick(app->run, (Command){0});
    // `Visit.step` counts the ticks since the end, for the stamp.
    app->visit.step = has_ended(app->run) ? app->visit.step + 1 : 0;
}

static void draw(App *app, const Canvas *canvas) {
    static const char *const ENDINGS[] = {[OUTCOME_PLAYING] = TR_LATER("THE RECORD ENDS"),
                                          [OUTCOME_WON] = TR_LATER("ALL IN ORDER"),
                                          [OUTCOME_DIED] = TR_LATER("CHECKED OUT"),
                                          [OUTCOME_TIDE] = TR_LATER("WATER DAMAGE")};
    const Run *run = app->run;
    backdrop_draw_hud(app, canvas);
    float ended_s = (float)app->visit.step * TICK_S;
    canvas_fill(canvas, canvas->window, faded(COLOUR_NIGHT, 0.55f * saturate(2 * ended_s)));
    draw_stamp(canvas, tr(ENDINGS[min_int(run->now.outcome, OUTCOME_TIDE)]),
               (Stamp){MIDDLE, 46, -0.08f, 800, COLOUR_GOLD}, ended_s - 0.3f);

    Canvas bar =
        canvas_at(canvas, (Vec2){MIDDLE.x, canvas->window.y + canvas->window.height - 72}, 0, 1);
    canvas_box(&bar, rect_around((Vec2){0, 0}, 520, 64), 8, faded(COLOUR_NIGHT, 0.72f));
    draw_progress(&bar, (Rect){-190, -17, 380, 4},
                  (float)run->now.tick / (float)max_int(run->replay.tick_count, 1));
    text_draw(&bar, (Vec2){-202, -15}, phrase_clock(run->now.tick / TICKS_PER_S).text,
              (TextStyle){FACE_LABEL, 14, COLOUR_CREAM, ALIGN_RIGHT});
    text_draw(&bar, (Vec2){202, -15}, phrase_clock(run->replay.tick_count / TICKS_PER_S).text,
              (TextStyle){FACE_LABEL, 14, COLOUR_CREAM});
    const char *const keys[] = {app_key(app, ACTION_MENU_CONFIRM), app_key(app, ACTION_MENU_LEFT),
                                app_key(app, ACTION_MENU_RIGHT), app_key(app, ACTION_MENU_BACK),
                                NULL};
    draw_prompt(&bar, (Vec2){0, 12},
                app->replay_held || has_ended(run)
                    ? TR_LATER("{1} Play      {2}{3} Ten seconds      {4} Quit")
                    : TR_LATER("{1} Pause      {2}{3} Ten seconds      {4} Quit"),
                keys, (TextStyle){FACE_BOOK, 19, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 490});
}

const Screen WATCH_SCREEN = {.update = update, .tick = tick, .draw = draw, .moves_run = true};
