#include "view/texture.h"

uint32_t resource_new_id(void) {
    static uint32_t latest;
    return ++latest;
}
