// Reads the statements of an MTL file that the game can draw.
#include <string.h>

#include "assets/formats/locate.h"
#include "assets/formats/model_picture.h"
#include "assets/formats/obj/obj.h"
#include "assets/formats/obj/statements.h"
#include "assets/formats/text.h"
#include "assets/mods/mods.h"
#include "os/log.h"

enum { MOST_UNUSED_MAPS = 16 }; // in a material, to warn of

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
    ObjMapping mapping;
} MapReference;

typedef struct {
    const char *keyword;
    MapReference map;
} UnusedMap;

typedef enum { MAP_DIFFUSE, MAP_EMISSIVE, MAP_OPACITY, MAP_NORMAL, MAP_COUNT } MapKind;

typedef struct {
    bool defined;
    MapReference used[MAP_COUNT];
    MapReference ambient;
    ARRAY(UnusedMap) unused;
} MaterialMaps;

// The file's name may hold spaces, and options may come before it or after it.
static MapReference parse_map(Statements *in) {
    ObjMapping mapping = {.scale = {1, 1}};
    parse_options(in, &mapping);
    char *name = statement_name(in);
    for (char *at = name; *at; at++) {
        if (!strchr(" \t", *at) || option_numbers(at + 1) < 0) continue;
        *at = '\0';
        in->rest = at + 1;
        parse_options(in, &mapping);
        break;
    }
    name = text_trim(name);
    return (MapReference){name[0] ? name : NULL, in->file, in->line, mapping};
}

static bool is_map(const char *keyword) {
    return (text_starts_with(keyword, "map_") && !text_same(keyword, "map_aat")) ||
           text_same(keyword, "disp") || text_same(keyword, "decal") || text_same(keyword, "refl");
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
        maps->used[MAP_OPACITY] = parse_map(in);
    } else if (text_same(keyword, "map_Kd")) {
        maps->used[MAP_DIFFUSE] = parse_map(in);
    } else if (text_same(keyword, "map_Ke")) {
        maps->used[MAP_EMISSIVE] = parse_map(in);
    } else if (text_same(keyword, "map_Ka")) {
        maps->ambient = parse_map(in);
    } else if (text_same(keyword, "norm") || text_same(keyword, "map_Bump") ||
               text_same(keyword, "bump") || text_same(keyword, "map_Kn")) {
        maps->used[MAP_NORMAL] = parse_map(in);
    } else if (is_map(keyword) && maps->unused.count < MOST_UNUSED_MAPS) {
        *ARRAY_PUSH(obj->scratch, &maps->unused) = (UnusedMap){keyword, parse_map(in)};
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

static const ModelPicture *find_picture(Obj *obj, Listings *listings, MapReference reference) {
    if (!reference.name) return NULL;
    // The library may be the game's, but the model that names it is still held to its mod.
    const char *path =
        locate_picture(obj->arena, obj->search, listings, reference.library, reference.name);
    if (!path || !mod_may_read(mod_holding(obj->search, obj->path), path))
        path = locate_picture(obj->arena, obj->search, listings, obj->path, reference.name);
    if (path) return arena_copy(obj->arena, &(ModelPicture){path}, 1, sizeof(ModelPicture));
    model_note_missing(obj->arena, obj->model, "%s:%d: the picture '%.200s' %s", reference.library,
                       reference.line, reference.name, locate_failure(obj->search, obj->path));
    return NULL;
}

typedef struct {
    Listings listings;
    Table pairs;                        // of a picture's path and its mask's
    ARRAY(const ModelPicture *) masked; // numbered as the pairs are
    int64_t pixels_left;                // to be decoded for them
    Table warned;                       // of keywords, so that each is warned of once
} Pictures;

static const ModelPicture *apply_mask(Obj *obj, Pictures *pictures, const ModelPicture *colours,
                                      const ModelPicture *mask) {
    if (!mask || (colours && strcmp(colours->path, mask->path) == 0)) return colours;
    const char *pair =
        arena_format(obj->scratch, "%s\n%s", colours ? colours->path : "", mask->path);
    uint32_t number = table_number(&pictures->pairs, pair, strlen(pair));
    if (number < pictures->masked.count) return pictures->masked.items[number];
    Error error = {0};
    const ModelPicture *masked =
        model_picture_masked(obj->arena, colours, mask, &pictures->pixels_left, &error);
    if (!masked) model_note_missing(obj->arena, obj->model, "%s", error.message);
    return *ARRAY_PUSH(obj->scratch, &pictures->masked) = masked ? masked : colours;
}

static bool is_new_warning(Pictures *pictures, const char *keyword) {
    uint32_t seen = pictures->warned.count;
    return table_number(&pictures->warned, keyword, strlen(keyword)) == seen;
}

static void warn_of_unused(Pictures *pictures, MapReference map, const char *keyword) {
    if (map.name && is_new_warning(pictures, keyword))
        warn("%s:%d: %.40s '%.200s' is left out: only map_Kd, map_Ke, map_d and normal maps are "
             "drawn",
             map.library, map.line, keyword, map.name);
}

// A vertex has one texture coordinate, so the first picture's placing serves for them all.
static void choose_mapping(Pictures *pictures, const MaterialMaps *maps, ObjMapping *out) {
    const MapReference *first = NULL;
    for (const MapReference *map = maps->used; map < maps->used + MAP_COUNT; map++) {
        if (!map->name) continue;
        if (!first) *out = (first = map)->mapping;
        if (vec2_distance(map->mapping.offset, out->offset) +
                    vec2_distance(map->mapping.scale, out->scale) >
                0 &&
            is_new_warning(pictures, "-s"))
            warn("%s:%d: '%.200s' is placed by the -o and -s of '%.200s', not by its own",
                 map->library, map->line, map->name, first->name);
    }
}

static void find_pictures(Obj *obj, Pictures *pictures, MaterialMaps *maps, uint32_t number) {
    ModelMaterial *material = &obj->model->materials.items[number];
    MapReference *diffuse = &maps->used[MAP_DIFFUSE];
    // Exporters that write an ambient picture mostly repeat the diffuse one.
    if (!diffuse->name || !maps->ambient.name || strcmp(diffuse->name, maps->ambient.name) != 0)
        warn_of_unused(pictures, maps->ambient, "map_Ka");
    for (uint32_t i = 0; i < maps->unused.count; i++)
        warn_of_unused(pictures, maps->unused.items[i].map, maps->unused.items[i].keyword);
    choose_mapping(pictures, maps, &obj->mappings.items[number]);

    const ModelPicture *found[MAP_COUNT];
    for (int map = 0; map < MAP_COUNT; map++)
        found[map] = find_picture(obj, &pictures->listings, maps->used[map]);
    material->diffuse_map = apply_mask(obj, pictures, found[MAP_DIFFUSE], found[MAP_OPACITY]);
    material->normal_map = found[MAP_NORMAL];
    material->emissive_map = found[MAP_EMISSIVE];
    // Some exporters write black where a picture gives the colour, and the picture may be lost.
    if (diffuse->name && vec3_length(material->diffuse) == 0) material->diffuse = (Vec3){1, 1, 1};
    if (material->emissive_map && vec3_length(material->emissive) == 0)
        material->emissive = (Vec3){1, 1, 1};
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

    Pictures pictures = {{{obj->scratch}},
                         {obj->scratch},
                         .pixels_left = MODEL_MAX_MEGAPIXELS << 20,
                         .warned = {obj->scratch}};
    const char *undefined = NULL; // only the first, or an empty library would warn of them all
    for (uint32_t i = 0; i < model->materials.count; i++) {
        ModelMaterial *material = &model->materials.items[i];
        if (!undefined && !maps[i].defined && material->name[0]) undefined = material->name;
        find_pictures(obj, &pictures, &maps[i], i);
    }
    if (undefined)
        warn("%s: no MTL file that it names has the material '%.200s'", obj->path, undefined);
    return true;
}
