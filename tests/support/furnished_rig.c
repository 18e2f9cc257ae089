#include "support/furnished_rig.h"

#include "support/test.h"

Prop *sim_rig_furniture(SimRig *rig, const char *model, float x, float y) {
    const PropInfo *info = prop_info(model);
    Prop *prop = sim_rig_prop(rig, info->shape, (Vec2){x, y}, info->half_size_m, 0);
    prop->model = model;
    prop->height_m = info->height_m;
    prop->light = info->light;
    prop->use = use_kind(model);
    return prop;
}

void sim_rig_dead_lamp(SimRig *rig, float x, float y) {
    sim_rig_furniture(rig, "floor_lamp", x, y)->dead = true;
}

Part *sim_rig_logic_part(SimRig *rig, PartKind kind, float x, float y) {
    Part *part = ARRAY_PUSH(&rig->arena, &rig->level.parts);
    *part = (Part){.kind = kind, .place = {{x, y}, .scale = 1}, .to_m = {x, y}};
    part->model = part->label = part->text = "";
    return part;
}

void sim_rig_kindle(SimRig *rig, uint32_t prop) {
    if (!(rig->now.props[prop] & PROP_DARK)) return;
    sim_rig_face(rig, rig->level.props.items[prop].place.at_m);
    rig->command.buttons = BUTTON_BEAM;
    assert_true(sim_rig_wait_for(rig, EVENT_LAMP_LIT, 3));
    rig->command.buttons = 0;
    sim_rig_wait(rig, 3);
}
