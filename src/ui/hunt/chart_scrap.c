#include "ui/hunt/chart_scrap.h"

#include "base/rng.h"
#include "sim/hunt/bearings.h"
#include "ui/hunt/direction_words.h"
#include "ui/map/map_image.h"
#include "ui/style.h"

#define HALF_HEIGHT_M 10.0f
enum { HEIGHT_PX = 240, MOST_NAMES = 4 };

// It is torn about the cross and the landmark, and the cross is never quite in the middle.
static Box2 area_of(const Level *level, const Directions *directions) {
    Vec2 cross_m = directions->cross_m;
    Rng rng = rng_at(floor_to_int(cross_m.x), floor_to_int(cross_m.y), 15);
    Vec2 centre_m = vec2_add_scaled(cross_m, yaw_to_direction(rng_between(&rng, 0, TAU)), 3.5f);
    if (directions->lines[0].mark)
        centre_m =
            vec2_lerp(cross_m, mark_prop(level, directions->lines[0].mark)->place.at_m, 0.45f);
    return box2_around(centre_m, (Vec2){HALF_HEIGHT_M * CHART_SCRAP_ASPECT, HALF_HEIGHT_M});
}

// Only one is ever on show, and painting it takes some milliseconds.
static const Texture *painted(const Ui *ui, const Level *level, Box2 area_m) {
    ChartScrap *scrap = ui->scrap;
    MapImage *image = &scrap->image;
    if (!image->grounds)
        *image = map_image_create_sized(&scrap->arena, assets_new_id(ui->assets),
                                        (int)(HEIGHT_PX * CHART_SCRAP_ASPECT), HEIGHT_PX);
    if (scrap->level != level || vec2_distance(image->area_m.min, area_m.min) > 0)
        map_image_paint_scrap(image, level, area_m);
    scrap->level = level;
    return &image->texture;
}

static Vec2 on_scrap(Rect rect, Box2 area_m, Vec2 at_m) {
    return vec2_add_scaled((Vec2){rect.x, rect.y}, vec2_sub(at_m, area_m.min),
                           rect.height / (2 * HALF_HEIGHT_M));
}

typedef struct {
    int count;
    Rect taken[MOST_NAMES + 1]; // the cross, and then the names
} Labels;

static bool is_clear(const Labels *labels, Rect rect) {
    for (const Rect *other = labels->taken; other < labels->taken + labels->count; other++)
        if (rect.x < other->x + other->width && other->x < rect.x + rect.width &&
            rect.y < other->y + other->height && other->y < rect.y + rect.height)
            return false;
    return true;
}

static void draw_landmark(const Canvas *canvas, Rect rect, Box2 area_m, const Prop *prop,
                          Labels *labels) {
    Vec2 at = on_scrap(rect, area_m, prop->place.at_m);
    if (!rect_contains(rect_inset(rect, 8), at) || !landmark_name(prop)[0]) return;
    const char *name = tr(canvas->language, landmark_name(prop));
    TextStyle style = {FACE_HAND, rect.height > 150 ? 19 : 16, COLOUR_INK, ALIGN_CENTRE,
                       .max_width = 0.7f * rect.width};
    float width = text_width(canvas, name, style), height = text_grown(canvas, style.size);
    canvas_disc(canvas, at, 3, COLOUR_INK);
    for (int side = -1; side <= 1 && labels->count <= MOST_NAMES; side += 2) {
        Vec2 centre = {clamp(at.x, rect.x + width / 2, rect.x + rect.width - width / 2),
                       at.y + (float)side * (height / 2 + 5)};
        Rect room = rect_around(centre, width, height);
        if (!is_clear(labels, room) || !rect_contains(rect_inset(rect, height / 3), centre))
            continue;
        labels->taken[labels->count++] = room;
        canvas_shadow(canvas, rect_inset(room, 4), 6, faded(COLOUR_CREAM, 0.85f));
        text_draw(canvas, centre, name, style);
        return;
    }
}

void chart_scrap_draw(const Canvas *canvas, Rect rect, const Level *level,
                      const Directions *directions) {
    Box2 area_m = area_of(level, directions);
    canvas_cover(canvas, painted(canvas->ui, level, area_m), rect);
    Vec2 cross = on_scrap(rect, area_m, directions->cross_m);
    float arm = 0.045f * rect.height;
    Labels labels = {1, {rect_around(cross, 2.4f * arm, 2.4f * arm)}};
    // The one that it was torn about is named first.
    int32_t first = directions->lines[0].mark;
    if (first) draw_landmark(canvas, rect, area_m, mark_prop(level, first), &labels);
    for (int32_t mark = 1; mark <= (int32_t)level->props.count; mark++)
        if (mark != first) draw_landmark(canvas, rect, area_m, mark_prop(level, mark), &labels);
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, vec2_add(cross, (Vec2){-arm, -arm * (float)side}),
                    vec2_add(cross, (Vec2){arm, arm * (float)side}), 0.55f * arm, COLOUR_RED_INK);
}
