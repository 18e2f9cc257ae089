// cli.h: the command line. Each subcommand is one file, which describes itself in a Subcommand;
// main.c parses the arguments against that description and writes the help from it.
#pragma once

#include "assets/mods/search_path.h"

enum {
    STATUS_DONE = 0,
    STATUS_NO = 1,        // a negative answer: lost, or not verified
    STATUS_BAD_INPUT = 2, // bad usage, or a file that cannot be read
};

enum { MAX_OPTIONS = 16 };

typedef struct {
    const char *name;  // "--seed"
    const char *value; // "N" in the help; NULL for a switch
    const char *help;
} Option;

extern const Option MOD_OPTION;

typedef struct Subcommand Subcommand;

typedef struct {
    const Subcommand *command;
    const char *operand; // the first
    Paths operands;
    const char *values[MAX_OPTIONS]; // in the order of the command's options; NULL when not given
    Paths mods;                      // from --mod, which every command takes, any number of times
    SearchPath *search;              // from call_use_mods
    Arena arena;                     // freed when the command returns
    Error error;                     // printed when the command returns, if it is set
} Call;

struct Subcommand {
    const char *name;    // "" for the game itself
    const char *operand; // "LEVEL", or NULL when it takes none
    const char *summary;
    Option options[MAX_OPTIONS];
    int (*run)(Call *call); // gives the exit status
    uint32_t more_operands; // that it takes at most, after the first
};

// Fills `call` from the words after the command's name.
bool call_parse(Call *call, int count, char **words);

// Adds the player's mods, then those that were named, and puts the operand's own mod first.
bool call_use_mods(Call *call);

// An option's value, or NULL when it was not given. A switch that was given has the value "".
const char *call_option(const Call *call, const char *name);

// These leave `*out` alone when the option was not given, and fail with a message on a bad value.
bool call_number(Call *call, const char *name, uint64_t max, uint64_t *out);
bool call_choice(Call *call, const char *name, const char *const *choices, int count, int *out);
