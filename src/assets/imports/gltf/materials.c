#include <string.h>

#include "assets/formats/image.h"
#include "assets/formats/locate.h"
#include "assets/imports/gltf/document.h"

// Where a material keeps its colours depends on which of two workflows it was made in.
typedef struct {
    const cJSON *colours, *diffuse_map, *normal_map, *emissive_map;
    bool is_specular;
} MaterialParts;

static MaterialParts parts_of(const cJSON *material) {
    const cJSON *specular = json_extension(material, "KHR_materials_pbrSpecularGlossiness");
    const cJSON *colours = specular ? specular : json_member(material, "pbrMetallicRoughness");
    return (MaterialParts){colours,
                           json_member(colours, specular ? "diffuseTexture" : "baseColorTexture"),
                           json_member(material, "normalTexture"),
                           json_member(material, "emissiveTexture"), specular != NULL};
}

// A vertex has one texture coordinate, so the first picture's placing serves for them all.
static GltfMapping read_mapping(Gltf *gltf, const cJSON *material) {
    MaterialParts parts = parts_of(material);
    const cJSON *map = parts.diffuse_map    ? parts.diffuse_map
                       : parts.emissive_map ? parts.emissive_map
                                            : parts.normal_map;
    const cJSON *transform = json_extension(map, "KHR_texture_transform");
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    json_numbers(transform, "offset", offset, 2);
    json_numbers(transform, "scale", scale, 2);
    return (GltfMapping){
        json_whole(gltf, transform, "texCoord", json_whole(gltf, map, "texCoord", 0)),
        {offset[0], offset[1]},
        {scale[0], scale[1]},
        json_number(transform, "rotation", 0)};
}

uint32_t gltf_use_material(Gltf *gltf, const cJSON *primitive) {
    int32_t source = json_index(gltf, json_member(primitive, "material"), &gltf->materials);
    for (uint32_t i = 0; i < gltf->material_sources.count; i++)
        if (gltf->material_sources.items[i] == source) return i;
    *ARRAY_PUSH(gltf->scratch, &gltf->material_sources) = source;
    *ARRAY_PUSH(gltf->scratch, &gltf->mappings) =
        read_mapping(gltf, source < 0 ? NULL : gltf->materials.items[source]);
    return gltf->mappings.count - 1;
}

typedef struct {
    Gltf *gltf;
    JsonList textures, images;
    ModelPicture *pictures; // one for each image; with no path if it is lost
    bool *sought;
    Listings listings;
    int64_t pixels, bytes; // that are embedded
} Pictures;

static ModelPicture find_file(Pictures *pictures, const char *uri) {
    Gltf *gltf = pictures->gltf;
    const char *name = gltf_uri_path(gltf, uri);
    const char *path =
        locate_picture(gltf->arena, gltf->search, &pictures->listings, gltf->path, name);
    if (!path)
        model_note_missing(gltf->arena, gltf->model, "%s: the picture '%.200s' %s", gltf->path,
                           name, locate_failure(gltf->search, gltf->path));
    return (ModelPicture){path};
}

static ModelPicture read_image(Pictures *pictures, int32_t number) {
    Gltf *gltf = pictures->gltf;
    const cJSON *json = pictures->images.items[number];
    const char *uri = json_text(json, "uri", NULL);
    ModelPicture picture = {arena_format(gltf->arena, "%s, images[%d]", gltf->path, number)};
    if (!uri) {
        GltfView view = gltf_view(gltf, json);
        // Many images could name the same bytes.
        if ((pictures->bytes += view.size) > MODEL_MAX_MB << 20)
            gltf_fail(gltf, "its pictures may be %d MB", MODEL_MAX_MB);
        if (!gltf_ok(gltf)) return (ModelPicture){0};
        const uint8_t *data = gltf->buffers[view.buffer].data + view.offset;
        picture.embedded = (Bytes){arena_copy(gltf->arena, data, view.size, 1), view.size};
    } else if (!gltf_read_data_uri(gltf, gltf->arena, uri, &picture.embedded)) {
        return find_file(pictures, uri);
    }
    Image image;
    Error error = {0};
    if (!gltf_ok(gltf)) return (ModelPicture){0};
    if (!image_measure(picture.path, picture.embedded, &image, &error)) {
        model_note_missing(gltf->arena, gltf->model, "%s", error.message);
        return (ModelPicture){0};
    }
    if ((pictures->pixels += (int64_t)image.width * image.height) > GLTF_MAX_MEGAPIXELS << 20)
        gltf_fail(gltf, "its pictures may have %d million pixels", GLTF_MAX_MEGAPIXELS);
    return picture;
}

static const ModelPicture *picture_of(Pictures *pictures, const cJSON *map) {
    Gltf *gltf = pictures->gltf;
    const cJSON *texture = json_follow(gltf, map, "index", &pictures->textures);
    const cJSON *source = json_member(texture, "source");
    if (!source) source = json_member(json_extension(texture, "EXT_texture_webp"), "source");
    int32_t number = json_index(gltf, source, &pictures->images);
    if (number < 0) return NULL;
    if (!pictures->sought[number]) pictures->pictures[number] = read_image(pictures, number);
    pictures->sought[number] = true;
    return pictures->pictures[number].path ? &pictures->pictures[number] : NULL;
}

static Vec3 colour_of(const float channels[3], float strength) {
    return vec3_scale((Vec3){saturate(channels[0]), saturate(channels[1]), saturate(channels[2])},
                      max_float(strength, 0));
}

static ModelMaterial read_material(Pictures *pictures, const cJSON *json) {
    MaterialParts parts = parts_of(json);
    float colour[4] = {1, 1, 1, 1}, glow[3] = {0, 0, 0};
    json_numbers(parts.colours, parts.is_specular ? "diffuseFactor" : "baseColorFactor", colour, 4);
    json_numbers(json, "emissiveFactor", glow, 3);
    const cJSON *strength = json_extension(json, "KHR_materials_emissive_strength");
    const char *name = json_text(json, "name", ""), *alpha = json_text(json, "alphaMode", "");
    bool masked = strcmp(alpha, "MASK") == 0, has_holes = masked || strcmp(alpha, "BLEND") == 0;
    ModelMaterial material = {
        .name = arena_copy_text(pictures->gltf->arena, name, strnlen(name, MODEL_MAX_NAME_BYTES)),
        .diffuse = colour_of(colour, 1),
        .emissive = colour_of(glow, json_number(strength, "emissiveStrength", 1)),
        .gloss = saturate(parts.is_specular ? json_number(parts.colours, "glossinessFactor", 1) / 2
                                            : 1 - json_number(parts.colours, "roughnessFactor", 1)),
        .opacity = has_holes ? saturate(colour[3]) : 1,
        .has_holes = has_holes,
        .alpha_cutoff = masked ? clamp(json_number(json, "alphaCutoff", 0.5f), 1e-3f, 0.999f) : 0};
    material.diffuse_map = picture_of(pictures, parts.diffuse_map);
    material.normal_map = picture_of(pictures, parts.normal_map);
    material.emissive_map = picture_of(pictures, parts.emissive_map);
    return material;
}

void gltf_read_materials(Gltf *gltf) {
    Pictures pictures = {gltf, json_list(gltf, gltf->root, "textures", GLTF_MAX_NODES),
                         json_list(gltf, gltf->root, "images", 3 * MODEL_MAX_MATERIALS),
                         .listings = {{gltf->scratch}}};
    pictures.pictures = ARENA_NEW(gltf->arena, ModelPicture, pictures.images.count);
    pictures.sought = ARENA_NEW(gltf->scratch, bool, pictures.images.count);
    for (uint32_t i = 0; i < gltf->material_sources.count && gltf_ok(gltf); i++) {
        int32_t source = gltf->material_sources.items[i];
        *ARRAY_PUSH(gltf->arena, &gltf->model->materials) =
            read_material(&pictures, source < 0 ? NULL : gltf->materials.items[source]);
    }
}
