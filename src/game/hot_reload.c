#include "game/hot_reload.h"

#include "assets/mods/mods.h"
#include "generate/generate.h"
#include "level/level_file.h"
#include "os/log.h"
#include "ui/error_text.h"
#include "ui/widgets/widgets.h"

#define LOOK_EVERY_S 0.04f
// The maker is waiting, and every frame of the old level would only hold up the new one.
#define LOADING_S_PER_FRAME 0.8

static uint64_t stamp_level(const HotReload *reload) {
    uint64_t stamp = 0;
    for (uint32_t i = 0; i < reload->files.count; i++)
        stamp = stamp * 31 + file_stamp(reload->files.items[i]);
    if (!error_is_set(&reload->error)) return stamp;
    // The cure may be a tileset that has yet to be put there.
    Arena scratch = {0};
    stamp += file_stamp(path_beside(&scratch, reload->files.items[0], "."));
    arena_free(&scratch);
    return stamp;
}

static Stamps stamps_now(const HotReload *reload, const SearchPath *search) {
    Arena scratch = {0};
    const char *mod = mods_entered(search);
    // What has been unpacked never changes, and its archive is among the level's files.
    bool is_unpacked = mod && mod_cache_slot(&scratch, search, mod);
    arena_free(&scratch);
    return (Stamps){stamp_level(reload), is_unpacked ? 0 : mod_stamp(mod)};
}

static bool are_same(Stamps a, Stamps b) { return a.level == b.level && a.mod == b.mod; }

void hot_reload_free(HotReload *reload) {
    run_close(reload->next);
    arena_free(&reload->arena);
    *reload = (HotReload){0};
}

// Finds what the level is made of now, and whether it can be read.
static void read_level(HotReload *reload, const SearchPath *search, const char *name) {
    hot_reload_free(reload);
    LevelNotes notes;
    level_load_noting(&reload->arena, search, name, &(Level){0}, &notes, &reload->error);
    reload->files = notes.files;
    if (notes.files.count == 0)
        *ARRAY_PUSH(&reload->arena, &reload->files) = arena_format(&reload->arena, "%s", name);
    reload->warning = notes.warnings.count > 0 ? notes.warnings.items[0] : NULL;
    reload->read = reload->seen = stamps_now(reload, search);
}

void hot_reload_follow(HotReload *reload, const Run *run) {
    hot_reload_free(reload);
    if (run && run->desc.kind == RUN_PLAYED && campaign_index(run->desc.name) == NOT_IN_CAMPAIGN &&
        !generate_is_name(run->desc.name))
        read_level(reload, run->desc.search, run->desc.name);
}

// A map that is still being written cannot be read, which is no news until it has settled.
static void begin_loading(HotReload *reload, RunDesc desc, bool settled) {
    HotReload fresh = {0};
    read_level(&fresh, desc.search, desc.name);
    bool torn = !are_same(stamps_now(reload, desc.search), reload->seen);
    if (torn || (error_is_set(&fresh.error) && !settled)) {
        hot_reload_free(&fresh);
        return;
    }
    hot_reload_free(reload);
    *reload = fresh;
    if (!error_is_set(&reload->error)) reload->next = run_open(desc, &reload->error);
    if (!reload->next) warn("%s", reload->error.message);
}

// Half a model may well be readable, so the mod's files must stay the same from one look to the
// next. The level's own are tried at once.
static void look(HotReload *reload, RunDesc desc) {
    Stamps now = stamps_now(reload, desc.search), before = reload->seen;
    reload->seen = now;
    if (!are_same(now, reload->read) && now.mod == before.mod)
        begin_loading(reload, desc, now.level == before.level);
}

Run *hot_reload_frame(HotReload *reload, const Run *run, double (*clock_s)(void), float elapsed_s) {
    if (reload->files.count == 0) return NULL;
    reload->since_look_s += elapsed_s;
    if (!reload->next && reload->since_look_s >= LOOK_EVERY_S) {
        reload->since_look_s = 0;
        look(reload, run->desc);
    }
    Run *next = reload->next;
    if (!next || !run_load_for(next, clock_s, LOADING_S_PER_FRAME)) return NULL;
    reload->next = NULL;
    return next;
}

void hot_reload_draw(const HotReload *reload, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    if (reload->next) {
        Rect bar = rect_around((Vec2){CANVAS_WIDTH / 2.0f, canvas->window.y + 12}, 220, 3);
        draw_progress(canvas, bar, reload->next->loaded);
    }
    if (!error_is_set(&reload->error)) return;
    Phrase cause = error_text(language, reload->error.message);
    // Narrow enough to leave the HUD's corners in view.
    const char *news = tr(language, "This save cannot be read, so the last good level goes on.");
    TextStyle heading = {FACE_BOOK, 24, COLOUR_RED_INK, ALIGN_CENTRE, .leading_em = 1.1f};
    TextStyle style = {FACE_LABEL, 17, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.3f};
    Rect top = {-330, 16, 660, 80};
    Rect words = {top.x, 22 + text_paragraph_extent(canvas, top, news, heading).y, top.width, 160};
    float height = words.y + text_paragraph_extent(canvas, words, cause.text, style).y + 18;
    Canvas slip = canvas_at(canvas, (Vec2){CANVAS_WIDTH / 2.0f, canvas->window.y + 14}, 0, 1);
    draw_slip(&slip, (Rect){-356, 0, 712, height}, (Rgba8){255, 226, 214, 255});
    text_paragraph(&slip, top, news, heading);
    text_paragraph(&slip, words, cause.text, style);
}
