// Reads the statements of an MTL file that the game can draw.
#include <string.h>

#include "assets/formats/locate.h"
#include "assets/formats/obj/obj.h"
#include "assets/formats/obj/statements.h"
#include "assets/formats/text.h"
#include "assets/mods/mods.h"
#include "os/log.h"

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

// A picture is looked for once all has been read, since a later statement may replace it.
typedef struct {
    const char *name, *library; // the name is NULL when there is none
    int line;
} MapReference;

typedef struct {
    bool defined;
    MapReference diffuse_map, normal_map;
} MaterialMaps;

// The file's name may hold spaces, and options may come before it or after it.
static MapReference parse_map(Statements *in, ObjMapping *mapping) {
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
    return (MapReference){name[0] ? name : NULL, in->file, in->line};
}

static void parse_property(Obj *obj, Statements *in, const char *keyword, uint32_t number,
                           MaterialMaps *maps) {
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
        // Some exporters write 0 for a solid, and nobody models what cannot be seen.
        material->opacity = material->opacity > 0 ? saturate(material->opacity) : 1;
    } else if (text_same(keyword, "map_d")) {
        material->has_holes = true;
    } else if (text_same(keyword, "map_Kd")) {
        maps->diffuse_map = parse_map(in, &obj->mappings.items[number]);
    } else if (text_same(keyword, "norm") || text_same(keyword, "map_Bump") ||
               text_same(keyword, "bump")) {
        maps->normal_map = parse_map(in, &(ObjMapping){0});
    }
}

static void parse_library(Obj *obj, Statements in, MaterialMaps *maps) {
    uint32_t material = 0;
    bool is_used = false;
    for (const char *keyword; (keyword = statement_next(&in));) {
        if (text_same(keyword, "newmtl")) {
            const char *name = statement_name(&in);
            is_used = table_find(&obj->material_names, name, strlen(name), &material);
            if (!is_used) continue;
            maps[material].defined = true;
            // Blender leaves Kd out where a picture gives the colour.
            obj->model->materials.items[material].diffuse = (Vec3){1, 1, 1};
        } else if (is_used) {
            parse_property(obj, &in, keyword, material, &maps[material]);
        }
    }
}

static const char *find_picture(Obj *obj, Listings *listings, MapReference reference) {
    if (!reference.name) return NULL;
    // The library may be the game's, but the model that names it is still held to its mod.
    const char *path =
        locate_picture(obj->arena, obj->search, listings, reference.library, reference.name);
    if (!path || !mod_may_read(mod_holding(obj->search, obj->path), path))
        path = locate_picture(obj->arena, obj->search, listings, obj->path, reference.name);
    if (!path)
        warn("%s:%d: the picture '%.200s' %s", reference.library, reference.line, reference.name,
             locate_failure(obj->search, obj->path));
    return path;
}

bool mtl_parse_libraries(Obj *obj, Error *error) {
    const Model *model = obj->model;
    if (obj->libraries.count == 0) return true; // one that is missing has had its warning
    MaterialMaps *maps = ARENA_NEW(obj->scratch, MaterialMaps, model->materials.count);
    size_t bytes_left = MODEL_MAX_MATERIAL_MB << 20;
    const char *limit =
        arena_format(obj->scratch, "a model's MTL files may be %d MB", MODEL_MAX_MATERIAL_MB);
    for (uint32_t i = 0; i < obj->libraries.count; i++) {
        const char *path = obj->libraries.items[i];
        char *text;
        if (text_load(obj->scratch, path, &bytes_left, limit, &text, error))
            parse_library(obj, statements_start(path, text, error), maps);
        if (error_is_set(error)) return false;
    }

    Listings listings = {{obj->scratch}};
    const char *undefined = NULL; // only the first, or an empty library would warn of them all
    for (uint32_t i = 0; i < model->materials.count; i++) {
        ModelMaterial *material = &model->materials.items[i];
        if (!undefined && !maps[i].defined && material->name[0]) undefined = material->name;
        material->diffuse_map = find_picture(obj, &listings, maps[i].diffuse_map);
        material->normal_map = find_picture(obj, &listings, maps[i].normal_map);
        // Some exporters write black where a picture gives the colour, and the picture may be lost.
        if (maps[i].diffuse_map.name && vec3_length(material->diffuse) == 0)
            material->diffuse = (Vec3){1, 1, 1};
    }
    if (undefined)
        warn("%s: no MTL file that it names has the material '%.200s'", obj->path, undefined);
    return true;
}
