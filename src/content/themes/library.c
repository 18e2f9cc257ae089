#include "content/themes/theme.h"

#define AIR                                                                                        \
    { .fog = {0.008f, 0.016f, 0.045f}, .fog_per_m = 0.03f, .mist = 0.2f }

const ThemeInfo LIBRARY_THEME = {
    .defaults = {.title = "The Library",
                 .time_limit_s = 480,
                 .floor = SURFACE_PARQUET,
                 .walls = SURFACE_WALLPAPER_GREEN,
                 .ceiling = SURFACE_PLASTER,
                 .wainscot = true,
                 .headroom_m = 3.6f,
                 .prop = "reading_table",
                 .lamp = "floor_lamp",
                 .picture = "picture_landscape",
                 .sign = "sign",
                 .fence = "railing_wood",
                 .door = "door",
                 .exit = "exit_library",
                 .items = {"book", "backpack", "laptop", "book_open", "headphones", "umbrella",
                           "teddy", "phone", "thermos"},
                 .rare_items = {"rare_book", "music_box", "spectacles"}},
    .light = {.shade = {0.27f, 0.55f, 1.45f},
              .moonlight = {0.4f, 0.66f, 1.1f},
              .lamp_scale = 1,
              .flashlight_scale = 1,
              .beam_scale = 1,
              .dust_scale = 1,
              .open_air = AIR,
              .sheltered_air = AIR},
    .sound = {.music = {{"library_calm", -7},
                        {"library_unease", -9},
                        {"library_chase", -8},
                        {"library_boss", -8}}},
    .find_icon = "ui/book.png",
    .words = {.finds = TR_LATER("LOST PROPERTY"), .verdict = TR_LATER("ALL IN ORDER")},
    .generated_side = 56,
};
