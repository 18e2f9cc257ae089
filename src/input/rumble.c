#include "input/rumble.h"

#define FADE_PER_S 2.5f

static const Rumble BEAM_BITING = {0.1f, 0.35f}, SLAM = {1, 1};

static const Rumble KICKS[EVENT_KIND_COUNT] = {
    [EVENT_PLAYER_HIT] = {1, 0.7f},        [EVENT_GHOST_KILLED] = {0.6f, 0.6f},
    [EVENT_GHOST_BLOCKED] = {0.3f, 0},     [EVENT_BATTERY_FLAT] = {0.35f, 0},
    [EVENT_DIG_BITE] = {0.4f, 0.15f},      [EVENT_DIG_THUD] = {0.8f, 0.3f},
    [EVENT_DIG_REFUSED] = {0.1f, 0.55f},   [EVENT_DETECTOR_BEEP] = {0, 0.2f},
    [EVENT_GATE_STEPPED] = {0, 0.4f},      [EVENT_PUZZLE_SOLVED] = {0.5f, 0.8f},
    [EVENT_LAMP_LIT] = {0.45f, 0.5f},      [EVENT_ROOM_LIT] = {0.7f, 0.4f},
    [EVENT_MIRROR_TURNED] = {0.3f, 0.35f}, [EVENT_REVEALED] = {0, 0.35f},
    [EVENT_GHOST_FROZE] = {0.5f, 0},       [EVENT_GHOST_ROUSED] = {0.6f, 0.3f},
    [EVENT_USE_BEGAN] = {0, 0.2f},         [EVENT_USED] = {0.35f, 0.3f},
    [EVENT_LOAD_LIFTED] = {0.25f, 0},      [EVENT_LOAD_PLACED] = {0.5f, 0.1f},
    [EVENT_GHOST_HOOKED] = {0.6f, 0.3f},   [EVENT_LINE_TAUT] = {0.2f, 1},
    [EVENT_GHOST_UNHOOKED] = {0, 0.6f},    [EVENT_GHOST_STRUCK] = {0.6f, 0.3f},
    [EVENT_GHOST_TRIPPED] = {0.6f, 0},     [EVENT_HAZARD_BURST] = {0.8f, 0.5f},
    [EVENT_CHEST_STRUCK] = {1, 0.6f},      [EVENT_CHEST_TUGGED] = {0.65f, 0.1f},
    [EVENT_CHEST_HEAVED] = {0.9f, 0.3f},   [EVENT_CHEST_UNLATCHED] = {0, 0.35f},
    [EVENT_CHEST_OPENED] = {0.4f, 1},      [EVENT_WAY_FLOODING] = {0.4f, 0},
};

void rumble_kick(Rumble *rumble, Rumble kick) {
    *rumble = (Rumble){max_float(rumble->heavy, kick.heavy), max_float(rumble->light, kick.light)};
}

void rumble_tick(Rumble *rumble, const Snapshot *now, const Events *events) {
    rumble_kick(rumble, (Rumble){0, 0.3f * snapshot_player(now)->kindled});
    rumble_kick(rumble, (Rumble){0, 0.25f * snapshot_player(now)->act_progress});
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        bool slam = event->kind == EVENT_GHOST_KILLED && event->how == KILLED_BY_SLAM;
        rumble_kick(rumble, slam ? SLAM : KICKS[event->kind]);
    }
    rumble_kick(rumble, (Rumble){0.6f * snapshot_player(now)->tension, 0});
    for (uint32_t i = 0; i < now->ghost_count; i++)
        if (now->ghosts[i].in_beam) rumble_kick(rumble, BEAM_BITING);
}

void rumble_fade(Rumble *rumble, float elapsed_s) {
    rumble->heavy = approach(rumble->heavy, 0, FADE_PER_S * elapsed_s);
    rumble->light = approach(rumble->light, 0, FADE_PER_S * elapsed_s);
}
