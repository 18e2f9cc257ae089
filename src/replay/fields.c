#include "replay/fields.h"

#include <string.h>

#include "sim/snapshot.h"

#define ENUM(Type, member, count)                                                                  \
    { offsetof(Type, member), FIELD_BYTE, 1, 0, (count)-1 }
#define FLAG(Type, member)                                                                         \
    { offsetof(Type, member), FIELD_BOOL, 1, 0, 1 }
#define WHOLE(Type, member, most)                                                                  \
    { offsetof(Type, member), FIELD_INT, 1, 0, most }
#define FRACTION(Type, member)                                                                     \
    { offsetof(Type, member), FIELD_FLOAT, 1024, 0, 1024 }
#define METRES(Type, member)                                                                       \
    { offsetof(Type, member), FIELD_FLOAT, 1024, -(1 << 22), 1 << 22 }
#define ANGLE(Type, member)                                                                        \
    { offsetof(Type, member), FIELD_FLOAT, 4096, -(1 << 15), 1 << 15 }

enum { MANY = 1 << 24 };

static const Field SNAPSHOT_FIELDS[] = {
    WHOLE(Snapshot, tick, INT32_MAX),
    ENUM(Snapshot, outcome, OUTCOME_TIDE + 1),
    METRES(Snapshot, players[0].at_m.x),
    METRES(Snapshot, players[0].at_m.y),
    METRES(Snapshot, players[0].velocity_m_s.x),
    METRES(Snapshot, players[0].velocity_m_s.y),
    ANGLE(Snapshot, players[0].yaw_rad),
    ANGLE(Snapshot, players[0].pitch_rad),
    WHOLE(Snapshot, players[0].health, 32),
    WHOLE(Snapshot, players[0].max_health, 32),
    FRACTION(Snapshot, players[0].battery),
    FRACTION(Snapshot, players[0].stamina),
    FLAG(Snapshot, players[0].beaming),
    FLAG(Snapshot, players[0].locked_out),
    FLAG(Snapshot, players[0].sprinting),
    FLAG(Snapshot, players[0].out_of_breath),
    ENUM(Snapshot, players[0].tool, TOOL_COUNT),
    FLAG(Snapshot, players[0].has_tool[0]),
    FLAG(Snapshot, players[0].has_tool[1]),
    FLAG(Snapshot, players[0].has_tool[2]),
    FLAG(Snapshot, players[0].has_key[0]),
    FLAG(Snapshot, players[0].has_key[1]),
    FLAG(Snapshot, players[0].has_key[2]),
    WHOLE(Snapshot, players[0].spare_batteries, LEVEL_MAX_THINGS),
    WHOLE(Snapshot, players[0].pieces, (1 << TREASURE_PIECE_COUNT) - 1),
    FLAG(Snapshot, players[0].digging),
    FRACTION(Snapshot, players[0].dig_progress),
    METRES(Snapshot, players[0].dig_at_m.x),
    METRES(Snapshot, players[0].dig_at_m.y),
    FRACTION(Snapshot, players[0].detector_signal),
    ENUM(Snapshot, players[0].detector_tier, TIER_COUNT + 1),
    WHOLE(Snapshot, score.finds[0], LEVEL_MAX_THINGS),
    WHOLE(Snapshot, score.finds[1], LEVEL_MAX_THINGS),
    WHOLE(Snapshot, score.finds[2], LEVEL_MAX_THINGS),
    WHOLE(Snapshot, score.points[0], INT32_MAX),
    WHOLE(Snapshot, score.points[1], INT32_MAX),
    WHOLE(Snapshot, score.points[2], INT32_MAX),
    WHOLE(Snapshot, score.time_bonus, INT32_MAX),
    WHOLE(Snapshot, score.total, INT32_MAX),
    WHOLE(Snapshot, score.stars, 3),
    WHOLE(Snapshot, score.chain, LEVEL_MAX_THINGS),
    FRACTION(Snapshot, score.chain_left),
    WHOLE(Snapshot, collected, LEVEL_MAX_THINGS),
    WHOLE(Snapshot, total, LEVEL_MAX_THINGS),
    WHOLE(Snapshot, required_collected, LEVEL_MAX_THINGS),
    WHOLE(Snapshot, required_total, LEVEL_MAX_THINGS),
    WHOLE(Snapshot, kills, MANY),
    WHOLE(Snapshot, doors_opened, LEVEL_MAX_THINGS),
    WHOLE(Snapshot, ticks_left, INT32_MAX),
    METRES(Snapshot, sea_level_m),
    WHOLE(Snapshot, boss_phases[FIRST_BOSS_KIND], BOSS_PHASE_COUNT),
    ENUM(Snapshot, lamps[0], LAMPS_OUT + 1),
    ENUM(Snapshot, lamps[1], LAMPS_OUT + 1),
    ENUM(Snapshot, lamps[2], LAMPS_OUT + 1),
    WHOLE(Snapshot, ghost_count, MAX_GHOSTS),
    WHOLE(Snapshot, thing_count, LEVEL_MAX_THINGS),
    WHOLE(Snapshot, hole_count, MAX_HOLES),
    WHOLE(Snapshot, boss_phases[SECOND_BOSS_KIND], BOSS_PHASE_COUNT),
    ENUM(Snapshot, pressure, PRESSURE_COUNT),
    ENUM(Snapshot, cat.state, CAT_STATE_COUNT),
    METRES(Snapshot, cat.at_m.x),
    METRES(Snapshot, cat.at_m.y),
    ANGLE(Snapshot, cat.yaw_rad),
    METRES(Snapshot, cat.speed_m_s),
    WHOLE(Snapshot, prop_count, LEVEL_MAX_PROPS),
    WHOLE(Snapshot, part_count, LEVEL_MAX_PARTS),
    WHOLE(Snapshot, hazard_count, MAX_HAZARDS),
    WHOLE(Snapshot, score.skill, INT32_MAX),
    WHOLE(Snapshot, score.coins, INT32_MAX),
    ENUM(Snapshot, players[0].act.kind, ACT_KIND_COUNT),
    WHOLE(Snapshot, players[0].act.index, MANY),
    FRACTION(Snapshot, players[0].act_progress),
    WHOLE(Snapshot, players[0].load, LEVEL_MAX_PARTS),
    WHOLE(Snapshot, players[0].kindling, LEVEL_MAX_PROPS),
    FRACTION(Snapshot, players[0].kindled),
    FLAG(Snapshot, players[0].in_lamplight),
    WHOLE(Snapshot, players[0].hooked, MANY),
    FRACTION(Snapshot, players[0].tension),
    WHOLE(Snapshot, beam_count, MAX_BEAM_LEGS),
    WHOLE(Snapshot, score.feats[FEAT_COUNTER], MANY),
    WHOLE(Snapshot, score.feats[FEAT_SLAM], MANY),
    WHOLE(Snapshot, score.feats[FEAT_TRAP], MANY),
    WHOLE(Snapshot, score.feats[FEAT_MIRROR], MANY),
    WHOLE(Snapshot, score.feats[FEAT_SEVERAL], MANY),
    WHOLE(Snapshot, players[0].paced_from, LEVEL_MAX_PROPS),
    WHOLE(Snapshot, direction_count, MAX_DIRECTIONS),
    WHOLE(Snapshot, players[0].hit_by, MANY),
    WHOLE(Snapshot, score.pieces[0], LEVEL_MAX_THINGS),
    WHOLE(Snapshot, score.piece_points[0], INT32_MAX),
    WHOLE(Snapshot, score.pieces[1], LEVEL_MAX_THINGS),
    WHOLE(Snapshot, score.piece_points[1], INT32_MAX),
    WHOLE(Snapshot, score.pieces[2], LEVEL_MAX_THINGS),
    WHOLE(Snapshot, score.piece_points[2], INT32_MAX),
    WHOLE(Snapshot, players[0].fittings, ALL_FITTINGS),
};

static const Field GHOST_FIELDS[] = {
    WHOLE(GhostSnapshot, id, MANY),
    ENUM(GhostSnapshot, kind, GHOST_KIND_COUNT),
    ENUM(GhostSnapshot, state, GHOST_STATE_COUNT),
    FRACTION(GhostSnapshot, progress),
    METRES(GhostSnapshot, at_m.x),
    METRES(GhostSnapshot, at_m.y),
    ANGLE(GhostSnapshot, yaw_rad),
    FRACTION(GhostSnapshot, health),
    FLAG(GhostSnapshot, in_beam),
    FLAG(GhostSnapshot, guarded),
    FLAG(GhostSnapshot, seeping),
    WHOLE(GhostSnapshot, carried, LEVEL_MAX_THINGS),
    WHOLE(GhostSnapshot, lair, LEVEL_MAX_PROPS),
    WHOLE(GhostSnapshot, focus, LEVEL_MAX_PROPS),
    WHOLE(GhostSnapshot, part, LEVEL_MAX_PARTS),
    WHOLE(GhostSnapshot, flames, MAX_FLAMES),
};

static const Field THING_FIELDS[] = {
    ENUM(ThingSnapshot, state, THING_STATE_COUNT),
    FLAG(ThingSnapshot, locked),
    FRACTION(ThingSnapshot, progress),
    METRES(ThingSnapshot, at_m.x),
    METRES(ThingSnapshot, at_m.y),
    FLAG(ThingSnapshot, chest),
    ANGLE(ThingSnapshot, yaw_rad),
};

static const Field HOLE_FIELDS[] = {
    METRES(Hole, at_m.x),
    METRES(Hole, at_m.y),
    ANGLE(Hole, yaw_rad),
    ENUM(Hole, strokes, CHEST_STROKES + 1),
};

static const Field PROP_FIELDS[] = {{0, FIELD_BYTE, 1, 0, PROP_FLAGS}};

static const Field PART_FIELDS[] = {
    FLAG(PartSnapshot, on),       FRACTION(PartSnapshot, progress), WHOLE(PartSnapshot, step, MANY),
    METRES(PartSnapshot, at_m.x), METRES(PartSnapshot, at_m.y),     ANGLE(PartSnapshot, yaw_rad),
};

static const Field HAZARD_FIELDS[] = {
    ENUM(HazardSnapshot, kind, HAZARD_KIND_COUNT),
    FLAG(HazardSnapshot, lit),
    WHOLE(HazardSnapshot, prop, LEVEL_MAX_PROPS),
    METRES(HazardSnapshot, at_m.x),
    METRES(HazardSnapshot, at_m.y),
    METRES(HazardSnapshot, goal_m.x),
    METRES(HazardSnapshot, goal_m.y),
    METRES(HazardSnapshot, height_m),
    ANGLE(HazardSnapshot, yaw_rad),
    FRACTION(HazardSnapshot, progress),
    ENUM(HazardSnapshot, phase, HAZARD_PHASE_COUNT),
};

static const Field BEAM_FIELDS[] = {
    METRES(BeamLeg, from_m.x),
    METRES(BeamLeg, from_m.y),
    METRES(BeamLeg, from_m.z),
    METRES(BeamLeg, to_m.x),
    METRES(BeamLeg, to_m.y),
    METRES(BeamLeg, to_m.z),
    WHOLE(BeamLeg, part, LEVEL_MAX_PARTS),
    WHOLE(BeamLeg, source, LEVEL_MAX_PARTS),
    ENUM(BeamLeg, bounces, 16),
    ENUM(BeamLeg, player, MAX_PLAYERS + 1),
};

static const Field DIRECTION_FIELDS[] = {
    ENUM(Directions, style, DIRECTION_STYLE_COUNT),
    WHOLE(Directions, lines[0].mark, LEVEL_MAX_PROPS),
    WHOLE(Directions, lines[0].behind, LEVEL_MAX_PROPS),
    ENUM(Directions, lines[0].point, COMPASS_POINTS),
    FLAG(Directions, lines[0].seen),
    WHOLE(Directions, lines[1].mark, LEVEL_MAX_PROPS),
    WHOLE(Directions, lines[1].behind, LEVEL_MAX_PROPS),
    ENUM(Directions, lines[1].point, COMPASS_POINTS),
    FLAG(Directions, lines[1].seen),
    WHOLE(Directions, paces, LEVEL_MAX_SIDE),
    METRES(Directions, cross_m.x),
    METRES(Directions, cross_m.y),
    WHOLE(Directions, thing, LEVEL_MAX_THINGS),
    WHOLE(Directions, page, LEVEL_MAX_THINGS),
};

const FieldGroup FIELD_GROUPS[FIELD_GROUP_COUNT] = {
    {SNAPSHOT_FIELDS, COUNT_OF(SNAPSHOT_FIELDS), 64, 0, sizeof(Snapshot), 1},
    {GHOST_FIELDS, COUNT_OF(GHOST_FIELDS), 8, offsetof(Snapshot, ghosts), sizeof(GhostSnapshot),
     MAX_GHOSTS, offsetof(Snapshot, ghost_count)},
    {THING_FIELDS, COUNT_OF(THING_FIELDS), 32, offsetof(Snapshot, things), sizeof(ThingSnapshot),
     LEVEL_MAX_THINGS, offsetof(Snapshot, thing_count)},
    {HOLE_FIELDS, COUNT_OF(HOLE_FIELDS), 48, offsetof(Snapshot, holes), sizeof(Hole), MAX_HOLES,
     offsetof(Snapshot, hole_count)},
    {PROP_FIELDS, COUNT_OF(PROP_FIELDS), 56, offsetof(Snapshot, props), 1, LEVEL_MAX_PROPS,
     offsetof(Snapshot, prop_count)},
    {PART_FIELDS, COUNT_OF(PART_FIELDS), 1024, offsetof(Snapshot, parts), sizeof(PartSnapshot),
     LEVEL_MAX_PARTS, offsetof(Snapshot, part_count)},
    {HAZARD_FIELDS, COUNT_OF(HAZARD_FIELDS), 1088, offsetof(Snapshot, hazards),
     sizeof(HazardSnapshot), MAX_HAZARDS, offsetof(Snapshot, hazard_count)},
    {BEAM_FIELDS, COUNT_OF(BEAM_FIELDS), 1280, offsetof(Snapshot, beams), sizeof(BeamLeg),
     MAX_BEAM_LEGS, offsetof(Snapshot, beam_count)},
    {DIRECTION_FIELDS, COUNT_OF(DIRECTION_FIELDS), 1536, offsetof(Snapshot, directions),
     sizeof(Directions), MAX_DIRECTIONS, offsetof(Snapshot, direction_count)},
};

int32_t field_get(const Field *field, const uint8_t *item) {
    int32_t stored = item[field->offset];
    if (field->type == FIELD_INT) memcpy(&stored, item + field->offset, sizeof stored);
    if (field->type == FIELD_FLOAT) {
        float value;
        memcpy(&value, item + field->offset, sizeof value);
        stored = floor_to_int(clamp(value * field->scale + 0.5f, -MANY, MANY));
    }
    return clamp_int(stored, field->low, field->high);
}

void field_set(const Field *field, uint8_t *item, int32_t stored) {
    float value = (float)stored / field->scale;
    if (field->type == FIELD_FLOAT)
        memcpy(item + field->offset, &value, sizeof value);
    else if (field->type == FIELD_INT)
        memcpy(item + field->offset, &stored, sizeof stored);
    else
        item[field->offset] = (uint8_t)stored;
}
