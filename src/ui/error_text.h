// error_text.h: an Error's message as a player should read it. The terminal gets the message as it
// is; the screen names the file without its folder, keeps the line, and gives the cause in plain
// words wherever a library or the system supplied it.
#pragma once

#include "text/catalogue.h"

Phrase error_text(const Catalogue *language, const char *message);
