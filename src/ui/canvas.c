#include "ui/canvas.h"

#include "base/arena.h"

enum { MAX_POLYGON_CORNERS = 32, CORNER_STEPS = 6 };

static const Rect WHOLE_TEXTURE = {0, 0, 1, 1};

Ui ui_create(Assets *assets) {
    Fonts *fonts = fonts_create();
    Arena arena = {0};
    ChartScrap *scrap = ARENA_NEW(&arena, ChartScrap, 1);
    scrap->arena = arena;
    return (Ui){assets, fonts, glyph_cache_create(fonts, assets), assets_catalogue(assets),
                .scrap = scrap};
}

void ui_destroy(Ui *ui) {
    glyph_cache_destroy(ui->glyphs);
    fonts_destroy(ui->fonts);
    Arena arena = ui->scrap ? ui->scrap->arena : (Arena){0};
    arena_free(&arena);
    *ui = (Ui){0};
}

Rgba8 colour_mix(Rgba8 from, Rgba8 to, float t) {
    t = saturate(t);
    return (Rgba8){(uint8_t)(lerp(from.r, to.r, t) + 0.5f), (uint8_t)(lerp(from.g, to.g, t) + 0.5f),
                   (uint8_t)(lerp(from.b, to.b, t) + 0.5f),
                   (uint8_t)(lerp(from.a, to.a, t) + 0.5f)};
}

static Canvas fitted_to_window(int width_px, int height_px) {
    Vec2 size_px = {(float)max_int(width_px, 1), (float)max_int(height_px, 1)};
    float scale = min_float(size_px.x / CANVAS_WIDTH, size_px.y / CANVAS_HEIGHT);
    Vec2 origin_px = {roundf((size_px.x - CANVAS_WIDTH * scale) / 2),
                      roundf((size_px.y - CANVAS_HEIGHT * scale) / 2)};
    return (Canvas){
        .window = {-origin_px.x / scale, -origin_px.y / scale, size_px.x / scale,
                   size_px.y / scale},
        .origin_px = origin_px,
        .x_axis_px = {scale, 0},
        .px_per_unit = scale,
        .opacity = 1,
    };
}

Canvas canvas_begin(const Ui *ui, Scene *scene) {
    glyph_cache_begin_frame(ui->glyphs);
    Canvas canvas = fitted_to_window(scene->width_px, scene->height_px);
    canvas.ui = ui;
    canvas.language = ui->language;
    canvas.text_size = ui->comfort ? ui->comfort->text_size : 1;
    canvas.overlay = &scene->overlay;
    return canvas;
}

Vec2 canvas_point(int width_px, int height_px, Vec2 at_px) {
    Canvas canvas = fitted_to_window(width_px, height_px);
    return vec2_scale(vec2_sub(at_px, canvas.origin_px), 1 / canvas.px_per_unit);
}

Vec2 canvas_to_px(const Canvas *canvas, Vec2 at) {
    Vec2 along_px = vec2_add_scaled(canvas->origin_px, canvas->x_axis_px, at.x);
    return vec2_add_scaled(along_px, vec2_right(canvas->x_axis_px), at.y);
}

Canvas canvas_at(const Canvas *canvas, Vec2 origin, float turn_rad, float zoom) {
    Canvas placed = *canvas;
    placed.origin_px = canvas_to_px(canvas, origin);
    placed.x_axis_px = vec2_add_scaled(vec2_scale(canvas->x_axis_px, zoom * cosf(turn_rad)),
                                       vec2_right(canvas->x_axis_px), zoom * sinf(turn_rad));
    return placed;
}

Canvas canvas_faded(const Canvas *canvas, float opacity) {
    Canvas result = *canvas;
    result.opacity *= saturate(opacity);
    return result;
}

Canvas canvas_with_usual_text(const Canvas *canvas) {
    Canvas result = *canvas;
    result.text_size = 1;
    return result;
}

Canvas canvas_magnified(const Canvas *canvas, float zoom) {
    Canvas result = canvas_with_usual_text(canvas);
    Rect window = canvas->window;
    result.window =
        (Rect){window.x / zoom, window.y / zoom, window.width / zoom, window.height / zoom};
    result.x_axis_px = vec2_scale(canvas->x_axis_px, zoom);
    result.px_per_unit *= zoom;
    return result;
}

static void rect_corners(Rect r, Vec2 out[4]) {
    out[0] = (Vec2){r.x, r.y};
    out[1] = (Vec2){r.x + r.width, r.y};
    out[2] = (Vec2){r.x + r.width, r.y + r.height};
    out[3] = (Vec2){r.x, r.y + r.height};
}

void canvas_quad_px(const Canvas *canvas, const Texture *texture, const Vec2 corners_px[4], Rect uv,
                    const Rgba8 colours[4]) {
    Overlay *overlay = canvas->overlay;
    if (overlay->quad_count == OVERLAY_MAX_QUADS) return;
    Vec2 uvs[4];
    rect_corners(uv, uvs);
    bool visible = false;
    for (int i = 0; i < 4; i++) {
        Rgba8 colour = faded(colours[i], canvas->opacity);
        overlay->corners[overlay->quad_count][i] = (OverlayVertex){corners_px[i], uvs[i], colour};
        if (colour.a > 0) visible = true;
    }
    if (visible) overlay->textures[overlay->quad_count++] = texture;
}

static void draw_rect(const Canvas *canvas, const Texture *texture, Rect rect, Rect uv,
                      const Rgba8 colours[4]) {
    Vec2 corners[4];
    rect_corners(rect, corners);
    for (int i = 0; i < 4; i++) corners[i] = canvas_to_px(canvas, corners[i]);
    canvas_quad_px(canvas, texture, corners, uv, colours);
}

// Shapes

// The band between two outlines.
static void draw_band(const Canvas *canvas, const Vec2 *inner_px, const Vec2 *outer_px, int count,
                      Rgba8 inner, Rgba8 outer) {
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        canvas_quad_px(canvas, NULL,
                       (Vec2[]){outer_px[i], outer_px[next], inner_px[next], inner_px[i]},
                       WHOLE_TEXTURE, (Rgba8[]){outer, outer, inner, inner});
    }
}

static void draw_fan(const Canvas *canvas, const Vec2 *outline_px, int count, Rgba8 colour) {
    for (int i = 1; i + 1 < count; i += 2)
        canvas_quad_px(canvas, NULL,
                       (Vec2[]){outline_px[0], outline_px[i], outline_px[i + 1],
                                outline_px[min_int(i + 2, count - 1)]},
                       WHOLE_TEXTURE, (Rgba8[]){colour, colour, colour, colour});
}

void canvas_polygon(const Canvas *canvas, const Vec2 *convex_clockwise, int count, Rgba8 colour) {
    count = min_int(count, MAX_POLYGON_CORNERS);
    Vec2 at_px[MAX_POLYGON_CORNERS], inner_px[MAX_POLYGON_CORNERS], outer_px[MAX_POLYGON_CORNERS];
    for (int i = 0; i < count; i++) at_px[i] = canvas_to_px(canvas, convex_clockwise[i]);
    for (int i = 0; i < count; i++) {
        Vec2 before = vec2_normalize(vec2_sub(at_px[i], at_px[(i + count - 1) % count]));
        Vec2 after = vec2_normalize(vec2_sub(at_px[(i + 1) % count], at_px[i]));
        // A mitre: long enough to move both edges by half a pixel, short of a spike.
        float length_px = 0.5f / max_float(1 + vec2_dot(before, after), 0.3f);
        Vec2 inward_px = vec2_scale(vec2_right(vec2_add(before, after)), length_px);
        inner_px[i] = vec2_add(at_px[i], inward_px);
        outer_px[i] = vec2_sub(at_px[i], inward_px);
    }
    draw_fan(canvas, inner_px, count, colour);
    draw_band(canvas, inner_px, outer_px, count, colour, faded(colour, 0));
}

// The outline that is `distance` outside a rectangle, with `steps` points round each corner.
static void outline_around(Rect core, float distance, int steps, Vec2 *out) {
    Vec2 corners[4];
    rect_corners(core, corners);
    for (int i = 0; i < 4 * steps; i++) {
        int corner = i / steps;
        float quarters = (float)(corner + 2) + (float)(i % steps) / (float)(steps - 1);
        Vec2 outward = {cosf(quarters * PI / 2), sinf(quarters * PI / 2)};
        out[i] = vec2_add_scaled(corners[corner], outward, distance);
    }
}

void canvas_box(const Canvas *canvas, Rect rect, float corner_radius, Rgba8 colour) {
    if (rect.width <= 0 || rect.height <= 0) return;
    Vec2 outline[4 * CORNER_STEPS];
    if (corner_radius <= 0) {
        rect_corners(rect, outline);
        canvas_polygon(canvas, outline, 4, colour);
        return;
    }
    // Just under half, so that no two corners of the outline coincide.
    corner_radius = min_float(corner_radius, 0.49f * min_float(rect.width, rect.height));
    // As few as keep within a quarter of a pixel of the curve: thin triangles are slow to draw.
    float radius_px = corner_radius * vec2_length(canvas->x_axis_px);
    int steps = (int)clamp(1.7f + 1.1f * sqrtf(radius_px), 2, CORNER_STEPS);
    outline_around(rect_inset(rect, corner_radius), corner_radius, steps, outline);
    canvas_polygon(canvas, outline, 4 * steps, colour);
}

void canvas_disc(const Canvas *canvas, Vec2 centre, float radius, Rgba8 colour) {
    canvas_box(canvas, rect_around(centre, 2 * radius, 2 * radius), radius, colour);
}

void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, float thickness, Rgba8 colour) {
    // A line cannot be thinner than a pixel, only fainter.
    float pixel = 1 / max_float(vec2_length(canvas->x_axis_px), 1e-3f);
    Vec2 across = vec2_right(vec2_normalize(vec2_sub(to, from)));
    Vec2 side = vec2_scale(across, max_float(thickness, pixel) / 2);
    Vec2 outline[] = {vec2_sub(from, side), vec2_sub(to, side), vec2_add(to, side),
                      vec2_add(from, side)};
    canvas_polygon(canvas, outline, 4, faded(colour, thickness / pixel));
}

void canvas_outline(const Canvas *canvas, Rect rect, float thickness, Rgba8 colour) {
    Vec2 corners[4];
    rect_corners(rect, corners);
    for (int i = 0; i < 4; i++) {
        // Each side takes one corner, so that none is drawn twice.
        Vec2 from = corners[i], to = corners[(i + 1) % 4];
        Vec2 slide = vec2_scale(vec2_normalize(vec2_sub(to, from)), thickness / 2);
        canvas_line(canvas, vec2_add(from, slide), vec2_add(to, slide), thickness, colour);
    }
}

void canvas_fill(const Canvas *canvas, Rect rect, Rgba8 colour) {
    canvas_fade_down(canvas, rect, colour, colour);
}

void canvas_fade_down(const Canvas *canvas, Rect rect, Rgba8 top, Rgba8 bottom) {
    draw_rect(canvas, NULL, rect, WHOLE_TEXTURE, (Rgba8[]){top, top, bottom, bottom});
}

void canvas_fade_across(const Canvas *canvas, Rect rect, Rgba8 left, Rgba8 right) {
    draw_rect(canvas, NULL, rect, WHOLE_TEXTURE, (Rgba8[]){left, right, right, left});
}

void canvas_shadow(const Canvas *canvas, Rect rect, float blur, Rgba8 colour) {
    enum { BANDS = 3, STEPS = 3, COUNT = 4 * STEPS };
    canvas_fill(canvas, rect, colour);
    Vec2 outlines_px[BANDS + 1][COUNT];
    for (int band = 0; band <= BANDS; band++) {
        outline_around(rect, blur * (float)band / BANDS, STEPS, outlines_px[band]);
        for (int i = 0; i < COUNT; i++)
            outlines_px[band][i] = canvas_to_px(canvas, outlines_px[band][i]);
    }
    for (int band = 0; band < BANDS; band++)
        draw_band(canvas, outlines_px[band], outlines_px[band + 1], COUNT,
                  faded(colour, smoothstep(BANDS, 0, (float)band)),
                  faded(colour, smoothstep(BANDS, 0, (float)band + 1)));
}

// Images

void canvas_texture_part(const Canvas *canvas, const Texture *texture, Rect part, Rect rect,
                         Rgba8 tint) {
    draw_rect(canvas, texture, rect, part, (Rgba8[]){tint, tint, tint, tint});
}

bool canvas_image(const Canvas *canvas, const char *name, Rect rect, Rgba8 tint) {
    return canvas_image_part(canvas, name, WHOLE_TEXTURE, rect, tint);
}

bool canvas_image_part(const Canvas *canvas, const char *name, Rect part, Rect rect, Rgba8 tint) {
    const Texture *image = assets_image(canvas->ui->assets, name);
    if (image) canvas_texture_part(canvas, image, part, rect, tint);
    return image != NULL;
}

bool canvas_image_within(const Canvas *canvas, const char *name, Rect rect) {
    const Texture *image = assets_image(canvas->ui->assets, name);
    if (!image) return false;
    float width = (float)image->width, height = (float)image->height;
    float scale = min_float(rect.width / width, rect.height / height);
    return canvas_image(canvas, name, rect_around(rect_centre(rect), width * scale, height * scale),
                        (Rgba8){255, 255, 255, 255});
}

void canvas_cover(const Canvas *canvas, const Texture *image, Rect rect) {
    const Rgba8 white = {255, 255, 255, 255};
    float too_wide = (float)image->width / (float)image->height / (rect.width / rect.height);
    Rect uv = rect_around((Vec2){0.5f, 0.5f}, min_float(1 / too_wide, 1), min_float(too_wide, 1));
    canvas_texture_part(canvas, image, uv, rect, white);
}

bool canvas_nine_slice(const Canvas *canvas, const char *name, Rect rect, float border_px,
                       float border, Rgba8 tint) {
    const Texture *image = assets_image(canvas->ui->assets, name);
    if (!image) return false;
    border = min_float(border, min_float(rect.width, rect.height) / 2);
    Vec2 border_uv = {border_px / (float)image->width, border_px / (float)image->height};
    float x[] = {rect.x, rect.x + border, rect.x + rect.width - border, rect.x + rect.width};
    float y[] = {rect.y, rect.y + border, rect.y + rect.height - border, rect.y + rect.height};
    float u[] = {0, border_uv.x, 1 - border_uv.x, 1}, v[] = {0, border_uv.y, 1 - border_uv.y, 1};
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 3; i++)
            draw_rect(canvas, image, (Rect){x[i], y[row], x[i + 1] - x[i], y[row + 1] - y[row]},
                      (Rect){u[i], v[row], u[i + 1] - u[i], v[row + 1] - v[row]},
                      (Rgba8[]){tint, tint, tint, tint});
    return true;
}
