#include "app/settings.h"

Settings settings_default(void) {
    return (Settings){
        .bindings = DEFAULT_BINDINGS,
        .sensitivity = 0.5f,
        .pad_sensitivity = 0.5f,
        .dead_zone = 0.15f,
        .response_curve = 2,
        .rumble = 0.7f,
        .aim_assist = true,
        .vsync = true,
        .field_of_view_deg = 94,
        .auto_quality = true,
        .quality = QUALITY_MEDIUM,
        .render_scale = 1,
        .volumes = {1, 0.8f, 1},
        .comfort = DEFAULT_COMFORT,
        .game_speed = 1,
        .race_best = true,
    };
}
