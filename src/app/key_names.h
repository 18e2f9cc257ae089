// key_names.h: what prompts and the options call the player's keys.
#pragma once

#include "app/app.h"
#include "view/ui/catalogue.h"

// As printed on the player's keyboard or pad, in the player's language.
Phrase key_name(const App *app, Key key);
