// Reads a command's arguments.
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "assets/mods/archive.h"
#include "assets/mods/installed.h"
#include "assets/mods/mods.h"
#include "level/level_file.h"
#include "os/log.h"
#include "profile/files/folders.h"
#include "tools/cli/cli.h"

const Option MOD_OPTION = {"--mod", "FOLDER", "use a mod's files; of several, the last wins"};

static int find_option(const Subcommand *command, const char *name, size_t length) {
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const char *known = command->options[i].name;
        if (strlen(known) == length && strncmp(known, name, length) == 0) return i;
    }
    return -1;
}

bool call_parse(Call *call, int count, char **words) {
    const Subcommand *command = call->command;
    Error *error = &call->error;
    for (int i = 0; i < count; i++) {
        const char *word = words[i];
        if (word[0] != '-') {
            if (!command->operand) return FAIL(error, "there is no command '%s'", word);
            if (call->operands.count > command->more_operands)
                return FAIL(error, "one argument too many: '%s'", word);
            *ARRAY_PUSH(&call->arena, &call->operands) = word;
            call->operand = call->operands.items[0];
            continue;
        }
        size_t length = strcspn(word, "=");
        bool is_mod =
            length == strlen(MOD_OPTION.name) && strncmp(word, MOD_OPTION.name, length) == 0;
        int index = find_option(command, word, length);
        if (index < 0 && !is_mod)
            return FAIL(error, "there is no option '%.*s'", (int)length, word);
        const Option *option = is_mod ? &MOD_OPTION : &command->options[index];
        const char *value = "";
        if (word[length] == '=') {
            if (!option->value) return FAIL(error, "%s takes no value", option->name);
            value = word + length + 1;
        } else if (option->value) {
            if (++i == count) return FAIL(error, "%s needs a value: %s", word, option->value);
            value = words[i];
        }
        *(is_mod ? ARRAY_PUSH(&call->arena, &call->mods) : &call->values[index]) = value;
    }
    if (command->operand && !call->operand)
        return FAIL(error, "%s needs a %s", command->name, command->operand);
    return true;
}

bool call_use_mods(Call *call) {
    call->search = search_path_create(&call->arena);
    UserFolders folders = user_folders(&call->arena);
    search_path_set_homes(call->search, folders.data, folders.cache);
    Warnings passed_over = installed_add_mods(&call->arena, call->search);
    for (uint32_t i = 0; i < passed_over.count; i++) warn("%s", passed_over.items[i]);
    for (uint32_t i = 0; i < call->mods.count; i++) {
        const char *mod = call->mods.items[i];
        if (archive_recognise(mod))
            mod = archive_open(&call->arena, call->search, mod, &call->error);
        if (!mod || !mods_add(call->search, mod, &call->error)) return false;
    }
    if (call->operand && strstr(call->command->operand, "LEVEL"))
        level_enter_mod(call->search, call->operand);
    return true;
}

const char *call_option(const Call *call, const char *name) {
    int index = find_option(call->command, name, strlen(name));
    return index < 0 ? NULL : call->values[index];
}

bool call_number(Call *call, const char *name, uint64_t max, uint64_t *out) {
    const char *text = call_option(call, name);
    if (!text) return true;
    char *end;
    errno = 0;
    uint64_t value = strtoull(text, &end, 10);
    if (text[0] < '0' || text[0] > '9' || *end || errno || value > max)
        return FAIL(&call->error, "%s takes a whole number from 0 to %" PRIu64 ", not '%s'", name,
                    max, text);
    *out = value;
    return true;
}

bool call_choice(Call *call, const char *name, const char *const *choices, int count, int *out) {
    const char *text = call_option(call, name);
    if (!text) return true;
    const char *list = "";
    for (int i = 0; i < count; i++) {
        if (strcmp(text, choices[i]) == 0) {
            *out = i;
            return true;
        }
        const char *separator = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        list = arena_format(&call->arena, "%s%s%s", list, separator, choices[i]);
    }
    return FAIL(&call->error, "%s takes %s, not '%s'", name, list, text);
}
