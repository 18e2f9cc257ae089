// Picks the subcommand, and writes the help.
#include <stdio.h>
#include <string.h>

#include "base/build_stamp.h"
#include "os/log.h"
#include "tools/cli/cli.h"

// Each is defined in the file of its name.
extern const Subcommand TITLE_COMMAND, PLAY_COMMAND, BOT_COMMAND, REPLAY_COMMAND, SHOT_COMMAND,
    VIEW_COMMAND, INSPECT_COMMAND, CHECK_COMMAND, GENERATE_COMMAND, NEW_COMMAND, PACK_COMMAND,
    EXPORT_COMMAND, IMPORT_COMMAND, SCREEN_COMMAND, MIX_COMMAND, BENCH_COMMAND;

static const Subcommand *const COMMANDS[] = {
    &TITLE_COMMAND,    &PLAY_COMMAND,   &BOT_COMMAND,     &REPLAY_COMMAND,
    &SHOT_COMMAND,     &VIEW_COMMAND,   &INSPECT_COMMAND, &CHECK_COMMAND,
    &GENERATE_COMMAND, &NEW_COMMAND,    &PACK_COMMAND,    &EXPORT_COMMAND,
    &IMPORT_COMMAND,   &SCREEN_COMMAND, &MIX_COMMAND,     &BENCH_COMMAND};

static void print_option(const Option *option) {
    char usage[64];
    snprintf(usage, sizeof usage, "%s %s", option->name, option->value ? option->value : "");
    printf("      %-22s %s\n", usage, option->help);
}

static void print_command_help(const Subcommand *command) {
    printf("overdue%s%s%s%s\n    %s\n", command->name[0] ? " " : "", command->name,
           command->operand ? " " : "", command->operand ? command->operand : "", command->summary);
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++)
        print_option(&command->options[i]);
}

static void print_help(void) {
    puts("Overdue: a ghost hunt by flashlight.\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        print_command_help(COMMANDS[i]);
        putchar('\n');
    }
    puts("Every command also takes");
    print_option(&MOD_OPTION);
    puts(
        "\noverdue --help, overdue COMMAND --help, overdue --version\n\n"
        "LEVEL is library-1 to library-5, beach-1 to beach-5, epilogue, a generated level's name,\n"
        "a file, a mod's folder, or the name of a level in a mod.\n"
        "Exit status: 0 done, 1 a negative answer, 2 bad usage or unreadable input.");
}

static bool has_word(int count, char **words, const char *word) {
    for (int i = 1; i < count; i++)
        if (strcmp(words[i], word) == 0) return true;
    return false;
}

int main(int argc, char **argv) {
    Call call = {.command = &TITLE_COMMAND};
    for (size_t i = 1; i < COUNT_OF(COMMANDS) && argc > 1; i++)
        if (strcmp(argv[1], COMMANDS[i]->name) == 0) call.command = COMMANDS[i];
    bool named = call.command != &TITLE_COMMAND;

    if (has_word(argc, argv, "--version")) {
        printf("Overdue %s (commit %s, built %s)\n", BUILD_STAMP.version, BUILD_STAMP.commit,
               BUILD_STAMP.date);
        return STATUS_DONE;
    }
    if (has_word(argc, argv, "--help") || has_word(argc, argv, "-h")) {
        if (named) {
            print_command_help(call.command);
            print_option(&MOD_OPTION);
        } else {
            print_help();
        }
        return STATUS_DONE;
    }

    int first = named ? 2 : 1;
    if (!call_parse(&call, argc - first, argv + first)) {
        log_line("overdue: %s (see 'overdue --help')", call.error.message);
        arena_free(&call.arena);
        return STATUS_BAD_INPUT;
    }
    int status = call_use_mods(&call) ? call.command->run(&call) : STATUS_BAD_INPUT;
    if (error_is_set(&call.error)) log_line("overdue: %s", call.error.message);
    arena_free(&call.arena);
    return status;
}
