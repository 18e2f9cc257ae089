// Which shaders make each program. A renderer builds only those that its kind and quality use.
#include "os/log.h"
#include "render/renderer.h"

static const char *const QUALITY_DEFINES[QUALITY_COUNT] = {"", "DETAIL", "DETAIL FINE"};

static const char *const SHADING_DEFINES[SHADING_COUNT] = {
    [SHADING_PLAIN] = "",
    [SHADING_TEXTURED] = "TEXTURED",
    [SHADING_PICTURE] = "TEXTURED PICTURE",
    [SHADING_SHEER] = "TEXTURED SHEER",
    [SHADING_CARVED] = "TEXTURED CARVED",
    [SHADING_BUILT] = "TEXTURED CARVED LIGHTMAPPED",
    [SHADING_TERRAIN] = "TEXTURED CARVED LIGHTMAPPED TERRAIN",
};

enum { BY_LOW = 1, BY_MEDIUM = 2, BY_HIGH = 4, BY_CLASSIC = 8, BY_ALL = 15 };

static const struct {
    ProgramSource source;
    int used_by;
} PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_OVERLAY] = {{"overlay.vert", "overlay.frag", ""}, BY_ALL},
    [PROGRAM_OVERLAY_TEXT] = {{"overlay.vert", "overlay.frag", "COVERAGE"}, BY_ALL},
    [PROGRAM_OVERLAY_FILL] = {{"overlay.vert", "overlay.frag", "UNTEXTURED"}, BY_ALL},
    [PROGRAM_SPRITE] = {{"sprite.vert", "sprite.frag", ""}, BY_ALL},
    [PROGRAM_DISTANT] = {{"surface.vert", "plain.frag", "DISTANT", "surface.glsl"},
                         BY_ALL - BY_HIGH},
    [PROGRAM_GHOST] = {{"ghost.vert", "ghost.frag", ""}, BY_ALL},
    [PROGRAM_CREATURE] = {{"ghost.vert", "creature.frag", "ALIVE"}, BY_ALL},
    [PROGRAM_TINTED_GHOST] = {{"ghost.vert", "ghost.frag", "TINTED"}},
    [PROGRAM_TINTED_CREATURE] = {{"ghost.vert", "creature.frag", "ALIVE TINTED"}},
    [PROGRAM_GHOST_DEPTH] = {{"ghost.vert", "depth.frag", ""}, BY_ALL},
    [PROGRAM_OUTLINE] = {{"surface.vert", "outline.frag", "OUTLINE", "surface.glsl"}, BY_ALL},
    [PROGRAM_GHOST_OUTLINE] = {{"ghost.vert", "outline.frag", "OUTLINE"}, BY_ALL},
    [PROGRAM_SKY] = {{"sky.vert", "sky.frag", ""}, BY_ALL},
    [PROGRAM_MOON] = {{"sky.vert", "sky.frag", "MOON"}, BY_ALL},
    [PROGRAM_SEA] = {{"sea.vert", "sea.frag", ""}, BY_ALL},
    [PROGRAM_HAZE] = {{"haze.vert", "haze.frag", ""}, BY_ALL - BY_HIGH},
    [PROGRAM_BLOOM_GATHER] = {{"screen.vert", "bloom_gather.frag", ""}, BY_MEDIUM | BY_HIGH},
    [PROGRAM_BLOOM_BLUR] = {{"screen.vert", "bloom_blur.frag", ""}, BY_MEDIUM | BY_HIGH},
    [PROGRAM_FINISH] = {{"screen.vert", "finish.frag", ""}, BY_MEDIUM | BY_HIGH},
    [PROGRAM_COMBINE] = {{"screen.vert", "classic_combine.frag", ""}, BY_CLASSIC},
    [PROGRAM_FLOOR] = {{"screen.vert", "floor.frag", ""}, BY_LOW},
};

static const int PASS_USERS[PASS_COUNT] = {[PASS_COLOUR] = BY_ALL,
                                           [PASS_UNLIT] = BY_LOW | BY_MEDIUM,
                                           [PASS_DEPTH] = BY_ALL - BY_LOW,
                                           [PASS_SPOT] = BY_CLASSIC};

static const char *pixel_shader(Pass pass, Shading shading, int user) {
    if (pass > PASS_UNLIT) return pass == PASS_DEPTH ? "depth.frag" : "classic_spot.frag";
    return shading == SHADING_PLAIN && user & (BY_LOW | BY_CLASSIC) ? "plain.frag" : "surface.frag";
}

typedef struct {
    const char *defines; // for every program of the set
    int allowance;       // how many more may be built
    bool complete;
    Error *error;
} Batch;

static void build_if_missing(Batch *batch, Program *program, ProgramSource source) {
    if (program->id) return;
    if (batch->allowance-- > 0)
        program_build(program, source, batch->defines, batch->error);
    else
        batch->complete = false;
}

static int user_of(const ProgramSet *set) {
    return set->kind == RENDERER_CLASSIC ? BY_CLASSIC : BY_LOW << set->quality;
}

static const char *common_defines(Arena *arena, const ProgramSet *set, const Driver *driver) {
    return arena_format(arena, "%s %s %s",
                        set->kind == RENDERER_CLASSIC ? "CLASSIC" : QUALITY_DEFINES[set->quality],
                        is_thrifty(driver, set->kind, set->quality) ? "THRIFTY" : "",
                        driver->slow_uniforms ? "SLOW_UNIFORMS" : "");
}

static ProgramSource surface_source(Arena *arena, const ProgramSet *set, Pass pass, Shading shading,
                                    const char *more_defines) {
    return (ProgramSource){"surface.vert", pixel_shader(pass, shading, user_of(set)),
                           arena_format(arena, "%s %s %s", SHADING_DEFINES[shading],
                                        pass == PASS_UNLIT ? "OUT_OF_BEAM" : "", more_defines),
                           "surface.glsl"};
}

bool programs_build(ProgramSet *set, const Driver *driver, int most, Error *error) {
    Arena scratch = {0};
    int user = user_of(set);
    Batch batch = {common_defines(&scratch, set, driver), most, true, error};
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        if (pass == PASS_UNLIT && !is_thrifty(driver, set->kind, set->quality)) continue;
        for (int shading = 0; shading < SHADING_COUNT && PASS_USERS[pass] & user; shading++)
            if (shading_in_pass(shading, pass) == (Shading)shading)
                build_if_missing(&batch, &set->surfaces[pass][shading],
                                 surface_source(&scratch, set, pass, shading, ""));
    }
    for (int name = 0; name < PROGRAM_COUNT; name++)
        if (PROGRAMS[name].used_by & user)
            build_if_missing(&batch, &set->named[name], PROGRAMS[name].source);
    arena_free(&scratch);
    return batch.complete && !error_is_set(error);
}

static bool build_late(Renderer *renderer, Program *program, ProgramSource source) {
    ProgramSet *set = &renderer->programs;
    if (!program->id && !set->late_build_failed) {
        Arena scratch = {0};
        Error error = {0};
        set->late_build_failed = !program_build(
            program, source, common_defines(&scratch, set, &renderer->driver), &error);
        if (set->late_build_failed) warn("%s", error.message);
        arena_free(&scratch);
    }
    return !set->late_build_failed;
}

const Program *programs_emissive(Renderer *renderer, Pass pass, Shading shading) {
    ProgramSet *set = &renderer->programs;
    Program *program = &set->emissive[pass][shading];
    if (program->id && !set->late_build_failed) return program;
    Arena scratch = {0};
    bool built =
        build_late(renderer, program, surface_source(&scratch, set, pass, shading, "EMISSIVE"));
    arena_free(&scratch);
    return built ? program : &set->surfaces[pass][shading];
}

const Program *programs_tinted(Renderer *renderer, ProgramName usual) {
    ProgramName name = usual == PROGRAM_GHOST ? PROGRAM_TINTED_GHOST : PROGRAM_TINTED_CREATURE;
    Program *named = renderer->programs.named;
    return &named[build_late(renderer, &named[name], PROGRAMS[name].source) ? name : usual];
}

void programs_destroy(ProgramSet *set) {
    glUseProgram(0);
    for (int shading = 0; shading < SHADING_COUNT; shading++) {
        for (int pass = 0; pass < PASS_COUNT; pass++)
            glDeleteProgram(set->surfaces[pass][shading].id);
        for (int pass = 0; pass <= PASS_UNLIT; pass++)
            glDeleteProgram(set->emissive[pass][shading].id);
    }
    for (int name = 0; name < PROGRAM_COUNT; name++) glDeleteProgram(set->named[name].id);
    *set = (ProgramSet){0};
}
