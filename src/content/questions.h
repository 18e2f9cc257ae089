// questions.h: what the journal asks about the story. A page of the log raises each question, and
// pages turn up the things that it can be answered with. No rule of play reads the answers.
#pragma once

#include <stdint.h>

enum { QUESTION_COUNT = 7, ANSWERS_PER_QUESTION = 4 };

// A page of the log: a level of the campaign, and the clue's id in Tiled.
typedef struct {
    const char *level;
    uint32_t id;
} PageName;

typedef struct {
    const char *words;   // in English, as are all the texts here
    const char *picture; // a file of the data; one in pictures/ is a flip-book
    PageName found_on;
} StoryAnswer;

typedef struct {
    const char *name; // in progress.ini
    const char *words;
    PageName raised_by;
    StoryAnswer answers[ANSWERS_PER_QUESTION];
    int right;
    const char *settled; // what the journal says once it has been answered
} StoryQuestion;

// In the order in which the story raises them.
extern const StoryQuestion STORY_QUESTIONS[QUESTION_COUNT];
