// Where the touch controls are, and how they look.
#include "ui/touch.h"

#include "ui/style.h"

// The HUD has the corners and the middle of the top and bottom edges, so these keep to the sides.
// A place is measured from the left or the top, or if it is negative from the right or the bottom.
static const struct {
    const char *label, *icon;
    TouchPlace place;
} BUTTONS[TOUCH_BUTTON_COUNT] = {
    [TOUCH_BEAM] = {TR_LATER("Beam"), "ui/flashlight.png", {{-122, -272}, 80}},
    [TOUCH_DIG] = {TR_LATER("Dig"), "ui/shovel.png", {{-296, -236}, 62}},
    [TOUCH_USE] = {TR_LATER("Use"), "ui/hand.png", {{-252, -392}, 60}},
    [TOUCH_TOOL] = {TR_LATER("Tool"), NULL, {{-404, -330}, 50}},
    [TOUCH_BATTERY] = {TR_LATER("Battery"), "ui/battery.png", {{-92, -432}, 48}},
    [TOUCH_RUN] = {TR_LATER("Run"), NULL, {{-372, -472}, 50}},
    [TOUCH_JOURNAL] = {TR_LATER("Journal"), "ui/page_icon.png", {{188, 250}, 46}},
    [TOUCH_PAUSE] = {TR_LATER("Pause"), NULL, {{72, 250}, 46}},
    [TOUCH_BACK] = {TR_LATER("Back"), NULL, {{64, 64}, 46}},
};
#define STICK_REST ((Vec2){190, -280})

Rect touch_window(int width_px, int height_px) {
    Vec2 from = canvas_point(width_px, height_px, (Vec2){0, 0});
    Vec2 to = canvas_point(width_px, height_px, (Vec2){(float)width_px, (float)height_px});
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static Vec2 in_window(Vec2 place, Rect window) {
    return (Vec2){window.x + place.x + (place.x < 0 ? window.width : 0),
                  window.y + place.y + (place.y < 0 ? window.height : 0)};
}

static bool has_use(const TouchContext *context, TouchButton button) {
    if (!context->player) return button == TOUCH_BACK && context->has_back_button;
    const PlayerSnapshot *player = context->player;
    switch (button) {
    case TOUCH_DIG: return player->has_tool[TOOL_SHOVEL];
    case TOUCH_TOOL: return player->has_tool[TOOL_SHOVEL] || player->has_tool[TOOL_DETECTOR];
    case TOUCH_BATTERY: return player->spare_batteries > 0;
    default: return button != TOUCH_BACK;
    }
}

TouchPlace touch_place(const TouchContext *context, TouchButton button, Rect window) {
    TouchPlace place = BUTTONS[button].place;
    // Larger text makes the HUD's keys and tools taller.
    if (place.centre.y < 0) place.centre.y -= 70 * (context->text_size - 1);
    return (TouchPlace){in_window(place.centre, window),
                        has_use(context, button) ? place.radius : 0};
}

const char *touch_label(TouchButton button) { return BUTTONS[button].label; }

const char *touch_name(Action action) {
    switch (action) {
    case ACTION_FORWARD:
    case ACTION_LEFT:
    case ACTION_BACKWARD:
    case ACTION_RIGHT: return TR_LATER("Left thumb");
    case ACTION_TURN_LEFT:
    case ACTION_TURN_RIGHT:
    case ACTION_LOOK_UP:
    case ACTION_LOOK_DOWN: return TR_LATER("Right thumb");
    case ACTION_SPRINT: return BUTTONS[TOUCH_RUN].label;
    case ACTION_PRIMARY: return BUTTONS[TOUCH_DIG].label;
    case ACTION_BEAM: return BUTTONS[TOUCH_BEAM].label;
    case ACTION_INTERACT: return BUTTONS[TOUCH_USE].label;
    case ACTION_BATTERY: return BUTTONS[TOUCH_BATTERY].label;
    case ACTION_FLASHLIGHT:
    case ACTION_SHOVEL:
    case ACTION_DETECTOR:
    case ACTION_NEXT_TOOL: return BUTTONS[TOUCH_TOOL].label;
    case ACTION_MAP: // which folds out of it
    case ACTION_JOURNAL: return BUTTONS[TOUCH_JOURNAL].label;
    case ACTION_PAUSE: return BUTTONS[TOUCH_PAUSE].label;
    case ACTION_MENU_BACK: return BUTTONS[TOUCH_BACK].label;
    case ACTION_MENU_CONFIRM: return TR_LATER("Tap");
    case ACTION_MENU_UP:
    case ACTION_MENU_DOWN:
    case ACTION_MENU_LEFT:
    case ACTION_MENU_RIGHT: return TR_LATER("Swipe");
    default: return NULL;
    }
}

static const Finger *finger_in_role(const Touch *touch, FingerRole role, TouchButton button) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (touch->fingers[i].role == role && touch->fingers[i].button == button)
            return &touch->fingers[i];
    return NULL;
}

// The tool that the button would take next.
static const char *next_tool_icon(const TouchContext *context) {
    if (!context->player) return "ui/flashlight.png";
    const bool *has = context->player->has_tool;
    if (context->tool < TOOL_SHOVEL && has[TOOL_SHOVEL]) return "ui/shovel.png";
    if (context->tool < TOOL_DETECTOR && has[TOOL_DETECTOR]) return "ui/detector.png";
    return "ui/flashlight.png";
}

// With its point at `tip`; `way` leads from there to the middle of its open end.
static void draw_chevron(const Canvas *canvas, Vec2 tip, Vec2 way) {
    for (int side = -1; side <= 1; side += 2) {
        Vec2 end = vec2_add_scaled(vec2_add(tip, way), (Vec2){-way.y, way.x}, 1.2f * (float)side);
        canvas_line(canvas, tip, end, 6, COLOUR_CREAM);
    }
    canvas_disc(canvas, tip, 3, COLOUR_CREAM);
}

static void draw_emblem(const TouchContext *context, const Canvas *canvas, TouchButton button,
                        float radius) {
    if (button == TOUCH_PAUSE) {
        canvas_box(canvas, (Rect){-13, -15, 9, 30}, 2, COLOUR_CREAM);
        canvas_box(canvas, (Rect){4, -15, 9, 30}, 2, COLOUR_CREAM);
    } else if (button == TOUCH_RUN) {
        draw_chevron(canvas, (Vec2){0, -16}, (Vec2){0, 14});
        draw_chevron(canvas, (Vec2){0, 0}, (Vec2){0, 14});
    } else if (button == TOUCH_BACK) {
        draw_chevron(canvas, (Vec2){-8, 0}, (Vec2){13, 0});
    } else {
        draw_icon(canvas, button == TOUCH_TOOL ? next_tool_icon(context) : BUTTONS[button].icon,
                  (Vec2){0, 0}, 1.05f * radius, COLOUR_UNTINTED);
    }
}

static void draw_plate(const Canvas *canvas, Vec2 centre, float radius, bool lit) {
    enum { SEGMENTS = 40 };
    canvas_disc(canvas, centre, radius,
                lit ? faded(COLOUR_GOLD, 0.45f) : faded(COLOUR_NIGHT, 0.5f));
    for (int i = 0; i < SEGMENTS; i++)
        canvas_line(canvas, vec2_add_scaled(centre, yaw_to_direction(TAU * i / SEGMENTS), radius),
                    vec2_add_scaled(centre, yaw_to_direction(TAU * (i + 1) / SEGMENTS), radius),
                    2.5f, lit ? COLOUR_GOLD : faded(COLOUR_CREAM, 0.6f));
}

static void draw_button(const TouchContext *context, const Canvas *canvas, TouchButton button) {
    TouchPlace place = touch_place(context, button, canvas->window);
    if (place.radius == 0) return;
    bool lit = button == TOUCH_RUN ? context->touch->running
                                   : finger_in_role(context->touch, ROLE_BUTTON, button) != NULL;
    if (button == TOUCH_USE && context->player) lit |= context->player->act.kind != ACT_NONE;
    draw_plate(canvas, place.centre, place.radius, lit);
    Canvas emblem =
        canvas_at(canvas, vec2_add(place.centre, (Vec2){0, -0.22f * place.radius}), 0, 1);
    draw_emblem(context, &emblem, button, place.radius);
    text_draw(canvas, vec2_add(place.centre, (Vec2){0, 0.52f * place.radius}),
              tr(canvas->language, BUTTONS[button].label),
              (TextStyle){FACE_STAMP, 13 + 0.11f * place.radius, COLOUR_CREAM, ALIGN_CENTRE,
                          .max_width = 1.5f * place.radius, .shadow = true});
}

static void draw_stick(const TouchContext *context, const Canvas *canvas) {
    const Finger *thumb = finger_in_role(context->touch, ROLE_STICK, TOUCH_BUTTON_COUNT);
    Vec2 rest = in_window(STICK_REST, canvas->window);
    Canvas stick = canvas_faded(canvas, thumb ? 1 : 0.6f);
    draw_plate(&stick, thumb ? thumb->origin : rest, TOUCH_STICK_RADIUS, false);
    canvas_disc(&stick, thumb ? thumb->at : rest, 36,
                faded(context->touch->running ? COLOUR_GOLD : COLOUR_CREAM, 0.7f));
}

void touch_draw(const TouchContext *context, const Canvas *canvas) {
    if (context->input->device != DEVICE_TOUCH) return;
    if (context->player) draw_stick(context, canvas);
    Canvas usual = canvas_with_usual_text(canvas); // a label has only its button to stand on
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++)
        draw_button(context, &usual, button);
}
