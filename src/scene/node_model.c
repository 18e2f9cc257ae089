#include "scene/node_model.h"

#include <string.h>

#include "base/table.h"
#include "scene/model_textures.h"

static Slot material_slot(const ModelMaterial *material) {
    if (strcmp(material->name, "canvas") == 0) return SLOT_CANVAS;
    return strcmp(material->name, "lettering") == 0 ? SLOT_LETTERING : SLOT_NONE;
}

static Vertex painted_vertex(const ModelVertex *source, const ModelMaterial *material) {
    Vertex vertex = {.position_m = source->position_m, .uv = source->uv};
    pack_direction(vertex.normal, source->normal);
    if (material_slot(material) == SLOT_NONE)
        pack_albedo(vertex.albedo, vec3_mul(material->diffuse, source->colour), material->gloss);
    else
        pack_albedo(vertex.albedo, source->colour, 0);
    Vec3 glow = vec3_mul(material->emissive, source->colour);
    pack_albedo(vertex.glow, vec3_scale(glow, 1 / LIGHT_RANGE), 0);
    vertex.glow[3] = strncmp(material->name, "moon", 4) == 0    ? GLOW_MOON
                     : strncmp(material->name, "flame", 5) == 0 ? GLOW_FLAME
                                                                : GLOW_LAMP;
    return vertex;
}

typedef struct {
    Arena *arena;
    const Model *model;
    NodeModel *node_model;
    // For each of the model's vertices: the run that last used it, from 1, and its copy there.
    uint32_t *used_by, *copy;
} Conversion;

static void append_run(Conversion *conversion, uint32_t run_index) {
    const Model *model = conversion->model;
    const ModelRun *run = &model->runs.items[run_index];
    Mesh *mesh = &conversion->node_model->mesh;
    for (uint32_t i = 0; i < run->index_count; i++) {
        uint32_t source = model->indices.items[run->first_index + i];
        if (conversion->used_by[source] != run_index + 1) {
            conversion->used_by[source] = run_index + 1;
            conversion->copy[source] = mesh->vertices.count;
            *ARRAY_PUSH(conversion->arena, &mesh->vertices) = painted_vertex(
                &model->vertices.items[source], &model->materials.items[run->material]);
        }
        *ARRAY_PUSH(conversion->arena, &mesh->indices) = conversion->copy[source];
    }
}

// The nearest part, this one or above, that moves. A fixed part is drawn as a piece of that one.
static int32_t moving_part(const Model *model, uint32_t part) {
    int32_t at = (int32_t)part;
    while (at >= 0 && model->parts.items[at].joint.kind == JOINT_FIXED)
        at = model->parts.items[at].parent;
    return at;
}

static Material look_of(ModelTextures *textures, const ModelMaterial *source) {
    Material look = {SHADING_PLAIN, model_texture(textures, source->diffuse_map, DECODE_AS_IS)};
    look.emission = model_texture(textures, source->emissive_map, DECODE_AS_IS);
    if (source->opacity < 1 || (source->has_holes && look.albedo))
        return (Material){SHADING_SHEER,   look.albedo,          NULL,
                          source->opacity, source->alpha_cutoff, look.emission};
    look.normals = model_texture(textures, source->normal_map, DECODE_HEIGHTS_TO_NORMALS);
    if (look.albedo || look.emission) look.shading = SHADING_TEXTURED;
    if (look.normals) look.shading = SHADING_CARVED;
    return look;
}

static uint32_t find_or_add_piece(Arena *arena, Table *known, NodeModel *node_model,
                                  NodeModelPiece wanted) {
    Material look = wanted.material;
    uint32_t key[] = {(uint32_t)wanted.part,
                      wanted.slot,
                      look.shading,
                      look.albedo ? look.albedo->id : 0,
                      look.normals ? look.normals->id : 0,
                      look.emission ? look.emission->id : 0,
                      pack_unit(look.opacity),
                      pack_unit(look.cutoff)};
    uint32_t piece = table_number(known, key, sizeof key);
    if (piece == node_model->pieces.count) *ARRAY_PUSH(arena, &node_model->pieces) = wanted;
    return piece;
}

// A normal map needs to know which way its picture runs across each triangle.
static void find_tangents(Mesh *mesh, const NodeModelPiece *piece) {
    const uint32_t *indices = mesh->indices.items + piece->ranges[0].first;
    for (uint32_t first = 0; first < piece->ranges[0].count; first += 3) {
        Vertex *at[3];
        for (uint32_t i = 0; i < 3; i++) at[i] = &mesh->vertices.items[indices[first + i]];
        Vec2 uv_b = vec2_sub(at[1]->uv, at[0]->uv), uv_c = vec2_sub(at[2]->uv, at[0]->uv);
        float way = vec2_cross(uv_b, uv_c) < 0 ? -1 : 1;
        Vec3 along_u =
            vec3_sub(vec3_scale(vec3_sub(at[1]->position_m, at[0]->position_m), way * uv_c.y),
                     vec3_scale(vec3_sub(at[2]->position_m, at[0]->position_m), way * uv_b.y));
        float largest = max_float(max_float(fabsf(along_u.x), fabsf(along_u.y)), fabsf(along_u.z));
        if (largest < 1e-20f) continue;
        along_u = vec3_scale(along_u, 1 / largest);
        for (uint32_t i = 0; i < 3; i++) {
            Vec3 normal = unpack_direction(at[i]->normal);
            pack_direction(at[i]->tangent, vec3_normalize(vec3_add_scaled(
                                               along_u, normal, -vec3_dot(along_u, normal))));
        }
    }
}

static Box3 piece_bounds(const NodeModel *node_model, const NodeModelPiece *piece) {
    Box3 box = BOX3_EMPTY;
    const uint32_t *indices = node_model->mesh.indices.items + piece->ranges[0].first;
    for (uint32_t i = 0; i < piece->ranges[0].count; i++)
        box = box3_with(box, node_model->mesh.vertices.items[indices[i]].position_m);
    return box;
}

static Box3 grown(Box3 box, float margin_m) {
    Vec3 margin = {margin_m, margin_m, margin_m};
    return (Box3){vec3_sub(box.min, margin), vec3_add(box.max, margin)};
}

// No point moves farther than its distance from the pivot times the angle, or than twice it.
static Box3 piece_reach(const NodeModel *node_model, const NodeModelPiece *piece) {
    Box3 box = piece_bounds(node_model, piece);
    for (int32_t at = piece->part; at >= 0; at = node_model->parts.items[at].parent) {
        Joint joint = node_model->parts.items[at].joint;
        if (joint.kind == JOINT_FIXED) continue;
        box = grown(box, fabsf(joint.travel_m));
        float arm_m =
            vec3_distance(box3_centre(box), joint.pivot_m) + vec3_length(box3_size(box)) / 2;
        box = grown(box, arm_m * (joint.kind == JOINT_SPIN ? 2 : fminf(fabsf(joint.angle_rad), 2)));
    }
    return box;
}

// By how far one unit of each texture coordinate reaches, so that a tilted canvas measures right.
static float picture_aspect(const Mesh *mesh, const NodeModelPiece *piece) {
    const uint32_t *indices = mesh->indices.items + piece->ranges[0].first;
    float across = 0, down = 0;
    for (uint32_t i = 0; i < piece->ranges[0].count; i += 3) {
        const Vertex *a = &mesh->vertices.items[indices[i]],
                     *b = &mesh->vertices.items[indices[i + 1]],
                     *c = &mesh->vertices.items[indices[i + 2]];
        Vec3 to_b = vec3_sub(b->position_m, a->position_m),
             to_c = vec3_sub(c->position_m, a->position_m);
        Vec2 uv_b = vec2_sub(b->uv, a->uv), uv_c = vec2_sub(c->uv, a->uv);
        across += vec3_distance(vec3_scale(to_b, uv_c.y), vec3_scale(to_c, uv_b.y));
        down += vec3_distance(vec3_scale(to_b, uv_c.x), vec3_scale(to_c, uv_b.x));
    }
    return across > 0 && down > 0 && isfinite(across + down) ? clamp(across / down, 0.01f, 100) : 0;
}

static void measure(NodeModel *node_model) {
    node_model->reach_m = node_model->bounds_m;
    for (uint32_t i = 0; i < node_model->pieces.count; i++) {
        const NodeModelPiece *piece = &node_model->pieces.items[i];
        Box3 reach = piece_reach(node_model, piece);
        node_model->reach_m = box3_with(box3_with(node_model->reach_m, reach.min), reach.max);
        if (piece->slot == SLOT_CANVAS)
            node_model->canvas_aspect = picture_aspect(&node_model->mesh, piece);
        if (piece->slot != SLOT_LETTERING) continue;
        Vec3 size = box3_size(piece_bounds(node_model, piece));
        node_model->lettering_aspect =
            clamp(max_float(size.x, size.z) / max_float(size.y, 0.01f), 1, 8);
    }
}

// The mesh has grown in `scratch`, and now moves out. A picture would slide, so only what has none
// is simplified.
static void add_coarser_copies(NodeModel *node_model, Arena *arena, Arena *scratch) {
    Mesh *mesh = &node_model->mesh;
    VertexNumbers origins = {0};
    node_model->own_vertex_count = mesh->vertices.count;
    node_model->own_index_count = mesh->indices.count;
    for (uint32_t i = 0; i < node_model->pieces.count; i++) {
        NodeModelPiece *piece = &node_model->pieces.items[i];
        for (int copy = 1; copy < COARSENESS_COUNT; copy++) piece->ranges[copy] = piece->ranges[0];
        if (piece->slot == SLOT_NONE && piece->material.shading == SHADING_PLAIN)
            simplify(scratch, mesh, piece->ranges, &origins);
    }
    node_model->origins = arena_copy(arena, origins.items, origins.count, sizeof(uint32_t));
    mesh_settle(mesh, arena);
}

const NodeModel *node_model_make(Arena *arena, TextureSource textures, const Model *model) {
    Arena scratch = {0};
    NodeModel *node_model = ARENA_NEW(arena, NodeModel, 1);
    node_model->mesh.id = textures.new_id(textures.assets);
    node_model->bounds_m = model->bounds_m;
    for (uint32_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        *ARRAY_PUSH(arena, &node_model->parts) = (ModelPart){"", part->parent, part->joint};
    }
    ModelTextures model_textures = {textures, arena, {&scratch}};
    Material *looks = ARENA_NEW(&scratch, Material, model->materials.count);
    for (uint32_t i = 0; i < model->materials.count; i++)
        looks[i] = look_of(&model_textures, &model->materials.items[i]);

    Table known_pieces = {&scratch};
    typedef ARRAY(uint32_t) Runs;
    Runs *runs_of_piece = ARENA_NEW(&scratch, Runs, model->runs.count);
    for (uint32_t i = 0; i < model->runs.count; i++) {
        const ModelRun *run = &model->runs.items[i];
        const ModelMaterial *material = &model->materials.items[run->material];
        NodeModelPiece piece = {.part = moving_part(model, run->part),
                                .slot = material_slot(material),
                                .material = looks[run->material]};
        if (piece.slot == SLOT_LETTERING) node_model->lettering_ground = material->diffuse;
        Runs *runs = &runs_of_piece[find_or_add_piece(arena, &known_pieces, node_model, piece)];
        *ARRAY_PUSH(&scratch, runs) = i;
    }

    Conversion conversion = {&scratch, model, node_model,
                             ARENA_NEW(&scratch, uint32_t, model->vertices.count),
                             ARENA_NEW(&scratch, uint32_t, model->vertices.count)};
    for (uint32_t i = 0; i < node_model->pieces.count; i++) {
        NodeModelPiece *piece = &node_model->pieces.items[i];
        piece->ranges[0].first = node_model->mesh.indices.count;
        for (uint32_t run = 0; run < runs_of_piece[i].count; run++)
            append_run(&conversion, runs_of_piece[i].items[run]);
        piece->ranges[0].count = node_model->mesh.indices.count - piece->ranges[0].first;
        if (piece->material.normals) find_tangents(&node_model->mesh, piece);
    }
    measure(node_model);
    add_coarser_copies(node_model, arena, &scratch);
    arena_free(&scratch);
    return node_model;
}

const NodeModel *node_model_load(Arena *arena, TextureSource textures, const char *path,
                                 Error *error) {
    Arena scratch = {0};
    Model model;
    const NodeModel *node_model = NULL;
    if (model_load(&scratch, textures.search, path, &model, error)) {
        model_add_backs(&scratch, &model);
        node_model = node_model_make(arena, textures, &model);
    }
    arena_free(&scratch);
    return node_model;
}

static float joint_angle_rad(Joint joint, const NodeModelPose *pose, int32_t part) {
    float turns = joint.period_s > 0 ? pose->time_s / joint.period_s : 0;
    switch (joint.kind) {
    case JOINT_SWING:
        return joint.angle_rad * sinf(TAU * turns - 0.9f * (float)part) +
               (pose->shiver_rad > 0
                    ? pose->shiver_rad * sinf(17 * pose->time_s + 2.1f * (float)part)
                    : 0);
    case JOINT_SPIN: return TAU * (turns - floorf(turns));
    case JOINT_DRIVE: return joint.angle_rad * pose->drive;
    case JOINT_SLIDE:
    case JOINT_FIXED: break;
    }
    return 0;
}

static mat4s part_transform(const NodeModel *node_model, const NodeModelPose *pose, int32_t part) {
    if (part < 0) return pose->look.transform;
    mat4s moved = glms_mat4_identity();
    for (; part >= 0; part = node_model->parts.items[part].parent) {
        Joint joint = node_model->parts.items[part].joint;
        bool driven = joint.kind == JOINT_DRIVE || joint.kind == JOINT_SLIDE;
        if (joint.kind == JOINT_FIXED || (driven && pose->drive == 0)) continue;
        mat4s own =
            joint.kind == JOINT_SLIDE
                ? glms_translate_make(to_glm(vec3_scale(joint.axis, joint.travel_m * pose->drive)))
                : transform_turned(glms_mat4_identity(), joint.pivot_m, joint.axis,
                                   joint_angle_rad(joint, pose, part));
        moved = glms_mat4_mul(own, moved);
    }
    return glms_mat4_mul(pose->look.transform, moved);
}

void node_model_draw(const NodeModel *node_model, const NodeModelPose *pose, DrawList *list) {
    int coarseness = COARSENESS_COUNT - 1;
    while (coarseness > 0 && COARSENESS_ERROR_M[coarseness] > pose->error_m) coarseness--;
    for (uint32_t i = 0; i < node_model->pieces.count && list->count < list->capacity; i++) {
        const NodeModelPiece *piece = &node_model->pieces.items[i];
        if (piece->ranges[coarseness].count == 0) continue;
        Draw *draw = &list->items[list->count++];
        *draw = pose->look;
        draw->transform = part_transform(node_model, pose, piece->part);
        draw->mesh = &node_model->mesh;
        draw->first_index = piece->ranges[coarseness].first;
        draw->index_count = piece->ranges[coarseness].count;
        if (piece->slot == SLOT_CANVAS && pose->canvas)
            draw->material = (Material){SHADING_PICTURE, pose->canvas};
        else if (piece->slot == SLOT_LETTERING && pose->lettering)
            draw->material = (Material){SHADING_TEXTURED, pose->lettering};
        else
            draw->material = piece->material;
    }
}
