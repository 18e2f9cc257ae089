#include "ui/menu.h"

void menu_add(Menu *menu, MenuItem item) {
    if (menu->count < MENU_MAX_ITEMS) menu->items[menu->count++] = item;
}

static int item_under(const Menu *menu, Vec2 pointer) {
    for (int i = 0; i < menu->count; i++)
        if (!menu->items[i].scrolled_out && rect_contains(menu->items[i].rect, pointer)) return i;
    return -1;
}

static bool has_track(const MenuItem *item) { return item->track.width + item->track.height > 0; }

const MenuItem *menu_track_at(const Menu *menu, Vec2 at) {
    int under = item_under(menu, at);
    if (under < 0 || !has_track(&menu->items[under])) return NULL;
    const MenuItem *item = &menu->items[under];
    Rect grip = rect_inset(item->track, menu->for_touch ? -TOUCH_TARGET / 2 : -20);
    return item->pointer_only || rect_contains(grip, at) ? item : NULL;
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
        if (fabsf(along) < 1 || menu->items[i].pointer_only) continue;
        // Up and down never skip a row, however far aside its items are; left and right keep to it.
        float cost = along + (direction.y != 0 ? 0.05f : 8) * aside + (along < 0 ? round_again : 0);
        if (cost < best_cost) {
            best_cost = cost;
            best = i;
        }
    }
    return best;
}

static int item_in_order(const Menu *menu, int step) {
    int next = menu->focus;
    do next = (next + menu->count + step) % menu->count;
    while (menu->items[next].pointer_only);
    return next;
}

static MenuAnswer respond_to_pointer(Menu *menu, const Input *input) {
    bool clicked = input_pressed(input, ACTION_MENU_CLICK);
    int under = item_under(menu, menu->pointer);
    if (under >= 0 && under != menu->focus && menu->items[under].drastic && !input->pointer_moved)
        under = -1;
    if (!action_in(input_held(input), ACTION_MENU_CLICK)) menu->dragging = false;
    if (under >= 0 && !menu->dragging && (input->pointer_moved || clicked)) menu->focus = under;
    const MenuItem *item = &menu->items[menu->focus];

    Vec2 along = {item->track.width, item->track.height};
    if (clicked && under >= 0) {
        if (!has_track(item)) return (MenuAnswer){MENU_CHOSEN};
        menu->dragging = menu_track_at(menu, menu->pointer) != NULL;
    }
    if (!menu->dragging || !(clicked || input->pointer_moved)) return (MenuAnswer){MENU_NOTHING};
    Vec2 offset = vec2_sub(menu->pointer, (Vec2){item->track.x, item->track.y});
    return (MenuAnswer){MENU_DRAGGED,
                        .share = saturate(vec2_dot(offset, along) / vec2_dot(along, along))};
}

static MenuAnswer respond_as_form(const Input *input) {
    int tab =
        input_pressed(input, ACTION_MENU_NEXT_TAB) - input_pressed(input, ACTION_MENU_PREVIOUS_TAB);
    int wheel = (input->struck == KEY_WHEEL_DOWN) - (input->struck == KEY_WHEEL_UP);
    if (tab != 0) return (MenuAnswer){MENU_TABBED, .step = tab};
    if (wheel != 0) return (MenuAnswer){MENU_SCROLLED, .step = wheel};
    return (MenuAnswer){input_pressed(input, ACTION_MENU_CLEAR) ? MENU_CLEARED : MENU_NOTHING};
}

static MenuAnswer respond_to_keys(Menu *menu, const Input *input) {
    MenuAnswer answer = menu->is_form ? respond_as_form(input) : (MenuAnswer){MENU_NOTHING};
    if (answer.verb != MENU_NOTHING) return answer;
    ActionSet steps = input->pressed | input->repeated;
    int across = action_in(steps, ACTION_MENU_RIGHT) - action_in(steps, ACTION_MENU_LEFT);
    int down = action_in(steps, ACTION_MENU_DOWN) - action_in(steps, ACTION_MENU_UP);
    if (down != 0)
        menu->focus =
            menu->in_order ? item_in_order(menu, down) : item_toward(menu, (Vec2){0, (float)down});
    else if (across != 0 && menu->items[menu->focus].adjustable)
        return (MenuAnswer){MENU_ADJUSTED, .step = across};
    else if (across != 0 && !menu->is_form)
        menu->focus = item_toward(menu, (Vec2){(float)across, 0});
    return answer;
}

static MenuAnswer respond(Menu *menu, const Input *input) {
    if (menu->listening) {
        menu->listening = input->struck == KEY_NONE;
        return (MenuAnswer){menu->listening ? MENU_NOTHING : MENU_HEARD};
    }
    if (input_pressed(input, ACTION_MENU_BACK)) return (MenuAnswer){MENU_BACK};
    if (input_pressed(input, ACTION_MENU_CONFIRM)) return (MenuAnswer){MENU_CHOSEN};
    if (menu->count == 0)
        return (MenuAnswer){input_pressed(input, ACTION_MENU_CLICK) ? MENU_CHOSEN : MENU_NOTHING};

    int before = menu->focus;
    MenuAnswer answer = respond_to_pointer(menu, input);
    bool by_pointer = answer.verb != MENU_NOTHING || menu->focus != before;
    if (answer.verb == MENU_NOTHING && !menu->dragging) answer = respond_to_keys(menu, input);
    if (answer.verb == MENU_NOTHING && menu->focus != before) answer.verb = MENU_MOVED;
    answer.by_pointer = by_pointer;
    return answer;
}

MenuAnswer menu_update(Menu *menu, const Input *input, Vec2 pointer) {
    menu->pointer = pointer;
    MenuAnswer answer = respond(menu, input);
    answer.id = menu->items[menu->focus].id;
    answer.key = input->struck;
    return answer;
}
