#include "ui/text/glyph_cache.h"

#include <string.h>

#include "base/arena.h"
#include "base/vec.h"

enum { MAX_PAGES = 24, SLOT_BITS = 14, SLOT_COUNT = 1 << SLOT_BITS, SIZE_STEPS_PER_PX = 4 };

typedef struct {
    uint64_t key; // 0 when empty
    CachedGlyph glyph;
} Slot;

typedef struct {
    Texture texture;
    uint32_t changed_in_frame;
} Page;

// Glyphs stand side by side on shelves, which fill one page after another.
struct GlyphCache {
    Arena arena;
    const Fonts *fonts;
    Assets *assets; // for its pages' ids
    uint32_t frame;
    Page pages[MAX_PAGES];
    int page, shelf_x_px, shelf_y_px, shelf_height_px;
    int used_slots;
    Slot slots[SLOT_COUNT];
    uint8_t heavier[256];
};

GlyphCache *glyph_cache_create(const Fonts *fonts, Assets *assets) {
    Arena arena = {0};
    GlyphCache *cache = ARENA_NEW(&arena, GlyphCache, 1);
    cache->arena = arena;
    cache->fonts = fonts;
    cache->assets = assets;
    // Unhinted hairlines cover only part of a pixel, and would look washed out at 720p.
    for (int i = 0; i < 256; i++)
        cache->heavier[i] = (uint8_t)(255 * powf((float)i / 255, 0.72f) + 0.5f);
    return cache;
}

void glyph_cache_destroy(GlyphCache *cache) {
    if (!cache) return;
    Arena arena = cache->arena;
    arena_free(&arena);
}

void glyph_cache_begin_frame(GlyphCache *cache) {
    cache->frame++;
    if (cache->page < MAX_PAGES / 2 && cache->used_slots < SLOT_COUNT / 2) return;
    memset(cache->slots, 0, sizeof cache->slots);
    cache->used_slots = cache->page = 0;
    cache->shelf_x_px = cache->shelf_y_px = cache->shelf_height_px = 0;
}

// Raises the revision once a frame, however many glyphs are added, and widens its band of rows.
static void mark_changed(const GlyphCache *cache, Page *page, int first_row, int row_count) {
    Texture *texture = &page->texture;
    int end_row = first_row + row_count;
    if (page->changed_in_frame == cache->frame && texture->changed_row_count > 0) {
        end_row = max_int(end_row, texture->changed_first_row + texture->changed_row_count);
        first_row = min_int(first_row, texture->changed_first_row);
    } else {
        texture->revision++;
    }
    page->changed_in_frame = cache->frame;
    texture->changed_first_row = first_row;
    texture->changed_row_count = end_row - first_row;
}

// Moves the shelf's cursor to a place with enough room. NULL when there is none.
static Page *make_room(GlyphCache *cache, GlyphBox box) {
    if (box.width_px > GLYPH_PAGE_PX || box.height_px > GLYPH_PAGE_PX) return NULL;
    if (cache->shelf_x_px + box.width_px > GLYPH_PAGE_PX) {
        cache->shelf_y_px += cache->shelf_height_px;
        cache->shelf_x_px = cache->shelf_height_px = 0;
    }
    if (cache->shelf_y_px + box.height_px > GLYPH_PAGE_PX) {
        if (cache->page + 1 == MAX_PAGES) return NULL;
        cache->page++;
        cache->shelf_x_px = cache->shelf_y_px = cache->shelf_height_px = 0;
    }
    Page *page = &cache->pages[cache->page];
    if (!page->texture.pixels)
        page->texture = (Texture){
            .id = assets_new_id(cache->assets),
            .width = GLYPH_PAGE_PX,
            .height = GLYPH_PAGE_PX,
            .format = TEXTURE_COVERAGE,
            .pixels = arena_alloc(&cache->arena, GLYPH_PAGE_PX, GLYPH_PAGE_PX),
        };
    return page;
}

static CachedGlyph add_glyph(GlyphCache *cache, Glyph glyph, float size_px, float shift_px) {
    GlyphBox ink = font_glyph_box(cache->fonts, glyph, size_px, shift_px);
    GlyphBox box = {ink.left_px - 1, ink.top_px - 1, ink.width_px + 2, ink.height_px + 2};
    Page *page = ink.width_px > 0 && ink.height_px > 0 ? make_room(cache, box) : NULL;
    if (!page) return (CachedGlyph){0};

    CachedGlyph cached = {&page->texture, cache->shelf_x_px, cache->shelf_y_px, box};
    cache->shelf_x_px += box.width_px;
    cache->shelf_height_px = max_int(cache->shelf_height_px, box.height_px);

    uint8_t *corner = (uint8_t *)page->texture.pixels + cached.y_px * GLYPH_PAGE_PX + cached.x_px;
    for (int y = 0; y < box.height_px; y++)
        memset(corner + y * GLYPH_PAGE_PX, 0, (size_t)box.width_px);
    font_draw_glyph(cache->fonts, glyph, size_px, shift_px, corner + GLYPH_PAGE_PX + 1,
                    GLYPH_PAGE_PX);
    for (int y = 0; y < box.height_px; y++)
        for (int x = 0; x < box.width_px; x++)
            corner[y * GLYPH_PAGE_PX + x] = cache->heavier[corner[y * GLYPH_PAGE_PX + x]];
    mark_changed(cache, page, cached.y_px, box.height_px);
    return cached;
}

CachedGlyph glyph_cache_get(GlyphCache *cache, Glyph glyph, float size_px, int shift_steps) {
    uint32_t size_steps = (uint32_t)(clamp(size_px, 1, GLYPH_PAGE_PX) * SIZE_STEPS_PER_PX + 0.5f);
    uint64_t key = (uint64_t)size_steps << 32 | (uint64_t)shift_steps << 24 |
                   (uint64_t)glyph.face << 16 | glyph.index;
    uint32_t index = (uint32_t)(key * 0x9E3779B97F4A7C15u >> (64 - SLOT_BITS));
    while (cache->slots[index].key != key && cache->slots[index].key != 0)
        index = (index + 1) % SLOT_COUNT;
    Slot *slot = &cache->slots[index];
    if (slot->key == key) return slot->glyph;
    // One slot stays empty, so that a search always ends.
    if (cache->used_slots == SLOT_COUNT - 1) return (CachedGlyph){0};
    cache->used_slots++;
    *slot = (Slot){key, add_glyph(cache, glyph, (float)size_steps / SIZE_STEPS_PER_PX,
                                  (float)shift_steps / GLYPH_SHIFT_STEPS)};
    return slot->glyph;
}
