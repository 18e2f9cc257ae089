// The picture and the sound, which in a browser come and go while the game runs.
#include "platform/web/browser.h"

#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

// The music's own. Web Audio would resample each of its blocks by itself, and click between them.
enum { MIXING_RATE_HZ = 32000 };

static double clock_s(void) { return emscripten_get_now() / 1000; }

bool browser_connect(Page *page, const char *language, Error *error) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = false;
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#canvas", &attributes);
    if (context <= 0) return FAIL(error, "the browser would not give it WebGL 2");
    emscripten_webgl_make_context_current(context);

    Devices devices = {.suggest_quality = true, .silent = true, .clock_s = clock_s};
    snprintf(devices.language, sizeof devices.language, "%.*s", (int)strcspn(language, "-"),
             language);
    return app_connect(page->app, &devices, error);
}

void browser_start_sound(Page *page) { app_start_sound(page->app, MIXING_RATE_HZ); }

void browser_feed_sound(Page *page) { app_feed_sound(page->app); }

// While the context is lost, deleting what it held is harmless; afterwards it would be an error.
void browser_drop_graphics(Page *page) { app_drop_graphics(page->app); }

const char *browser_restore_graphics(Page *page) {
    Error error = {0};
    app_restore_graphics(page->app, &error);
    return arena_format(browser_reply_arena(page), "%s", error.message);
}

void browser_toggle_full_screen(Page *page) {
    app_set_full_screen(page->app, !page->result.full_screen);
}

void browser_lose_full_screen(Page *page) { app_set_full_screen(page->app, false); }
