#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/formats/atlas.h"
#include "assets/formats/auto_animation.h"
#include "assets/mods/mods.h"
#include "base/rng.h"
#include "sim/sim.h"

enum { PLAYED_TICKS = 300, TICKS_PER_COMMAND = 20 };

void fuzz_fail(const char *file, int line, const char *promise) {
    printf("%s:%d: broken: %s\n", file, line, promise);
    fflush(stdout);
    abort();
}

bool fuzz_verdict(bool accepted, const Error *error, const char *file) {
    REQUIRE(accepted != error_is_set(error));
    REQUIRE(accepted || strstr(error->message, file));
    return accepted;
}

static char folder[256];

static void remove_folder(void) {
    Arena arena = {0};
    Paths paths = folder_list(&arena, folder);
    for (uint32_t i = 0; i < paths.count; i++) remove(paths.items[i]);
    remove(folder);
    arena_free(&arena);
}

SearchPath *fuzz_search_path(void) {
    static Arena arena;
    static SearchPath *search;
    if (!search) search = search_path_create(&arena);
    return search;
}

const char *fuzz_write(Arena *arena, const char *name, Bytes bytes) {
    if (!folder[0]) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/fuzzed-XXXXXX",
                 parent && parent[0] ? parent : P_tmpdir);
        REQUIRE(mkdtemp(folder) && mods_add(fuzz_search_path(), folder, &(Error){0}));
        atexit(remove_folder);
    }
    // Not file_write, which waits for the disk.
    const char *path = arena_format(arena, "%s/%s", folder, name);
    remove(path);
    FILE *file = fopen(path, "wb");
    REQUIRE(file);
    REQUIRE(bytes.size == 0 || fwrite(bytes.data, 1, bytes.size, file) == bytes.size);
    REQUIRE(fclose(file) == 0);
    return path;
}

static bool is_finite(Vec3 v) { return isfinite(v.x) && isfinite(v.y) && isfinite(v.z); }

void fuzz_morph_frames(const Md2 *model) {
    for (uint32_t i = 0; i < 3 * model->triangle_count; i++)
        REQUIRE(model->indices[i] < model->corners.count);
    for (uint32_t i = 0; i < model->corners.count; i++)
        REQUIRE(model->corners.items[i].vertex < model->vertex_count);
    for (uint32_t i = 0; i < model->frame_count * model->vertex_count; i++) {
        REQUIRE(isfinite(vec3_length(model->points[i].position)));
        REQUIRE(fabsf(vec3_length(model->points[i].normal) - 1) < 0.01f);
    }
    static const char *const WANTED[] = {"idle", "move", "windup", "attack", "hurt", "die"};
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        const Md2Animation *animation = md2_animation(model, WANTED[i]);
        REQUIRE(animation->frame_count > 0 &&
                animation->first_frame + animation->frame_count <= model->frame_count);
    }
}

void fuzz_model(Arena *arena, const char *path) {
    Model model;
    Error error = {0};
    if (!fuzz_verdict(model_load(arena, fuzz_search_path(), path, &model, &error), &error,
                      "fuzzed-"))
        return;
    model_normalise(&model);
    REQUIRE(model.indices.count > 0 && is_finite(box3_size(model.bounds_m)));
    for (uint32_t i = 0; i < model.indices.count; i++)
        REQUIRE(model.indices.items[i] < model.vertices.count);
    for (uint32_t i = 0; i < model.vertices.count; i++) {
        ModelVertex vertex = model.vertices.items[i];
        REQUIRE(is_finite(vertex.position_m) && is_finite(vertex.colour));
        REQUIRE(isfinite(vertex.uv.x) && isfinite(vertex.uv.y));
        REQUIRE(fabsf(vec3_length(vertex.normal) - 1) < 0.01f);
    }
    for (uint32_t i = 0; i < model.parts.count; i++)
        REQUIRE(model.parts.items[i].parent < (int32_t)i);
    for (uint32_t i = 0; i < model.materials.count; i++) {
        ModelMaterial material = model.materials.items[i];
        REQUIRE(is_finite(material.diffuse) && is_finite(material.emissive));
        REQUIRE(material.opacity >= 0 && material.opacity <= 1);
        const ModelPicture *map = material.diffuse_map;
        REQUIRE(!map || map->embedded.size > 0 ||
                mod_may_read(mod_holding(fuzz_search_path(), path), map->path));
    }
    uint32_t next_index = 0;
    for (uint32_t i = 0; i < model.runs.count; i++) {
        ModelRun run = model.runs.items[i];
        REQUIRE(run.part < model.parts.count && run.material < model.materials.count);
        REQUIRE(run.first_index == next_index);
        next_index += run.index_count;
    }
    REQUIRE(next_index == model.indices.count);
    REQUIRE(atlas_make(arena, &model).height > 0);
    Md2 ghost;
    model_add_backs(arena, &model);
    if (model.vertices.count < 1000 && auto_animation_make(arena, path, &model, &ghost, &error))
        fuzz_morph_frames(&ghost);
}

static Command random_command(Rng *rng) {
    Command command = {.forward = INT8_MAX};
    command.strafe = (int8_t)((int)rng_below(rng, 256) + INT8_MIN);
    command.yaw_u16 = (uint16_t)rng_below(rng, UINT16_MAX);
    command.pitch_i16 = (int16_t) - (int)rng_below(rng, 12000);
    command.buttons = (uint8_t)rng_below(rng, 256);
    command.tool = (uint8_t)rng_below(rng, TOOL_COUNT + 1);
    return command;
}

void fuzz_play(const Level *level) {
    // Kept from run to run, since asking for megabytes would take longer than the ticks do.
    static Arena arena;
    static Sim *sim;
    static Snapshot snapshot;
    if (!sim) sim = sim_create(&arena);
    Rng rng = {level->things.count + level->props.count};
    sim_start(sim, level, (SimOptions){rng.state, (uint8_t)(rng.state % DIFFICULTY_COUNT)});
    Command command = {0};
    Events events;
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        if (tick % TICKS_PER_COMMAND == 0) command = random_command(&rng);
        sim_step(sim, &command, &events);
        if (tick % TICKS_PER_COMMAND != TICKS_PER_COMMAND - 1) continue;
        sim_snapshot(sim, &snapshot);
        REQUIRE(isfinite(snapshot_player(&snapshot)->at_m.x) &&
                isfinite(snapshot_player(&snapshot)->at_m.y));
    }
}
