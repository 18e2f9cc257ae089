#include "platform/desktop.h"

#include <signal.h>

#include "app/pace.h"
#include "base/file.h"
#include "platform/window.h"

static volatile sig_atomic_t asked_to_stop;

static void ask_to_stop(int signal_number) {
    (void)signal_number;
    asked_to_stop = 1;
}

// SDL's own handlers are left out where a shell has ignored the signal, as it does for `command &`.
static void catch_signals(void) {
    struct sigaction action = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

// SDL's scancodes are USB HID usage numbers, as Keys are.
static const char *printed_on(Key key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
}

static void set_icon(const Window *window) {
    Arena arena = {0};
    Image icon;
    if (image_load(&arena, data_path(&arena, "ui/icon.png"), &icon, &(Error){0})) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
            icon.rgba, icon.width, icon.height, 32, 4 * icon.width, SDL_PIXELFORMAT_RGBA32);
        if (surface) SDL_SetWindowIcon(window->sdl, surface);
        SDL_FreeSurface(surface);
    }
    arena_free(&arena);
}

// On a high-density display the window's own units are larger than its pixels.
static Vec2 window_to_px(const Window *window, int x, int y) {
    int width, width_px;
    SDL_GetWindowSize(window->sdl, &width, NULL);
    SDL_GL_GetDrawableSize(window->sdl, &width_px, NULL);
    return vec2_scale((Vec2){(float)x, (float)y}, (float)width_px / (float)max_int(width, 1));
}

static void pass_on(const Window *window, const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_QUIT: asked_to_stop = 1; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        SDL_Scancode code = event->key.keysym.scancode;
        // Alt+Tab is meant for the desktop, and not for the journal.
        bool for_desktop =
            event->type == SDL_KEYDOWN && event->key.keysym.mod & (KMOD_ALT | KMOD_GUI);
        if ((int)code < KEYBOARD_KEY_COUNT && !for_desktop)
            input_key(input, (Key)code, event->type == SDL_KEYDOWN);
        break;
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button <= SDL_BUTTON_RIGHT)
            input_key(input, KEY_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                      event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y == 0) break;
        input_key(input, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, true);
        input_key(input, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, false);
        break;
    case SDL_MOUSEMOTION:
        if (SDL_GetRelativeMouseMode())
            input_look(input, (Vec2){(float)event->motion.xrel, (float)event->motion.yrel});
        else
            input_point(input, window_to_px(window, event->motion.x, event->motion.y));
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) input_focus(input, false);
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) input_focus(input, true);
        break;
    default: break;
    }
}

static void grant(const Window *window, AppWishes wishes, AppWishes granted) {
    if (wishes.capture_mouse != granted.capture_mouse &&
        SDL_SetRelativeMouseMode(wishes.capture_mouse ? SDL_TRUE : SDL_FALSE) != 0)
        warn("the mouse cannot be captured: %s", SDL_GetError());
    if (wishes.full_screen != granted.full_screen)
        SDL_SetWindowFullscreen(window->sdl,
                                wishes.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static double clock_s(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void rest_after_frame(const Window *window, PaceFacts facts) {
    SDL_DisplayMode mode;
    if (SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode) == 0)
        facts.refresh_hz = mode.refresh_rate;
    facts.minimised = SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_MINIMIZED;
    Rest rest = pace_rest(facts);
    if (rest.pace_s > 0) SDL_Delay((uint32_t)(1000 * rest.pace_s));
    if (rest.doze_s > 0) SDL_WaitEventTimeout(NULL, (int)(1000 * rest.doze_s));
}

static void run_frames(const Window *window, App *app) {
    SDL_GL_SetSwapInterval(1);
    AppWishes granted = {0};
    double frame_began_s = clock_s(), touched_s = frame_began_s;
    while (!granted.quit && !asked_to_stop) {
        for (SDL_Event event; SDL_PollEvent(&event); touched_s = clock_s())
            pass_on(window, &event, app_input(app));
        int width_px, height_px;
        SDL_GL_GetDrawableSize(window->sdl, &width_px, &height_px);
        double now_s = clock_s();
        AppWishes wishes = app_frame(app, now_s - frame_began_s, width_px, height_px);
        frame_began_s = now_s;
        SDL_GL_SwapWindow(window->sdl);
        grant(window, wishes, granted);
        granted = wishes;
        rest_after_frame(window, (PaceFacts){.spent_s = clock_s() - now_s,
                                             .untouched_s = now_s - touched_s,
                                             .in_menu = wishes.in_menu});
    }
}

bool desktop_play(const AppDesc *desc, DesktopOptions options, Error *error) {
    catch_signals();
    App *app = app_create(desc, error);
    if (!app) return false;
    Window window;
    if (!window_open(&window, (WindowOptions){options.width_px, options.height_px}, error)) {
        app_destroy(app, error);
        return false;
    }
    set_icon(&window);
    // An input method would open its own window over the game when a key is held.
    SDL_StopTextInput();

    options.devices.key_name = printed_on;
    options.devices.clock_s = clock_s;
    bool connected = app_connect(app, &options.devices, error);
    if (connected) run_frames(&window, app);
    bool finished = app_destroy(app, error);
    window_close(&window);
    return connected && finished;
}
