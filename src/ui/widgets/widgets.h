// widgets.h: the pieces that several screens are put together from.
#pragma once

#include "ui/screen.h"
#include "ui/text/prompt.h"

#define MIDDLE ((Vec2){CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f})
#define FOOT_Y 680.0f // where a screen's row of buttons or its hint goes

// For Screen.guard_s: of a menu, of a page that is found, and of the end of a run.
#define MENU_GUARD_S 0.4f
#define PAGE_GUARD_S 1.0f
#define RUN_END_GUARD_S 1.5f

typedef struct {
    int id;
    const char *label; // in English
} Choice;

// Buttons one below another from `first`, or side by side and centred on the foot of the screen.
void add_button_column(Menu *menu, const Choice *choices, int count, Rect first);
void add_button_row(Menu *menu, const Choice *choices, int count);
void add_back_button(Menu *menu, int id);
Rect foot_button_rect(const Menu *menu, float centre_x, float width);

// Draws the menu's items from `first` on as buttons: plain words, on a slip for the one in focus.
// For touch, each is on a plate.
void draw_buttons(const Menu *menu, const Canvas *canvas, int first, Align align);

// The same for an item on paper: a wash of colour with a quill beside it.
void draw_focus_on_paper(const Canvas *canvas, Rect rect);

// A line under a row on paper, which shows a finger where the row ends. Only for touch.
void draw_row_rule(const Menu *menu, const Canvas *canvas, Rect row);

// A shape as well as a colour, for those who cannot tell red from ink.
void draw_warning(const Canvas *canvas, Vec2 centre, float radius);

// Darkens the world so that paper stands out from it. In the menus, where there may be no world
// yet, the title's card stands in for one.
void draw_scrim(const ScreenContext *context, const Canvas *canvas, float opacity);

// The card of the present run, loaded if need be.
const Card *card_of_level(const ScreenContext *context);

// A canvas for paper that slides up into place as the screen opens.
Canvas canvas_arriving(const ScreenContext *context, const Canvas *canvas, Vec2 at);

// A prompt at the foot of the screen, in which {1} is confirm and {2} is back.
void draw_hint(const ScreenContext *context, const Canvas *canvas, const char *english);

// A thin line that fills from 0 to 1.
void draw_progress(const Canvas *canvas, Rect rect, float share);

// A heading with an ornamented rule under it.
void draw_heading(const Canvas *canvas, Vec2 at, const char *text, float size, float max_width,
                  Rgba8 colour);

// A dotted line that leads the eye along a row of a form.
void draw_leader(const Canvas *canvas, float from_x, float to_x, float y);

// True on the one tick at which the screen's age reaches a time.
static inline bool moment_is(const ScreenContext *context, float time_s) {
    return context->self->age_ticks == SECONDS_TO_TICKS(time_s);
}

// The `answer` of a screen that only waits to be closed.
void answer_by_going_back(ScreenContext *context, MenuAnswer answer);

// The `update` of a menu behind which the title's scene may still be loading.
void load_menus(ScreenContext *context);

// "3 levels, 12,500 points"
Phrase shift_summary(const Catalogue *language, Shift shift);
