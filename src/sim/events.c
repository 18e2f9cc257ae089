#include "sim/events.h"

#include <stddef.h>

#define NAME_OF(NAME, name, number, value) [EVENT_##NAME] = (name),

// clang-format off
static const char *const NAMES[EVENT_KIND_COUNT] = {
    [EVENT_STEP] = "step",
    [EVENT_BEAM_ON] = "beam_on",
    [EVENT_BEAM_OFF] = "beam_off",
    [EVENT_BEAM_REFUSED] = "beam_refused",
    [EVENT_BATTERY_FLAT] = "battery_flat",
    [EVENT_BATTERY_READY] = "battery_ready",
    [EVENT_BATTERY_SWAPPED] = "battery_swapped",
    [EVENT_OUT_OF_BREATH] = "out_of_breath",
    [EVENT_PLAYER_HIT] = "player_hit",
    [EVENT_PLAYER_DIED] = "player_died",
    [EVENT_LEVEL_WON] = "level_won",
    [EVENT_ITEM_COLLECTED] = "item_collected",
    [EVENT_KEY_COLLECTED] = "key_collected",
    [EVENT_CLUE_FOUND] = "clue_found",
    [EVENT_GEAR_COLLECTED] = "gear_collected",
    [EVENT_SECRET_FOUND] = "secret_found",
    [EVENT_DOOR_OPENED] = "door_opened",
    [EVENT_DOOR_LOCKED] = "door_locked",
    [EVENT_DOOR_SLAMMED] = "door_slammed",
    [EVENT_EXIT_OPENED] = "exit_opened",
    [EVENT_EXIT_REFUSED] = "exit_refused",
    [EVENT_GHOST_SPAWNED] = "ghost_spawned",
    [EVENT_GHOST_NOTICED] = "ghost_noticed",
    [EVENT_GHOST_WINDUP] = "ghost_windup",
    [EVENT_GHOST_LUNGED] = "ghost_lunged",
    [EVENT_GHOST_HURT] = "ghost_hurt",
    [EVENT_GHOST_STAGGERED] = "ghost_staggered",
    [EVENT_GHOST_SEEPING] = "ghost_seeping",
    [EVENT_GHOST_KILLED] = "ghost_killed",
    [EVENT_SCRIPT] = "script",
    [EVENT_TOOL_CHANGED] = "tool_changed",
    [EVENT_DIG_SWING] = "dig_swing",
    [EVENT_DIG_BITE] = "dig_bite",
    [EVENT_DIG_THUD] = "dig_thud",
    [EVENT_DIG_REFUSED] = "dig_refused",
    [EVENT_UNEARTHED] = "unearthed",
    [EVENT_JUNK_FOUND] = "junk_found",
    [EVENT_DETECTOR_BEEP] = "detector_beep",
    [EVENT_TIDE_WARNING] = "tide_warning",
    [EVENT_TIDE_IN] = "tide_in",
    [EVENT_GHOST_HID] = "ghost_hid",
    [EVENT_GHOST_STIRRED] = "ghost_stirred",
    [EVENT_GHOST_EMERGED] = "ghost_emerged",
    [EVENT_GHOST_BLOCKED] = "ghost_blocked",
    [EVENT_CAT_HISSED] = "cat_hissed",
    [EVENT_CAT_CALLED] = "cat_called",
    [EVENT_PRESSURE] = "pressure",
    [EVENT_USED] = "used",
    [EVENT_USE_BEGAN] = "use_began",
    [EVENT_REVEALED] = "revealed",
    [EVENT_LAMP_LIT] = "lamp_lit",
    [EVENT_LAMP_SNUFFED] = "lamp_snuffed",
    [EVENT_ROOM_LIT] = "room_lit",
    [EVENT_PUZZLE_SOLVED] = "puzzle_solved",
    [EVENT_PART_ON] = "part_on",
    [EVENT_PART_OFF] = "part_off",
    [EVENT_PART_REFUSED] = "part_refused",
    [EVENT_LOAD_LIFTED] = "load_lifted",
    [EVENT_LOAD_PLACED] = "load_placed",
    [EVENT_MIRROR_TURNED] = "mirror_turned",
    [EVENT_THING_APPEARED] = "thing_appeared",
    [EVENT_GHOST_HOOKED] = "ghost_hooked",
    [EVENT_GHOST_UNHOOKED] = "ghost_unhooked",
    [EVENT_LINE_TAUT] = "line_taut",
    [EVENT_GHOST_SLAMMED] = "ghost_slammed",
    [EVENT_SKILL_SCORED] = "skill_scored",
    [EVENT_GATE_STEPPED] = "gate_stepped",
    [EVENT_PART_MOVED] = "part_moved",
    [EVENT_PART_STOPPED] = "part_stopped",
    [EVENT_GHOST_STRUCK] = "ghost_struck",
    [EVENT_GHOST_TRIPPED] = "ghost_tripped",
    [EVENT_HAZARD_BEGAN] = "hazard_began",
    [EVENT_HAZARD_BURST] = "hazard_burst",
    [EVENT_FUSE_LIT] = "fuse_lit",
    [EVENT_CHEST_STRUCK] = "chest_struck",
    [EVENT_CHEST_TUGGED] = "chest_tugged",
    [EVENT_CHEST_UNLATCHED] = "chest_unlatched",
    [EVENT_CHEST_HEAVED] = "chest_heaved",
    [EVENT_CHEST_OPENED] = "chest_opened",
    [EVENT_WAY_FLOODING] = "way_flooding",
    [EVENT_GHOST_BLEW] = "ghost_blew",
    [EVENT_GHOST_FROZE] = "ghost_froze",
    [EVENT_GHOST_ROUSED] = "ghost_roused",
    [EVENT_PROP_STIRRED] = "prop_stirred",
    GHOST_EVENTS(NAME_OF)
};
// clang-format on

const char *event_name(EventKind kind) { return kind < EVENT_KIND_COUNT ? NAMES[kind] : "unknown"; }

const char *event_how_name(const Event *event) {
    static const char *const FINDS[FIND_HOW_COUNT] = {"open",   "searched", "revealed",
                                                      "puzzle", "ghost",    "dug"};
    static const char *const KILLS[KILL_HOW_COUNT] = {"beam", "slam", "mirror", "trap", "keg"};
    if (event->kind == EVENT_ITEM_COLLECTED && event->how < FIND_HOW_COUNT)
        return FINDS[event->how];
    if (event->kind == EVENT_GHOST_KILLED && event->how < KILL_HOW_COUNT) return KILLS[event->how];
    return NULL;
}
