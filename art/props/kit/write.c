// Writes the finished mesh as Wavefront OBJ and MTL, in the form that assets/formats/model.h reads.
#include "props/kit/mesh_builder.h"

#include <stdio.h>

#include "base/box.h"

static FILE *create(const char *extension) {
    FILE *file = fopen(arena_format(&builder.arena, "%s.%s", builder.name, extension), "w");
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
    for (uint32_t i = 0; i < 3 * builder.faces.count; i++)
        if (builder.faces.items[i / 3].material == material)
            most = max_float(most, max_float(1, brightest(corner_at(i)->colour)));
    return min_float(most, 1 / min_float(brightest(builder.materials.items[material].colour), 1));
}

static void write_material(FILE *file, const Material *material, float raise) {
    Vec3 colour = vec3_scale(material->colour, raise), glow = vec3_scale(material->glow, raise);
    fprintf(file, "newmtl %s\nKd %.4f %.4f %.4f\n", material->name, colour.x, colour.y, colour.z);
    fprintf(file, "Ks %.2f %.2f %.2f\n", material->gloss, material->gloss, material->gloss);
    if (glows(material)) fprintf(file, "Ke %.3f %.3f %.3f\n", glow.x, glow.y, glow.z);
}

// The models are a third of the game's data, so no number is longer than it need be, faces count
// back from the latest vertex, and normals are shared, or left for the reader to work out.
enum { NORMAL_STEPS = 50, NORMAL_SIDE = 2 * NORMAL_STEPS + 1 };

typedef struct {
    uint32_t point, uv, normal; // numbered from 1 in the file; 0 for none
} Written;

typedef struct {
    FILE *file;
    Written *vertices, count;
    uint32_t *normals;   // the number of each that has been written, by its rounded coordinates
    bool *needs_normals; // of each shape
    int position_decimals;
} ObjWriter;

// The back of a two-sided shape has the complement of its number.
static uint32_t front_shape(const Face *face) {
    return face->shape > builder.shape ? ~face->shape : face->shape;
}

static void write_number(FILE *file, float value, int decimals) {
    char text[32];
    int length = snprintf(text, sizeof text, "%.*f", decimals, fabsf(value));
    while (text[length - 1] == '0') length--;
    if (text[length - 1] == '.') length--;
    int skipped = text[0] == '0' && length > 1;
    bool negative = value < 0 && (text[0] != '0' || length > 1);
    fprintf(file, " %s%.*s", negative ? "-" : "", length - skipped, text + skipped);
}

static uint32_t write_normal(ObjWriter *obj, Vec3 normal) {
    const float steps[3] = {roundf(normal.x * NORMAL_STEPS), roundf(normal.y * NORMAL_STEPS),
                            roundf(normal.z * NORMAL_STEPS)};
    int slot = 0;
    for (int i = 0; i < 3; i++) slot = slot * NORMAL_SIDE + (int)steps[i] + NORMAL_STEPS;
    if (obj->normals[slot]) return obj->normals[slot];
    fputs("vn", obj->file);
    for (int i = 0; i < 3; i++) write_number(obj->file, steps[i] / NORMAL_STEPS, 2);
    fputc('\n', obj->file);
    return obj->normals[slot] = ++obj->count.normal;
}

static void write_vertex(ObjWriter *obj, const Corner *corner, float raise, bool mapped,
                         bool with_normal) {
    Written *written = &obj->vertices[corner->vertex];
    if (written->point) return;
    Vec3 at_m = corner->at_m, colour = vec3_scale(corner->colour, 1 / raise);
    const float values[6] = {at_m.x, at_m.y, at_m.z, colour.x, colour.y, colour.z};
    fputc('v', obj->file);
    for (int i = 0; i < 3; i++) write_number(obj->file, values[i], obj->position_decimals);
    // Colours are in sRGB, which the game takes for the square root.
    for (int i = 3; i < 6; i++) write_number(obj->file, sqrtf(saturate(values[i])), 2);
    fputc('\n', obj->file);
    if (mapped) fprintf(obj->file, "vt %g %g\n", corner->uv.x, corner->uv.y);
    *written = (Written){++obj->count.point, mapped ? ++obj->count.uv : 0,
                         with_normal ? write_normal(obj, corner->normal) : 0};
}

static void write_corner(ObjWriter *obj, const Corner *corner) {
    Written written = obj->vertices[corner->vertex];
    fprintf(obj->file, " -%u", obj->count.point + 1 - written.point);
    if (written.uv || written.normal) fputc('/', obj->file);
    if (written.uv) fprintf(obj->file, "%u", written.uv);
    if (!written.normal) return;
    uint32_t back = obj->count.normal + 1 - written.normal;
    fprintf(obj->file, back * 10 < written.normal ? "/-%u" : "/%u",
            back * 10 < written.normal ? back : written.normal);
}

// Two triangles that a reader will get back by cutting their outline from its first corner.
static bool make_a_quad(const Face *first, const Face *second) {
    if (second->part != first->part || second->material != first->material ||
        second->corners[0].vertex != first->corners[0].vertex ||
        second->corners[1].vertex != first->corners[2].vertex)
        return false;
    const Vec3 at_m[4] = {first->corners[0].at_m, first->corners[1].at_m, first->corners[2].at_m,
                          second->corners[2].at_m};
    Vec3 normal = vec3_normalize(face_cross(first));
    for (int i = 0; i < 4; i++) {
        Vec3 in = vec3_normalize(vec3_sub(at_m[(i + 1) % 4], at_m[i]));
        Vec3 out = vec3_normalize(vec3_sub(at_m[(i + 2) % 4], at_m[(i + 1) % 4]));
        if (vec3_dot(vec3_cross(in, out), normal) < 0.3f) return false;
    }
    return true;
}

static void write_run(ObjWriter *obj, uint32_t part, uint32_t material, float raise) {
    const Material *paint = &builder.materials.items[material];
    bool named = false;
    for (uint32_t i = 0; i < builder.faces.count; i++) {
        const Face *face = &builder.faces.items[i];
        if (face->part != part || face->material != material) continue;
        if (!named) fprintf(obj->file, "usemtl %s\n", paint->name);
        named = true;
        const Corner *corners[4] = {&face->corners[0], &face->corners[1], &face->corners[2]};
        if (i + 1 < builder.faces.count && make_a_quad(face, face + 1))
            corners[3] = &builder.faces.items[++i].corners[2];
        for (int k = 0; k < 4 && corners[k]; k++)
            write_vertex(obj, corners[k], raise, is_mapped(paint),
                         obj->needs_normals[front_shape(face)]);
        fputc('f', obj->file);
        for (int k = 0; k < 4 && corners[k]; k++) write_corner(obj, corners[k]);
        fputc('\n', obj->file);
    }
}

// Corners with different normals are different vertices already, so in most shapes the mean of a
// vertex's faces, which is what a reader takes, is the very normal that was meant.
static bool *find_shapes_needing_normals(void) {
    const float least_cosine = cosf(5 * RAD_PER_DEG);
    Vec3 *by_area = ARENA_NEW(&builder.arena, Vec3, builder.vertex_count);
    for (uint32_t i = 0; i < 3 * builder.faces.count; i++) {
        // A quad adds its whole area at each corner.
        const Face *face = &builder.faces.items[i / 3];
        Vec3 cross = face_cross(face), *sum = &by_area[corner_at(i)->vertex];
        if (i % 3 == 1 && i / 3 + 1 < builder.faces.count && make_a_quad(face, face + 1))
            cross = vec3_add(cross, face_cross(face + 1));
        if (i % 3 == 2 && i >= 3 && make_a_quad(face - 1, face))
            cross = vec3_add(cross, face_cross(face - 1));
        *sum = vec3_add(*sum, cross);
    }
    bool *needs = ARENA_NEW(&builder.arena, bool, builder.shape + 1);
    for (uint32_t i = 0; i < 3 * builder.faces.count; i++) {
        const Corner *corner = corner_at(i);
        if (vec3_dot(vec3_normalize(by_area[corner->vertex]), corner->normal) < least_cosine)
            needs[front_shape(&builder.faces.items[i / 3])] = true;
    }
    return needs;
}

// A tenth of a millimetre, or a whole one on what is as large as furniture.
static int position_decimals(void) {
    Box3 bounds_m = BOX3_EMPTY;
    for (uint32_t i = 0; i < 3 * builder.faces.count; i++)
        bounds_m = box3_with(bounds_m, corner_at(i)->at_m);
    return vec3_length(box3_size(bounds_m)) > 1.2f ? 3 : 4;
}

void write_files(void) {
    float *raises = ARENA_NEW(&builder.arena, float, builder.materials.count);
    FILE *mtl = create("mtl");
    for (uint32_t i = 0; i < builder.materials.count; i++) {
        raises[i] = headroom(i);
        if (raises[i] > 0) write_material(mtl, &builder.materials.items[i], raises[i]);
    }
    close_or_give_up(mtl);

    ObjWriter obj = {create("obj"), ARENA_NEW(&builder.arena, Written, builder.vertex_count),
                     .normals = ARENA_NEW(&builder.arena, uint32_t,
                                          (size_t)NORMAL_SIDE * NORMAL_SIDE * NORMAL_SIDE),
                     .needs_normals = find_shapes_needing_normals(),
                     .position_decimals = position_decimals()};
    fprintf(obj.file, "mtllib %s.mtl\ns 1\n", builder.name);
    for (uint32_t part = 0; part < builder.parts.count; part++) {
        fprintf(obj.file, "o %s\n%s", builder.parts.items[part].path,
                builder.parts.items[part].joint);
        for (uint32_t i = 0; i < builder.materials.count; i++) write_run(&obj, part, i, raises[i]);
    }
    close_or_give_up(obj.file);
}
