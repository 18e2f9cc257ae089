// bot_state.h: a bot is senses, which fill its knowledge, a brain, which reads it, and a motor.
#pragma once

#include "bot/bot.h"
#include "bot/brain.h"
#include "bot/senses/senses.h"

struct Bot {
    Skill skill;
    Senses senses;
    Knowledge known;
    Brain brain;
    Motor motor;
};
