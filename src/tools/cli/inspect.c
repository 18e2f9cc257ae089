// overdue inspect: what a model or a map holds, as the game's own loaders read it.
#include <string.h>

#include "assets/formats/image.h"
#include "assets/formats/md2.h"
#include "assets/formats/model.h"
#include "assets/formats/text.h"
#include "assets/formats/tiled.h"
#include "level/level_file.h"
#include "level/pack.h"
#include "os/file.h"
#include "os/log.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

static double triangle_area(Vec3 a, Vec3 b, Vec3 c) {
    return vec3_length(vec3_cross(vec3_sub(b, a), vec3_sub(c, a))) / 2.0;
}

static void report_shape(Report *report, Box3 box, double area) {
    report_number(report, "min_x", box.min.x);
    report_number(report, "min_y", box.min.y);
    report_number(report, "min_z", box.min.z);
    report_number(report, "max_x", box.max.x);
    report_number(report, "max_y", box.max.y);
    report_number(report, "max_z", box.max.z);
    report_number(report, "area", area);
}

static bool inspect_md2(Call *call, Report *report) {
    Bytes bytes;
    Md2 model;
    if (!file_read(&call->arena, call->operand, &bytes, &call->error) ||
        !md2_decode(&call->arena, call->operand, bytes, &model, &call->error))
        return false;
    double area = 0;
    for (uint32_t first = 0; first < 3 * model.triangle_count; first += 3) {
        Vec3 at[3];
        for (int i = 0; i < 3; i++)
            at[i] = model.points[model.corners.items[model.indices[first + i]].vertex].position;
        area += triangle_area(at[0], at[1], at[2]);
    }
    report_text(report, "format", "md2");
    report_int(report, "triangles", model.triangle_count);
    report_int(report, "vertices", model.vertex_count);
    report_int(report, "frames", model.frame_count);
    report_int(report, "animations", model.animations.count);
    report_text(report, "skin", model.skin);
    report_shape(report, model.bounds, area);
    return true;
}

static bool inspect_model(Call *call, Report *report) {
    Model model;
    if (!model_load(&call->arena, call->search, call->operand, &model, &call->error)) return false;
    double area = 0;
    for (uint32_t first = 0; first < model.indices.count; first += 3) {
        Vec3 at[3];
        for (int i = 0; i < 3; i++)
            at[i] = model.vertices.items[model.indices.items[first + i]].position_m;
        area += triangle_area(at[0], at[1], at[2]);
    }
    int named_materials = 0;
    for (uint32_t i = 0; i < model.materials.count; i++)
        named_materials += model.materials.items[i].name[0] != '\0';
    report_text(report, "format", model_format(call->operand));
    report_int(report, "triangles", model.indices.count / 3);
    report_int(report, "materials", named_materials);
    report_int(report, "parts", model.parts.count);
    if (model.frames.count > 0) {
        report_int(report, "frames", model.frames.count);
        report_int(report, "animations", model.frames.animations.count);
    }
    report_shape(report, model.bounds_m, area);
    return true;
}

static bool inspect_map(Call *call, Report *report) {
    TiledMap map;
    if (!tiled_load(&call->arena, call->search, call->operand, &map, &call->error)) return false;
    if (map.missing) warn("%s", map.missing);
    int64_t cells = 0, gid_sum = 0;
    for (uint32_t c = 0; c < map.chunks.count; c++) {
        const TiledChunk *chunk = &map.chunks.items[c];
        for (int32_t i = 0; i < chunk->width * chunk->height; i++) {
            cells += chunk->gids[i] != 0;
            gid_sum += chunk->gids[i];
        }
    }
    report_text(report, "format", "tiled");
    report_text(report, "orientation", map.orientation);
    report_int(report, "width", map.width);
    report_int(report, "height", map.height);
    report_int(report, "tile_layers", map.tile_layer_count);
    report_int(report, "cells", cells);
    report_int(report, "gid_sum", gid_sum);
    report_int(report, "objects", map.objects.count);
    return true;
}

static bool inspect_packed(Call *call, Report *report) {
    Level level;
    if (!level_load(&call->arena, call->search, call->operand, &level, &call->error)) return false;
    report_text(report, "format", "level");
    report_text(report, "title", level.title);
    report_int(report, "width", level.width);
    report_int(report, "height", level.height);
    report_int(report, "rooms", level.rooms.count - 1);
    report_int(report, "props", level.props.count);
    report_int(report, "walls", level.walls.count);
    report_int(report, "things", level.things.count);
    report_int(report, "events", level.events.count);
    return true;
}

static bool inspect_picture(Call *call, Report *report) {
    Image image;
    if (!image_load(&call->arena, call->operand, &image, &call->error)) return false;
    report_text(report, "format", "picture");
    report_int(report, "width", image.width);
    report_int(report, "height", image.height);
    return true;
}

typedef enum { FORMAT_MD2, FORMAT_MODEL, FORMAT_TILED, FORMAT_PACKED, FORMAT_PICTURE } Format;

static bool opens_with_bracket(Bytes bytes) {
    enum { HEAD_BYTES = 1 << 16 };
    Arena scratch = {0};
    char *text;
    if (bytes.size > HEAD_BYTES) bytes.size = HEAD_BYTES;
    bool opens =
        text_decode(&scratch, "", bytes, &text, &(Error){0}) && strspn(text_trim(text), "<{") > 0;
    arena_free(&scratch);
    return opens;
}

// By what the file holds; its name only decides which loader gets to explain a damaged one.
static Format recognise(const char *path, Bytes bytes) {
    if (bytes.size >= 4 && memcmp(bytes.data, "IDP2", 4) == 0) return FORMAT_MD2;
    if (level_is_packed(bytes)) return FORMAT_PACKED;
    if (path_is_picture(path)) return FORMAT_PICTURE;
    if (strcmp(model_format(path), "obj") != 0) return FORMAT_MODEL;
    if (opens_with_bracket(bytes)) return FORMAT_TILED;

    if (text_ends_with(path, ".md2")) return FORMAT_MD2;
    if (text_ends_with(path, ".ovl")) return FORMAT_PACKED;
    bool named_as_map = text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj") ||
                        text_ends_with(path, ".json");
    return named_as_map ? FORMAT_TILED : FORMAT_MODEL;
}

static int run(Call *call) {
    Arena scratch = {0};
    Bytes bytes;
    call->operand = level_path(&call->arena, call->search, call->operand);
    bool read = file_read(&scratch, call->operand, &bytes, &call->error);
    Format format = read ? recognise(call->operand, bytes) : FORMAT_MODEL;
    arena_free(&scratch); // or the largest files would be in memory twice over
    if (!read) return STATUS_BAD_INPUT;
    Report report = {.json = call_option(call, "--json") != NULL};
    switch (format) {
    case FORMAT_MD2: read = inspect_md2(call, &report); break;
    case FORMAT_MODEL: read = inspect_model(call, &report); break;
    case FORMAT_TILED: read = inspect_map(call, &report); break;
    case FORMAT_PICTURE: read = inspect_picture(call, &report); break;
    case FORMAT_PACKED: read = inspect_packed(call, &report); break;
    }
    if (!read) return STATUS_BAD_INPUT;
    report_end(&report);
    return STATUS_DONE;
}

const Subcommand INSPECT_COMMAND = {
    .name = "inspect",
    .operand = "FILE",
    .summary = "Say what a model (glTF, OBJ, MD2), a Tiled map, a packed level or a picture holds.",
    .options = {{"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
