// What the HUD says of light: the room's lamps, lamplight on the battery, and when to teach each.
#include "sim/lamp_queries.h"
#include "sound/acoustics.h"
#include "ui/hud/hud_state.h"

#define TEACH_WITHIN_M 7.5f
enum { MOST_FLAMES = 8, LOOK_EVERY_TICKS = 10 };

static bool is_in_view(const Hud *hud, Vec2 at_m, float within_m) {
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    Vec2 offset_m = vec2_sub(at_m, player->at_m);
    float distance_m = vec2_length(offset_m);
    return distance_m < within_m &&
           vec2_dot(offset_m, yaw_to_direction(player->yaw_rad)) > 0.6f * distance_m &&
           acoustics_muffling(hud->level, &hud->now, player->at_m, at_m) < 0.05f;
}

static bool sees_dead_lamp(const Hud *hud) {
    for (uint32_t i = 0; i < hud->now.prop_count; i++)
        if (lamp_waits(&hud->now, i) &&
            is_in_view(hud, vec3_to_map(lamp_at_m(&hud->level->props.items[i])), TEACH_WITHIN_M))
            return true;
    return false;
}

static bool sees_part_for(const Hud *hud, Lesson lesson) {
    for (uint32_t i = 0; i < hud->now.part_count; i++) {
        const Part *part = &hud->level->parts.items[i];
        bool shimmers = (part->kind == PART_INK || part_is_spectral(part)) && !hud->now.parts[i].on;
        bool turns = part->kind == PART_MIRROR && part->count > 1;
        Vec2 before_m = vec2_lerp(part->place.at_m, snapshot_player(&hud->now)->at_m, 0.1f);
        if (lesson == LESSON_MIRROR ? turns && is_in_view(hud, before_m, 4)
                                    : shimmers && is_in_view(hud, before_m, 6))
            return true;
    }
    return false;
}

bool hud_light_lesson_is_useful(const Hud *hud, Lesson lesson) {
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    switch (lesson) {
    case LESSON_LAMP: return hud->light.sees_lamp && !player->locked_out;
    case LESSON_LAMPLIGHT:
        return player->in_lamplight && player->battery < 0.7f && !player->beaming;
    case LESSON_SHIMMER: return hud->light.sees_shimmer && !player->locked_out;
    default: return hud->light.sees_mirror;
    }
}

bool hud_light_lesson_is_practised(Lesson lesson, const Events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if ((lesson == LESSON_LAMP && event->kind == EVENT_LAMP_LIT && event->player) ||
            (lesson == LESSON_SHIMMER && event->kind == EVENT_REVEALED) ||
            (lesson == LESSON_MIRROR && event->kind == EVENT_MIRROR_TURNED))
            return true;
    }
    return false;
}

// 1 + the index of the nearest writing that can be read now, or 0.
static uint32_t writing_on_show(const Hud *hud) {
    uint32_t nearest = 0;
    float least_m = 12;
    for (uint32_t i = 0; i < hud->now.part_count; i++) {
        const Part *part = &hud->level->parts.items[i];
        if (part->kind != PART_INK || hud->now.parts[i].progress < 1 || !part->text[0]) continue;
        float distance_m = vec2_distance(part->place.at_m, snapshot_player(&hud->now)->at_m);
        if (distance_m >= least_m) continue;
        least_m = distance_m;
        nearest = i + 1;
    }
    return nearest;
}

const char *hud_light_tick(Hud *hud, const Events *events) {
    HudLight *light = &hud->light;
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    uint32_t room = 1u + level_cell_at(hud->level, player->at_m)->room;
    if (room != light->room || lamps_changed(events)) {
        RoomLamps lamps = room_lamps(hud->level, &hud->now, room - 1);
        light->room = room;
        light->lamp_count = lamps.total;
        light->lit_count = lamps.total - lamps.waiting;
        light->tally = timer_started(SECONDS_TO_TICKS(3));
    }
    if (light->lit_count == light->lamp_count) timer_tick(&light->tally);
    light->basking = approach(light->basking, player->in_lamplight, 3 * TICK_S);
    if (hud->now.tick % LOOK_EVERY_TICKS == 0) {
        light->sees_lamp = hud_will_teach(hud, LESSON_LAMP) && sees_dead_lamp(hud);
        light->sees_shimmer =
            hud_will_teach(hud, LESSON_SHIMMER) && sees_part_for(hud, LESSON_SHIMMER);
        light->sees_mirror =
            hud_will_teach(hud, LESSON_MIRROR) && sees_part_for(hud, LESSON_MIRROR);
    }
    uint32_t was_reading = light->reading;
    light->reading = writing_on_show(hud);
    return light->reading && light->reading != was_reading
               ? hud->level->parts.items[light->reading - 1].text
               : "";
}

// A flame for each of the room's lamps. Those that wait are small and dark.
static void draw_tally(const HudPainter *painter) {
    const HudLight *light = &painter->hud->light;
    if (light->lamp_count == 0 || timer_done(light->tally)) return;
    Canvas canvas =
        canvas_faded(painter->canvas, saturate((float)light->tally.left_ticks * TICK_S / 0.4f));
    Vec2 at = vec2_add(hud_slot_centre(painter, SLOT_HEARTS), (Vec2){-4, -38});
    at.x += FITTING_PITCH *
            (float)fittings_count((Fittings)snapshot_player(&painter->hud->now)->fittings);
    int flames = light->lamp_count > MOST_FLAMES ? 1 : light->lamp_count;
    float width = light->lamp_count > MOST_FLAMES ? 104 : 24 * (float)flames + 8;
    canvas_box(&canvas, (Rect){at.x - 16, at.y - 15, width, 30}, 8, hud_backing(painter));
    for (int i = 0; i < flames; i++) {
        bool lit = i < light->lit_count;
        draw_icon(&canvas, "ui/flame.png", (Vec2){at.x + 24 * (float)i, at.y + (lit ? 0 : 2)},
                  lit ? 28 : 19, lit ? COLOUR_UNTINTED : (Rgba8){84, 120, 255, 255});
    }
    if (light->lamp_count <= MOST_FLAMES) return;
    const Catalogue *language = canvas.language;
    text_draw(&canvas, (Vec2){at.x + 16, at.y + 1},
              TR_FILL(language, "{1} of {2}", phrase_number(language, light->lit_count).text,
                      phrase_number(language, light->lamp_count).text)
                  .text,
              (TextStyle){FACE_STAMP, 15, COLOUR_CREAM, .max_width = 68});
}

void hud_draw_light(const HudPainter *painter, Rect gauge) {
    const Hud *hud = painter->hud;
    draw_tally(painter);
    if (hud->light.basking <= 0) return;
    Canvas canvas = canvas_faded(painter->canvas, hud->light.basking);
    canvas_outline(&canvas, rect_inset(gauge, -4), 2, COLOUR_GOLD);
    draw_icon(&canvas, "ui/flame.png", (Vec2){gauge.x + gauge.width - 10, gauge.y + 2}, 30,
              COLOUR_UNTINTED);
    // Arrows run through what has yet to be charged.
    float time_s = ((float)hud->now.tick + painter->frame->blend) * TICK_S;
    float run = painter->comfort->no_flashes ? 0 : 2 * time_s - floorf(2 * time_s),
          y = rect_centre(gauge).y;
    for (int i = 0; i < 3 && !snapshot_player(&hud->now)->beaming; i++) {
        float x =
            gauge.x + gauge.width * snapshot_player(&hud->now)->battery + 3 + 10 * ((float)i + run);
        if (x > gauge.x + gauge.width - 28) break;
        Rgba8 colour = faded(COLOUR_GOLD, 1 - ((float)i + run) / 3);
        canvas_line(&canvas, (Vec2){x, y - 5}, (Vec2){x + 5, y}, 2.5f, colour);
        canvas_line(&canvas, (Vec2){x, y + 5}, (Vec2){x + 5, y}, 2.5f, colour);
    }
}
