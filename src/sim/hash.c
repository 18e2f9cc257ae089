#include "sim/hash.h"

#include <string.h>

// Each step can be undone, so one changed word always changes the result.
static void mix(uint64_t *hash, uint64_t word) {
    *hash = (*hash ^ word) * 0x9E3779B97F4A7C15u;
    *hash ^= *hash >> 29;
}

static uint64_t pair(uint32_t high, uint32_t low) { return (uint64_t)high << 32 | low; }

static uint32_t bits(float value) {
    value += 0.0f; // makes -0 into 0
    uint32_t word;
    memcpy(&word, &value, sizeof word);
    return word;
}

static uint64_t floats(float a, float b) { return pair(bits(a), bits(b)); }
static uint64_t ints(int32_t a, int32_t b) { return pair((uint32_t)a, (uint32_t)b); }
static uint64_t vector(Vec2 v) { return floats(v.x, v.y); }
static uint64_t timer(Timer t) { return ints(t.left_ticks, t.total_ticks); }
static uint32_t small(uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
    return (uint32_t)a << 24 | (uint32_t)b << 16 | (uint32_t)c << 8 | d;
}

static void mix_all(uint64_t *hash, const uint64_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) mix(hash, words[i]);
}
#define MIX(hash, ...)                                                                             \
    mix_all(hash, (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))

uint64_t hash_hole(uint64_t hash, uint32_t index, const Hole *hole) {
    MIX(&hash, pair(index, hole->strokes), vector(hole->at_m), bits(hole->yaw_rad));
    return hash;
}

uint64_t hash_prop(uint64_t hash, uint32_t index, uint8_t flags) {
    mix(&hash, pair(index, flags));
    return hash;
}

static void mix_player(uint64_t *hash, const World *world, const Player *p) {
    const Flashlight *light = &p->flashlight;
    const Command *c = &p->command;
    MIX(hash, small((uint8_t)c->forward, (uint8_t)c->strafe, c->buttons, c->tool),
        pair(c->yaw_u16, (uint16_t)c->pitch_i16));
    MIX(hash, vector(p->at_m), vector(p->velocity_m_s), floats(p->yaw_rad, p->pitch_rad),
        pair((uint32_t)p->health, world->pieces), timer(p->grace), p->hit_by,
        floats(p->stamina, p->stride_m), small(p->sprinting, p->out_of_breath, p->tool, p->tools),
        world->keys);
    MIX(hash, pair(bits(light->charge), (uint32_t)light->spares), timer(light->rest),
        small(light->beaming, light->locked_out, p->detector.tier, 0),
        floats(p->detector.signal, p->detector.beep_phase), vector(p->shovel.at_m),
        timer(p->shovel.stroke));
    MIX(hash, ints(p->use.act.kind, p->use.act.index), timer(p->use.timer),
        ints(p->use.health, p->use.searching), (uint32_t)p->load);
    const Line *line = &p->line;
    if (line->ghost_id)
        MIX(hash, pair(line->ghost_id, bits(line->tension)), (uint32_t)line->side, timer(line->run),
            timer(line->taut));
}

static void mix_ghosts(uint64_t *hash, const World *world, const Ghost *ghosts) {
    const Director *director = &world->director;
    MIX(hash, pair(world->slot_count, world->last_ghost_id), timer(world->reflow));
    for (uint32_t i = 0; i < world->player_count; i++)
        MIX(hash, vector(world->players[i].chase.at_m), vector(world->players[i].ambush.at_m));
    MIX(hash, vector(world->theft_goal_m), director->pressure, timer(director->duration),
        timer(director->release));
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const BossFight *fight = &world->fights[kind];
        if (fight->phase || fight->beaten)
            mix(hash,
                pair(fight->slot, small((uint8_t)kind, (uint8_t)fight->phase, fight->beaten, 0)));
        if (!timer_done(fight->interlude)) mix(hash, timer(fight->interlude));
    }
    for (uint32_t i = 0; i < world->slot_count; i++) {
        const Ghost *g = &ghosts[i];
        MIX(hash, pair(g->id, g->replaces), timer(g->timer), timer(g->cooldown), timer(g->hurt),
            timer(g->repath), vector(g->at_m), vector(g->velocity_m_s), vector(g->waypoint_m),
            floats(g->yaw_rad, g->health), pair(bits(g->pace), (uint32_t)g->lit_ticks),
            pair(small(g->kind, g->state, g->barred_sector, g->noticed),
                 small(g->in_beam, g->seeping, g->sees_player, g->blocking)),
            ints(g->carried, g->lair),
            pair((uint32_t)g->mode, small(g->sent, g->hissed_at, g->countered, g->hooked_by)),
            vector(g->mark_m), timer(g->wary), ints(g->focus, g->part));
        for (int flame = 0; flame < MAX_FLAMES; flame++) mix(hash, g->flames[flame]);
        const Projectile *shot = &g->projectile;
        if (shot->left_m > 0)
            MIX(hash, vector(shot->at_m), vector(shot->heading), bits(shot->left_m));
    }
}

static void mix_cat(uint64_t *hash, const Cat *cat) {
    MIX(hash, pair(cat->state, (uint32_t)cat->shows), vector(cat->at_m), vector(cat->waypoint_m),
        floats(cat->yaw_rad, cat->speed_m_s), timer(cat->hint), timer(cat->duration),
        timer(cat->repath), pair(cat->path.next, cat->path.count));
    for (uint32_t i = cat->path.next; i < cat->path.count; i++)
        mix(hash, (uint32_t)cat->path.spots[i]);
}

static void mix_progress(uint64_t *hash, const World *world) {
    const Score *score = &world->score;
    for (int tier = 0; tier < TIER_COUNT; tier++)
        MIX(hash, ints(score->finds[tier], score->points[tier]),
            ints(score->pieces[tier], score->piece_points[tier]));
    MIX(hash, ints(score->time_bonus, score->total), ints(score->stars, score->chain),
        ints(score->skill, score->coins), timer(world->chain),
        ints(world->collected, world->required_collected), ints(world->kills, world->doors_opened),
        world->holes_hash, world->jokes_told);
    mix(hash, ints(world->spree.left_ticks, world->skill_allowance));
    for (int feat = 0; feat < FEAT_COUNT; feat++) mix(hash, (uint32_t)score->feats[feat]);
    for (uint32_t i = 0; i < world->thing_count; i++) {
        const WorldThing *t = &world->things[i];
        MIX(hash, pair(small(t->state, t->locked, t->opening, t->counted), bits(t->progress)),
            ints(t->held.left_ticks, t->quiet.left_ticks), small(t->digger, t->stolen, t->how, 0),
            vector(t->at_m));
        if (t->yaw_rad != 0) mix(hash, bits(t->yaw_rad));
        if (t->stash) mix(hash, t->stash);
    }
    for (uint32_t i = 0; i < world->script_count; i++)
        mix(hash, ints(world->scripts[i].triggered, world->scripts[i].delay.left_ticks));
    for (int group = 0; group < LAMP_GROUP_COUNT; group++) {
        const Lamps *lamps = &world->lamps[group];
        MIX(hash, pair(lamps->lasting, lamps->passing), timer(lamps->duration));
    }
}

static void mix_logic(uint64_t *hash, const World *world) {
    mix(hash, world->props_hash);
    mix_all(hash, world->signals, COUNT_OF(world->signals));
    for (uint32_t i = 0; i < world->part_count; i++) {
        const WorldPart *part = &world->parts[i];
        const PartSnapshot *shown = &part->shown;
        MIX(hash, ints(shown->on, shown->step), floats(shown->progress, shown->yaw_rad),
            vector(shown->at_m), timer(part->timer), ints(part->solved, part->memory));
    }
}

static void mix_hazards(uint64_t *hash, const World *world) {
    for (uint32_t i = 0; i < MAX_HAZARDS; i++) {
        const Hazard *hazard = &world->hazards[i];
        const HazardSnapshot *shown = &hazard->shown;
        if (shown->kind == HAZARD_NONE) continue;
        MIX(hash, pair(i, small(shown->kind, shown->lit, hazard->player, hazard->hits)),
            pair((uint32_t)shown->prop, hazard->ghost_id), vector(shown->at_m),
            vector(shown->goal_m), vector(hazard->from_m), floats(shown->height_m, shown->yaw_rad),
            pair(shown->phase, bits(shown->progress)), timer(hazard->timer));
    }
}

// The lit rooms follow from the props' history, which is in `props_hash`.
static void mix_light(uint64_t *hash, const World *world) {
    for (uint32_t i = 0; i < world->player_count; i++) {
        const Flashlight *light = &world->players[i].flashlight;
        mix(hash, pair((uint32_t)light->kindling, bits(light->kindled)));
    }
    for (uint32_t i = 0; i < world->beam_count; i++)
        MIX(hash, vector(vec3_to_map(world->beams[i].from_m)),
            vector(vec3_to_map(world->beams[i].to_m)));
}

// The rest of the directions is settled at the start, with the places of the things.
static void mix_hunt(uint64_t *hash, const World *world) {
    for (uint32_t i = 0; i < world->player_count; i++)
        mix(hash, (uint32_t)world->players[i].paced_from);
    for (uint32_t i = 0; i < world->direction_count; i++) {
        const SightLine *lines = world->directions[i].lines;
        MIX(hash, ints(lines[0].mark, lines[1].mark), pair(lines[0].seen, lines[1].seen));
    }
}

uint64_t hash_world(const World *world, const Ghost *ghosts) {
    uint64_t hash = RULES_VERSION;
    MIX(&hash, pair(world->options.no_tide, world->options.difficulty), world->rng.state,
        ints(world->tick, world->outcome), timer(world->time_limit), timer(world->safe));
    if (world->options.fittings) mix(&hash, world->options.fittings);
    for (uint32_t i = 0; i < world->player_count; i++) mix_player(&hash, world, &world->players[i]);
    mix_ghosts(&hash, world, ghosts);
    mix_cat(&hash, &world->cat);
    mix_progress(&hash, world);
    mix_logic(&hash, world);
    mix_hazards(&hash, world);
    mix_light(&hash, world);
    mix_hunt(&hash, world);
    return hash;
}
