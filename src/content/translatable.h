// translatable.h: marks a text in a table as one to translate; tr() is called where it is shown.
#pragma once

#define TR_LATER(english) english
