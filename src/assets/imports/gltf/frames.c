// Plays the actions, and keeps where every vertex is several times a second.
#include <stdio.h>
#include <string.h>

#include "assets/imports/gltf/document.h"
#include "base/ascii.h"
#include "base/table.h"

enum {
    FRAMES_PER_S = 15,
    MOST_CLIP_FRAMES = 32,
    STEPS_ACROSS = (1 << 14) - 1, // a tenth of a millimetre; finer ones would only pack worse
    MOST_WORK = 1 << 28,          // in sums of vectors, which come to a second or two
};

// Actions that play together, as an armature's and its shape keys'.
typedef struct {
    const char *name;
    bool known; // its name says what it is for
    ARRAY(const GltfTrack *) tracks;
    float start_s, end_s;
    uint32_t frame_count;
} Clip;
typedef ARRAY(Clip) Clips;

// Blender calls an action that was never named after its object, as "CubeAction".
static const char *clip_name(const char *action) {
    return text_ends_with(action, "Action") && !md2_known_word(action) ? "Action" : action;
}

static bool clashes(const Table *moved, uint32_t clip, const GltfAction *action) {
    for (uint32_t i = 0; i < action->tracks.count; i++) {
        uint32_t key[] = {clip, action->tracks.items[i].node, action->tracks.items[i].kind};
        if (table_find(moved, key, sizeof key, &(uint32_t){0})) return true;
    }
    return false;
}

static Clips gather_clips(Gltf *gltf) {
    Clips clips = {0};
    Table moved = {gltf->scratch};
    for (uint32_t a = 0; a < gltf->actions.count; a++) {
        const GltfAction *action = &gltf->actions.items[a];
        if (action->tracks.count == 0) continue;
        const char *name = clip_name(action->name);
        uint32_t number = 0;
        while (number < clips.count &&
               (!text_same(clips.items[number].name, name) || clashes(&moved, number, action)))
            number++;
        if (number == clips.count)
            *ARRAY_PUSH(gltf->scratch, &clips) =
                (Clip){name, md2_known_word(name) != NULL, .start_s = FLT_MAX, .end_s = -FLT_MAX};
        Clip *clip = &clips.items[number];
        for (uint32_t i = 0; i < action->tracks.count; i++) {
            const GltfTrack *track = *ARRAY_PUSH(gltf->scratch, &clip->tracks) =
                &action->tracks.items[i];
            table_number(&moved, (uint32_t[]){number, track->node, track->kind},
                         3 * sizeof(uint32_t));
            clip->start_s = min_float(clip->start_s, track->times_s[0]);
            clip->end_s = max_float(clip->end_s, track->times_s[track->key_count - 1]);
        }
    }
    return clips;
}

static uint32_t most_frames(const Gltf *gltf) {
    uint64_t work = 64 * (uint64_t)gltf->node_list.count;
    for (uint32_t i = 0; i < gltf->primitives.count; i++) {
        const struct aiMesh *mesh = gltf->primitives.items[i].mesh;
        work += (uint64_t)(mesh->mNumVertices + 4) * (16 + mesh->mNumAnimMeshes) +
                32 * (uint64_t)mesh->mNumBones;
    }
    return (uint32_t)min_int((int)(MOST_WORK / (work + 1)), (int)model_most_frames(gltf->model));
}

// A large model has fewer frames in each clip, down to its two ends, and fewest in those that the
// game has no use for. Gives the total.
static uint32_t share_out_frames(Gltf *gltf, Clips *clips) {
    uint32_t limit = most_frames(gltf), total = 0;
    bool any_known = false;
    for (uint32_t i = 0; i < clips->count; i++) any_known |= clips->items[i].known;
    for (int most = MOST_CLIP_FRAMES; most >= 2; most--) {
        total = 0;
        for (Clip *clip = clips->items; clip < clips->items + clips->count; clip++) {
            float wanted = ceilf((clip->end_s - clip->start_s) * FRAMES_PER_S) + 1;
            bool spare = any_known && !clip->known && most < MOST_CLIP_FRAMES;
            int own_most = spare ? max_int(most / 4, 2) : most;
            total += clip->frame_count = (uint32_t)clamp(wanted, 2, (float)own_most);
        }
        // Half is kept for the backs of its faces, unless the motion would be lost.
        if (total <= (most > 8 ? limit / 2 : limit)) return total;
    }
    gltf_fail(gltf,
              "its %u actions need %u frames, and the limit for its %u vertices, bones and shape "
              "keys is %u; export fewer of either",
              clips->count, total, gltf->model->vertices.count, limit);
    return 0;
}

typedef struct {
    NodePose *poses;
    mat4s *places;
    const GltfTrack **weight_tracks; // of each node
} Player;

static void play(Gltf *gltf, const Player *player, const Clip *clip, float time_s, Vec3 *points_m) {
    for (uint32_t i = 0; i < gltf->node_list.count; i++) {
        player->poses[i] = gltf->nodes[i].pose;
        player->weight_tracks[i] = NULL;
    }
    for (uint32_t i = 0; i < clip->tracks.count; i++) {
        const GltfTrack *track = clip->tracks.items[i];
        if (track->kind == TRACK_WEIGHTS)
            player->weight_tracks[track->node] = track;
        else
            gltf_pose_node(track, time_s, &player->poses[track->node]);
    }
    gltf_place_nodes(gltf, player->poses, player->places);
    for (uint32_t i = 0; i < gltf->primitives.count; i++) {
        const GltfPrimitive *primitive = &gltf->primitives.items[i];
        const GltfTrack *track = player->weight_tracks[primitive->node];
        float weights[GLTF_MAX_SHAPE_KEYS];
        memcpy(weights, primitive->shape_weights, sizeof weights);
        if (track) gltf_sample(track, time_s, weights);
        gltf_deform(gltf, primitive, player->places, weights, points_m + primitive->first_vertex,
                    NULL);
    }
}

static bool are_alike(const Model *model, const Vec3 *a, const Vec3 *b) {
    float tolerance_m = 1e-3f * vec3_length(box3_size(model->bounds_m));
    for (uint32_t i = 0; i < model->vertices.count; i++)
        if (vec3_distance(a[i], b[i]) > tolerance_m) return false;
    return true;
}

static void quantise(Gltf *gltf, const Vec3 *points_m) {
    ModelFrames *frames = &gltf->model->frames;
    size_t count = (size_t)frames->count * frames->vertex_count;
    Box3 box_m = BOX3_EMPTY;
    for (size_t i = 0; i < count; i++) box_m = box3_with(box_m, points_m[i]);
    Vec3 size_m = box3_size(box_m);
    frames->origin_m = box_m.min;
    frames->step_m =
        max_float(max_float(size_m.x, size_m.y), max_float(size_m.z, 1e-6f)) / STEPS_ACROSS;
    frames->steps = arena_alloc(gltf->arena, count, sizeof *frames->steps);
    for (size_t i = 0; i < count; i++) {
        Vec3 at = vec3_scale(vec3_sub(points_m[i], box_m.min), 1 / frames->step_m);
        const float steps[] = {at.x, at.y, at.z};
        for (int axis = 0; axis < 3; axis++)
            frames->steps[i][axis] = (uint16_t)lroundf(steps[axis]);
    }
}

void gltf_make_frames(Gltf *gltf) {
    Clips clips = gather_clips(gltf);
    uint32_t total = clips.count > 0 ? share_out_frames(gltf, &clips) : 0;
    if (total == 0) return;
    ModelFrames *frames = &gltf->model->frames;
    size_t stride = frames->vertex_count = gltf->model->vertices.count;
    Vec3 *points_m = ARENA_NEW(gltf->scratch, Vec3, total * stride);
    Player player = {gltf_poses(gltf), ARENA_NEW(gltf->scratch, mat4s, gltf->node_list.count),
                     ARENA_NEW(gltf->scratch, const GltfTrack *, gltf->node_list.count)};
    for (const Clip *clip = clips.items; clip < clips.items + clips.count; clip++) {
        Vec3 *first = points_m + frames->count * stride;
        uint32_t last = clip->frame_count - 1;
        for (uint32_t i = 0; i <= last; i++)
            play(gltf, &player, clip, lerp(clip->start_s, clip->end_s, (float)i / (float)last),
                 first + i * stride);
        Md2Animation *animation = ARRAY_PUSH(gltf->arena, &frames->animations);
        // A loop ends as it began, and would pause there each time round.
        *animation = (Md2Animation){
            .first_frame = frames->count,
            .frame_count = last + !are_alike(gltf->model, first, first + last * stride)};
        // Of a long name, what is kept starts at the word that tells the game what it is for.
        const char *word =
            strlen(clip->name) < sizeof animation->name ? NULL : md2_known_word(clip->name);
        snprintf(animation->name, sizeof animation->name, "%s", word ? word : clip->name);
        frames->count += animation->frame_count;
    }
    if (gltf_ok(gltf)) quantise(gltf, points_m);
}
