// Heaving a chest out and opening it. Fetching brings the bot to it, as to any find.
#include "bot/brain.h"

#define WORKS_FROM_M 1.6f

bool chests_work(Brain *brain, Intent *intent) {
    const PlayerSnapshot *player = brain->player;
    for (uint32_t i = 0; brain->task == TASK_FETCH && i < brain->known->thing_count; i++) {
        const KnownThing *chest = &brain->known->things[i];
        if (chest->where != WHERE_LYING || !chest->in_chest ||
            !space_can_reach(&brain->known->layout.space, player->at_m, chest->at_m, WORKS_FROM_M))
            continue;
        search_stop_digging(brain);
        Vec2 offset_m = vec2_sub(chest->at_m, player->at_m);
        intent->yaw_rad = direction_to_yaw(offset_m);
        intent->pitch_rad =
            -trig_atan2(EYE_HEIGHT_M - 0.4f, max_float(vec2_length(offset_m), 1.2f));
        if (player->act.kind == ACT_CHEST && player->act_progress == 0)
            intent->buttons |= BUTTON_USE;
        brain->patience = (Timer){0};
        return true;
    }
    return false;
}
