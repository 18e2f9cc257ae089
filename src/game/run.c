#include "game/run.h"

#include <string.h>

#include "assets/mods/download.h"
#include "assets/mods/mods.h"
#include "content/campaign.h"
#include "game/packed_mods.h"
#include "generate/generate.h"
#include "level/level_file.h"
#include "os/log.h"

// `level` is the run's own, or a copy of it with another start.
static void begin_life(Run *run, const Level *level) {
    run->rival = NULL;
    if (run->desc.kind == RUN_WATCHED) {
        run->playback = playback_start(&run->life_arena, &run->replay, &run->now);
        return;
    }
    sim_start(run->sim, level, run->desc.options);
    sim_snapshot(run->sim, &run->now);
    explored_tick(&run->explored, &run->now);
    if (run->desc.kind == RUN_PLAYED)
        run->recorder = recorder_start(&run->life_arena, level, run->desc.options, &run->now);
}

// Tells all who follow the run to start afresh from the present snapshot.
static void cut_to_now(Run *run) {
    run->events.count = 0;
    run->player_before = *snapshot_player(&run->now);
    view_start(run->view, &run->now);
    hud_start(run->hud, &run->now);
    if (run->desc.kind != RUN_SCENERY)
        soundscape_start(run->desc.soundscape, &run->level, &run->now);
}

static void find_place_in_campaign(Run *run) {
    const SearchPath *search = assets_search_path(run->desc.assets);
    Arena *arena = &run->arena;
    Manifest *manifest = ARENA_NEW(arena, Manifest, 1);
    Error error = {0};
    if (!mods_entered(search)) return;
    if (!manifest_read(arena, search, mods_entered(search), manifest, &error))
        warn("%s", error.message);
    const char *path = path_absolute(arena, level_path(arena, search, run->desc.name));
    for (uint32_t i = 0; manifest_is_campaign(manifest) && i < manifest->levels.count; i++) {
        if (strcmp(path_absolute(arena, manifest->levels.items[i].path), path) != 0) continue;
        run->manifest = manifest;
        run->place = (int)i;
    }
}

static bool read_played(Run *run, Error *error) {
    const SearchPath *search = assets_search_path(run->desc.assets);
    if (!level_open(&run->arena, search, run->desc.name, &run->level, error)) return false;
    find_place_in_campaign(run);
    if (run->desc.record_path) run->packed_mod = entered_packed_mod(&run->arena, search);
    run->sim = sim_create(&run->arena);
    return true;
}

static bool read_watched(Run *run, Error *error) {
    RunDesc desc = run->desc;
    if (!replay_load(&run->arena, desc.name, &run->replay, error) ||
        (desc.search && !replay_enter_mod(desc.search, desc.name, &run->replay, error)))
        return false;
    if (mods_entered(desc.search)) assets_refresh(desc.assets);
    run->level = run->replay.level;
    return true;
}

static Run *read_run(RunDesc desc, Error *error) {
    Arena arena = {0};
    Run *run = ARENA_NEW(&arena, Run, 1);
    run->arena = arena;
    run->desc = desc;
    run->desc.name = arena_format(&run->arena, "%s", desc.name);
    if (!(desc.kind == RUN_WATCHED ? read_watched : read_played)(run, error)) {
        run_close(run);
        return NULL;
    }
    run->view = view_create(desc.assets, &run->level);
    run->hud = hud_create(&run->level, assets_catalogue(desc.assets));
    run->explored = explored_start(&run->arena, &run->level);
    run->map = map_image_create(&run->arena, assets_new_id(desc.assets));
    begin_life(run, &run->level);
    return run;
}

Run *run_open(RunDesc desc, Error *error) {
    if (!desc.search) return read_run(desc, error);
    const char *before = mods_entered(desc.search);
    level_enter_mod(desc.search, desc.name);
    if (before || mods_entered(desc.search)) assets_refresh(desc.assets);
    Run *run = read_run(desc, error);
    if (run || before == mods_entered(desc.search)) return run;
    mods_return_to(desc.search, before);
    assets_refresh(desc.assets);
    return NULL;
}

void run_close(Run *run) {
    if (!run) return;
    // The soundscape holds on to the level until it is told to let go.
    if (run_is_ready(run) && run->desc.kind != RUN_SCENERY)
        soundscape_start_menus(run->desc.soundscape);
    hud_destroy(run->hud);
    if (run->view) view_destroy(run->view);
    arena_free(&run->life_arena);
    Arena arena = run->arena;
    arena_free(&arena);
}

bool run_load_step(Run *run) {
    if (run_is_ready(run)) return true;
    run->loaded = view_load_step(run->view);
    if (run_is_ready(run)) cut_to_now(run);
    return run_is_ready(run);
}

bool run_load_for(Run *run, double (*clock_s)(void), double time_s) {
    double deadline_s = clock_s ? clock_s() + time_s : 0;
    while (!run_load_step(run))
        if (!clock_s || clock_s() >= deadline_s) return false;
    return true;
}

bool run_awaits_download(const Run *run) {
    return !download_is_complete(assets_search_path(run->desc.assets)) &&
           campaign_index(run->desc.name) != 0;
}

void run_restart(Run *run) {
    arena_free(&run->life_arena);
    begin_life(run, &run->level);
    cut_to_now(run);
}

void run_restart_at(Run *run, Vec2 at_m, float yaw_rad) {
    Arena next_life = {0};
    const Level *level = sim_level_started_at(run->sim, &next_life, at_m, yaw_rad);
    arena_free(&run->life_arena);
    run->life_arena = next_life;
    begin_life(run, level);
    cut_to_now(run);
}

bool run_race(Run *run, const char *replay_path, Error *error) {
    Rival *rival = ARENA_NEW(&run->life_arena, Rival, 1);
    if (!replay_load(&run->life_arena, replay_path, &rival->replay, error)) return false;
    const Level *level = &rival->replay.level;
    if (level->width != run->level.width || level->height != run->level.height)
        return FAIL(error, "%s: was played on another map, so it cannot be raced", replay_path);
    rival->playback = playback_start(&run->life_arena, &rival->replay, &rival->now);
    rival->before = *snapshot_player(&rival->now);
    run->rival = rival;
    return true;
}

bool run_rival(const Run *run, float blend, PlayerSnapshot *out) {
    const Rival *rival = run->rival;
    if (!rival || rival->now.tick >= rival->replay.tick_count) return false;
    *out = *snapshot_player(&rival->now);
    out->at_m = vec2_lerp(rival->before.at_m, out->at_m, blend);
    out->yaw_rad = angle_lerp(rival->before.yaw_rad, out->yaw_rad, blend);
    return true;
}

static void step_rival(Rival *rival) {
    rival->before = *snapshot_player(&rival->now);
    playback_step(rival->playback, &rival->now, &rival->events);
}

void run_tick(Run *run, Command command) {
    run->player_before = *snapshot_player(&run->now);
    run->events.count = 0;
    if (run->desc.kind == RUN_WATCHED) {
        playback_step(run->playback, &run->now, &run->events);
    } else if (run->desc.kind == RUN_PLAYED && run->now.outcome == OUTCOME_PLAYING) {
        sim_step(run->sim, &command, &run->events);
        sim_snapshot(run->sim, &run->now);
        recorder_add(run->recorder, command, run->sim, &run->now, &run->events);
        explored_tick(&run->explored, &run->now);
        if (run->rival) step_rival(run->rival);
    }
    view_tick(run->view, &run->now, &run->events);
    if (run->desc.kind == RUN_SCENERY) return;
    hud_tick(run->hud, &run->now, &run->events);
    soundscape_tick(run->desc.soundscape, &run->now, &run->events);
}

void run_listen(Run *run, SoundScene *sound) {
    soundscape_frame(run->desc.soundscape, &(SoundFrame){0}, sound);
    hud_hear(run->hud, sound);
}

uint32_t run_tick_teaching(Run *run, Command command, uint32_t lessons_learnt) {
    hud_teach(run->hud, lessons_learnt);
    run_tick(run, command);
    return hud_learnt(run->hud);
}

void run_seek(Run *run, int32_t tick) {
    playback_seek(run->playback, tick, &run->now);
    cut_to_now(run);
}

bool run_save_record(const Run *run, Error *error) {
    return !run->desc.record_path ||
           recorder_save(run->recorder, run->packed_mod, run->desc.record_path, error);
}
