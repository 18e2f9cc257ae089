// key_names.h: what prompts and the options call the player's keys.
#pragma once

#include "input/input.h"
#include "text/catalogue.h"
#include "ui/hud/hud.h"

// As printed on the player's keyboard or pad, in the player's language.
Phrase key_name(const Catalogue *language, const Input *input, Key key);

typedef struct {
    Phrase of_action[ACTION_COUNT]; // its first key, on the device used last
} KeyNames;

void key_names_refresh(const Catalogue *language, KeyNames *names, const Input *input);

// `toggles` are the actions that a press turns on and the next turns off.
HudKeys key_names_for_hud(const KeyNames *names, const Input *input, ActionSet toggles);
