#include "platform/sdl/desktop.h"

#include <signal.h>
#include <threads.h>

#include "assets/mods/mods.h"
#include "os/file.h"
#include "os/log.h"
#include "platform/sdl/display.h"
#include "platform/sdl/events.h"
#include "platform/sdl/language.h"

// SDL turns these into its quit event, but only if they are not ignored, as a shell has them for
// `command &`.
static void quit_on_signals(void) {
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    SDL_InitSubSystem(SDL_INIT_EVENTS);
}

static void set_icon(const Window *window, const SearchPath *search) {
    Arena arena = {0};
    Image icon;
    if (image_load(&arena, data_path(&arena, search, "ui/icon.png"), &icon, &(Error){0})) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
            icon.rgba, icon.width, icon.height, 32, 4 * icon.width, SDL_PIXELFORMAT_RGBA32);
        if (surface) SDL_SetWindowIcon(window->sdl, surface);
        SDL_FreeSurface(surface);
    }
    arena_free(&arena);
}

// Changes only what differs from `granted`, which is NULL the first time.
static void grant(const Window *window, App *app, FrameResult *result, const FrameResult *granted) {
    FrameResult before = granted ? *granted : (FrameResult){.vsync = !result->vsync};
    if (result->capture_mouse != before.capture_mouse &&
        SDL_SetRelativeMouseMode(result->capture_mouse ? SDL_TRUE : SDL_FALSE) != 0)
        warn("the mouse cannot be captured: %s", SDL_GetError());
    if (result->vsync != before.vsync) SDL_GL_SetSwapInterval(result->vsync);
    if (result->share_text) {
        bool copied = SDL_SetClipboardText(result->share_text) == 0;
        if (!copied) warn("the clipboard cannot be written: %s", SDL_GetError());
        app_shared(app, copied);
    }

    bool new_mode = result->mode.width_px != before.mode.width_px ||
                    result->mode.height_px != before.mode.height_px;
    if ((result->full_screen != before.full_screen || (result->full_screen && new_mode)) &&
        !display_set_full_screen(window, result->full_screen, result->mode)) {
        app_set_full_screen(app, false);
        result->full_screen = false;
    }
}

static double clock_s(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void rest_after_frame(PaceFacts facts) {
    Rest rest = pace_rest(facts);
    // SDL_Delay counts whole milliseconds, which would turn a cap of 144 into 166.
    if (rest.pace_s > 0) thrd_sleep(&(struct timespec){.tv_nsec = (long)(1e9 * rest.pace_s)}, NULL);
    if (rest.doze_s > 0) SDL_WaitEventTimeout(NULL, (int)(1000 * rest.doze_s));
}

static void run_frames(const Window *window, App *app) {
    Pads pads;
    pads_open(&pads);
    FrameResult granted = {0};
    double frame_began_s = clock_s(), touched_s = frame_began_s;
    for (bool first = true; !granted.quit; first = false) {
        double now_s = clock_s();
        EventsSeen seen = events_pass_on(app, &pads);
        if (seen.quit) return;
        if (seen.stirred) touched_s = now_s;
        PaceFacts facts = {.untouched_s = now_s - touched_s,
                           .refresh_hz = display_refresh_hz(window),
                           .in_menu = granted.in_menu,
                           .minimised = SDL_GetWindowFlags(window->sdl) &
                                        (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)};
        app_set_refresh_rate(app, facts.refresh_hz);
        app_set_drawing(app, pace_drawing(facts));
        int width_px, height_px;
        SDL_GL_GetDrawableSize(window->sdl, &width_px, &height_px);
        FrameResult result = app_frame(app, now_s - frame_began_s, width_px, height_px);
        frame_began_s = now_s;
        if (!result.undrawn) SDL_GL_SwapWindow(window->sdl);
        if (result.save) app_save_in_background(app);
        pads_rumble(&pads, result.rumble);
        grant(window, app, &result, first ? NULL : &granted);
        granted = result;

        facts.spent_s = clock_s() - now_s;
        facts.frame_cap_hz = result.frame_cap_hz;
        facts.no_vsync = !result.vsync;
        facts.in_menu = result.in_menu;
        facts.undrawn = result.undrawn;
        rest_after_frame(facts);
    }
}

bool desktop_play(const AppDesc *desc, DesktopOptions options, Error *error) {
    quit_on_signals();
    App *app = app_create(desc, error);
    if (!app) {
        SDL_Quit();
        return false;
    }
    Window window;
    if (!window_open(&window, (WindowOptions){options.width_px, options.height_px}, error)) {
        app_destroy(app, error);
        return false;
    }
    set_icon(&window, desc->search);
    // An input method would open its own window over the game when a key is held.
    SDL_StopTextInput();

    events_name_keys(app_input(app));
    options.devices.clock_s = clock_s;
    options.devices.paces_frames = true;
    system_language(options.devices.language, sizeof options.devices.language);
    DisplayMode modes[MAX_DISPLAY_MODES];
    options.devices.modes = modes;
    options.devices.mode_count = display_list_modes(&window, modes);
    bool connected = app_connect(app, &options.devices, error);
    if (connected) run_frames(&window, app);
    bool finished = app_destroy(app, error);
    window_close(&window);
    return connected && finished;
}
