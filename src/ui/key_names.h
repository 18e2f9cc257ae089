// key_names.h: what prompts and the options call the player's keys.
#pragma once

#include "game/app.h"
#include "text/catalogue.h"

// As printed on the player's keyboard or pad, in the player's language.
Phrase key_name(const App *app, Key key);
