// Gives a page to the buried finds that had none, so that reading is always quicker than sweeping.
#include "generate/play/passes.h"

#define PAGE_AWAY_M 12.0f // from what it leads to
#define PLOT_HALF_M 6.5f  // room for the directions to end somewhere else each time
#define READING_S 10.0f

static const struct {
    const char *style;
    Page page;
} PAGES[] = {
    {"paces",
     {TR_LATER("A short walk"),
      TR_LATER("The bosun paced this out for me. He has one long leg and one short, so I have "
               "taken the average.\n\nHush")}},
    {"chart",
     {TR_LATER("A corner of a chart"),
      TR_LATER("I do not hold with tearing pages. This one was already loose.\n\nHush")}},
    {"sight_lines",
     {TR_LATER("Between the lines"),
      TR_LATER("The navigator says that two lines meet in only one place. It is the one thing "
               "that he has ever found.\n\nHush")}},
};

float directions_add(Draft *draft) {
    size_t count = 0, first = (size_t)draft_below(draft, COUNT_OF(PAGES));
    Vec2 start_m = box2_centre(draft->nooks.items[START_NOOK].area_m);
    for (uint32_t id = 1; count < COUNT_OF(PAGES) && draft_select(draft, id); id++) {
        if (!draft_is(draft, "buried") || draft_get(draft, "clue") || draft_get(draft, "required"))
            continue;
        // On the way there from the start, so that it is come upon first.
        Vec2 buried_m = draft_place(draft), at_m;
        float share = saturate(PAGE_AWAY_M / (vec2_distance(buried_m, start_m) + 0.1f));
        Box2 area_m = box2_around(vec2_lerp(buried_m, start_m, share), (Vec2){4, 4});
        if (!finds_place(draft, area_m, &at_m)) continue;
        size_t which = (first + count++) % COUNT_OF(PAGES);
        uint32_t page = finds_add_page(draft, at_m, &PAGES[which].page);
        draft_set(draft, "directions", PAGES[which].style);
        draft_select(draft, id);
        draft_reshape(draft,
                      draft_clip(draft, box2_around(buried_m, (Vec2){PLOT_HALF_M, PLOT_HALF_M})));
        draft_set_number(draft, "clue", (float)page);
    }
    return READING_S * (float)count;
}
