// Reads the statements of an MTL file that the game can draw.
#include <string.h>

#include "load/locate.h"
#include "load/obj/obj.h"
#include "load/obj/statements.h"
#include "load/text.h"

// One number means grey. Spectral and CIE XYZ colours leave `*colour` as it is.
static void parse_colour(Statements *in, Vec3 *colour) {
    float v[3];
    int count = statement_numbers(in, v, 3);
    if (count == 0) {
        const char *word = statement_word(in);
        if (word && !text_same(word, "spectral") && !text_same(word, "xyz"))
            statement_fail(in, "'%.40s' is not a colour", word);
        return;
    }
    if (count < 3) v[1] = v[2] = v[0];
    *colour = (Vec3){max_float(v[0], 0), max_float(v[1], 0), max_float(v[2], 0)};
}

// How many words follow a texture option: up to that many numbers or, at 0, one word of any kind.
// -1 when `text` does not start with an option.
static int option_numbers(const char *text) {
    static const struct {
        const char *name;
        int numbers;
    } OPTIONS[] = {{"-o", 3},     {"-s", 3},       {"-t", 3},      {"-mm", 2},        {"-bm", 1},
                   {"-boost", 1}, {"-texres", 0},  {"-blendu", 0}, {"-blendv", 0},    {"-cc", 0},
                   {"-clamp", 0}, {"-imfchan", 0}, {"-type", 0},   {"-colorspace", 0}};
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        if (text_starts_with(text, OPTIONS[i].name) && strchr(" \t", text[strlen(OPTIONS[i].name)]))
            return OPTIONS[i].numbers;
    return -1;
}

static void parse_options(Statements *in, ObjMapping *mapping) {
    for (int numbers; (numbers = option_numbers(in->rest + strspn(in->rest, " \t"))) >= 0;) {
        const char *option = statement_word(in);
        bool is_scale = text_same(option, "-s");
        float v[3] = {is_scale, is_scale};
        if (numbers == 0) statement_word(in);
        statement_numbers(in, v, numbers);
        if (is_scale) mapping->scale = (Vec2){v[0], v[1]};
        if (text_same(option, "-o")) mapping->offset = (Vec2){v[0], v[1]};
    }
}

// The file's name may hold spaces, and options may come before it or after it.
static const char *parse_map(Obj *obj, Statements *in, ObjMapping *mapping) {
    parse_options(in, mapping);
    char *name = statement_name(in);
    for (char *at = name; *at; at++) {
        if (!strchr(" \t", *at) || option_numbers(at + 1) < 0) continue;
        *at = '\0';
        in->rest = at + 1;
        parse_options(in, mapping);
        break;
    }
    name = text_trim(name);
    if (!name[0]) return NULL;
    const char *path = locate_file(obj->scratch, in->file, name);
    if (!path) path = locate_file(obj->scratch, obj->path, name);
    if (path) return arena_copy_text(obj->arena, path, strlen(path));
    warn("%s:%d: there is no picture '%.200s'", in->file, in->line, name);
    return NULL;
}

static void parse_property(Obj *obj, Statements *in, const char *keyword, uint32_t number) {
    ModelMaterial *material = &obj->model->materials.items[number];
    if (text_same(keyword, "Kd")) {
        parse_colour(in, &material->diffuse);
    } else if (text_same(keyword, "Ke")) {
        parse_colour(in, &material->emissive);
    } else if (text_same(keyword, "Ks")) {
        Vec3 specular = {0, 0, 0};
        parse_colour(in, &specular);
        material->gloss = saturate(max_float(specular.x, max_float(specular.y, specular.z)));
    } else if (text_same(keyword, "d")) {
        statement_numbers(in, &material->opacity, 1);
        material->opacity = saturate(material->opacity);
    } else if (text_same(keyword, "map_Kd")) {
        material->diffuse_map = parse_map(obj, in, &obj->mappings.items[number]);
    } else if (text_same(keyword, "norm") || text_same(keyword, "map_Bump") ||
               text_same(keyword, "bump")) {
        material->normal_map = parse_map(obj, in, &(ObjMapping){0});
    }
}

static bool parse_library(Obj *obj, const char *path, bool *defined, Error *error) {
    Statements in;
    if (!statements_open(obj->scratch, path, &in, error)) return false;
    uint32_t material = 0;
    bool is_used = false;
    for (const char *keyword; (keyword = statement_next(&in));) {
        if (text_same(keyword, "newmtl")) {
            const char *name = statement_name(&in);
            is_used = table_find(&obj->material_names, name, strlen(name), &material);
            if (!is_used) continue;
            defined[material] = true;
            // Blender leaves Kd out where a picture gives the colour.
            obj->model->materials.items[material].diffuse = (Vec3){1, 1, 1};
        } else if (is_used) {
            parse_property(obj, &in, keyword, material);
        }
    }
    return !error_is_set(error);
}

bool mtl_parse_libraries(Obj *obj, Error *error) {
    const Model *model = obj->model;
    if (obj->libraries.count == 0) return true; // one that is missing has had its warning
    bool *defined = ARENA_NEW(obj->scratch, bool, model->materials.count);
    for (uint32_t i = 0; i < obj->libraries.count; i++)
        if (!parse_library(obj, obj->libraries.items[i], defined, error)) return false;
    for (uint32_t i = 0; i < model->materials.count; i++) {
        if (defined[i] || !model->materials.items[i].name[0]) continue;
        warn("%s: no MTL file that it names has the material '%.200s'", obj->path,
             model->materials.items[i].name);
        break; // an empty library would otherwise give one for each
    }
    return true;
}
