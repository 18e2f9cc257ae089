// Which shaders make each program. A renderer builds only those that its kind and quality use.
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

bool programs_build(ProgramSet *set, const Driver *driver, int most, Error *error) {
    Arena scratch = {0};
    bool classic = set->kind == RENDERER_CLASSIC;
    bool thrifty = is_thrifty(driver, set->kind, set->quality);
    int user = classic ? BY_CLASSIC : BY_LOW << set->quality;
    const char *common =
        arena_format(&scratch, "%s %s %s", classic ? "CLASSIC" : QUALITY_DEFINES[set->quality],
                     thrifty ? "THRIFTY" : "", driver->slow_uniforms ? "SLOW_UNIFORMS" : "");
    Batch batch = {common, most, true, error};
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        if (pass == PASS_UNLIT && !thrifty) continue;
        for (int shading = 0; shading < SHADING_COUNT && PASS_USERS[pass] & user; shading++) {
            if (shading_in_pass(shading, pass) != (Shading)shading) continue;
            ProgramSource source = {"surface.vert", pixel_shader(pass, shading, user),
                                    arena_format(&scratch, "%s %s", SHADING_DEFINES[shading],
                                                 pass == PASS_UNLIT ? "OUT_OF_BEAM" : ""),
                                    "surface.glsl"};
            build_if_missing(&batch, &set->surfaces[pass][shading], source);
        }
    }
    for (int name = 0; name < PROGRAM_COUNT; name++)
        if (PROGRAMS[name].used_by & user)
            build_if_missing(&batch, &set->named[name], PROGRAMS[name].source);
    arena_free(&scratch);
    return batch.complete && !error_is_set(error);
}

void programs_destroy(ProgramSet *set) {
    glUseProgram(0);
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (int shading = 0; shading < SHADING_COUNT; shading++)
            glDeleteProgram(set->surfaces[pass][shading].id);
    for (int name = 0; name < PROGRAM_COUNT; name++) glDeleteProgram(set->named[name].id);
    *set = (ProgramSet){0};
}
