// Bends the meshes by their shape keys and bones, and makes the model's vertices of them at rest.
#include <string.h>

#include "assets/imports/gltf/document.h"

static vec3s from_assimp(struct aiVector3D v) { return (vec3s){{v.x, v.y, v.z}}; }

static mat4s matrix_from_assimp(const struct aiMatrix4x4 *m) {
    mat4s rows;
    memcpy(rows.raw, m, sizeof rows.raw);
    return glms_mat4_transpose(rows);
}

static bool is_sound(vec3s v) {
    return fabsf(v.x) <= MODEL_MAX_NUMBER && fabsf(v.y) <= MODEL_MAX_NUMBER &&
           fabsf(v.z) <= MODEL_MAX_NUMBER;
}

static bool mirrors(mat4s m) { return glms_mat3_det(glms_mat4_pick3(m)) < 0; }

// By the cofactors, which need no inverse, and so bear a scale of nothing.
static vec3s turned_normal(mat4s m, vec3s normal) {
    vec3s x = glms_vec3(m.col[0]), y = glms_vec3(m.col[1]), z = glms_vec3(m.col[2]);
    mat3s cofactors = {
        .col = {glms_vec3_cross(y, z), glms_vec3_cross(z, x), glms_vec3_cross(x, y)}};
    return glms_vec3_scale(glms_mat3_mulv(cofactors, normal), mirrors(m) ? -1 : 1);
}

static mat4s bone_place(const GltfPrimitive *primitive, const mat4s *places, uint32_t bone) {
    return glms_mat4_mul(places[primitive->bones[bone]],
                         matrix_from_assimp(&primitive->mesh->mBones[bone]->mOffsetMatrix));
}

typedef struct {
    vec3s shaped, point, normal; // the last two are sums over its bones
    float weight;
} Bent;

static void add_place(Bent *bent, const mat4s *place, float weight,
                      const struct aiVector3D *normal) {
    bent->point = glms_vec3_muladds(glms_mat4_mulv3(*place, bent->shaped, 1), weight, bent->point);
    if (normal)
        bent->normal =
            glms_vec3_muladds(turned_normal(*place, from_assimp(*normal)), weight, bent->normal);
    bent->weight += weight;
}

static void apply_shape_keys(const struct aiMesh *mesh, const float *weights, Bent *bent) {
    for (uint32_t i = 0; i < mesh->mNumVertices; i++)
        bent[i].shaped = from_assimp(mesh->mVertices[i]);
    for (uint32_t key = 0; key < mesh->mNumAnimMeshes; key++) {
        const struct aiVector3D *shape = mesh->mAnimMeshes[key]->mVertices;
        for (uint32_t i = 0; shape && weights[key] != 0 && i < mesh->mNumVertices; i++)
            bent[i].shaped = glms_vec3_muladds(
                glms_vec3_sub(from_assimp(shape[i]), from_assimp(mesh->mVertices[i])), weights[key],
                bent[i].shaped);
    }
}

static Vec3 unit_or_zero(vec3s v) {
    float largest = fmaxf(fmaxf(fabsf(v.x), fabsf(v.y)), fabsf(v.z));
    if (!(largest > 0) || !isfinite(v.x + v.y + v.z)) return (Vec3){0, 0, 0};
    return vec3_normalize((Vec3){v.x / largest, v.y / largest, v.z / largest});
}

void gltf_deform(Gltf *gltf, const GltfPrimitive *primitive, const mat4s *places,
                 const float *shape_weights, Vec3 *points_m, Vec3 *normals) {
    const struct aiMesh *mesh = primitive->mesh;
    const struct aiVector3D *own_normals = normals ? mesh->mNormals : NULL;
    Bent *bent = memset(gltf->workspace, 0, mesh->mNumVertices * sizeof(Bent));
    apply_shape_keys(mesh, shape_weights, bent);
    for (uint32_t b = 0; b < mesh->mNumBones; b++) {
        mat4s place = bone_place(primitive, places, b);
        for (uint32_t i = 0; i < mesh->mBones[b]->mNumWeights; i++) {
            struct aiVertexWeight share = mesh->mBones[b]->mWeights[i];
            if (share.mWeight > 0)
                add_place(&bent[share.mVertexId], &place, share.mWeight,
                          own_normals ? &own_normals[share.mVertexId] : NULL);
        }
    }
    for (uint32_t i = 0; i < primitive->vertex_count; i++) {
        uint32_t source = primitive->sources[i];
        Bent *own = &bent[source];
        if (own->weight == 0)
            add_place(own, &places[primitive->node], 1, own_normals ? &own_normals[source] : NULL);
        vec3s point = glms_vec3_divs(own->point, own->weight);
        if (!is_sound(point))
            gltf_fail(gltf, "a vertex of nodes[%u] is undefined, or farther off than %g",
                      primitive->node, MODEL_MAX_NUMBER);
        points_m[i] = (Vec3){point.x, point.y, point.z};
        if (normals) normals[i] = unit_or_zero(own->normal);
    }
}

// Only the vertices that faces use are kept. Without normals each face is flat, and has its own.
static void add_triangles(Gltf *gltf, GltfPrimitive *primitive, bool mirrored) {
    const struct aiMesh *mesh = primitive->mesh;
    Model *model = gltf->model;
    uint32_t *copies = ARENA_NEW(gltf->scratch, uint32_t, mesh->mNumVertices); // numbered from 1
    primitive->sources = ARENA_NEW(gltf->scratch, uint32_t, 3 * (size_t)mesh->mNumFaces);
    primitive->first_vertex = model->vertices.count;
    for (uint32_t i = 0; i < 3 * mesh->mNumFaces; i++) {
        uint32_t source = mesh->mFaces[i / 3].mIndices[mirrored ? 2 - i % 3 : i % 3];
        if (!copies[source] || !mesh->mNormals) {
            primitive->sources[primitive->vertex_count++] = source;
            copies[source] = primitive->vertex_count;
        }
        model->indices.items[model->indices.count++] = primitive->first_vertex + copies[source] - 1;
    }
    model->vertices.count += primitive->vertex_count;
}

static Vec2 mapped_uv(const GltfMapping *mapping, struct aiVector3D flipped) {
    float u = flipped.x * mapping->scale.x, v = (1 - flipped.y) * mapping->scale.y;
    float cosine = cosf(mapping->rotation_rad), sine = sinf(mapping->rotation_rad);
    Vec2 uv = vec2_add(mapping->offset, (Vec2){cosine * u + sine * v, cosine * v - sine * u});
    return is_sound((vec3s){{uv.x, uv.y, 0}}) ? uv : (Vec2){0, 0};
}

static void add_vertices(Gltf *gltf, const GltfPrimitive *primitive, const mat4s *places) {
    Arena scratch = {0};
    const struct aiMesh *mesh = primitive->mesh;
    Model *model = gltf->model;
    Vec3 *points_m = ARENA_NEW(&scratch, Vec3, primitive->vertex_count);
    Vec3 *normals = ARENA_NEW(&scratch, Vec3, primitive->vertex_count);
    gltf_deform(gltf, primitive, places, primitive->shape_weights, points_m, normals);
    for (uint32_t i = 0; i < primitive->vertex_count; i++) {
        ModelVertex vertex = {points_m[i], normals[i], .colour = {1, 1, 1}};
        uint32_t source = primitive->sources[i];
        if (mesh->mTextureCoords[0])
            vertex.uv = mapped_uv(&gltf->mappings.items[primitive->material],
                                  mesh->mTextureCoords[0][source]);
        if (mesh->mColors[0]) {
            struct aiColor4D colour = mesh->mColors[0][source];
            vertex.colour = (Vec3){saturate(colour.r), saturate(colour.g), saturate(colour.b)};
        }
        model->vertices.items[primitive->first_vertex + i] = vertex;
        model->bounds_m = box3_with(model->bounds_m, points_m[i]);
    }
    arena_free(&scratch);
}

static void fill_in_normals(Model *model) {
    for (uint32_t first = 0; first < model->indices.count; first += 3) {
        ModelVertex *at[3];
        for (uint32_t i = 0; i < 3; i++)
            at[i] = &model->vertices.items[model->indices.items[first + i]];
        Vec3 cross = vec3_cross(vec3_sub(at[1]->position_m, at[0]->position_m),
                                vec3_sub(at[2]->position_m, at[0]->position_m));
        Vec3 normal = unit_or_zero((vec3s){{cross.x, cross.y, cross.z}});
        for (uint32_t i = 0; i < 3; i++)
            if (vec3_length(at[i]->normal) == 0)
                at[i]->normal = vec3_length(normal) > 0 ? normal : (Vec3){0, 1, 0};
    }
}

void gltf_make_mesh(Gltf *gltf, const NodePose *poses, const uint32_t *node_parts) {
    Model *model = gltf->model;
    mat4s *places = ARENA_NEW(gltf->scratch, mat4s, gltf->node_list.count);
    gltf_place_nodes(gltf, poses, places);
    GltfPrimitive *first = gltf->primitives.items, *end = first + gltf->primitives.count;
    uint32_t most_vertices = 0;
    for (const GltfPrimitive *at = first; at < end; at++) {
        model->indices.capacity += 3 * at->triangle_count;
        if (most_vertices < at->mesh->mNumVertices) most_vertices = at->mesh->mNumVertices;
    }
    gltf->workspace = ARENA_NEW(gltf->scratch, Bent, most_vertices);
    model->indices.items = ARENA_NEW(gltf->arena, uint32_t, model->indices.capacity);
    for (GltfPrimitive *at = first; at < end; at++) {
        bool skinned = at->mesh->mNumBones > 0;
        *ARRAY_PUSH(gltf->arena, &model->runs) =
            (ModelRun){skinned ? 0 : node_parts[at->node], at->material, model->indices.count,
                       3 * at->triangle_count};
        add_triangles(gltf, at, mirrors(skinned ? bone_place(at, places, 0) : places[at->node]));
    }
    model->vertices.capacity = model->vertices.count;
    model->vertices.items = ARENA_NEW(gltf->arena, ModelVertex, model->vertices.count);
    for (const GltfPrimitive *at = first; at < end; at++) add_vertices(gltf, at, places);
    fill_in_normals(model);
}
