// language.h: the language that the player's system is set to.
#pragma once

#include <stddef.h>

// Writes it in small letters and without its country, such as "de"; or "" if none is set.
void system_language(char *language, size_t size);
