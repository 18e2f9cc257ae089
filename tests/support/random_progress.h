// random_progress.h: seeded things to earn, from ranges so small that two players often collide.
#pragma once

#include "profile/progress/progress.h"
#include "base/rng.h"

void earn_something(Rng *rng, Progress *progress);
