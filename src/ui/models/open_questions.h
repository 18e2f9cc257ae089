// open_questions.h: how the story's questions stand, going by the pages that have been found.
#pragma once

#include "content/questions.h"
#include "profile/progress/progress.h"

bool question_is_raised(const Progress *progress, int question);
bool question_is_answered(const Progress *progress, int question);
bool answer_is_found(const Progress *progress, const StoryAnswer *answer);

// Raised, and not yet answered.
int open_question_count(const Progress *progress);

// Does this page of this level raise one that is still open?
bool page_raises_a_question(const Progress *progress, const char *level, uint32_t id);
