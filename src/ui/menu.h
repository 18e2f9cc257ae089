// menu.h: menus by focus. One item always has it; the arrows move it to the nearest item that way,
// and the pointer moves it by hovering, so keys and mouse can be mixed freely. A menu knows where
// its items are and nothing of how they look or what they do.
#pragma once

#include "input/input.h"
#include "ui/canvas.h"

enum { MENU_MAX_ITEMS = 72 };

// The least width and height of what a finger must hit. It is 44 px on a phone that is on its side
// with only 330 px of its height left by the browser.
#define TOUCH_TARGET 96.0f

typedef struct {
    int id;
    const char *label; // in English
    Rect rect;         // on the canvas
    bool adjustable;   // left and right change its value, and do not move the focus
    Rect track;        // a line across or down, along which the pointer can drag; or empty
    bool scrolled_out; // the arrows reach it, but the pointer cannot
    bool pointer_only; // the other way about
    bool drastic;      // a click is ignored if the item came up under a pointer that has not moved
} MenuItem;

typedef struct {
    MenuItem items[MENU_MAX_ITEMS];
    int count, focus;
    bool dragging;
    Vec2 pointer;   // on the canvas
    bool for_touch; // its items are at least TOUCH_TARGET each way
    bool in_order;  // up and down go through its items in order, wherever they are
    bool is_form;   // it has tabs, scrolls by the wheel, and its items can be cleared
    bool listening; // for any key at all, to bind it
} Menu;

void menu_add(Menu *menu, MenuItem item);

// A row's height, or a button's width, that is `usual` for a mouse.
static inline float menu_target_size(const Menu *menu, float usual) {
    return menu->for_touch ? max_float(usual, TOUCH_TARGET) : usual;
}

// The item whose track a press at this point would take hold of, or NULL.
const MenuItem *menu_track_at(const Menu *menu, Vec2 at);

typedef enum {
    MENU_NOTHING,
    MENU_MOVED,    // the focus is now on `id`
    MENU_CHOSEN,   //
    MENU_ADJUSTED, // by `step`, -1 or 1
    MENU_DRAGGED,  // to `share` of the track
    MENU_BACK,
    MENU_TABBED,   // these three come only from a form: by `step`
    MENU_SCROLLED, // by `step`
    MENU_CLEARED,  //
    MENU_HEARD,    // a key, which ends the listening
} MenuVerb;

typedef struct {
    MenuVerb verb;
    int id; // of the item with the focus
    int step;
    float share;
    Key key; // the one that was pressed, if any
    bool by_pointer;
} MenuAnswer;

// Once a frame. `pointer` is on the canvas. A menu with no items is a screen that waits: confirm,
// or a click anywhere, is MENU_CHOSEN.
MenuAnswer menu_update(Menu *menu, const Input *input, Vec2 pointer);
