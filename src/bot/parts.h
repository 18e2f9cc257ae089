// parts.h: a bot is senses, which fill its knowledge, a mind, which reads it, and hands.
#pragma once

#include "bot/bot.h"
#include "bot/mind.h"
#include "bot/senses.h"

struct Bot {
    Skill skill;
    Senses senses;
    Knowledge known;
    Mind mind;
    Hands hands;
};
