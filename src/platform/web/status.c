// What overdue.status() shows in the browser's console. The tests wait on it, and read from it
// where things are; they act only as a player does.
#include "platform/web/browser.h"

#include <emscripten/html5.h>
#include <inttypes.h>
#include <string.h>

#include "assets/mods/download.h"
#include "game/app_state.h"
#include "profile/settings/settings_file.h"

#define PUT(out, ...) put_raw((out), arena_format((out)->arena, __VA_ARGS__))

static void put_raw(Writer *out, const char *json) { writer_put(out, json, strlen(json)); }

static void put_text(Writer *out, const char *text) {
    put_raw(out, "\"");
    for (const char *c = text ? text : ""; *c; c++)
        PUT(out, (uint8_t)*c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", (uint8_t)*c);
    put_raw(out, "\"");
}

// Places are on the game's canvas, of which `window` is what shows.
static void put_controls(Writer *out, App *app) {
    TouchContext touch = app_touch_context(app);
    int width_px, height_px;
    emscripten_get_canvas_element_size("#canvas", &width_px, &height_px);
    Rect window = touch_window(width_px, height_px);
    PUT(out, "\"window\":[%g,%g,%g,%g],\"menu\":[", window.x, window.y, window.width,
        window.height);
    const Menu *menu = &app->screens.top.menu;
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        Vec2 at = rect_centre(item->track.width > 0 ? item->track : item->rect);
        Rect rect = item->rect;
        PUT(out, "%s{\"at\":[%g,%g],\"edges\":[%g,%g,%g,%g],\"label\":", i ? "," : "", at.x, at.y,
            rect.x, rect.y, rect.x + rect.width, rect.y + rect.height);
        put_text(out, item->label);
        put_raw(out, "}");
    }
    put_raw(out, "],\"buttons\":[");
    for (TouchButton button = 0, count = 0; button < TOUCH_BUTTON_COUNT; button++) {
        TouchPlace place = touch_place(&touch, button, window);
        if (place.radius > 0)
            PUT(out, "%s{\"at\":[%g,%g],\"label\":\"%s\"}", count++ ? "," : "", place.centre.x,
                place.centre.y, touch_label(button));
    }
    put_raw(out, "],");
}

static void put_run(Writer *out, const Run *run) {
    const Snapshot *now = &run->now;
    const PlayerSnapshot *player = snapshot_player(now);
    put_raw(out, "\"level\":");
    put_text(out, run->desc.name);
    PUT(out, ",\"seed\":\"%" PRIu64 "\",\"tick\":%d,\"at\":[%g,%g],\"yaw\":%g,\"collected\":%d,",
        run->desc.options.seed, now->tick, player->at_m.x, player->at_m.y, player->yaw_rad,
        now->collected);
    PUT(out, "\"beaming\":%d,\"sprinting\":%d,\"tension\":%g,\"slams\":%d,\"finds\":[",
        player->beaming, player->sprinting, player->tension, now->score.feats[FEAT_SLAM]);
    for (uint32_t i = 0, count = 0; i < run->level.things.count; i++) {
        const Thing *thing = &run->level.things.items[i];
        if (thing->kind == THING_ITEM && now->things[i].state != THING_TAKEN)
            PUT(out, "%s[%g,%g]", count++ ? "," : "", thing->place.at_m.x, thing->place.at_m.y);
    }
    put_raw(out, "],");
}

const char *browser_status(Page *page) {
    App *app = page->app;
    Writer out = {browser_reply_arena(page)};
    PUT(&out, "{\"screen\":\"%s\",\"screenTicks\":%d,\"downloaded\":%g,\"drawing\":%d,",
        app->screens.top.screen->name, app->screens.top.age_ticks, download_share(app->desc.search),
        app->display.renderer != NULL);
    PUT(&out, "\"unsaved\":%d,",
        settings_differ(&app->profile.autosave.tried, &app->profile.settings));
    put_controls(&out, app);
    if (app->session.run) put_run(&out, app->session.run);
    put_raw(&out, "\"notice\":");
    put_text(&out, app->notices.count > 0 ? app->notices.items[app->notices.count - 1].text : "");
    writer_put(&out, "}", sizeof "}");
    return (const char *)out.data;
}
