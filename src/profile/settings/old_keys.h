// old_keys.h: settings of format 1 had no key for Use, turned by Q and E, and stepped aside by the
// arrows. A key that the player chose stays; one that is only the old default moves.
#pragma once

#include "input/bindings.h"

// `listed` are the actions that the file has a line for.
void old_keys_migrate(Bindings *bindings, ActionSet listed);
