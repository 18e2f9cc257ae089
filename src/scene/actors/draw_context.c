#include "scene/actors/draw_context.h"

int context_sees(const DrawContext *context, Box3 box_m) {
    bool by_eye = sight_sees(context->eye, box_m);
    context->scene->counts.drawn += by_eye;
    context->scene->counts.culled += !by_eye;
    bool by_spot = !context->needs.no_casters && sight_sees(context->spot, box_m);
    return (by_eye ? SEEN_BY_EYE : 0) | (by_spot ? SEEN_BY_SPOT : 0);
}

// The beam is round, so beyond its frustum the ball round the box is tried against its cone.
bool context_in_beam(const DrawContext *context, Box3 box_m) {
    if (!sight_frames(context->spot, box_m)) return false;
    const Camera *lamp = &context->scene->spotlight.camera;
    Vec3 offset = vec3_sub(box3_centre(box_m), lamp->at_m);
    float ahead_m = vec3_dot(offset, lamp->forward), spread = lamp->tan_half_angle.y;
    float aside_m = vec3_length(vec3_add_scaled(offset, lamp->forward, -ahead_m));
    return aside_m - ahead_m * spread <
           vec3_length(box3_size(box_m)) / 2 * sqrtf(1 + spread * spread);
}

float context_error_m(const DrawContext *context, float distance_m) {
    const Scene *scene = context->scene;
    return context->needs.error_px * distance_m * 2 * scene->camera.tan_half_angle.y /
           (float)scene->height_px;
}

void context_add(const DrawContext *context, int seen_by, Box3 box_m, const NodeModel *node_model,
                 NodeModelPose pose) {
    Vec3 eye_m = context->scene->camera.at_m;
    Vec3 nearest_m = {clamp(eye_m.x, box_m.min.x, box_m.max.x),
                      clamp(eye_m.y, box_m.min.y, box_m.max.y),
                      clamp(eye_m.z, box_m.min.z, box_m.max.z)};
    float distance_m = vec3_distance(nearest_m, eye_m);
    float scale = vec3_length(transform_direction(&pose.look.transform, (Vec3){0, 1, 0}));
    pose.error_m = context_error_m(context, distance_m) / max_float(scale, 1e-3f);
    pose.look.distant = context->needs.distant_m > 0 && distance_m >= context->needs.distant_m;
    pose.look.out_of_beam = !context_in_beam(context, box_m);
    if (seen_by & SEEN_BY_EYE) node_model_draw(node_model, &pose, &context->scene->solids);
    if (seen_by & SEEN_BY_SPOT) node_model_draw(node_model, &pose, &context->scene->casters);
}

void context_add_lit(const DrawContext *context, const NodeModel *node_model, NodeModelPose pose) {
    if (!node_model) return;
    Box3 box_m = transform_box(&pose.look.transform, node_model->reach_m);
    int seen_by = context_sees(context, box_m);
    if (!seen_by) return;
    // Light is sampled a little toward the eye, on the side of the thing that shows.
    Vec3 at_m = transform_point(&pose.look.transform, box3_centre(node_model->bounds_m));
    at_m = vec3_add_scaled(at_m, vec3_normalize(vec3_sub(context->scene->camera.at_m, at_m)), 0.3f);
    pose.look.light = light_to_vertex(lighting_at(&context->geometry->lighting, at_m, (Vec3){0}));
    pose.look.light.toward[3] = INT8_MAX;
    pose.look.first_light = -1;
    pose.look.glow[GLOW_MOON] = pose.look.glow[GLOW_FLAME] = 1;
    // These are what the player looks for, and a lock's sign must read from across a hall.
    DrawContext finer = *context;
    finer.needs.error_px = min_float(context->needs.error_px, 0.4f);
    context_add(&finer, seen_by, box_m, node_model, pose);
}

void context_glow(const DrawContext *context, Glow glow) {
    Scene *scene = context->scene;
    // It fades with distance, so that it is already dark when a nearer one takes its place.
    float distance_m = vec3_distance(glow.at_m, scene->camera.at_m);
    glow.colour = vec3_scale(glow.colour, smoothstep(22, 12, distance_m));
    if (scene->glow_count < SCENE_MAX_GLOWS) {
        scene->glows[scene->glow_count++] = glow;
        return;
    }
    Glow *farthest = NULL;
    for (int i = 0; i < SCENE_MAX_GLOWS; i++) {
        float other_m = vec3_distance(scene->glows[i].at_m, scene->camera.at_m);
        if (other_m <= distance_m) continue;
        distance_m = other_m;
        farthest = &scene->glows[i];
    }
    if (farthest) *farthest = glow;
}

Vec3 context_light_colour(const DrawContext *context, LightSample sample) {
    const Air *air = &context->scene->air;
    float night = sample.amount[CHANNEL_NIGHT], lit = 0, total = 1e-6f;
    for (int group = 0; group < LAMP_GROUP_COUNT; group++) {
        lit += sample.amount[1 + group] * air->lamps[group];
        total += sample.amount[1 + group];
    }
    Vec3 colour = vec3_scale(vec3_lerp(air->shade, air->moonlight, saturate(night * 1.6f)), night);
    return vec3_add_scaled(colour, sample.tint, lit / total);
}

float context_spotlit(const DrawContext *context, Vec3 at_m) {
    const Spotlight *spot = &context->scene->spotlight;
    Vec3 offset = vec3_sub(at_m, spot->camera.at_m);
    float ahead_m = vec3_dot(offset, spot->camera.forward);
    if (ahead_m <= 0) return 0;
    float aside_m = vec3_length(vec3_add_scaled(offset, spot->camera.forward, -ahead_m));
    return smoothstep(0.8f, 0.2f, aside_m / (ahead_m * spot->camera.tan_half_angle.y)) *
           spot->colour.y * 0.22f / (1 + 0.2f * ahead_m);
}

bool part_is_cued(const Level *level, const Snapshot *snapshot, const Part *part) {
    for (uint32_t i = 0; i < snapshot->part_count && part->when; i++)
        if (level->parts.items[i].sends == part->when && snapshot->parts[i].on) return true;
    return !part->when;
}
