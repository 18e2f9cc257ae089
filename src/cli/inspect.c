// overdue inspect: what a model or a map holds, as the game's own loaders read it.
#include "base/file.h"
#include "cli/cli.h"
#include "cli/report.h"
#include "load/md2.h"
#include "load/model.h"
#include "load/text.h"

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

static bool inspect_md2(Call *call, Bytes bytes, Report *report) {
    Md2 model;
    if (!md2_decode(&call->arena, call->operand, bytes, &model, &call->error)) return false;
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

static bool inspect_obj(Call *call, Report *report) {
    Model model;
    if (!model_load(&call->arena, call->operand, &model, &call->error)) return false;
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
    report_text(report, "format", "obj");
    report_int(report, "triangles", model.indices.count / 3);
    report_int(report, "materials", named_materials);
    report_int(report, "parts", model.parts.count);
    report_shape(report, model.bounds_m, area);
    return true;
}

static int run(Call *call) {
    Bytes bytes;
    if (!file_read(&call->arena, call->operand, &bytes, &call->error)) return STATUS_BAD_INPUT;
    Report report = {.json = call_option(call, "--json") != NULL};
    bool read = text_ends_with(call->operand, ".md2") ? inspect_md2(call, bytes, &report)
                                                      : inspect_obj(call, &report);
    if (!read) return STATUS_BAD_INPUT;
    report_end(&report);
    return STATUS_DONE;
}

const Subcommand INSPECT_COMMAND = {
    .name = "inspect",
    .operand = "FILE",
    .summary = "Say what a model (OBJ, MD2), a Tiled map or a packed level holds.",
    .options = {{"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
