#include "bot/bot_state.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {"expert",  "idle",        "casual",
                                              "no-beam", "always-beam", "no-slam"};

static const SkillTraits TRAITS[SKILL_COUNT] = {
    [SKILL_CASUAL] = {.human = true},
    [SKILL_NO_BEAM] = {.human = true, .beam = BEAM_NEVER},
    [SKILL_ALWAYS_BEAM] = {.human = true, .beam = BEAM_ALWAYS},
    [SKILL_NO_SLAM] = {.human = true, .plain = true},
};

Bot *bot_start(Arena *arena, const Level *level, Skill skill) {
    Bot *bot = ARENA_NEW(arena, Bot, 1);
    bot->skill = skill;
    senses_start(&bot->senses, &bot->known, arena, level, TRAITS[skill].human);
    brain_start(&bot->brain, arena, &bot->known, TRAITS[skill]);
    bot->motor.human = TRAITS[skill].human;
    bot_seed(bot, 0);
    return bot;
}

void bot_seed(Bot *bot, uint64_t seed) {
    // Scrambled, or a bot given the run's seed would draw the very numbers that the sim does.
    Rng source = {~seed};
    bot->senses.rng = (Rng){rng_next(&source)};
    bot->brain.rng = (Rng){rng_next(&source)};
    bot->motor.rng = (Rng){rng_next(&source)};
}

Command bot_command(Bot *bot, const Snapshot *snapshot) {
    Intent intent = {.yaw_rad = snapshot_player(snapshot)->yaw_rad};
    if (bot->skill != SKILL_IDLE) {
        senses_perceive(&bot->senses, snapshot, &bot->known);
        intent = brain_decide(&bot->brain);
    }
    return motor_command(&bot->motor, intent, snapshot_player(snapshot));
}

bool bot_gave_up(const Bot *bot) { return timer_done(bot->brain.give_up); }
