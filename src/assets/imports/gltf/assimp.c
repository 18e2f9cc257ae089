// The only files that Assimp can open are the outline and the buffers, which are all in memory.
#include <stdlib.h>
#include <string.h>

#include <assimp/cfileio.h>
#include <assimp/cimport.h>

#include "assets/imports/gltf/document.h"
#include "base/path.h"

#define OUTLINE_NAME "outline.gltf"

typedef struct {
    struct aiFile file; // first, so that one pointer serves for both
    Bytes bytes;
    size_t size, at; // the size counts the zeros that follow the bytes
} MemoryFile;

static size_t memory_read(struct aiFile *file, char *to, size_t item_bytes, size_t count) {
    MemoryFile *memory = (MemoryFile *)file;
    if (item_bytes == 0) return 0;
    size_t left = (memory->size - memory->at) / item_bytes, items = count < left ? count : left;
    size_t size = items * item_bytes, real = 0;
    if (memory->at < memory->bytes.size) {
        real = memory->bytes.size - memory->at < size ? memory->bytes.size - memory->at : size;
        memcpy(to, memory->bytes.data + memory->at, real);
    }
    memset(to + real, 0, size - real);
    memory->at += size;
    return items;
}

static size_t memory_tell(struct aiFile *file) { return ((MemoryFile *)file)->at; }
static size_t memory_size(struct aiFile *file) { return ((MemoryFile *)file)->size; }

static enum aiReturn memory_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    MemoryFile *memory = (MemoryFile *)file;
    offset += origin == aiOrigin_CUR ? memory->at : origin == aiOrigin_END ? memory->size : 0;
    if (offset > memory->size) return aiReturn_FAILURE;
    memory->at = offset;
    return aiReturn_SUCCESS;
}

typedef struct {
    struct aiFileIO io; // likewise first
    Gltf *gltf;
    Bytes outline;
} MemoryFiles;

static struct aiFile *memory_open(struct aiFileIO *io, const char *path,
                                  __attribute__((unused)) const char *mode) {
    const MemoryFiles *files = (MemoryFiles *)io;
    char *end;
    const char *name = path_name(path);
    unsigned long buffer = strtoul(name, &end, 10);
    bool is_outline = strcmp(name, OUTLINE_NAME) == 0;
    if (!is_outline && (end == name || *end || buffer >= files->gltf->buffer_list.count))
        return NULL;
    Bytes bytes = is_outline ? files->outline : files->gltf->buffers[buffer];
    MemoryFile *memory = ARENA_NEW(files->gltf->scratch, MemoryFile, 1);
    *memory = (MemoryFile){{.ReadProc = memory_read,
                            .TellProc = memory_tell,
                            .FileSizeProc = memory_size,
                            .SeekProc = memory_seek},
                           bytes,
                           bytes.size + (is_outline ? 0 : MOST_STRIDE_BYTES)};
    return &memory->file;
}

static void memory_close(__attribute__((unused)) struct aiFileIO *io,
                         __attribute__((unused)) struct aiFile *file) {}

static void allocate_keys(Gltf *gltf, GltfTrack *track, uint32_t key_count, uint32_t width) {
    track->key_count = key_count;
    track->width = width;
    track->times_s = ARENA_NEW(gltf->scratch, float, key_count);
    track->values = ARENA_NEW(gltf->scratch, float, (size_t)key_count *width);
}

static void copy_motion(Gltf *gltf, GltfTrack *track, const struct aiNodeAnim *channel,
                        double ticks_per_s) {
    if (track->kind == TRACK_ROTATION) {
        allocate_keys(gltf, track, channel->mNumRotationKeys, 4);
        for (size_t i = 0; i < track->key_count; i++) {
            struct aiQuaternion q = channel->mRotationKeys[i].mValue;
            versors rotation = glms_quat_normalize(glms_quat_init(q.x, q.y, q.z, q.w));
            track->times_s[i] = (float)(channel->mRotationKeys[i].mTime / ticks_per_s);
            memcpy(track->values + 4 * i, rotation.raw, sizeof rotation.raw);
        }
        return;
    }
    bool scales = track->kind == TRACK_SCALE;
    const struct aiVectorKey *keys = scales ? channel->mScalingKeys : channel->mPositionKeys;
    allocate_keys(gltf, track, scales ? channel->mNumScalingKeys : channel->mNumPositionKeys, 3);
    for (size_t i = 0; i < track->key_count; i++) {
        track->times_s[i] = (float)(keys[i].mTime / ticks_per_s);
        memcpy(track->values + 3 * i, &keys[i].mValue, 3 * sizeof(float));
    }
}

static void copy_weights(Gltf *gltf, GltfTrack *track, const struct aiMeshMorphAnim *channel,
                         double ticks_per_s) {
    uint32_t width = channel->mKeys[0].mNumValuesAndWeights / (track->cubic ? 3 : 1);
    allocate_keys(gltf, track, channel->mNumKeys, width);
    for (size_t i = 0; i < track->key_count; i++) {
        track->times_s[i] = (float)(channel->mKeys[i].mTime / ticks_per_s);
        for (uint32_t k = 0; k < width; k++)
            track->values[i * width + k] =
                (float)channel->mKeys[i].mWeights[k + (track->cubic ? width : 0)];
    }
}

static bool has_sound_keys(const GltfTrack *track) {
    for (size_t i = 0; i < (size_t)track->key_count * track->width; i++)
        if (!(fabsf(track->values[i]) <= MODEL_MAX_NUMBER &&
              fabsf(track->times_s[i / track->width]) <= MODEL_MAX_NUMBER))
            return false;
    return track->key_count > 0;
}

typedef struct {
    const struct aiNodeAnim *motion;
    const struct aiMeshMorphAnim *weights;
    bool taken[TRACK_KINDS];
} NodeChannels;

static void copy_action(Gltf *gltf, GltfAction *action, const struct aiAnimation *animation) {
    Arena scratch = {0};
    NodeChannels *nodes = ARENA_NEW(&scratch, NodeChannels, gltf->node_list.count);
    for (uint32_t i = 0; i < animation->mNumChannels; i++)
        nodes[strtoul(animation->mChannels[i]->mNodeName.data, NULL, 10)].motion =
            animation->mChannels[i];
    for (uint32_t i = 0; i < animation->mNumMorphMeshChannels; i++)
        nodes[strtoul(animation->mMorphMeshChannels[i]->mName.data, NULL, 10)].weights =
            animation->mMorphMeshChannels[i];
    for (uint32_t i = 0; i < action->tracks.count && gltf_ok(gltf); i++) {
        GltfTrack *track = &action->tracks.items[i];
        NodeChannels *node = &nodes[track->node];
        if (node->taken[track->kind])
            gltf_fail(gltf, "the action '%.60s' moves nodes[%u] twice over", action->name,
                      track->node);
        else if (track->kind == TRACK_WEIGHTS && node->weights)
            copy_weights(gltf, track, node->weights, animation->mTicksPerSecond);
        else if (track->kind != TRACK_WEIGHTS && node->motion)
            copy_motion(gltf, track, node->motion, animation->mTicksPerSecond);
        node->taken[track->kind] = true;
        if (!has_sound_keys(track))
            gltf_fail(gltf, "the action '%.60s' has damaged keys for nodes[%u]", action->name,
                      track->node);
    }
    arena_free(&scratch);
}

void gltf_decode(Gltf *gltf, Bytes outline) {
    MemoryFiles files = {{memory_open, memory_close}, gltf, outline};
    const struct aiScene *scene = gltf->scene = aiImportFileEx(OUTLINE_NAME, 0, &files.io);
    if (!scene || scene->mNumMeshes != gltf->primitives.count ||
        scene->mNumAnimations != gltf->actions.count) {
        gltf_fail(gltf, "Assimp cannot read it (%.200s)",
                  scene ? "some is left out" : aiGetErrorString());
        return;
    }
    for (uint32_t i = 0; i < gltf->primitives.count; i++) {
        GltfPrimitive *primitive = &gltf->primitives.items[i];
        primitive->mesh = scene->mMeshes[i];
        // Assimp leaves such faces out.
        if (primitive->mesh->mNumFaces != primitive->triangle_count)
            gltf_fail(gltf, "the mesh of nodes[%u] uses vertices beyond its %u", primitive->node,
                      primitive->mesh->mNumVertices);
    }
    for (uint32_t i = 0; i < gltf->actions.count; i++)
        copy_action(gltf, &gltf->actions.items[i], scene->mAnimations[i]);
}
