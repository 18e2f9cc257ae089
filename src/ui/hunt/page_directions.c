#include "ui/hunt/page_directions.h"

#include <string.h>

#include "ui/hunt/chart_scrap.h"
#include "ui/hunt/direction_words.h"
#include "ui/style.h"

#define SKETCH_WIDTH 132.0f

const Directions *page_directions(const JournalPage *page, const Level *level,
                                  const Snapshot *now) {
    for (uint32_t i = 0; level && now && i < now->direction_count; i++) {
        uint32_t index = (uint32_t)now->directions[i].page;
        const Thing *clue = &level->things.items[index];
        const Directions *directions = directions_on_page(now, index);
        if (directions && strcmp(clue->title, page->title) == 0 &&
            strcmp(clue->text, page->text) == 0)
            return directions;
    }
    return NULL;
}

void page_directions_draw(const Canvas *canvas, Rect rect, const JournalPage *page,
                          const Level *level, const Directions *directions) {
    DirectionWords words = direction_words(canvas->language, level, directions);
    TextStyle style = {FACE_HAND, 23, COLOUR_RED_INK, .leading_em = 1.02f, .middle = true};
    if (directions->style == DIRECTIONS_CHART) {
        float height = rect.height - 30;
        Vec2 centre = {rect_centre(rect).x, rect.y + height / 2};
        chart_scrap_draw(canvas, rect_around(centre, height * CHART_SCRAP_ASPECT, height), level,
                         directions);
        style.align = ALIGN_CENTRE;
        style.max_width = rect.width;
        text_draw(canvas, (Vec2){centre.x, rect.y + height + 12}, words.sentences[0].text, style);
        return;
    }
    Rect sketch = rect_around((Vec2){rect.x + SKETCH_WIDTH / 2, rect_centre(rect).y}, SKETCH_WIDTH,
                              0.75f * SKETCH_WIDTH);
    if (page->sketch && canvas_image_within(canvas, page->sketch, sketch)) {
        rect.x += SKETCH_WIDTH + 8;
        rect.width -= SKETCH_WIDTH + 8;
    }
    Phrase all = words.sentences[0];
    for (int i = 1; i < words.count; i++) {
        phrase_add(&all, "\n");
        phrase_add(&all, words.sentences[i].text);
    }
    canvas_line(canvas, (Vec2){rect.x + 2, rect.y + 14},
                (Vec2){rect.x + 2, rect.y + rect.height - 18}, 2, faded(COLOUR_RED_INK, 0.5f));
    text_paragraph(canvas, (Rect){rect.x + 14, rect.y, rect.width - 14, rect.height - 8}, all.text,
                   style);
}
