#include "generate/menace.h"

#include "content/ghosts/ghost_info.h"
#include "generate/settings.h"

Menace menace_of(int menace) {
    float share = (float)(menace - 1) / (GENERATE_MAX_MENACE - 1);
    Menace result = {
        .ghosts = 2 + (menace >= 2) + (menace >= 6) + (menace >= 11) + (menace >= 17),
        .locks = (menace >= 2) + (menace >= 4) + (menace >= 9),
        .darkness = saturate((float)(menace - 6) / (GENERATE_MAX_MENACE - 6)),
        .time_share = lerp(1.6f, 1.15f, share),
    };
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const int *steps = ghost_info(kind)->share.menace_steps;
        for (int i = 0; i < MAX_MENACE_STEPS && steps[i]; i++)
            result.ghost_shares[kind] += menace >= steps[i];
    }
    return result;
}

void menace_apply(const Menace *menace, Draft *draft) {
    draft_setting(draft, "ghosts", draft_number(draft, (float)menace->ghosts));
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const GhostShare *share = &ghost_info(kind)->share;
        // Version 1 has only the kinds of its day; version 2 deals the crew again.
        if (share->menace_steps[0] && share->packed_since <= 2)
            draft_setting(draft, share->property,
                          draft_number(draft, (float)menace->ghost_shares[kind]));
    }
    draft_setting(draft, "ambient", draft_number(draft, lerp(1, 0.6f, menace->darkness)));
    if (draft_chance(draft, menace->darkness)) draft_setting(draft, "storm", "true");
}

void menace_allow_time(const Menace *menace, Draft *draft, float brisk_s) {
    draft->brisk_s = brisk_s;
    int half_minutes = floor_to_int(brisk_s * menace->time_share / 30) + 1;
    draft_setting(draft, "timeLimit", draft_number(draft, (float)(30 * half_minutes)));
}
