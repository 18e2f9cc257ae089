#include "ui/models/open_questions.h"

#include <string.h>

static bool has_page(const Progress *progress, PageName page) {
    return progress_has_page(progress, (PageFound){campaign_index(page.level), page.id});
}

bool question_is_raised(const Progress *progress, int question) {
    return has_page(progress, STORY_QUESTIONS[question].raised_by);
}

bool question_is_answered(const Progress *progress, int question) {
    return progress->answered >> question & 1;
}

bool answer_is_found(const Progress *progress, const StoryAnswer *answer) {
    return has_page(progress, answer->found_on);
}

int open_question_count(const Progress *progress) {
    int count = 0;
    for (int i = 0; i < QUESTION_COUNT; i++)
        count += question_is_raised(progress, i) && !question_is_answered(progress, i);
    return count;
}

bool page_raises_a_question(const Progress *progress, const char *level, uint32_t id) {
    for (int i = 0; i < QUESTION_COUNT; i++) {
        PageName page = STORY_QUESTIONS[i].raised_by;
        if (page.id == id && strcmp(page.level, level) == 0 && !question_is_answered(progress, i))
            return true;
    }
    return false;
}
