#include "ui/widgets/paged_list.h"

enum { BACK = -1, NEXT_PAGE = -2 };

static int rows_per_page(const ScreenContext *context, PagedList list) {
    return context->self->menu.for_touch ? (int)(list.area.height / TOUCH_TARGET)
                                         : list.usual_rows_per_page;
}

int paged_list_page_count(const ScreenContext *context, PagedList list) {
    return (list.count + rows_per_page(context, list) - 1) / rows_per_page(context, list);
}

void paged_list_lay_out(ScreenContext *context, PagedList list) {
    ScreenState *self = context->self;
    int rows = rows_per_page(context, list), pages = paged_list_page_count(context, list);
    self->step = clamp_int(self->step, 0, max_int(pages - 1, 0));
    Rect rect = {list.area.x, list.area.y, list.area.width, list.area.height / (float)rows};
    for (int id = self->step * rows; id < min_int((self->step + 1) * rows, list.count); id++) {
        menu_add(&self->menu, (MenuItem){id, "", rect});
        rect.y += rect.height;
    }
    Choice choices[3];
    int count = 0;
    if (pages > 1) choices[count++] = (Choice){NEXT_PAGE, TR_LATER("Turn the page")};
    if (list.extra_button) choices[count++] = (Choice){PAGED_LIST_EXTRA, list.extra_button};
    choices[count++] = (Choice){BACK, TR_LATER("Back")};
    add_button_row(&self->menu, choices, count);
}

bool paged_list_answer(ScreenContext *context, PagedList list, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK) {
        answer_by_going_back(context, answer);
        return false;
    }
    if (answer.id != NEXT_PAGE) return true;
    context->self->step = (context->self->step + 1) % paged_list_page_count(context, list);
    screen_lay_out(context);
    request_sound(context, UI_SOUND_PAGE);
    return false;
}

void paged_list_turn_to(ScreenContext *context, PagedList list, int row) {
    context->self->step = row / rows_per_page(context, list);
    context->self->menu.focus = row % rows_per_page(context, list);
}

Phrase paged_list_page_number(const ScreenContext *context, PagedList list) {
    const Catalogue *language = context->language;
    return TR_FILL(language, "{1} of {2}", phrase_number(language, context->self->step + 1).text,
                   phrase_number(language, paged_list_page_count(context, list)).text);
}

void paged_list_draw_row_backing(const Menu *menu, const Canvas *canvas, int index) {
    if (index == menu->focus) draw_focus_on_paper(canvas, menu->items[index].rect);
    if (menu->items[index + 1].id >= 0) draw_row_rule(menu, canvas, menu->items[index].rect);
}
