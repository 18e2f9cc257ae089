#include "scene/lighting/atlas.h"

#define LEAST_SCALE 0.01f

static int side_px(Vec3 from_m, Vec3 to_m, float px_per_m) {
    return clamp_int((int)(vec3_distance(from_m, to_m) * px_per_m + 0.5f) + 1, 2,
                     MAX_CHART_SIDE_PX);
}

// One row is open for each height of chart, so a row wastes nothing but its end.
static int pack_in_rows(Chart *charts, uint32_t count, int top_px, float scale) {
    typedef struct {
        int used_px, y_px;
    } Row;
    Row rows[MAX_CHART_SIDE_PX + 1] = {0};
    int height_px = top_px;
    for (uint32_t i = 0; i < count; i++) {
        Chart *chart = &charts[i];
        float px_per_m = chart->px_per_m * scale;
        chart->width_px = side_px(chart->corners_m[0], chart->corners_m[1], px_per_m);
        chart->height_px = side_px(chart->corners_m[0], chart->corners_m[3], px_per_m);
        Row *row = &rows[chart->height_px];
        if (row->used_px == 0 || row->used_px + chart->width_px > LIGHTMAP_WIDTH_PX) {
            *row = (Row){.y_px = height_px};
            height_px += chart->height_px;
        }
        chart->x_px = row->used_px;
        // If even the smallest charts are too many, the last of them overlap.
        chart->y_px = min_int(row->y_px, MAX_LIGHTMAP_HEIGHT_PX - chart->height_px);
        row->used_px += chart->width_px;
    }
    return height_px;
}

int atlas_pack(Chart *charts, uint32_t count, int top_px, float scale) {
    int height_px = pack_in_rows(charts, count, top_px, scale);
    while (height_px > MAX_LIGHTMAP_HEIGHT_PX && scale > LEAST_SCALE) {
        scale *= 0.8f;
        height_px = pack_in_rows(charts, count, top_px, scale);
    }
    return clamp_int(height_px, 1, MAX_LIGHTMAP_HEIGHT_PX);
}
