// The level select: two rows of postcards.
#include "app/screens/widgets.h"

enum { BACK = CAMPAIGN_LENGTH };
#define POSTCARD_WIDTH 272.0f
#define POSTCARD_HEIGHT 208.0f

static void enter(App *app) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        int column = i % LEVELS_PER_WORLD, row = i / LEVELS_PER_WORLD;
        Vec2 centre = {MIDDLE.x + 294 * ((float)column - 1.5f), 206 + 304 * (float)row};
        menu_add(&app->visit.menu,
                 (MenuItem){i, "", rect_around(centre, POSTCARD_WIDTH, POSTCARD_HEIGHT)});
    }
    add_back_button(&app->visit.menu, BACK);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN && answer.id != BACK)
        app_start_level(app, CAMPAIGN_NAMES[answer.id]);
    else
        answer_by_going_back(app, answer);
}

static void update(App *app) { backdrop_load_step(app); }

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
    canvas_outline(&card, picture, 1.5f, COLOUR_INK);

    float y = paper.y + 179;
    text_draw(&card, (Vec2){picture.x + 4, y}, phrase_number(index + 1).text,
              (TextStyle){FACE_STAMP, 18, COLOUR_RED_INK});
    text_draw(&card, (Vec2){picture.x + 26, y}, tr(chapter->title.text),
              (TextStyle){FACE_BOOK, 24, COLOUR_INK, .max_width = 218});
    for (int star = 0; star < 3 && chapter->best_stars > 0; star++)
        draw_icon(&card, star < chapter->best_stars ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){picture.x + 170 + 28 * (float)star, picture.y + 122}, 30, COLOUR_UNTINTED);
    if (focused)
        draw_icon(&card, "ui/quill.png", (Vec2){-paper.x - 4, y - 10}, 58, COLOUR_UNTINTED);
}

static void draw(App *app, const Canvas *canvas) {
    draw_veil(app, canvas, 0.78f);
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        if (i % LEVELS_PER_WORLD == 0)
            draw_heading(canvas, (Vec2){MIDDLE.x, app->visit.menu.items[i].rect.y - 54},
                         tr(campaign_world_name(i)), 34, 600, COLOUR_CREAM);
        draw_postcard(app, canvas, i);
    }
    draw_buttons(&app->visit.menu, canvas, BACK, ALIGN_CENTRE);
}

const Screen LEVELS_SCREEN = {enter, answer, update, .draw = draw};
