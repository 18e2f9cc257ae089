// Reads the statements of an OBJ file. Points, lines, curves and anything unknown are passed over.
#include "assets/formats/obj/obj.h"

#include <string.h>

#include "assets/formats/locate.h"
#include "assets/formats/obj/statements.h"
#include "assets/formats/text.h"
#include "base/number.h"
#include "os/file.h"

enum { MAX_LIBRARIES = 1024 };

typedef struct {
    Obj *obj;
    Statements in;
    Table part_names, library_names;
    int32_t part; // -1 until one is needed
    const char *material_name;
    uint32_t smoothing_group, libraries_sought;
} Parser;

static bool has_room(Parser *parser, uint32_t count, uint32_t limit, const char *what) {
    if (count >= limit) statement_fail(&parser->in, "more than the limit of %u %s", limit, what);
    return count < limit;
}

static void parse_position(Parser *parser) {
    Obj *obj = parser->obj;
    float v[6];
    int count = statement_numbers(&parser->in, v, 6);
    if (count < 3) {
        const char *word = statement_word(&parser->in);
        if (word)
            statement_fail(&parser->in, "'%.40s' is not a number between -1e8 and 1e8", word);
        else
            statement_fail(&parser->in, "a vertex needs three numbers, and has %d", count);
    } else if (has_room(parser, obj->points.count, MODEL_MAX_VERTICES, "vertices")) {
        Vec3 colour = count == 6 ? (Vec3){v[3], v[4], v[5]} : (Vec3){1, 1, 1};
        *ARRAY_PUSH(obj->scratch, &obj->points) = (ObjPoint){{v[0], v[1], v[2]}, colour};
    }
}

// Exporters write "nan" for the normals and texture coordinates of faces that have no area. Those
// are left at zero, and a zero normal is worked out again.
static void parse_uv(Parser *parser) {
    Obj *obj = parser->obj;
    float v[2] = {0};
    statement_numbers(&parser->in, v, 2);
    if (has_room(parser, obj->uvs.count, MODEL_MAX_VERTICES, "texture coordinates"))
        *ARRAY_PUSH(obj->scratch, &obj->uvs) = (Vec2){v[0], v[1]};
}

static void parse_normal(Parser *parser) {
    Obj *obj = parser->obj;
    float v[3];
    Vec3 normal = {0, 0, 0};
    if (statement_numbers(&parser->in, v, 3) == 3) normal = (Vec3){v[0], v[1], v[2]};
    if (has_room(parser, obj->normals.count, MODEL_MAX_VERTICES, "normals"))
        *ARRAY_PUSH(obj->scratch, &obj->normals) = vec3_normalize(normal);
}

// Makes the part current, first making it and its ancestors where they are new.
static void enter_part(Parser *parser, const char *name) {
    Obj *obj = parser->obj;
    parser->part = -1;
    size_t length = 0;
    for (uint32_t depth = 0; has_room(parser, depth, MODEL_MAX_DEPTH, "nested parts"); depth++) {
        length += strcspn(name + length, "/");
        uint32_t part = table_number(&parser->part_names, name, length);
        if (part == obj->model->parts.count) {
            if (!has_room(parser, part, MODEL_MAX_PARTS, "parts")) return;
            *ARRAY_PUSH(obj->arena, &obj->model->parts) =
                (ModelPart){arena_copy_text(obj->arena, name, length), parser->part};
        }
        parser->part = (int32_t)part;
        if (name[length++] == '\0') return;
    }
}

static const char *parse_name(Parser *parser) {
    const char *name = statement_name(&parser->in);
    size_t length = strnlen(name, MODEL_MAX_NAME_BYTES);
    return has_room(parser, (uint32_t)length, MODEL_MAX_NAME_BYTES, "bytes in a name") ? name : "";
}

static void parse_part(Parser *parser) { enter_part(parser, parse_name(parser)); }

static void parse_material(Parser *parser) { parser->material_name = parse_name(parser); }

// A material comes to be with its first face, as plain light grey until an MTL file says more.
static uint32_t current_material(Parser *parser) {
    Obj *obj = parser->obj;
    size_t length = strlen(parser->material_name);
    uint32_t material = table_number(&obj->material_names, parser->material_name, length);
    if (material == obj->model->materials.count &&
        has_room(parser, material, MODEL_MAX_MATERIALS, "materials")) {
        *ARRAY_PUSH(obj->arena, &obj->model->materials) =
            (ModelMaterial){arena_copy_text(obj->arena, parser->material_name, length),
                            .diffuse = {0.8f, 0.8f, 0.8f}, .opacity = 1};
        *ARRAY_PUSH(obj->scratch, &obj->mappings) = (ObjMapping){.scale = {1, 1}};
    }
    return material;
}

// Reads one field of "7/2/5", and the slash after it. A negative index counts back from the end of
// the list so far; one that is absent, or reaches back too far, gives 0.
static bool scan_index(const char **text, uint32_t count_so_far, uint32_t *index) {
    double value = 0;
    const char *end = **text == '/' || **text == '\0' ? *text : number_scan(*text, &value);
    if (!end || (*end && !strchr("/#", *end)) || fabs(value) > INT32_MAX || value != floor(value))
        return false;
    *text = *end == '/' ? end + 1 : "";
    *index = (uint32_t)(value < 0 ? fmax(value + count_so_far + 1, 0) : value);
    return true;
}

static void parse_face(Parser *parser) {
    Obj *obj = parser->obj;
    ObjFace face = {.first_corner = obj->corners.count,
                    .smoothing_group = parser->smoothing_group,
                    .line = parser->in.line};
    for (const char *word; (word = statement_word(&parser->in)); face.corner_count++) {
        if (!has_room(parser, face.corner_count, MODEL_MAX_FACE_CORNERS, "corners in a face"))
            return;
        ObjCorner *corner = ARRAY_PUSH(obj->scratch, &obj->corners);
        const char *at = word;
        if (!scan_index(&at, obj->points.count, &corner->position) ||
            !scan_index(&at, obj->uvs.count, &corner->uv) ||
            !scan_index(&at, obj->normals.count, &corner->normal))
            statement_fail(&parser->in, "'%.40s' is not a face's corner, such as 7/2/5", word);
        else if (corner->position == 0)
            statement_fail(&parser->in, "face corner '%.40s' names none of the %u vertices so far",
                           word, obj->points.count);
        if (word[strcspn(word, "#")]) statement_name(&parser->in);
    }
    if (face.corner_count < 3) {
        // Sloppy exporters leave collapsed faces, but on the last line it is a sign of damage.
        if (!parser->in.unread[0]) statement_fail(&parser->in, "the file ends inside a face");
        obj->corners.count = face.first_corner;
        return;
    }
    obj->triangle_count += face.corner_count - 2;
    if (!has_room(parser, obj->triangle_count - 1, MODEL_MAX_TRIANGLES, "triangles")) return;
    if (parser->part < 0) enter_part(parser, "");
    face.part = (uint32_t)parser->part;
    face.material = current_material(parser);
    *ARRAY_PUSH(obj->scratch, &obj->faces) = face;
}

static void parse_smoothing(Parser *parser) {
    float group;
    if (statement_numbers(&parser->in, &group, 1) == 0)
        group = text_same(statement_name(&parser->in), "on");
    parser->smoothing_group = (uint32_t)fabsf(group);
}

static bool add_library(Parser *parser, const char *name) {
    Obj *obj = parser->obj;
    if (!has_room(parser, parser->libraries_sought++, MAX_LIBRARIES, "material files")) return true;
    const char *path = locate_file(obj->scratch, obj->search, obj->path, name);
    if (path) *ARRAY_PUSH(obj->scratch, &obj->libraries) = path;
    return path != NULL;
}

// The format allows several names, while exporters write one name with spaces in it.
static void parse_libraries(Parser *parser) {
    const char *names = parse_name(parser);
    uint32_t seen = parser->library_names.count;
    if (!names[0] || table_number(&parser->library_names, names, strlen(names)) < seen ||
        add_library(parser, names))
        return;
    bool found = false;
    parser->in.rest = arena_copy_text(parser->obj->scratch, names, strlen(names));
    for (const char *name; (name = statement_word(&parser->in));)
        found |= add_library(parser, name);
    // A model and its library are often renamed together, with the old name left inside.
    Obj *obj = parser->obj;
    const char *twin = arena_format(obj->scratch, "%s.mtl", path_stem(obj->scratch, obj->path));
    if (!found && (obj->libraries.count > 0 || !add_library(parser, twin)))
        model_note_missing(obj->arena, obj->model,
                           "%s:%d: '%s' %s, so its materials are plain grey", obj->path,
                           parser->in.line, names, locate_failure(obj->search, obj->path));
}

static void parse_comment(Parser *parser) {
    static const char *const KINDS[] = {[JOINT_SWING] = "swing",
                                        [JOINT_SPIN] = "spin",
                                        [JOINT_DRIVE] = "drive",
                                        [JOINT_SLIDE] = "slide"};
    const char *first = statement_word(&parser->in), *kind = statement_word(&parser->in);
    if (!first || !kind || strcmp(first, "joint") != 0) return;
    for (JointKind known = JOINT_SWING; known <= JOINT_SLIDE; known++) {
        if (strcmp(kind, KINDS[known]) != 0) continue;
        float v[8] = {0};
        int count = statement_numbers(&parser->in, v, 8);
        Joint joint = {known,
                       {v[0], v[1], v[2]},
                       vec3_normalize((Vec3){v[3], v[4], v[5]}),
                       known == JOINT_SLIDE ? 0 : v[6] * RAD_PER_DEG,
                       v[7],
                       known == JOINT_SLIDE ? v[6] : 0};
        if (parser->part < 0)
            statement_fail(&parser->in, "a joint must follow the 'o' or 'g' of its part");
        else if (count < 7 || vec3_length(joint.axis) < 0.5f)
            statement_fail(&parser->in, "a joint needs a pivot, an axis with a length, an angle "
                                        "and a period: eight numbers");
        else if (known < JOINT_DRIVE && fabsf(joint.period_s) < 1e-3f)
            statement_fail(&parser->in, "a %s joint needs a period", kind);
        else
            parser->obj->model->parts.items[parser->part].joint = joint;
    }
}

// Counting lines is ten times as quick as reading them, and a scan of a whole cathedral should be
// turned away at once.
static bool check_size(const Obj *obj, const char *text, Error *error) {
    uint32_t vertices = 0;
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        vertices += at[1] == 'v' && at[2] == ' ';
    return vertices <= MODEL_MAX_VERTICES ||
           FAIL(error, "%s: more than the limit of %d vertices", obj->path, MODEL_MAX_VERTICES);
}

bool obj_parse(Obj *obj, Error *error) {
    static const struct {
        const char *keyword;
        void (*parse)(Parser *);
    } STATEMENTS[] = {
        {"v", parse_position},      {"f", parse_face},           {"vn", parse_normal},
        {"vt", parse_uv},           {"o", parse_part},           {"g", parse_part},
        {"usemtl", parse_material}, {"mtllib", parse_libraries}, {"s", parse_smoothing},
        {"#", parse_comment},
    };
    Parser parser = {obj, .part_names = {obj->scratch}, .library_names = {obj->scratch}, .part = -1,
                     .material_name = ""};
    char *text;
    if (!text_load(obj->scratch, obj->path, &(size_t){MODEL_MAX_MB << 20},
                   arena_format(obj->scratch, "a model may be %d MB", MODEL_MAX_MB), &text, error))
        return false;
    if (!check_size(obj, text, error)) return false;
    parser.in = statements_start(obj->path, text, error);
    for (const char *keyword; (keyword = statement_next(&parser.in));)
        for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++)
            if (text_same(keyword, STATEMENTS[i].keyword)) {
                STATEMENTS[i].parse(&parser);
                break;
            }
    return !error_is_set(error);
}
