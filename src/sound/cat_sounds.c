#include "sound/cat_sounds.h"

#define COLLAR_HEIGHT_M 0.3f

void cat_sounds_tick(SoundQueue *queue) {
    const CatSnapshot *cat = &queue->snapshot->cat;
    if (cat->state == CAT_SITTING)
        sound_queue_voice(queue, (SoundRequest){SOUND_CAT_PURR, &cat->at_m, COLLAR_HEIGHT_M}, 1);
    if (cat->state == CAT_LEADING)
        sound_queue_voice(queue, (SoundRequest){SOUND_CAT_BELL, &cat->at_m, COLLAR_HEIGHT_M},
                          saturate(cat->speed_m_s));
}
