// What only a curious player finds: a room behind a false bookcase, and an islet beyond spectral
// planks. Neither holds anything that is needed.
#include "generate/play/passes.h"

enum { SPAN_M = 4, ISLET_M = 3, TRIES = 200 };

static void hide_room(Draft *draft, Nook *nook) {
    draft_select(draft, nook->door_id);
    draft_remove(draft);
    Frame door = {draft, nook->threshold_m, nook->outward_deg};
    Box2 shelf_m = box2_with((Box2){frame_point(door, -1, 0), frame_point(door, -1, 0)},
                             frame_point(door, 1, -0.6f));
    uint32_t shelf = draft_area(draft, "barrier", shelf_m);
    draft_set(draft, "kind", "false_bookcase");
    draft_set_angle(draft, door.yaw_deg);
    footprints_lay(draft, frame_point(door, 0, 3.5f), door.at_m, shelf);
    nook->door_id = 0;
    Vec2 at_m;
    if (!finds_place(draft, nook->area_m, &at_m)) return;
    draft_point(draft, "item", at_m);
    finds_describe(draft, draft->kit->prizes[0], 3, false);
}

static bool is_open_sea(const Draft *draft, Box2 area_m) {
    for (int y = (int)area_m.min.y; y < (int)area_m.max.y; y++)
        for (int x = (int)area_m.min.x; x < (int)area_m.max.x; x++)
            if (draft_tile(draft, tile_centre(x, y)) != TILE_WATER) return false;
    return true;
}

// `root_m` is on the waterline, between two cells.
static void raise_islet(Draft *draft, Vec2 root_m) {
    Frame root = {draft, root_m, 90};
    Frame islet = frame_at(root, 0, SPAN_M + ISLET_M / 2.0f, 180);
    draft_fill(draft, box2_around(islet.at_m, (Vec2){2, ISLET_M / 2.0f}), TILE_SAND);
    draft_area(draft, "barrier",
               (Box2){{root_m.x - 1, root_m.y}, {root_m.x + 1, root_m.y + SPAN_M}});
    draft_set(draft, "kind", "planks");
    PUT_PAIR(root, "pier_post", 1.3f, -0.2f, .fit = FIT_ANYWHERE);
    PUT(islet, "skeleton", 1.2f, -0.7f, -25, FIT_ANYWHERE);
    piece_glow(islet, 1.5f, GLOW_WARM);
    draft_point(draft, "item", frame_point(islet, -0.5f, -0.3f));
    finds_describe(draft, draft->kit->prizes[0], 3, false);
    ground_mark((Patch){frame_at(root, 0, -1.5f, 0), {1.2f, 1.5f}}, GROUND_WAY);
}

static void add_islet(Draft *draft) {
    for (int i = 0; i < TRIES; i++) {
        Vec2 root_m = draft_within(draft, draft->open_ground_m);
        root_m = (Vec2){floorf(root_m.x), floorf(root_m.y)};
        while (draft_tile(draft, vec2_add(root_m, (Vec2){0.5f, 0.5f})) == TILE_SAND) root_m.y++;
        Box2 way_m = {{root_m.x - 1, root_m.y}, {root_m.x + 1, root_m.y + 2}};
        Box2 sea_m = {{root_m.x - 4, root_m.y + 2},
                      {root_m.x + 4, root_m.y + SPAN_M + ISLET_M + 1}};
        Patch shore = {{draft, {root_m.x, root_m.y - 1.5f}, 90}, {0.95f, 1.45f}};
        if (!is_open_sea(draft, way_m) || !is_open_sea(draft, sea_m) ||
            !ground_is_free(shore, GROUND_CROWDED | GROUND_WAY) ||
            !ground_is_reached(draft, shore.frame.at_m, 0.3f))
            continue;
        raise_islet(draft, root_m);
        return;
    }
}

// The sea brings something in, a while after the start.
static void add_flotsam(Draft *draft) {
    for (int i = 0; i < TRIES; i++) {
        Vec2 at_m = draft_within(draft, draft->open_ground_m);
        if (draft_tile(draft, (Vec2){at_m.x, at_m.y + 2.5f}) != TILE_WATER ||
            draft_tile(draft, at_m) != TILE_SAND || !clearing_fits(draft, at_m, 0.3f))
            continue;
        draft_point(draft, "tide", at_m);
        draft_set_number(draft, "height", 0.08f);
        draft_set(draft, "sends", "flood");
        draft_point(draft, "battery", at_m);
        draft_set(draft, "when", "flood");
        finds_note(draft, at_m);
        return;
    }
}

void secrets_add(Draft *draft) {
    for (uint32_t i = 0; i < draft->nooks.count; i++) {
        Nook *nook = &draft->nooks.items[i];
        if (!nook->door_id || area_holds_a_need(draft, nook->area_m)) continue;
        hide_room(draft, nook);
        break;
    }
    if (draft->kit->has_shore) {
        add_islet(draft);
        add_flotsam(draft);
    }
}
