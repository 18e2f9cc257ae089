// random_progress.h: seeded things to earn, from ranges so small that two players often collide.
#pragma once

#include "base/rng.h"
#include "profile/progress/progress.h"

void earn_something(Rng *rng, Progress *progress);
