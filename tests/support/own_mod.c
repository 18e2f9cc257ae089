#include "support/own_mod.h"

#include <string.h>

#include "assets/formats/image.h"

#define PYRAMID(size)                                                                              \
    "v -" size " 0 " size "\nv " size " 0 " size "\nv 0 0 -" size "\nv 0 " size " 0\n"             \
    "f 1 2 4\nf 2 3 4\nf 3 1 4\n"

// clang-format off
static const char MAP[] =
    "<map width='12' height='6' tilewidth='1' tileheight='1'><properties>"
    WITH("ghosts", 0) WITH("cat", false) WITH_TEXT("music", "../sounds/Tune.mp3")
    WITH_TEXT("wallsFile", "../textures/stripes.png") WITH("ceiling", tiles)
    WITH("bruteModel", spook) WITH("captainModel", spook)
    "</properties><tileset firstgid='1'><tile id='0' type='floor'><properties>"
    WITH("surface", tiles) "</properties></tile></tileset>"
    "<layer><data encoding='csv'>%s</data></layer><objectgroup>"
    POINT(1, "start", 1.5, 3, WITH("angle", 0))
    POINT(2, "exit", 1.5, 0.5, "")
    POINT(3, "prop", 7, 3, WITH("model", dresser) WITH("searchable", true) WITH("angle", 180))
    POINT(4, "item", 5, 2, WITH_TEXT("model", "../models/garden/idol.obj"))
    POINT(5, "treasure", 5, 4, WITH_TEXT("model", "..\\Models\\hall\\idol.obj") WITH("scale", 2)
                               WITH_TEXT("title", "The eye"))
    POINT(6, "item", 7, 3, WITH("model", hall_idol) WITH("hidden", true))
    POINT(7, "picture", 11.9, 3, WITH("picture", moon))
    POINT(8, "event", 9, 5, WITH_TEXT("sound", "../sounds/howl_1.wav"))
    POINT(9, "figure", 9, 1, WITH("model", brute))
    "</objectgroup></map>";
// clang-format on

const char *own_mod_put(const char *name, const char *text) {
    assert_true(folder_make(path_beside(files_arena(), files_path(name), "."), 0700, &(Error){0}));
    return files_write(name, text);
}

static const char *put(const char *folder, const char *name, const char *text) {
    return own_mod_put(arena_format(files_arena(), "%s/%s", folder, name), text);
}

// Each row's red is its number.
static void put_picture(const char *folder, const char *name, int width, int height) {
    Image image = {width, height, arena_alloc(files_arena(), (size_t)width * (size_t)height, 4)};
    for (int i = 0; i < width * height; i++)
        memcpy(image.rgba + 4 * (size_t)i, (uint8_t[]){(uint8_t)(i / width), 0, 0, 255}, 4);
    assert_true(image_save_png(put(folder, name, ""), &image, &(Error){0}));
}

const char *own_mod_write(const char *folder) {
    put(folder, "models/garden/idol.obj", PYRAMID("900"));
    put(folder, "models/hall/idol.obj", PYRAMID("0.004"));
    put(folder, "models/dresser.obj", PYRAMID("3"));
    put(folder, "models/spook.obj", PYRAMID("30"));
    put(folder, "sounds/tune.mp3", "");
    put(folder, "sounds/howl_1.wav", "");
    put_picture(folder, "textures/tiles.png", 4, 4);
    put_picture(folder, "textures/stripes.png", 8, 2);
    put_picture(folder, "pictures/moon.png", 26, 100);
    return put(folder, "levels/a.tmx", arena_format(files_arena(), MAP, repeated("1,", 72)));
}

Level own_mod_level(const char *path) {
    Level level;
    LevelNotes notes;
    Error error = {0};
    level_load_noting(files_arena(), NULL, path, &level, &notes, &error);
    assert_string_equal(error.message, "");
    assert_string_equal(notes.warnings.count ? notes.warnings.items[0] : "", "");
    return level;
}
