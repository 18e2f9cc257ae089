#include "platform/sdl/pads.h"

#include "base/arena.h"
#include "base/error.h"
#include "os/log.h"

#define DELIBERATE_TILT 0.5f
#define RUMBLE_MS 150

static const Key BUTTON_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_PAD_SOUTH,
    [SDL_CONTROLLER_BUTTON_B] = KEY_PAD_EAST,
    [SDL_CONTROLLER_BUTTON_X] = KEY_PAD_WEST,
    [SDL_CONTROLLER_BUTTON_Y] = KEY_PAD_NORTH,
    [SDL_CONTROLLER_BUTTON_BACK] = KEY_PAD_SELECT,
    [SDL_CONTROLLER_BUTTON_START] = KEY_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = KEY_PAD_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = KEY_PAD_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = KEY_PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_PAD_RIGHT,
};

void pads_open(Pads *pads) {
    *pads = (Pads){0};
    // Otherwise a Nintendo pad's buttons go by their letters, which are in other places.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        warn("pads cannot be used: %s", SDL_GetError());
}

static PadFamily family_of(SDL_GameController *pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PAD_PLAYSTATION;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PAD_NINTENDO;
    default: return PAD_XBOX;
    }
}

static float axis(const Pads *pads, SDL_GameControllerAxis which) {
    return (float)SDL_GameControllerGetAxis(pads->active, which) / SDL_JOYSTICK_AXIS_MAX;
}

// All at once, so that a slanting push is never seen as a straight one first.
static void read_axes(const Pads *pads, Input *input) {
    input_stick(
        input, STICK_LEFT,
        (Vec2){axis(pads, SDL_CONTROLLER_AXIS_LEFTX), axis(pads, SDL_CONTROLLER_AXIS_LEFTY)});
    input_stick(
        input, STICK_RIGHT,
        (Vec2){axis(pads, SDL_CONTROLLER_AXIS_RIGHTX), axis(pads, SDL_CONTROLLER_AXIS_RIGHTY)});
    input_trigger(input, KEY_PAD_LEFT_TRIGGER, axis(pads, SDL_CONTROLLER_AXIS_TRIGGERLEFT));
    input_trigger(input, KEY_PAD_RIGHT_TRIGGER, axis(pads, SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
}

static void take_charge(Pads *pads, SDL_GameController *pad, Input *input) {
    if (!pad || pad == pads->active) return;
    pads->active = pad;
    input_pad_family(input, family_of(pad));
    read_axes(pads, input);
}

bool pads_pass_on(Pads *pads, const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: {
        SDL_GameController *pad = SDL_GameControllerOpen(event->cdevice.which);
        if (!pad) warn("a pad cannot be opened: %s", SDL_GetError());
        if (!pads->active) take_charge(pads, pad, input);
        return true;
    }
    case SDL_CONTROLLERDEVICEREMOVED: {
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->cdevice.which);
        if (!pad) return false;
        if (pad == pads->active) {
            pads->active = NULL;
            input_pad_lost(input);
        }
        SDL_GameControllerClose(pad);
        return true;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
        if (down) take_charge(pads, SDL_GameControllerFromInstanceID(event->cbutton.which), input);
        if (event->cbutton.button < COUNT_OF(BUTTON_KEYS))
            input_key(input, BUTTON_KEYS[event->cbutton.button], down);
        return true;
    }
    case SDL_CONTROLLERAXISMOTION: {
        bool deliberate = abs(event->caxis.value) > DELIBERATE_TILT * SDL_JOYSTICK_AXIS_MAX;
        if (deliberate)
            take_charge(pads, SDL_GameControllerFromInstanceID(event->caxis.which), input);
        if (pads->active) read_axes(pads, input);
        return deliberate;
    }
    default: return false;
    }
}

void pads_rumble(Pads *pads, Rumble rumble) {
    bool wanted = rumble.heavy > 0 || rumble.light > 0;
    if (pads->active && (wanted || pads->rumbling))
        SDL_GameControllerRumble(pads->active, (uint16_t)(UINT16_MAX * saturate(rumble.heavy)),
                                 (uint16_t)(UINT16_MAX * saturate(rumble.light)), RUMBLE_MS);
    pads->rumbling = wanted;
}
