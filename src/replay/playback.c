// Shows a replay from its track. It holds the frame at or before the present tick and the one
// after, and blends whatever moves between the two.
#include <string.h>

#include "replay/replay.h"
#include "replay/track.h"

// What is farther than this from its place in the last frame has not travelled but reappeared.
#define LEAP_M 1.0f

struct Playback {
    const Replay *replay;
    int32_t tick;
    Snapshot behind, ahead;
    Events ahead_events;
    TrackState *state;
    uint32_t chunk;
    size_t at; // in that chunk
};

// Reads the next frame into `ahead`, if there is one.
static void read_ahead(Playback *playback) {
    const Replay *replay = playback->replay;
    if (playback->at == replay->track.items[playback->chunk].frames.size) {
        if (playback->chunk + 1 == replay->track.count) return;
        playback->chunk++;
        playback->at = 0;
    }
    if (playback->at == 0) {
        track_state_reset(playback->state);
        memset(&playback->ahead, 0, sizeof playback->ahead);
    }
    Error unused = {0}; // replay_read has been through it all
    Reader reader = {"", replay->track.items[playback->chunk].frames, playback->at, &unused};
    track_read_frame(&reader, playback->state, &replay->level, &playback->ahead,
                     &playback->ahead_events);
    playback->at = reader.at;
}

static void pass_frame(Playback *playback) {
    playback->behind = playback->ahead;
    read_ahead(playback);
}

// A progress that has started again in between is not run backward.
static float blend_progress(float from, float to, float t) {
    return to >= from ? lerp(from, to, t) : from;
}

static void blend_player(PlayerSnapshot *player, const PlayerSnapshot *to, float t) {
    player->at_m = vec2_lerp(player->at_m, to->at_m, t);
    player->velocity_m_s = vec2_lerp(player->velocity_m_s, to->velocity_m_s, t);
    player->yaw_rad = angle_wrap(angle_lerp(player->yaw_rad, to->yaw_rad, t));
    player->pitch_rad = lerp(player->pitch_rad, to->pitch_rad, t);
    player->battery = lerp(player->battery, to->battery, t);
    player->stamina = lerp(player->stamina, to->stamina, t);
    player->dig_at_m = vec2_lerp(player->dig_at_m, to->dig_at_m, t);
    player->detector_signal = lerp(player->detector_signal, to->detector_signal, t);
    player->act_progress = blend_progress(player->act_progress, to->act_progress, t);
    player->kindled = blend_progress(player->kindled, to->kindled, t);
    player->tension = lerp(player->tension, to->tension, t);
    if (player->digging) {
        bool same_stroke = to->dig_progress >= player->dig_progress;
        player->dig_progress = lerp(player->dig_progress, same_stroke ? to->dig_progress : 1, t);
    }
}

static void blend_cat(CatSnapshot *cat, const CatSnapshot *to, float t) {
    if (vec2_distance(cat->at_m, to->at_m) > LEAP_M) return;
    cat->at_m = vec2_lerp(cat->at_m, to->at_m, t);
    cat->yaw_rad = angle_wrap(angle_lerp(cat->yaw_rad, to->yaw_rad, t));
    cat->speed_m_s = lerp(cat->speed_m_s, to->speed_m_s, t);
}

static void blend_part(PartSnapshot *part, const PartSnapshot *to, float t) {
    part->progress = lerp(part->progress, to->progress, t);
    if (vec2_distance(part->at_m, to->at_m) > LEAP_M) return;
    part->at_m = vec2_lerp(part->at_m, to->at_m, t);
    part->yaw_rad = angle_wrap(angle_lerp(part->yaw_rad, to->yaw_rad, t));
}

static void blend_hazard(HazardSnapshot *hazard, const HazardSnapshot *to, float t) {
    if (hazard->kind != to->kind || to->progress < hazard->progress) return;
    hazard->at_m = vec2_lerp(hazard->at_m, to->at_m, t);
    hazard->height_m = lerp(hazard->height_m, to->height_m, t);
    hazard->progress = lerp(hazard->progress, to->progress, t);
}

static void blend(Snapshot *out, const Snapshot *to, float t) {
    blend_player(&out->players[0], &to->players[0], t);
    blend_cat(&out->cat, &to->cat, t);
    for (uint32_t i = 0; i < out->part_count; i++) blend_part(&out->parts[i], &to->parts[i], t);
    for (uint32_t i = 0; i < out->hazard_count && i < to->hazard_count; i++)
        blend_hazard(&out->hazards[i], &to->hazards[i], t);
    out->ticks_left -=
        (int32_t)((float)clamp_int(out->ticks_left - to->ticks_left, 0, 60) * t + 0.5f);
    out->sea_level_m = lerp(out->sea_level_m, to->sea_level_m, t);
    for (uint32_t i = 0; i < out->ghost_count; i++) {
        GhostSnapshot *ghost = &out->ghosts[i];
        const GhostSnapshot *later = snapshot_ghost(to, ghost->id);
        if (!later || ghost->state == GHOST_BURROWED ||
            vec2_distance(ghost->at_m, later->at_m) > LEAP_M)
            continue;
        ghost->at_m = vec2_lerp(ghost->at_m, later->at_m, t);
        ghost->yaw_rad = angle_wrap(angle_lerp(ghost->yaw_rad, later->yaw_rad, t));
        ghost->health = lerp(ghost->health, later->health, t);
        ghost->progress = blend_progress(ghost->progress, later->progress, t);
    }
    for (uint32_t i = 0; i < out->thing_count; i++) {
        ThingSnapshot *thing = &out->things[i];
        thing->progress = lerp(thing->progress, to->things[i].progress, t);
        if (thing->state == THING_CARRIED && to->things[i].state == THING_CARRIED)
            thing->at_m = vec2_lerp(thing->at_m, to->things[i].at_m, t);
    }
}

static void show(const Playback *playback, Snapshot *out) {
    *out = playback->behind;
    if (playback->tick == out->tick) return;
    blend(out, &playback->ahead,
          (float)(playback->tick - out->tick) / (float)(playback->ahead.tick - out->tick));
    out->tick = playback->tick;
}

Playback *playback_start(Arena *arena, const Replay *replay, Snapshot *first) {
    Playback *playback = ARENA_NEW(arena, Playback, 1);
    playback->replay = replay;
    playback->state = track_state_create(arena);
    playback_seek(playback, 0, first);
    return playback;
}

bool playback_step(Playback *playback, Snapshot *out, Events *events) {
    events->count = 0;
    bool playing = playback->tick < playback->replay->tick_count;
    if (playing && ++playback->tick == playback->ahead.tick) {
        *events = playback->ahead_events;
        pass_frame(playback);
    }
    show(playback, out);
    return playing;
}

void playback_seek(Playback *playback, int32_t tick, Snapshot *out) {
    const Replay *replay = playback->replay;
    playback->tick = clamp_int(tick, 0, replay->tick_count);
    playback->chunk = replay->track.count - 1;
    while (replay->track.items[playback->chunk].first_tick > playback->tick) playback->chunk--;
    playback->at = 0;
    read_ahead(playback);
    do {
        pass_frame(playback);
    } while (playback->behind.tick < playback->tick && playback->ahead.tick <= playback->tick);
    show(playback, out);
}
