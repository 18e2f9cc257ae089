// Writes the finished draft as Wavefront OBJ and MTL, in the form that load/model.h reads.
#include "props/kit/draft.h"

#include <stdio.h>

static FILE *create(const char *extension) {
    FILE *file = fopen(arena_format(&draft.arena, "%s.%s", draft.name, extension), "w");
    if (!file) give_up("cannot create its %s file", extension);
    return file;
}

static void close_or_give_up(FILE *file) {
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) give_up("cannot write its files");
}

static float brightest(Vec3 colour) { return max_float(colour.x, max_float(colour.y, colour.z)); }

// Vertex colours stop at 1, but wear goes beyond. So each paint is raised by what its brightest
// corner needs, and its corners are lowered to match. Gives 0 for a paint that nothing wears.
static float headroom(uint32_t material) {
    float most = 0;
    for (uint32_t i = 0; i < 3 * draft.faces.count; i++)
        if (draft.faces.items[i / 3].material == material)
            most = max_float(most, max_float(1, brightest(corner_at(i)->colour)));
    return min_float(most, 1 / min_float(brightest(draft.materials.items[material].colour), 1));
}

static void write_material(FILE *file, const Material *material, float raise) {
    Vec3 colour = vec3_scale(material->colour, raise), glow = vec3_scale(material->glow, raise);
    fprintf(file, "newmtl %s\nKd %.4f %.4f %.4f\n", material->name, colour.x, colour.y, colour.z);
    fprintf(file, "Ks %.2f %.2f %.2f\n", material->gloss, material->gloss, material->gloss);
    if (glows(material)) fprintf(file, "Ke %.3f %.3f %.3f\n", glow.x, glow.y, glow.z);
}

typedef struct {
    FILE *file;
    uint32_t *numbers; // of each vertex in the file, from 1; 0 until it is written
    uint32_t count;
} ObjWriter;

static void write_vertex(ObjWriter *obj, const Corner *corner, float raise) {
    if (obj->numbers[corner->vertex]) return;
    obj->numbers[corner->vertex] = ++obj->count;
    Vec3 at_m = corner->at_m, colour = vec3_scale(corner->colour, 1 / raise);
    fprintf(obj->file, "v %.4f %.4f %.4f %.3f %.3f %.3f\nvt %g %g\nvn %.3f %.3f %.3f\n", at_m.x,
            at_m.y, at_m.z, saturate(colour.x), saturate(colour.y), saturate(colour.z),
            corner->uv.x, corner->uv.y, corner->normal.x, corner->normal.y, corner->normal.z);
}

static void write_run(ObjWriter *obj, uint32_t part, uint32_t material, float raise) {
    bool named = false;
    for (uint32_t i = 0; i < draft.faces.count; i++) {
        const Face *face = &draft.faces.items[i];
        if (face->part != part || face->material != material) continue;
        if (!named) fprintf(obj->file, "usemtl %s\n", draft.materials.items[material].name);
        named = true;
        for (int k = 0; k < 3; k++) write_vertex(obj, &face->corners[k], raise);
        fputc('f', obj->file);
        for (int k = 0; k < 3; k++) {
            uint32_t number = obj->numbers[face->corners[k].vertex];
            fprintf(obj->file, " %u/%u/%u", number, number, number);
        }
        fputc('\n', obj->file);
    }
}

void write_files(void) {
    float *raises = ARENA_NEW(&draft.arena, float, draft.materials.count);
    FILE *mtl = create("mtl");
    for (uint32_t i = 0; i < draft.materials.count; i++) {
        raises[i] = headroom(i);
        if (raises[i] > 0) write_material(mtl, &draft.materials.items[i], raises[i]);
    }
    close_or_give_up(mtl);

    ObjWriter obj = {create("obj"), ARENA_NEW(&draft.arena, uint32_t, draft.vertex_count)};
    fprintf(obj.file, "mtllib %s.mtl\n", draft.name);
    for (uint32_t part = 0; part < draft.parts.count; part++) {
        fprintf(obj.file, "o %s\n%s", draft.parts.items[part].path, draft.parts.items[part].joint);
        for (uint32_t i = 0; i < draft.materials.count; i++) write_run(&obj, part, i, raises[i]);
    }
    close_or_give_up(obj.file);
}
