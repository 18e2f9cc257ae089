#include "app/menu.h"

void menu_add(Menu *menu, MenuItem item) {
    if (menu->count < MENU_MAX_ITEMS) menu->items[menu->count++] = item;
}

static int item_under(const Menu *menu, Vec2 pointer) {
    for (int i = 0; i < menu->count; i++)
        if (!menu->items[i].scrolled_out && rect_contains(menu->items[i].rect, pointer)) return i;
    return -1;
}

// The nearest item that way, preferring one that is in line. Past the last, it comes round again.
static int item_toward(const Menu *menu, Vec2 direction) {
    const float round_again = 1e4f;
    Vec2 from = rect_centre(menu->items[menu->focus].rect);
    int best = menu->focus;
    float best_cost = FLT_MAX;
    for (int i = 0; i < menu->count; i++) {
        Vec2 offset = vec2_sub(rect_centre(menu->items[i].rect), from);
        float along = vec2_dot(offset, direction), aside = fabsf(vec2_cross(offset, direction));
        if (fabsf(along) < 1) continue;
        float cost = along + 2 * aside + (along < 0 ? round_again : 0);
        // Up and down never skip a row, however far aside its items are.
        if (direction.y != 0) cost -= 1.95f * aside;
        if (cost < best_cost) {
            best_cost = cost;
            best = i;
        }
    }
    return best;
}

static MenuAnswer respond(Menu *menu, const Input *input, Vec2 pointer) {
    bool clicked = input_pressed(input, ACTION_MENU_CLICK);
    if (input_pressed(input, ACTION_MENU_BACK)) return (MenuAnswer){MENU_BACK};
    if (input_pressed(input, ACTION_MENU_CONFIRM)) return (MenuAnswer){MENU_CHOSEN};
    if (menu->count == 0) return (MenuAnswer){clicked ? MENU_CHOSEN : MENU_NOTHING};

    int before = menu->focus, under = item_under(menu, pointer);
    if (!action_in(input_held(input), ACTION_MENU_CLICK)) menu->dragging = false;
    if (under >= 0 && !menu->dragging && (input->pointer_moved || clicked)) menu->focus = under;
    const MenuItem *item = &menu->items[menu->focus];

    if (clicked && under >= 0) {
        if (item->track.width == 0) return (MenuAnswer){MENU_CHOSEN};
        menu->dragging = rect_contains(rect_inset(item->track, -20), pointer);
    }
    if (menu->dragging && (clicked || input->pointer_moved))
        return (MenuAnswer){MENU_DRAGGED,
                            .share = saturate((pointer.x - item->track.x) / item->track.width)};

    ActionSet steps = menu->dragging ? 0 : input->pressed | input->repeated;
    int across = action_in(steps, ACTION_MENU_RIGHT) - action_in(steps, ACTION_MENU_LEFT);
    int down = action_in(steps, ACTION_MENU_DOWN) - action_in(steps, ACTION_MENU_UP);
    if (down != 0)
        menu->focus = item_toward(menu, (Vec2){0, (float)down});
    else if (across != 0 && item->adjustable)
        return (MenuAnswer){MENU_ADJUSTED, .step = across};
    else if (across != 0)
        menu->focus = item_toward(menu, (Vec2){(float)across, 0});
    return (MenuAnswer){menu->focus != before ? MENU_MOVED : MENU_NOTHING};
}

MenuAnswer menu_update(Menu *menu, const Input *input, Vec2 pointer) {
    MenuAnswer answer = respond(menu, input, pointer);
    answer.id = menu->items[menu->focus].id;
    return answer;
}
