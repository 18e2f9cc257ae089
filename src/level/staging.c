#include "level/staging.h"

#define TARGET_RADIUS_M 0.6f

int32_t level_find_prop(const Level *level, uint32_t id) {
    for (uint32_t i = 0; i < level->props.count; i++)
        if (level->props.items[i].id == id) return (int32_t)i;
    return -1;
}

int32_t gate_switch(const Level *level, const Part *gate, int input) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind == PART_SWITCH && part->sends == gate->inputs[input]) return (int32_t)i;
    }
    return -1;
}

Vec2 look_end_m(const Level *level, Vec2 eye_m, Vec2 target_m) {
    float sight_m = max_float(vec2_distance(eye_m, target_m) - TARGET_RADIUS_M, 0);
    Vec2 end_m = vec2_add_scaled(eye_m, vec2_normalize(vec2_sub(target_m, eye_m)), sight_m);
    // The cell that a line ends in never blocks it, so it must not end in a wall on the way.
    return cell_blocks_sight(level_cell_at(level, end_m)) ? target_m : end_m;
}

void level_mark_transient_props(Level *level) {
    for (uint32_t i = 0; i < level->events.count; i++) {
        const LevelEvent *event = &level->events.items[i];
        if (event->action != SCRIPT_APPEAR && event->action != SCRIPT_VANISH) continue;
        Prop *prop = &level->props.items[level_find_prop(level, event->target_id)];
        prop->transient = true;
        prop->use = USE_NONE;
        // It might shut a player in, which no check would see.
        if (event->action != SCRIPT_APPEAR) continue;
        prop->shape = SHAPE_NONE;
        prop->blocks_sight = false;
    }
}
