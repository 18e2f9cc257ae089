// The level select: two rows of postcards.
#include "ui/widgets/widgets.h"

enum { BACK = CAMPAIGN_LENGTH };
#define POSTCARD_WIDTH 272.0f
#define POSTCARD_HEIGHT 208.0f

static void enter(App *app) {
    app->visit.menu.focus = max_int(progress_next_chapter(&app->progress), 0);
}

static void lay_out(App *app) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        int column = i % LEVELS_PER_WORLD, row = i / LEVELS_PER_WORLD;
        Vec2 centre = {MIDDLE.x + 294 * ((float)column - 1.5f), 206 + 304 * (float)row};
        menu_add(&app->visit.menu,
                 (MenuItem){i, "", rect_around(centre, POSTCARD_WIDTH, POSTCARD_HEIGHT)});
    }
    add_back_button(&app->visit.menu, BACK);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK)
        answer_by_going_back(app, answer);
    else if (progress_is_open(&app->progress, answer.id))
        app_start_level(app, CAMPAIGN_NAMES[answer.id]);
    else
        app_tell(app, tr("Finish the level before it, and this one opens."));
}

static void update(App *app) { backdrop_load_step(app); }

// The best at the present difficulty, along the foot of the picture.
static void draw_record(const App *app, const Canvas *card, Rect picture, int index) {
    const Record *record =
        progress_record(&app->progress, CAMPAIGN_NAMES[index], app->settings.difficulty);
    if (!record) return;
    Rect band = {picture.x, picture.y + picture.height - 34, picture.width, 34};
    float y = rect_centre(band).y;
    canvas_fill(card, band, faded(COLOUR_NIGHT, 0.7f));
    text_draw(card, (Vec2){band.x + 8, y},
              TR_FILL("{1} · {2}", phrase_number(record->score).text,
                      phrase_clock(record->ticks / TICKS_PER_S).text)
                  .text,
              (TextStyle){FACE_LABEL, 16, COLOUR_CREAM, .max_width = 142});
    for (int star = 0; star < 3; star++)
        draw_icon(card, star < record->stars ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){band.x + 172 + 28 * (float)star, y}, 30, COLOUR_UNTINTED);
}

static void draw_postcard(const App *app, const Canvas *canvas, int index) {
    const Chapter *chapter = &app->campaign.chapters[index];
    bool focused = index == app->visit.menu.focus;
    Vec2 centre = rect_centre(app->visit.menu.items[index].rect);
    Canvas card = canvas_arriving(app, canvas, (Vec2){centre.x, centre.y - (focused ? 8 : 0)});
    Rect paper = rect_around((Vec2){0, 0}, POSTCARD_WIDTH, POSTCARD_HEIGHT);
    if (focused) canvas_shadow(&card, rect_inset(paper, 4), 26, faded(COLOUR_GOLD, 0.8f));
    draw_slip(&card, paper, focused ? COLOUR_UNTINTED : (Rgba8){204, 198, 200, 255});

    Rect picture = {paper.x + 14, paper.y + 13, 246, 142};
    card_draw(&chapter->card, &card, picture);
    if (!focused) canvas_fill(&card, picture, faded(COLOUR_NIGHT, 0.25f));
    draw_record(app, &card, picture, index);
    if (!progress_is_open(&app->progress, index)) {
        canvas_fill(&card, picture, faded(COLOUR_NIGHT, 0.62f));
        draw_stamp(&card, tr("RESERVED"),
                   (Stamp){rect_centre(picture), 22, -0.12f, 210, COLOUR_CREAM}, 1);
    }
    canvas_outline(&card, picture, 1.5f, COLOUR_INK);

    float y = paper.y + 179;
    text_draw(&card, (Vec2){picture.x + 4, y}, phrase_number(index + 1).text,
              (TextStyle){FACE_STAMP, 18, COLOUR_RED_INK});
    text_draw(&card, (Vec2){picture.x + 26, y}, tr(chapter->title.text),
              (TextStyle){FACE_BOOK, 24, COLOUR_INK, .max_width = 218});
    if (focused)
        draw_icon(&card, "ui/quill.png", (Vec2){-paper.x - 2, paper.y + 8}, 58, COLOUR_UNTINTED);
}

static void draw(App *app, const Canvas *canvas) {
    draw_scrim(app, canvas, 0.78f);
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        if (i % LEVELS_PER_WORLD == 0)
            draw_heading(canvas, (Vec2){MIDDLE.x, app->visit.menu.items[i].rect.y - 54},
                         tr(campaign_world_name(i)), 34, 600, COLOUR_CREAM);
        draw_postcard(app, canvas, i);
    }
    text_draw(canvas, (Vec2){MIDDLE.x + 577, FOOT_Y},
              TR_FILL("Difficulty: {1}", tr(difficulty_title(app->settings.difficulty))).text,
              (TextStyle){FACE_HAND, 22, COLOUR_CREAM, ALIGN_RIGHT, .max_width = 400});
    draw_buttons(&app->visit.menu, canvas, BACK, ALIGN_CENTRE);
}

const Screen LEVELS_SCREEN = {lay_out, answer, update, .draw = draw, .enter = enter};
