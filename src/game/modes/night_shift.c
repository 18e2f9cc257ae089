#include "game/modes/night_shift.h"

Shift shift_take_up(Progress *progress, Difficulty difficulty, int64_t utc_s) {
    Shift shift = progress_shift_under_way(progress);
    if (shift.seed) return shift;
    // Spread out, so that two shifts begun moments apart share no level.
    shift = (Shift){1 + (int32_t)((uint64_t)utc_s * 7919 % 1000000000), (uint8_t)difficulty};
    while (progress_knows_shift(progress, shift.seed)) shift.seed += 1000;
    progress_add_shift(progress, shift);
    return shift;
}

void shift_end_all(Progress *progress) {
    for (Shift shift; (shift = progress_shift_under_way(progress)).seed;) {
        shift.ended = true;
        progress_add_shift(progress, shift);
    }
}

void shift_fit(Progress *progress, Fittings worn) {
    Shift shift = progress_shift_under_way(progress);
    if (!shift_offer(shift)) return;
    shift.offered = shift.cleared;
    shift.fittings = worn;
    progress_add_shift(progress, shift);
}

GenerateDesc shift_next_level(Shift shift) {
    return (GenerateDesc){.theme = (uint8_t)(shift.cleared % ALTERNATING_THEMES),
                          .seed = (uint64_t)shift.seed + (uint64_t)shift.cleared,
                          .side = generate_short_side(shift.cleared % ALTERNATING_THEMES),
                          .menace = min_int(1 + 2 * shift.cleared, GENERATE_MAX_MENACE)};
}
