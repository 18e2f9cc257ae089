#include "view/show/moment.h"

int moment_sees(const Moment *moment, Box3 box_m) {
    bool by_eye = sight_sees(moment->eye, box_m);
    moment->scene->counts.drawn += by_eye;
    moment->scene->counts.culled += !by_eye;
    return (by_eye ? SEEN_BY_EYE : 0) | (sight_sees(moment->spot, box_m) ? SEEN_BY_SPOT : 0);
}

void moment_add(const Moment *moment, int seen_by, const Rigid *rigid, const RigidPose *pose) {
    if (seen_by & SEEN_BY_EYE) rigid_draw(rigid, pose, &moment->scene->solids);
    if (seen_by & SEEN_BY_SPOT) rigid_draw(rigid, pose, &moment->scene->casters);
}

void moment_show(const Moment *moment, const Rigid *rigid, RigidPose pose) {
    if (!rigid) return;
    int seen_by = moment_sees(moment, transform_box(&pose.look.transform, rigid->reach_m));
    if (!seen_by) return;
    // Light is sampled a little toward the eye, on the side of the thing that shows.
    Vec3 at_m = transform_point(&pose.look.transform, box3_centre(rigid->bounds_m));
    at_m = vec3_add_scaled(at_m, vec3_normalize(vec3_sub(moment->scene->camera.at_m, at_m)), 0.3f);
    pose.look.light = light_to_vertex(lighting_at(&moment->stage->lighting, at_m, (Vec3){0}));
    pose.look.light.toward[3] = INT8_MAX;
    pose.look.first_light = -1;
    pose.look.glow[GLOW_MOON] = pose.look.glow[GLOW_FLAME] = 1;
    moment_add(moment, seen_by, rigid, &pose);
}

void moment_glow(const Moment *moment, Glow glow) {
    Scene *scene = moment->scene;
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

Vec3 moment_light_colour(const Moment *moment, LightSample sample) {
    const Air *air = &moment->scene->air;
    float night = sample.amount[CHANNEL_NIGHT], lit = 0, total = 1e-6f;
    for (int group = 0; group < LAMP_GROUP_COUNT; group++) {
        lit += sample.amount[1 + group] * air->lamps[group];
        total += sample.amount[1 + group];
    }
    Vec3 colour = vec3_scale(vec3_lerp(air->shade, air->moonlight, saturate(night * 1.6f)), night);
    return vec3_add_scaled(colour, sample.tint, lit / total);
}

float moment_spotlit(const Moment *moment, Vec3 at_m) {
    const Spotlight *spot = &moment->scene->spotlight;
    Vec3 offset = vec3_sub(at_m, spot->camera.at_m);
    float ahead_m = vec3_dot(offset, spot->camera.forward);
    if (ahead_m <= 0) return 0;
    float aside_m = vec3_length(vec3_add_scaled(offset, spot->camera.forward, -ahead_m));
    return smoothstep(0.8f, 0.2f, aside_m / (ahead_m * spot->camera.tan_half_angle.y)) *
           spot->colour.y * 0.22f / (1 + 0.2f * ahead_m);
}
