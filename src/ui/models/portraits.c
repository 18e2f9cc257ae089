#include "ui/models/portraits.h"

#include "scene/portrait.h"

enum { SMALL_PX = 144, LARGE_PX = 320, SMALL_PER_FRAME = 3 };

const Texture *portrait_if_of(const Portrait *portrait, const CollectionEntry *entry) {
    return entry->model && portrait->model == entry->model ? &portrait->texture : NULL;
}

// True if it did any painting.
static bool paint(Portraits *portraits, Portrait *portrait, Assets *assets, Section section,
                  int index) {
    CollectionEntry entry = collection_entry(section, index);
    if (!entry.model || portrait_if_of(portrait, &entry)) return false;
    Texture *texture = &portrait->texture;
    if (!texture->pixels) {
        int side_px = portrait == &portraits->large ? LARGE_PX : SMALL_PX;
        *texture = texture_blank(&portraits->arena, assets_new_id(assets), side_px, side_px,
                                 TEXTURE_RGBA8);
        texture->mipmapped = true;
    }
    bool painted = section == SECTION_CREW
                       ? portrait_of_ghost(texture, assets, entry.model, entry.hue)
                       : portrait_of_prop(texture, assets, entry.model);
    portrait->model = painted ? entry.model : NULL;
    return painted;
}

void portraits_paint_step(Portraits *portraits, Assets *assets, Section section, int shown) {
    paint(portraits, &portraits->large, assets, section, shown);
    for (int i = 0, done = 0; i < collection_count(section) && done < SMALL_PER_FRAME; i++)
        done += paint(portraits, &portraits->small[i], assets, section, i);
}
