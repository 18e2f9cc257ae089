// The game on graphics drivers and displays unlike the one at hand. libepoxy calls OpenGL through
// pointers, so a few of them are replaced, and Mesa's software rasteriser does the drawing.
#include <epoxy/gl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "assets/mods/search_path.h"
#include "os/file.h"
#include "platform/sdl/window.h"
#include "render/resources.h"
#include "support/game_rig.h"

enum { WIDTH_PX = 96, HEIGHT_PX = 54 };

static struct {
    const char *name;
    int max_side_px;
    bool refuses_multisampling, refuses_framebuffers;
    bool filters_like_a_gpu;
} fake;

static struct {
    int programs_linked, images_sent, largest_side_px;
    float last_height; // of the last texture of floats
    float anisotropy;  // as last set
} seen;

static struct {
    PFNGLGETSTRINGPROC get_string;
    PFNGLGETINTEGERVPROC get_integer;
    PFNGLLINKPROGRAMPROC link_program;
    PFNGLTEXIMAGE2DPROC tex_image;
    PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC buffer_storage;
    PFNGLTEXPARAMETERFPROC tex_parameter;
} real;

static Window window;

// Mesa leaks at exit, from frames that have no names to be suppressed by.
const char *__lsan_default_options(void); // NOLINT(*-reserved-identifier,cert-dcl*)
const char *__lsan_default_options(void) { return "detect_leaks=0"; }

static const GLubyte *get_string(GLenum name) {
    return name == GL_RENDERER && fake.name ? (const GLubyte *)fake.name : real.get_string(name);
}

static void get_integer(GLenum name, GLint *value) {
    real.get_integer(name, value);
    if (fake.max_side_px && (name == GL_MAX_TEXTURE_SIZE || name == GL_MAX_RENDERBUFFER_SIZE))
        *value = fake.max_side_px;
}

static void link_program(GLuint program) {
    seen.programs_linked++;
    real.link_program(program);
}

static void tex_image(GLenum target, GLint level, GLint stored, GLsizei width, GLsizei height,
                      GLint border, GLenum channels, GLenum type, const void *pixels) {
    seen.images_sent += pixels != NULL;
    seen.largest_side_px = max_int(seen.largest_side_px, max_int(width, height));
    if (type == GL_FLOAT && pixels)
        seen.last_height = ((const float(*)[4])pixels)[width * height - 1][0];
    real.tex_image(target, level, stored, width, height, border, channels, type, pixels);
}

static void tex_parameter(GLenum target, GLenum name, GLfloat value) {
    if (name == GL_TEXTURE_MAX_ANISOTROPY_EXT) seen.anisotropy = value;
    if (name != GL_TEXTURE_MAX_ANISOTROPY_EXT || !fake.filters_like_a_gpu)
        real.tex_parameter(target, name, value);
}

// A buffer without storage leaves its framebuffer incomplete, as one does that finds no memory.
static void buffer_storage(GLenum target, GLsizei samples, GLenum format, GLsizei width,
                           GLsizei height) {
    if (!fake.refuses_framebuffers && !(samples > 0 && fake.refuses_multisampling))
        real.buffer_storage(target, samples, format, width, height);
}

static App *connect(Devices devices) {
    App *app = rig_start("quiet-room.tmx", NULL);
    devices.silent = true;
    Error error = {0};
    assert_true(app_connect(app, &devices, &error));
    return app;
}

static FrameResult frame(App *app, double elapsed_s) {
    return app_frame(app, elapsed_s, WIDTH_PX, HEIGHT_PX);
}

static Image first_picture(RenderOptions options, float scale) {
    App *app = connect((Devices){.render = options});
    app->profile.settings.render_scale = scale;
    app->screens.fade_in = (Timer){0};
    frame(app, 0);
    Image picture = app_read_pixels(app, files_arena());
    rig_stop(app);
    return picture;
}

static Image picture_at(Quality quality) {
    return first_picture((RenderOptions){.quality = quality}, 1);
}

// The mean, of 255.
static double difference(Image a, Image b) {
    assert_true(a.width == b.width && a.height == b.height);
    double sum = 0;
    for (int i = 0; i < 4 * a.width * a.height; i++) sum += abs(a.rgba[i] - b.rgba[i]);
    return sum / (3 * a.width * a.height);
}

TEST(a_software_rasteriser_is_known_under_any_name) {
    Image as_named = picture_at(QUALITY_HIGH);
    fake.name = "Swift Graphics 9000";
    assert_true(render_is_software());
    assert_true(difference(picture_at(QUALITY_HIGH), as_named) == 0);
}

TEST(a_gpu_filters_anisotropically_at_high_quality_alone) {
    fake.name = "Swift Graphics 9000";
    fake.filters_like_a_gpu = true;
    assert_false(render_is_software());
    App *app = connect((Devices){.render.quality = QUALITY_HIGH});
    seen.anisotropy = 0;
    frame(app, 0);
    assert_true(seen.anisotropy > 1);
    app->profile.settings.quality = QUALITY_LOW;
    while (app->display.quality != QUALITY_LOW) frame(app, 0);
    assert_true(seen.anisotropy == 1);
    rig_stop(app);
}

TEST(textures_and_layers_are_shrunk_to_what_the_driver_can_hold) {
    Image whole = picture_at(QUALITY_MEDIUM);
    fake.max_side_px = 512;
    assert_true(seen.largest_side_px > fake.max_side_px);
    seen.largest_side_px = 0;
    assert_true(difference(picture_at(QUALITY_MEDIUM), whole) < 4);
    App *app = connect((Devices){.render.quality = QUALITY_MEDIUM});
    app_frame(app, 0, 640, 360);
    rig_stop(app);
    assert_int_equal(seen.largest_side_px, fake.max_side_px);
}

TEST(so_are_the_heights_of_the_sand) {
    Texture heights = texture_blank(files_arena(), 1, 6, 6, TEXTURE_FLOAT4);
    float(*texels)[4] = heights.pixels;
    for (int i = 0; i < 6 * 6; i++) texels[i][0] = (float)i;
    Resources resources = {.max_texture_px = 2};
    bind_texture(&resources, UNIT_TERRAIN, &heights);
    resources_forget(&resources);
    assert_int_equal(seen.largest_side_px, 2);
    assert_true(seen.last_height == texels[4 * 6 + 4][0]); // the middle of the last quarter
}

// Not to the pixel, since the scene was made for the quality that failed.
TEST(without_multisampling_high_quality_gives_way_to_medium) {
    Image high = picture_at(QUALITY_HIGH), medium = picture_at(QUALITY_MEDIUM);
    fake.refuses_multisampling = true;
    Image got = picture_at(QUALITY_HIGH);
    assert_true(difference(got, medium) < difference(high, medium) / 2);
}

TEST(with_no_framebuffer_but_the_window_the_game_goes_on_at_low_quality) {
    Image low = picture_at(QUALITY_LOW);
    fake.refuses_framebuffers = true;
    assert_true(difference(picture_at(QUALITY_HIGH), low) < 0.5);
    assert_true(difference(first_picture((RenderOptions){RENDERER_CLASSIC}, 1), low) == 0);
    assert_true(difference(first_picture((RenderOptions){.quality = QUALITY_LOW}, 0.5f), low) == 0);
}

// At the top of the ladder, where a GPU would start.
static App *connect_on_auto(bool paces_frames) {
    App *app = connect((Devices){.suggest_quality = true, .paces_frames = paces_frames});
    frame(app, 0);
    app->display.auto_quality = auto_quality_start(false, HEIGHT_PX);
    while (app->display.quality != QUALITY_HIGH) frame(app, 0);
    return app;
}

// Gives how many were left undrawn.
static int play_three_seconds(App *app, int rate_hz) {
    int undrawn = 0;
    for (int i = 0; i < 3 * rate_hz; i++) undrawn += frame(app, 1.0 / rate_hz).undrawn;
    return undrawn;
}

TEST(a_slow_display_is_not_taken_for_a_slow_gpu) {
    App *app = connect_on_auto(true);
    for (int rate_hz = 30; rate_hz <= 48; rate_hz += 18) {
        app_set_refresh_rate(app, rate_hz);
        assert_int_equal(play_three_seconds(app, rate_hz), 0);
        assert_int_equal(app->display.auto_quality.rung, 0);
    }
    app_set_refresh_rate(app, 60);
    play_three_seconds(app, 30);
    assert_int_not_equal(app->display.auto_quality.rung, 0);
    rig_stop(app);
}

TEST(nor_is_one_whose_rate_is_not_told) {
    App *app = connect_on_auto(false);
    int undrawn = play_three_seconds(app, 30);
    assert_int_equal(app->display.auto_quality.rung, 0);
    assert_in_range(undrawn, 1, 4);
    rig_stop(app);
}

TEST(a_step_down_builds_one_program_a_frame_and_sends_no_texture_again) {
    App *app = connect_on_auto(true);
    int programs = 0, images = 0;
    while (app->display.quality == QUALITY_HIGH) {
        seen.programs_linked = seen.images_sent = 0;
        assert_false(frame(app, 0.05).undrawn);
        assert_in_range(seen.programs_linked, 0, 1);
        programs += seen.programs_linked;
        images = seen.images_sent;
    }
    assert_int_equal(app->display.quality, QUALITY_MEDIUM);
    assert_true(programs > 20);
    assert_int_equal(images, 0);
    rig_stop(app);
}

TEST(a_quality_that_was_changed_to_looks_like_one_that_was_started_with) {
    for (Quality from = QUALITY_LOW; from <= QUALITY_HIGH; from += 2) {
        Quality to = QUALITY_HIGH - from;
        App *app = connect((Devices){.render.quality = from});
        app->screens.fade_in = (Timer){0};
        frame(app, 0);
        app->profile.settings.quality = to;
        while (app->display.quality != to) frame(app, 0);
        Image changed = app_read_pixels(app, files_arena());
        rig_stop(app);
        assert_true(difference(changed, picture_at(to)) == 0);
    }
}

static int plain_driver(__attribute__((unused)) void **state) {
    memset(&fake, 0, sizeof fake);
    memset(&seen, 0, sizeof seen);
    return 0;
}

// libepoxy overwrites each pointer on its first call, so the real ones are asked of the driver.
#define REPLACE(gl_name, member)                                                                   \
    (real.member = __extension__(__typeof__(real.member)) SDL_GL_GetProcAddress(#gl_name),         \
     epoxy_##gl_name = (member))

static int set_up(void **state) {
    Arena arena = {0};
    const char *shaders = path_absolute(&arena, data_own_path(&arena, "shaders"));
    const char *textures = path_absolute(&arena, data_own_path(&arena, "textures"));
    int failed = rig_set_up(state);
    failed |= symlink(shaders, files_path("shaders")) | symlink(textures, files_path("textures"));
    arena_free(&arena);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    if (failed || !window_open(&window, (WindowOptions){WIDTH_PX, HEIGHT_PX}, &(Error){0}))
        return -1;
    REPLACE(glGetString, get_string);
    REPLACE(glGetIntegerv, get_integer);
    REPLACE(glLinkProgram, link_program);
    REPLACE(glTexImage2D, tex_image);
    REPLACE(glTexParameterf, tex_parameter);
    REPLACE(glRenderbufferStorageMultisample, buffer_storage);
    return 0;
}

static int tear_down(void **state) {
    window_close(&window);
    return files_tear_down(state);
}

#define CASE(name) cmocka_unit_test_setup(name, plain_driver)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_software_rasteriser_is_known_under_any_name),
        CASE(a_gpu_filters_anisotropically_at_high_quality_alone),
        CASE(textures_and_layers_are_shrunk_to_what_the_driver_can_hold),
        CASE(so_are_the_heights_of_the_sand),
        CASE(without_multisampling_high_quality_gives_way_to_medium),
        CASE(with_no_framebuffer_but_the_window_the_game_goes_on_at_low_quality),
        CASE(a_slow_display_is_not_taken_for_a_slow_gpu),
        CASE(nor_is_one_whose_rate_is_not_told),
        CASE(a_step_down_builds_one_program_a_frame_and_sends_no_texture_again),
        CASE(a_quality_that_was_changed_to_looks_like_one_that_was_started_with),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
