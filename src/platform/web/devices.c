// The picture and the sound, which in a browser come and go while the game runs.
#include "platform/web/browser.h"

#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

#include "ui/screen.h"

// The music's own. Web Audio would resample each of its blocks by itself, and click between them.
enum { MIXING_RATE_HZ = 32000 };

static char printed_names[KEYBOARD_KEY_COUNT][8];

static const char *key_name(Key key) {
    return key < KEYBOARD_KEY_COUNT ? printed_names[key] : NULL;
}

void browser_name_key(int key, const char *printed) {
    if (key < 0 || key >= KEYBOARD_KEY_COUNT || strcmp(printed_names[key], printed) == 0) return;
    snprintf(printed_names[key], sizeof printed_names[key], "%s", printed);
    app_input(browser_app)->names_changed = true;
}

static double clock_s(void) { return emscripten_get_now() / 1000; }

bool browser_connect(const char *language, Error *error) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = false;
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#canvas", &attributes);
    if (context <= 0) return FAIL(error, "the browser would not give it WebGL 2");
    emscripten_webgl_make_context_current(context);

    Devices devices = {
        .suggest_quality = true, .silent = true, .key_name = key_name, .clock_s = clock_s};
    snprintf(devices.language, sizeof devices.language, "%.*s", (int)strcspn(language, "-"),
             language);
    return app_connect(browser_app, &devices, error);
}

void browser_start_sound(void) {
    if (browser_app->audio) return;
    browser_app->audio =
        audio_open(&(AudioDesc){.rate_hz = MIXING_RATE_HZ, .search = browser_app->desc.search});
    app_apply_settings(browser_app);
}

void browser_feed_sound(void) {
    if (!browser_app->audio) return;
    browser_app->sound.cue_count = 0; // the last frame has started them
    audio_play(browser_app->audio, &browser_app->sound, 0);
}

// While the context is lost, deleting what it held is harmless; afterwards it would be an error.
void browser_drop_graphics(void) {
    render_destroy(browser_app->renderer);
    browser_app->renderer = NULL;
}

const char *browser_restore_graphics(void) {
    Error error = {0};
    AutoQuality learnt = browser_app->governor; // the machine is no faster than it was
    picture_connect(browser_app, &error);
    browser_app->governor = learnt;
    browser_app->world_drawn = false;
    browser_app->picture_hash = 0; // the canvas is blank, though nothing has changed
    return arena_format(browser_reply_arena(), "%s", error.message);
}

void browser_toggle_full_screen(void) {
    browser_app->settings.full_screen = !browser_app->settings.full_screen;
}

void browser_lose_full_screen(void) { app_lose_full_screen(browser_app); }
