#include "generate/menace.h"

#include "generate/generate.h"

Menace menace_of(int menace) {
    float share = (float)(menace - 1) / (GENERATE_MAX_MENACE - 1);
    return (Menace){
        .ghosts = 2 + (menace >= 2) + (menace >= 6) + (menace >= 11) + (menace >= 17),
        .thieves = menace >= 3,
        .lurkers = (menace >= 5) + (menace >= 14),
        .brutes = (menace >= 8) + (menace >= 19),
        .locks = (menace >= 2) + (menace >= 4) + (menace >= 9),
        .darkness = saturate((float)(menace - 6) / (GENERATE_MAX_MENACE - 6)),
        .time_share = lerp(1.6f, 1.15f, share),
    };
}

void menace_apply(const Menace *menace, Draft *draft) {
    draft_setting(draft, "ghosts", draft_number(draft, (float)menace->ghosts));
    draft_setting(draft, "thieves", draft_number(draft, (float)menace->thieves));
    draft_setting(draft, "lurkers", draft_number(draft, (float)menace->lurkers));
    draft_setting(draft, "brutes", draft_number(draft, (float)menace->brutes));
    draft_setting(draft, "ambient", draft_number(draft, lerp(1, 0.6f, menace->darkness)));
    if (draft_chance(draft, menace->darkness)) draft_setting(draft, "storm", "true");
}

void menace_allow_time(const Menace *menace, Draft *draft, float brisk_s) {
    int half_minutes = floor_to_int(brisk_s * menace->time_share / 30) + 1;
    draft_setting(draft, "timeLimit", draft_number(draft, (float)(30 * half_minutes)));
}
