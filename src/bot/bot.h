// bot.h: a player made of code. It perceives the level and each tick's Snapshot as far as its
// skill allows, and acts through a Command, as a person does. It never sees the World, so it must
// find buried things by clue and detector. The same level, seed and snapshots always give the same
// commands.
#pragma once

#include "base/timer.h"
#include "sim/snapshot.h"

typedef enum {
    SKILL_EXPERT,      // knows the map and all that is on it, and reacts at once
    SKILL_IDLE,        // stands still, to show that the ghosts can win too
    SKILL_CASUAL,      // has an ordinary player's limits
    SKILL_NO_BEAM,     // casual, but never uses the beam
    SKILL_ALWAYS_BEAM, // casual, but holds the beam down
    SKILL_NO_SLAM,     // casual, but never slams or springs a trap
    SKILL_COUNT
} Skill;
extern const char *const SKILL_NAMES[SKILL_COUNT];

// A bot that has neither won nor lost by now is stopped.
enum { BOT_MAX_TICKS = 20 * 60 * TICKS_PER_S };

typedef struct Bot Bot;

// For one life. The bot lives in the arena, and the level must outlive it.
Bot *bot_start(Arena *arena, const Level *level, Skill skill);

// Chooses which slips a bot with human limits makes. Call it before the first command, or not at
// all.
void bot_seed(Bot *bot, uint64_t seed);

// Call once a tick, with the latest snapshot.
Command bot_command(Bot *bot, const Snapshot *snapshot);

// Has it found that nothing it can reach would win the level?
bool bot_gave_up(const Bot *bot);

// For whoever designs the level: what the bot was doing and what it could not reach, by object id
// and place, one finding a line.
const char *bot_explain(const Bot *bot, const Snapshot *snapshot, Arena *arena);
