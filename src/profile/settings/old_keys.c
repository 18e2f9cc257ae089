#include "profile/settings/old_keys.h"

#include "base/arena.h"

static bool is_free(const Bindings *bindings, Key key) {
    return !(bindings_actions(bindings, key) & ACTIONS_BEFORE(BOUND_ACTION_COUNT));
}

static Key first_free(const Bindings *bindings, const Key *keys, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (is_free(bindings, keys[i])) return keys[i];
    return KEY_NONE;
}
#define FIRST_FREE(bindings, ...)                                                                  \
    first_free(bindings, (const Key[]){__VA_ARGS__}, COUNT_OF(((const Key[]){__VA_ARGS__})))

static void move_arrow(Bindings *bindings, ActionSet listed, Action turn, Action step, Key letter,
                       Key arrow) {
    Key *turning = &bindings->keys[turn][0], *stepping = &bindings->keys[step][1];
    bool usual_turning = !action_in(listed, turn) || *turning == letter;
    bool usual_stepping = !action_in(listed, step) || *stepping == arrow;
    if (usual_turning) *turning = KEY_NONE;
    if (usual_stepping) *stepping = KEY_NONE;
    if (usual_turning) *turning = FIRST_FREE(bindings, arrow, letter);
    if (usual_stepping) *stepping = FIRST_FREE(bindings, arrow);
}

void old_keys_migrate(Bindings *bindings, ActionSet listed) {
    Key *use = bindings->keys[ACTION_INTERACT];
    bool needs_use = !action_in(listed, ACTION_INTERACT);
    if (needs_use) use[0] = use[1] = use[PAD_SLOT] = KEY_NONE;
    move_arrow(bindings, listed, ACTION_TURN_LEFT, ACTION_LEFT, KEY_Q, KEY_LEFT);
    move_arrow(bindings, listed, ACTION_TURN_RIGHT, ACTION_RIGHT, KEY_E, KEY_RIGHT);
    if (!needs_use) return;
    use[0] = FIRST_FREE(bindings, KEY_E, KEY_Q, KEY_F, KEY_C, KEY_V, KEY_X, KEY_G, KEY_T);
    use[PAD_SLOT] =
        FIRST_FREE(bindings, KEY_PAD_SOUTH, KEY_PAD_EAST, KEY_PAD_RIGHT_STICK, KEY_PAD_DOWN);
}
