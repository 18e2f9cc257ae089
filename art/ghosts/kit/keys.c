#include "ghosts/kit/keys.h"

#include <string.h>

#include "base/vec.h"

typedef struct {
    const char *bytes;
    size_t count, key_bytes;
} Keys;

static float channel_of(Keys keys, size_t key, size_t channel) {
    float value;
    memcpy(&value, keys.bytes + key * keys.key_bytes + channel * sizeof value, sizeof value);
    return value;
}

// Level wherever the channel turns round or holds, so it overshoots only where a key says so.
static float rate_at(Keys keys, size_t key, size_t channel) {
    if (key == 0 || key == keys.count - 1) return 0;
    float before = channel_of(keys, key, channel) - channel_of(keys, key - 1, channel);
    float after = channel_of(keys, key + 1, channel) - channel_of(keys, key, channel);
    if (before * after <= 0) return 0;
    return (before + after) / (channel_of(keys, key + 1, 0) - channel_of(keys, key - 1, 0));
}

static float hermite(float from, float from_rate, float to, float to_rate, float t) {
    float ease = t * t * (3 - 2 * t);
    return from * (1 - ease) + to * ease + t * (1 - t) * (from_rate * (1 - t) - to_rate * t);
}

float spline(float a, float b, float c, float d, float t) {
    return hermite(b, (c - a) / 2, c, (d - b) / 2, t);
}

void keys_sample(const void *keys, size_t count, size_t key_bytes, float time, void *out) {
    Keys list = {keys, count, key_bytes};
    size_t key = 0;
    while (key + 2 < count && time >= channel_of(list, key + 1, 0)) key++;
    float start = channel_of(list, key, 0), span = channel_of(list, key + 1, 0) - start;
    for (size_t channel = 0; channel < key_bytes / sizeof(float); channel++) {
        float value =
            hermite(channel_of(list, key, channel), rate_at(list, key, channel) * span,
                    channel_of(list, key + 1, channel), rate_at(list, key + 1, channel) * span,
                    saturate((time - start) / span));
        memcpy((char *)out + channel * sizeof value, &value, sizeof value);
    }
}
