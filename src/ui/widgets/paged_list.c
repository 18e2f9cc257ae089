#include "ui/widgets/paged_list.h"

enum { BACK = -1, NEXT_PAGE = -2 };

static int rows_per_page(const App *app, PagedList list) {
    return app->visit.menu.for_touch ? (int)(list.area.height / TOUCH_TARGET)
                                     : list.usual_rows_per_page;
}

int paged_list_page_count(const App *app, PagedList list) {
    return (list.count + rows_per_page(app, list) - 1) / rows_per_page(app, list);
}

void paged_list_lay_out(App *app, PagedList list) {
    ScreenState *visit = &app->visit;
    int rows = rows_per_page(app, list), pages = paged_list_page_count(app, list);
    visit->step = clamp_int(visit->step, 0, max_int(pages - 1, 0));
    Rect rect = {list.area.x, list.area.y, list.area.width, list.area.height / (float)rows};
    for (int id = visit->step * rows; id < min_int((visit->step + 1) * rows, list.count); id++) {
        menu_add(&visit->menu, (MenuItem){id, "", rect});
        rect.y += rect.height;
    }
    Choice choices[3];
    int count = 0;
    if (pages > 1) choices[count++] = (Choice){NEXT_PAGE, TR_LATER("Turn the page")};
    if (list.extra_button) choices[count++] = (Choice){PAGED_LIST_EXTRA, list.extra_button};
    choices[count++] = (Choice){BACK, TR_LATER("Back")};
    add_button_row(&visit->menu, choices, count);
}

bool paged_list_answer(App *app, PagedList list, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK) {
        answer_by_going_back(app, answer);
        return false;
    }
    if (answer.id != NEXT_PAGE) return true;
    app->visit.step = (app->visit.step + 1) % paged_list_page_count(app, list);
    app_lay_out(app);
    soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    return false;
}

Phrase paged_list_page_number(const App *app, PagedList list) {
    return TR_FILL("{1} of {2}", phrase_number(app->visit.step + 1).text,
                   phrase_number(paged_list_page_count(app, list)).text);
}

void paged_list_draw_row_backing(const Menu *menu, const Canvas *canvas, int index) {
    if (index == menu->focus) draw_focus_on_paper(canvas, menu->items[index].rect);
    if (menu->items[index + 1].id >= 0) draw_row_rule(menu, canvas, menu->items[index].rect);
}
