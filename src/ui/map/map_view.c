#include "ui/map/map_view.h"

#include <stdio.h>

#include "level/barriers.h"
#include "ui/map/landmarks.h"
#include "ui/style.h"

#define SKETCH_WIDTH 76.0f
#define SKETCH_HEIGHT 57.0f
enum { MAX_TAKEN = 512, MAX_HOLES_KEPT_CLEAR = 128 };

// What is already on the map, which a name must keep clear of.
typedef struct {
    int count;
    int first_hole, hole_count; // a name may cover these rather than be left out
    Rect rects[MAX_TAKEN];
} Layout;

static void take(Layout *layout, Rect rect) {
    if (layout->count < MAX_TAKEN) layout->rects[layout->count++] = rect;
}

static bool is_free(const Layout *layout, Rect rect, bool over_holes) {
    for (int i = 0; i < layout->count; i++) {
        if (over_holes && i >= layout->first_hole && i < layout->first_hole + layout->hole_count)
            continue;
        Rect other = layout->rects[i];
        if (rect.x < other.x + other.width && other.x < rect.x + rect.width &&
            rect.y < other.y + other.height && other.y < rect.y + rect.height)
            return false;
    }
    return true;
}

static Vec2 on_canvas(const MapView *view, Vec2 at_m) {
    Box2 area_m = view->image->area_m;
    float scale = view->rect.width / (area_m.max.x - area_m.min.x);
    return vec2_add_scaled((Vec2){view->rect.x, view->rect.y}, vec2_sub(at_m, area_m.min), scale);
}

static const char *icon_of(const Level *level, const Thing *thing, const ThingSnapshot *now) {
    static const char *const KEYS[] = {NULL, "ui/key_1.png", "ui/key_2.png", "ui/key_3.png"};
    if (thing->kind == THING_EXIT) return "ui/door.png";
    if (thing->kind == THING_DOOR) return now->locked ? KEYS[thing->lock] : NULL;
    if (now->state != THING_PRESENT) return NULL;
    switch (thing->kind) {
    case THING_ITEM: return thing->required ? level_theme(level)->find_icon : "ui/star.png";
    case THING_KEY: return KEYS[thing->lock];
    case THING_CLUE: return "ui/page_icon.png";
    case THING_BATTERY: return "ui/battery.png";
    case THING_SHOVEL: return "ui/shovel.png";
    case THING_DETECTOR: return "ui/detector.png";
    case THING_TREASURE: return treasure_icon(thing->piece);
    default: return NULL;
    }
}

static const char *seen_icon(const MapView *view, uint32_t index) {
    const Level *level = view->explored->level;
    const ThingSnapshot *now = &view->now->things[index];
    return explored_at(view->explored, now->at_m) ? icon_of(level, &level->things.items[index], now)
                                                  : NULL;
}

static void draw_name(const Canvas *canvas, Vec2 at, const char *name, TextStyle style) {
    canvas_shadow(canvas, rect_around(at, text_width(canvas, name, style), 12), 7,
                  faded(COLOUR_CREAM, 0.9f));
    text_draw(canvas, at, name, style);
}

// A name steps up or down a line, if an icon would hide it where it belongs.
static Vec2 clear_of_icons(const MapView *view, Vec2 at, float width) {
    static const float STEPS[] = {0, -14, 14, -28, 28};
    for (size_t step = 0; step < COUNT_OF(STEPS); step++) {
        Vec2 tried = {at.x, at.y + STEPS[step]};
        bool hidden = false;
        for (uint32_t i = 0; i < view->now->thing_count && !hidden; i++)
            hidden =
                seen_icon(view, i) && rect_contains(rect_around(tried, width + 20, 44),
                                                    on_canvas(view, view->now->things[i].at_m));
        if (!hidden) return tried;
    }
    return at;
}

static void draw_room_names(const Canvas *canvas, const MapView *view, Layout *layout) {
    const Catalogue *language = canvas->language;
    const Level *level = view->explored->level;
    for (uint32_t i = 1; i < level->rooms.count; i++) {
        const Room *room = &level->rooms.items[i];
        Vec2 centre_m = box2_centre(room->area_m);
        if (!room->name[0] || !explored_at(view->explored, centre_m)) continue;
        Vec2 size = vec2_sub(on_canvas(view, room->area_m.max), on_canvas(view, room->area_m.min));
        TextStyle style = {FACE_HAND, 17, COLOUR_INK, ALIGN_CENTRE};
        float width = text_width(canvas, tr(language, room->name), style);
        // A name that is much wider than its room would be taken for a neighbour's.
        if (width > 1.3f * size.x) continue;
        Vec2 at = clear_of_icons(view, on_canvas(view, centre_m), width);
        draw_name(canvas, at, tr(language, room->name), style);
        take(layout, rect_around(at, width, text_grown(canvas, style.size)));
    }
}

// The nearest free place round a point for something of a size. False when there is none.
static bool find_room(const Layout *layout, Rect bounds, Vec2 at, Vec2 size, Rect *out) {
    static const Vec2 WAYS[] = {{0, -1}, {0, 1},   {1, 0}, {-1, 0},
                                {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    for (int over_holes = 0; over_holes < 2; over_holes++)
        for (int gap = 10; gap <= 58; gap += 16)
            for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
                Vec2 centre = {at.x + WAYS[way].x * (size.x / 2 + (float)gap),
                               at.y + WAYS[way].y * (size.y / 2 + (float)gap)};
                *out = rect_around(centre, size.x, size.y);
                if (is_free(layout, *out, over_holes) &&
                    rect_contains(bounds, (Vec2){out->x, out->y}) &&
                    rect_contains(bounds, (Vec2){out->x + size.x, out->y + size.y}))
                    return true;
            }
    return false;
}

// One that a page shows is in red, under that page's sketch, so that the two can be matched.
static void draw_landmark(const Canvas *canvas, const MapView *view, const Landmark *landmark,
                          Layout *layout) {
    TextStyle style = {FACE_HAND, landmark->on_a_page ? 20 : 17,
                       landmark->on_a_page ? COLOUR_RED_INK : COLOUR_INK, ALIGN_CENTRE,
                       .max_width = 220};
    const char *name = tr(canvas->language, landmark->name);
    Vec2 at = on_canvas(view, landmark->at_m),
         size = {text_width(canvas, name, style) + 8, text_grown(canvas, style.size) + 2};
    Rect room;
    bool sketched =
        landmark->on_a_page &&
        find_room(layout, view->rect, at,
                  (Vec2){max_float(size.x, SKETCH_WIDTH), size.y + SKETCH_HEIGHT}, &room);
    if (!sketched && !find_room(layout, view->rect, at, size, &room)) return;
    take(layout, room);

    Vec2 nearest = {clamp(at.x, room.x, room.x + room.width),
                    clamp(at.y, room.y, room.y + room.height)};
    canvas_line(canvas, at, nearest, 1.2f, faded(style.colour, 0.8f));
    canvas_disc(canvas, at, 2.5f, style.colour);
    float middle = rect_centre(room).x;
    if (sketched) {
        char image[128];
        snprintf(image, sizeof image, "sketches/%s.png", landmark->sketch);
        Rect frame = {middle - SKETCH_WIDTH / 2, room.y, SKETCH_WIDTH, SKETCH_HEIGHT};
        // Framed, or the cross in the sketch would be taken for a place on the map.
        canvas_shadow(canvas, frame, 4, faded(COLOUR_INK, 0.35f));
        canvas_fill(canvas, frame, COLOUR_CREAM);
        canvas_outline(canvas, frame, 1.2f, style.colour);
        canvas_image_within(canvas, image, frame);
    }
    draw_name(canvas, (Vec2){middle, room.y + room.height - size.y / 2}, name, style);
}

static void draw_landmarks(const Canvas *canvas, const MapView *view, Layout *layout) {
    Landmarks landmarks = landmarks_seen(view->explored);
    take(layout, rect_around(on_canvas(view, snapshot_player(view->now)->at_m), 40, 40));
    for (int i = 0; i < landmarks.count; i++)
        take(layout, rect_around(on_canvas(view, landmarks.items[i].at_m), 12, 12));
    for (uint32_t i = 0; i < view->now->thing_count; i++)
        if (seen_icon(view, i))
            take(layout, rect_around(on_canvas(view, view->now->things[i].at_m), 34, 34));
    layout->first_hole = layout->count;
    for (uint32_t i = 0; i < view->now->hole_count && i < MAX_HOLES_KEPT_CLEAR; i++)
        take(layout, rect_around(on_canvas(view, view->now->holes[i].at_m), 16, 16));
    layout->hole_count = layout->count - layout->first_hole;
    for (int i = 0; i < landmarks.count; i++)
        draw_landmark(canvas, view, &landmarks.items[i], layout);
}

static void draw_things(const Canvas *canvas, const MapView *view) {
    for (uint32_t i = 0; i < view->now->thing_count; i++) {
        const Thing *thing = &view->explored->level->things.items[i];
        const char *icon = seen_icon(view, i);
        if (!icon) continue;
        Vec2 at = on_canvas(view, view->now->things[i].at_m);
        // A lock is its key in a dark frame.
        if (thing->kind == THING_DOOR) {
            canvas_box(canvas, rect_around(at, 44, 44), 8, COLOUR_INK);
            canvas_box(canvas, rect_around(at, 38, 38), 5, COLOUR_CREAM);
        }
        // A key has to be large enough for its shape to be told.
        bool large =
            thing->kind == THING_EXIT || thing->kind == THING_DOOR || thing->kind == THING_KEY;
        draw_icon(canvas, icon, at, large ? 38 : 27, COLOUR_UNTINTED);
    }
}

// Doors and bars are a red line with strokes across it. A bookcase is drawn as just that.
static void draw_barrier(const Canvas *canvas, const MapView *view, const Part *part, Vec2 at_m) {
    Segment line_m = barrier_line(part, at_m);
    Vec2 from = on_canvas(view, line_m.a), to = on_canvas(view, line_m.b);
    float per_m = vec2_distance(from, to) / (2 * part->half_size_m.x);
    if (part->half_size_m.y >= 0.1f) {
        canvas_line(canvas, from, to, 2 * part->half_size_m.y * per_m, COLOUR_FAINT_INK);
        return;
    }
    canvas_line(canvas, from, to, 4, COLOUR_RED_INK);
    Vec2 front = yaw_to_direction(part->place.yaw_rad);
    int strokes = max_int(2, (int)(vec2_distance(from, to) / 9));
    for (int i = 0; i < strokes; i++) {
        Vec2 at = vec2_lerp(from, to, ((float)i + 0.5f) / (float)strokes);
        canvas_line(canvas, vec2_add_scaled(at, front, -8), vec2_add_scaled(at, front, 8), 2.5f,
                    COLOUR_RED_INK);
    }
}

static void draw_barriers(const Canvas *canvas, const MapView *view) {
    for (uint32_t i = 0; i < view->now->part_count; i++) {
        const Part *part = &view->explored->level->parts.items[i];
        const PartSnapshot *now = &view->now->parts[i];
        bool shut = part->kind == PART_BARRIER && !part->spans && !now->on;
        Vec2 front = yaw_to_direction(part->place.yaw_rad);
        if ((shut || part->kind == PART_MOVER) &&
            (explored_at(view->explored, vec2_add_scaled(now->at_m, front, 0.4f)) ||
             explored_at(view->explored, vec2_add_scaled(now->at_m, front, -0.4f))))
            draw_barrier(canvas, view, part, now->at_m);
    }
}

void map_draw(const Canvas *canvas, const MapView *view) {
    Layout layout = {0};
    canvas_cover(canvas, &view->image->texture, view->rect);
    draw_barriers(canvas, view);
    draw_room_names(canvas, view, &layout);
    draw_landmarks(canvas, view, &layout);
    draw_things(canvas, view);
}

static void draw_pointer(const Canvas *canvas, float size, Rgba8 colour) {
    canvas_polygon(canvas,
                   (Vec2[]){{size, 0}, {-0.7f * size, 0.65f * size}, {-0.7f * size, -0.65f * size}},
                   3, colour);
}

void map_draw_player(const Canvas *canvas, const MapView *view, float yaw_rad, float time_s) {
    Canvas you = canvas_at(canvas, on_canvas(view, snapshot_player(view->now)->at_m), yaw_rad,
                           1 + 0.1f * sinf(4 * time_s));
    draw_pointer(&you, 26, COLOUR_INK);
    draw_pointer(&you, 22, COLOUR_CREAM);
    draw_pointer(&you, 17, COLOUR_RED_INK);
}

void map_draw_north(const Canvas *canvas, Vec2 at) {
    Canvas needle = canvas_at(canvas, at, -PI / 2, 1);
    draw_pointer(&needle, 13, COLOUR_FAINT_INK);
    text_draw(canvas, (Vec2){at.x - 18, at.y}, tr(canvas->language, "North"),
              (TextStyle){FACE_HAND, 21, COLOUR_FAINT_INK, ALIGN_RIGHT, .max_width = 150});
}
